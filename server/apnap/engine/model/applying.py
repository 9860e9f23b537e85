"""One continuous effect on its way through the layers (613.6)."""

from __future__ import annotations

from typing import TYPE_CHECKING

from apnap.engine.model.abilities import Static
from apnap.engine.model.card import Chars
from apnap.engine.model.context import Ctx
from apnap.engine.model.kinds import Mod, Selector
from apnap.engine.model.objects import Obj
from apnap.engine.model.terms import BATTLEFIELD

if TYPE_CHECKING:
    from apnap.engine.model.game import Game


class Applying:
    __slots__ = (
        "ctx",
        "effect",
        "entering",
        "group",
        "layers",
        "mods",
        "place",
        "refs",
        "scope",
        "source",
        "stamp",
        "static",
    )

    def __init__(self, stamp: int, ctx: Ctx, mods: tuple[Mod, ...], layers: int) -> None:
        self.stamp = stamp
        self.ctx = ctx
        self.mods = mods
        self.layers = layers
        self.effect = 0
        self.static: Static | None = None
        self.source: Obj | None = None
        self.group: Selector | None = None
        self.refs: list[int] | None = None  # fixed once it starts to apply (613.6)
        self.entering: Obj | None = None  # affected as if it were on the battlefield (614.12)
        self.scope: list[Obj] | None = None  # the only objects that are being worked out
        self.place = 0  # among effects with the same timestamp

    def exists(self, game: Game) -> bool:
        """Whether its source still has the ability, and the ability's condition holds."""
        static, source = self.static, self.source
        if static is None or source is None:
            return True
        kit = source.chars.kit
        if kit is not source.printed.kit and not any(s is static for s in kit.statics):
            return False
        return static.condition is None or static.condition.holds(game, self.ctx)

    def affected(self, game: Game) -> list[int] | None:
        """What it would apply to now, or None if it does not exist now."""
        source, group, entering = self.source, self.group, self.entering
        if source is not None:
            self.ctx.controller = self.ctx.actor = source.controller
        if self.refs is not None or group is None:
            return self.refs
        if not self.exists(game):
            return None
        if self.scope is not None:
            return [obj.id for obj in self.scope if group.includes(game, self.ctx, obj.id)]
        if entering is None:
            return group.select(game, self.ctx)
        refs = [] if source is entering else group.select(game, self.ctx)
        return [*refs, entering.id] if group.includes(game, self.ctx, entering.id) else refs

    def again(self) -> Applying:
        """A copy, to apply to a few objects once more. That it exists is taken for granted."""
        other = Applying(self.stamp, self.ctx, self.mods, self.layers)
        other.effect, other.group, other.place = self.effect, self.group, self.place
        return other

    def modify(self, game: Game, refs: list[int], layer: int, drafts: list[Obj]) -> None:
        mods = [mod for mod in self.mods if mod.layer() == layer]
        if len(refs) > 1:
            mods = [mod.for_all(game, self.ctx) for mod in mods]
        unchanging = game.unchanging_zones()
        for obj in game.lookup(refs):
            if not obj.zone & unchanging:
                for mod in mods:
                    mod.modify(game, self.ctx, obj, draft(game, obj, drafts))


class InForce:
    """The effects of the last whole pass and since, filed by the changes that concern them."""

    def __init__(self) -> None:
        self.count = 0
        self.shared: list[Applying] = []  # each object can tell by itself whether they apply
        self.aimed: dict[int, list[Applying]] = {}  # the others, by what they apply to
        self.watched: list[Applying] = []  # any change may start or stop them, or move them
        self.restless: list[int] = []  # objects that any change may change
        self.anchors: set[int] = set()  # sources that cannot leave without a whole pass
        self.copies: set[int] = set()  # objects with an effect in the copy layer
        self.delicate = 0  # layers in which a new effect might be depended on
        self.removes = False  # some effect removes abilities
        self.weighs = False  # some effect must follow any change to power and toughness


def draft(game: Game, obj: Obj, drafts: list[Obj]) -> Chars:
    """The object's characteristics, as a copy that may be edited."""
    if not obj.chars.draft:
        obj.chars = obj.chars.copy()
        obj.chars.draft = True
        drafts.append(obj)
        if obj.zone != BATTLEFIELD:
            game.cache.off_battlefield = True
    return obj.chars


def layers_of(mods: tuple[Mod, ...]) -> int:
    layers = 0
    for mod in mods:
        layers |= 1 << mod.layer()
    return layers
