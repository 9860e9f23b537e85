"""What version 1 of the page left in a browser still means the same."""

import json
import re
from pathlib import Path

import pytest
from playwright.async_api import expect

from apnap_sdk import Client

pytestmark = pytest.mark.asyncio(loop_scope="package")

SAMPLE = Path(__file__).with_name("stored-v1.json").read_text()


async def store(player, *keys, match="", token=""):
    """The sample has MATCH and TOKEN where it needs what only this server can give."""
    sample = json.loads(SAMPLE.replace("MATCH", match).replace("TOKEN", token))
    values = {key: json.dumps(sample[key]) for key in keys}
    await player.page.evaluate("(values) => Object.assign(localStorage, values)", values)
    await player.page.reload()


async def test_swaps_the_last_draft_and_awaited_tables(visit):
    ann = await visit()
    await ann.add_deck("Woods", "12 Forest\n\nSideboard\n12 Craw Wurm")
    await ann.select("Match", "Best of three")
    await ann.press("Play against a bot")
    await ann.asked("mulligan")
    await ann.concede()
    await expect(ann.page.get_by_label("I play first")).to_be_checked()
    match = re.search("[0-9a-f]{12}", ann.page.url)[0]
    await store(ann, "apnap.swaps.v1", "apnap.last-draft.v1", match=match)
    await expect(ann.page.get_by_label("I play first")).not_to_be_checked()
    await ann.press("Start over")
    await expect(ann.page.get_by_label("Deck", exact=True)).to_contain_text("Craw Wurm")
    await ann.press("Ready")
    await ann.asked("mulligan")
    await ann.press("Lobby")
    await store(ann, "apnap.awaited.v1", match=match)
    await ann.page.get_by_role("link", name="Go there").click()
    await ann.concede()
    await expect(ann.button("Back to the draft")).to_be_visible()


async def test_the_form_of_a_new_draft_and_the_guest_behind_an_account(visit, server):
    async with Client(server.url, "Earlier guest", bot=False) as guest:
        token = guest.welcome.token
    ann = await visit(link=f"{server.url}/#/drafts")
    await expect(ann.page.get_by_label("Title")).to_have_value("")
    await ann.page.evaluate("localStorage['apnap.token'] = 'one whose session has ended'")
    await store(ann, "apnap.guest.v1", "apnap.new-draft.v1", token=token)
    await expect(ann.page.get_by_title("Change your name")).to_contain_text("Earlier guest")
    await expect(ann.page.get_by_label("Title")).to_have_value("Friday cube")
    await expect(ann.page.get_by_label("Pick timer").locator(":checked")).to_have_text("40 seconds")
