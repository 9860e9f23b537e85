"""`Client.play` with bots that wait, sideboard and hear of a game's end; the mirror's log."""

import asyncio

import pytest

from apnap_protocol.messages import Log, Snapshot
from apnap_sdk import Bot, BotError, Settings
from apnap_sdk.bots.chance import RandomBot
from tests.support.venue import SHORT, finish, heard, view_of

THREE = Settings(best_of=3, fast_passing=True)
BOARDED = SHORT + "\n\nSideboard\n5 Forest"


async def test_an_async_bot_lets_other_matches_go_on(venue):
    (a, b), others = await venue.match(), await venue.match()
    others_done = asyncio.Event()

    class Patient(RandomBot):
        async def choose(self, view, decision):
            await others_done.wait()
            return super().choose(view, decision)

    waiting = asyncio.create_task(finish(a, b, bot=Patient))
    await finish(*others)
    assert view_of(a).turn == 0
    others_done.set()
    assert (await waiting).games[0].turns > 4


async def test_a_bot_stops_thinking_when_its_opponent_concedes(venue):
    players, thinking, events = await venue.match(), asyncio.Event(), []

    class Stuck(Bot):
        async def choose(self, view, decision):
            thinking.set()
            try:
                await asyncio.Future()
            finally:
                events.append(("stopped", view.result))

        def on_game_end(self, view):
            events.append(("ended", view.result.winner))

    asked = await players.asked()
    playing = asyncio.create_task(asked.play(Stuck))
    await thinking.wait()
    await players[1 - asked.mirror.seat].concede()
    await playing
    assert dict(events) == {"stopped": None, "ended": asked.mirror.seat}


async def test_each_game_is_told_once_and_the_next_has_the_sideboarded_deck(venue):
    a, b = await venue.match(BOARDED, THREE)
    ends, offered = [], []

    class Swapper(RandomBot):
        async def on_game_end(self, view):
            names = {card.name for card in view.cards.values() if card.owner.mine}
            ends.append((view.result, "Forest" in names))

        async def on_sideboard(self, view, main, sideboard):
            offered.append((dict(main), dict(sideboard)))
            return {"Forest": 5, "Gray Ogre": 5, "Mountain": 0}

    table, _ = await asyncio.gather(a.play(Swapper), b.play("heuristic"))
    assert ends == [(game.result, n > 0) for n, game in enumerate(table.games)]
    assert len(offered) == len(table.games) - 1 > 0
    assert offered[0] == ({"Mountain": 5, "Gray Ogre": 5}, {"Forest": 5})


@pytest.mark.parametrize(
    ("wanted", "why"),
    [({"Island": 10}, "you do not have that many of: Island"), (None, "None is not a count")],
)
async def test_a_refused_deck_names_the_hook_and_the_cause(venue, wanted, why):
    a, b = await venue.match(BOARDED, THREE)

    class Careless(Bot):
        def on_sideboard(self, view, main, sideboard):
            return wanted

    await b.concede()
    with pytest.raises(BotError, match=f"Careless.on_sideboard .*{why}"):
        await a.play(Careless)


async def test_the_mirror_has_the_whole_log_after_a_resync_a_gap_or_a_late_arrival(venue):
    a, b = players = await venue.match("70 Forest", THREE)
    watcher = await venue.client()
    await watcher.watch(a.mirror.match)
    await players.default_until(lambda client: view_of(client).turn == 3)
    await watcher.close()
    await players.default_until(lambda client: view_of(client).turn == 80)
    whole = list(a.mirror.log)
    assert len(whole) > 200 and "plays first" in " ".join(line.text for line in whole[:3])

    inbox = heard(a)
    await a.resync()
    await players.catch_up()
    assert [each.earlier for each in inbox if isinstance(each, Snapshot)] == [True]
    assert list(a.mirror.log) == whole and not any(isinstance(each, Log) for each in inbox)

    device = await venue.client(token=a.welcome.token)
    await device.rejoin(a.mirror.match)
    assert list(device.mirror.log) == whole and not device.mirror.earlier

    back = await venue.client()
    back.mirror = watcher.mirror  # which has missed most of the game
    await back.watch(a.mirror.match)
    assert list(back.mirror.log) == await back.whole_log()

    await b.concede()
    for client in players:
        await client.until(lambda c=client: c.mirror.sideboarding)
        await client.submit_deck({"Forest": 70})
    await players.asked()
    assert len(a.mirror.log) < 10
