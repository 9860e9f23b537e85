"""A real server, real Redis and real Chromium. Any error in a page's console fails its test."""

from types import SimpleNamespace

import pytest
import pytest_asyncio
from playwright.async_api import async_playwright, expect

from apnap.cards.library import Library
from apnap.engine.turn.opening import new_game
from apnap.service.config import Config
from apnap.service.node import running
from apnap.service.storage.embedded import embedded_redis
from tests.support.player import PATIENCE_MS, Player, board
from tests.support.screens import AXE, inspect_screen

expect.set_options(timeout=PATIENCE_MS)


@pytest_asyncio.fixture(scope="package", loop_scope="package")
async def chromium(program):
    path = program("chromium", "chromium-browser", "google-chrome")
    async with async_playwright() as playwright:
        browser = await playwright.chromium.launch(executable_path=path)
        yield browser
        await browser.close()


@pytest_asyncio.fixture(scope="package", loop_scope="package")
async def server(tmp_path_factory):
    """Games begin from `server.board`, if a test has set it. Seat 0 always starts."""
    server = SimpleNamespace(board=None)

    def make_game(decks, seed):
        return server.board() if server.board else new_game(decks, bytes(32), first=0)

    with embedded_redis(tmp_path_factory.mktemp("redis")) as url:
        async with running(Config(redis=url, port=0, new_game=make_game), Library()) as node:
            server.redis, server.url = url, node.url
            yield server


@pytest_asyncio.fixture(loop_scope="package")
async def visit(chromium, server):
    """`await visit("Ann")` is a new player in the lobby, in a browser profile of their own."""
    players = []

    async def arrive(name="", link=None, **device):
        player = await Player.arrive(chromium, link or server.url, **device)
        players.append(player)
        if name:
            await player.rename(name)
        return player

    server.board = None
    yield arrive
    for player in players:
        await player.page.context.close()
    assert [error for player in players for error in player.errors] == []


@pytest.fixture
def inspect():
    """`await inspect(player, "lobby")` measures, scans and photographs what the player sees."""
    if not AXE.exists():
        pytest.skip("needs axe-core: run npm ci")
    return inspect_screen


@pytest.fixture
def sit(visit, server):
    """`await sit(board(...))` is a player on that board, against a bot."""

    async def begin(maker, **device):
        server.board = maker
        player = await visit(**device)
        await player.press("Play against a bot")
        await player.asked("priority")
        return player

    return begin


@pytest.fixture
def duel(visit, server):
    """`await duel(zones, zones)` is Ann and Bob on that board, with Ann to play."""

    async def begin(*seats):
        server.board = board(*seats)
        ann = await visit("Ann")
        bob = await visit("Bob", await ann.open_table())
        await bob.press("Take a seat")
        await ann.asked("priority")
        await expect(bob.prompt).to_contain_text("Waiting for Ann")
        return ann, bob

    return begin
