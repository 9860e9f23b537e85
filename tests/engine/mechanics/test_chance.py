from collections import Counter

import pytest

from tests.support.table import play

COIN = "Flip a coin. If you win the flip, you gain 3 life. If you lose the flip, you lose 3 life."
TABLE = "Roll a d20. \n1—9 ¦ You gain 1 life. \n10—19 ¦ You gain 2 life. \n20 ¦ You gain 3 life."
STREAK = "Flip a coin until you lose a flip. You gain 1 life for each flip you won."


def cast(text, answers="", copies=1):
    script = ", ".join(["{cast: Spell}"] * copies)
    return play(
        f"A: {{hand: [Spell*{copies}]}}\nscript: [{script}]\nanswers: [{answers}]",
        f"Spell | {{0}} | Instant | {text}",
    )


@pytest.mark.parametrize(
    ("text", "answers", "life"),
    [
        (COIN, "{flip: true}", 23),  # 705.2
        (COIN, "{flip: false}", 17),
        (STREAK, "{flip: true}, {flip: true}, {flip: false}", 22),
        (TABLE, "{roll: 9}", 21),  # 706.3a
        (TABLE, "{roll: 10}", 22),
        (TABLE, "{roll: 20}", 23),
    ],
)
def test_results(text, answers, life):
    assert cast(text, answers).game.players[0].life == life


def test_a_die_left_to_chance_shows_every_face():
    """706.1a"""
    log = cast("Roll a d4. You gain life equal to the result.", copies=30).log
    assert set(Counter(line.split()[2] for line in log if " rolls " in line)) == set("1234")
