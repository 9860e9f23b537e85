"""Effects on the turn structure: extra turns, phases and steps, skipping, and ending the turn."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import Final

from apnap.engine.mechanics.instructions.actors import PlayerEffect
from apnap.engine.model.context import Ctx
from apnap.engine.model.event_terms import Verb
from apnap.engine.model.game import Game
from apnap.engine.model.kinds import Amount, Condition, Duration, Effect, Moment
from apnap.engine.model.lasting import Lasting
from apnap.engine.model.limits import may_repeat, repetitions, spend_work
from apnap.engine.model.memory import Memory
from apnap.engine.model.node import Play
from apnap.engine.model.notes import Note, TurnNote
from apnap.engine.model.terms import (
    BEGIN_COMBAT,
    CLEANUP,
    DRAW,
    END_COMBAT,
    EXILE,
    MAIN1,
    MAIN2,
    STEP_NAMES,
    UNTAP,
)
from apnap.engine.phrases.amounts import ONE
from apnap.engine.rules.layers import refresh
from apnap.engine.rules.state_based import perform_state_based_actions
from apnap.engine.rules.zones import move
from apnap.engine.turn.priority import CUT_SHORT
from apnap.engine.turn.steps import Skipped
from apnap_protocol.gist_verbs import GistVerb

BEGINNING_PHASE: Final = tuple(range(UNTAP, DRAW + 1))
COMBAT_PHASE: Final = tuple(range(BEGIN_COMBAT, END_COMBAT + 1))
MAIN_PHASES: Final = (MAIN1, MAIN2)


@dataclass(frozen=True)
class ExtraTurns(PlayerEffect):
    """Rule 500.7."""

    amount: Amount = ONE

    def act(self, game: Game, ctx: Ctx, seat: int) -> Play[None]:
        yield from ()
        for _ in range(repetitions(game, self.amount.count(game, ctx))):
            spend_work(game, 1 + len(game.turn.extra) // 100)
            game.turn.extra += (seat,)
            ctx.set_number(Memory.EXTRA_TURN, len(game.turn.extra))
            ctx.set_number(Memory.EXTRA_TURN_MADE_IN, game.turn.number)
            game.log("turn", f"${seat} will take an extra turn", "500.7")

    def gist_verb(self) -> GistVerb:
        return GistVerb.EXTRA_TURNS

    def text(self) -> str:
        return self.says(f"take {self.amount.text()} extra turns after this one")


@dataclass(frozen=True)
class InExtraTurn(Condition):
    """With `own`, the one that this ability made."""

    own: bool = field(default=False, kw_only=True)

    def holds(self, game: Game, ctx: Ctx) -> bool:
        place = game.uses.get(TurnNote.EXTRA_TURN, 0)
        if not self.own:
            return place > 0
        return (
            place == ctx.numbers.get(Memory.EXTRA_TURN)
            and game.turn.number > ctx.numbers[Memory.EXTRA_TURN_MADE_IN]
        )

    def text(self) -> str:
        return "it is that extra turn" if self.own else "it is an extra turn"


@dataclass(frozen=True)
class ThroughExtraTurn(Duration):
    """Until the extra turn that this ability made has been taken, or skipped."""

    def ends(self, game: Game, effect: Lasting, moment: Moment) -> bool:
        if InExtraTurn(own=True).holds(game, effect.ctx):
            return moment is Moment.CLEANUP
        return moment is Moment.TURN_BEGINS and len(game.turn.extra) < effect.ctx.numbers.get(
            Memory.EXTRA_TURN, 0
        )

    def text(self) -> str:
        return "until that extra turn is over"


@dataclass(frozen=True)
class ExtraSteps(Effect):
    """Adds `steps` after this phase (500.8, 500.10) or, with `after_step`, this step (500.9)."""

    steps: tuple[int, ...]
    after_step: bool = field(default=False, kw_only=True)
    amount: Amount = ONE

    def apply(self, game: Game, ctx: Ctx) -> None:
        turn, count = game.turn, repetitions(game, self.amount.count(game, ctx))
        place = 0 if self.after_step else _left_in_phase(turn.step, turn.steps)
        ctx.set_number(Memory.STEPS_AFTER, len(turn.steps) - place)
        turn.steps = turn.steps[:place] + self.steps * count + turn.steps[place:]
        game.log("turn", f"The turn gets {self._what()}", "500.9" if self.after_step else "500.8")

    def _what(self) -> str:
        names = " ".join([STEP_NAMES[step] for step in self.steps])
        for phase, name in ((COMBAT_PHASE, "combat"), (BEGINNING_PHASE, "beginning")):
            names = names.replace(" ".join([STEP_NAMES[step] for step in phase]), name)
        return "an additional " + names.replace("main2", "main").replace(" ", " and ")

    def gist_verb(self) -> GistVerb:
        return GistVerb.EXTRA_STEPS

    def text(self) -> str:
        after = "step" if self.after_step else "phase"
        often = f" {self.amount.text()} times" if self.amount != ONE else ""
        return f"after this {after} there is {self._what()}{often}"


def _left_in_phase(step: int, coming: tuple[int, ...]) -> int:
    last = DRAW if step <= DRAW else END_COMBAT if step in COMBAT_PHASE else CLEANUP
    count = 0
    while step not in MAIN_PHASES and count < len(coming) and step < coming[count] <= last:
        step, count = coming[count], count + 1
    return count


@dataclass(frozen=True)
class InAddedPhase(Condition):
    """The one that this ability added. Those added later come before it (500.8)."""

    def holds(self, game: Game, ctx: Ctx) -> bool:
        steps = game.turn.steps
        after = len(steps) - _left_in_phase(game.current_step(), steps)
        return after == ctx.numbers.get(Memory.STEPS_AFTER)

    def text(self) -> str:
        return "it is that additional phase"


@dataclass(frozen=True)
class FirstCombat(Condition):
    def holds(self, game: Game, ctx: Ctx) -> bool:
        return game.current_step() in COMBAT_PHASE and game.uses.get(TurnNote.COMBATS) == 1

    def text(self) -> str:
        return "it is the first combat phase of the turn"


@dataclass(frozen=True)
class NoLaterCombat(Condition):
    """Rule 506.7d."""

    def holds(self, game: Game, ctx: Ctx) -> bool:
        return game.current_step() < BEGIN_COMBAT or game.uses.get(TurnNote.COMBATS, 0) < 2

    def text(self) -> str:
        return "it is not an additional combat"


@dataclass(frozen=True)
class SecondMainPhase(Condition):
    """Rule 505.1b."""

    def holds(self, game: Game, ctx: Ctx) -> bool:
        return game.current_step() == MAIN2 and game.uses.get(TurnNote.POSTCOMBAT_MAINS) == 1

    def text(self) -> str:
        return "it is the second main phase of the turn"


@dataclass(frozen=True)
class SkipNext(PlayerEffect):
    """Rule 614.10a."""

    what: Skipped = Skipped.TURN
    amount: Amount = ONE

    def act(self, game: Game, ctx: Ctx, seat: int) -> Play[None]:
        yield from ()
        player, name = game.players[seat], (Note.SKIPS_NEXT, self.what)
        player.note(name, player.notes.get(name, 0) + self.amount.count(game, ctx))

    def gist_verb(self) -> GistVerb:
        return GistVerb.SKIP_NEXT

    def text(self) -> str:
        return self.says(f"skip the next {self.amount.text()} {self.what}")


def _clear_stack(game: Game) -> Play[None]:
    """Rules 724.1a to 724.1c, which ending the combat phase shares."""
    game.waiting = []
    for obj in [obj for obj in game.stack if obj.ability is not None]:
        game.remove(obj)
    yield from move(game, game.stack.copy(), EXILE, Verb.EXILED)
    while (yield from perform_state_based_actions(game)) and may_repeat(game):
        refresh(game)


@dataclass(frozen=True)
class EndCombat(Effect):
    """Rule 724.2."""

    def run(self, game: Game, ctx: Ctx) -> Play[None]:
        turn = game.turn
        if turn.step in COMBAT_PHASE:  # 724.2g
            game.log("turn", "The combat phase ends", "724.2")
            yield from _clear_stack(game)
            turn.steps, turn.passes = turn.steps[_left_in_phase(turn.step, turn.steps) :], CUT_SHORT

    def text(self) -> str:
        return "end the combat phase"


@dataclass(frozen=True)
class EndTurn(Effect):
    """Rule 724.1."""

    def run(self, game: Game, ctx: Ctx) -> Play[None]:
        game.log("turn", "The turn ends", "724.1")
        yield from _clear_stack(game)
        game.turn.steps, game.turn.passes = (CLEANUP,), CUT_SHORT

    def gist_verb(self) -> GistVerb:
        return GistVerb.END_TURN

    def text(self) -> str:
        return "end the turn"
