"""Costs that use several objects which must be alike, or must all differ (601.2b)."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import Final

from apnap.engine.casting.announced import Announced
from apnap.engine.casting.costs import Spending, UseObjects
from apnap.engine.mechanics.instructions.choices import ChooseWord, WordSort
from apnap.engine.model.context import Ctx
from apnap.engine.model.event_terms import Verb
from apnap.engine.model.game import Game
from apnap.engine.model.kinds import Cost, Selector
from apnap.engine.model.node import Play
from apnap.engine.model.roles import Roles
from apnap.engine.model.subtypes import CREATURE_TYPES
from apnap.engine.model.terms import NOBODY, STACK
from apnap.engine.phrases.amounts import Num
from apnap.engine.phrases.characteristics import Aspect
from apnap.engine.phrases.choosing import how_many
from apnap.engine.phrases.qualities import has_subtype
from apnap.engine.phrases.references import Recall
from apnap.engine.phrases.selectors import Fixed, noun
from apnap.engine.phrases.set_limits import Alike, first_legal_set


def _matched(game: Game, limit: Alike, refs: list[int]) -> bool:
    return limit.allows(game, Ctx(NOBODY, NOBODY), game.lookup(refs))


@dataclass(frozen=True)
class UseMatched(Announced):
    """Uses `count` of `what`, which all share an aspect or, with `differ`, no two do."""

    verb: Spending
    what: Selector
    count: int
    aspect: Aspect
    differ: bool = field(default=False, kw_only=True)

    def limit(self) -> Alike:
        return Alike(self.aspect, differ=self.differ)

    def candidates(self, game: Game, ctx: Ctx) -> list[int]:
        """A set that will do comes first, for that is the one that is tried."""
        need = UseObjects(self.verb, self.what).need(game, ctx)
        refs = need.candidates if need is not None else []
        refs = [ref for ref in refs if game.objects[ref].serial != _own_card(game, ctx)]
        first = first_legal_set(game, ctx, [self.limit()], refs, self.count)
        return [] if first is None else first + [ref for ref in refs if ref not in first]

    def bounds(self, available: int) -> tuple[int, int]:
        return self.count, self.count

    def settled(self, game: Game, refs: list[int]) -> Cost:
        usable = refs if _matched(game, self.limit(), refs) else []
        return UseObjects(self.verb, Fixed(tuple(usable)), Num(self.count))

    def outcome(self) -> Verb | None:
        return self.verb.outcome()

    def roles(self) -> Roles:
        return Roles(patient=self.what)

    def text(self) -> str:
        count = Num(self.count)
        return f"{self.verb} {how_many(count, count, noun(self.what))} {self.limit().text()}"


def _own_card(game: Game, ctx: Ctx) -> int | None:
    """Rule 601.2a: a card that is being cast cannot help to pay for itself."""
    source = game.objects.get(ctx.source)
    return source.serial if source is not None and source.zone == STACK else None


_REVEALED: Final = Recall(Verb.REVEALED)


@dataclass(frozen=True)
class ChooseSharedType(Cost):
    """The payer chooses a creature type that all of `among` have: by default, those revealed."""

    among: Selector = _REVEALED

    def pay(self, game: Game, ctx: Ctx, chosen: list[int]) -> Play[None]:
        shown = [game.objects[ref] for ref in self.among.select(game, ctx)]
        types = [t for t in sorted(CREATURE_TYPES) if all(has_subtype(obj, t) for obj in shown)]
        return ChooseWord(WordSort.CREATURE_TYPE, tuple(types)).run(game, ctx)

    def reluctance(self) -> int:
        return 0

    def text(self) -> str:
        return "choose a creature type that they share"
