"""Short ways to write cards, and the phrases and abilities that many of them share."""

from apnap.engine.casting.costs import TAP_SELF
from apnap.engine.mechanics.actions.attach import Attach
from apnap.engine.mechanics.continuous.abilities import Grant
from apnap.engine.mechanics.continuous.effects import Apply
from apnap.engine.mechanics.continuous.power_and_toughness import Pump
from apnap.engine.mechanics.continuous.types_and_colors import intrinsic_abilities
from apnap.engine.mechanics.instructions.sequences import Sequence
from apnap.engine.mechanics.mana.adding import AddMana
from apnap.engine.mechanics.one_shot.counters import AddCounters
from apnap.engine.mechanics.one_shot.damage import DealDamage
from apnap.engine.mechanics.one_shot.drawing import Draw
from apnap.engine.mechanics.replacement.entering import AsEnters
from apnap.engine.model.abilities import (
    AS_A_SORCERY,
    Activated,
    Costs,
    Enchant,
    Keyword,
    Spell,
    Static,
    Triggered,
)
from apnap.engine.model.card import Card, Face
from apnap.engine.model.event_terms import EventKind
from apnap.engine.model.kinds import Ability, Amount, Cost, Effect, Filter, Mod, Selector
from apnap.engine.model.mana_cost import FREE, mana_cost
from apnap.engine.model.tags import Tag
from apnap.engine.model.terms import BATTLEFIELD, CREATURE, SUPERTYPE_NAMES, TYPE_NAMES
from apnap.engine.phrases.amounts import Num
from apnap.engine.phrases.durations import THIS_TURN
from apnap.engine.phrases.event_patterns import Moves, On, Per
from apnap.engine.phrases.filters import AllOf, ControlledBy
from apnap.engine.phrases.qualities import HasType
from apnap.engine.phrases.references import Target
from apnap.engine.phrases.selectors import THIS, YOU, All, Attached
from apnap.engine.turn.opening import Deck

PLUS_ONE = "+1/+1"
A_CREATURE = HasType(CREATURE)
YOURS = ControlledBy(YOU)


def card(
    name: str,
    cost: str,
    type_line: str,
    *abilities: Ability,
    size: tuple[int, int] = (0, 0),
    loyalty: int = 0,
    identity: int = 0,
) -> Card:
    """`identity` is any colour identity beyond the cost's."""
    left, _, right = type_line.partition(" — ")
    supertypes, types = (
        sum(bit for bit, word in names.items() if word in left.split())
        for names in (SUPERTYPE_NAMES, TYPE_NAMES)
    )
    mana, subtypes = mana_cost(cost) if cost else None, tuple(right.split())
    colors = mana.colors() if mana else 0
    abilities = intrinsic_abilities(types, subtypes) + abilities
    face = Face(name, mana, colors, supertypes, types, subtypes, abilities, *size, loyalty)
    return Card(name, (face,), identity=colors | identity)


def creature(name: str, cost: str, kinds: str, size: tuple[int, int], *abilities: Ability) -> Card:
    return card(name, cost, f"Creature — {kinds}", *abilities, size=size)


def instant(name: str, cost: str, *effects: Effect) -> Card:
    return card(name, cost, "Instant", Spell(in_order(*effects)))


def sorcery(name: str, cost: str, *effects: Effect) -> Card:
    return card(name, cost, "Sorcery", Spell(in_order(*effects)))


def aura(name: str, cost: str, *abilities: Ability) -> Card:
    enchant = Keyword("enchant", (Enchant(each(A_CREATURE)),), "creature")
    return card(name, cost, "Enchantment — Aura", enchant, *abilities)


def equipment(name: str, cost: str, equip_cost: str, *mods: Mod) -> Card:
    attach = Attach(THIS, target(A_CREATURE, YOURS))
    ability = Activated(pay(equip_cost), attach, activation=AS_A_SORCERY, tag=Tag.EQUIP)
    equip = Keyword("equip", (ability,), equip_cost)
    return card(name, cost, "Artifact — Equipment", Static(Attached(), mods), equip)


def deck(*counts: tuple[int, Card]) -> Deck:
    return Deck(tuple(copy for count, copy in counts for _ in range(count)))


def each(*filters: Filter, zone: int = BATTLEFIELD) -> All:
    return All(filters[0] if len(filters) == 1 else AllOf(filters), zone)


def target(*filters: Filter, slot: int = 0, zone: int = BATTLEFIELD) -> Target:
    return Target(slot, each(*filters, zone=zone))


def up_to_two_targets(*filters: Filter) -> Target:
    return Target(0, each(*filters), Num(0), Num(2))


def pay(mana: str = "", *parts: Cost) -> Costs:
    return Costs(mana_cost(mana) if mana else FREE, parts)


def in_order(*effects: Effect) -> Effect:
    return effects[0] if len(effects) == 1 else Sequence(effects)


def gets(power: int, toughness: int) -> Pump:
    return Pump(Num(power), Num(toughness))


def has(*keywords: str) -> Grant:
    return Grant(tuple(map(Keyword, keywords)))


def this_turn(affects: Selector, mod: Mod) -> Apply:
    return Apply(affects, (mod,), THIS_TURN)


def damage(amount: int, to: Selector) -> DealDamage:
    return DealDamage(THIS, to, Num(amount))


def draw(count: int) -> Draw:
    return Draw(YOU, Num(count))


def grow(what: Selector, amount: Amount | None = None) -> AddCounters:
    return AddCounters(what, PLUS_ONE, amount or Num(1))


def as_it_enters(effect: Effect) -> Static:
    return Static(THIS, (AsEnters(THIS, effect),))


def when_it_enters(*effects: Effect) -> Triggered:
    return Triggered(Moves(THIS, to=BATTLEFIELD), in_order(*effects))


def when_dealt_damage(effect: Effect) -> Triggered:
    return Triggered(On(EventKind.DAMAGE, THIS, once_per=Per.SUBJECT), effect)


def taps_for(*colors: int) -> Activated:
    return Activated(pay("", TAP_SELF), AddMana(YOU, tuple((color,) for color in colors)))
