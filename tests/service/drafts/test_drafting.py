import asyncio
import re
import sys
from collections import Counter

import msgspec
import pytest

from apnap.cards import builtin
from apnap.limited.decks import FREE_LANDS
from apnap.service.admin import end_match
from apnap.service.drafts import progress
from apnap.service.storage.link import Link
from apnap_protocol import drafts
from apnap_protocol.community import DeleteAccount
from apnap_protocol.drafts import DraftPhase
from apnap_protocol.messages import Notice
from apnap_protocol.requests import Answer, Ping
from apnap_protocol.tables import Phase
from apnap_sdk import Bot, BotError, Code, DraftSettings
from tests.support.drafting import audit, seated
from tests.support.paths import ROOT
from tests.support.stack import eventually
from tests.support.venue import finish, heard, in_phase, refused


async def test_two_players_and_a_bot_draft_build_and_play(venue):
    a, b = await seated(venue, "A", "B", seats=3, best_of=3)
    await asyncio.gather(a.play_draft(), b.play_draft())
    await a.until(lambda: a.draft.table.phase is DraftPhase.FINISHED)
    for client in (a, b):
        picks = (await client.review_draft()).picks
        assert [pick.card for pick in picks] == client.draft.pool and len(picks) == 45
        assert sum(client.draft.deck.values()) == 40
    matches = await asyncio.gather(a.match_against(b.draft.seat), b.match_against(a.draft.seat))
    assert matches[0] == matches[1]
    for client in (a, b):
        assert (await client.rejoin(matches[0])).settings.format == "limited"
    await in_phase(Phase.PLAYING, a, b)
    await a.concede()
    await a.until(lambda: a.mirror.sideboarding)
    offer = a.mirror.sideboarding
    assert offer.main == a.draft.deck
    spare = Counter(a.draft.pool) - Counter(offer.main) + Counter(FREE_LANDS * 10)
    assert offer.sideboard == spare
    with refused(Code.BAD_DECK, "at least 40"):
        await a.submit_deck({"Plains": 10})


async def test_a_match_against_a_bots_deck_is_made_once_and_can_be_played(venue):
    (a,) = await seated(venue, "A", seats=2, sealed=True)
    assert len(a.draft.pool) == 90 and a.draft.table.phase is DraftPhase.BUILDING
    other = 1 - a.draft.seat
    with refused(Code.CONFLICT, "hand in"):
        await a.match_against(other)
    await a.play_draft()
    match = await a.match_against(other, "random")
    repeat = await a.request(drafts.PlaySeat(a.draft.table.draft, other, 0))
    assert repeat.matches == [match]
    await a.rejoin(match)
    assert (await finish(a)).games[0].result is not None
    assert await a.match_against(other) != match


async def test_a_pick_counts_once_and_only_from_the_pack(venue):
    a, b = await seated(venue, "A", "B", seats=2)
    draft, pack = a.draft.table.draft, a.draft.pack
    other = next(name for name in pack if name != pack[0])
    with refused(Code.ILLEGAL, "not in your pack"):
        await a.pick_card("Plains")
    with refused(Code.ILLEGAL, "pick 2"):
        await a.request(drafts.PickCard(draft, 2, pack[0]))
    with refused(Code.CONFLICT):
        await a.review_draft()
    with refused(Code.CONFLICT):
        await a.build_deck({"Plains": 40})
    with refused(Code.CONFLICT, "not a match"):
        await a.request(Answer(1, [0]))
    for _ in range(2):
        assert (await a.request(drafts.PickCard(draft, 1, pack[0]))).pool == [pack[0]]
    with refused(Code.STALE):
        await a.request(drafts.PickCard(draft, 1, other))
    with refused(Code.ILLEGAL, "no pack"):
        await a.pick_card(other)
    await b.pick_card(b.draft.pack[0])
    assert b.draft.pack == pack[1:]


async def test_the_deck_is_checked_against_the_pool(venue):
    (a,) = await seated(venue, "A", seats=2, sealed=True)
    name, count = Counter(a.draft.pool).most_common(1)[0]
    for main, words in [
        ({name: count + 1, "Plains": 40}, f"has {count} of {name}, not {count + 1}"),
        ({"Black Lotus": 1, "Plains": 40}, "0 of Black Lotus"),
        ({name: count, "Plains": 39 - count}, "39 cards"),
        ({"Plains": 1001}, "at most 1,000"),
    ]:
        with refused(Code.BAD_DECK, words):
            await a.build_deck(main)
    await a.build_deck({name: 1}, ready=False)
    state = await a.open_draft(a.draft.table.draft)
    assert (state.main, state.deck) == ({name: 1}, {})
    await a.build_deck({name: count, "Island": 20, "Swamp": 20})
    assert a.draft.table.seats[a.draft.seat].ready


