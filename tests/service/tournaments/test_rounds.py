"""Tournaments from the first entry to the final standings."""

import asyncio
import re
import sys
from collections import Counter

import pytest

from apnap_protocol.messages import Notice
from apnap_protocol.tournaments import Dropped, TournamentChanged
from apnap_sdk import Code, Score, Stage, Structure
from tests.support.competing import entered, play_out, points, reaches, sit
from tests.support.paths import ROOT
from tests.support.stack import eventually
from tests.support.venue import SHORT, heard, refused


async def test_a_swiss_with_a_cut_counts_what_its_players_saw(venue):
    boss, clients = await entered(venue, "ABCDE", rounds=2, cut=2, best_of=3, start=False)
    news, told, tables = heard(boss), heard(clients[0]), {}
    await boss.start_tournament()

    def played(table):
        tables[table.match] = table

    await asyncio.gather(*[client.play_tournament("heuristic", played) for client in clients])
    state = await reaches(boss, Stage.FINISHED)
    assert Counter(pairing.round for pairing in state.pairings) == {1: 3, 2: 3, 3: 1}
    for pairing in state.pairings:
        if pairing.match:
            seats = tables[pairing.match].seats
            assert [state.entrants[e].player for e in pairing.players] == [s.player for s in seats]
            assert pairing.score.wins == tuple(seat.wins for seat in seats)
        else:
            assert pairing.score == Score((2,))
    final = tables[state.pairings[-1].match]
    assert state.info.winner == final.seats[final.result.winner].name
    assert final.event == state.info.tournament and not final.rated
    assert sum(points(state).values()) == 18
    assert {type(message) for message in news if not message.re} == {TournamentChanged}
    followed = (state.info, state.entrants, state.pairings, state.standings)
    again = await boss.open_tournament(state.info.tournament)
    assert followed == (again.info, again.entrants, again.pairings, again.standings)
    links = {message.link for message in told if isinstance(message, Notice)}
    own = [p.match for p in state.pairings if clients[0].entrant in p.players and p.match]
    assert links >= {f"match/{match}" for match in own}
    await clients[0].rejoin(own[0])
    with refused(Code.FORBIDDEN, "no rematch"):
        await clients[0].rematch()


@pytest.mark.parametrize(
    ("structure", "matches"),
    [(Structure.ELIMINATION, 5), (Structure.ROUND_ROBIN, 15), (Structure.PODS, 4)],
)
async def test_each_structure_runs_with_the_servers_bots(venue, structure, matches):
    boss, clients = await entered(venue, "AB", structure=structure, players=6, start=False)
    for _ in range(2):
        await boss.enter_bots(4, SHORT)  # which fills it, and so starts it
    state = await play_out(boss, clients)
    assert len(state.standings) == 6 and sum(bool(p.match) for p in state.pairings) == matches
    assert not any(who.dropped for who in state.entrants.values())


@pytest.mark.parametrize("sealed", [False, True])
async def test_a_limited_event_plays_the_decks_that_were_built(venue, sealed):
    options = {"sealed": sealed, "private": True, "rounds": 1, "start": False}
    boss, (a, b) = await entered(venue, "AB", "starter", **options)
    await boss.enter_bots(3)
    await boss.start_tournament()
    await b.leave_tournament()  # so a bot drafts in that seat, and nobody waits
    await a.open_draft(await a.next_duty())
    built = (await a.play_draft()).deck
    await sit(a)
    assert a.table.settings.format == "limited" and a.table.invite == boss.tournament.invite
    assert (await a.registered_list(a.entrant)).main == built
    await a.concede()
    state = await reaches(boss, Stage.FINISHED)
    assert points(state)["A"] == points(state)["B"] == 0
    assert sorted(points(state).values()) == [0, 0, 0, 3, 3]


async def test_the_organiser_can_have_bots_finish_the_drafts(venue):
    boss, _ = await entered(venue, "AB", "starter", pick_seconds=0, manual=True)
    await boss.begin_round(1)
    await reaches(boss, Stage.BREAK)
    await boss.open_lists()
    assert sum((await boss.registered_list(0)).main.values()) == 40


async def test_a_no_show_loses_is_dropped_and_can_come_back(venue):
    boss, (a, b, c, d) = await entered(venue, "ABCD", grace=1, best_of=3, manual=True)
    await sit(a)
    state = await reaches(boss, Stage.BREAK)
    assert points(state) == {"A": 3, "B": 0, "C": 0, "D": 0}
    assert sorted(sorted(pairing.score.wins) for pairing in state.pairings) == [[0, 0], [0, 2]]
    assert [row.losses for row in state.standings] == [0, 1, 1, 1]
    assert [who.dropped for who in state.entrants.values()] == [None, *[Dropped.ABSENT] * 3]
    await b.enter_tournament(state.info.tournament)
    await boss.begin_round(2)
    assert set(boss.tournament.pairings[-1].players) == {a.entrant, b.entrant}


