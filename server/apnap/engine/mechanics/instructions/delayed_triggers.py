"""Effects that create triggered abilities: delayed (603.7) and reflexive (603.12)."""

from __future__ import annotations

import re
from dataclasses import dataclass, field

from apnap.engine.model.abilities import Triggered
from apnap.engine.model.context import Ctx
from apnap.engine.model.event_terms import EventKind
from apnap.engine.model.events import Event
from apnap.engine.model.game import Game
from apnap.engine.model.kinds import Duration, Effect, Trigger
from apnap.engine.model.lasting import Bound
from apnap.engine.rules.triggers import Awaiting


@dataclass(frozen=True)
class Delay(Effect):
    """Creates a delayed triggered ability (603.7). With a duration and not `once`, it repeats."""

    ability: Triggered
    duration: Duration | None = None
    once: bool = field(default=True, kw_only=True)

    def apply(self, game: Game, ctx: Ctx) -> None:
        game.add_effect(ctx, (Awaiting(self.ability, once=self.once),), self.duration)

    def is_open_ended(self) -> bool:
        return True

    def text(self) -> str:
        lasts = f" {self.duration.text()}" if self.duration is not None else ""
        text = self.ability.text().rstrip(".")
        text = text.replace("Whenever", "the next time", 1) if self.once else text
        if self.once:
            text = re.sub(r"^(At the beginning of \w+)", r"\1 next", text)
            text = text.replace("each next player's", "the next", 1)
        return (f"{lasts[1:]}, " if lasts else "") + text[:1].lower() + text[1:]


@dataclass(frozen=True)
class WhenDone(Trigger):
    """The trigger condition of a reflexive ability, which `Reflexive` sets off itself."""

    def kinds(self) -> tuple[EventKind, ...]:
        return ()

    def matches(self, game: Game, ctx: Ctx, event: Event) -> bool:
        return False

    def text(self) -> str:
        return "that is done"


@dataclass(frozen=True)
class Reflexive(Effect):
    """Rule 603.12: "when you do"."""

    ability: Triggered

    def apply(self, game: Game, ctx: Ctx) -> None:
        condition = self.ability.condition
        if condition is None or condition.holds(game, ctx):
            game.waiting.append(Bound(self.ability, ctx.copy()))

    def is_open_ended(self) -> bool:
        return True

    def text(self) -> str:
        return "as a new trigger" + self.ability.text().partition(" that is done")[2].rstrip(".")
