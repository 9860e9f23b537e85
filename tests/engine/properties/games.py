"""Seeded games between `fuzz` bots, for the property tests to watch."""

from itertools import islice
from random import Random

from apnap.engine.model.terms import BATTLEFIELD
from apnap.engine.referee import Referee
from apnap.engine.storage.checkpoints import dump_game
from apnap.engine.turn.opening import Deck, add_card, new_game, seed_from
from apnap.sim.local import step
from apnap_protocol.views import NOBODY
from apnap_sdk import make_bot
from tests.oracle.proofs.props import prop
from tests.oracle.proofs.sampling import shuffled

LONGEST = 250  # decisions watched in one game
ANY_LAND = "Basic Land — Plains Island Swamp Mountain Forest"


def drawn_decks(library, seed):
    """Decks of supported cards, drawn from them all. Every third game has three players."""
    names = shuffled(library, seed)
    cards = (library.card(name) for name in names if library.refusal(name) is None)
    lands = [prop(ANY_LAND)] * 10
    return [Deck((*islice(cards, 24), *lands)) for _ in range(3 if seed % 3 == 2 else 2)]


def lively_game(decks, seed):
    """Each player starts with four lands in play, so that the decisions watched are lively ones."""
    game = new_game(decks, seed_from(seed))
    for player in game.players:
        for _ in range(4):
            add_card(game, prop(ANY_LAND), player.seat, BATTLEFIELD)
    return game


class Fuzzed:
    """Iterating pauses at each decision. Now and then a seat changes its stops or concedes."""

    def __init__(self, decks, seed, full_control=False):
        self.rng = Random(seed)
        game = lively_game(decks, seed)
        for player in game.players:
            player.full_control = full_control
        self.referee = Referee(game, log=True)
        self.bot = make_bot("fuzz", seed)
        self.viewers = [*range(len(decks)), NOBODY]
        self.steady = full_control
        self.last = None  # the input that led here

    def __iter__(self):
        for _ in range(LONGEST):
            yield self.referee
            if self.referee.decision is None:
                return
            self.last = self._interruption() or step(self.referee, self.bot)

    def _interruption(self):
        referee, chance = self.referee, self.rng.random()
        seat = self.rng.randrange(len(referee.game.players))
        if chance < 0.004 and len(referee.game.players) > 2:
            entry = [-2, seat]
        elif chance > 0.98 and not self.steady:
            entry = [-3, seat, int(self.rng.random() < 0.3)]
        else:
            return None
        referee.apply(entry)
        return entry


def state_of(referee):
    """All of the state as bytes, even in mid-resolution."""
    return dump_game(referee.game)
