"""Effects that forbid, allow or shape the casting of spells and activating of abilities."""

from apnap.engine.casting.extras import OnResolving, ShapesSpells
from apnap.engine.mechanics.actions.sacrifice_and_discard import Sacrifice
from apnap.engine.mechanics.continuous.abilities import Grant
from apnap.engine.mechanics.continuous.effects import Apply
from apnap.engine.mechanics.instructions.delayed_triggers import Delay
from apnap.engine.mechanics.spells.activating import AbilityKind, AtInstantSpeed, CantActivate
from apnap.engine.mechanics.spells.next_spell import NextSpell
from apnap.engine.model.abilities import CastWay, Costs, Keyword, Static, Triggered
from apnap.engine.model.casting import ExtraCost, Occasion, WayToCast
from apnap.engine.model.event_terms import EventKind
from apnap.engine.model.kinds import Ability, Condition, Effect, Filter, Mod, Selector
from apnap.engine.model.memory import Memory
from apnap.engine.model.rule_keys import RuleKey
from apnap.engine.model.tags import Tag
from apnap.engine.model.terms import BEGIN_COMBAT, CLEANUP, END_COMBAT, LAND, NOWHERE, STACK
from apnap.engine.phrases.amounts import Num, Tally, X
from apnap.engine.phrases.conditions import Both, During, Not, SorceryTiming, TurnOf, at_least
from apnap.engine.phrases.durations import THIS_TURN
from apnap.engine.phrases.event_patterns import AtStep, On
from apnap.engine.phrases.filters import Among, OwnedBy, all_of
from apnap.engine.phrases.how_cast import CastFrom, cast_with
from apnap.engine.phrases.players import ControllerOf
from apnap.engine.phrases.qualities import HasSubtype, HasType
from apnap.engine.phrases.references import Recall
from apnap.engine.phrases.selectors import EVERYONE, OPPONENTS, THIS, YOU, All
from apnap.engine.phrases.this_turn import CastInTurn
from apnap.engine.rules.rule_changes import Ruling
from apnap.oracle.grammar.costs.cost_changes import ANY_SPELL, Mods
from apnap.oracle.grammar.phrases.nouns import Noun
from apnap.oracle.grammar.statics.abilities import static
from apnap.oracle.parsing.parser import phrases, rule
from apnap.oracle.parsing.preferences import Preference
from apnap.oracle.resolving.pronouns import Finished, It
from apnap.oracle.trees import contains, find

# Bans (601.3, 602.5)


def _cant_cast(spells: Filter, condition: Condition | None = None) -> Ruling:
    return Ruling(RuleKey.CANT_CAST, All(spells, STACK), condition)


rule("banned", "cast <spell noun>")(lambda noun: _cant_cast(noun.what()) if noun.plural else None)
rule("banned", "activate <abilities>")(CantActivate)
_NO_LANDS = Ruling(RuleKey.CANT_PLAY_LANDS)
phrases("banned", {"play lands": _NO_LANDS})


@rule("player mod", "can't <banned> [or <banned>]")
def banned(first: Mod, second: Mod | None) -> Mods:
    """In "play lands or cast spells from your hand", the lands too are those in the hand."""
    if second is None:
        return (first,)
    if first == _NO_LANDS and (origins := find(second, CastFrom)):
        lands = All(all_of(HasType(LAND), *find(second, OwnedBy)), origins[0].zones)
        return Ruling(RuleKey.CANT_PLAY_LANDS, lands), second
    return first, second


rule("player mod", "can't cast <spell noun> during combat")(
    lambda noun: (_cant_cast(noun.what(), During(tuple(range(BEGIN_COMBAT, END_COMBAT + 1)))),)
)
rule("plain static", "<spell noun> can't be cast")(
    lambda n: (Static(EVERYONE, (_cant_cast(n.what()),)),)
)


@rule("player mod", "can't cast more than <number> <spell noun> each turn")
def at_most(most: int, noun: Noun) -> Mods:
    cast = Tally(On(EventKind.CAST, All(noun.what(), STACK), player=Recall(Memory.RULED)))
    return (_cant_cast(noun.what(), at_least(cast, Num(most))),)


_OFF_TURN = Not(TurnOf(Recall(Memory.RULED)))
phrases(
    "player mod",
    {
        "can cast spells only any time they could cast a sorcery": (
            _cant_cast(ANY_SPELL, Not(SorceryTiming(Recall(Memory.RULED)))),
        ),
        "can cast spells only during their own turns": (_cant_cast(ANY_SPELL, _OFF_TURN),),
    },
)
_UNLESS_MANA = "can't be activated unless they 're mana abilities"
rule("plain static", f"<abilities of> {_UNLESS_MANA}")(
    lambda what: static(what, (CantActivate(AbilityKind(mana=False)),))
)

