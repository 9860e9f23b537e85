"""The parts of some keyword abilities (702) that no other nodes express."""

from __future__ import annotations

from dataclasses import dataclass

from apnap.engine import actions, ask
from apnap.engine.abilities import Keyword
from apnap.engine.context import Ctx
from apnap.engine.english import counted, plural
from apnap.engine.events import DRAW, Event
from apnap.engine.game import Game
from apnap.engine.lasting import Bound
from apnap.engine.node import Play
from apnap.engine.nodes.amounts import CountOf, Num
from apnap.engine.nodes.base import Effect, Filter, Replacement, Rule, Selector
from apnap.engine.nodes.conditions import at_least
from apnap.engine.nodes.durations import THIS_TURN, AsLongAs
from apnap.engine.nodes.filters import Among, ControlledBy, HasType, all_of
from apnap.engine.nodes.mods import Grant
from apnap.engine.nodes.selectors import YOU, All, Fixed
from apnap.engine.objects import Obj
from apnap.engine.pipeline import announce
from apnap.engine.terms import CREATURE, GRAVEYARD, HAND
from apnap.engine.zones import move


@dataclass(frozen=True)
class SetNote(Effect):
    """Bookkeeping on the source, for `Noted` to read."""

    name: str
    number: int

    def apply(self, game: Game, ctx: Ctx) -> None:
        source = game.permanent(ctx.source)
        if source is not None:
            source.note(self.name, self.number)

    def text(self) -> str:
        return f"~'s {self.name} count becomes {self.number}"


@dataclass(frozen=True)
class Proclaim(Effect):
    """Tells triggers that the source, if still there, has done `kind`."""

    kind: str

    def apply(self, game: Game, ctx: Ctx) -> None:
        if game.permanent(ctx.source) is not None:
            announce(game, Event(self.kind, ctx.source, ctx.controller))

    def text(self) -> str:
        return f"that counts as ~'s {self.kind}"


@dataclass(frozen=True)
class Dredge(Replacement):
    """Rule 702.52."""

    count: int

    def kinds(self) -> tuple[str, ...]:
        return (DRAW,)

    def matches(self, game: Game, ctx: Ctx, event: Event) -> bool:
        enough = len(game.players[event.player].library) >= self.count
        return event.player == ctx.controller and enough

    def replace(self, game: Game, bound: Bound, event: Event) -> Play[list[Event]]:
        card, seat = bound.ctx.source, event.player
        prompt = f"Dredge {game.name_of(card)} instead of drawing?"
        if not (yield from ask.confirm(game, seat, prompt, card, "dredge")):
            return [event]
        yield from actions.mill(game, seat, self.count)
        yield from move(game, [c for c in game.lookup([card]) if c.zone == GRAVEYARD], HAND)
        return []

    def text(self) -> str:
        cards = counted(str(self.count), "card")
        return f"Instead of drawing, you may mill {cards} and return ~ to your hand"


@dataclass(frozen=True)
class BackUp(Effect):
    """Rule 702.165: another creature gains the abilities that are printed below backup."""

    what: Selector

    def run(self, game: Game, ctx: Ctx) -> Play[None]:
        printed = game.objects[ctx.source].chars.face.abilities
        backups = [isinstance(a, Keyword) and a.name == "backup" for a in printed]
        first = backups.index(True) if True in backups else len(printed)
        below = tuple([a for n, a in enumerate(printed) if n > first and not backups[n]])
        for obj in (yield from self.what.permanents(game, ctx)):
            if obj.id != ctx.source and below:
                game.add_effect(ctx, (Grant(below),), THIS_TURN, (obj.id,))

    def text(self) -> str:
        return f"{self.what.text()}, if not ~, gains ~'s abilities below this one this turn"


@dataclass(frozen=True)
class Exploit(Effect):
    """Rule 702.110. It is announced first, so that a creature can exploit itself."""

    def run(self, game: Game, ctx: Ctx) -> Play[None]:
        seat = ctx.controller
        own = [obj.id for obj in game.battlefield if obj.controller == seat and obj.is_creature()]
        own = [ref for ref in own if not game.ruled("can't be sacrificed", ref)]
        if own and (yield from ask.confirm(game, seat, "Sacrifice a creature?", ctx.source)):
            prompt = "Choose a creature to exploit"
            refs = yield from ask.pick_refs(game, seat, prompt, own, 1, 1, ctx.source, "sacrifice")
            if game.permanent(ctx.source) is not None:
                announce(game, Event("exploit", ctx.source, seat, refs[0]))
            yield from actions.sacrifice(game, game.lookup(refs), ctx)

    def text(self) -> str:
        return "you may sacrifice a creature, which ~ exploits"


@dataclass(frozen=True)
class Bond(Effect):
    """Rule 702.95: pairs the source with another creature, for as long as both qualify."""

    other: Selector

    def possible(self, game: Game, ctx: Ctx) -> bool:
        return game.permanent(ctx.source) is not None and self.other.available(game, ctx)

    def run(self, game: Game, ctx: Ctx) -> Play[None]:
        for other in (yield from self.other.permanents(game, ctx)):
            refs = (ctx.source, other.id)
            if not any(partners(game, ref) for ref in refs):
                fitting = All(all_of(HasType(CREATURE), ControlledBy(YOU), Among(Fixed(refs))))
                both = AsLongAs(at_least(CountOf(fitting), Num(2)))
                game.add_effect(ctx, (Paired(),), both, refs)

    def text(self) -> str:
        return f"pair ~ with {self.other.text()}"


@dataclass(frozen=True)
class Paired(Rule):
    def key(self) -> str:
        return "paired"

    def text(self) -> str:
        return "is paired"


def partners(game: Game, ref: int) -> tuple[int, ...]:
    """A paired creature and the one that it is paired with."""
    for effect in game.effects.values():
        if ref in effect.locked and isinstance(effect.mods[0], Paired):
            return effect.locked
    return ()


@dataclass(frozen=True)
class IsPaired(Filter):
    def test(self, game: Game, ctx: Ctx, obj: Obj) -> bool:
        return bool(partners(game, obj.id))

    def text(self) -> str:
        return "that is paired"


@dataclass(frozen=True)
class ThePair(Selector):
    def select(self, game: Game, ctx: Ctx) -> list[int]:
        return list(partners(game, ctx.source))

    def text(self) -> str:
        return "each of ~ and its soulbond partner"


@dataclass(frozen=True)
class LeaveCombat(Effect):
    """Rule 506.4."""

    what: Selector

    def run(self, game: Game, ctx: Ctx) -> Play[None]:
        for obj in (yield from self.what.permanents(game, ctx)):
            game.combat.remove(obj.id)
            game.dirty = True

    def text(self) -> str:
        return f"remove {self.what.text()} from combat"


@dataclass(frozen=True)
class Devour(Effect):
    """Rule 702.82: as the source enters. It notes how many it "devoured"."""

    food: Filter

    def run(self, game: Game, ctx: Ctx) -> Play[None]:
        seat, prompt = ctx.controller, f"Choose what {game.name_of(ctx.source)} devours"
        own = All(all_of(self.food, ControlledBy(YOU))).select(game, ctx)
        refs = yield from ask.pick_refs(game, seat, prompt, own, 0, len(own), ctx.source, "devour")
        yield from actions.sacrifice(game, game.lookup(refs), ctx)
        game.objects[ctx.source].note("devoured", len(ctx.recall("sacrificed")))

    def text(self) -> str:
        return f"you may sacrifice any number of {plural(self.food.text())}"
