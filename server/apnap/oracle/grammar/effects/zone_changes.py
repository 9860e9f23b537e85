"""Moving objects between zones: return, put, exile, sacrifice, discard."""

from __future__ import annotations

from dataclasses import dataclass, replace

from apnap.engine.mechanics.actions.sacrifice_and_discard import Discard, Sacrifice
from apnap.engine.mechanics.actions.tap import Tap
from apnap.engine.mechanics.instructions.sequences import sequence
from apnap.engine.mechanics.one_shot.arrivals import (
    ArrivesAttached,
    ArrivesAttacking,
    ArrivesTransformed,
    ArrivesUnder,
    ArrivesWithCounters,
    ExiledFaceDown,
)
from apnap.engine.mechanics.one_shot.combat import BecomeBlocked, LeaveCombat
from apnap.engine.mechanics.one_shot.exiling import ExiledWith, ExileUntil
from apnap.engine.mechanics.one_shot.zone_changes import Arrangement, Put
from apnap.engine.model.kinds import Amount, Effect, Filter, Selector
from apnap.engine.model.node import changed
from apnap.engine.model.terms import (
    BATTLEFIELD,
    COMMAND,
    EXILE,
    GRAVEYARD,
    HAND,
    LIBRARY,
    NOWHERE,
    OUTSIDE,
    STACK,
)
from apnap.engine.phrases.amounts import ONE, CountOf, Half, Num, times
from apnap.engine.phrases.choosing import Some
from apnap.engine.phrases.filters import Among, ControlledBy, OwnedBy, all_of
from apnap.engine.phrases.piles import PILE
from apnap.engine.phrases.players import ControllerOf, OwnerOf
from apnap.engine.phrases.positions import TopCards
from apnap.engine.phrases.qualities import IsA, Sort
from apnap.engine.phrases.selectors import ACTOR, OPPONENTS, YOU, All
from apnap.engine.phrases.unions import Union
from apnap.engine.rules.zones import Arrival
from apnap.oracle.grammar.phrases.nouns import Noun, Place
from apnap.oracle.grammar.phrases.objects import Quantity
from apnap.oracle.grammar.sentences.clauses import act
from apnap.oracle.grammar.sentences.verbs import cards_in, given
from apnap.oracle.parsing.parser import alias, listing, phrases, rule
from apnap.oracle.parsing.preferences import Preference
from apnap.oracle.resolving.pronouns import HOLE, It


@dataclass(frozen=True)
class Destination:
    """Where and how objects go. `owned` is set if the text speaks of each one's owner."""

    zone: int
    tapped: bool = False
    owned: bool = False
    how: tuple[Arrival, ...] = ()
    position: int = 0
    order: Arrangement | None = None

    def take(self, what: Selector) -> Put:
        owned = self.owned and (self.zone == BATTLEFIELD or self.order is Arrangement.SHUFFLED)
        return Put(
            what,
            self.zone,
            tapped=self.tapped,
            owner_controls=owned,
            how=self.how,
            position=self.position,
            order=self.order,
            who=ACTOR,
        )

    def also(self, *how: Arrival) -> Destination:
        return replace(self, how=self.how + how)


# A card only ever goes to its owner's hand, library or graveyard (400.3).
phrases("owner's", {"(its|their|his|her) (owner's|owners')": True})
phrases("owner's", {"your|their|that player's|his or her": False})
phrases("hand or graveyard", {"hand(s)": HAND, "graveyard(s)": GRAVEYARD})
rule("destination", "(to|into) <owner's> <hand or graveyard>")(lambda _, zone: Destination(zone))
phrases("destination", {"into exile": Destination(EXILE)})
phrases("depth", {"on top": 0, "on the bottom": -1})
rule("depth", "<ordinal> from the top")(lambda place: place - 1)


@rule("in library", "[back] <depth> of <owner's> (library|libraries)")
@rule("in library", "[back] <depth> [of (that|the) library]", preference=Preference.GENERAL_WORDING)
def in_library(position: int, _: bool = False) -> Destination:
    return Destination(LIBRARY, position=position)


rule("in library", "into <owner's> library <depth>")(lambda _, position: in_library(position))
phrases("in library", {"back": Destination(LIBRARY)})
alias("destination", "<in library>")
rule("destination", "<in library> in <:any|a random> order")(
    lambda place, order: replace(place, order=Arrangement(order.removeprefix("a ")))
)

