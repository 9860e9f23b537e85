"""A spell or a returned card that "enters with an additional counter" (614.1c)."""

from __future__ import annotations

from apnap.engine.mechanics.instructions.delayed_triggers import Delay
from apnap.engine.mechanics.mana.restrictions import WhenSpent
from apnap.engine.mechanics.one_shot.zone_changes import Put
from apnap.engine.mechanics.replacement.entering import (
    ArrivesWithCountersIf,
    AsEnters,
    Becoming,
    EnterWith,
    WillEnterWith,
)
from apnap.engine.model.abilities import Triggered
from apnap.engine.model.event_terms import EventKind
from apnap.engine.model.kinds import Amount, Effect, Filter, Trigger
from apnap.engine.model.mana_pool import ManaRider
from apnap.engine.model.node import changed
from apnap.engine.model.terms import BATTLEFIELD
from apnap.engine.phrases.durations import THIS_TURN
from apnap.engine.phrases.filters import Provided
from apnap.engine.phrases.references import SUBJECT
from apnap.oracle.grammar.events.triggered_abilities import next_spell
from apnap.oracle.grammar.phrases.nouns import Noun
from apnap.oracle.grammar.sentences.instructions import Sentences, amend, amend_last
from apnap.oracle.parsing.parser import rule
from apnap.oracle.resolving.pronouns import It
from apnap.oracle.trees import contains


@rule("more counters", "with <entry counters>")
def more_counters(counters: Effect) -> EnterWith | None:
    return counters if isinstance(counters, EnterWith) else None


@rule("triggered", "<trigger> , that creature enters <more counters> [, where X is <amount>] .")
def spell_enters_with(trigger: Trigger, counters: EnterWith, x: Amount | None) -> Triggered | None:
    effect = WillEnterWith(SUBJECT, counters.kind, x or counters.amount)
    return Triggered(trigger, effect) if trigger.kinds() == (EventKind.CAST,) else None


@rule(
    "statement",
    "when you next cast (a|an) <one> this turn , (it|that creature) enters <more counters>",
)
def next_spell_enters_with(noun: Noun, counters: EnterWith) -> Effect | None:
    return next_spell(noun, WillEnterWith(SUBJECT, counters.kind, counters.amount))


@rule(
    "rider",
    "if (that|this) mana is spent (on|to cast) <spells> , that creature enters <more counters>",
)
def mana_adds_counters(spells: Filter, counters: EnterWith) -> tuple[ManaRider, ...]:
    return (WhenSpent(spells, (AsEnters(Becoming(SUBJECT), counters),), THIS_TURN),)


rule("entering as", "(a|an) <one> enters this way", "it enters as (a|an) <one>")(Noun.what)
rule("entering as", "<condition>")(
    lambda condition: None if contains(condition, It) else Provided(condition)
)


@rule("sentences", "<sentences> if <entering as> , (it|that creature) enters <more counters> .")
def returns_with(earlier: Sentences, fits: Filter, counters: EnterWith) -> Sentences | None:
    def arriving(put: Put) -> Effect | None:
        how = (*put.how, ArrivesWithCountersIf(fits, counters))
        return changed(put, how=how) if put.to == BATTLEFIELD else None

    def later(delay: Delay) -> Effect | None:
        effect = amend(delay.ability.effect, Put, arriving)
        return effect and changed(delay, ability=changed(delay.ability, effect=effect))

    return amend_last(earlier, Put, arriving) or amend_last(earlier, Delay, later)
