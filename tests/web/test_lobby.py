"""Decks, the password, dead links, and users' text."""

import pytest
from playwright.async_api import expect

from apnap.cards.library import Library
from apnap.service.config import Config
from apnap.service.node import running
from tests.support.stack import Server

pytestmark = pytest.mark.asyncio(loop_scope="package")


async def test_one_click_from_the_address_of_a_new_server_to_a_game(visit, tmp_path):
    with Server(tmp_path) as fresh:
        ann = await visit(link=fresh.url)
        await ann.press("Play against a bot")
        await ann.asked("mulligan")
        await ann.page.close()
        fresh.stop()


async def test_a_pasted_deck_is_checked_and_stays_with_the_player(visit):
    ann = await visit()
    await expect(ann.page.get_by_label("Decks")).to_contain_text("only its built-in cards")
    await ann.press("Add a deck")
    report, text = ann.page.get_by_label("Deck check"), ann.page.get_by_label("Deck list")
    await text.fill("4x lightnig bolt\n20 Mountain")
    await expect(report).to_contain_text("Did you mean Lightning Bolt?")
    await text.fill("4x lightning bolt\n20 Mountain")
    await expect(report).to_contain_text("Ready to play: 24 cards")
    await ann.select("Format", "Modern")
    await expect(report).to_contain_text("Not playable yet")
    await ann.page.get_by_label("Title").fill("Sparks")
    await ann.press("Save")
    await expect(ann.page.get_by_role("heading", name="Play Sparks")).to_be_visible()

    await ann.page.reload()
    await ann.press("Edit")
    await expect(text).to_have_value("4x lightning bolt\n20 Mountain")
    await ann.press("Delete")
    await ann.press("Delete it")
    await expect(ann.page.get_by_label("Decks")).not_to_contain_text("Sparks")


async def test_a_dropped_file_opens_however_notepad_saved_it(visit):
    ann = await visit()
    for count, encoding in enumerate(["utf-8", "utf-8-sig", "utf-16"], 30):
        data = list(f"{count} Forest\r\n4 Craw Wurm\r\n".encode(encoding))
        script = """(data) => {
            const transfer = new DataTransfer();
            transfer.items.add(new File([new Uint8Array(data)], "Wurms.txt"));
            return transfer;
        }"""
        transfer = await ann.page.evaluate_handle(script, data)
        await ann.page.locator(".lobby").dispatch_event("drop", {"dataTransfer": transfer})
        await expect(ann.page.get_by_label("Deck check")).to_contain_text(
            f"play: {count + 4} cards"
        )
    await ann.press("Save")
    await expect(ann.page.get_by_role("heading", name="Play Wurms")).to_be_visible()


async def test_markup_stays_text(visit):
    name, deck = "<img src=x onerror=alert(1)> $1 {G}", "<script>alert(2)</script>"
    title, line = "<u>Mine</u> &amp;", '<a href="javascript:alert(3)">hi</a> $0'
    ann, bob = await visit(name), await visit("Bob")
    await ann.add_deck(deck, "40 Forest")
    await expect(ann.page.get_by_role("heading", name=f"Play {deck}")).to_be_visible()
    await ann.say(line)
    await expect(bob.page.locator(".chat")).to_contain_text(f"{name} {line}")
    await ann.open_table(title)
    await bob.page.locator("li", has_text=title).filter(has_text=name).get_by_text("Join").click()
    await bob.press("Take a seat")
    await ann.press("Keep")
    await ann.say(line)
    await expect(bob.page.locator(".chat")).to_contain_text(f"{name} {line}")
    await expect(bob.log).to_contain_text(f"{name} keeps")
    await expect(bob.area(0).locator(".name")).to_have_text(name)
    await expect(bob.page.locator(".about")).to_contain_text(title)
    for player in (ann, bob):
        await expect(player.page.locator("#page :is(img, script, u, a)")).to_have_count(0)


