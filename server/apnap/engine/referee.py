"""Runs a game: hands out decisions, checks answers, and takes back or copies by replaying.

A generator cannot be copied, so a paused game is a checkpoint, taken at the last priority, plus
the inputs since. An input is an answer's picks, or a list that starts with one of the codes below.
While a source tapped for mana can be untapped, the checkpoint is from before it was tapped.
"""

from __future__ import annotations

from typing import Final

from apnap.engine.casting.mana.taps import Tap, offer_last, with_answer
from apnap.engine.casting.offers import why_not
from apnap.engine.mechanics.keywords.counters import declare_keyword_counters
from apnap.engine.model.game import Game, GameOver, Rewind
from apnap.engine.model.limits import pause
from apnap.engine.model.node import Play
from apnap.engine.model.notes import Note
from apnap.engine.model.terms import NOBODY
from apnap.engine.rules.layers import refresh
from apnap.engine.rules.leaving import Quit, concede
from apnap.engine.turn.controlled_players import redirected
from apnap.engine.turn.steps import play
from apnap.engine.views.redealing import own_libraries, redeal
from apnap.engine.views.visibility import view_of
from apnap_protocol.decisions import CANCEL, Decision, Kind, Option, problem
from apnap_protocol.views import GameView, LogEvent, Result

declare_keyword_counters()

CONCEDE: Final = -2
"""`[CONCEDE, seat]`, or `[CONCEDE, seat, cause]` with a `Quit`"""
FULL_CONTROL: Final = -3
"""`[FULL_CONTROL, seat, 0 or 1]`"""
REDEAL: Final = -4
"""`[REDEAL, seat, seed]`"""
_PRIORITY: Final = Kind.PRIORITY
_PAY: Final = Kind.PAY
_LIGHT_WORK: Final = 500
"""An answer that took more is not replayed just to spare a clone."""


class IllegalAnswer(ValueError):
    """The answer was refused, and nothing has changed."""


