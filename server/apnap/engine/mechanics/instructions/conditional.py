"""Instructions that depend on a condition (608.2c)."""

from __future__ import annotations

from dataclasses import dataclass, field

from apnap.engine.mechanics.instructions.options import Attempt
from apnap.engine.mechanics.instructions.sequences import scoped
from apnap.engine.model import ask
from apnap.engine.model.context import Ctx
from apnap.engine.model.event_terms import EventKind
from apnap.engine.model.game import EVERYONE, Game
from apnap.engine.model.kinds import Condition, Effect
from apnap.engine.model.mana_pool import Mana
from apnap.engine.model.node import Play, walk
from apnap.engine.model.notes import Note


def _offers_a_choice(effect: Effect | None) -> bool:
    return effect is not None and any(
        isinstance(node, Attempt) and node.optional for node in walk(effect)
    )


def _tests_hidden_cards(game: Game, ctx: Ctx) -> bool:
    """Whether a condition might be about cards that only the actor has looked at."""
    return any(mask != EVERYONE and mask >> ctx.actor & 1 for mask in game.seen.values()) or bool(
        game.history and game.history[-1].kind is EventKind.DRAW
    )


@dataclass(frozen=True)
class If(Effect):
    """With `instead`, the text gives `otherwise` first, and `then` replaces it (614.15)."""

    condition: Condition
    then: Effect
    otherwise: Effect | None = None
    instead: bool = field(default=False, compare=False, kw_only=True)

    def only_arranges(self) -> bool:
        return True

    def branch(self, game: Game, ctx: Ctx) -> Effect | None:
        return self.then if self.condition.holds(game, ctx) else self.otherwise

    def run(self, game: Game, ctx: Ctx) -> Play[None]:
        branch = self.branch(game, ctx)
        if Note.COVERED in game.notes:
            skipped = self.otherwise if branch is self.then else self.then
            if _offers_a_choice(skipped) and _tests_hidden_cards(game, ctx):
                yield from ask.cover(game, ctx.actor, ctx.source)
        if branch is not None:
            yield from branch.run(game, ctx)

    def preview(self, game: Game, ctx: Ctx) -> Play[list[Mana]]:
        branch = self.branch(game, ctx)
        if branch is None:
            return []
        return (yield from branch.preview(game, ctx))

    def is_open_ended(self) -> bool:
        return True

    def text(self) -> str:
        if self.instead and self.otherwise is not None:
            replaced = f"if {self.condition.text()}, instead {scoped(self.then)}"
            return f"{scoped(self.otherwise)}; but {replaced}"
        otherwise = f"; otherwise, {scoped(self.otherwise)}" if self.otherwise is not None else ""
        return f"if {self.condition.text()}, {scoped(self.then)}{otherwise}"


@dataclass(frozen=True)
class OnlyIf(Effect):
    """A price that cannot be paid in part (118.3). `condition` says that it can be paid in full."""

    condition: Condition
    effect: Effect

    def possible(self, game: Game, ctx: Ctx) -> bool:
        return self.condition.holds(game, ctx)

    def is_payment(self) -> bool:
        return True

    def run(self, game: Game, ctx: Ctx) -> Play[None]:
        return self.effect.run(game, ctx)

    def text(self) -> str:
        return self.effect.text()
