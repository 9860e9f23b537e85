"""Targets (115), and phrases that point back at something: "it", "that player", "this way"."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Final

from apnap.engine.context import Ctx
from apnap.engine.game import Game
from apnap.engine.node import Play
from apnap.engine.nodes.amounts import ONE
from apnap.engine.nodes.base import Aim, Amount, Condition, Selector
from apnap.engine.nodes.selectors import Steady, how_many, noun


class Reference(Steady):
    def includes(self, game: Game, ctx: Ctx, ref: int) -> bool:
        return ref in self.select(game, ctx) or ref in self.live(game, ctx)


@dataclass(frozen=True)
class Target(Aim):
    """One instance of the word "target". Slots count from 0 in the order of the text.

    No `most` means any number. A `distinct` one differs from the earlier slots' targets.
    `divide` is shared out among them (601.2d). With `when`, it is a target only if that
    holds as the spell is cast (601.2c).
    """

    slot: int
    group: Selector
    least: Amount = ONE
    most: Amount | None = ONE
    distinct: bool = False
    divide: Amount | None = None
    when: Condition | None = None

    def select(self, game: Game, ctx: Ctx) -> list[int]:
        return ctx.aimed(self.slot)

    def place(self) -> int:
        return self.slot

    def share(self, ctx: Ctx, ref: int) -> int:
        return ctx.numbers.get(f"share {self.slot + ctx.shift} {ref}", 0)

    def text(self) -> str:
        thing = "other " * self.distinct + "target " + noun(self.group)
        thing = thing.replace("target other ", "other target ")
        single = self.least == ONE and self.most == ONE and not self.distinct
        if thing == "target battle, creature, or planeswalker and/or player" and single:
            return "any target"
        return thing if single else how_many(self.least, self.most, thing)


@dataclass(frozen=True)
class Targeted(Reference):
    """A later mention of a target."""

    slot: int

    def select(self, game: Game, ctx: Ctx) -> list[int]:
        return ctx.aimed(self.slot)

    def text(self) -> str:
        return "that target" if not self.slot else f"target {self.slot + 1}"


@dataclass(frozen=True)
class Recall(Reference):
    """What the context holds under a name: a part of the event, a verb, or a `Remember`."""

    name: str

    def select(self, game: Game, ctx: Ctx) -> list[int]:
        return ctx.recall(self.name)

    def text(self) -> str:
        if self.name in ("subject", "source", "player"):
            return {"subject": "that one", "source": "the other one"}.get(self.name, "that player")
        return f"[{self.name}]"


SUBJECT: Final = Recall("subject")
SOURCE: Final = Recall("source")
PLAYER: Final = Recall("player")


@dataclass(frozen=True)
class Remember(Steady):
    """Keeps what an instruction acts on, for a later `Recall`."""

    name: str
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
        return f"{self.what.text()} [{self.name}]"
