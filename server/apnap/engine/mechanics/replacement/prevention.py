"""Preventing damage (615) and redirecting it (614.9)."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import Final

from apnap.engine.mechanics.instructions.choices import make_choices
from apnap.engine.mechanics.replacement.instead import Interception, event_context
from apnap.engine.model import ask
from apnap.engine.model.abilities import Triggered
from apnap.engine.model.context import Ctx
from apnap.engine.model.event_terms import Verb
from apnap.engine.model.events import Event
from apnap.engine.model.game import Game
from apnap.engine.model.kinds import Amount, Duration, Effect, Selector
from apnap.engine.model.lasting import Bound
from apnap.engine.model.memory import Memory
from apnap.engine.model.node import Play, walk
from apnap.engine.model.notes import TurnKey, TurnNote
from apnap.engine.model.terms import NOBODY
from apnap.engine.phrases.amounts import ONE, Num, Plus, Recalled
from apnap.engine.phrases.event_patterns import On
from apnap.engine.phrases.narrowed_events import While
from apnap.engine.phrases.references import Recall, Target
from apnap.engine.rules.damage import Damage, can_be_damaged
from apnap.engine.rules.layers import refresh
from apnap_protocol.gist_verbs import GistVerb

SHIELDED: Final = Recall(Memory.SHIELDED)


@dataclass(frozen=True)
class DamageRule(Interception):
    """With `once`, it is for the next time alone, which covers all simultaneous damage (615.8)."""

    once: bool = field(default=False, kw_only=True)

    def matches(self, game: Game, ctx: Ctx, event: Event) -> bool:
        assert isinstance(event, Damage)
        if self.once and ctx.numbers.get(Memory.USED_AT, event.moment) != event.moment:
            return False
        pattern = self.pattern
        if isinstance(pattern, While) and event.has_met(game, ctx.source):
            pattern = pattern.pattern  # what the effect itself has just changed does not count
        return event.amount > 0 and pattern.matches(game, ctx, event)

    def reach(self, game: Game, bound: Bound, wanted: int) -> int:
        """How much of it this can affect, where it is a shield."""
        effect = game.effects.get(bound.effect)
        return min(wanted, effect.left) if effect is not None and effect.left else wanted

    def go_on(self, game: Game, ctx: Ctx, bound: Bound, event: Damage, rest: Effect) -> Play[None]:
        """Rule 615.5. What is not measured happens once for simultaneous damage to one thing."""
        measured = any(isinstance(node, Recalled) for node in walk(rest))
        each = isinstance(self.pattern, On) and self.pattern.source is not None
        ctx.set_number(Memory.USED_AT, event.moment)
        if event.is_first(game, ctx.source, bound.effect) or measured or each:
            yield from rest.run(game, ctx)

    def use_up(self, game: Game, bound: Bound, event: Damage, amount: int) -> None:
        effect = game.effects.get(bound.effect)
        if effect is None or not amount:
            return  # 609.7b, 615.12
        if effect.left == amount:
            game.end_effect(effect.id)
        elif effect.left or self.once:
            rest = game.effects[effect.id] = effect.with_left(max(0, effect.left - amount))
            rest.ctx = rest.ctx.copy()
            rest.ctx.set_number(Memory.USED_AT, event.moment)
            game.cache.invalidate()


@dataclass(frozen=True)
class Prevent(DamageRule):
    """All of the damage, or `most` of it. `also` can recall how much was "prevented" (615.5)."""

    most: Amount | None = None
    also: Triggered | None = None

    def replace(self, game: Game, bound: Bound, event: Event) -> Play[list[Event]]:
        assert isinstance(event, Damage)
        ctx = event_context(bound.ctx, event)
        wanted = event.amount if self.most is None else self.most.count(game, ctx)
        prevented = event.prevent(game, ctx, self.reach(game, bound, wanted))
        self.use_up(game, bound, event, prevented)
        if self.also is not None:
            ctx.set_number(Verb.PREVENTED, prevented)
            yield from self.go_on(game, ctx, bound, event, self.also.effect)
        return [event] if event.amount else []

    def gist_verb(self) -> GistVerb:
        return GistVerb.PREVENT

    def text(self) -> str:
        most = "it" if self.most is None else f"{self.most.text()} of it"
        kept = self.most.right if isinstance(self.most, Plus) else None
        if isinstance(kept, Num) and kept.number < 0:
            most = f"all but {-kept.number} of it"
        also = f", and {self.also.effect.text()}" if self.also is not None else ""
        return self.says(f"prevent {most}{also}", once=self.once)


@dataclass(frozen=True)
class PreventFromEach(DamageRule):
    """`most` of what each source deals at one time, however many it deals that to."""

    most: Amount = ONE

    def _key(self, bound: Bound, event: Damage, recipient: int) -> TurnKey:
        """Holds a recipient's share or, for `NOBODY`, how much has been given out."""
        return TurnNote.PREVENTION_SHARE, event.moment, bound.ctx.source, event.source, recipient

    def apportion(self, game: Game, bound: Bound, events: list[Event]) -> Play[None]:
        ctx = bound.ctx
        covered = [e for e in events if isinstance(e, Damage) and self.matches(game, ctx, e)]
        for place, event in enumerate(covered):
            given = self._key(bound, event, NOBODY)
            left = self.most.count(game, ctx) - game.uses.get(given, 0)
            later = sum([one.amount for one in covered[place + 1 :] if one.source == event.source])
            most = min(left, event.amount)
            shares = list(range(min(most, max(0, left - later)), most + 1))
            dealer, victim = game.name_of(event.source), game.name_of(event.subject)
            prompt = f"Prevent how much of the damage from {dealer} to {victim}?"
            share = yield from ask.number(game, ctx.controller, prompt, shares, ctx.source)
            own = self._key(bound, event, event.subject)
            game.uses = {**game.uses, own: share, given: game.uses.get(given, 0) + share}

    def replace(self, game: Game, bound: Bound, event: Event) -> Play[list[Event]]:
        yield from ()
        assert isinstance(event, Damage)
        own, given = self._key(bound, event, event.subject), self._key(bound, event, NOBODY)
        elsewhere = game.uses.get(given, 0) - game.uses.get(own, 0)
        wanted = max(0, self.most.count(game, bound.ctx) - elsewhere)
        prevented = event.prevent(game, event_context(bound.ctx, event), wanted)
        game.uses = {**game.uses, own: 0, given: elsewhere + prevented}
        return [event] if event.amount else []

    def gist_verb(self) -> GistVerb:
        return GistVerb.PREVENT

    def text(self) -> str:
        return self.says(f"prevent {self.most.text()} of that source's damage in all")


