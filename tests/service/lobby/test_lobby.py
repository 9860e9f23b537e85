"""Tables, seats, decks, chat and history. Where it could matter, players are on different nodes."""

import asyncio

import pytest

from apnap_protocol import requests
from apnap_protocol.messages import Chat, Lobby
from apnap_protocol.tables import ChatLine, Phase
from apnap_protocol.views import NOBODY
from apnap_sdk import Code, Settings
from tests.support.stack import eventually
from tests.support.venue import SHORT, Players, finish, heard, in_phase, log_of, refused, view_of

WITH_SIDEBOARD = SHORT + "\n\nSideboard\n10 Forest"


@pytest.fixture
async def pair(venue):
    return [await venue.client(name, await venue.node()) for name in "AB"]


async def history_of(client):
    return (await client.profile()).history


async def test_a_table_is_listed_played_and_remembered_across_nodes(pair):
    a, b = pair
    messages = heard(b)

    def listed():
        lobbies = [message for message in messages if isinstance(message, Lobby)]
        return [(table.settings.title, table.phase) for table in lobbies[-1].tables]

    await b.tables(follow=True)
    match = (await a.create(SHORT, Settings("Anyone?"))).match
    await b.until(lambda: listed() == [("Anyone?", Phase.OPEN)])
    await b.join(match, SHORT)
    await b.until(lambda: listed() == [("Anyone?", Phase.PLAYING)])
    assert [table.match for table in (await b.profile()).playing] == [match]

    result = (await finish(a, b)).result
    await b.until(lambda: not listed())
    for client in pair:
        profile = await client.profile()
        assert [(table.match, table.result) for table in profile.history] == [(match, result)]
        assert (profile.playing, profile.ratings) == ([], {})


@pytest.mark.parametrize("seats", [2, 4, 6])
async def test_the_servers_bots_play_in_any_seat(venue, seats):
    client = await venue.client()
    await client.create(SHORT, Settings(seats=seats))
    for seat in reversed(range(1, seats)):
        await client.add_bot(client.welcome.bots[seat % 3], SHORT, seat)
    table = await finish(client)
    assert table.games[0].result is not None and table.games[0].turns > 1
    assert [seat.bot and not seat.player for seat in table.seats[1:]] == [True] * (seats - 1)
    assert len({seat.name for seat in table.seats}) == seats


async def test_a_bot_in_a_seat_remembers_its_mulligans(venue):
    client = await venue.client()
    await client.create(SHORT)
    await client.add_bot("heuristic", "20 Craw Wurm")
    await finish(client)
    lines = [
        line.text
        for frame in (await client.replay(client.mirror.match)).frames
        for line in frame.log
    ]
    assert 0 < lines.count("$1 takes a mulligan") < 5


async def test_only_the_maker_adds_bots_and_only_to_free_seats(pair):
    a, b = pair
    with refused(Code.CONFLICT, "not attending"):
        await a.add_bot("random", SHORT)
    await b.join((await a.create(SHORT, Settings(seats=3))).match, SHORT, seat=2)
    with refused(Code.FORBIDDEN):
        await b.add_bot("random", SHORT)
    with refused(Code.NOT_FOUND, "heuristic"):
        await a.add_bot("os:system", SHORT)
    for seat in (2, 3, -2):
        with refused(Code.CONFLICT):
            await a.add_bot("random", SHORT, seat)


async def test_leaving_frees_a_seat_and_the_last_to_leave_closes_the_table(venue, pair):
    a, b = pair
    match = (await a.create(SHORT, Settings(seats=3))).match
    await b.join(match, SHORT)
    await a.leave()
    await b.until(lambda: [seat.name for seat in b.table.seats] == ["", "B", ""])
    await b.leave()

    async def gone():
        return await venue.nodes[0].matches.owner(match) is None

    await eventually(gone)
    with refused(Code.NOT_FOUND):
        await a.join(match, SHORT)

    async def forgotten():
        profile = await a.profile()
        return not (profile.playing or profile.history or (await a.tables()).tables)

    await eventually(forgotten)


