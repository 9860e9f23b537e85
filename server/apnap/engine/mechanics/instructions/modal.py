"""The effect of a modal spell or ability (700.2)."""

from __future__ import annotations

from dataclasses import dataclass, field

from apnap.engine.model import ask
from apnap.engine.model.aims import MODE_SHIFT, Modes
from apnap.engine.model.context import Ctx
from apnap.engine.model.english import listed, sentence, spelt
from apnap.engine.model.game import Game
from apnap.engine.model.kinds import Amount, Condition, Effect
from apnap.engine.model.memory import Memory
from apnap.engine.model.node import Play
from apnap.engine.model.notes import Note, TurnNote
from apnap.engine.model.terms import Term
from apnap.engine.phrases.players import choose_opponent
from apnap.engine.rules.layers import refresh
from apnap_protocol.decisions import Kind, Option


class Period(Term):
    """How long a mode that has been chosen stays used up."""

    TURN = "turn"
    GAME = "game"


@dataclass(frozen=True)
class Modal(Modes):
    """Rule 700.2. The modes were chosen as the spell or ability went on the stack.

    Each can be chosen only `once` in a period. `instead` is the bounds `when` that holds.
    An `amount` takes the place of `most`, and of `least` unless that is 0. With `pawprints` for
    each mode, `most` is what they may add up to (700.2i). One mode may be chosen `by_opponent`
    (700.2e), who is then `AnOpponent`; or `at_random`, unless `when` holds.
    """

    modes: tuple[Effect, ...]
    least: int = 1
    most: int = 1
    repeat: bool = field(default=False, kw_only=True)
    once: Period | None = None
    when: Condition | None = None
    instead: tuple[int, ...] = ()
    amount: Amount | None = None
    pawprints: tuple[int, ...] = ()
    at_random: bool = field(default=False, kw_only=True)
    by_opponent: bool = field(default=False, kw_only=True)

    def choices(self) -> tuple[Effect, ...]:
        return self.modes

    def bounds(self, game: Game, ctx: Ctx) -> tuple[int, int]:
        if self.when is not None and self.when.holds(game, ctx):
            return self.instead[0], self.instead[1]
        if self.amount is not None:
            count = self.amount.count(game, ctx)
            return count if self.least else 0, count
        return self.least, self.most

    def choose_unusually(
        self, game: Game, ctx: Ctx, options: list[Option]
    ) -> Play[list[int] | None]:
        if self.pawprints:
            return (yield from self._spend_pawprints(game, ctx, options))
        if self.at_random and not (self.when is not None and self.when.holds(game, ctx)):
            return [game.random(len(options))]
        if not self.by_opponent:
            return None
        seat = yield from choose_opponent(game, ctx, ctx.controller)
        ctx.remember(Memory.AN_OPPONENT, [seat])
        game.revealed = True  # their choice cannot be taken back
        prompt = f"Choose a mode for ${ctx.controller}"
        return (yield from ask.pick(game, seat, prompt, options, 1, 1, ctx.source, "", Kind.MODE))

    def _spend_pawprints(self, game: Game, ctx: Ctx, options: list[Option]) -> Play[list[int]]:
        prices = [self.pawprints[option.amount - 1] for option in options]
        chosen, left = list[int](), self.most
        while places := [place for place, price in enumerate(prices) if price <= left]:
            offered = [options[place] for place in places]
            prompt, topic = f"Choose a mode, with {'{P}' * left} left", "further" if chosen else ""
            picks = yield from ask.pick(
                game, ctx.controller, prompt, offered, 0, 1, ctx.source, topic, Kind.MODE
            )
            if not picks:
                break
            chosen.append(places[picks[0]])
            left -= prices[chosen[-1]]
        return chosen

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
        if self.amount is not None:
            count = f"{'' if self.least else 'up to '}{self.amount.text()}"
        if self.pawprints:
            count = f"modes worth up to {self.most}, at {listed([str(n) for n in self.pawprints])}"
        if self.at_random or self.by_opponent:
            count += " at random" if self.at_random else " of an opponent's choice"
        if self.once:
            count += f" that hasn't been chosen this {self.once}"
        if self.when is not None:
            count += f" (or {self.instead[0]} to {self.instead[1]}, if {self.when.text()})"
        modes = "".join([f"\n• {sentence(mode.text())}" for mode in self.modes])
        return f"choose {count}{' (modes may repeat)' if self.repeat else ''} —{modes}"
