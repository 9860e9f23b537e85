"""Casting and playing cards from other zones, and copying spells."""

from dataclasses import dataclass, replace

from apnap.engine.abilities import NO_COST, CastWay, Costs, Static
from apnap.engine.events import CAST
from apnap.engine.node import Node, changed
from apnap.engine.nodes.amounts import ONE, Num, StatOf
from apnap.engine.nodes.base import Amount, Duration, Effect, Filter, Selector, Trigger
from apnap.engine.nodes.conditions import TurnOf
from apnap.engine.nodes.costs import PayLife
from apnap.engine.nodes.durations import THIS_TURN
from apnap.engine.nodes.filters import HasType, IsA
from apnap.engine.nodes.flow import Attempt, Delay, Reflexive
from apnap.engine.nodes.mods import Apply
from apnap.engine.nodes.patterns import EitherEvent, On
from apnap.engine.nodes.permissions import (
    FREE_CAST,
    PERMITTED,
    Cascade,
    CastNow,
    MarkTurn,
    MayPlay,
    UntilYourStep,
    WhileThere,
)
from apnap.engine.nodes.references import Target
from apnap.engine.nodes.selectors import ACTOR, THIS, YOU, TopCards, Within
from apnap.engine.nodes.stack_copies import COPY, ChangeTargets, CopySpell, SingleTarget
from apnap.engine.terms import (
    ANY_TYPE,
    BATTLEFIELD,
    END,
    EXILE,
    GRAVEYARD,
    LAND,
    LIBRARY,
    STACK,
    UPKEEP,
)
from apnap.oracle.grammar.casting.activated import both
from apnap.oracle.grammar.casting.costs import discard, paying, use
from apnap.oracle.grammar.clauses import act
from apnap.oracle.grammar.instructions.verbs import cards_in
from apnap.oracle.grammar.nouns import Noun
from apnap.oracle.grammar.sentences import Sentences, then
from apnap.oracle.parser import alias, phrases, rule
from apnap.oracle.pronouns import HOLE, It, ThisWay
from apnap.oracle.trees import contains, rewrite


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
        return MayPlay(who, self.how, self.spells, self.lands)


def _as_spell(noun: Noun) -> Filter | None:
    return None if noun.what() == IsA("spell") else noun.what()


alias("playable", "<pronoun>", "<target>", "<top>", "[the|all] <done this way>")
rule("playable", "<pronoun> (from|in) <place>")(lambda what, place: Within(what, place.zone))
rule("playable", "[the] <many>")(lambda noun: noun.group() if noun.zone == EXILE else None)


@rule("playing", "<:play|cast> <playable>")
def playing(verb: str, what: Selector) -> Playing | None:
    if isinstance(what, Target) and getattr(what.group, "zone", 0) & (BATTLEFIELD | STACK):
        return None
    return Playing(what, verb == "play")


# Where "spells" are cast from
alias("card source", "from among <pronoun>", "from among [the] <done this way>")
rule("card source", "from among [the] <many>")(lambda n: n.group() if n.zone == EXILE else None)
rule("card source", "from the top of your library")(lambda: TopCards(YOU))
rule("card source", "from <place>")(
    lambda place: place.holding(Noun((IsA("card"),))).group() if place.zone != LIBRARY else None
)


@rule("playing", "cast [<:a|an|any number of>] <noun> <card source> [<qualifier>]")
def spells_from(
    number: str | None, noun: Noun, source: Selector, more: Filter | None
) -> Playing | None:
    if noun.zone != STACK or bool(noun.plural) == (number in ("a", "an")):
        return None
    spells = _as_spell(noun.having(more) if more else noun)
    return Playing(source, False, spells, several=bool(noun.plural))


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
    return replace(play, how=changed(play.how, name="free", cost=NO_COST))


_ITS_VALUE = StatOf("mana value", THIS)
rule("price", "<mana>")(Costs)
phrases("price", {"life equal to (its|the spell 's) mana value": paying(PayLife(_ITS_VALUE))})


