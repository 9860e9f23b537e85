"""Descriptions and amounts that set objects against each other."""

from __future__ import annotations

from apnap.engine.combat.banding import BandedWith
from apnap.engine.mechanics.instructions.color_choices import OfCommonestColor
from apnap.engine.mechanics.mana.types import CouldMake
from apnap.engine.model.kinds import Amount, Condition, Filter, Selector
from apnap.engine.model.rule_keys import RuleKey
from apnap.engine.model.terms import ANYWHERE, BATTLEFIELD, COLOR_NAMES, COMMAND, PERMANENT
from apnap.engine.phrases.amounts import ONE, CountOf, Num, Plus, StatOf, Times
from apnap.engine.phrases.characteristics import (
    Aspect,
    Devotion,
    Extreme,
    HasX,
    Party,
    Shares,
    Variety,
)
from apnap.engine.phrases.conditions import Both, Compare, Exists, Is, at_least
from apnap.engine.phrases.counters import CountersOn, HasCounter
from apnap.engine.phrases.filters import (
    AnyOf,
    ControlledBy,
    Non,
    Other,
    OwnedBy,
    Ruled,
    State,
    Status,
    all_of,
)
from apnap.engine.phrases.keywords import HasNoAbilities
from apnap.engine.phrases.players import Attacked, CommanderCasts, PlayersWho, StartingLife
from apnap.engine.phrases.qualities import HasAdventure, HasColor, HasType, IsA, Sort
from apnap.engine.phrases.relations import (
    AttachedTo,
    AttackedBy,
    Bearing,
    Carrying,
    CombatRelation,
    InCombatWith,
)
from apnap.engine.phrases.selectors import ACTOR, YOU, All
from apnap.engine.phrases.stack import Targets
from apnap.engine.phrases.stats import Comparison, Stat
from apnap.engine.phrases.this_turn import SuchThat, Tested
from apnap.oracle.grammar.events.patterns import ATTACKERS
from apnap.oracle.grammar.phrases.nouns import Noun
from apnap.oracle.parsing.parser import alias, phrases, rule
from apnap.oracle.parsing.preferences import Preference
from apnap.oracle.resolving.pronouns import It

phrases("quality", {"modified": Carrying(Bearing.MODIFIED)})
rule("quality", "<Bearing:equipped|enchanted>", preference=Preference.BEARING)(
    Carrying
)  # alone, it is what ~ is attached to
alias(
    "aspect", "<Aspect:color|name|card type|permanent type|creature type|land type|basic land type>"
)
rule("aspect", "<stat>")(Aspect)
_YOUR_COMMANDER = all_of(IsA(Sort.COMMANDER), OwnedBy(YOU))


@rule("relation", "share(s) (a|at least one) <aspect> with <any object>")
@rule("relation", "(has|have) the same <aspect> as <any object>")
@rule("qualifier", "with the same <aspect> as <any object>")
def shares(aspect: Aspect, other: Selector) -> Filter:
    """The characteristics of "your commander" are seen in every zone (903.3e)."""
    if other == All(_YOUR_COMMANDER):
        other = All(_YOUR_COMMANDER, ANYWHERE)
    return Shares(aspect, other)


rule("relation", "(doesn't|don't) share a <aspect> with <any object>")(lambda *a: Non(shares(*a)))
rule("relation", "target(s) [<:only>] (<victim>|<any objects>)")(
    lambda only, one, several: Targets(one or several, only=bool(only))
)
alias("qualifier", "that <relation>")
alias("trait", "<relation>")
rule("posture", "attached to <victim>")(AttachedTo)
rule("posture", "<CombatRelation:attacking|blocking|blocked by> <victim>")(InCombatWith)
rule("posture", "blocking or blocked by <any object>")(
    lambda other: AnyOf(
        (
            InCombatWith(CombatRelation.BLOCKING, other),
            InCombatWith(CombatRelation.BLOCKED_BY, other),
        )
    )
)
alias("qualifier", "[that ('s|is|are)] <posture>")
alias("trait", "(is|'s) <posture>")
rule("qualifier", "[that] <particular> (is|'s) blocking")(
    lambda it: InCombatWith(CombatRelation.BLOCKED_BY, it)
)
rule("fact", "<particular> (is|'s) attacking alone")(
    lambda it: Both(
        (Is(it, Status(State.ATTACKING)), Compare(CountOf(ATTACKERS), Comparison.EXACTLY, ONE))
    )
)
rule("feature", "<comparison> [<counter>] counter(s) on (it|them|him|her)")(
    lambda test, kind: HasCounter(kind or "", *test) if test != (Comparison.AT_LEAST, ONE) else None
)
phrases("feature", {"{X} in (its|their) mana cost(s)": HasX()})


@rule("feature", "the <:greatest|highest|least|lowest> <stat> among <group>")
def extreme(word: str, stat: Stat, group: Selector) -> Filter:
    return Extreme(stat, greatest=word in ("greatest", "highest"), among=group)


# Amounts. A `measure` is a plural that can be counted but is no description of objects.

