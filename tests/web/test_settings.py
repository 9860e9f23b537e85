"""What the browser remembers, and what the settings change."""

from pathlib import Path

import pytest
from playwright.async_api import expect

from apnap.oracle.compiler import compile_card
from apnap.oracle.printed import PrintedCard, PrintedFace
from tests.support.player import board

pytestmark = pytest.mark.asyncio(loop_scope="package")

STORED = Path(__file__).with_name("preferences-v1.json")


async def test_preferences_of_version_1_still_apply(visit, server):
    server.board = board({"hand": ["Scryb Sprites"], "battlefield": ["Forest"]}, {})
    ann = await visit()
    store = "(text) => localStorage.setItem('apnap.preferences.v1', text)"
    await ann.page.evaluate(store, STORED.read_text())
    await ann.page.reload()
    await expect(ann.page.get_by_role("heading", name="Play Hydras")).to_be_visible()
    await ann.press("Play against a bot")
    await expect(ann.page.locator(".score")).to_contain_text("Random bot")
    await expect(ann.button("Stop in my upkeep")).to_have_attribute("aria-pressed", "true")
    await ann.asked("priority")
    await ann.cast("Scryb Sprites")
    await expect(ann.log).to_contain_text("casts Scryb Sprites")  # with no payment step


async def test_pictures_are_fetched_only_once_turned_on(visit, server):
    address = "https://cards.scryfall.io/normal/front/relic.jpg"
    face = PrintedFace("Old Relic", "Artifact", "{1}", "", image=address)
    relic = compile_card(PrintedCard(face.name, (face,), "normal", ""))
    server.board = board({"hand": ["Forest"], "battlefield": [relic]}, {})
    ann, fetched = await visit(), set()

    async def serve(route):
        fetched.add(route.request.url)
        drawing = '<svg xmlns="http://www.w3.org/2000/svg" width="5" height="7"/>'
        await route.fulfill(body=drawing, content_type="image/svg+xml")

    await ann.page.route(lambda url: not url.startswith(server.url), serve)
    await ann.press("Play against a bot")
    await expect(ann.permanent("Old Relic")).to_be_visible()
    await ann.press("Settings")
    assert not fetched
    await ann.page.get_by_label("Show card pictures").check()
    await expect(ann.permanent("Old Relic").locator("img")).to_have_js_property("naturalWidth", 5)
    assert fetched == {address}


async def test_a_picture_is_whole_and_its_artists_line_is_uncovered(visit, server):
    address = "https://cards.scryfall.io/normal/front/ox.jpg"
    face = PrintedFace(
        "Old Ox", "Creature — Ox", "{1}", "", power="2", toughness="2", image=address
    )
    ox = compile_card(PrintedCard(face.name, (face,), "normal", ""))
    server.board = board({"hand": [ox] * 14 + ["Forest"], "battlefield": [ox]}, {})
    ann = await visit()
    drawing = """<svg xmlns="http://www.w3.org/2000/svg" width="488" height="680">
        <path d="M0 0h488v680H0z" fill="#577"/><path d="M0 620h488v60H0z"/></svg>"""
    await ann.page.route(address, lambda to: to.fulfill(body=drawing, content_type="image/svg+xml"))
    await ann.press("Play against a bot")
    await ann.press("Settings")
    await ann.page.get_by_label("Show card pictures").check()
    await ann.press("Close")
    await ann.settled()
    await ann.photograph("pictures")
    for thing in (ann.permanent("Old Ox"), ann.held("Old Ox")):
        picture = thing.locator("img")
        await expect(picture).to_have_js_property("naturalWidth", 488)
        await expect(picture).to_be_in_viewport(ratio=0.99)
        await expect(picture).to_have_css("object-fit", "contain")
        assert await picture.evaluate("""(picture) => {
            const { left, width, top, height } = picture.getBoundingClientRect();
            return [0.1, 0.5, 0.9].every((across) =>
                document.elementFromPoint(left + across * width, top + 0.94 * height) === picture);
        }""")
