"""Every kind of decision, answered with its own control."""

import re

import pytest
from playwright.async_api import expect

from apnap_protocol.decisions import Kind
from tests.support.player import board

pytestmark = pytest.mark.asyncio(loop_scope="package")

WALL = "Low Wall | {1} | Artifact Creature - Wall | 0/2 | Defender"


def marked(mark):
    return re.compile(rf"\b{mark}\b")


async def test_each_kind_has_a_control(visit):
    page = (await visit()).page
    kinds = await page.evaluate("import('./decisions/kinds.js').then(m => Object.keys(m.CONTROLS))")
    assert sorted(kinds) == sorted(Kind)


async def test_mulligan_then_choose_a_card_for_the_bottom(visit):
    ann = await visit()
    await ann.press("Play against a bot")
    await ann.asked("mulligan")
    await expect(ann.choices.locator(".card")).to_have_count(7)
    await ann.key("m")
    await ann.asked("choose")
    await expect(ann.button("Confirm")).to_be_disabled()
    await ann.page.locator(".hand .card").last.click()
    await ann.press("Confirm")
    await expect(ann.choices.locator(".card")).to_have_count(6)
    await ann.answer(ann.press("Keep"))
    await expect(ann.page.locator(".hand .card")).to_have_count(6)
    await expect(ann.log).to_contain_text("takes a mulligan 103.5")


async def test_target_cancel_and_pay_by_hand(sit):
    hand = ["Lightning Bolt", "Gray Ogre", "Craw Wurm"]
    lands = ["Mountain"] * 3 + ["Forest"] * 2
    ann = await sit(board({"hand": hand, "battlefield": lands}, {"battlefield": ["Hill Giant"]}))
    await expect(ann.held("Gray Ogre")).to_have_class(marked("playable"))
    await expect(ann.held("Craw Wurm")).not_to_have_class(marked("playable"))
    await ann.held("Craw Wurm").hover()
    await expect(ann.page.locator("#peek .why-not")).to_contain_text(re.compile("mana|pay|cost"))

    await ann.cast("Lightning Bolt")
    await ann.asked("target")
    await ann.key("Escape")
    await expect(ann.held("Lightning Bolt")).to_have_class(marked("playable"))

    await ann.cast("Gray Ogre")
    await expect(ann.prompt).to_contain_text("Uses")
    await expect(ann.area(0).locator(".chosen").first).to_be_visible()
    untapped = ann.page.locator(".tile:not(.tapped)")
    await ann.answer(ann.permanent("Forest").and_(untapped).first.click())
    await expect(ann.area(0).get_by_title("Mana pool")).to_have_text("1")
    left = ann.prompt.locator(".accent").get_by_role("img")
    assert [await one.get_attribute("aria-label") for one in await left.all()] == ["{1}", "{R}"]
    await ann.answer(ann.permanent("Forest").and_(untapped).first.click())
    await ann.pay()
    await expect(ann.permanent("Gray Ogre")).to_be_visible()
    await expect(ann.permanent("Mountain").and_(untapped)).to_contain_text("×2")

    await ann.cast("Lightning Bolt")
    await ann.answer(ann.permanent("Hill Giant", 1).click())
    await ann.pay()
    await ann.area(1).get_by_label("Graveyard: 1 card").click()
    await expect(ann.page.get_by_role("dialog")).to_contain_text("Hill Giant")


