"""Cards as printed, and the characteristics that objects have now (109.3)."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import Final

from apnap.engine.model.abilities import (
    Activated,
    AdditionalCost,
    CastWay,
    Enchant,
    Keyword,
    Spell,
    Static,
    Triggered,
)
from apnap.engine.model.aims import aims_of
from apnap.engine.model.english import listed
from apnap.engine.model.kinds import TEXT_LAYER, Ability, Effect
from apnap.engine.model.mana_cost import ManaCost
from apnap.engine.model.node import Memo, Node, walk
from apnap.engine.model.tags import Tag
from apnap.engine.model.terms import (
    BATTLEFIELD,
    COLOR_NAMES,
    CREATURE,
    INSTANT,
    STACK,
    SUPERTYPE_NAMES,
    TYPE_NAMES,
    Term,
    names_in,
)
from apnap_protocol import views


class Kit:
    """An object's abilities, sorted by what the engine needs them for."""

    def __init__(self, abilities: tuple[Ability, ...]) -> None:
        self.keywords: set[str] = set()
        self.spell: Spell | None = None
        self.activated: list[Activated] = []
        self.mana: list[Activated] = []
        self.triggered: list[Triggered] = []
        self.statics: list[Static] = []
        self.enchants: list[Enchant] = []
        self.ways: list[CastWay] = []
        self.extra_costs: list[AdditionalCost] = []
        self.others: list[Ability] = []
        self.zones = 0  # where any of its activated, triggered or static abilities work
        self.everywhere = False  # some static ability changes cards in libraries
        self.rewrites = False  # some static ability changes text (612)
        self.minds_order: bool | None = None  # see rules.graveyard_order
        self.needs_ledger: bool | None = None  # see turn.ledger
        self.plain_mana = -1  # see casting.mana.ways
        self.shape: Memo | None = None  # see casting.shapes
        self.grown: tuple[tuple[Ability, ...], tuple[Ability, ...], Kit] | None = None
        for ability in abilities:
            self._add(ability)
        self.listens = bool(self.triggered or self.statics or self.activated)
        self.roams = bool(self.zones & ~BATTLEFIELD)
        self.flash = "flash" in self.keywords
        self.shares_mana = any(ability.activation.anyone for ability in self.mana)

    def _add(self, ability: Ability) -> None:
        if isinstance(ability, Keyword):
            self.keywords.add(ability.name)
            for part in ability.parts:
                self._add(part)
        elif isinstance(ability, Activated):
            (self.mana if is_mana_ability(ability) else self.activated).append(ability)
            self.zones |= ability.zone
        elif isinstance(ability, Triggered):
            if not ability.shared or ability not in self.triggered:
                self.triggered.append(ability)
            self.zones |= ability.zone
        elif isinstance(ability, Static):
            self.statics.append(ability)
            self.everywhere = self.everywhere or ability.everywhere
            self.rewrites = self.rewrites or ability.mods[0].layer() == TEXT_LAYER
            self.zones |= ability.zone
        elif isinstance(ability, Spell):
            self.spell = ability
        elif isinstance(ability, Enchant):
            self.enchants.append(ability)
        elif isinstance(ability, CastWay):
            self.ways.append(ability)
            self.zones |= ability.zone
        elif isinstance(ability, AdditionalCost):
            self.extra_costs.append(ability)
        else:
            self.others.append(ability)


def is_mana_ability(ability: Activated) -> bool:
    """Rule 605.1a."""
    if ability.tag is Tag.LOYALTY or ability.special:
        return False
    parts = walk(ability.effect, Ability)
    adds = any(isinstance(part, Effect) and part.adds_mana() for part in parts)
    return adds and not aims_of(ability).targeted


class Chars:
    """Shared until a continuous effect applies; only the layers edit one, and only their copy."""

    __slots__ = (
        "abilities",
        "base",
        "colors",
        "draft",
        "every_creature_type",
        "face",
        "kit",
        "name",
        "power",
        "shown",
        "subtypes",
        "supertypes",
        "toughness",
        "types",
    )

    def __init__(self, face: Face, kit: Kit) -> None:
        self.face = face  # the copiable values (707.2)
        self.name = face.name
        self.colors = face.colors
        self.supertypes = face.supertypes
        self.types = face.types
        self.subtypes = face.subtypes
        self.every_creature_type = "changeling" in kit.keywords  # 702.73a
        self.abilities = face.abilities
        self.kit = kit
        self.power = face.power
        self.toughness = face.toughness
        self.base: tuple[int, int] | None = None  # once something modifies those
        self.draft = False
        self.shown: views.Face | None = None

    def copy(self) -> Chars:
        other = Chars(self.face, self.kit)
        other.name = self.name
        other.colors = self.colors
        other.supertypes = self.supertypes
        other.types = self.types
        other.subtypes = self.subtypes
        other.every_creature_type = self.every_creature_type
        other.abilities = self.abilities
        other.power = self.power
        other.toughness = self.toughness
        other.base = self.base
        return other

    def base_size(self) -> tuple[int, int]:
        """Rule 208.4b."""
        return (self.power, self.toughness) if self.base is None else self.base

    def set_abilities(self, abilities: tuple[Ability, ...]) -> None:
        self.abilities = abilities
        self.kit = Kit(abilities)

    def add_abilities(self, abilities: tuple[Ability, ...]) -> None:
        """Objects that had one kit and gain the same abilities share a kit again."""
        grown = self.kit.grown
        if grown is None or grown[0] is not abilities:
            whole = self.abilities + abilities
            grown = self.kit.grown = (abilities, whole, Kit(whole))
        self.abilities, self.kit = grown[1], grown[2]

    def is_instant_speed(self) -> bool:
        return bool(self.types & INSTANT) or self.kit.flash


