"""Who is attacking and blocking what."""

from __future__ import annotations

from typing import Final


class Combat:
    __slots__ = ("_blocks", "attackers", "blocked", "blockers", "declared", "defenders", "struck")

    def __init__(self) -> None:
        self.attackers: dict[int, int] = {}  # to the player or permanent attacked
        self.defenders: dict[int, int] = {}  # to the defending player; outlasts removal (508.5)
        self.blockers: dict[int, tuple[int, ...]] = {}  # to the attackers blocked
        self.blocked: set[int] = set()  # 509.1h: stays blocked if its blockers leave
        self.declared = False  # blockers have been declared
        self.struck: set[int] = set()  # had first or double strike in the first damage step
        self._blocks: dict[int, list[int]] | None = None  # `blockers` the other way round

    def clone(self) -> Combat:
        other = Combat()
        other.attackers = self.attackers.copy()
        other.defenders = self.defenders.copy()
        other.blockers = self.blockers.copy()
        other.blocked = self.blocked.copy()
        other.declared = self.declared
        other.struck = self.struck.copy()
        return other

    def add_block(self, blocker: int, attacker: int) -> None:
        self.blockers[blocker] = (*self.blockers.get(blocker, ()), attacker)
        self.blocked.add(attacker)
        self._blocks = None

    def end_block(self, blocker: int, attacker: int) -> None:
        self.blockers[blocker] = tuple([ref for ref in self.blockers[blocker] if ref != attacker])
        self._blocks = None

    def blockers_of(self, attacker: int) -> list[int]:
        if not self.blockers:
            return []
        if self._blocks is None:
            self._blocks = {}
            for blocker, blocks in self.blockers.items():
                for ref in blocks:
                    self._blocks.setdefault(ref, []).append(blocker)
        return [blocker for blocker in self._blocks.get(attacker, ()) if blocker in self.blockers]

    def remove(self, ref: int) -> None:
        """Rule 506.4."""
        self.attackers.pop(ref, 0)
        self.blockers.pop(ref, ())


NO_COMBAT: Final = Combat()
"""Shared by all games outside combat, so nothing may be added to it."""