async def test_nobody_is_sent_a_card_of_anothers(venue):
    """With one copy of each card, a name that reaches the wrong socket is a leak."""
    names = [name for name in builtin.CARDS if name not in FREE_LANDS][:90]
    a, b = clients = await seated(venue, "A", "B", source="\n".join(names), seats=2, start=False)
    onlooker = await venue.wire()
    await onlooker.ask("open_draft", draft=a.draft.table.draft)
    await a.until(lambda: a.draft.pack)
    first, seen = a.draft.pack[0], heard(b)
    await a.pick_card(first)
    await asyncio.gather(*[client.play_draft() for client in clients])
    review = await b.review_draft()
    assert first.encode() not in msgspec.msgpack.encode(seen)
    audit([(await a.review_draft()).picks, review.picks])
    for kind in ("review_draft", "suggest_deck"):
        assert (await onlooker.ask(kind, draft=a.draft.table.draft))["code"] == "forbidden"
    assert not [name for name in names if name.encode() in b"".join(onlooker.raw)]


async def test_the_timer_picks_and_builds_for_a_slow_player(venue):
    await venue.node(lease=1.5)
    (a,) = await seated(venue, "A", seats=2, pick_seconds=1, build_seconds=1)
    assert 0 < a.draft.left <= 1000
    await a.until(lambda: a.draft.pool)

    class Dawdler(Bot):
        def build_deck(self, pool):
            raise TimeoutError

    with pytest.raises(BotError, match="TimeoutError"):
        await a.play_draft(Dawdler)
    await a.until(lambda: a.draft.deck)
    assert sum(a.draft.deck.values()) == 40 and (await a.review_draft()).picks[0].automatic


async def test_someone_who_is_away_or_has_left_holds_nobody_up(venue):
    await venue.node(lease=1.5)
    a, b, c = await seated(venue, "A", "B", "C", seats=3, grace=1)
    await b.close()
    await c.leave_draft()
    with refused(Code.FORBIDDEN, "left"):
        await c.pick_card("Murder")
    assert len((await a.play_draft()).pool) == 45
    back = await venue.client(token=b.welcome.token)
    state = await back.open_draft(a.draft.table.draft)
    assert len(state.pool) == 45 and not state.deck


async def test_a_lone_player_is_waited_for(venue):
    node = await venue.node(lease=1.5)
    (a,) = await seated(venue, "A", seats=2, grace=1)
    await a.close()
    draft = node.host.slots[a.draft.table.draft].thing.draft
    await eventually(lambda: not draft.present)
    progress.charge(draft, 3_600_000)
    progress.advance(draft)
    assert draft.pod.pools[a.draft.seat] == []
    progress.charge(draft, progress.IDLE_MS)
    progress.advance(draft)
    assert draft.record.phase is DraftPhase.FINISHED


async def test_seats_invites_and_lists(venue, store):
    a, b = await seated(venue, "A", "B", seats=3, start=False, title="Friday\nnight")
    c, draft = await venue.client("C"), a.draft.table.draft

    async def listed(client, kind):
        return [table.draft for table in getattr(await client.drafts(), kind)]

    await eventually(lambda: listed(b, "own"))
    assert await listed(c, "open") == [draft] and a.draft.table.settings.title == "Friday night"
    with refused(Code.FORBIDDEN):
        await b.start_draft()
    await b.say("hello")
    assert [line.text for line in (await c.open_draft(draft)).chat] == ["hello"]
    for client in (a, b):
        await client.leave_draft()
    for client in (a, b, c):
        await client.close()
    await eventually(lambda: not store.keys("*draft*") and not store.keys(f"*{draft}*"))

    host, guest = await venue.client("Host", bot=False), await venue.client("Guest", bot=False)
    table = (await host.create_draft("starter", DraftSettings(seats=2, private=True))).table
    assert await listed(guest, "open") == []
    with refused(Code.FORBIDDEN, "invite"):
        await guest.open_draft(table.draft)
    with refused(Code.FORBIDDEN, "people only"):
        await (await venue.client()).join_draft(table.draft, table.invite)
    await host.create("bench")
    news = heard(host)
    assert (await guest.join_draft(table.draft, table.invite)).pack
    await host.request(Ping())
    assert Notice("Your draft has begun.", f"draft/{table.draft}") in news
    with refused(Code.CONFLICT, "no longer open"):
        await (await venue.client(bot=False)).join_draft(table.draft, table.invite)
    with refused(Code.NOT_FOUND):
        await guest.open_draft(host.mirror.match)


