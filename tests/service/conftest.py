"""Nodes in this process, on real sockets and a real Redis that each test finds empty."""

import asyncio
import contextlib
import inspect
import json
from functools import wraps

import pytest
import redis

from apnap.cards.library import Library
from apnap.service.storage.embedded import embedded_redis
from tests.service.venue import Venue

LONGEST_TEST_SECONDS = 240


@pytest.fixture(scope="session")
def redis_url(tmp_path_factory):
    with embedded_redis(tmp_path_factory.mktemp("redis")) as url:
        yield url


@pytest.fixture
def store(redis_url):
    with redis.Redis.from_url(redis_url) as client:
        client.flushall()
        yield client


@pytest.fixture
async def venue(redis_url, store, caplog):
    """Any error that a node logs fails the test, unless the test has cleared it."""
    async with contextlib.AsyncExitStack() as stack:
        yield Venue(redis_url, stack)
    assert [r.getMessage() for r in caplog.get_records("call") if r.levelname == "ERROR"] == []


@pytest.fixture(scope="session")
def legal_cards(tmp_path_factory):
    """Card data, without which no card is legal outside freeform: Forest, and a commander."""
    folder = tmp_path_factory.mktemp("cards")
    common = {"layout": "normal", "color_identity": ["G"]}
    common["legalities"] = {"modern": "legal", "commander": "legal"}
    elder = {"name": "Elder", "type_line": "Legendary Creature — Elf", "mana_cost": "{G}"}
    cards = [
        common | {"name": "Forest", "type_line": "Basic Land — Forest"},
        common | elder | {"power": "21", "toughness": "1"},
    ]
    (folder / "cards.json").write_text(json.dumps(cards))
    return Library.open(folder / "cards.json", folder)


def pytest_pycollect_makeitem(collector, name, obj):
    """A message that never comes must fail its test, and not hang the run."""
    if name.startswith("test_") and inspect.iscoroutinefunction(obj):

        @wraps(obj)
        async def bounded(**fixtures):
            async with asyncio.timeout(LONGEST_TEST_SECONDS):
                await obj(**fixtures)

        setattr(collector.obj, name, bounded)
