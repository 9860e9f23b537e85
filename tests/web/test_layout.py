"""Whatever the window and however long the words, what matters is in view."""

from contextlib import AsyncExitStack

import pytest
from playwright.async_api import expect

from apnap.engine.model.notes import Note
from apnap_sdk import Client
from tests.support.player import MONITOR, PHONE, SCREENS, SIDEWAYS, board

pytestmark = pytest.mark.asyncio(loop_scope="package")


async def test_a_long_ability_to_repeat_leaves_the_board_and_hand_in_view(sit):
    ability = "{0}: You gain 1 life." + " Each opponent gains 1 life. You gain 2 life." * 4
    spring = f"Endless Spring | {{1}} | Artifact | {ability}"
    ann = await sit(board({"battlefield": [spring], "hand": ["Forest"]}, {}))
    await ann.use(ann.permanent("Endless Spring"), "gain 1 life")
    repeat = ann.prompt.get_by_role("button", name="Repeat").first
    for part in (repeat, ann.button("Pass"), ann.held("Forest"), ann.life(0), ann.life(1)):
        await expect(part).to_be_in_viewport(ratio=1)
    assert (await ann.prompt.bounding_box())["height"] < 100


LONG_NAME = "Wolfeschlegelsteinhausenbergerdorff Wom{}"
CHIEF = "Asmoranomardicadaistinaculdacar the {} | {{G}} | Legendary Creature - Elf | 3/1"


def pod(seats):
    """Everybody has a commander, and has been hit by each of the others."""
    creatures = ["Serra Angel", "Llanowar Elves", "Craw Wurm"]
    field = [*creatures, *["Forest"] * 3, *["Mountain"] * 2]
    hand = ["Lightning Bolt", "Giant Growth", "Forest", "Ogre Geargrabber", *creatures]
    zones = {"battlefield": field, "hand": hand, "graveyard": ["Gray Ogre"], "exile": ["Forest"]}
    start = board(*[{**zones, "command": [CHIEF.format(seat)]} for seat in range(seats)])

    def make():
        game = start()
        for player in game.players:
            player.notes = {
                (Note.COMMANDER_DAMAGE, serial): 10 + owner
                for owner, serial in enumerate(game.commanders)
                if owner != player.seat
            }
        return game

    return make


@pytest.mark.parametrize(("seats", "touch"), [(2, True), (4, False), (6, False), (6, True)])
async def test_life_commander_damage_the_stack_and_the_main_button_are_in_view(
    visit, server, seats, touch
):
    server.board = pod(seats)
    ann = await visit(LONG_NAME.format(0), touch=touch)
    link = await ann.open_table(Players=str(seats), Clock="25 minutes each")
    async with AsyncExitStack() as others:
        for seat in range(1, seats):
            other = await others.enter_async_context(
                Client(server.url, name=LONG_NAME.format(seat), bot=False)
            )
            await other.join(link.rsplit("/", 1)[1], "40 Forest")
        await ann.asked("priority")
        await ann.press("Hold priority")
        await ann.cast("Lightning Bolt")
        await ann.answer(ann.area(1).locator(".player").click())
        await ann.pay()
        await ann.asked("priority")
        for name, size in SCREENS.items():
            await ann.resize(size)
            await ann.photograph(f"pod-{seats}{'-touch' if touch else ''}-{name}")
            await ann.assert_fits()
            for part in (".question strong", ".prompt .main", ".spell .title", ".hand .card"):
                await assert_legible(ann.page.locator(part).first, 14)
            for seat in range(seats):
                plate = ann.page.locator(f':is(.rival, .area)[data-seat="{seat}"]').first
                await assert_legible(plate.locator(".life"), 25)
                if seat or size not in (PHONE, SIDEWAYS):  # there, one's own name may give way
                    await assert_legible(plate.locator(".name").first, 80)
                dealt = plate.locator(".dealt b")
                owners = [owner for owner in range(seats) if owner != seat]
                await expect(dealt).to_have_text([str(10 + owner) for owner in owners])
                for number in await dealt.all():
                    await assert_legible(number, 12)
            own = await ann.area(0).locator(".permanents").bounding_box()
            assert own["height"] >= 60, name


async def assert_legible(part, width):
    await expect(part).to_be_in_viewport(ratio=0.99)
    assert (await part.bounding_box())["width"] >= width


async def test_a_tapped_pile_does_not_shrink_a_nearly_empty_area(sit):
    zones = {"battlefield": ["Forest"] * 6, "hand": ["Craw Wurm", "Forest"]}
    ann = await sit(board(zones, {"battlefield": ["Forest"]}), size=MONITOR)
    await ann.cast("Craw Wurm")
    await ann.pay()
    await expect(ann.permanent("Craw Wurm")).to_be_visible()
    own, other = [await ann.area(seat).locator(".support .pile").bounding_box() for seat in (0, 1)]
    assert own["width"] == other["width"]


async def test_a_player_who_is_out_gives_up_their_room(visit, server):
    start = board({"hand": ["Lightning Bolt", "Forest"], "battlefield": ["Mountain"]}, {}, {}, {})

    def make():
        game = start()
        game.players[1].life = 3
        return game

    server.board = make
    ann = await visit()
    await ann.open_table(Players="4")
    for left in (2, 1, 0):
        await ann.press("Add a bot")
        await expect(ann.page.get_by_text("Empty seat")).to_have_count(left)
    await ann.cast("Lightning Bolt")
    await ann.answer(ann.area(1).locator(".player").click())
    await ann.pay()
    await expect(ann.area(1)).to_contain_text("lost")
    await ann.photograph("out")
    out, playing = [await ann.area(seat).bounding_box() for seat in (1, 2)]
    assert out["width"] < playing["width"] / 4


async def test_a_block_arrow_ends_on_the_middle_of_its_attacker(duel):
    own = {"battlefield": ["Craw Wurm", *["Gray Ogre"] * 7], "hand": ["Forest"]}
    ann, bob = await duel(own, {"battlefield": ["Hill Giant"]})
    await ann.pass_until("attack")
    await ann.press("All attack")
    await ann.key("Space")
    await bob.asked("block")
    await bob.permanent("Hill Giant", 1).click()
    await bob.permanent("Craw Wurm").click()
    await expect(bob.button("Block with 1")).to_be_visible()
    await bob.photograph("block")
    head = await bob.page.locator(".arrows .block .head").bounding_box()
    wurm = await bob.permanent("Craw Wurm").bounding_box()
    assert 0.35 < (head["x"] + head["width"] / 2 - wurm["x"]) / wurm["width"] < 0.65
    assert wurm["y"] < head["y"] < wurm["y"] + wurm["height"]
