"""Which permanents of a crowd fit a description, kept up to date from the changes alone."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from apnap.engine.model.context import Ctx
from apnap.engine.model.kinds import Filter
from apnap.engine.model.limits import spend_work
from apnap.engine.model.node import READS_STATE, sight
from apnap.engine.model.objects import Obj
from apnap.engine.model.terms import BATTLEFIELD

if TYPE_CHECKING:
    from apnap.engine.model.game import Game

_MOST_KEPT: Final = 64


class _Count:
    def __init__(self, what: Filter, seen: int) -> None:
        self.what = what  # holding it keeps its id unique
        self.seen = seen  # how many of the changes it has taken in
        self.refs: dict[int, int] = {}  # by `Obj.order`, in that order


class Census:
    """It lasts from one whole pass through the layers to the next."""

    def __init__(self) -> None:
        self.changes: list[Obj] = []
        self._counts: dict[tuple[int, int], _Count] = {}

    def note(self, objects: list[Obj]) -> None:
        if self._counts:
            self.changes += objects

    def select(self, game: Game, ctx: Ctx, what: Filter) -> list[int] | None:
        """None if whether a permanent fits depends on more than that permanent."""
        count = self._counts.get((id(what), ctx.controller))
        if count is None:
            if sight(what) or what.reads() & READS_STATE:
                return None
            if len(self._counts) >= _MOST_KEPT:
                self._counts, self.changes = {}, []
            count = self._counts[id(what), ctx.controller] = _Count(what, len(self.changes))
            objects = game.battlefield
        else:
            objects, count.seen = self.changes[count.seen :], len(self.changes)
        spend_work(game, len(objects) // 8)
        refs, in_order = count.refs, True
        for obj in objects:
            if obj.gone or obj.zone != BATTLEFIELD or not what.test(game, ctx, obj):
                refs.pop(obj.order, 0)
            elif obj.order not in refs:
                in_order = in_order and (not refs or next(reversed(refs)) < obj.order)
                refs[obj.order] = obj.id
        if not in_order:
            count.refs = dict(sorted(refs.items()))
        return list(count.refs.values())
