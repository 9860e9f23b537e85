"""Tournaments, as a player, an organiser and an onlooker see them."""

import asyncio
import csv

import pytest
from playwright.async_api import expect

from apnap_sdk import Client, Score, Structure, TournamentSettings
from tests.support.player import PHONE
from tests.support.venue import SHORT

pytestmark = pytest.mark.asyncio(loop_scope="package")
LONG_NAME = "Wolfeschlegelsteinhausenbergerdorff_1234"
LONG_TITLE = f"The Seventeenth Annual Midwinter Invitational in Honour of {LONG_NAME}"


async def to_tournaments(player):
    await player.page.get_by_role("link", name="Tournaments", exact=True).click()


def progress(player):
    return player.page.locator(".progress")


def ranks(player):
    return player.page.locator(".standings tbody tr")


async def test_one_person_drafts_with_seven_bots_and_plays_three_swiss_rounds(visit):
    ann = await visit("=Ann")
    page = ann.page
    await to_tournaments(ann)
    await ann.press("Play against bots")
    await expect(page.get_by_label("Seats").get_by_role("listitem")).to_have_count(8)
    cards = page.get_by_label("Pack", exact=True).locator(".laid")
    for number in range(45):
        words = f"Pack {number // 15 + 1}, pick {number % 15 + 1}"
        await expect(page.locator(".draft-bar h2")).to_have_text(words)
        if number == 20:
            names = await cards.locator(".card-name").all_inner_texts()
            await page.reload()
            await expect(cards.locator(".card-name")).to_have_text(names)
        await cards.first.evaluate("(card) => [card.click(), card.click()]")
    await ann.press("Suggest a deck")
    await ann.press("Hand in the deck")
    for number in range(1, 4):
        await ann.press("Begin the next round")
        await ann.answer(ann.press("Keep"))
        await ann.concede()
        await ann.press("Back to the tournament")
        await expect(progress(ann)).to_contain_text(
            f"Round {number} is over" if number < 3 else "wins the tournament"
        )
    await expect(page.get_by_role("heading", name="Final standings")).to_be_visible()
    await expect(ranks(ann)).to_have_count(8)
    await expect(ranks(ann).first).to_contain_text("3–0–0")
    await expect(ranks(ann).last).to_contain_text("=Ann you")
    async with page.expect_download() as download:
        await ann.press("Download CSV")
    text = (await (await download.value).path()).read_text("utf-8-sig")
    assert list(csv.DictReader(text.splitlines()))[-1]["name"] == "'=Ann"
    await page.get_by_role("link", name="Your draft").click()
    await ann.press("Your picks")
    await expect(cards).to_have_count(15)


async def test_an_organiser_on_a_phone_runs_an_event_for_two_people(visit, inspect):
    boss = await visit(LONG_NAME, size=PHONE, touch=True)
    await to_tournaments(boss)
    await expect(boss.button("Play against bots")).to_be_enabled()
    await inspect(boss, "tournaments")
    for label, choice in {"Kind": "Constructed", "Matches": "Best of three", "Rounds": "2"}.items():
        await boss.select(label, choice)
    await boss.page.get_by_label("Title").fill(LONG_TITLE)
    await boss.page.get_by_label("I will start it").check()
    await boss.page.get_by_label("Private").check()
    await boss.press("Open a tournament")
    link = await boss.page.get_by_label("Invite link").input_value()
    ann, bob = await visit("Ann", link), await visit(LONG_NAME.replace("1234", "Jr"), link)
    for player in (ann, bob):
        await player.press("Enter")
        await expect(player.button("Withdraw")).to_be_visible()
    await boss.press("Add bots")
    await boss.press("Add them")
    await boss.press("Drop Bot 1")
    await inspect(boss, "tournament-entries")
    await boss.press("Drop the player")
    await expect(boss.page.get_by_role("heading", name="2 players")).to_be_visible()
    await inspect(boss, "tournament-open")
    await bob.page.get_by_role("link", name="Play", exact=True).click()
    await boss.press("Start")
    await expect(ann.prompt).to_be_visible()
    await expect(bob.page.get_by_role("alert")).to_contain_text("round 1: you play Ann")
    await bob.page.get_by_role("link", name="Go there").click()
    await expect(bob.prompt).to_be_visible()

    await boss.press("Extend the round")
    await boss.press("Extend")
    await expect(ann.page.get_by_text("The organiser has added 5:00")).to_be_visible()
    await boss.page.get_by_role("button", name="Set the result").click()
    await boss.select("Games won by Ann", "2")
    await inspect(boss, "tournament-result")
    await boss.press("Save the result")
    await ann.press("Back to the tournament")
    await expect(ranks(ann).first).to_contain_text("Ann you")
    await ann.press("Players")
    await expect(ann.page.get_by_role("button", name="List of")).to_have_count(1)
    await boss.press("Open the lists")
    await boss.press("Open the lists")
    await expect(ann.page.get_by_role("button", name="List of")).to_have_count(2)
    await ann.press("Drop out")
    await ann.press("Drop out")
    await ann.press("Come back")
    await boss.press("Players")
    await boss.press("List of Ann")
    await expect(boss.page.get_by_role("dialog")).to_contain_text("Lands")
    await inspect(boss, "tournament-list")


@pytest.mark.parametrize(("structure", "cut"), [(Structure.SWISS, 8), (Structure.PODS, 16)])
async def test_an_onlooker_follows_pairings_standings_and_the_bracket(
    visit, server, inspect, structure, cut
):
    settings = TournamentSettings(LONG_TITLE, structure, rounds=1, cut=cut, manual=True)
    names = [f"{LONG_NAME[: 8 + 10 * (n % 4)]}{n}" for n in range(17)]
    boss, *clients = [await Client(server.url, name).connect() for name in (LONG_NAME, *names)]

    async def settle(count=None):
        unfinished = [(i, p) for i, p in enumerate(boss.tournament.pairings) if not p.score]
        for index, pairing in unfinished[:count]:
            await boss.set_score(index, Score((0, 1, 0, 0)[: len(pairing.players)]))

    try:
        name = (await boss.create_tournament(settings)).info.tournament
        for client in clients:
            await client.enter_tournament(name, SHORT)
        await boss.start_tournament()
        eve = await visit(size=PHONE, touch=True)
        await to_tournaments(eve)
        await eve.page.locator(f'a[href$="{name}"]').click()
        await settle(3)
        await expect(eve.page.locator(".pairing .won")).to_have_count(3 + (cut == 8))
        if structure is Structure.SWISS:
            await inspect(eve, "pairings")
        await settle()
        await expect(ranks(eve)).to_have_count(17)
        if structure is Structure.SWISS:
            await inspect(eve, "standings")
        await boss.begin_round(2)
        await settle(3)
        stages = ["Quarterfinals", "Semifinals", "Final"] if cut == 8 else ["Top 16", "Final"]
        await expect(eve.page.locator(".bracket h3")).to_have_text(stages)
        await expect(eve.page.locator(".ahead .contender")).to_have_count(3)
        await inspect(eve, f"bracket-{structure}")
        await eve.page.get_by_role("link", name="Watch the match").click()
        await expect(eve.prompt).to_be_visible()
        await boss.end_tournament()
        await eve.press("Back to the tournament")
        await expect(progress(eve)).to_contain_text("wins the tournament")
    finally:
        await asyncio.gather(*[client.close() for client in (boss, *clients)])
