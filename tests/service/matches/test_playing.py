"""A game through the socket: answers, diffs, and what only some decisions allow."""

import asyncio
import copy

import pytest

from apnap_protocol import requests
from apnap_protocol.decisions import BY_HAND, CANCEL, Kind
from apnap_protocol.messages import Snapshot, Update
from apnap_protocol.views import NOBODY
from apnap_sdk import Code, Settings
from tests.support.venue import doomed_game, finish, heard, log_of, refused, starting_from, view_of

BOLT = "A: {battlefield: [Mountain*2], hand: [Lightning Bolt*2, Craw Wurm]}"


async def test_geargrabbers_trigger_can_be_answered_in_the_cleanup_step(venue):
    """514.3a"""
    a, b = players = await venue.board(
        """
        A: {battlefield: [Ogre Geargrabber, Island], hand: [Craw Wurm*6, Insight]}
        B: {battlefield: [Bonesplitter, Mountain], hand: [Lightning Bolt]}
        """,
        "Insight | {U} | Instant | Draw two cards.",
    )
    await players.default_until(lambda client: client.mirror.decision.kind is Kind.ATTACK)
    await a.answer([0, 0])
    await players.default_until(lambda client: view_of(client).step == "cleanup")

    view = view_of(b)
    (trigger,) = view.stack
    (axe,) = [card for card in view.battlefield if card.name == "Bonesplitter"]
    assert trigger.name == "Ogre Geargrabber" and "unattach" in trigger.text.lower()
    assert view.me.life == 14 and axe.mine and axe.attached_to.name == "Ogre Geargrabber"

    await players.choose("Insight", "Lightning Bolt", "Ogre Geargrabber")
    await players.default_until(lambda client: client.mirror.decision.topic == "discard")

    # The second cleanup step: a discard for the cards drawn in the first, then damage wears off.
    assert await players.where() == (0, 1, "cleanup") and not view_of(a).stack
    (ogre,) = view_of(a).me.creatures
    assert (ogre.damage, a.mirror.view.objects[axe.id].attached_to) == (3, NOBODY)
    await a.answer([0])
    assert view_of(a).turn == 2 and view_of(a).cards[ogre.id].damage == 0


@pytest.mark.parametrize(("deck", "seats"), [("serpents", 2), ("armory", 3)])
async def test_diffs_keep_every_mirror_equal_to_the_servers_view(venue, deck, seats):
    players = await venue.match(deck, Settings(seats=seats, seed=1))
    spectator = await venue.client()
    await spectator.watch(players[0].mirror.match)
    compared = []

    def compare_at_the_end(client):
        built = None

        def listen(message):
            nonlocal built
            if isinstance(message, Snapshot) and built is not None:
                compared.append(built == message.view)
            elif isinstance(message, Update):
                built = copy.copy(client.mirror.view)

        client.listeners.append(listen)

    for client in [*players, spectator]:
        compare_at_the_end(client)
    table = await finish(*players, spectator)
    assert table.games[0].result is not None
    assert compared == [True] * (seats + 1)


async def test_decisions_are_numbered_for_each_seat(venue):
    players = await venue.match()
    messages = [heard(client) for client in players]
    first = [client.mirror.number for client in players]
    await finish(*players)
    for number, received in zip(first, messages, strict=True):
        numbers = [m.number for m in received if isinstance(m, Update) and m.decision]
        assert numbers == list(range(number + 1, number + 1 + len(numbers))) and numbers


async def test_a_repeated_or_late_answer_does_no_harm(venue):
    a, _ = players = await venue.board(BOLT)
    number = a.mirror.number
    await players.choose("Lightning Bolt")
    asked = a.mirror.decision
    with refused(Code.STALE):
        await a.request(requests.Answer(number, [1]))
    with refused(Code.ILLEGAL, "not been asked"):
        await a.request(requests.Answer(number + 2, [0]))
    await a.resync()
    assert (a.mirror.number, a.mirror.decision) == (number + 1, asked)


@pytest.mark.parametrize("picks", [[], [99], [0, 0], [CANCEL], [-2, 1], [-3, 1, 1], [-4, 0, 7]])
async def test_an_illegal_answer_changes_nothing(venue, store, picks):
    a, _ = await venue.board(BOLT)
    key = f"apnap:{{{a.mirror.match}}}:match"
    before = (store.hget(key, "seq"), copy.deepcopy(a.mirror.view), a.mirror.decision)
    with refused(Code.ILLEGAL):
        await a.answer(picks)
    await a.resync()
    assert (store.hget(key, "seq"), a.mirror.view, a.mirror.decision) == before


