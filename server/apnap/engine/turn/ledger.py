"""What is kept of earlier turns, in a game that has a card which asks about them."""

from __future__ import annotations

from apnap.engine.model.card import Chars
from apnap.engine.model.event_terms import EventKind
from apnap.engine.model.game import Game
from apnap.engine.model.node import walk
from apnap.engine.model.notes import Designation, Note, NoteKey, TurnNote
from apnap.engine.model.terms import BEGIN_COMBAT, FIRST_OBJECT, LAND, UPKEEP
from apnap.engine.phrases.earlier_turns import Holding, dealers_of, is_hit, needs_ledger
from apnap.engine.phrases.turn_start import BEGAN_UNTAPPED, BeganUntapped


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
    if step == UPKEEP:
        game.use(TurnNote.UPKEEPS)
    elif step == BEGIN_COMBAT:
        game.uses = {**game.uses, TurnNote.BEFORE_COMBAT: len(game.history)}
