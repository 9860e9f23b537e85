"""Phasing out and in by an effect (702.26)."""

from __future__ import annotations

from dataclasses import dataclass, field

from apnap.engine.model.abilities import Triggered
from apnap.engine.model.context import Ctx
from apnap.engine.model.game import Game
from apnap.engine.model.kinds import Effect, Filter, Selector
from apnap.engine.model.node import Play
from apnap.engine.model.notes import Note
from apnap.engine.model.roles import Roles
from apnap.engine.model.terms import BATTLEFIELD, NOBODY
from apnap.engine.phrases.event_patterns import Moves
from apnap.engine.phrases.selectors import THIS
from apnap.engine.rules.phasing import hold_out, phase, stop_holding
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
        stop_holding(game, self.refs)
        coming = game.lookup([obj.id for obj in coming])
        if self.taps:
            yield from happen(
                game, [SetTapped(obj.id, tapped=True, seat=ctx.controller) for obj in coming]
            )

    def text(self) -> str:
        return "what it phased out phases in"


@dataclass(frozen=True)
class PhasedOut(Selector):
    """Each phased-out permanent that fits as it is printed, since no effect applies to it."""

    what: Filter

    def select(self, game: Game, ctx: Ctx) -> list[int]:
        bare = [obj.clone() for obj in game.phased_out]
        for obj in bare:
            obj.chars = obj.printed
        return [obj.id for obj in bare if self.what.test(game, ctx, obj)]

    def is_group(self) -> bool:
        return True

    def text(self) -> str:
        return f"each phased-out {self.what.text()}"


@dataclass(frozen=True)
class PhaseIn(Effect):
    """At the same time, `out` phase out. What phased out indirectly only follows its host."""

    what: Selector
    out: Selector | None = None

    def run(self, game: Game, ctx: Ctx) -> Play[None]:
        refs = self.what.select(game, ctx)
        coming = [obj for obj in game.phased_out if obj.id in refs]
        going = (yield from self.out.permanents(game, ctx)) if self.out is not None else []
        phase(game, going, [obj for obj in coming if obj.notes[Note.PHASES_IN_FOR] != NOBODY])

    def roles(self) -> Roles:
        return Roles(patient=self.what)

    def text(self) -> str:
        out = f", and at once {self.out.text()} phases out" if self.out is not None else ""
        return f"{self.what.text()} phases in{out}"
