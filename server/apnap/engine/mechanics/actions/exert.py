"""Exerting (701.43)."""

from __future__ import annotations

from dataclasses import dataclass

from apnap.engine.combat.attacking import AttackOption
from apnap.engine.mechanics.actions.tap import freeze
from apnap.engine.model import ask
from apnap.engine.model.context import Ctx
from apnap.engine.model.event_terms import EventKind
from apnap.engine.model.events import Event
from apnap.engine.model.game import Game
from apnap.engine.model.kinds import Cost
from apnap.engine.model.node import Play
from apnap.engine.phrases.selectors import Fixed
from apnap.engine.rules.pipeline import announce, commit
from apnap_protocol.gist_verbs import GistVerb


@dataclass(frozen=True)
class Exert(AttackOption):
    """Rule 701.43d."""

    def pay(self, game: Game, ctx: Ctx, attackers: list[int]) -> Play[bool]:
        name = game.name_of(ctx.source)
        prompt = f"Exert {name}? If you do, it won't untap during your next untap step."
        if not (yield from ask.confirm(game, ctx.controller, prompt, ctx.source, "pay")):
            return False
        game.log("exert", f"${ctx.controller} exerts {name}", "701.43a")
        freeze(game, ctx, ctx.controller, Fixed((ctx.source,)))
        announce(game, Event(EventKind.EXERT, ctx.source, ctx.controller))
        return True

    def text(self) -> str:
        return self.says("exert it")


@dataclass(frozen=True)
class ExertSelf(Cost):
    """Rule 701.43a."""

    def pay(self, game: Game, ctx: Ctx, chosen: list[int]) -> Play[None]:
        yield from ()
        freeze(game, ctx, ctx.actor, Fixed((ctx.source,)))
        commit(game, [Event(EventKind.EXERT, ctx.source, ctx.actor)])

    def reluctance(self) -> int:
        return 1

    def gist_verb(self) -> GistVerb:
        return GistVerb.EXERT_SELF

    def text(self) -> str:
        return "exert ~"
