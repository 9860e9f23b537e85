"""Compose's own commands and config files, run as plain processes on loopback."""

import asyncio
import contextlib
import json
import re
import signal
import subprocess
import sys
import urllib.error
import urllib.request
from pathlib import Path

import aiomqtt
import pytest
import yaml

from tests.support.paths import ROOT
from tests.support.stack import PATIENCE, Program, eventually, free_port


@pytest.fixture(scope="module")
def services(program):
    command = [program("docker-compose"), "--env-file=/dev/null", "--profile=loadtest", "config"]
    return yaml.safe_load(subprocess.check_output(command, cwd=ROOT))["services"]


class Stack:
    """Each container's address becomes a port here, and each mounted path a file in `folder`."""

    def __init__(self, services, folder, program):
        self.services, self.folder, self.program = services, folder, program
        self.ports = {name: free_port() for name in [*services, "public"]}
        self.url = f"http://127.0.0.1:{self.ports['balancer']}"

    def local(self, name, text):
        text = text.replace("0.0.0.0:8080", "balancer:8080").replace("0.0.0.0", "127.0.0.1")
        text = re.sub(r"\b(\w+):\d{4}\b", self._address, text)
        text = re.sub(r"\b1884\b", str(self.ports["public"]), text)
        text = re.sub(r"\b(6379|1883|8765|8080)\b", str(self.ports[name]), text)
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
        if "build" in service:
            words[:0] = sys.executable, "-m", "apnap"
        else:
            words[0] = self.program(words[0])
        if name == "redis":
            words += ["--bind", "127.0.0.1", "--port", str(self.ports[name])]
        if name == "mosquitto":  # as root it would become a user who cannot read this folder
            with open(words[-1], "a") as config:
                config.write("user root\n")
        variables = [f"{key}={value}" for key, value in service.get("environment", {}).items()]
        return ["env", *(self.local(name, each) for each in variables), *words]

    def is_healthy(self, name):
        kind, *words = self.services[name]["healthcheck"]["test"]
        words = [sys.executable if word == "python" else self.local(name, word) for word in words]
        return not subprocess.run(words, shell=kind == "CMD-SHELL", capture_output=True).returncode


@pytest.fixture
async def stack(services, tmp_path, program):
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
