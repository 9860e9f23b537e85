"""Phasing out by an effect (702.26)."""

from __future__ import annotations

from dataclasses import dataclass, field

from apnap.engine.model.abilities import Triggered
from apnap.engine.model.context import Ctx
from apnap.engine.model.game import Game
from apnap.engine.model.kinds import Effect, Selector
from apnap.engine.model.node import Play
from apnap.engine.model.terms import BATTLEFIELD
from apnap.engine.phrases.event_patterns import Moves
from apnap.engine.phrases.selectors import THIS
from apnap.engine.rules.phasing import hold_out, phase
from apnap.engine.rules.pipeline import happen
from apnap.engine.rules.tapping import SetTapped
from apnap.engine.rules.triggers import Awaiting
from apnap_protocol.gist_verbs import GistVerb


@dataclass(frozen=True)
class PhaseOut(Effect):
    what: Selector

    def run(self, game: Game, ctx: Ctx) -> Play[None]:
        phase(game, (yield from self.what.permanents(game, ctx)), [])

    def possible(self, game: Game, ctx: Ctx) -> bool:
        return self.what.available(game, ctx)

    def gist_verb(self) -> GistVerb:
        return GistVerb.PHASE_OUT

    def text(self) -> str:
        return f"{self.what.text()} phases out"


@dataclass(frozen=True)
class PhaseOutUntilLeaves(Effect):
    """Rule 610.4. With `taps`, they are tapped as they phase in."""

    what: Selector
    taps: bool = field(default=False, kw_only=True)

    def run(self, game: Game, ctx: Ctx) -> Play[None]:
        going = yield from self.what.permanents(game, ctx)
        if going and game.permanent(ctx.source) is not None:
            back = PhaseBackIn(tuple([obj.id for obj in going]), taps=self.taps)
            ending = Triggered(Moves(THIS, BATTLEFIELD), back, immediate=True)
            game.add_effect(ctx, (Awaiting(ending),), None)
            hold_out(game, going)

    def gist_verb(self) -> GistVerb:
        return GistVerb.PHASE_OUT_UNTIL_LEAVES

    def text(self) -> str:
        tapped = ", and is tapped as it phases in" if self.taps else ""
        return f"{self.what.text()} phases out until ~ leaves the battlefield{tapped}"


@dataclass(frozen=True)
class PhaseBackIn(Effect):
    """Ends a `PhaseOutUntilLeaves`."""

    refs: tuple[int, ...]
    taps: bool = field(default=False, kw_only=True)

    def run(self, game: Game, ctx: Ctx) -> Play[None]:
        coming = [obj for obj in game.phased_out if obj.id in self.refs]
        phase(game, [], coming)
        if self.taps:
            yield from happen(
                game, [SetTapped(obj.id, tapped=True, seat=ctx.controller) for obj in coming]
            )

    def text(self) -> str:
        return "what it phased out phases in"
