"""Effects that change control (613.1b)."""

from __future__ import annotations

from dataclasses import dataclass, field

from apnap.engine.model.card import Chars
from apnap.engine.model.context import Ctx
from apnap.engine.model.game import Game
from apnap.engine.model.kinds import CONTROL_LAYER, Duration, Effect, Mod, Selector
from apnap.engine.model.node import Play
from apnap.engine.model.objects import Obj
from apnap.engine.model.roles import Roles
from apnap.engine.model.rule_keys import RuleKey
from apnap.engine.model.terms import BATTLEFIELD
from apnap.engine.phrases.selectors import Fixed
from apnap.engine.rules.layers import refresh
from apnap_protocol.gist_verbs import GistVerb


@dataclass(frozen=True)
class SetController(Mod):
    who: Selector

    def layer(self) -> int:
        return CONTROL_LAYER

    def modify(self, game: Game, ctx: Ctx, obj: Obj, chars: Chars) -> None:
        for seat in self.who.seats(game, ctx):  # 800.4b: never a player who has left
            obj.controller = seat

    def locked(self, game: Game, ctx: Ctx) -> Mod:
        return SetController(Fixed(tuple(self.who.seats(game, ctx))))

    def gist_verb(self) -> GistVerb:
        return GistVerb.CONTROL

    def text(self) -> str:
        return f"is controlled by {self.who.text()}"


@dataclass(frozen=True)
class ExchangeControl(Effect):
    """Rule 701.12b: of two permanents, or not at all (701.12a)."""

    what: Selector
    duration: Duration | None = None

    def _pair(self, game: Game, permanents: list[Obj]) -> bool:
        if not all(can_change_control(game, obj.id) for obj in permanents):
            return False
        return len(permanents) == 2 and permanents[0].controller != permanents[1].controller

    def possible(self, game: Game, ctx: Ctx) -> bool:
        found = game.lookup(self.what.live(game, ctx))
        return self._pair(game, [obj for obj in found if obj.zone == BATTLEFIELD])

    def run(self, game: Game, ctx: Ctx) -> Play[None]:
        pair = yield from self.what.permanents(game, ctx)
        if self._pair(game, pair):
            for obj, other in (pair, pair[::-1]):
                change = SetController(Fixed((other.controller,)))
                game.add_effect(ctx, (change,), self.duration, (obj.id,))
            refresh(game)

    def gist_verb(self) -> GistVerb:
        return GistVerb.CONTROL

    def text(self) -> str:
        lasts = f" {self.duration.text()}" if self.duration is not None else ""
        return f"exchange control of {self.what.text()}{lasts}"


@dataclass(frozen=True)
class TradeControl(Effect):
    """Two players each gain control of those of `what` that the other controls, all at once."""

    what: Selector
    between: Selector
    duration: Duration | None = None

    def run(self, game: Game, ctx: Ctx) -> Play[None]:
        objects, seats = (yield from self.what.permanents(game, ctx)), self.between.seats(game, ctx)
        for old, new in (seats, seats[::-1]) if len(seats) == 2 else ():
            refs = [o.id for o in objects if o.controller == old and can_change_control(game, o.id)]
            if refs:
                game.add_effect(ctx, (SetController(Fixed((new,))),), self.duration, tuple(refs))
        refresh(game)

    def roles(self) -> Roles:
        return Roles(patient=self.what)

    def gist_verb(self) -> GistVerb:
        return GistVerb.CONTROL

    def text(self) -> str:
        lasts = f" {self.duration.text()}" if self.duration is not None else ""
        what = f"those of {self.what.text()} that the other controls"
        return f"{self.between.text()} each gain control of {what}{lasts}"


def can_change_control(game: Game, ref: int) -> bool:
    return game.ruled(RuleKey.CANT_CHANGE_CONTROL, ref) is None


@dataclass(frozen=True)
class PassControl(Effect):
    """Each player gains control of those of `what` that the next player to the left controls.

    That player is next in turn order (103.1). With `right`, it is the player before.
    """

    what: Selector
    right: bool = field(default=False, kw_only=True)

    def run(self, game: Game, ctx: Ctx) -> Play[None]:
        permanents, seats = (
            (yield from self.what.permanents(game, ctx)),
            game.apnap()[:: game.direction()],
        )
        for place, seat in enumerate(seats):
            neighbor = seats[(place + (-1 if self.right else 1)) % len(seats)]
            refs = tuple([obj.id for obj in permanents if obj.controller == neighbor])
            if refs:
                game.add_effect(ctx, (SetController(Fixed((seat,))),), None, refs)
        refresh(game)

    def gist_verb(self) -> GistVerb:
        return GistVerb.CONTROL

    def text(self) -> str:
        side = "right" if self.right else "left"
        return (
            f"{side}: each player gains control of {self.what.text()} of the player to their {side}"
        )


@dataclass(frozen=True)
class ControlAtRandom(Effect):
    """A player is chosen at random for each permanent. They all gain control at once."""

    what: Selector

    def run(self, game: Game, ctx: Ctx) -> Play[None]:
        seats, shares = game.apnap(), dict[int, list[int]]()
        for obj in (yield from self.what.permanents(game, ctx)):
            seat = seats[game.random(len(seats))]
            if can_change_control(game, obj.id):
                shares.setdefault(seat, []).append(obj.id)
        for seat, refs in shares.items():
            game.add_effect(ctx, (SetController(Fixed((seat,))),), None, tuple(refs))
        refresh(game)

    def gist_verb(self) -> GistVerb:
        return GistVerb.CONTROL

    def text(self) -> str:
        return f"for {self.what.text()}, a player chosen at random gains control of it"
