"""Figures for Prometheus."""

from bisect import bisect_left
from dataclasses import dataclass, field, fields

_BOUNDS = (0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 1.0, 5.0)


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

    def render(self, gauges: dict[str, tuple[float, str]]) -> str:
        lines: list[str] = []

        def add(name: str, kind: str, text: str, value: float | None = None) -> None:
            lines.extend([f"# HELP {name} {text}", f"# TYPE {name} {kind}"])
            lines.extend([] if value is None else [f"{name} {value}"])

        for each in fields(self):
            if each.metadata:
                value = getattr(self, each.name)
                add(f"apnap_{each.name}_total", "counter", each.metadata["help"], value)
        for name, (value, text) in gauges.items():
            add(name, "counter" if name.endswith("_total") else "gauge", text, value)
        add("apnap_write_seconds", "histogram", "Time for Redis to store a batch of changes.")
        total = 0
        for bound, count in zip([*_BOUNDS, "+Inf"], self.write_buckets, strict=True):
            total += count
            lines.append(f'apnap_write_seconds_bucket{{le="{bound}"}} {total}')
        lines += [
            f"apnap_write_seconds_sum {self.write_seconds}",
            f"apnap_write_seconds_count {total}",
        ]
        return "\n".join(lines) + "\n"
