"""Continuous effects that a player may pay to end (116.2c), or that outlast their source."""

from __future__ import annotations

from dataclasses import dataclass

from apnap.engine.mechanics.continuous.effects import Apply
from apnap.engine.mechanics.game.debts import Dismiss
from apnap.engine.model.abilities import Activated, Costs, Triggered, describe_mods
from apnap.engine.model.card import Face
from apnap.engine.model.context import Ctx
from apnap.engine.model.event_terms import EventKind
from apnap.engine.model.events import Event
from apnap.engine.model.game import Game
from apnap.engine.model.kinds import Effect, Mod, Replacement
from apnap.engine.model.lasting import Bound, Lasting
from apnap.engine.model.node import Play
from apnap.engine.model.terms import BATTLEFIELD, COMMAND
from apnap.engine.phrases.conditions import Exists
from apnap.engine.phrases.durations import THIS_TURN, AsLongAs
from apnap.engine.phrases.event_patterns import Moves
from apnap.engine.phrases.selectors import THIS, Fixed, Within
from apnap.engine.rules.designations import put_in_command_zone
from apnap.engine.rules.triggers import Awaiting


@dataclass(frozen=True)
class ApplyUntilPaid(Effect):
    """The source gets `mods`. A reminder in the command zone offers the payment that ends that."""

    mods: tuple[Mod, ...]
    cost: Costs

    def run(self, game: Game, ctx: Ctx) -> Play[None]:
        if game.permanent(ctx.source) is None:
            return
        name = game.name_of(ctx.source)
        printed = f"{self.cost.text()}: End the effect of {name}."
        paying = Activated(self.cost, Dismiss(THIS), COMMAND, special=True, printed=printed)
        face = Face(f"{name} (effect)", abilities=(paying,), oracle=printed)
        reminder = Fixed((put_in_command_zone(game, ctx.controller, face).id,))
        lasts = AsLongAs(Exists(Within(reminder, COMMAND)))
        tidy = Triggered(Moves(THIS, BATTLEFIELD), Dismiss(reminder), immediate=True)
        game.add_effect(ctx, (Awaiting(tidy),), lasts)
        yield from Apply(THIS, self.mods, lasts).run(game, ctx)

    def text(self) -> str:
        return f"{describe_mods(THIS, self.mods)} until you {self.cost.doing()} to end this effect"


@dataclass(frozen=True)
class Lingers(Replacement):
    """As the source leaves, the effect that holds this goes on, with its timestamp, for the turn.

    It is made before the move, so that there is no moment without it.
    """

    def kinds(self) -> tuple[EventKind, ...]:
        return (EventKind.MOVE,)

    def matches(self, game: Game, ctx: Ctx, event: Event) -> bool:
        return event.subject == ctx.source and event.origin == BATTLEFIELD

    def replace(self, game: Game, bound: Bound, event: Event) -> Play[list[Event]]:
        yield from ()
        source, turn = game.objects[event.subject], game.turn
        for static in source.chars.kit.statics:
            mods = tuple([mod for mod in static.mods if not isinstance(mod, Lingers)])
            if len(mods) < len(static.mods):
                stamp, ctx, group = source.timestamp, source.context(), static.affects
                game.effects[stamp] = Lasting(
                    stamp, ctx, mods, THIS_TURN, (), group, turn.number, turn.step, 0
                )
                game.cache.invalidate()
        return [event]

    def text(self) -> str:
        return "If ~ leaves the battlefield, this effect continues until end of turn"
