"""Who is online, profiles, friends, challenges, leaders, and keeping others away."""

import asyncio
import json
import types

from apnap.service.lobby.pairing import Ticket, pairs
from apnap.service.matches.records import Occupant
from apnap.service.storage import lobby, ratings
from apnap_protocol.community import Circle
from apnap_protocol.messages import Chat, Notice
from apnap_protocol.requests import Dequeue, Enqueue
from apnap_protocol.tables import Phase
from apnap_sdk import Code, Settings
from tests.support.accounts import PASSWORD, closed_with, member, names, rated_match, signed_in
from tests.support.stack import eventually
from tests.support.venue import SHORT, finish, heard, in_phase, refused


def chat_in(messages):
    return [each.line.text for each in messages if isinstance(each, Chat)]


async def test_who_is_online_on_any_node(venue, there, store):
    program, guest = await venue.client("Aaron"), await venue.client("Abe", at=there, bot=False)
    ann = await member(venue, "Ann", there)
    await signed_in(venue, "Ann")

    async def shows(*expected):
        online = await program.online()
        return (names(online.people), online.count) == ([*expected], len(expected))

    await eventually(lambda: shows("Ann", "Abe", "Aaron"))
    assert names(await ann.find_players("a")) == ["Ann", "Aaron", "Abe"]
    await guest.close()
    store.delete(*store.keys("*:online:*"))  # as when Redis restarts
    await eventually(lambda: shows("Ann", "Aaron"))
    assert names(await ann.find_players("a")) == ["Ann", "Aaron"]


async def test_a_profile_has_a_graph_and_each_rated_matchs_change(venue):
    ann, bob = await member(venue, "Ann"), await member(venue, "Bob")
    for _ in range(2):
        await rated_match(ann, bob)
    await venue.seat([ann, bob], settings=Settings(private=True))
    await ann.concede()

    async def own():
        page = await ann.player("Ann")
        return len(page.history) == 3 and page

    assert not any(seat.rating for seat in (await eventually(own)).history[0].seats)
    page = await bob.player("Ann")
    assert [table.rated for table in page.history] == [True, True]
    first, second = [s for t in page.history[::-1] for s in t.seats if s.name == "Ann"]
    assert (first.rating, abs(first.change), first.change < 0) == (1500, 162, first.lost)
    now = round(page.ratings["freeform"].rating)
    assert (first.rating + first.change, second.rating + second.change) == (second.rating, now)
    assert [point.rating for point in page.graphs["freeform"]] == [second.rating, now]


async def test_leaders_are_established_accounts_with_bots_apart(venue, admin, monkeypatch):
    monkeypatch.setattr(lobby, "ESTABLISHED", 2)
    monkeypatch.setattr(ratings, "ESTABLISHED", 2)
    ann, guest = await member(venue, "Ann"), await venue.client(bot=False)
    bot = await venue.client(token=await ann.make_bot("Clockwork"))

    async def boards(format_name="freeform"):
        leaders = await guest.leaders(format_name)
        return [names(each.who for each in board) for board in (leaders.people, leaders.bots)]

    await rated_match(ann, bot)
    assert await boards() == [[], []]
    await rated_match(ann, guest)
    await rated_match(guest, bot)
    assert await boards() == [["Ann"], ["Clockwork"]] and await boards("modern") == [[], []]
    await guest.register("Bob", PASSWORD)
    best = [leader.rating for leader in (await ann.leaders()).people]
    assert len(best) == 2 and best == sorted(best, reverse=True)
    await admin(types.SimpleNamespace(url=venue.redis_url), "ban", "ann")
    assert await boards() == [["Bob"], []]


async def test_friends_ask_accept_and_part(venue, there):
    ann, bob = await member(venue, "Ann"), await member(venue, "Bob", there)
    to_ann, to_bob = heard(ann), heard(bob)
    assert names((await ann.relate("bob", "friend")).sent) == ["Bob"]
    await bob.until(lambda: any(isinstance(m, Circle) and m.received for m in to_bob))
    circle = await bob.relate("Ann", "friend")
    assert (names(circle.friends), circle.received) == (["Ann"], [])
    await ann.until(lambda: Notice("You and Bob are now friends.") in to_ann)
    assert (await ann.circle()).sent == []
    await ann.relate("Bob", "unfriend")
    assert (await bob.circle()).friends == []
    with refused(Code.FORBIDDEN, "accounts"):
        await (await venue.client()).relate("Ann", "friend")
    with refused(Code.NOT_FOUND):
        await ann.relate("{lobby}:*", "friend")


