"""Dealing damage (120), fighting and destroying."""

from __future__ import annotations

from apnap.engine.mechanics.actions.destroy import Destroy
from apnap.engine.mechanics.instructions.conditional import If
from apnap.engine.mechanics.instructions.delayed_triggers import Delay
from apnap.engine.mechanics.instructions.simultaneous import Together
from apnap.engine.mechanics.one_shot.damage import DEALER, DealDamage, Fight
from apnap.engine.model.abilities import Triggered
from apnap.engine.model.event_terms import Verb
from apnap.engine.model.kinds import Amount, Condition, Effect, Filter, Selector
from apnap.engine.model.node import changed, walk
from apnap.engine.model.terms import (
    BATTLE,
    CREATURE,
    PERMANENT,
    PLANESWALKER,
)
from apnap.engine.phrases.amounts import ONE, Num, Plus, StatOf, times
from apnap.engine.phrases.conditions import at_least
from apnap.engine.phrases.filters import Non, all_of
from apnap.engine.phrases.players import ControllerOf
from apnap.engine.phrases.qualities import HasType
from apnap.engine.phrases.references import Target
from apnap.engine.phrases.selectors import ACTOR, EVERYONE, All
from apnap.engine.phrases.stats import Stat
from apnap.engine.phrases.unions import Union
from apnap.oracle.grammar.phrases.objects import Quantity, any_target
from apnap.oracle.grammar.sentences.clauses import act
from apnap.oracle.grammar.sentences.instructions import Sentences, amend_last
from apnap.oracle.grammar.sentences.verbs import predicate
from apnap.oracle.parsing.parser import alias, listing, phrases, rule
from apnap.oracle.parsing.preferences import Preference
from apnap.oracle.resolving.pronouns import HOLE, It, ThatMuch
from apnap.oracle.trees import contains, may_be_several, rewrite

alias("damaged", "<recipient>")
phrases("damaged", {"itself|himself|herself": DEALER})
alias("damage amount", "<figure> damage", "[an amount of] damage equal to <amount>")
rule("damage amount", "twice <figure> damage")(lambda amount: times(Num(2), amount))
rule("damage amount", "<number> times <figure> damage")(lambda n, amount: times(Num(n), amount))
rule("damage amount", "<figure> plus <number> damage")(lambda amount, more: Plus(amount, Num(more)))
rule("blow", "<damage amount> to <damaged>")(lambda amount, to: DealDamage(HOLE, to, amount))
rule("blow", "damage to <damaged> equal to <amount>")(lambda to, n: DealDamage(HOLE, to, n))
listing("blows", "blow", "and")
predicate("deal <blow>")(lambda blow: blow)


@predicate("deal <blows>")
def several_blows(blows: tuple[DealDamage, ...]) -> Effect:
    """ "That much" in a later one is the amount of the first."""
    later = [rewrite(blow, ThatMuch, lambda _: blows[0].amount) for blow in blows[1:]]
    return Together((blows[0], *later))


def divided(among: Selector, total: Amount) -> Selector | None:
    """Rule 601.2d."""
    if not isinstance(among, Target) or among.most == ONE:
        return None
    return changed(among, divide=total)


@predicate("deal <damage amount> divided as you choose among <recipient>")
def divided_damage(amount: Amount, among: Selector) -> Effect | None:
    to = divided(among, amount)
    return DealDamage(HOLE, to, amount) if to else None


@rule(
    "clause",
    "<object> [each] deal(s) damage equal to (its|their) <stat> to <damaged>",
    preference=Preference.EACH_FOR_ITSELF,
)
def each_deals(sources: Selector, stat: Stat, to: Selector) -> Effect | None:
    """Where there are several sources, "its power" is that of each in turn."""
    several = may_be_several(sources) or isinstance(sources, Union)
    several = several or (isinstance(sources, It) and bool(sources.plural))
    return DealDamage(sources, to, StatOf(stat, DEALER)) if several else None


rule(
    "clause",
    "<group> deals damage to itself equal to its <stat>",
    preference=Preference.EACH_FOR_ITSELF,
)(lambda sources, stat: each_deals(sources, stat, DEALER))
rule(
    "clause",
    "<group> deals <figure> damage to its controller",
    preference=Preference.EACH_FOR_ITSELF,
)(lambda sources, amount: DealDamage(sources, ControllerOf(DEALER), amount))


