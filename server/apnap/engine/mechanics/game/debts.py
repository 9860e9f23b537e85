"""A delayed triggered ability that a player may pay to stop, as a special action (116.2c)."""

from __future__ import annotations

from dataclasses import dataclass

from apnap.engine.mechanics.instructions.actors import PlayerEffect
from apnap.engine.mechanics.instructions.delayed_triggers import Reflexive, WhenDone
from apnap.engine.mechanics.instructions.sequences import sequence
from apnap.engine.model.abilities import Activated, Costs, Triggered
from apnap.engine.model.card import Face
from apnap.engine.model.context import Ctx
from apnap.engine.model.english import does, possessive
from apnap.engine.model.game import Game
from apnap.engine.model.kinds import Effect, Selector
from apnap.engine.model.memory import Memory
from apnap.engine.model.node import Play
from apnap.engine.model.terms import COMMAND, STEP_NAMES
from apnap.engine.phrases.conditions import Exists
from apnap.engine.phrases.durations import AsLongAs
from apnap.engine.phrases.event_patterns import AtStep
from apnap.engine.phrases.selectors import THIS, Fixed, Within
from apnap.engine.rules import designations
from apnap.engine.rules.triggers import Awaiting
from apnap_protocol.gist_verbs import GistVerb


@dataclass(frozen=True)
class UnlessPaidBefore(PlayerEffect):
    """`penalty` happens to `who` at their next `step`, unless they have paid `cost` by then.

    A reminder in the command zone offers the payment. The penalty can recall them as "player".
    """

    cost: Costs
    step: int
    penalty: Effect
    whose: Selector | None = None  # the step's player, if that is not the payer

    def act(self, game: Game, ctx: Ctx, seat: int) -> Play[None]:
        yield from ()
        turn = seat if self.whose is None else self.whose.select(game, ctx)[0]
        whose = "your" if turn == seat else "its controller's"
        printed = f"{self.cost.text()}: Pay, or at {whose} next {STEP_NAMES[self.step]} step, "
        printed += f"{self.penalty.text()}."
        paying = Activated(self.cost, Dismiss(THIS), COMMAND, special=True, printed=printed)
        face = Face(f"{game.name_of(ctx.source)} (unpaid)", abilities=(paying,), oracle=printed)
        reminder = Fixed((designations.put_in_command_zone(game, seat, face).id,))
        unpaid = Exists(Within(reminder, COMMAND))
        due = sequence(Dismiss(reminder), Reflexive(Triggered(WhenDone(), self.penalty)))
        ability = Triggered(AtStep(self.step, Fixed((turn,))), due, immediate=True)
        ctx = ctx.copy()
        ctx.remember(Memory.PLAYER, [seat])
        game.add_effect(ctx, (Awaiting(ability),), AsLongAs(unpaid))

    def is_open_ended(self) -> bool:
        return True

    def text(self) -> str:
        whose = possessive((self.who if self.whose is None else self.whose).text())
        when = f"at the beginning of {whose} next {STEP_NAMES[self.step]} step"
        pays = does("they" if self.whose is None else self.who.text(), self.cost.doing())
        return f"{when}, unless {pays} before it, {self.penalty.text()}"


@dataclass(frozen=True)
class Dismiss(Effect):
    """A reminder ceases to exist."""

    what: Selector

    def apply(self, game: Game, ctx: Ctx) -> None:
        for obj in game.lookup(self.what.live(game, ctx)):
            game.remove(obj)
            game.cache.invalidate()

    def gist_verb(self) -> GistVerb:
        return GistVerb.PAY

    def text(self) -> str:
        return "the debt is settled"
