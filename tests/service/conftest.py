"""Nodes on real sockets and a real Redis: in this process (`venue`), or as processes."""

import asyncio
import contextlib
import inspect
import itertools
import json
import subprocess
from functools import wraps

import pytest
from redis import Redis as RedisClient

from apnap.cards.library import Library
from apnap.service.storage.embedded import embedded_redis
from tests.support.duels import Duel
from tests.support.stack import Mosquitto, Redis, Server
from tests.support.venue import Venue

LONGEST_TEST_SECONDS = 240


@pytest.fixture(scope="session")
def redis_url(tmp_path_factory):
    with embedded_redis(tmp_path_factory.mktemp("redis")) as url:
        yield url


@pytest.fixture
def store(redis_url):
    with RedisClient.from_url(redis_url) as client:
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


@pytest.fixture
def running():
    with contextlib.ExitStack() as stack:
        yield stack.enter_context


@pytest.fixture
def start_redis(program, tmp_path, running):
    folders = (tmp_path / f"redis{number}" for number in itertools.count())
    return lambda *options: running(Redis(program("redis-server"), next(folders), *options))


@pytest.fixture
def redis(start_redis):
    return start_redis()


@pytest.fixture
def broker(program, tmp_path, running):
    return running(Mosquitto(program("mosquitto"), tmp_path / "broker"))


@pytest.fixture
def start_node(tmp_path, running):
    """`await start_node(redis, *options)`. Clients keep running while it starts."""
    folders = (tmp_path / f"node{number}" for number in itertools.count())

    async def start(redis, *options, lease=3):
        url = getattr(redis, "url", redis)
        node = Server(next(folders), "--redis", url, "--lease", lease, *options)
        return await asyncio.to_thread(running, node)

    return start


@pytest.fixture
async def new_duel():
    duels = []

    def make():
        duels.append(Duel(seed=len(duels) + 1))
        return duels[-1]

    yield make
    await asyncio.gather(*[duel.close() for duel in duels])


@pytest.fixture
def admin(cli):
    """`await admin(redis, "list")`, in a thread, since the command runs a loop of its own."""
    return lambda redis, *words: asyncio.to_thread(cli, "admin", *words, "--redis", redis.url)


@pytest.fixture(scope="session")
def certificate(program, tmp_path_factory):
    """The files of a self-signed certificate for 127.0.0.1, and of its key."""
    folder = tmp_path_factory.mktemp("tls")
    cert, key = folder / "cert.pem", folder / "key.pem"
    words = "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -nodes -subj /CN=test"
    command = [program("openssl"), *words.split(), "-addext", "subjectAltName=IP:127.0.0.1"]
    subprocess.run([*command, "-out", cert, "-keyout", key], check=True, capture_output=True)
    return cert, key


def pytest_pycollect_makeitem(collector, name, obj):
    """A message that never comes must fail its test, and not hang the run."""
    if name.startswith("test_") and inspect.iscoroutinefunction(obj):

        @wraps(obj)
        async def bounded(**fixtures):
            async with asyncio.timeout(LONGEST_TEST_SECONDS):
                await obj(**fixtures)

        setattr(collector.obj, name, bounded)
