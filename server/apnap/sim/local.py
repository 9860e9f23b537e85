"""A game in this process: answer it by hand, copy it, redeal it, or let bots play it."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import cached_property, partial
from itertools import islice
from typing import Final

from apnap.cards.library import Library
from apnap.cards.naming import checked
from apnap.engine.referee import IllegalAnswer, Referee
from apnap.engine.views.glancing import glance_at
from apnap.sim.answers import candidates
from apnap_protocol.views import GameView, Result
from apnap_sdk import Answer, Bot, Decision, View
from apnap_sdk.bot import consult
from apnap_sdk.view import Glance

MAX_DECISIONS: Final = 100_000
_SPAN: Final = 32  # answers for each checkpoint, where no bot copies the game


class Stalled(Exception):
    """The bots have made far more decisions than any game needs."""


class LocalGame:
    """A game paused at a decision, or over. Start one with `apnap.sim.new_game`."""

    def __init__(self, referee: Referee, library: Library | None = None) -> None:
        self._referee, self._library = referee, library

    @property
    def referee(self) -> Referee:
        """The engine's own object, for a search that cannot afford the SDK's."""
        return self._referee

    @property
    def result(self) -> Result | None:
        return self._referee.result

    @property
    def turn(self) -> int:
        return self._referee.game.turn.number

    @property
    def decision(self) -> Decision | None:
        """None once the game is over. Its cards can be looked at until the next answer."""
        question = self._referee.decision
        return (
            None
            if question is None
            else Decision(_LiveView(self._referee, question.seat), question)
        )

    def view(self, seat: int) -> View:
        return View(self._referee.view(seat))

    def answers(self, limit: int = 64) -> list[Answer]:
        """Legal answers, the default first: all of them, or a spread of `limit` if there are more.

        Mana abilities on their own, paying by hand and cancelling are left out.
        """
        referee, question = self._referee, self._referee.decision
        if question is None:
            return []
        legal = (picks for picks in candidates(question, limit) if not referee.problem(list(picks)))
        return [Answer(picks) for picks in islice(legal, limit)]

    def answer(self, answer: Answer) -> None:
        """Raises `IllegalAnswer`, with the reason, and then nothing has changed."""
        self._referee.answer(checked(self._library, self._referee.decision, list(answer.picks)))

    def clone(self) -> LocalGame:
        return LocalGame(self._referee.clone(), self._library)

    def redeal(self, seat: int, seed: int) -> LocalGame:
        """A copy that looks the same to `seat`, with all that it has not seen dealt afresh."""
        return LocalGame(self._referee.redealt(seat, seed), self._library)

    def step(self, bot: Bot) -> Answer:
        """Have a bot make the pending decision."""
        return Answer(tuple(step(self._referee, bot, self._library)))

    def play(self, bots: Sequence[Bot]) -> Result:
        """Play to the end, with a bot for each seat."""
        play_out(self._referee, bots, library=self._library)
        assert self.result is not None
        return self.result

    def __repr__(self) -> str:
        return f"<LocalGame, turn {self.turn}: {self.result or self.decision}>"


class SearchBot(Bot):
    """A bot that can try answers out. It never gets the real game, and plays only in-process."""

    _redeal: Callable[[int], LocalGame] | None = None

    def imagine(self) -> LocalGame:
        """A game at the pending decision that fits all that this bot has seen."""
        if self._redeal is None:
            raise RuntimeError("a search bot can imagine games only as it decides, in-process")
        return self._redeal(self.rng.getrandbits(63))


class _LiveView(View):
    """It is built only if a glance will not do."""

    def __init__(self, referee: Referee, seat: int) -> None:
        self._referee, self._seat = referee, seat
        self._cards, self._zones = {}, {}

    @cached_property
    def raw(self) -> GameView:
        return self._referee.view(self._seat)

    @property
    def glance(self) -> Glance:
        return Glance(*glance_at(self._referee.game, self._seat))


def step(referee: Referee, bot: Bot, library: Library | None = None) -> list[int]:
    """Have `bot` make the pending decision. Returns the picks that were accepted."""
    question = referee.decision
    if question is None:
        raise IllegalAnswer("the game is over")
    if isinstance(bot, SearchBot):
        bot._redeal = partial(LocalGame(referee, library).redeal, question.seat)
    view = _LiveView(referee, question.seat)
    refusals: list[str] = []
    while True:
        picks = consult(bot, view, question, refusals)
        try:
            referee.answer(checked(library, question, picks) if question.topic else picks)
        except IllegalAnswer as refusal:
            refusals.append(str(refusal))
        else:
            return picks


def play_out(
    referee: Referee,
    bots: Sequence[Bot],
    limit: int = MAX_DECISIONS,
    library: Library | None = None,
) -> int:
    """Play to the end, with a bot for each seat. Returns the number of decisions made."""
    made = 0
    if not any(isinstance(bot, SearchBot) for bot in bots):
        referee.span = _SPAN
    while referee.decision is not None:
        if made == limit:
            raise Stalled(f"the game has not ended after {limit} decisions")
        step(referee, bots[referee.decision.seat], library)
        made += 1
    return made
