"""Red and white Dinosaurs that like to be hurt, with Temple Altisaur."""

from apnap.cards.builtin.attachments import BONESPLITTER
from apnap.cards.builtin.building import (
    A_CREATURE,
    YOURS,
    creature,
    damage,
    deck,
    draw,
    each,
    grow,
    has,
    sorcery,
    target,
    this_turn,
    when_dealt_damage,
)
from apnap.cards.builtin.lands import MOUNTAIN, PLAINS, WIND_SCARRED_CRAG
from apnap.cards.builtin.spells import LIGHTNING_BOLT
from apnap.engine.mechanics.one_shot.tokens import Create
from apnap.engine.mechanics.replacement.prevention import Prevent
from apnap.engine.model.abilities import Keyword, Static
from apnap.engine.model.card import Card, Face
from apnap.engine.model.event_terms import EventKind
from apnap.engine.model.kinds import Effect
from apnap.engine.model.memory import Memory
from apnap.engine.model.terms import ANYWHERE, CREATURE, GREEN, PLANESWALKER
from apnap.engine.phrases.amounts import Num, Plus, Recalled
from apnap.engine.phrases.event_patterns import On
from apnap.engine.phrases.filters import ControlledBy, Other
from apnap.engine.phrases.qualities import HasSubtype, HasType
from apnap.engine.phrases.references import Target, Targeted
from apnap.engine.phrases.selectors import OPPONENTS, YOU
from apnap.engine.phrases.unions import Union

_DINOSAUR = Face(
    "Dinosaur Token", None, GREEN, 0, CREATURE, ("Dinosaur",), (Keyword("trample"),), 3, 3
)
_OPPONENT_OR_PLANESWALKER = Target(0, Union((each(HasType(PLANESWALKER)), OPPONENTS)))


def _enraged(name: str, cost: str, size: tuple[int, int], effect: Effect) -> Card:
    return creature(name, cost, "Dinosaur", size, when_dealt_damage(effect))


_HARM_TO_ANOTHER = On(
    EventKind.DAMAGE, each(Other(), HasSubtype("Dinosaur"), YOURS), each(zone=ANYWHERE)
)
ALTISAUR = creature(
    "Temple Altisaur",
    "{4}{W}",
    "Dinosaur",
    (3, 4),
    Static(YOU, (Prevent(_HARM_TO_ANOTHER, most=Plus(Recalled(Memory.AMOUNT), Num(-1))),)),
)
HATCHLING = _enraged("Raptor Hatchling", "{1}{R}", (1, 1), Create(YOU, _DINOSAUR))
DEATHSPITTER = _enraged(
    "Frilled Deathspitter", "{2}{R}", (3, 2), damage(2, _OPPONENT_OR_PLANESWALKER)
)
NEEDLETOOTH = _enraged(
    "Needletooth Raptor", "{3}{R}", (2, 2), damage(5, target(A_CREATURE, ControlledBy(OPPONENTS)))
)
AEGISAUR = _enraged("Bellowing Aegisaur", "{5}{W}", (3, 5), grow(each(Other(), A_CREATURE, YOURS)))
MONSTROSAUR = creature(
    "Charging Monstrosaur", "{4}{R}", "Dinosaur", (5, 5), Keyword("trample"), Keyword("haste")
)
RILE = sorcery(
    "Rile",
    "{R}",
    damage(1, target(A_CREATURE, YOURS)),
    this_turn(Targeted(0), has("trample")),
    draw(1),
)
PYROCLASM = sorcery("Pyroclasm", "{1}{R}", damage(2, each(A_CREATURE)))

DINOSAURS = deck(
    (4, ALTISAUR),
    (4, HATCHLING),
    (4, DEATHSPITTER),
    (4, NEEDLETOOTH),
    (4, MONSTROSAUR),
    (2, AEGISAUR),
    (4, RILE),
    (3, PYROCLASM),
    (4, LIGHTNING_BOLT),
    (3, BONESPLITTER),
    (4, WIND_SCARRED_CRAG),
    (12, MOUNTAIN),
    (8, PLAINS),
)
