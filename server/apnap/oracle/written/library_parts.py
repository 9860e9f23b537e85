"""What the entries that search, look at and sort cards are built from."""

from __future__ import annotations

from collections.abc import Callable

from apnap.engine.casting.costs import DoAsCost
from apnap.engine.casting.extras import ShapesSpells
from apnap.engine.mechanics.actions.reveal import Look
from apnap.engine.mechanics.actions.search import Search, Shuffle
from apnap.engine.mechanics.continuous.abilities import Grant
from apnap.engine.mechanics.continuous.effects import Apply
from apnap.engine.mechanics.game.designations import Mark
from apnap.engine.mechanics.instructions.options import Attempt
from apnap.engine.mechanics.instructions.sequences import sequence
from apnap.engine.mechanics.one_shot.zone_changes import Arrangement, Put
from apnap.engine.mechanics.replacement.instead import Instead
from apnap.engine.mechanics.spells.permissions import FREE_CAST, CastNow
from apnap.engine.mechanics.spells.used_permissions import ApplyAsCast
from apnap.engine.model.abilities import AS_A_SORCERY, Activated, Costs, Static, Triggered
from apnap.engine.model.event_terms import Verb
from apnap.engine.model.kinds import Ability, Amount, Duration, Effect, Filter, Selector, Trigger
from apnap.engine.model.memory import Memory
from apnap.engine.model.notes import Designation
from apnap.engine.model.tags import Tag
from apnap.engine.model.terms import EXILE, HAND, LAND, LIBRARY
from apnap.engine.phrases.amounts import ONE, ZERO, Num
from apnap.engine.phrases.choosing import Some
from apnap.engine.phrases.filters import Non
from apnap.engine.phrases.piles import PILE, REST
from apnap.engine.phrases.positions import LibraryTop, TopCards
from apnap.engine.phrases.qualities import HasType
from apnap.engine.phrases.references import Recall, Remember
from apnap.engine.phrases.selectors import ACTOR, EVERYONE, YOU, All, Those
from apnap.engine.rules.zones import BOTTOM
from apnap.oracle.grammar.phrases.nouns import Noun
from apnap.oracle.resolving.pronouns import Finished
from apnap.oracle.written.building import said

THE_FOUND = Recall(Verb.FOUND)
THE_CHOSEN = Recall(Memory.SET_ASIDE, "the chosen cards")
THE_ENTERED = Recall(Verb.PUT_IN_PLAY)
THE_EXILED = Recall(Verb.EXILED)
THAT_CARD = Recall(Memory.THOSE, "that card")
REVEAL_FOUND = Look(YOU, THE_FOUND, reveal=True)
THEN_SHUFFLE = Shuffle(YOU)
EACH_REVEALS_TOP = Look(EVERYONE, TopCards(ACTOR), reveal=True)


def kind_of(words: str) -> Filter:
    """The test that a noun phrase makes: "basic land card"."""
    noun: Noun = said("noun", words)
    return noun.what()


def search_for(words: str, least: Amount = ONE, most: Amount = ONE) -> Effect:
    return Search(YOU, YOU, (Some(All(kind_of(words)), least, most),))


def search_into(what: Filter, zone: int, *, reveal: bool = False, tapped: bool = False) -> Effect:
    """Search your library for a card, put it there, then shuffle."""
    shown = [REVEAL_FOUND] if reveal else []
    search = Search(YOU, YOU, (Some(All(what)),))
    return sequence(search, *shown, Put(THE_FOUND, zone, tapped=tapped), THEN_SHUFFLE)


def take_one_of(count: int) -> Effect:
    """From the top of your library into your hand; the rest go on the bottom in any order."""
    return sequence(look_at(Num(count)), Put(Some(PILE), HAND), to_bottom(REST, Arrangement.ANY))


def may_take_from_top(count: int, what: Filter) -> Effect:
    """You may reveal one and put it into your hand; the rest go on the bottom at random."""
    shown = Look(YOU, Remember(Memory.THOSE, Some(Those(PILE, what))), reveal=True)
    take = Attempt(sequence(shown, Put(THAT_CARD, HAND)))
    return sequence(look_at(Num(count)), take, to_bottom(REST))


def look_at(count: Amount = ONE, *, reveal: bool = False) -> Effect:
    """At the top of your library."""
    return Look(YOU, TopCards(YOU, count), reveal=reveal)


def exile_from_top(count: Amount = ONE, whose: Selector = YOU) -> Effect:
    return Put(TopCards(whose, count), EXILE)


def in_pile(words: str) -> Selector:
    return Those(PILE, kind_of(words))


def no_more_than(count: int, group: Selector) -> Some:
    return Some(group, ZERO, Num(count))


def to_bottom(what: Selector, order: Arrangement | None = Arrangement.RANDOM) -> Effect:
    """With no `order`, each card's owner arranges their own."""
    return Put(what, LIBRARY, position=BOTTOM, order=order)


def may_cast_free(what: Selector, spells: Filter | None = None) -> Attempt:
    return Attempt(CastNow(what, FREE_CAST, spells))


def in_place_of(event: Trigger, words: str) -> Static:
    """A replacement effect whose instructions take several sentences."""
    return Static(YOU, (Instead(event, Triggered(event, said("instructions", words))),))


def spells_gain(spells: Filter, ability: Ability, lasts: Duration) -> Effect:
    """The spells have it from the moment that they are proposed (601.2a)."""
    return sequence(
        ApplyAsCast(spells, (Grant((ability,)),), lasts),
        Apply(YOU, (ShapesSpells(spells, (ability,)),), lasts),
    )


def plot_top_card(price: Callable[[Selector], Effect]) -> Ability:
    """Rule 702.170f. The card is the one that was on top as its `price` was worked out."""
    card = Remember(Memory.THOSE, Those(LibraryTop(YOU), Non(HasType(LAND))))
    away = sequence(Put(THAT_CARD, EXILE), Mark(THE_EXILED, Designation.PLOTTED))
    cost = Costs(parts=(DoAsCost(price(card)),))
    return Finished(Activated(cost, away, activation=AS_A_SORCERY, tag=Tag.PLOT, special=True))
