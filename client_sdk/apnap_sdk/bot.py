"""The class that every bot extends, and how one is asked, in-process or over a socket."""

from __future__ import annotations

from collections import Counter
from collections.abc import Awaitable, Mapping, Sequence
from functools import cached_property
from inspect import isawaitable
from random import Random
from typing import Final

from apnap_protocol import decisions as wire
from apnap_protocol.views import Face
from apnap_sdk import limited
from apnap_sdk.decision import Answer, Decision
from apnap_sdk.view import View
from apnap_sdk.waiting import finished, settled

MAX_REFUSALS: Final = 20
"""How many answers to one decision may be refused before the bot is given up on."""


class BotError(Exception):
    """A bot raised or answered illegally. If it raised, that is the `__cause__`."""


class Bot:
    """Plays one seat of one game. Write `choose`. It, `retry` and the hooks may be `async`."""

    @cached_property
    def rng(self) -> Random:
        """Take chances from this, and a seeded game can be played again."""
        return Random()

    def choose(self, view: View, decision: Decision) -> Answer | Awaitable[Answer]:
        """`view` and `decision` are good until this returns."""
        return decision.default

    def retry(
        self, view: View, decision: Decision, reason: str
    ) -> Answer | Awaitable[Answer | None] | None:
        """Another answer, after one broke a rule such as menace. None makes that an error."""
        return None

    def on_game_end(self, view: View) -> Awaitable[None] | None:
        """`view.result` says how it ended."""
        return None

    def on_sideboard(
        self, view: View, main: Counter[str], sideboard: Counter[str]
    ) -> Mapping[str, int] | Awaitable[Mapping[str, int]]:
        """The next game's main deck, from these cards. `view` is the end of this bot's game."""
        return main

    def pick_card(self, pack: Sequence[Face], pool: Sequence[Face]) -> Face:
        """In a draft: the card to take from `pack`. `pool` has the picks so far, in order."""
        return limited.pick_card(pack, pool)

    def build_deck(self, pool: Sequence[Face]) -> Mapping[str, int]:
        """A count for each name: forty or more cards from `pool` and from the five basic lands."""
        return limited.build_deck(pool)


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
    picks = list(answer.picks)
    for pick in picks:
        if type(pick) is not int:
            raise _report(bot, decision, f"answered {picks}: picks are whole numbers")
    found = wire.problem(decision.raw, picks)
    if found is not None:
        raise _report(bot, decision, f"answered {picks}: {found}")
    return picks


def _report(bot: Bot, decision: Decision, what: str) -> BotError:
    return BotError(f"{type(bot).__name__} {what}\n  at {decision!r}")
