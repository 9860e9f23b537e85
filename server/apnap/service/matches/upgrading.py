"""Replaying answers that were stored when the engine stopped to ask in fewer places."""

from apnap.engine.casting.offers import gives_up_a_card
from apnap.engine.referee import Referee
from apnap_protocol.decisions import Decision, Kind

STOPS = 2
"""Version 1 stopped for a mana ability only if it gave up a card, and then only to respond."""


def pass_new_stops(referee: Referee) -> None:
    """Pass wherever version 1 passed without asking."""
    while referee.decision is not None and _is_new(referee, referee.decision):
        referee.answer([0])


def _is_new(referee: Referee, decision: Decision) -> bool:
    game = referee.game
    if decision.kind is not Kind.PRIORITY or game.players[decision.seat].full_control:
        return False
    for option in decision.options:
        if option.action == "mana":
            ability = game.objects[option.ref].chars.kit.mana[option.amount]
            if game.stack and gives_up_a_card(ability):
                return False
        elif option.action not in ("pass", "repeat"):
            return False
    return True
