"""The connection to an MQTT broker, for a node and for a subscriber."""

import ssl
from typing import Any
from urllib.parse import unquote, urlsplit

import aiomqtt
from paho.mqtt.packettypes import PacketTypes
from paho.mqtt.properties import Properties


class BrokerClient(aiomqtt.Client):
    """Adds what aiomqtt leaves out of acknowledgements, in both directions."""

    _refusal = ""

    async def offer(
        self, topic: str, payload: bytes, *, retain: bool = False, seconds: int = 0
    ) -> str:
        """Publish at least once, and return the broker's reason if it refuses.

        Only MQTT 5 reports a refusal, and forgets a message after `seconds`. Offer one at a time.
        """
        self._refusal, properties = "", None
        if seconds:
            properties = Properties(PacketTypes.PUBLISH)  # type: ignore[no-untyped-call]
            properties.MessageExpiryInterval = seconds
        await self.publish(topic, payload, 1, retain, properties)
        return self._refusal

    def _on_publish(
        self, client: Any, userdata: Any, mid: int, reason_code: Any, properties: Any
    ) -> None:
        if reason_code.is_failure:
            self._refusal = str(reason_code)
        super()._on_publish(client, userdata, mid, reason_code, properties)

    def hold_acknowledgements(self) -> None:
        """The broker keeps each message until `acknowledge`. Call this before connecting."""
        self._client.manual_ack_set(True)

    def acknowledge(self, message: aiomqtt.Message) -> None:
        """Does nothing unless acknowledgements are held."""
        self._client.ack(message.mid, message.qos)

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
