from apnap.service.matches.playing import RECENT_LOG
from apnap_protocol.messages import Snapshot
from apnap_sdk import Settings
from tests.support.venue import heard, view_of


async def test_a_new_device_gets_each_line_that_the_seat_saw_and_no_other(venue):
    a, b = players = await venue.match("60 Forest", Settings(best_of=3, fast_passing=True))
    there, match, watcher = await venue.node(), a.mirror.match, await venue.client()
    await watcher.watch(match)
    await a.concede()
    for client in (a, b, watcher):
        await client.resync()  # so that all of the first game has arrived
    inboxes = {client: heard(client) for client in (a, b, watcher)}
    for client in players:
        await client.until(lambda c=client: c.mirror.sideboarding)
        await client.submit_deck({"Forest": 60})
    await players.default_until(lambda client: view_of(client).turn == 45)
    logs = []
    for client, inbox in inboxes.items():
        await client.resync()
        lines = [line for each in inbox[:-2] for line in getattr(each, "log", None) or ()]
        device = await venue.client(at=there, token=client.welcome.token)
        arrived = heard(device)
        await (device.watch if client is watcher else device.rejoin)(match)
        assert [each.earlier for each in arrived if isinstance(each, Snapshot)] == [True]
        assert await device.whole_log() == lines and len(lines) > RECENT_LOG
        logs.append(lines)
    assert logs[0] != logs[1] != logs[2]
    assert len(await there.matches.frames(match)) > 3  # so some of it was stored, and some not
