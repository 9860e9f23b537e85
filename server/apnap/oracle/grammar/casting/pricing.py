"""Additional and alternative costs, changes to costs, and limits on casting and activating."""

from apnap.engine.abilities import (
    NO_COST,
    Activated,
    AdditionalCost,
    CastWay,
    Costs,
    Keyword,
    Static,
    Triggered,
)
from apnap.engine.card import Kit
from apnap.engine.casting.extras import CastLimit, OnResolving, ShapesSpells
from apnap.engine.casting.total import OwnCost
from apnap.engine.events import ATTACK, CAST
from apnap.engine.mana.cost import FREE, ManaCost
from apnap.engine.node import changed
from apnap.engine.nodes.amounts import ONE, CountOf, Num, Plus, Tally, X
from apnap.engine.nodes.base import Ability, Amount, Condition, Effect, Filter, Mod, Selector
from apnap.engine.nodes.cast_notes import CastFrom, HasNote, NoneCastSince, NotedOn, Provided
from apnap.engine.nodes.conditions import Both, Compare, During, at_least, noted
from apnap.engine.nodes.costs import PayLife
from apnap.engine.nodes.durations import THIS_TURN
from apnap.engine.nodes.filters import Among, ControlledBy, IsA, OwnedBy, all_of
from apnap.engine.nodes.flow import Delay
from apnap.engine.nodes.mods import Apply, Grant
from apnap.engine.nodes.moving import Sacrifice
from apnap.engine.nodes.patterns import AtStep, On
from apnap.engine.nodes.pricing import (
    AbilityKind,
    AimsAt,
    CantActivate,
    ChangeCost,
    CostFloor,
    OwnTargets,
)
from apnap.engine.nodes.references import Recall
from apnap.engine.nodes.relations import Targets
from apnap.engine.nodes.rulings import Ruling
from apnap.engine.nodes.selectors import ACTOR, EVERYONE, THIS, YOU, All, ControllerOf
from apnap.engine.terms import (
    ANYWHERE,
    BEGIN_COMBAT,
    CLEANUP,
    END_COMBAT,
    EXILE,
    GRAVEYARD,
    HAND,
    LIBRARY,
    NOWHERE,
    STACK,
)
from apnap.oracle.grammar.casting.activated import both
from apnap.oracle.grammar.nouns import Noun
from apnap.oracle.parser import alias, listing, phrases, rule
from apnap.oracle.pronouns import Finished, It, ThatPlayer
from apnap.oracle.trees import contains, find, rewrite

Mods = tuple[Mod, ...]
ANY_SPELL = IsA("spell")

# Kinds of ability

phrases("ability word", {"[activated] abilities|an [activated] ability": AbilityKind()})
rule("ability word", "[a|an] <:equip|cycling|loyalty|ninjutsu|exhaust|boast> (ability|abilities)")(
    lambda tag: AbilityKind(tag=tag)
)
alias("abilities", "<ability word>")


@rule("abilities", "<abilities> of [a|an] <noun>")
def of_sources(kind: AbilityKind, noun: Noun) -> AbilityKind | None:
    """Rule 109.2: "of artifacts" means permanents, and "of artifact sources" anything."""
    if kind.sources is not None or not noun.zone:
        return None
    return changed(kind, sources=Among(All(noun.what(), noun.zone)))


rule("abilities", "<abilities> (that aren't|unless they 're) mana abilities")(
    lambda kind: changed(kind, mana=False)
)

# Additional and alternative costs (118.8, 118.9)

rule("spell cost", "<cost act>")(lambda cost: cost)
rule("spell cost", "<spell cost> and <cost act>")(Costs.plus)
listing("spell costs", "spell cost", "or")
rule("cost choice", "<spell cost>")(lambda cost: (cost,))
rule("cost choice", "<spell costs>", penalty=1)(lambda costs: costs)


@rule("ability", "as an additional cost to cast this spell , [<:you may>] <cost choice> .")
def additional(optional: str | None, choices: tuple[Costs, ...]) -> Ability:
    return AdditionalCost(choices, optional=bool(optional))


rule("alternative", "you may <spell cost> rather than pay this spell 's mana cost")(lambda c: c)
phrases("alternative", {"you may cast this spell without paying its mana cost": NO_COST})


@rule("ability", "[if <condition> ,] <alternative> [if <condition>] .")
def alternative(before: Condition | None, cost: Costs, after: Condition | None) -> Ability | None:
    if (before and after) or (contains(cost, X) and not cost.parts):
        return None
    return CastWay("alternative", NOWHERE, cost, condition=before or after)


