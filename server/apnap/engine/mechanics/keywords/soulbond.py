"""Soulbond (702.95)."""

from __future__ import annotations

from dataclasses import dataclass

from apnap.engine.model.context import Ctx
from apnap.engine.model.game import Game
from apnap.engine.model.kinds import Effect, Filter, Rule, Selector
from apnap.engine.model.node import Play
from apnap.engine.model.objects import Obj
from apnap.engine.model.rule_keys import RuleKey
from apnap.engine.model.terms import CREATURE
from apnap.engine.phrases.amounts import CountOf, Num
from apnap.engine.phrases.conditions import at_least
from apnap.engine.phrases.durations import AsLongAs
from apnap.engine.phrases.filters import Among, ControlledBy, all_of
from apnap.engine.phrases.qualities import HasType
from apnap.engine.phrases.selectors import YOU, All, Fixed
from apnap_protocol.gist_verbs import GistVerb


@dataclass(frozen=True)
class Bond(Effect):
    """Rule 702.95: pairs the source with another creature, for as long as both qualify."""

    other: Selector

    def possible(self, game: Game, ctx: Ctx) -> bool:
        return game.permanent(ctx.source) is not None and self.other.available(game, ctx)

    def run(self, game: Game, ctx: Ctx) -> Play[None]:
        for other in (yield from self.other.permanents(game, ctx)):
            refs = (ctx.source, other.id)
            if not any(partners(game, ref) for ref in refs):
                fitting = All(all_of(HasType(CREATURE), ControlledBy(YOU), Among(Fixed(refs))))
                both = AsLongAs(at_least(CountOf(fitting), Num(2)))
                game.add_effect(ctx, (Paired(),), both, refs)

    def gist_verb(self) -> GistVerb:
        return GistVerb.BOND

    def text(self) -> str:
        return f"pair ~ with {self.other.text()}"


@dataclass(frozen=True)
class Paired(Rule):
    def key(self) -> RuleKey:
        return RuleKey.PAIRED

    def text(self) -> str:
        return "is paired"


def partners(game: Game, ref: int) -> tuple[int, ...]:
    """A paired creature and the one that it is paired with."""
    for effect in game.effects.values():
        if ref in effect.locked and isinstance(effect.mods[0], Paired):
            return effect.locked
    return ()


@dataclass(frozen=True)
class IsPaired(Filter):
    def test(self, game: Game, ctx: Ctx, obj: Obj) -> bool:
        return bool(partners(game, obj.id))

    def text(self) -> str:
        return "that is paired"


@dataclass(frozen=True)
class ThePair(Selector):
    """The source and the creature that it is paired with, if it is."""

    def select(self, game: Game, ctx: Ctx) -> list[int]:
        return list(partners(game, ctx.source))

    def text(self) -> str:
        return "each of ~ and its soulbond partner"


@dataclass(frozen=True)
class PartnerOf(Selector):
    what: Selector

    def select(self, game: Game, ctx: Ctx) -> list[int]:
        refs = self.what.live(game, ctx)
        return [other for ref in refs for other in partners(game, ref) if other != ref]

    def text(self) -> str:
        return f"the creature that {self.what.text()} is paired with"
