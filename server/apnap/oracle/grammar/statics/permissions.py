"""Casting and playing cards from other zones."""

from collections.abc import Callable
from dataclasses import dataclass, replace

from apnap.engine.casting.costs import CounterCost, PayLife, Spending
from apnap.engine.mechanics.actions.reveal import Look
from apnap.engine.mechanics.continuous.effects import Apply
from apnap.engine.mechanics.game.designations import Mark
from apnap.engine.mechanics.instructions.options import Attempt
from apnap.engine.mechanics.instructions.sequences import sequence
from apnap.engine.mechanics.keywords.cascade import Cascade
from apnap.engine.mechanics.spells.permissions import PERMITTED, CastNow, MayPlay
from apnap.engine.mechanics.spells.used_permissions import PermissionUsed
from apnap.engine.model.abilities import NO_COST, CastWay, Costs, Static
from apnap.engine.model.casting import WayToCast
from apnap.engine.model.event_terms import EventKind, Verb
from apnap.engine.model.kinds import Duration, Effect, Filter, Selector, Trigger
from apnap.engine.model.mana_cost import GENERIC, ManaCost
from apnap.engine.model.node import Node, changed
from apnap.engine.model.notes import Designation
from apnap.engine.model.terms import (
    ANY_TYPE,
    ANYWHERE,
    BATTLEFIELD,
    END,
    EXILE,
    GRAVEYARD,
    HAND,
    LAND,
    LIBRARY,
    NOWHERE,
    OUTSIDE,
    PERMANENT,
    STACK,
    TYPE_NAMES,
    UPKEEP,
    bits_in,
)
from apnap.engine.phrases.amounts import ONE, StatOf, Tally
from apnap.engine.phrases.conditions import Not, TurnOf, at_least
from apnap.engine.phrases.counters import HasCounter
from apnap.engine.phrases.durations import THIS_TURN, AsLongAs, Soonest, UntilNext, WhileThere
from apnap.engine.phrases.event_patterns import EitherEvent, Moves, On
from apnap.engine.phrases.filters import State, Status, all_of
from apnap.engine.phrases.narrowed_events import FromZone
from apnap.engine.phrases.positions import LibraryTop, TopCards
from apnap.engine.phrases.qualities import HasType, IsA, Sort
from apnap.engine.phrases.references import Target
from apnap.engine.phrases.selectors import ACTOR, EVERYONE, OPPONENTS, THIS, YOU, All, This, Within
from apnap.engine.phrases.stats import HasStat, Stat
from apnap.engine.rules.shown_cards import Shown
from apnap.oracle.grammar.costs.activated_abilities import both
from apnap.oracle.grammar.costs.parts import discard, paying, remove_from_among, use
from apnap.oracle.grammar.events.patterns import about
from apnap.oracle.grammar.phrases.nouns import Noun
from apnap.oracle.grammar.phrases.objects import within
from apnap.oracle.grammar.sentences.clauses import act
from apnap.oracle.grammar.sentences.instructions import Sentences
from apnap.oracle.grammar.sentences.verbs import cards_in
from apnap.oracle.parsing.parser import alias, phrases, rule
from apnap.oracle.parsing.preferences import Preference
from apnap.oracle.resolving.pronouns import HOLE, It, ThatPlayer, ThisWay
from apnap.oracle.trees import contains, rewrite, zone_of


@dataclass(frozen=True)
class Playing:
    """What follows "may": which cards, as what, how, and for how long."""

    what: Selector
    lands: bool = False
    spells: Filter | None = None
    how: CastWay = PERMITTED
    several: bool = True
    duration: Duration | None = None

    def permission(self, who: Selector = YOU) -> MayPlay:
        return MayPlay(who, self.how, self.spells, lands=self.lands)


def _as_spell(noun: Noun) -> Filter | None:
    return None if noun.what() == IsA(Sort.SPELL) else noun.what()


alias("playable", "<pronoun>", "<target>", "<top>", "[the|all] <done this way>")
rule("playable", "<pronoun> (from|in) <place>")(within)
rule("playable", "[the] <many>")(lambda noun: noun.group() if noun.zone == EXILE else None)


@rule("playing", "<:play|cast> <playable>")
def playing(verb: str, what: Selector) -> Playing | None:
    if isinstance(what, Target) and zone_of(what.group) & (BATTLEFIELD | STACK):
        return None
    return Playing(what, verb == "play")


# Where "spells" are cast from
alias("card source", "from among <pronoun>", "from among [the] <done this way>")
rule("card source", "from among [the] <many>")(lambda n: n.group() if n.zone == EXILE else None)
rule("card source", "from the top of your library")(lambda: LibraryTop(YOU))
rule("card source", "from <place>")(
    lambda place: place.holding(Noun((IsA(Sort.CARD),))).group() if place.zone != LIBRARY else None
)


