"""For an entry written as nodes: the grammar builds whatever part of it can be said in words."""

from __future__ import annotations

from itertools import count
from typing import Any

from apnap.engine.casting.paying import Pay
from apnap.engine.mechanics.actions.counter import Counter
from apnap.engine.mechanics.continuous.abilities import Granter
from apnap.engine.mechanics.continuous.control import SetController
from apnap.engine.mechanics.continuous.effects import Apply
from apnap.engine.mechanics.continuous.power_and_toughness import SetStats
from apnap.engine.mechanics.instructions.conditional import If
from apnap.engine.mechanics.instructions.delayed_triggers import Reflexive, WhenDone
from apnap.engine.mechanics.instructions.options import Attempt, OneWay
from apnap.engine.mechanics.instructions.remembering import Choose
from apnap.engine.mechanics.instructions.sequences import sequence
from apnap.engine.mechanics.one_shot.counter_kinds import THAT_KIND, ForEachKind
from apnap.engine.mechanics.one_shot.counters import AddCounters, TakeCounters
from apnap.engine.mechanics.one_shot.damage import DealDamage
from apnap.engine.mechanics.one_shot.linked_tokens import CreateOwn
from apnap.engine.mechanics.replacement.as_it_enters import Putter
from apnap.engine.mechanics.spells.chosen_costs import CountersOfChoice
from apnap.engine.model.abilities import Activated, Costs, Static, Triggered
from apnap.engine.model.counters import MINUS_ONE
from apnap.engine.model.event_terms import EventKind
from apnap.engine.model.kinds import Ability, Amount, Effect, Filter, Selector, Trigger
from apnap.engine.model.node import Node, changed
from apnap.engine.model.terms import BATTLEFIELD, CREATURE
from apnap.engine.phrases.amounts import ZERO, CountOf, Num, Plus, Tally, times
from apnap.engine.phrases.choosing import AllBut, Some
from apnap.engine.phrases.conditions import Compare, Is, at_least
from apnap.engine.phrases.counters import CountersOn
from apnap.engine.phrases.event_patterns import On, enters
from apnap.engine.phrases.filters import ControlledBy, all_of
from apnap.engine.phrases.narrowed_events import Nth, While
from apnap.engine.phrases.players import HighestOf, LowestOf, OtherPlayers, PlayersWho
from apnap.engine.phrases.qualities import HasSubtype
from apnap.engine.phrases.references import PLAYER, SOURCE, SUBJECT, Target
from apnap.engine.phrases.selectors import ACTOR, EVERYONE, OPPONENTS, THIS, YOU, All, Within
from apnap.engine.phrases.stats import Comparison
from apnap.engine.phrases.unions import Union
from apnap.oracle.grammar.effects.tokens import token_face
from apnap.oracle.parsing.parser import Parse
from apnap.oracle.parsing.words import split_words
from apnap.oracle.printed import Refusal
from apnap.oracle.trees import rewrite

# Targets are told apart by their place in the text, so each phrase stands after the last.
_STARTS = count(step=1000)


def said(category: str, text: str) -> Any:
    """What the words mean in a category of the grammar, such as "object" or "instructions".

    Targets and pronouns are left open, to be resolved with the whole ability.
    """
    readings = Parse(split_words(text)).whole(category)
    best = [value for value, _, weight in readings if weight == readings[0][2]]
    if not best or any(value != best[0] for value in best):
        raise Refusal(f"a written entry has no single reading as {category}", text)
    start = next(_STARTS)
    if not isinstance(best[0], Node):
        return best[0]
    return rewrite(best[0], Target, lambda target: changed(target, slot=start + target.slot))


def held(words: str, who: Selector = ACTOR) -> All:
    """The permanents of a player's that fit a singular noun, such as "nonland permanent"."""
    return All(all_of(said("one", words).what(), ControlledBy(who)))


def minus(amount: Amount, less: Amount) -> Amount:
    return Plus(amount, times(Num(-1), less))


def any_of_them(group: Selector) -> Selector:
    """Any number of a group, as the actor chooses."""
    return Some(group, ZERO, None)


def surplus(group: Selector) -> Selector:
    """What a player does not keep of their `group`, if each keeps as many as whoever has fewest."""
    fewest = LowestOf(EVERYONE, CountOf(group))
    return AllBut(group, (Some(group, fewest, fewest),))


def sole_leader(amount: Amount) -> Selector:
    """The player for whom an amount is greater than for each other, if there is one."""
    others = HighestOf(OtherPlayers(ACTOR), amount)
    return PlayersWho(EVERYONE, Compare(amount, Comparison.GREATER_THAN, others))


def players_to_whom(kind: Selector, happened: Trigger) -> Selector:
    """Those of some players to whom, as the actor, something has happened this turn."""
    return PlayersWho(kind, at_least(Tally(happened)))


def another_of_each_kind(what: Selector) -> ForEachKind:
    """For each kind of counter on one permanent or player, it gets another of that kind."""
    return ForEachKind(what, AddCounters(what, THAT_KIND))


def one_more_or_less(what: Selector, kind: str) -> Effect:
    return OneWay((AddCounters(what, kind), TakeCounters(what, kind)))


def yours_and_another(words: str) -> Effect:
    """Choose target creature you control, and the target that `words` describe."""
    return Choose(Union((said("target", "target creature you control"), said("target", words))))


def give_away(what: Selector, to: Selector, then: Effect) -> Effect:
    """A player gains control of a permanent. When they do, `then` triggers (603.12)."""
    gift, theirs = Apply(what, (SetController(to),)), Is(what, ControlledBy(to))
    return If(theirs, gift, sequence(gift, If(theirs, Reflexive(Triggered(WhenDone(), then)))))


def first_counters_on(what: Filter, kind: str = "") -> Trigger:
    """Counters are put on one that fits, and it got none earlier this turn."""
    first = Nth(On(EventKind.PUT_COUNTERS, counter=kind), 1, by_subject=True)
    return While(first, Is(Within(SUBJECT, BATTLEFIELD), what))


def token_sized_by_counters(color: int, subtype: str, kind: str) -> Effect:
    """A token whose power and toughness are each the number of counters on its creator."""
    size = CountersOn(kind, Within(Granter(), BATTLEFIELD))
    defined = Static(THIS, (SetStats(size, size, defines=True),))
    return CreateOwn(YOU, changed(token_face(color, (subtype,), CREATURE), abilities=(defined,)))


def ward_for(toll: Effect) -> tuple[Ability, ...]:
    """The ability that ward stands for (702.21a), where its cost is no plain one."""
    targeted = On(EventKind.TARGET, THIS, player=OPPONENTS)
    return (Triggered(targeted, Attempt(toll, PLAYER, otherwise=Counter(SOURCE))),)


def chant_against(land: str) -> Ability:
    """Whoever puts such a land onto the battlefield takes 3 damage, or shrinks a creature."""
    player, price = Putter(SUBJECT), CountersOfChoice(held("creature"), MINUS_ONE, put=True)
    toll = Attempt(Pay(Costs(parts=(price,))), player, otherwise=DealDamage(THIS, player, Num(3)))
    return Triggered(enters(All(HasSubtype(land))), toll)


def loyalty_ability(cost: str, effect: Effect) -> Activated:
    """Rule 606. The `cost` is as printed: "+1", "0" or "−3"."""
    ability: Activated = said("activated", f"{cost}: Draw a card.")
    return changed(ability, effect=effect)
