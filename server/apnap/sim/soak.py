"""Fuzzed games on decks drawn at random from every supported card, checked as they go."""

from __future__ import annotations

import random
import traceback
from dataclasses import dataclass, field
from typing import Final

from apnap.cards.library import Library
from apnap.engine.model.card import Card
from apnap.engine.model.terms import CREATURE, LEGENDARY
from apnap.engine.referee import Referee, resume
from apnap.engine.storage.checkpoints import dump_game, load_game
from apnap.engine.turn.opening import Deck, new_game
from apnap.sim.invariants import Broken, check_layers, check_zones
from apnap.sim.local import Stalled, step
from apnap_sdk import make_bot

_BASICS: Final = {"W": "Plains", "U": "Island", "B": "Swamp", "R": "Mountain", "G": "Forest"}
_SPELLS: Final = 24
_LANDS: Final = 16
_MAX_DECISIONS: Final = 20_000
_STORE_EVERY: Final = 100


@dataclass
class Soaked:
    """One game. `limit` is the reason if it ended at one of the engine's limits."""

    number: int
    turns: int = 0
    decisions: int = 0
    limit: str = ""
    error: str = ""
    cards: list[str] = field(default_factory=list)
    log: list[str] = field(default_factory=list)


class Soak:
    """A game depends on the cards, the seed, the number of players and its own number alone."""

    def __init__(self, library: Library, seed: int, players: int) -> None:
        self.library = library
        self.seed = seed
        self.players = players
        self._names = sorted(library.names())

    def _deck(self, rng: random.Random) -> Deck:
        """Two colours, so that spells get cast. With more than two players it has a commander."""
        colors, library = rng.sample(sorted(_BASICS), 2), self.library
        spells: list[Card] = []
        while len(spells) < _SPELLS:
            name = rng.choice(self._names)
            if set(library.record(name).printed.identity) <= set(colors):
                if library.refusal(name) is None:
                    spells.append(library.card(name))
        faces = [(card, card.faces[0]) for card in spells if self.players > 2]
        legends = [c for c, face in faces if face.supertypes & LEGENDARY and face.types & CREATURE]
        lands = [library.card(_BASICS[color]) for color in colors] * (_LANDS // 2)
        return Deck((*spells, *lands), commanders=tuple(legends[:2]))

    def play(self, number: int) -> Soaked:
        rng, soaked = random.Random(f"{self.seed} {self.players} {number}"), Soaked(number)
        decks = [self._deck(rng) for _ in range(self.players)]
        soaked.cards = sorted({card.name for deck in decks for card in deck.main})
        referee = Referee(new_game(decks, rng.randbytes(32)), log=True)
        try:
            self._watch(referee, rng, soaked)
        except Exception as error:
            soaked.error = "".join(traceback.format_exception(error))
            soaked.log += [line.text for _, line in referee.take_log()]
        soaked.turns, result = referee.game.turn.number, referee.result
        if result is not None and not result.rule:
            soaked.limit = result.reason
        soaked.log = soaked.log[-30:] if soaked.error or soaked.limit else []
        return soaked

    def _watch(self, referee: Referee, rng: random.Random, soaked: Soaked) -> None:
        bot = make_bot("fuzz", rng.getrandbits(63))
        objects = referee.game.objects.values()
        cards = {obj.serial: (obj.owner, obj.card.name) for obj in objects if not obj.gone}
        while referee.decision is not None:
            if referee.problem(referee.decision.default) is not None:
                raise Broken(f'the default for "{referee.decision.prompt}" is illegal')
            if referee.at_priority():
                check_zones(referee.game, cards)
                check_layers(referee.game)
            if soaked.decisions % _STORE_EVERY == _STORE_EVERY - 1:
                _check_storage(referee)
            if soaked.decisions == _MAX_DECISIONS:
                raise Stalled(f"the game has not ended after {_MAX_DECISIONS:,} decisions")
            step(referee, bot)
            soaked.decisions += 1
            soaked.log += [line.text for _, line in referee.take_log()]


def _check_storage(referee: Referee) -> None:
    checkpoint, inputs = referee.checkpoint()
    rebuilt = resume(load_game(dump_game(checkpoint)), inputs)
    if rebuilt.decision != referee.decision or rebuilt.view(0) != referee.view(0):
        raise Broken("a stored checkpoint and its answers rebuild a different game")
