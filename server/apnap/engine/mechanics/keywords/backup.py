"""Backup (702.165)."""

from __future__ import annotations

from dataclasses import dataclass

from apnap.engine.mechanics.continuous.abilities import Grant
from apnap.engine.model.abilities import Keyword
from apnap.engine.model.context import Ctx
from apnap.engine.model.game import Game
from apnap.engine.model.kinds import Effect, Selector
from apnap.engine.model.node import Play
from apnap.engine.phrases.durations import THIS_TURN
from apnap_protocol.gist_verbs import GistVerb


@dataclass(frozen=True)
class BackUp(Effect):
    """Rule 702.165: another creature gains the abilities that are printed below backup."""

    what: Selector

    def run(self, game: Game, ctx: Ctx) -> Play[None]:
        printed = game.objects[ctx.source].chars.face.abilities
        backups = [isinstance(a, Keyword) and a.name == "backup" for a in printed]
        first = backups.index(True) if True in backups else len(printed)
        below = tuple([a for n, a in enumerate(printed) if n > first and not backups[n]])
        for obj in (yield from self.what.permanents(game, ctx)):
            if obj.id != ctx.source and below:
                game.add_effect(ctx, (Grant(below),), THIS_TURN, (obj.id,))

    def gist_verb(self) -> GistVerb:
        return GistVerb.BACK_UP

    def text(self) -> str:
        return f"{self.what.text()}, if not ~, gains ~'s abilities below this one this turn"
