"""Which abilities of an object are linked to each other (607)."""

from zlib import crc32

from apnap.engine.model.abilities import Activated, Triggered
from apnap.engine.model.context import Ctx
from apnap.engine.model.game import Game
from apnap.engine.model.kinds import Ability, Mod, Selector
from apnap.engine.model.node import walk
from apnap.engine.model.notes import Note
from apnap.engine.model.objects import Obj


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


class Copying(Mod):
    """A copy effect, whose abilities are linked to none that its object had before (607.5)."""


def copy_effect_of(game: Game, ctx: Ctx) -> int:
    """The effect by which the source has this ability, or 0 if it is printed on it."""
    stacked, source = game.objects.get(ctx.stack_id), game.objects.get(ctx.source)
    ability = stacked.ability if stacked is not None else None
    found = 0
    for effect in game.effects.values():
        if ctx.source in effect.locked and (ability is None or effect.id < ctx.stack_id):
            found = effect.id if any(isinstance(mod, Copying) for mod in effect.mods) else found
    if not found or source is None:
        return 0
    printed = walk(source.printed.face)
    if ability is None:  # it is static, or only on offer: it may be the one that a copy keeps
        return 0 if any(isinstance(node, Linked) for node in printed) else found
    return 0 if ability in printed else found


class Linked(Selector):
    """The cards that an ability linked to this one has exiled (607.2a)."""


def note_exiler(game: Game, card: Obj, ctx: Ctx) -> None:
    card.note(Note.EXILED_BY, ctx.source)
    card.note(Note.EXILER, ctx.controller)
    if is_acquired(game, ctx):
        card.note(Note.EXILED_BY_ACQUIRED, _mark(game.objects[ctx.stack_id].ability))
    elif copy := copy_effect_of(game, ctx):
        card.note(Note.EXILED_AS_COPY, copy)


def _mark(ability: Ability | None) -> int:
    if isinstance(ability, (Activated, Triggered)) and ability.origin:
        return ability.origin
    return crc32(ability.text().encode()) if ability is not None else 0


def marks_linked_to(game: Game, ctx: Ctx) -> set[int]:
    """Rule 607.5: those of the abilities that an acquired one is printed with, if any are known."""
    ability = game.objects[ctx.stack_id].ability
    cards = {obj.card.name: obj.card for obj in game.objects.values()}
    faces = [face for card in cards.values() for face in card.faces if ability in walk(face)]
    return {_mark(node) for face in faces for node in walk(face) if isinstance(node, Ability)}