async def test_an_operator_can_have_bots_finish_a_draft(venue, redis_url):
    (a,) = await seated(venue, "A", seats=2)
    async with Link(redis_url) as link:
        await end_match(link, a.draft.table.draft, "closing time")
    await a.until(lambda: a.draft.deck)
    assert len(a.draft.pool) == 45


async def test_a_deleted_player_leaves_no_name_or_chat_in_a_draft(venue, store):
    a, b = await seated(venue, "A", "Zebedee", seats=2)
    await b.say("my words")
    await eventually(lambda: store.exists(f"apnap:{{lobby}}:drafts:{b.welcome.player}"))
    await b.request(DeleteAccount(), repeatable=False)
    await a.play_draft()

    def traces():
        keys = [*store.keys("*:drafts*"), *store.keys("*:match")]
        stored = b"".join([*keys, *(value for key in keys for value in store.hvals(key))])
        return [
            word for word in ("Zebedee", "my words", b.welcome.player) if word.encode() in stored
        ]

    await eventually(lambda: not traces(), 10)


async def test_a_deleted_player_leaves_no_name_in_a_draft_that_they_left(venue):
    a, b = await seated(venue, "A", "Quillon", seats=3)
    await b.leave_draft()
    await a.until(lambda: any(seat.left for seat in a.draft.table.seats))
    await b.delete_account()
    await a.until(lambda: "Quillon" not in [seat.name for seat in a.draft.table.seats])


async def test_the_host_removes_a_player_and_a_block_keeps_one_out(venue):
    a, b = await seated(venue, "A", "B", start=False)
    c, draft = await venue.client("C"), a.draft.table.draft
    with refused(Code.FORBIDDEN):
        await b.remove_drafter(a.welcome.player)
    await a.remove_drafter(b.welcome.player)
    await a.relate(c.welcome.player, "block")
    for call in (b.join_draft(draft), b.say("hello"), c.join_draft(draft)):
        with refused(Code.FORBIDDEN):
            await call
    assert [seat.name for seat in a.draft.table.seats] == ["A"]


async def test_a_source_is_reported_on_beforehand(venue):
    a = await venue.client()
    cube = "100 Murder\n1 Murdr\n35 Wind Drake"
    report = await a.check_source(cube)
    assert (report.cards, report.draft_seats, report.sealed_seats) == (135, 3, 1)
    assert report.unknown == {"Murdr": ["Murder"]}
    with refused(Code.BAD_DECK, "enough for 3"):
        await a.create_draft(cube)
    with refused(Code.BAD_DECK, "cards fetch --set ZZZ"):
        await a.create_draft("zzz")
    assert (await a.create_draft(cube, DraftSettings(seats=3))).replaced == ["Murdr"]


async def test_an_error_closes_the_draft_and_keeps_its_report(venue, store, monkeypatch, caplog):
    (a,) = await seated(venue, "A", seats=2)
    monkeypatch.setattr(progress, "_pick_for", None)
    await a._send(drafts.PickCard(a.draft.table.draft, 1, a.draft.pack[0]))
    await a.until(lambda: a.draft.table.phase is DraftPhase.CLOSED)
    assert b"TypeError" in store.hget(f"apnap:{{{a.draft.table.draft}}}:match", "crash")
    caplog.clear()


async def test_the_manuals_example_drafts_and_plays(venue):
    code = re.search(r"(?s)```python\n(.*?)```", (ROOT / "docs" / "drafts.md").read_text())[1]
    code = code.replace("127.0.0.1:8765", (await venue.node()).url.removeprefix("http://"))
    process = await asyncio.create_subprocess_exec(sys.executable, "-c", code, stdout=-1)
    output, _ = await process.communicate()
    assert process.returncode == 0 and b"winner" in output
