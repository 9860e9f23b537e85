"""Modes that chance chooses (700.2)."""

from tests.support.table import attempt

FICKLE = (
    "Fickle | {0} | Artifact | At the beginning of your upkeep, choose one at random —\n"
    "• You gain 1 life.\n• You gain 2 life.\n• Destroy target creature."
)


def test_each_mode_that_can_be_chosen_comes_up_and_no_other():
    board = "A: {battlefield: [Fickle]}\nstop: {turn: 59, step: main1}"
    log = attempt(board, FICKLE).log
    gains = [line.split()[2] for line in log if line.startswith("A gains")]
    assert set(gains) == {"1", "2"}
    assert len(gains) == 30
