"""Red and white Equipment, with Ogre Geargrabber."""

from apnap.cards.builtin.attachments import BONESPLITTER, PACIFISM, VULSHOK_MORNINGSTAR
from apnap.cards.builtin.building import (
    creature,
    deck,
    each,
    equipment,
    gets,
    has,
    in_order,
    target,
    this_turn,
)
from apnap.cards.builtin.lands import MOUNTAIN, PLAINS, WIND_SCARRED_CRAG
from apnap.cards.builtin.spells import LIGHTNING_BOLT
from apnap.engine.mechanics.actions.attach import Attach
from apnap.engine.mechanics.continuous.control import SetController
from apnap.engine.mechanics.continuous.power_and_toughness import Pump
from apnap.engine.mechanics.instructions.delayed_triggers import Delay
from apnap.engine.model.abilities import Keyword, Static, Triggered
from apnap.engine.model.event_terms import EventKind
from apnap.engine.model.terms import BATTLEFIELD
from apnap.engine.phrases.amounts import ZERO, CountOf, Num, Times
from apnap.engine.phrases.conditions import Is
from apnap.engine.phrases.event_patterns import EitherEvent, Moves, On
from apnap.engine.phrases.filters import ControlledBy
from apnap.engine.phrases.qualities import HasSubtype
from apnap.engine.phrases.references import SUBJECT, Targeted
from apnap.engine.phrases.relations import AttachedTo, Bearing, Carrying
from apnap.engine.phrases.selectors import ACTOR, OPPONENTS, THIS, YOU

_EQUIPMENT = HasSubtype("Equipment")
_BORROWED = Targeted(0)
_LOSING_IT = EitherEvent(
    (On(EventKind.CONTROL, _BORROWED, player=YOU), Moves(_BORROWED, BATTLEFIELD, player=YOU))
)


def _while_equipped(*keywords: str) -> Static:
    return Static(THIS, (has(*keywords),), Is(THIS, Carrying(Bearing.EQUIPPED)))


GEARGRABBER = creature(
    "Ogre Geargrabber",
    "{4}{R}{R}",
    "Ogre Warrior",
    (4, 4),
    Triggered(
        On(EventKind.ATTACK, THIS),
        in_order(
            this_turn(target(_EQUIPMENT, ControlledBy(OPPONENTS)), SetController(ACTOR)),
            Attach(_BORROWED, THIS),
            Delay(Triggered(_LOSING_IT, Attach(SUBJECT, None))),
        ),
    ),
)
DUELIST = creature("Kor Duelist", "{W}", "Kor Soldier", (1, 1), _while_equipped("double strike"))
GAVELEER = creature(
    "Goblin Gaveleer",
    "{R}",
    "Goblin Warrior",
    (1, 1),
    Keyword("trample"),
    Static(THIS, (Pump(Times(Num(2), CountOf(each(_EQUIPMENT, AttachedTo(THIS)))), ZERO),)),
)
SHIKARI = creature(
    "Sunspear Shikari", "{1}{W}", "Cat Soldier", (2, 2), _while_equipped("first strike", "lifelink")
)
SKIRMISHER = creature(
    "Skyhunter Skirmisher",
    "{1}{W}{W}",
    "Cat Knight",
    (1, 1),
    Keyword("flying"),
    Keyword("double strike"),
)
WARHAMMER = equipment("Loxodon Warhammer", "{3}", "{3}", gets(3, 0), has("trample", "lifelink"))

ARMORY = deck(
    (4, GEARGRABBER),
    (4, DUELIST),
    (4, GAVELEER),
    (4, SHIKARI),
    (4, SKIRMISHER),
    (4, BONESPLITTER),
    (3, VULSHOK_MORNINGSTAR),
    (2, WARHAMMER),
    (4, LIGHTNING_BOLT),
    (3, PACIFISM),
    (4, WIND_SCARRED_CRAG),
    (9, MOUNTAIN),
    (11, PLAINS),
)
