"""Seeded matches in which players do anything that they may, and the owner keeps changing."""

import copy
import random

import pytest

from apnap.cards.builtin import DECKS
from apnap.engine.model.terms import STEP_NAMES
from apnap.service.cluster.commands import SPECTATOR, Command, Tick
from apnap.service.matches import decks, orders
from apnap.service.matches.records import Occupant
from apnap.service.matches.seating import new_match
from apnap.service.matches.store import MatchStore, stored_in
from apnap.service.storage.link import Link
from apnap_protocol import requests
from apnap_protocol.codec import decode_message
from apnap_protocol.decisions import CANCEL, REVERSIBLY, Kind
from apnap_protocol.messages import Error
from apnap_protocol.views import NOBODY
from apnap_sdk import Code, Flow, Passing, Settings, View, make_bot
from apnap_sdk.consulting import consult
from apnap_sdk.mirror import Mirror


class Owner:
    """Does for one match what a node would, with a mirror for each seat and for a spectator."""

    def __init__(self, store, name, seats):
        self.store, self.name = store, name
        self.now = 0
        self.mirrors = {seat: Mirror() for seat in [*range(seats), NOBODY]}

    async def take_over(self, previous):
        self.lease, contents = await self.store.claim(self.name, "node", previous)
        self.match = orders.open_match(stored_in(contents), self.now)
        assert self.match.write is None, "the stored answers did not replay"
        await self.obey(Tick(self.name))
        for seat in self.mirrors:
            await self.send(seat, requests.Resync())

    async def obey(self, order):
        """The errors that it provokes."""
        orders.obey(self.match, order, self.now)
        if write := self.match.take_write():
            assert await self.store.write([(self.lease, write)]) == [True]
            self.lease.seq += 1
        outbox, self.match.audience.outbox, errors = self.match.audience.outbox, [], []
        for _, delivery in outbox:
            message = decode_message(delivery.data)
            assert self.mirrors[delivery.connection].take(message)
            errors += [message] if isinstance(message, Error) else []
        return errors

    async def send(self, seat, request):
        key = SPECTATOR if seat == NOBODY else str(seat)
        return await self.obey(Command(self.name, ("node", seat), key, request))

    def seen(self):
        return [(m.view, m.decision, m.number, m.waiting) for m in self.mirrors.values()]


def random_flow(rng):
    own, other = (tuple(rng.sample(STEP_NAMES, 3)) + ("main1",) for _ in range(2))
    passing = rng.choices(list(Passing), (6, 2, 1))[0]
    return Flow(passing, own, other, pass_own=rng.random() < 0.5, pass_triggers=rng.random() < 0.5)


def fumbled(rng, decision):
    """Now and then, the answer of one who taps a land by mistake, or untaps it."""
    if decision.untaps != NOBODY and rng.random() < 0.5:
        return [CANCEL, decision.untaps]
    sources = [n for n, option in enumerate(decision.options) if option.action == "mana"]
    if sources and decision.kind is Kind.PRIORITY and rng.random() < 0.15:
        return [rng.choice(sources), REVERSIBLY]
    return None


async def play(link, seed, cards, steps, life=20):
    """Returns how many changes of owner it checked."""
    rng, seats = random.Random(seed), len(cards)
    players = [(Occupant(str(n), f"P{n}"), decks.pack(deck)) for n, deck in enumerate(cards)]
    settings = Settings(seats=seats, best_of=3, seed=seed, fast_passing=seed % 2 == 1)
    stored = new_match(settings, life, players)
    owner, bot = Owner(MatchStore(link), stored.record.match, seats), make_bot("fuzz", seed)
    await owner.store.create(stored)
    await owner.take_over("")
    takeovers = 0
    for _ in range(steps):
        seat, chance = rng.randrange(seats), rng.random()
        mirror = owner.mirrors[seat]
        if mirror.finished:
            break
        if chance < 0.05:
            before = copy.deepcopy(owner.seen())
            await owner.take_over("node")
            assert owner.seen() == before
            takeovers += 1
        elif mirror.sideboarding:
            assert not await owner.send(seat, requests.SubmitDeck(mirror.sideboarding.main))
        elif mirror.waiting == NOBODY:
            continue
        elif chance < 0.15:
            request = rng.choice([requests.WhyNot(id=1), requests.SetFlow(random_flow(rng))])
            assert not await owner.send(seat, request)
        elif chance < 0.154:
            assert not await owner.send(seat, requests.Concede(len(mirror.table.games) - 1))
        elif owner.mirrors[mirror.waiting].decision is None:  # the server holds the answer
            owner.now += 10_000
            await owner.obey(Tick(owner.name))
        else:
            mirror = owner.mirrors[mirror.waiting]
            picks = consult(bot, View(mirror.view), mirror.decision)
            picks = fumbled(rng, mirror.decision) or picks
            flags = [rng.random() < 0.05 for _ in range(2)]
            errors = await owner.send(mirror.seat, requests.Answer(mirror.number, picks, *flags))
            assert all(error.code is Code.ILLEGAL for error in errors)
    return takeovers


@pytest.mark.parametrize("seed", range(6))
async def test_a_new_owner_shows_just_what_the_diffs_had_built(redis_url, store, seed):
    cards = random.Random(seed).sample(list(DECKS.values()), 2 + seed % 3)
    async with Link(redis_url) as link:
        assert await play(link, seed, cards, 400) > 3