phrases("onto", {"(to|onto) the battlefield": Destination(BATTLEFIELD)})
rule("onto", "<onto> [and] tapped")(lambda onto: replace(onto, tapped=True))
rule("onto", "<onto> [and] transformed")(lambda onto: onto.also(ArrivesTransformed()))
rule("onto", "<onto> [and] attacking [<player>]")(lambda o, whom: o.also(ArrivesAttacking(whom)))
rule("onto", "<onto> attached to <recipient>")(lambda onto, host: onto.also(ArrivesAttached(host)))
rule("onto", "<onto> [and] <with counters>")(lambda onto, counters: onto.also(*counters))
rule(
    "onto",
    "<onto> under (its|their|his|her) (owner's|owners') control",
    preference=Preference.SET_PHRASE,
)(lambda onto: replace(onto, owned=True))
rule("onto", "<onto> under <whose> control")(
    lambda onto, who: None if who.is_group() else onto.also(ArrivesUnder(who))
)
alias("destination", "<onto>")

rule("some counters", "<count> [additional] <counter> counter(s)")(
    lambda amount, kind: ((kind, amount),)
)
listing("several counters", "some counters", "and")
alias("counters", "<some counters>")
rule("counters", "<several counters>")(lambda each: tuple([one for (one,) in each]))
rule("with counters", "with <counters> on (it|them|him|her|each of them)")(
    lambda counters: tuple([ArrivesWithCounters(*pair) for pair in counters])
)
rule("with counters", "with a number of <counter> counters on it equal to <amount>")(
    lambda kind, amount: (ArrivesWithCounters(kind, amount),)
)

alias("moved", "<object>")


@rule("moved", "<whose> <zone>")
def whole_zone(owner: Selector, zone: int) -> Selector:
    """ "Exile target player's graveyard"."""
    return cards_in(zone, owner)


rule("moved", "(all graveyards|each graveyard)")(lambda: All(IsA(Sort.CARD), GRAVEYARD))
phrases("moved", {"all opponents 's graveyards": cards_in(GRAVEYARD, OPPONENTS)})
rule("moved", "<whose> hand and graveyard")(lambda owner: cards_in(HAND | GRAVEYARD, owner))


@rule("moved", "all <many> from <whose> hand and graveyard")
def from_hand_and_graveyard(noun: Noun, owner: Selector) -> Selector | None:
    return cards_in(HAND | GRAVEYARD, owner, noun.what()) if noun.zone == NOWHERE else None


@rule("moved", "<count> card(s) from the top of <whose> library")
def from_top(count: Amount, owner: Selector) -> Selector:
    return TopCards(owner, count)


rule("moved", "cards from the top of <whose> library equal to <amount>")(TopCards)
rule("moved", "[a number of] cards equal to <amount> from the top of <whose> library")(from_top)


@rule("placement", "<moved> <destination>")
def placement(what: Selector, where: Destination) -> Put:
    return where.take(what)


rule("placement", "<destination> <moved>", preference=Preference.GENERAL_WORDING)(
    lambda where, what: placement(what, where)
)
listing("placements", "placement", "and")
act("put <placement>", "return <placement>")(lambda put: put)


@act("put <placements>", "return <placements>")
def several(puts: tuple[Put, ...]) -> Effect:
    """In "one of them ... and one of them ...", the second is among those that are left."""
    later = [
        changed(put, what=changed(put.what, group=PILE))
        if isinstance(put.what, Some) and isinstance(put.what.group, It)
        else put
        for put in puts[1:]
    ]
    first = puts[0]
    if first.to == LIBRARY and first.order is None and puts[-1].order is Arrangement.ANY:
        first = changed(first, order=Arrangement.ANY)  # "in any order" covers both ends
    return sequence(first, *later)


@act("exile <moved> [<:face down>] [<with counters>]")
def exile(what: Selector, face_down: str | None, counters: tuple[Arrival, ...] | None) -> Effect:
    how = counters or ()
    if face_down:
        how = (ExiledFaceDown(), *how)
    return Destination(EXILE, how=how).take(what)


act("exile <moved> until <this> leaves the battlefield")(lambda what, _: ExileUntil(what, ACTOR))


@act("shuffle <moved> into <owner's> (library|libraries)")
def shuffle_in(what: Selector, owned: bool) -> Effect:
    return Destination(LIBRARY, owned=owned, order=Arrangement.SHUFFLED).take(what)