class _Printed:
    def __init__(self) -> None:
        self.chars: Chars | None = None


@dataclass(frozen=True)
class Face(Node):
    """One face of a card, or a token's definition. A face with no `cost` cannot be paid for.

    A copy has no card to hold the rest of its copiable values, so its face holds them: see
    `model.copiable`. `beneath` is what it would be if it were not flipped or face down, and its
    text had not been changed.
    """

    name: str
    cost: ManaCost | None = None
    colors: int = 0
    supertypes: int = 0
    types: int = 0
    subtypes: tuple[str, ...] = ()
    abilities: tuple[Ability, ...] = ()
    power: int = 0
    toughness: int = 0
    loyalty: int = 0  # or a battle's defense
    oracle: str = field(default="", compare=False)
    image: str = field(default="", compare=False)
    flips_to: Face | None = None
    prepare_spell: Face | None = None
    beneath: Face | None = None
    held: _Printed = field(default_factory=_Printed, init=False, compare=False, repr=False)

    def chars(self) -> Chars:
        chars = self.held.chars
        if chars is None:
            chars = self.held.chars = Chars(self, Kit(self.abilities))
        return chars

    def reads(self) -> int:
        return 0

    def rules_text(self) -> str:
        """The English that the nodes generate, an ability a line."""
        return "\n".join([ability.text() for ability in self.abilities]).replace("~", self.name)

    def text(self) -> str:
        sized = self.types & CREATURE or "Vehicle" in self.subtypes
        words = [f"{self.power}/{self.toughness}"] if sized else []
        words += [name.lower() for name in names_in(self.supertypes, SUPERTYPE_NAMES)]
        words += [listed(names_in(self.colors, COLOR_NAMES)) or "colorless", *self.subtypes]
        words += [name.lower() for name in names_in(self.types, TYPE_NAMES)]
        words.append("token" if self.name.endswith(" Token") else f"token named {self.name}")
        abilities = [quoted(ability) for ability in self.abilities]
        abilities = [text.replace("~", "this token") for text in abilities]
        return " ".join(words) + (f" with {listed(abilities)}" if abilities else "")


def quoted(ability: Ability) -> str:
    """An ability as text that grants it says it: a keyword bare, and others in quotes."""
    text = ability.text()
    return text[:1].lower() + text[1:] if isinstance(ability, Keyword) else f'"{text}"'


class Layout(Term):
    """How a card's faces are arranged. The values are Scryfall's."""

    NORMAL = "normal"
    SPLIT = "split"
    FLIP = "flip"
    TRANSFORM = "transform"
    MODAL_DFC = "modal_dfc"
    MELD = "meld"
    LEVELER = "leveler"
    CLASS = "class"
    CASE = "case"
    SAGA = "saga"
    ADVENTURE = "adventure"
    PROTOTYPE = "prototype"
    PREPARE = "prepare"
    MUTATE = "mutate"
    TOKEN = "token"
    EMBLEM = "emblem"


DOUBLE_FACED: Final = (Layout.TRANSFORM, Layout.MODAL_DFC)


@dataclass(frozen=True)
class Card(Node):
    """`whole` is a split card's two halves together (709.4)."""

    name: str
    faces: tuple[Face, ...]
    layout: Layout = Layout.NORMAL
    identity: int = 0  # colour identity (903.4)
    whole: Face | None = None

    def face_in(self, zone: int) -> Face:
        """The face that counts unless the card was cast, played or turned as another."""
        whole = self.whole
        return self.faces[0] if whole is None or zone & (STACK | BATTLEFIELD) else whole

    def text(self) -> str:
        return "\n//\n".join([face.rules_text() for face in self.faces])


BLANK: Final = Face("")
"""An ability on the stack has no characteristics (113.7), nor has a face-down card in exile."""
NO_CARD: Final = Card("", (BLANK,))
FACE_DOWN: Final = Face("", types=CREATURE, power=2, toughness=2)  # 708.2a
