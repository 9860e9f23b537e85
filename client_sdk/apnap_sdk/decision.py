"""A question for a bot, and the ways to answer it."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from typing import NamedTuple

from apnap_protocol import decisions as wire
from apnap_protocol.decisions import BY_HAND, CANCEL, REVERSIBLY, Kind
from apnap_protocol.naming import spelt
from apnap_sdk.view import Card, Player, View


class Answer(NamedTuple):
    """The protocol's picks. Get one from an `Option` or a `Decision`."""

    picks: tuple[int, ...]


class Option:
    """One thing on offer."""

    __slots__ = ("_view", "index", "raw")

    def __init__(self, view: View, index: int, raw: wire.Option) -> None:
        self._view = view
        self.index = index
        self.raw = raw

    @property
    def label(self) -> str:
        return self.raw.label

    @property
    def action(self) -> str:
        """With priority: pass, land, cast, activate, mana or special."""
        return self.raw.action

    @property
    def amount(self) -> int:
        return self.raw.amount

    @property
    def cost(self) -> str:
        """What this way to cast a card costs, if that is not just its mana cost."""
        return self.raw.cost

    @property
    def subject(self) -> Card | Player | None:
        """The card or player that the option is about, if there is one."""
        return self._view.find(self.raw.ref)

    @property
    def card(self) -> Card:
        subject = self.subject
        if not isinstance(subject, Card):
            raise LookupError(f"{self!r} is not about a card; `subject` gives players too")
        return subject

    @property
    def targets(self) -> list[Card | Player]:
        """What this creature may attack or block."""
        return [found for ref in self.raw.targets if (found := self._view.find(ref))]

    @property
    def answer(self) -> Answer:
        """Pick this option alone."""
        return Answer((self.index,))

    @property
    def by_hand(self) -> Answer:
        """Cast or activate this, and be asked how to pay."""
        return Answer((self.index, BY_HAND))

    @property
    def reversibly(self) -> Answer:
        """Use this mana ability with priority, and be offered to `untap` its source."""
        return Answer((self.index, REVERSIBLY))

    def __repr__(self) -> str:
        action = f"{self.action} " if self.action not in ("", "pass") else ""
        return f"<{self.index}: {action}{self.label}>"


class Decision:
    """`default` is always legal. `min` and `max` bound the picks, the number or the shares."""

    __slots__ = ("_view", "kind", "raw")

    def __init__(self, view: View, raw: wire.Decision) -> None:
        self._view = view
        self.raw = raw
        self.kind: Kind = raw.kind

    @property
    def seat(self) -> int:
        return self.raw.seat

    @property
    def prompt(self) -> str:
        return self.raw.prompt

    @property
    def topic(self) -> str:
        return self.raw.topic

    @property
    def min(self) -> int:
        return self.raw.min

    @property
    def max(self) -> int:
        return self.raw.max

    @property
    def cancellable(self) -> bool:
        return self.raw.cancellable

    @property
    def source(self) -> Card | None:
        """The spell, ability or permanent that is asking, if it is in sight."""
        source = self._view.find(self.raw.source)
        return source if isinstance(source, Card) else None

    @property
    def options(self) -> list[Option]:
        return [Option(self._view, index, raw) for index, raw in enumerate(self.raw.options)]

    def _doing(self, *actions: str) -> list[Option]:
        found = enumerate(self.raw.options)
        return [Option(self._view, index, raw) for index, raw in found if raw.action in actions]

    @property
    def lands(self) -> list[Option]:
        return self._doing("land")

    @property
    def spells(self) -> list[Option]:
        return self._doing("cast")

    @property
    def abilities(self) -> list[Option]:
        """Activated abilities and special actions, but not mana abilities."""
        return self._doing("activate", "special")

    @property
    def default(self) -> Answer:
        return Answer(tuple(self.raw.default))

    @property
    def cancel(self) -> Answer:
        """Take back the cast or activation, if `cancellable`."""
        return Answer((CANCEL,))

    @property
    def untaps(self) -> Card | None:
        """The source last tapped for mana by hand, if that can be taken back."""
        source = self._view.find(self.raw.untaps)
        return source if isinstance(source, Card) else None

    @property
    def untap(self) -> Answer:
        """Take back the tapping of `untaps`."""
        return Answer((CANCEL, self.raw.untaps))

    def pick(self, options: Iterable[Option]) -> Answer:
        """Several options, or all of them in order."""
        return Answer(tuple([option.index for option in options]))

    def confirm(self, yes: bool) -> Answer:
        """Yes or no; for a mulligan, yes takes one."""
        return Answer((int(yes),))

    def number(self, number: int) -> Answer:
        return Answer((number,))

    def name(self, name: str) -> Answer:
        """Any card's name, where the topic is "name". The options there are only suggestions."""
        return Answer(tuple(spelt(len(self.raw.options), name)))

    def divide(self, shares: Iterable[int]) -> Answer:
        """A share for each option."""
        return Answer(tuple(shares))

    def declare(
        self, pairs: Mapping[Option, Card | Player] | Iterable[tuple[Option, Card | Player]]
    ) -> Answer:
        """Attackers or blockers, each with one of its `targets`."""
        picks: list[int] = []
        for option, target in pairs.items() if isinstance(pairs, Mapping) else pairs:
            if target.id not in option.raw.targets:
                raise ValueError(f"{option.label} cannot {self.kind} {target!r}")
            picks += option.index, option.raw.targets.index(target.id)
        return Answer(tuple(picks))

    def __repr__(self) -> str:
        return f"<{self.kind} for seat {self.seat}: {self.prompt} {self.options}>"
