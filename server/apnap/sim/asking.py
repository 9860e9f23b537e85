"""Putting a decision to a bot in this process, until the referee takes its answer."""

from __future__ import annotations

from apnap.cards.library import Library
from apnap.cards.naming import checked
from apnap.engine.referee import IllegalAnswer, Referee
from apnap.sim.cards import usual_library
from apnap.sim.live_view import LiveView
from apnap_protocol import decisions as wire
from apnap_protocol.naming import NAME
from apnap_sdk import Bot
from apnap_sdk.consulting import consult


def ask(referee: Referee, question: wire.Decision, bot: Bot, library: Library | None) -> list[int]:
    view = LiveView(referee, question.seat)
    refusals: list[str] = []
    while True:
        picks = consult(bot, view, question, refusals)
        try:
            if question.topic:
                picks = spelt_right(library, question, picks)
            referee.answer(picks)
        except IllegalAnswer as refusal:
            refusals.append(str(refusal))
        else:
            return picks


def spelt_right(
    library: Library | None, question: wire.Decision | None, picks: list[int]
) -> list[int]:
    if question is None or question.topic != NAME or len(picks) < 2:
        return picks
    return checked(usual_library() if library is None else library, question, picks)
