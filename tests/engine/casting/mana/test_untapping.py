"""A source that was tapped for mana by mistake is untapped by replaying what came before."""

import pytest

from apnap.engine.referee import IllegalAnswer, resume
from apnap.engine.storage.checkpoints import dump_game, load_game
from apnap_protocol.decisions import BY_HAND, CANCEL, REVERSIBLY, Kind
from apnap_protocol.views import NOBODY
from tests.support.table import board, choose

LANDS = "A: {battlefield: [Forest*2, Mountain*2], hand: [Gray Ogre, Plains]}"


def index_of(referee, name):
    game, options = referee.game, referee.decision.options
    return next(n for n, option in enumerate(options) if n and game.name_of(option.ref) == name)


def tap(referee, name):
    paying = referee.decision.kind is Kind.PAY
    referee.answer([index_of(referee, name), *([] if paying else [REVERSIBLY])])
    while referee.decision.kind is Kind.CHOOSE:
        referee.answer(referee.decision.default)


def untap(referee):
    referee.answer([CANCEL, referee.decision.untaps])


def state(referee):
    return [referee.view(seat) for seat in (0, 1)], referee.decision


@pytest.mark.parametrize("span", [0, 1, 12])
@pytest.mark.parametrize("paying", [False, True])
def test_each_land_is_untapped_in_turn_from_the_last(span, paying):
    referee = board(LANDS)
    referee.span = span
    if paying:
        referee.answer([index_of(referee, "Gray Ogre"), BY_HAND])
    states = []
    for name in ("Forest", "Mountain", "Forest"):
        states.append(state(referee))
        tap(referee, name)
        assert referee.game.name_of(referee.decision.untaps) == name
    while states:
        untap(referee)
        assert state(referee) == states.pop()
    assert referee.decision.untaps == NOBODY
    assert referee.take_log()[-1][1].text == "$0 takes back tapping Forest"


def test_the_wrong_land_does_not_cost_a_player_their_priority():
    referee = board("A: {battlefield: [Forest, Mountain]}\nB: {hand: [Forest]}")
    referee.game.players[0].full_control = False
    tap(referee, "Forest")
    assert (referee.game.turn.number, referee.decision.seat, referee.decision.topic) == (1, 0, "")
    choose(referee, "Pass")
    assert referee.game.turn.number == 2


@pytest.mark.parametrize(
    "text",
    [
        "{T}: Add {R} or {G}. ~ deals 1 damage to you.",
        "{T}, Pay 1 life: Add one mana of any color.",
        "Whenever ~ becomes tapped, it deals 1 damage to you. | {T}: Add {R}.",
    ],
)
def test_all_that_came_with_the_mana_goes_too(text):
    referee = board("A: {battlefield: [Crag]}", f"Crag | Land | {text}")
    before = dump_game(referee.game)
    tap(referee, "Crag")
    assert referee.game.stack or referee.game.players[0].life == 19
    untap(referee)
    assert dump_game(referee.game) == before


@pytest.mark.parametrize(
    "text",
    ["{T}: Add {R}. Draw a card.", "{T}, Mill a card: Add {R}.", "{T}, Sacrifice ~: Add {R}."],
)
def test_not_once_a_card_has_been_seen_or_the_source_has_gone(text):
    zones = "A: {battlefield: [Forest, Crag], library: [Craw Wurm*3]}"
    referee = board(zones, f"Crag | Land | {text}")
    tap(referee, "Forest")
    forest = referee.decision.untaps
    tap(referee, "Crag")
    assert referee.decision.untaps == NOBODY
    for ref in (forest, NOBODY):
        with pytest.raises(IllegalAnswer, match="cannot be untapped"):
            referee.answer([CANCEL, ref])


@pytest.mark.parametrize("action", ["Plains", "Pass"])
def test_not_after_another_action(action):
    referee = board(LANDS)
    tap(referee, "Forest")
    choose(referee, action)
    assert referee.decision.untaps == NOBODY


def test_but_again_once_a_cast_has_been_cancelled():
    referee = board(LANDS)
    before = state(referee)
    tap(referee, "Forest")
    referee.answer([index_of(referee, "Gray Ogre"), BY_HAND])
    assert referee.decision.untaps == NOBODY
    referee.answer([CANCEL])
    untap(referee)
    assert state(referee) == before


def test_a_checkpoint_a_clone_and_a_change_of_stops_keep_the_offer():
    referee = board(LANDS)
    before = state(referee)
    tap(referee, "Forest")
    referee.set_full_control(1, True)
    game, inputs = referee.checkpoint()
    for other in (resume(load_game(dump_game(game)), inputs), referee.clone(), referee):
        untap(other)
        assert state(other) == before and other.game.players[1].full_control
