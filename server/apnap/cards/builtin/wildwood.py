"""Green commons. All are in Foundations, which stays in Standard until 2029 at least."""

from apnap.cards.builtin.building import (
    A_CREATURE,
    YOURS,
    creature,
    deck,
    instant,
    taps_for,
    target,
)
from apnap.cards.builtin.creatures import LLANOWAR_ELVES
from apnap.cards.builtin.lands import FOREST
from apnap.cards.builtin.spells import GIANT_GROWTH, SNAKESKIN_VEIL
from apnap.engine.mechanics.one_shot.damage import DealDamage
from apnap.engine.model.abilities import Keyword
from apnap.engine.model.terms import CREATURE, GREEN, PLANESWALKER
from apnap.engine.phrases.amounts import StatOf
from apnap.engine.phrases.filters import Non
from apnap.engine.phrases.qualities import HasType
from apnap.engine.phrases.references import Targeted
from apnap.engine.phrases.stats import Stat

_REACH, _DEATHTOUCH = Keyword("reach"), Keyword("deathtouch")
_VIGILANCE, _TRAMPLE = Keyword("vigilance"), Keyword("trample")
_BITE = DealDamage(
    target(A_CREATURE, YOURS),
    target(HasType(CREATURE | PLANESWALKER), Non(YOURS), slot=1),
    StatOf(Stat.POWER, Targeted(0)),
)

WILDWOOD = deck(
    (4, LLANOWAR_ELVES),
    (4, creature("Druid of the Cowl", "{1}{G}", "Elf Druid", (1, 3), taps_for(GREEN))),
    (4, creature("Bear Cub", "{1}{G}", "Bear", (2, 2))),
    (4, creature("Thornweald Archer", "{1}{G}", "Elf Archer", (2, 1), _REACH, _DEATHTOUCH)),
    (4, creature("Magnigoth Sentry", "{3}{G}", "Treefolk", (4, 4), _REACH)),
    (4, creature("Tajuru Pathwarden", "{4}{G}", "Elf Warrior Ally", (5, 4), _VIGILANCE, _TRAMPLE)),
    (4, instant("Bite Down", "{1}{G}", _BITE)),
    (4, GIANT_GROWTH),
    (4, SNAKESKIN_VEIL),
    (24, FOREST),
)
