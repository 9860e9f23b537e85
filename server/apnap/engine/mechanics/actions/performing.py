"""What keyword actions (701) share. Each announces an event, for triggers to see."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Final

from apnap.engine.mechanics.instructions.actors import PlayerEffect
from apnap.engine.model import ask
from apnap.engine.model.card import Card, Face, Layout
from apnap.engine.model.context import Ctx
from apnap.engine.model.counters import PLUS_ONE
from apnap.engine.model.english import often
from apnap.engine.model.event_terms import EventKind
from apnap.engine.model.events import Event
from apnap.engine.model.game import Game
from apnap.engine.model.kinds import Amount, Cost, Effect, Selector
from apnap.engine.model.limits import may_repeat
from apnap.engine.model.node import Play
from apnap.engine.model.objects import Obj
from apnap.engine.phrases.amounts import ONE
from apnap.engine.phrases.choosing import Some
from apnap.engine.phrases.references import plain
from apnap.engine.rules import actions
from apnap.engine.rules.counters import PutCounters
from apnap.engine.rules.pipeline import announce, happen
from apnap_protocol.gist_verbs import GistVerb


@dataclass(frozen=True)
class Perform(PlayerEffect):
    """The keyword action `name`, which stands for `effect`, `amount` times."""

    name: EventKind
    effect: Effect
    amount: Amount = ONE

    def possible(self, game: Game, ctx: Ctx) -> bool:
        return self.effect.possible(game, ctx)

    def act(self, game: Game, ctx: Ctx, seat: int) -> Play[None]:
        for _ in range(self.amount.count(game, ctx)):
            if not may_repeat(game):
                break
            yield from self.effect.run(game, ctx)
            announce(game, Event(self.name, seat, seat, ctx.source))

    def text(self) -> str:
        how = (
            ""
            if self.name is EventKind.INVESTIGATE
            else f" ({self.effect.text().removeprefix('they ')})"
        )
        return self.says(f"{self.name}{often(self.amount.text())}{how}")


@dataclass(frozen=True)
class Performed(Effect):
    """Tells triggers that the actor has just taken the keyword action `name`."""

    name: EventKind

    def apply(self, game: Game, ctx: Ctx) -> None:
        announce(game, Event(self.name, ctx.actor, ctx.actor, ctx.source))

    def gist_verb(self) -> GistVerb:
        return GistVerb.PROCLAIM

    def text(self) -> str:
        return f"count that as {self.name}ing"


@dataclass(frozen=True)
class PaidAs(Cost):
    """Paying the rest of the cost is the keyword action `name`, however it is paid (701.67c)."""

    name: EventKind

    def pay(self, game: Game, ctx: Ctx, chosen: list[int]) -> Play[None]:
        return Performed(self.name).run(game, ctx)

    def reluctance(self) -> int:
        return 0

    def gist_verb(self) -> GistVerb:
        return GistVerb.PROCLAIM

    def text(self) -> str:
        return f"{self.name} that"


WATERBENDING: Final = PaidAs(EventKind.WATERBEND)


def put_plus_ones(game: Game, ctx: Ctx, obj: Obj, count: int) -> Play[None]:
    """Put +1/+1 counters on it, if it is still on the battlefield."""
    if count and game.permanent(obj.id) is not None:
        yield from happen(game, [PutCounters(obj.id, PLUS_ONE, count, obj.controller, ctx)])


def create_token(game: Game, ctx: Ctx, seat: int, token: Face) -> Play[None]:
    card = Card(token.name, (token,), Layout.TOKEN)
    yield from happen(game, [actions.CreateTokens(seat, card, 1, ctx)])


@dataclass(frozen=True)
class PermanentAction(Effect):
    """Something that each of some permanents does, even if it has left (701.44c, 701.44d)."""

    what: Selector
    amount: Amount = ONE

    def run(self, game: Game, ctx: Ctx) -> Play[None]:
        if isinstance(plain(self.what), Some):
            objects = yield from self.what.permanents(game, ctx)
        else:
            objects = self.what.known(game, ctx)
        count = self.amount.count(game, ctx)
        for seat in game.apnap() if count else []:
            refs = [obj.id for obj in objects if obj.controller == seat]
            while refs:
                first = refs[:1]
                if len(refs) > 1:
                    first = yield from ask.pick_refs(game, seat, "Choose which goes next", refs)
                refs.remove(first[0])
                yield from self.perform(game, ctx, game.objects[first[0]], count)

    def perform(self, game: Game, ctx: Ctx, obj: Obj, count: int) -> Play[None]:
        raise NotImplementedError
