"""Play goes on at every limit, so none of them is a way out of a lost game."""

import pytest

from apnap.engine.model import limits
from apnap.engine.model.terms import BATTLEFIELD, HAND
from apnap.engine.referee import Referee
from apnap.engine.rules import triggers
from apnap.engine.turn.opening import add_card
from tests.support.crowds import SWARM, WILDS, crowded, named, resolve_all
from tests.support.table import card, choose, known_card, play

BOLT = "Bolt | {0} | Instant | ~ deals 20 damage to target player."


def told(referee):
    return [line.text for _, line in referee.take_log() if line.kind == "limit"]


def facing_a_lethal_bolt(*permanents, hand=()):
    """Seat 0 has priority, with a spell on the stack that would kill them."""
    game = crowded(*permanents, hand=hand).game.clone()
    add_card(game, card(BOLT), 1, HAND)
    referee = Referee(game, log=True)
    choose(referee, "Pass", "Bolt", "$0")
    if referee.decision.seat == 1:
        choose(referee, "Pass")
    assert (referee.decision.seat, len(referee.game.stack)) == (0, 1)
    return referee


def fetch(referee):
    """With the last fetch land gone, nobody is asked, and one answer resolves every trigger."""
    referee.set_full_control(0, False)
    choose(referee, "{T}, Sacrifice")
    resolve_all(referee)


def test_a_swarm_and_eleven_fetch_lands_meet_no_limit():
    referee = crowded((SWARM, 1), ("Forest", 6), (WILDS, 11))
    for _ in range(11):
        fetch(referee)
    assert (referee.result, named(referee, "Swarm"), told(referee)) == (None, 2048, [])


def test_a_swarm_doubles_up_to_the_limit_on_objects_and_play_goes_on():
    referee = crowded((SWARM, 1), ("Forest", 6), (WILDS, 14), hand=["Grizzly Bears"])
    for _ in range(12):
        fetch(referee)
    assert (named(referee, "Swarm"), told(referee)) == (4096, [])
    fetch(referee)
    assert len(referee.game.battlefield) == 5000
    assert told(referee) == ["No more tokens are made: the limit is 5,000 permanents"]
    choose(referee, "Grizzly Bears")
    resolve_all(referee)
    assert (referee.result, named(referee, "Grizzly Bears")) == (None, 1)


def test_fetching_in_response_to_a_lethal_spell_loses_all_the_same():
    referee = facing_a_lethal_bolt((SWARM, 1024), ("Forest", 6), (WILDS, 1))
    fetch(referee)
    assert (referee.result.winner, named(referee, "Swarm")) == (1, 2048)


@pytest.mark.parametrize(
    ("text", "line"),
    [
        ("Create 6,000 Treasure tokens.", "No more tokens"),
        ("Target opponent gains 9,000,000,000,000 life.", "A number stops"),
        ("Put 9,000,000,000,000 +1/+1 counters on each creature.", "A number stops"),
        ("Flip 900,000 coins.", "The rest is not done"),
        ("Take 900,000 extra turns after this one.", "The rest is not done"),
    ],
)
def test_no_limit_saves_a_player_from_a_lethal_spell(text, line):
    referee = facing_a_lethal_bolt(("Gray Ogre", 1), hand=[f"Spell | {{0}} | Instant | {text}"])
    choose(referee, "Spell")
    resolve_all(referee)
    assert referee.result.winner == 1
    assert [text for text in told(referee) if text.startswith(line)]


def test_mana_stops_at_its_limit():
    text = "You gain 9,000,000,000 life. Add an amount of {R} equal to your life total."
    referee = crowded(hand=[f"Spell | {{0}} | Instant | {text}"])
    choose(referee, "Spell", "Pass")
    assert len(referee.game.players[0].pool) == 100_000
    assert told(referee) == ["No more mana is added: the limit is 100,000 in a pool"]


