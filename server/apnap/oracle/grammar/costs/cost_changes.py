"""Additional and alternative costs, and changes to costs."""

from apnap.engine.casting.extras import CastLimit
from apnap.engine.casting.total import CostChange, OwnCost
from apnap.engine.mechanics.continuous.effects import Apply
from apnap.engine.mechanics.spells.activating import AbilityKind
from apnap.engine.mechanics.spells.chosen_costs import UseSome
from apnap.engine.mechanics.spells.cost_changes import ChangeCost, PayXWith
from apnap.engine.mechanics.spells.next_spell import NextSpell
from apnap.engine.mechanics.spells.permissions import PayInstead
from apnap.engine.model.abilities import (
    NO_COST,
    Activated,
    AdditionalCost,
    CastWay,
    Costs,
    Keyword,
    Static,
)
from apnap.engine.model.casting import WayToCast
from apnap.engine.model.event_terms import EventKind, Verb
from apnap.engine.model.kinds import (
    Ability,
    Condition,
    Duration,
    Effect,
    Filter,
    Mod,
    Selector,
)
from apnap.engine.model.mana_cost import FREE, ManaCost
from apnap.engine.model.node import changed, walk
from apnap.engine.model.tags import Tag
from apnap.engine.model.terms import (
    ANYWHERE,
    EXILE,
    GRAVEYARD,
    HAND,
    LIBRARY,
    NOWHERE,
    PERMANENT,
    STACK,
)
from apnap.engine.phrases.amounts import ONE, CountOf, Num, Plus, Tally, X
from apnap.engine.phrases.conditions import Not, at_least
from apnap.engine.phrases.durations import THIS_TURN
from apnap.engine.phrases.event_patterns import On
from apnap.engine.phrases.filters import Among, AnyOf, ControlledBy, Non, OwnedBy, Provided, all_of
from apnap.engine.phrases.how_cast import CastFrom, CastWith, ManaSpent, TimesPaid
from apnap.engine.phrases.qualities import HasType, IsA, Sort
from apnap.engine.phrases.selectors import ACTOR, EVERYONE, THIS, YOU, All
from apnap.engine.phrases.stack import AimsAt, OwnTargets, Targets
from apnap.engine.phrases.this_turn import CastInTurn
from apnap.oracle.grammar.costs.activated_abilities import both
from apnap.oracle.grammar.costs.parts import paying
from apnap.oracle.grammar.phrases.nouns import Noun
from apnap.oracle.parsing.parser import alias, listing, phrases, rule
from apnap.oracle.parsing.preferences import Preference
from apnap.oracle.resolving.pronouns import It, ThatPlayer
from apnap.oracle.trees import contains, find, rewrite


@rule(
    "ability",
    "as an additional cost to cast this spell , you may <open cost> . this spell costs <mana> less"
    " to cast for each <kind> <Verb:sacrificed|exiled|tapped> this way .",
)
def with_rebate(part: UseSome, less: ManaCost, noun: Noun, verb: Verb) -> Ability | None:
    """Every object used counts, so the second sentence must describe them all."""
    used = (*walk(part.what), HasType(PERMANENT))
    if part.least or part.verb.outcome() is not verb or noun.what() not in used:
        return None
    return AdditionalCost((paying(changed(part, less=less)),))


Mods = tuple[Mod, ...]
ANY_SPELL = IsA(Sort.SPELL)

# Kinds of ability

phrases("ability word", {"[activated] abilities|an [activated] ability": AbilityKind()})
rule("ability word", "[a|an] <:equip|cycling|loyalty|ninjutsu|exhaust|boast> (ability|abilities)")(
    lambda tag: AbilityKind(tag=Tag(tag))
)
alias("abilities", "<ability word>")


@rule("abilities", "<abilities> of (a|an) <one>", "<abilities> of <many>")
def of_sources(kind: AbilityKind, noun: Noun) -> AbilityKind | None:
    """Rule 109.2: "of artifacts" means permanents, and "of artifact sources" anything."""
    if kind.sources is not None or not noun.zone:
        return None
    return changed(kind, sources=Among(All(noun.what(), noun.zone)))


rule("abilities", "<abilities> of <host>")(
    lambda kind, host: changed(kind, sources=Among(host)) if kind.sources is None else None
)
rule("abilities", "<abilities> (that aren't|unless they 're) mana abilities")(
    lambda kind: changed(kind, mana=False)
)

# Additional and alternative costs (118.8, 118.9)

rule("spell cost", "<cost act>")(lambda cost: cost)
rule("spell cost", "<spell cost> and <cost act>")(Costs.plus)
listing("spell costs", "spell cost", "or")
rule("cost choice", "<spell cost>")(lambda cost: (cost,))
rule("cost choice", "<spell costs>", preference=Preference.LIST)(lambda costs: costs)


