"""The cards that the built-in cube has, and no built-in deck."""

from apnap.cards.builtin.building import (
    A_CREATURE,
    aura,
    creature,
    damage,
    draw,
    gets,
    has,
    instant,
    sorcery,
    target,
    this_turn,
    when_it_enters,
)
from apnap.engine.mechanics.actions.destroy import Destroy
from apnap.engine.mechanics.one_shot.life import GainLife
from apnap.engine.model.abilities import Keyword, Static
from apnap.engine.model.card import Card
from apnap.engine.phrases.amounts import Num
from apnap.engine.phrases.selectors import YOU, Attached

_FLYING, _DEATHTOUCH, _LIFELINK = Keyword("flying"), Keyword("deathtouch"), Keyword("lifelink")
_FIRST_STRIKE, _VIGILANCE = Keyword("first strike"), Keyword("vigilance")
_MENACE, _HASTE, _FLASH = Keyword("menace"), Keyword("haste"), Keyword("flash")
_A_CREATURE = target(A_CREATURE)


def _gain(life: int) -> GainLife:
    return GainLife(YOU, Num(life))


CUBE_CARDS: tuple[Card, ...] = (
    creature("Youthful Knight", "{1}{W}", "Human Knight", (2, 1), _FIRST_STRIKE),
    creature("Alpine Watchdog", "{1}{W}", "Dog", (2, 2), _VIGILANCE),
    creature("Wild Griffin", "{2}{W}", "Griffin", (2, 2), _FLYING),
    creature("Standing Troops", "{2}{W}", "Human Soldier", (1, 4), _VIGILANCE),
    creature("Assault Griffin", "{3}{W}", "Griffin", (3, 2), _FLYING),
    creature("Serra Angel", "{3}{W}{W}", "Angel", (4, 4), _FLYING, _VIGILANCE),
    creature("Dawning Angel", "{4}{W}", "Angel", (3, 2), _FLYING, when_it_enters(_gain(4))),
    creature("Coral Merfolk", "{1}{U}", "Merfolk", (2, 1)),
    creature("Storm Crow", "{1}{U}", "Bird", (1, 2), _FLYING),
    creature("Wind Drake", "{2}{U}", "Drake", (2, 2), _FLYING),
    creature("Horned Turtle", "{2}{U}", "Turtle", (1, 4)),
    creature("Phantom Monster", "{3}{U}", "Illusion", (3, 3), _FLYING),
    creature("Snapping Drake", "{3}{U}", "Drake", (3, 2), _FLYING),
    creature("Air Elemental", "{3}{U}{U}", "Elemental", (4, 4), _FLYING),
    creature("Nephalia Seakite", "{3}{U}", "Bird", (2, 3), _FLASH, _FLYING),
    creature("Mahamoti Djinn", "{4}{U}{U}", "Djinn", (5, 6), _FLYING),
    sorcery("Divination", "{2}{U}", draw(2)),
    aura("Sensory Deprivation", "{U}", Static(Attached(), (gets(-3, 0),))),
    creature("Typhoid Rats", "{B}", "Rat", (1, 1), _DEATHTOUCH),
    creature("Walking Corpse", "{1}{B}", "Zombie", (2, 2)),
    creature("Child of Night", "{1}{B}", "Vampire", (2, 1), _LIFELINK),
    creature("Barony Vampire", "{2}{B}", "Vampire", (3, 2)),
    creature("Dusk Imp", "{2}{B}", "Imp", (2, 1), _FLYING),
    creature(
        "Vampire Nighthawk", "{1}{B}{B}", "Vampire Shaman", (2, 3), _FLYING, _DEATHTOUCH, _LIFELINK
    ),
    creature("Giant Scorpion", "{2}{B}", "Scorpion", (1, 3), _DEATHTOUCH),
    creature("Moaning Spirit", "{2}{B}", "Spirit", (2, 1), _FLYING),
    creature("Rotting Mastodon", "{4}{B}", "Zombie Elephant", (2, 8)),
    creature("Zombie Goliath", "{4}{B}", "Zombie Giant", (4, 3)),
    creature("Bogstomper", "{4}{B}{B}", "Beast", (6, 5)),
    creature("Dakmor Scorpion", "{1}{B}", "Scorpion", (2, 1)),
    creature("Giant Cockroach", "{3}{B}", "Insect", (4, 2)),
    instant("Murder", "{1}{B}{B}", Destroy(_A_CREATURE)),
    instant("Disfigure", "{B}", this_turn(_A_CREATURE, gets(-2, -2))),
    instant("Last Gasp", "{1}{B}", this_turn(_A_CREATURE, gets(-3, -3))),
    aura("Dead Weight", "{B}", Static(Attached(), (gets(-2, -2),))),
    aura("Mark of the Vampire", "{3}{B}", Static(Attached(), (gets(2, 2), has("lifelink")))),
    creature("Goblin Piker", "{1}{R}", "Goblin Warrior", (2, 1)),
    creature("Nest Robber", "{1}{R}", "Dinosaur", (2, 1), _HASTE),
    creature("Boggart Brute", "{2}{R}", "Goblin Warrior", (3, 2), _MENACE),
    creature("Volcanic Dragon", "{4}{R}{R}", "Dragon", (4, 4), _FLYING, _HASTE),
    sorcery("Flame Slash", "{R}", damage(4, _A_CREATURE)),
    sorcery("Bathe in Dragonfire", "{2}{R}", damage(4, _A_CREATURE)),
)
