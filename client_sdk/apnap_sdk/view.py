"""A seat's view of the game, as objects that are easy to ask questions of."""

from __future__ import annotations

from collections.abc import Callable
from functools import cached_property
from typing import NamedTuple

from msgspec.structs import replace

from apnap_protocol.views import (
    FIRST_OBJECT,
    NOBODY,
    Face,
    GameView,
    ObjectView,
    PlayerView,
    Result,
    Summary,
)

_UNSEEN = Face(0, "")


class Card:
    """A card, token, spell or ability, as it is now. One that may not be looked at has no name."""

    def __init__(self, view: View, raw: ObjectView, face: Face) -> None:
        self._view = view
        self.raw = raw
        self.face = face  # what is printed, as far as effects have not changed it
        self.id: int = raw.id
        self.name: str = face.name
        self.zone: str = raw.zone
        self.mana_value: int = face.mana_value
        self.types: tuple[str, ...] = face.types
        self.keywords: tuple[str, ...] = face.keywords
        self.abilities: tuple[Summary, ...] = face.abilities
        self.power: int = raw.power or 0
        self.toughness: int = raw.toughness or 0
        self.damage: int = raw.damage
        self.tapped: bool = raw.tapped
        self.sick: bool = raw.sick
        self.counters: dict[str, int] = raw.counters
        self.is_creature: bool = "Creature" in face.types
        self.is_land: bool = "Land" in face.types
        self.mine: bool = raw.controller == view.seat

    @property
    def cost(self) -> str:
        return self.face.cost

    @property
    def text(self) -> str:
        return self.face.text

    @property
    def other_face(self) -> Card | None:
        """The card as its other face: its back, its Adventure, or what it is while face down."""
        face = self._view.raw.faces.get(self.raw.other_face)
        if face is None:
            return None
        return Card(self._view, replace(self.raw, power=face.power, toughness=face.toughness), face)

    @property
    def controller(self) -> Player:
        return self._view.players[self.raw.controller]

    @property
    def owner(self) -> Player:
        return self._view.players[self.raw.owner]

    @property
    def attached_to(self) -> Card | Player | None:
        return self._view.find(self.raw.attached_to)

    @property
    def attacking(self) -> Card | Player | None:
        return self._view.find(self.raw.attacking)

    @property
    def blocking(self) -> list[Card]:
        return [card for ref in self.raw.blocking if (card := self._view.cards.get(ref))]

    @property
    def blockers(self) -> list[Card]:
        return [card for card in self._view.battlefield if self.id in card.raw.blocking]

    @property
    def targets(self) -> list[Card | Player]:
        return [found for ref in self.raw.targets if (found := self._view.find(ref))]

    def has(self, keyword: str) -> bool:
        return keyword in self.keywords

    def __repr__(self) -> str:
        size = f" {self.power}/{self.toughness}" if self.is_creature else ""
        return f"<{self.name or 'Unseen card'}{size} #{self.id}{', tapped' if self.tapped else ''}>"


class Player:
    """`hand` and `library` hold the cards that the viewer knows; their sizes count them all."""

    def __init__(self, view: View, raw: PlayerView) -> None:
        self._view = view
        self.raw = raw
        self.id: int = raw.seat
        self.seat: int = raw.seat
        self.life: int = raw.life
        self.hand_size: int = raw.hand
        self.library_size: int = raw.library
        self.pool: str = raw.pool
        self.counters: dict[str, int] = raw.counters
        self.lost: bool = raw.lost
        self.mine: bool = raw.seat == view.seat

    def _owned(self, zone: str) -> list[Card]:
        return [card for card in self._view.zone(zone) if card.raw.owner == self.seat]

    @cached_property
    def hand(self) -> list[Card]:
        return self._owned("hand")

    @cached_property
    def library(self) -> list[Card]:
        return sorted(self._owned("library"), key=lambda card: card.raw.position)

    @cached_property
    def graveyard(self) -> list[Card]:
        return self._owned("graveyard")

    @cached_property
    def battlefield(self) -> list[Card]:
        return [card for card in self._view.battlefield if card.raw.controller == self.seat]

    @cached_property
    def creatures(self) -> list[Card]:
        return [card for card in self.battlefield if card.is_creature]

    @cached_property
    def lands(self) -> list[Card]:
        return [card for card in self.battlefield if card.is_land]

    def __repr__(self) -> str:
        return f"<Seat {self.seat}: {self.life} life, {self.hand_size} in hand>"