async def test_joining_twice_takes_one_seat(pair):
    a, b = pair
    match = (await a.create(SHORT, Settings(seats=3))).match
    for _ in range(2):
        await b.join(match, SHORT)
    assert [seat.name for seat in b.table.seats] == ["A", "B", ""] and b.mirror.token


async def test_of_two_who_race_for_the_last_seat_one_gets_it(venue, pair):
    match = (await (await venue.client()).create(SHORT)).match
    results = await asyncio.gather(*[c.join(match, SHORT) for c in pair], return_exceptions=True)
    assert [result.code for result in results if isinstance(result, Exception)] == [Code.CONFLICT]


async def test_a_deck_that_cannot_be_played_is_turned_away_with_the_reason(pair):
    a, b = pair
    with refused(Code.BAD_DECK, "(?s)Lightning Blot.*Lightning Bolt"):
        await a.create("4 Lightning Blot")
    with refused(Code.BAD_DECK, "Forrest"):
        await b.join((await a.create(SHORT)).match, "20 Forrest")
    with refused(Code.NOT_FOUND, "commander"):
        await b.create(SHORT, Settings(format="chess"))
    with refused(Code.MALFORMED, "one or of three"):
        await b.create(SHORT, Settings(best_of=2))

    report = await b.check_deck("2 gray ogre\n1 Lightning Blot")
    assert (report.playable, report.unknown["Lightning Blot"][0]) == (False, "Lightning Bolt")
    assert (report.main["Gray Ogre"], report.faces["Gray Ogre"].power) == (2, 2)


async def test_a_formats_rules_hold_at_its_table_and_between_games(venue, legal_cards):
    await venue.node(legal_cards)
    deck, settings = "61 Forest\nSideboard\n4 Elder\n11 Forest", Settings("", "modern", best_of=3)
    a, _ = await venue.match(deck, settings)
    with refused(Code.BAD_DECK, "60"):
        await (await venue.client()).create("59 Forest", settings)
    await a.concede()
    for count, words in [(59, "at least 60"), (60, "at most 15")]:
        with refused(Code.BAD_DECK, words):
            await a.submit_deck({"Forest": count})
    await a.submit_deck({"Forest": 57, "Elder": 4})


async def test_four_players_play_commander(venue, legal_cards):
    await venue.node(legal_cards)
    deck = "Commander\n1 Elder\n\nDeck\n99 Forest"
    a, *_ = await venue.match(deck, Settings(format="commander", seats=4))
    assert [player.life for player in view_of(a).players] == [40] * 4
    assert [card.name for card in view_of(a).zone("command")] == ["Elder"] * 4


async def test_a_name_and_saved_decks_stay_with_the_identity(venue, pair):
    a, b = pair
    await a.rename("  Ånn\n<b> ")
    for title, text in [("One", "1 Forest"), ("Two", "2 Forest"), ("One", SHORT)]:
        await a.save_deck(title, text)
    await a.delete_deck("Two")
    again = await venue.client(at=venue.nodes[1], token=a.welcome.token)
    decks = await again.decks()
    assert again.welcome.name == "Ånn <b>"
    assert [(deck.title, deck.text) for deck in decks.saved] == [("One", SHORT)]
    assert (await b.decks()).saved == []
    for deck in decks.builtin:
        assert (await b.check_deck(deck.title)).main == (await b.check_deck(deck.text)).main


