"""Objects (109) and players (102). Their tables are replaced, not edited, so clones share them."""

from __future__ import annotations

from apnap.engine.model.abilities import Stackable
from apnap.engine.model.card import Card, Chars, Layout
from apnap.engine.model.casting import NOT_CAST, Casting
from apnap.engine.model.context import Ctx
from apnap.engine.model.counters import NO_COUNTERS
from apnap.engine.model.limits import CROWD, pause
from apnap.engine.model.mana_pool import Mana
from apnap.engine.model.notes import NO_NOTES, NO_WORDS, Chosen, Note, NoteKey
from apnap.engine.model.terms import CREATURE, NOBODY, STACK


class Obj:
    """One stay of a card, token or ability in one zone (400.7).

    Once `gone`, it is its own last known information and never changes again. Nor does an
    object in a library, which clones of a game share, unless the game has `OWN_LIBRARIES`.
    """

    __slots__ = (
        "ability",
        "attached_to",
        "base_controller",
        "card",
        "casting",
        "chars",
        "controller",
        "counters",
        "ctx",
        "damage",
        "deathtouched",
        "face_down",
        "generation",
        "gone",
        "held_by",
        "id",
        "notes",
        "order",
        "owner",
        "printed",
        "serial",
        "sick",
        "side",
        "tapped",
        "timestamp",
        "token",
        "words",
        "zone",
    )

    def __init__(self, ref: int, card: Card, printed: Chars, owner: int, zone: int) -> None:
        self.id = ref
        self.card = card
        self.serial = NOBODY  # the physical card, through every zone change; never shown
        self.owner = owner
        self.zone = zone
        self.gone = False
        self.token = False  # or a copy of a spell or card
        self.side = 0
        self.face_down = False
        self.printed = printed  # before the layers
        self.chars = printed
        self.base_controller = owner
        self.controller = owner
        self.held_by = owner  # the controller when the layers last ran
        self.timestamp = ref
        self.order = -1  # its place in the index, once the layers have seen it
        self.tapped = False
        self.sick = True
        self.damage = 0
        self.deathtouched = False
        self.attached_to = NOBODY
        self.counters = NO_COUNTERS
        self.notes = NO_NOTES
        self.casting = NOT_CAST
        self.words = NO_WORDS  # choices made for it
        self.ability: Stackable | None = None  # set for an ability on the stack
        self.ctx: Ctx | None = None  # on the stack: its modes, targets and X
        self.generation = 0  # on the stack: how many resolutions led to it, with no choice made

    def clone(self) -> Obj:
        other = Obj(self.id, self.card, self.printed, self.owner, self.zone)
        other.serial = self.serial
        other.gone = self.gone
        other.token = self.token
        other.side = self.side
        other.face_down = self.face_down
        other.chars = self.chars
        other.base_controller = self.base_controller
        other.controller = self.controller
        other.held_by = self.held_by
        other.timestamp = self.timestamp
        other.order = self.order
        other.tapped = self.tapped
        other.sick = self.sick
        other.damage = self.damage
        other.deathtouched = self.deathtouched
        other.attached_to = self.attached_to
        other.counters = self.counters
        other.notes = self.notes
        other.casting = self.casting
        other.words = self.words
        other.ability = self.ability
        other.ctx = self.ctx
        other.generation = self.generation
        return other

    def set_printed(self, chars: Chars) -> None:
        self.printed = self.chars = chars

    def set_controller(self, seat: int) -> None:
        self.base_controller = self.controller = self.held_by = seat

    def note(self, name: NoteKey, number: int = 1) -> None:
        self.notes = {**self.notes, name: number}

    def recast(self) -> Casting:
        """How it was cast, as a record of its own that may be changed."""
        casting = self.casting = self.casting.copy()
        return casting

    def set_word(self, name: Chosen, word: str) -> None:
        self.words = {**self.words, name: word}

    def context(self) -> Ctx:
        """A fresh context for one of this object's abilities."""
        return Ctx(self.id, self.controller)

    def has(self, keyword: str) -> bool:
        return keyword in self.chars.kit.keywords

    def is_creature(self) -> bool:
        return bool(self.chars.types & CREATURE)

    def is_summoning_sick(self) -> bool:
        """Rule 302.6."""
        return self.sick and self.is_creature() and not self.has("haste")

    def mana_value(self) -> int:
        face = self.chars.face
        cost = face.cost
        if cost is None and self.side and not self.face_down:
            back = self.card.faces[-1]
            if self.card.layout is Layout.MELD and face.name == back.name:
                return self.notes.get(Note.MELDED, 0)  # 712.8g
            if self.card.layout is Layout.TRANSFORM and (face.beneath or face) is back:
                cost = self.card.faces[0].cost
        if cost is None:
            return 0
        return cost.value(self.notes.get(Note.X, 0) if self.zone == STACK else 0)  # 202.3e


class Player:
    __slots__ = (
        "counters",
        "full_control",
        "graveyard",
        "hand",
        "lands_played",
        "library",
        "life",
        "lost",
        "notes",
        "pool",
        "seat",
        "sideboard",
    )

    def __init__(self, seat: int, life: int) -> None:
        self.seat = seat
        self.life = life
        self.library: list[Obj] = []  # the top card is last
        self.hand: list[Obj] = []
        self.graveyard: list[Obj] = []
        self.sideboard: list[Obj] = []
        self.pool: tuple[Mana, ...] = ()
        self.counters = NO_COUNTERS
        self.notes = NO_NOTES
        self.lands_played = 0
        self.lost = False
        self.full_control = False  # is asked at every priority, even with nothing to do

    def note(self, name: NoteKey, number: int = 1) -> None:
        self.notes = {**self.notes, name: number}

    def clone(self, objects: dict[int, Obj]) -> Player:
        other = Player(self.seat, self.life)
        other.library = self.library.copy()
        other.hand = clone_zone(self.hand, objects)
        other.graveyard = clone_zone(self.graveyard, objects)
        other.sideboard = self.sideboard.copy()
        other.pool = self.pool
        other.counters = self.counters
        other.notes = self.notes
        other.lands_played = self.lands_played
        other.lost = self.lost
        other.full_control = self.full_control
        return other


def clone_zone(zone: list[Obj], objects: dict[int, Obj]) -> list[Obj]:
    """Clone a zone's objects, and put the clones in `objects`."""
    clones: list[Obj] = []
    for obj in zone:
        if len(clones) % CROWD == CROWD - 1:
            pause()
        clone = objects[obj.id] = obj.clone()
        clones.append(clone)
    return clones
