"""What has changed since the layers (613) and the state-based actions (704) last looked.

Whatever writes to the state says here what it wrote, and `rules.layers.refresh` then works out
as little as it can. Nothing else decides whether characteristics are out of date.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from apnap.engine.model.terms import BATTLEFIELD, COMMAND, NOBODY

if TYPE_CHECKING:
    from apnap.engine.model.census import Census
    from apnap.engine.model.lasting import Lasting
    from apnap.engine.model.objects import Obj


class LayerCache:
    __slots__ = (
        "census",
        "effects",
        "hosts",
        "objects",
        "off_battlefield",
        "stale",
        "touched",
        "unchecked",
        "volatile",
        "whole",
    )

    def __init__(self) -> None:
        self.stale = True
        self.whole = True  # more has changed than `objects` and `effects` tell
        self.objects: list[Obj] = []  # came, went, or had their counters changed
        self.effects: list[Lasting] = []  # began
        self.volatile = False  # some effect depends on more than the battlefield
        self.off_battlefield = False  # some effect has changed an object in another zone
        self.census: Census | None = None  # of a crowd; not to be asked while `stale`
        self.hosts: set[int] | None = None  # all that may have something attached, if known
        self.unchecked: list[Obj] | None = None  # by state-based actions; None is every permanent
        self.touched: list[Obj] | None = None  # may look different; None while nobody keeps track

    def invalidate(self) -> None:
        """Anything may have changed. This is always safe, and costs a pass over the board."""
        self.stale = self.whole = True
        self.hosts = self.touched = None

    def distrust(self) -> None:
        """Nothing is out of date yet, but the next change cannot be worked out by itself."""
        self.whole = True

    def state_changed(self) -> None:
        """Something other than the permanents, their counters and what they are attached to."""
        if self.volatile:
            self.stale = True

    def counters_changed(self, obj: Obj | None) -> None:
        """Those on an object or, with none, on a player."""
        self.stale = True
        if obj is not None and obj.zone == BATTLEFIELD:
            self.objects.append(obj)

    def looks_changed(self, obj: Obj) -> None:
        """Something that players see of a permanent or an object on the stack."""
        if self.touched is not None:
            self.touched.append(obj)

    def recheck(self, obj: Obj) -> None:
        """It was dealt damage, or its characteristics were worked out again."""
        self.looks_changed(obj)
        if self.unchecked is not None:
            self.unchecked.append(obj)

    def effect_began(self, effect: Lasting) -> None:
        self.stale = True
        self.effects.append(effect)

    def guise_changed(self) -> None:
        """A spell was given characteristics by hand, which the layers must now take over."""
        self.off_battlefield = True
        self.invalidate()

    def arrived(self, obj: Obj, *, works_there: bool) -> None:
        self.looks_changed(obj)
        if works_there:
            self.stale = True
            self.objects.append(obj)
            if self.hosts is not None and obj.attached_to != NOBODY:
                self.hosts.add(obj.attached_to)
        elif self.volatile:
            self.stale = True

    def left(self, obj: Obj, *, worked_there: bool) -> None:
        self.looks_changed(obj)
        if obj.zone == COMMAND or (obj.zone != BATTLEFIELD and obj.chars is not obj.printed):
            self.invalidate()
        elif worked_there:
            self.stale = True
            self.objects.append(obj)
        elif self.volatile or self.off_battlefield:
            self.stale = True

    def caught_up(self) -> None:
        self.stale = self.whole = False
        self.objects.clear()
        self.effects.clear()
