"""Companion (702.139)."""

from __future__ import annotations

from apnap.engine.mechanics.keywords.companion import (
    CardsCompared,
    EachActivates,
    EachCard,
    NoRepeatedSymbol,
    Oversize,
)
from apnap.engine.mechanics.one_shot.zone_changes import Put
from apnap.engine.model.abilities import AS_A_SORCERY, Activated, Costs, Keyword
from apnap.engine.model.english import sentence
from apnap.engine.model.kinds import Ability
from apnap.engine.model.mana_cost import ManaCost
from apnap.engine.model.tags import Tag
from apnap.engine.model.terms import HAND, LAND, NOWHERE
from apnap.engine.phrases.filters import Non, all_of
from apnap.engine.phrases.qualities import HasType, IsA, Sort
from apnap.engine.phrases.selectors import THIS
from apnap.engine.turn.companions import Companion, DeckCondition
from apnap.oracle.grammar.phrases.nouns import Noun
from apnap.oracle.parsing.parser import phrases, rule
from apnap.oracle.parsing.preferences import Preference
from apnap.oracle.resolving.pronouns import Finished

_TAKE = Activated(
    Costs(ManaCost(3)),
    Put(THIS, HAND),
    NOWHERE,  # the rules offer it, for the one card that was revealed (116.2g)
    AS_A_SORCERY,
    Tag.COMPANION,
    special=True,
    printed="{3}: Put your companion into your hand.",
)


@rule("ability", "companion — <deck condition> .")
def companion(condition: DeckCondition) -> Ability:
    parts = (Finished(Companion(condition)), Finished(_TAKE))
    return Keyword("companion", parts, f"— {sentence(condition.text())}")


rule("deck cards", "each <one> in your starting deck")(Noun.what)
rule("deck condition", "<deck cards> (has <feature>|is <description>)")(
    lambda among, feature, description: EachCard(among, feature or description)
)
rule("deck condition", "<deck cards> has an activated ability", preference=Preference.SET_PHRASE)(
    EachActivates
)
rule("deck condition", "<deck cards> shares a <aspect>")(CardsCompared)
rule("deck condition", "<deck cards> has a different <aspect>")(
    lambda among, aspect: CardsCompared(among, aspect, differ=True)
)
rule("deck condition", "your starting deck contains only cards with <feature> [<:and land cards>]")(
    lambda fits, lands: EachCard(
        all_of(IsA(Sort.CARD), Non(HasType(LAND))) if lands else IsA(Sort.CARD), fits
    )
)
rule(
    "deck condition",
    "your starting deck contains at least <number> cards more than the minimum deck size",
)(Oversize)
phrases(
    "deck condition",
    {
        "no card in your starting deck has more than one of the same mana symbol in its mana"
        " cost": NoRepeatedSymbol()
    },
)