rule("cast limit", "cast (this spell|~) only <window or if>")(lambda condition: condition)
rule("cast limit", "<cast limit> [,] and only <window or if>")(both)
rule("ability", "<cast limit> .")(CastLimit)
_ATTACKED = On(ATTACK, source=YOU)
phrases("fact", {"you 've been attacked this step": at_least(Tally(_ATTACKED))})

# Changes to costs (601.2f)


@rule("change", "<mana> <:less|more> [to (cast|activate)]")
def change(mana: ManaCost, way: str) -> ChangeCost | None:
    if mana == ManaCost(x=1):
        return ChangeCost(ManaCost(1), X(), way == "more")
    return None if mana.x else ChangeCost(mana, more=way == "more")


@rule("change", "an additional <figure> life to (cast|activate)")
def more_life(amount: Amount) -> ChangeCost:
    return ChangeCost(FREE, more=True, parts=(PayLife(amount),))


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
    return rewrite(change, It, lambda _: THIS) if contains(change, HasNote, NotedOn) else change


@rule("own change", "<change> if it targets <victim>", penalty=-1)
def if_aimed(change: ChangeCost, what: Selector) -> ChangeCost:
    return changed(change, condition=AimsAt(what), aimed=True)


@rule("own change", "<change> for each target beyond the first")
def strive(change: ChangeCost) -> ChangeCost:
    return changed(change, amount=Plus(CountOf(OwnTargets()), Num(-1)), aimed=True)


@rule("ability", "[if <condition> ,] (this spell|~) costs <own change> .")
def own_cost(condition: Condition | None, change: ChangeCost) -> Ability | None:
    if contains(change, Targets):
        return None
    if condition is not None:
        change = changed(change, condition=both(change.condition, condition))
    return OwnCost(change)


@rule("discounted", "this ability costs <own change> .")
def discounted(change: ChangeCost) -> ChangeCost | None:
    return None if contains(change, Targets) else change


rule("activated", "<activated> <discounted>")(
    lambda ability, change: changed(ability, discount=(*ability.discount, change))
)
rule("ability", "<limited> . <discounted>")(lambda a, change: changed(a, discount=(change,)))


@rule("ability", "<keyword> . <discounted>")
def cheaper_keyword(keyword: Keyword, change: ChangeCost) -> Ability | None:
    ability = keyword.parts[0] if isinstance(keyword, Keyword) and keyword.parts else None
    if not isinstance(ability, Activated):
        return None
    return changed(keyword, parts=(changed(ability, discount=(change,)), *keyword.parts[1:]))


# A spell's caster is its controller.
rule("qualifier", "<any player> cast(s)")(lambda who: all_of(ANY_SPELL, ControlledBy(who)))
phrases("cast zones", {"exile": EXILE, "(a graveyard|graveyards)": GRAVEYARD})
phrases("cast zones", {"anywhere other than (your|their) hand(s)": ANYWHERE & ~HAND})
phrases("cast zones", {"graveyards or libraries": GRAVEYARD | LIBRARY})
rule("cast from", "from <cast zones>")(CastFrom)
rule("cast from", "from your <zone>")(lambda zone: all_of(CastFrom(zone), OwnedBy(YOU)))
rule("spell noun", "<noun>")(lambda noun: noun if noun.zone == STACK else None)
rule("spell noun", "<spell noun> <cast from>")(Noun.having)
rule("priced", "[each] <spell noun>")(Noun.what)


@rule("priced", "the <ordinal> <spell noun> (each turn|during each of <turn owner> turns)")
def nth_spell(place: int, noun: Noun, whose: Condition | None) -> Filter | None:
    """The spell being cast is not yet among those counted."""
    if ControlledBy(YOU) not in find(noun.what(), ControlledBy):
        return None
    earlier = Tally(On(CAST, All(noun.what(), STACK), player=YOU))
    return all_of(noun.what(), Provided(both(whose, Compare(earlier, "exactly", Num(place - 1)))))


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


@rule("clause", "the next <spell noun> this turn costs <change>")
def next_spell_costs(noun: Noun, change: ChangeCost) -> Effect | None:
    if change.amount != ONE or change.condition:
        return None
    return Apply(EVERYONE, (_priced(next_spell(noun), change),), THIS_TURN)


def next_spell(noun: Noun) -> Filter:
    return all_of(noun.what(), Provided(NoneCastSince(noun.what())))


@rule("ability cost", "<abilities> [<:you activate>] [that target <victim>] cost <change>")
def abilities_cost(
    kind: AbilityKind, yours: str | None, targets: Selector | None, change: ChangeCost
) -> Static:
    priced = changed(change, abilities=changed(kind, targets=targets), aimed=bool(targets))
    return Static(YOU if yours else EVERYONE, (priced,))


