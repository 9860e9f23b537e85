"""Ninjutsu (702.49)."""

from __future__ import annotations

from dataclasses import dataclass

from apnap.engine.model.context import Ctx
from apnap.engine.model.event_terms import Verb
from apnap.engine.model.game import Game
from apnap.engine.model.kinds import SPENDS, Cost, Need
from apnap.engine.model.memory import Memory
from apnap.engine.model.node import Play
from apnap.engine.model.terms import HAND
from apnap.engine.rules.zones import move
from apnap_protocol.gist_verbs import GistVerb


@dataclass(frozen=True)
class ReturnAttacker(Cost):
    """Rule 702.49a. What the creature was attacking is recalled as "attacked"."""

    def need(self, game: Game, ctx: Ctx) -> Need | None:
        combat = game.combat
        refs = [ref for ref in combat.attackers if combat.declared and ref not in combat.blocked]
        return Need([ref for ref in refs if game.controller_of(ref) == ctx.actor], 1, SPENDS)

    def pay(self, game: Game, ctx: Ctx, chosen: list[int]) -> Play[None]:
        ctx.remember(Memory.ATTACKED, [game.combat.attackers[ref] for ref in chosen])
        yield from move(game, game.lookup(chosen), HAND, Verb.RETURNED, ctx)

    def gist_verb(self) -> GistVerb:
        return GistVerb.NINJUTSU

    def text(self) -> str:
        return "return an unblocked attacker you control to its owner's hand"