@rule("ability", "as an additional cost to cast this spell , [<:you may>] <cost choice> .")
def additional(optional: str | None, choices: tuple[Costs, ...]) -> Ability:
    none_will_do = all(isinstance(p, UseSome) and not p.least for c in choices for p in c.parts)
    free = none_will_do and all(choice.mana == FREE for choice in choices)
    return AdditionalCost(choices, optional=bool(optional) and not free)


alias("alternative", "rather than pay this spell 's mana cost , you may <spell cost>")
rule("alternative", "you may <spell cost> rather than pay this spell 's mana cost")(lambda c: c)
phrases("alternative", {"you may cast this spell without paying its mana cost": NO_COST})


@rule("ability", "[if <condition> ,] <alternative> [if <condition>] .")
def alternative(before: Condition | None, cost: Costs, after: Condition | None) -> Ability | None:
    if (before and after) or (contains(cost, X) and not cost.parts):
        return None
    return CastWay(WayToCast.ALTERNATIVE, NOWHERE, cost, condition=before or after)


rule("cast limit", "cast (this spell|~) only <window or if>")(lambda condition: condition)
rule("cast limit", "<cast limit> [,] and only <window or if>")(both)
rule("ability", "<cast limit> .")(CastLimit)
_ATTACKED = On(EventKind.ATTACK, source=YOU)
phrases("fact", {"you 've been attacked this step": at_least(Tally(_ATTACKED))})

# Changes to costs (601.2f)


@rule("change", "<mana> <:less|more> [to (cast|activate)]")
def change(mana: ManaCost, way: str) -> ChangeCost | None:
    if mana == ManaCost(x=1):
        return ChangeCost(ManaCost(1), X(), more=way == "more")
    return None if mana.x else ChangeCost(mana, more=way == "more")


rule("change", "<change> for each <per>")(
    lambda c, per: changed(c, amount=per) if c.amount == ONE else None
)
rule("change", "<change> , where X is <amount>")(
    lambda change, amount: changed(change, amount=amount) if change.amount == X() else None
)
rule("change", "<change> (if <condition>|during <turn owner> turn)")(
    lambda change, one, other: changed(change, condition=both(change.condition, one or other))
)
rule("own change", "<change>")(lambda change: None if contains(change, X) else _own(change))


def _own(change: ChangeCost) -> ChangeCost:
    return (
        rewrite(change, It, lambda _: THIS)
        if contains(change, CastWith, TimesPaid, ManaSpent)
        else change
    )


@rule("own change", "<change> if it targets <victim>", preference=Preference.SET_PHRASE)
def if_aimed(change: ChangeCost, what: Selector) -> ChangeCost:
    return changed(change, condition=AimsAt(what), aimed=True)


@rule("own change", "<change> for each target beyond the first")
def strive(change: ChangeCost) -> ChangeCost:
    return changed(change, amount=Plus(CountOf(OwnTargets()), Num(-1)), aimed=True)


@rule("ability", "[if <condition> ,] (this spell|~) costs <own change> .")
@rule("ability", "<period> , (this spell|~) costs <own change> .")
def own_cost(condition: Condition | None, change: ChangeCost) -> Ability | None:
    if contains(change, Targets):
        return None
    if condition is not None:
        change = changed(change, condition=both(change.condition, condition))
    return OwnCost(change)


@rule("discounted", "this ability costs <own change> .")
def discounted(change: ChangeCost) -> ChangeCost | None:
    return None if contains(change, Targets) else change


rule("x limit", "spend only <color> [and/or <color>] mana on X .")(
    lambda one, other: PayXWith(one | (other or 0))
)
rule("ability", "<x limit>")(OwnCost)
alias("discounted", "<x limit>")


@rule("activated", "<activated> <discounted>")
@rule("ability", "<limited> . <discounted>")
def _modified(ability: Activated, change: CostChange) -> Activated:
    return changed(ability, modifiers=(*ability.modifiers, OwnCost(change)))


@rule("ability", "<keyword> . <discounted>")
def cheaper_keyword(keyword: Keyword, change: ChangeCost) -> Ability | None:
    ability = keyword.parts[0] if isinstance(keyword, Keyword) and keyword.parts else None
    if not isinstance(ability, Activated):
        return None
    return changed(keyword, parts=(_modified(ability, change), *keyword.parts[1:]))


# A spell's caster is its controller.
rule("qualifier", "<any player> cast(s)")(lambda who: all_of(ANY_SPELL, ControlledBy(who)))
phrases("cast zones", {"exile": EXILE, "(a graveyard|graveyards)": GRAVEYARD})
phrases("cast zones", {"anywhere other than (your|their) hand(s)": ANYWHERE & ~HAND})
phrases("cast zones", {"graveyards or [from] exile": GRAVEYARD | EXILE, "its owner 's hand": HAND})
phrases("cast zones", {"graveyards or libraries": GRAVEYARD | LIBRARY})
rule("cast from", "from <cast zones>")(CastFrom)
rule("cast from", "from your <zone>")(lambda zone: all_of(CastFrom(zone), OwnedBy(YOU)))
rule("cast from", "from your graveyard or from exile")(
    lambda: AnyOf((all_of(CastFrom(GRAVEYARD), OwnedBy(YOU)), CastFrom(EXILE)))
)
rule("spell noun", "<noun>")(lambda noun: noun if noun.zone == STACK else None)
rule("spell noun", "<spell noun> <cast from>")(Noun.having)
rule("priced", "[each] <spell noun>")(Noun.what)


