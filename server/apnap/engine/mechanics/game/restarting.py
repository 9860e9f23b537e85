"""Restarting the game (727)."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Final

from apnap.engine.model.combat import NO_COMBAT
from apnap.engine.model.context import Ctx
from apnap.engine.model.counters import NO_COUNTERS
from apnap.engine.model.english import every
from apnap.engine.model.game import Game
from apnap.engine.model.kinds import Effect, Selector
from apnap.engine.model.limits import spend_work
from apnap.engine.model.node import Play
from apnap.engine.model.notes import NO_TURN_NOTES, Note, NoteKey
from apnap.engine.model.objects import Obj
from apnap.engine.model.terms import ANYWHERE, COMMAND, LIBRARY, NOBODY, UNTAP
from apnap.engine.phrases.selectors import objects_in
from apnap.engine.rules.merging import is_own_token
from apnap.engine.turn.opening import begin_game
from apnap.engine.turn.priority import CUT_SHORT

_TERMS_OF_PLAY: Final = (
    Note.COVERED,
    Note.KEEPS_LEDGER,
    Note.LEAST_DECK,
    Note.MINDS_GRAVEYARD_ORDER,
    Note.NO_COMMANDER_DAMAGE,
    Note.OWN_LIBRARIES,
    Note.STARTING_LIFE,
)
"""The notes that are about the format and the decks, and not about how the game has gone."""


@dataclass(frozen=True)
class Restart(Effect):
    """The cards `exempt` stay in exile. What follows is done before the first turn (727.4)."""

    exempt: Selector

    def run(self, game: Game, ctx: Ctx) -> Play[None]:
        game.log("restart", f"${ctx.controller} restarts the game", "727.1")
        exempt = [card for card in game.lookup(self.exempt.live(game, ctx)) if not card.token]
        cards = _gather(game, exempt)
        _reset(game, ctx.controller)
        for card in cards:
            zone = COMMAND if card.serial in game.commanders else LIBRARY
            new = game.new_object(card.card, card.owner, zone)
            new.serial = card.serial
            game.place(new)
        game.note(Note.DEAL, 2)
        yield from begin_game(game)

    def text(self) -> str:
        return f"restart the game, leaving in exile {every(self.exempt.text())}"


def _gather(game: Game, exempt: list[Obj]) -> list[Obj]:
    """Rule 727.2: take every other object out of its zone, and return the cards."""
    cards: list[Obj] = []
    objects = [obj for obj in objects_in(game, ANYWHERE) if obj not in exempt] + game.phased_out
    for obj in objects[::-1]:
        spend_work(game, 1)
        if obj.serial != NOBODY and not is_own_token(obj):
            cards.append(obj)
        cards += [part for part in game.components(obj) if not part.token]
        game.remove(obj)
    return [card for card in cards if not game.players[card.owner].lost]


def _terms_among(notes: dict[NoteKey, int]) -> dict[NoteKey, int]:
    return {key: number for key, number in notes.items() if key in _TERMS_OF_PLAY}


def _reset(game: Game, first: int) -> None:
    """The rules that are running hold the turn and the players, so those are changed in place."""
    game.effects, game.waiting, game.seen, game.combat = {}, [], {}, NO_COMBAT
    game.history, game.last_turn, game.uses = [], [], NO_TURN_NOTES
    game.notes = _terms_among(game.notes)
    for player in game.players:
        player.life, player.counters, player.pool = game.starting_life(), NO_COUNTERS, ()
        player.notes, player.lands_played = _terms_among(player.notes), 0
    turn = game.turn
    turn.number, turn.step, turn.steps, turn.extra = 0, UNTAP, (), ()
    turn.active = turn.regular = first  # 727.1a
    turn.passes = CUT_SHORT
    game.listings.clear()
    game.cache.invalidate()
