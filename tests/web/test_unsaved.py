"""Work in progress outlives reloads, closed dialogs, timers and other tabs."""

from pathlib import Path
from urllib.parse import urlsplit

import pytest
from playwright.async_api import expect

from apnap.cards.library import Library
from apnap.service.config import Config
from apnap.service.matches import clocks
from apnap.service.node import running
from apnap.service.storage.embedded import embedded_redis
from tests.support.player import PHONE, board

pytestmark = pytest.mark.asyncio(loop_scope="package")


def deck_list(player):
    return player.page.get_by_label("Deck list")


async def test_the_editors_text_outlives_esc_a_reload_and_being_paired(visit):
    ann, bob = await visit(), await visit()
    await ann.press("Find an opponent")
    await ann.press("Add a deck")
    await deck_list(ann).fill("17 Forest")
    await ann.page.get_by_role("dialog").get_by_role("heading").first.click()
    await ann.page.keyboard.press("Escape")
    await ann.press("Add a deck")
    await expect(deck_list(ann)).to_have_value("17 Forest")
    await deck_list(ann).fill("18 Forest")
    await bob.press("Find an opponent")
    await ann.press("Lobby")
    await ann.page.reload()
    await ann.press("Continue")
    await expect(deck_list(ann)).to_have_value("18 Forest")
    await ann.press("Discard")
    await ann.press("Discard them")
    await expect(ann.page.get_by_label("Decks")).not_to_contain_text("Not saved yet")


async def test_drafts_of_version_1_still_open(visit):
    ann = await visit()
    stored = Path(__file__).with_name("drafts-v1.json").read_text()
    await ann.page.evaluate("(text) => localStorage.setItem('apnap.drafts.v1', text)", stored)
    await ann.page.reload()
    await ann.press("Continue")
    await expect(deck_list(ann)).to_have_value("21 Forest")
    await ann.press("Save")
    await expect(ann.page.get_by_role("heading", name="Play Woods")).to_be_visible()


async def test_going_back_from_delete_returns_to_the_text(visit):
    ann = await visit()
    await ann.add_deck("Woods", "20 Forest")
    await ann.press("Edit")
    await deck_list(ann).fill("21 Forest")
    await ann.press("Delete")
    await ann.press("Go back")
    await expect(deck_list(ann)).to_have_value("21 Forest")


async def test_a_second_tab_asks_before_it_overwrites_a_deck(visit):
    ann = await visit()
    await ann.add_deck("Woods", "20 Forest")
    tab = await ann.another_tab()
    for player in (ann, tab):
        await player.press("Edit")
    await deck_list(ann).fill("21 Forest")
    await ann.press("Save")
    await expect(ann.page.get_by_role("dialog")).to_have_count(0)
    await deck_list(tab).fill("22 Forest")
    await tab.press("Save")
    await expect(tab.page.get_by_label("Replace the other version?")).to_be_visible()
    await tab.press("Go back")
    await tab.page.get_by_label("Title").fill("Groves")
    await tab.press("Save")
    for title, text in (("Woods", "21 Forest"), ("Groves", "22 Forest")):
        await ann.page.locator("li", has_text=title).get_by_role("button", name="Edit").click()
        await expect(deck_list(ann)).to_have_value(text)
        await ann.press("Close")


async def test_swaps_outlive_a_reload_and_are_played_when_time_is_up(visit, monkeypatch):
    ann = await visit()
    await ann.add_deck("Woods", "12 Forest\n\nSideboard\n12 Craw Wurm")
    await ann.select("Match", "Best of three")
    await ann.press("Play against a bot")
    await ann.asked("mulligan")
    await ann.concede()
    deck, side = (ann.page.get_by_label(name, exact=True) for name in ("Deck", "Sideboard"))
    await deck.get_by_role("button", name="Forest").click(modifiers=["Shift"])
    await side.get_by_role("button", name="Craw Wurm").click(modifiers=["Shift"])
    await expect(deck).to_contain_text("Deck (12)")
    await ann.page.reload()
    await expect(deck).to_contain_text("Craw Wurm")
    await expect(ann.page.get_by_label("Sideboarding")).to_contain_text("as it stands in 2:")
    monkeypatch.setattr(clocks, "SIDEBOARDING_SECONDS", 0)
    await expect(ann.page.locator('.hand [data-name="Craw Wurm"]')).to_have_count(7)


async def test_a_host_in_another_match_is_told_that_their_table_began(visit):
    ann = await visit("Ann")
    link = await ann.open_table("Friday night")
    await ann.page.evaluate("location.hash = '#/'")
    await ann.press("Play against a bot")
    await ann.asked("mulligan")
    await ann.page.reload()
    bob = await visit("Bob", link)
    await bob.press("Take a seat")
    await expect(ann.page.get_by_role("alert")).to_contain_text("Friday night has begun")
    await ann.resize(PHONE)
    await ann.photograph("call")
    await expect(ann.button("Keep")).to_be_in_viewport(ratio=1)
    await ann.page.get_by_role("link", name="Go there").click()
    await expect(ann.area(1)).to_contain_text("Bob")
    await expect(ann.page.get_by_role("alert")).to_have_count(0)


async def test_a_restart_in_the_middle_of_a_spell_copies_no_line_of_the_log(visit, tmp_path):
    seer = "Far Sight | {G} | Sorcery | You gain 3 life. Scry 2."
    start = board({"hand": [seer, "Forest"], "battlefield": ["Forest"]}, {})
    with embedded_redis(tmp_path) as redis:
        config = Config(redis=redis, port=0, new_game=lambda decks, seed: start())
        async with running(config, Library()) as node:
            ann = await visit(link=node.url)
            await ann.press("Play against a bot")
            await ann.cast("Far Sight")
            await ann.pay()
            await expect(ann.log).to_contain_text("gains 3 life")
            lines, place = await ann.log.locator("p").all_text_contents(), ann.page.url
            await ann.page.goto("about:blank")
        port = urlsplit(place).port
        async with running(Config(redis=redis, port=port), Library()):
            tab = await ann.another_tab()
            await tab.page.goto(place)
            await expect(tab.log.locator("p")).to_have_text(lines)
            await tab.page.close()
