"""Other players in the browser: profiles, leaders, challenges, and keeping some away."""

import asyncio

import pytest
import pytest_asyncio
from playwright.async_api import expect

from apnap.cards.library import Library
from apnap.service.config import Config
from apnap.service.node import running
from apnap.service.storage.embedded import embedded_redis
from apnap_sdk import Client, Code
from tests.support.accounts import BOT, FRIEND, OWNER, PASSWORD, closed_with, restore_sample
from tests.support.members import follow, is_account, press_in, row, submit
from tests.support.venue import refused

pytestmark = pytest.mark.asyncio(loop_scope="package")


@pytest_asyncio.fixture(loop_scope="package")
async def club(visit, tmp_path):
    """A browser at a server that has the sample's accounts, and the sample's facts."""
    with embedded_redis(tmp_path) as redis:
        facts = await restore_sample(redis, 1)
        async with running(Config(redis=redis, port=0), Library()) as node:
            player = await visit("W" * 40, node.url, touch=True)
            yield player, node.url, facts
            await player.page.close()


async def test_each_screen_of_an_account_with_the_longest_names(club, inspect):
    ann, url, facts = club
    await ann.press("Register")
    await submit(ann, "Create the account", {"Name": OWNER, "Password": PASSWORD})
    await expect(ann.page.get_by_role("alert")).to_contain_text("An account has the name")
    await inspect(ann, "register")
    await ann.press("I have an account")
    await inspect(ann, "sign-in")
    await ann.press("Forgot the password?")
    recovery = {"Name": OWNER, "Recovery code": facts["code"], "New password": PASSWORD}
    await submit(ann, "Set the password", recovery)
    await expect(ann.button("I have kept it")).to_be_visible()
    await inspect(ann, "recovery-code")
    await ann.press("I have kept it")
    await is_account(ann, OWNER)

    async with Client(url, "M" * 40, bot=False) as guest, Client(url, bot=False) as elsewhere:
        await elsewhere.sign_in(OWNER, PASSWORD)
        await follow(ann, OWNER)
        await expect(row(ann, "Sessions", "Python client")).to_be_visible()
        await inspect(ann, "account")
        await guest.challenge(OWNER, "hydras")
        await follow(ann, "People")
        await expect(row(ann, "Players", "MMM")).to_contain_text("guest")
        await inspect(ann, "players")
        await follow(ann, "Choose a deck")
        await expect(ann.button("Take a seat")).to_be_visible()
        await inspect(ann, "challenged")
        await ann.press("Decline")
        await guest.until(lambda: guest.table.result)

    await follow(ann, "Players", FRIEND)
    await expect(ann.button("Unfriend")).to_be_visible()
    await inspect(ann, "profile")
    await follow(ann, "Profile")
    before, now = facts["graph"][-2:]
    await expect(ann.page.get_by_role("img", name=f"From 1500 to {now}")).to_be_visible()
    await expect(row(ann, "History", BOT).first).to_contain_text(f"Lost−{before - now}{BOT}")
    await expect(row(ann, "History", "rated")).to_have_count(10)
    await follow(ann, "Play")
    await expect(row(ann, "Match history", "rated")).to_have_count(10)
    await inspect(ann, "lobby-history")
    await follow(ann, "Players", "Leaders")
    await expect(ann.page.get_by_label("Best people").locator("li")).to_have_count(2)
    await expect(ann.page.get_by_label("Best bots").locator("li")).to_contain_text([BOT])
    await inspect(ann, "leaders")
    await ann.select("Format", "Modern")
    await expect(ann.page.get_by_label("Best people")).to_contain_text("Nobody has played enough")

    async with Client(url, "Pestilent guest", bot=False) as pest:
        await follow(ann, "Moderation")
        await ann.page.get_by_label("Find a player by name").fill("pest")
        found = row(ann, "Moderation", "Pestilent")
        await press_in(found, "Mute for everyone")
        await expect(found).to_contain_text("muted")
        with refused(Code.FORBIDDEN):
            await pest.say("hello", lobby=True)
        await inspect(ann, "moderation")
        await press_in(found, "Ban")
        await press_in(ann.page.get_by_role("dialog"), "Ban")
        assert await closed_with(pest, Code.BANNED)


async def test_a_challenge_is_withdrawn_or_declined(visit):
    ann, bob = await visit("Challenger"), await visit("Challenged")
    for withdraws in (True, False):
        await follow(ann, "Players")
        await press_in(row(ann, "Players", "Challenged"), "Challenge")
        await ann.press("Send the challenge")
        await expect(bob.page.get_by_role("alert")).to_contain_text("Challenger challenges you")
        await (ann.press("Withdraw") if withdraws else bob.press("Decline"))
        await expect(bob.page.get_by_role("alert")).to_have_count(0)
    await expect(ann.page.get_by_role("alert")).to_have_text("The challenge was declined.")


async def test_a_challenge_waits_until_a_game_is_over(visit, server):
    ann = await visit("Busy")
    await ann.press("Play against a bot")
    await ann.asked("mulligan")
    async with Client(server.url, "Impatient", bot=False) as other:
        await other.challenge("Busy", "hydras")
        await ann.answer(ann.press("Keep"))
        await expect(ann.page.get_by_role("alert")).to_have_count(0)
        await ann.concede()
        await expect(ann.page.get_by_role("alert")).to_contain_text("Impatient challenges you")


async def test_muting_and_blocking_from_a_chat(visit):
    ann, bob = await visit("Quiet"), await visit("Loud")
    await bob.say("Noise")
    await expect(ann.page.get_by_role("log")).to_contain_text("Loud Noise")
    await ann.press("Mute or block")
    await ann.press("Mute")
    await expect(ann.page.locator(".lines")).not_to_contain_text("Noise")
    await ann.press("Block")
    await press_in(ann.page.get_by_role("dialog").last, "Block")
    await expect(ann.button("Unblock")).to_be_visible()
    await ann.press("Close")
    await bob.page.goto(await ann.open_table())
    await bob.press("Take a seat")
    await expect(bob.page.get_by_role("status")).to_contain_text("does not play with you")
    await ann.press("Leave")
    await follow(ann, "Players")
    await press_in(row(ann, "Muted and blocked", "Loud"), "Unblock")
    await press_in(row(ann, "Muted and blocked", "Loud"), "Unmute")
    await expect(ann.page.get_by_label("Muted and blocked")).to_have_count(0)


async def test_a_host_lets_programs_in_and_removes_whom_they_like(visit, server):
    ann = await visit()
    link = await ann.open_table(Players="4")
    async with Client(server.url, "Program") as program:
        with refused(Code.FORBIDDEN, "no bots"):
            await program.join(link.rsplit("/", 1)[1], "hydras")
        await ann.page.get_by_label("Bots allowed").check()
        await ann.press("Add a bot")
        await expect(ann.button("Remove Heuristic bot")).to_be_visible()
        await program.join(link.rsplit("/", 1)[1], "hydras")
        for name in ("Program", "Heuristic bot"):
            await ann.press(f"Remove {name}")
            await expect(ann.page.get_by_label("Seats")).not_to_contain_text(name)
    await ann.press("Leave")


async def test_the_queue_gives_a_person_a_program_once_they_say_so(visit, server):
    ann = await visit()
    async with Client(server.url, "Program") as program:
        paired = asyncio.create_task(program.quick_match("hydras"))
        await ann.press("Find an opponent")
        await expect(ann.button("Stop looking")).to_be_visible()
        await ann.page.get_by_label("Pair me with bots too").click()
        await expect(ann.page.locator(".area .name", has_text="Program")).to_be_visible()
        await paired
