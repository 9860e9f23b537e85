import asyncio
import contextlib
import itertools
import subprocess

import pytest

from tests.operations.duels import Duel
from tests.service.stack import Mosquitto, Redis, Server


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
