"""What a trigger waits for.

A `happening` is a verb phrase about an object and a `deed` one about a player; each is a
`Trigger` with `HOLE` for its subject. Their past tenses are `happened` and `deed done`.
"""

from __future__ import annotations

from apnap.engine.model import events
from apnap.engine.model.kinds import Amount, Condition, Selector, Trigger
from apnap.engine.model.node import changed
from apnap.engine.model.terms import (
    ANYWHERE,
    BATTLEFIELD,
    BEGIN_COMBAT,
    CLEANUP,
    DRAW,
    END,
    END_COMBAT,
    EXILE,
    GRAVEYARD,
    HAND,
    MAIN1,
    MAIN2,
    STACK,
    UPKEEP,
)
from apnap.engine.phrases.amounts import ONE, CountOf, Num, Recalled
from apnap.engine.phrases.conditions import Compare, Is, TurnOf, at_least
from apnap.engine.phrases.event_patterns import (
    AtStep,
    EitherEvent,
    Moves,
    On,
    WhenState,
    dies,
    enters,
)
from apnap.engine.phrases.filters import AnyOf, IsA, Non, Other, Status
from apnap.engine.phrases.how_cast import CastAs
from apnap.engine.phrases.narrowed_events import FromZone, Narrowed, Nth, While
from apnap.engine.phrases.references import SUBJECT
from apnap.engine.phrases.selectors import EVERYONE, THIS, YOU, All, Attached, Union
from apnap.oracle.grammar.nouns import Noun, Place
from apnap.oracle.parser import alias, listing, phrases, rule
from apnap.oracle.pronouns import HOLE, Hole, It
from apnap.oracle.trees import contains, find, rewrite

ATTACKERS = All(Status("attacking"))
_ON_STACK = AnyOf((IsA("spell"), IsA("ability")))


def either(*patterns: Trigger) -> Trigger:
    parts = [p for one in patterns for p in (one.parts if isinstance(one, EitherEvent) else (one,))]
    first, last = parts[0], parts[-1]
    if isinstance(first, Moves) and first.verb == "played" and isinstance(last, FromZone):
        if first.origin == ANYWHERE:  # "play a land or cast a spell from exile"
            parts[0] = changed(first, origin=last.origin)
    return parts[0] if len(parts) == 1 else EitherEvent(tuple(parts))


def about(subject: Selector, pattern: Trigger) -> Trigger | None:
    """The pattern with its subject. What is not a card can only move from the battlefield."""
    for move in find(pattern, Moves):
        on_board = isinstance(subject, Attached) or any(
            group.zone == BATTLEFIELD for group in find(subject, All)[:1]
        )
        if move.what == HOLE and on_board and BATTLEFIELD not in (move.origin, move.to):
            return None
    return rewrite(pattern, Hole, lambda _: subject)


def batched(pattern: Trigger) -> Trigger | None:
    """ "One or more": simultaneous events trigger once (603.2c)."""
    if isinstance(pattern, Moves):
        return changed(pattern, batch=True)
    if isinstance(pattern, On):
        victim = pattern.kind == events.DAMAGE and pattern.source == HOLE and pattern.subject
        attacked = pattern.kind == events.ATTACK and pattern.source is not None
        return changed(pattern, once_per="subject" if victim else "source" if attacked else "all")
    if isinstance(pattern, Narrowed) and not isinstance(pattern, Nth):
        inner = batched(pattern.pattern)
        return inner and changed(pattern, pattern=inner)
    return None


# Objects

