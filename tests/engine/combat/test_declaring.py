"""The search for the most requirements that can be obeyed (508.1d, 509.1c)."""

import random
from itertools import combinations, product

import pytest

from apnap.engine.combat.requirements import Declaration
from tests.support.table import board

GAME = board("{}").game


def random_declaration(rng):
    declaration = Declaration(GAME, "block")
    creatures, targets = range(20, 20 + rng.randint(1, 4)), range(30, 30 + rng.randint(1, 3))
    for one in creatures:
        declaration.targets[one] = rng.sample(targets, rng.randint(1, len(targets)))
    pairs = [(one, target) for one in creatures for target in declaration.targets[one]]

    def some(items, chance):
        return [item for item in items if rng.random() < chance]

    declaration.musts = {one: rng.randint(1, 2) for one in some(creatures, 0.3)}
    declaration.pair_musts = dict.fromkeys(some(pairs, 0.2), 1)
    declaration.target_musts = dict.fromkeys(some(targets, 0.15), 1)
    declaration.capacity = dict.fromkeys(some(creatures, 0.1), 2)
    declaration.bounds = {
        t: rng.choice([(2, 4), (1, 1), (2, 2), (3, 4)]) for t in some(targets, 0.4)
    }
    declaration.loners, declaration.tolled = some(creatures, 0.15), set(some(pairs, 0.1))
    declaration.most = rng.choice([-1, -1, -1, 1, 2])
    return declaration


def every_free_declaration(declaration):
    choices = []
    for one, targets in declaration.targets.items():
        free = [(one, target) for target in targets if (one, target) not in declaration.tolled]
        sizes = range(declaration.capacity.get(one, 1) + 1)
        choices.append([choice for size in sizes for choice in combinations(free, size)])
    return [[pair for choice in whole for pair in choice] for whole in product(*choices)]


@pytest.mark.parametrize("seed", range(4))
def test_it_agrees_with_trying_everything(seed):
    rng = random.Random(seed)
    for _ in range(500):
        GAME.work = 0
        declaration = random_declaration(rng)
        legal = [d for d in every_free_declaration(declaration) if not declaration.restriction(d)]
        best = declaration.best()
        assert declaration.restriction(best) is None
        assert declaration.obeyed(best) == max(map(declaration.obeyed, legal))


@pytest.mark.parametrize(("required", "blockers"), [(1, 2), (40, 40)])
def test_a_crowd_with_menace_stays_within_the_limit_on_work(required, blockers):
    GAME.work = 0
    declaration, attackers = Declaration(GAME, "block"), list(range(100, 130))
    declaration.targets = dict.fromkeys(range(20, 60), attackers)
    declaration.bounds = dict.fromkeys(attackers, (2, 40))
    declaration.musts = dict.fromkeys(range(60 - required, 60), 1)
    assert len(declaration.best()) == blockers
