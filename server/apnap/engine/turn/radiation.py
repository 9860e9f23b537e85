"""Rad counters (728)."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Final

from apnap.engine.model.abilities import Triggered
from apnap.engine.model.context import Ctx
from apnap.engine.model.event_terms import EventKind
from apnap.engine.model.game import Game
from apnap.engine.model.kinds import Effect
from apnap.engine.model.lasting import Bound
from apnap.engine.model.node import Play
from apnap.engine.model.rule_keys import RuleKey
from apnap.engine.model.terms import LAND, MAIN1
from apnap.engine.phrases.event_patterns import AtStep
from apnap.engine.phrases.selectors import YOU
from apnap.engine.rules import actions
from apnap.engine.rules.counters import RemoveCounters
from apnap.engine.rules.designations import sourceless
from apnap.engine.rules.life import ChangeLife
from apnap.engine.rules.pipeline import happen


@dataclass(frozen=True)
class Irradiate(Effect):
    """Rule 728.1, for its controller."""

    def run(self, game: Game, ctx: Ctx) -> Play[None]:
        player = game.players[ctx.controller]
        done = yield from actions.mill(game, player.seat, player.counters.get("rad", 0), ctx)
        milled = [game.objects[event.subject] for event in done if event.kind is EventKind.MOVE]
        count = len([card for card in milled if not card.chars.types & LAND])
        if count:
            gains = game.ruled(RuleKey.GAINS_FROM_RADIATION, player.seat)
            life = ChangeLife(player.seat, count if gains else -count, ctx)
            yield from happen(game, [life, RemoveCounters(player.seat, "rad", count, ctx)])

    def text(self) -> str:
        return "mill a card for each of your rad counters; each nonland costs one, and 1 life"


_RADIATION: Final = Triggered(AtStep(MAIN1, YOU), Irradiate())


def trigger_radiation(game: Game, seat: int) -> None:
    """Call as the precombat main phase of the seat begins."""
    if "rad" in game.players[seat].counters:
        game.waiting.append(Bound(_RADIATION, sourceless(game, seat, "Radiation")))
