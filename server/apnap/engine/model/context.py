"""What an ability knows while it is proposed, resolved or applied."""

from __future__ import annotations

from typing import Final

from apnap.engine.model.memory import MemoryKey
from apnap.engine.model.notes import NO_WORDS, Chosen
from apnap.engine.model.terms import NOBODY

_NO_NUMBERS: Final[dict[MemoryKey, int]] = {}
NO_REFS: Final[dict[MemoryKey, tuple[int, ...]]] = {}
_NO_TARGETS: Final[dict[int, tuple[int, ...]]] = {}
_NO_MOVES: Final[dict[int, int]] = {}


class Ctx:
    """The tables are replaced, never edited, so `copy` is shallow.

    A context that the state holds is shared between clones: copy it before changing it.
    """

    __slots__ = (
        "actor",
        "controller",
        "inherited",
        "modes",
        "moved",
        "numbers",
        "refs",
        "shift",
        "source",
        "stack_id",
        "targets",
        "words",
        "x",
    )

    def __init__(self, source: int, controller: int) -> None:
        self.source = source
        self.controller = controller
        self.actor = controller  # who carries out the current instruction
        self.stack_id = NOBODY
        self.x = 0
        self.modes: tuple[int, ...] = ()
        self.targets = _NO_TARGETS  # by slot; an illegal target is dropped on resolution
        self.inherited = _NO_TARGETS  # those of the ability that made this delayed one
        self.shift = 0  # added to slots while a repeated mode runs (700.2d)
        self.refs = NO_REFS  # the event's parts, and what was done "this way", by verb
        self.numbers = _NO_NUMBERS
        self.words = NO_WORDS
        self.moved = _NO_MOVES  # the zone changes that this ability may follow (400.7)

    def copy(self) -> Ctx:
        other = Ctx(self.source, self.controller)
        other.actor = self.actor
        other.stack_id = self.stack_id
        other.x = self.x
        other.modes = self.modes
        other.targets = self.targets
        other.inherited = self.inherited
        other.shift = self.shift
        other.refs = self.refs
        other.numbers = self.numbers
        other.words = self.words
        other.moved = self.moved
        return other

    def aim(self, slot: int, refs: list[int]) -> None:
        self.targets = {**self.targets, slot + self.shift: tuple(refs)}

    def aimed(self, slot: int) -> list[int]:
        refs = self.targets.get(slot + self.shift)
        return list(refs if refs is not None else self.inherited.get(slot + self.shift, ()))

    def all_targets(self) -> list[int]:
        return [ref for refs in self.targets.values() for ref in refs]

    def remember(self, name: MemoryKey, refs: list[int]) -> None:
        self.refs = {**self.refs, name: tuple(refs)}

    def recall(self, name: MemoryKey) -> list[int]:
        return list(self.refs.get(name, ()))

    def set_number(self, name: MemoryKey, number: int) -> None:
        self.numbers = {**self.numbers, name: number}

    def set_word(self, name: Chosen, word: str) -> None:
        self.words = {**self.words, name: word}

    def record(self, verb: MemoryKey, ref: int, amount: int) -> None:
        """Note something done "this way"."""
        self.refs = {**self.refs, verb: (*self.refs.get(verb, ()), ref)}
        self.set_number(verb, self.numbers.get(verb, 0) + amount)

    def follow(self, old: int, new: int) -> None:
        self.moved = {**self.moved, old: new}
