"""Whole matches: against a bot, between browsers, watched, and replayed."""

import asyncio
import re

import pytest
from playwright.async_api import expect

from tests.support.player import board

pytestmark = pytest.mark.asyncio(loop_scope="package")

QUICK_DECK = "16 Mountain\n10 Lightning Bolt\n14 Gray Ogre\n"


async def click_through(player, kind):
    """One decision, played as an eager beginner would."""
    page = player.page
    playable = page.locator(".hand .playable")
    if kind == "priority" and await playable.count():
        return await player.answer(playable.first.click())
    if kind == "target":
        return await player.answer(player.area(1).locator(".player").click())
    if kind == "attack":
        await player.press("All attack")
    main = player.prompt.locator(".main")
    while kind == "choose" and await main.is_disabled():
        await page.locator(".choosable").last.click()
    await player.answer(main.click())


async def test_a_whole_game_against_a_bot_then_its_replay(visit, cli, tmp_path):
    ann = await visit("Ann")
    await ann.add_deck("Burn", QUICK_DECK)
    await ann.select("Bot", "Easy")
    await ann.select("Its deck", "Bench")
    await ann.press("Play against a bot")
    kinds = set()
    while kind := await ann.next_decision():
        kinds.add(kind)
        await click_through(ann, kind)
    assert kinds >= {"mulligan", "priority", "target", "pay"}
    lives = [int(await ann.life(seat).text_content()) for seat in (0, 1)]
    loser, life = lives.index(min(lives)), str(min(lives))
    assert min(lives) <= 0
    verdict = "You win the match" if loser else "bot wins the match"
    await expect(ann.page.get_by_label("Result")).to_contain_text(verdict)

    await ann.press("Back to the lobby")
    history = ann.page.get_by_label("Match history")
    await expect(history).to_contain_text("Won" if loser else "Lost")
    await history.get_by_role("link", name="Replay").click()
    await expect(ann.life(1)).to_have_text("20")
    await ann.press("End")
    await expect(ann.life(loser)).to_have_text(life)
    await ann.page.keyboard.press("ArrowLeft")
    await expect(ann.life(loser)).not_to_have_text(life)
    await ann.press("Start")
    for _ in range(2):
        await ann.press("Next turn")
    await expect(ann.page.locator(".turn")).not_to_contain_text("Mulligans")

    async with ann.page.expect_download() as download:
        await ann.press("Save as a file")
    file = tmp_path / (await download.value).suggested_filename
    await (await download.value).save_as(file)
    assert "Ann casts Lightning Bolt" in cli("replay", file).stdout

    bob = await visit()
    picker = bob.page.get_by_label("Open a replay")
    await picker.set_input_files({"name": "a.replay", "mimeType": "", "buffer": b"20 Forest"})
    await expect(bob.page.get_by_role("status")).to_contain_text("not an Apnap replay")
    await picker.set_input_files(file)
    await bob.press("End")
    await expect(bob.prompt).to_contain_text("win")
    await expect(bob.life(loser)).to_have_text(life)


async def test_two_browsers_play_through_sideboarding_and_a_rematch(visit):
    ann = await visit("Ann")
    await ann.add_deck("Hills", "60 Mountain\n\nSideboard\n2 Lightning Bolt")
    link = await ann.open_table(private=True, Match="Best of three", Clock="25 minutes each")
    bob = await visit("Bob", link)
    await bob.add_deck("Woods", "12 Forest\n\nSideboard\n12 Craw Wurm\n1 Gray Ogre")
    await bob.press("Take a seat")
    for player in (ann, bob):
        await player.press("Keep")
    await ann.asked("priority")
    await ann.cast("Mountain")
    await expect(bob.permanent("Mountain")).to_be_visible()
    await expect(bob.area(0).locator(".clock")).to_contain_text("2")
    await bob.concede()

    await expect(ann.page.get_by_label("Sideboarding")).to_contain_text("You win the game")
    await ann.press("Ready")
    await expect(ann.page.get_by_label("Sideboarding")).to_contain_text("Still sideboarding: Bob")
    deck, side = (bob.page.get_by_label(name, exact=True) for name in ("Deck", "Sideboard"))
    await deck.get_by_role("button", name="Forest").click(modifiers=["Shift"])
    await side.get_by_role("button", name="Craw Wurm").click(modifiers=["Shift"])
    await expect(side).to_contain_text("Sideboard (13)")
    await expect(bob.page.get_by_label("I play first")).to_be_checked()
    await bob.press("Ready")
    await expect(bob.page.locator('.hand [data-name="Craw Wurm"]')).to_have_count(7)

    await bob.concede()
    await expect(bob.page.get_by_label("Result")).to_contain_text("Ann wins the match")
    await bob.press("Rematch")
    await expect(ann.page.get_by_label("Result")).to_contain_text("Bob wants a rematch")
    await ann.press("Rematch")
    await ann.asked("mulligan")
    await expect(bob.page.locator('.hand [data-name="Forest"]')).to_have_count(7)


async def test_a_spectator_sees_the_table_but_no_hand(visit, server):
    server.board = board({"hand": ["Mountain", "Craw Wurm"]}, {"hand": ["Giant Growth"]})
    ann = await visit("Ann")
    await ann.open_table("Feature match")
    await ann.press("Add a bot")
    await ann.asked("priority")
    cat = await visit()
    await cat.page.locator("li", has_text="Feature match").get_by_text("Watch").click()
    await expect(cat.prompt).to_contain_text("You are watching. Waiting for Ann")
    await expect(cat.area(0).get_by_label("Hand: 2 cards")).to_be_disabled()
    await ann.cast("Mountain")
    await expect(cat.permanent("Mountain")).to_be_visible()
    await cat.page.reload()
    await expect(cat.log).to_contain_text("Ann plays Mountain")
    assert "Craw Wurm" not in await cat.page.content()
    await expect(cat.button("Concede")).to_have_count(0)


async def test_the_queue_pairs_players_and_rates_them(visit, monkeypatch):
    monkeypatch.setattr("apnap.service.matches.results.REAL_PLAY_TURN", 0)
    ann, bob = await visit("Ann"), await visit("Bob")
    await ann.press("Find an opponent")
    await expect(ann.button("Stop looking")).to_be_visible()
    await bob.press("Find an opponent")
    await bob.concede()
    await ann.press("Back to the lobby")
    await expect(ann.page.get_by_title("Glicko-2 rating")).to_have_text("Freeform 1662")


async def test_one_who_had_lost_has_no_draw_in_their_history(visit, server, cli):
    ann = await visit("Ann")
    link = await ann.open_table(Players="3")
    await ann.press("Add a bot")
    bob = await visit("Bob", link)
    await bob.press("Take a seat")
    await ann.asked("mulligan")
    await ann.concede()
    await expect(bob.area(0)).to_contain_text("lost")
    match = re.search("[0-9a-f]{12}", link)[0]
    ended = await asyncio.to_thread(cli, "admin", "end", match, "--redis", server.redis)
    assert ended.exit_code == 0
    for player, word in ((bob, "Draw"), (ann, "Lost")):
        await player.press("Back to the lobby")
        await expect(player.page.get_by_label("Match history").locator(".result")).to_have_text(
            word
        )
