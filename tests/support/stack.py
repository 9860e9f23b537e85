"""Real processes for tests and benchmarks: Redis, Mosquitto, nodes, and a relay to cut."""

import asyncio
import contextlib
import signal
import socket
import subprocess
import sys
import time
import urllib.request

import redis

PATIENCE = 90


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


def accepts(port):
    with contextlib.suppress(OSError), socket.create_connection(("127.0.0.1", port), 1):
        return True
    return False


async def eventually(condition, seconds=PATIENCE):
    """Poll a function or coroutine function until it gives something true."""
    async with asyncio.timeout(seconds):
        while True:
            result = condition()
            result = await result if asyncio.iscoroutine(result) else result
            if result:
                return result
            await asyncio.sleep(0.03)


class Program:
    """A process that listens on `port`, and can be stopped and started again."""

    def __init__(self, folder, port, *command):
        folder.mkdir(parents=True, exist_ok=True)
        self.folder, self.port, self.command = folder, port, [str(word) for word in command]
        self.process = None

    def __enter__(self):
        return self.start()

    def __exit__(self, *_):
        self.stop(signal.SIGKILL)

    def ready(self):
        return accepts(self.port)

    def start(self):
        with (self.folder / "output").open("a") as output:
            self.process = subprocess.Popen(
                self.command, cwd=self.folder, stdout=output, stderr=subprocess.STDOUT
            )
        deadline = time.monotonic() + PATIENCE
        while not self.ready():
            if self.process.poll() is not None or time.monotonic() > deadline:
                self.process.kill()
                raise RuntimeError(f"{self.command[0]} did not start:\n{self.output()}")
            time.sleep(0.02)
        return self

    def send(self, number):
        self.process.send_signal(number)

    def stop(self, number=signal.SIGTERM):
        self.send(number)
        return self.process.wait(PATIENCE)

    def output(self):
        return (self.folder / "output").read_text()


class Redis(Program):
    def __init__(self, binary, folder, *options, sync="always"):
        port = free_port()
        self.url = f"redis://127.0.0.1:{port}"
        settings = ["--bind", "127.0.0.1", "--port", port, "--save", "", "--appendonly", "yes"]
        super().__init__(folder, port, binary, *settings, "--appendfsync", sync, *options)

    def client(self):
        return redis.Redis.from_url(self.url)

    def ready(self):
        try:
            with self.client() as client:
                return client.ping()
        except redis.ConnectionError as error:
            return isinstance(error, redis.AuthenticationError)


class Mosquitto(Program):
    def __init__(self, binary, folder, *lines):
        port = free_port()
        super().__init__(folder, port, binary, "-c", "mosquitto.conf")
        self.url = f"mqtt://127.0.0.1:{port}"
        # As root it would otherwise become a user that cannot write here.
        head = ["user root", "persistence true", f"persistence_location {folder}/"]
        lines = [*head, f"listener {port} 127.0.0.1", *(lines or ["allow_anonymous true"])]
        (folder / "mosquitto.conf").write_text("\n".join(lines) + "\n")


class Server(Program):
    def __init__(self, folder, *options):
        port = free_port()
        self.url = f"http://127.0.0.1:{port}"
        command = [sys.executable, "-m", "apnap", "serve", "--port", port, "--data-dir", folder]
        super().__init__(folder, port, *command, *options)

    def get(self, path):
        with urllib.request.urlopen(self.url + path, timeout=PATIENCE) as response:
            return response.read().decode()

    def ready(self):
        with contextlib.suppress(OSError):
            return self.get("/healthz") == "ok\n"
        return False

    def metrics(self):
        lines = [line.split() for line in self.get("/metrics").splitlines() if line[0] != "#"]
        return {name.removeprefix("apnap_"): float(value) for name, value in lines}


class Relay:
    """Passes connections on to a port, until they are cut."""

    def __init__(self, port):
        self.target, self.writers, self._blocked = port, set(), False

    async def __aenter__(self):
        self.server = await asyncio.start_server(self._relay, "127.0.0.1", 0)
        self.port = self.server.sockets[0].getsockname()[1]
        self.url = f"http://127.0.0.1:{self.port}"
        return self

    async def __aexit__(self, *_):
        self.server.close()
        self.cut()

    def cut(self):
        for writer in list(self.writers):
            writer.transport.abort()

    @contextlib.contextmanager
    def blocked(self):
        """Cut the connections, and let no new one through for now."""
        self._blocked = True
        self.cut()
        yield
        self._blocked = False

    async def _relay(self, reader, writer):
        if self._blocked:
            return writer.transport.abort()
        with contextlib.suppress(OSError, asyncio.CancelledError), contextlib.closing(writer):
            inner_reader, inner_writer = await asyncio.open_connection("127.0.0.1", self.target)
            self.writers |= {writer, inner_writer}
            await asyncio.gather(_pipe(reader, inner_writer), _pipe(inner_reader, writer))
            self.writers -= {writer, inner_writer}


async def _pipe(reader, writer):
    with contextlib.suppress(OSError), contextlib.closing(writer):
        while (data := await reader.read(65536)) and not writer.is_closing():
            writer.write(data)
