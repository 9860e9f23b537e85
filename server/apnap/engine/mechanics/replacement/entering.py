"""Replacement effects that change how a permanent enters the battlefield (614.1c, 614.12)."""

from __future__ import annotations

from dataclasses import dataclass, field

from apnap.engine.mechanics.instructions.choices import ChooseWord
from apnap.engine.mechanics.instructions.options import Attempt
from apnap.engine.model.context import Ctx
from apnap.engine.model.english import any_one, counted, listed
from apnap.engine.model.event_terms import EventKind, Verb
from apnap.engine.model.events import Event
from apnap.engine.model.game import Game
from apnap.engine.model.kinds import Amount, Effect, Filter, Mod, Replacement, Selector
from apnap.engine.model.lasting import Bound
from apnap.engine.model.memory import Memory
from apnap.engine.model.node import Play
from apnap.engine.model.notes import Note
from apnap.engine.model.terms import BATTLEFIELD, GRAVEYARD, STACK
from apnap.engine.phrases.amounts import Num
from apnap.engine.phrases.durations import THIS_TURN
from apnap.engine.phrases.filters import Among, all_of
from apnap.engine.phrases.players import choose_opponent
from apnap.engine.phrases.selectors import All, Fixed, This
from apnap.engine.rules.replacement import Commuting
from apnap.engine.rules.zones import Arrival, Move
from apnap_protocol.gist_verbs import GistVerb


def _add_counters(ctx: Ctx, entering: Move) -> None:
    for name, count in ctx.numbers.items():
        if isinstance(name, tuple) and name[0] is Memory.ENTERS_WITH:
            entering.add_counters(str(name[1]), count)


@dataclass(frozen=True)
class AsEnters(Commuting):
    """`effect` happens as `what` enters, and can recall it as "recipient"."""

    what: Selector
    effect: Effect

    def kinds(self) -> tuple[EventKind, ...]:
        return (EventKind.MOVE,)

    def on_own_entry(self) -> bool:
        return isinstance(self.what, This)

    def matches(self, game: Game, ctx: Ctx, event: Event) -> bool:
        return event.to == BATTLEFIELD and self.what.includes(game, ctx, event.new)

    def replace(self, game: Game, bound: Bound, event: Event) -> Play[list[Event]]:
        assert isinstance(event, Move)
        ctx = bound.ctx.copy()
        ctx.remember(Memory.RECIPIENT, [event.new])
        ctx.remember(Memory.ENTERING, [event.new])
        outer, game.entering = game.entering, event.subject
        yield from self.effect.run(game, ctx)
        game.entering = outer
        if self.on_own_entry():
            for ref in ctx.recall(Memory.SET_ASIDE):
                event.entering().note((Note.CHOSEN_ON_ENTRY, ref), ref)
            for ref in ctx.recall(Verb.SACRIFICED):
                event.entering().note((Note.SACRIFICED_ON_ENTRY, ref), ref)
        _add_counters(ctx, event)
        return [event]

    def family(self) -> str:
        plain = isinstance(self.effect, (EnterWith, ChooseWord)) or self.effect == EnterTapped()
        return "entering" if plain else ""

    def gist_verb(self) -> GistVerb:
        return GistVerb.AS_ENTERS

    def text(self) -> str:
        what, effect = self.what.text(), self.effect.text()
        if isinstance(self.effect, (EnterTapped, EnterWith)):
            manner = effect.removeprefix("it ")
            return manner if self.on_own_entry() else f"{what[:1].upper()}{what[1:]} {manner}"
        return f"As {any_one(what)} enters, {effect}"


@dataclass(frozen=True)
class EnterTapped(Effect):
    """Only within `AsEnters`."""

    tapped: bool = field(default=True, kw_only=True)

    def apply(self, game: Game, ctx: Ctx) -> None:
        game.objects[ctx.recall(Memory.ENTERING)[0]].tapped = self.tapped

    def gist_verb(self) -> GistVerb:
        return GistVerb.ENTER_TAPPED

    def text(self) -> str:
        return "it enters tapped" if self.tapped else "it enters untapped"


@dataclass(frozen=True)
class EnterWith(Effect):
    """Only within `AsEnters`."""

    kind: str
    amount: Amount

    def apply(self, game: Game, ctx: Ctx) -> None:
        name = (Memory.ENTERS_WITH, self.kind)
        ctx.set_number(name, ctx.numbers.get(name, 0) + self.amount.count(game, ctx))

    def gist_verb(self) -> GistVerb:
        return GistVerb.ENTER_WITH

    def text(self) -> str:
        return f"it enters with {counted(self.amount.text(), f'{self.kind} counter')}"


