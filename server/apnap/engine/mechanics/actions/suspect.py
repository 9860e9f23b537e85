"""Suspecting (701.60)."""

from __future__ import annotations

from dataclasses import dataclass

from apnap.engine.mechanics.continuous.abilities import Grant
from apnap.engine.mechanics.game.designations import Mark
from apnap.engine.model.abilities import Keyword, Static
from apnap.engine.model.context import Ctx
from apnap.engine.model.game import Game
from apnap.engine.model.kinds import Effect, Selector
from apnap.engine.model.node import Play
from apnap.engine.model.notes import Designation
from apnap.engine.model.rule_keys import RuleKey
from apnap.engine.phrases.conditions import Is
from apnap.engine.phrases.durations import AsLongAs
from apnap.engine.phrases.notes import Designated
from apnap.engine.phrases.selectors import THIS, Fixed
from apnap.engine.rules.rule_changes import Ruling
from apnap_protocol.gist_verbs import GistVerb


@dataclass(frozen=True)
class Suspect(Effect):
    """Rule 701.60."""

    what: Selector

    def run(self, game: Game, ctx: Ctx) -> Play[None]:
        for obj in (yield from self.what.permanents(game, ctx)):
            barred = game.ruled(RuleKey.CANT_BE_SUSPECTED, obj.id)
            if not (barred or obj.notes.get(Designation.SUSPECTED)):
                it = Fixed((obj.id,))
                yield from Mark(it, Designation.SUSPECTED).run(game, ctx)
                abilities = (Keyword("menace"), Static(THIS, (Ruling(RuleKey.CANT_BLOCK),)))
                lasts = AsLongAs(Is(it, Designated(Designation.SUSPECTED)))
                game.add_effect(ctx, (Grant(abilities),), lasts, (obj.id,))

    def gist_verb(self) -> GistVerb:
        return GistVerb.SUSPECT

    def text(self) -> str:
        return f"suspect {self.what.text()}"
