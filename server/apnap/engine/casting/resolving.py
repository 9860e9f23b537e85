"""Resolving spells and abilities (608)."""

from __future__ import annotations

from apnap.engine.abilities import Triggered
from apnap.engine.casting.targets import aims_on, drop_illegal_targets
from apnap.engine.context import Ctx
from apnap.engine.game import Game
from apnap.engine.layers import refresh
from apnap.engine.node import Play
from apnap.engine.objects import Obj
from apnap.engine.pipeline import happen
from apnap.engine.terms import BATTLEFIELD, GRAVEYARD, PERMANENT
from apnap.engine.zones import Move, move


def resolve_top(game: Game) -> Play[None]:
    obj = game.stack[-1]
    assert obj.ctx is not None
    ctx, aims, ability = obj.ctx.copy(), aims_on(obj), obj.ability
    ctx.controller = ctx.actor = obj.controller
    condition = ability.condition if isinstance(ability, Triggered) else None
    if condition is not None and not condition.holds(game, ctx):
        game.log("fizzle", f"The trigger of {game.name_of(obj.id)} no longer applies", "603.4")
    elif aims is not None and not drop_illegal_targets(game, ctx, aims):
        game.log("fizzle", f"{game.name_of(obj.id)} has no legal target left", "608.2b")
    elif obj.chars.types & PERMANENT:
        yield from _enter(game, obj, ctx)
    else:
        ability = ability or obj.chars.kit.spell
        if game.journal is not None:
            game.log("resolve", f"{game.name_of(obj.id)} resolves")
        if ability is not None:
            yield from ability.instructions().run(game, ctx)
    if not obj.gone and obj.ability is not None:
        game.remove(obj)
    elif not obj.gone:
        yield from move(game, [obj], GRAVEYARD, "resolved")  # 608.2n
    if game.dirty:
        refresh(game)


def _enter(game: Game, spell: Obj, ctx: Ctx) -> Play[None]:
    """Rule 608.3."""
    entering = Move(game, spell, BATTLEFIELD, "resolved")
    for host in ctx.aimed(0) if spell.chars.kit.enchants else []:
        entering.entering().attached_to = host
    yield from happen(game, [entering])