async def test_a_challenge_is_declined_withdrawn_and_played(venue, there):
    ann, bob = await member(venue, "Ann"), await member(venue, "Bob", there)
    waiting = asyncio.create_task(bob.next_challenge())
    table = await ann.challenge("bob", SHORT)
    assert (await waiting).match == table.match and table.challenged.name == "Bob"
    with refused(Code.CONFLICT, "still stands"):
        await ann.challenge("Bob", SHORT)
    stranger = await venue.client(bot=False)
    with refused(Code.FORBIDDEN):
        await stranger.join(table.match, SHORT)
    with refused(Code.NOT_FOUND):
        await stranger.decline_challenge(table.match)
    await bob.decline_challenge(table.match)
    await in_phase(Phase.FINISHED, ann)
    assert "declined" in ann.table.result.reason

    await ann.challenge("Bob", SHORT)
    await bob.next_challenge()
    await ann.leave()
    assert (await bob.circle()).challenges == []

    await ann.challenge("Bob", SHORT, Settings(fast_passing=True))
    table = await bob.next_challenge()
    await bob.join(table.match, SHORT, table.invite)
    with refused(Code.NOT_FOUND):  # or a player who is losing could call the match off
        await bob.decline_challenge(table.match)
    assert (await finish(ann, bob)).result.winner is not None


async def test_a_persons_table_takes_bots_only_if_they_say_so(venue):
    person, bot = await venue.client(bot=False), await venue.client()
    table = await person.create(SHORT, Settings(seats=3))
    with refused(Code.FORBIDDEN, "no bots"):
        await bot.join(table.match, SHORT)
    await person.allow_bots()
    assert (await bot.join(table.match, SHORT)).bots and not table.bots
    with refused(Code.FORBIDDEN, "host"):
        await bot.allow_bots(False)
    assert (await person.create(SHORT, bots=True)).bots and (await bot.create(SHORT)).bots


def test_who_may_be_paired():
    def paired(*players):
        tickets = [
            Ticket(("", n), ("", 1), Occupant("", "", name, "bot" in name), b"", rating, n, **more)
            for n, (name, rating, more) in enumerate(players)
        ]
        return [(a.who.player, b.who.player) for a, b in pairs(tickets, 0)]

    assert paired(("a", 1500, {}), ("bot", 1500, {})) == []
    assert paired(("bot", 1500, {}), ("a", 1500, {})) == []
    assert paired(("bot", 1500, {}), ("a", 1500, {"bots": True})) == [("bot", "a")]
    for side in (-1, 1):
        line = [("a", 1500, {}), ("bot", 1500 + side, {})]
        line += [("b", 1500 + 2 * side, {"blocked": frozenset("a")}), ("c", 1500 + 3 * side, {})]
        assert paired(*line) == [("a", "c")]


async def test_a_host_removes_a_player_or_a_bot(venue, there):
    host, pest = await venue.client("Host"), await venue.client("Pest", at=there)
    table, to_pest = await host.create(SHORT, Settings(seats=5)), heard(pest)
    await pest.join(table.match, SHORT)
    for _ in range(2):
        await host.add_bot("random", SHORT)
    with refused(Code.FORBIDDEN):
        await pest.remove_player(0)
    for seat in (0, 4, -1, 9):
        with refused(Code.CONFLICT):
            await host.remove_player(seat)
    await host.remove_player(1)
    await host.remove_player(2)
    await pest.until(lambda: pest.mirror.seat == -1)
    assert any(isinstance(each, Notice) for each in to_pest)
    for call in (pest.say("Let me in"), pest.join(table.match, SHORT)):
        with refused(Code.FORBIDDEN, "removed"):
            await call
    for _ in range(3):
        await host.add_bot("random", SHORT)
    assert len({seat.name for seat in host.table.seats}) == 5
    with refused(Code.CONFLICT, "no longer open"):
        await host.remove_player(1)


