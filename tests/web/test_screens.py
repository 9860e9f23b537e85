"""Every screen, at every size: nothing juts out, fingers can hit it, and axe-core is content."""

import re

import pytest
from playwright.async_api import expect

from tests.support.player import board

pytestmark = pytest.mark.asyncio(loop_scope="package")


async def test_the_lobby_the_editor_and_a_room(visit, inspect):
    ann = await visit("W" * 40, touch=True)
    await ann.add_deck("Mono-Green Stompy, after the bans v2", "20 Forest\n4 Craw Wurm\n1 Nope")
    await ann.say("x" * 200)
    await inspect(ann, "lobby")
    await ann.press("Edit")
    await expect(ann.page.get_by_label("Deck check")).to_contain_text("Not playable yet")
    await inspect(ann, "editor")
    await ann.press("Close")
    await ann.page.get_by_role("button", name=re.compile("^Hydras")).click()
    await ann.press("New table")
    await inspect(ann, "new-table")
    await ann.select("Players", "6")
    await ann.press("Open the table")
    await ann.press("Add a bot")
    await inspect(ann, "room")


async def test_a_match_from_the_mulligan_to_the_replay(visit, inspect):
    ann = await visit("Ann", touch=True)
    await ann.select("Match", "Best of three")
    await ann.press("Play against a bot")
    await ann.asked("mulligan")
    await inspect(ann, "mulligan")
    await ann.press("Settings")
    await inspect(ann, "settings")
    await ann.press("Close")
    await ann.concede()
    await expect(ann.button("Ready")).to_be_visible()
    await inspect(ann, "sideboarding")
    await expect(ann.page.locator(".outcome .score .tag")).to_have_text(["0", "1"])
    await ann.press("Ready")
    await ann.asked("mulligan")
    await ann.concede()
    await expect(ann.button("Rematch")).to_be_visible()
    await inspect(ann, "result")
    await ann.press("Watch the replay")
    await ann.press("End")
    await inspect(ann, "replay")


@pytest.mark.parametrize("touch", [True, False])
async def test_a_duel_with_a_spell_to_aim(sit, inspect, touch):
    field = ["Serra Angel", "Llanowar Elves", "Craw Wurm", "Forest", *["Mountain"] * 3]
    hand = ["Lightning Bolt"] * 2 + ["Giant Growth", "Forest", "Ogre Geargrabber", "Serra Angel"]
    ann = await sit(
        board({"battlefield": field, "hand": hand}, {"battlefield": field}), touch=touch
    )
    await ann.press("Hold priority")
    await ann.cast("Lightning Bolt")
    await ann.answer(ann.permanent("Craw Wurm", 1).click())
    await ann.pay()
    await ann.cast("Giant Growth")
    await ann.page.mouse.move(0, 0)
    await inspect(ann, "duel-touch" if touch else "duel")
