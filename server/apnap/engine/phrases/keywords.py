"""Questions about the abilities that objects have (113)."""

from __future__ import annotations

from dataclasses import dataclass

from apnap.engine.model.context import Ctx
from apnap.engine.model.english import listed, together
from apnap.engine.model.game import Game
from apnap.engine.model.kinds import Amount, Intrinsic, Selector
from apnap.engine.model.node import READS_ABILITIES, READS_TYPES
from apnap.engine.model.objects import Obj


@dataclass(frozen=True)
class HasNoAbilities(Intrinsic):
    def test(self, game: Game, ctx: Ctx, obj: Obj) -> bool:
        return not obj.chars.abilities

    def own_reads(self) -> int:
        return READS_ABILITIES | READS_TYPES  # a land type brings an ability (305.6)

    def text(self) -> str:
        return "with no abilities"


@dataclass(frozen=True)
class KeywordsAmong(Amount):
    """How many of some keywords are found among some objects. A variant counts (702.11e)."""

    names: tuple[str, ...]
    among: Selector

    def value(self, game: Game, ctx: Ctx) -> int:
        kits = [obj.chars.kit for obj in self.among.known(game, ctx)]
        found = {name.removesuffix(" from") for kit in kits for name in kit.keywords}
        return len(found.intersection(self.names))

    def text(self) -> str:
        among = together(self.among.text())
        return f"(the number of {listed(list(self.names))} that are found among {among})"