@rule("playing", "cast [<:a|an|any number of>] <noun> <card source> [<qualifier>]")
def spells_from(
    number: str | None, noun: Noun, source: Selector, more: Filter | None
) -> Playing | None:
    if noun.zone != STACK or bool(noun.plural) == (number in ("a", "an")):
        return None
    if more and contains(more, HasCounter):
        return None  # the counters are on the card, and the spell has none (122.2)
    spells = _as_spell(noun.having(more) if more else noun)
    return Playing(source, False, spells, several=bool(noun.plural))


rule("playing", "<:play|cast> one of <pronoun>")(
    lambda verb, what: Playing(what, verb == "play", several=False)
)
rule("playing", "cast <this> from your graveyard")(lambda this: Playing(Within(this, GRAVEYARD)))
rule("playing", "play lands <card source>")(lambda source: Playing(source, True, HasType(LAND)))
rule("playing", "play (cards|lands and cast spells) <card source>")(lambda src: Playing(src, True))
rule("playing", "play lands and cast <spell noun> <card source>")(
    lambda noun, source: Playing(source, True, noun.what()) if _as_spell(noun) else None
)
phrases(
    "playing",
    {
        "play a land from your graveyard": Playing(
            cards_in(GRAVEYARD, YOU), True, HasType(LAND), several=False
        )
    },
)


@rule("playing", "<playing> without paying (its|their|that card 's|that spell 's) mana cost(s)")
def for_free(play: Playing) -> Playing:
    return replace(play, how=changed(play.how, name=WayToCast.FREE, cost=NO_COST))


_ITS_VALUE = StatOf(Stat.MANA_VALUE, THIS)
rule("price", "<mana>")(Costs)
phrases(
    "price",
    {"an amount of {E} equal to its mana value": paying(CounterCost(ACTOR, "energy", _ITS_VALUE))},
)
phrases("price", {"life equal to (its|the spell 's) mana value": paying(PayLife(_ITS_VALUE))})


@rule("playing", "<playing> by paying <price> rather than paying its mana cost")
def for_a_price(play: Playing, cost: Costs) -> Playing:
    return replace(play, how=changed(play.how, cost=cost))


rule("playing", "<playing> <duration>")(lambda p, d: None if p.duration else replace(p, duration=d))
_REMAINS = "for as long as (it|they|that card|those cards) remain(s) exiled"
_WHILE_EXILED = WhileThere()
rule("playing", f"<playing> {_REMAINS}", preference=Preference.SET_PHRASE)(
    lambda p: replace(p, duration=_WHILE_EXILED)
)
rule("duration", "until the end of their next turn", placed=True)(
    lambda at: UntilNext(ThatPlayer(at), through=True)
)
phrases("duration", {"until your next end step": UntilNext(YOU, END)})
phrases("duration", {"until [the beginning of] your next upkeep": UntilNext(YOU, UPKEEP)})

_THOSE = "to cast (it|them|that spell|those spells)"


phrases(
    "any mana",
    {
        "mana of any type can be spent": ANY_TYPE | GENERIC,
        "(you|they) may spend mana as though it were mana of any type": ANY_TYPE | GENERIC,
        "(you|they) may spend mana as though it were mana of any color": ANY_TYPE,
    },
)


@rule("playing", f"<playing> [,] and <any mana> {_THOSE}")
def with_any_mana(play: Playing, mana: int) -> Playing:
    return replace(play, how=play.how.provided(any_mana=mana))


# Rule 601.3e: these ask about the spell that the card would be.
rule("would be", "it 's (a|an) <spell noun>")(Noun.what)
rule("would be", "(that|the) spell 's mana value is <comparison>")(
    lambda test: all_of(IsA(Sort.SPELL), HasStat(Stat.MANA_VALUE, *test))
)


@rule("playing", "<playing> if <would be>", preference=Preference.PART_OF_INSTRUCTION)
def only_as(play: Playing, spells: Filter) -> Playing | None:
    return None if play.spells or play.lands else replace(play, spells=spells)


def until_used(lasts: Duration | None) -> Duration:
    """For a permission that is given `once`."""
    unused = AsLongAs(Not(PermissionUsed()))
    return Soonest((lasts, unused)) if lasts else unused


def _lasting(who: Selector, play: Playing) -> Effect | None:
    """Uses are counted only for a turn, so a longer permission for one card ends with its use."""
    if who.is_group():
        return None
    if not play.several and play.duration not in (None, THIS_TURN):
        play = replace(play, duration=until_used(play.duration))
    permission = changed(play.permission(who), once=not play.several)
    if isinstance(play.what, TopCards) and play.what.amount == ONE:
        play = replace(play, what=LibraryTop(play.what.who))
    return Apply(play.what, (permission,), play.duration)


