"""A cost that uses any number of objects, so long as they differ enough (118.8)."""

from __future__ import annotations

from dataclasses import dataclass

from apnap.engine.casting.announced import Announced
from apnap.engine.casting.costs import Spending, UseObjects
from apnap.engine.model.context import Ctx
from apnap.engine.model.english import plural
from apnap.engine.model.event_terms import Verb
from apnap.engine.model.game import Game
from apnap.engine.model.kinds import Cost, Selector
from apnap.engine.model.objects import Obj
from apnap.engine.model.roles import Roles
from apnap.engine.phrases.amounts import Num
from apnap.engine.phrases.characteristics import Aspect, aspects
from apnap.engine.phrases.selectors import Fixed, noun
from apnap_protocol.gist_verbs import GistVerb


@dataclass(frozen=True)
class UseVaried(Announced):
    """Uses any of `what` that have at least `count` values of an aspect among them."""

    verb: Spending
    what: Selector
    aspect: Aspect
    count: int

    def candidates(self, game: Game, ctx: Ctx) -> list[int]:
        """Those that add most come first, so that the default choice is a small one."""
        own = game.objects[ctx.source].serial
        rest = [obj for obj in game.lookup(self.what.live(game, ctx)) if obj.serial != own]
        first: list[Obj] = []
        while rest and self._variety(first) < self.count:
            gains = [self._variety([*first, obj]) for obj in rest]
            if max(gains) == self._variety(first):
                return []
            first.append(rest.pop(gains.index(max(gains))))
        return [obj.id for obj in first + rest]

    def _variety(self, objects: list[Obj]) -> int:
        return len({value for obj in objects for value in aspects(obj, self.aspect)})

    def bounds(self, available: int) -> tuple[int, int]:
        return 1, max(1, available)

    def settled(self, game: Game, refs: list[int]) -> Cost:
        short = self._variety(game.lookup(refs)) < self.count  # then it cannot be paid
        return UseObjects(self.verb, Fixed(tuple(refs)), Num(len(refs) + int(short)))

    def outcome(self) -> Verb | None:
        return self.verb.outcome()

    def roles(self) -> Roles:
        return Roles(patient=self.what)

    def gist_verb(self) -> GistVerb:
        return GistVerb.USE_SOME

    def text(self) -> str:
        variety = f"{self.count} or more {self.aspect}s among them"
        return f"{self.verb} any number of {plural(noun(self.what))} with {variety}"