def test_power_stops_at_the_limit_on_numbers():
    spell = "Spell | {0} | Instant | Creatures you control get +9000000000000/+0 until end of turn."
    referee = crowded(("Gray Ogre", 1), hand=[spell])
    choose(referee, "Spell", "Pass")
    assert (referee.result, referee.game.battlefield[0].chars.power) == (None, 10**12)


def test_tokens_made_by_many_events_at_once_stop_at_the_limit():
    text = "For each creature you control, create a token that's a copy of that creature."
    referee = crowded(("Gray Ogre", 2600), hand=[f"Spell | {{0}} | Instant | {text}"])
    choose(referee, "Spell", "Pass")
    assert named(referee, "Gray Ogre") == 5000


def test_token_doublers_stop_at_the_limit():
    text = (
        "If an effect would create one or more tokens under your control, "
        "it creates twice that many of those tokens instead."
    )
    spell = "Spell | {0} | Instant | Create a 1/1 white Soldier creature token."
    referee = crowded((f"Twice | Enchantment | {text}", 70), hand=[spell])
    choose(referee, "Spell")
    resolve_all(referee)
    assert (referee.result, len(referee.game.battlefield)) == (None, 5000)


def test_a_full_board_does_not_crowd_out_another_players_tokens():
    spell = "Spell | {0} | Instant | Create 600 1/1 white Soldier creature tokens."
    game = crowded(hand=[spell]).game.clone()
    for _ in range(5000):
        add_card(game, known_card("Gray Ogre"), 1, BATTLEFIELD)
    referee = Referee(game)
    choose(referee, "Spell", "Pass")
    assert named(referee, "Soldier") == 500


def test_copies_stop_at_the_limit_and_the_rest_resolve():
    spell = (
        "Spell | {0} | Instant | When you cast this spell, copy it 6,000 times. | You gain 1 life."
    )
    referee = crowded(hand=[spell])
    choose(referee, "Spell")
    resolve_all(referee)
    assert told(referee) == ["No more copies are made: the limit is 5,000 on the stack"]
    assert referee.game.players[0].life == 20 + 4999  # the trigger took one place


@pytest.mark.patches_engine
def test_on_a_full_stack_only_an_ability_that_is_there_already_fails_to_trigger(monkeypatch):
    monkeypatch.setattr(triggers, "MAX_STACK", 100)
    referee = crowded(
        ("Warden | Artifact | Whenever a creature enters, you gain 1 life.", 20),
        ("Doom | Artifact | Whenever you create a token, you lose the game.", 1),
        hand=["Spell | {0} | Instant | Create thirty 1/1 white Soldier creature tokens."],
    )
    choose(referee, "Spell", "Pass")
    referee.answer(referee.decision.default)
    assert len(referee.game.stack) < 105
    assert told(referee) == ["An ability triggers no more: the limit is 100 on the stack"]
    resolve_all(referee)
    assert referee.result.winner == 1


@pytest.mark.parametrize("count", [500, 501])
def test_one_event_takes_a_limited_number_of_replacements(count):
    outcome = play(
        f"A: {{battlefield: [Font*{count}], hand: [Spell]}}\nscript: [{{cast: Spell}}]",
        "Font | Artifact | If you would gain life, you gain that much life plus 1 instead.",
        "Spell | {0} | Instant | You gain 1 life.",
    )
    assert (outcome.game.result, outcome.game.players[0].life) == (None, 521)
    assert any("No more replacement effects" in line for line in outcome.log) == (count > 500)


def test_a_long_answer_pauses_at_short_intervals():
    referee, sizes = crowded((SWARM, 300), ("Forest", 6), (WILDS, 1)), []
    token = limits.PAUSE.set(lambda: sizes.append(referee.game.next_id))
    try:
        choose(referee, "{T}, Sacrifice")
        referee.set_full_control(0, False)
        resolve_all(referee)
    finally:
        limits.PAUSE.reset(token)
    assert sizes[-1] - sizes[0] > 800
    assert max(later - sizes[n] for n, later in enumerate(sizes[1:])) < 200