rule("ability cost", "<:equip|cycling> costs you pay cost <change>")(
    lambda tag, change: abilities_cost(AbilityKind(tag=tag), "yours", None, change)
)
rule("plain static", "<ability cost>")(lambda static: (static,))


@rule(
    "ability",
    "<ability cost> . this effect can't reduce the mana in that cost to less than one mana .",
)
def floored(static: Static) -> Ability:
    return changed(static, mods=(changed(static.mods[0], floor=1),))


@rule(
    "plain static",
    "each spell that would cost less than <number> mana to cast costs <number> mana to cast",
)
def floor(below: int, least: int) -> tuple[Static, ...] | None:
    return (Static(EVERYONE, (CostFloor(least),)),) if below == least else None


# Bans (601.3, 602.5)


def _cant_cast(spells: Filter, condition: Condition | None = None) -> Ruling:
    return Ruling("can't cast", All(spells, STACK), condition)


rule("banned", "cast <spell noun>")(lambda noun: _cant_cast(noun.what()) if noun.plural else None)
rule("banned", "activate <abilities>")(CantActivate)
phrases("banned", {"play lands": Ruling("can't play lands")})
rule("player mod", "can't <banned> [or <banned>]")(lambda *bans: tuple([b for b in bans if b]))
rule("player mod", "can't cast <spell noun> during combat")(
    lambda noun: (_cant_cast(noun.what(), During(tuple(range(BEGIN_COMBAT, END_COMBAT + 1)))),)
)
rule("plain static", "<spell noun> can't be cast")(
    lambda n: (Static(EVERYONE, (_cant_cast(n.what()),)),)
)


@rule("player mod", "can't cast more than <number> <spell noun> each turn")
def at_most(most: int, noun: Noun) -> Mods:
    cast = Tally(On(CAST, All(noun.what(), STACK), player=Recall("ruled")))
    return (_cant_cast(noun.what(), at_least(cast, Num(most))),)


_NO_RESPONSE = (_cant_cast(ANY_SPELL), CantActivate(AbilityKind(mana=False)))
phrases(  # 702.61a
    "keyword",
    {"split second": Keyword("split second", (Static(EVERYONE, _NO_RESPONSE, zone=STACK),))},
)

# Timing (601.3d) and spending

_FLASH = "as though (it|they) had flash"


@rule("player mod", f"may cast <spell noun> {_FLASH}")
def with_flash(noun: Noun) -> Mods:
    return (Ruling("may cast with flash", All(noun.what(), STACK)),)


rule("clause", f"you may cast <spell noun> this turn {_FLASH}")(
    lambda noun: Apply(YOU, with_flash(noun), THIS_TURN)
)
rule("plain static", f"any player may cast <spell noun> {_FLASH}")(
    lambda noun: (Static(EVERYONE, with_flash(noun)),)
)
rule("ability", f"you may cast this spell {_FLASH} if you pay <mana> more to cast it .")(
    lambda mana: CastWay("flash", NOWHERE, extra=Costs(mana), flash=True)
)


@rule(
    "ability",
    f"[(as long as|if) <condition> ,] you may cast (this spell|~) {_FLASH} [if <condition>] .",
)
def own_flash(before: Condition | None, after: Condition | None) -> Ability | None:
    condition = before or after
    if condition is None or (before and after) or contains(condition, It, X):
        return None
    return CastWay("flash", NOWHERE, condition=condition, flash=True)


@rule(
    "ability",
    f"you may cast this spell {_FLASH} . if you cast it any time a sorcery couldn't have been"
    " cast , the controller of the permanent it becomes sacrifices it at the beginning of the"
    " next cleanup step .",
)
def brief_flash() -> tuple[Ability, ...]:
    ending = Delay(Triggered(AtStep(CLEANUP, EVERYONE), Sacrifice(ControllerOf(THIS), THIS)))
    hurried = Both((noted("flash"), noted("cast at instant speed")))
    return CastWay("flash", NOWHERE, flash=True), Finished(OnResolving(ending, hurried))


@rule(
    "player mod",
    "(may|can) spend mana (as though it were mana of any (color|type)|of any type) to cast"
    " <spell noun>",
)
def any_color(noun: Noun) -> Mods:
    return (Ruling("spends mana as any color", All(noun.what(), STACK)),)


@rule("plain static", "[each] <spell noun> (has|have) <granted>", penalty=-1)
def spells_have(noun: Noun, abilities: tuple[Ability, ...]) -> tuple[Static, ...] | None:
    """Ways to cast must be there before the card is a spell, so they cannot be granted so."""
    kit = Kit(abilities)
    if kit.ways or kit.flash:
        return None
    grant = Static(All(noun.what(), STACK), (Grant(abilities),))
    return grant, Static(EVERYONE, (ShapesSpells(noun.what(), abilities),))
