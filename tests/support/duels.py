"""A duel that a test advances step by step, with a ledger of what the server acknowledged."""

import asyncio
import contextlib
import math
from random import Random

from msgspec.msgpack import decode

from apnap.cards.decks import load_deck
from apnap.cards.library import Library
from apnap.service.matches import decks, games
from apnap.service.matches.match import Match
from apnap.service.matches.records import Entry, Occupant
from apnap.service.matches.seating import new_match
from apnap.service.storage.hosted import keys_of
from apnap_protocol.codec import encode
from apnap_protocol.messages import Code, Snapshot, Update
from apnap_protocol.tables import Settings
from apnap_sdk import Kind, View, make_bot
from apnap_sdk.client import Client
from apnap_sdk.connection import ServerError
from apnap_sdk.consulting import consult
from tests.support.stack import PATIENCE


class Duel:
    """`ledger` has each seat's acknowledged answers, as (the decision's number, the picks)."""

    def __init__(self, seed=1):
        self.seed, self.clients, self.ledger = seed, [], ([], [])
        self.asked_again = []
        self._changed = asyncio.Event()
        self._bot = make_bot("random")
        self._bot.rng = Random(seed)

    async def connect(self, urls, seat, token=""):
        client = Client([getattr(each, "url", each) for each in urls], token=token)
        client.listeners.append(lambda message: self._hear(seat, message))
        return await client.connect(PATIENCE)

    async def sit(self, first, second, deck="bench", **settings):
        """`first` and `second` are the servers that each seat tries. The first owns the match."""
        self.settings = Settings(seed=self.seed, fast_passing=True, **settings)
        self.clients = [await self.connect(first, 0), await self.connect(second, 1)]
        table = await self.clients[0].create(deck, self.settings)
        await self.clients[1].join(table.match, deck, table.invite)
        return self

    async def move(self, seat, urls):
        """The seat's player leaves one node and comes back through another."""
        old, match = self.clients[seat], self.match
        await old.close()
        self.clients[seat] = await self.connect(urls, seat, old.welcome.token)
        await self.clients[seat].rejoin(match)

    async def close(self):
        for client in self.clients:
            await client.close()

    @property
    def match(self):
        return self.clients[0].mirror.match

    @property
    def finished(self):
        return all(client.mirror.finished for client in self.clients)

    @property
    def answers(self):
        return sum(map(len, self.ledger))

    def _hear(self, seat, message):
        self._changed.set()
        if isinstance(message, Snapshot | Update) and message.decision and self.ledger[seat]:
            if message.number <= self.ledger[seat][-1][0]:
                self.asked_again.append((seat, message.number))

    async def waiting(self):
        """The seat that has a decision, or None once the match is over."""
        async with asyncio.timeout(PATIENCE):
            while not self.finished:
                for seat, client in enumerate(self.clients):
                    if client.mirror.decision is not None:
                        return seat
                self._changed.clear()
                await self._changed.wait()
        return None

    async def play(self, answers=None):
        """That many more answers, with no attacks so that the game lasts. Or else to the end."""
        goal = math.inf if answers is None else self.answers + answers
        while self.answers < goal and (seat := await self.waiting()) is not None:
            client = self.clients[seat]
            mirror, number = client.mirror, client.mirror.number
            picks = consult(self._bot, View(mirror.view), mirror.decision)
            if answers is not None and mirror.decision.kind is Kind.ATTACK:
                picks = mirror.decision.default
            try:
                async with asyncio.timeout(PATIENCE):
                    await client.answer(picks)
            except ServerError as error:
                if error.code is not Code.ILLEGAL:
                    raise
            else:
                self.ledger[seat].append((number, picks))

    async def audit(self):
        """The server's game is the one that the acknowledged answers make, each applied once."""
        assert not self.asked_again
        deck = decks.pack(load_deck(Library(), "bench"))
        players = [(Occupant(name, name), deck) for name in "ab"]
        match = Match(new_match(self.settings, 20, players), 0)
        games.begin_if_ready(match)
        unused = [list(answers) for answers in self.ledger]
        while match.decision is not None and unused[match.decision.seat]:
            number, picks = unused[match.decision.seat].pop(0)
            assert number == match.progress.asked[match.decision.seat]
            games.answer(match, picks)
        assert unused == [[], []]
        for seat, client in enumerate(self.clients):
            await client.resync()
            view = match.playing.view(seat)
            assert client.mirror.view == decode(encode(view), type=type(view))


def field(redis, match, name):
    with redis.client() as client:
        return client.hget(keys_of(match)[0], name)


def tail(redis, match):
    """The stored answers since the checkpoint, by their ids in the stream."""
    with redis.client() as client:
        found = client.xrange(keys_of(match)[1])
    return {ref: decode(fields[b"e"], type=Entry) for ref, fields in found}


@contextlib.asynccontextmanager
async def collecting(events):
    """A list that fills from an asynchronous generator while the block runs."""
    found = []

    async def collect():
        async for event in events:
            found.append(event)

    task = asyncio.create_task(collect())
    try:
        yield found
    finally:
        task.cancel()
        with contextlib.suppress(asyncio.CancelledError):
            await task
