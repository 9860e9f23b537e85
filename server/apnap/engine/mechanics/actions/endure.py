"""Enduring (701.63)."""

from __future__ import annotations

from dataclasses import dataclass

from apnap.engine.mechanics.actions.performing import PermanentAction, create_token, put_plus_ones
from apnap.engine.model import ask
from apnap.engine.model.card import Face
from apnap.engine.model.context import Ctx
from apnap.engine.model.counters import PLUS_ONE
from apnap.engine.model.game import Game
from apnap.engine.model.node import Play
from apnap.engine.model.objects import Obj
from apnap.engine.model.terms import CREATURE, WHITE
from apnap.engine.phrases.counters import can_get_counters
from apnap_protocol.gist_verbs import GistVerb


@dataclass(frozen=True)
class Endure(PermanentAction):
    """Rule 701.63."""

    def perform(self, game: Game, ctx: Ctx, obj: Obj, count: int) -> Play[None]:
        able = game.permanent(obj.id) is not None and can_get_counters(game, obj.id, PLUS_ONE)
        prompt = f"Put counters on {obj.chars.name} rather than create a Spirit?"
        if able and (yield from ask.confirm(game, obj.controller, prompt, ctx.source)):
            yield from put_plus_ones(game, ctx, obj, count)
        else:
            spirit = Face("Spirit Token", None, WHITE, 0, CREATURE, ("Spirit",), (), count, count)
            yield from create_token(game, ctx, obj.controller, spirit)

    def gist_verb(self) -> GistVerb:
        return GistVerb.ENDURE

    def text(self) -> str:
        return f"{self.what.text()} endures {self.amount.text()}"
