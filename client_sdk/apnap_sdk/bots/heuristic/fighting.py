"""Counting a combat: who dies, what gets through, and how a sensible player blocks."""

from __future__ import annotations

from typing import Final

FLYING: Final = 1
REACH: Final = 1 << 1
FIRST_STRIKE: Final = 1 << 2
DOUBLE_STRIKE: Final = 1 << 3
DEATHTOUCH: Final = 1 << 4
INDESTRUCTIBLE: Final = 1 << 5
TRAMPLE: Final = 1 << 6
MENACE: Final = 1 << 7
LIFELINK: Final = 1 << 8
VIGILANCE: Final = 1 << 9
HEXPROOF: Final = 1 << 10
SHADOW: Final = 1 << 11
HORSEMANSHIP: Final = 1 << 12
SKULK: Final = 1 << 13
UNBLOCKABLE: Final = 1 << 14
CANT_BLOCK: Final = 1 << 15
CANT_ATTACK: Final = 1 << 16
STAYS_TAPPED: Final = 1 << 17
UNCOUNTERABLE: Final = 1 << 18
HASTE: Final = 1 << 19
INFECT: Final = 1 << 20
GUARDED: Final = 1 << 21
_TRAITS: Final = {
    "flying": FLYING,
    "reach": REACH,
    "first strike": FIRST_STRIKE,
    "double strike": DOUBLE_STRIKE,
    "deathtouch": DEATHTOUCH,
    "indestructible": INDESTRUCTIBLE,
    "trample": TRAMPLE,
    "menace": MENACE,
    "lifelink": LIFELINK,
    "vigilance": VIGILANCE,
    "hexproof": HEXPROOF,
    "shroud": HEXPROOF,
    "shadow": SHADOW,
    "horsemanship": HORSEMANSHIP,
    "skulk": SKULK,
    "can't be blocked": UNBLOCKABLE,
    "fewest blockers": UNBLOCKABLE,
    "can't block": CANT_BLOCK,
    "can't attack": CANT_ATTACK,
    "defender": CANT_ATTACK,
    "doesn't untap": STAYS_TAPPED,
    "can't be countered": UNCOUNTERABLE,
    "haste": HASTE,
    "infect": INFECT,
    "ward": GUARDED,
    "protection": GUARDED,
}
_GIFTS: Final = [
    (FLYING | SHADOW | HORSEMANSHIP | UNBLOCKABLE, 1.3),
    (DOUBLE_STRIKE, 2.0),
    (FIRST_STRIKE, 0.7),
    (DEATHTOUCH, 1.2),
    (INDESTRUCTIBLE, 2.0),
    (LIFELINK, 0.8),
    (HEXPROOF | GUARDED, 0.6),
    (INFECT, 1.0),
    (MENACE, 0.5),
    (TRAMPLE, 0.4),
    (VIGILANCE, 0.4),
    (REACH, 0.3),
    (HASTE, 0.1),
]
_EARLY: Final = FIRST_STRIKE | DOUBLE_STRIKE
DEADLY: Final = 100.0
"""What losing the game costs."""


def traits_of(names: list[str]) -> int:
    """Keywords, and rules such as "can't block"."""
    traits = 0
    for name in names:
        traits |= _TRAITS.get(name, 0)
    return traits


def gifts(traits: int) -> float:
    """What the traits add to a creature of middling size."""
    total = 0.0
    if traits:
        for mask, worth in _GIFTS:
            if traits & mask:
                total += worth
    return total


def freedom(traits: int) -> float:
    """The share of a creature's body that its shackles leave it."""
    lost = 0.5 * bool(traits & CANT_ATTACK) + 0.3 * bool(traits & CANT_BLOCK)
    return max(0.15, 1.0 - lost - 0.7 * bool(traits & STAYS_TAPPED))


class Fighter:
    """A creature as combat sees it. `toughness` is what is left after the damage on it."""

    def __init__(self, ref: int, power: int, toughness: int, traits: int, worth: float) -> None:
        self.id = ref
        self.power = max(power, 0)
        self.toughness = toughness
        self.traits = traits
        self.worth = worth
        self.unblocked = self.power * (2 if traits & DOUBLE_STRIKE else 1)
        self.saboteur = 0.0
        self.barred: set[int] | None = None  # the attackers that it cannot block, if known

    def changed(self, power: int, toughness: int, traits: int) -> Fighter:
        size, rest = self.power + power, self.toughness + toughness
        return Fighter(self.id, size, rest, self.traits | traits, self.worth)

    def lethal_for(self, other: Fighter) -> int:
        return min(other.toughness, 1) if self.traits & DEATHTOUCH else other.toughness

    def strikes(self, first: bool) -> bool:
        return bool(self.traits & DOUBLE_STRIKE) or bool(self.traits & FIRST_STRIKE) == first

    def is_like(self, other: Fighter) -> bool:
        size = self.power == other.power and self.toughness == other.toughness
        return size and self.traits == other.traits and self.worth == other.worth


class Outcome:
    """`trade` is what the attacking side gains in creatures."""

    def __init__(self) -> None:
        self.attacker_dies = False
        self.dead: tuple[int, ...] = ()  # the blockers that die
        self.through = 0
        self.trade = 0.0

    def kill(self, blocker: Fighter) -> None:
        self.dead += (blocker.id,)
        self.trade += blocker.worth


Blocks = dict[int, list[Fighter]]
"""The blockers of each attacker, by its id."""


def life_worth(life: int, loss: int) -> float:
    """What losing life costs, in the unit of `Fighter.worth`. The last points cost most."""
    if loss <= 0:
        return 0.0
    if loss >= life:
        return DEADLY
    return loss * (0.2 + 4.5 / (life - loss / 2 + 1))


