"""Costs (118): `mana` is a `ManaCost`; `cost` and `keyword cost` are `Costs`."""

from dataclasses import replace

from apnap.engine.casting.costs import TAP_SELF, CounterCost, PayLife, Spending, TapSelf, UseObjects
from apnap.engine.casting.paying import Pay, PayAnyAmount
from apnap.engine.mechanics.actions.attach import UnattachCost
from apnap.engine.mechanics.continuous.abilities import Granter
from apnap.engine.mechanics.instructions.options import Attempt
from apnap.engine.mechanics.spells.chosen_costs import CountersOfChoice, UseSome
from apnap.engine.mechanics.spells.unusual_costs import GiveLife, PayManaCost
from apnap.engine.model.abilities import Costs
from apnap.engine.model.kinds import Amount, Cost, Effect, Selector
from apnap.engine.model.mana_cost import FREE, ManaCost, mana_cost
from apnap.engine.model.node import changed
from apnap.engine.model.terms import BATTLEFIELD, GRAVEYARD, HAND, NOWHERE
from apnap.engine.phrases.amounts import ONE, ZERO, Half, LifeOf, Num, X, times
from apnap.engine.phrases.choosing import Some
from apnap.engine.phrases.counters import CountersOn
from apnap.engine.phrases.filters import Other, OwnedBy, all_of
from apnap.engine.phrases.positions import Newest, TopCards
from apnap.engine.phrases.qualities import IsA, Sort
from apnap.engine.phrases.selectors import ACTOR, THIS, All, Attached, This, Within
from apnap.engine.phrases.unions import Union
from apnap.oracle.grammar.phrases.nouns import Noun
from apnap.oracle.grammar.sentences.clauses import act
from apnap.oracle.grammar.sentences.verbs import cards_in
from apnap.oracle.parsing.parser import alias, phrases, rule, word_class
from apnap.oracle.parsing.preferences import Preference
from apnap.oracle.resolving.pronouns import It, WhereX
from apnap.oracle.trees import zone_of

Parts = tuple[Cost, ...]


@word_class("mana symbol")
def mana_symbol(word: str) -> ManaCost | None:
    try:
        return mana_cost(word) if word.startswith("{") else None
    except ValueError:
        return None


alias("mana", "<mana symbol>")
rule("mana", "<mana> <mana symbol>")(ManaCost.plus)

phrases("energy symbols", {"{E}": 1})
rule("energy symbols", "<energy symbols> {E}")(lambda count: count + 1)
rule("energy paid", "<energy symbols>")(Num)
alias("energy paid", "<figure> {E}", "an amount of {E} equal to <amount>")


def paying(*parts: Cost) -> Costs:
    """A cost with no mana in it."""
    return Costs(parts=parts)


def use(verb: Spending, what: Selector) -> Costs | None:
    """The cost of doing `verb` to what a noun phrase names, if it names a definite number."""
    if isinstance(what, Union):
        each = [use(verb, part) for part in what.parts]
        parts = [part for costs in each if costs for part in costs.parts]
        return paying(*parts) if all(each) else None
    if isinstance(what, Some):
        exact = what.least == what.most
        return (
            paying(UseObjects(verb, what.group, what.least, at_random=what.at_random))
            if exact
            else None
        )
    if isinstance(what, TopCards):
        return paying(UseObjects(verb, what, what.amount))
    if isinstance(what, All):
        return paying(UseObjects(verb, what, None))
    return paying(UseObjects(verb, what)) if isinstance(what, _ONE_OBJECT) else None


_ONE_OBJECT = (type(THIS), Granter, Attached, Within, It)

phrases("cost part", {"{T}": paying(TAP_SELF), "{Q}": paying(TapSelf(untap=True))})
rule("cost part", "<mana>")(Costs)
alias("cost part", "<cost act>")

# A `cost act` starts with a verb, so it also serves after "you may" and "as an additional cost".
rule("cost act", "<Spending:sacrifice|tap|untap|exile> <object>")(use)
rule("cost act", "pay <mana>")(Costs)
rule("cost act", "pay <life paid>")(lambda amount: paying(PayLife(amount)))
rule("cost act", "pay <energy paid>")(lambda amount: paying(CounterCost(ACTOR, "energy", amount)))
alias("life paid", "<figure> life", "life equal to <amount>")
rule("life paid", "<figure> life for each <per>")(times)
rule("life paid", "half (your|their) life , rounded <:up|down>")(
    lambda way: Half(LifeOf(ACTOR), up=way == "up")
)


@rule("cost act", "return <object> to (its owner 's|their owner 's|their owners 's|your) hand(s)")
def bounce(what: Selector) -> Costs | None:
    costs = use(Spending.RETURN, what)
    elsewhere = isinstance(what, Some) and zone_of(what.group) != BATTLEFIELD
    return None if elsewhere else costs


