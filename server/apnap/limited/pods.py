"""Who opens which packs, and how they pass round the table."""

from collections import deque
from collections.abc import Sequence
from dataclasses import dataclass
from random import Random
from typing import Self

from apnap.cards.cubes import PACK_SIZE, Cube
from apnap.cards.errors import CardsError
from apnap.cards.supplies import Product

MAX_SEATS = 8
DRAFT_PACKS, SEALED_PACKS = 3, 6
Packs = list[list[list[str]]]
"""For each seat, the packs that it opens."""


class LimitedError(CardsError):
    """A deal, a pick or a deck breaks the rules. Nothing has changed."""


@dataclass(frozen=True)
class Pick:
    """`round` counts from 0, and `pack` is as the player saw it."""

    round: int
    pack: tuple[str, ...]
    card: str


def most_seats(product: Product, *, sealed: bool) -> int:
    each = SEALED_PACKS if sealed else DRAFT_PACKS
    return min(MAX_SEATS, product.packs // each) if isinstance(product, Cube) else MAX_SEATS


def deal(product: Product, seats: int, rng: Random, *, sealed: bool) -> Packs:
    each, fewest = (SEALED_PACKS, 1) if sealed else (DRAFT_PACKS, 2)
    if not fewest <= seats <= MAX_SEATS:
        raise LimitedError(f"there are {fewest} to {MAX_SEATS} seats, not {seats}")
    if isinstance(product, Cube) and seats > (most := most_seats(product, sealed=sealed)):
        advice = f": it has enough for {most}" if most >= fewest else ""
        raise LimitedError(
            f"the cube has {product.size} cards, and {seats * each * PACK_SIZE} are needed "
            f"for {seats} seat{'s' * (seats > 1)}{advice}"
        )
    packs = product.deal(seats * each, rng)
    return [packs[seat * each : (seat + 1) * each] for seat in range(seats)]


class Pod:
    """One table. Packs queue at each seat, so nobody waits for more than their neighbour.

    They go to the next seat, in the second round to the previous one, and so on. A round begins
    when the last has no card left. In sealed, every pool is whole from the start.
    """

    def __init__(self, packs: Packs, *, sealed: bool = False) -> None:
        self._packs = packs
        self._queues: list[deque[tuple[str, ...]]] = [deque() for _ in packs]
        self.seats, self.rounds = len(packs), 0 if sealed else len(packs[0])
        self.round = -1
        self.picks: list[list[Pick]] = [[] for _ in packs]
        self.pools = [[card for pack in own for card in pack] if sealed else [] for own in packs]
        self._open_packs()

    @classmethod
    def resumed(cls, packs: Packs, places: Sequence[Sequence[int]], *, sealed: bool) -> Self:
        """From what `places` gave for each seat. The order among seats makes no difference."""
        pod = cls(packs, sealed=sealed)
        while behind := [s for s in range(pod.seats) if len(pod.picks[s]) < len(places[s])]:
            if not (ready := [seat for seat in behind if pod.pack(seat)]):
                raise LimitedError("the picks do not fit the packs")
            for seat in ready:
                pod.pick(seat, pod.pack(seat)[places[seat][len(pod.picks[seat])]])
        return pod

    @property
    def done(self) -> bool:
        return self.round == self.rounds

    def pack(self, seat: int) -> tuple[str, ...]:
        """Empty while the seat has to wait."""
        return self._queues[seat][0] if self._queues[seat] else ()

    def waiting(self, seat: int) -> int:
        """How many packs the seat holds."""
        return len(self._queues[seat])

    def places(self, seat: int) -> list[int]:
        """Where in its pack each of the seat's picks was."""
        return [pick.pack.index(pick.card) for pick in self.picks[seat]]

    def pick(self, seat: int, card: str) -> None:
        pack = self.pack(seat)
        if card not in pack:
            raise LimitedError("that card is not in your pack" if pack else "you have no pack")
        self._queues[seat].popleft()
        self.picks[seat].append(Pick(self.round, pack, card))
        self.pools[seat].append(card)
        place = pack.index(card)
        if rest := pack[:place] + pack[place + 1 :]:
            self._queues[(seat + (-1 if self.round % 2 else 1)) % self.seats].append(rest)
        self._open_packs()

    def _open_packs(self) -> None:
        while not (self.done or any(self._queues)):
            self.round += 1
            if not self.done:
                for queue, own in zip(self._queues, self._packs, strict=True):
                    queue.append(tuple(own[self.round]))
