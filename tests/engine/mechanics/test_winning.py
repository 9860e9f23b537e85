import pytest

from tests.support.table import play

ANGEL = "Angel | Creature | 1/1 | You can't lose the game and your opponents can't win the game."


def cast(text, a="", b=""):
    return play(
        f"A: {{hand: [Spell], battlefield: [{a}]}}\nB: {{battlefield: [{b}]}}\n"
        "script: [{cast: Spell}]",
        f"Spell | {{0}} | Sorcery | {text}",
        ANGEL,
    ).game.result


@pytest.mark.parametrize(
    ("text", "winner", "rule"),
    [
        ("Each opponent loses 20 life.", 0, "704.5a"),
        ("Draw 41 cards.", 1, "704.5b"),
        ("Each opponent gets ten poison counters.", 0, "704.5c"),
        ("Each player loses 20 life.", None, "104.4a"),
        ("You win the game.", 0, "104.2b"),
        ("You lose the game.", 1, "104.3e"),
    ],
)
def test_ways_for_a_game_to_end(text, winner, rule):
    result = cast(text)
    assert (result.winner, result.rule) == (winner, rule)


@pytest.mark.parametrize(
    "text", ["Each opponent loses 20 life.", "You win the game.", "Each opponent loses the game."]
)
def test_cannot_lose_takes_precedence(text):
    """101.2"""
    assert cast(text, b="Angel") is None


def test_a_player_who_cannot_lose_can_still_concede():
    """104.3a"""
    play(
        "{A: {battlefield: [Angel]}, script: [{concede: true}], expect: [{won: B, is: true}]}",
        ANGEL,
    )
