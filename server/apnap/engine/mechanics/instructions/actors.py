"""Instructions that particular players carry out."""

from __future__ import annotations

import re
from dataclasses import dataclass

from apnap.engine.mechanics.instructions.conditional import If
from apnap.engine.mechanics.instructions.options import IMPERATIVE, Attempt
from apnap.engine.mechanics.instructions.remembering import Rounds
from apnap.engine.mechanics.instructions.sequences import Sequence
from apnap.engine.model.context import Ctx
from apnap.engine.model.english import as_you, does
from apnap.engine.model.game import Game
from apnap.engine.model.kinds import Effect, Selector
from apnap.engine.model.node import Play
from apnap.engine.model.roles import Roles
from apnap.engine.model.terms import FIRST_OBJECT
from apnap.engine.phrases.choosing import Some
from apnap.engine.phrases.players import in_turn_order
from apnap.engine.phrases.references import plain


@dataclass(frozen=True)
class PlayerEffect(Effect):
    """Something that each of some players does, one after another. Override `act`."""

    who: Selector

    def run(self, game: Game, ctx: Ctx) -> Play[None]:
        outer, refs = ctx.actor, (yield from self.who.choose(game, ctx))
        for seat in in_turn_order(game, refs) or self._departed(game, ctx):
            ctx.actor = seat
            yield from self.act(game, ctx, seat)
        ctx.actor = outer

    def _departed(self, game: Game, ctx: Ctx) -> list[int]:
        """Rule 800.4g: the player who was to choose, though they have left. See `ask.ask`."""
        if not self.only_chooses() or self.who.is_group() or isinstance(plain(self.who), Some):
            return []
        return [ref for ref in self.who.select(game, ctx) if 0 <= ref < FIRST_OBJECT]

    def act(self, game: Game, ctx: Ctx, seat: int) -> Play[None]:
        raise NotImplementedError

    def says(self, verb: str) -> str:
        return does(self.who.text(), verb)

    def roles(self) -> Roles:
        return Roles(actor=self.who)


@dataclass(frozen=True)
class As(PlayerEffect):
    """An instruction that is carried out by `who`, who makes its choices."""

    effect: Effect

    def run(self, game: Game, ctx: Ctx) -> Play[None]:
        outer, refs = ctx.actor, (yield from self.who.choose(game, ctx))
        rounds = Rounds(len(refs), self.effect)
        for seat in in_turn_order(game, refs) or self._departed(game, ctx):
            ctx.actor = seat
            yield from self.effect.run(game, ctx)
            rounds.end_round(ctx)
        ctx.actor = outer
        rounds.finish(ctx)

    def only_chooses(self) -> bool:
        return self.effect.only_chooses()

    def possible(self, game: Game, ctx: Ctx) -> bool:
        trial, able = ctx.copy(), True
        for seat in self.who.seats(game, ctx):
            trial.actor = seat
            able = able and self.effect.possible(game, trial)
        return able

    def text(self) -> str:
        who, text = self.who.text(), self.effect.text()
        if who == "you":
            return as_you(text.removeprefix("they "))
        if text.startswith("they ") and not isinstance(self.effect, Sequence):
            return does(who, text.removeprefix("they "))
        if not isinstance(self.effect, (Sequence, If, Attempt)) and re.match(IMPERATIVE, text):
            return does(who, text)
        return f"{does(who, 'do')} this: [{text}]"
