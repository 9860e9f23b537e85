"""The few answers to a decision that are worth trying out. The heuristic's own comes first."""

from __future__ import annotations

from typing import Final

from apnap_protocol.decisions import Decision, Kind, Option
from apnap_protocol.views import GameView
from apnap_sdk.bots.heuristic import pilot
from apnap_sdk.bots.heuristic.board import Board
from apnap_sdk.bots.heuristic.fighting import DEADLY
from apnap_sdk.bots.heuristic.memory import Memory
from apnap_sdk.bots.heuristic.plays import AT_ONCE, UNTIMELY, Play, best_plan

_OTHER_PLAYS: Final = 3
_PUTTING_OFF: Final = 0.015  # much of what a play brings comes after a playout has ended
_ANSWERS: Final = 4
_SHOWN_SOON: Final = ("", "sacrifice", "cost", "search")
"""The choices whose worth shows within two turns. That of a scry or a discard seldom does."""


class Line:
    """An answer, and what the bot remembers if it gives it."""

    def __init__(self, picks: list[int], memory: Memory, doubt: float = 0.0) -> None:
        self.picks = picks
        self.memory = memory
        self.doubt = doubt  # what is taken off its score

    def __reduce__(self) -> tuple[object, ...]:
        """Lines go to other processes, and a compiled class is only built by its constructor."""
        return Line, (self.picks, self.memory, self.doubt)


def lines_for(memory: Memory, view: GameView, question: Decision) -> list[Line]:
    board, memory = Board(view), memory.copy()
    if question.kind is Kind.PRIORITY:
        lines = _with_priority(memory, board, question)
    else:
        lines = []
        answers = pilot.answers(memory, board, question, _ANSWERS)
        for picks in answers[: _ANSWERS if _is_open(board, question) else 1]:
            lines.append(Line(picks, memory.copy()))
            pilot.note(lines[-1].memory, question, picks)
    return lines[:1] if board.crowded or not board.turn else lines


def _is_open(board: Board, question: Decision) -> bool:
    if question.kind is not Kind.CHOOSE:
        return True
    pieces = [board.piece(option.ref) for option in question.options]
    if any(piece is None for piece in pieces) or question.topic not in _SHOWN_SOON:
        return False
    return any(piece is not None and not piece.profile.is_land for piece in pieces)


def _with_priority(memory: Memory, board: Board, question: Decision) -> list[Line]:
    """The plan's first play, the turn without it, and plays that the plan leaves out."""
    options: list[Option] = question.options
    plays = pilot.plays(memory, board, question)
    plan = best_plan(board, plays)
    if plan and plan[0].rank >= AT_ONCE:
        return [_making(memory, plan, options)]
    moment = "main" if board.main else f"{board.step} {board.stack[-1].id if board.stack else 0}"
    planned = [pilot.key_of(play, options[play.index]) for play in plan]
    others: list[Play] = []
    for play in sorted(plays, key=_likeliest_first):
        key = pilot.key_of(play, options[play.index])
        fresh = key not in planned and f"{moment} {key}" not in memory.doubted
        if fresh and play.value > UNTIMELY and len(others) < _OTHER_PLAYS:
            memory.doubted.append(f"{moment} {key}")
            others.append(play)
    lines = [_making(memory, plan, options)]
    if plan:
        without, rest = memory.copy(), list[Play]()
        if board.main:
            without.rule_out(planned[0])
            left = [play for play in plays if pilot.key_of(play, options[play.index]) != planned[0]]
            rest = best_plan(board, left)
        lines.append(_making(without, rest, options))
        lines[-1].doubt = _PUTTING_OFF
    for play in others:
        if all(line.picks != [play.index] for line in lines):
            lines.append(_making(memory, [play], options))
            lines[-1].memory.margin = DEADLY  # it is not to be taken back for want of a target
            lines[-1].memory.doubted.remove(f"{moment} {lines[-1].memory.last}")
    return lines


def _likeliest_first(play: Play) -> float:
    return -play.value


def _making(memory: Memory, plan: list[Play], options: list[Option]) -> Line:
    after = memory.copy()
    return Line(pilot.make(after, plan[0], options[plan[0].index]) if plan else [0], after)
