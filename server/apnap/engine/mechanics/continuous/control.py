"""Effects that change control (613.1b)."""

from __future__ import annotations

from dataclasses import dataclass

from apnap.engine.model.card import Chars
from apnap.engine.model.context import Ctx
from apnap.engine.model.game import Game
from apnap.engine.model.kinds import CONTROL_LAYER, Duration, Effect, Mod, Selector
from apnap.engine.model.node import Play
from apnap.engine.model.objects import Obj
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

    def _pair(self, permanents: list[Obj]) -> bool:
        return len(permanents) == 2 and permanents[0].controller != permanents[1].controller

    def possible(self, game: Game, ctx: Ctx) -> bool:
        found = game.lookup(self.what.live(game, ctx))
        return self._pair([obj for obj in found if obj.zone == BATTLEFIELD])

    def run(self, game: Game, ctx: Ctx) -> Play[None]:
        pair = yield from self.what.permanents(game, ctx)
        if self._pair(pair):
            for obj, other in (pair, pair[::-1]):
                change = SetController(Fixed((other.controller,)))
                game.add_effect(ctx, (change,), self.duration, (obj.id,))
            refresh(game)

    def gist_verb(self) -> GistVerb:
        return GistVerb.CONTROL

    def text(self) -> str:
        lasts = f" {self.duration.text()}" if self.duration is not None else ""
        return f"exchange control of {self.what.text()}{lasts}"
