"""Making new drafts: one for a player, or all those of an event."""

import time
from collections.abc import Sequence
from random import SystemRandom

from msgspec.structs import replace

from apnap.engine.model.limits import pause
from apnap.limited.pods import deal, most_seats
from apnap.service.accounts.tokens import new_id, new_token
from apnap.service.cluster.commands import Person
from apnap.service.drafts.records import KIND, Drafter, Record
from apnap.service.drafts.stock import open_stock
from apnap.service.storage.hosted import Newcomer
from apnap.service.storage.versions import VERSION
from apnap_protocol.codec import encode
from apnap_protocol.drafts import DraftSettings

CHANCE = SystemRandom()
"""Nothing that a player sees of their own packs may tell them of another's."""


def drafter(person: Person) -> Drafter:
    return Drafter(person.name, person.player, person.bot, account=person.account)


def new_draft(stock: bytes, settings: DraftSettings, host: Person, origin: str) -> Newcomer:
    """An open one. Raises `LimitedError` if a cube is too small for the seats."""
    settings = replace(settings, bots=settings.bots or host.bot)
    return _newcomer(stock, _record(stock, settings, [host]), origin)


def event_drafts(
    stock: bytes,
    settings: DraftSettings,
    people: Sequence[Person],
    event: str,
    deadline: int,
    invite: str = "",
) -> list[tuple[Newcomer, list[Person]]]:
    """As few tables as seat `people`, evenly and at random, each with those who sit at it.

    Each has its own copy of a cube, and in a draft bots take the spare seats. It begins as soon as
    it has an owner, and within `deadline` seconds everyone at it has a deck. A person with no
    `player` is one of the server's bots. Raises `LimitedError` if a cube is too small for two.
    """
    most = most_seats(open_stock(stock).product, sealed=settings.sealed)
    seats = min(settings.seats, max(most, 2))
    shuffled, count = CHANCE.sample(people, len(people)), -(-len(people) // seats)
    tables = []
    for pod in (shuffled[start::count] for start in range(count)):
        pause()
        sized = replace(settings, seats=max(2, len(pod)) if settings.sealed else seats)
        record = _record(stock, sized, pod)
        record.invite = invite
        record.event, record.time_left = event, 1000 * deadline
        tables.append((_newcomer(stock, record), pod))
    return tables


def _record(stock: bytes, settings: DraftSettings, people: Sequence[Person]) -> Record:
    title, invite = open_stock(stock).product.title, new_token() if settings.private else ""
    seats = [drafter(person) for person in people]
    return Record(VERSION, new_id(), settings, title, int(time.time()), seats, invite)


def _newcomer(stock: bytes, record: Record, origin: str = "") -> Newcomer:
    settings = record.settings
    packs = deal(open_stock(stock).product, settings.seats, CHANCE, sealed=settings.sealed)
    fields = {"draft": encode(record), "stock": stock, "packs": encode(packs)}
    return Newcomer(record.draft, KIND, fields, origin)
