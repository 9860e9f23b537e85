"""Gaining and losing abilities (613.1f)."""

from __future__ import annotations

from apnap.engine.mechanics.continuous.abilities import (
    Borrow,
    CantHave,
    Grant,
    GrantChosen,
    Granter,
    GrantOwn,
    LoseAbilities,
)
from apnap.engine.mechanics.continuous.effects import OneOfMods
from apnap.engine.mechanics.continuous.power_and_toughness import SetStats
from apnap.engine.mechanics.instructions.choices import ChosenPlayer, HasChosen
from apnap.engine.model.abilities import Keyword, Static
from apnap.engine.model.kinds import Ability, Selector
from apnap.engine.model.node import changed, walk
from apnap.engine.model.terms import BATTLEFIELD
from apnap.oracle.grammar.sentences.paragraphs import flat
from apnap.oracle.grammar.statics.abilities import Mods, joined
from apnap.oracle.parsing.parser import alias, listing, phrases, rule

# These define characteristics, which is over before abilities are added (613.1).
_TOO_LATE = (Keyword("changeling"), Keyword("devoid"))

rule("one granted", "<keyword>")(flat)
alias("one granted", "<quoted>")
listing("granted list", "one granted", "[,] and")
alias("granted", "<one granted>")
rule("granted", "<granted list>")(lambda parts: joined(*parts))


def _not_defining(ability: Ability) -> Ability:
    """Rule 604.3a: an ability that is granted defines no characteristic, and applies in 7b."""
    if isinstance(ability, Static) and isinstance(ability.mods[0], SetStats):
        mods = (changed(ability.mods[0], defines=False), *ability.mods[1:])
        return changed(ability, mods=mods, zone=BATTLEFIELD)
    return ability


@rule("mod", "(has|have|gain(s)) <granted>")
def grant(abilities: tuple[Ability, ...]) -> Mods | None:
    if any(one in _TOO_LATE for one in abilities):
        return None
    abilities = tuple([_not_defining(one) for one in abilities])
    keywords = [node for one in abilities if isinstance(one, Keyword) for node in walk(one)]
    linked = any(isinstance(node, (HasChosen, ChosenPlayer)) for node in keywords)
    if any(isinstance(node, Granter) for ability in abilities for node in walk(ability)):
        return (GrantOwn(abilities),)
    return (GrantChosen(abilities) if linked else Grant(abilities),)


listing("granted options", "one granted", "or")


@rule("mod", "gain(s) [your choice of] <granted options>")
def grant_one(options: tuple[tuple[Ability, ...], ...]) -> Mods:
    return (OneOfMods(tuple([Grant(abilities) for abilities in options])),)


listing("keyword names", "keyword name", "and")
rule("mod", "lose(s) <keyword name>")(lambda name: (LoseAbilities((name,)),))
rule("mod", "lose(s) <keyword names>")(lambda names: (LoseAbilities(names),))
phrases("mod", {"lose(s) all abilities": (LoseAbilities(),)})


@rule("mod", "lose(s) <keyword name> and can't have or gain <keyword name>")
def cannot_have(lost: str, barred: str) -> Mods | None:
    return (CantHave(lost),) if lost == barred else None


@rule("mod", "(has|have|gain(s)) all activated abilities of <object>")
def borrow(lenders: Selector) -> Mods:
    return (Borrow(lenders),)
