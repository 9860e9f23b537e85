"""The time that players are charged for."""

import time


class Uptime:
    """A clock that runs only while heartbeats succeed, so an outage or a stall costs no one."""

    def __init__(self, beat: float) -> None:
        self._slack = beat * 1.5
        self._total = 0.0
        self._last = time.monotonic()

    def beat(self) -> None:
        now = time.monotonic()
        self._total += min(now - self._last, self._slack)
        self._last = now

    def silence(self) -> float:
        """Seconds since the last heartbeat."""
        return time.monotonic() - self._last

    def milliseconds(self) -> int:
        return int((self._total + min(time.monotonic() - self._last, self._slack)) * 1000)
