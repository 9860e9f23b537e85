"""Something that is not a match gets routing, fencing, failover and backups all the same."""

import io

import pytest

from apnap.service.accounts.tokens import new_id
from apnap.service.cluster.commands import Command, Delivery
from apnap.service.cluster.hosted import Hosted
from apnap.service.storage.backup import back_up, restore
from apnap.service.storage.hosted import HostedStore, Newcomer, Write, keys_of
from apnap_protocol.codec import encode
from apnap_protocol.messages import Chat
from apnap_protocol.requests import Say
from apnap_protocol.tables import ChatLine
from tests.support.stack import eventually


class Tally(Hosted):
    """Collects words, and replies to each with all so far. After "soon", it adds "late" itself."""

    def __init__(self, contents, now, *, ending):
        self.words = contents.fields["words"].decode().split()
        self.words += [entry.decode() for entry in contents.entries]
        self.write, self.outbox = None, []

    def obey(self, order, now):
        if isinstance(order, Command):
            self.add(order.request.text)
            node, connection = order.sender
            reply = Chat(ChatLine("", " ".join(self.words)), re=order.request.id)
            self.outbox.append((node, Delivery(order.hosted, connection, encode(reply), reply.re)))
        elif self.due_in():
            self.add("late")

    def add(self, word):
        self.words.append(word)
        self.write = Write({}, word.encode())

    def due_in(self):
        return 5 if self.words[-1] == "soon" else None

    def checkpoint(self):
        self.write = Write({"words": " ".join(self.words).encode()}, frames=b"archived")

    def take_write(self):
        write, self.write = self.write, None
        return write

    def take_outbox(self):
        outbox, self.outbox = self.outbox, []
        return outbox

    def break_down(self, report):
        raise AssertionError(report)

    def attendees(self):
        return ()

    def is_due(self, now):
        return False

    def is_over(self):
        return False


class Teller:
    """A node that can host tallies, and a client of it."""

    def __init__(self, node, wire, tally):
        self.node, self.wire, self.tally = node, wire, tally
        (self.session,) = node.gateway.sessions.values()

    def send(self, word):
        self.session.ask(self.tally, Say(word, id=99))

    async def say(self, word):
        self.send(word)
        return (await self.wire.next("chat"))["line"]["text"]


@pytest.fixture
async def teller(venue):
    tally = new_id()

    async def start():
        node = await venue.node()
        node.kinds["tally"] = Tally
        await HostedStore(node.link).add(Newcomer(tally, "tally", {"words": b"zero"}))
        return Teller(node, await venue.wire(at=node), tally)

    return start


async def test_any_node_reaches_it_and_another_takes_over_at_a_hand_over(teller, store):
    first, second = await teller(), await teller()
    assert await first.say("one") == "zero one"
    assert await second.say("two") == "zero one two"
    assert first.tally in first.node.host.slots and not second.node.host.slots
    await first.node.stop()
    await eventually(lambda: second.node.host.slots)  # with nobody asking for it
    assert store.hget(keys_of(first.tally)[0], "words") == b"zero one two"
    assert await second.say("three") == "zero one two three"


async def test_after_a_death_it_resumes_from_its_journal_and_the_old_owner_is_fenced(teller):
    first, second = await teller(), await teller()
    await first.say("one")
    slot = first.node.host.slots[first.tally]
    await first.node.tasks.cancel()
    await second.node.link.redis.zadd("apnap:{lobby}:nodes", {first.node.id: 0})
    await second.node.membership.beat()
    assert await second.say("two") == "zero one two"

    assert first.node.host.slots[first.tally] is slot
    first.send("stale")
    await eventually(lambda: first.node.metrics.leases_lost)
    assert await second.say("three") == "zero one two three"
    assert (await second.node.matches.read(first.tally)).entries == [b"one", b"two", b"three"]


async def test_it_is_in_a_backup(teller, store):
    first, file = await teller(), io.BytesIO()
    await first.say("one")
    await back_up(first.node.link, file)
    await first.say("lost")
    await first.node.stop()
    store.flushall()
    await restore(first.node.link, file)
    await first.node.link.close()
    assert await (await teller()).say("two") == "zero one two"


async def test_it_is_woken_when_it_asks_to_be(teller, store):
    first = await teller()
    await first.say("soon")
    await eventually(lambda: store.xlen(keys_of(first.tally)[1]) == 2)
    assert await first.say("then") == "zero soon late then"


async def test_it_is_not_taken_for_a_match(teller):
    first = await teller()
    assert (await first.wire.ask("watch", match=first.tally))["code"] == "not_found"
