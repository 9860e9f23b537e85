"""Things that happen (700.1). The pipeline proposes, replaces and commits them."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from apnap.engine.model.context import Ctx
from apnap.engine.model.event_terms import EventKind, Manner, Verb
from apnap.engine.model.lasting import Bound
from apnap.engine.model.node import Play
from apnap.engine.model.tags import Tag
from apnap.engine.model.terms import BATTLEFIELD, NOBODY, NOWHERE

if TYPE_CHECKING:
    from apnap.engine.model.card import Chars
    from apnap.engine.model.game import Game


_NO_BOUNDS: Final[list[Bound]] = []
_NO_EVENTS: Final[list[Event]] = []


class Event:
    """`EventKind` says which fields each kind fills in.

    Once committed, an event is history: only the fields down to `was` may be read or stored.
    """

    __slots__ = (
        "amount",
        "applied",
        "cause",
        "controller",
        "counter",
        "counters_before",
        "kind",
        "manner",
        "new",
        "origin",
        "player",
        "source",
        "subject",
        "tag",
        "to",
        "verb",
        "was",
    )

    def __init__(
        self,
        kind: EventKind,
        subject: int = NOBODY,
        player: int = NOBODY,
        source: int = NOBODY,
        amount: int = 1,
        manner: Manner | None = None,
        cause: Ctx | None = None,
    ) -> None:
        self.kind = kind
        self.subject = subject
        self.player = player
        self.source = source
        self.amount = amount
        self.manner = manner
        self.verb: Verb | None = None
        self.new = NOBODY  # the object that the subject became
        self.origin = NOWHERE
        self.to = NOWHERE
        self.counter = ""  # the kind
        self.counters_before = 0
        self.controller = NOBODY  # the subject's or the `doer`'s, at the time
        self.tag: Tag | None = None
        self.was: Chars | None = None  # the `doer`'s characteristics at the time (608.2i)
        self.cause = cause  # told what was done "this way"
        self.applied: tuple[Bound, ...] = ()  # 614.5

    def doer(self) -> int:
        """The object that entered, attacked, dealt damage, or got or lost counters, if any."""
        if self.to == BATTLEFIELD:
            return self.new
        if self.kind is EventKind.DAMAGE:
            return self.source
        if self.counter:
            return self.subject
        return self.subject if self.kind is EventKind.ATTACK else NOBODY

    def arrived(self) -> int:
        """The object that the subject became, even where no ability may find it."""
        return self.new

    def affected_player(self, game: Game) -> int:
        """Who orders the replacement effects (616.1)."""
        seat = game.controller_of(self.subject)
        return seat if seat != NOBODY else self.player

    def tell(self, ctx: Ctx) -> None:
        """Add to a triggered ability's context what only this kind of event knows."""

    def is_forbidden(self, game: Game) -> bool:
        """Whether an effect says that it can't happen, so that nothing replaces it (614.17c)."""
        return False

    def own_replacements(self, game: Game) -> list[Bound]:
        """Replacement effects that come from the rules, or from the entering object itself."""
        return _NO_BOUNDS

    def needs_preparing(self) -> bool:
        return False

    def prepare(self, game: Game) -> Play[bool]:
        """Last choices, once all replacements are applied. False if it cannot happen after all."""
        yield from ()
        return True

    def results(self, game: Game) -> list[Event]:
        """Events contained in this one. They are replaced in turn, and committed with it."""
        return _NO_EVENTS

    def commit(self, game: Game) -> bool:
        """Change the state. False if nothing happened, so that nothing triggers."""
        return True


class BeginStep(Event):
    """`player` is the active player. It is not kept in the history."""

    __slots__ = ("step",)

    def __init__(self, step: int, active: int) -> None:
        super().__init__(EventKind.STEP, active, active)
        self.step = step
