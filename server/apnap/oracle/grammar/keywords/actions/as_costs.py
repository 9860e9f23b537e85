"""Keyword actions that are paid as costs: behold, blight, collect evidence, forage and others."""

from apnap.engine.casting.costs import DoAsCost, Spending, UseObjects
from apnap.engine.casting.extras import Aid
from apnap.engine.casting.paying import Pay
from apnap.engine.mechanics.actions.exert import ExertSelf
from apnap.engine.mechanics.actions.mill import Mill
from apnap.engine.mechanics.actions.performing import WATERBENDING
from apnap.engine.mechanics.spells.chosen_costs import CountersOfChoice, UseTotal
from apnap.engine.model.abilities import NO_COST, Activated, Costs
from apnap.engine.model.casting import ExtraCost
from apnap.engine.model.counters import MINUS_ONE
from apnap.engine.model.english import with_article
from apnap.engine.model.event_terms import EventKind
from apnap.engine.model.kinds import Condition, Effect, Filter
from apnap.engine.model.mana_cost import FREE, ManaCost
from apnap.engine.model.terms import ARTIFACT, CREATURE, GRAVEYARD, HAND
from apnap.engine.phrases.amounts import Num
from apnap.engine.phrases.event_patterns import On, Per
from apnap.engine.phrases.filters import ControlledBy, Other, all_of
from apnap.engine.phrases.how_cast import cast_with
from apnap.engine.phrases.qualities import HasType, IsA, Sort
from apnap.engine.phrases.selectors import ACTOR, YOU, All
from apnap.engine.phrases.stats import Stat
from apnap.engine.phrases.unions import Union
from apnap.oracle.grammar.costs.parts import paying
from apnap.oracle.grammar.keywords.actions.named_actions import forage
from apnap.oracle.grammar.keywords.parts import YOUR_CREATURES
from apnap.oracle.grammar.sentences.clauses import act
from apnap.oracle.grammar.sentences.verbs import cards_in
from apnap.oracle.parsing.parser import phrases, rule
from apnap.oracle.parsing.preferences import Preference
from apnap.oracle.resolving.pronouns import HOLE, Restating

rule("cost act", "blight <figure>")(  # 701.68a
    lambda count: paying(CountersOfChoice(YOUR_CREATURES, MINUS_ONE, count, put=True))
)
rule("cost act", "mill <count> card(s)")(lambda count: paying(DoAsCost(Mill(ACTOR, count))))
phrases("cost act", {"forage": paying(DoAsCost(forage()))})


@rule("cost act", "collect evidence <number>")
def collect_evidence(total: int) -> Costs:
    """Rule 701.59a."""
    cards = cards_in(GRAVEYARD, ACTOR, all_of(IsA(Sort.CARD), Other()))
    return paying(
        UseTotal(Spending.EXILE, cards, Stat.MANA_VALUE, Num(total), EventKind.COLLECT_EVIDENCE)
    )


act("collect evidence <number>")(lambda total: Pay(collect_evidence(total)))
phrases(
    "deed",
    {"collect(s) evidence": On(EventKind.COLLECT_EVIDENCE, player=HOLE, once_per=Per.PLAYER)},
)


@rule("cost act", "behold (a|an) <sort>")
def behold(sort: Filter, verb: Spending = Spending.REVEAL) -> Costs:
    """Rule 701.4a."""
    either = (All(all_of(sort, ControlledBy(ACTOR))), cards_in(HAND, ACTOR, sort))
    return paying(UseObjects(verb, Union(either)))


@rule("cost act", "behold (a|an) <sort> and exile it", preference=Preference.SET_PHRASE)
def behold_and_exile(sort: Filter) -> Costs:
    """Exiling a card shows it."""
    return behold(sort, Spending.EXILE)


@rule("fact", "(a|an) <sort> was beheld")
def was_beheld(sort: Filter) -> Condition:
    return Restating(cast_with(ExtraCost.ADDITIONAL), f"behold {with_article(sort.text())}")


_BENDERS = All(all_of(HasType(ARTIFACT | CREATURE), ControlledBy(YOU)))


@rule("activated", "waterbend <mana> [, <cost>] : <instructions>")
def waterbend(mana: ManaCost, rest: Costs | None, effect: Effect) -> Activated | None:
    """Rule 701.67a."""
    if mana.pips or (rest and rest.mana != FREE):
        return None
    return Activated(
        Costs(mana, (WATERBENDING,)).plus(rest or NO_COST), effect, modifiers=(Aid(_BENDERS),)
    )


rule("cost part", "exert <this>")(lambda _: paying(ExertSelf()))
