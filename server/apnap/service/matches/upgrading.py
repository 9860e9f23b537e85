"""Replaying answers that were stored when the engine stopped to ask in other places."""

from apnap.engine.casting.offers import gives_up_a_card
from apnap.engine.referee import Referee
from apnap_protocol.decisions import Decision, Kind

STOPS = 2
"""Version 1 stopped for a mana ability only if it gave up a card, and then only to respond.
It also asked about a miracle that was the first card dealt."""


class Version1:
    """Gives a referee, fresh from its checkpoint, answers that were given to version 1."""

    def __init__(self, referee: Referee) -> None:
        self._referee = referee
        game = referee.game
        hands = [player.hand for player in game.players if game.turn.number == 0]
        self.dealing = sum(hand[0].has("miracle") for hand in hands if hand)
        """How many answers about a miracle in the opening deal are still to come."""

    def apply(self, picks: list[int]) -> None:
        referee = self._referee
        if self.dealing and len(picks) == 1:
            self.dealing -= 1
            return
        referee.apply(picks)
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
