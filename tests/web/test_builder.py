"""Building a deck from search alone, on a server that has all the cards."""

import gzip
import json

import pytest
import pytest_asyncio
from playwright.async_api import expect

from apnap.service.config import Config, Limits
from apnap.service.node import running
from tests.support.building import add, found, listed, open_builder, search
from tests.support.members import row
from tests.support.player import PHONE

pytestmark = pytest.mark.asyncio(loop_scope="package")


@pytest_asyncio.fixture(loop_scope="package")
async def stocked(visit, server, library):
    """Like `visit`, at a node with every card."""
    players = []
    config = Config(redis=server.redis, port=0, limits=Limits(rate=500))  # a script clicks fast
    async with running(config, library) as node:

        async def arrive(link=None, **device):
            players.append(await visit(link=link or node.url, **device))
            return players[-1]

        yield arrive
        for player in players:
            await player.page.context.close()


def figure(player, name):
    return player.page.get_by_label(name, exact=True)


async def test_a_commander_deck_from_search_to_a_link(stocked, inspect):
    ann = await stocked(touch=True)
    await ann.select("Format", "Commander")
    await open_builder(ann)
    await ann.page.get_by_label("Title").fill("Faeries, après la tempête")
    await search(ann, "alela artful")
    await ann.press("Make Alela, Artful Provocateur a commander")
    for name in ("Sol Ring", "Brazen Borrower // Petty Theft", "Damn", "Lórien Revealed"):
        await add(ann, name)
    await add(ann, "Island", 5)
    await search(ann, "lightning bolt")
    await expect(figure(ann, "Search")).to_contain_text("No card matches")  # it is red
    await search(ann, "t:faerie mv=1 o:draw order:edhrec")
    await expect(figure(ann, "Legality")).to_contain_text("has 10 cards, and Commander needs")
    await expect(figure(ann, "Colors of the deck")).to_contain_text("5 symbols, 5 lands")
    curve = "Spells by mana value: 0 at 0, 1 at 1, 1 at 2, 1 at 3, 1 at 4, 1 at 5"
    await expect(ann.page.get_by_role("img", name=curve)).to_be_visible()
    await expect(figure(ann, "Sample hand").locator(".card-row")).to_have_count(7)
    await expect(figure(ann, "Sample hand")).not_to_contain_text("Alela")
    await inspect(ann, "builder")
    await ann.resize(PHONE)
    for tab in ("Filters", "Deck (10)", "Figures"):
        await ann.press(tab)
        await ann.assert_fits()
        await ann.photograph(f"builder-{tab[:4].lower()}-phone")

    await ann.press("Share")
    await expect(ann.page.get_by_label("For MTGO", exact=True)).to_have_value(
        "1 Sol Ring\n1 Brazen Borrower\n1 Damn\n1 Lórien Revealed\n5 Island\n"
        "\n1 Alela, Artful Provocateur\n"
    )
    await inspect(ann, "builder-share")
    bob = await stocked(await ann.page.get_by_label("Link to a copy").input_value())
    await expect(bob.page.get_by_label("Title")).to_have_value("Faeries, après la tempête")
    await bob.page.reload()
    await expect(listed(bob, "Commander", "Alela, Artful Provocateur")).to_be_visible()
    await expect(figure(bob, "Legality")).to_contain_text("Not legal in Commander")


async def test_the_filters_narrow_the_search_and_a_bad_one_says_why(stocked):
    ann = await stocked()
    await ann.select("Format", "Pauper")
    await open_builder(ann)
    await ann.press("Red")
    await ann.select("Type", "Instant")
    await ann.select("Mana value", "1")
    await search(ann, 'o:"3 damage to any')
    await expect(found(ann, "Lightning Bolt")).to_be_visible()
    for name in ("Lava Spike", "Lightning Helix", "Incinerate", "Chain Lightning"):
        await expect(found(ann, name)).to_have_count(0)
    await ann.page.get_by_label("Search cards").fill("mv>many")
    await expect(figure(ann, "Search")).to_contain_text('"many" is not a whole number')
    await search(ann, "")
    await ann.press("Show more")
    await expect(figure(ann, "Cards found").locator("[data-name]")).to_have_count(80)


