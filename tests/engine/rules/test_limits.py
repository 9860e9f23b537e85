import pytest

from tests.support.table import play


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


@pytest.mark.parametrize(("count", "ends"), [(500, False), (501, True)])
def test_one_event_takes_a_limited_number_of_replacements(count, ends):
    outcome = play(
        f"A: {{battlefield: [Font*{count}], hand: [Spell]}}\nscript: [{{cast: Spell}}]",
        "Font | Artifact | If you would gain life, you gain that much life plus 1 instead.",
        "Spell | {0} | Instant | You gain 1 life.",
    )
    if ends:
        assert "limit of 500 replacement effects" in outcome.game.result.reason
    else:
        assert outcome.game.players[0].life == 521
