"""Who may connect, and who may see or do what."""

import ssl
import subprocess
import urllib.error
import urllib.request
from asyncio import to_thread

import pytest
from websockets.exceptions import InvalidStatus

from apnap.service.config import Config
from apnap.service.edge.gateway import origin_allowed
from apnap_protocol import requests
from apnap_sdk import Code, Flow, Settings, Unreachable
from tests.support.stack import eventually
from tests.support.venue import SHORT, finish, refused

POLICY_VIOLATION = 1008


@pytest.mark.parametrize(
    ("kind", "fields", "code"),
    [
        ("list_tables", {}, "forbidden"),
        ("answer", {"number": 1, "picks": [0]}, "conflict"),
        ("hello", {"version": 2}, "version"),
        ("hello", {"version": 1, "token": "guess"}, "bad_token"),
        ("hello", {}, "malformed"),
    ],
)
async def test_a_connection_that_does_not_begin_with_a_good_hello_is_closed(
    venue, kind, fields, code
):
    wire = await venue.wire(hello=False)
    assert (await wire.ask(kind, **fields))["code"] == code
    assert await wire.closed() == POLICY_VIOLATION


async def test_a_silent_connection_is_closed(venue, monkeypatch):
    monkeypatch.setattr("apnap.service.edge.gateway.HELLO_SECONDS", 0.05)
    assert await (await venue.wire(hello=False)).closed()


async def test_a_server_password(venue):
    await venue.node(password="open sesame")
    for password in ("", "open sesam"):
        with refused(Code.PASSWORD):
            await venue.client(password=password)
    assert (await venue.client(password="open sesame")).welcome.player


@pytest.mark.parametrize(
    ("settings", "origin", "host", "allowed"),
    [
        ({}, "", "anything", True),
        ({}, "http://localhost:8765", "localhost:8765", True),
        ({}, "http://localhost:9999", "localhost:8765", False),
        ({}, "null", "localhost:8765", False),
        ({}, "http://[", "localhost:8765", False),
        ({}, "http://rebound.example:8765", "rebound.example:8765", False),
        ({"host": "0.0.0.0"}, "https://play.example", "play.example", True),
        ({"behind_proxy": True}, "https://play.example", "play.example", True),
        ({"behind_proxy": True}, "https://other.example", "play.example", False),
        ({"origins": ("https://other.example",)}, "https://other.example", "localhost", True),
    ],
)
def test_which_origins_are_allowed(settings, origin, host, allowed):
    assert origin_allowed(Config("", **settings), origin, host) is allowed


async def test_another_sites_page_cannot_open_a_socket(venue):
    with pytest.raises(InvalidStatus, match="403"):
        await venue.wire(origin="https://other.example")
    assert (await venue.wire(origin=venue.nodes[0].url)).welcome["t"] == "welcome"


async def test_tls(venue, program, tmp_path):
    key, certificate = str(tmp_path / "key.pem"), str(tmp_path / "certificate.pem")
    words = "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -nodes -subj /CN=test"
    command = [program("openssl"), *words.split(), "-addext", "subjectAltName=IP:127.0.0.1"]
    command += ["-keyout", key, "-out", certificate]
    await to_thread(subprocess.run, command, check=True, capture_output=True)
    assert (await venue.node(tls_cert=certificate, tls_key=key)).url.startswith("https://")
    with pytest.raises(Unreachable, match="certificate"):
        await venue.client()
    client = await venue.client(tls=ssl.create_default_context(cafile=certificate))
    await client.create(SHORT)
    await client.add_bot("random", SHORT)
    assert (await finish(client)).games[0].result


async def test_only_the_pages_own_files_are_served(venue):
    node = await venue.node()

    def get(path):
        try:
            with urllib.request.urlopen(node.url + path) as response:
                return response.status, response.headers["Content-Security-Policy"][:18]
        except urllib.error.HTTPError as error:
            return error.code

    for path in ("/", "/main.js?v=1"):
        assert await to_thread(get, path) == (200, "default-src 'self'")
    for path in ("/../version.py", "/%2e%2e/version.py", "/css", "//main.js"):
        assert await to_thread(get, path) == 404


async def test_a_private_match_is_unlisted_and_needs_its_invite(venue):
    a, b, stranger = [await venue.client() for _ in range(3)]
    table = await a.create(SHORT, Settings(private=True))

    async def posted():
        return (await a.profile()).playing

    assert (await eventually(posted))[0].invite == "" and (await b.tables()).tables == []
    for invite in ("", "guess"):
        with refused(Code.FORBIDDEN):
            await stranger.join(table.match, SHORT, invite)
        with refused(Code.FORBIDDEN):
            await stranger.watch(table.match, invite)
    await b.join(table.match, SHORT, table.invite)
    await finish(a, b)
    with refused(Code.FORBIDDEN):
        await stranger.replay(table.match)
    assert (await stranger.replay(table.match, table.invite)).frames
    assert (await b.replay(table.match)).table.invite == ""
    assert (await stranger.watch(table.match, table.invite)).invite == ""


@pytest.mark.parametrize("match", ["", "0" * 12, "lobby", "*", "{a}:b"])
async def test_a_match_that_does_not_exist_is_not_found(venue, match):
    client = await venue.client()
    for call in (client.watch, client.rejoin, client.replay):
        with refused(Code.NOT_FOUND):
            await call(match)


async def test_a_spectator_cannot_play(venue):
    a, _ = await venue.match()
    spectator = await venue.client()
    await spectator.watch(a.mirror.match)
    for request in (
        requests.Answer(1, [0]),
        requests.Concede(0),
        requests.SetFlow(Flow()),
        requests.WhyNot(),
        requests.SubmitDeck({}),
        requests.AddBot("random", SHORT),
        requests.Rematch(),
    ):
        with refused(Code.FORBIDDEN):
            await spectator.request(request)
    with refused(Code.CONFLICT, "not over"):
        await spectator.replay(a.mirror.match)


async def test_a_hello_that_meets_a_redis_fault_is_told_to_try_again(venue, store):
    await venue.node()
    wire = await venue.wire(hello=False)
    store.config_set("min-replicas-to-write", 1)
    try:
        assert (await wire.ask("hello", version=1))["code"] == "unavailable"
    finally:
        store.config_set("min-replicas-to-write", 0)
    assert await wire.closed() == 1013
