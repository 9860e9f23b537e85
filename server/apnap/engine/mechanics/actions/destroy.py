"""Destroying (701.8), and what replaces it: regeneration (701.19) and umbra armor (702.89)."""

from __future__ import annotations

from dataclasses import dataclass, field

from apnap.engine.model.abilities import Triggered
from apnap.engine.model.context import Ctx
from apnap.engine.model.english import every
from apnap.engine.model.event_terms import EventKind, Manner, Verb
from apnap.engine.model.events import Event
from apnap.engine.model.game import Game
from apnap.engine.model.kinds import Effect, Replacement, Selector
from apnap.engine.model.lasting import Bound
from apnap.engine.model.node import Play
from apnap.engine.model.roles import Results
from apnap.engine.model.rule_keys import RuleKey
from apnap.engine.model.terms import GRAVEYARD
from apnap.engine.phrases.durations import THIS_TURN
from apnap.engine.phrases.selectors import Fixed
from apnap.engine.rules import actions
from apnap.engine.rules.actions import destructions
from apnap.engine.rules.pipeline import happen
from apnap.engine.rules.replacement import Commuting
from apnap.engine.rules.tapping import SetTapped
from apnap_protocol.gist_verbs import GistVerb


@dataclass(frozen=True)
class Destroy(Effect):
    """Rule 701.8. Without `regeneration`, it can't be regenerated (701.19c)."""

    what: Selector
    regeneration: bool = field(default=True, kw_only=True)

    def possible(self, game: Game, ctx: Ctx) -> bool:
        return self.what.available(game, ctx)

    def run(self, game: Game, ctx: Ctx) -> Play[None]:
        doomed = yield from self.what.permanents(game, ctx)
        manner = None if self.regeneration else Manner.NO_REGENERATION
        yield from happen(game, actions.destructions(doomed, ctx, manner))

    def outcome(self) -> Verb | None:
        return Verb.DESTROYED

    def results(self) -> Results:
        return Results(moves_to=GRAVEYARD, spends=True)

    def gist_verb(self) -> GistVerb:
        return GistVerb.DESTROY

    def text(self) -> str:
        text = f"destroy {every(self.what.text())}"
        return text if self.regeneration else f"{text} with no regeneration"


def _heal(game: Game, ref: int) -> None:
    obj = game.objects[ref]
    obj.damage, obj.deathtouched = 0, False
    game.cache.looks_changed(obj)


@dataclass(frozen=True)
class Regeneration(Commuting):
    """Made by a resolving ability, it is used up; as a static ability, it is not (701.19b)."""

    what: Selector
    then: Triggered | None = None

    def kinds(self) -> tuple[EventKind, ...]:
        return (EventKind.DESTROY,)

    def family(self) -> str:
        return "regenerating" if self.then is None else ""

    def matches(self, game: Game, ctx: Ctx, event: Event) -> bool:
        if event.manner is Manner.NO_REGENERATION or game.ruled(
            RuleKey.CANT_BE_REGENERATED, event.subject
        ):
            return False
        return self.what.includes(game, ctx, event.subject)

    def replace(self, game: Game, bound: Bound, event: Event) -> Play[list[Event]]:
        yield from ()
        game.end_effect(bound.effect)
        _heal(game, event.subject)
        game.combat.remove(event.subject)
        if self.then is not None:
            game.waiting.append(Bound(self.then, bound.ctx.copy()))
        game.cache.state_changed()
        ref, seat = event.subject, game.controller_of(event.subject)
        return [SetTapped(ref, tapped=True, seat=seat), Event(EventKind.REGENERATE, ref, seat)]

    def text(self) -> str:
        return f"If {self.what.text()} would be destroyed, it regenerates"


@dataclass(frozen=True)
class Regenerate(Effect):
    """Rule 701.19a: gives each permanent a shield for the turn.

    `then` is a reflexive ability, for when it regenerates this way (603.12).
    """

    what: Selector
    then: Triggered | None = None

    def run(self, game: Game, ctx: Ctx) -> Play[None]:
        for obj in (yield from self.what.permanents(game, ctx)):
            game.add_effect(ctx, (Regeneration(Fixed((obj.id,)), self.then),), THIS_TURN, (obj.id,))

    def gist_verb(self) -> GistVerb:
        return GistVerb.REGENERATE

    def text(self) -> str:
        then = "" if self.then is None else f" (when it does, {self.then.effect.text()})"
        return f"regenerate {self.what.text()}{then}"


@dataclass(frozen=True)
class UmbraArmor(Replacement):
    def kinds(self) -> tuple[EventKind, ...]:
        return (EventKind.DESTROY,)

    def matches(self, game: Game, ctx: Ctx, event: Event) -> bool:
        return game.objects[ctx.source].attached_to == event.subject

    def replace(self, game: Game, bound: Bound, event: Event) -> Play[list[Event]]:
        yield from ()
        _heal(game, event.subject)
        return destructions([game.objects[bound.ctx.source]], event.cause)

    def gist_verb(self) -> GistVerb:
        return GistVerb.UMBRA_ARMOR

    def text(self) -> str:
        return "If what ~ enchants would be destroyed, its damage is removed and ~ is instead"
