"""Which cards each player has drawn in a game, for statistics. No player is shown this."""

from __future__ import annotations

from apnap.engine.model.event_terms import EventKind
from apnap.engine.model.game import Game, Observer
from apnap.engine.model.terms import HAND, UNTAP


class DrawnCards(Observer):
    """`names` has, by seat, the opening hand as it was kept (103.5) and each draw since (121.1)."""

    def __init__(self, seats: int) -> None:
        self.names: list[set[str]] = [set() for _ in range(seats)]

    def before_step(self, game: Game, turn: int, step: int) -> None:
        if step == UNTAP:
            self.catch_up(game)

    def catch_up(self, game: Game) -> None:
        """A game keeps one turn's events, so this is due before each turn, and at the end."""
        opening = game.turn.number == 0
        for player in game.players if opening else []:
            for card in player.hand:
                self.names[player.seat].add(card.card.name)
        for event in game.history:
            if event.kind is EventKind.DRAW or (opening and event.origin == HAND):  # 103.6
                drawn = game.objects.get(event.subject)
                if drawn is not None:
                    self.names[drawn.owner].add(drawn.card.name)
