"""Copies of spells and abilities whose targets the effect gives (707.10d, 707.10e)."""

from __future__ import annotations

from dataclasses import dataclass, field

from apnap.engine.mechanics.instructions.actors import PlayerEffect
from apnap.engine.mechanics.spells.copying import PlannedCopy, can_be_copied, make_copies
from apnap.engine.mechanics.spells.retargeting import all_aimed_at
from apnap.engine.model.context import Ctx
from apnap.engine.model.event_terms import Verb
from apnap.engine.model.game import Game
from apnap.engine.model.kinds import Filter, Selector
from apnap.engine.model.limits import spend_work
from apnap.engine.model.node import Play
from apnap.engine.model.objects import Obj
from apnap.engine.model.roles import Roles
from apnap_protocol.gist_verbs import GistVerb


@dataclass(frozen=True)
class CouldBeTargetOf(Filter):
    """It would be legal as every target of a spell or ability, as that last was."""

    spell: Selector

    def test(self, game: Game, ctx: Ctx, obj: Obj) -> bool:
        spells = self.spell.known(game, ctx)
        return any(all_aimed_at(game, spell, obj.id) is not None for spell in spells)

    def text(self) -> str:
        return f"that {self.spell.text()} could target"


@dataclass(frozen=True)
class CopyAimedAt(PlayerEffect):
    """A copy that targets each of `at`, where that is legal for the copy (707.10e).

    With `could`, it is where that would be legal for the original (707.10d).
    """

    what: Selector
    at: Selector
    could: bool = field(default=False, kw_only=True)

    def act(self, game: Game, ctx: Ctx, seat: int) -> Play[None]:
        plan: list[PlannedCopy] = []
        for original in [obj for obj in self.what.known(game, ctx) if can_be_copied(obj)]:
            judged = original.clone()
            judged.controller = original.controller if self.could else seat
            for ref in (yield from self.at.choose(game, ctx)):
                spend_work(game, 1)
                aimed = all_aimed_at(game, judged, ref)
                if aimed is not None and aimed.all_targets():
                    plan.append(PlannedCopy(original, aimed))
        yield from make_copies(game, ctx, seat, plan)

    def outcome(self) -> Verb | None:
        return Verb.COPIED

    def roles(self) -> Roles:
        return Roles(actor=self.who, patient=self.what)

    def gist_verb(self) -> GistVerb:
        return GistVerb.COPY_SPELL

    def text(self) -> str:
        could = " that it could target" if self.could else ""
        return self.says(f"copy {self.what.text()} to target {self.at.text()}{could}")
