"""Conditions, triggers and groups of players that depend on what has just been done."""

from __future__ import annotations

from apnap.engine.mechanics.actions.sacrifice_and_discard import Surrender
from apnap.engine.mechanics.continuous.abilities import Granter
from apnap.engine.mechanics.continuous.effects import Apply
from apnap.engine.mechanics.instructions.delayed_triggers import Delay, Reflexive, WhenDone
from apnap.engine.mechanics.instructions.flow import Repeat, Sequence, sequence
from apnap.engine.mechanics.one_shot.arrivals import ArrivesWithCounters
from apnap.engine.mechanics.one_shot.life import LoseLife
from apnap.engine.mechanics.spells.permissions import THIS_WAY, IsPlayed, MayPlay
from apnap.engine.model import events
from apnap.engine.model.abilities import Triggered
from apnap.engine.model.kinds import Condition, Duration, Effect, Filter, Selector, Trigger
from apnap.engine.model.node import changed
from apnap.engine.model.terms import NOWHERE, STACK
from apnap.engine.phrases.amounts import ONE, CountOf, Num, Plus, Recalled, StatOf, Tally
from apnap.engine.phrases.characteristics import Extreme
from apnap.engine.phrases.conditions import Exists, IsOneOf, Not, at_least
from apnap.engine.phrases.counters import CountersOn
from apnap.engine.phrases.event_patterns import On
from apnap.engine.phrases.filters import AllOf, AnyOf, ControlledBy, HasStat, IsA, Non, all_of
from apnap.engine.phrases.narrowed_events import HeldThen, While
from apnap.engine.phrases.players import PlayersWho
from apnap.engine.phrases.references import SOURCE, Target
from apnap.engine.phrases.relations import InCombatWith
from apnap.engine.phrases.selectors import ACTOR, YOU, All, DefendingPlayer, Those
from apnap.engine.rules.zones import Arrival
from apnap.oracle.grammar.continuous.lasting import duration_first
from apnap.oracle.grammar.events import either
from apnap.oracle.grammar.nouns import Noun
from apnap.oracle.grammar.repetition import that_often
from apnap.oracle.grammar.sentences import Sentences, when_done
from apnap.oracle.parser import phrases, rule
from apnap.oracle.pronouns import HOLE, Hole, It, ThisWay
from apnap.oracle.trees import contains, find, rewrite

phrases("particular", {"~granter": Granter()})
phrases("fact", {"you're the defending player": IsOneOf(YOU, DefendingPlayer())})


@rule(
    "fact",
    "(a|an|one or more) [<counter>] (counter was|counters were) put on <any object> "
    "[under <whose> control] this turn",
)
def counters_were_put(kind: str | None, what: Selector, who: Selector | None) -> Condition:
    put = On(events.PUT_COUNTERS, what, verb=kind or "")
    return at_least(Tally(HeldThen(put, who) if who else put))


rule("deed done", "activated an ability of <any object>")(
    lambda source: On(events.ACTIVATE, source, player=HOLE)
)
rule("standing", "['ve|has|have] <deed done> or <deed done> this turn", penalty=1)(
    lambda *deeds: at_least(Tally(rewrite(either(*deeds), Hole, lambda _: ACTOR)))
)


@rule("event", "<number> or more <many> attack <victim>")
def several_attack_one(least: int, noun: Noun, victim: Selector) -> Trigger | None:
    count = CountOf(All(noun.having(InCombatWith("attacking", SOURCE)).what()))
    attack = On(events.ATTACK, All(noun.what()), victim, once_per="source")
    return While(attack, at_least(count, Num(least))) if least > 1 else None


@rule("kind", "<quality> or <sort> <:spell|card>", penalty=1)
def quality_or_sort(quality: Filter, sort: Filter, word: str) -> Noun | None:
    """ "Noncreature or Dragon spell"."""
    zone = STACK if word == "spell" else NOWHERE
    return Noun((quality, sort), False, zone, (IsA(word),)) if isinstance(quality, Non) else None


rule("feature", "<stat> <number> or <number>")(
    lambda stat, *values: AnyOf(tuple([HasStat(stat, "exactly", Num(n)) for n in values]))
)


@rule("with counters", "with one fewer <counter> counter on it", placed=True)
def one_fewer(at: int, kind: str) -> tuple[Arrival, ...]:
    return (ArrivesWithCounters(kind, Plus(CountersOn(kind, It(at, possessive=True)), Num(-1))),)


@rule("sentences", "<sentences> when you do , <duration> , <effect> .")
def when_done_for(earlier: Sentences, lasts: Duration, effect: Effect) -> Sentences | None:
    lasting = duration_first(lasts, effect)
    return when_done(earlier, None, lasting, None, None) if isinstance(lasting, Effect) else None


# "This way"


def _gave_up(verb: str, what: Filter) -> Condition:
    """Off the battlefield, a card's owner stands for its controller (108.4a)."""
    return Exists(Those(ThisWay(verb), all_of(what, ControlledBy(ACTOR))))


@rule("standing", "<:discarded|sacrificed|milled> (a|an) <one> this way")
def did_this_way(verb: str, noun: Noun) -> Condition:
    return _gave_up(verb, noun.what())


@rule(
    "standing",
    "<:discarded|sacrificed> (a|an) <one> with the greatest <stat> among <done this way>",
)
def did_the_most(verb: str, noun: Noun, stat: str, among: Selector) -> Condition:
    return _gave_up(verb, all_of(noun.what(), Extreme(stat, True, among)))


@rule("clause", "<third player> loses life equal to that <stat>")
def loses_that_much(who: Selector, stat: str) -> Effect | None:
    best = [extreme for extreme in find(who, Extreme) if extreme.stat == stat and extreme.greatest]
    return LoseLife(who, StatOf(stat, best[0].among, True)) if best else None


@rule("sentences", "<sentences> for each <player kind> who can't , <effect> .")
def for_each_unable(earlier: Sentences, kind: Selector, effect: Effect) -> Sentences | None:
    last = earlier[-1]
    if not isinstance(last, Surrender) or last.who != kind or getattr(last.what, "most", 0) != ONE:
        return None
    unable = PlayersWho(kind, Not(_gave_up(last.outcome(), AllOf(()))))
    repeated = that_often(CountOf(unable), effect)
    return (*earlier, repeated) if repeated else None


@rule("sentences", "<sentences> whenever a card is drawn this way , <statement> .")
def whenever_drawn(earlier: Sentences, effect: Effect) -> Sentences:
    """Rule 603.12a: it triggers for each card."""
    return (*earlier, Repeat(Recalled("drawn"), Reflexive(Triggered(WhenDone(), effect))))


@rule("sentences", "<sentences> when you play a card this way , <statement> .")
def when_played(earlier: Sentences, effect: Effect) -> Sentences | None:
    last = earlier[-1]
    if not isinstance(last, Apply) or not isinstance(last.mods[0], MayPlay):
        return None
    played = Triggered(IsPlayed(ThisWay("exiled")), effect)
    named = rewrite(last, MayPlay, lambda may: changed(may, how=changed(may.how, name=THIS_WAY)))
    return (*earlier[:-1], named, Delay(played, last.duration, False))


@rule("statement", "<clause> <later> , then <effect>", penalty=-2)
def later_and_then(first: Effect, moment: Trigger, second: Effect) -> Effect | None:
    """ "Exile it at end of combat, then return it": the second waits for the first."""
    if isinstance(first, Sequence) or contains(sequence(first, second), Target):
        return None
    return Delay(Triggered(moment, sequence(first, second))) if contains(second, It) else None
