"""Effects that gain, lose, set and exchange life (119)."""

from __future__ import annotations

from dataclasses import dataclass
from itertools import permutations

from apnap.engine.mechanics.continuous.power_and_toughness import SetStats
from apnap.engine.mechanics.instructions.actors import PlayerEffect
from apnap.engine.model import ask
from apnap.engine.model.context import Ctx
from apnap.engine.model.english import as_you, bare, measured, possessive
from apnap.engine.model.event_terms import Verb
from apnap.engine.model.events import Event
from apnap.engine.model.game import Game
from apnap.engine.model.kinds import Amount, Effect, Selector
from apnap.engine.model.node import Play
from apnap.engine.model.roles import Roles
from apnap.engine.phrases.amounts import Num
from apnap.engine.phrases.players import in_turn_order
from apnap.engine.phrases.selectors import YOU
from apnap.engine.phrases.stats import Stat, stat_of
from apnap.engine.rules.life import ChangeLife
from apnap.engine.rules.pipeline import happen
from apnap_protocol.gist_verbs import GistVerb


def _change_life(game: Game, ctx: Ctx, who: Selector, amount: Amount, sign: int) -> Play[None]:
    """Rule 608.2f: several players gain or lose life at the same time."""
    outer, events = ctx.actor, list[Event]()
    for seat in in_turn_order(game, (yield from who.choose(game, ctx))):
        ctx.actor = seat
        if change := amount.count(game, ctx):
            events.append(ChangeLife(seat, sign * change, ctx))
    ctx.actor = outer
    if events:
        yield from happen(game, events)


@dataclass(frozen=True)
class GainLife(PlayerEffect):
    amount: Amount

    def run(self, game: Game, ctx: Ctx) -> Play[None]:
        return _change_life(game, ctx, self.who, self.amount, 1)

    def outcome(self) -> Verb | None:
        return Verb.LIFE_GAINED

    def is_welcome(self) -> bool:
        return True

    def gist_verb(self) -> GistVerb:
        return GistVerb.GAIN_LIFE

    def text(self) -> str:
        return self.says(f"gain {measured(self.amount.text(), 'life')}")


@dataclass(frozen=True)
class LoseLife(PlayerEffect):
    amount: Amount

    def run(self, game: Game, ctx: Ctx) -> Play[None]:
        return _change_life(game, ctx, self.who, self.amount, -1)

    def outcome(self) -> Verb | None:
        return Verb.LIFE_LOST

    def is_welcome(self) -> bool:
        return self.who != YOU

    def gist_verb(self) -> GistVerb:
        return GistVerb.LOSE_LIFE

    def text(self) -> str:
        return self.says(f"lose {measured(self.amount.text(), 'life')}")


def _changes(game: Game, ctx: Ctx, totals: dict[int, int]) -> list[Event]:
    changes = {seat: total - game.players[seat].life for seat, total in totals.items()}
    return [ChangeLife(seat, change, ctx) for seat, change in changes.items() if change]


@dataclass(frozen=True)
class SetLife(Effect):
    who: Selector
    total: Amount

    def run(self, game: Game, ctx: Ctx) -> Play[None]:
        outer, totals = ctx.actor, dict[int, int]()
        for seat in in_turn_order(game, (yield from self.who.choose(game, ctx))):
            ctx.actor = seat
            totals[seat] = self.total.value(game, ctx)
        ctx.actor = outer
        yield from happen(game, _changes(game, ctx, totals))

    def roles(self) -> Roles:
        return Roles(actor=self.who)

    def gist_verb(self) -> GistVerb:
        return GistVerb.SET_LIFE

    def text(self) -> str:
        whose = possessive(self.who.text())
        total = bare(self.total.text())
        return f"{whose} life total becomes {as_you(total) if whose == 'your' else total}"


@dataclass(frozen=True)
class ExchangeLife(Effect):
    """If either half cannot happen, neither does (119.7, 119.8)."""

    between: Selector

    def run(self, game: Game, ctx: Ctx) -> Play[None]:
        seats = yield from self.between.choose(game, ctx)
        if len(seats) == 2:
            one, other = game.players[seats[0]], game.players[seats[1]]
            events = _changes(game, ctx, {one.seat: other.life, other.seat: one.life})
            if not any(event.is_forbidden(game) for event in events):
                yield from happen(game, events)

    def gist_verb(self) -> GistVerb:
        return GistVerb.EXCHANGE_LIFE

    def text(self) -> str:
        return f"{self.between.text()} exchange life totals"


@dataclass(frozen=True)
class ExchangeLifeWith(Effect):
    """Rule 701.12g: a life total and the source's power or toughness, or neither (701.12a)."""

    who: Selector
    stat: Stat

    def run(self, game: Game, ctx: Ctx) -> Play[None]:
        obj = game.permanent(ctx.source)
        if obj is None or not obj.is_creature():
            return
        for seat in self.who.seats(game, ctx):
            life = Num(game.players[seat].life)
            events = _changes(game, ctx, {seat: stat_of(obj, self.stat)})
            if not any(event.is_forbidden(game) for event in events):
                stats = SetStats(life, None) if self.stat is Stat.POWER else SetStats(None, life)
                game.add_effect(ctx, (stats,), None, (obj.id,))
                yield from happen(game, events)

    def roles(self) -> Roles:
        return Roles(actor=self.who)

    def gist_verb(self) -> GistVerb:
        return GistVerb.EXCHANGE_LIFE

    def text(self) -> str:
        return f"exchange {possessive(self.who.text())} life total with ~'s {self.stat}"


@dataclass(frozen=True)
class RedistributeLife(Effect):
    """Each player gets one of the players' life totals, within rules 119.7 and 119.8."""

    def run(self, game: Game, ctx: Ctx) -> Play[None]:
        seats = game.apnap()
        ways = [list(way) for way in permutations([game.players[seat].life for seat in seats])]
        ways = [way for way in ways if not _is_barred(game, ctx, seats, way)]
        for place, seat in enumerate(seats):
            totals, prompt = sorted({way[place] for way in ways}), f"Choose ${seat}'s new total"
            total = yield from ask.number(game, ctx.actor, prompt, totals, ctx.source)
            ways = [way for way in ways if way[place] == total]
        yield from happen(game, _changes(game, ctx, dict(zip(seats, ways[0], strict=True))))

    def gist_verb(self) -> GistVerb:
        return GistVerb.EXCHANGE_LIFE

    def text(self) -> str:
        return "redistribute any number of players' life totals"


def _is_barred(game: Game, ctx: Ctx, seats: list[int], totals: list[int]) -> bool:
    events = _changes(game, ctx, dict(zip(seats, totals, strict=True)))
    return any(event.is_forbidden(game) for event in events)
