"""Playing on a phone, with fingers alone."""

import pytest
from playwright.async_api import expect

from tests.support.player import PHONE, board

pytestmark = pytest.mark.asyncio(loop_scope="package")


async def tap_through(player, kind):
    """One decision, played as an eager beginner would."""
    page, main = player.page, player.prompt.locator(".main")
    playable = page.locator(".hand .playable")
    await expect(main if kind != "target" else player.button("Cancel")).to_be_in_viewport(ratio=1)
    if kind == "priority" and await playable.count():
        return await player.answer(playable.first.tap())
    if kind == "target":
        return await player.answer(player.area(1).locator(".player").tap())
    if kind == "attack":
        await player.button("All attack").tap()
    while kind == "choose" and await main.is_disabled():
        await page.locator(".choosable").last.tap()
    await player.answer(main.tap())


async def test_a_whole_game_by_touch_with_no_sideways_scroll(visit):
    ann = await visit(size=PHONE, touch=True)
    await ann.button("Add a deck").tap()
    await ann.page.get_by_label("Deck list").fill("16 Mountain\n16 Lightning Bolt\n8 Gray Ogre")
    await ann.button("Save").tap()
    await expect(ann.page.get_by_role("dialog")).to_have_count(0)
    await ann.select("Bot", "Easy")
    await ann.button("Play against a bot").tap()
    kinds = set()
    while kind := await ann.next_decision():
        kinds.add(kind)
        await ann.assert_fits()
        await tap_through(ann, kind)
    assert kinds >= {"mulligan", "priority", "target", "pay"}
    await expect(ann.page.get_by_label("Result")).to_contain_text("the match")
    await ann.assert_fits()
    await ann.button("Back to the lobby").tap()
    await expect(ann.page.get_by_role("link", name="Replay")).to_be_visible()
    await ann.assert_fits()


async def test_a_card_is_read_without_being_played_and_never_covers_the_next_tap(sit):
    zones = {"hand": ["Forest", "Craw Wurm", "Lightning Bolt"], "battlefield": ["Mountain"]}
    ann = await sit(board(zones, {"battlefield": ["Hill Giant"]}), size=PHONE, touch=True)
    await ann.settled()
    box = await ann.held("Forest").bounding_box()
    screen = await ann.page.context.new_cdp_session(ann.page)
    finger = {"x": box["x"] + 20, "y": box["y"] + 20}
    await screen.send("Input.dispatchTouchEvent", {"type": "touchStart", "touchPoints": [finger]})
    await expect(ann.peek).to_contain_text("Basic Land")
    await screen.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    await expect(ann.peek).to_have_count(0)

    await ann.held("Craw Wurm").tap()
    await expect(ann.peek.locator(".why-not")).to_be_visible()
    await ann.photograph("close-up")
    close_up, prompt = await ann.peek.bounding_box(), await ann.prompt.bounding_box()
    assert close_up["y"] + close_up["height"] <= prompt["y"]
    await ann.answer(ann.held("Lightning Bolt").tap())
    await ann.held("Craw Wurm").tap()
    await expect(ann.peek).to_have_count(0)
    await ann.answer(ann.permanent("Hill Giant", 1).tap())
    await ann.answer(ann.button("Pay").tap())
    await expect(ann.permanent("Hill Giant", 1)).to_have_count(0)
    await expect(ann.held("Forest")).to_be_visible()


async def test_in_a_pod_a_tab_shows_each_opponent(visit, server):
    own = {"hand": ["Lightning Bolt", "Forest"], "battlefield": ["Mountain"]}
    server.board = board(own, {}, {"battlefield": ["Hill Giant"]})
    ann = await visit(size=PHONE, touch=True)
    await ann.open_table(Players="3")
    for left in (1, 0):
        await ann.press("Add a bot")
        await expect(ann.page.get_by_text("Empty seat")).to_have_count(left)
    await ann.cast("Lightning Bolt")
    await ann.page.locator('.rival[data-seat="2"]').tap()
    await ann.answer(ann.permanent("Hill Giant", 2).tap())
    await ann.answer(ann.button("Pay").tap())
    await ann.button("Log").tap()
    await expect(ann.log.locator("p", has_text="Hill Giant").last).to_be_in_viewport()
