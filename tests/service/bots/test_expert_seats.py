"""The server's `expert`: what it may know, and what it does without a process to search in."""

import asyncio
import multiprocessing
from random import Random

import pytest

from apnap.engine.storage.checkpoints import load_game
from apnap.service.bots import pool
from apnap.service.bots.guessing import guessed
from apnap.service.bots.pool import BotPool
from apnap.service.bots.seats import BotSeats
from apnap.sim.local import step
from apnap_protocol.decisions import Kind
from apnap_sdk import Bot
from tests.sim.test_expert import OUTLET
from tests.support.table import board, choose
from tests.support.venue import SHORT, finish

TABLE = """
    A:
      battlefield: [Mountain*2, Forest, Grizzly Bears, Hill Giant]
      hand: [Lightning Bolt, Gray Ogre, Giant Growth]
      library: [Forest, Craw Wurm, Mountain, Giant Spider, Forest, Gray Ogre]
    B:
      life: 9
      battlefield: [Forest*2, Mountain*2, Gray Ogre, Grizzly Bears]
      graveyard: [War Mammoth]
      hand: [%s]
      library: [%s]
      sideboard: [%s]
"""
SECRETS = [
    ("Forest*3", "Mountain*8", "Forest"),
    ("Giant Growth*2, Lightning Bolt", "Craw Wurm*4, Lightning Bolt*4", "Giant Spider"),
]


class Overheard(BotPool):
    """It keeps each position that it is given."""

    def __init__(self):
        super().__init__(1, patience=200)
        self.positions, self.searches = [], []
        self.strangers = multiprocessing.active_children()

    def search(self, position, lines, seed):
        self.positions.append(position)
        self.searches.append((position, lines, seed))
        return super().search(position, lines, seed)


@pytest.fixture(scope="module")
def bots():
    made = Overheard()
    yield made
    made.close()


async def play_turn(referee, bots):
    """The expert's answers as A, while B takes every default."""
    seats, answers = BotSeats(bots, Random(1).getrandbits), []
    referee.set_full_control(1, True)  # as at a covered table
    while referee.decision is not None and referee.game.turn.number == 1:
        if referee.decision.seat == 1:
            step(referee, Bot())
        else:
            answers.append(await seats.ask("expert", 1, referee.view(0), referee)())
            referee.answer(answers[-1])
    return answers


async def test_changing_a_persons_unseen_cards_changes_none_of_its_answers(bots):
    """Nor a byte of what its search is given, so no luckier board could tell them apart."""
    runs = []
    for secrets in SECRETS:
        bots.positions = []
        runs.append((await play_turn(board(TABLE % secrets), bots), bots.positions))
    assert runs[0] == runs[1]
    assert len(runs[0][1]) >= 3 and any(position.inputs for position in runs[0][1])


def test_a_guess_has_the_cards_that_were_shown_and_no_others():
    referee = board(TABLE % SECRETS[1])
    referee.game.show(referee.game.players[1].hand[0], 1)
    choose(referee, "Lightning Bolt")
    assert referee.decision.kind is Kind.TARGET
    person = load_game(guessed(*referee.checkpoint(), 1).game).players[1]
    names = [obj.card.name for obj in person.hand + person.library + person.sideboard]
    assert (names[0], len(person.hand), len(person.library)) == ("Giant Growth", 3, 8)
    assert "Giant Growth" in names[1:]
    assert not {"Lightning Bolt", "Craw Wurm", "Giant Spider"} & set(names)


async def test_it_searches_and_with_no_room_plays_as_the_heuristic(bots):
    referee = board(*OUTLET)
    await play_turn(referee, bots)
    assert referee.result.winner == 0
    referee, full = board(*OUTLET), BotPool(0)
    await play_turn(referee, full)
    full.close()
    assert referee.result is None


async def test_a_process_that_dies_is_replaced(bots, caplog):
    await play_turn(board(*OUTLET), bots)
    (worker,) = [one for one in multiprocessing.active_children() if one not in bots.strangers]
    worker.kill()
    await asyncio.to_thread(worker.join)
    await play_turn(board(*OUTLET), bots)
    referee = board(*OUTLET)
    await play_turn(referee, bots)
    assert "is replaced" in caplog.text and referee.result.winner == 0


async def test_a_search_that_is_out_of_time_gives_the_heuristics_answer(bots):
    bots.searches = []
    await play_turn(board(*OUTLET), bots)
    assert any(pool.search(*search, until=float("inf")) for search in bots.searches)
    assert not any(pool.search(*search, until=0.0) for search in bots.searches)


async def test_a_person_plays_it_to_the_end(venue, caplog):
    client = await venue.client()
    await client.create(SHORT)
    await client.add_bot("expert", SHORT)
    table = await finish(client)
    assert table.games[0].result is not None and table.games[0].turns > 1
    assert table.seats[1].name == "Expert bot" and "a bot failed" not in caplog.text
