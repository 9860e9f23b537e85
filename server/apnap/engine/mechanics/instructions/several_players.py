"""Choices that several players make in turn order, before anything happens (101.4)."""

from __future__ import annotations

from apnap.engine.model.context import Ctx
from apnap.engine.model.game import Game
from apnap.engine.model.kinds import Selector
from apnap.engine.model.node import Play
from apnap.engine.model.notes import Chosen
from apnap.engine.model.objects import Obj
from apnap.engine.phrases.players import in_turn_order
from apnap.engine.phrases.references import Remember


def each_chooses(
    game: Game, ctx: Ctx, who: Selector, what: Selector, topic: str = ""
) -> Play[list[tuple[int, Obj]]]:
    """Each player's objects, chosen in turn order before anything happens to them (101.4)."""
    outer, words, found = ctx.actor, ctx.words, list[tuple[int, Obj]]()
    seats = in_turn_order(game, (yield from who.choose(game, ctx)))
    if topic:
        ctx.set_word(Chosen.TOPIC, topic)
    for seat in seats:
        ctx.actor = seat
        for obj in game.lookup((yield from what.choose(game, ctx))):
            found.append((seat, obj))
    ctx.actor, ctx.words = outer, words
    if isinstance(what, Remember):
        ctx.remember(what.name, list(dict.fromkeys([obj.id for _, obj in found])))
    return found


def available_to(game: Game, ctx: Ctx, who: Selector, what: Selector) -> bool:
    """Whether each of `who`, as the actor, could choose `what` in full."""
    trial = ctx.copy()
    for seat in who.seats(game, ctx):
        trial.actor = seat
        if not what.available(game, trial):
            return False
    return True
