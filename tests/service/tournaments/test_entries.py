"""Who may enter and organise, lists and their secrecy, and what is kept of a player."""

import contextlib
import csv

import msgspec
import pytest

from apnap.service.lobby import tournaments as desk
from apnap.service.tournaments import progress
from apnap.service.tournaments.sheet import as_text
from apnap_protocol import tournaments as wire
from apnap_sdk import Code, Score, Stage, Structure, TournamentSettings
from tests.support.competing import entered, reaches, sit
from tests.support.stack import eventually
from tests.support.venue import SHORT, heard, refused

SECRET = "5 Island\n5 Wind Drake"


async def test_lists_are_checked_locked_and_hidden_until_they_are_opened(venue):
    boss, (a, b) = await entered(venue, "AB", start=False)
    name, news = boss.tournament.info.tournament, heard(boss)
    with refused(Code.BAD_DECK):
        await a.enter_tournament(name, "4 No Such Card")
    with refused(Code.BAD_DECK, "needs a deck"):
        await boss.enter_tournament(name)
    await a.enter_tournament(name, SECRET)
    with refused(Code.CONFLICT):
        await boss.open_lists()
    await boss.start_tournament()
    await a.enter_tournament(name, SECRET)  # a repeat
    with refused(Code.CONFLICT, "locked"):
        await a.enter_tournament(name, SHORT)
    with refused(Code.CONFLICT, "no more entries"):
        await boss.enter_tournament(name, SHORT)
    for other in (boss, b):
        with refused(Code.FORBIDDEN):
            await other.registered_list(a.entrant)
    assert b"Drake" not in msgspec.json.encode(news)
    own = await a.registered_list(a.entrant)
    await boss.open_lists()
    assert own.main == (await b.registered_list(a.entrant)).main == {"Island": 5, "Wind Drake": 5}


async def test_only_the_organiser_organises(venue):
    boss, (a, _) = await entered(venue, "AB")
    name = boss.tournament.info.tournament
    arguments = {
        wire.EnterBots: [1],
        wire.BeginRound: [2],
        wire.ExtendRound: [1, 60],
        wire.DropEntrant: [1],
        wire.SetScore: [0, Score((1, 0))],
    }
    for kind in wire.Organising.__subclasses__():
        with refused(Code.FORBIDDEN, "only the organiser"):
            await a.request(kind(name, *arguments.get(kind, [])))
    await sit(a)
    with refused(Code.NOT_FOUND):
        await a.request(wire.ExtendRound(a.table.match, 1, 60))
    for call in (boss.say("hello"), boss.request(wire.GetList(name, 99))):
        with pytest.raises(Exception, match="not a match|no such entrant"):
            await call


async def test_invites_programs_removal_and_the_lists_of_tournaments(venue):
    await venue.node(lease=1)
    boss, ann = await venue.client("Boss", bot=False), await venue.client("Ann", bot=False)
    program = await venue.client()
    state = await boss.create_tournament(TournamentSettings(private=True, players=2, manual=True))
    name = state.info.tournament
    for request in (wire.OpenTournament(name), wire.GetStandingsCsv(name)):
        with refused(Code.FORBIDDEN, "private"):
            await ann.request(request)
    with refused(Code.FORBIDDEN, "people only"):
        await program.enter_tournament(name, SHORT, state.invite)
    await ann.enter_tournament(name, SHORT, state.invite)
    with refused(Code.CONFLICT, "two players"):
        await boss.start_tournament()
    with refused(Code.LIMIT, "room for 2"):
        await boss.enter_bots(2, SHORT)

    async def listed(client, count):
        found = await client.tournaments()
        return not found.public and len(found.own) == count

    await eventually(lambda: listed(ann, 1))
    await ann.leave_tournament()
    await eventually(lambda: listed(ann, 0))
    await ann.enter_tournament(name, SHORT, state.invite)
    await boss.drop_entrant(ann.entrant)
    with refused(Code.FORBIDDEN, "removed"):
        await ann.enter_tournament(name, SHORT, state.invite)
    assert boss.tournament.entrants == {} and await listed(boss, 1)


