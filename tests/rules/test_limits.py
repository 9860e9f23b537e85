import pytest

from tests.table import play


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("Create 6,000 Treasure tokens.", "limit of 5,000 objects"),
        ("You gain 9,000,000,000,000 life.", "a number passed the limit"),
        ("Flip 900,000 coins.", "units of work"),
    ],
)
def test_a_game_that_passes_a_limit_ends_and_says_why(text, reason):
    outcome = play(
        "A: {hand: [Spell]}\nscript: [{cast: Spell}]", f"Spell | {{0}} | Instant | {text}"
    )
    assert outcome.game.result.winner is None
    assert reason in outcome.game.result.reason
