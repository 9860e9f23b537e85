"""Amassing (701.47)."""

from __future__ import annotations

from dataclasses import dataclass

from apnap.engine.mechanics.actions.performing import create_token, put_plus_ones
from apnap.engine.mechanics.continuous.types_and_colors import AddTypes
from apnap.engine.mechanics.instructions.actors import PlayerEffect
from apnap.engine.model import ask
from apnap.engine.model.card import Face
from apnap.engine.model.context import Ctx
from apnap.engine.model.english import plural
from apnap.engine.model.event_terms import EventKind, Verb
from apnap.engine.model.events import Event
from apnap.engine.model.game import Game
from apnap.engine.model.kinds import Amount
from apnap.engine.model.node import Play
from apnap.engine.model.terms import BLACK, CREATURE
from apnap.engine.phrases.qualities import has_subtype
from apnap.engine.rules.pipeline import announce
from apnap_protocol.gist_verbs import GistVerb


@dataclass(frozen=True)
class Amass(PlayerEffect):
    """Rule 701.47."""

    subtype: str
    amount: Amount

    def _armies(self, game: Game, seat: int) -> list[int]:
        own = [obj for obj in game.battlefield if obj.controller == seat and obj.is_creature()]
        return [obj.id for obj in own if has_subtype(obj, "Army")]

    def act(self, game: Game, ctx: Ctx, seat: int) -> Play[None]:
        count = self.amount.count(game, ctx)
        if not self._armies(game, seat):
            name = f"{self.subtype} Army Token"
            army = Face(name, None, BLACK, 0, CREATURE, (self.subtype, "Army"))
            yield from create_token(game, ctx, seat, army)
        refs = self._armies(game, seat)
        if len(refs) > 1:
            refs = yield from ask.pick_refs(game, seat, "Choose an Army", refs, source=ctx.source)
        for obj in game.lookup(refs):
            ctx.record(Verb.AMASSED, obj.id, 1)
            yield from put_plus_ones(game, ctx, obj, count)
            if not has_subtype(obj, self.subtype):
                game.add_effect(ctx, (AddTypes(subtypes=(self.subtype,)),), None, (obj.id,))
        announce(game, Event(EventKind.AMASS, seat, seat, ctx.source))

    def outcome(self) -> Verb | None:
        return Verb.AMASSED

    def gist_verb(self) -> GistVerb:
        return GistVerb.AMASS

    def text(self) -> str:
        return self.says(f"amass {plural(self.subtype)} {self.amount.text()}")
