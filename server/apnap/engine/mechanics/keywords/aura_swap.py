"""Aura swap (702.65)."""

from __future__ import annotations

from dataclasses import dataclass

from apnap.engine.model import ask
from apnap.engine.model.context import Ctx
from apnap.engine.model.event_terms import Verb
from apnap.engine.model.game import Game
from apnap.engine.model.kinds import Effect
from apnap.engine.model.node import Play
from apnap.engine.model.terms import BATTLEFIELD, HAND
from apnap.engine.phrases.qualities import has_subtype
from apnap.engine.rules.attachments import can_attach
from apnap.engine.rules.pipeline import happen
from apnap.engine.rules.zones import Move
from apnap_protocol.gist_verbs import GistVerb


@dataclass(frozen=True)
class SwapAura(Effect):
    """Both halves of the exchange happen at once, or neither does (702.65b, 701.12e)."""

    def _cards(self, game: Game, ctx: Ctx) -> list[int]:
        aura = game.permanent(ctx.source)
        if aura is None or aura.owner != ctx.controller:
            return []  # 701.12d
        hand = [card for card in game.players[ctx.controller].hand if has_subtype(card, "Aura")]
        return [card.id for card in hand if can_attach(game, card, aura.attached_to)]

    def possible(self, game: Game, ctx: Ctx) -> bool:
        return bool(self._cards(game, ctx))

    def run(self, game: Game, ctx: Ctx) -> Play[None]:
        seat, refs = ctx.controller, self._cards(game, ctx)
        refs = yield from ask.pick_refs(game, seat, "Choose an Aura", refs, source=ctx.source)
        for card in game.lookup(refs):
            aura, entry = game.objects[ctx.source], Move(game, card, BATTLEFIELD, Verb.PUT, ctx)
            entry.entering().attached_to = aura.attached_to
            if not entry.is_forbidden(game):
                yield from happen(game, [Move(game, aura, HAND, Verb.PUT, ctx), entry])

    def gist_verb(self) -> GistVerb:
        return GistVerb.TO_BATTLEFIELD

    def text(self) -> str:
        return "exchange ~ with an Aura card in your hand"