@rule("noun", "<noun> exiled with (<this>|it|him|her)")
def exiled_with(noun: Noun, this: Selector | None) -> Noun | None:
    """Rule 607.2a."""
    linked = noun.having(Among(ExiledWith()))
    return replace(linked, zone=EXILE) if noun.zone == NOWHERE else None


@rule("some", "(a|an) <one> at random exiled with <this>")
def random_exiled_with(noun: Noun, this: Selector) -> Some | None:
    linked = exiled_with(noun, this)
    return Some(All(linked.what(), EXILE), at_random=True) if linked else None


def _own(what: Selector, own: Filter) -> Selector:
    """A player chooses only among what they could give up."""
    if isinstance(what, Union):
        return Union(tuple([_own(part, own) for part in what.parts]))
    if isinstance(what, Some) and isinstance(what.group, All):
        return changed(what, group=All(all_of(what.group.what, own), what.group.zone))
    return what


act("sacrifice <object>")(lambda what: Sacrifice(ACTOR, _own(what, ControlledBy(ACTOR))))


@rule("from hand", "<quantity> <noun>")
def from_hand(quantity: Quantity, noun: Noun) -> Some | None:
    if noun.zone != NOWHERE or noun.plural is not (quantity[1] != ONE):
        return None
    return Some(cards_in(HAND, ACTOR, noun.what()), *quantity)


rule("from hand", "(a|an|another) <one>")(lambda noun: from_hand((ONE, ONE), noun))
rule("from hand", "[a number of] cards equal to <amount>")(lambda n: Some(cards_in(HAND), n, n))
rule("from hand", "<from hand> at random")(lambda some: changed(some, at_random=True))
act("discard <from hand>", "discard <particular>")(lambda what: Discard(ACTOR, what))
act("discard (your|their) hand(s)", "discard all [the] cards in (your|their) hand")(
    lambda: Discard(ACTOR, cards_in(HAND))
)


@act("discard all <many>")
def discard_all(noun: Noun) -> Effect | None:
    return Discard(ACTOR, cards_in(HAND, ACTOR, noun.what())) if noun.zone == NOWHERE else None


act("discard half the cards in (your|their) hand [,] rounded <:up|down>")(
    lambda way: Discard(ACTOR, _half(cards_in(HAND), way))
)
rule("some", "half the <many> [of (your|their) choice] [,] rounded <:up|down>")(
    lambda noun, way: (group := noun.group()) and _half(group, way)
)


def _half(group: Selector, way: str) -> Some:
    half = Half(CountOf(group), up=way == "up")
    return Some(group, half, half)


@act("<act> for each <per>")
def one_for_each(effect: Effect, per: Amount) -> Effect | None:
    """ "Discard a card for each ...": they are chosen, and go, together."""
    if not isinstance(effect, (Discard, Sacrifice, Put, Tap)):
        return None
    what = effect.what
    if isinstance(what, TopCards) and isinstance(what.amount, Num):
        return changed(effect, what=TopCards(what.who, times(what.amount, per)))
    if not isinstance(what, Some) or what.least != what.most or not isinstance(what.least, Num):
        return None
    count = times(what.least, per)
    return changed(effect, what=changed(what, least=count, most=count))


act("remove <object> from combat")(LeaveCombat)
rule("third player", "the owner of (<target>|<particular>)")(lambda *what: OwnerOf(given(*what)))
rule("third player", "the controller of (<target>|<particular>)")(
    lambda *what: ControllerOf(given(*what))
)
rule("place", "<whose> <zone> (or|and/or) [from] [your|their] <zone>")(
    lambda owner, one, other: None if LIBRARY in (one, other) else Place(one | other, owner)
)
phrases("place", {"outside the game": Place(OUTSIDE)})
_COMMANDERS = all_of(IsA(Sort.COMMANDER), OwnedBy(YOU))
phrases(
    "placement",
    {
        "your commander into your hand from the command zone": Put(
            Some(All(_COMMANDERS, COMMAND)), HAND
        )
    },
)


@rule("kind", "spell or <sorted>", "<sorted> or spell")
def spell_or_permanent(noun: Noun) -> Noun | None:
    return None if noun.plural else Noun((IsA(Sort.SPELL), noun.what()), False, STACK | BATTLEFIELD)


rule("predicate", "become(s) blocked")(lambda: BecomeBlocked(HOLE))
