"""A token bucket."""

import time


class Throttle:
    __slots__ = ("_at", "_burst", "_rate", "_units")

    def __init__(self, rate: float, burst: float) -> None:
        self._rate, self._burst, self._units = rate, burst, burst
        self._at = time.monotonic()

    def take(self, units: float) -> bool:
        now = time.monotonic()
        self._units = min(self._burst, self._units + (now - self._at) * self._rate)
        self._at = now
        if self._units < units:
            return False
        self._units -= units
        return True

    def give(self, units: float) -> None:
        self._units += units
