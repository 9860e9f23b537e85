"""The effect of a modal spell or ability (700.2)."""

from __future__ import annotations

from dataclasses import dataclass, field

from apnap.engine.model.aims import MODE_SHIFT, Modes
from apnap.engine.model.context import Ctx
from apnap.engine.model.english import sentence, spelt
from apnap.engine.model.game import Game
from apnap.engine.model.kinds import Condition, Effect
from apnap.engine.model.node import Play
from apnap.engine.model.notes import Note, TurnNote
from apnap.engine.model.terms import Term
from apnap.engine.rules.layers import refresh


class Period(Term):
    """How long a mode that has been chosen stays used up."""

    TURN = "turn"
    GAME = "game"


@dataclass(frozen=True)
class Modal(Modes):
    """Rule 700.2. The modes were chosen as the spell or ability went on the stack.

    Each can be chosen only `once` in a period. `instead` is the bounds `when` that holds.
    """

    modes: tuple[Effect, ...]
    least: int = 1
    most: int = 1
    repeat: bool = field(default=False, kw_only=True)
    once: Period | None = None
    when: Condition | None = None
    instead: tuple[int, ...] = ()

    def choices(self) -> tuple[Effect, ...]:
        return self.modes

    def bounds(self, game: Game, ctx: Ctx) -> tuple[int, int]:
        if self.when is not None and self.when.holds(game, ctx):
            return self.instead[0], self.instead[1]
        return self.least, self.most

    def is_open(self, game: Game, ctx: Ctx, mode: int) -> bool:
        if self.once is Period.TURN:
            return (TurnNote.MODE_CHOSEN, ctx.source, mode) not in game.uses
        return not self.once or (Note.MODE_CHOSEN, ctx.source, mode) not in game.notes

    def note_chosen(self, game: Game, ctx: Ctx) -> None:
        for mode in ctx.modes:
            if self.once is Period.TURN:
                game.use((TurnNote.MODE_CHOSEN, ctx.source, mode))
            elif self.once:
                game.note((Note.MODE_CHOSEN, ctx.source, mode))

    def repeats(self) -> bool:
        return self.repeat

    def run(self, game: Game, ctx: Ctx) -> Play[None]:
        for place, mode in enumerate(ctx.modes):
            ctx.shift = MODE_SHIFT * ctx.modes[:place].count(mode)
            yield from self.modes[mode].run(game, ctx)
            refresh(game)
        ctx.shift = 0

    def text(self) -> str:
        count = spelt(str(self.least))
        if self.least != self.most:
            count += f" to {spelt(str(self.most))}"
        if self.once:
            count += f" that hasn't been chosen this {self.once}"
        if self.when is not None:
            count += f" (or {self.instead[0]} to {self.instead[1]}, if {self.when.text()})"
        modes = "".join([f"\n• {sentence(mode.text())}" for mode in self.modes])
        return f"choose {count}{' (modes may repeat)' if self.repeat else ''} —{modes}"
