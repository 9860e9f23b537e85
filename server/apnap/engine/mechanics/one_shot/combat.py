"""Effects that change who is in combat (506.4)."""

from __future__ import annotations

from dataclasses import dataclass, field

from apnap.engine.combat.attacking import attackable
from apnap.engine.model import ask
from apnap.engine.model.combat import NO_COMBAT
from apnap.engine.model.context import Ctx
from apnap.engine.model.english import any_one, as_subject
from apnap.engine.model.event_terms import EventKind
from apnap.engine.model.events import Event
from apnap.engine.model.game import Game
from apnap.engine.model.kinds import Effect, Selector
from apnap.engine.model.node import Play
from apnap.engine.model.roles import Roles
from apnap.engine.rules.layers import refresh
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


@dataclass(frozen=True)
class SetAttacking(Effect):
    """The actor selects what each creature is attacking, among `whom` if that is given.

    An attacker stays in combat (508.7a). With `joins`, another creature enters it (508.4).
    """

    what: Selector
    whom: Selector | None = None
    joins: bool = field(default=False, kw_only=True)

    def run(self, game: Game, ctx: Ctx) -> Play[None]:
        combat = game.combat
        for obj in (yield from self.what.permanents(game, ctx)):
            able = self.joins and combat is not NO_COMBAT and obj.controller == game.turn.active
            if not (obj.id in combat.attackers or (able and obj.is_creature())):
                continue
            refs, name = attackable(game, obj.controller), game.name_of(obj.id)  # 508.7c
            if self.whom is not None:
                refs = [ref for ref in refs if self.whom.includes(game, ctx, ref)]
            prompt = f"Choose what {name} is attacking"
            for ref in (yield from ask.pick_refs(game, ctx.actor, prompt, refs, source=ctx.source)):
                combat.attackers[obj.id], combat.defenders[obj.id] = ref, game.defender_of(ref)
                game.log("attack", f"{name} is now attacking {game.name_of(ref)}", "508.7")
        game.cache.invalidate()
        refresh(game)

    def possible(self, game: Game, ctx: Ctx) -> bool:
        return self.what.available(game, ctx)

    def roles(self) -> Roles:
        return Roles(patient=self.what)

    def text(self) -> str:
        if self.whom is None:
            return f"reselect which player or permanent {self.what.text()} is attacking"
        return f"{as_subject(self.what.text())} is now attacking {any_one(self.whom.text())}"