async def test_best_of_three_with_sideboarding(venue, pair):
    a, b = await venue.seat(pair, WITH_SIDEBOARD, Settings(best_of=3))
    await a.concede()
    await in_phase(Phase.SIDEBOARDING, a, b)
    cards = a.mirror.sideboarding
    assert (cards.main, cards.sideboard) == ({"Mountain": 5, "Gray Ogre": 5}, {"Forest": 10})
    assert (cards.chooses, b.mirror.sideboarding.chooses) == (True, False)  # 103.1
    for main in ({"Forest": 11}, {"Craw Wurm": 1}, {}):
        with refused(Code.BAD_DECK):
            await a.submit_deck(main)

    await a.submit_deck({"Forest": 10}, play_first=False)
    await b.until(lambda: not b.table.seats[0].deciding)
    assert a.mirror.sideboarding is None and b.mirror.sideboarding
    await b.submit_deck(b.mirror.sideboarding.main)
    await in_phase(Phase.PLAYING, a, b)
    await Players([a, b]).default_until(lambda client: view_of(client).hand)  # companions, 103.2b
    assert {card.name for card in view_of(a).hand} == {"Forest"}
    assert log_of(a) == ["$1 plays first"]

    await b.concede()
    await in_phase(Phase.SIDEBOARDING, a, b)
    assert a.mirror.sideboarding.main == {"Forest": 10}
    table = await finish(a, b)
    assert sorted(seat.wins for seat in table.seats) == [1, 2]
    assert table.seats[table.result.winner].wins == 2
    assert len({game.seed for game in table.games}) == 3


async def test_leaving_between_games_forfeits_the_match(venue, pair):
    a, b = await venue.seat(pair, SHORT, Settings(best_of=3))
    await b.concede()
    await a.leave()
    await in_phase(Phase.FINISHED, b)
    assert (b.table.result.winner, b.table.result.reason) == (1, "$0 left the match")


async def test_a_rematch_begins_when_all_have_asked(venue, pair):
    a, b = await venue.seat(pair, SHORT, Settings(private=True))
    with refused(Code.CONFLICT):
        await a.rematch()
    first, token = (await finish(a, b)).match, a.mirror.token
    tables = await asyncio.gather(a.rematch(), b.rematch())
    assert tables[0].match == tables[1].match != first and a.mirror.token == token
    assert (await finish(a, b)).games[0].result is not None

    async def both_remembered():
        return [table.match for table in await history_of(a)] == [tables[0].match, first]

    await eventually(both_remembered)


async def test_a_rematch_finds_a_player_who_was_away_when_it_began(venue):
    relay = await venue.relay()
    a, b = await venue.seat([await venue.client(at=relay), await venue.client()])
    await finish(a, b)
    asking = asyncio.create_task(a.rematch())
    await b.until(lambda: b.table.seats[0].rematch)
    with relay.blocked():
        await b.until(lambda: not b.table.seats[0].connected)
        second = await b.rematch()
    assert (await asking).match == second.match


async def test_leaving_withdraws_an_offer_of_a_rematch(venue):
    a, b = await venue.match()
    await finish(a, b)
    await a.request(requests.Rematch())
    await a.leave()
    await b.request(requests.Rematch())
    assert ([seat.rematch for seat in b.table.seats], b.table.rematch) == ([False, True], "")


async def test_spectators_read_the_players_chat_but_not_the_other_way_round(venue, pair):
    a, b = await venue.seat(pair, settings=Settings())
    watcher = await venue.client("W")
    await a.say("good\x1b[2J luck")
    await watcher.watch(a.mirror.match)
    await watcher.say("he has no lands")
    await a.say("<b>$1</b>")
    players = [ChatLine("A", text, 0, a.welcome.player) for text in ("good [2J luck", "<b>$1</b>")]
    aside = ChatLine("W", "he has no lands", NOBODY, watcher.welcome.player)
    await b.until(lambda: len(b.mirror.chat) >= 2)
    await watcher.until(lambda: len(watcher.mirror.chat) >= 3)
    assert list(b.mirror.chat) == players
    assert list(watcher.mirror.chat) == [players[0], aside, players[1]]
    with refused(Code.MALFORMED):
        await a.say(" \n")


async def test_the_lobbys_chat_reaches_followers_on_every_node(pair):
    a, b = pair
    messages = heard(b)
    await b.tables(follow=True)
    await a.say("anyone for Pauper?", lobby=True)
    await b.until(lambda: isinstance(messages[-1], Chat))
    line = ChatLine("A", "anyone for Pauper?", NOBODY, a.welcome.player)
    assert Chat(line, lobby=True) in messages
