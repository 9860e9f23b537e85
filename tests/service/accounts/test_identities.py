"""An identity outlives any one of its credentials."""

import pytest

from apnap.service.accounts import identities as module
from apnap.service.accounts.identities import Identities
from apnap.service.accounts.tokens import hashed
from apnap.service.refusals import Refused
from apnap.service.storage.backup import restore
from apnap.service.storage.link import Link
from apnap_sdk import Code
from tests.service.storage.make_samples import IDENTITIES, SAMPLES
from tests.support.venue import SHORT, refused


@pytest.fixture
async def identities(redis_url, store):
    async with Link(redis_url) as link:
        yield Identities(link)


@pytest.fixture(params=["new", "from version 1"])
async def first(request, venue):
    """A client that has a saved deck."""
    if request.param == "new":
        client = await venue.client("A")
        await client.save_deck("Ogres", SHORT)
        return client
    async with Link(venue.redis_url) as link:
        with (SAMPLES / "v1" / "backup").open("rb") as file:
            await restore(link, file)
    return await venue.client(token=IDENTITIES["A"])


async def test_a_second_token_has_the_same_identity_and_outlives_the_first(
    venue, identities, first
):
    player, before = first.welcome.player, await first.profile()
    token = await identities.add_token(player, "phone")
    credentials = await identities.credentials(player)
    assert {each.id: each.label for each in credentials} == {
        hashed(first.welcome.token): "",
        hashed(token): "phone",
    }
    await identities.revoke(player, hashed(first.welcome.token))
    with refused(Code.BAD_TOKEN):
        await venue.client(token=first.welcome.token)
    second = await venue.client(token=token)
    after = await second.profile()
    assert (after.player, after.name, after.ratings) == (player, "A", before.ratings)
    assert after.history[-1:] == before.history[-1:]
    assert [deck.title for deck in (await second.decks()).saved] == ["Ogres"]


async def test_a_ban_covers_every_token(venue, identities, first):
    tokens = [first.welcome.token, await identities.add_token(first.welcome.player, "")]
    await identities.set_flag(first.welcome.player, "banned", on=True)
    for token in tokens:
        with refused(Code.BANNED):
            await venue.client(token=token)


async def test_nothing_public_or_stored_is_a_token(venue, identities, first):
    player, other = first.welcome.player, (await venue.client()).welcome.token
    digest = hashed(first.welcome.token)
    for guess in [player, f"{player}.", digest, f"{player}.{digest}", player + other[16:]]:
        with refused(Code.BAD_TOKEN):
            await venue.client(token=guess)


async def test_an_id_is_not_made_from_its_token(venue):
    welcome = (await venue.client()).welcome
    assert not hashed(welcome.token).startswith(welcome.player)


async def test_tokens_are_limited_and_need_an_identity(venue, identities, monkeypatch):
    monkeypatch.setattr(module, "MAX_CREDENTIALS", 2)
    player = (await venue.client()).welcome.player
    for label in "ab":
        await identities.add_token(player, label)
    kept = [credential.label for credential in await identities.credentials(player)]
    assert len(kept) == 2 and "b" in kept
    with pytest.raises(Refused, match="no identity"):
        await identities.add_token("0" * 16, "")
