"""Daybound and nightbound (702.145)."""

from __future__ import annotations

from dataclasses import dataclass

from apnap.engine.model.card import DOUBLE_FACED
from apnap.engine.model.context import Ctx
from apnap.engine.model.event_terms import EventKind
from apnap.engine.model.events import Event
from apnap.engine.model.game import Game
from apnap.engine.model.kinds import Replacement
from apnap.engine.model.lasting import Bound
from apnap.engine.model.node import Play
from apnap.engine.model.notes import Designation
from apnap.engine.model.rule_keys import RuleKey
from apnap.engine.model.terms import BATTLEFIELD
from apnap.engine.rules.day_and_night import set_time
from apnap.engine.rules.pipeline import StandingOrder
from apnap.engine.rules.transforming import transform
from apnap.engine.rules.zones import Move


@dataclass(frozen=True)
class FollowsTime(StandingOrder):
    """Rules 702.145c to 702.145g, which apply at once and are no state-based actions."""

    def carry_out(self, game: Game) -> None:
        bound = game.lookup(list(game.index.rules[RuleKey.AT_ONCE]))
        by_day = [obj for obj in bound if obj.has("daybound")]
        by_night = [obj for obj in bound if obj.has("nightbound")]
        if game.notes.get(Designation.NIGHT):
            transform(game, [obj for obj in by_day if not obj.side])
        elif game.notes.get(Designation.DAY):
            transform(game, [obj for obj in by_night if obj.side])
        elif by_day or by_night:
            set_time(game, Designation.DAY if by_day else Designation.NIGHT)

    def text(self) -> str:
        return "transforms as day becomes night or night becomes day"


@dataclass(frozen=True)
class EntersTransformed(Replacement):
    """If its card has a back face (702.145b)."""

    def kinds(self) -> tuple[EventKind, ...]:
        return (EventKind.MOVE,)

    def on_own_entry(self) -> bool:
        return True

    def rank(self) -> int:
        return 3  # 616.1d

    def matches(self, game: Game, ctx: Ctx, event: Event) -> bool:
        if event.to != BATTLEFIELD or event.new != ctx.source:
            return False
        arrival = game.objects[event.new]
        return arrival.card.layout in DOUBLE_FACED and not arrival.side

    def replace(self, game: Game, bound: Bound, event: Event) -> Play[list[Event]]:
        assert isinstance(event, Move)
        yield from ()
        return [event.as_side(1)]

    def text(self) -> str:
        return "enters transformed"