@rule("playing", "<playing> by paying <price> rather than paying its mana cost")
def for_a_price(play: Playing, cost: Costs) -> Playing:
    return replace(play, how=changed(play.how, cost=cost))


rule("playing", "<playing> <duration>")(lambda p, d: None if p.duration else replace(p, duration=d))
_REMAINS = "for as long as (it|they|that card|those cards) remain(s) exiled"
_WHILE_EXILED = WhileThere()
rule("playing", f"<playing> {_REMAINS}", penalty=-1)(lambda p: replace(p, duration=_WHILE_EXILED))
phrases("duration", {"until your next end step": UntilYourStep(END)})
phrases("duration", {"until [the beginning of] your next upkeep": UntilYourStep(UPKEEP)})

_THOSE = "to cast (it|them|that spell|those spells)"


@rule(
    "playing",
    f"<playing> [,] and mana of any type can be spent {_THOSE}",
    f"<playing> [,] and you may spend mana as though it were mana of any (color|type) {_THOSE}",
)
def with_any_mana(play: Playing) -> Playing:
    return replace(play, how=changed(play.how, any_mana=ANY_TYPE))


def _lasting(who: Selector, play: Playing) -> Effect | None:
    """One card of several can be allowed only for this turn, which is how long uses are counted."""
    if who.is_group() or (not play.several and play.duration != THIS_TURN):
        return None
    permission = changed(play.permission(who), once=not play.several)
    return Apply(play.what, (permission,), play.duration)


@rule("clause", "<player> may <playing>")
def may_play(who: Selector, play: Playing) -> Effect | None:
    """With no duration, it is done as the ability resolves (608.2g)."""
    if play.duration is not None:
        return _lasting(who, play)
    return Attempt(CastNow(play.what, play.how, play.spells, play.lands, play.several), who)


@rule("clause", "<duration> , <player> may <playing>", penalty=-2)
def may_play_for(duration: Duration, who: Selector, play: Playing) -> Effect | None:
    return None if play.duration else _lasting(who, replace(play, duration=duration))


rule("clause", f"{_REMAINS} , <player> may <playing>", penalty=-3)(
    lambda who, play: may_play_for(_WHILE_EXILED, who, play)
)


def _how(earlier: Sentences, **fields: object) -> Sentences | None:
    def revise(node: CastNow | MayPlay) -> Node:
        return changed(node, how=changed(node.how, **fields))

    def amend(effect: Effect) -> Effect | None:
        changes = [rewrite(effect, CastNow, revise), rewrite(effect, MayPlay, revise)]
        return next((one for one in changes if one != effect), None)

    last = amend(earlier[-1])
    return (*earlier[:-1], last) if last else None


@rule(
    "sentences",
    "<sentences> if (that spell|that card|it|a spell cast this way) would be put into (a|your)"
    " graveyard [this turn] , exile it instead .",
    penalty=-2,
)
def then_exiled(earlier: Sentences) -> Sentences | None:
    return _how(earlier, spent_to=EXILE)


@rule(
    "sentences",
    "<sentences> if you cast a spell this way , (mana of any type can be spent|you may spend"
    " mana as though it were mana of any (color|type)) to cast it .",
)
def then_any_mana(earlier: Sentences) -> Sentences | None:
    return _how(earlier, any_mana=ANY_TYPE)


@rule("plain static", "[<:once each turn|once during each of your turns> ,] you may <playing>")
def may_always(once: str | None, play: Playing) -> tuple[Static, ...] | None:
    if play.duration or play.several == bool(once) or contains(play.what, It, Target, ThisWay):
        return None
    yours = TurnOf(YOU) if once and "your" in once else None
    return (Static(play.what, (changed(play.permission(), once=bool(once), condition=yours),)),)


# A card's own permissions

