"""When the server passes for a player.

The engine passes for one who has nothing to do, unless told not to. Everything here depends on
public information alone, so under fixed stops a pause says nothing about a hand.
"""

from apnap.engine.referee import Referee
from apnap.engine.terms import STEP_NAMES
from apnap.service.matches.records import Progress
from apnap_protocol.tables import Flow, Passing

_DECLARATIONS = ("declare_attackers", "declare_blockers")


def passes(referee: Referee, seat: int, flow: Flow, progress: Progress) -> bool:
    """Whether `seat`, which has priority, has asked not to be bothered here."""
    game = referee.game
    turn, stack, step = game.turn, game.stack, STEP_NAMES[game.turn.step]
    cast, progress.cast[seat] = progress.cast[seat], 0
    if stack and flow.yields and stack[-1].ability is not None:
        if referee.view(seat).objects[stack[-1].id].face in flow.yields:
            return True
    if step == "cleanup":  # 514.3a: priority here means that something has happened
        return False
    fighting = step in _DECLARATIONS and bool(game.combat.attackers)
    if progress.until[seat] == turn.number:
        attacked = fighting and any(
            game.controller_of(defender) == seat for defender in game.combat.attackers.values()
        )
        if not attacked and all(obj.controller == seat for obj in stack):
            return True
        progress.until[seat] = 0
    if flow.passing is Passing.FULL:
        return False
    if stack:
        return flow.pass_own and 0 < cast <= stack[-1].id and stack[-1].controller == seat
    stops = flow.own_stops if turn.active == seat else flow.other_stops
    return not (stops is None or step in stops or fighting)
