"""Things that happen (700.1). The pipeline proposes, replaces and commits them."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from apnap.engine.model.context import Ctx
from apnap.engine.model.lasting import Bound
from apnap.engine.model.node import Play
from apnap.engine.model.terms import NOBODY, NOWHERE

if TYPE_CHECKING:
    from apnap.engine.model.game import Game

# Kinds of event, with the fields that each fills in. Any other string is a kind too.
MOVE: Final = "move"  # subject, new, origin, to, verb; player did it, or controls the arrival
DAMAGE: Final = "damage"  # source, subject, amount; verb is "combat" or "noncombat"
GAIN_LIFE: Final = "gain life"  # player, amount, source
LOSE_LIFE: Final = "lose life"  # player, amount
DRAW: Final = "draw"  # player; once drawn, subject is the card in hand
TAP: Final = "tap"  # subject
UNTAP: Final = "untap"  # subject
PUT_COUNTERS: Final = "put counters"  # subject, amount; verb is the kind; player put them
REMOVE_COUNTERS: Final = "remove counters"  # likewise
DESTROY: Final = "destroy"  # subject
CREATE: Final = "create"  # player, amount
MANA: Final = "mana"  # subject made it; player, amount; verb is "tapped" if tapped for mana
CAST: Final = "cast"  # subject is the spell; player, origin
ACTIVATE: Final = "activate"  # subject is the source, source the ability; player; verb is its tag
TARGET: Final = "target"  # subject became the target of source; player controls source
ATTACK: Final = "attack"  # subject attacks source; player is the attacking player
BLOCK: Final = "block"  # subject blocks source
BLOCKED: Final = "blocked"  # subject became blocked
UNBLOCKED: Final = "unblocked"  # subject attacks and is not blocked
STEP: Final = "step"  # verb is the step's name; player is active
CONTROL: Final = "control"  # player lost control of subject; source is the new controller
ATTACH: Final = "attach"  # subject became attached to source
UNATTACH: Final = "unattach"  # subject became unattached from source
LOSE_GAME: Final = "lose game"  # player
STATE: Final = "state"  # never happens: state triggers listen for it (603.8)

_NO_BOUNDS: Final[list[Bound]] = []
_NO_EVENTS: Final[list[Event]] = []


class Event:
    """Once committed, an event is history: only the fields down to `to` may be read or stored."""

    __slots__ = (
        "amount",
        "applied",
        "cause",
        "kind",
        "new",
        "origin",
        "player",
        "source",
        "subject",
        "to",
        "verb",
    )

    def __init__(
        self,
        kind: str,
        subject: int = NOBODY,
        player: int = NOBODY,
        source: int = NOBODY,
        amount: int = 1,
        verb: str = "",
        cause: Ctx | None = None,
    ) -> None:
        self.kind = kind
        self.subject = subject
        self.player = player
        self.source = source
        self.amount = amount
        self.verb = verb
        self.new = NOBODY
        self.origin = NOWHERE
        self.to = NOWHERE
        self.cause = cause  # told what was done "this way"
        self.applied: tuple[Bound, ...] = ()  # 614.5

    def affected_player(self, game: Game) -> int:
        """Who orders the replacement effects (616.1)."""
        seat = game.controller_of(self.subject)
        return seat if seat != NOBODY else self.player

    def is_forbidden(self, game: Game) -> bool:
        """Whether an effect says that it can't happen, so that nothing replaces it (614.17c)."""
        return False

    def own_replacements(self, game: Game) -> list[Bound]:
        """Replacement effects that come from the rules, or from the entering object itself."""
        return _NO_BOUNDS

    def needs_preparing(self) -> bool:
        return False

    def prepare(self, game: Game) -> Play[bool]:
        """Last choices, once all replacements are applied. False if it cannot happen after all."""
        yield from ()
        return True

    def results(self, game: Game) -> list[Event]:
        """Events contained in this one. They are replaced in turn, and committed with it."""
        return _NO_EVENTS

    def commit(self, game: Game) -> bool:
        """Change the state. False if nothing happened, so that nothing triggers."""
        return True
