"""Which types of mana an effect may add (106.7), and effects that change them (106.12b)."""

from __future__ import annotations

from dataclasses import dataclass, field

from apnap.engine.casting.mana.production import Produce
from apnap.engine.casting.mana.ways import mana_context, outcomes_of, plain_kit
from apnap.engine.casting.shapes import kit_shape
from apnap.engine.mechanics.instructions.choices import chosen
from apnap.engine.mechanics.mana.adding import AddMana, Colors, Palette
from apnap.engine.model import ask
from apnap.engine.model.context import Ctx
from apnap.engine.model.event_terms import EventKind, Verb
from apnap.engine.model.events import Event
from apnap.engine.model.game import Game
from apnap.engine.model.kinds import Effect, Filter, Replacement, Selector, Trigger
from apnap.engine.model.lasting import Bound
from apnap.engine.model.mana_pool import Mana, symbols
from apnap.engine.model.memory import Memory
from apnap.engine.model.node import Memo, Play
from apnap.engine.model.notes import Chosen
from apnap.engine.model.objects import Obj
from apnap.engine.model.terms import ANY_COLOR, ANY_TYPE, COLOR_NAMES, bits_in
from apnap.engine.phrases.characteristics import Devotion
from apnap.engine.phrases.narrowed_events import Narrowed
from apnap.engine.phrases.selectors import YOU, You
from apnap_protocol.decisions import Option
from apnap_protocol.gist_verbs import GistVerb


def _produces(game: Game, obj: Obj) -> int:
    kit, index = obj.chars.kit, game.index
    replaced = EventKind.MANA in index.replacements
    if not replaced and plain_kit(kit) and not kit.listens:
        return plain_kit(kit) & ANY_TYPE
    # What another permanent's trigger adds is that permanent's mana (605.1b).
    triggers = bool(kit.triggered) and EventKind.MANA in index.triggers
    shape, plain = kit_shape(kit), not (replaced or triggers)
    if plain and shape.produces >= 0:
        return shape.produces
    abilities = [(a.effect, mana_context(obj, a, obj.controller)) for a in kit.mana + kit.activated]
    abilities += [(ability.effect, obj.context()) for ability in kit.triggered]
    mask = 0
    for effect, ctx in abilities:
        ctx.x = 1  # costs are ignored, so any that sets the amount could be paid
        ctx.set_number(Verb.COUNTERS_REMOVED, 1)
        if plain and isinstance(effect, AddMana) and isinstance(effect.who, You):
            for choice in effect.options(game, ctx) if effect.amount.count(game, ctx) > 0 else []:
                for kind in choice:
                    mask |= kind
            continue
        for _, made in outcomes_of(game, effect, ctx):
            for mana in made:
                mask |= mana.color if mana.ctx.source == obj.id else 0
    if plain and shape.fixed_mana:
        shape.produces = mask
    return mask


class _Inquiry(Memo):
    """Sources that ask about one another are settled at the least fixed point."""

    def __init__(self) -> None:
        self.known: dict[int, int] = {}
        self._open: list[Obj] = []  # not yet looked at, or dependent on the others
        self._asked = False

    def ask_about(self, objects: list[Obj]) -> None:
        self._asked = True
        for obj in objects:
            if obj.id not in self.known:
                self.known[obj.id] = 0
                self._open.append(obj)

    def settle(self, game: Game) -> None:
        before: dict[int, int] = {}
        while self.known != before:
            before, due, self._open = self.known.copy(), self._open, []
            for obj in due:
                self._asked = False
                self.known[obj.id] |= _produces(game, obj)
                if self._asked:
                    self._open.append(obj)


def could_produce(game: Game, objects: list[Obj]) -> int:
    """Rule 106.7."""
    inquiry = game.could if isinstance(game.could, _Inquiry) else _Inquiry()
    inquiry.ask_about(objects)
    if game.could is None:
        game.could = inquiry
        inquiry.settle(game)
        game.could = None
    mask = 0
    for obj in objects:
        mask |= inquiry.known[obj.id]
    return mask


@dataclass(frozen=True)
class CouldProduce(Palette):
    """Those of `types` that some permanents could produce (106.7)."""

    what: Selector
    types: int = ANY_COLOR

    def mask(self, game: Game, ctx: Ctx) -> int:
        return could_produce(game, self.what.known(game, ctx)) & self.types

    def text(self) -> str:
        kind = "color" if self.types == ANY_COLOR else "type"
        return f"any {kind} that {self.what.text().replace('each ', 'any ')} could produce"


@dataclass(frozen=True)
class Produced(Palette):
    """The types in the event that triggered the ability."""

    def mask(self, game: Game, ctx: Ctx) -> int:
        return ctx.numbers.get(Memory.MANA_TYPES, 0)

    def text(self) -> str:
        return "any type that was produced"


@dataclass(frozen=True)
class ColorsAmong(Palette):
    what: Selector

    def mask(self, game: Game, ctx: Ctx) -> int:
        mask = 0
        for obj in self.what.known(game, ctx):
            mask |= obj.chars.colors
        return mask

    def text(self) -> str:
        return f"any color among {self.what.text()}"


