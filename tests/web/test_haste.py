"""The second half of a double click, or of a double key press, does nothing unseen."""

import pytest
from playwright.async_api import expect

from tests.support.player import board

pytestmark = pytest.mark.asyncio(loop_scope="package")

RAIDER = {"hand": ["Forest"], "battlefield": ["Gray Ogre"]}


async def assert_still_asked(player, kind):
    """A line of chat comes back only after any answer that was sent before it."""
    await player.say("Still here")
    await expect(player.page.locator(".chat")).to_contain_text("Still here")
    assert await player.prompt.get_attribute("data-decision") == kind


async def test_a_double_click_on_pass_does_not_decline_to_attack(sit):
    ann = await sit(board(RAIDER, {}))
    await ann.double_click(ann.button("Pass"))
    await assert_still_asked(ann, "attack")
    await ann.answer(ann.press("No attacks"))


async def test_a_double_press_of_space_does_not_decline_to_attack(sit):
    ann = await sit(board(RAIDER, {}))
    async with ann.hurrying():
        await ann.answer(ann.page.keyboard.press("Space"))
        await ann.page.keyboard.press("Space")
    await assert_still_asked(ann, "attack")


async def test_a_double_click_on_pay_does_not_choose_none(sit):
    tutor = (
        "Call Beast | {G} | Sorcery | Search your library for a creature card, "
        "put it into your hand, then shuffle."
    )
    zones = {"hand": [tutor, "Forest"], "battlefield": ["Forest"], "library": ["Craw Wurm"] * 9}
    ann = await sit(board(zones, {}))
    await ann.cast("Call Beast")
    await ann.double_click(ann.button("Pay"))
    await assert_still_asked(ann, "choose")


async def test_a_double_click_opens_one_table_and_seats_one_bot(visit):
    ann = await visit()
    await ann.press("New table")
    await ann.select("Players", "4")
    await ann.button("Open the table").dblclick()
    await ann.double_click(ann.page.get_by_role("button", name="Add a bot").first)
    await ann.say("Welcome")
    await expect(ann.page.locator(".chat")).to_contain_text("Welcome")
    await expect(ann.page.get_by_text("Empty seat")).to_have_count(2)
    await ann.page.evaluate("location.hash = '#/'")
    await expect(ann.page.get_by_role("link", name="Return")).to_have_count(1)


async def test_a_double_click_does_not_leave_the_queue_that_it_joined(visit):
    ann = await visit()
    await ann.double_click(ann.button("Find an opponent"))
    await ann.press("Stop looking")
