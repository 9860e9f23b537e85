"""Figures for Prometheus."""

from __future__ import annotations

import time
from bisect import bisect_left
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field, fields
from itertools import accumulate
from multiprocessing.sharedctypes import RawArray
from typing import TYPE_CHECKING, NamedTuple

if TYPE_CHECKING:
    from apnap.service.node import Node

_BOUNDS = (0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 1.0, 5.0)
_MAX_SAMPLES = 64


def _counter(text: str) -> int:
    return field(default=0, metadata={"help": text})


@dataclass(slots=True)
class Metrics:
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
    write_buckets: list[int] = field(default_factory=lambda: [0] * (len(_BOUNDS) + 1))
    write_seconds: float = 0.0

    def time_write(self, seconds: float) -> None:
        self.write_buckets[bisect_left(_BOUNDS, seconds)] += 1
        self.write_seconds += seconds


class Sample(NamedTuple):
    """`head` has the comment lines before it. `combine` makes one value of all the workers'."""

    name: str
    value: float
    head: str = ""
    combine: Callable[[Iterable[float]], float] = sum


class Siblings:
    """Workers share a port, so whichever is scraped must answer for all. Made before forking."""

    def __init__(self, workers: int) -> None:
        self._rows = [RawArray("d", _MAX_SAMPLES) for _ in range(workers)]
        self.own = 0

    def exchange(self, own: list[Sample]) -> list[Sample]:
        self._rows[self.own][: len(own)] = [sample.value for sample in own]
        return [
            sample._replace(value=sample.combine(row[index] for row in self._rows))
            for index, sample in enumerate(own)
        ]


def _head(name: str, kind: str, text: str) -> str:
    return f"# HELP {name} {text}\n# TYPE {name} {kind}\n"


def samples(node: Node) -> list[Sample]:
    metrics, found = node.metrics, []

    def add(
        name: str, value: float, text: str, combine: Callable[[Iterable[float]], float] = sum
    ) -> None:
        kind = "counter" if name.endswith("_total") else "gauge"
        found.append(Sample(name, value, _head(name, kind, text), combine))

    for each in fields(metrics):
        if each.metadata:
            add(f"apnap_{each.name}_total", getattr(metrics, each.name), each.metadata["help"])
    add("apnap_connections", len(node.gateway.sessions), "Open websockets.")
    add("apnap_matches", len(node.host.slots), "Matches owned here.")
    add("apnap_nodes", len(node.mesh.peers) + 1, "Nodes that are alive.", max)
    add("apnap_redis_up", int(not node.paused), "Whether heartbeats reach Redis.", min)
    add("apnap_mqtt_up", int(bool(node.mqtt and node.mqtt.up)), "Whether the broker is there.", min)
    add("process_cpu_seconds_total", time.process_time(), "User and system CPU time.")
    name = "apnap_write_seconds"
    head = _head(name, "histogram", "Time for Redis to store a batch of changes.")
    for bound, count in zip([*_BOUNDS, "+Inf"], accumulate(metrics.write_buckets), strict=True):
        found.append(Sample(f'{name}_bucket{{le="{bound}"}}', count, head))
        head = ""
    found.append(Sample(f"{name}_sum", metrics.write_seconds))
    return [*found, Sample(f"{name}_count", sum(metrics.write_buckets))]


def exposition(node: Node) -> str:
    found = samples(node) if node.siblings is None else node.siblings.exchange(samples(node))
    return "".join(f"{sample.head}{sample.name} {sample.value:.15g}\n" for sample in found)
