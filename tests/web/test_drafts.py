"""Drafting, sealed and building, as a person does them."""

import re

import pytest
from playwright.async_api import expect

from tests.support.player import LAPTOP, PHONE

pytestmark = pytest.mark.asyncio(loop_scope="package")
LONG_NAME = "Wolfeschlegelsteinhausenbergerdorff_1234"


async def to_drafts(player):
    await player.page.get_by_role("link", name="Draft", exact=True).click()


def pack(player):
    return player.page.get_by_label("Pack", exact=True).locator(".laid")


async def at_pick(player, number):
    rounds, picks = divmod(number - 1, 15)
    words = f"Pack {rounds + 1}, pick {picks + 1}"
    await expect(player.page.locator(".draft-bar h2")).to_have_text(words)


async def test_one_person_drafts_a_cube_with_seven_bots_builds_and_plays(visit, inspect):
    ann = await visit("Ann", size=LAPTOP)
    page = ann.page
    await to_drafts(ann)
    await expect(ann.button("Draft against bots")).to_be_enabled()
    await ann.press("Draft against bots")
    await expect(page.get_by_label("Seats").get_by_role("listitem")).to_have_count(8)
    taken = []
    for number in range(1, 46):
        await at_pick(ann, number)
        names = await pack(ann).locator(".card-name").all_inner_texts()
        assert len(names) == 15 - (number - 1) % 15
        if number == 17:
            await page.reload()
            await expect(pack(ann).locator(".card-name")).to_have_text(names)
        taken.append(names[0])
        if number == 17:
            await pack(ann).first.click()
            await ann.press("Pick")
        else:  # a pointer would wait at each pick for the guard against double clicks
            await pack(ann).first.evaluate("(card) => [card.click(), card.click()]")

    size = page.locator(".draft-bar h2")
    await expect(ann.button("Hand in the deck")).to_be_disabled()
    await page.get_by_label("Pool", exact=True).locator(".laid").first.click()
    await ann.press("Suggest lands")
    await expect(size).to_have_text("40 cards")
    await ann.press("Suggest a deck")
    await ann.press("Replace it")
    await expect(page.locator(".draft-bar small")).to_contain_text(re.compile(r", [12]\d lands"))
    await ann.press("One more Swamp")
    await ann.press("Your picks")
    await ann.press("Next")
    await expect(page.locator(".laid .chosen .card-name")).to_have_text(taken[1])
    await inspect(ann, "draft-review")
    await page.reload()
    await expect(size).to_have_text("41 cards")
    await ann.press("Hand in the deck")
    await expect(ann.button("Play Bot 3")).to_be_visible()
    await inspect(ann, "draft-matches")
    await ann.press("Save among my decks")
    await expect(page.get_by_text("The deck is saved")).to_be_visible()
    await ann.press("Play Bot 3")
    await expect(ann.button("Keep")).to_be_visible()


async def test_two_people_play_sealed_from_a_pasted_cube(visit, inspect):
    ann = await visit(LONG_NAME, size=PHONE, touch=True)
    await to_drafts(ann)
    await ann.select("Cards", "Your own cube…")
    await ann.select("Kind", "Sealed")
    cube = ["Murder", "Serra Angel", "Gargos, Vicious Watcher", "Wind Drake", "Ogre Geargrabber"]
    await ann.page.get_by_label("Cube list").fill("".join(f"40 {n}\n" for n in cube) + "1 Murdr")
    await ann.page.get_by_text("1 card cannot be played").click()
    await expect(ann.page.get_by_text("Did you mean Murder?")).to_be_visible()
    await inspect(ann, "drafts")
    await ann.press("Open a table")
    link = await ann.page.get_by_label("Invite link").input_value()
    await inspect(ann, "sealed-room")
    bob = await visit("Bob", link)
    await bob.press("Take a seat")
    await expect(ann.page.get_by_label("Pool", exact=True)).to_be_visible()
    await inspect(ann, "sealed-pool")
    await ann.press("Deck")
    for player in (ann, bob):
        await player.press("Suggest a deck")
        await expect(player.button("Hand in the deck")).to_be_enabled()
        if player is ann:
            await inspect(ann, "sealed-deck")
        await player.press("Hand in the deck")
    await bob.press(f"Play {LONG_NAME}")
    await inspect(ann, "sealed-matches")
    await ann.press("Accept the challenge of Bob")
    await expect(ann.prompt).to_be_visible()
    await bob.press("Concede")
    await bob.page.get_by_role("dialog").locator(".button.main").click()
    await expect(ann.page.get_by_label("Result")).to_contain_text("You win the match")
    await ann.press("Back to the draft")
    await ann.page.get_by_role("link", name="Match 1").click()
    await expect(ann.page.get_by_label("Result")).to_be_visible()


async def test_on_a_phone_the_marked_card_is_taken_when_time_runs_out(visit, inspect):
    ann = await visit(size=PHONE, touch=True)
    await ann.page.clock.install()
    await to_drafts(ann)
    await ann.select("Pick timer", "60 seconds")
    await ann.press("Draft against bots")
    for number in (1, 2):
        await at_pick(ann, number)
        name = await pack(ann).last.locator(".card-name").inner_text()
        await pack(ann).last.tap()
        if number == 1:
            await pack(ann).last.tap()
        else:
            await inspect(ann, "draft-picking")
            await ann.page.clock.fast_forward(59_000)
        await at_pick(ann, number + 1)
        await expect(ann.page.get_by_label("Your picks")).to_contain_text(name)
