"""Numbering an ability's targets (115.1), and which of them the text can speak of."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager

from apnap.engine.mechanics.instructions.conditional import If
from apnap.engine.mechanics.instructions.modal import Modal
from apnap.engine.model.casting import Occasion
from apnap.engine.model.kinds import Ability, Condition, Effect
from apnap.engine.model.node import changed, walk
from apnap.engine.phrases.amounts import Num
from apnap.engine.phrases.conditions import Compare, Not
from apnap.engine.phrases.how_cast import TimesPaid
from apnap.engine.phrases.references import Target, Targeted
from apnap.engine.phrases.selectors import This
from apnap.oracle.resolving.pronouns import It, ThatPlayer
from apnap.oracle.trees import contains, find, rewrite


class Targets:
    """Until it is resolved, a `Target`'s slot is its position among the paragraph's words."""

    def __init__(self) -> None:
        self.in_scope: list[Target] = []  # whether or not they are read yet
        self._slots: dict[int, int] = {}
        self._read: set[int] = set()

    def add(self, ability: Ability) -> None:
        """Numbers the ability's targets. Those of a mode are in scope only within it."""
        own = sorted({target.slot: target for target in find(ability, Target)}.items())
        for position, _ in own:
            self._slots.setdefault(position, len(self._slots))
        in_modes = {t.slot for modal in find(ability, Modal) for t in find(modal, Target)}
        self.in_scope += [target for position, target in own if position not in in_modes]

    @contextmanager
    def within(self, mode: Effect) -> Iterator[None]:
        """Brings a mode's targets into scope for a while."""
        outer = self.in_scope
        self.in_scope = outer + sorted(find(mode, Target), key=lambda target: target.slot)
        yield
        self.in_scope = outer

    def are_several(self) -> bool:
        return len(self._slots) > 1

    def reference(self, target: Target) -> Targeted:
        """How later text refers to it."""
        return Targeted(self._slots[target.slot])

    def is_read(self, target: Target) -> bool:
        return target.slot in self._read

    def mark_read(self, target: Target) -> None:
        self._read.add(target.slot)


def asks_about_timing(condition: Condition) -> bool:
    """When a spell is cast is no cost or mode, so its targets do not depend on that (601.2c)."""
    return any(paid.fact is Occasion.IN_OWN_MAIN_PHASE for paid in find(condition, TimesPaid))


def is_announced(condition: Condition) -> bool:
    """Whether it asks only about choices made in casting, which come before targets (601.2b)."""
    if asks_about_timing(condition):
        return False
    parts = walk(condition)
    return all(isinstance(part, (Compare, Not, TimesPaid, This, Num)) for part in parts)


def targets_only_when(choice: If) -> If:
    """Rule 601.2c: a part of a spell that depends on a cost has targets only if it will apply."""

    def only(branch: Effect, condition: Condition) -> Effect:
        return rewrite(branch, Target, lambda target: changed(target, when=condition))

    otherwise = choice.otherwise
    if otherwise and contains(choice.then, Target) and not contains(choice.then, It, ThatPlayer):
        otherwise = only(otherwise, Not(choice.condition))
    return changed(choice, then=only(choice.then, choice.condition), otherwise=otherwise)