@pytest.mark.parametrize(
    ("settings", "source", "words"),
    [
        ({"cut": 6}, "", "top 2, 4, 8"),
        ({"structure": Structure.PODS, "cut": 8}, "", "top 4, 16"),
        ({"structure": Structure.PODS, "best_of": 3}, "", "one game"),
        ({"structure": Structure.PODS, "format": "duel-commander"}, "", "two players"),
        ({"structure": Structure.ROUND_ROBIN, "rounds": 2}, "", "decides the rounds"),
        ({"best_of": 2}, "", "one or of three"),
        ({"format": "chess"}, "", "the formats are"),
        ({"sealed": True}, "", "a set or a cube"),
        ({"players": 257}, "", "256"),
        ({}, "50 Murder\n10 Wind Drake", "90 are needed"),
    ],
)
async def test_what_cannot_be_held_is_refused_with_the_cause(venue, settings, source, words):
    boss = await venue.client()
    with pytest.raises(Exception, match=words):
        await boss.create_tournament(TournamentSettings(**settings), source)


async def test_players_are_told_beforehand_of_cards_that_are_left_out(venue):
    _, (a,) = await entered(venue, "A", "50 Murder\n50 Wind Drake\n1 Murdr", start=False)
    assert a.tournament.replaced == ["Murdr"]


async def test_an_organiser_has_a_few_and_a_forsaken_one_ends(venue, monkeypatch):
    monkeypatch.setattr(desk, "MAX_ORGANISED", 1)
    boss, _ = await entered(venue, "A", start=False)
    with refused(Code.LIMIT):
        await boss.create_tournament()
    monkeypatch.setattr(progress, "IDLE_DAYS", 0)
    state = await boss.open_tournament(boss.tournament.info.tournament)
    assert state.info.stage is Stage.CANCELLED


async def test_a_name_stays_text_in_the_csv(venue):
    boss, _ = await entered(venue, ["=1+1", 'Ann, "the" Bold'], best_of=3)
    first = boss.tournament.pairings[0].players[0] == 0
    await boss.set_score(0, Score((2, 1) if first else (1, 2)))
    head, *rows = csv.reader((await boss.standings_csv()).splitlines())
    assert head[:4] == ["rank", "name", "player", "points"]
    assert [row[:2] + row[3:] for row in rows] == [
        ["1", "'=1+1", "3", "1", "0", "0", "33.0", "66.6667", "33.3333", ""],
        ["2", 'Ann, "the" Bold', "0", "0", "1", "0", "100.0", "33.3333", "66.6667", ""],
    ]
    names = ["+1", "-1", "@a", " =1", "a;=1", "a-b"]
    assert list(map(as_text, names)) == ["'+1", "'-1", "'@a", "' =1", "a;'=1", "a-b"]


async def test_a_players_part_is_exported_and_erased(venue, store):
    await venue.node(lease=1)
    ann, bob = await venue.client("Quillon"), await venue.client("Bob")
    settings = TournamentSettings(sealed=True, rounds=2, manual=True, break_seconds=0)
    name = (await ann.create_tournament(settings, "starter")).info.tournament
    for client in (ann, bob):
        await client.enter_tournament(name)
    await ann.enter_bots(2)
    await ann.start_tournament()
    await ann.begin_round(1)
    await reaches(ann, Stage.BREAK)
    await ann.begin_round(1)
    for index in range(2):
        await ann.set_score(index, Score((1, 0)))
    data = await ann.export_data()
    ((part,), (draft,)) = data["tournaments"], data["drafts"]
    assert part["main"] == draft["deck"] and len(draft["pool"]) == 90
    assert [pairing["score"] for pairing in part["pairings"]] == [{"wins": [1, 0]}]

    async def settled():
        return (await ann.profile()).history

    await eventually(settled)
    with refused(Code.CONFLICT, "drop from each tournament"):
        await ann.delete_account()
    await ann.leave_tournament()
    await ann.delete_account()
    state = await reaches(bob, Stage.PLAYING, 2)  # it no longer waits for its organiser
    assert state.entrants[0].name == state.info.organiser.name == "Deleted player"
    store.config_set("rdbcompression", "no")

    def traces():
        keys = [k for k in store.scan_iter() if b":erased" not in k and b":reviews" not in k]
        words = (b"Quillon", ann.welcome.player.encode())
        return [k for k in keys if any(word in k + (store.dump(k) or b"") for word in words)]

    with contextlib.suppress(TimeoutError):
        await eventually(lambda: not traces(), 10)
    assert traces() == []
