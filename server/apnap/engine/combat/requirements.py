"""Restrictions and requirements, which work alike for attacks (508.1) and blocks (509.1)."""

from __future__ import annotations

from itertools import combinations, islice
from typing import Final

from apnap.engine.model.game import Game
from apnap.engine.model.limits import spend_work

Pair = tuple[int, int]
"""A creature, and what it attacks or blocks."""
MAX_TRIES: Final = 500_000
"""Declarations tried in looking for the best. Past that, the best so far is all that is asked."""


class Quota:
    """A requirement that from `least` to `most` of some pairs be declared."""

    def __init__(self, pairs: set[Pair], least: int, most: int) -> None:
        self.pairs = pairs
        self.least = least
        self.most = most

    def count(self, pairs: list[Pair]) -> int:
        """How many are declared, as far as the number matters."""
        enough = self.most + 1 if self.most < len(self.pairs) else self.least
        return min(enough, len(self.pairs.intersection(pairs)))

    def is_met(self, pairs: list[Pair]) -> bool:
        return self.least <= self.count(pairs) <= self.most


class Escort:
    """A restriction: `creature` can be declared only with at least `least` of `others`."""

    def __init__(self, creature: int, others: set[int], least: int) -> None:
        self.creature = creature
        self.others = others
        self.least = least

    def count(self, creatures: set[int]) -> int:
        return min(self.least, len(self.others & creatures))


