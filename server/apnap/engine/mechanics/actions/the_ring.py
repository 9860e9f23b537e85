"""The Ring tempts you (701.54)."""

from __future__ import annotations

from dataclasses import dataclass

from apnap.engine.mechanics.instructions.actors import PlayerEffect
from apnap.engine.model import ask
from apnap.engine.model.card import Face
from apnap.engine.model.context import Ctx
from apnap.engine.model.event_terms import EventKind
from apnap.engine.model.events import Event
from apnap.engine.model.game import Game
from apnap.engine.model.node import Play
from apnap.engine.model.notes import Designation
from apnap.engine.rules import designations
from apnap.engine.rules.pipeline import announce
from apnap_protocol.gist_verbs import GistVerb


@dataclass(frozen=True)
class Tempt(PlayerEffect):
    """Rule 701.54. The event's subject is the creature chosen, if there is one."""

    ring: Face

    def act(self, game: Game, ctx: Ctx, seat: int) -> Play[None]:
        times = designations.level(game, seat, Designation.TEMPTED)
        if not times:
            designations.put_in_command_zone(game, seat, self.ring)
        designations.set_level(game, seat, Designation.TEMPTED, times + 1)
        own = [obj for obj in game.battlefield if obj.controller == seat]
        refs, prompt = [obj.id for obj in own if obj.is_creature()], "Choose your Ring-bearer"
        chosen = yield from ask.pick_refs(game, seat, prompt, refs, source=ctx.source)
        for obj in own if chosen else []:
            if obj.id in chosen or Designation.RING_BEARER in obj.notes:
                obj.note(Designation.RING_BEARER, int(obj.id in chosen))
        game.cache.invalidate()
        announce(game, Event(EventKind.TEMPT, chosen[0] if chosen else seat, seat, ctx.source))

    def gist_verb(self) -> GistVerb:
        return GistVerb.TEMPT

    def text(self) -> str:
        return f"the Ring tempts {self.who.text()}"
