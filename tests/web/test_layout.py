"""Whatever the window and however long the words, what matters is in view."""

import pytest
from playwright.async_api import expect

from tests.support.player import board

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
