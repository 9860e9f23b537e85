"""What a node declares so that the words after it can refer back to it.

The compiler's pronouns, "this way" and "the rest" go by these alone, so a new instruction needs
no change to the compiler.
"""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from apnap.engine.model.terms import NOWHERE

if TYPE_CHECKING:
    from apnap.engine.model.kinds import Amount, Selector


class Roles:
    """The part that each of a node's selectors plays. They are mentioned in this order.

    One selector may go undeclared, and is mentioned last.
    """

    def __init__(
        self,
        *,
        actor: Selector | None = None,
        source: Selector | None = None,
        patient: Selector | None = None,
        needs_permanent: bool = False,
        never_players: bool = False,
        each_in_turn: bool = False,
    ) -> None:
        self.actor = actor  # who carries it out, and so whose hand "their hand" is
        self.source = source  # what deals its damage
        self.patient = patient  # what it acts on, or asks about
        self.needs_permanent = needs_permanent  # so "it" is not what has been destroyed
        self.never_players = never_players  # so "them" is no player
        self.each_in_turn = each_in_turn  # its amount can recall each one as "recipient"


class NewObjects:
    """The cards that an instruction finds or the tokens that it makes, for a following "it"."""

    def __init__(
        self, zone: int, amount: Amount | None = None, *, types: int = 0, skips: bool = False
    ) -> None:
        self.zone = zone
        self.amount = amount  # for each actor, where the text says
        self.types = types  # of a token, where they are known
        self.skips = skips  # it passes over other cards, which "those cards" takes in


class Results:
    """What an instruction leaves behind, besides what it does "this way" (`Effect.outcome`)."""

    def __init__(
        self,
        *,
        new: NewObjects | None = None,
        player: Selector | None = None,
        moves_to: int = NOWHERE,
        spends: bool = False,
        chooses: bool = False,
        sets_pile: bool = False,
        ends_pile: bool = False,
        defines_x: bool = False,
    ) -> None:
        self.new = new
        self.player = player  # one whom it singles out
        self.moves_to = moves_to  # where it sends what it acts on
        self.spends = spends  # that is destroyed, sacrificed, discarded or countered
        self.chooses = chooses  # that is then "the chosen" one
        self.sets_pile = sets_pile  # "the rest" and "from among them" can follow
        self.ends_pile = ends_pile
        self.defines_x = defines_x


NO_ROLES: Final = Roles()
NO_RESULTS: Final = Results()
