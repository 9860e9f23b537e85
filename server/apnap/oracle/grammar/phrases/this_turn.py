"""Conditions, amounts and descriptions about what has happened this turn."""

from __future__ import annotations

from apnap.engine.model.casting import WayToCast
from apnap.engine.model.event_terms import EventKind, Verb
from apnap.engine.model.kinds import Amount, Condition, Filter, Selector, Trigger
from apnap.engine.model.node import changed
from apnap.engine.model.terms import (
    ANYWHERE,
    BATTLEFIELD,
    CREATURE,
    GRAVEYARD,
    HAND,
    PERMANENT,
    STACK,
)
from apnap.engine.phrases.amounts import CountOf, Num, StatOf, Tally
from apnap.engine.phrases.characteristics import Aspect, Variety
from apnap.engine.phrases.conditions import Compare, Exists, Not, at_least
from apnap.engine.phrases.event_patterns import Moves, On, dies, enters
from apnap.engine.phrases.filters import Among, AnyOf, ControlledBy, Non, OwnedBy, all_of
from apnap.engine.phrases.how_cast import CastBy, CastFrom, CastWith
from apnap.engine.phrases.qualities import HasType, IsA, Sort
from apnap.engine.phrases.selectors import ACTOR, EVERYONE, THIS, YOU, All, Those
from apnap.engine.phrases.stats import Comparison, Stat
from apnap.engine.phrases.this_turn import (
    Activations,
    Arrived,
    CastInTurn,
    Did,
    EverOnBattlefield,
    NotThisSpell,
    SpellsCast,
    Tested,
)
from apnap.oracle.grammar.events.objects import put_into
from apnap.oracle.grammar.events.patterns import about, either
from apnap.oracle.grammar.phrases.conditions import Stock
from apnap.oracle.grammar.phrases.nouns import Noun, any_of
from apnap.oracle.grammar.phrases.qualifiers import Compared
from apnap.oracle.parsing.parser import alias, phrases, rule
from apnap.oracle.parsing.preferences import Preference
from apnap.oracle.resolving.pronouns import HOLE, Hole, ThisWay
from apnap.oracle.trees import contains, rewrite

_ATTACKED, _BLOCKED = On(EventKind.ATTACK, HOLE), On(EventKind.BLOCK, HOLE)
phrases(
    "happened",
    {
        "died": dies(HOLE),
        "entered [the battlefield]": enters(HOLE),
        "left the battlefield": Moves(HOLE, BATTLEFIELD),
        "attacked": _ATTACKED,
        "blocked": _BLOCKED,
        "attacked or blocked": either(_ATTACKED, _BLOCKED),
        "(was|were) cast": On(EventKind.CAST, HOLE),
    },
)
rule("happened", "<happened> under <whose> control")(
    lambda move, who: changed(move, player=who) if isinstance(move, Moves) else None
)
rule("happened", "left <whose> graveyard")(lambda who: Moves(HOLE, GRAVEYARD, owner=who))
rule("happened", "attacked <victim>")(lambda whom: On(EventKind.ATTACK, HOLE, whom))
rule("happened", "blocked <any object>")(lambda attacker: On(EventKind.BLOCK, HOLE, attacker))
rule("happened", "(was|were) blocked by <any object>")(lambda by: On(EventKind.BLOCK, by, HOLE))
rule("happened", "blocked or (was|were) blocked by <any object>")(
    lambda other: either(On(EventKind.BLOCK, HOLE, other), On(EventKind.BLOCK, other, HOLE))
)
phrases("turn", {"this turn": False, "last turn": True})


def _tally(noun: Noun, pattern: Trigger, *, last: bool = False) -> Amount | None:
    filled = about(All(noun.what(), noun.zone or ANYWHERE), pattern)
    return Tally(filled, last_turn=last) if filled else None


def _enough(amount: Amount, test: Compared | None) -> Condition:
    return at_least(amount) if test is None else Compare(amount, *test)


