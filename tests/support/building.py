"""What a `Player` does in the deck builder."""

from playwright.async_api import expect


async def open_builder(player):
    """From the lobby, on a new deck."""
    await player.press("Build a deck")
    await expect(player.page.get_by_label("Search cards")).to_be_visible()


async def search(player, query):
    await player.page.get_by_label("Search cards").fill(query)
    await player.page.evaluate("new Promise((drawn) => setTimeout(drawn))")
    await player.page.locator('.finder[aria-busy="false"]').wait_for()


def found(player, name):
    return player.page.locator(f'.finds [data-name="{name}"]')


def listed(player, part, name):
    return player.page.get_by_label(part, exact=True).locator(f'[data-name="{name}"]')


async def add(player, name, copies=1):
    await search(player, name)
    for _ in range(copies):
        await player.press(f"Add {name}")
