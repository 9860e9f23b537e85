"""Resolving spells and abilities (608)."""

from __future__ import annotations

from apnap.engine.casting.extras import OnResolving
from apnap.engine.casting.mutating import mutate
from apnap.engine.casting.targets import aims_on, as_target, drop_illegal_targets
from apnap.engine.model.abilities import Triggered
from apnap.engine.model.aims import aims_of
from apnap.engine.model.casting import WayToCast
from apnap.engine.model.context import Ctx
from apnap.engine.model.event_terms import EventKind, Manner, Verb
from apnap.engine.model.game import Game
from apnap.engine.model.kinds import Ability
from apnap.engine.model.memory import Memory
from apnap.engine.model.node import Play
from apnap.engine.model.objects import Obj
from apnap.engine.model.terms import BATTLEFIELD, GRAVEYARD, PERMANENT
from apnap.engine.rules.layers import refresh
from apnap.engine.rules.pipeline import happen
from apnap.engine.rules.sagas import tell_final_chapter
from apnap.engine.rules.zones import Move, carry_effects


def resolve_top(game: Game) -> Play[None]:
    obj = game.stack[-1]
    assert obj.ctx is not None
    ctx, aims, ability = obj.ctx.copy(), aims_on(obj), obj.ability
    ctx.controller = ctx.actor = obj.controller
    manner: Manner | None = None
    condition = ability.condition if isinstance(ability, Triggered) else None
    if condition is not None and not condition.holds(game, ctx):
        game.log("fizzle", f"The trigger of {game.name_of(obj.id)} no longer applies", "603.4")
    elif aims is not None and not drop_illegal_targets(game, ctx, aims) and not _stands_alone(obj):
        game.log("fizzle", f"{game.name_of(obj.id)} has no legal target left", "608.2b")
        manner = Manner.UNRESOLVED
    elif obj.casting.way is WayToCast.MUTATE:
        yield from mutate(game, obj, game.objects[ctx.aimed(0)[0]])
    elif obj.chars.types & PERMANENT:
        yield from _enter(game, obj, ctx)
    else:
        ability = ability or obj.chars.kit.spell
        if game.journal is not None:
            game.log("resolve", f"{game.name_of(obj.id)} resolves")
        extras = obj.chars.kit.others
        if extras:
            yield from _on_resolving(game, ctx, extras, first=True)
        if ability is not None:
            for aim in aims_of(ability).targets if obj.casting.way is WayToCast.OVERLOAD else []:
                ctx.aim(aim.place(), as_target(aim).group.select(game, ctx))  # 702.96a
            yield from ability.instructions().run(game, ctx)
            if EventKind.FINAL_CHAPTER in game.index.triggers:
                tell_final_chapter(game, ability, ctx)
        if extras and not obj.gone:
            yield from _on_resolving(game, ctx, extras, first=False)
    if not obj.gone and obj.ability is not None:
        game.remove(obj)
    elif not obj.gone:
        leaving = Move(game, obj, GRAVEYARD, Verb.RESOLVED)  # 608.2n
        leaving.manner = manner
        yield from happen(game, [leaving])
    refresh(game)


def _stands_alone(spell: Obj) -> bool:
    """With no legal target, a bestowed or mutating spell is a creature (702.103e, 702.140b)."""
    if spell.casting.way is WayToCast.MUTATE:
        spell.recast().way = None
        return True
    if spell.casting.way is not WayToCast.BESTOW:
        return False
    spell.recast().way = None
    spell.chars = spell.printed
    return True


def _on_resolving(game: Game, ctx: Ctx, abilities: list[Ability], *, first: bool) -> Play[None]:
    for ability in abilities:
        if isinstance(ability, OnResolving) and ability.first == first:
            refresh(game)
            if ability.condition is None or ability.condition.holds(game, ctx):
                yield from ability.effect.run(game, ctx)


def _enter(game: Game, spell: Obj, ctx: Ctx) -> Play[None]:
    """Rule 608.3."""
    entering = Move(game, spell, BATTLEFIELD, Verb.RESOLVED)
    arrival, extras = entering.entering(), spell.chars.kit.others
    for host in ctx.aimed(0) if spell.chars.kit.enchants else []:
        arrival.attached_to = host
    if spell.casting.way is WayToCast.BESTOW:
        arrival.chars = spell.chars
    if spell.casting.way is WayToCast.SNEAK:  # 702.190b
        arrival.tapped = True
        for defender in [ref for ref in ctx.recall(Memory.ATTACKED) if game.exists(ref)]:
            entering.attacking = defender
    carry_effects(game, entering)
    yield from happen(game, [entering])
    if extras and not arrival.gone:
        yield from _on_resolving(game, Ctx(arrival.id, ctx.controller), extras, first=False)
