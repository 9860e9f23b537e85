"""Making an account, getting into it, and being shut out of it."""

import asyncio
import logging
import threading

import argon2

from apnap.service.accounts import guesses, passwords, registry
from apnap.service.accounts.reviews import Reviews
from apnap.service.config import Limits
from apnap.service.storage.backup import restore
from apnap.service.storage.link import Link
from apnap_sdk import Code, ServerError
from tests.service.storage.make_samples import IDENTITIES, SAMPLES
from tests.support.accounts import PASSWORD, closed_with, member, names, rated_match, signed_in
from tests.support.stack import eventually
from tests.support.venue import SHORT, refused


async def test_a_guest_keeps_everything_and_finds_it_on_another_node(venue, there, store):
    guest, other = await venue.client("Someone", bot=False), await venue.client()
    await guest.save_deck("Ogres", SHORT)
    await rated_match(guest, other)
    before, player = await guest.profile(), guest.welcome.player
    await guest.register("Zoë", PASSWORD)
    again = await signed_in(venue, " ZOE\u0308", at=there)
    after = await again.profile()
    assert (again.welcome.player, again.welcome.name, again.welcome.account) == (
        player,
        "Zoë",
        True,
    )
    assert (after.ratings, after.history) == (before.ratings, before.history)
    assert [deck.title for deck in (await again.decks()).saved] == ["Ogres"]
    await again.save_deck("More", SHORT)
    await rated_match(again, other)
    for kind in ("identity", "decks", "account", "history", "ratings", "graph"):
        (key,) = [key for key in store.keys(f"*{player}*") if kind.encode() in key]
        assert store.ttl(key) == -1, key


async def test_a_token_of_version_1_becomes_a_session(venue):
    async with Link(venue.redis_url) as link:
        with (SAMPLES / "v1" / "backup").open("rb") as file:
            await restore(link, file)
    old = await venue.client(token=IDENTITIES["A"])
    await old.register("Ann", PASSWORD)
    assert (await venue.client(token=IDENTITIES["A"])).welcome.account
    new = await signed_in(venue, "Ann")
    assert (await new.player("ann")).ratings["freeform"].matches == 1
    await new.end_session(others=True)
    assert await closed_with(old)


async def test_one_of_two_who_race_for_a_name_gets_it(venue, there):
    pair = [await venue.client(), await venue.client(at=there)]
    tries = [
        client.register(name, PASSWORD) for client, name in zip(pair, ("Ali", "AII"), strict=True)
    ]
    outcomes = await asyncio.gather(*tries, return_exceptions=True)
    assert [each.code for each in outcomes if isinstance(each, ServerError)] == [Code.CONFLICT]


async def test_a_guest_cannot_pose_as_an_account(venue, there):
    earlier = await venue.client("ann", at=there)
    ann = await member(venue, "Ann")

    async def renamed():
        return (await earlier.profile()).name == "ann (guest)"

    await eventually(renamed)
    later = await venue.client("\u0410nn")
    assert later.welcome.name == "\u0410nn (guest)"
    with refused(Code.CONFLICT, "too like"):
        await later.rename("A N N")
    with refused(Code.CONFLICT, "keeps its name"):
        await ann.rename("Bob")
    assert (await venue.client("Bob", token=ann.welcome.token)).welcome.name == "Ann"
    table = (await venue.seat([later, await signed_in(venue, "Ann")]))[0].table
    assert [seat.account for seat in table.seats] == [False, True]


async def test_weak_passwords_and_too_many_accounts_are_refused(venue):
    await venue.node(limits=Limits(accounts_per_address=1))
    client = await venue.client()
    for password in ("seven..", "annabelle"):
        with refused(Code.MALFORMED):
            await client.register("Annabelle", password)
    await client.register("Annabelle", "cafe\u0301 noir")
    await signed_in(venue, "Annabelle", "café noir")
    with refused(Code.CONFLICT, "already"):
        await client.register("Another", PASSWORD)
    with refused(Code.LIMIT):
        await member(venue, "Bob")


async def test_sessions_are_listed_and_an_ended_one_is_closed_on_any_node(venue, there):
    first = await member(venue, "Ann")
    phone, tablet = await venue.client(at=there), await signed_in(venue, "Ann", at=there)
    await phone.sign_in("Ann", PASSWORD, "Phone")
    sessions = {each.label: each for each in (await first.account()).sessions}
    assert sessions["Phone"].used and not sessions["Phone"].current
    await first.end_session(sessions["Phone"].id)
    assert await closed_with(phone)
    with refused(Code.BAD_TOKEN):
        await venue.client(token=phone.welcome.token)
    await tablet.end_session()
    assert await closed_with(tablet)
    assert [each.current for each in (await first.account()).sessions] == [True]


async def test_a_crowd_of_other_changes_does_not_put_off_an_ended_session(redis_url, store):
    async with Link(redis_url) as link:
        reviews = Reviews(link)
        await reviews.ask(*["a crowd"] * 1001, "ended")
        assert await reviews.since(b"0-0") == ({"a crowd", "ended"}, await reviews.latest())


async def test_a_new_password_shuts_out_the_old_one_its_sessions_and_its_code(venue, there):
    ann = await member(venue, "Ann")
    other = await signed_in(venue, "Ann", at=there)
    with refused(Code.PASSWORD):
        await ann.change_password("not the one", "battery staple")
    await ann.change_password(PASSWORD, "battery staple")
    assert await closed_with(other)
    with refused(Code.PASSWORD):
        await signed_in(venue, "Ann")
    with refused(Code.PASSWORD):
        await (await venue.client()).recover("Ann", ann.code, "a third one")
    await signed_in(venue, "Ann", "battery staple")
    assert len((await ann.account()).sessions) == 2


