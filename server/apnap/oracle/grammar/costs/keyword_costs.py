"""Changes to a keyword's own cost, and costs and limits that other objects add."""

from dataclasses import replace

from apnap.engine.mechanics.continuous.abilities import Grant
from apnap.engine.mechanics.continuous.effects import Apply
from apnap.engine.mechanics.spells.activating import AbilityKind
from apnap.engine.mechanics.spells.cost_changes import ChangeCost
from apnap.engine.mechanics.spells.particular_costs import ChangeKeywordCost, LifeForLess
from apnap.engine.model.abilities import Activated, AdditionalCost, CastWay, Costs, Keyword, Static
from apnap.engine.model.casting import CastFact, ExtraCost, WayToCast
from apnap.engine.model.kinds import Ability, Condition, Selector
from apnap.engine.model.mana_cost import ManaCost
from apnap.engine.model.node import changed
from apnap.engine.model.rule_keys import RuleKey
from apnap.engine.model.tags import Tag
from apnap.engine.model.terms import BATTLEFIELD, NOWHERE, STACK
from apnap.engine.phrases.amounts import Num, times
from apnap.engine.phrases.conditions import Not
from apnap.engine.phrases.durations import THIS_TURN
from apnap.engine.phrases.filters import ControlledBy
from apnap.engine.phrases.selectors import EVERYONE, THIS, YOU
from apnap.engine.rules.rule_changes import Ruling
from apnap.oracle.grammar.costs.activated_abilities import Limit
from apnap.oracle.grammar.costs.cost_changes import abilities_cost
from apnap.oracle.grammar.costs.parts import paying
from apnap.oracle.grammar.phrases.nouns import Noun
from apnap.oracle.grammar.statics.abilities import Statics, static
from apnap.oracle.grammar.statics.casting_and_activating import spells_have
from apnap.oracle.grammar.statics.permissions import Playing
from apnap.oracle.parsing.parser import alias, phrases, rule
from apnap.oracle.parsing.preferences import Preference
from apnap.oracle.resolving.pronouns import Finished


@rule("plain static", "[all] <cost keyword> costs [<player> pay] cost <change>")
def keyword_costs(
    kind: CastFact | AbilityKind, who: Selector | None, change: ChangeCost
) -> Statics | None:
    if isinstance(kind, AbilityKind):
        return (abilities_cost(kind, who, None, change),)
    if change.condition or change.parts or change.mana.pips:
        return None
    amount = times(Num(change.mana.generic), change.amount)
    return (Static(who or EVERYONE, (ChangeKeywordCost(kind, amount, more=change.more),)),)


alias("cost keyword", "<WayToCast:blitz|dash|flashback>", "<ExtraCost:buyback>")
phrases(
    "cost keyword",
    {
        "morph": AbilityKind(tag=Tag.FACE_UP, keyword="morph"),
        "unlock": AbilityKind(tag=Tag.UNLOCK),
    },
)


@rule(
    "ability",
    "as an additional cost to cast <spell noun> , you may pay <number> life . those spells cost"
    " <mana> less to cast if you paid life this way . this effect reduces only the amount of"
    " <color> mana you pay .",
)
def life_for_less(spells: Noun, life: int, less: ManaCost, color: int) -> Statics | None:
    offer = AdditionalCost((paying(LifeForLess(life, less)),), ExtraCost.GRANTED, optional=True)
    yours = spells.having(ControlledBy(YOU)).what()
    return spells_have(yours, (offer,)) if less == ManaCost(0, (color,)) else None


@rule("playing", "<playing> by <paying> in addition to [paying] (its|their) other costs")
def for_more(play: Playing, cost: Costs) -> Playing | None:
    more = changed(play.how, extra=play.how.extra.plus(cost))
    return None if play.lands else replace(play, how=more)


@rule("ability", "<keyword> . activate <activation limit> .")
def limited_keyword(whole: Ability, limit: Limit) -> Ability | None:
    if not (isinstance(whole, Keyword) and whole.parts):
        return None
    first = whole.parts[0]
    ability = first.ability if isinstance(first, Finished) else first
    if not isinstance(ability, Activated):
        return None
    first = Finished(limit(ability)) if isinstance(first, Finished) else limit(ability)
    return changed(whole, parts=(first, *whole.parts[1:]))


rule("cast limit", "you can't cast <this> <:if|unless> <condition>")(
    lambda _, word, condition: Not(condition) if word == "if" else condition
)


@rule("ability", "~ has flash as long as <condition> .", preference=Preference.ONE_ACTION)
@rule("ability", "this spell has flash as long as <condition> .", preference=Preference.ONE_ACTION)
def has_flash(condition: Condition) -> tuple[Ability, ...]:
    """Rule 601.3d."""
    keeps = Static(THIS, (Grant((Keyword("flash"),)),), condition, STACK | BATTLEFIELD)
    return CastWay(WayToCast.FLASH, NOWHERE, condition=condition, flash=True), keeps


_TWICE = (Ruling(RuleKey.LOYALTY_TWICE),)
_LOYALTY = "you may activate [the] loyalty abilities of <object> twice"
rule("plain static", f"{_LOYALTY} each turn rather than only once")(lambda of: static(of, _TWICE))
rule("clause", f"{_LOYALTY} this turn rather than only once")(
    lambda of: Apply(of, _TWICE, THIS_TURN)
)
