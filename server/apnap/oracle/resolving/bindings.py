"""The record of what each pronoun was taken to mean, and what else it might have meant."""

from __future__ import annotations

from dataclasses import dataclass

from apnap.engine.model.kinds import Selector
from apnap.oracle.resolving.pronouns import Section


@dataclass(frozen=True)
class Binding:
    """`section` is where the pronoun stands, and `origin` where its meaning was last named."""

    pronoun: Selector
    meaning: Selector
    candidates: dict[Selector, Selector]  # all that agree with it, and the phrase that named each
    section: Section
    origin: Section


class Bindings:
    """One ability's bindings, in the order in which they were made."""

    def __init__(self) -> None:
        self.made: list[Binding] = []
        self.section = Section.OUTSIDE  # the one being read

    def bind(
        self,
        pronoun: Selector,
        meaning: Selector,
        origin: Section,
        candidates: dict[Selector, Selector] | None = None,
    ) -> Selector:
        """Puts the meaning on record, and returns it."""
        options = dict(candidates or {})
        options.setdefault(meaning, meaning)
        self.made.append(Binding(pronoun, meaning, options, self.section, origin))
        return meaning
