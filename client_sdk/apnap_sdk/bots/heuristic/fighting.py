"""Counting a combat: who dies, what gets through, and how a sensible player blocks."""

from __future__ import annotations

from collections.abc import Callable
from itertools import combinations
from typing import NamedTuple


class Fighter(NamedTuple):
    """A creature as combat sees it. `toughness` is what is left after the damage on it."""

    id: int
    power: int
    toughness: int
    traits: frozenset[str]  # keywords, and rules such as "can't block"
    worth: float

    def lethal_for(self, other: Fighter) -> int:
        return min(other.toughness, 1) if "deathtouch" in self.traits else other.toughness

    def strikes(self, *, first: bool) -> bool:
        return "double strike" in self.traits or ("first strike" in self.traits) == first


class Outcome(NamedTuple):
    attacker_dies: bool
    dead: list[Fighter]  # the blockers that die
    through: int


Blocks = dict[int, list[Fighter]]
"""The blockers of each attacker, by its id."""


def life_worth(life: int, loss: int) -> float:
    """What losing life costs, in the unit of `Fighter.worth`. The last points cost most."""
    if loss >= life:
        return 100.0
    return loss * (0.2 + 4.5 / (life - loss / 2 + 1))


def can_block(blocker: Fighter, attacker: Fighter) -> bool:
    own, theirs = blocker.traits, attacker.traits
    if "can't block" in own or "can't be blocked" in theirs:
        return False
    if "horsemanship" in theirs and "horsemanship" not in own:
        return False
    if "skulk" in theirs and blocker.power > attacker.power:
        return False
    if "flying" in theirs and "flying" not in own and "reach" not in own:
        return False
    return ("shadow" in own) == ("shadow" in theirs)


def fight(attacker: Fighter, blockers: list[Fighter], *, blocked: bool = False) -> Outcome:
    alive = sorted(blockers, key=lambda blocker: -blocker.worth)
    dead: list[Fighter] = []
    dealt: dict[int, int] = {}
    taken, through, dies = 0, 0, False
    for first in (True, False):
        for blocker in alive:
            if blocker.strikes(first=first) and blocker.power > 0:
                taken += max(blocker.power, attacker.toughness * ("deathtouch" in blocker.traits))
        left = max(attacker.power, 0) if attacker.strikes(first=first) else 0
        for blocker in alive.copy() if left else []:
            needed = attacker.lethal_for(blocker) - dealt.get(blocker.id, 0)
            if needed <= left:
                left -= needed
                if "indestructible" not in blocker.traits:
                    alive.remove(blocker)
                    dead.append(blocker)
        if alive and left and not all("indestructible" in b.traits for b in alive):
            dealt[alive[0].id], left = left, 0
        if "trample" in attacker.traits or not (blockers or blocked):
            through += left
        dies = taken >= attacker.toughness and "indestructible" not in attacker.traits
        if dies:
            break
    return Outcome(dies, dead, through)


def trade(attacker: Fighter, outcome: Outcome) -> float:
    """What the attacking side gains in creatures."""
    return sum([dead.worth for dead in outcome.dead]) - attacker.worth * outcome.attacker_dies


def plan_blocks(
    attackers: list[Fighter],
    blockers: list[Fighter],
    life: int,
    able: Callable[[Fighter, Fighter], bool] = can_block,
) -> Blocks:
    """Take the attackers biggest first, and give each the blockers that gain most, if any do."""
    blocks: Blocks = {}
    free = sorted(blockers, key=lambda blocker: blocker.worth)
    unblocked = {attacker.id: fight(attacker, []).through for attacker in attackers}
    coming = sum(unblocked.values())
    for desperate in (False, True):
        for attacker in sorted(attackers, key=lambda one: -unblocked[one.id]):
            if attacker.id in blocks or (desperate and coming < life):
                continue
            best, saving = 0.0, 0
            for group in _groups(attacker, [one for one in free if able(one, attacker)]):
                outcome = fight(attacker, group)
                saved = unblocked[attacker.id] - outcome.through
                price = life_worth(life, min(coming, life - 1)) / max(1, min(coming, life - 1))
                gain = saved * (50 if desperate else min(price, 1) * 0.6) - trade(attacker, outcome)
                gain -= 0.3 * (len(group) - 1)
                if gain > best:
                    best, saving, blocks[attacker.id] = gain, saved, group
            coming -= saving
            free = [one for one in free if one not in blocks.get(attacker.id, ())]
    return blocks


def _groups(attacker: Fighter, able: list[Fighter]) -> list[list[Fighter]]:
    pairs = [list(pair) for pair in combinations(able[-4:], 2)]
    singles = able if len(able) <= 10 else able[:5] + able[-5:]
    return pairs if "menace" in attacker.traits else [[one] for one in singles] + pairs