@rule("fact", "<stock> <happened> <turn>")
def some_did(stock: Stock, pattern: Trigger, last: bool) -> Condition | None:
    """Only moves and casts happen once to an object, so only they can be counted as objects."""
    once = isinstance(pattern, Moves) or pattern.kinds() == (EventKind.CAST,)
    tally = _tally(stock[0], pattern, last=last)
    countable = once or stock[1] in (None, (Comparison.EXACTLY, Num(0)))
    return _enough(tally, stock[1]) if tally and countable else None


@rule("fact", "you had <stock> enter the battlefield under <whose> control <turn>")
def had_enter(stock: Stock, who: Selector, last: bool) -> Condition | None:
    return some_did(stock, Moves(HOLE, to=BATTLEFIELD, player=who), last)


def _did(pattern: Trigger) -> Filter | None:
    """What has left the battlefield is not there to be described."""
    if isinstance(pattern, Moves) and pattern.to != BATTLEFIELD:
        return None
    return Did(rewrite(pattern, Hole, lambda _: Tested()))


rule("trait", "[has] <happened> this turn")(_did)
rule("qualifier", "that <happened> this turn")(_did)
rule("qualifier", "dealt damage [by <any object>] this turn")(
    lambda source: _did(On(EventKind.DAMAGE, HOLE, source))
)
phrases(
    "base happening",
    {"attack": _ATTACKED, "block": _BLOCKED, "enter [the battlefield]": enters(HOLE)},
)
phrases("base happening", {"attack or block": either(_ATTACKED, _BLOCKED)})
for _category, _pattern in (("trait", "didn't"), ("qualifier", "that didn't")):
    rule(_category, f"{_pattern} <base happening> this turn")(lambda p: Non(_did(p) or p))
rule("qualifier", "that (was|were) put there [from <origin>] this turn")(
    lambda origin: Arrived(origin or ANYWHERE)
)


@rule("per", "<every> that <happened> this turn")
@rule("counted", "<many> that <happened> this turn")
def that_left(noun: Noun, pattern: Trigger) -> Amount | None:
    return _tally(noun, pattern) if _did(pattern) is None else None


@rule("per", "<every> that <happened> this turn", preference=Preference.OWN_RULE)
@rule("counted", "<many> that <happened> this turn", preference=Preference.OWN_RULE)
def that_ever_did(noun: Noun, pattern: Trigger) -> Amount | None:
    """Rule 608.2i: they need not be there any more, unless the noun says who controls them now."""
    if noun.zone != BATTLEFIELD or contains(noun.what(), ControlledBy) or _did(pattern) is None:
        return None
    return _doers(noun, pattern)


@rule("per", "<every> you controlled that <happened> this turn", preference=Preference.OWN_RULE)
def yours_that_did(noun: Noun, pattern: Trigger) -> Amount | None:
    return _doers(noun.having(ControlledBy(YOU)), pattern) if _did(pattern) else None


def _doers(noun: Noun, pattern: Trigger) -> Amount | None:
    if isinstance(pattern, Moves):
        return _tally(noun, pattern)
    if pattern == _ATTACKED and noun.what() == HasType(CREATURE):  # nothing else can have attacked
        return Tally(On(EventKind.ATTACK), distinct=True)
    did = _did(pattern)
    return EverOnBattlefield(all_of(noun.what(), did)) if did else None


# Players