async def test_a_recovery_code_works_once(venue, there):
    ann = await member(venue, "Ann")
    code = await ann.renew_recovery_code(PASSWORD)
    pair = [await venue.client(), await venue.client(at=there)]
    with refused(Code.PASSWORD):
        await pair[0].recover("Ann", ann.code, "battery staple")
    copied = code.lower().replace("-", " ").replace("0", "o")
    tries = [client.recover("Ann", copied, "battery staple") for client in pair]
    outcomes = await asyncio.gather(*tries, return_exceptions=True)
    (following,) = [each for each in outcomes if isinstance(each, str)]
    assert await closed_with(ann)
    inside = pair[outcomes.index(following)]
    with refused(Code.PASSWORD, "has been used"):
        await inside.recover("Ann", code, "a third one")
    await inside.recover("Ann", following, "a third one")
    assert len((await inside.account()).sessions) == 1


async def test_guesses_are_limited_across_nodes_and_the_owner_still_gets_in(venue, store):
    nodes = [await venue.node(behind_proxy=True) for _ in range(2)]

    async def visitor(address, node=0):
        return await venue.wire(at=nodes[node], additional_headers={"X-Forwarded-For": address})

    async def attempt(wire, password="not the one", name="Ann"):
        return (await wire.ask("sign_in", name=name, password=password)).get("code", "in")

    home = await visitor("192.0.2.1")
    code = (await home.ask("register", name="Ann", password=PASSWORD))["recovery_code"]
    crowd = [await visitor("192.0.2.2", n % 2) for n in range(guesses.FROM_ONE_PLACE + 3)]
    outcomes = await asyncio.gather(*map(attempt, crowd))
    assert (outcomes.count("password"), outcomes.count("limit")) == (guesses.FROM_ONE_PLACE, 3)
    assert await attempt(crowd[0], PASSWORD) == "limit"
    for n in range(guesses.FROM_STRANGERS - guesses.FROM_ONE_PLACE):
        assert await attempt(await visitor(f"198.51.100.{n}", n % 2)) == "password"
    abroad = await visitor("203.0.113.1")
    assert await attempt(abroad, PASSWORD) == "limit"
    for _ in range(guesses.FROM_ONE_PLACE + 1):  # right ones are not counted
        assert await attempt(home, PASSWORD) == "in"
    assert "token" in await abroad.ask("recover", name="Ann", code=code, password="battery staple")
    counters = store.keys("*guesses*")
    assert counters and all(0 < store.ttl(key) <= guesses.WINDOW_SECONDS for key in counters)


async def test_one_address_cannot_try_many_accounts(venue, monkeypatch):
    monkeypatch.setattr(guesses, "FROM_AN_ADDRESS", 2)
    for name, code in [("Ann", Code.PASSWORD), ("Bob", Code.PASSWORD), ("Cat", Code.LIMIT)]:
        await member(venue, name)
        with refused(code):
            await signed_in(venue, name, "not the one")


async def test_a_session_cannot_be_used_to_guess(venue):
    ann = await member(venue, "Ann")
    for code in [Code.PASSWORD] * guesses.FROM_ONE_PLACE + [Code.LIMIT]:
        with refused(code):
            await ann.delete_account("not the one")


async def test_secrets_are_hashed_off_the_loop_and_kept_nowhere(venue, store, caplog, monkeypatch):
    threads = set()

    class Watched(argon2.PasswordHasher):
        def hash(self, password):
            threads.add(threading.current_thread())
            return super().hash(password)

    monkeypatch.setattr(passwords, "PasswordHasher", Watched)
    caplog.set_level(logging.DEBUG, "apnap")
    ann = await member(venue, "Ann")
    secrets = [PASSWORD, ann.code, ann.welcome.token, await ann.make_bot("Annbot")]
    with refused(Code.PASSWORD):
        await signed_in(venue, "Ann", PASSWORD + "!")
    assert threads and threading.current_thread() not in threads
    store.config_set("rdbcompression", "no")
    stored = b"".join(store.dump(key) or b"" for key in store.scan_iter())
    assert b"$argon2id$v=19$m=65536" in stored
    export = str(await ann.export_data())
    for secret in secrets:
        assert secret.encode() not in stored and secret not in caplog.text + export
    account = await registry.Registry(venue.nodes[0].link).named("Ann")
    assert "argon2" not in export and account.recovery not in export


async def test_an_account_makes_tokens_for_its_bots(venue, there, monkeypatch):
    monkeypatch.setattr(registry, "MAX_BOTS", 1)
    ann, bob = await member(venue, "Ann"), await member(venue, "Bob")
    bot = await venue.client(
        "Other name", at=there, token=await ann.make_bot("Deep Green"), bot=False
    )
    page = await bob.player("deep green")
    assert (page.who.bot, page.who.account, page.owner.name) == (True, True, "Ann")
    assert bot.welcome.name == "Deep Green" and names((await ann.account()).bots) == ["Deep Green"]
    for call, code in [
        (bob.make_bot("Deep Green"), Code.CONFLICT),
        (bob.delete_bot("Deep Green"), Code.NOT_FOUND),
        (ann.make_bot("Second"), Code.LIMIT),
        (bot.make_bot("Child"), Code.FORBIDDEN),
        (bot.delete_account(), Code.FORBIDDEN),
        (bob.sign_in("Deep Green", ""), Code.FORBIDDEN),
        ((await venue.client()).make_bot("Stray"), Code.FORBIDDEN),
    ]:
        with refused(code):
            await call
    renewed = await venue.client(token=await ann.make_bot("Deep Green"))
    assert await closed_with(bot) and renewed.welcome.player == bot.welcome.player
    await ann.delete_bot("Deep Green")
    assert await closed_with(renewed)
    await ann.make_bot("Second")