@rule("priced", "the <ordinal> <spell noun> (each turn|during each of <turn owner> turns)")
def nth_spell(place: int, noun: Noun, whose: Condition | None) -> Filter | None:
    if ControlledBy(YOU) not in find(noun.what(), ControlledBy):
        return None
    return all_of(CastInTurn(noun.what(), place), *([Provided(whose)] if whose else []))


rule("priced", "<spell noun> during <turn owner> turn")(
    lambda noun, whose: all_of(noun.what(), Provided(whose))
)


def _priced(spells: Filter, change: ChangeCost) -> ChangeCost:
    return changed(change, spells=spells, aimed=contains(spells, Targets))


@rule("plain static", "<priced> cost(s) <change>")
def spells_cost(spells: Filter, change: ChangeCost) -> tuple[Static, ...] | None:
    if ControlledBy(EVERYONE) in find(spells, ControlledBy):  # "each spell a player casts"
        change = rewrite(change, ThatPlayer, lambda _: ACTOR)
    return None if contains(change, It) else (Static(EVERYONE, (_priced(spells, change),)),)


@rule(
    "ability",
    "<priced> cost(s) <change> . this effect reduces only the amount of colored mana you pay .",
)
def colored_only(spells: Filter, change: ChangeCost) -> tuple[Static, ...] | None:
    return spells_cost(spells, changed(change, spill=False))


@rule("clause", "<priced> this turn cost <change>")
def spells_this_turn(spells: Filter, change: ChangeCost) -> Effect | None:
    if change.amount != ONE or change.condition:
        return None
    return Apply(EVERYONE, (_priced(spells, change),), THIS_TURN)


@rule("next spell", "the next <spell noun> this turn")
def next_spell(noun: Noun) -> Filter | None:
    return noun.what() if ControlledBy(YOU) in find(noun.what(), ControlledBy) else None


@rule("clause", "<next spell> costs <change> [as this ability resolves]")
def next_spell_costs(spells: Filter, change: ChangeCost) -> Effect | None:
    if change.condition or contains(change, It):
        return None
    return NextSpell(spells, rules=(_priced(CastInTurn(spells), change),))


@rule("ability cost", "<abilities> [<player> activate] [that target <victim>] cost <change>")
def abilities_cost(
    kind: AbilityKind, who: Selector | None, targets: Selector | None, change: ChangeCost
) -> Static:
    priced = changed(change, abilities=changed(kind, targets=targets), aimed=bool(targets))
    return Static(who or EVERYONE, (priced,))


rule("ability cost", "<:equip|cycling> costs you pay cost <change>")(
    lambda tag, change: abilities_cost(AbilityKind(tag=Tag(tag)), YOU, None, change)
)
rule(
    "ability cost", "<abilities> [<player> activate] cost <change> unless they 're mana abilities"
)(lambda kind, who, change: abilities_cost(changed(kind, mana=False), who, None, change))
rule("plain static", "<ability cost>")(lambda static: (static,))


@rule(
    "ability",
    "<ability cost> . this effect can't reduce the mana in that cost to less than one mana .",
)
def floored(static: Static) -> Ability:
    return changed(static, mods=(changed(static.mods[0], floor=1),))


@rule(
    "plain static",
    "[<:once each turn> ,] you may <spell cost> rather than pay the mana cost for [a] <spell noun>",
)
def other_cost(once: str | None, cost: Costs, noun: Noun) -> tuple[Static, ...] | None:
    if contains(cost, X):
        return None
    way = CastWay(WayToCast.ALTERNATIVE, NOWHERE, cost)
    return (Static(YOU, (PayInstead(noun.what(), way, once=bool(once)),)),)


rule("cast limit", "you can't cast <this> during <early turn>")(lambda _, early: Not(early))
rule("qualifier", "that (was|were) cast <cast from>")(lambda origin: origin)
rule("qualifier", "that (wasn't|weren't) cast <cast from>")(Non)


@rule("statement", "<duration> , <priced> cost(s) <change>")
def spells_for_a_while(lasts: Duration, spells: Filter, change: ChangeCost) -> Effect | None:
    effect = spells_this_turn(spells, change)
    return effect and changed(effect, duration=lasts)


@rule("plain static", "you may cast <spell noun> without paying their mana costs")
def free_spells(noun: Noun) -> tuple[Static, ...] | None:
    plain = not contains(noun.what(), CastFrom)
    return other_cost(None, NO_COST, noun) if plain else None
