""" "You may choose two": all of so many modes, or none (700.2b)."""

from __future__ import annotations

from dataclasses import dataclass

from apnap.engine.casting.targets import can_aim
from apnap.engine.mechanics.instructions.modal import Modal
from apnap.engine.model import ask
from apnap.engine.model.aims import aims_of
from apnap.engine.model.context import Ctx
from apnap.engine.model.game import Game
from apnap.engine.model.node import Play
from apnap_protocol.decisions import Kind, Option


@dataclass(frozen=True)
class OptionalModal(Modal):
    """None, or exactly `most`. If its first modes cannot all have targets, no others can."""

    def choose_unusually(
        self, game: Game, ctx: Ctx, options: list[Option]
    ) -> Play[list[int] | None]:
        ability, trial = game.objects[ctx.stack_id].ability, ctx.copy()
        assert ability is not None
        trial.modes = tuple([option.amount - 1 for option in options[: self.most]])
        if len(options) < self.most or not can_aim(game, trial, aims_of(ability)):
            return []
        seat, count = ctx.controller, self.most
        if not (yield from ask.confirm(game, seat, f"Choose {count} modes?", ctx.source)):
            return []
        prompt = "Choose a mode"
        return (
            yield from ask.pick(
                game, seat, prompt, options, count, count, ctx.source, "", Kind.MODE
            )
        )

    def text(self) -> str:
        return "you may " + Modal(self.modes, self.most, self.most).text()
