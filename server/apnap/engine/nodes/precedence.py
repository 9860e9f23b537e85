"""Questions about the order of this turn's casts, activations and attacks."""

from __future__ import annotations

from dataclasses import dataclass

from apnap.engine.context import Ctx
from apnap.engine.english import any_one, ordinal
from apnap.engine.events import ACTIVATE, ATTACK, CAST, MOVE
from apnap.engine.game import Game
from apnap.engine.node import alike
from apnap.engine.nodes.base import Amount, Condition, Filter, Selector
from apnap.engine.objects import Obj


def _cast_before(game: Game, ctx: Ctx, spell: int, what: Filter) -> int:
    count = 0
    for event in game.history:
        if event.kind == CAST and event.subject == spell:
            break
        if event.kind == CAST and event.player == ctx.controller:
            count += what.test(game, ctx, game.objects[event.subject])
    return count


@dataclass(frozen=True)
class CastBefore(Amount):
    """How many spells of a description you cast this turn before a given one."""

    what: Filter
    spell: Selector

    def value(self, game: Game, ctx: Ctx) -> int:
        refs = self.spell.select(game, ctx)
        return sum([_cast_before(game, ctx, ref, self.what) for ref in refs])

    def text(self) -> str:
        return f"(1 for each {self.what.text()} you cast before {self.spell.text()} this turn)"


@dataclass(frozen=True)
class NthCast(Filter):
    place_in_turn: int
    what: Filter

    def test(self, game: Game, ctx: Ctx, obj: Obj) -> bool:
        earlier = _cast_before(game, ctx, obj.id, self.what)
        return earlier + 1 == self.place_in_turn and self.what.test(game, ctx, obj)

    def text(self) -> str:
        return f"the {ordinal(self.place_in_turn)} {self.what.text()} you've cast this turn"


@dataclass(frozen=True)
class NotThisSpell(Filter):
    """Neither the source, nor the spell that became it this turn."""

    def test(self, game: Game, ctx: Ctx, obj: Obj) -> bool:
        moves = [e for e in game.history if e.kind == MOVE and e.new == ctx.source]
        return obj.id != ctx.source and all(event.subject != obj.id for event in moves)

    def text(self) -> str:
        return "other than ~"


@dataclass(frozen=True)
class Activations(Amount):
    """How often the ability that is resolving has been activated this turn."""

    def value(self, game: Game, ctx: Ctx) -> int:
        ability = game.objects[ctx.stack_id].ability
        own = [e for e in game.history if e.kind == ACTIVATE and e.subject == ctx.source]
        return sum([alike(game.objects[event.source].ability, ability) for event in own])

    def text(self) -> str:
        return "(the times that this ability has been activated this turn)"


@dataclass(frozen=True)
class DeclaredAttack(Condition):
    """The latest declaration of attackers (508.1) was by `who`, and one attacked `victim`."""

    who: Selector
    victim: Selector

    def holds(self, game: Game, ctx: Ctx) -> bool:
        found = False
        for event in game.history[::-1]:
            if event.kind == ATTACK:
                found = True
                if self.who.includes(game, ctx, event.player):
                    if self.victim.includes(game, ctx, event.source):
                        return True
            elif found:
                break
        return False

    def text(self) -> str:
        return f"{self.who.text()} attacked {any_one(self.victim.text())}"
