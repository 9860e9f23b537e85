"""What happens to objects. A `happening` is a verb phrase, read as a `Trigger` about `HOLE`."""

from __future__ import annotations

from apnap.engine.model.event_terms import EventKind, Manner, Verb
from apnap.engine.model.kinds import Amount, Selector, Trigger
from apnap.engine.model.memory import Memory
from apnap.engine.model.node import changed
from apnap.engine.model.terms import ANYWHERE, BATTLEFIELD, EXILE, GRAVEYARD, HAND, STACK
from apnap.engine.phrases.amounts import ONE, CountOf, Num, Recalled
from apnap.engine.phrases.conditions import Compare, Is, at_least
from apnap.engine.phrases.event_patterns import Moves, On, Per, dies, enters
from apnap.engine.phrases.filters import Among, Non, Other, OwnedBy, State, Status, all_of
from apnap.engine.phrases.narrowed_events import EachUnit, Nth, Reaches, While
from apnap.engine.phrases.qualities import IsA, Sort
from apnap.engine.phrases.references import SOURCE, SUBJECT
from apnap.engine.phrases.relations import CombatRelation, InCombatWith
from apnap.engine.phrases.selectors import EVERYONE, THIS, YOU, All
from apnap.engine.phrases.stats import Comparison
from apnap.engine.phrases.unions import Union
from apnap.oracle.grammar.events.patterns import ATTACKERS, about, batched, either
from apnap.oracle.grammar.phrases.nouns import Noun, Place
from apnap.oracle.parsing.parser import alias, listing, phrases, rule
from apnap.oracle.parsing.preferences import Preference
from apnap.oracle.resolving.pronouns import HOLE

# Objects

phrases(
    "happening",
    {
        "enter(s) [the battlefield]": enters(HOLE),
        "die(s)": dies(HOLE),
        "leave(s) the battlefield": Moves(HOLE, BATTLEFIELD),
        "attack(s)": On(EventKind.ATTACK, HOLE),
        "attacks alone": While(
            On(EventKind.ATTACK, HOLE), Compare(CountOf(ATTACKERS), Comparison.EXACTLY, ONE)
        ),
        "attacks and isn't blocked": On(EventKind.UNBLOCKED, HOLE),
        "block(s)": On(EventKind.BLOCK, HOLE, once_per=Per.SUBJECT),
        "become(s) blocked": On(EventKind.BLOCKED, HOLE),
        "become(s) tapped": On(EventKind.TAP, HOLE),
        "become(s) untapped": On(EventKind.UNTAP, HOLE),
        "fight(s)": On(EventKind.FIGHT, HOLE),
        "enters tapped": While(enters(HOLE), Is(SUBJECT, Status(State.TAPPED))),
        "enters untapped": While(enters(HOLE), Is(SUBJECT, Non(Status(State.TAPPED)))),
        "is sacrificed": Moves(HOLE, BATTLEFIELD, verb=Verb.SACRIFICED),
        "(is|are) put into exile from the battlefield": Moves(HOLE, BATTLEFIELD, EXILE),
    },
)
rule("happening", "enter(s) [the battlefield] under <whose> control")(
    lambda who: Moves(HOLE, to=BATTLEFIELD, player=who)
)
rule("happening", "enter(s) from <place>")(
    lambda place: Moves(HOLE, place.zone, BATTLEFIELD, owner=_owner(place))
)
rule("happening", "leave(s) <place>")(
    lambda place: Moves(HOLE, GRAVEYARD, owner=_owner(place)) if place.zone == GRAVEYARD else None
)
phrases("origin", {"anywhere": ANYWHERE, "the battlefield": BATTLEFIELD})
rule("origin", "(your|a|their) <zone>")(lambda zone: zone)
rule("origin", "anywhere other than <origin>")(lambda zone: ANYWHERE & ~zone)


def _owner(place: Place) -> Selector | None:
    return None if place.owner == EVERYONE else place.owner


@rule("happening", "(is|are) put into <place> [from <origin>]")
@rule("happened", "(was|were) put into <place> [from <origin>]")
def put_into(place: Place, origin: int | None) -> Trigger | None:
    if place.zone != GRAVEYARD:
        return None
    return Moves(HOLE, origin or BATTLEFIELD, GRAVEYARD, owner=_owner(place))


alias("victim", "<any object>", "<any player>")
rule("victim", "<victim> or (<any object>|<any player>|<one>)", preference=Preference.LIST)(
    lambda first, thing, player, noun: Union((first, thing or player or noun.group(ANYWHERE)))
)
rule("victim", "<any object> or player")(lambda thing: Union((thing, EVERYONE)))
rule("happening", "attack(s) <victim>")(lambda whom: On(EventKind.ATTACK, HOLE, whom))
rule("happening", "blocks <any object>")(lambda attacker: On(EventKind.BLOCK, HOLE, attacker))
rule("happening", "becomes blocked by <any object>")(
    lambda blocker: On(EventKind.BLOCK, HOLE, blocker, swapped=True)
)


@rule("happening", "blocks or becomes blocked by (<any object>|<any objects>)")
def meets(one: Selector | None, several: Selector | None) -> Trigger:
    blocks = On(EventKind.BLOCK, HOLE, one or several, once_per=Per.SUBJECT if several else None)
    return either(blocks, changed(blocks, swapped=True))


@rule("happening", "deal(s) [<Manner:combat|noncombat>] damage [to <victim>]")
@rule("happened", "dealt [<Manner:combat|noncombat>] damage [to <victim>]")
def deals(kind: Manner | None, victim: Selector | None) -> Trigger:
    return On(EventKind.DAMAGE, victim, HOLE, manner=kind, once_per=None if victim else Per.SOURCE)


