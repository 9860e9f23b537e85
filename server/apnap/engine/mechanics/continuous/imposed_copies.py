"""Static and replacement effects that make other permanents copies (707.2c, 707.5)."""

from __future__ import annotations

from dataclasses import dataclass, field

from apnap.engine.mechanics.continuous.copying import IsCopy, copied_face, enter_as
from apnap.engine.mechanics.one_shot.token_copies import token_copy_of
from apnap.engine.mechanics.replacement.instead import Interception
from apnap.engine.model import ask
from apnap.engine.model.card import Chars, Face
from apnap.engine.model.context import Ctx
from apnap.engine.model.english import any_one, plural
from apnap.engine.model.event_terms import EventKind
from apnap.engine.model.events import Event
from apnap.engine.model.game import Game
from apnap.engine.model.kinds import COPY_LAYER, RULES_LAYER, Effect, Mod, Replacement, Selector
from apnap.engine.model.lasting import Bound, Lasting
from apnap.engine.model.node import SEES_SOURCE, Play
from apnap.engine.model.notes import TurnNote
from apnap.engine.model.objects import Obj
from apnap.engine.model.terms import BATTLEFIELD, NOBODY
from apnap.engine.phrases.durations import THIS_TURN, Soonest, UntilMove
from apnap.engine.phrases.event_patterns import Moves
from apnap.engine.phrases.selectors import Fixed, noun
from apnap.engine.rules.actions import CreateTokens
from apnap.engine.rules.linking import Copying
from apnap.engine.rules.zones import Move
from apnap_protocol.gist_verbs import GistVerb


@dataclass(frozen=True)
class EnterAsCopyOf(Replacement):
    """Each of `what` enters as a copy of `original`, by its last known information if it has left.

    With `once`, the effect ends with the first to enter, and any that enter at the same time.
    """

    what: Selector
    original: Selector
    once: bool = field(default=False, kw_only=True)

    def kinds(self) -> tuple[EventKind, ...]:
        return (EventKind.MOVE,)

    def rank(self) -> int:
        return 2

    def matches(self, game: Game, ctx: Ctx, event: Event) -> bool:
        enters = event.to == BATTLEFIELD and self.what.includes(game, ctx, event.new)
        return enters and bool(self.original.known(game, ctx))

    def replace(self, game: Game, bound: Bound, event: Event) -> Play[list[Event]]:
        yield from ()
        assert isinstance(event, Move)
        enter_as(game, bound.ctx, event, copied_face(self.original.known(game, bound.ctx)[0]))
        if self.once:
            ending = game.effects[bound.effect] = game.effects[bound.effect].with_left(0)
            entry = Moves(Fixed((event.new,)), to=BATTLEFIELD)
            ending.duration = Soonest((THIS_TURN, UntilMove(entry)))
            game.cache.invalidate()
        return [event]

    def gist_verb(self) -> GistVerb:
        return GistVerb.ENTER_AS_COPY

    def text(self) -> str:
        what, original = plural(noun(self.what)), self.original.text()
        if self.once:
            return f"The next time one or more {what} enter, they enter as copies of {original}"
        return f"Any {what} enter as copies of {original}"


@dataclass(frozen=True)
class ChosenValues(Mod):
    """What `ChooseToCopy` keeps for its source, as a lasting effect."""

    face: Face

    def layer(self) -> int:
        return RULES_LAYER

    def text(self) -> str:
        return f"has {self.face.name} as its choice"


def _choices_for(game: Game, source: int) -> list[Lasting]:
    own = [effect for effect in game.effects.values() if source in effect.locked]
    return [effect for effect in own if isinstance(effect.mods[0], ChosenValues)]


@dataclass(frozen=True)
class ChooseToCopy(Effect):
    """Rule 707.2c: the copiable values are read now, for the source's `IsCopyOfChosen`."""

    what: Selector

    def run(self, game: Game, ctx: Ctx) -> Play[None]:
        for original in game.lookup((yield from self.what.choose(game, ctx))):
            game.log("choice", f"${ctx.actor} chooses {game.name_of(original.id)}")
            for earlier in _choices_for(game, ctx.source):
                game.end_effect(earlier.id)
            game.add_effect(ctx, (ChosenValues(copied_face(original)),), None, (ctx.source,))
            game.cache.invalidate()

    def only_chooses(self) -> bool:
        return True

    def gist_verb(self) -> GistVerb:
        return GistVerb.CHOOSE

    def text(self) -> str:
        return f"choose {self.what.text()}"


@dataclass(frozen=True)
class IsCopyOfChosen(Copying):
    """With no choice made for the source, it does nothing (607.5a)."""

    def layer(self) -> int:
        return COPY_LAYER

    def modify(self, game: Game, ctx: Ctx, obj: Obj, chars: Chars) -> None:
        for kept in [effect.mods[0] for effect in _choices_for(game, ctx.source)]:
            if isinstance(kept, ChosenValues):
                IsCopy(kept.face).modify(game, ctx, obj, chars)

    def own_sight(self) -> int:
        return SEES_SOURCE

    def gist_verb(self) -> GistVerb:
        return GistVerb.BECOME_COPY

    def text(self) -> str:
        return "is a copy of what was last chosen for ~"


@dataclass(frozen=True)
class CopiesInstead(Interception):
    """The tokens may be copies of one of `originals`: all of one instruction's, or none."""

    originals: Selector

    def _choose(self, game: Game, ctx: Ctx) -> Play[int]:
        refs, seat = self.originals.live(game, ctx), ctx.controller
        if not refs or not (
            yield from ask.confirm(game, seat, "Create copies instead?", ctx.source)
        ):
            return NOBODY
        prompt = "Choose what to copy"
        picks = yield from ask.pick_refs(game, seat, prompt, refs, source=ctx.source, topic="copy")
        return picks[0]

    def replace(self, game: Game, bound: Bound, event: Event) -> Play[list[Event]]:
        assert isinstance(event, CreateTokens)
        key = (TurnNote.DONE, bound.ctx.source, len(game.history))
        if key not in game.uses:
            game.use(key, (yield from self._choose(game, bound.ctx)))
        for original in game.lookup([game.uses[key]]):
            event.card, event.side = token_copy_of(original, ())
        return [event]

    def gist_verb(self) -> GistVerb:
        return GistVerb.MORE_TOKENS

    def text(self) -> str:
        return self.says(f"you may instead create copies of {any_one(self.originals.text())}")
