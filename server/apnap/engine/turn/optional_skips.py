"""Skipping a turn or a step by choice, in return for something (614.10)."""

from __future__ import annotations

from dataclasses import dataclass

from apnap.engine.model import ask
from apnap.engine.model.game import Game
from apnap.engine.model.kinds import Effect, Rule
from apnap.engine.model.lasting import Bound
from apnap.engine.model.node import Play
from apnap.engine.model.rule_keys import RuleKey


@dataclass(frozen=True)
class MaySkipTurn(Rule):
    """Its player may skip a turn that would begin. If they do, `then` happens."""

    then: Effect

    def key(self) -> RuleKey:
        return RuleKey.MAY_SKIP_TURN

    def text(self) -> str:
        return f"may skip a turn that would begin, and if so, {self.then.text()}"


def offer_to_skip(game: Game, accepted: list[Bound]) -> Play[bool]:
    """Whether the active player skips this turn. The effect that let them joins `accepted`."""
    seat = game.turn.active
    for bound in game.rules_on(RuleKey.MAY_SKIP_TURN, seat):
        source = bound.ctx.source
        if (
            yield from ask.confirm(
                game, seat, f"Skip this turn for {game.name_of(source)}?", source
            )
        ):
            game.log("skip", f"${seat} skips their turn", "614.10")
            accepted.append(bound)
            return True
    return False


def reward_skips(game: Game, accepted: list[Bound]) -> Play[None]:
    """Rule 614.10b: it is the first thing to happen in the next turn that is taken."""
    for bound in accepted:
        assert isinstance(bound.node, MaySkipTurn)
        yield from bound.node.then.run(game, bound.ctx.copy())


@dataclass(frozen=True)
class MaySkipDraw(Rule):
    """Its player may skip a draw step that would begin. If they do, `then` happens."""

    then: Effect

    def key(self) -> RuleKey:
        return RuleKey.MAY_SKIP_DRAW

    def text(self) -> str:
        return f"may skip a draw step that would begin, and if so, {self.then.text()}"


def offer_to_skip_draw(game: Game) -> Play[bool]:
    """Whether the active player skips this draw step, and has had what they get for it."""
    seat = game.turn.active
    for bound in game.rules_on(RuleKey.MAY_SKIP_DRAW, seat):
        assert isinstance(bound.node, MaySkipDraw)
        prompt = f"Skip your draw step for {game.name_of(bound.ctx.source)}?"
        if (yield from ask.confirm(game, seat, prompt, bound.ctx.source)):
            game.log("skip", f"${seat} skips their draw", "614.10")
            yield from bound.node.then.run(game, bound.ctx.copy())
            return True
    return False
