"""Stops, passing, holding priority, yielding, and coming back to the same decision."""

import pytest
from playwright.async_api import expect

from tests.support.player import board

pytestmark = pytest.mark.asyncio(loop_scope="package")

ARMED = {"hand": ["Lightning Bolt"] * 2, "battlefield": ["Mountain"] * 2}


def step(player):
    return player.page.locator(".step[aria-current]")


async def test_answer_geargrabbers_trigger_in_the_cleanup_step(duel):
    axe = "Plain Axe | {1} | Artifact - Equipment | Equipped creature gets +2/+0. | Equip {2}"
    own = {"battlefield": ["Ogre Geargrabber", "Mountain"], "hand": ["Lightning Bolt"]}
    ann, bob = await duel(own, {"battlefield": [axe]})
    await ann.pass_until("attack")
    await ann.press("All attack")
    await ann.key("Space")
    if await ann.next_decision() == "target":
        await ann.answer(ann.permanent("Plain Axe", 1).click())
    await expect(ann.area(0).locator(".attachment")).to_have_text("Plain Axe")
    await expect(ann.permanent("Ogre Geargrabber").locator(".raised")).to_have_text("6")
    await ann.press("Full control")
    while await step(ann).text_content() != "Cleanup":
        await ann.key("Space")
        await ann.asked("priority")
    await expect(ann.stack).to_contain_text("Ogre Geargrabber")

    await ann.cast("Lightning Bolt")
    await ann.answer(ann.area(1).locator(".player").click())
    await ann.pay()
    await expect(bob.stack.locator("li")).to_contain_text(["Ann → Bob", "Ogre Geargrabber"])
    await ann.key("Space")
    await expect(bob.life(1)).to_have_text("11")
    await expect(step(bob)).to_have_text("Cleanup")
    await ann.key("Space")
    await expect(ann.permanent("Plain Axe", 1)).to_be_visible()
    await ann.key("Space")
    await expect(bob.log).to_contain_text("514.3a")


async def test_stops_and_passing_the_turn(sit):
    ann = await sit(board(ARMED, {}))
    await expect(step(ann)).to_have_text("Main 1")
    await ann.press("Stop in opponents' upkeep")
    await ann.press("Stop in opponents' beginning of combat")
    await ann.key("e")
    await ann.asked("priority")
    await expect(ann.page.locator(".turn")).to_contain_text("Turn 2")
    await expect(step(ann)).to_have_text("Upkeep")
    await ann.key("Space")
    await ann.asked("priority")
    await expect(step(ann)).to_have_text("End")
    await ann.page.reload()
    await expect(ann.button("Stop in opponents' upkeep")).to_have_attribute("aria-pressed", "true")


async def test_passing_the_turn_still_stops_for_a_response(duel):
    ann, bob = await duel(ARMED, ARMED)
    await ann.key("e")
    await bob.asked("priority")
    await bob.cast("Lightning Bolt")
    await bob.answer(bob.area(0).locator(".player").click())
    await bob.pay()
    await expect(ann.prompt).to_contain_text("Respond to Lightning Bolt?")
    await expect(ann.page.locator(".arrows .target")).to_have_count(1)


async def test_hold_priority(sit):
    ann = await sit(board(ARMED, {}))
    await ann.page.keyboard.press("h")
    await ann.cast("Lightning Bolt")
    await ann.answer(ann.area(1).locator(".player").click())
    await ann.pay()
    await ann.asked("priority")
    await expect(ann.stack).to_contain_text("Lightning Bolt")
    await expect(ann.life(1)).to_have_text("20")
    await ann.press("Resolve")
    await expect(ann.life(1)).to_have_text("17")


async def test_always_yield_to_a_trigger(sit):
    well = "Old Well | {1} | Artifact | At the beginning of each end step, you gain 1 life."
    ann = await sit(board(ARMED, {"battlefield": [well]}))
    await ann.key("e")
    await expect(ann.stack).to_contain_text("Old Well")
    await ann.answer(ann.press("Always yield"))
    while await ann.next_decision() and "Turn 3" not in await ann.log.text_content():
        await expect(ann.stack).to_have_count(0)
        await ann.key("Space")
    await expect(ann.life(1)).to_have_text("22")
    await expect(ann.log.locator("[data-kind=draw]")).to_contain_text(["a card", "Forest"])
    await expect(ann.log.locator("[data-kind=draw]")).to_have_count(2)


async def test_a_reload_or_a_lost_connection_returns_to_the_same_decision(sit):
    ann = await sit(board(ARMED, {}))
    await ann.cast("Lightning Bolt")
    await ann.asked("target")
    number = await ann.prompt.get_attribute("data-number")
    await ann.page.add_init_script("""
        const send = WebSocket.prototype.send;
        WebSocket.prototype.send = function (data) { (window.socket = this), send.call(this, data) }
    """)
    await ann.page.reload()
    await ann.asked("target")
    await expect(ann.prompt).to_have_attribute("data-number", number)

    await ann.page.evaluate("(window.lost = socket).close()")
    await ann.page.wait_for_function("() => socket !== lost")
    await expect(ann.page.locator(".banner")).to_have_count(0)
    await ann.answer(ann.area(1).locator(".player").click())
    await ann.pay()
    await expect(ann.life(1)).to_have_text("17")


async def test_a_crowd_is_gathered_into_piles_that_fit(sit):
    crowd = ["Forest"] * 40 + ["Scryb Sprites"] * 120 + ["Grizzly Bears"] * 40
    ann = await sit(board({"battlefield": crowd, "hand": ["Forest"]}, {}))
    await expect(ann.area(0).locator(".count")).to_have_text(["×120", "×40", "×40"])
    await ann.pass_until("attack")
    await ann.permanent("Scryb Sprites").click()
    await ann.permanent("Grizzly Bears").click(modifiers=["Shift"])
    for pile in await ann.area(0).locator(".tile").all():
        await expect(pile).to_be_in_viewport(ratio=1)
    await ann.press("Attack with 41")
    await expect(ann.page.get_by_label("Result")).to_contain_text("You win the match")
    await expect(ann.log).to_contain_text("Grizzly Bears attacks Heuristic bot ×40")
    await expect(ann.log.locator("p").last).to_be_in_viewport()
    await ann.press("See the board")
    await expect(ann.page.get_by_label("Result")).to_have_count(0)
