"""Swaps that a player has made but not yet confirmed."""

import pytest

from apnap.engine.turn.opening import Deck
from apnap_protocol import requests
from tests.support.table import known_card
from tests.support.timed import Timed


@pytest.mark.parametrize(("forests", "played"), [(58, True), (57, False)])
def test_swaps_outlast_a_reload_and_are_played_at_the_end_of_time_if_legal(forests, played):
    deck = Deck((known_card("Forest"),) * 60, (known_card("Mountain"),) * 2)
    timed = Timed(best_of=3, deck=deck, format="modern")
    timed.send(0, 0, requests.Concede(0))
    swapped = {"Forest": forests, "Mountain": 2}
    timed.send(1, 0, requests.SubmitDeck(swapped, ready=False))
    timed.hand_over()
    assert timed.match.snapshot(0).sideboarding.main == swapped
    timed.tick(180)
    assert len(timed.record.games) == 2
    assert (known_card("Mountain") in timed.match.deck(0).main) is played
