""" "... has flying if a creature you control has flying. The same is true for ..."."""

from __future__ import annotations

from apnap.engine.mechanics.continuous.abilities import BorrowKeywords
from apnap.engine.mechanics.continuous.effects import Apply
from apnap.engine.model.kinds import Duration, Effect, Selector
from apnap.engine.phrases.filters import ControlledBy
from apnap.engine.phrases.selectors import YOU
from apnap.oracle.grammar.statics.abilities import Mods, Statics, static
from apnap.oracle.parsing.parser import alias, rule

Lending = tuple[Selector | None, str]
"""What must have a keyword, and its name."""

rule("lending", "(a|an) <one> has <keyword name>")(lambda noun, name: (noun.group(), name))
rule("lending", "you control (a|an) <one> with <keyword name>")(
    lambda noun, name: (noun.having(ControlledBy(YOU)).group(), name)
)
alias("same for", "the same is true for <keyword names> .")


def _borrowing(lending: Lending, first: str, rest: tuple[str, ...]) -> Mods | None:
    lenders, name = lending
    return (BorrowKeywords(lenders, (name, *rest)),) if lenders and name == first else None


@rule("ability", "(as long as|if) <lending> , <particular> has <keyword name> . <same for>")
def has_while(
    lending: Lending, what: Selector, first: str, rest: tuple[str, ...]
) -> Statics | None:
    mods = _borrowing(lending, first, rest)
    return static(what, mods) if mods else None


@rule("instructions", "<object> gain(s) <keyword name> <duration> if <lending> . <same for>")
def gains_if(
    what: Selector, first: str, lasts: Duration, lending: Lending, rest: tuple[str, ...]
) -> Effect | None:
    mods = _borrowing(lending, first, rest)
    return Apply(what, mods, lasts) if mods else None
