"""Cycling and typecycling (702.29), and transmute and transfigure, which search likewise."""

from apnap.engine.mechanics.actions.reveal import Look
from apnap.engine.mechanics.actions.search import Search, Shuffle
from apnap.engine.mechanics.instructions.sequences import sequence
from apnap.engine.mechanics.one_shot.drawing import Draw
from apnap.engine.mechanics.one_shot.zone_changes import Put
from apnap.engine.model.abilities import AS_A_SORCERY, Activated, Costs, Keyword, Triggered
from apnap.engine.model.event_terms import EventKind, Verb
from apnap.engine.model.kinds import Effect, Filter, Selector, Trigger
from apnap.engine.model.subtypes import CARD_TYPES_OF
from apnap.engine.model.tags import Tag
from apnap.engine.model.terms import (
    ARTIFACT,
    BASIC,
    BATTLEFIELD,
    CREATURE,
    EXILE,
    GRAVEYARD,
    HAND,
    LAND,
    LIBRARY,
    STACK,
)
from apnap.engine.phrases.amounts import ONE, StatOf
from apnap.engine.phrases.choosing import Some
from apnap.engine.phrases.event_patterns import EitherEvent, Moves, On
from apnap.engine.phrases.filters import all_of
from apnap.engine.phrases.qualities import HasSubtype, HasSupertype, HasType
from apnap.engine.phrases.references import Recall
from apnap.engine.phrases.selectors import THIS, YOU, All, This
from apnap.engine.phrases.stats import Comparison, HasStat, Stat
from apnap.oracle.grammar.costs.parts import DISCARD_THIS, SACRIFICE_THIS
from apnap.oracle.grammar.keywords.parts import activated_keyword, keyword
from apnap.oracle.parsing.parser import rule, word_class
from apnap.oracle.parsing.preferences import Preference
from apnap.oracle.resolving.pronouns import HOLE
from apnap.oracle.trees import contains


@rule("keyword", "cycling <keyword cost>")
def cycling(cost: Costs) -> Keyword:
    """Rule 702.29a."""
    ability = Activated(cost.plus(DISCARD_THIS), Draw(YOU, ONE), HAND, tag=Tag.CYCLING)
    return Keyword("cycling", (ability,), cost.text())


def _fetch(what: Filter) -> Effect:
    found = Recall(Verb.FOUND)
    search = Search(YOU, YOU, (Some(All(what)),), LIBRARY)
    return sequence(search, Look(YOU, found, reveal=True), Put(found, HAND), Shuffle(YOU))


@word_class("cycled type")
def cycled_type(word: str) -> Filter | None:
    stem = word.removesuffix("cycling").capitalize()
    if not word.endswith("cycling"):
        return None
    return HasType(LAND) if stem == "Land" else HasSubtype(stem) if stem in CARD_TYPES_OF else None


@rule("keyword", "[<:basic|artifact>] <cycled type> <keyword cost>")
def typecycling(prefix: str | None, what: Filter, cost: Costs) -> Keyword:
    """Rules 702.29e and 702.29f."""
    if prefix:
        what = all_of(what, HasSupertype(BASIC) if prefix == "basic" else HasType(ARTIFACT))
    ability = Activated(cost.plus(DISCARD_THIS), _fetch(what), HAND, tag=Tag.CYCLING)
    return keyword(f"{what.text().lower()}cycling", ability, Keyword("cycling"), detail=cost.text())


@rule("deed", "cycle(s) <any object>")
def cycles(what: Selector) -> Trigger | None:
    return None if contains(what, This) else On(EventKind.CYCLE, what, player=HOLE)


@rule("triggered", "when you cycle <this> , <instructions>", preference=Preference.OWN_RULE)
def when_cycled(this: Selector, effect: Effect) -> Triggered:
    """Rule 702.29c: it triggers from wherever the card ends up."""
    return Triggered(On(EventKind.CYCLE, THIS), effect, zone=GRAVEYARD | EXILE)


@rule("deed", "cycle(s) or discard(s) <any object>", preference=Preference.OWN_RULE)
def cycles_or_discards(what: Selector) -> Trigger:
    """Rule 702.29d: once, since cycling discards."""
    return Moves(what, HAND, verb=Verb.DISCARDED, player=HOLE)


@rule("keyword", "transmute <keyword cost>")
def transmute(cost: Costs) -> Keyword:
    """Rule 702.53a."""
    same = HasStat(Stat.MANA_VALUE, Comparison.EXACTLY, StatOf(Stat.MANA_VALUE, THIS))
    return activated_keyword(
        "transmute", cost, DISCARD_THIS, _fetch(same), zone=HAND, activation=AS_A_SORCERY
    )


@rule("keyword", "transfigure <keyword cost>")
def transfigure(cost: Costs) -> Keyword:
    """Rule 702.71a."""
    same = all_of(
        HasType(CREATURE),
        HasStat(Stat.MANA_VALUE, Comparison.EXACTLY, StatOf(Stat.MANA_VALUE, THIS)),
    )
    search = Search(YOU, YOU, (Some(All(same)),), LIBRARY)
    effect = sequence(search, Put(Recall(Verb.FOUND), BATTLEFIELD), Shuffle(YOU))
    return activated_keyword("transfigure", cost, SACRIFICE_THIS, effect, activation=AS_A_SORCERY)


@rule("triggered", "when you cast or cycle <this> , <instructions>", preference=Preference.OWN_RULE)
def when_cast_or_cycled(this: Selector, effect: Effect) -> Triggered:
    either = EitherEvent((On(EventKind.CAST, THIS), On(EventKind.CYCLE, THIS)))
    return Triggered(either, effect, zone=STACK | GRAVEYARD | EXILE)
