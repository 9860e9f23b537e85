"""Effects that move cards between zones."""

from __future__ import annotations

from dataclasses import dataclass

from apnap.engine import actions
from apnap.engine.context import Ctx
from apnap.engine.english import counted, does
from apnap.engine.events import Event
from apnap.engine.game import Game
from apnap.engine.node import Play
from apnap.engine.nodes.base import Amount, Effect, Selector
from apnap.engine.nodes.flow import PlayerEffect, in_turn_order
from apnap.engine.objects import Obj
from apnap.engine.pipeline import happen
from apnap.engine.terms import BATTLEFIELD, EXILE, ZONE_NAMES
from apnap.engine.zones import Move


@dataclass(frozen=True)
class Draw(PlayerEffect):
    amount: Amount

    def act(self, game: Game, ctx: Ctx, seat: int) -> Play[None]:
        yield from actions.draw(game, seat, self.amount.count(game, ctx), ctx)

    def outcome(self) -> str:
        return "drawn"

    def text(self) -> str:
        return self.says(f"draw {counted(self.amount.text(), 'card')}")


@dataclass(frozen=True)
class Put(Effect):
    """Moves objects to a zone. Onto the battlefield, the actor controls them (110.2a)."""

    what: Selector
    to: int
    tapped: bool = False
    owner_controls: bool = False

    def possible(self, game: Game, ctx: Ctx) -> bool:
        return self.what.available(game, ctx)

    def run(self, game: Game, ctx: Ctx) -> Play[None]:
        moves: list[Event] = []
        for obj in game.lookup((yield from self.what.choose(game, ctx))):
            if obj.zone == self.to == BATTLEFIELD:
                continue
            move = Move(game, obj, self.to, "exiled" if self.to == EXILE else "put", ctx)
            if self.to == BATTLEFIELD:
                move.under(obj.owner if self.owner_controls else ctx.actor)
                move.entering().tapped = self.tapped
            moves.append(move)
        yield from happen(game, moves)

    def outcome(self) -> str:
        return "exiled" if self.to == EXILE else "put"

    def text(self) -> str:
        if self.to == EXILE:
            return f"exile {self.what.text()}"
        how = " tapped" * self.tapped + " under its owner's control" * self.owner_controls
        where = "onto the" if self.to == BATTLEFIELD else "into its owner's"
        return f"put {self.what.text()} {where} {ZONE_NAMES[self.to]}{how}"


@dataclass(frozen=True)
class Surrender(Effect):
    """Each of `who` chooses in turn order, and then all the objects go at once (101.4)."""

    who: Selector
    what: Selector

    def holder(self, obj: Obj) -> int:
        raise NotImplementedError

    def possible(self, game: Game, ctx: Ctx) -> bool:
        return self.what.available(game, ctx)

    def gather(self, game: Game, ctx: Ctx, topic: str) -> Play[list[Obj]]:
        outer, words, found = ctx.actor, ctx.words, []
        seats = in_turn_order(game, (yield from self.who.choose(game, ctx)))
        ctx.set_word("topic", topic)
        for seat in seats:
            ctx.actor = seat
            refs = yield from self.what.choose(game, ctx)
            found.extend([obj for obj in game.lookup(refs) if self.holder(obj) == seat])
        ctx.actor, ctx.words = outer, words
        return found


@dataclass(frozen=True)
class Sacrifice(Surrender):
    def holder(self, obj: Obj) -> int:
        return obj.controller if obj.zone == BATTLEFIELD else -1  # 701.21a

    def run(self, game: Game, ctx: Ctx) -> Play[None]:
        yield from actions.sacrifice(game, (yield from self.gather(game, ctx, "sacrifice")), ctx)

    def outcome(self) -> str:
        return "sacrificed"

    def text(self) -> str:
        return does(self.who.text(), f"sacrifice {self.what.text()}")


@dataclass(frozen=True)
class Discard(Surrender):
    def holder(self, obj: Obj) -> int:
        return obj.owner

    def run(self, game: Game, ctx: Ctx) -> Play[None]:
        yield from actions.discard(game, (yield from self.gather(game, ctx, "discard")), ctx)

    def outcome(self) -> str:
        return "discarded"

    def text(self) -> str:
        return does(self.who.text(), f"discard {self.what.text()}")