async def test_a_land_tapped_by_mistake_is_untapped(sit):
    crag = "Sharp Crag | Land | {T}: Add {G}. This land deals 1 damage to you."
    zones = {"hand": ["Gray Ogre"], "battlefield": [crag, "Forest", "Mountain", "Mountain"]}
    ann = await sit(board(zones, {}))
    tapped = ann.page.locator(".tile.tapped")
    await ann.answer(ann.permanent("Sharp Crag").click())
    await expect(ann.life(0)).to_have_text("19")
    await ann.answer(ann.permanent("Forest").click())
    await ann.answer(ann.permanent("Forest").click())
    await ann.page.reload()
    await ann.answer(ann.press("Untap Sharp Crag"))
    await expect(tapped).to_have_count(0)
    await expect(ann.life(0)).to_have_text("20")
    await expect(ann.page.get_by_title("Mana pool")).to_have_count(0)

    await ann.cast("Gray Ogre")
    await ann.answer(ann.permanent("Sharp Crag").click())
    await ann.key("u")
    await expect(tapped).to_have_count(0)
    await ann.pay()
    await expect(ann.permanent("Gray Ogre")).to_be_visible()
    await expect(ann.life(0)).to_have_text("20")


async def test_an_alternative_cost_is_spelt_out_and_no_says_what_it_does(sit):
    lands = ["Mountain", "Mountain", "Plains", "Bonesplitter"]
    ann = await sit(board({"hand": ["Fireblast", "Glint Hawk"], "battlefield": lands}, {}))
    await ann.held("Fireblast").click()
    await expect(ann.choices.locator(".option")).to_have_text(
        "Cast Fireblast (Sacrifice two Mountains)"
    )
    await ann.page.keyboard.press("Escape")
    await ann.cast("Glint Hawk")
    await ann.pay()
    await ann.asked("confirm")  # with no pass for its trigger, though Fireblast could be cast
    await expect(ann.prompt).to_contain_text("hand? If you don't, sacrifice Glint Hawk.")


async def test_attack_block_and_divide_combat_damage(duel):
    own = {"battlefield": ["War Mammoth", "Scryb Sprites", "Gray Ogre"], "hand": ["Forest"]}
    ann, bob = await duel(own, {"battlefield": [WALL, "Grizzly Bears"]})
    await ann.pass_until("attack")
    await ann.page.keyboard.press("a")
    await expect(ann.button("Attack with 3")).to_be_visible()
    await ann.permanent("Gray Ogre").click()
    await ann.press("Attack with 2")

    await bob.asked("block")
    await bob.permanent("Low Wall", 1).click()
    await bob.permanent("Grizzly Bears", 1).click()
    await expect(bob.page.locator(".arrows .block")).to_have_count(2)
    await bob.press("Block with 2")

    await ann.pass_until("divide")
    await expect(ann.page.locator(".arrows .block")).to_have_count(2)
    wall, bears = (ann.choices.get_by_label("Amount").nth(n) for n in range(2))
    await wall.fill("0")
    await expect(ann.button("Confirm")).to_be_disabled()
    await bears.fill("3")
    await ann.press("Confirm")
    await expect(bob.life(1)).to_have_text("19")
    await expect(bob.permanent("Grizzly Bears", 1)).to_have_count(0)
    await expect(bob.permanent("Low Wall", 1)).to_be_visible()
    await expect(bob.permanent("War Mammoth").get_by_title("Damage")).to_have_text("−2")


async def test_an_illegal_block_is_explained_and_can_be_mended(duel):
    brute = "Twin Brute | {2} | Creature - Ogre | 1/9 | Menace"
    own = {"battlefield": [brute, "Gray Ogre"], "hand": ["Forest"]}
    ann, bob = await duel(own, {"battlefield": ["Hill Giant", "Craw Wurm"]})
    await ann.pass_until("attack")
    await ann.press("All attack")
    await ann.key("Space")
    await bob.asked("block")
    await bob.permanent("Hill Giant", 1).click()
    await bob.permanent("Twin Brute").click()
    await bob.press("Block with 1")
    await expect(bob.prompt.get_by_role("alert")).to_contain_text("Twin Brute")
    await bob.permanent("Craw Wurm", 1).click()
    await bob.permanent("Twin Brute").click()
    await bob.press("Block with 2")
    await expect(bob.log).to_contain_text("Craw Wurm blocks Twin Brute")


