"""Figures for Prometheus. Play only adds to plain numbers, which are read when they are wanted."""

import time
from bisect import bisect_left
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field, fields
from itertools import accumulate
from multiprocessing.sharedctypes import RawArray
from typing import Any

from prometheus_client import generate_latest
from prometheus_client.core import CounterMetricFamily, GaugeMetricFamily, HistogramMetricFamily
from prometheus_client.metrics_core import Metric
from prometheus_client.registry import Collector

_BOUNDS = (0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 1.0, 5.0)


def _counter(text: str) -> int:
    return field(default=0, metadata={"help": text})


def _gauge(text: str, combine: Callable[[list[float]], float]) -> Any:
    return field(metadata={"help": text, "combine": combine})


@dataclass(slots=True)
class Metrics:
    """What a node has counted since it started."""

    decisions: int = _counter("Answers from clients that were stored.")
    requests: int = _counter("Messages received from clients.")
    refusals: int = _counter("Requests refused as malformed or over a limit.")
    sent_bytes: int = _counter("Bytes of messages sent to clients.")
    slow_readers: int = _counter("Connections dropped for not reading.")
    matches_finished: int = _counter("Matches that ended on this node.")
    takeovers: int = _counter("Matches resumed after another owner.")
    leases_lost: int = _counter("Writes refused because the match had a new owner.")
    match_errors: int = _counter("Matches stopped by an exception.")
    mqtt_dropped: int = _counter("Events dropped while the broker was away or slow.")
    mqtt_refused: int = _counter("Messages that the broker refused. A result is offered again.")
    write_buckets: list[int] = field(default_factory=lambda: [0] * (len(_BOUNDS) + 1))
    write_seconds: float = 0.0

    def time_write(self, seconds: float) -> None:
        self.write_buckets[bisect_left(_BOUNDS, seconds)] += 1
        self.write_seconds += seconds


@dataclass(frozen=True)
class Gauges:
    """How a node stands now. Each field says how the workers' values make one."""

    connections: int = _gauge("Open websockets.", sum)
    matches: int = _gauge("Matches owned here.", sum)
    nodes: int = _gauge("Nodes that are alive.", max)
    redis_up: int = _gauge("Whether heartbeats reach Redis.", min)
    mqtt_up: int = _gauge("Whether the broker is there.", min)


_COUNTERS = [each for each in fields(Metrics) if each.metadata]
_GAUGES = fields(Gauges)


def _counts(metrics: Metrics) -> list[float]:
    named = [getattr(metrics, each.name) for each in _COUNTERS]
    return [*named, time.process_time(), metrics.write_seconds, *metrics.write_buckets]


class Siblings:
    """Workers share a port, so whichever is scraped must answer for all. Made before forking.

    Each worker writes to the rows at `own`, which outlive it.
    """

    def __init__(self, workers: int) -> None:
        self.counts = [RawArray("d", len(_counts(Metrics()))) for _ in range(workers)]
        self.gauges = [RawArray("d", len(_GAUGES)) for _ in range(workers)]
        self.own = 0


class Exporter(Collector):
    """Answers a scrape. A worker counts on from where the one that it replaced left off."""

    def __init__(
        self, metrics: Metrics, gauges: Callable[[], Gauges], siblings: Siblings | None = None
    ) -> None:
        self._metrics, self._gauges = metrics, gauges
        self._all = siblings or Siblings(1)
        self._inherited = list(self._all.counts[self._all.own])

    def share(self) -> None:
        """Show this worker's figures to the others."""
        own, gauges = self._all.own, self._gauges()
        counts = zip(self._inherited, _counts(self._metrics), strict=True)
        self._all.counts[own][:] = [before + since for before, since in counts]
        self._all.gauges[own][:] = [getattr(gauges, each.name) for each in _GAUGES]

    def collect(self) -> Iterator[Metric]:
        self.share()
        totals = map(sum, zip(*self._all.counts, strict=True))
        for each in _COUNTERS:
            yield CounterMetricFamily(f"apnap_{each.name}", each.metadata["help"], next(totals))
        for index, each in enumerate(_GAUGES):
            value = each.metadata["combine"]([row[index] for row in self._all.gauges])
            yield GaugeMetricFamily(f"apnap_{each.name}", each.metadata["help"], value)
        cpu_seconds, write_seconds, *buckets = totals
        yield CounterMetricFamily("process_cpu_seconds", "User and system CPU time.", cpu_seconds)
        yield HistogramMetricFamily(
            "apnap_write_seconds",
            "Time for Redis to store a batch of changes.",
            list(zip([*map(str, _BOUNDS), "+Inf"], accumulate(buckets), strict=True)),
            write_seconds,
        )

    def exposition(self) -> str:
        """The body of `/metrics`."""
        return generate_latest(self).decode()
