"""Triggered abilities (603), delayed ones included."""

from __future__ import annotations

from apnap.engine.mechanics.instructions.delayed_triggers import Delay
from apnap.engine.mechanics.instructions.remembering import Choose
from apnap.engine.mechanics.instructions.sequences import Sequence, sequence
from apnap.engine.model.abilities import Triggered
from apnap.engine.model.event_terms import EventKind
from apnap.engine.model.kinds import Condition, Duration, Effect, Selector, Trigger
from apnap.engine.model.node import changed
from apnap.engine.model.terms import END_COMBAT, MAIN1, MAIN2, STACK, UPKEEP
from apnap.engine.phrases.amounts import StatOf
from apnap.engine.phrases.conditions import Compare
from apnap.engine.phrases.durations import THIS_TURN
from apnap.engine.phrases.event_patterns import AtStep, EitherEvent, On
from apnap.engine.phrases.narrowed_events import EachUnit, While
from apnap.engine.phrases.references import Target
from apnap.engine.phrases.selectors import EVERYONE, YOU
from apnap.engine.phrases.stats import Stat
from apnap.oracle.grammar.events.patterns import ATTACKERS, either
from apnap.oracle.grammar.phrases.nouns import Noun
from apnap.oracle.grammar.phrases.qualifiers import Compared
from apnap.oracle.grammar.sentences.instructions import Sentences, then
from apnap.oracle.parsing.parser import alias, phrases, rule
from apnap.oracle.parsing.preferences import Preference
from apnap.oracle.resolving.pronouns import It, ThisWay
from apnap.oracle.trees import contains, find

alias("one trigger", "(when|whenever) <occasion>", "at <moment>")
rule("one trigger", "(when|whenever) <occasions>", preference=Preference.OUTER_LIST)(
    lambda parts: either(*parts)
)
rule("one trigger", "(when|whenever) <state>", preference=Preference.STATE_TRIGGER)(
    lambda state: state
)
rule("one trigger", "whenever a <counter> counter is put on <any object>")(
    lambda kind, what: EachUnit(On(EventKind.PUT_COUNTERS, what, counter=kind))
)
alias("trigger", "<one trigger>")
rule("trigger", "<trigger> (and|or) <one trigger>")(
    lambda one, other: None if EachUnit in (type(one), type(other)) else either(one, other)
)

# Rule 603.4: an "if" right after the trigger condition is an intervening one.
rule("triggered", "<trigger> , <instructions>", preference=Preference.NOT_INTERVENING)(Triggered)


@rule("triggered", "<trigger> , if <condition> , <instructions>")
def intervening(trigger: Trigger, condition: Condition, effect: Effect) -> Triggered:
    return Triggered(trigger, effect, condition)


@rule("triggered", "<triggered> this ability triggers only <:once|twice> each turn .")
def limited(ability: Triggered, often: str) -> Triggered:
    return changed(ability, per_turn=1 + (often == "twice"))


alias("ability", "<triggered>")

# Delayed triggered abilities (603.7)

rule("later", "at the beginning of the next <step>")(lambda step: AtStep(step, EVERYONE))
rule("later", "at the beginning of your next <step>")(lambda step: AtStep(step, YOU))
phrases(
    "later",
    {
        "at the beginning of the next turn's upkeep": AtStep(UPKEEP, EVERYONE),
        "at [the] end of combat": AtStep(END_COMBAT, EVERYONE),
    },
)


def _chosen_now(targets: list[Target], delay: Delay) -> Effect:
    return sequence(*[Choose(target) for target in dict.fromkeys(targets)], delay)


@rule("clause", "<clause> <later>")
def then_later(effect: Effect, moment: Trigger) -> Effect | None:
    """Its targets belong to the ability that is resolving now."""
    if isinstance(effect, (Sequence, Delay)):
        return None
    return _chosen_now(find(effect, Target), Delay(Triggered(moment, effect)))


rule("statement", "<later> , <statement>")(lambda moment, effect: Delay(Triggered(moment, effect)))


def awaited(trigger: Trigger, effect: Effect, duration: Duration | None, *, once: bool) -> Effect:
    """A delayed trigger (603.7). Any target in its event is chosen now."""
    return _chosen_now(
        find(trigger, Target), Delay(Triggered(trigger, effect), duration, once=once)
    )


@rule("statement", "<:when|whenever> <occasion> this turn , <statement>")
def this_turn(word: str, trigger: Trigger, effect: Effect) -> Effect:
    return awaited(trigger, effect, THIS_TURN, once=word == "when")


@rule("statement", "<duration> , whenever <occasion> , <statement>")
def for_a_while(duration: Duration, trigger: Trigger, effect: Effect) -> Effect:
    return awaited(trigger, effect, duration, once=False)


@rule("statement", "when you next cast (a|an) <one> this turn , <statement>")
def next_spell(noun: Noun, effect: Effect) -> Effect | None:
    cast = On(EventKind.CAST, noun.group(), player=YOU)
    return awaited(cast, effect, THIS_TURN, once=True) if noun.zone == STACK else None


@rule("sentences", "<sentences> when <occasion> , <statement> .")
def when_later(earlier: Sentences, trigger: Trigger, effect: Effect) -> Sentences | None:
    """With no duration, it must be about something that the ability has named."""
    if contains(trigger, ThisWay) or not (contains(trigger, It) or contains(effect, It)):
        return None
    return then(earlier, awaited(trigger, effect, None, once=True))


rule("any object", "<target>", preference=Preference.TARGET_IN_EVENT)(lambda target: target)


@rule("statement", "<clause> <later> , then <effect>", preference=Preference.ONE_PROCESS)
def later_and_then(first: Effect, moment: Trigger, second: Effect) -> Effect | None:
    """ "Exile it at end of combat, then return it": the second waits for the first."""
    if isinstance(first, Sequence) or contains(sequence(first, second), Target):
        return None
    return Delay(Triggered(moment, sequence(first, second))) if contains(second, It) else None


_MAIN_PHASE = EitherEvent((AtStep(MAIN1, YOU), AtStep(MAIN2, YOU, postcombat=True)))
phrases("later", {"at the beginning of your next main phase": _MAIN_PHASE})


@rule(
    "triggered",
    "whenever <this> attacks , if you attacked with creatures with total power <comparison>"
    " this combat , <instructions>",
)
def attacks_in_force(this: Selector, test: Compared, effect: Effect) -> Triggered:
    """The "if" is about the declaration, so it cannot have changed by resolution (603.4)."""
    strong = Compare(StatOf(Stat.POWER, ATTACKERS), *test)
    return Triggered(While(On(EventKind.ATTACK, this), strong), effect)
