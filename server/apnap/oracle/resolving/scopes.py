"""How far an "if", a "may" or a "when" reaches over the sentences that follow it.

A sentence falls under a branch if it refers to something that the branch names or makes. That is
found by resolving it there and looking at its bindings, so scope and pronouns cannot disagree.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator
from dataclasses import dataclass

from apnap.engine.mechanics.actions.destroy import Destroy
from apnap.engine.mechanics.actions.sacrifice_and_discard import Sacrifice
from apnap.engine.mechanics.actions.search import Search
from apnap.engine.mechanics.continuous.effects import Apply, needs_resolving
from apnap.engine.mechanics.continuous.types_and_colors import Retyping
from apnap.engine.mechanics.instructions.conditional import If
from apnap.engine.mechanics.instructions.delayed_triggers import Delay, Reflexive
from apnap.engine.mechanics.instructions.options import Attempt
from apnap.engine.mechanics.instructions.sequences import Sequence, sequence
from apnap.engine.mechanics.one_shot.arrivals import ArrivesAs
from apnap.engine.mechanics.one_shot.zone_changes import Put
from apnap.engine.model.card import Face
from apnap.engine.model.kinds import Ability, Effect
from apnap.engine.model.node import Node, changed, children, map_children, walk
from apnap.engine.model.terms import BATTLEFIELD
from apnap.engine.phrases.conditions import Not
from apnap.oracle.resolving.bindings import Binding
from apnap.oracle.resolving.pronouns import (
    Boundary,
    It,
    Section,
    Sequel,
    ThisWay,
)
from apnap.oracle.trees import contains

_BRANCH, _SEQUEL, _OUTSIDE = map(Boundary, (Section.BRANCH, Section.SEQUEL, Section.OUTSIDE))


def scoped(ability: Ability, bind: Callable[[Ability], list[Binding]]) -> Ability:
    """The ability with each `Sequel` put where it belongs. `bind` resolves a trial."""
    while (passage := _first_passage(ability)) is not None:
        at = next(at for at, part in enumerate(passage.parts) if isinstance(part, Sequel))
        *before, earlier, sequel = passage.parts[: at + 1]
        assert isinstance(sequel, Sequel)
        after, joined = passage.parts[at + 1 :], sequence(earlier, sequel.effect)
        for nesting in _nestings(earlier, sequel):
            if nesting.trial is not None:
                trial = _replaced(ability, passage, sequence(*before, nesting.trial, *after))
                if not any(map(_reaches_back, bind(trial))):
                    continue
            joined = nesting.joined
            break
        ability = _replaced(ability, passage, sequence(*before, joined, *after))
    return ability


def is_open(earlier: Effect) -> bool:
    """Whether it ends in something that a later sentence could fall under."""
    if isinstance(earlier, Sequence):
        return is_open(earlier.parts[-1])
    if isinstance(earlier, (If, Attempt)):
        return earlier.otherwise is None
    return isinstance(earlier, (Delay, Reflexive, Put))


def _reaches_back(binding: Binding) -> bool:
    return binding.section is Section.SEQUEL and binding.origin is Section.BRANCH


@dataclass(frozen=True)
class _Nesting:
    """One place for a sentence. With a `trial`, it goes there only if it refers back."""

    joined: Effect
    trial: Effect | None = None

    def within(self, wrap: Callable[[Effect], Effect]) -> _Nesting:
        return _Nesting(wrap(self.joined), self.trial and wrap(self.trial))


def _at_end(branch: Effect, later: Effect) -> _Nesting:
    return _Nesting(sequence(branch, later), sequence(_BRANCH, branch, _SEQUEL, later, _OUTSIDE))


def _nestings(earlier: Effect, sequel: Sequel) -> Iterator[_Nesting]:
    """The places inside `earlier` where the sentence could go, the innermost first."""
    later = sequel.effect
    if isinstance(earlier, Sequence):
        for nesting in _nestings(earlier.parts[-1], sequel):
            yield nesting.within(lambda last: sequence(*earlier.parts[:-1], last))
    elif isinstance(earlier, (Reflexive, Delay)):
        yield from _under_trigger(earlier, sequel)
    elif isinstance(earlier, (If, Attempt)) and is_open(earlier):
        yield from _under_branch(earlier, sequel)
    elif isinstance(earlier, Put) and isinstance(later, Apply) and _enters_as(earlier, later):
        yield _Nesting(changed(earlier, how=(*earlier.how, ArrivesAs(later.mods))))


def _under_trigger(earlier: Reflexive | Delay, sequel: Sequel) -> Iterator[_Nesting]:
    """All that follows "when you do" is part of that ability."""
    inner, later = earlier.ability.effect, sequel.effect
    if isinstance(earlier, Reflexive):
        last = _Nesting(sequence(inner, later))
    elif _holds_either_way(later) or (isinstance(later, Apply) and _removes(inner)):
        return  # "Exile it at the beginning of the next end step. It gains haste."
    else:
        last = _at_end(inner, later)
    for nesting in (*_nestings(inner, sequel), last):
        yield nesting.within(
            lambda effect: changed(earlier, ability=changed(earlier.ability, effect=effect))
        )


def _under_branch(earlier: If | Attempt, sequel: Sequel) -> Iterator[_Nesting]:
    """One that starts with "Then" follows on from "if you do", but not from "if" or "may"."""
    later, branch = sequel.effect, last_branch(earlier)
    if isinstance(earlier, If) and isinstance(later, If) and _are_parallel(earlier, later):
        return
    for nesting in _nestings(branch, sequel):
        yield nesting.within(lambda effect: with_last_branch(earlier, effect))
    if _holds_either_way(later):
        return
    if isinstance(earlier, Attempt) and earlier.then is not None:
        # What was attempted is as conditional as what follows "if you do".
        trial = changed(
            earlier,
            effect=sequence(_BRANCH, earlier.effect),
            then=sequence(branch, _SEQUEL, later, _OUTSIDE),
        )
        yield _Nesting(changed(earlier, then=sequence(branch, later)), trial)
    elif not sequel.afresh or contains(branch, Search):  # "Then that player shuffles."
        yield _at_end(branch, later).within(lambda effect: with_last_branch(earlier, effect))


def last_branch(choice: If | Attempt) -> Effect:
    """The part with which its text ends."""
    if isinstance(choice, If):
        return choice.otherwise or choice.then
    return choice.otherwise or choice.then or choice.effect


def with_last_branch(choice: If | Attempt, branch: Effect) -> Effect:
    """`choice` with another `last_branch`."""
    if choice.otherwise:
        return changed(choice, otherwise=branch)
    return changed(choice, then=branch) if choice.then else changed(choice, effect=branch)


def _are_parallel(earlier: If, later: If) -> bool:
    """ "If it's a land, ... If it's a creature, ..." are two cases, side by side."""
    if later.condition == Not(earlier.condition):
        return True
    return contains(earlier.condition, It) and not contains(earlier.then, Reflexive)


def _holds_either_way(later: Effect) -> bool:
    """ "If you didn't... this way" is true too when the branch was not taken."""
    denials = [node for node in walk(later) if isinstance(node, Not)]
    return any(contains(denial, ThisWay) for denial in denials)


def _removes(effect: Effect) -> bool:
    gone = isinstance(effect, Put) and effect.to != BATTLEFIELD and isinstance(effect.what, It)
    return gone or isinstance(effect, (Sacrifice, Destroy))


def _enters_as(put: Put, then: Apply) -> bool:
    """Rule 611.2e: "It's a black Zombie" holds from the moment that it enters."""
    return (
        put.to == BATTLEFIELD
        and isinstance(then.affects, It)
        and then.duration is None
        and any(isinstance(mod, Retyping) for mod in then.mods)
        and not any(needs_resolving(mod) or contains(mod, It) for mod in then.mods)
    )


def _first_passage(node: Node) -> Sequence | None:
    """The first run of sentences with a `Sequel` in it. Quoted abilities are scoped apart."""
    for child in children(node):
        if isinstance(child, Sequel) and isinstance(node, Sequence):
            return node
        if isinstance(node, (Delay, Reflexive)) or not isinstance(child, (Ability, Face)):
            if (inner := _first_passage(child)) is not None:
                return inner
    return None


def _replaced(ability: Ability, old: Effect, new: Effect) -> Ability:
    def visit(node: Node) -> Node:
        return new if node is old else map_children(node, visit)

    return map_children(ability, visit)
