"""Waterbending (701.67) for a spell, for ward, or while something resolves."""

from __future__ import annotations

from apnap.engine.casting.costs import Spending
from apnap.engine.casting.extras import Aid
from apnap.engine.casting.paying import Pay
from apnap.engine.mechanics.actions.performing import WATERBENDING
from apnap.engine.mechanics.spells.chosen_costs import UseSome
from apnap.engine.mechanics.spells.open_costs import UseForX
from apnap.engine.model.abilities import Costs, Keyword
from apnap.engine.model.mana_cost import ManaCost
from apnap.engine.model.node import changed
from apnap.engine.model.terms import ARTIFACT, CREATURE
from apnap.engine.phrases.filters import ControlledBy, all_of
from apnap.engine.phrases.qualities import HasType
from apnap.engine.phrases.selectors import YOU, All
from apnap.oracle.grammar.keywords.abilities.protection_and_evasion import ward
from apnap.oracle.grammar.sentences.clauses import act
from apnap.oracle.parsing.parser import rule
from apnap.oracle.trees import rewrite

_BENDERS = All(all_of(HasType(ARTIFACT | CREATURE), ControlledBy(YOU)))


def _bending(pay: Pay) -> Pay:
    return changed(pay, cost=pay.cost.plus(Costs(parts=(WATERBENDING,))), aid=Aid(_BENDERS))


rule("waterbending", "waterbend <mana>")(lambda mana: None if mana.pips or mana.x else mana)
act("waterbend <mana>")(lambda mana: None if mana.x else _bending(Pay(Costs(mana))))


@rule("spell cost", "<waterbending>")
def waterbend_to_cast(mana: ManaCost) -> Costs:
    """Rule 701.67b: the permanents pay for no other part of the total cost."""
    taps = UseSome(Spending.TAP, _BENDERS, 0, mana.generic, ManaCost(1), pays=True)
    return Costs(mana, (taps, WATERBENDING))


@rule("keyword", "ward — <waterbending>")
def ward_by_waterbending(mana: ManaCost) -> Keyword | None:
    plain = ward(Costs(mana))
    if plain is None:
        return None
    toll = rewrite(plain.parts[0], Pay, _bending)
    return changed(plain, parts=(toll,), detail=f"waterbend {mana.text()}")


@rule("spell cost", "waterbend {X}")
def waterbend_x() -> Costs:
    taps = UseForX(Spending.TAP, _BENDERS, less=ManaCost(1), pays=True)
    return Costs(ManaCost(x=1), (taps, WATERBENDING))
