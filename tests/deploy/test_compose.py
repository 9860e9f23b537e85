"""Compose's own commands and config files, run as plain processes on loopback."""

import asyncio
import contextlib
import json
import os
import re
import shutil
import signal
import subprocess
import sys
import urllib.error
import urllib.request
from pathlib import Path

import aiomqtt
import pytest
import redis
import yaml

from apnap_sdk import Client
from tests.support.paths import ROOT
from tests.support.stack import PATIENCE, Program, eventually, free_port


@pytest.fixture(scope="module")
def services(program):
    command = [program("docker-compose"), "--env-file=/dev/null", "--profile=loadtest", "config"]
    return yaml.safe_load(subprocess.check_output(command, cwd=ROOT))["services"]


@pytest.fixture(scope="module")
def mosquitto(services, program):
    """The folder of a Mosquitto like the image's. Debian 12's queues where later ones do not."""
    series = services["mosquitto"]["image"].partition(":")[2]
    binary = shutil.which(ROOT / ".tools/sbin/mosquitto") or program("mosquitto")
    usage = subprocess.run([binary, "-h"], capture_output=True, text=True).stdout
    version = re.search(r"version ([\d.]+)", usage)[1]
    if not version.startswith(f"{series}.") or [*map(int, version.split("."))] < [2, 0, 20]:
        pytest.skip(f"needs a recent Mosquitto {series}, which .ci/run installs, not {version}")
    return Path(binary).parent


class Stack:
    """Each container's address becomes a port here, and each mounted path a file in `folder`."""

    def __init__(self, services, folder, program):
        self.services, self.folder, self.program = services, folder, program
        self.ports = {name: free_port() for name in [*services, "public", "proxy"]}
        self.url = f"http://127.0.0.1:{self.ports['balancer']}"

    def local(self, name, text):
        text = text.replace("0.0.0.0:8080", "balancer:8080").replace("0.0.0.0", "127.0.0.1")
        text = re.sub(r"\b(\w+):\d{4}\b", self._address, text)
        text = re.sub(r"\b1884\b", str(self.ports["public"]), text)
        text = re.sub(r"\b(6379|1883|8765|8080)\b", str(self.ports[name]), text)
        text = text.replace("/run/broker/", f"{self.folder}/")
        return re.sub(r"/(usr|etc|mosquitto)(/\w+)*/", f"{self.folder / name}/", text)

    def _address(self, match):
        return f"127.0.0.1:{self.ports[match[1]]}" if match[1] in self.ports else match[0]

    def command(self, name):
        service, home = self.services[name], self.folder / name
        home.mkdir(exist_ok=True)
        for mount in service.get("volumes", []):
            if mount["type"] == "bind":
                text = self.local(name, Path(mount["source"]).read_text())
                Path(self.local(name, mount["target"])).write_text(text)
        words = [self.local(name, word) for word in service["command"]]
        if "entrypoint" in service:
            words[:0] = [
                self.local(name, word.replace("$$", "$")) for word in service["entrypoint"]
            ]
        elif "build" in service:
            words[:0] = sys.executable, "-m", "apnap"
        else:
            words[0] = self.program(words[0])
        if name == "redis":
            words += ["--bind", "127.0.0.1", "--port", str(self.ports[name])]
        if name == "mosquitto":  # as root it would become a user who cannot read this folder
            with open(home / "mosquitto.conf", "a") as config:
                config.write("user root\n")
        variables = [f"{key}={value}" for key, value in service.get("environment", {}).items()]
        return ["env", *(self.local(name, each) for each in variables), *words]

    def is_healthy(self, name):
        kind, *words = self.services[name]["healthcheck"]["test"]
        words = [sys.executable if word == "python" else self.local(name, word) for word in words]
        proxied = os.environ | {"http_proxy": f"http://127.0.0.1:{self.ports['proxy']}"}
        proxied |= {"no_proxy": "", "NO_PROXY": ""}  # Docker passes its own proxy to containers
        shell = kind == "CMD-SHELL"
        return not subprocess.run(words, shell=shell, env=proxied, capture_output=True).returncode


