"""Which abilities of an object are linked to each other (607)."""

from apnap.engine.model.context import Ctx
from apnap.engine.model.game import Game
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