@rule("sentences", "<sentences> (the|this|that) damage can't be prevented .")
def unpreventable(earlier: Sentences) -> Sentences | None:
    return amend_last(earlier, DealDamage, lambda damage: changed(damage, preventable=False))


@predicate("fight <object>")
def fight(other: Selector) -> Effect | None:
    return None if other.is_group() else Fight(HOLE, other)


predicate("fight each other")(lambda: Fight(HOLE, None))

act("destroy <object>")(Destroy)


@rule("sentences", "<sentences> <no regeneration> .", preference=Preference.AMENDMENT)
def no_regeneration(earlier: Sentences, allowed: bool) -> Sentences | None:
    """If the last destruction already says so, the sentence is about another."""

    def final(effect: Effect) -> Effect:
        effect = rewrite(effect, Destroy, lambda destroy: changed(destroy, regeneration=allowed))
        return rewrite(effect, Delay, lambda later: changed(later, ability=within(later.ability)))

    def within(ability: Triggered) -> Triggered:
        return changed(ability, effect=final(ability.effect))

    amended = amend_last(
        earlier, Destroy, lambda d: changed(d, regeneration=allowed) if d.regeneration else None
    )
    undecided = [
        node for node in walk(earlier[-1]) if isinstance(node, Destroy) and node.regeneration
    ]
    return amended or ((*earlier[:-1], final(earlier[-1])) if len(undecided) == 1 else None)


act("destroy <object> and <no regeneration>", preference=Preference.AMENDMENT)(
    lambda what, allowed: Destroy(what, regeneration=allowed)
)


phrases(
    "no regeneration",
    {
        "(it|they|(that|the) creature|those creatures) can't be regenerated": False,
        "(a creature|creatures) destroyed this way can't be regenerated": False,
    },
)


@rule(
    "sentences", "<sentences> if <condition> , (it|~|this creature) deals <damage amount> instead ."
)
def more_damage(earlier: Sentences, condition: Condition, amount: Amount) -> Sentences | None:
    def either(damage: DealDamage) -> Effect | None:
        if (isinstance(damage.to, Target) and damage.to.divide) or contains(amount, ThatMuch):
            return None
        return If(condition, changed(damage, amount=amount), damage)

    return amend_last(earlier, DealDamage, either)


rule("sentences", "<sentences> (it|~) deals <damage amount> instead if <condition> .")(
    lambda earlier, amount, condition: more_damage(earlier, condition, amount)
)

_EXCESS = ThatMuch(Verb.EXCESS_DAMAGE)
_TO_IT = "[to (that (creature|permanent)|it|the creature an opponent controls)]"
phrases("term", {f"(the amount of|the|that) excess damage [dealt {_TO_IT} this way]": _EXCESS})
phrases("fact", {f"excess damage (was|is) dealt {_TO_IT} this way": at_least(_EXCESS)})


@rule(
    "third player",
    "that player or that <:permanent|planeswalker|creature> 's controller",
    placed=True,
)
def player_or_controller(at: int, word: str) -> Selector:
    types = {"planeswalker": PLANESWALKER, "creature": CREATURE}.get(word, PERMANENT)
    return ControllerOf(It(at, None, HasType(types)))


@rule("mixed target", "[each of] <quantity> other target(s)", placed=True)
def other_targets(at: int, quantity: Quantity) -> Target:
    return changed(any_target(at, "other"), least=quantity[0], most=quantity[1])


@rule("mixed target", "any target that isn't <description>", placed=True)
def any_target_but(at: int, what: Filter) -> Target:
    things = all_of(HasType(CREATURE | PLANESWALKER | BATTLE), Non(what))
    return Target(at, Union((All(things), EVERYONE)))


phrases("term", {"the amount of damage (those creatures|it|they) dealt to that player": ThatMuch()})


@rule("does", "has <this> deal <figure> damage to them")
def takes_damage(this: Selector, amount: Amount) -> Effect | None:
    """ "That much" would look back at damage that this is the alternative to, so is never dealt."""
    return None if isinstance(amount, ThatMuch) else DealDamage(this, ACTOR, amount)
