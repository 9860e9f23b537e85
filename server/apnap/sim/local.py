"""A game in this process: answer it by hand, copy it, redeal it, or let bots play it."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from itertools import islice
from pathlib import Path
from typing import Any, Final

from apnap.cards.library import Library
from apnap.engine.referee import IllegalAnswer, Referee, resume
from apnap.engine.storage.checkpoints import dump_game, load_game
from apnap.sim.answers import candidates
from apnap.sim.asking import ask, spelt_right
from apnap.sim.history import History, log_lines, replay_of
from apnap.sim.live_view import LiveView
from apnap_protocol.codec import encode
from apnap_protocol.tables import Replay, Settings
from apnap_protocol.views import NOBODY, Result
from apnap_sdk import Answer, Bot, Decision, View, make_bot
from apnap_sdk.bots import STOCK, bot_class
from apnap_sdk.hooks import ended
from apnap_sdk.waiting import finished

BOTS: Final = {
    **STOCK,
    "expert": "apnap.sim.expert:ExpertBot",
    "montecarlo": "apnap.sim.montecarlo:MonteCarloBot",
}
"""The bots that can play in-process."""
AnyBot = Bot | type[Bot] | str
"""A bot, its class, a stock bot's name, or MODULE:CLASS."""
MAX_DECISIONS: Final = 100_000
_SPAN: Final = 96  # answers for each checkpoint, where no bot copies the game


class Stalled(Exception):
    """The bots have made far more decisions than any game needs."""


class LocalGame:
    """A game paused at a decision, or over. Start one with `apnap.sim.new_game`."""

    def __init__(
        self, referee: Referee, library: Library | None = None, history: History | None = None
    ) -> None:
        self._referee, self._library = referee, library
        self._history = history or History(*referee.checkpoint())

    def __reduce__(self) -> tuple[Any, ...]:
        game, inputs = self._referee.checkpoint()
        return _unpickled, (dump_game(game), inputs, self._library, self._history)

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
            None if question is None else Decision(LiveView(self._referee, question.seat), question)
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
        picks = spelt_right(self._library, self._referee.decision, list(answer.picks))
        self._referee.answer(picks)
        self._history.answers.append(picks)

    def clone(self) -> LocalGame:
        return LocalGame(self._referee.clone(), self._library, self._history.copy())

    def redeal(self, seat: int, seed: int) -> LocalGame:
        """A copy that looks the same to `seat`, with all that it has not seen dealt afresh."""
        return _redealt(self._referee, self._library, seat, seed)

    def step(self, bot: AnyBot) -> Answer:
        """Have a bot make the pending decision."""
        player = bot if isinstance(bot, Bot) else bot_from(bot, self._seed())
        picks = step(self._referee, player, self._library)
        self._history.answers.append(picks)
        return Answer(tuple(picks))

    def play(self, bots: AnyBot | Sequence[AnyBot]) -> Result:
        """Play to the end, with a bot for each seat or one kind for all.

        A bot that is made here takes its chances from the game's seed.
        """
        each = enumerate(each_bot(bots, len(self._referee.game.players)))
        players = [bot_from(bot, f"{self._seed()} {seat}") for seat, bot in each]
        play_out(self._referee, players, library=self._library, answers=self._history.answers)
        assert self.result is not None
        return self.result

    def log(self, seat: int = NOBODY) -> list[str]:
        """The game so far in words, as `seat` or else a spectator saw it."""
        return log_lines(self.replay(seat))

    def replay(self, seat: int = NOBODY) -> Replay:
        seats = len(self._referee.game.players)
        names = [f"Seat {n}" for n in range(seats)]
        games = [(self._history, self._referee)]
        return replay_of(games, seat, names, self.result, Settings(seats=seats))

    def save_replay(self, path: str | Path, seat: int = NOBODY) -> None:
        """A file for `apnap replay` and for the browser."""
        Path(path).write_bytes(encode(self.replay(seat)))

    def _seed(self) -> str:
        return f"{self._referee.game.seed.hex()} {len(self._history.answers)}"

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


def _unpickled(
    game: bytes, inputs: list[list[int]], library: Library | None, history: History
) -> LocalGame:
    return LocalGame(resume(load_game(game), inputs), library, history)


def _redealt(referee: Referee, library: Library | None, seat: int, seed: int) -> LocalGame:
    """Its history starts afresh, since the real one would tell the hidden cards."""
    return LocalGame(referee.redealt(seat, seed), library)


def bot_from(bot: AnyBot, seed: str) -> Bot:
    """`seed` is for a new one."""
    if isinstance(bot, Bot):
        return bot
    return make_bot(bot_class(bot, BOTS) if isinstance(bot, str) else bot, seed)


def each_bot(bots: AnyBot | Sequence[AnyBot], seats: int) -> list[AnyBot]:
    if isinstance(bots, str) or not isinstance(bots, Sequence):
        return [bots] * seats
    if len(bots) != seats:
        raise ValueError(f"give one bot, or one for each of {seats} seats, not {len(bots)}")
    return list(bots)


def step(referee: Referee, bot: Bot, library: Library | None = None) -> list[int]:
    """Have `bot` make the pending decision. Returns the picks that were accepted."""
    question = referee.decision
    if question is None:
        raise IllegalAnswer("the game is over")
    if not isinstance(bot, SearchBot):
        return ask(referee, question, bot, library)
    bot._redeal = partial(_redealt, referee, library, question.seat)
    try:
        return ask(referee, question, bot, library)
    finally:
        bot._redeal = None


def play_out(
    referee: Referee,
    bots: Sequence[Bot],
    limit: int = MAX_DECISIONS,
    library: Library | None = None,
    answers: list[list[int]] | None = None,
) -> int:
    """Play to the end, with a bot for each seat, adding to `answers`. Returns how many it made."""
    made, given = 0, [] if answers is None else answers
    if not any(isinstance(bot, SearchBot) for bot in bots):
        referee.span = _SPAN
    while referee.decision is not None:
        if made == limit:
            raise Stalled(f"the game has not ended after {limit} decisions")
        given.append(step(referee, bots[referee.decision.seat], library))
        made += 1
    tell_end(referee, dict(enumerate(bots)))
    return made


def tell_end(referee: Referee, bots: Mapping[int, Bot]) -> None:
    """`bots` are by seat."""
    for seat, bot in bots.items():
        if type(bot).on_game_end is not Bot.on_game_end:
            finished(ended(bot, View(referee.view(seat))))
