"""Producing mana is an event, which can be replaced and can trigger abilities (106.12)."""

from __future__ import annotations

from apnap.engine.model.context import Ctx
from apnap.engine.model.event_terms import EventKind, Manner
from apnap.engine.model.events import Event
from apnap.engine.model.game import Game
from apnap.engine.model.limits import MAX_MANA, meet_limit, spend_work
from apnap.engine.model.mana_pool import Mana, ManaRider
from apnap.engine.model.memory import Memory
from apnap.engine.model.node import Play
from apnap.engine.model.terms import SNOW
from apnap.engine.rules import triggers
from apnap.engine.rules.replacement import replace


class Produce(Event):
    """`types` has an entry for each mana; `mask` is the mask of them."""

    __slots__ = ("ctx", "mask", "riders", "snow", "types")

    def __init__(
        self, game: Game, ctx: Ctx, seat: int, types: list[int], riders: tuple[ManaRider, ...]
    ) -> None:
        manner = Manner.TAPPED if Memory.TAPPED_FOR_MANA in ctx.numbers else None
        super().__init__(EventKind.MANA, ctx.source, seat, ctx.source, len(types), manner)
        source = game.objects.get(ctx.source)
        self.ctx = ctx
        self.riders = riders
        self.snow = source is not None and bool(source.chars.supertypes & SNOW)
        self.types = types
        self.mask = 0
        self.set_types(types)

    def set_types(self, types: list[int]) -> None:
        types = types[:MAX_MANA] if len(types) > MAX_MANA else types
        self.types, self.amount, self.mask = types, len(types), 0
        for bit in types:
            self.mask |= bit

    def affected_player(self, game: Game) -> int:
        return self.player

    def tell(self, ctx: Ctx) -> None:
        ctx.set_number(Memory.MANA_TYPES, self.mask)

    def mana(self) -> list[Mana]:
        return [
            Mana(bit, self.player, self.ctx, snow=self.snow, riders=self.riders)
            for bit in self.types
        ]

    def commit(self, game: Game) -> bool:
        spend_work(game, self.amount // 8)
        player = game.players[self.player]
        player.pool = (*player.pool, *self.mana())
        if len(player.pool) >= MAX_MANA:
            meet_limit(game, f"No more mana is added: the limit is {MAX_MANA:,} in a pool")
            player.pool = player.pool[:MAX_MANA]
        return bool(self.types)


def foresee(game: Game, event: Produce) -> Play[list[Mana]]:
    """All the mana that the event would give its player, asking what it would ask."""
    outcomes: list[Event] = [event]
    if EventKind.MANA in game.index.replacements:
        outcomes = yield from replace(game, event)
    made: list[Mana] = []
    for outcome in outcomes:
        if not isinstance(outcome, Produce) or not outcome.types:
            continue
        made.extend(outcome.mana())
        for listener in game.index.triggers.get(EventKind.MANA, []):
            ability = triggers.ability_of(listener)
            if ability.immediate and ability.trigger.matches(game, listener.ctx, outcome):
                ctx = triggers.context_for(game, triggers.Match(listener, outcome)).ctx
                if ability.condition is None or ability.condition.holds(game, ctx):
                    extra = yield from ability.effect.preview(game, ctx)
                    made.extend(extra)
    return [mana for mana in made if mana.seat == event.player]