_NO_RESPONSE = (_cant_cast(ANY_SPELL), CantActivate(AbilityKind(mana=False)))
phrases(  # 702.61a
    "keyword",
    {"split second": Keyword("split second", (Static(EVERYONE, _NO_RESPONSE, zone=STACK),))},
)

# Timing (601.3d) and spending

_FLASH = "as though (it|they) had flash"


def _flash_for(spells: Filter) -> Mod:
    return Ruling(RuleKey.MAY_CAST_WITH_FLASH, All(spells, STACK))


@rule("player mod", f"may cast <spell noun> {_FLASH}")
def with_flash(noun: Noun) -> Mods:
    return (_flash_for(noun.what()),)


rule("clause", f"you may cast <spell noun> this turn {_FLASH}")(
    lambda noun: Apply(YOU, with_flash(noun), THIS_TURN)
)
rule("plain static", f"any player may cast <spell noun> {_FLASH}")(
    lambda noun: (Static(EVERYONE, with_flash(noun)),)
)
rule("ability", f"you may cast this spell {_FLASH} if you pay <mana> more to cast it .")(
    lambda mana: CastWay(WayToCast.FLASH, NOWHERE, extra=Costs(mana), flash=True)
)


@rule(
    "ability",
    f"[(as long as|if) <condition> ,] you may cast (this spell|~) {_FLASH} [if <condition>] .",
)
def own_flash(before: Condition | None, after: Condition | None) -> Ability | None:
    condition = before or after
    if condition is None or (before and after) or contains(condition, It, X):
        return None
    return CastWay(WayToCast.FLASH, NOWHERE, condition=condition, flash=True)


@rule(
    "ability",
    f"you may cast this spell {_FLASH} . if you cast it any time a sorcery couldn't have been"
    " cast , the controller of the permanent it becomes sacrifices it at the beginning of the"
    " next cleanup step .",
)
def brief_flash() -> tuple[Ability, ...]:
    ending = Delay(Triggered(AtStep(CLEANUP, EVERYONE), Sacrifice(ControllerOf(THIS), THIS)))
    hurried = Both((cast_with(WayToCast.FLASH), cast_with(Occasion.AT_INSTANT_SPEED)))
    return CastWay(WayToCast.FLASH, NOWHERE, flash=True), Finished(OnResolving(ending, hurried))


@rule(
    "player mod",
    "(may|can) spend mana (as though it were mana of|of) any <:color|type> to cast <spell noun>",
)
def any_color(word: str, noun: Noun) -> Mods:
    name = "spends mana as any color" if word == "color" else "spends mana as any type"
    return (Ruling(RuleKey(name), All(noun.what(), STACK)),)


@rule("plain static", "<priced> (has|have) <granted>", preference=Preference.OWN_RULE)
def spells_have(spells: Filter, abilities: tuple[Ability, ...]) -> tuple[Static, ...]:
    grant = Static(All(spells, STACK), (Grant(abilities),))
    return grant, Static(EVERYONE, (ShapesSpells(spells, abilities),))


rule("clause", "<next spell> can't be countered")(
    lambda spells: NextSpell(spells, (Ruling(RuleKey.CANT_BE_COUNTERED),))
)
rule("clause", "<next spell> can be cast as though it had flash")(
    lambda spells: NextSpell(spells, rules=(_flash_for(CastInTurn(spells)),))
)


@rule("clause", "<next spell> has <granted>")
def next_spell_has(spells: Filter, abilities: tuple[Ability, ...]) -> Effect:
    return NextSpell(spells, (Grant(abilities),), (ShapesSpells(CastInTurn(spells), abilities),))


_ANY_TIME = "[on any player 's turn] any time you could cast an instant"
rule("player mod", f"may activate <abilities> {_ANY_TIME}")(lambda kind: (AtInstantSpeed(kind),))
rule("abilities", "<:loyalty> abilities of <this>", "(his|her|its) <:loyalty> abilities")(
    lambda tag, *_: AbilityKind(Among(THIS), Tag(tag))
)


@rule("ability", "if this spell was kicked , it has <granted> .", preference=Preference.ONE_ACTION)
def kicked_has(abilities: tuple[Ability, ...]) -> Ability:
    return Static(THIS, (Grant(abilities),), cast_with(ExtraCost.KICKER), STACK)


@rule(
    "plain static",
    "while an opponent is choosing targets as part of casting a spell they control or activating an"
    " ability they control , that player must choose at least one <subtype> on the"
    " battlefield if able",
)
def must_target(subtype: str) -> tuple[Static, ...]:
    return (Static(OPPONENTS, (Ruling(RuleKey.MUST_TARGET, All(HasSubtype(subtype))),)),)


@rule("plain static", "you may activate abilities of <group> as though those creatures had haste")
def hasty_abilities(creatures: Selector) -> tuple[Static, ...] | None:
    return static(creatures, (Ruling(RuleKey.ACTIVATES_AS_THOUGH_HASTY),))