@pytest.fixture
async def stack(services, tmp_path, program, mosquitto, monkeypatch):
    folders = [mosquitto, Path(sys.executable).parent, os.environ["PATH"]]
    monkeypatch.setenv("PATH", os.pathsep.join(map(str, folders)))
    for helper in ("redis-cli", "mosquitto_sub", "wget"):
        program(helper)
    stack = Stack(services, tmp_path, program)
    with contextlib.ExitStack() as running:
        stack.running = {}
        for name in ("redis", "mosquitto", "node1", "node2", "balancer"):
            process = Program(tmp_path / name, stack.ports[name], *stack.command(name))
            stack.running[name] = running.enter_context(process)
            await eventually(lambda name=name: stack.is_healthy(name))
        yield stack


def test_only_the_balancer_and_the_read_only_listener_are_published(services):
    published = {
        (name, port["host_ip"], port["target"])
        for name, service in services.items()
        for port in service.get("ports", [])
    }
    assert published == {("balancer", "127.0.0.1", 8080), ("mosquitto", "127.0.0.1", 1884)}


async def test_the_stack_plays_on_when_a_node_is_stopped(stack):
    async with aiomqtt.Client("127.0.0.1", stack.ports["public"]) as watcher:
        await watcher.subscribe("apnap/v1/matches/+/result", qos=1)
        await watcher.publish("apnap/v1/matches/forged/result", b"forged", qos=1)
        command = [*stack.command("loadtest"), "--matches=4", "--seconds=8", "--json"]
        load = await asyncio.create_subprocess_exec(*command, stdout=subprocess.PIPE)
        try:
            first = await asyncio.wait_for(anext(watcher.messages), PATIENCE)
            assert stack.running["node1"].stop(signal.SIGTERM) == 0
            output, _ = await asyncio.wait_for(load.communicate(), 2 * PATIENCE)
        finally:
            if load.returncode is None:
                load.kill()
    assert json.loads(first.payload)["t"] == "result"
    totals = json.loads(output)
    assert (load.returncode, totals["errors"]) == (0, 0)
    assert totals["decisions"] > 0 and totals["views_checked"] > 0
    with pytest.raises(urllib.error.HTTPError, match="403"):
        await asyncio.to_thread(urllib.request.urlopen, f"{stack.url}/metrics")


async def test_the_broker_keeps_results_for_an_absent_subscriber_and_nobody_elses(stack):
    def organiser():
        port = stack.ports["public"]
        return aiomqtt.Client("127.0.0.1", port, identifier="organiser", clean_session=False)

    async def play():
        async with Client(stack.url) as host:
            table = await host.create("bench")
            await host.add_bot("random", "bench")
            await host.until(lambda: host.table.games)
            await host.concede()
        await eventually(lambda: not store.hlen("apnap:{lobby}:tables"))
        await eventually(lambda: not store.xlen("apnap:{lobby}:results"))
        return table.match

    async with organiser() as client:
        await client.subscribe("apnap/v1/matches/+/result", qos=1)
    for name in (None, "apnap"):
        async with aiomqtt.Client("127.0.0.1", stack.ports["public"], username=name) as stranger:
            await stranger.publish("apnap/v1/matches/forged/result", b"forged", qos=1)
    with redis.Redis("127.0.0.1", stack.ports["redis"]) as store:
        matches = [await play(), await play()]
        stack.running["mosquitto"].stop()
        await asyncio.to_thread(stack.running["mosquitto"].start)
        matches.append(await play())
    async with organiser() as client, asyncio.timeout(20):
        kept = [await anext(client.messages) for _ in matches]
    assert [message.topic.value.split("/")[3] for message in kept] == matches
