"""Repeating an optional loop a number of times (732).

What a player has just done is on a tape. When they could begin it again, priority offers them
to repeat it. Each opponent accepts or shortens the count, and the tape then answers for them all.
"""

from __future__ import annotations

from collections.abc import Callable
from typing import Final

from apnap.engine.model import ask
from apnap.engine.model.game import Game
from apnap.engine.model.limits import spend_work
from apnap.engine.model.node import Play
from apnap.engine.turn.loop_choices import Choice, read, record
from apnap.engine.turn.loops import answered
from apnap_protocol.decisions import IDLE, Decision, Kind, Option

MAX_REPEATS: Final = 1_000
MAX_EFFORT: Final = 150_000
"""For one shortcut: each choice counts one, with more for a big board and for what it set off."""
_MAX_OFFERS: Final = 3


def supervise(game: Game, start: Callable[[Game], Play[None]]) -> Play[None]:
    """Pass on the decisions of `start(game)`, which must be able to start from any priority."""
    turn, running = game.turn, start(game)
    decision = next(running)
    while True:
        count = len(decision.options)
        loops = _offer_loops(game, decision) if turn.tape and decision.kind is Kind.PRIORITY else []
        picks = yield decision
        if loops and picks[0] >= count:
            seat, loop = decision.seat, loops[picks[0] - count]
            times = yield from _agree(game, seat, decision.options[picks[0]].label)
            running = start(game)  # someone may have conceded meanwhile
            decision = yield from Shortcut(game, seat, loop, times).take(running)
            continue
        if turn.tape or (decision.kind is Kind.PRIORITY and picks[0]):
            record(game, decision, picks)
        answered(game, decision, picks)
        decision = running.send(picks)


def _offer_loops(game: Game, decision: Decision) -> list[list[Choice]]:
    """Add an option for each stretch of the tape that could begin again now, shortest first."""
    seat, choices = read(game)
    loops: list[list[Choice]] = []
    options: list[Option] = []
    for start in range(len(choices) - 1, -1, -1) if seat == decision.seat else range(0):
        first, loop = choices[start], choices[start:]
        if first.prompt or first.depth != len(game.stack) or len(loops) == _MAX_OFFERS:
            continue
        picks, actions = first.answer(game, decision), _actions(loop)
        if picks is None or any(_is_made_of(actions, _actions(other)) for other in loops):
            continue
        option = decision.options[picks[0]]
        what = "action" if len(actions) == 1 else f"{len(actions)} actions"
        loops.append(loop)
        options.append(Option(f"Repeat your last {what}, from {option.label}", action="repeat"))
    decision.options += options
    return loops


def _actions(loop: list[Choice]) -> list[str]:
    return [choice.keys[0] for choice in loop if not choice.prompt]


def _is_made_of(actions: list[str], unit: list[str]) -> bool:
    return actions == unit * (len(actions) // len(unit))


def _agree(game: Game, seat: int, label: str) -> Play[int]:
    """Rule 732.2b."""
    prompt = "Repeat it how many times?"
    asked = Decision(Kind.NUMBER, seat, prompt, [], [1], 0, MAX_REPEATS, topic="repeat")
    times = proposed = (yield from ask.ask(game, asked))[0]
    if times:
        what = label.replace("Repeat your", "repeat their", 1)
        game.log("shortcut", f"${seat} proposes, {times} times, to {what}", "732.2a")
    other = game.next_player(seat)
    for _ in game.opponents(seat):
        if times:
            prompt = f"${seat} would repeat a loop {times} times. Let how many pass?"
            asked = Decision(
                Kind.NUMBER, other, prompt, [], [times], 0, times, topic="allow repeat"
            )
            allowed = (yield from ask.ask(game, asked))[0]
            if allowed < times:
                game.log("shortcut", f"${other} will interrupt after {allowed}", "732.2b")
            times, other = allowed, game.next_player(other)
    if times < proposed:
        game.turn.tape = b""  # the next round is played by hand, so that there is a way in
    return times


class Shortcut:
    """Rule 732.2c. It ends early, with the reason logged, where the tape no longer fits."""

    def __init__(self, game: Game, seat: int, loop: list[Choice], times: int) -> None:
        self.game = game
        self.seat = seat
        self.loop = loop
        self.total = times * len(loop)
        self.place = 0
        self.effort = 0
        self.last_wait = game.turn.quiet  # from the loop's last action to its end
        self.moment = (game.turn.number, game.turn.step)

    def take(self, running: Play[None]) -> Play[Decision]:
        """Returns the first decision that is the players' own again."""
        game = self.game
        decision = next(running)
        while self.total and (game.turn.number, game.turn.step) == self.moment:
            effort = 1 + len(decision.options) // 2 + len(game.battlefield) // 32
            spend_work(game, effort)
            self.effort += effort
            if self.effort > 2 * MAX_EFFORT:
                break  # even in the middle of a round
            if decision.kind is Kind.PRIORITY:
                picks = self._with_priority(decision)
            elif decision.topic == IDLE:
                picks = decision.default
            elif decision.seat == self.seat:
                picks = self._otherwise(decision)
            else:
                game.revealed = True  # cancelling would take back the whole shortcut
                picks = yield decision
            if picks is None:
                break
            answered(game, decision, picks)
            made = game.next_id
            decision = running.send(picks)
            self.effort += game.next_id - made
        game.revealed, game.turn.mark = True, b""
        if self.total:
            done = self.place // len(self.loop)
            game.log("shortcut", f"The loop was repeated {done} times", "732.2c")
        if self.place < self.total or decision.kind is not Kind.PRIORITY:
            game.turn.tape = b""
        return decision

    def _with_priority(self, decision: Decision) -> list[int] | None:
        game, turn, base = self.game, self.game.turn, self.loop[0].depth
        if decision.seat != self.seat:
            seats = game.apnap()
            if self.seat not in seats:
                return None
            distance = (seats.index(decision.seat) - seats.index(self.seat)) % len(seats)
            return None if distance <= turn.passes and len(game.stack) <= base else [0]
        place = self.place
        while self.loop[place % len(self.loop)].prompt:
            place += 1  # choices that did not come up this time
        choice, starts = self.loop[place % len(self.loop)], place % len(self.loop) == 0
        early = self.place > 0 and turn.quiet < (self.last_wait if starts else choice.wait)
        if len(game.stack) > base and (early or len(game.stack) > choice.depth):
            return [0]
        self.place = place
        if starts and (place == self.total or self._nears_a_limit()):
            return None
        picks = choice.answer(game, decision)
        self.place += picks is not None
        return picks

    def _otherwise(self, decision: Decision) -> list[int] | None:
        place = self.place
        while self.loop[place % len(self.loop)].prompt:
            choice = self.loop[place % len(self.loop)]
            place += 1
            if choice.prompt == decision.prompt:
                self.place = place
                return choice.answer(self.game, decision)
        return decision.default if decision.topic == "triggers" else None

    def _nears_a_limit(self) -> bool:
        if self.effort < MAX_EFFORT:
            return False
        self.game.log("shortcut", "The loop stops at the limit for one shortcut", "732.2c")
        return True