async def test_a_player_who_stalls_loses_on_the_clock_and_stays_in(venue):
    boss, clients = await entered(venue, "AB", clock=1)
    await sit(*clients)
    state = await reaches(boss, Stage.FINISHED)
    assert sorted(points(state).values()) == [0, 3]
    assert not any(who.dropped for who in state.entrants.values())


async def test_a_break_ends_by_itself_or_when_the_organiser_says(venue):
    boss, _ = await entered(venue, "AB", rounds=3, break_seconds=1)
    await boss.set_score(0, Score((1, 0)))
    assert boss.tournament.info.stage is Stage.BREAK and 0 < boss.tournament.left <= 1000
    await reaches(boss, Stage.PLAYING, 2)
    with refused(Code.CONFLICT):
        await boss.begin_round(3)
    await boss.set_score(1, Score((1, 0)))
    for _ in range(2):
        await boss.begin_round(3)
    assert len(boss.tournament.pairings) == 3


async def test_an_extension_reaches_each_clock_once(venue):
    boss, (a, b) = await entered(venue, "AB", clock=600)
    await sit(a, b)
    for seconds in (120, 120, 300, 120):
        await boss.extend_round(1, seconds)
        await a.until(lambda s=seconds: a.table.settings.grace >= 300 + s)
    await a.resync()
    assert all(870_000 < left <= 900_000 for left in a.mirror.clocks)
    with refused(Code.STALE):
        await boss.extend_round(2, 60)


async def test_the_organiser_drops_a_player_and_corrects_a_result(venue):
    boss, (a, b) = await entered(venue, "AB", rounds=2, best_of=3, manual=True, start=False)
    await boss.enter_bots(1, SHORT)
    await boss.drop_entrant(2)
    await boss.start_tournament()
    await sit(a, b)
    await boss.drop_entrant(a.entrant)
    await b.until(lambda: b.mirror.finished)
    assert points(await reaches(boss, Stage.BREAK)) == {"B": 3, "A": 0}
    with refused(Code.FORBIDDEN):
        await a.enter_tournament(boss.tournament.info.tournament)
    with refused(Code.ILLEGAL):
        await boss.set_score(0, Score((2, 2)))
    await boss.set_score(0, Score((1, 1), draws=1))
    assert points(boss.tournament) == {"A": 1, "B": 1} and boss.tournament.pairings[0].corrected
    await boss.drop_entrant(a.entrant, dropped=False)
    await boss.begin_round(2)
    await sit(a, b)
    await boss.set_score(1, Score((2, 0) if a.mirror.seat == 0 else (0, 2)))
    await a.until(lambda: a.mirror.finished)
    assert points(await boss.open_tournament(a.table.event)) == {"A": 4, "B": 1}


async def test_a_corrected_semifinal_gives_the_final_another_player(venue):
    boss, clients = await entered(venue, "ABCD", structure=Structure.ELIMINATION)
    for index in range(2):
        await boss.set_score(index, Score((1, 0)))
    semifinal, _, final = boss.tournament.pairings
    await boss.set_score(0, Score((0, 1)))
    again = boss.tournament.pairings[2]
    assert semifinal.players[1] in again.players and again.match not in ("", final.match)
    await clients[0].watch(final.match)
    await clients[0].until(lambda: clients[0].mirror.finished)
    assert boss.tournament.info.stage is Stage.PLAYING


async def test_ending_it_calls_off_its_matches_and_lets_go_of_it(venue, store):
    boss, (a, b) = await entered(venue, "AB")
    await sit(a, b)
    await boss.end_tournament()
    await a.until(lambda: a.mirror.finished)
    info = boss.tournament.info
    assert info.stage is Stage.CANCELLED and await a.next_duty() is None
    await asyncio.gather(boss.close(), a.close())
    await eventually(lambda: info.tournament not in venue.nodes[0].host.slots)
    assert store.ttl(f"apnap:{{{info.tournament}}}:match") > 0
    assert (await b.tournaments()).public == []


async def test_the_manuals_league_and_the_bot_command_play(venue):
    boss, _ = await entered(venue, "", players=2, start=False)
    await boss.enter_bots(1, SHORT)
    url, name = venue.nodes[0].url, boss.tournament.info.tournament
    code = re.search(r"(?s)```python\n(.*?)```", (ROOT / "docs/tournaments.md").read_text())[1]
    commands = [
        ["-c", code.replace("http://127.0.0.1:8765", url)],
        ["-m", "apnap", "bot", "--url", url, "--tournament", name, "--json"],
    ]
    outputs = []
    for words in commands:
        process = await asyncio.create_subprocess_exec(sys.executable, *words, stdout=-1)
        outputs.append((await process.communicate())[0].decode().splitlines())
        assert process.returncode == 0
    assert outputs[0][0].startswith('"rank"') and outputs[0][3].startswith("3,")
    assert len(outputs[1]) == 1 and boss.tournament.info.stage is Stage.FINISHED
