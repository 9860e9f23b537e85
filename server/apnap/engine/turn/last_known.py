"""Dropping last known information and effects that nothing can refer to any more."""

from __future__ import annotations

from apnap.engine.model.context import Ctx
from apnap.engine.model.game import Game
from apnap.engine.model.kinds import Replacement
from apnap.engine.model.notes import Note, each_noted
from apnap.engine.rules.triggers import Awaiting


def forget(game: Game) -> None:
    """Call between turns, when the stack is empty."""
    for effect in list(game.effects.values()):
        watching = any(isinstance(mod, (Awaiting, Replacement)) for mod in effect.mods)
        if effect.locked and not watching and not any(_stays(game, r) for r in effect.locked):
            game.end_effect(effect.id)
    wanted: set[int] = set()
    for obj in game.battlefield + game.phased_out if Note.MERGED in game.notes else []:
        wanted.update(each_noted(obj.notes, Note.MERGED))
    for event in game.last_turn:
        wanted.add(event.subject)
        wanted.add(event.source)
        wanted.add(event.new)
    for effect in game.effects.values():
        _add(wanted, effect.ctx)
    for bound in game.waiting:
        _add(wanted, bound.ctx)
    gone = _gone(game)
    game.departed.clear()
    for ref in gone:
        if ref in wanted:
            game.departed.add(ref)
        else:
            del game.objects[ref]


def _gone(game: Game) -> list[int]:
    """If those that left a zone make up the count, the libraries need not be looked through."""
    objects = game.objects
    present = len(game.battlefield) + len(game.phased_out) + len(game.stack)
    present += len(game.exile) + len(game.command)
    for player in game.players:
        present += len(player.library) + len(player.hand)
        present += len(player.graveyard) + len(player.sideboard)
    gone = [ref for ref in game.departed if (obj := objects.get(ref)) is not None and obj.gone]
    if present + len(gone) == len(objects):
        return gone
    return [obj.id for obj in objects.values() if obj.gone]


def _stays(game: Game, ref: int) -> bool:
    obj = game.objects.get(ref)
    return not obj.gone if obj is not None else game.exists(ref)


def _add(wanted: set[int], ctx: Ctx) -> None:
    wanted.add(ctx.source)
    wanted.update(ctx.moved.values())
    for refs in [*ctx.refs.values(), *ctx.targets.values(), *ctx.inherited.values()]:
        wanted.update(refs)
