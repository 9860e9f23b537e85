"""Which mana may be spent on a cost (106.6, 609.4b)."""

from __future__ import annotations

from dataclasses import dataclass

from apnap.engine.casting.proposal import Proposal
from apnap.engine.casting.total import AS_THOUGH, FLOOR, CostChange
from apnap.engine.mechanics.game.designations import Mark
from apnap.engine.mechanics.mana.adding import Colors, Palette
from apnap.engine.mechanics.spells.activating import AbilityKind
from apnap.engine.model.abilities import Costs, Keyword
from apnap.engine.model.context import Ctx
from apnap.engine.model.copiable import face_up
from apnap.engine.model.game import Game
from apnap.engine.model.kinds import Filter
from apnap.engine.model.mana_cost import PHYREXIAN, ManaCost, pip_text
from apnap.engine.model.mana_pool import ManaRider, Purpose, symbols
from apnap.engine.model.node import alike
from apnap.engine.model.notes import Designation
from apnap.engine.model.tags import Tag
from apnap.engine.model.terms import ANY_COLOR, ANY_TYPE


@dataclass(frozen=True)
class SpendAs(CostChange):
    """Mana of `types` may be spent as though it were any of `others`: on `abilities`, or at all."""

    types: int = ANY_TYPE
    others: int = ANY_COLOR
    abilities: AbilityKind | None = None

    def stage(self) -> int:
        return AS_THOUGH

    def adjust(self, game: Game, ctx: Ctx, proposal: Proposal, costs: Costs) -> Costs:
        kind, ability, mana = self.abilities, proposal.ability, costs.mana
        if kind is not None:
            if ability is None or not kind.covers(game, ctx, proposal.obj, ability):
                return costs
        pips = [pip | self.types if pip & self.others else pip for pip in mana.pips]
        return Costs(ManaCost(mana.generic, tuple(pips)), costs.parts)

    def text(self) -> str:
        mana = "mana" if self.types == ANY_TYPE else f"{Colors(self.types).text()} mana"
        others = "any type" if self.others == ANY_TYPE else Colors(self.others).text()
        use = f" on {self.abilities.text()}" if self.abilities is not None else ""
        return f"may spend {mana} as though it were {others}{use}"


@dataclass(frozen=True)
class LifeForMana(CostChange):
    """Each symbol of a `color` may be paid with 2 life, but not generic mana that needs it."""

    color: int

    def stage(self) -> int:
        return AS_THOUGH

    def adjust(self, game: Game, ctx: Ctx, proposal: Proposal, costs: Costs) -> Costs:
        proposal.life_for |= self.color
        pips, own = list(costs.mana.pips), list(proposal.symbols)
        for extra in proposal.obj.chars.kit.extra_costs if proposal.is_spell() else []:
            own += [pip for choice in extra.choices for pip in choice.mana.pips]
        for place in range(len(pips) - proposal.narrowed):
            # Another effect may have let more types pay a symbol, which gives it no colour.
            if pips[place] & self.color and (
                (pips[place] & ANY_TYPE).bit_count() < 3 or any(pip & self.color for pip in own)
            ):
                pips[place] |= PHYREXIAN
        return Costs(ManaCost(costs.mana.generic, tuple(pips)), costs.parts)

    def text(self) -> str:
        return f"may pay 2 life rather than each {symbols((self.color,))} in a cost"


@dataclass(frozen=True)
class SpendOnlyFrom(CostChange):
    """A spell's own: only mana that `sources` made pays it or, with `price`, that other cost."""

    sources: Filter
    price: Costs | None = None

    def stage(self) -> int:
        return FLOOR

    def adjust(self, game: Game, ctx: Ctx, proposal: Proposal, costs: Costs) -> Costs:
        way = proposal.way
        if self.price is None or (way is not None and alike(way.cost, self.price)):
            proposal.sources = self.sources
        return costs

    def text(self) -> str:
        use = f" for {self.price.text()}" if self.price is not None else ""
        sources = self.sources.text().removeprefix("among ")
        return f"spend only mana produced by {sources} to cast this spell{use}"


@dataclass(frozen=True)
class SpendOnlyOfType(CostChange):
    """An ability's own: only mana from a palette pays its generic mana."""

    palette: Palette

    def stage(self) -> int:
        return FLOOR

    def adjust(self, game: Game, ctx: Ctx, proposal: Proposal, costs: Costs) -> Costs:
        mana, types = costs.mana, self.palette.mask(game, ctx)
        proposal.narrowed = mana.generic
        return Costs(ManaCost(0, mana.pips + (types,) * mana.generic), costs.parts)

    def text(self) -> str:
        return f"spend only mana of {self.palette.text()} on this"


@dataclass(frozen=True)
class SpendOnAny(ManaRider):
    """Only on what one of several restrictions allows."""

    uses: tuple[ManaRider, ...]

    def allows(self, game: Game, ctx: Ctx, purpose: Purpose) -> bool:
        return any(use.allows(game, ctx, purpose) for use in self.uses)

    def text(self) -> str:
        return ", or ".join([use.text() for use in self.uses])


@dataclass(frozen=True)
class SpendOnSymbol(ManaRider):
    pip: int

    def allows(self, game: Game, ctx: Ctx, purpose: Purpose) -> bool:
        return self.pip in purpose.symbols

    def text(self) -> str:
        return f"only for costs that contain {pip_text(self.pip)}"


@dataclass(frozen=True)
class SpendOnLevels(ManaRider):
    """Rule 716.2c."""

    def allows(self, game: Game, ctx: Ctx, purpose: Purpose) -> bool:
        effect = purpose.ability.effect if purpose.ability is not None else None
        return isinstance(effect, Mark) and effect.note is Designation.LEVEL

    def text(self) -> str:
        return "only to gain a Class level"


@dataclass(frozen=True)
class SpendOnKeyword(ManaRider):
    """Only on what a keyword's triggered ability asks for as it resolves."""

    name: str

    def allows(self, game: Game, ctx: Ctx, purpose: Purpose) -> bool:
        if purpose.is_spell() or purpose.ability is not None or not game.stack:
            return False
        keywords = [one for one in purpose.obj.chars.abilities if isinstance(one, Keyword)]
        return any(
            one.name == self.name and game.stack[-1].ability in one.parts for one in keywords
        )

    def text(self) -> str:
        return f"only to pay {self.name} costs"


@dataclass(frozen=True)
class SpendOnManifested(ManaRider):
    """Rule 701.40b. A cloaked permanent, which has ward, is not manifested (701.58a)."""

    def allows(self, game: Game, ctx: Ctx, purpose: Purpose) -> bool:
        obj, action = purpose.obj, purpose.ability
        if action is None or action.tag is not Tag.FACE_UP or obj.printed.abilities:
            return False
        own = face_up(obj).chars().kit.activated
        return obj.is_creature() and not any(action is ability for ability in own)

    def text(self) -> str:
        return "only to pay a mana cost to turn a manifested creature face up"
