"""Effects that change who is in combat (506.4)."""

from __future__ import annotations

from dataclasses import dataclass

from apnap.engine.model.context import Ctx
from apnap.engine.model.event_terms import EventKind
from apnap.engine.model.events import Event
from apnap.engine.model.game import Game
from apnap.engine.model.kinds import Effect, Selector
from apnap.engine.model.node import Play
from apnap.engine.rules.pipeline import commit
from apnap_protocol.gist_verbs import GistVerb


@dataclass(frozen=True)
class LeaveCombat(Effect):
    """Rule 506.4."""

    what: Selector

    def run(self, game: Game, ctx: Ctx) -> Play[None]:
        for obj in (yield from self.what.permanents(game, ctx)):
            game.combat.remove(obj.id)
            game.cache.invalidate()

    def gist_verb(self) -> GistVerb:
        return GistVerb.LEAVE_COMBAT

    def text(self) -> str:
        return f"remove {self.what.text()} from combat"


@dataclass(frozen=True)
class BecomeBlocked(Effect):
    """Rule 509.1h: an attacker becomes blocked, though nothing blocks it."""

    what: Selector

    def run(self, game: Game, ctx: Ctx) -> Play[None]:
        events: list[Event] = []
        for obj in (yield from self.what.permanents(game, ctx)):
            if obj.id in game.combat.attackers and obj.id not in game.combat.blocked:
                game.combat.blocked.add(obj.id)
                events.append(Event(EventKind.BLOCKED, obj.id, obj.controller))
        game.cache.invalidate()
        commit(game, events)

    def text(self) -> str:
        return f"{self.what.text()} becomes blocked"