@rule("cost act", "discard (<count>|<:another>) <noun> [<:at random>]")
def discard(
    count: Amount | None, other: str | None, noun: Noun, chance: str | None
) -> Costs | None:
    if noun.zone != NOWHERE:
        return None
    cards = replace(noun, zone=HAND).having(OwnedBy(ACTOR))
    if other:
        cards = cards.having(Other())
    return paying(
        UseObjects(Spending.DISCARD, All(cards.what(), HAND), count or ONE, at_random=bool(chance))
    )


YOUR_HAND = All(all_of(IsA(Sort.CARD), OwnedBy(ACTOR)), HAND)
DISCARD_THIS = paying(UseObjects(Spending.DISCARD, THIS))
SACRIFICE_THIS = paying(UseObjects(Spending.SACRIFICE, THIS))
phrases("cost act", {"discard your hand": paying(UseObjects(Spending.DISCARD, YOUR_HAND, None))})
rule("cost act", "discard <this>")(lambda this: DISCARD_THIS)


@rule("cost act", "reveal <object>")
def reveal(what: Selector) -> Costs | None:
    place = what.group if isinstance(what, Some) else what
    return use(Spending.REVEAL, what) if zone_of(place) == HAND else None


@rule("cost act", "remove <count> <counter> counter(s) from <particular>")
def remove_counters(count: Amount, kind: str, what: Selector) -> Costs:
    return paying(CounterCost(what, kind, count))


@rule("cost act", "remove all <counter> counters from <this>")
def remove_all_counters(kind: str, what: Selector) -> Costs:
    return paying(CounterCost(what, kind, CountersOn(kind, what)))


@rule("cost act", "put <count> <counter> counter(s) on <particular>")
def put_counters(count: Amount, kind: str, what: Selector) -> Costs:
    return paying(CounterCost(what, kind, count, put=True))


alias("cost", "<cost part>")
rule("cost", "<cost> (,|[,] and) <cost part>")(
    lambda first, more: None if more.mana.pips and first.mana.pips else first.plus(more)
)
rule("keyword cost", "<mana>")(Costs)
alias("keyword cost", "— <cost>")


# Paying while something resolves (118.12)

alias("payment", "<mana payment>")
rule("mana payment", "<mana>")(lambda mana: Pay(Costs(mana)))
rule("payment", "<life paid>")(lambda amount: Pay(paying(PayLife(amount))))
rule("payment", "<energy paid>")(lambda amount: Pay(paying(CounterCost(ACTOR, "energy", amount))))
rule("payment", "<mana> and <life paid>")(lambda mana, life: Pay(Costs(mana, (PayLife(life),))))
rule("payment", "<mana payment> for each <per>")(lambda pay, per: changed(pay, times=per))


@act("pay <payment>")
def pay(payment: Pay) -> Effect | None:
    """{X} in a payment is {1} X times over, so that whatever defines X can find it."""
    if payment.cost.mana == ManaCost(x=1) and payment.times == ONE:
        return Pay(Costs(ManaCost(1), payment.cost.parts), X(), as_x=True)
    return None if payment.cost.mana.x else payment


@rule("clause", "you may pay <mana>", preference=Preference.SET_PHRASE)
def pay_any(mana: ManaCost) -> Effect | None:
    return Attempt(PayAnyAmount(Costs(mana))) if mana.x else None


rule("statement", "you may pay {X} , where X is <amount>", preference=Preference.ONE_ACTION)(
    lambda amount: WhereX(Attempt(Pay(Costs(ManaCost(1)), X(), as_x=True)), amount)
)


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


@rule("cost act", "put a card from your hand on top of your library")
def put_back() -> Costs:
    return paying(UseObjects(Spending.PUT_BACK, YOUR_HAND))


@rule("cost act", "exile the top [<number>] <noun> of your graveyard")
def exile_top(count: int | None, noun: Noun) -> Costs | None:
    if noun.zone != NOWHERE or bool(count) != noun.plural:
        return None
    top = Newest(cards_in(GRAVEYARD, ACTOR, noun.what()), count or 1)
    return paying(UseObjects(Spending.EXILE, top, Num(count or 1)))


phrases("cost act", {"reveal your hand": paying(UseObjects(Spending.REVEAL, YOUR_HAND, None))})


@rule("open cost", "<Spending:sacrifice|exile|tap> <some>")
def use_some(verb: Spending, some: Some) -> UseSome | None:
    least, most = some.least, some.most or ZERO
    if least == some.most or not (isinstance(least, Num) and isinstance(most, Num)):
        return None
    return UseSome(verb, some.group, least.number, most.number)


rule("cost part", "<open cost>")(paying)
rule("spell cost", "<open cost>")(paying)
rule("cost part", "unattach <particular>")(
    lambda what: paying(UnattachCost(what)) if isinstance(what, (This, Granter)) else None
)


act("pay <object's> mana cost [reduced by <mana>]")(
    lambda what, less: PayManaCost(what, less or FREE)
)
rule("cost act", "have (an opponent|<:each other player>) gain <number> life")(
    lambda each, amount: paying(GiveLife(amount, each=bool(each)))
)