async def test_a_dead_link_leads_to_the_lobby_with_the_reason(visit):
    ann = await visit()
    await ann.page.goto(f"{ann.page.url}#/match/nothing")
    await expect(ann.page.get_by_role("status")).to_contain_text("match")
    await expect(ann.button("Play against a bot")).to_be_visible()


async def test_a_server_password(visit, server):
    async with running(Config(redis=server.redis, port=0, password="sesame"), Library()) as node:
        ann = await visit(link=node.url)
        await ann.page.get_by_label("Server password").fill("sesame")
        await ann.press("Enter")
        await expect(ann.button("Play against a bot")).to_be_visible()
        await ann.page.close()


async def test_a_long_deck_title_leaves_the_buttons_in_their_panel(visit):
    ann = await visit(size={"width": 1024, "height": 768})
    for title in ("Mono-Green Stompy, after the bans v2", "W" * 100):
        await ann.add_deck(title, "40 Forest")
        await ann.assert_fits()


async def test_tab_stays_in_a_dialog(visit):
    ann = await visit()
    await ann.press("New table")
    await expect(ann.page.get_by_role("dialog")).to_be_focused()
    for key in ["Shift+Tab"] * 2 + ["Tab"] * 14:
        await ann.page.keyboard.press(key)
        await expect(ann.page.locator("[role=dialog] :focus")).to_have_count(1)


async def test_a_ticket_follows_a_change_of_deck(visit):
    ann, bob = await visit(), await visit()
    await ann.press("Find an opponent")
    await ann.add_deck("Hills", "60 Mountain")
    await ann.say("Changed")
    await expect(ann.page.locator(".chat")).to_contain_text("Changed")
    await bob.press("Find an opponent")
    await expect(ann.page.locator('.hand [data-name="Mountain"]')).to_have_count(7)


async def test_a_match_that_ends_leaves_the_list_of_tables(visit):
    ann = await visit()
    bob = await visit("Bob", await ann.open_table("Short affair"))
    await bob.press("Take a seat")
    await ann.press("Lobby")
    await expect(ann.page.get_by_label("Tables")).to_contain_text("Short affair")
    await bob.concede()
    await expect(ann.page.get_by_label("Tables")).not_to_contain_text("Short affair")
    await expect(ann.page.get_by_label("Match history")).to_contain_text("Bob")


async def test_an_invited_guest_is_heard_and_takes_over_from_the_host(visit):
    ann = await visit("Ann")
    bob = await visit("Bob", await ann.open_table(Players="3"))
    await bob.say("Room for me?")
    await expect(ann.page.locator(".chat")).to_contain_text("Bob Room for me?")
    await bob.press("Take a seat")
    await expect(ann.page.get_by_label("Seats")).to_contain_text("Bob")
    await ann.press("Leave")
    await expect(bob.page.get_by_text("Empty seat")).to_have_count(2)
    await bob.press("Add a bot")
    await expect(bob.page.get_by_label("Seats")).to_contain_text("Heuristic bot")


async def test_a_guests_deck_is_checked_for_the_tables_format(visit, server, library):
    async with running(Config(redis=server.redis, port=0), library) as node:
        ann = await visit(link=node.url)
        await ann.add_deck("Woods", "60 Forest")
        bob = await visit(link=await ann.open_table(Format="Pauper"))
        await bob.press("Add a deck")
        await bob.page.get_by_label("Deck list").fill("20 Forest")
        await expect(bob.page.get_by_label("Deck check")).to_contain_text("Not playable yet")
        for player in (ann, bob):
            await player.page.close()


async def test_those_who_wait_for_the_other_length_of_match_are_shown_apart(visit):
    ann, bob = await visit(), await visit()
    await ann.select("Match", "Best of three")
    await ann.press("Find an opponent")
    await expect(bob.button("Switch to best of three: 1 waiting")).to_be_visible()
    await expect(bob.page.get_by_text("0 waiting")).to_be_visible()
    await bob.press("Find an opponent")
    await bob.press("Switch to best of three: 1 waiting")
    await expect(bob.page.locator(".score")).to_be_visible()
