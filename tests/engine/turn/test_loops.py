import pytest

from apnap.engine.referee import resume
from apnap.engine.storage.checkpoints import dump_game, load_game
from apnap.engine.turn import loops
from tests.support.crowds import crowded, resolve_all
from tests.support.table import board, choose, play

RETURN = "return it to the battlefield under its owner's control."
EMBER = f"Ember | {{0}} | Creature | 1/0 | When ~ dies, {RETURN}"
FOUNT = "Fount | Artifact | {T}: You gain 1 life. | {0}: Untap ~."
BOND = "Bond | Artifact | Whenever you gain life, each opponent loses that much life."
BLOOD = "Blood | Artifact | Whenever an opponent loses life, you gain that much life."


@pytest.mark.parametrize("held", ["", "Lightning Bolt"])
def test_a_mandatory_loop_is_a_draw_even_if_someone_could_break_it(held):
    """104.4b, 732.5"""
    text = f"A: {{hand: [Ember]}}\nB: {{battlefield: [Mountain], hand: [{held}]}}\n"
    result = play(text + "script: [{cast: Ember}]", EMBER).game.result
    assert (result.winner, result.rule) == (None, "104.4b")


def test_a_loop_is_found_at_the_same_point_from_any_checkpoint():
    referee, passes = board("A: {hand: [Ember]}", EMBER), 0
    choose(referee, "Ember")
    while referee.decision is not None:
        base, inputs = referee.checkpoint()
        restored = resume(load_game(dump_game(base)), inputs)
        referee.answer([0])
        restored.answer([0])
        assert restored.result == referee.result
        passes += 1
        assert passes < 100


def test_a_loop_that_gets_somewhere_is_played_out():
    outcome = play(
        "{A: {life: 90, hand: [Ember]}, B: {battlefield: [Leech]}, script: [{cast: Ember}]}",
        EMBER,
        "Leech | Artifact | Whenever a creature dies, each opponent loses 1 life.",
    )
    assert outcome.game.result.winner == 1


def test_a_loop_with_an_optional_action_is_no_draw():
    """104.4b"""
    answers = "{confirm: true}, " * 80 + "{confirm: false}"
    outcome = play(
        f"A: {{hand: [Ember]}}\nscript: [{{cast: Ember}}]\nanswers: [{answers}]",
        EMBER.replace("dies, ", "dies, you may "),
    )
    assert outcome.game.result is None


def propose(referee, times, *allowed):
    choose(referee, "Repeat")
    for number in (times, *allowed):
        referee.answer([number])


def once_round(others=""):
    referee = board(f"A: {{battlefield: [Fount]}}\n{others}", FOUNT)
    choose(referee, "{T}", "Pass", "{0}", "Pass")
    return referee


def test_an_optional_loop_is_repeated_in_one_answer():
    """732.2a, 732.2c"""
    referee = once_round()
    repeats = [o.label for o in referee.decision.options if o.action == "repeat"]
    assert repeats[1] == "Repeat your last 2 actions, from {T}: You gain 1 life."
    choose(referee, repeats[1])
    referee.answer([300])
    referee.answer([300])
    game = referee.game
    assert (game.players[0].life, game.stack, game.battlefield[0].tapped) == (321, [], False)
    assert referee.at_priority() and game.turn.step == 3


def test_each_opponent_may_shorten_it_and_then_gets_a_way_in():
    """732.2b"""
    referee = once_round("C: {}")
    choose(referee, "Repeat your last 2")
    for seat, number in enumerate((50, 10, 4)):
        assert referee.decision.seat == seat
        referee.answer([number])
    assert referee.game.players[0].life == 25
    assert all(option.action != "repeat" for option in referee.decision.options)


def test_a_shortcut_follows_new_objects_and_repeats_its_choices():
    referee = board(
        "{A: {battlefield: [Altar, Ghoul]}, B: {battlefield: [Mountain], hand: [Lightning Bolt]}}",
        "Altar | Artifact | Sacrifice a creature: Target player loses 1 life.",
        f"Ghoul | Creature | 1/1 | When ~ dies, you may {RETURN}",
    )
    choose(referee, "Sacrifice", "$1", "Pass", "Pass", "Yes", "Pass", "Pass")
    propose(referee, 100, 100)
    assert referee.result.winner == 0


def test_a_shortcut_stops_when_it_cannot_go_on():
    referee = board(
        "A: {battlefield: [Flicker, Forest*4]}",
        "Flicker | Creature | 1/1 | {1}: ~ gets +1/+0 until end of turn.",
    )
    choose(referee, "{1}", "Pass")
    propose(referee, 9, 9)
    assert referee.game.battlefield[0].chars.power == 5
    assert referee.take_log()[-1][1].text == "The loop was repeated 3 times"


def looping(*permanents, life=20):
    referee = crowded(*permanents, hand=["Spell | {0} | Instant | You gain 1 life."])
    referee.game.players[1].life = life
    choose(referee, "Spell")
    referee.set_full_control(0, False)
    return referee


GAIN = "Well | Artifact | Whenever you gain life, you gain 1 life."


def test_a_mandatory_loop_that_piles_something_up_is_a_draw():
    """104.4b"""
    referee = looping((GAIN, 1))
    resolve_all(referee)
    assert (referee.result.winner, referee.result.rule) == (None, "104.4b")


@pytest.mark.patches_engine
def test_such_a_loop_is_found_at_the_same_point_from_any_checkpoint(monkeypatch):
    monkeypatch.setattr(loops, "MAX_CHAIN", 10)
    referee = crowded((GAIN, 1), hand=["Spell | {0} | Instant | You gain 1 life."])
    choose(referee, "Spell")
    while referee.decision is not None:
        referee = resume(load_game(dump_game(referee.checkpoint()[0])), [[0]])
        assert referee.game.players[0].life < 50
    assert referee.game.players[0].life == 39


def test_a_long_loop_that_drains_life_is_played_out_over_several_answers():
    referee, answers = looping((BOND, 1), (BLOOD, 1), life=11_000), []
    resolve_all(referee, lambda: answers.append(referee.game.players[1].life))
    assert referee.result.winner == 0
    assert len(answers) >= 2


def test_turns_in_which_nobody_can_do_or_lose_anything_are_a_draw(monkeypatch):
    monkeypatch.setattr(loops, "MAX_CHAIN", 50)
    angel = [("Angel | Artifact | You can't lose the game. | Skip your draw step.", 1)]
    referee = crowded(*angel, theirs=angel)
    referee.set_full_control(0, False)
    assert (referee.result.winner, referee.result.rule) == (None, "104.4b")