class Glance(NamedTuple):
    """Enough to tell whether a priority is worth a look.

    `top` is "" for an empty stack, "mine", "threat" for another's spell or targeted ability,
    or "other".
    """

    step: str
    my_turn: bool
    top: str


class View:
    """What one seat may know at one decision. Make a new one when the game has moved on.

    Given a function in place of the protocol's view, it calls that when first looked at.
    """

    def __init__(self, source: GameView | Callable[[], GameView]) -> None:
        self._source = source
        self._cards: dict[int, Card] = {}  # each is made when it is first asked for
        self._zones: dict[str, list[Card]] = {}

    @cached_property
    def raw(self) -> GameView:
        return self._source if isinstance(self._source, GameView) else self._source()

    @cached_property
    def seat(self) -> int:
        return self.raw.seat

    @property
    def turn(self) -> int:
        return self.raw.moment.turn

    @property
    def step(self) -> str:
        return self.raw.moment.step

    @property
    def my_turn(self) -> bool:
        return self.raw.moment.active == self.seat

    @property
    def glance(self) -> Glance:
        """In-process, this does not build the view."""
        kind = ""
        if self.stack:
            top = self.stack[-1]
            threat = top.raw.targets or "Ability" not in top.types
            kind = "mine" if top.mine else "threat" if threat else "other"
        return Glance(self.step, self.my_turn, kind)

    @property
    def result(self) -> Result | None:
        return self.raw.result

    @cached_property
    def players(self) -> list[Player]:
        return [Player(self, player) for player in self.raw.players]

    @property
    def active(self) -> Player:
        return self.players[self.raw.moment.active]

    @property
    def me(self) -> Player:
        if self.seat == NOBODY:
            raise LookupError("a spectator has no seat")
        return self.players[self.seat]

    @cached_property
    def opponents(self) -> list[Player]:
        """Those still in the game, in turn order."""
        players = self.players[self.seat + 1 :] + self.players[: max(self.seat, 0)]
        return [player for player in players if not player.lost]

    @cached_property
    def cards(self) -> dict[int, Card]:
        """Every object in sight by its id, oldest first."""
        return {ref: self._card(ref) for ref in sorted(self.raw.objects)}

    def _card(self, ref: int) -> Card:
        card = self._cards.get(ref)
        if card is None:
            obj = self.raw.objects[ref]
            card = self._cards[ref] = Card(self, obj, self.raw.faces.get(obj.face, _UNSEEN))
        return card

    def zone(self, name: str) -> list[Card]:
        """Oldest first."""
        if name not in self._zones:
            refs = [ref for ref, obj in self.raw.objects.items() if obj.zone == name]
            self._zones[name] = [self._card(ref) for ref in sorted(refs)]
        return self._zones[name].copy()

    @property
    def hand(self) -> list[Card]:
        return self.me.hand

    @cached_property
    def battlefield(self) -> list[Card]:
        return [card for card in self.zone("battlefield") if not card.raw.phased_out]

    @cached_property
    def stack(self) -> list[Card]:
        """The top is last."""
        return self.zone("stack")

    def find(self, ref: int) -> Card | Player | None:
        if 0 <= ref < FIRST_OBJECT:
            return self.players[ref]
        return self._card(ref) if ref in self.raw.objects else None

    def __repr__(self) -> str:
        lines = [f"Turn {self.turn}, {self.step}, seat {self.active.seat} active"]
        for player in self.players:
            lines.append(repr(player))
            zones = {"hand": player.hand, "battlefield": player.battlefield}
            lines += [f"  {name}: {cards}" for name, cards in zones.items() if cards]
        return "\n".join(lines + ([f"Stack: {self.stack}"] if self.stack else []))
