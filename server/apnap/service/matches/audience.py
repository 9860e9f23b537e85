"""The connections that attend a match, and the messages waiting to go to them."""

from apnap.service.cluster.commands import Address, Delivery, Summons
from apnap_protocol.codec import encode
from apnap_protocol.messages import Message
from apnap_protocol.views import NOBODY


class Audience:
    """Updates are numbered for each seat, so their numbers say nothing of what others see."""

    def __init__(self, match: str, seats: int) -> None:
        self._match = match
        self.seat_of: dict[Address, int] = {}
        self.attending: list[list[Address]] = [[] for _ in range(seats + 1)]  # spectators last
        self.seq = [0] * (seats + 1)
        self.outbox: list[tuple[str, Delivery | Summons]] = []

    def connected(self) -> frozenset[int]:
        return frozenset(self.seat_of.values()) - {NOBODY}

    def add(self, address: Address, seat: int) -> None:
        self.remove(address)
        self.seat_of[address] = seat
        self.attending[seat].append(address)

    def remove(self, address: Address) -> None:
        if address in self.seat_of:
            self.attending[self.seat_of.pop(address)].remove(address)

    def send(self, address: Address, message: Message, key: str | None = None) -> None:
        node, connection = address
        if node:
            delivery = Delivery(self._match, connection, encode(message), message.re, key)
            self.outbox.append((node, delivery))

    def tell(self, seat: int, message: Message) -> None:
        if self.attending[seat]:
            data = encode(message)
            for node, connection in self.attending[seat]:
                self.outbox.append((node, Delivery(self._match, connection, data, news=True)))

    def viewers(self) -> list[int]:
        """The seats that someone attends, `NOBODY` included."""
        return list(dict.fromkeys(self.seat_of.values()))
