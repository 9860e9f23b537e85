"""Bots playing one game in this process."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial
from typing import Final

from apnap.engine.referee import IllegalAnswer, Referee
from apnap_sdk.bot import Bot, consult
from apnap_sdk.view import View

MAX_DECISIONS: Final = 100_000


class Stalled(Exception):
    """The bots have made far more decisions than any game needs."""


def step(referee: Referee, bot: Bot) -> list[int]:
    """Have `bot` make the pending decision. Returns the picks that were accepted."""
    question = referee.decision
    assert question is not None
    view = View(partial(referee.view, question.seat))
    refusals: list[str] = []
    while True:
        picks = consult(bot, view, question, refusals)
        try:
            referee.answer(picks)
        except IllegalAnswer as refusal:
            refusals.append(str(refusal))
        else:
            return picks


def play_out(referee: Referee, bots: Sequence[Bot], limit: int = MAX_DECISIONS) -> int:
    """Play to the end, with a bot for each seat. Returns the number of decisions made."""
    made = 0
    while referee.decision is not None:
        if made == limit:
            raise Stalled(f"the game has not ended after {limit} decisions")
        step(referee, bots[referee.decision.seat])
        made += 1
    return made
