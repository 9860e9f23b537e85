"""Countering spells and abilities (701.6)."""

from __future__ import annotations

from dataclasses import dataclass

from apnap.engine.mechanics.one_shot.zone_changes import destination
from apnap.engine.model.context import Ctx
from apnap.engine.model.english import every
from apnap.engine.model.event_terms import Verb
from apnap.engine.model.game import Game
from apnap.engine.model.kinds import Effect, Selector
from apnap.engine.model.node import Play
from apnap.engine.model.roles import Results
from apnap.engine.model.rule_keys import RuleKey
from apnap.engine.model.terms import GRAVEYARD, STACK
from apnap.engine.phrases.choosing import Some
from apnap.engine.phrases.references import plain
from apnap.engine.rules import actions
from apnap_protocol.gist_verbs import GistVerb


@dataclass(frozen=True)
class Counter(Effect):
    """A countered spell goes to the zone `to`; in a library, `position` from the top."""

    what: Selector
    to: int = GRAVEYARD
    position: int = 0

    def possible(self, game: Game, ctx: Ctx) -> bool:
        what = plain(self.what)
        refs = (what.group if isinstance(what, Some) else what).live(game, ctx)
        spells = [obj for obj in game.lookup(refs) if obj.zone == STACK]
        return any(not game.ruled(RuleKey.CANT_BE_COUNTERED, obj.id, ctx.source) for obj in spells)

    def run(self, game: Game, ctx: Ctx) -> Play[None]:
        for obj in game.lookup((yield from self.what.choose(game, ctx))):
            if obj.zone == STACK:
                yield from actions.counter(game, obj, ctx, self.to, self.position)

    def outcome(self) -> Verb | None:
        return Verb.COUNTERED

    def results(self) -> Results:
        return Results(moves_to=GRAVEYARD, spends=True)

    def gist_verb(self) -> GistVerb:
        return GistVerb.COUNTER

    def text(self) -> str:
        where = (
            f", putting it {destination(self.to, self.position)}" if self.to != GRAVEYARD else ""
        )
        return f"counter {every(self.what.text())}{where}"
