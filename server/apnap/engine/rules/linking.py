"""Which abilities of an object are linked to each other (607)."""

from zlib import crc32

from apnap.engine.model.context import Ctx
from apnap.engine.model.game import Game
from apnap.engine.model.kinds import Ability
from apnap.engine.model.node import walk


def is_acquired(game: Game, ctx: Ctx) -> bool:
    """Rule 607.5: whether the ability came from elsewhere, and so is linked to no printed one."""
    stacked, source = game.objects.get(ctx.stack_id), game.objects.get(ctx.source)
    if stacked is None or stacked.ability is None or source is None:
        return False
    ability, kit = stacked.ability, source.printed.kit
    if any(own is ability for own in kit.triggered) or any(own is ability for own in kit.activated):
        return False
    faces = (source.chars.face, source.printed.face, *source.card.faces)
    return not any(ability in walk(face) for face in faces)


def _mark(ability: Ability | None) -> int:
    return crc32(ability.text().encode()) if ability is not None else 0


def mark_of(game: Game, ctx: Ctx) -> int:
    """A number for the ability on the stack, to be noted on what it does."""
    return _mark(game.objects[ctx.stack_id].ability)


def marks_linked_to(game: Game, ctx: Ctx) -> set[int]:
    """Rule 607.5: those of the abilities that an acquired one is printed with, if any are known."""
    ability = game.objects[ctx.stack_id].ability
    cards = {obj.card.name: obj.card for obj in game.objects.values()}
    faces = [face for card in cards.values() for face in card.faces if ability in walk(face)]
    return {_mark(node) for face in faces for node in walk(face) if isinstance(node, Ability)}
