"""Ten times the board costs about ten times as much, counted in Python's calls and lines."""

import pytest

from apnap.engine.model.terms import STEP_NAMES
from apnap.engine.rules import layers
from apnap.engine.storage.checkpoints import fingerprint
from apnap.engine.views import tracking
from apnap.engine.views.viewers import Viewers
from apnap.sim.invariants import check_layers
from apnap_protocol.decisions import Kind
from tests.support.crowds import SWARM, WILDS, crowded, resolve_all
from tests.support.effort import effort
from tests.support.table import choose

ANTHEM = "Anthem | Enchantment | Creatures you control get +1/+1 and have vigilance."
TWICE = (
    "Twice | Enchantment | If an effect would create one or more tokens under your control, it "
    "creates twice that many of those tokens instead. | If an effect would put one or more "
    "counters on a permanent you control, it puts twice that many of those counters on that "
    "permanent instead."
)
WARDEN = "Warden | Creature | 1/1 | Whenever another creature enters, you gain 1 life."
GROWER = (
    "Grower | Creature | 1/1 | Whenever another creature enters, ~ gets +1/+1 until end of turn."
)
GUARD = "Guard | Creature | 1/1 | ~ has flying as long as you have 25 or more life."
MONK = "Monk | Creature | 1/1 | Prowess"
HERO = "Brave | Creature | 1/1 | Whenever ~ attacks, put a +1/+1 counter on it."
GOYF = (
    "Goyf | Creature | */1+* | ~'s power is equal to the number of card types among cards in all "
    "graveyards and its toughness is equal to that number plus 1."
)
MARTYR = "Martyr | Creature | 1/1 | When ~ dies, you gain 1 life."


def swarm(size, *others):
    return crowded((SWARM, size), ("Forest", 6), (WILDS, 1), *others), ["{T}, Sacrifice"]


def spell(text, *permanents):
    return crowded(*permanents, hand=[f"Spell | {{0}} | Instant | {text}"]), ["Spell"]


def combat(size):
    referee = crowded((HERO, size), theirs=[(MARTYR, size)])
    while referee.decision.kind is not Kind.ATTACK:
        referee.answer([0])
    return referee, []


CASES = {
    "swarm": swarm,
    "anthems": lambda size: swarm(size, (ANTHEM, 2), (GUARD, 1), (WARDEN, 1), (GROWER, 1)),
    "doubler": lambda size: swarm(size, (TWICE, 1)),
    "prowess": lambda size: spell("You gain 1 life.", (MONK, size), (ANTHEM, 1)),
    "wrath": lambda size: spell("Destroy all creatures.", (MARTYR, size)),
    "copies": lambda size: spell(
        "Create a 1/1 red Goblin creature token. | "
        f"When you cast this spell, copy it {size} times.",
        (SWARM, size),
    ),
    "combat": combat,
}


def play_out(referee, labels, after_each):
    """Seat 0 is asked at every priority, so there is an answer for each resolution."""
    choose(referee, *labels)
    after_each()
    if labels:
        resolve_all(referee, after_each)
    else:
        fight(referee, after_each)


def fight(referee, after_each):
    step = None
    while step != "main2":
        decision, count = referee.decision, len(referee.decision.options)
        if decision.kind is Kind.ATTACK:
            referee.answer([n for place in range(count) for n in (place, 0)])
        elif decision.kind is Kind.BLOCK:
            referee.answer([n for place in range(count) for n in (place, place)])
        else:
            referee.answer(decision.default)
        after_each()
        step = STEP_NAMES[referee.game.turn.step]


def lines_run(case, size):
    referee, labels = CASES[case](size)
    viewers = Viewers(referee.game, referee.decision)

    def as_a_match_does():
        viewers.advance(referee.game, referee.decision)
        fingerprint(referee.game)

    count, longest = effort(lambda: play_out(referee, labels, as_a_match_does))
    assert longest < 200_000
    assert referee.result is None
    return count, referee.game.next_id


@pytest.mark.parametrize("case", CASES)
def test_the_cost_grows_no_faster_than_the_board(case):
    (small, few), (large, many) = lines_run(case, 64), lines_run(case, 640)
    assert many - few > 1000  # the larger game did do more
    assert large < 15 * small


def test_creatures_that_count_card_types_are_not_tried_against_one_another():
    """613.8a: the size of one makes no difference to another."""

    def work(size):
        referee, labels = spell("You gain 1 life.", (GOYF, size))
        return effort(lambda: play_out(referee, labels, lambda: None))[0]

    assert work(40) < 15 * work(4)


@pytest.mark.parametrize("case", CASES)
def test_following_only_what_changed_shows_all_that_did(case, monkeypatch):
    monkeypatch.setattr(tracking, "_FEW", 0)
    monkeypatch.setattr(layers, "CROWD", 0)
    referee, labels = CASES[case](20)
    viewers = Viewers(referee.game, referee.decision)

    def check():
        viewers.advance(referee.game, referee.decision)
        assert viewers.view(1) == referee.view(1)
        check_layers(referee.game)

    play_out(referee, labels, check)
