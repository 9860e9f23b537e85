"""A real Modern list against a bot, on a server that has all the cards."""

import pytest
from playwright.async_api import expect

from apnap.service.config import Config
from apnap.service.node import running
from apnap.service.storage.embedded import embedded_redis
from tests.support.player import PHONE, board

pytestmark = pytest.mark.asyncio(loop_scope="package")

ENERGY = """
4 Guide of Souls
4 Ocelot Pride
4 Ragavan, Nimble Pilferer
4 Voice of Victory
4 Seasoned Pyromancer
4 Galvanic Discharge
4 Lightning Bolt
3 Goblin Bombardment
2 Static Prison
2 Thraben Charm
2 Pithing Needle
4 Arid Mesa
4 Sacred Foundry
4 Marsh Flats
6 Mountain
5 Plains
"""


def under_way(decks, seed):
    """Each player's own cards, as they might lie a few turns into a game."""
    own = {"hand": ["Pithing Needle", "Galvanic Discharge"], "battlefield": ["Mountain"] * 2}
    seats = []
    for deck, zones in zip(decks, [own, {"battlefield": ["Seasoned Pyromancer"]}], strict=True):
        library = list(deck.main)
        for name in [name for names in zones.values() for name in names]:
            library.remove(next(card for card in library if card.name == name))
        seats.append({**zones, "library": library})
    return board(*seats)()


async def test_naming_a_card_and_paying_energy(visit, library, tmp_path):
    with embedded_redis(tmp_path) as url:
        async with running(Config(redis=url, port=0, new_game=under_way), library) as node:
            ann = await visit("Ann", node.url)
            await ann.add_deck("Energy", ENERGY)
            await ann.select("Format", "Modern")
            await ann.select("Its deck", "Energy")
            await ann.press("Play against a bot")
            await ann.asked("priority")

            await ann.cast("Pithing Needle")
            await ann.pay()
            await ann.pass_until("choose")
            await expect(ann.choices.get_by_role("button", name="Seasoned Pyro")).to_be_visible()
            await ann.photograph("naming-suggested")
            await ann.page.get_by_label("Card name").fill("urzas sa")
            saga = ann.choices.get_by_role("button", name="Urza's Saga")
            await expect(saga).to_contain_text("Enchantment Land")
            size = ann.page.viewport_size
            await ann.resize(PHONE)
            await ann.assert_fits()
            await ann.photograph("naming-found")
            await ann.resize(size)
            await ann.answer(saga.click())
            await expect(ann.log).to_contain_text("Urza's Saga")
            await expect(ann.permanent("Pithing Needle")).to_contain_text("Urza's Saga")

            await ann.cast("Galvanic Discharge")
            await ann.pay()
            await ann.pass_until("number")
            await ann.page.get_by_label("Amount").fill("2")
            await ann.answer(ann.press("Confirm"))
            await expect(ann.permanent("Seasoned Pyromancer", 1)).to_have_count(0)
            await expect(ann.area(0)).to_contain_text("energy")
            await ann.photograph("energy-paid")
            await ann.page.goto("about:blank")  # before the server goes
