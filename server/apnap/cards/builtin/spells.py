"""Instants and sorceries that several decks play."""

from apnap.cards.builtin.building import (
    A_CREATURE,
    YOURS,
    damage,
    each,
    gets,
    grow,
    has,
    instant,
    sorcery,
    target,
    this_turn,
)
from apnap.engine.mechanics.actions.search import Search, Shuffle
from apnap.engine.mechanics.instructions.remembering import Noting
from apnap.engine.mechanics.one_shot.zone_changes import Put
from apnap.engine.model.event_terms import Verb
from apnap.engine.model.terms import BASIC, BATTLE, BATTLEFIELD, CREATURE, LAND, PLANESWALKER
from apnap.engine.phrases.choosing import Some
from apnap.engine.phrases.qualities import HasSupertype, HasType, IsA, Sort
from apnap.engine.phrases.references import Recall, Target, Targeted
from apnap.engine.phrases.selectors import EVERYONE, YOU
from apnap.engine.phrases.unions import Union

_ANY_TARGET = Target(0, Union((each(HasType(CREATURE | PLANESWALKER | BATTLE)), EVERYONE)))
_BASIC_LAND = Some(each(HasSupertype(BASIC), HasType(LAND), IsA(Sort.CARD)))

LIGHTNING_BOLT = instant("Lightning Bolt", "{R}", damage(3, _ANY_TARGET))
GIANT_GROWTH = instant("Giant Growth", "{G}", this_turn(target(A_CREATURE), gets(3, 3)))
SNAKESKIN_VEIL = instant(
    "Snakeskin Veil",
    "{G}",
    grow(target(A_CREATURE, YOURS)),
    this_turn(Targeted(0), has("hexproof")),
)
RAMPANT_GROWTH = sorcery(
    "Rampant Growth",
    "{1}{G}",
    Noting((Verb.FOUND, 1), Verb.FOUND, Search(YOU, YOU, (_BASIC_LAND,))),
    Put(Recall((Verb.FOUND, 1)), BATTLEFIELD, tapped=True),
    Shuffle(YOU),
)
