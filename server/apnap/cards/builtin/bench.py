"""The benchmark deck."""

from apnap.cards.builtin.building import creature
from apnap.cards.builtin.lands import FOREST, MOUNTAIN
from apnap.cards.builtin.spells import GIANT_GROWTH, LIGHTNING_BOLT
from apnap.engine.model.abilities import Keyword
from apnap.engine.turn.opening import Deck

_SPELLS = (
    creature("Scryb Sprites", "{G}", "Faerie", (1, 1), Keyword("flying")),
    creature("Grizzly Bears", "{1}{G}", "Bear", (2, 2)),
    creature("Gray Ogre", "{2}{R}", "Ogre", (2, 2)),
    creature("Hill Giant", "{3}{R}", "Giant", (3, 3)),
    creature("Giant Spider", "{3}{G}", "Spider", (2, 4), Keyword("reach")),
    creature("War Mammoth", "{3}{G}", "Elephant", (3, 3), Keyword("trample")),
    creature("Craw Wurm", "{4}{G}{G}", "Wurm", (6, 4)),
    LIGHTNING_BOLT,
    GIANT_GROWTH,
)
BENCH = Deck((MOUNTAIN, FOREST) * 12 + _SPELLS * 4)
