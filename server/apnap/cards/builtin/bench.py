"""The cards of the benchmark deck."""

from apnap.engine.abilities import Keyword, Spell
from apnap.engine.card import Card, Face
from apnap.engine.mana.cost import mana_cost
from apnap.engine.nodes.amounts import Num
from apnap.engine.nodes.base import Ability, Effect
from apnap.engine.nodes.durations import THIS_TURN
from apnap.engine.nodes.filters import HasType
from apnap.engine.nodes.harm import DealDamage
from apnap.engine.nodes.mods import Apply, Pump
from apnap.engine.nodes.references import Target
from apnap.engine.nodes.retyping import BASIC_LAND_TYPES, intrinsic_abilities
from apnap.engine.nodes.selectors import EVERYONE, THIS, All, Union
from apnap.engine.opening import Deck
from apnap.engine.terms import BASIC, BATTLE, CREATURE, INSTANT, LAND, PLANESWALKER


def _basic(name: str) -> Card:
    face = Face(name, None, 0, BASIC, LAND, (name,), intrinsic_abilities(LAND, (name,)))
    return Card(name, (face,), identity=BASIC_LAND_TYPES[name])


def _creature(name: str, cost: str, subtype: str, size: tuple[int, int], *has: Ability) -> Card:
    mana = mana_cost(cost)
    face = Face(name, mana, mana.colors(), 0, CREATURE, (subtype,), has, *size)
    return Card(name, (face,), identity=mana.colors())


def _instant(name: str, cost: str, effect: Effect) -> Card:
    mana = mana_cost(cost)
    face = Face(name, mana, mana.colors(), 0, INSTANT, (), (Spell(effect),))
    return Card(name, (face,), identity=mana.colors())


_ANY_TARGET = Target(0, Union((All(HasType(CREATURE | PLANESWALKER | BATTLE)), EVERYONE)))
_GROWTH = Apply(Target(0, All(HasType(CREATURE))), (Pump(Num(3), Num(3)),), THIS_TURN)
_SPELLS = (
    _creature("Scryb Sprites", "{G}", "Faerie", (1, 1), Keyword("flying")),
    _creature("Grizzly Bears", "{1}{G}", "Bear", (2, 2)),
    _creature("Gray Ogre", "{2}{R}", "Ogre", (2, 2)),
    _creature("Hill Giant", "{3}{R}", "Giant", (3, 3)),
    _creature("Giant Spider", "{3}{G}", "Spider", (2, 4), Keyword("reach")),
    _creature("War Mammoth", "{3}{G}", "Elephant", (3, 3), Keyword("trample")),
    _creature("Craw Wurm", "{4}{G}{G}", "Wurm", (6, 4)),
    _instant("Lightning Bolt", "{R}", DealDamage(THIS, _ANY_TARGET, Num(3))),
    _instant("Giant Growth", "{G}", _GROWTH),
)
BENCH = Deck((_basic("Mountain"), _basic("Forest")) * 12 + _SPELLS * 4)
