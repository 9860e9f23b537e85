"""Targets (115), and phrases that point back at something: "it", "that player", "this way"."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import Final

from apnap.engine.model.context import Ctx
from apnap.engine.model.english import any_one, ordinal
from apnap.engine.model.event_terms import Verb
from apnap.engine.model.game import Game
from apnap.engine.model.kinds import Aim, Amount, Condition, Selector
from apnap.engine.model.memory import Memory, MemoryKey, stem_of
from apnap.engine.model.node import Play
from apnap.engine.model.objects import Obj
from apnap.engine.model.terms import BATTLEFIELD
from apnap.engine.phrases.amounts import ONE
from apnap.engine.phrases.choosing import how_many
from apnap.engine.phrases.selectors import Fixed, Steady, noun

_RECALLED: Final[dict[Memory | Verb, str]] = {
    Memory.SUBJECT: "it",
    Memory.SOURCE: "that source",
    Memory.PLAYER: "that player",
    Memory.RECIPIENT: "it",
    Memory.EACH: "that one",
    Memory.OTHER: "the other party",
    Memory.THOSE: "them",
    Verb.FOUND: "the card found",
    Verb.CREATED: "each new token",
    Verb.AMASSED: "the amassed Army",
    Verb.DAMAGED: "each permanent dealt damage this way",
    Verb.SACRIFICED: "each permanent sacrificed this way",
    Verb.DESTROYED: "each permanent destroyed this way",
    Verb.PUT_IN_HAND: "each card put into a hand this way",
    Verb.PUT_IN_PLAY: "each card put onto the battlefield this way",
}


class Reference(Steady):
    """A phrase that points back at objects, and follows them where rule 400.7 lets it."""

    def includes(self, game: Game, ctx: Ctx, ref: int) -> bool:
        refs = self.select(game, ctx)
        if ref in refs or ref in self.live(game, ctx):
            return True
        if not game.stack or game.stack[-1].id != ref:
            return False
        return any(e.new == ref and e.subject in refs for e in game.history)  # 400.7h


@dataclass(frozen=True)
class Target(Aim):
    """One instance of the word "target". Slots count from 0 in the order of the text.

    No `most` means any number. A `distinct` one differs from the earlier slots' targets.
    `divide` is shared out among them (601.2d). With `when`, it is a target only if that
    holds as the spell is cast (601.2c).
    A `chooser` picks it in the controller's stead (601.7).
    """

    slot: int
    group: Selector
    least: Amount = ONE
    most: Amount | None = ONE
    distinct: bool = field(default=False, kw_only=True)
    divide: Amount | None = None
    when: Condition | None = None
    at_random: bool = field(default=False, kw_only=True)
    dispensable: bool = field(default=False, kw_only=True)  # its ability resolves without it
    chooser: Selector | None = None
    may_divide_less: bool = field(default=False, kw_only=True)  # "up to" so many are shared out

    def select(self, game: Game, ctx: Ctx) -> list[int]:
        return ctx.aimed(self.slot)

    def live(self, game: Game, ctx: Ctx) -> list[int]:
        """What an earlier instruction has moved is no longer the object targeted (400.7)."""
        return [ref for ref in ctx.aimed(self.slot) if game.exists(ref)]

    def place(self) -> int:
        return self.slot

    def share(self, ctx: Ctx, ref: int) -> int:
        return ctx.numbers.get((Memory.SHARE, self.slot + ctx.shift, ref), 0)

    def text(self) -> str:
        thing = ("other " if self.distinct else "") + "target " + noun(self.group)
        thing = thing.replace("target other ", "other target ")
        if self.at_random:
            thing += " chosen at random"
        if self.chooser is not None:
            thing += f" (chosen by {any_one(self.chooser.text())})"
        single = self.least == ONE and self.most == ONE and not self.distinct
        thing = thing.replace("target battle, creature, or planeswalker or player", "target")
        if single and thing.removesuffix(" chosen at random") == "target":
            return f"any {thing}"
        if self.most == ONE and self.least == ONE and thing.startswith("other "):
            return "an" + thing
        return thing if single else how_many(self.least, self.most, thing)


@dataclass(frozen=True)
class Targeted(Reference):
    """A later mention of a target. `called` only words it."""

    slot: int
    called: str = field(default="", compare=False, repr=False)

    def select(self, game: Game, ctx: Ctx) -> list[int]:
        return ctx.aimed(self.slot)

    def known(self, game: Game, ctx: Ctx) -> list[Obj]:
        """A target that this ability has taken away and brought back is the new permanent."""
        if not ctx.moved:
            return Reference.known(self, game, ctx)
        found: list[Obj] = []
        for ref in self.select(game, ctx):
            one = Fixed((ref,))
            back = [obj for obj in game.lookup(one.live(game, ctx)) if obj.zone == BATTLEFIELD]
            found += back or one.known(game, ctx)
        return found

    def text(self) -> str:
        return self.called or (f"the {ordinal(self.slot + 1)} target" if self.slot else "it")


@dataclass(frozen=True)
class Recall(Reference):
    """What the context holds under a name: a part of the event, a verb, or a `Remember`."""

    name: MemoryKey
    called: str = field(default="", compare=False, repr=False)

    def select(self, game: Game, ctx: Ctx) -> list[int]:
        return ctx.recall(self.name)

    def text(self) -> str:
        stem = stem_of(self.name)
        return self.called or _RECALLED.get(stem, f"each card {stem} this way")


SUBJECT: Final = Recall(Memory.SUBJECT)
SOURCE: Final = Recall(Memory.SOURCE)
PLAYER: Final = Recall(Memory.PLAYER)


@dataclass(frozen=True)
class Remember(Steady):
    """Keeps what an instruction acts on, for a later `Recall`."""

    name: MemoryKey
    what: Selector

    def select(self, game: Game, ctx: Ctx) -> list[int]:
        refs = self.what.select(game, ctx)
        ctx.remember(self.name, refs)
        return refs

    def choose(self, game: Game, ctx: Ctx) -> Play[list[int]]:
        refs = yield from self.what.choose(game, ctx)
        ctx.remember(self.name, refs)
        return refs

    def available(self, game: Game, ctx: Ctx) -> bool:
        return self.what.available(game, ctx)

    def is_group(self) -> bool:
        return self.what.is_group()

    def text(self) -> str:
        return self.what.text()


def plain(what: Selector) -> Selector:
    """The selector, less any `Remember` round it."""
    return what.what if isinstance(what, Remember) else what


RECIPIENT: Final = Recall(Memory.RECIPIENT)
"""In a mod: each affected object in turn."""


@dataclass(frozen=True)
class AsCard(Steady):
    """ "That card's mana value" is not that of the permanent that the card has become (608.2h)."""

    what: Selector

    def select(self, game: Game, ctx: Ctx) -> list[int]:
        return self.what.select(game, ctx)

    def known(self, game: Game, ctx: Ctx) -> list[Obj]:
        before = ctx.copy()
        arrivals = [obj.id for obj in self.what.known(game, ctx) if obj.zone == BATTLEFIELD]
        before.moved = {old: new for old, new in ctx.moved.items() if new not in arrivals}
        return self.what.known(game, before)

    def text(self) -> str:
        return self.what.text()