def _is_one(what: Selector) -> bool:
    what = what.what if isinstance(what, Within) else what
    single = isinstance(what, Target) and what.most == ONE
    return single or what == THIS or (isinstance(what, It) and what.plural is False)


@rule("clause", "<player> may <playing>")
def may_play(who: Selector, play: Playing) -> Effect | None:
    """With no duration, it is done as the ability resolves (608.2g)."""
    if play.duration is not None:
        return _lasting(who, play)
    several = play.several and not _is_one(play.what)
    return Attempt(
        CastNow(play.what, play.how, play.spells, lands=play.lands, several=several), who
    )


@rule("clause", "<duration> , <player> may <playing>", preference=Preference.PART_OF_INSTRUCTION)
def may_play_for(duration: Duration, who: Selector, play: Playing) -> Effect | None:
    return None if play.duration else _lasting(who, replace(play, duration=duration))


rule("clause", f"{_REMAINS} , <player> may <playing>", preference=Preference.ONE_ACTION)(
    lambda who, play: may_play_for(_WHILE_EXILED, who, play)
)


@rule("statement", "during any turn you <deed done> , you may <playing>")
def in_such_turns(deed: Trigger, play: Playing) -> Effect | None:
    done = about(YOU, deed)
    if done is None or play.duration or not play.several:
        return None
    permission = changed(play.permission(), condition=at_least(Tally(done)))
    return Apply(play.what, (permission,), _WHILE_EXILED)


def _how(earlier: Sentences, change: Callable[[CastWay], CastWay]) -> Sentences | None:
    def revise(node: CastNow | MayPlay) -> Node:
        return changed(node, how=change(node.how))

    def amend(effect: Effect) -> Effect | None:
        changes = [rewrite(effect, CastNow, revise), rewrite(effect, MayPlay, revise)]
        return next((one for one in changes if one != effect), None)

    last = amend(earlier[-1])
    return (*earlier[:-1], last) if last else None


@rule(
    "sentences",
    "<sentences> if (that spell|that card|it|a spell cast this way) would be put into (a|your)"
    " graveyard [this turn] , exile it instead .",
    preference=Preference.PART_OF_INSTRUCTION,
)
def then_exiled(earlier: Sentences) -> Sentences | None:
    return _how(earlier, lambda way: way.provided(spent_to=EXILE))


@rule("sentences", "<sentences> if you cast a spell this way , <any mana> to cast it .")
@rule("sentences", "<sentences> <any mana> to cast (spells|a spell) this way .")
def then_any_mana(earlier: Sentences, mana: int) -> Sentences | None:
    return _how(earlier, lambda way: way.provided(any_mana=mana))


@rule("plain static", "[<:once each turn|once during each of your turns> ,] you may <playing>")
def may_always(once: str | None, play: Playing) -> tuple[Static, ...] | None:
    if (
        play.duration
        or play.several == bool(once)
        or contains(play.what, It, Target, ThisWay, This)
    ):
        return None
    yours = TurnOf(YOU) if once and "your" in once else None
    return (Static(play.what, (changed(play.permission(), once=bool(once), condition=yours),)),)


@rule(
    "static sentences",
    "<static sentences> if a spell cast this way would be put into (a|your) graveyard , exile"
    " it instead .",
)
def always_exiled(statics: tuple[Static, ...]) -> tuple[Static, ...] | None:
    last = rewrite(statics[-1], MayPlay, lambda p: changed(p, how=p.how.provided(spent_to=EXILE)))
    return (*statics[:-1], last) if last != statics[-1] else None


@rule(
    "static sentences",
    "<static sentences> if you cast a spell this way , pay <price> rather than pay its mana cost .",
)
def always_for(statics: tuple[Static, ...], cost: Costs) -> tuple[Static, ...] | None:
    last = rewrite(statics[-1], MayPlay, lambda p: changed(p, how=changed(p.how, cost=cost)))
    return (*statics[:-1], last) if last != statics[-1] else None


@rule(
    "plain static",
    "you may play a land and cast a permanent spell of each permanent type from your graveyard",
)
def one_of_each_type() -> tuple[Static, ...]:
    """A card of several types uses up one of them, as its player chooses."""
    types = [(bit, TYPE_NAMES[bit].lower()) for bit in bits_in(PERMANENT)]
    ways = [
        MayPlay(
            YOU,
            CastWay(WayToCast(f"as {name}"), NOWHERE),
            HasType(bit),
            lands=bit == LAND,
            once=True,
            card_type=bit,
        )
        for bit, name in types
    ]
    return (Static(cards_in(GRAVEYARD, YOU), tuple(ways)),)


