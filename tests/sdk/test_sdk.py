import pytest

from apnap.sim import LocalGame, new_game
from apnap_sdk import Answer, Bot, BotError, Kind, View, make_bot
from apnap_sdk.consulting import consult
from tests.support.table import board

MENACE = "Brute | {R} | Creature - Ogre | 3/3 | Menace"
BOARD = """
    A: {battlefield: [Mountain, Forest, Hill Giant], hand: [Forest, Grizzly Bears, Craw Wurm]}
    B: {life: 7, battlefield: [Giant Spider], hand: [Lightning Bolt], graveyard: [Gray Ogre]}
"""


def names(cards):
    return [card.name for card in cards]


def test_a_view_answers_plain_questions():
    view = LocalGame(board(BOARD)).view(0)
    (foe,) = view.opponents
    assert (view.turn, view.step, view.my_turn) == (1, "main1", True)
    assert names(view.hand) == ["Forest", "Grizzly Bears", "Craw Wurm"]
    assert names(view.me.lands) == ["Mountain", "Forest"]
    assert (foe.life, foe.hand, foe.hand_size, names(foe.graveyard)) == (7, [], 1, ["Gray Ogre"])
    (spider,) = foe.creatures
    assert (spider.power, spider.toughness, spider.mine, spider.has("reach")) == (2, 4, False, True)
    assert "<Giant Spider 2/4 #" in repr(view)


def test_a_decision_sorts_its_options():
    decision = LocalGame(board(BOARD)).decision
    assert [option.card.name for option in decision.lands] == ["Forest"]
    assert [option.card.mana_value for option in decision.spells] == [2]
    assert "cast Grizzly Bears" in repr(decision)
    with pytest.raises(LookupError, match="not about a card"):
        _ = decision.options[0].card


def test_a_view_is_built_only_when_looked_at():
    referee, built = board(BOARD), []
    view = View(lambda: built.append(1) or referee.view(0))
    consult(make_bot("random", 1), view, referee.decision)
    assert not built
    assert view.hand and view.battlefield and built == [1]


@pytest.mark.parametrize(
    ("choose", "report"),
    [
        (lambda *_: 1 / 0, "Broken raised ZeroDivisionError"),
        (lambda *_: None, "returned None, which is not an Answer"),
        (lambda _, __, decision: decision.options[0], "which is not an Answer"),
        (lambda *_: Answer((9,)), "there is no option 9"),
        (lambda *_: Answer((0.0,)), "whole numbers"),
        (lambda _, __, decision: decision.cancel, "cannot be cancelled"),
    ],
)
def test_a_faulty_bot_gets_a_report_and_changes_nothing(choose, report):
    game = new_game(["bench", "bench"], seed=1)
    before = game.decision.raw
    with pytest.raises(BotError, match=report) as caught:
        game.step(type("Broken", (Bot,), {"choose": choose})())
    assert "Keep this hand?" in str(caught.value)
    assert game.decision.raw is before


def facing_menace():
    game = LocalGame(board("A: {battlefield: [Brute]}\nB: {battlefield: [Gray Ogre*2]}", MENACE))
    while (decision := game.decision).kind is not Kind.BLOCK:
        attack = [(o, o.targets[0]) for o in decision.options if decision.kind is Kind.ATTACK]
        game.answer(decision.declare(attack) if attack else decision.default)
    return game


class Lone(Bot):
    def choose(self, view, decision):
        return decision.declare({decision.options[0]: decision.options[0].targets[0]})


def test_an_answer_that_a_rule_refuses_is_reported_with_the_rule():
    with pytest.raises(BotError, match="Lone answered illegally: at least 2 can block Brute"):
        facing_menace().step(Lone())


def test_a_bot_may_retry_but_not_for_ever():
    class Meek(Lone):
        def retry(self, view, decision, reason):
            return decision.default

    class Stubborn(Lone):
        def retry(self, view, decision, reason):
            return self.choose(view, decision)

    assert facing_menace().step(Meek()) == Answer(())
    with pytest.raises(BotError, match="answered illegally"):
        facing_menace().step(Stubborn())


@pytest.mark.parametrize("name", ["random", "fuzz", "heuristic"])
def test_stock_bots_cope_with_menace(name):
    game = facing_menace()
    answers = {game.clone().step(make_bot(name, seed)).picks for seed in range(20)}
    assert (0, 0, 1, 0) in answers and answers <= {(), (0, 0, 1, 0)}


@pytest.mark.parametrize(
    ("name", "report"),
    [
        ("clever", "there is no bot 'clever': give random, fuzz, heuristic or MODULE:CLASS"),
        ("nowhere:Bot", "No module named 'nowhere'"),
        ("apnap_sdk:Nothing", "has no attribute 'Nothing'"),
        ("apnap_sdk:View", "not a subclass"),
    ],
)
def test_a_bot_that_cannot_be_found(name, report):
    with pytest.raises(BotError, match=report):
        make_bot(name)
