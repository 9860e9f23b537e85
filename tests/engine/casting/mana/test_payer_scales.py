"""Ten times the mana takes at most fifteen times the work, and long work pauses."""

import pytest

from apnap.engine.model.context import Ctx
from apnap.engine.model.limits import pause
from apnap.engine.model.mana_pool import Mana
from apnap.engine.model.terms import BLACK, COLORLESS, GREEN, RED
from apnap.engine.referee import Referee
from apnap_protocol.decisions import BY_HAND, Kind
from tests.support.effort import effort
from tests.support.table import board, choose

CARDS = (
    "Flare | {X}{R} | Sorcery | ~ deals X damage to any target.",
    "Drain | {X}{1}{B} | Sorcery | Spend only black mana on X. | You gain X life.",
    "Offer | {R} | Sorcery | You may pay {X}. If you do, you gain X life.",
    "Sleep | {X}{R} | Sorcery | Tap X target creatures.",
    "Feast | {R} | Sorcery | As an additional cost to cast this spell, sacrifice X creatures."
    " | You gain X life.",
    "Pack | {G} | Creature | 1/1 | Multikicker {G}",
    "Ox | Creature | 1/1",
    "Ring | Artifact | {T}: Add {C}{C}.",
    "Hoard | Artifact | {T}: Add two mana of any one color.",
    "Thorn | Land | {T}: Add {C}. | {T}: Add {R} or {G}. ~ deals 1 damage to you.",
    "Wall | Creature | 0/4 | Defender | {T}: Add {G} for each creature you control with defender.",
    "Keeper | Creature | 0/3 | Defender"
    " | {T}, Tap an untapped creature you control: Add one mana of any color.",
    "Caller | Creature | 1/1 | {G}: Add one mana of any color.",
    "Signet | Artifact | {1}, {T}: Add {R}{G}.",
)
LONGEST = 200_000  # lines between pauses, which is about 10 ms


def with_pool(text, *types):
    game = board(text, *CARDS).game
    game.players[0].pool = tuple(Mana(bit, 0, Ctx(0, 0), snow=False, riders=()) for bit in types)
    return Referee(game)


def cast_for_most(referee, name, most):
    """Cast it, choose the greatest X or pay each time, and let it resolve."""
    choose(referee, name)
    chosen = 0
    while referee.game.stack:
        decision = referee.decision
        pause()  # as a host does between answers
        if decision.kind is Kind.NUMBER:
            chosen = decision.max
            referee.answer([chosen])
        elif decision.kind is Kind.CONFIRM:
            chosen += 1
            referee.answer([1])
        else:
            referee.answer(decision.default)
    assert chosen == most


def heavy(case, size):
    """A game, the spell to cast, and the greatest X."""
    hand = f"hand: [{case.split()[0]}], life: 5000"
    pool, battlefield, most = {
        "Flare": ([COLORLESS] * size, "Mountain", size),
        "Flare from lands": ([], f"Mountain*{size + 1}", size),
        "Flare from rings": ([], f"Ring*{size}, Mountain", 2 * size),
        "Flare from choices": ([], f"Hoard*{size}", 2 * size - 1),
        "Flare from pain": ([], f"Thorn*{size + 1}", size),
        "Flare from the last": ([], f"Ring*{size}, Hoard", 2 * size + 1),
        "Drain": ([COLORLESS] * size + [BLACK] * size, "Swamp", size),
        "Offer": ([COLORLESS] * size, "Mountain", size),
        "Sleep": ([COLORLESS] * size * 2, f"Mountain, Ox*{size}", size),
        "Feast": ([RED], f"Ox*{size}", size),
        "Pack": ([GREEN] * size, "Forest", size),
    }[case]
    referee = with_pool(f"A: {{battlefield: [{battlefield}], {hand}}}\nB: {{life: 5000}}", *pool)
    return referee, case.split()[0], most


@pytest.mark.parametrize(
    "case",
    [
        "Flare",
        "Flare from lands",
        "Flare from rings",
        "Flare from choices",
        "Flare from pain",
        "Flare from the last",
        "Drain",
        "Offer",
        "Sleep",
        "Feast",
        "Pack",
    ],
)
def test_a_great_cost_takes_work_in_proportion(case):
    cast_for_most(*heavy(case, 2))  # what is worked out once from the cards is not counted
    small, large = heavy(case, 27), heavy(case, 270)
    little, _ = effort(lambda: cast_for_most(*small))
    much, longest = effort(lambda: cast_for_most(*large))
    assert much <= 15 * little
    assert longest < LONGEST


def test_offering_each_land_to_tap_by_hand_takes_work_in_proportion():
    def offering(size):
        referee = with_pool(f"A: {{battlefield: [Forest*{size}], hand: [Pack]}}")
        referee.answer([1, BY_HAND])
        work, _ = effort(lambda: referee.answer([0]))
        assert len(referee.decision.options) == 1 + size
        return work

    assert offering(200) <= 15 * offering(20)


@pytest.mark.parametrize(
    ("battlefield", "cost", "offered"),
    [
        ("Keeper*4, Wall*2, Caller, Forest*2", "{16}", True),
        ("Keeper*4, Wall*2, Caller, Forest*2", "{17}", False),  # a Keeper needs a partner
        ("Keeper*8, Wall*2, Caller, Forest*2", "{27}", False),
        ("Keeper*8, Ring*4", "{W}{U}{B}{R}{G}", False),
        ("Keeper*9, Ox, Ring*4", "{8}{W}{U}{B}{R}{G}", True),
        ("Keeper*4, Ox*14, Caller", "{2}{U}", True),  # it matters not which Ox is tapped
        ("Signet*12", "{R}{G}", False),  # nothing pays for the first
        ("Caller*2, Ring*3", "{W}{U}", False),
        ("Hoard*4, Ring*12", "{W}{U}{B}{R}{G}", False),
    ],
)
def test_sources_that_need_one_another_are_not_tried_in_every_way(battlefield, cost, offered):
    goal = f"Goal | {cost} | Enchantment"
    game = board(f"A: {{battlefield: [{battlefield}], hand: [Goal]}}", goal, *CARDS).game

    def cast():
        referee = Referee(game.clone())
        assert any(option.label == "Goal" for option in referee.decision.options) == offered
        if offered:
            choose(referee, "Goal")
            assert referee.game.stack

    work, longest = effort(cast)
    assert work < 1_500_000
    assert longest < LONGEST
