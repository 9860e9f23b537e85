"""Following changes one by one always gives what looking at the whole board gives."""

from itertools import islice

import pytest

from apnap.engine.model.terms import BATTLEFIELD, PERMANENT
from apnap.engine.referee import Referee
from apnap.engine.rules import layer_updates, layers, triggers
from apnap.engine.storage.checkpoints import dump_game
from apnap.engine.turn.opening import add_card, new_game, seed_from
from apnap.engine.views import tracking
from apnap.engine.views.viewers import Viewers
from apnap.sim.invariants import check_layers
from apnap.sim.local import step
from apnap_sdk import make_bot
from tests.engine.properties.games import ANY_LAND, drawn_decks
from tests.oracle.proofs.props import prop
from tests.oracle.proofs.sampling import shuffled

SEEDS = range(8)


def played(library, seed, *, viewed=False):
    """The log and last state of a game that begins with static and triggered abilities in play."""
    game = new_game(drawn_decks(library, seed), seed_from(seed))
    names = shuffled(library, -1 - seed)
    cards = (library.card(name) for name in names if library.refusal(name) is None)
    permanents = (card for card in cards if card.faces[0].types & PERMANENT)
    for player in game.players:
        statics = islice((c for c in permanents if c.faces[0].chars().kit.statics), 4)
        listeners = islice((c for c in permanents if c.faces[0].chars().kit.triggered), 2)
        for card in [*statics, *[*listeners] * 2, *[prop(ANY_LAND)] * 6]:
            add_card(game, card, player.seat, BATTLEFIELD)
    referee, bot = Referee(game, log=True), make_bot("fuzz", seed)
    viewers = Viewers(referee.game, referee.decision)
    for _ in range(150):
        if referee.decision is not None:
            step(referee, bot)
        if viewed:
            viewers.advance(referee.game, referee.decision)
            assert viewers.view(0) == referee.view(0)
    return [line.text for _, line in referee.take_log()], dump_game(referee.game)


def compare(library, seed):
    """Returns how many changes were followed without a whole pass."""
    update, followed = layer_updates.update, []

    def checked(game):
        refs = update(game)
        if refs is not None:
            check_layers(game)
            followed.append(refs)
        return refs

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(layer_updates, "update", checked)
        patch.setattr(triggers, "_FEW", 0)
        patch.setattr(tracking, "_FEW", 0)
        patch.setattr(layers, "CROWD", 0)
        log, state = played(library, seed, viewed=True)
        patch.setattr(layers, "CROWD", 10**6)
        patch.setattr(layer_updates, "update", lambda game: None)
        patch.setattr(layer_updates, "preview", lambda game, arrival: False)
        patch.setattr(triggers, "_FEW", 10**6)
        right_log, right_state = played(library, seed)
    assert log == right_log
    assert state == right_state
    return len(followed)


@pytest.mark.patches_engine
def test_layers_triggers_state_based_actions_and_views_agree_with_whole_passes(library):
    assert sum(compare(library, seed) for seed in SEEDS) > 500