_GAINED, _LOST = On(EventKind.GAIN_LIFE, player=HOLE), On(EventKind.LOSE_LIFE, player=HOLE)
_DREW = On(EventKind.DRAW, player=HOLE)
_DESCENDED = Moves(
    All(all_of(HasType(PERMANENT), IsA(Sort.CARD)), ANYWHERE), to=GRAVEYARD, owner=HOLE
)
phrases(
    "deed done",
    {
        "gained life": _GAINED,
        "lost life": _LOST,
        "gained or lost life": either(_GAINED, _LOST),
        "(drew|drawn) a card": _DREW,
        "attacked [with a creature]": On(EventKind.ATTACK, player=HOLE),
        "descended": _DESCENDED,  # 700.11
    },
)
rule("deed done", "attacked with <any object>")(
    lambda what: On(EventKind.ATTACK, what, player=HOLE)
)
_COUNTABLE = {
    "cast": (STACK, lambda what: On(EventKind.CAST, what, player=HOLE)),
    "drawn": (0, lambda what: _DREW),
    "drew": (0, lambda what: _DREW),
    "discarded": (0, lambda what: Moves(what, HAND, verb=Verb.DISCARDED, player=HOLE)),
    "sacrificed": (BATTLEFIELD, lambda w: Moves(w, BATTLEFIELD, verb=Verb.SACRIFICED, player=HOLE)),
}
alias("counted deed", "<:cast|drawn|drew|discarded|sacrificed>")


def _deeds(verb: str, noun: Noun, who: Selector = ACTOR, *, last: bool = False) -> Amount | None:
    zone, build = _COUNTABLE[verb]
    if noun.zone != zone or (verb.startswith("dr") and noun.what() != IsA(Sort.CARD)):
        return None
    pattern: Trigger = build(All(noun.what(), zone or ANYWHERE))  # type: ignore[no-untyped-call]
    return Tally(rewrite(pattern, Hole, lambda _: who), last_turn=last)


def _by_actor(pattern: Trigger) -> Trigger:
    return rewrite(pattern, Hole, lambda _: ACTOR)


rule("standing", "['ve|has|have] <deed done> <turn>")(
    lambda pattern, last: at_least(Tally(_by_actor(pattern), last_turn=last))
)
rule("standing", "(haven't|hasn't|didn't) <deed done> <turn>")(
    lambda pattern, last: Not(at_least(Tally(_by_actor(pattern), last_turn=last)))
)
phrases(
    "deed done", {"attack [with a creature]": On(EventKind.ATTACK, player=HOLE), "lose life": _LOST}
)


@rule("standing", "['ve|has|have] <counted deed> <comparison> <many> <turn>")
def did_several(verb: str, test: Compared, noun: Noun, last: bool) -> Condition | None:
    tally = _deeds(verb, noun, ACTOR, last=last)
    return Compare(tally, *test) if tally else None


@rule("standing", "['ve|has|have] <:gained|lost> <comparison> life <turn>")
def life_changed(verb: str, test: Compared, last: bool) -> Condition:
    return Compare(
        Tally(_by_actor(_GAINED if verb == "gained" else _LOST), total=True, last_turn=last), *test
    )


@rule("standing", "['ve|has|have] attacked with <comparison> <many> this turn")
def attacked_with(test: Compared, noun: Noun) -> Condition:
    attack = On(EventKind.ATTACK, All(noun.what()), player=ACTOR)
    return Compare(Tally(attack, distinct=True), *test)


@rule("per", "<every> <any player> ['ve|has|have] <counted deed> this turn")
@rule("counted", "<many> <any player> ['ve|has|have] <counted deed> this turn")
def deeds_counted(noun: Noun, who: Selector, verb: str) -> Amount | None:
    return _deeds(verb, noun, who)


rule("per", "<every> cast this turn")(lambda noun: _deeds("cast", noun, EVERYONE))
rule("counted", "<many> cast this turn")(lambda noun: _deeds("cast", noun, EVERYONE))


@rule("term", "the [total] [amount of] life <any player> ['ve|has|have] <:gained|lost> this turn")
@rule("per", "1 life <any player> ['ve|has|have] <:gained|lost> this turn")
def life_total(who: Selector, verb: str) -> Amount:
    return Tally(rewrite(_GAINED if verb == "gained" else _LOST, Hole, lambda _: who), total=True)


@rule("term", "the [total] [amount of] damage [already] dealt to <recipient> [so far] this turn")
def damage_total(victim: Selector) -> Amount:
    return Tally(On(EventKind.DAMAGE, victim), total=True)