@dataclass(frozen=True)
class CommanderIdentity(Palette):
    """Rule 903.4f: with no commander, there is none."""

    def mask(self, game: Game, ctx: Ctx) -> int:
        mask = 0
        for obj in game.objects.values() if game.commanders else ():
            if obj.serial in game.commanders and obj.owner == ctx.controller:
                mask |= game.identity_of(obj)
        return mask

    def text(self) -> str:
        return "any color in your commander's color identity"


@dataclass(frozen=True)
class ChosenMana(Palette):
    """The colour chosen for the source, or else any of `also`."""

    also: int = 0

    def mask(self, game: Game, ctx: Ctx) -> int:
        word = chosen(game, ctx, Chosen.COLOR).lower()
        return self.also | sum([bit for bit, name in COLOR_NAMES.items() if name == word])

    def text(self) -> str:
        return "the chosen color" + (f" or {Colors(self.also).text()}" if self.also else "")


def _types(event: Event) -> int:
    return event.mask if isinstance(event, Produce) else 0


@dataclass(frozen=True)
class ForMana(Narrowed):
    """Rule 106.12a: at least `least` mana is produced, some of it of one of `types`."""

    types: Palette | None = None
    least: int = 1

    def matches(self, game: Game, ctx: Ctx, event: Event) -> bool:
        return (
            event.amount >= self.least
            and (self.types is None or bool(_types(event) & self.types.mask(game, ctx)))
            and self.pattern.matches(game, ctx, event)
        )

    def text(self) -> str:
        mana = self.types.text() if self.types is not None else f"{self.least} or more mana"
        return f"{self.pattern.text()} for {mana}"


@dataclass(frozen=True)
class ProducesInstead(Replacement):
    """The mana is multiplied by `factor`, and its `replaced` types become one from `palette`.

    With `single`, there is just one mana, whatever the amount.
    """

    when: Trigger
    palette: Palette | None = None
    replaced: int = ANY_TYPE
    single: bool = field(default=False, kw_only=True)
    factor: int = 1

    def kinds(self) -> tuple[EventKind, ...]:
        return (EventKind.MANA,)

    def matches(self, game: Game, ctx: Ctx, event: Event) -> bool:
        return bool(_types(event) & self.replaced) and self.when.matches(game, ctx, event)

    def replace(self, game: Game, bound: Bound, event: Event) -> Play[list[Event]]:
        assert isinstance(event, Produce)
        types = event.types * self.factor
        bits = bits_in(self.palette.mask(game, bound.ctx)) if self.palette is not None else []
        if bits:
            options, seat = [Option(symbols((bit,))) for bit in bits], bound.ctx.controller
            picks = [0]
            if len(bits) > 1:
                picks = yield from ask.pick(game, seat, "Add which mana?", options, topic="mana")
            types = [bits[picks[0]] if bit & self.replaced else bit for bit in types]
        event.set_types(types[:1] if self.single else types)
        return [event]

    def gist_verb(self) -> GistVerb:
        return GistVerb.PRODUCES_INSTEAD

    def text(self) -> str:
        what = f"{self.factor} times as much"
        if self.palette is not None:
            other = "type and amount" if self.single else "type"
            other = other if self.replaced == ANY_TYPE else "color"
            what = f"{self.palette.text()}, and no other {other},"
        return f"If {self.when.text()}, it produces {what} instead"


@dataclass(frozen=True)
class AddEachColor(Effect):
    """One mana of each colour in the palette, all at once."""

    palette: Palette

    def _adding(self, game: Game, ctx: Ctx) -> AddMana:
        return AddMana(YOU, (tuple(bits_in(self.palette.mask(game, ctx))),))

    def adds_mana(self) -> bool:
        return True

    def run(self, game: Game, ctx: Ctx) -> Play[None]:
        yield from self._adding(game, ctx).run(game, ctx)

    def preview(self, game: Game, ctx: Ctx) -> Play[list[Mana]]:
        return (yield from self._adding(game, ctx).preview(game, ctx))

    def gist_verb(self) -> GistVerb:
        return GistVerb.ADD_EACH_COLOR

    def text(self) -> str:
        return f"add one mana of {self.palette.text().replace('any', 'each', 1)}"


@dataclass(frozen=True)
class AddByDevotion(AddMana):
    """As much mana of one colour as the player's devotion to it (700.5)."""

    def options(self, game: Game, ctx: Ctx) -> list[tuple[int, ...]]:
        return [(bit,) * Devotion(bit).value(game, ctx) for bit in COLOR_NAMES]

    def text(self) -> str:
        return "choose a color, and add mana of that color equal to your devotion to it"


@dataclass(frozen=True)
class CouldMake(Filter):
    """Rule 106.7: it could produce mana of one of `types`."""

    types: int

    def test(self, game: Game, ctx: Ctx, obj: Obj) -> bool:
        return bool(could_produce(game, [obj]) & self.types)

    def text(self) -> str:
        return f"that could produce {symbols((self.types,))}"
