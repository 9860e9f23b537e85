"""The connection to an MQTT broker, for a node and for a subscriber."""

import ssl
from typing import Any
from urllib.parse import unquote, urlsplit

import aiomqtt


class BrokerClient(aiomqtt.Client):
    def _on_socket_register_write(self, client: Any, userdata: Any, sock: Any) -> None:
        """aiomqtt would watch the descriptor a tick later, even if the socket has closed by then
        and the number has gone to another."""

        def watch() -> None:
            if sock.fileno() >= 0:
                self._loop.add_writer(sock.fileno(), client.loop_write)

        self._loop.call_soon_threadsafe(watch)


def broker_options(url: str, ca_file: str | None = None) -> dict[str, Any]:
    """`aiomqtt.Client`'s arguments for `mqtt://[user:password@]host[:port]`, or `mqtts://...`."""
    parts = urlsplit(url)
    if parts.scheme not in ("mqtt", "mqtts") or not parts.hostname:
        raise ValueError("a broker's URL is mqtt://host[:port] or mqtts://host[:port]")
    secure = parts.scheme == "mqtts"
    return {
        "hostname": parts.hostname,
        "port": parts.port or (8883 if secure else 1883),
        "username": unquote(parts.username) if parts.username else None,
        "password": unquote(parts.password) if parts.password else None,
        "tls_context": ssl.create_default_context(cafile=ca_file) if secure else None,
    }