class Referee:
    """`game` must be new or at a priority. It is replaced by a copy when a cast is taken back.

    A host that changes the game only through inputs may set `span`: one checkpoint then serves for
    that many inputs, across priorities. It clones less, and replays more to take a cast back.
    """

    def __init__(self, game: Game, *, log: bool = False, decision: Decision | None = None) -> None:
        self.game = game
        self.decision = decision  # None once the game is over
        self.span = 0
        self._base: Game | None = None  # at a priority, the game is its own checkpoint
        self._inputs: list[list[int]] = []
        self._costly = False  # to replay
        self._mark = 0  # how many inputs came before the one that began the proposal
        self._proposer = NOBODY  # who gave that input
        self._taps: list[Tap] = []
        self._play: Play[None] | None = None
        if log:
            game.journal = []
        if decision is None and game.result is None:
            self._base = game.clone()
            self._restart()

    @property
    def result(self) -> Result | None:
        return self.game.result

    def problem(self, picks: list[int]) -> str | None:
        """Why the answer would be refused, if it would."""
        if self.decision is None:
            return "the game is over"
        check = self.game.check
        if check is None and len(picks) == 1 and self.decision.kind is _PRIORITY:
            if 0 <= picks[0] < len(self.decision.options):
                return None  # by far the commonest answer
        found = problem(self.decision, picks)
        return found if found or check is None or picks[:1] == [CANCEL] else check(picks)

    def answer(self, picks: list[int]) -> None:
        found = self.problem(picks)
        if found is not None:
            raise IllegalAnswer(found)
        self.take(picks)

    def take(self, picks: list[int]) -> None:
        """An answer that has no `problem`."""
        if len(picks) == 1 and picks[0] == CANCEL:
            assert self.decision is not None
            self.game.log("cancel", f"${self.decision.seat} takes that back", "733.1")
            self._take_back(self._mark)
        elif len(picks) == 2 and picks[0] == CANCEL:
            tap = self._taps[-1]
            text = f"${tap.asked.seat} takes back tapping {self.game.name_of(tap.source)}"
            self.game.log("untap", text)
            self._take_back(tap.mark)
        else:
            self._feed(picks.copy())

    def concede(self, seat: int, cause: Quit = Quit.CONCEDED) -> None:
        decision = self.decision
        if decision is not None and not self.game.players[seat].lost:
            if self.game.proposing and seat in (self._proposer, decision.acts_for):
                self._take_back(self._mark)
            self._feed([CONCEDE, seat, cause.value])

    def set_full_control(self, seat: int, on: bool) -> None:
        """With full control a player is asked at every priority, even with nothing to do."""
        if self.decision is not None and self.game.players[seat].full_control != on:
            self._feed([FULL_CONTROL, seat, int(on)])

    def apply(self, entry: list[int]) -> None:
        """Any input, as stored."""
        if len(entry) == 2 and entry[0] == CONCEDE:
            self.concede(entry[1])
        elif len(entry) == 3 and entry[0] == CONCEDE:
            self.concede(entry[1], Quit(entry[2]))
        elif len(entry) == 3 and entry[0] == FULL_CONTROL:
            self.set_full_control(entry[1], bool(entry[2]))
        elif len(entry) == 3 and entry[0] == REDEAL:
            self._become(self._redealt_midway(entry))
        else:
            self.answer(entry)

    def at_priority(self) -> bool:
        return self.decision is not None and self.decision.kind is _PRIORITY

    def _needs_no_replay(self) -> bool:
        return self.decision is None or (self.at_priority() and not self._taps)

    def checkpoint(self) -> tuple[Game, list[list[int]]]:
        """A game that is not to be changed, and the inputs that bring a clone of it here."""
        if self._base is None or self._needs_no_replay():
            return self.game.clone(), []
        if self.span:  # from the last priority, so that a rules fix can undo no more than it must
            return resume(self._base.clone(), self._inputs).checkpoint()
        return self._base, self._inputs.copy()

    def clone(self) -> Referee:
        """An independent copy at the same decision. It keeps no log."""
        if self._needs_no_replay():
            return Referee(self.game.clone(), log=False, decision=self.decision)
        base, inputs = self.checkpoint()
        return resume(base.clone(), inputs)

    def redealt(self, seat: int, seed: int) -> Referee:
        """A copy in which what the seat has not seen is dealt afresh."""
        if self.at_priority() or self.decision is None:
            game = self.game.clone()
            own_libraries(game)
            redeal(game, seat, seed, None)
            return Referee(game)
        return self._redealt_midway([REDEAL, seat, seed])

    def view(self, seat: int) -> GameView:
        return view_of(self.game, seat, self.decision)

    def take_log(self) -> list[tuple[int, LogEvent]]:
        """The log since the last call. Each line comes with a mask of the seats that may read it.

        Spectators read the lines whose mask is negative.
        """
        lines = self.game.journal or []
        if lines:
            self.game.journal = []
        return lines

    def why_not(self, seat: int) -> list[tuple[Option, tuple[str, str]]]:
        """The seat's cards and abilities that are not on offer, each with a cause and a rule."""
        game = self.game.clone()
        refresh(game)
        return why_not(game, seat)

    def _redealt_midway(self, entry: list[int]) -> Referee:
        """The paused rules may hold library cards, so those are made its own before it replays."""
        base, inputs = self.checkpoint()
        game = base.clone()
        own_libraries(game)
        other = resume(game, inputs)
        other._base = other.checkpoint()[0]
        own_libraries(other._base)
        other._feed(entry)
        return other

    def _restart(self) -> None:
        self._play = play(self.game)
        self._advance(None)

    def _advance(self, picks: list[int] | None) -> None:
        game, running = self.game, self._play
        assert running is not None
        game.work = 0
        pause()  # a host may give many short answers in a row
        try:
            decision = next(running) if picks is None else running.send(picks)
        except GameOver:
            self.decision = None
        else:
            controlled = Note.CONTROLLED in game.notes
            self.decision = redirected(game, decision) if controlled else decision
            size = len(game.battlefield) + len(game.stack)  # a clone of a crowd is dear too
            if game.work > _LIGHT_WORK + size:
                self._costly = True
            span = max(self.span, size // 4) if self.span else 0
            due = self._costly or len(self._inputs) >= span
            if due and decision.kind is _PRIORITY and not self._taps:
                self._base, self._inputs, self._costly = None, [], False
        game.work = 0  # describing the result to the players is not part of the answer

    def _feed(self, entry: list[int]) -> None:
        if self._play is None:  # a clone starts its generator only when it is first needed
            self._restart()
        if self._base is None:
            self._base = self.game.clone()
        self._inputs.append(entry)
        if entry and entry[0] < CANCEL:
            self._interrupt(entry)
            return
        self._send(entry)

    def _send(self, picks: list[int]) -> None:
        game, asked = self.game, self.decision
        assert asked is not None
        proposals, stuck = game.proposals, False
        if self._taps or len(picks) == 2 or asked.kind is _PAY:
            self._taps = with_answer(game, self._taps, asked, picks, len(self._inputs) - 1)
        try:
            self._advance(picks)
        except Rewind:
            stuck = True
        if game.proposals != proposals:
            self._mark, self._proposer = len(self._inputs) - 1, asked.seat
        if stuck:
            self._take_back(self._mark)
            self.game.log("reverse", "An action could not be completed and is reversed", "733.1")
            return
        if self._taps:
            self._taps = offer_last(game, self._taps, self.decision)
        if game.proposing and self.decision is not None:
            # Nobody may take back another's answer, or one of their own that showed them a card.
            self.decision.cancellable = self.decision.seat == self._proposer and not game.revealed

    def _interrupt(self, entry: list[int]) -> None:
        game, decision, seat = self.game, self.decision, entry[1]
        assert decision is not None
        if entry[0] == FULL_CONTROL:
            game.players[seat].full_control = bool(entry[2])
        elif entry[0] == REDEAL:
            redeal(game, seat, entry[2], decision)
        else:
            try:
                concede(game, seat, Quit(entry[2]))
            except GameOver:
                self.decision = None
                return
        if decision.kind is Kind.PRIORITY:
            self._restart()
            if self._taps:
                kept = entry[0] == FULL_CONTROL
                self._taps = offer_last(game, self._taps, self.decision) if kept else []
        elif entry[0] == CONCEDE and seat in (decision.seat, decision.acts_for):
            self._send(decision.default)

    def _take_back(self, mark: int) -> None:
        """Rule 733.1: go back to the decision that came after so many inputs."""
        assert self._base is not None
        later = [entry for entry in self._inputs[mark:] if entry and entry[0] < CANCEL]
        self._become(resume(self._base.clone(), self._inputs[:mark]))
        for entry in later:
            self.apply(entry)

    def _become(self, other: Referee) -> None:
        other.game.journal, other.game.observer = self.game.journal, self.game.observer
        self.game, self.decision, self._play = other.game, other.decision, other._play
        self._base, self._inputs = other._base, other._inputs
        self._mark, self._proposer, self._taps = other._mark, other._proposer, other._taps


def resume(checkpoint: Game, inputs: list[list[int]], *, log: bool = False) -> Referee:
    """Take over a checkpoint and replay the inputs since. They leave no log."""
    referee = Referee(checkpoint)
    for entry in inputs:
        referee.apply(entry)
    if log:
        referee.game.journal = []
    return referee
