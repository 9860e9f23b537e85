"""A new server: getting its cards, a bot game in any format, and rulings at the table."""

import pytest
from playwright.async_api import expect

from apnap.cards.library import Library
from apnap.cards.store import Store
from apnap.service.config import Config
from apnap.service.node import running
from apnap.service.storage.embedded import embedded_redis
from tests.support.building import add, open_builder
from tests.support.card_records import scryfall, write_cards
from tests.support.player import PHONE, board
from tests.support.scryfall import ruling, scryfall_serving

pytestmark = pytest.mark.asyncio(loop_scope="package")


async def test_whoever_runs_the_server_gets_its_cards_in_one_step(
    visit, inspect, tmp_path, monkeypatch
):
    cards, rulings = [scryfall("Sky Bear", oracle_id="sky")], [ruling("sky", "It soars.")]
    with embedded_redis(tmp_path) as url, scryfall_serving(monkeypatch, cards, rulings) as source:
        config = Config(redis=url, port=0, behind_proxy=True, setup_key="sesame")
        async with running(config, Library.open(None, tmp_path)) as node:
            ann, bob = await visit(link=f"{node.url}/#/setup/sesame"), await visit(link=node.url)
            whole, source.bulk = source.bulk, (429, b"", 0)
            await ann.press("Get every card from Scryfall")
            await expect(ann.page.get_by_role("alert")).to_contain_text("wait 30 seconds")
            await inspect(ann, "first-visit")
            await expect(bob.page.get_by_label("Decks")).to_contain_text("only its built-in cards")
            await expect(bob.page.get_by_label("Card data")).to_have_count(0)
            source.bulk = whole
            await ann.press("Try again")
            await expect(bob.page.get_by_label("Decks")).not_to_contain_text("only its built-in")
            await expect(ann.page.get_by_label("Card data")).to_have_count(0)
            await open_builder(bob)
            await add(bob, "Sky Bear")
            await bob.page.locator(".listed .named").click()
            await expect(bob.page.get_by_label("Rulings")).to_contain_text("It soars.")
            for player in (ann, bob):
                await player.page.context.close()


async def test_the_pickers_follow_the_format(visit):
    ann = await visit()
    await ann.add_deck("Scraps", "9 Forest")
    await ann.select("Format", "Pauper")
    await expect(ann.page.locator(".start")).to_contain_text("not for Pauper: the deck has 9")
    await expect(ann.page.get_by_label("Its deck").locator("option")).to_have_text(
        ["Wildwood", "Bench"]
    )
    await expect(ann.page.locator("li", has_text="Hydras")).to_contain_text("Not for Pauper")
    await ann.photograph("misfit")
    await ann.press("Take Wildwood")
    await ann.select("Format", "Commander")
    await ann.press("Play against a bot")
    await ann.asked("mulligan")
    await ann.area(1).get_by_label("Command: 1 card").click()
    await expect(ann.page.get_by_role("dialog")).to_contain_text("Koma")


async def test_a_close_up_at_the_table_has_the_rulings(visit, inspect, tmp_path):
    words = "It deals its damage as it resolves, and not before, whatever {R} paid for it."
    rulings = [ruling("", f"{words} ({number})") for number in range(9)]
    Store(tmp_path).import_rulings(write_cards(tmp_path / "r", {"Serra Angel": rulings}))
    start = board({"battlefield": ["Serra Angel"], "hand": ["Forest", "Serra Angel"]}, {})
    with embedded_redis(tmp_path) as url:
        config = Config(redis=url, port=0, new_game=lambda decks, seed: start())
        async with running(config, Library.open(None, tmp_path)) as node:
            ann = await visit(link=node.url)
            await ann.press("Play against a bot")
            await ann.held("Serra Angel").hover()
            await expect(ann.peek).to_contain_text("9 rulings")
            await expect(ann.peek).to_be_in_viewport(ratio=1)
            await ann.photograph("rulings-close-up")
            await ann.page.keyboard.press("r")
            await expect(ann.page.get_by_role("dialog").locator("li")).to_have_count(9)
            await inspect(ann, "rulings")

            bob = await visit(link=node.url, size=PHONE, touch=True)
            await bob.press("Play against a bot")
            await bob.permanent("Serra Angel").tap()
            await expect(bob.button("Read 9 rulings")).to_be_visible()
            await bob.photograph("rulings-close-up-phone")
            await bob.button("Read 9 rulings").tap()
            await expect(bob.page.get_by_role("dialog")).to_contain_text("(8)")
            for player in (ann, bob):
                await player.page.context.close()