def can_block(blocker: Fighter, attacker: Fighter) -> bool:
    own, theirs, barred = blocker.traits, attacker.traits, blocker.barred
    if theirs & UNBLOCKABLE:
        return False
    if barred is not None:
        return attacker.id not in barred
    if own & CANT_BLOCK or theirs & ~own & HORSEMANSHIP or (own ^ theirs) & SHADOW:
        return False
    if theirs & SKULK and blocker.power > attacker.power:
        return False
    return not theirs & FLYING or bool(own & (FLYING | REACH))


def fight(attacker: Fighter, blockers: list[Fighter], blocked: bool = False) -> Outcome:
    """The attacker kills the last of the blockers first, so they should come cheapest first."""
    outcome, traits = Outcome(), attacker.traits
    if not blockers:
        outcome.through = attacker.unblocked if traits & TRAMPLE or not blocked else 0
        return outcome
    early = bool(traits & _EARLY)
    for blocker in blockers:
        early = early or bool(blocker.traits & _EARLY)
    taken, dealt = 0, 0
    for stage in range(0 if early else 1, 2):
        for blocker in blockers:
            if blocker.power and blocker.strikes(stage == 0) and blocker.id not in outcome.dead:
                taken += attacker.toughness if blocker.traits & DEATHTOUCH else blocker.power
        left, standing = attacker.power if attacker.strikes(stage == 0) else 0, False
        for place in range(len(blockers) - 1, -1, -1):
            blocker = blockers[place]
            if left and blocker.id not in outcome.dead:
                needed = max(0, attacker.lethal_for(blocker) - dealt)
                if needed > left:
                    standing = True
                    continue
                left, dealt = left - needed, 0
                if not blocker.traits & INDESTRUCTIBLE:
                    outcome.kill(blocker)
        if standing:
            dealt = left
        elif traits & TRAMPLE:
            outcome.through += left
        if taken >= attacker.toughness and not traits & INDESTRUCTIBLE:
            outcome.attacker_dies = True
            outcome.trade -= attacker.worth
            break
    return outcome


def by_worth(fighter: Fighter) -> float:
    return fighter.worth


def _biggest_first(fighter: Fighter) -> int:
    return -fighter.unblocked


def plan_blocks(
    attackers: list[Fighter], blockers: list[Fighter], life: int, caution: float = 0.6
) -> Blocks:
    """Take the attackers biggest first, and give each the blockers that gain most, if any do.

    `caution` is how much life counts against creatures.
    """
    blocks: Blocks = {}
    if not blockers:
        return blocks
    free, coming = sorted(blockers, key=by_worth), 0
    for attacker in attackers:
        coming += attacker.unblocked
    ordered = sorted(attackers, key=_biggest_first)
    for stage in range(2):
        for attacker in ordered:
            if not free or attacker.id in blocks or (stage and coming < life):
                continue
            felt = max(1, min(coming, life - 1))
            price = 50.0 if stage else min(life_worth(life, felt) / felt, 1.5) * caution
            group = _best_block(attacker, free, price)
            if group:
                blocks[attacker.id] = group
                coming -= attacker.unblocked - fight(attacker, group).through
                for one in group:
                    free.remove(one)
    if coming >= life:
        return _to_live(ordered, blockers, life) or blocks
    return blocks


def _to_live(attackers: list[Fighter], blockers: list[Fighter], life: int) -> Blocks:
    """As few blockers as will do on each of the biggest, if that is enough to live."""
    blocks: Blocks = {}
    free, coming = sorted(blockers, key=_least_use_first), 0
    for attacker in attackers:
        count = 2 if attacker.traits & MENACE else 1
        group = _able(attacker, free)[:count]
        if len(group) == count:
            blocks[attacker.id] = group
            for one in group:
                free.remove(one)
        coming += fight(attacker, group if len(group) == count else []).through
    for attacker in attackers:
        tramples = attacker.traits & TRAMPLE and attacker.id in blocks
        for spare in _able(attacker, free) if tramples else []:
            if coming >= life:
                group = blocks[attacker.id]
                coming -= fight(attacker, group).through
                group.append(spare)
                coming += fight(attacker, group).through
                free.remove(spare)
    return blocks if coming < life else {}


def _least_use_first(blocker: Fighter) -> float:
    return blocker.worth + DEADLY * bool(blocker.traits & (FLYING | REACH))


def _able(attacker: Fighter, free: list[Fighter]) -> list[Fighter]:
    """Of a crowd, only those at either end."""
    some = free if len(free) <= 24 else free[:12] + free[-12:]
    return [one for one in some if can_block(one, attacker)]


def _best_block(attacker: Fighter, free: list[Fighter], price: float) -> list[Fighter]:
    able = _able(attacker, free)
    groups: list[list[Fighter]] = []
    if not attacker.traits & MENACE:
        for one in able if len(able) <= 10 else able[:5] + able[-5:]:
            if not groups or not one.is_like(groups[-1][0]):
                groups.append([one])
    best, chosen = 0.0, list[Fighter]()
    for group in groups:
        gain = _block_gain(attacker, group, price)
        if gain > best:
            best, chosen = gain, group
    if best < attacker.worth or attacker.traits & TRAMPLE:
        for second in range(max(1, len(able) - 3), len(able)):
            for first in range(max(0, len(able) - 4), second):
                group = [able[first], able[second]]
                gain = _block_gain(attacker, group, price) - 0.3
                if gain > best:
                    best, chosen = gain, group
    return chosen


def _block_gain(attacker: Fighter, group: list[Fighter], price: float) -> float:
    outcome = fight(attacker, group)
    stopped = 0.0 if outcome.through else 0.3 * attacker.saboteur
    return (attacker.unblocked - outcome.through) * price + stopped - outcome.trade
