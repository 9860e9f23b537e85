"""A prompt says what the choice is for and what No does, to the player who is asked."""

import pytest

from apnap_protocol.decisions import Kind
from tests.support.table import board, choose

LANDS = "Island*2, Plains, Swamp*2, Mountain"


def prompts(referee, *first):
    """Of the choices and confirmations until the stack is empty, each with who is asked."""
    choose(referee, *first)
    asked = []
    while referee.game.stack:
        decision = referee.decision
        if decision.kind in (Kind.CHOOSE, Kind.CONFIRM):
            asked.append(f"{'AB'[decision.seat]}: {decision.prompt}")
        referee.answer(decision.default)
    return asked


@pytest.mark.parametrize(
    ("card", "expected"),
    [
        (
            "Brainstorm",
            ["A: Choose two cards in your hand to put on top of your library in any order"],
        ),
        (
            "Glint Hawk",
            [
                "A: Put an artifact you control into its owner's hand."
                " If you don't, sacrifice Glint Hawk.",
                "A: Choose an artifact you control to put into its owner's hand",
            ],
        ),
        ("Faithless Looting", ["A: Choose two cards in your hand to discard"]),
        ("Innocent Blood", ["B: Choose a creature you control to sacrifice"]),
    ],
)
def test_real_cards(card, expected):
    referee = board(f"""
        A:
          battlefield: [{LANDS}, Bonesplitter*2]
          hand: [{card}, Forest]
          library: [Rile, Murder, Swamp]
        B: {{battlefield: [Gray Ogre, Hill Giant]}}
    """)
    assert prompts(referee, card) == expected


def test_ones_own_graveyard_is_not_theirs():
    referee = board("A: {battlefield: [Relic of Progenitus], graveyard: [Rile, Forest]}")
    assert prompts(referee, "{T}: Target player", "$0") == [
        "A: Choose a card in your graveyard to exile"
    ]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (
            "Target opponent may pay {1}. If they don't, you draw a card.",
            "B: Pay {1}. If you don't, $0 draws a card.",
        ),
        (
            "You may draw a card unless target opponent pays {1}.",
            "B: Pay {1}. If you don't, $0 may draw a card.",
        ),
        (
            "Target opponent loses 3 life unless they pay {1}.",
            "B: Pay {1}. If you don't, you lose 3 life.",
        ),
        ("You may pay {1}. If you do, draw a card.", "A: Pay {1}. If you do, draw a card."),
        (
            "Target opponent reveals their hand. You choose a card from it."
            " That player discards that card.",
            "A: Choose one of those cards. Then that player discards it.",
        ),
    ],
)
def test_what_follows_is_told_from_the_asked_players_side(text, expected):
    referee = board(
        "A: {battlefield: [Island*2], hand: [Test]}\n"
        "B: {battlefield: [Island], hand: [Rile, Forest]}",
        f"Test | {{U}} | Sorcery | {text}",
    )
    assert prompts(referee, "Test")[0] == expected


@pytest.mark.parametrize(
    ("zones", "expected"),
    [
        ("hand: [Fireblast]", {"alternative": "Sacrifice two Mountains"}),
        ("hand: [Mulldrifter]", {"": "", "evoke": "{2}{U}"}),
        ("graveyard: [Deep Analysis]", {"flashback": "{1}{U}, Pay 3 life"}),
    ],
)
def test_another_way_to_cast_a_card_says_what_it_costs(zones, expected):
    referee = board(f"A: {{battlefield: [Mountain*2, Island*3], {zones}}}")
    assert {o.way: o.cost for o in referee.decision.options if o.action == "cast"} == expected