async def test_an_answer_is_stored_before_anyone_hears_of_it(venue, store):
    a, b = players = await venue.board(BOLT)
    stream = f"apnap:{{{a.mirror.match}}}:answers"
    await players.choose("Lightning Bolt")
    stored, messages = store.xlen(stream), heard(b)
    store.client_pause(60_000, all=False)
    try:
        answering = asyncio.create_task(a.answer([1]))
        await asyncio.sleep(0)
        await players.catch_up()
        assert not answering.done() and not any(isinstance(m, Update) for m in messages)
    finally:
        store.client_unpause()
    await answering
    assert store.xlen(stream) == stored + 1


async def test_why_not_explains_only_the_askers_cards(venue):
    a, b = await venue.board(BOLT + "\nB: {hand: [Gray Ogre]}")
    assert [(why.option.label, why.rule) for why in await a.why_not()] == [("Craw Wurm", "601.2h")]
    assert [why.option.label for why in await b.why_not()] == ["Gray Ogre"]
    assert a.mirror.view.objects[(await a.why_not())[0].option.ref].zone == "hand"


async def test_why_not_can_be_asked_during_mulligans(venue):
    a, _ = await venue.match("hydras")
    assert len(await a.why_not()) >= 1


async def test_a_cast_can_be_cancelled_after_paying_by_hand_has_begun(venue):
    a, b = players = await venue.board("A: {battlefield: [Forest*3], hand: [Grizzly Bears]}")
    before = [copy.deepcopy(client.mirror.view) for client in players]
    offered = a.mirror.decision
    await a.answer([1, BY_HAND])
    assert a.mirror.decision.kind is Kind.PAY
    await a.answer([[option.action for option in a.mirror.decision.options].index("mana")])
    assert sum(card.tapped for card in view_of(a).battlefield) == 1
    await a.answer([CANCEL])
    await players.catch_up()
    assert "$0 takes that back" in set(log_of(a)) - set(log_of(b))
    assert [client.mirror.view for client in players] == before
    assert a.mirror.decision == offered


async def test_a_loop_is_repeated_as_often_as_the_opponent_allows(venue):
    """732.2"""
    a, b = players = await venue.board(
        "A: {battlefield: [Fount]}", "Fount | Artifact | {0}: You gain 1 life."
    )
    await players.choose("{0}", "Pass", "Repeat")
    await a.answer([500])
    assert await players.asked() is b and b.mirror.decision.topic == "allow repeat"
    await b.answer([200])
    await players.default_until(lambda client: not view_of(client).stack)
    assert view_of(a).me.life == 221


async def test_a_concession_names_its_game(venue):
    a, b = await venue.match(settings=Settings(best_of=3))
    await a.concede()
    for client in (a, b):
        await client.until(lambda c=client: c.mirror.sideboarding)
        await client.submit_deck(client.mirror.sideboarding.main)
    with refused(Code.STALE):
        await a.request(requests.Concede(0))
    assert [game.result and game.result.winner for game in a.table.games] == [1, None]


async def test_one_of_three_may_leave_while_another_decides(venue):
    a, b, c = players = await venue.board(BOLT + "\nC: {}", settings=Settings(seats=3))
    await players.choose("Lightning Bolt")
    number = a.mirror.number
    await c.leave()
    await a.until(lambda: a.table.seats[2].left)
    assert a.mirror.view.players[2].lost and a.mirror.number == number
    await b.concede()
    assert (await finish(a)).result.winner == 0


async def test_an_exception_in_the_engine_stops_only_its_match(venue, caplog, cli, tmp_path):
    makers = [doomed_game(), starting_from(BOLT)]
    await venue.node(new_game=lambda *given: makers.pop(0)(*given))
    doomed, spared = await venue.match(), await venue.match()
    table = await finish(*doomed)
    assert table.result.winner is None and "met an error" in table.result.reason
    errors = [record.getMessage() for record in caplog.records if record.levelname == "ERROR"]
    assert errors == ["an exception stopped a match"]
    caplog.clear()
    assert await spared.default_until(lambda client: view_of(client).turn == 3)

    words = ("incident", table.match, tmp_path / "saved", "--redis", venue.redis_url)
    assert "IndexError" in (await asyncio.to_thread(cli, "admin", *words)).stdout
    with pytest.raises(IndexError):
        cli("admin", "reproduce", tmp_path / "saved")