phrases(
    "happening",
    {
        "enter(s) [the battlefield]": enters(HOLE),
        "die(s)": dies(HOLE),
        "leave(s) the battlefield": Moves(HOLE, BATTLEFIELD),
        "attack(s)": On(events.ATTACK, HOLE),
        "attacks alone": While(
            On(events.ATTACK, HOLE), Compare(CountOf(ATTACKERS), "exactly", ONE)
        ),
        "attacks and isn't blocked": On(events.UNBLOCKED, HOLE),
        "block(s)": On(events.BLOCK, HOLE, once_per="subject"),
        "become(s) blocked": On(events.BLOCKED, HOLE),
        "become(s) tapped": On(events.TAP, HOLE),
        "become(s) untapped": On(events.UNTAP, HOLE),
        "fight(s)": On("fight", HOLE),
        "enters tapped": While(enters(HOLE), Is(SUBJECT, Status("tapped"))),
        "enters untapped": While(enters(HOLE), Is(SUBJECT, Non(Status("tapped")))),
        "is sacrificed": Moves(HOLE, BATTLEFIELD, verb="sacrificed"),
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
rule("victim", "<victim> or (<any object>|<any player>|<one>)", penalty=1)(
    lambda first, thing, player, noun: Union((first, thing or player or noun.group(ANYWHERE)))
)
rule("victim", "<any object> or <player kind>", penalty=1)(lambda *both: Union(both))
rule("victim", "<any object> or player")(lambda thing: Union((thing, EVERYONE)))
rule("happening", "attack(s) <victim>")(lambda whom: On(events.ATTACK, HOLE, whom))
rule("happening", "blocks <any object>")(lambda attacker: On(events.BLOCK, HOLE, attacker))
rule("happening", "becomes blocked by <any object>")(
    lambda blocker: On(events.BLOCK, HOLE, blocker, swapped=True)
)


@rule("happening", "blocks or becomes blocked by (<any object>|<any objects>)")
def meets(one: Selector | None, several: Selector | None) -> Trigger:
    blocks = On(events.BLOCK, HOLE, one or several, once_per="subject" if several else "")
    return either(blocks, changed(blocks, swapped=True))


@rule("happening", "deal(s) [<:combat|noncombat>] damage [to <victim>]")
@rule("happened", "dealt [<:combat|noncombat>] damage [to <victim>]")
def deals(kind: str | None, victim: Selector | None) -> Trigger:
    return On(events.DAMAGE, victim, HOLE, verb=kind or "", once_per="" if victim else "source")


@rule("happening", "deals <figure> or more [<:combat|noncombat>] damage to <victim>")
def deals_much(least: Amount, kind: str | None, victim: Selector) -> Trigger:
    return While(deals(kind, victim), at_least(Recalled("amount"), least))


@rule("happening", "(is|are) dealt [<:combat|noncombat>] damage [by <any object>]")
@rule("happened", "(was|were|has been) dealt [<:combat|noncombat>] damage [by <any object>]")
@rule("deed", "(is|'re|are) dealt [<:combat|noncombat>] damage [by <any object>]")
@rule("deed done", "(was|were|been) dealt [<:combat|noncombat>] damage [by <any object>]")
def is_dealt(kind: str | None, source: Selector | None) -> Trigger:
    return On(events.DAMAGE, HOLE, source, verb=kind or "", once_per="" if source else "subject")


phrases("kind", {"spell or ability": Noun((_ON_STACK,), False, STACK)})
phrases("kind", {"ability": Noun((IsA("ability"),), False, STACK)})


@rule("happening", "become(s) the target of <any object>")
def targeted(by: Selector) -> Trigger | None:
    return On(events.TARGET, HOLE, by) if isinstance(by, All) and by.zone == STACK else None


rule("event", "<any player> or <any object> becomes the target of <any object>")(
    lambda who, what, by: (pattern := targeted(by)) and about(Union((who, what)), pattern)
)
rule("happening", "becomes attached to <any object>")(lambda host: On(events.ATTACH, HOLE, host))
rule("happening", "becomes unattached from <any object>")(
    lambda host: On(events.UNATTACH, HOLE, host)
)
rule("happening", "<happening> for the first time each turn")(
    lambda pattern: Nth(pattern, 1, True) if isinstance(pattern, On) else None
)
listing("happenings", "happening", "or")
alias("any happening", "<happening>")
rule("any happening", "<happenings>", penalty=1)(lambda patterns: either(*patterns))
rule("event", "<any object> <any happening>")(about)


@rule("event", "<any objects> <happening>")
def several(subject: Selector, pattern: Trigger) -> Trigger | None:
    once = batched(pattern)
    return once and about(subject, once)


@rule("event", "<this> and at least <figure> other <noun> attack")
def attack_together(this: Selector, count: Amount, noun: Noun) -> Trigger:
    others = CountOf(All(noun.having(Other(), Status("attacking")).what()))
    return While(On(events.ATTACK, this), at_least(others, count))


@rule("event", "one or more [<counter>] counters are put on <any object>")
def counters_put(kind: str | None, what: Selector) -> Trigger:
    return On(events.PUT_COUNTERS, what, verb=kind or "")


# Players


def _by(kind: str) -> On:
    return On(kind, player=HOLE)


phrases(
    "deed",
    {
        "gain(s) life": _by(events.GAIN_LIFE),
        "lose(s) life": _by(events.LOSE_LIFE),
        "gain(s) or lose(s) life": either(_by(events.GAIN_LIFE), _by(events.LOSE_LIFE)),
        "draw(s) a card": _by(events.DRAW),
        "attack(s)": On(events.ATTACK, player=HOLE, once_per="player"),
        "lose(s) the game": _by(events.LOSE_GAME),
        "shuffle(s) (your|their) library": _by("shuffle"),
        "is attacked": On(events.ATTACK, source=HOLE, once_per="source"),
    },
)
rule("deed", "draw(s) (your|their) <ordinal> card (each|in a) turn")(
    lambda place: Nth(_by(events.DRAW), place)
)
rule("deed", "<deed> for the first time each turn")(
    lambda pattern: Nth(pattern, 1) if isinstance(pattern, (On, Moves)) else None
)


@rule("deed", "cast(s) <any object>")
@rule("deed done", "cast <any object>")
def casts(spell: Selector) -> Trigger | None:
    if isinstance(spell, All) and spell.zone != STACK:
        return None
    return On(events.CAST, CastAs(spell) if isinstance(spell, It) else spell, player=HOLE)


@rule("deed", "cast(s) <any object> from (<origin>|<:exile>)")
@rule("deed done", "cast <any object> from (<origin>|<:exile>)")
def casts_from(spell: Selector, origin: int | None, exile: str | None) -> Trigger | None:
    pattern = casts(spell)
    return pattern and FromZone(pattern, origin or EXILE)


@rule("deed", "cast(s) (your|their) <ordinal> <one> (each turn|in a turn|during <whose> turn)")
def casts_nth(place: int, noun: Noun, whose: Selector | None) -> Trigger | None:
    pattern = casts(All(noun.what(), noun.zone))
    if pattern is None:
        return None
    return While(Nth(pattern, place), TurnOf(whose)) if whose else Nth(pattern, place)


_MOVES = {"sacrifice": (BATTLEFIELD, "sacrificed"), "discard": (HAND, "discarded")}


def _gives_up(verb: str, one: Selector | None, several: Selector | None) -> Trigger:
    origin, done = next(pair for word, pair in _MOVES.items() if verb.startswith(word))
    return Moves(one or several or THIS, origin, verb=done, player=HOLE, batch=bool(several))


rule("deed", "<:sacrifice|sacrifices|discard|discards> (<any object>|<any objects>)")(_gives_up)
rule("deed done", "<:sacrificed|discarded> (<any object>|<any objects>)")(_gives_up)


@rule("deed", "play(s) <any object>")
@rule("deed done", "played <any object>")
def plays(land: Selector) -> Trigger | None:
    on_board = isinstance(land, All) and land.zone == BATTLEFIELD
    return Moves(land, to=BATTLEFIELD, verb="played", player=HOLE) if on_board else None


@rule("deed", "attack(s) <victim> [with <any objects>]")
def attacks_whom(victim: Selector, attackers: Selector | None) -> Trigger:
    return On(events.ATTACK, attackers, victim, HOLE, once_per="source")


rule("deed", "attack(s) with <any objects>")(
    lambda attackers: On(events.ATTACK, attackers, player=HOLE, once_per="player")
)


@rule("deed", "attack(s) with <comparison> <many>")
def attacks_with(comparison: tuple[str, Amount], noun: Noun) -> Trigger | None:
    if comparison[0] != "at least" or not isinstance(comparison[1], Num) or comparison[1] == ONE:
        return None
    count = CountOf(All(noun.having(Status("attacking")).what()))
    attack = On(events.ATTACK, All(noun.what()), player=HOLE, once_per="player")
    return While(attack, Compare(count, *comparison))


rule("deed", "put(s) one or more [<counter>] counters on <any object>")(
    lambda kind, what: On(events.PUT_COUNTERS, what, player=HOLE, verb=kind or "")
)


@rule("deed", "lose(s) control of <particular>")
def loses_control(what: Selector) -> Trigger:
    """A permanent that leaves the battlefield is no longer controlled either."""
    return either(On(events.CONTROL, what, player=HOLE), Moves(what, BATTLEFIELD, player=HOLE))


listing("deeds", "deed", "or")
rule("event", "<any player> <deed>")(about)
rule("event", "<any player> <deeds>", penalty=1)(lambda who, deeds: about(who, either(*deeds)))

# Circumstances

rule("occasion", "<event> during <whose> turn(s)")(lambda event, who: While(event, TurnOf(who)))
rule("occasion", "<event> during each of your turns")(lambda event: While(event, TurnOf(YOU)))
rule("occasion", "<event> while <condition>")(While)
alias("occasion", "<event>")
listing("occasions", "occasion", "or")


@rule("state", "<condition>")
def state(condition: Condition) -> Trigger | None:
    """Rule 603.8. What happened earlier in the turn is no state."""
    return None if contains(condition, Trigger) else WhenState(condition)


# Steps

phrases(
    "step",
    {
        "upkeep(s)": UPKEEP,
        "draw step(s)": DRAW,
        "(first|precombat) main phase(s)": MAIN1,
        "(second|postcombat) main phase(s)": MAIN2,
        "end step(s)": END,
        "cleanup step": CLEANUP,
        "combat": BEGIN_COMBAT,
    },
)
rule("moment", "the beginning of (each|the) <step>")(lambda step: AtStep(step, EVERYONE))
rule("moment", "the beginning of <whose> <step>")(lambda who, step: AtStep(step, who))
rule("moment", "the beginning of each of your <step>")(lambda step: AtStep(step, YOU))
rule("moment", "the beginning of the <step> of <player>")(AtStep)
rule("moment", "the beginning of combat on <whose> turn")(lambda who: AtStep(BEGIN_COMBAT, who))
phrases("moment", {"[the] end of combat": AtStep(END_COMBAT, EVERYONE)})
phrases("moment", {"end of combat on your turn": AtStep(END_COMBAT, YOU)})
