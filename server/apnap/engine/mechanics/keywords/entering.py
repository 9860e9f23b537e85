"""Keywords that bear on the counters that a permanent enters with."""

from __future__ import annotations

from dataclasses import dataclass

from apnap.engine.mechanics.replacement.entering import EnterWith
from apnap.engine.model import ask
from apnap.engine.model.context import Ctx
from apnap.engine.model.counters import PLUS_ONE
from apnap.engine.model.english import counted, plural
from apnap.engine.model.event_terms import EventKind, Verb
from apnap.engine.model.events import Event
from apnap.engine.model.game import Game
from apnap.engine.model.kinds import Effect, Filter, Replacement
from apnap.engine.model.lasting import Bound
from apnap.engine.model.memory import Memory
from apnap.engine.model.node import Play
from apnap.engine.model.notes import Note
from apnap.engine.model.terms import BATTLEFIELD
from apnap.engine.phrases.amounts import Num
from apnap.engine.phrases.characteristics import Aspect, Shares
from apnap.engine.phrases.counters import can_get_counters
from apnap.engine.phrases.filters import ControlledBy, all_of
from apnap.engine.phrases.players import choose_opponent
from apnap.engine.phrases.references import Recall
from apnap.engine.phrases.selectors import YOU, All
from apnap.engine.rules import actions
from apnap.engine.rules.actions import reveal
from apnap_protocol.gist_verbs import GistVerb


@dataclass(frozen=True)
class Devour(Effect):
    """Rule 702.82: as the source enters. It notes how many it "devoured"."""

    food: Filter

    def run(self, game: Game, ctx: Ctx) -> Play[None]:
        seat, prompt = ctx.controller, f"Choose what {game.name_of(ctx.source)} devours"
        own = All(all_of(self.food, ControlledBy(YOU))).select(game, ctx)
        refs = yield from ask.pick_refs(game, seat, prompt, own, 0, len(own), ctx.source, "devour")
        yield from actions.sacrifice(game, game.lookup(refs), ctx)
        game.objects[ctx.source].note(Note.DEVOURED, len(ctx.recall(Verb.SACRIFICED)))

    def gist_verb(self) -> GistVerb:
        return GistVerb.DEVOUR

    def text(self) -> str:
        return f"you may sacrifice any number of {plural(self.food.text())}"


@dataclass(frozen=True)
class Tribute(Effect):
    """Only within `AsEnters` (702.104a)."""

    count: int

    def run(self, game: Game, ctx: Ctx) -> Play[None]:
        obj, counters = game.objects[ctx.source], EnterWith(PLUS_ONE, Num(self.count))
        seat = yield from choose_opponent(game, ctx, ctx.controller)
        prompt = f"Pay tribute to {obj.chars.name}, so that {counters.text()}?"
        if (yield from ask.confirm(game, seat, prompt, obj.id)):
            counters.apply(game, ctx)
            obj.note(Note.TRIBUTE, int(can_get_counters(game, obj.id, PLUS_ONE)))

    def gist_verb(self) -> GistVerb:
        return GistVerb.TRIBUTE

    def text(self) -> str:
        return f"an opponent may put {counted(str(self.count), '+1/+1 counter')} on it"


@dataclass(frozen=True)
class Amplify(Effect):
    """Only within `AsEnters` (702.38a)."""

    count: int

    def run(self, game: Game, ctx: Ctx) -> Play[None]:
        kin, own = (
            Shares(Aspect.CREATURE_TYPE, Recall(Memory.ENTERING)),
            game.objects[ctx.source].serial,
        )
        hand = game.players[ctx.controller].hand
        refs = [card.id for card in hand if card.serial != own and kin.test(game, ctx, card)]
        refs = yield from ask.pick_refs(
            game, ctx.controller, "Choose cards to reveal", refs, 0, len(refs), ctx.source
        )
        reveal(game, game.lookup(refs))
        EnterWith(PLUS_ONE, Num(self.count * len(refs))).apply(game, ctx)

    def gist_verb(self) -> GistVerb:
        return GistVerb.AMPLIFY

    def text(self) -> str:
        counters = counted(str(self.count), "+1/+1 counter")
        return f"reveal cards that share a creature type with it; it gets {counters} for each"


@dataclass(frozen=True)
class Compleated(Replacement):
    """Rule 702.150a. It applies as the spell resolves, to the permanent that it is becoming."""

    def kinds(self) -> tuple[EventKind, ...]:
        return (EventKind.PUT_COUNTERS,)

    def matches(self, game: Game, ctx: Ctx, event: Event) -> bool:
        spell, walker = game.objects[ctx.source], game.objects.get(event.subject)
        own = walker is not None and walker.serial == spell.serial and walker.zone == BATTLEFIELD
        return own and event.counter == "loyalty" and spell.casting.life > 0

    def replace(self, game: Game, bound: Bound, event: Event) -> Play[list[Event]]:
        yield from ()
        event.amount -= game.objects[bound.ctx.source].casting.life
        return [event]

    def gist_verb(self) -> GistVerb:
        return GistVerb.COMPLEATED

    def text(self) -> str:
        return "enters with two fewer loyalty counters for each symbol that was paid with life"
