"""Static abilities that change spells, and cards wherever they are."""

from __future__ import annotations

from apnap.engine.casting.foresight import RestylesSpells
from apnap.engine.model.abilities import Static
from apnap.engine.model.kinds import COLOR_LAYER, TYPE_LAYER, Selector
from apnap.engine.model.terms import PERMANENT, STACK
from apnap.engine.phrases.off_battlefield import OffBattlefield
from apnap.engine.phrases.qualities import HasType, IsA, Sort
from apnap.engine.phrases.selectors import EVERYONE, All
from apnap.engine.phrases.unions import Union
from apnap.oracle.grammar.phrases.nouns import Noun, any_of
from apnap.oracle.grammar.statics.abilities import Mods, Statics
from apnap.oracle.parsing.parser import rule

ALL_IN_EVERY_ZONE = (
    OffBattlefield(IsA(Sort.CARD)),
    All(IsA(Sort.SPELL), STACK),
    All(HasType(PERMANENT)),
)


def everywhere(groups: tuple[Selector, ...], mods: Mods) -> Statics:
    """One effect for all the groups, and the rule by which offers foresee it."""
    parts = tuple([p for g in groups for p in (g.parts if isinstance(g, Union) else (g,))])
    effect = Static(parts[0] if len(parts) == 1 else Union(parts), mods, everywhere=True)
    spells = [part.what for part in parts if isinstance(part, All) and part.zone == STACK]
    if not spells:
        return (effect,)
    spells += [part.what for part in parts if isinstance(part, OffBattlefield)]
    return effect, Static(EVERYONE, (RestylesSpells(any_of(*spells), mods),))


@rule(
    "ability",
    "<plain static> . the same is true for <many> and <many> that aren't on the battlefield .",
)
def same_elsewhere(statics: Statics, spells: Noun, cards: Noun) -> Statics | None:
    first = statics[0]
    if len(statics) > 1 or first.condition or spells.zone != STACK or cards.zone:
        return None
    if any(mod.layer() not in (TYPE_LAYER, COLOR_LAYER) for mod in first.mods):
        return None
    groups = (first.affects, All(spells.what(), STACK), OffBattlefield(cards.what()))
    return everywhere(groups, first.mods)