async def test_attack_two_players(visit, server):
    own = {"battlefield": ["Craw Wurm", "Gray Ogre"], "hand": ["Forest"]}
    server.board = board(own, {}, {})
    ann = await visit()
    await ann.open_table(Players="3")
    for left in (1, 0):
        await ann.press("Add a bot")
        await expect(ann.page.get_by_text("Empty seat")).to_have_count(left)
    await ann.pass_until("attack")
    await ann.permanent("Gray Ogre").click()
    await ann.area(2).locator(".player").click()
    await ann.permanent("Craw Wurm").click()
    await ann.press("Attack with 2")
    await expect(ann.life(1)).to_have_text("18")
    await expect(ann.life(2)).to_have_text("14")


async def test_mode_number_and_confirm(sit):
    charm = "Two Ways | {G} | Instant | Choose one — | • You gain 4 life. | • Draw a card."
    surge = "Sap Surge | {X}{G} | Sorcery | You gain X life."
    sage = (
        "Mild Sage | {G} | Creature - Elf | 1/1 | When this creature enters, you may gain 1 life."
    )
    ann = await sit(board({"hand": [charm, surge, sage], "battlefield": ["Forest"] * 7}, {}))
    await ann.cast("Two Ways")
    await ann.asked("mode")
    await ann.answer(ann.choices.get_by_role("button", name="4 life").click())
    await ann.pay()
    await expect(ann.life(0)).to_have_text("24")

    await ann.cast("Sap Surge")
    await ann.asked("number")
    await ann.choices.get_by_label("Amount").fill("99")
    await expect(ann.button("Confirm")).to_be_disabled()
    await ann.press("Most (5)")
    await ann.press("Less")
    await ann.answer(ann.press("Confirm"))
    await ann.pay()
    await expect(ann.life(0)).to_have_text("28")

    await ann.cast("Mild Sage")
    await ann.pay()
    await ann.asked("confirm")
    await ann.key("y")
    await expect(ann.life(0)).to_have_text("29")


async def test_order_triggers(sit):
    trigger = "{} | {{1}} | Enchantment | Whenever you cast a spell, you gain {} life."
    shrines = [trigger.format("Low Shrine", 1), trigger.format("High Shrine", 5)]
    ann = await sit(board({"hand": ["Scryb Sprites"], "battlefield": ["Forest", *shrines]}, {}))
    await ann.cast("Scryb Sprites")
    await ann.pay()
    await ann.asked("order")
    await ann.choices.locator("li", has_text="High Shrine").get_by_label("Earlier").click()
    await ann.press("Confirm")
    await expect(ann.log).to_contain_text(re.compile(r"gains 1 life \(21\).*gains 5 life \(26\)"))


async def test_choose_from_the_library(sit):
    tutor = (
        "Call Beast | {G} | Sorcery | Search your library for a creature card, "
        "put it into your hand, then shuffle."
    )
    library = ["Forest", "Craw Wurm", "Hill Giant"]
    ann = await sit(board({"hand": [tutor], "battlefield": ["Forest"], "library": library}, {}))
    await ann.cast("Call Beast")
    await ann.pay()
    await ann.asked("choose")
    await ann.choices.get_by_role("button", name="Hill Giant").click()
    await ann.press("Confirm")
    await expect(ann.held("Hill Giant")).to_be_visible()


async def test_repeat_a_loop(sit):
    spring = "Endless Spring | {1} | Artifact | {0}: You gain 1 life."
    ann = await sit(board({"battlefield": [spring]}, {}))
    await ann.permanent("Endless Spring").click()
    await ann.answer(ann.choices.get_by_role("button", name="gain 1 life").click())
    await expect(ann.life(0)).to_have_text("21")
    await ann.use(ann.button("Repeat…"), "Repeat your last")
    await ann.asked("number")
    await ann.choices.get_by_label("Amount").fill("50")
    await ann.page.keyboard.press("Enter")
    await expect(ann.life(0)).to_have_text("71")
    await expect(ann.log.locator("p").last).to_be_in_viewport()
