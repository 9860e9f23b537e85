"""What a thing must be for the cluster to host it: a match, a draft, a tournament.

It gets one owner at a time, orders from any node one at a time, and a new owner when its node
dies. After each order the host stores `take_write()`, and only then sends `take_outbox()`.
"""

from abc import ABC, abstractmethod
from collections.abc import Awaitable, Callable, Collection
from typing import Protocol

from apnap.service.cluster.commands import Address, Delivery, Order, Summons
from apnap.service.storage.hosted import Contents, Newcomer, Write

Chore = Callable[[], Awaitable[None]]
Outbox = list[tuple[str, Delivery | Summons]]
"""Each letter with the node that it goes to."""


class Hosted(ABC):
    """Times are milliseconds on the owner's clock, which stops while the service is down."""

    __slots__ = ()

    @abstractmethod
    def obey(self, order: Order, now: int) -> None:
        """Change in memory only. Long work calls the engine's `pause`, to let others run.

        The first order under each owner is a `Tick`. A command may come twice, after a lost reply.
        """

    @abstractmethod
    def break_down(self, report: str) -> None:
        """`obey` raised, so memory may be half changed: drop what was to be stored and sent."""

    @abstractmethod
    def take_write(self) -> Write | None:
        """What has changed since the last call."""

    @abstractmethod
    def take_outbox(self) -> Outbox:
        """What to send, now that all is stored."""

    @abstractmethod
    def attendees(self) -> Collection[Address]:
        """The host sends a `Command` with no request for each whose node goes."""

    @abstractmethod
    def is_due(self, now: int) -> bool:
        """Whether it wants a `Tick`. Asked once a heartbeat."""

    @abstractmethod
    def is_over(self) -> bool:
        """If so, it leaves memory once nobody attends. A later order opens it again."""

    def due_in(self) -> int | None:
        """How soon after an order it wants a `Tick`, where the next heartbeat would be too late."""
        return None

    def take_newcomers(self) -> list[Newcomer]:
        """What the write refers to, such as a rematch, and so must be stored before it."""
        return []

    def take_chore(self) -> Chore | None:
        """Work on other keys, such as listings and results, which runs beside later orders.

        It is tried until Redis takes it, and the next owner must offer it again if need be, so
        doing it twice has to be harmless. The next is asked for only when this one is done.
        """
        return None

    def leaves_nothing(self) -> bool:
        """Whether its keys are deleted when it leaves memory."""
        return False

    def stored(self, now: int) -> None:  # noqa: B027
        """Redis has all of it: it has just been opened, or its last write is safe."""

    def shown(self) -> None:  # noqa: B027
        """The outbox has gone. This is the time to ask the server's bots."""

    def excuse(self, now: int, silent: Collection[str]) -> None:  # noqa: B027
        """A node was lately lost: charge nobody who is cut off, or is on a `silent` node."""

    def checkpoint(self) -> None:  # noqa: B027
        """It is about to be handed over: have `take_write` give what makes opening it quick."""


class Kind(Protocol):
    """Opens stored things of one kind. Like `obey`, it does no I/O and runs in slices."""

    def __call__(self, contents: Contents, now: int, *, ending: bool) -> Hosted:
        """With `ending`, an operator's `End` is waiting, so open whatever of it can be read."""
