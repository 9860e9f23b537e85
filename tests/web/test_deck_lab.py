"""What `apnap simulate` writes for a browser: its report, and its replay files."""

import json

import pytest
from playwright.async_api import expect

from tests.support.card_records import scryfall, write_cards
from tests.support.player import LAPTOP, PHONE, Player
from tests.support.screens import AXE

pytestmark = pytest.mark.asyncio(loop_scope="package")
DECK = "<img src=x onerror=alert(1)> \"Ünï\" & 'co' " + "W" * 90
CARD = "<i>Bear</i> &amp; <script>alert(1)</script>"


async def test_the_report_stands_alone_and_keeps_names_as_text(chromium, cli, tmp_path):
    cards = write_cards(tmp_path / "cards.jsonl", scryfall(CARD, "Flying"))
    deck, report = tmp_path / f"{DECK}.txt", tmp_path / "report.html"
    deck.write_text(f"12 Forest\n12 {CARD}")
    flags = ["--compare", "hydras", "--games", 4, "--workers", 1, "--seed", 1, "--cards", cards]
    result = cli("simulate", deck, "bench", "armory", *flags, "--report", report, "--json")
    totals = json.loads(result.stdout)
    reader = await Player.arrive(chromium, report.as_uri())
    page = reader.page
    await expect(page.get_by_role("heading", level=1)).to_have_text(f"Deck lab: {DECK}")
    await expect(page.get_by_role("rowheader", name=CARD, exact=True)).to_be_visible()
    assert not await page.locator("script, img, i, link, [src], [href]").count()
    cell = page.locator(".matrix tbody tr").first.locator("td").nth(1)
    await expect(cell).to_have_attribute("title", f"{totals['matchups'][0][1]['wins']} of 2")
    await expect(page.get_by_role("img", name="Turn")).to_have_count(4)
    await page.evaluate(AXE.read_text())
    for size, scheme in ((LAPTOP, "light"), (PHONE, "dark")):
        await page.emulate_media(color_scheme=scheme)
        await page.set_viewport_size(size)
        assert await page.evaluate("document.documentElement.scrollWidth <= innerWidth")
        found = await page.evaluate("axe.run({ preload: false, resultTypes: ['violations'] })")
        assert [
            v["id"] for v in found["violations"] if v["impact"] in ("serious", "critical")
        ] == []
    await page.context.close()
    assert reader.errors == []


async def test_a_simulated_match_opens_as_a_replay(visit, cli, tmp_path):
    file = tmp_path / "match.replay"
    cli("simulate", "bench", "hydras", "--best-of", 3, "--seed", 1, "--game", 0, "--replay", file)
    ann = await visit()
    await ann.page.get_by_label("Open a replay").set_input_files(file)
    await expect(ann.log).to_be_attached()
    await ann.page.keyboard.press("End")
    await expect(ann.log).to_contain_text("2. hydras casts")
