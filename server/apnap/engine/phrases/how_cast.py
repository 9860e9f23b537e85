"""How a spell was cast. The permanent that it becomes remembers too (400.7d)."""

from __future__ import annotations

from dataclasses import dataclass

from apnap.engine.model.context import Ctx
from apnap.engine.model.english import listed
from apnap.engine.model.game import Game
from apnap.engine.model.kinds import ADJECTIVE, Amount, Filter, Selector
from apnap.engine.model.objects import Obj
from apnap.engine.model.terms import ANYWHERE, COLOR_NAMES, HAND, NOBODY, ZONE_NAMES, names_in
from apnap.engine.phrases.note_wording import note_count


@dataclass(frozen=True)
class NotedOn(Amount):
    name: str
    what: Selector

    def value(self, game: Game, ctx: Ctx) -> int:
        return sum([obj.notes.get(self.name, 0) for obj in self.what.known(game, ctx)])

    def text(self) -> str:
        return note_count(self.name, self.what.text())


@dataclass(frozen=True)
class HasNote(Filter):
    name: str
    word: str

    def test(self, game: Game, ctx: Ctx, obj: Obj) -> bool:
        return bool(obj.notes.get(self.name))

    def place(self) -> int:
        return ADJECTIVE

    def text(self) -> str:
        return self.word


@dataclass(frozen=True)
class CastFrom(Filter):
    zones: int = ANYWHERE

    def test(self, game: Game, ctx: Ctx, obj: Obj) -> bool:
        return bool(obj.notes.get("cast from", 0) & self.zones)

    def text(self) -> str:
        zones = listed(names_in(self.zones, ZONE_NAMES), "or")
        if self.zones == ANYWHERE & ~HAND:
            return "cast from anywhere but a hand"
        return "cast" if self.zones == ANYWHERE else f"cast from {zones}"


@dataclass(frozen=True)
class CastAs(Selector):
    """The spell that a card has become by being cast."""

    card: Selector

    def select(self, game: Game, ctx: Ctx) -> list[int]:
        return [spell.id for spell in game.stack if self.includes(game, ctx, spell.id)]

    def includes(self, game: Game, ctx: Ctx, ref: int) -> bool:
        spell, cards = game.objects.get(ref), self.card.select(game, ctx)
        cards = cards + [ctx.moved[card] for card in cards if card in ctx.moved]
        return spell is not None and (ref in cards or spell.notes.get("cast card") in cards)

    def text(self) -> str:
        return self.card.text()


@dataclass(frozen=True)
class Convokers(Selector):
    """Rule 702.51c. Some may have left the battlefield since."""

    what: Selector

    def select(self, game: Game, ctx: Ctx) -> list[int]:
        names = [name for obj in self.what.known(game, ctx) for name in obj.notes]
        return [int(name.split()[-1]) for name in names if name.startswith("cast convoked by")]

    def text(self) -> str:
        return f"each creature that convoked {self.what.text()}"


@dataclass(frozen=True)
class CastBy(Filter):
    who: Selector

    def test(self, game: Game, ctx: Ctx, obj: Obj) -> bool:
        return self.who.includes(game, ctx, obj.notes.get("cast by", NOBODY))

    def text(self) -> str:
        return f"cast by {self.who.text()}"


@dataclass(frozen=True)
class XOf(Amount):
    """The value that was announced for a spell's X (107.3e)."""

    spell: Selector

    def value(self, game: Game, ctx: Ctx) -> int:
        return sum([obj.notes.get("x", 0) for obj in self.spell.known(game, ctx)])

    def text(self) -> str:
        return f"(the X of {self.spell.text()})"


@dataclass(frozen=True)
class ColorsSpent(Amount):
    """How many colours of mana were spent to cast it."""

    what: Selector

    def value(self, game: Game, ctx: Ctx) -> int:
        spells = self.what.known(game, ctx)
        return len([bit for bit in COLOR_NAMES for obj in spells if f"spent {bit}" in obj.notes])

    def text(self) -> str:
        return f"(the number of colors spent to cast {self.what.text()})"
