"""How a bot is asked, in-process or over a socket, and how its answer is checked."""

from __future__ import annotations

from collections.abc import Sequence
from inspect import isawaitable
from typing import Any, Final

from apnap_protocol import decisions as wire
from apnap_sdk.bot import Bot, BotError
from apnap_sdk.decision import Answer, Decision
from apnap_sdk.view import View
from apnap_sdk.waiting import finished, settled

MAX_REFUSALS: Final = 20
"""How many answers to one decision may be refused before the bot is given up on."""


def consult(
    bot: Bot, view: View, question: wire.Decision, refusals: Sequence[str] = ()
) -> list[int]:
    """The bot's picks. `refusals` says why each of its earlier answers to this was refused."""
    if question.topic == wire.IDLE and question.kind is not wire.Kind.PRIORITY:
        return list(question.default)
    decision = Decision(view, question)
    try:
        answer = _ask(bot, view, decision, refusals)
        if type(answer) is not Answer and isawaitable(answer):
            answer = finished(answer)
    except Exception as error:
        raise _report(bot, decision, f"raised {type(error).__name__}: {error}") from error
    return _picks(bot, decision, answer, refusals)


async def consult_async(
    bot: Bot, view: View, question: wire.Decision, refusals: Sequence[str] = ()
) -> list[int]:
    """As `consult`, but other tasks go on while an `async` bot waits."""
    if question.topic == wire.IDLE and question.kind is not wire.Kind.PRIORITY:
        return list(question.default)
    decision = Decision(view, question)
    try:
        answer = await settled(_ask(bot, view, decision, refusals))
    except Exception as error:
        raise _report(bot, decision, f"raised {type(error).__name__}: {error}") from error
    return _picks(bot, decision, answer, refusals)


def _ask(bot: Bot, view: View, decision: Decision, refusals: Sequence[str]) -> object:
    if not refusals:
        return bot.choose(view, decision)
    return bot.retry(view, decision, refusals[-1]) if len(refusals) < MAX_REFUSALS else None


def _picks(bot: Bot, decision: Decision, answer: object, refusals: Sequence[str]) -> list[int]:
    if answer is None and refusals:
        raise _report(bot, decision, f"answered illegally: {refusals[-1]}")
    if not isinstance(answer, Answer):
        hint = "return an option's `answer`, or `decision.default`"
        raise _report(bot, decision, f"returned {answer!r}, which is not an Answer: {hint}")
    unchecked: Any = answer  # or compiled code would raise at a wrong type before we can name it
    picks = list(unchecked.picks)
    for pick in picks:
        if type(pick) is not int:
            raise _report(bot, decision, f"answered {picks}: picks are whole numbers")
    found = wire.problem(decision.raw, picks)
    if found is not None:
        raise _report(bot, decision, f"answered {picks}: {found}")
    return picks


def _report(bot: Bot, decision: Decision, what: str) -> BotError:
    return BotError(f"{type(bot).__name__} {what}\n  at {decision!r}")
