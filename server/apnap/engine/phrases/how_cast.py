"""How a spell was cast. The permanent that it becomes remembers too (400.7d)."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Final

from apnap.engine.model.casting import CastFact, Casting, ExtraCost, Occasion, WayToCast
from apnap.engine.model.context import Ctx
from apnap.engine.model.english import listed, with_article
from apnap.engine.model.game import Game
from apnap.engine.model.kinds import ADJECTIVE, Amount, Condition, Filter, Selector
from apnap.engine.model.mana_cost import FREE
from apnap.engine.model.mana_pool import symbols
from apnap.engine.model.notes import Note
from apnap.engine.model.objects import Obj
from apnap.engine.model.terms import ANYWHERE, COLOR_NAMES, HAND, ZONE_NAMES, names_in
from apnap.engine.phrases.conditions import at_least
from apnap.engine.phrases.selectors import THIS, as_they_were

_FACTS: Final[dict[CastFact, str]] = {
    ExtraCost.KICKER: "{} was kicked",
    ExtraCost.GIFT: "the gift was promised",
    ExtraCost.ADDITIONAL: "the additional cost of {} was paid",
    WayToCast.ESCAPE: "{} escaped",
    WayToCast.ALTERNATIVE: "the alternative cost of {} was paid",
    WayToCast.FLASH: "{} was cast with its own permission to use flash",
    Occasion.AT_INSTANT_SPEED: "{} was cast when a sorcery could not have been",
    Occasion.IN_OWN_MAIN_PHASE: "you cast {} during your main phase",
}
_ADJECTIVES: Final[dict[CastFact, str]] = {
    ExtraCost.KICKER: "kicked",
    ExtraCost.BARGAIN: "bargained",
    WayToCast.ESCAPE: "escaped",
    Occasion.FORETOLD: "foretold",
}


@dataclass(frozen=True)
class TimesPaid(Amount):
    """How often an additional cost was paid for it; or 1 if it was cast in some way."""

    fact: CastFact
    what: Selector = THIS
    label: str = ""  # of one among several such costs

    def value(self, game: Game, ctx: Ctx) -> int:
        spells = as_they_were(game, ctx, self.what)
        return sum([obj.casting.count(self.fact, self.label) for obj in spells])

    def as_fact(self) -> str:
        return _FACTS.get(self.fact, f"{{}}'s {self.fact} cost was paid").format(self.what.text())

    def text(self) -> str:
        if self.fact is ExtraCost.KICKER:
            return f"(the number of times {self.what.text()} was kicked)"
        return f"(the number of times {self.what.text()}'s {self.label or self.fact} cost was paid)"


def cast_with(fact: CastFact) -> Condition:
    """The source was cast in that way, with that cost, or on that occasion."""
    return at_least(TimesPaid(fact))


@dataclass(frozen=True)
class CastWith(Filter):
    """A `label` picks out one of two kicker costs (702.33f)."""

    fact: CastFact
    label: str = ""

    def test(self, game: Game, ctx: Ctx, obj: Obj) -> bool:
        return obj.casting.count(self.fact, self.label) > 0

    def place(self) -> int:
        return ADJECTIVE

    def text(self) -> str:
        word = _ADJECTIVES.get(self.fact, f"cast with {self.fact}")
        return f"{word} with {self.label}" if self.label else word


@dataclass(frozen=True)
class ManaSpent(Amount):
    """The mana spent on it: all, that of one `color`, or that with `source` in its origins."""

    what: Selector = THIS
    color: int = 0
    source: str = ""

    def value(self, game: Game, ctx: Ctx) -> int:
        return sum([self._in(obj.casting) for obj in as_they_were(game, ctx, self.what)])

    def _in(self, casting: Casting) -> int:
        if self.source:
            return casting.mana_sources.count(self.source)
        return casting.mana.count(self.color) if self.color else len(casting.mana)

    def _mana(self) -> str:
        if self.source:
            return "{S}" if self.source == "Snow" else f"mana from {with_article(self.source)}"
        return symbols((self.color,)) if self.color else "mana"

    def as_fact(self) -> str:
        return f"{self._mana()} was spent to cast {self.what.text()}"

    def text(self) -> str:
        return f"(the amount of {self._mana()} spent to cast {self.what.text()})"


@dataclass(frozen=True)
class CastFrom(Filter):
    zones: int = ANYWHERE

    def test(self, game: Game, ctx: Ctx, obj: Obj) -> bool:
        return bool(obj.casting.origin & self.zones)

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
        return spell is not None and (ref in cards or spell.casting.card in cards)

    def text(self) -> str:
        return self.card.text()


@dataclass(frozen=True)
class Convokers(Selector):
    """Rule 702.51c. Some may have left the battlefield since."""

    what: Selector

    def select(self, game: Game, ctx: Ctx) -> list[int]:
        return [ref for obj in self.what.known(game, ctx) for ref in obj.casting.convokers]

    def text(self) -> str:
        return f"each creature that convoked {self.what.text()}"


@dataclass(frozen=True)
class CastBy(Filter):
    who: Selector

    def test(self, game: Game, ctx: Ctx, obj: Obj) -> bool:
        return self.who.includes(game, ctx, obj.casting.caster)

    def text(self) -> str:
        return f"cast by {self.who.text()}"


@dataclass(frozen=True)
class XOf(Amount):
    """The value that was announced for a spell's X (107.3e)."""

    spell: Selector

    def value(self, game: Game, ctx: Ctx) -> int:
        return sum([obj.notes.get(Note.X, 0) for obj in self.spell.known(game, ctx)])

    def text(self) -> str:
        return f"(the X of {self.spell.text()})"


