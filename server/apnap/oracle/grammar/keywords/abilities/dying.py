"""Keywords that work when a permanent dies, or from the graveyard: persist, modular, dredge."""

from __future__ import annotations

from apnap.engine.casting.paying import Pay
from apnap.engine.mechanics.instructions.options import Attempt
from apnap.engine.mechanics.keywords.dredge import Dredge
from apnap.engine.mechanics.one_shot.arrivals import ArrivesWithCounters
from apnap.engine.mechanics.one_shot.counters import AddCounters
from apnap.engine.mechanics.one_shot.tokens import Create
from apnap.engine.mechanics.one_shot.zone_changes import Put
from apnap.engine.model.abilities import Costs, Keyword, Static, Triggered
from apnap.engine.model.counters import MINUS_ONE, PLUS_ONE
from apnap.engine.model.node import changed
from apnap.engine.model.terms import (
    ARTIFACT,
    BATTLEFIELD,
    BLACK,
    CREATURE,
    EXILE,
    GRAVEYARD,
    HAND,
    WHITE,
)
from apnap.engine.phrases.amounts import Num
from apnap.engine.phrases.conditions import Not
from apnap.engine.phrases.counters import CountersOn
from apnap.engine.phrases.event_patterns import Moves
from apnap.engine.phrases.filters import all_of
from apnap.engine.phrases.qualities import HasSubtype, HasType
from apnap.engine.phrases.references import Target
from apnap.engine.phrases.selectors import THIS, YOU, All, Within
from apnap.engine.phrases.stats import Comparison, HasStat, Stat
from apnap.oracle.grammar.effects.tokens import token_face
from apnap.oracle.grammar.keywords.parts import (
    IS_CREATURE,
    THIS_DIES,
    enters_with,
    has_counter,
    keyword,
    plain_keyword,
)
from apnap.oracle.grammar.sentences.verbs import cards_in
from apnap.oracle.parsing.parser import rule


def _comes_back(kind: str) -> Triggered:
    """Rules 702.79a and 702.93a."""
    back = Put(
        Within(THIS, GRAVEYARD),
        BATTLEFIELD,
        tapped=False,
        owner_controls=True,
        how=(ArrivesWithCounters(kind),),
    )
    return Triggered(THIS_DIES, back, Not(has_counter(kind)))


plain_keyword("persist", _comes_back(MINUS_ONE))
plain_keyword("undying", _comes_back(PLUS_ONE))


@rule("keyword", "afterlife <number>")
def afterlife(count: int) -> Keyword:
    """Rule 702.135a."""
    spirit = token_face(WHITE | BLACK, ("Spirit",), CREATURE, 1)
    create = Create(YOU, changed(spirit, abilities=(Keyword("flying"),)), Num(count))
    return keyword("afterlife", Triggered(THIS_DIES, create), detail=count)


@rule("keyword", "modular <number>")
def modular(count: int) -> Keyword:
    """Rule 702.43a."""
    heir = Target(0, All(all_of(HasType(ARTIFACT), IS_CREATURE)))
    leave = Triggered(THIS_DIES, Attempt(AddCounters(heir, PLUS_ONE, CountersOn(PLUS_ONE, THIS))))
    return keyword("modular", enters_with(count, PLUS_ONE), leave, detail=count)


@rule("keyword", "soulshift <number>")
def soulshift(most: int) -> Keyword:
    """Rule 702.46a."""
    spirit = all_of(HasSubtype("Spirit"), HasStat(Stat.MANA_VALUE, Comparison.AT_MOST, Num(most)))
    back = Put(Target(0, cards_in(GRAVEYARD, YOU, spirit)), HAND)
    return keyword("soulshift", Triggered(THIS_DIES, Attempt(back)), detail=most)


@rule("keyword", "dredge <number>")
def dredge(count: int) -> Keyword:
    return keyword("dredge", Static(THIS, (Dredge(count),), zone=GRAVEYARD), detail=count)


@rule("keyword", "recover <keyword cost>")
def recover(cost: Costs) -> Keyword:
    """Rule 702.59a."""
    card = Within(THIS, GRAVEYARD)
    choice = Attempt(Pay(cost), then=Put(card, HAND), otherwise=Put(card, EXILE))
    death = Moves(All(IS_CREATURE), BATTLEFIELD, GRAVEYARD, owner=YOU)
    return keyword("recover", Triggered(death, choice, zone=GRAVEYARD), detail=cost.text())
