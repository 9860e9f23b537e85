"""Replacement effects on damage that neither prevent nor redirect it, and parts of any (614)."""

from __future__ import annotations

from dataclasses import dataclass

from apnap.engine.mechanics.instructions.choices import ChosenSource
from apnap.engine.mechanics.instructions.delayed_triggers import Reflexive
from apnap.engine.mechanics.replacement.instead import event_context
from apnap.engine.mechanics.replacement.prevention import DamageRule
from apnap.engine.model import ask
from apnap.engine.model.abilities import Triggered
from apnap.engine.model.context import Ctx
from apnap.engine.model.english import listed
from apnap.engine.model.event_terms import EventKind, Verb
from apnap.engine.model.events import Event
from apnap.engine.model.game import Game
from apnap.engine.model.kinds import Effect, Replacement, Selector
from apnap.engine.model.lasting import Bound
from apnap.engine.model.memory import Memory
from apnap.engine.model.node import Play
from apnap.engine.model.terms import ANYWHERE
from apnap.engine.phrases.filters import AllOf
from apnap.engine.phrases.narrowed_events import Narrowed
from apnap.engine.phrases.selectors import All
from apnap.engine.rules.damage import Damage
from apnap_protocol.gist_verbs import GistVerb


@dataclass(frozen=True)
class ModifyDamage(DamageRule):
    """`factor` times the damage is dealt instead, and `also` happens."""

    factor: int = 1
    also: Triggered | None = None

    def replace(self, game: Game, bound: Bound, event: Event) -> Play[list[Event]]:
        assert isinstance(event, Damage)
        self.use_up(game, bound, event, event.amount)
        if self.also is not None:
            ctx = event_context(bound.ctx, event)
            yield from self.go_on(game, ctx, bound, event, self.also.effect)
        event.amount *= self.factor
        return [event] if event.amount else []

    def gist_verb(self) -> GistVerb:
        return GistVerb.ADJUST if self.factor else GistVerb.INSTEAD

    def text(self) -> str:
        parts = {0: [], 1: ["it is dealt"]}.get(self.factor, [f"{self.factor} times it is dealt"])
        parts += [self.also.effect.text()] if self.also is not None else []
        return self.says(f"instead {listed(parts)}", once=self.once)


@dataclass(frozen=True)
class IfWanted(Replacement):
    """Its controller chooses each time whether `effect` applies."""

    effect: DamageRule

    def kinds(self) -> tuple[EventKind, ...]:
        return self.effect.kinds()

    def matches(self, game: Game, ctx: Ctx, event: Event) -> bool:
        return self.effect.matches(game, ctx, event)

    def replace(self, game: Game, bound: Bound, event: Event) -> Play[list[Event]]:
        source, victim = game.name_of(bound.ctx.source), game.name_of(event.subject)
        prompt = f"Apply {source} to the {event.amount} damage to {victim}?"
        if not (yield from ask.confirm(game, bound.ctx.controller, prompt, bound.ctx.source)):
            return [event]
        return (yield from self.effect.replace(game, bound, event))

    def gist_verb(self) -> GistVerb:
        return self.effect.gist_verb()

    def text(self) -> str:
        return f"{self.effect.text()}, if you choose"


@dataclass(frozen=True)
class PooledReflexive(Reflexive):
    """Within a `DamageRule`: it triggers once for simultaneous damage, with the totals (603.2c)."""

    def apply(self, game: Game, ctx: Ctx) -> None:
        for bound in game.waiting:
            other = bound.ctx
            same = bound.node is self.ability and other.source == ctx.source
            if same and other.numbers.get(Memory.USED_AT) == ctx.numbers.get(Memory.USED_AT):
                for verb in (Verb.PREVENTED, Verb.COUNTERS_REMOVED):
                    other.set_number(verb, other.numbers.get(verb, 0) + ctx.numbers.get(verb, 0))
                return
        Reflexive.apply(self, game, ctx)


@dataclass(frozen=True)
class PickSource(Effect):
    """Rule 609.7a, where the choice comes before the effect that needs it."""

    source: ChosenSource

    def run(self, game: Game, ctx: Ctx) -> Play[None]:
        yield from self.source.pick(game, ctx)

    def only_chooses(self) -> bool:
        return True

    def gist_verb(self) -> GistVerb:
        return GistVerb.CHOOSE

    def text(self) -> str:
        return f"choose {self.source.text()}"


@dataclass(frozen=True)
class PickedSource(Selector):
    """What `PickSource` chose, and the permanent that it has become if it was a spell."""

    def select(self, game: Game, ctx: Ctx) -> list[int]:
        return ChosenSource(All(AllOf(()), ANYWHERE)).select(game, ctx)

    def text(self) -> str:
        return "that source"


@dataclass(frozen=True)
class CausedByTargeter(Narrowed):
    """A spell or ability that targets the event's subject causes it."""

    def also(self, game: Game, ctx: Ctx, event: Event) -> bool:
        return event.cause is not None and event.subject in event.cause.all_targets()

    def text(self) -> str:
        return f"{self.pattern.text()} because of a spell or ability that targets it"