async def test_work_outlives_a_reload_a_second_tab_and_a_slip_and_is_then_played(visit):
    ann = await visit()
    await open_builder(ann)
    await add(ann, "Forest", 8)
    await add(ann, "Craw Wurm", 2)
    await ann.page.reload()
    await ann.press("Move one Craw Wurm to the sideboard")
    tab = await ann.another_tab()
    await tab.press("One more Forest in the deck")
    await expect(listed(ann, "Deck", "Forest")).to_contain_text("9")
    await tab.page.close()
    await ann.press("One less Craw Wurm in the deck")
    await expect(figure(ann, "Deck")).to_contain_text("Deck (9)")
    await ann.press("Undo")
    await ann.page.get_by_label("Title").fill("Wurms")
    await ann.select("Open", "Hydras (built in)")
    await expect(figure(ann, "Deck")).to_contain_text("Deck (60)")
    await ann.select("Open", "Wurms (not saved)")
    await ann.press("Save")
    await expect(ann.button("Play it")).to_be_visible()
    await ann.page.reload()
    await expect(listed(ann, "Sideboard", "Craw Wurm")).to_contain_text("1")
    await ann.press("Play it")
    await expect(ann.page.get_by_label("Decks")).not_to_contain_text("Not saved yet")
    await ann.press("Play against a bot")
    await expect(ann.page.locator('.hand [data-name="Forest"]').first).to_be_visible()


async def test_a_pasted_list_keeps_its_comments_and_misspellings_through_a_click(visit):
    ann = await visit()
    await ann.press("Add a deck")
    pasted = "// From Kim\n4x craw wurm (M10) 173\n2 Fourest\n\nMaybeboard\n1 Giant Growth"
    await ann.page.get_by_label("Deck list").fill(pasted)
    await ann.press("Open in the builder")
    await ann.press("One less Craw Wurm in the deck")
    await ann.press("As text")
    await expect(ann.page.get_by_label("Deck list")).to_have_value(
        '// From Kim\n// skipped Giant Growth: "Maybeboard" is not part of the deck\n'
        "\nDeck\n3 Craw Wurm\n2 Fourest\n"
    )


def published(shared, format_name, card):
    """The first tournament list of the format that has the card, as Magic Online writes it."""
    with gzip.open(shared / "data/metagame.jsonl.gz") as file:
        decks = (json.loads(line) for line in file if card.encode() in line)
        deck = next(each for each in decks if each["format"] == format_name)
    parts = (deck["main"].items(), deck["sideboard"].items())
    return "\n\n".join("\n".join(f"{n} {name}" for name, n in part) for part in parts)


async def test_published_premodern_and_duel_commander_lists_reach_the_table(stocked, shared):
    ann = await stocked()
    await ann.add_deck("Goblins", published(shared, "premodern", "Goblin Lackey"))
    await ann.add_deck("Lands", published(shared, "duel-commander", "Azusa, Lost but Seeking"))
    await ann.select("Format", "Premodern")
    await expect(row(ann, "Decks", "Lands").first).to_contain_text("Not for Premodern")
    await expect(row(ann, "Decks", "Goblins")).to_contain_text("Saved deck")
    await ann.press("New table")
    await ann.select("Players", "4")
    await ann.select("Format", "Duel Commander")
    await expect(ann.page.get_by_label("Players", exact=True)).to_have_text("2")
    await ann.press("Open the table")
    await ann.press("Add a bot")
    await ann.asked("mulligan")
    await expect(ann.life(0)).to_have_text("20")


async def test_the_builder_judges_a_companion_and_explains_a_refusal(stocked, shared, inspect):
    ann = await stocked(touch=True)
    await ann.select("Format", "Pioneer")
    await ann.press("Add a deck")
    await ann.page.get_by_label("Deck list").fill(published(shared, "pioneer", "Yorion, Sky"))
    await ann.press("Open in the builder")
    legality = figure(ann, "Legality")
    await expect(legality).to_contain_text("Legal in Pioneer")
    await expect(legality).to_contain_text("Yorion, Sky Nomad can be the companion")
    await inspect(ann, "builder-published")
    await figure(ann, "Deck").get_by_role("button", name="One less").first.click()
    await expect(legality).to_contain_text("Yorion, Sky Nomad cannot be the companion")
    await ann.select("Format", "Freeform")
    await add(ann, "Chaos Orb")
    await expect(legality).to_contain_text("Chaos Orb: Apnap cannot play this card's ability yet")
    await ann.photograph("builder-refusal")
