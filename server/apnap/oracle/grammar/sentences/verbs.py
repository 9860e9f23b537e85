"""Registering verbs whose subject is an object, and what the effects' rules share."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

from apnap.engine.model.english import does
from apnap.engine.model.kinds import Filter, Selector
from apnap.engine.phrases.filters import OwnedBy, all_of
from apnap.engine.phrases.qualities import IsA, Sort
from apnap.engine.phrases.selectors import ACTOR, All
from apnap.oracle.parsing.parser import F, add_rule
from apnap.oracle.parsing.preferences import Preference


def _third_person(verb: str) -> str:
    return does("it", verb).removeprefix("it ")


def predicate(
    *patterns: str, preference: Preference | None = None, placed: bool = False
) -> Callable[[F], F]:
    """A rule for "fight target creature" that serves for "fights target creature" too."""

    def register(action: F) -> F:
        for pattern in patterns:
            add_rule("predicate", pattern, action, preference=preference, placed=placed)
            add_rule(
                "predicate",
                pattern,
                action,
                preference=preference,
                placed=placed,
                first=_third_person,
            )
        return action

    return register


def given(*arguments: Any) -> Any:
    """The one argument that a pattern's alternatives supplied."""
    return next((argument for argument in arguments if argument is not None), None)


def cards_in(zone: int, owner: Selector = ACTOR, what: Filter | None = None) -> All:
    """The cards in a player's zone that fit `what`."""
    return All(all_of(what or IsA(Sort.CARD), OwnedBy(owner)), zone)
