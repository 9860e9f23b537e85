"""What is known while an ability is read: what came before, and where the reader stands."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field

from apnap.engine.model.event_terms import Verb
from apnap.engine.model.kinds import Ability, Selector
from apnap.engine.model.roles import NO_ROLES, Roles
from apnap.engine.phrases.references import Recall
from apnap.engine.phrases.selectors import YOU, All
from apnap.oracle.resolving.bindings import Bindings
from apnap.oracle.resolving.mentions import Mention, describe, worded
from apnap.oracle.resolving.outcomes import Names, Outcomes
from apnap.oracle.resolving.targets import Targets
from apnap.oracle.trees import find


@dataclass(frozen=True)
class Setting:
    """What the rest of the card tells about an ability."""

    spell: bool = False  # it is on an instant or sorcery
    has_x: bool = False  # the card's costs have an X
    paid: tuple[Verb, ...] = ()  # the verbs of its additional costs
    costs: str = ""  # the text of its additional and alternative costs, in lower case


@dataclass(frozen=True)
class Place:
    """Where a phrase stands. It is passed down the tree, so it holds only for that phrase."""

    actor: Selector = YOU
    roles: Roles = NO_ROLES  # of the instruction that it is in
    arguments: list[Mention] = field(default_factory=list)  # that instruction's, read so far
    direct: Selector | None = None  # the argument that it is, or is in
    in_targets: tuple[int, ...] = ()  # the positions of the targets that it describes


class Mentions:
    """The players and objects that have been named, the latest last."""

    def __init__(self, bindings: Bindings) -> None:
        self._bindings = bindings
        self.all: list[Mention] = []
        self.counted: All | None = None  # the group that an amount last counted
        self.this_deals = False  # the latest instruction had the source deal damage

    def add(self, *mentions: Mention) -> None:
        for mention in mentions:
            mention.section = self._bindings.section
            self.all.append(mention)

    def repeat(self, selector: Selector) -> None:
        """Makes something that has been named the latest again."""
        self.add(*[mention for mention in self.all if mention.selector == selector][-1:])

    def things(self) -> list[Mention]:
        return [mention for mention in self.all if mention.thing]

    @contextmanager
    def aside(self) -> Iterator[None]:
        """What is named meanwhile is no later pronoun's meaning."""
        before = self.all.copy()
        yield
        self.all = before


class Discourse:
    """All that one ability has said so far. Its delayed and reflexive abilities share it."""

    def __init__(self, root: Ability, setting: Setting, words: list[str]) -> None:
        self.root, self.setting, self.words = root, setting, words
        self.bindings = Bindings()
        self.names = Names()
        self.targets = Targets()
        self.mentions = Mentions(self.bindings)
        self.outcomes = Outcomes(self.names, self.bindings)

    def before(self, at: int, place: Place) -> list[Mention]:
        """What the text names before a position, the latest last. A target may be unread."""
        targets, reference = self.targets.in_scope, self.targets.reference
        later = {reference(target) for target in targets if target.slot > at}
        found = [mention for mention in self.mentions.all if mention.selector not in later]
        known = [mention.selector for mention in found]
        earlier = [t for t in targets if t.slot < at and t.slot not in place.in_targets]
        return found + [describe(t, reference(t)) for t in earlier if reference(t) not in known]

    def refer(self, mention: Mention) -> Selector:
        """The way back to a mention, which the ability must now keep."""
        self.names.used.update([recall.name for recall in find(mention.selector, Recall)])
        return worded(mention, several_targets=self.targets.are_several())