@dataclass(frozen=True)
class EnterChanged(Effect):
    """Only within `AsEnters`: a continuous effect on it, for as long as it stays."""

    mods: tuple[Mod, ...]

    def apply(self, game: Game, ctx: Ctx) -> None:
        mods = tuple([mod.locked(game, ctx) for mod in self.mods])
        game.add_effect(ctx, mods, None, tuple(ctx.recall(Memory.ENTERING)))

    def gist_verb(self) -> GistVerb:
        return GistVerb.ENTER_CHANGED

    def text(self) -> str:
        return f"it {listed([mod.text() for mod in self.mods])}"


@dataclass(frozen=True)
class EnterUnderOpponent(Replacement):
    """Rule 616.1b: it is applied before the other effects on how it enters."""

    def kinds(self) -> tuple[EventKind, ...]:
        return (EventKind.MOVE,)

    def on_own_entry(self) -> bool:
        return True

    def rank(self) -> int:
        return 1

    def matches(self, game: Game, ctx: Ctx, event: Event) -> bool:
        return event.to == BATTLEFIELD

    def replace(self, game: Game, bound: Bound, event: Event) -> Play[list[Event]]:
        assert isinstance(event, Move)
        return [event.under((yield from choose_opponent(game, bound.ctx, bound.ctx.controller)))]

    def gist_verb(self) -> GistVerb:
        return GistVerb.ENTER_UNDER_OPPONENT

    def text(self) -> str:
        return "enters under the control of an opponent of your choice"


@dataclass(frozen=True)
class EnterIfPaid(Replacement):
    """Unless its controller does `price`, it goes to its owner's graveyard and never enters."""

    price: Effect
    optional: bool = field(default=False, kw_only=True)

    def kinds(self) -> tuple[EventKind, ...]:
        return (EventKind.MOVE,)

    def on_own_entry(self) -> bool:
        return True

    def matches(self, game: Game, ctx: Ctx, event: Event) -> bool:
        return event.to == BATTLEFIELD

    def replace(self, game: Game, bound: Bound, event: Event) -> Play[list[Event]]:
        assert isinstance(event, Move)
        ctx = bound.ctx.copy()
        if (yield from Attempt(self.price, optional=self.optional).accepts(game, ctx)):
            yield from self.price.run(game, ctx)
            _add_counters(ctx, event)
        else:
            event.redirect(GRAVEYARD)
        return [event]

    def text(self) -> str:
        price = Attempt(self.price, optional=self.optional).text()
        return f"As ~ would enter, {price}; if you don't, it goes to its owner's graveyard instead"


@dataclass(frozen=True)
class Becoming(Selector):
    """The permanent that a spell is resolving as."""

    spell: Selector

    def select(self, game: Game, ctx: Ctx) -> list[int]:
        return [ref for ref in game.objects if self.includes(game, ctx, ref)]

    def includes(self, game: Game, ctx: Ctx, ref: int) -> bool:
        spells = [obj for obj in game.lookup(self.spell.select(game, ctx)) if obj.zone == STACK]
        arrival = game.objects[ref]
        return any(
            arrival.id > spell.id
            and arrival.card is spell.card
            and arrival.casting is spell.casting
            for spell in spells
        )

    def text(self) -> str:
        return f"the permanent that {self.spell.text()} becomes"


@dataclass(frozen=True)
class WillEnterWith(Effect):
    """A spell on the stack will enter with more counters. Their number is settled now."""

    spell: Selector
    kind: str
    amount: Amount

    def apply(self, game: Game, ctx: Ctx) -> None:
        counters = EnterWith(self.kind, Num(self.amount.count(game, ctx)))
        spells = Fixed(tuple(self.spell.live(game, ctx)))
        game.add_effect(ctx, (AsEnters(Becoming(spells), counters),), THIS_TURN, (ctx.controller,))

    def text(self) -> str:
        counters = counted(self.amount.text(), f"additional {self.kind} counter")
        return f"{self.spell.text()} will enter with {counters}"


@dataclass(frozen=True)
class ArrivesWithCountersIf(Arrival):
    """It enters with the `counters` if it `fits`, as it would be on the battlefield (614.12)."""

    fits: Filter
    counters: EnterWith

    def arrange(self, game: Game, ctx: Ctx, move: Move) -> Play[bool]:
        yield from ()
        what = All(all_of(Among(Fixed((move.new,))), self.fits))
        game.add_effect(ctx, (AsEnters(what, self.counters),), THIS_TURN, (ctx.controller,))
        return True

    def text(self) -> str:
        return f"(if it is {self.fits.text()}, {self.counters.text()})"
