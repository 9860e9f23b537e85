"""Questions about what an object's card and text are made of."""

from __future__ import annotations

from dataclasses import dataclass

from apnap.engine.model.card import DOUBLE_FACED, Layout
from apnap.engine.model.context import Ctx
from apnap.engine.model.english import possessive
from apnap.engine.model.game import Game
from apnap.engine.model.kinds import ADJECTIVE, Amount, Filter, Intrinsic, Selector
from apnap.engine.model.notes import Note
from apnap.engine.model.objects import Obj
from apnap.engine.model.terms import BATTLEFIELD


@dataclass(frozen=True)
class DoubleFaced(Filter):
    """Rule 712.1."""

    def test(self, game: Game, ctx: Ctx, obj: Obj) -> bool:
        return obj.card.layout in DOUBLE_FACED or obj.card.layout is Layout.MELD

    def place(self) -> int:
        return ADJECTIVE

    def text(self) -> str:
        return "double-faced"


@dataclass(frozen=True)
class Transformed(Intrinsic):
    """Rule 701.27g."""

    def test(self, game: Game, ctx: Ctx, obj: Obj) -> bool:
        single = obj.zone == BATTLEFIELD and Note.MERGED not in obj.notes
        return single and obj.side == 1 and obj.card.layout in DOUBLE_FACED

    def place(self) -> int:
        return ADJECTIVE

    def own_reads(self) -> int:
        return 0  # whatever transforms a permanent has the layers recomputed

    def text(self) -> str:
        return "transformed"


@dataclass(frozen=True)
class ActivatedAbilities(Amount):
    """How many an object has, mana abilities among them."""

    what: Selector

    def value(self, game: Game, ctx: Ctx) -> int:
        kits = [obj.chars.kit for obj in self.what.known(game, ctx)]
        return sum([not one.special for kit in kits for one in kit.activated + kit.mana])

    def text(self) -> str:
        return f"(the number of {possessive(self.what.text())} activated abilities)"


@dataclass(frozen=True)
class ModesChosen(Amount):
    """Rule 700.2d: a mode counts each time that it was chosen."""

    spell: Selector

    def value(self, game: Game, ctx: Ctx) -> int:
        return sum(
            [len(obj.ctx.modes) for obj in self.spell.known(game, ctx) if obj.ctx is not None]
        )

    def text(self) -> str:
        return f"(the number of modes chosen for {self.spell.text()})"