# "This way"


@rule("fact", "<stock> (is|was|are|were) <done> this way")
@rule("fact", "(you|they) <done> <stock> this way", preference=Preference.GENERAL_WORDING)
def done_this_way(one: Stock | Verb, other: Stock | Verb) -> Condition | None:
    stock, verb = (other, one) if isinstance(one, Verb) else (one, other)
    if isinstance(stock, Verb) or not isinstance(verb, Verb):
        return None
    done = Those(ThisWay(verb), stock[0].what())
    return Exists(done) if stock[1] is None else Compare(CountOf(done), *stock[1])


phrases("done", {"discard": Verb.DISCARDED, "sacrifice": Verb.SACRIFICED, "exile": Verb.EXILED})
phrases(
    "done", {"reveal": Verb.REVEALED, "mill": Verb.MILLED, "draw": Verb.DRAWN, "return": Verb.PUT}
)
rule("fact", "you don't cast <pronoun>")(lambda it: Not(Exists(ThisWay(Verb.CAST))))
rule("fact", "<pronoun> (is|was|'s) <done> this way")(lambda it, verb: Exists(ThisWay(verb)))


rule("per", "<every> put into <place> from <origin> this turn")(
    lambda noun, place, origin: (move := put_into(place, origin)) and _tally(noun, move)
)


@rule("trait", "entered from your graveyard or you cast it from your graveyard")
def came_from_graveyard() -> Filter:
    return all_of(OwnedBy(YOU), AnyOf((Arrived(GRAVEYARD), CastFrom(GRAVEYARD))))


@rule("nth spell", "the <ordinal> <one>")
def nth_spell(place: int, noun: Noun) -> Filter | None:
    traits = [NotThisSpell() if trait == Non(Among(THIS)) else trait for trait in noun.traits]
    spells = all_of(any_of(*noun.kinds), *traits, CastBy(YOU))
    return CastInTurn(spells, place) if noun.zone == STACK else None


alias("trait", "(is|'s) <nth spell> you ['ve] cast this turn")


@rule("fact", "this ability has been activated <comparison> times this turn")
def activated(test: Compared) -> Condition:
    return Compare(Activations(), *test)


@rule(
    "fact",
    "(a|an|one or more) [<counter>] (counter was|counters were) put on <any object> "
    "[under <whose> control] this turn",
)
def counters_were_put(kind: str | None, what: Selector, who: Selector | None) -> Condition:
    return at_least(Tally(On(EventKind.PUT_COUNTERS, what, counter=kind or "", controller=who)))


rule("deed done", "activated an ability of <any object>")(
    lambda source: On(EventKind.ACTIVATE, source, player=HOLE)
)
rule("standing", "['ve|has|have] <deed done> or <deed done> this turn", preference=Preference.LIST)(
    lambda *deeds: at_least(Tally(rewrite(either(*deeds), Hole, lambda _: ACTOR)))
)


_WARPED = On(EventKind.CAST, All(CastWith(WayToCast.WARP), STACK))  # 702.185c
phrases("fact", {"a spell was warped this turn": at_least(Tally(_WARPED))})


@rule("past spells", "<many> you 've cast this turn")
def past_spells(noun: Noun) -> Selector | None:
    return Those(SpellsCast(YOU), noun.what()) if noun.zone == STACK else None


rule("per", "<aspect> among <past spells>")(Variety)
rule("measure", "<aspects> among <past spells>")(
    lambda aspect, spells: Variety(Aspect(aspect), spells)
)
rule("term", "the (total|<:greatest>) mana value (of|among) <past spells>")(
    lambda greatest, spells: StatOf(Stat.MANA_VALUE, spells, greatest=bool(greatest))
)


@rule("fact", "<comparison> damage was dealt to <particular> this turn")
def dealt_so_much(test: Compared, what: Selector) -> Condition:
    return Compare(damage_total(what), *test)