@dataclass(frozen=True)
class Redirect(DamageRule):
    """Rule 614.9: the damage is dealt to `to` instead, if that can be dealt damage."""

    to: Selector | None = None

    def _recipients(self, game: Game, ctx: Ctx, event: Event) -> list[int]:
        refs = self.to.live(game, event_context(ctx, event)) if self.to is not None else []
        return [ref for ref in refs if can_be_damaged(game, ref)]

    def matches(self, game: Game, ctx: Ctx, event: Event) -> bool:
        if isinstance(event, Damage) and event.is_unavoidable(game):
            return False
        return DamageRule.matches(self, game, ctx, event) and bool(
            self._recipients(game, ctx, event)
        )

    def replace(self, game: Game, bound: Bound, event: Event) -> Play[list[Event]]:
        yield from ()
        assert isinstance(event, Damage)
        moved = event.split(game, self.reach(game, bound, event.amount))
        moved.subject = self._recipients(game, bound.ctx, event)[0]
        self.use_up(game, bound, event, moved.amount)
        return [event, moved] if event.amount else [moved]

    def gist_verb(self) -> GistVerb:
        return GistVerb.REDIRECT

    def text(self) -> str:
        to = self.to.text() if self.to is not None else "nothing"
        return self.says(f"it is dealt to {to} instead", once=self.once)


@dataclass(frozen=True)
class Shield(Effect):
    """Rule 615.7: `rule` affects the next `amount` of damage.

    Each of `to` gets a shield of its own, and is recalled as "shielded"; without, there is one.
    """

    to: Selector | None
    amount: Amount
    rule: DamageRule
    duration: Duration | None = None

    def run(self, game: Game, ctx: Ctx) -> Play[None]:
        to = self.to
        refs = (yield from to.choose(game, ctx)) if to is not None else [ctx.controller]
        yield from make_choices(game, ctx, walk(self.rule))
        for ref in refs:
            ctx.remember(Memory.SHIELDED, [ref])
            if isinstance(to, Target) and to.divide is not None:
                size = to.share(ctx, ref)
            else:
                size = self.amount.count(game, ctx)
            if size:
                game.add_effect(ctx, (self.rule,), self.duration, (ref,), left=size)
        refresh(game)

    def gist_verb(self) -> GistVerb:
        return GistVerb.PREVENT

    def text(self) -> str:
        rule, pattern = self.rule, self.rule.pattern
        assert isinstance(pattern, On)
        damage = f"the next {self.amount.text()} {pattern.manner or ''} damage".replace("  ", " ")
        damage += " that would be dealt"
        for word, part in (("to", self.to or pattern.subject), ("by", pattern.source)):
            damage += f" {word} {part.text()}" if part is not None else ""
        damage += f" {self.duration.text()}" if self.duration is not None else ""
        if isinstance(self.to, Target) and self.to.divide is not None:
            damage += ", divided as you choose"
        if isinstance(rule, Redirect) and rule.to is not None:
            return f"{damage} is dealt to {rule.to.text()} instead"
        also = rule.also if isinstance(rule, Prevent) else None
        return f"prevent {damage}" + (f", and {also.effect.text()}" if also is not None else "")
