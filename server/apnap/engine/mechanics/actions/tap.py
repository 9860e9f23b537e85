"""Tapping and untapping (701.26), and keeping permanents tapped through an untap step (502.3)."""

from __future__ import annotations

from dataclasses import dataclass, field

from apnap.engine.model import ask
from apnap.engine.model.context import Ctx
from apnap.engine.model.english import every
from apnap.engine.model.event_terms import Verb
from apnap.engine.model.events import Event
from apnap.engine.model.game import Game
from apnap.engine.model.kinds import Effect, Selector
from apnap.engine.model.node import Play
from apnap.engine.model.roles import Roles
from apnap.engine.model.rule_keys import RuleKey
from apnap.engine.model.terms import UNTAP
from apnap.engine.phrases.choosing import Some
from apnap.engine.phrases.conditions import TurnOf
from apnap.engine.phrases.durations import UntilNext
from apnap.engine.phrases.references import Remember
from apnap.engine.phrases.selectors import Fixed
from apnap.engine.phrases.unions import Union
from apnap.engine.rules.pipeline import happen
from apnap.engine.rules.rule_changes import Ruling
from apnap.engine.rules.tapping import SetTapped
from apnap_protocol.gist_verbs import GistVerb


@dataclass(frozen=True)
class Tap(Effect):
    what: Selector
    untap: bool = field(default=False, kw_only=True)

    def possible(self, game: Game, ctx: Ctx) -> bool:
        what = self.what.what if isinstance(self.what, Remember) else self.what
        if isinstance(what, (Some, Union)) or what.is_group():
            return what.available(game, ctx)
        return any(obj.tapped == self.untap for obj in game.lookup(what.live(game, ctx)))

    def run(self, game: Game, ctx: Ctx) -> Play[None]:
        objects = yield from self.what.permanents(game, ctx)
        yield from happen(
            game,
            [SetTapped(o.id, tapped=not self.untap, seat=ctx.actor, cause=ctx) for o in objects],
        )

    def outcome(self) -> Verb | None:
        return Verb.UNTAPPED if self.untap else Verb.TAPPED

    def roles(self) -> Roles:
        return Roles(patient=self.what, needs_permanent=True)

    def text(self) -> str:
        return f"{'untap' if self.untap else 'tap'} {every(self.what.text())}"


@dataclass(frozen=True)
class TapOrUntap(Effect):
    what: Selector

    def run(self, game: Game, ctx: Ctx) -> Play[None]:
        events: list[Event] = []
        for obj in (yield from self.what.permanents(game, ctx)):
            verb = "Untap" if obj.tapped else "Tap"
            if (yield from ask.confirm(game, ctx.actor, f"{verb} {obj.chars.name}?", ctx.source)):
                events.append(SetTapped(obj.id, tapped=not obj.tapped, seat=ctx.actor, cause=ctx))
        yield from happen(game, events)

    def gist_verb(self) -> GistVerb:
        return GistVerb.TAP_OR_UNTAP

    def text(self) -> str:
        return f"tap or untap {self.what.text()}"


@dataclass(frozen=True)
class Freeze(Effect):
    """`what` doesn't untap during the next untap step of `whose`, or else of its controller."""

    what: Selector
    whose: Selector | None = None

    def run(self, game: Game, ctx: Ctx) -> Play[None]:
        refs = yield from self.what.choose(game, ctx)
        if self.whose is None:
            for ref in refs:
                game.add_effect(
                    ctx,
                    (Ruling(RuleKey.DOESNT_UNTAP),),
                    UntilNext(None, UNTAP, through=True),
                    (ref,),
                )
            return
        what = self.what.what if isinstance(self.what, Remember) else self.what
        for seat in self.whose.seats(game, ctx):
            freeze(game, ctx, seat, what if what.is_group() else Fixed(tuple(refs)))

    def roles(self) -> Roles:
        return Roles(patient=self.what)

    def gist_verb(self) -> GistVerb:
        return GistVerb.FREEZE

    def text(self) -> str:
        return (
            f"{self.what.text()} doesn't untap {UntilNext(self.whose, UNTAP, through=True).text()}"
        )


def freeze(game: Game, ctx: Ctx, seat: int, what: Selector) -> None:
    """It is a change to the rules, so a group is not locked in (611.2c)."""
    who = Fixed((seat,))
    rule = Ruling(RuleKey.DOESNT_UNTAP, condition=TurnOf(who))
    game.add_effect(ctx, (rule,), UntilNext(who, UNTAP, through=True), group=what)


@dataclass(frozen=True)
class ReverseTapped(Effect):
    """Those that are tapped untap, and at the same time the others become tapped."""

    what: Selector

    def run(self, game: Game, ctx: Ctx) -> Play[None]:
        objects = yield from self.what.permanents(game, ctx)
        yield from happen(
            game, [SetTapped(o.id, tapped=not o.tapped, seat=ctx.actor, cause=ctx) for o in objects]
        )

    def gist_verb(self) -> GistVerb:
        return GistVerb.TAP_OR_UNTAP

    def text(self) -> str:
        return f"at the same time, untap {self.what.text()} that is tapped and tap each that is not"
