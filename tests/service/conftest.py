"""Nodes in this process, on real sockets and a real Redis that each test finds empty."""

import asyncio
import contextlib
import inspect
from functools import wraps

import pytest
import redis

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


def pytest_pycollect_makeitem(collector, name, obj):
    """A message that never comes must fail its test, and not hang the run."""
    if name.startswith("test_") and inspect.iscoroutinefunction(obj):

        @wraps(obj)
        async def bounded(**fixtures):
            async with asyncio.timeout(LONGEST_TEST_SECONDS):
                await obj(**fixtures)

        setattr(collector.obj, name, bounded)