async def test_the_muted_are_not_heard_in_the_lobby_or_at_a_table(venue, there):
    ann, pest, cat = [await venue.client(name, at=there) for name in ("Ann", "Pest", "Cat")]
    await ann.relate(pest.welcome.player, "mute")
    ann = await venue.client(token=ann.welcome.token)
    await venue.seat([pest, ann, cat], settings=Settings(seats=3))
    to_ann, to_cat = heard(ann), heard(cat)
    for client in (ann, cat):
        await client.tables(follow=True)
    for in_lobby in (True, False):
        await pest.say("noise", in_lobby)
        await cat.say("signal", in_lobby)
    await ann.until(lambda: len(chat_in(to_ann)) == 2)
    assert chat_in(to_ann) == ["signal"] * 2 and chat_in(to_cat).count("noise") == 2
    await ann.resync()
    assert [line.text for line in ann.mirror.chat] == ["signal"] and ann.mirror.view.objects
    await ann.relate(pest.welcome.player, "unmute")
    await ann.resync()
    assert len(ann.mirror.chat) == 2


async def test_a_block_ends_friendship_challenges_seats_and_pairing(venue, there):
    ann, pest = await member(venue, "Ann"), await member(venue, "Pest", there)
    await ann.relate("Pest", "friend")
    await pest.relate("Ann", "friend")
    await pest.challenge("Ann", SHORT)
    await ann.request(Enqueue(SHORT))
    circle = await ann.relate("Pest", "block")
    assert (circle.friends, circle.challenges, names(circle.blocked)) == ([], [], ["Pest"])
    await pest.request(Enqueue(SHORT))
    for node in venue.nodes:
        await node.lobby.queue.pair_off()
    assert (await ann.tables()).queues["freeform"] == 2
    await pest.request(Dequeue())
    await (await venue.client(bot=False)).quick_match(SHORT)
    await in_phase(Phase.PLAYING, ann)
    table = await ann.create(SHORT)
    for call in (
        pest.relate("Ann", "friend"),
        pest.challenge("Ann", SHORT),
        pest.join(table.match, SHORT),
    ):
        with refused(Code.FORBIDDEN):
            await call
    await ann.relate("Pest", "unblock")
    await pest.join(table.match, SHORT)


async def test_moderators_and_operators_find_mute_and_ban_by_name(venue, there, admin):
    redis = types.SimpleNamespace(url=venue.redis_url)
    mod, pest = await member(venue, "Maud"), await member(venue, "Pest", there)
    bot = await venue.client(at=there, token=await pest.make_bot("Pestbot"))
    with refused(Code.FORBIDDEN):
        await mod.moderate("Pest", "ban")
    assert "now a moderator" in (await admin(redis, "moderator", "maud")).stderr
    to_bot = heard(bot)
    await mod.moderate("pest", "mute")
    await bot.until(lambda: to_bot)
    await there.presence.catch_up()
    for client in (pest, bot):
        with refused(Code.FORBIDDEN, "muted"):
            await client.say("noise", lobby=True)
    assert (await pest.create(SHORT, Settings("noise"))).settings.title == ""
    assert [(await each.player("Pest")).who.muted for each in (mod, bot)] == [True, False]
    assert (await admin(redis, "unmute", "Pest")).exit_code == 0
    await there.presence.catch_up()
    await pest.say("sorry", lobby=True)

    await mod.moderate("Pest", "ban")
    assert await closed_with(pest, Code.BANNED) and await closed_with(bot, Code.BANNED)
    guest = await venue.client("Troll")
    with refused(Code.BANNED):
        await guest.sign_in("Pest", PASSWORD)
    rows = (await admin(redis, "find", "pes", "--json")).stdout.splitlines()
    assert [(row["name"], row["banned"]) for row in map(json.loads, rows)] == [
        ("Pest", True),
        ("Pestbot", True),
    ]
    with refused(Code.FORBIDDEN, "operator"):
        await mod.moderate("Maud", "mute")

    twin = await venue.client("troll")
    with refused(Code.CONFLICT, guest.welcome.player):
        await mod.moderate("Troll", "ban")
    await twin.rename("Reformed")
    await guest.close()
    assert names(await mod.find_players("tro")) == ["Troll"]
    assert guest.welcome.player in (await admin(redis, "ban", "Troll")).stderr
    assert "needs an account" in (await admin(redis, "moderator", "Reformed")).stderr
