"""Permissions and special actions whose price depends on the card (118.9, 116.2k)."""

from __future__ import annotations

from dataclasses import dataclass

from apnap.engine.casting.costs import Spending
from apnap.engine.casting.paying import Pay
from apnap.engine.casting.spells import stand_in
from apnap.engine.mechanics.actions.performing import WATERBENDING
from apnap.engine.mechanics.instructions.options import OneWay
from apnap.engine.mechanics.spells.chosen_costs import UseSome
from apnap.engine.mechanics.spells.permissions import MayPlay
from apnap.engine.model.abilities import CastWay, Costs, Guise
from apnap.engine.model.context import Ctx
from apnap.engine.model.english import possessive
from apnap.engine.model.game import Game
from apnap.engine.model.kinds import Effect, Selector
from apnap.engine.model.mana_cost import ManaCost
from apnap.engine.model.node import Play, changed
from apnap.engine.model.objects import Obj
from apnap.engine.model.tags import Tag
from apnap.engine.model.terms import ARTIFACT, CREATURE
from apnap.engine.phrases.filters import ControlledBy, all_of
from apnap.engine.phrases.qualities import HasType
from apnap.engine.phrases.selectors import YOU, All


@dataclass(frozen=True)
class MayWaterbend(MayPlay):
    """The alternative cost is to waterbend the spell's mana value (701.67a)."""

    def way(
        self, game: Game, ctx: Ctx, card: Obj, side: int, seat: int, guise: Guise | None
    ) -> CastWay | None:
        how = MayPlay.way(self, game, ctx, card, side, seat, guise)
        if how is None:
            return None
        spell = stand_in(card, side, seat)
        if guise is not None:
            guise.dress(spell)
        value = spell.mana_value()
        benders = All(all_of(HasType(ARTIFACT | CREATURE), ControlledBy(YOU)))
        taps = UseSome(Spending.TAP, benders, 0, value, ManaCost(1), pays=True)
        return changed(
            how, cost=Costs(ManaCost(value), (taps, WATERBENDING) if value else (WATERBENDING,))
        )

    def text(self) -> str:
        return f"{MayPlay.text(self)} by waterbending its mana value"


@dataclass(frozen=True)
class PayKeywordCost(Effect):
    """The actor pays the cost of a card's special action with a `tag`, wherever the card is."""

    what: Selector
    tag: Tag

    def _payments(self, game: Game, ctx: Ctx) -> OneWay:
        cards = self.what.known(game, ctx)
        own = [ability for card in cards for ability in card.chars.kit.activated]
        return OneWay(tuple([Pay(action.cost) for action in own if action.tag is self.tag]))

    def is_payment(self) -> bool:
        return True

    def possible(self, game: Game, ctx: Ctx) -> bool:
        return self._payments(game, ctx).possible(game, ctx)

    def run(self, game: Game, ctx: Ctx) -> Play[None]:
        return self._payments(game, ctx).run(game, ctx)

    def text(self) -> str:
        return f"pay {possessive(self.what.text())} {self.tag} cost"
