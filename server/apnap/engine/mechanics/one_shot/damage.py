"""Effects that deal damage (120), and fighting (701.14)."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import Final

from apnap.engine.mechanics.instructions.simultaneous import Batched
from apnap.engine.model.context import Ctx
from apnap.engine.model.english import does, measured, objective
from apnap.engine.model.event_terms import EventKind, Verb
from apnap.engine.model.events import Event
from apnap.engine.model.game import Game
from apnap.engine.model.kinds import Amount, Effect, Selector
from apnap.engine.model.memory import Memory
from apnap.engine.model.node import Play
from apnap.engine.model.roles import Roles
from apnap.engine.phrases.choosing import Some
from apnap.engine.phrases.players import ControllerOf
from apnap.engine.phrases.references import Recall, Target, plain
from apnap.engine.rules.damage import Damage
from apnap.engine.rules.pipeline import commit, happen

DEALER: Final = Recall(Memory.DEALER, "it")


@dataclass(frozen=True)
class DealDamage(Batched):
    """The amount can recall each "dealer" and "recipient". A divided target gets its share."""

    source: Selector
    to: Selector
    amount: Amount
    preventable: bool = field(default=True, kw_only=True)

    def events(self, game: Game, ctx: Ctx) -> Play[list[Event]]:
        to, events = self.to, list[Event]()
        if isinstance(plain(self.source), Some):
            sources = game.lookup((yield from self.source.choose(game, ctx)))
        else:
            sources = self.source.known(game, ctx)
        own = to == DEALER or to == ControllerOf(DEALER)
        refs = [] if own else (yield from to.choose(game, ctx))
        for source in sources:
            ctx.remember(Memory.DEALER, [source.id])
            for ref in to.live(game, ctx) if own else refs:
                ctx.remember(Memory.RECIPIENT, [ref])
                if isinstance(to, Target) and to.divide is not None:
                    amount = to.share(ctx, ref)
                else:
                    amount = self.amount.count(game, ctx)
                if amount:  # 120.8
                    damage = Damage(game, source.id, ref, amount, combat=False, cause=ctx)
                    damage.preventable = self.preventable
                    events.append(damage)
        return events

    def outcome(self) -> Verb | None:
        return Verb.DAMAGED

    def also_records(self) -> tuple[Verb, ...]:
        return (Verb.EXCESS_DAMAGE,)

    def roles(self) -> Roles:
        return Roles(source=self.source, patient=self.to, each_in_turn=True)

    def text_with(self, products: str) -> str:
        return does(self.source.text(), f"deal {products}")

    def product(self) -> str:
        divided = isinstance(self.to, Target) and self.to.divide is not None
        damage = measured(
            self.amount.text(), "damage" if self.preventable else "unpreventable damage"
        )
        to = "itself" if self.to == DEALER else objective(self.to.text())
        return f"{damage} {'divided as you choose among' if divided else 'to'} {to}"


@dataclass(frozen=True)
class Fight(Effect):
    """Rule 701.14. With no `other`, two creatures fight each other."""

    one: Selector
    other: Selector | None

    def run(self, game: Game, ctx: Ctx) -> Play[None]:
        pair = yield from self.one.permanents(game, ctx)
        if self.other is not None:
            pair = pair[:1] + (yield from self.other.permanents(game, ctx))[:1]
        if len(pair) == 2 and all(obj.is_creature() for obj in pair):
            blows: list[Event] = [
                Damage(game, obj.id, foe.id, obj.chars.power, combat=False, cause=ctx)
                for obj, foe in (pair, pair[::-1])
                if obj.chars.power > 0
            ]
            yield from happen(game, blows)
            refs = list(dict.fromkeys([obj.id for obj in pair]))
            commit(game, [Event(EventKind.FIGHT, ref, game.controller_of(ref)) for ref in refs])

    def also_records(self) -> tuple[Verb, ...]:
        return (Verb.EXCESS_DAMAGE,)

    def roles(self) -> Roles:
        return Roles(patient=self.one)

    def text(self) -> str:
        if self.other is None:
            return f"{self.one.text()} fight each other"
        return f"{self.one.text()} fights {self.other.text()}"