@rule("happening", "deals <figure> or more [<Manner:combat|noncombat>] damage to <victim>")
def deals_much(least: Amount, kind: Manner | None, victim: Selector) -> Trigger:
    return While(deals(kind, victim), at_least(Recalled(Memory.AMOUNT), least))


@rule("happening", "(is|are) dealt [<Manner:combat|noncombat>] damage [by <any object>]")
@rule("happened", "(was|were|has been) dealt [<Manner:combat|noncombat>] damage [by <any object>]")
@rule("deed", "(is|'re|are) dealt [<Manner:combat|noncombat>] damage [by <any object>]")
@rule("deed done", "(was|were|been) dealt [<Manner:combat|noncombat>] damage [by <any object>]")
def is_dealt(kind: Manner | None, source: Selector | None) -> Trigger:
    return On(EventKind.DAMAGE, HOLE, source, manner=kind, once_per=None if source else Per.SUBJECT)


@rule("happening", "become(s) the target of <any object>")
def targeted(by: Selector) -> Trigger | None:
    return On(EventKind.TARGET, HOLE, by) if isinstance(by, All) and by.zone == STACK else None


rule("event", "<any player> or <any object> becomes the target of <any object>")(
    lambda who, what, by: (pattern := targeted(by)) and about(Union((who, what)), pattern)
)
rule("happening", "becomes attached to <any object>")(lambda host: On(EventKind.ATTACH, HOLE, host))
rule("happening", "becomes unattached from <any object>")(
    lambda host: On(EventKind.UNATTACH, HOLE, host)
)
rule("happening", "<happening> for the first time each turn")(
    lambda pattern: Nth(pattern, 1, by_subject=True) if isinstance(pattern, On) else None
)
listing("happenings", "happening", "or")
alias("any happening", "<happening>")
rule("any happening", "<happenings>", preference=Preference.LIST)(
    lambda patterns: either(*patterns)
)
rule("event", "<any object> <any happening>")(about)


@rule("event", "<any objects> <happening>")
def several(subject: Selector, pattern: Trigger) -> Trigger | None:
    once = batched(pattern)
    return once and about(subject, once)


@rule("event", "<any objects> deal [<Manner:combat|noncombat>] damage to one or more <player kind>")
def several_hit_several(sources: Selector, kind: Manner | None, who: Selector) -> Trigger:
    return On(EventKind.DAMAGE, who, sources, manner=kind, once_per=Per.ALL)


@rule("event", "<particular> and at least <figure> other <noun> attack")
def attack_together(this: Selector, count: Amount, noun: Noun) -> Trigger:
    other = Other() if this == THIS else Non(Among(this))
    others = CountOf(All(noun.having(other, Status(State.ATTACKING)).what()))
    return While(On(EventKind.ATTACK, this), at_least(others, count))


@rule("event", "one or more [<counter>] counters are put on <any object>")
def counters_put(kind: str | None, what: Selector) -> Trigger:
    """Several kinds that are put on one object at once trigger it once (603.2c)."""
    return On(
        EventKind.PUT_COUNTERS, what, counter=kind or "", once_per=None if kind else Per.SUBJECT
    )


phrases(
    "happening",
    {
        "leave(s) the battlefield without dying": Moves(HOLE, BATTLEFIELD, ANYWHERE & ~GRAVEYARD),
        "is returned to (a player's|its owner's) hand": Moves(HOLE, BATTLEFIELD, HAND),
        "is returned to your hand": Moves(HOLE, BATTLEFIELD, HAND, owner=YOU),
        "(is|are) milled": Moves(HOLE, verb=Verb.MILLED),
    },
)
phrases("any object", {"your commander": All(all_of(IsA(Sort.COMMANDER), OwnedBy(YOU)))})
rule("any object", "<this> or <host>")(lambda this, host: Union((this, host)))


@rule("any objects", "<this> and/or one or more <many>")
def this_and_others(this: Selector, noun: Noun) -> Selector | None:
    group = noun.group()
    return Union((this, group)) if group else None


@rule("event", "<figure> or more <many> attack")
def several_attack(least: Amount, noun: Noun) -> Trigger | None:
    count = CountOf(All(noun.having(Status(State.ATTACKING)).what()))
    attack = On(EventKind.ATTACK, All(noun.what()), once_per=Per.ALL)
    return While(attack, Compare(count, Comparison.AT_LEAST, least)) if least != Num(1) else None


rule("event", "the <ordinal> <counter> counter is put on <particular>")(
    lambda total, kind, what: Reaches(On(EventKind.PUT_COUNTERS, what, counter=kind), total)
)
rule("event", "one or more <counter> counters are removed from <any object>")(
    lambda kind, what: On(EventKind.REMOVE_COUNTERS, what, counter=kind)
)
rule(
    "event", "one or more [<counter>] counters are put on <any object> for the first time each turn"
)(lambda kind, what: Nth(On(EventKind.PUT_COUNTERS, what, counter=kind or ""), 1, by_subject=True))


@rule("event", "<number> or more <many> attack <victim>")
def several_attack_one(least: int, noun: Noun, victim: Selector) -> Trigger | None:
    count = CountOf(All(noun.having(InCombatWith(CombatRelation.ATTACKING, SOURCE)).what()))
    attack = On(EventKind.ATTACK, All(noun.what()), victim, once_per=Per.SOURCE)
    return While(attack, at_least(count, Num(least))) if least > 1 else None


rule("deed", "put(s) a <counter> counter on <any object>")(
    lambda kind, what: EachUnit(On(EventKind.PUT_COUNTERS, what, player=HOLE, counter=kind))
)