phrases("own zone", {"your graveyard": GRAVEYARD, "exile": EXILE})
phrases("own zone", {"your graveyard or from exile": GRAVEYARD | EXILE})
rule("own way", "you may cast (this card|~) from <own zone>")(lambda z: CastWay("permitted", z))
rule("own way", "<own way> (as long as|if) <condition>")(lambda way, c: changed(way, condition=c))
rule("own way", "<own way> by paying <mana> rather than paying its mana cost")(
    lambda way, mana: changed(way, cost=Costs(mana))
)
rule("own way", "<own way> by <paying> in addition to paying its other costs")(
    lambda way, cost: changed(way, extra=cost)
)
rule("paying", "paying <life paid>")(lambda amount: paying(PayLife(amount)))
rule("paying", "discarding <count> <noun>")(lambda count, noun: discard(count, None, noun, None))
rule("paying", "<:sacrificing|exiling> <object>")(lambda verb, what: use(verb[:-3] + "e", what))
rule("paying", "<paying> and <paying>")(Costs.plus)
alias("ability", "<own way> .")
rule("ability", "(as long as|if) <condition> , <own way> .")(
    lambda condition, way: changed(way, condition=both(way.condition, condition))
)

act("discover <figure>")(lambda most: Cascade(most, True))
phrases("deed", {"discover(s)": On("discover", player=HOLE)})
rule("predicate", "become(s) plotted")(lambda: MarkTurn(HOLE, "is plotted"))
phrases("happening", {"becomes plotted": On("is plotted", HOLE)})

# Copies (707.10, 707.12)

phrases("times over", {"twice": Num(2)})
alias("times over", "<figure> times")


@act("copy (<pronoun>|<target>|<this>) [<times over>]")
def copy_spell(
    it: Selector | None, target: Target | None, this: Selector | None, often: Amount | None
) -> Effect | None:
    if target is not None and getattr(target.group, "zone", 0) != STACK:
        return None
    if isinstance(it, ThisWay) or (isinstance(it, It) and it.noun == IsA("ability")):
        return None
    return CopySpell(ACTOR, it or target or THIS, often or ONE)


_NEW_TARGETS = "may choose (new targets|a new target) for (the|that|those|each) (copy|copies)"


def _retargeting_later(later: Delay | Reflexive) -> Effect:
    effect = _retargeting(later.ability.effect) or later.ability.effect
    return changed(later, ability=changed(later.ability, effect=effect))


def _retargeting(effect: Effect) -> Effect | None:
    new = rewrite(effect, CopySpell, lambda copy: changed(copy, new_targets=True))
    new = rewrite(rewrite(new, Delay, _retargeting_later), Reflexive, _retargeting_later)
    return new if new != effect else None


@rule("sentences", f"<sentences> (you|they|that player) {_NEW_TARGETS} .")
def new_targets(earlier: Sentences) -> Sentences | None:
    last = _retargeting(earlier[-1])
    return (*earlier[:-1], last) if last else None


rule("clause", f"<clause> and [you] {_NEW_TARGETS}")(_retargeting)
act("choose new targets for (<target>|<pronoun>)")(lambda a, b: ChangeTargets(a or b))
phrases("qualifier", {"with a single target": SingleTarget()})


@act("change the target of <target>")
def change_target(what: Target) -> Effect | None:
    return ChangeTargets(what, True) if contains(what, SingleTarget) else None


@rule(
    "sentences",
    "[<sentences>] copy <playable> . you may cast (the copy|the copies|any number of the"
    " copies) [<:without paying its mana cost|without paying their mana costs>] .",
    penalty=-1,
)
def cast_copies(earlier: Sentences | None, what: Selector, free: str | None) -> Sentences:
    casting = Attempt(CastNow(what, FREE_CAST if free else PERMITTED, several=True, copies=True))
    return then(earlier, casting) if earlier else (casting,)


@rule("deed", "(cast|casts) or (copy|copies) <any object>")
def casts_or_copies(spell: Selector) -> Trigger:
    return EitherEvent((On(CAST, spell, player=HOLE), On(COPY, spell, player=HOLE)))


rule("deed", "(copy|copies) <any object>")(lambda spell: On(COPY, spell, player=HOLE))
