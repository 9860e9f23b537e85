"""When the server passes for a player.

Everything here depends on public information alone, so a pause says nothing about a hand.
"""

from apnap.engine.model.abilities import Triggered
from apnap.engine.model.game import Game
from apnap.engine.model.notes import Note
from apnap.engine.model.terms import STEP_NAMES
from apnap.engine.referee import Referee
from apnap.engine.views.faces import ability_key
from apnap.engine.views.visibility import may_act_unseen
from apnap.service.matches.records import Progress
from apnap_protocol.decisions import IDLE
from apnap_protocol.tables import Flow, Passing

_BEFORE_DAMAGE = ("declare_attackers", "declare_blockers", "first_damage")
_LONG_CHAIN = 4
"""Triggers, each set off by the last. That may be a loop, which a player may want to break."""


def moment(game: Game) -> int:
    """A number, never 0, for the present step of the present turn."""
    return game.turn.number * len(STEP_NAMES) + game.turn.step + 1


def is_passing_turn(game: Game, seat: int, progress: Progress) -> bool:
    """Whether the seat has passed the turn, and nothing has come up that it must be asked about."""
    if progress.until[seat] != game.turn.number or STEP_NAMES[game.turn.step] == "cleanup":
        return False
    attacked = _is_fighting(game) and any(
        game.defender_of(defender) == seat for defender in game.combat.attackers.values()
    )
    return not attacked and all(obj.controller == seat for obj in game.stack)


def _is_fighting(game: Game) -> bool:
    return STEP_NAMES[game.turn.step] in _BEFORE_DAMAGE and bool(game.combat.attackers)


def passes(referee: Referee, seat: int, flow: Flow, progress: Progress, *, paced: bool) -> bool:
    """Whether the seat with priority has asked not to be bothered here, or plainly can't act.

    A `paced` seat can pass the turn only when it could act, so that must skip none of its pauses.
    """
    game = referee.game
    turn, stack, step = game.turn, game.stack, STEP_NAMES[game.turn.step]
    cast, progress.cast[seat] = progress.cast[seat], 0
    assert referee.decision is not None
    if Note.TAPPING in game.notes:
        return False
    if referee.decision.topic == IDLE and flow.passing is Passing.AUTO:
        if not may_act_unseen(game, seat):
            return True
    if stack and flow.yields and stack[-1].ability is not None:
        if ability_key(game, stack[-1]) in flow.yields:
            return True
    if step == "cleanup":  # 514.3a: priority here means that something has happened
        return False
    if progress.until[seat] == turn.number:
        if not is_passing_turn(game, seat, progress):
            progress.until[seat] = 0
        elif not (paced and may_act_unseen(game, seat)):
            return True
    if flow.passing is Passing.FULL:
        return False
    if stack:
        top = stack[-1]
        if flow.pass_triggers and isinstance(top.ability, Triggered) and top.controller == seat:
            return top.generation < _LONG_CHAIN and not progress.holding >> seat & 1
        # The engine may have passed for the player since, and that priority was the one to skip.
        just_cast = cast == moment(game) and not (turn.passes or turn.quiet)
        return flow.pass_own and just_cast and top.controller == seat
    stops = flow.own_stops if turn.active in (seat, referee.decision.acts_for) else flow.other_stops
    return not (stops is None or step in stops or _is_fighting(game))
