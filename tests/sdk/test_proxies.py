"""A proxy that the environment names is for other machines only."""

import contextlib
import http.server
import os
import threading

import pytest

from apnap.cards.errors import CardDataError
from apnap.cards.fetching import download
from apnap_protocol.addresses import is_this_machine
from apnap_sdk import Client
from apnap_sdk.connection import Unreachable


@contextlib.contextmanager
def answering(status):
    """A server on loopback that refuses everything, and notes in `asked` what it was asked for."""

    class Handler(http.server.BaseHTTPRequestHandler):
        def do_GET(self):
            server.asked.append(self.path)
            self.send_error(status)

        do_CONNECT = do_GET

    with http.server.HTTPServer(("127.0.0.1", 0), Handler) as server:
        server.asked = []
        threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        yield server
        server.shutdown()


@pytest.fixture
def proxied(monkeypatch):
    with answering(502) as proxy:
        for name in [name for name in os.environ if name.lower().endswith("_proxy")]:
            monkeypatch.delenv(name)
        for name in ("http_proxy", "https_proxy"):
            monkeypatch.setenv(name, f"http://127.0.0.1:{proxy.server_port}")
        yield proxy.asked


@pytest.fixture
def site():
    with answering(404) as server:
        yield server


def test_which_hosts_are_this_machine():
    here = ["127.8.0.1", "::1", "::ffff:127.0.0.1", "0.0.0.0", "::", "Localhost.", "a.localhost"]
    elsewhere = ["192.0.2.1", "localhost.example", "127.0.0.1.example", "notlocalhost", None]
    assert [host for host in here + elsewhere if is_this_machine(host)] == here


@pytest.mark.parametrize("host", ["127.0.0.1", "LOCALHOST"])
async def test_a_client_reaches_this_machine_directly(proxied, site, host):
    with pytest.raises(Unreachable):
        await Client(f"http://{host}:{site.server_port}").connect()
    assert (proxied, site.asked) == ([], ["/ws"])


async def test_a_client_reaches_other_machines_through_the_proxy(proxied, site, monkeypatch):
    monkeypatch.setattr("apnap_sdk.connection.is_this_machine", lambda _: False)
    with pytest.raises(Unreachable):
        await Client(f"http://127.0.0.1:{site.server_port}").connect()
    assert (proxied, site.asked) == ([f"127.0.0.1:{site.server_port}"], [])


def test_the_demo_plays(proxied, cli):
    assert cli("demo", "--json", "--seed", 1).exit_code == 0
    assert proxied == []


def test_cards_come_through_the_proxy_only_from_other_machines(proxied, site, monkeypatch):
    url = f"http://127.0.0.1:{site.server_port}/cards"
    with pytest.raises(CardDataError, match="404"), download(url):
        pass
    monkeypatch.setattr("apnap.cards.fetching.is_this_machine", lambda _: False)
    with pytest.raises(CardDataError, match="502"), download(url):
        pass
    assert (proxied, site.asked) == ([url], ["/cards"])
