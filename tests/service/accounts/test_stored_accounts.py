"""The accounts that each version stored still open, and a later version's are refused."""

import pytest

from apnap.engine.storage.nodes import StorageError
from apnap.service.accounts.registry import Registry
from apnap.service.storage.link import Link
from apnap.service.storage.versions import VERSION
from apnap_protocol.codec import encode
from apnap_sdk import Code
from tests.support.accounts import BOT, FRIEND, OWNER, PASSWORD, names, restore_sample, signed_in
from tests.support.venue import refused


@pytest.fixture(params=range(1, VERSION + 1))
async def facts(request, redis_url, store):
    return await restore_sample(redis_url, request.param)


async def test_each_way_in_still_works(facts, venue):
    owner, bot = await venue.client(token=facts["token"]), await venue.client(token=facts["bot"])
    assert (owner.welcome.name, owner.welcome.account, bot.welcome.name) == (OWNER, True, BOT)
    elsewhere = await signed_in(venue, OWNER)
    assert [deck.title for deck in (await elsewhere.decks()).saved] == ["Ogres"]
    assert len((await elsewhere.account()).sessions) == 2
    guest = await venue.client(bot=False)
    with refused(Code.CONFLICT):
        await guest.register(OWNER.lower(), PASSWORD)
    with refused(Code.BANNED):
        await guest.sign_in("Pest", PASSWORD)
    await guest.recover(OWNER, facts["code"], "another password")
    assert guest.welcome.player == owner.welcome.player


async def test_people_ratings_and_leaders(facts, venue):
    owner = await venue.client(token=facts["token"])
    circle, page, leaders = await owner.circle(), await owner.player(OWNER), await owner.leaders()
    ties = [names(some) for some in (circle.friends, circle.received, circle.muted, circle.blocked)]
    assert ties == [[FRIEND], ["Zoë"], ["Zoë"], ["Pest"]] and circle.me.moderator
    assert [point.rating for point in page.graphs["freeform"]] == facts["graph"]
    (last,) = [seat for seat in page.history[0].seats if seat.name == OWNER]
    assert [last.rating, last.rating + last.change] == facts["graph"][-2:]
    assert names(page.bots) == names(each.who for each in leaders.bots) == [BOT]
    assert {each.who.name for each in leaders.people} == {OWNER, FRIEND}


async def test_a_later_versions_account_is_not_opened(facts, redis_url, store):
    store.mset(dict.fromkeys(store.keys("apnap:{lobby}:account:*"), encode([VERSION + 1, {}])))
    async with Link(redis_url) as link:
        with pytest.raises(StorageError, match=f"version {VERSION + 1}"):
            await Registry(link).named(OWNER)
