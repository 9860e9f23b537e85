"""The runner's one subclass of an engine class, kept apart so that it can be compiled with it."""

from collections.abc import Callable

from apnap.engine.model.game import Game, Observer


class Hooks(Observer):
    def __init__(
        self,
        step: Callable[[int, int], None],
        coin: Callable[[int], bool | None],
        die: Callable[[int], int | None],
    ) -> None:
        self.step = step
        self.coin = coin
        self.die = die

    def before_step(self, game: Game, turn: int, step: int) -> None:
        self.step(turn, step)

    def flip(self, seat: int) -> bool | None:
        return self.coin(seat)

    def roll(self, seat: int) -> int | None:
        return self.die(seat)
