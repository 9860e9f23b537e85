"""Less common costs, and the keyword actions that are paid as costs."""

from apnap.engine.casting.costs import CounterCost, DoAsCost, UseObjects
from apnap.engine.casting.extras import Aid
from apnap.engine.casting.paying import Pay
from apnap.engine.mechanics.actions.attach import UnattachCost
from apnap.engine.mechanics.actions.exert import ExertSelf
from apnap.engine.mechanics.actions.mill import Mill
from apnap.engine.mechanics.continuous.abilities import Granter
from apnap.engine.mechanics.spells.chosen_costs import CountersOfChoice, UseSome, UseTotal
from apnap.engine.model.abilities import NO_COST, Activated, AdditionalCost, Costs
from apnap.engine.model.counters import MINUS_ONE
from apnap.engine.model.kinds import Ability, Amount, Effect, Filter, Selector
from apnap.engine.model.mana_cost import FREE, ManaCost
from apnap.engine.model.node import changed
from apnap.engine.model.terms import ARTIFACT, CREATURE, GRAVEYARD, HAND, NOWHERE
from apnap.engine.phrases.amounts import ONE, ZERO, Num, X
from apnap.engine.phrases.conditions import noted
from apnap.engine.phrases.event_patterns import On
from apnap.engine.phrases.filters import ControlledBy, HasType, IsA, Other, all_of
from apnap.engine.phrases.selectors import ACTOR, THIS, YOU, All, Newest, Some, This, Union
from apnap.oracle.grammar.casting.costs import YOUR_HAND, paying
from apnap.oracle.grammar.clauses import act
from apnap.oracle.grammar.instructions.keyword_actions import forage
from apnap.oracle.grammar.instructions.verbs import cards_in
from apnap.oracle.grammar.nouns import Noun
from apnap.oracle.parser import phrases, rule
from apnap.oracle.pronouns import HOLE


def _group(what: Selector) -> Selector | None:
    """The candidates for a cost that uses one object."""
    if isinstance(what, Some):
        return what.group if what.least == what.most == ONE else None
    return what if what == THIS else None


@rule("cost act", "remove <count> [<counter>] counter(s) from <object>")
def remove_from_one(count: Amount, kind: str | None, what: Selector) -> Costs | None:
    group = _group(what)
    if group is None or (kind and what == THIS):
        return None
    return paying(CountersOfChoice(group, kind or "", count))


@rule("cost act", "remove <count> [<counter>] counter(s) from among <group>")
def remove_from_among(count: Amount, kind: str | None, group: Selector) -> Costs:
    return paying(CountersOfChoice(group, kind or "", count, spread=True))


@rule("cost act", "put <count> <counter> counter(s) on <some>")
def put_on_one(count: Amount, kind: str, what: Some) -> Costs | None:
    group = _group(what)
    return paying(CountersOfChoice(group, kind, count, put=True)) if group else None


# The number is announced as X would be (601.2b).
rule("cost part", "remove any number of <counter> counters from <this>")(
    lambda kind, this: paying(CounterCost(this, kind, X()))
)

YOUR_CREATURES = All(all_of(HasType(CREATURE), ControlledBy(YOU)))
rule("cost act", "blight <figure>")(  # 701.68a
    lambda count: paying(CountersOfChoice(YOUR_CREATURES, MINUS_ONE, count, put=True))
)
rule("cost act", "mill <count> card(s)")(lambda count: paying(DoAsCost(Mill(ACTOR, count))))
phrases("cost act", {"forage": paying(DoAsCost(forage()))})


@rule("cost act", "collect evidence <number>")
def collect_evidence(total: int) -> Costs:
    """Rule 701.59a."""
    cards = cards_in(GRAVEYARD, ACTOR, all_of(IsA("card"), Other()))
    return paying(UseTotal("exile", cards, "mana value", Num(total), "collect evidence"))


act("collect evidence <number>")(lambda total: Pay(collect_evidence(total)))
phrases("deed", {"collect(s) evidence": On("collect evidence", player=HOLE, once_per="player")})


@rule("cost act", "behold (a|an) <sort>")
def behold(sort: Filter, verb: str = "reveal") -> Costs:
    """Rule 701.4a."""
    either = (All(all_of(sort, ControlledBy(ACTOR))), cards_in(HAND, ACTOR, sort))
    return paying(UseObjects(verb, Union(either)))


@rule("cost act", "behold (a|an) <sort> and exile it", penalty=-1)
def behold_and_exile(sort: Filter) -> Costs:
    """Exiling a card shows it."""
    return behold(sort, "exile")


rule("fact", "(a|an) <sort> was beheld")(lambda sort: noted("additional cost"))


@rule("cost act", "put a card from your hand on top of your library")
def put_back() -> Costs:
    return paying(UseObjects("put back", YOUR_HAND))


@rule("cost act", "exile the top [<number>] <noun> of your graveyard")
def exile_top(count: int | None, noun: Noun) -> Costs | None:
    if noun.zone != NOWHERE or bool(count) != noun.plural:
        return None
    top = Newest(cards_in(GRAVEYARD, ACTOR, noun.what()), count or 1)
    return paying(UseObjects("exile", top, Num(count or 1)))


phrases("cost act", {"reveal your hand": paying(UseObjects("reveal", YOUR_HAND, None))})


@rule("open cost", "<:sacrifice|exile|tap> <some>")
def use_some(verb: str, some: Some) -> UseSome | None:
    least, most = some.least, some.most or ZERO
    if least == some.most or not (isinstance(least, Num) and isinstance(most, Num)):
        return None
    return UseSome(verb, some.group, least.number, most.number)


rule("cost part", "<open cost>")(paying)
rule("spell cost", "<open cost>")(paying)


@rule(
    "ability",
    "as an additional cost to cast this spell , you may <open cost> . this spell costs <mana> less"
    " to cast for each <kind> (sacrificed|exiled|tapped) this way .",
)
def with_rebate(part: UseSome, less: ManaCost, _: Noun) -> Ability | None:
    return None if part.least else AdditionalCost((paying(changed(part, less=less)),))


_BENDERS = All(all_of(HasType(ARTIFACT | CREATURE), ControlledBy(YOU)))


@rule("activated", "waterbend <mana> [, <cost>] : <instructions>")
def waterbend(mana: ManaCost, rest: Costs | None, effect: Effect) -> Activated | None:
    """Rule 701.67a."""
    if mana.pips or (rest and rest.mana != FREE):
        return None
    return Activated(Costs(mana).plus(rest or NO_COST), effect, aids=(Aid(_BENDERS),))


rule("activated", "<activated> X can't be 0 .")(lambda ability: changed(ability, least_x=1))


rule("cost part", "exert <this>")(lambda _: paying(ExertSelf()))
rule("cost part", "unattach <particular>")(
    lambda what: paying(UnattachCost(what)) if isinstance(what, (This, Granter)) else None
)