@dataclass(frozen=True)
class ColorsSpent(Amount):
    """How many colours of mana were spent to cast it."""

    what: Selector

    def value(self, game: Game, ctx: Ctx) -> int:
        spells = self.what.known(game, ctx)
        return len([bit for bit in COLOR_NAMES for obj in spells if bit in obj.casting.mana])

    def text(self) -> str:
        return f"(the number of colors spent to cast {self.what.text()})"


@dataclass(frozen=True)
class PaidBySource(Filter):
    """Mana that the source produced was spent to cast it."""

    def test(self, game: Game, ctx: Ctx, obj: Obj) -> bool:
        return f"#{ctx.source}" in obj.casting.mana_sources

    def text(self) -> str:
        return "paid for with mana from ~"


@dataclass(frozen=True)
class SplicedOnto(Filter):
    """It has the name of a card that was spliced onto a spell (702.47)."""

    spell: Selector

    def test(self, game: Game, ctx: Ctx, obj: Obj) -> bool:
        spells = [game.objects[ref] for ref in self.spell.select(game, ctx) if ref in game.objects]
        return any((Note.SPLICED, obj.chars.name) in spell.notes for spell in spells)

    def text(self) -> str:
        return f"with the name of a card spliced onto {self.spell.text()}"


@dataclass(frozen=True)
class OtherCardThan(Filter):
    """Rule 601.2a: a card that is being cast is no longer where it was, even as it is offered."""

    spell: Selector

    def test(self, game: Game, ctx: Ctx, obj: Obj) -> bool:
        return all(obj.serial != spell.serial for spell in self.spell.known(game, ctx))

    def text(self) -> str:
        return f"other than {self.spell.text()}"


@dataclass(frozen=True)
class SpentOnX(Amount):
    """The mana of a colour that paid for the source's X: all that the rest did not need."""

    color: int

    def value(self, game: Game, ctx: Ctx) -> int:
        spell = game.objects[ctx.source]
        cost, casting = spell.chars.face.cost or FREE, spell.casting
        for_life = casting.life // 2  # 107.4f
        own = len([kind for kind in casting.mana if kind == self.color])
        spare = own - max(0, cost.pips.count(self.color) - for_life)
        on_x = min(ctx.x, len(casting.mana) + for_life - cost.value())
        return max(0, min(spare, on_x))

    def text(self) -> str:
        return f"(the amount of {COLOR_NAMES[self.color]} mana spent on X)"
