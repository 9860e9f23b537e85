"""The heuristic bot's answers, from the protocol's records. A search plays games out with it."""

from __future__ import annotations

from typing import Final

from apnap_protocol.decisions import CANCEL, Decision, Kind, Option
from apnap_protocol.views import GameView
from apnap_sdk.bots.heuristic import choices, combat
from apnap_sdk.bots.heuristic.board import Board
from apnap_sdk.bots.heuristic.lands import wants_mulligan
from apnap_sdk.bots.heuristic.memory import REPEATS, Memory
from apnap_sdk.bots.heuristic.plays import Play, best_plan, weigh

_PLAYS_A_TURN: Final = 60
_MOST_ALIKE: Final = 12  # options that are weighed, of cards with one face
_A_FOG: Final = "fog"
_ACTIONS: Final = frozenset({"land", "cast", "activate", "special"})


def must_look(memory: Memory, question: Decision, step: str, my_turn: bool, top: str) -> bool:
    """Whether the default will not do without a look. `top` is as `Glance` has it."""
    if question.acts_for >= 0:
        return False  # an opponent's turn is best wasted
    if question.kind is not Kind.PRIORITY:
        return question.topic not in ("idle", "triggers")
    if top:
        timely = top == "threat"
    elif my_turn:
        timely = step == "main1" or step == "main2" or step == "declare_blockers"
    else:
        combat_steps = step == "begin_combat" or step == "declare_attackers"
        timely = step == "end" or step == "declare_blockers" or (combat_steps and memory.watchful)
    return timely and any(option.action in _ACTIONS for option in question.options)


def answer(memory: Memory, view: GameView, question: Decision) -> list[int]:
    board = Board(view)
    if question.kind is Kind.PRIORITY:
        plan = best_plan(board, plays(memory, board, question))
        return make(memory, plan[0], question.options[plan[0].index]) if plan else [0]
    picks = answers(memory, board, question, 1)[0]
    note(memory, question, picks)
    return picks


def answers(memory: Memory, board: Board, question: Decision, most: int) -> list[list[int]]:
    """To any decision but a priority, the best first. `note` the one that is given."""
    kind = question.kind
    if kind is Kind.MULLIGAN:
        return [[int(wants_mulligan(board, memory.mulligans))]]
    if kind is Kind.ATTACK:
        return combat.attacks(board, question, most)
    if kind is Kind.BLOCK:
        return combat.blocks(board, question, most)
    return choices.choose(board, question, memory)


def note(memory: Memory, question: Decision, picks: list[int]) -> None:
    if question.kind is Kind.MULLIGAN:
        memory.mulligans += picks[0]
    elif picks == [CANCEL]:
        memory.rule_out(memory.last)


def key_of(play: Play, option: Option) -> str:
    """The same for two copies of a card in hand."""
    piece = play.piece
    return f"{piece.profile.key if piece.zone == 'hand' else piece.id} {option.way} {option.label}"


def plays(memory: Memory, board: Board, question: Decision) -> list[Play]:
    """Each option that has not been ruled out, with its value."""
    memory.begin_turn(board.turn)
    memory.watchful = any(piece.profile.hinders for piece in board.me.permanents) or any(
        card.profile.quick and card.profile.is_creature for card in board.hand
    )
    options: list[Option] = question.options if memory.plays < _PLAYS_A_TURN else []
    lands = any(option.action == "land" for option in options)
    found = _weighed(memory, board, options, True) if lands else []
    if any(play.value > 0 for play in found):
        return found
    return _weighed(memory, board, options, False)


def _weighed(memory: Memory, board: Board, options: list[Option], lands: bool) -> list[Play]:
    found: list[Play] = []
    alike: dict[int, int] = {}
    for index, option in enumerate(options):
        action: str = option.action
        piece = board.piece(option.ref) if action in _ACTIONS else None
        if piece is not None and (action == "land") == lands:
            count = alike[piece.profile.key] = alike.get(piece.profile.key, 0) + 1
            if count <= _MOST_ALIKE and not (piece.profile.fogs and _A_FOG in memory.tried):
                play = weigh(board, index, option, piece)
                if not memory.tried or memory.tried.get(key_of(play, option), 0) < REPEATS:
                    found.append(play)
    return found


def make(memory: Memory, play: Play, option: Option) -> list[int]:
    if play.piece.profile.fogs:
        memory.rule_out(_A_FOG)  # a view does not show that one has resolved
    memory.last = key = key_of(play, option)
    memory.tried[key] = memory.tried.get(key, 0) + 1
    memory.plays += 1
    memory.ways, memory.spending = [play.way], play.mana
    memory.margin, memory.aims = play.value, play.aims
    return [play.index]
