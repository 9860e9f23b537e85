from apnap_protocol.messages import Notice
from apnap_protocol.requests import Ping
from tests.support.venue import heard


async def test_a_player_is_told_on_every_node_and_nobody_else_is(venue):
    here, there = await venue.node(), await venue.node()
    near, other = await venue.client(at=here), await venue.client(at=there)
    far = await venue.client(at=there, token=near.welcome.token)
    inboxes = [heard(client) for client in (near, far, other)]
    notice = Notice("Round 2 has begun", "match/0123456789ab")
    here.mesh.tell(near.welcome.player, notice)
    await near.until(lambda: notice in inboxes[0])
    await far.until(lambda: notice in inboxes[1])
    await other.request(Ping())
    assert notice not in inboxes[2]