_PLURALS = {"colors": "color", "card types": "card type", "basic land types": "basic land type"}
_PLURALS |= {"creature types": "creature type", "permanent types": "permanent type"}
_PLURALS |= {"[different] mana values": "mana value", "different powers": "power"}
phrases("aspects", _PLURALS)
rule("measure", "<aspects> among <object>")(lambda aspect, what: Variety(Aspect(aspect), what))
rule("per", "<aspect> among <object>")(Variety)
rule("per", "of <object's> colors")(lambda what: Variety(Aspect.COLOR, what))
rule("measure", "differently named <many>")(lambda n: n.group() and Variety(Aspect.NAME, n.group()))
alias("counted", "<measure>")
phrases("per", {"creature in your party": Party()})
phrases("counted", {"creatures in your party": Party()})
phrases("term", {"(your|their) starting life total": StartingLife()})
rule("term", "your devotion to <color> [and <color>]")(lambda a, b: Devotion(a | (b or 0)))


@rule("control", "<comparison> <many> with different <:names|powers|mana values>")
def different(test: tuple[Comparison, Amount], noun: Noun, aspect: str) -> Condition | None:
    group = noun.having(ControlledBy(ACTOR)).group()
    return Compare(Variety(Aspect(aspect[:-1]), group), *test) if group else None


phrases("counted", {"(players|opponents) (being attacked|you're attacking)": CountOf(Attacked())})
phrases("per", {"(player|opponent) (being attacked|you're attacking)": CountOf(Attacked())})
_CASTS = "you've cast (your|a) commander from the command zone this game"
phrases("per", {f"time {_CASTS}": CommanderCasts()})
phrases("counted", {f"times {_CASTS}": CommanderCasts()})
_COMMANDERS = All(_YOUR_COMMANDER, BATTLEFIELD | COMMAND)
rule(
    "term", "the greatest <stat> of a commander you own on the battlefield or in the command zone"
)(lambda stat: StatOf(stat, _COMMANDERS, greatest=True))
rule("term", "their total <stat>", placed=True)(lambda at, stat: StatOf(stat, It(at, True)))
rule("per", "different <aspect> among <object>")(Variety)
rule("per", "<per> beyond the first")(lambda count: Times(ONE, Plus(count, Num(-1))))
rule("per", "[<counter>] counter among <object>")(lambda kind, what: CountersOn(kind or "", what))
rule("measure", "[<counter>] counters among <object>")(lambda k, what: CountersOn(k or "", what))


@rule("fact", "you control the <one> with the greatest <stat> or tied for the greatest <stat>")
def controls_greatest(noun: Noun, stat: Stat, again: Stat) -> Condition | None:
    best = noun.having(ControlledBy(YOU), Extreme(stat, greatest=True, among=All(noun.what())))
    return Exists(All(best.what())) if stat == again else None


@rule("third player", "each <player kind> attacking <third player>")
def attacking_players(who: Selector, victim: Selector) -> Selector:
    """Rule 506.2: a player attacks whoever their creatures are attacking."""
    attackers = All(all_of(ControlledBy(ACTOR), InCombatWith(CombatRelation.ATTACKING, victim)))
    return PlayersWho(who, Exists(attackers))


rule("relation", "could produce <mana type>")(CouldMake)


rule("recipient", "the player or planeswalker <particular> ('s|is) attacking")(AttackedBy)

# Being goaded is known only once the layers are done, so only an event can ask about it.
rule("any object", "a goaded <one>")(lambda noun: noun.having(Ruled(RuleKey.GOADED)).group())
rule("any objects", "one or more goaded <many>")(
    lambda noun: noun.having(Ruled(RuleKey.GOADED)).group()
)


@rule("feature", "(a|an|<:another>) <one> attached to it")
def bearing(another: str | None, noun: Noun) -> Filter:
    noun = noun.having(Other()) if another else noun
    return SuchThat(Exists(All(noun.having(AttachedTo(Tested())).what())))


phrases("feature", {"an Adventure": HasAdventure()})
rule("term", "the greatest <stat> among your commanders")(
    lambda stat: StatOf(stat, All(_YOUR_COMMANDER, ANYWHERE), greatest=True)
)


@rule("enchanted by", "enchanted by (a|an) <one>")
def enchanted_by(aura: Noun) -> Filter:
    return bearing(None, aura)


alias("qualifier", "that ('s|is|are) <enchanted by>")


@rule("fact", "<color> is the most common color among all permanents or is tied for most common")
def most_common(color: int) -> Condition:
    counts = {bit: CountOf(All(HasColor(bit))) for bit in COLOR_NAMES}
    return Both(tuple([at_least(counts[color], counts[bit]) for bit in counts if bit != color]))


_COMMONEST = "the most common color among all permanents or a color tied for most common"
phrases(
    "relation", {f"shares a color with {_COMMONEST}": OfCommonestColor(All(HasType(PERMANENT)))}
)
phrases("feature", {"no abilities": HasNoAbilities()})
rule("posture", "banded with <particular>")(BandedWith)
