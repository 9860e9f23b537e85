"""Accounts in the browser: getting in, being kept out, and taking one's data away."""

import json

import pytest
from playwright.async_api import expect

from apnap_sdk import Client
from tests.support.accounts import PASSWORD
from tests.support.building import add, open_builder
from tests.support.members import (
    follow,
    is_account,
    press_in,
    register,
    row,
    sign_in,
    submit,
    take_secret,
)

pytestmark = pytest.mark.asyncio(loop_scope="package")


def objection(player):
    return player.page.get_by_role("dialog").get_by_role("alert")


def guest_name(player):
    return player.page.get_by_title("Change your name")


async def test_from_registering_to_a_game_with_a_friend_on_a_second_browser(visit):
    ann, bob = await visit(), await visit()
    await register(ann, "Annika")
    await register(bob, "Roberto")
    await open_builder(ann)
    await add(ann, "Forest", 9)
    await add(ann, "Craw Wurm")
    await ann.page.get_by_label("Title").fill("Wurmwood")
    await ann.press("Save")
    await expect(ann.button("Play it")).to_be_visible()
    await ann.page.close()

    ann = await visit()
    await sign_in(ann, "Annika")
    await expect(ann.page.get_by_label("Decks")).to_contain_text("Wurmwood")
    await follow(ann, "Players")
    await ann.page.get_by_label("Find a player by name").fill("rob")
    await follow(ann, "Roberto")
    await ann.press("Add as a friend")
    await follow(bob, "Players 1")
    await press_in(row(bob, "Friends", "Annika"), "Accept as a friend")
    await follow(ann, "People")
    await press_in(row(ann, "Friends", "Roberto"), "Challenge")
    await ann.select("Your deck", "Wurmwood")
    await ann.press("Send the challenge")
    await expect(ann.page.get_by_label("Seats")).to_contain_text("Waiting for Roberto")
    await expect(bob.page.get_by_role("alert")).to_contain_text("Annika challenges you: Freeform")
    await follow(bob, "Choose a deck")
    await bob.press("Take a seat")
    await ann.press("Keep")
    await bob.press("Keep")
    await expect(bob.page.get_by_role("alert")).to_have_count(0)
    await ann.asked("priority")
    await ann.cast("Forest")
    await expect(bob.permanent("Forest")).to_be_visible()
    await bob.concede()
    await expect(ann.page.get_by_label("Result")).to_contain_text("You win the match")


async def test_a_wrong_password_a_used_code_and_an_ended_session_are_refused(visit):
    home, away = await visit(), await visit()
    code = await register(home, "Carla")
    await away.press("Sign in")
    await submit(away, "Sign in", {"Name": "Carla", "Password": "not the password"})
    await expect(objection(away)).to_have_text("The password is wrong")

    recovery = {"Name": "Carla", "Recovery code": code, "New password": "a newer password"}
    await away.press("Forgot the password?")
    await submit(away, "Set the password", recovery)
    assert await take_secret(away, "recovery code") != code
    await is_account(away, "Carla")
    await home.press("Sign in again")
    await home.press("Forgot the password?")
    await submit(home, "Set the password", recovery)
    await expect(objection(home)).to_have_text("The recovery code is wrong, or has been used")
    await home.press("Close")

    await sign_in(home, "Carla", "a newer password")
    await away.add_deck("Secret tech", "20 Forest")
    token = await away.page.evaluate("localStorage['apnap.token']")
    await follow(home, "Carla")
    await home.press("End")
    await expect(away.page.get_by_role("alert")).to_contain_text("Your session has ended")
    await expect(away.page.get_by_label("Decks")).not_to_contain_text("Secret tech")
    await away.page.evaluate("(token) => (localStorage['apnap.token'] = token)", token)
    await away.page.reload()
    await expect(away.page.get_by_role("alert")).to_contain_text("Your session has ended")
    await expect(guest_name(away)).to_contain_text("Guest")


async def test_a_guest_who_signs_in_loses_nothing_and_each_tab_follows(visit, server):
    async with Client(server.url, bot=False) as client:
        await client.register("Dora", PASSWORD)
        await client.save_deck("Woods", "30 Forest")
        guest = await visit("Passer-by")
        await guest.add_deck("Woods", "20 Forest")
        tab = await guest.another_tab()
        await expect(guest_name(tab)).to_contain_text("Passer-by")
        await sign_in(guest, "Dora")
        await is_account(tab, "Dora")
        await expect(guest.page.get_by_label("Decks")).to_contain_text("Woods (2)")
        saved = {deck.title: deck.text for deck in (await client.decks()).saved}
    assert saved == {"Woods": "30 Forest", "Woods (2)": "20 Forest"}
    await follow(guest, "Dora")
    await guest.press("Sign out")
    for player in (guest, tab):
        await expect(guest_name(player)).to_contain_text("Passer-by")
    await expect(guest.page.get_by_role("alert")).to_have_count(0)
    await expect(tab.page.get_by_label("Decks")).to_contain_text("Woods")
    await expect(tab.page.get_by_label("Decks")).not_to_contain_text("Woods (2)")


async def test_the_password_a_bots_token_the_export_and_deleting(visit, server):
    eve = await visit()
    await eve.add_deck("Woods", "20 Forest")
    codes = {await register(eve, "Evelyn")}
    await follow(eve, "Evelyn")
    await eve.press("Change the password")
    await submit(eve, "Change it", {"Present password": PASSWORD, "New password": "a newer one"})
    codes.add(await take_secret(eve, "recovery code"))
    await eve.press("New recovery code")
    await submit(eve, "Make a code", {"Password": "a newer one"})
    assert len({*codes, await take_secret(eve, "recovery code")}) == 3

    await eve.press("New bot")
    await submit(eve, "Make its token", {"Name": "Evebot"})
    async with Client(server.url, token=await take_secret(eve, "bot token")) as bot:
        assert (await bot.player(bot.welcome.name)).owner.name == "Evelyn"
    async with eve.page.expect_download() as download:
        await eve.press("Export")
    data = json.loads((await (await download.value).path()).read_text())
    assert (data["decks"][0]["title"], data["bots"][0]["name"]) == ("Woods", "Evebot")
    await press_in(row(eve, "Your bots", "Evebot"), "Delete")
    await eve.press("Delete it")
    await expect(row(eve, "Your bots", "Evebot")).to_have_count(0)

    await eve.press("Delete the account")
    await submit(eve, "Delete for good", {"Password": PASSWORD})
    await expect(objection(eve)).to_have_text("The password is wrong")
    await submit(eve, "Delete for good", {"Password": "a newer one"})
    await expect(guest_name(eve)).to_contain_text("Guest")
    await expect(eve.page.get_by_label("Decks")).not_to_contain_text("Woods")
    await eve.press("Sign in")
    await submit(eve, "Sign in", {"Name": "Evelyn", "Password": "a newer one"})
    await expect(objection(eve)).to_have_text("There is no account called Evelyn")
