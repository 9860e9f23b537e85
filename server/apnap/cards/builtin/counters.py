"""Green and white +1/+1 counters, with Together Forever."""

from apnap.cards.builtin.attachments import PACIFISM, VULSHOK_MORNINGSTAR
from apnap.cards.builtin.building import (
    A_CREATURE,
    PLUS_ONE,
    YOURS,
    card,
    creature,
    deck,
    each,
    grow,
    has,
    in_order,
    pay,
    target,
    this_turn,
    up_to_two_targets,
    when_it_enters,
)
from apnap.cards.builtin.creatures import LLANOWAR_ELVES
from apnap.cards.builtin.lands import BLOSSOMING_SANDS, FOREST, PLAINS
from apnap.cards.builtin.spells import SNAKESKIN_VEIL
from apnap.engine.casting.costs import CounterCost
from apnap.engine.mechanics.continuous.power_and_toughness import SetStats
from apnap.engine.mechanics.instructions.delayed_triggers import Delay
from apnap.engine.mechanics.instructions.remembering import Choose
from apnap.engine.mechanics.one_shot.life import GainLife
from apnap.engine.mechanics.one_shot.tokens import Create
from apnap.engine.mechanics.one_shot.zone_changes import Put
from apnap.engine.model.abilities import Activated, Keyword, Static, Triggered
from apnap.engine.model.card import Face
from apnap.engine.model.event_terms import EventKind
from apnap.engine.model.kinds import Effect
from apnap.engine.model.memory import Memory
from apnap.engine.model.tags import Tag
from apnap.engine.model.terms import ANYWHERE, BATTLEFIELD, CREATURE, GRAVEYARD, HAND, WHITE
from apnap.engine.phrases.amounts import LifeOf, Num
from apnap.engine.phrases.counters import HasCounter
from apnap.engine.phrases.durations import THIS_TURN
from apnap.engine.phrases.event_patterns import Moves, On
from apnap.engine.phrases.filters import Among, Non, Other
from apnap.engine.phrases.references import SUBJECT, Recall, Remember, Targeted
from apnap.engine.phrases.selectors import THIS, YOU

_RETURN_IT = Triggered(Moves(Targeted(0), BATTLEFIELD, GRAVEYARD), Put(SUBJECT, HAND))
_YOUR_LIFE = Static(THIS, (SetStats(LifeOf(YOU), LifeOf(YOU), defines=True),), zone=ANYWHERE)
_AVATAR = Face("Avatar Token", None, WHITE, 0, CREATURE, ("Avatar",), (_YOUR_LIFE,))


def _loyalty(change: int, *effects: Effect) -> Activated:
    cost = CounterCost(THIS, "loyalty", Num(abs(change)), put=change > 0)
    return Activated(pay("", cost), in_order(*effects), tag=Tag.LOYALTY)


TOGETHER_FOREVER = card(
    "Together Forever",
    "{W}{W}",
    "Enchantment",
    when_it_enters(grow(up_to_two_targets(A_CREATURE, Non(Among(THIS))))),
    Activated(
        pay("{1}"), in_order(Choose(target(A_CREATURE, HasCounter())), Delay(_RETURN_IT, THIS_TURN))
    ),
)
PRIDEMALKIN = creature(
    "Pridemalkin",
    "{2}{G}",
    "Cat",
    (2, 1),
    when_it_enters(grow(target(A_CREATURE, YOURS))),
    Static(each(A_CREATURE, YOURS, HasCounter(PLUS_ONE)), (has("trample"),)),
)
UNICORN = creature(
    "Good-Fortune Unicorn",
    "{1}{G}{W}",
    "Unicorn",
    (2, 2),
    Triggered(Moves(each(Other(), A_CREATURE, YOURS), to=BATTLEFIELD), grow(SUBJECT)),
)
ACOLYTE = creature(
    "Basri's Acolyte",
    "{2}{W}{W}",
    "Cat Cleric",
    (2, 3),
    Keyword("lifelink"),
    when_it_enters(grow(up_to_two_targets(Other(), A_CREATURE, YOURS))),
)
HAWK = creature("Healer's Hawk", "{W}", "Bird", (1, 1), Keyword("flying"), Keyword("lifelink"))
PRIDEMATE = creature(
    "Ajani's Pridemate",
    "{1}{W}",
    "Cat Soldier",
    (2, 2),
    Triggered(On(EventKind.GAIN_LIFE, player=YOU), grow(THIS)),
)
AJANI = card(
    "Ajani Goldmane",
    "{2}{W}{W}",
    "Legendary Planeswalker — Ajani",
    _loyalty(+1, GainLife(YOU, Num(2))),
    _loyalty(
        -1,
        grow(Remember((Memory.THOSE, 1), each(A_CREATURE, YOURS))),
        this_turn(Recall((Memory.THOSE, 1)), has("vigilance")),
    ),
    _loyalty(-6, Create(YOU, _AVATAR)),
    loyalty=4,
)

COUNTERS = deck(
    (4, TOGETHER_FOREVER),
    (4, HAWK),
    (3, LLANOWAR_ELVES),
    (4, PRIDEMATE),
    (4, PRIDEMALKIN),
    (3, UNICORN),
    (4, ACOLYTE),
    (2, AJANI),
    (3, SNAKESKIN_VEIL),
    (3, PACIFISM),
    (2, VULSHOK_MORNINGSTAR),
    (4, BLOSSOMING_SANDS),
    (9, FOREST),
    (11, PLAINS),
)
