"""What is kept of earlier turns, in a game that has a card which asks about them."""

from __future__ import annotations

from typing import Final

from apnap.engine.model.card import Chars
from apnap.engine.model.event_terms import EventKind, Manner
from apnap.engine.model.events import Event
from apnap.engine.model.game import Game
from apnap.engine.model.node import walk
from apnap.engine.model.notes import Designation, Note, NoteKey, TurnNote
from apnap.engine.model.terms import BATTLEFIELD, BEGIN_COMBAT, FIRST_OBJECT, LAND, UPKEEP
from apnap.engine.phrases.earlier_turns import Holding, dealers_of, is_hit, needs_ledger
from apnap.engine.phrases.filters import State
from apnap.engine.phrases.turn_start import BEGAN_UNTAPPED, BeganUntapped

_PARTS: Final = {
    EventKind.ATTACK: State.ATTACKING,
    EventKind.BLOCK: State.BLOCKING,
    EventKind.BLOCKED: State.BLOCKED,
}


def looks_far_back(chars: Chars) -> bool:
    """Whether its abilities need the ledger."""
    kit = chars.kit
    if kit.needs_ledger is None:
        nodes = [node for ability in chars.abilities for node in walk(ability)]
        kit.needs_ledger = any(needs_ledger(n) or isinstance(n, BeganUntapped) for n in nodes)
    return kit.needs_ledger


def close_turn(game: Game) -> None:
    """Call between turns, while the history is still that of the turn that has ended."""
    active = game.players[game.turn.active]
    _note_fights(game)
    active.note(Note.STIRRED, int(any(_stirs(game, event) for event in game.history)))
    active.notes = {
        key: number
        for key, number in active.notes.items()
        if (key[0] if isinstance(key, tuple) else key)
        not in (Note.LAST_ATTACK, Note.HIT_SINCE_LAST_TURN)
    }
    active.note(Note.LAST_TURN_ENDED, game.next_id)
    attacks: dict[NoteKey, int] = {}
    wounds: dict[NoteKey, int] = {}
    for event in game.history:
        victim = event.subject
        if event.kind is EventKind.ATTACK:
            attacks[Note.LAST_ATTACK, event.subject] = attacks[Note.LAST_ATTACK, event.source] = 1
        elif event.kind is EventKind.DAMAGE and game.exists(victim):
            for dealer in dealers_of(event):
                wounds[Note.DAMAGED_BY, victim, dealer] = 1
            if victim < FIRST_OBJECT and victim != active.seat and is_hit(event, victim):
                game.players[victim].note(Note.HIT_SINCE_LAST_TURN)
    active.notes = {**active.notes, **attacks}
    notes = {**game.notes, **wounds}
    game.notes = {key: number for key, number in notes.items() if not _is_stale(game, key)}


def _stirs(game: Game, event: Event) -> bool:
    """Whether the active player cast a spell, or put a nontoken permanent onto the battlefield."""
    new = game.objects.get(event.new) if event.to == BATTLEFIELD else None
    if new is not None and not new.token:
        return new.notes.get(Note.PUTTER, event.player) == game.turn.active
    return event.kind is EventKind.CAST and event.player == game.turn.active


def _note_fights(game: Game) -> None:
    """Mark the creatures that have attacked, blocked or been blocked since this was last done."""
    now, active = game.notes.get(Note.UPKEEPS_BEGUN, 0), game.players[game.turn.active]
    for event in game.history[game.uses.get(TurnNote.FIGHTS_NOTED, 0) :]:
        part = _PARTS.get(event.kind)
        obj = game.objects.get(event.subject)
        if part is None or obj is None or obj.gone or event.manner is Manner.ON_ENTRY:
            continue
        obj.note((Note.FOUGHT, part.value), now)
        if part is State.ATTACKING:
            obj.note((Note.LAST_VICTIM, active.seat), event.source)
            obj.note((Note.LAST_COMBAT, active.seat), active.notes.get(Note.COMBATS, 0))
    game.uses = {**game.uses, TurnNote.FIGHTS_NOTED: len(game.history)}


def _is_stale(game: Game, key: NoteKey) -> bool:
    if not isinstance(key, tuple) or key[0] is not Note.DAMAGED_BY:
        return False
    refs = [ref for ref in list(key) if isinstance(ref, int) and ref >= FIRST_OBJECT]
    return any(ref not in game.objects or game.objects[ref].gone for ref in refs)


def open_turn(game: Game) -> None:
    """Note what each player has as the turn begins."""
    for obj in game.battlefield:
        if not obj.tapped:
            obj.note(BEGAN_UNTAPPED, game.turn.number)
    lands = [o.controller for o in game.battlefield if o.chars.types & LAND and not o.tapped]
    for player in game.players:
        holdings = {
            Holding.LIFE: player.life,
            Holding.CARDS: len(player.hand),
            Holding.UNTAPPED_LANDS: lands.count(player.seat),
            Holding.MONARCHY: player.notes.get(Designation.MONARCH, 0),
        }
        for what, number in holdings.items():
            player.note((Note.BEGAN_WITH, what.value), number)


def open_step(game: Game, step: int) -> None:
    active = game.players[game.turn.active]
    if step == UPKEEP:
        _note_fights(game)
        game.use(TurnNote.UPKEEPS)
        game.note(Note.UPKEEPS_BEGUN, game.notes.get(Note.UPKEEPS_BEGUN, 0) + 1)
        active.note(Note.UPKEEP_BEFORE, active.notes.get(Note.LATEST_UPKEEP, 0))
        active.note(Note.LATEST_UPKEEP, game.notes[Note.UPKEEPS_BEGUN])
    elif step == BEGIN_COMBAT:
        _note_fights(game)
        active.note(Note.COMBATS, active.notes.get(Note.COMBATS, 0) + 1)
        game.uses = {**game.uses, TurnNote.BEFORE_COMBAT: len(game.history)}