class Declaration:
    """What may be declared, and what is restricted or required."""

    def __init__(self, game: Game, verb: str) -> None:
        self.game = game
        self.verb = verb  # "attack" or "block"
        self.targets: dict[int, list[int]] = {}  # for each able creature
        self.capacity: dict[int, int] = {}  # for those that can take more than one
        self.loners: list[int] = []  # can't do it alone
        self.soloists: list[int] = []  # can only do it alone
        self.most = -1  # creatures in all
        self.bounds: dict[int, tuple[int, int]] = {}  # creatures on one target, if there are any
        self.musts: dict[int, int] = {}  # requirements that a creature meets with any target
        self.pair_musts: dict[Pair, int] = {}
        self.target_musts: dict[int, int] = {}  # requirements that any creature on it meets
        self.quotas: list[Quota] = []
        self.escorts: list[Escort] = []
        self.followers: list[tuple[int, set[int]]] = []  # required, if one of those is declared
        self.tolled: set[Pair] = set()  # never required (508.1d, 509.1c)

    def restriction(self, pairs: list[Pair]) -> str | None:
        name, creatures = self.game.name_of, list(dict.fromkeys([one for one, _ in pairs]))
        if len(creatures) == 1 and creatures[0] in self.loners:
            return f"{name(creatures[0])} can't {self.verb} alone"
        for one in self.soloists:
            if one in creatures and len(creatures) > 1:
                return f"{name(one)} can only {self.verb} alone"
        for escort in self.escorts:
            if escort.creature in creatures and escort.count(set(creatures)) < escort.least:
                return f"{name(escort.creature)} can't {self.verb} without the right company"
        if 0 <= self.most < len(creatures):
            return f"no more than {self.most} can {self.verb}"
        for target, (least, most) in self.bounds.items():
            count = sum([other == target for _, other in pairs])
            if count and not least <= count <= most:
                limit = f"at least {least}" if count < least else f"at most {most}"
                return f"{limit} can {self.verb} {name(target)}"
        return None

    def obeyed(self, pairs: list[Pair]) -> int:
        count = sum([self.musts.get(one, 0) for one in {one for one, _ in pairs}])
        count += sum([self.target_musts.get(other, 0) for other in {other for _, other in pairs}])
        count += sum([quota.is_met(pairs) for quota in self.quotas])
        return count + sum([self.pair_musts.get(pair, 0) for pair in pairs])

    def problem(self, pairs: list[Pair], best: list[Pair]) -> str | None:
        if not self.followers or set(pairs) == set(best):
            return self._problem(pairs, best)
        musts = self._follow(pairs)
        found = self._problem(pairs, self._best())
        self.musts = musts
        return found

    def _follow(self, pairs: list[Pair]) -> dict[int, int]:
        """Add the requirements that declaring `pairs` brings about. Returns the old `musts`."""
        musts, creatures = self.musts.copy(), {one for one, _ in pairs}
        for follower, leaders in self.followers:
            if leaders & creatures:
                self.musts[follower] = self.musts.get(follower, 0) + 1
        return musts

    def _problem(self, pairs: list[Pair], best: list[Pair]) -> str | None:
        found = self.restriction(pairs)
        if found is None and best and self.obeyed(pairs) < self.obeyed(best):
            missing = [one for one, other in best if (one, other) not in pairs]
            rule = "508.1d" if self.verb == "attack" else "509.1c"
            if not missing:
                return f"fewer are required to {self.verb} like that (rule {rule})"
            return f"{self.game.name_of(missing[0])} is required to {self.verb} (rule {rule})"
        return found

    def best(self) -> list[Pair]:
        """A smallest legal declaration that obeys as many requirements as any can."""
        pairs, size = self._best(), 0
        while self.followers and len(pairs) > size:  # each that follows may lead others
            size, musts = len(pairs), self._follow(pairs)
            pairs, self.musts = self._best(), musts
        return pairs

    def _best(self) -> list[Pair]:
        """For the requirements in force.

        Creatures are added one by one, keeping the best declaration for each state, which
        is the head count in all and on each target where a count matters.
        """
        if not (self.musts or self.pair_musts or self.target_musts or self.quotas):
            return []
        obvious = self._obvious()
        if obvious is not None:
            return obvious
        wanted = {*self.target_musts, *[other for _, other in self.pair_musts]}
        wanted.update([other for quota in self.quotas for _, other in quota.pairs])
        counted = [t for t in {**self.bounds, **self.target_musts} if self.musts or t in wanted]
        states: dict[tuple[int, ...], list[Pair]] = {(): []}
        required = {*self.musts, *[one for one, _ in self.pair_musts]}
        tries = MAX_TRIES
        for creature in sorted(self.targets, key=lambda one: one not in required):
            free = self._free(creature)
            useful = [t for t in free if t in wanted or t in counted]
            useful += [t for t in free if t not in useful][:1]
            sizes = range(1, min(self.capacity.get(creature, 1), len(useful)) + 1)
            every = (choice for size in sizes for choice in combinations(useful, size))
            choices = list(islice(every, tries // len(states)))
            tries -= len(states) * len(choices)
            for pairs in list(states.values()):
                spend_work(self.game, 1 + len(choices))
                helpful = wanted | {other for _, other in pairs}
                free_agent = creature not in required and not (self.loners or self.escorts)
                for choice in choices:
                    if free_agent and not helpful.issuperset(choice):
                        continue  # with no requirement of its own, it can only help others
                    self._offer(states, pairs + [(creature, t) for t in choice], counted)
        legal = [pairs for pairs in states.values() if self.restriction(pairs) is None]
        return max(legal, key=lambda pairs: (self.obeyed(pairs), -len(pairs)))

    def _free(self, creature: int) -> list[int]:
        return [t for t in self.targets[creature] if (creature, t) not in self.tolled]

    def _obvious(self) -> list[Pair] | None:
        """Each creature does the best that it could alone; if that is legal, nothing beats it."""
        if self.target_musts or self.capacity or self.quotas:
            return None
        pairs: list[Pair] = []
        for creature in self.targets:
            worths = {t: self.pair_musts.get((creature, t), 0) for t in self._free(creature)}
            most = max(worths.values(), default=0)
            if worths and (most or self.musts.get(creature)):
                pairs.append((creature, next(t for t, worth in worths.items() if worth == most)))
        return pairs if self.restriction(pairs) is None else None

    def _offer(
        self, states: dict[tuple[int, ...], list[Pair]], pairs: list[Pair], counted: list[int]
    ) -> None:
        heads = len({one for one, _ in pairs})
        solo = any(one in self.soloists for one, _ in pairs)
        if 0 <= self.most < heads or (solo and heads > 1):
            return
        key = [
            heads if self.most >= 0 else min(heads, 2),
            heads == 1 and pairs[0][0] in self.loners,
            solo,
        ]
        key += [quota.count(pairs) for quota in self.quotas]
        for escort in self.escorts:
            creatures = {one for one, _ in pairs}
            key += [escort.creature in creatures, escort.count(creatures)]
        for target in counted:
            least, most = self.bounds.get(target, (1, len(self.targets)))
            count = sum([other == target for _, other in pairs])
            if count > most:
                return
            key.append(count if most < len(self.targets) else min(count, least))
        old = states.get(tuple(key))
        if old is None or self.obeyed(pairs) > self.obeyed(old):
            states[tuple(key)] = pairs
