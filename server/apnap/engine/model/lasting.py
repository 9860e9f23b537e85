"""Effects that outlast their resolution (611.2), and the index of what is in force now."""

from __future__ import annotations

from typing import TYPE_CHECKING

from apnap.engine.model.context import Ctx
from apnap.engine.model.event_terms import EventKind
from apnap.engine.model.kinds import Duration, Mod, Selector
from apnap.engine.model.node import Node
from apnap.engine.model.rule_keys import RuleKey

if TYPE_CHECKING:
    from apnap.engine.model.applying import Applying, InForce
    from apnap.engine.model.objects import Obj


class Lasting:
    """A continuous effect or delayed trigger. Never changed: clones of a game share it.

    It affects the objects in `locked` or, if `group` is set, whatever that describes (611.2c).
    `left` is what remains of a shield (615.7); `turn` and `step` say when it began.
    """

    __slots__ = (
        "ctx",
        "duration",
        "group",
        "habits",
        "id",
        "left",
        "locked",
        "mods",
        "step",
        "turn",
    )

    def __init__(
        self,
        timestamp: int,
        ctx: Ctx,
        mods: tuple[Mod, ...],
        duration: Duration | None,
        locked: tuple[int, ...],
        group: Selector | None,
        turn: int,
        step: int,
        left: int,
    ) -> None:
        self.id = timestamp
        self.ctx = ctx
        self.mods = mods
        self.duration = duration
        self.locked = locked
        self.group = group
        self.turn = turn
        self.step = step
        self.left = left
        self.habits = -1  # worked out once; see rules.layer_updates

    def with_left(self, left: int) -> Lasting:
        return Lasting(
            self.id,
            self.ctx,
            self.mods,
            self.duration,
            self.locked,
            self.group,
            self.turn,
            self.step,
            left,
        )


class Bound:
    """A rule, replacement or triggered ability in force, with whose it is.

    `effect` is the id of the `Lasting` that made it, or 0. Copy `ctx` before changing it.
    """

    __slots__ = ("ctx", "effect", "node", "rank")

    def __init__(self, node: Node, ctx: Ctx, effect: int = 0) -> None:
        self.node = node
        self.ctx = ctx
        self.effect = effect
        self.rank = 0  # of a triggered ability, in the index


class Crowd:
    """Many abilities that listen for one kind of event, so that like ones are asked once."""

    def __init__(self) -> None:
        self.alike: dict[tuple[int, int, bool], dict[Bound, None]] = {}
        self.by_source: dict[int, list[Bound]] = {}

    def add(self, bound: Bound) -> None:
        self.alike.setdefault(_likeness(bound), {})[bound] = None
        self.by_source.setdefault(bound.ctx.source, []).append(bound)

    def remove(self, bound: Bound) -> None:
        key = _likeness(bound)
        del self.alike[key][bound]
        if not self.alike[key]:
            del self.alike[key]
        self.by_source[bound.ctx.source].remove(bound)


def _likeness(bound: Bound) -> tuple[int, int, bool]:
    return id(bound.node), bound.ctx.controller, bool(bound.effect)


class Index:
    """Kept up to date with the layers, so that nothing else has to search the battlefield."""

    __slots__ = (
        "active",
        "applied",
        "crowds",
        "in_force",
        "listed",
        "makers",
        "previewed",
        "replacements",
        "reshapes",
        "rules",
        "tangled",
        "triggers",
        "watching",
    )

    def __init__(self) -> None:
        self.triggers: dict[EventKind, list[Bound]] = {}  # by kind of event
        self.replacements: dict[EventKind, list[Bound]] = {}
        self.rules: dict[RuleKey, dict[int, list[Bound]]] = {}  # by key, then by ref affected
        self.active: list[Obj] = []  # objects with abilities to activate, other than for mana
        self.makers: list[Obj] = []  # objects with mana abilities
        self.reshapes = False  # some static ability could change an object as it enters
        self.previewed: Obj | None = None  # the last object about to enter
        self.watching: list[Lasting] = []  # effects that may end at any time (611.2b)
        self.crowds: dict[EventKind, Crowd] = {}  # of `triggers`, made when first needed
        self.listed = 0  # objects and abilities given a place so far
        self.applied: list[Applying] = []  # by the last whole pass
        self.in_force: InForce | None = None  # made from those when first needed
        self.tangled = False  # the effects are such that each change needs a whole pass
