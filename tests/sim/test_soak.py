"""A slice of `apnap soak`, and proof that its checks can fail."""

import json

import pytest

from apnap.sim.invariants import Broken, check_layers, check_zones
from apnap.sim.soak import Soak
from tests.support.table import board


@pytest.mark.parametrize(("players", "games"), [(2, 25), (4, 4)])
def test_random_decks_of_real_cards(compiled, players, games):
    for game in map(Soak(compiled, 0, players).play, range(games)):
        assert not game.error, "\n".join([*game.log, game.error])


def test_the_command_with_the_built_in_cards(cli):
    result = cli("soak", "--games", 2, "--json")
    assert (result.exit_code, json.loads(result.stdout)["errors"]) == (0, 0)


def test_a_lost_card_and_a_stale_cache_are_noticed():
    game = board("A: {battlefield: [Gray Ogre]}").game
    ogre = game.battlefield[0]
    ogre.counters = {"+1/+1": 1}
    with pytest.raises(Broken, match="stale"):
        check_layers(game)
    game.remove(ogre)
    with pytest.raises(Broken, match="in 0 zones"):
        check_zones(game, {ogre.serial: (0, "Gray Ogre")})
