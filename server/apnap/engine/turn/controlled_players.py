"""One player making another's choices (723)."""

from __future__ import annotations

from msgspec.structs import replace

from apnap.engine.model.game import Game
from apnap.engine.model.notes import Note, without
from apnap.engine.model.terms import NOBODY, OUTSIDE
from apnap_protocol.decisions import Decision


def set_control(game: Game, seat: int, controller: int) -> None:
    """With `NOBODY` for the seat, nobody is controlled. Only one player ever is at a time."""
    game.notes = without(without(game.notes, Note.CONTROLLED), Note.CONTROLLER)
    if seat != NOBODY and seat != controller:  # 723.9
        game.note(Note.CONTROLLED, seat)
        game.note(Note.CONTROLLER, controller)


def begin_controlled_turn(game: Game) -> None:
    """Rule 723.1: control begins with a turn that the player really takes, and ends with it."""
    player = game.players[game.turn.active]
    if Note.CONTROLLED in game.notes:
        set_control(game, NOBODY, NOBODY)
    controller = player.notes.get(Note.CONTROLLED_NEXT, NOBODY)
    if controller == NOBODY:
        return
    game.turn.extra += (player.seat,) * player.notes.get(Note.TURNS_AFTER_NEXT, 0)
    player.notes = without(without(player.notes, Note.CONTROLLED_NEXT), Note.TURNS_AFTER_NEXT)
    if game.exists(controller):  # 800.4b
        set_control(game, player.seat, controller)
        game.log("control", f"${controller} controls ${player.seat} this turn", "723.1")


def begin_controlled_combat(game: Game) -> None:
    """Rule 723.1a: the effect that was made last works."""
    player = game.players[game.turn.active]
    controller, usual = player.notes[Note.CONTROLLED_IN_COMBAT], player.seat
    player.notes = without(player.notes, Note.CONTROLLED_IN_COMBAT)
    if game.notes.get(Note.CONTROLLED) == player.seat:
        if player.notes.get(Note.TURN_CONTROL_IS_NEWER):
            return
        usual = game.notes[Note.CONTROLLER]
    if game.exists(controller):  # 800.4b
        game.note(Note.CONTROLLER_AFTER_COMBAT, usual)
        set_control(game, player.seat, controller)
        game.log("control", f"${controller} controls ${player.seat} this combat", "723.1")


def end_controlled_combat(game: Game) -> None:
    """The player is their own again, or else whoever's they were for the turn."""
    set_control(game, game.turn.active, game.notes[Note.CONTROLLER_AFTER_COMBAT])
    game.notes = without(game.notes, Note.CONTROLLER_AFTER_COMBAT)


def redirected(game: Game, decision: Decision) -> Decision:
    """The decision as it is put while a player is controlled (723.4, 723.5)."""
    seat, controller = game.notes[Note.CONTROLLED], game.notes[Note.CONTROLLER]
    if not (game.exists(seat) and game.exists(controller)):
        return decision
    known = [ref for ref, seats in game.seen.items() if seats >> seat & 1]
    known += [obj.id for obj in game.players[seat].hand]
    known += [o.id for o in game.battlefield + game.stack if o.face_down and o.controller == seat]
    for obj in game.lookup(known):
        if obj.zone != OUTSIDE:
            game.seen[obj.id] = game.seen.get(obj.id, 0) | 1 << controller
    if decision.seat != seat:
        return decision
    return replace(decision, seat=controller, acts_for=seat)
