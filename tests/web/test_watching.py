"""What spectators see, and what is left of a match after a reload or in a file."""

import pytest
from playwright.async_api import expect

from apnap.service.matches.playing import RECENT_LOG
from tests.support.player import board

pytestmark = pytest.mark.asyncio(loop_scope="package")


async def test_a_spectator_keeps_their_chat_and_follows_a_private_rematch(visit, server):
    zones = {"hand": ["Lightning Bolt", "Forest"], "battlefield": ["Mountain"]}
    server.board = board(zones, {})
    ann = await visit("Ann")
    link = await ann.open_table(private=True)
    await ann.press("Add a bot")
    await ann.asked("priority")
    cat = await visit(link=link)
    await cat.say("Go on, Ann")
    await ann.cast("Lightning Bolt")
    await ann.answer(ann.area(1).locator(".player").click())
    await ann.pay()
    await expect(cat.area(1).locator(".change")).to_have_text("−3")
    await ann.key("e")
    await expect(cat.page.locator(".turn")).not_to_contain_text("Turn 1")
    await expect(cat.area(1).locator(".change")).to_have_count(0)
    await ann.concede()
    await ann.press("Rematch")
    await expect(cat.button("Go to the rematch")).to_be_visible()
    await expect(cat.page.locator(".chat")).to_contain_text("Go on, Ann")
    await cat.press("Go to the rematch")
    await expect(cat.prompt).to_contain_text("You are watching. Waiting for Ann")


async def test_history_shows_ones_own_seat_after_anothers_file(duel, tmp_path):
    ann, bob = await duel({"hand": ["Forest"]}, {"hand": ["Craw Wurm"]})
    await bob.concede()
    await bob.press("Watch the replay")
    async with bob.page.expect_download() as download:
        await bob.press("Save as a file")
    await (await download.value).save_as(tmp_path / "bob.replay")
    await ann.press("Back to the lobby")
    await ann.page.get_by_label("Open a replay").set_input_files(tmp_path / "bob.replay")
    await expect(ann.held("Craw Wurm")).to_be_visible()
    await ann.press("Lobby")
    await ann.page.get_by_role("link", name="Replay").click()
    await expect(ann.held("Forest")).to_be_visible()


async def test_the_whole_log_is_there_after_a_reload_and_for_a_latecomer(sit, visit):
    spring = "Endless Spring | {1} | Artifact | {0}: You gain 1 life."
    ann = await sit(board({"battlefield": [spring], "hand": ["Forest"]}, {}))
    await ann.cast("Forest")
    await ann.use(ann.permanent("Endless Spring"), "gain 1 life")
    await ann.use(ann.button("Repeat…"), "Repeat your last")
    await ann.choices.get_by_label("Amount").fill("210")
    await ann.press("Confirm")
    await expect(ann.life(0)).to_have_text("231")
    await ann.press("Show earlier lines")
    await expect(ann.log).to_contain_text("plays Forest")
    lines = await ann.log.locator("p").all_text_contents()
    assert len(lines) > RECENT_LOG
    await ann.page.reload()
    for player in (ann, await visit(link=ann.page.url)):
        await player.press("Show earlier lines")
        await expect(player.log.locator("p")).to_have_text(lines)
