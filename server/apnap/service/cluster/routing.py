"""Finds each match's owner, and becomes its owner if it has none that is alive."""

from __future__ import annotations

import asyncio
import random
from typing import TYPE_CHECKING

from apnap.service.cluster.commands import Command, Delivery, End, Order, Tick
from apnap.service.cluster.mesh import Moved
from apnap.service.matches.match import Match
from apnap.service.matches.orders import open_match
from apnap.service.matches.records import Stored
from apnap.service.refusals import Refused, storage_away
from apnap.service.storage.hosted import Lease
from apnap.service.storage.link import FAULTS
from apnap.service.tasks import log
from apnap_protocol.messages import Code

if TYPE_CHECKING:
    from apnap.service.edge.session import Session
    from apnap.service.node import Node

ADOPTIONS_AT_ONCE = 8
"""Each replays its answers, and heartbeats and other matches must get in between."""


class Router:
    def __init__(self, node: Node) -> None:
        self._node = node
        self._attendees: dict[str, set[Session]] = {}
        self._owners: dict[str, str] = {}  # of the attended matches that other nodes own
        self._held: dict[str, list[Order]] = {}  # while the owner is being looked for
        self._finding: dict[str, asyncio.Task[None]] = {}
        self._lost: set[str] = set()  # attended, with no owner found
        self._fences: dict[str, int] = {}  # the highest that each attended match has shown
        self._unreadable: set[str] = set()
        self._adopting = asyncio.Semaphore(ADOPTIONS_AT_ONCE)

    def attend(self, match: str, session: Session) -> None:
        self._attendees.setdefault(match, set()).add(session)

    def depart(self, match: str, session: Session) -> None:
        self._attendees[match].discard(session)
        if not self._attendees[match]:
            del self._attendees[match]
            self._owners.pop(match, "")
            self._fences.pop(match, 0)

    def is_current(self, delivery: Delivery) -> bool:
        """False for what a stalled owner says on waking, once its successor has spoken."""
        if delivery.fence:
            if delivery.fence < self._fences.get(delivery.match, 0):
                return False
            self._fences[delivery.match] = delivery.fence
        return True

    def route(self, order: Order, trust_cache: bool = True) -> None:
        node, match = self._node, order.match
        slot = node.host.slots.get(match)
        if slot is not None:
            node.host.push(slot, order)
        elif match in self._held:
            self._held[match].append(order)
        elif trust_cache and match in self._owners:
            self._forward(self._owners[match], order)
        elif not node.leaving and not (isinstance(order, Command) and order.request is None):
            self._held[match] = [order]
            self._finding[match] = node.tasks.spawn(self._find(match))

    def _forward(self, owner: str, order: Order) -> None:
        if not isinstance(order, Tick):
            self._node.mesh.send(owner, order)

    def reattach(self, match: str) -> None:
        """The owner has changed, or has forgotten this node's attendees."""
        self._owners.pop(match, "")
        self._fences.pop(match, 0)
        for session in list(self._attendees.get(match, ())):
            session.reattach()

    def reattach_owned_by(self, owner: str) -> None:
        for match in [match for match, known in self._owners.items() if known == owner]:
            self.reattach(match)

    def reattach_all(self) -> None:
        for match in list(self._attendees):
            self.reattach(match)

    def review(self, alive: list[str]) -> None:
        lost, self._lost = self._lost, set()
        for match in lost.union(m for m, owner in self._owners.items() if owner not in alive):
            self.reattach(match)

    async def adopt_from(self, other: str) -> None:
        """Give an owner to each match that a node left behind, attended or not."""
        node = self._node
        matches = await node.nodes.claims(other)
        if other == node.id:
            matches = [match for match in matches if match not in node.host.slots]
        random.shuffle(matches)  # so that the survivors share them out
        for start in range(0, len(matches), ADOPTIONS_AT_ONCE):
            some = matches[start : start + ADOPTIONS_AT_ONCE]
            for match in some:
                self.route(Tick(match), trust_cache=False)
            await asyncio.gather(*[self._finding[m] for m in some if m in self._finding])
            await asyncio.gather(*[self._settle_claim(other, match) for match in some])

    async def _settle_claim(self, claimant: str, match: str) -> None:
        node = self._node
        owner = await node.matches.owner(match)
        retaking = claimant == node.id and (match in self._held or match in node.host.slots)
        if owner not in (claimant, "") and not retaking:
            await node.nodes.drop_claim(claimant, match)

    async def _find(self, match: str) -> None:
        node, owner, refusal = self._node, "", storage_away()
        try:
            owner = await self._resolve(match)
        except Refused as refused:
            refusal = refused
        except FAULTS:
            pass
        except Exception as error:  # most likely it was stored by a later version
            if match not in self._unreadable:
                self._unreadable.add(match)
                where = {"match": match, "error": type(error).__name__}
                log.error("cannot open a stored match", extra=where)
            refusal = Refused(Code.UNAVAILABLE, "this node cannot open the match; try again")
        orders = self._held.pop(match)
        del self._finding[match]
        if match in self._attendees:
            if not owner and refusal.code is not Code.NOT_FOUND:
                self._lost.add(match)
            elif owner and owner != node.id:
                self._owners[match] = owner
        for order in orders:
            if not owner:
                node.host.refuse(order, refusal)
            elif owner == node.id:
                self.route(order)
            else:
                self._forward(owner, order)

    async def _resolve(self, match: str) -> str:
        node = self._node
        while True:
            owner = await node.matches.owner(match)
            if owner is None:
                raise Refused(Code.NOT_FOUND, "there is no such match; it may have expired")
            if owner and owner != node.id and await node.is_alive(owner):
                return owner
            if owner:  # the limit is on new matches: one under way is never turned away
                async with self._adopting:
                    taken = await self._take(match, owner)
            elif len(node.host.slots) >= node.config.limits.matches:
                raise Refused(Code.LIMIT, "this node cannot take on another match")
            else:
                taken = await self._take(match, owner)
            if taken:
                return node.id

    async def _take(self, match: str, previous: str) -> bool:
        """False if another node was quicker."""
        node = self._node
        if node.leaving:
            raise Refused(Code.UNAVAILABLE, "this node is shutting down")
        await node.nodes.add_claim(node.id, match)  # first, so that a crash orphans nothing
        claimed = await node.matches.claim(match, node.id, previous)
        if claimed is None:
            await node.nodes.drop_claim(node.id, match)
            return False
        lease, stored = claimed
        try:
            opened = self._open(stored)
        except Exception:
            await node.matches.release(lease)
            raise
        if not node.leaving:
            self._owners.pop(match, "")
            self._fences.pop(match, 0)
            node.host.adopt(opened, lease)
            if previous:
                self._announce(lease, previous)
        return True

    def _open(self, stored: Stored) -> Match:
        now, new_game = self._node.uptime.milliseconds(), self._node.config.new_game
        try:
            return open_match(stored, now, new_game)
        except Exception:
            if not any(isinstance(order, End) for order in self._held[stored.record.match]):
                raise
        stored.checkpoint = b""  # an operator can end even a game that no node can read
        return open_match(stored, now, new_game)

    def _announce(self, lease: Lease, previous: str) -> None:
        node, match = self._node, lease.match
        node.metrics.takeovers += 1
        log.info("took over a match", extra={"match": match, "previous": previous})
        node.mesh.broadcast(Moved(match, lease.fence))
        waiting = {order.sender for order in self._held[match] if type(order) is Command}
        for session in list(self._attendees.get(match, ())):
            if session.address not in waiting:
                session.reattach()
