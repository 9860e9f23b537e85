"""Cipher (702.99)."""

from __future__ import annotations

from dataclasses import dataclass

from apnap.engine.mechanics.continuous.abilities import Grant
from apnap.engine.mechanics.instructions.options import Attempt
from apnap.engine.mechanics.spells.permissions import FREE_CAST, CastNow
from apnap.engine.model import ask
from apnap.engine.model.abilities import Triggered
from apnap.engine.model.context import Ctx
from apnap.engine.model.event_terms import EventKind, Manner, Verb
from apnap.engine.model.game import Game
from apnap.engine.model.kinds import Effect
from apnap.engine.model.node import Play
from apnap.engine.model.terms import EXILE
from apnap.engine.phrases.conditions import Exists
from apnap.engine.phrases.durations import AsLongAs
from apnap.engine.phrases.event_patterns import On
from apnap.engine.phrases.selectors import EVERYONE, THIS, Fixed, Within
from apnap.engine.rules.zones import move
from apnap_protocol.gist_verbs import GistVerb


@dataclass(frozen=True)
class Encode(Effect):
    """Rule 702.99a."""

    def _hosts(self, game: Game, ctx: Ctx) -> list[int]:
        return [o.id for o in game.battlefield if o.controller == ctx.actor and o.is_creature()]

    def possible(self, game: Game, ctx: Ctx) -> bool:
        return not game.objects[ctx.source].token and bool(self._hosts(game, ctx))

    def run(self, game: Game, ctx: Ctx) -> Play[None]:
        prompt, hosts = "Choose the creature to encode it on", self._hosts(game, ctx)
        hosts = yield from ask.pick_refs(game, ctx.actor, prompt, hosts, source=ctx.source)
        yield from move(game, game.lookup([ctx.source]), EXILE, Verb.EXILED, ctx)
        card = Within(Fixed(tuple(THIS.live(game, ctx))), EXILE)
        hit = On(EventKind.DAMAGE, EVERYONE, THIS, manner=Manner.COMBAT)
        line = "Whenever this creature deals combat damage to a player, you may cast a copy of "
        line += f"{game.name_of(ctx.source)} without paying its mana cost."
        ability = Triggered(hit, Attempt(CastNow(card, FREE_CAST, copies=True)), printed=line)
        game.add_effect(ctx, (Grant((ability,)),), AsLongAs(Exists(card)), tuple(hosts))

    def gist_verb(self) -> GistVerb:
        return GistVerb.ENCODE

    def text(self) -> str:
        return "exile ~ encoded on a creature you control"