# Cards that stay in view (401.5)
def _shown(what: Selector, *, publicly: bool = True) -> tuple[Static, ...]:
    return (Static(what, (Shown(publicly=publicly),)),)


phrases(
    "plain static",
    {
        "you may look at the top card of your library any time": _shown(
            LibraryTop(YOU), publicly=False
        ),
        "play with the top card of your library revealed": _shown(LibraryTop(YOU)),
        "players play with the top card of their libraries revealed": _shown(LibraryTop(EVERYONE)),
        "players play with their hands revealed": _shown(cards_in(HAND, EVERYONE)),
        "play with your hand revealed": _shown(cards_in(HAND, YOU)),
        "your opponents play with their hands revealed": _shown(cards_in(HAND, OPPONENTS)),
    },
)


@rule("plain static", "you may look at [the] <many> [any time]")
def may_look(noun: Noun) -> tuple[Static, ...] | None:
    lasting = noun.zone == EXILE or Status(State.FACE_DOWN) in noun.traits
    return _shown(All(noun.what(), noun.zone), publicly=False) if lasting else None


@rule("plain static", "you may look at the top card of your library and at <many> any time")
def may_look_at_both(noun: Noun) -> tuple[Static, ...] | None:
    others = may_look(noun)
    return (*_shown(LibraryTop(YOU), publicly=False), *others) if others else None


@rule("clause", "until end of turn , you may look at <many> any time")
def may_look_this_turn(noun: Noun) -> Effect | None:
    hidden = All(noun.what(), noun.zone)
    lasting = Apply(hidden, (Shown(),), THIS_TURN)
    return sequence(Look(YOU, hidden), lasting) if Status(State.FACE_DOWN) in noun.traits else None


# A card's own permissions

phrases("own zone", {"your graveyard": GRAVEYARD, "exile": EXILE})
phrases("own zone", {"your graveyard or from exile": GRAVEYARD | EXILE})
rule("own way", "you may cast <this> from <own zone>")(lambda _, z: CastWay(WayToCast.PERMITTED, z))
rule("own way", "<own way> using its <WayToCast:blitz|warp|bestow|sneak|mutate> ability")(
    lambda way, name: way.provided(using=name)
)
rule("own way", "<own way> (as long as|if) <condition>")(lambda way, c: changed(way, condition=c))
rule("own way", "<own way> by <paying> rather than paying its mana cost")(
    lambda way, cost: changed(way, cost=cost)
)
rule("own way", "<own way> by <paying> in addition to paying its other costs")(
    lambda way, cost: changed(way, extra=cost)
)
rule("paying", "paying <mana>")(Costs)
rule("paying", "removing <count> [<counter>] counters from among <group>")(remove_from_among)
rule("paying", "paying <life paid>")(lambda amount: paying(PayLife(amount)))
rule("paying", "discarding <count> <noun>")(lambda count, noun: discard(count, None, noun, None))
rule("paying", "<:sacrificing|exiling> <object>")(
    lambda verb, what: use(Spending(verb[:-3] + "e"), what)
)
rule("paying", "<paying> and <paying>")(Costs.plus)
alias("ability", "<own way> .")
rule("ability", "(as long as|if) <condition> , <own way> .")(
    lambda condition, way: changed(way, condition=both(way.condition, condition))
)

act("discover <figure>")(lambda most: Cascade(most, discovers=True))
phrases("deed", {"discover(s)": On(EventKind.DISCOVER, player=HOLE)})
rule("predicate", "become(s) plotted")(lambda: Mark(HOLE, Designation.PLOTTED))
phrases("happening", {"becomes plotted": On(EventKind.PLOTTED, HOLE)})


@rule("deed", "play(s) a card [from <:exile>]")
def plays_card(exile: str | None) -> Trigger:
    """Rule 601.1a."""
    origin, card = EXILE if exile else ANYWHERE, All(IsA(Sort.CARD), STACK | BATTLEFIELD)
    land = Moves(card, origin, BATTLEFIELD, Verb.PLAYED, HOLE)
    return EitherEvent((FromZone(On(EventKind.CAST, card, player=HOLE), origin), land))


@rule("sentences", "<sentences> a spell cast this way costs <mana> more to cast .")
def then_dearer(earlier: Sentences, mana: ManaCost) -> Sentences | None:
    return _how(earlier, lambda way: changed(way, extra=way.extra.plus(Costs(mana))))


rule("playing", "play a card you own from outside the game")(
    lambda: Playing(cards_in(OUTSIDE, YOU), True, several=False)
)


@rule("clause", "you may look at and <playing>")
def look_and_play(play: Playing) -> Effect | None:
    """Rule 406.3: whoever may once look at a face-down card in exile may go on looking."""
    permission = _lasting(YOU, play) if play.duration else None
    return permission and sequence(Look(YOU, play.what), permission)
