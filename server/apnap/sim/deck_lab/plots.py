"""The report's plots, as SVG. They are laid out in percentages, so their text never shrinks."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Mapping, Sequence
from typing import Final
from xml.etree.ElementTree import Element

from apnap.sim.deck_lab.markup import tag
from apnap.sim.intervals import Rate

_MOST_COLUMNS: Final = 14
_TOP, _FLOOR, _BARS, _HEIGHT = 10, 150, 196, 230


def _percent(share: float) -> str:
    return f"{share * 100:.2f}%"


class Scale:
    """An axis in whole tens of percent that holds all the intervals, and a `mark` to judge by."""

    def __init__(self, intervals: Sequence[tuple[float, float]], mark: float) -> None:
        ends = [mark, *[end for interval in intervals for end in interval]]
        self.low = int(min(ends) * 10 // 1) / 10
        self.high = max(self.low + 0.1, -int(-max(ends) * 10 // 1) / 10)
        self.mark = mark

    def _x(self, value: float) -> str:
        return _percent(0.03 + 0.94 * (value - self.low) / (self.high - self.low))

    def axis(self, style: str) -> Element:
        """`style` is a format, such as `.0%`."""
        return tag(
            "svg",
            tag("text", format(self.low, style), x=0, y=14),
            tag("text", format(self.high, style), x="100%", y=14, text_anchor="end"),
            class_="range",
            aria_hidden="true",
        )

    def whisker(self, value: float, low: float, high: float) -> Element:
        """It is coloured only if the whole interval lies to one side of the mark."""
        side = "above" if low > self.mark else "below" if high < self.mark else "level"
        mark = self._x(self.mark)
        return tag(
            "svg",
            tag("line", x1=mark, x2=mark, y1=0, y2="100%", class_="mark"),
            tag("line", x1=self._x(low), x2=self._x(high), y1="50%", y2="50%", class_="whisker"),
            tag("circle", cx=self._x(value), cy="50%", r=4),
            class_=f"range {side}",
            aria_hidden="true",  # the same figures are in its row
        )


def turn_groups(rates: Sequence[Mapping[int, Rate]]) -> list[range]:
    """Columns for all the decks' plots. The longest 2% of games share the last."""
    games = defaultdict[int, int](int)
    for deck in rates:
        for turn, rate in deck.items():
            games[turn] += rate.games
    if not games:
        return []
    turns, left = sorted(games), sum(games.values()) // 50
    while games[turns[-1]] <= left:
        left -= games[turns.pop()]
    width = -((turns[0] - turns[-1] - 1) // _MOST_COLUMNS)
    groups = [range(start, start + width) for start in range(turns[0], turns[-1] + 1, width)]
    return [*groups[:-1], range(groups[-1].start, max(games) + 1)]


def by_turn(rates: Mapping[int, Rate], groups: Sequence[range], mark: float) -> Element:
    """The win rate of the games that ended on each turn, over a bar for how many did."""
    totals = [sum((r for turn, r in rates.items() if turn in group), Rate()) for group in groups]
    most, width = max((total.games for total in totals), default=0), 0.88 / max(1, len(groups))
    parts = [tag("text", "games", x=0, y=_BARS - 2)]
    for share in (0, 0.25, 0.5, 0.75, 1):
        parts.append(tag("line", x1="11%", x2="100%", y1=_y(share), y2=_y(share), class_="grid"))
        parts.append(tag("text", f"{share:.0%}", x=0, y=_y(share) + 4))
    parts.append(tag("line", x1="11%", x2="100%", y1=_y(mark), y2=_y(mark), class_="mark"))
    said = []
    for place, (group, total) in enumerate(zip(groups, totals, strict=True)):
        left = 0.12 + place * width
        x, open_ended = _percent(left + width / 2), group is groups[-1] and len(group) > 1
        label = f"{group.start}+" if open_ended else str(group.start)
        parts.append(tag("text", label, x=x, y=_BARS + 14, text_anchor="middle"))
        if not total.games:
            continue
        turns = f"Turn {group.start}" + (f" to {group[-1]}" if len(group) > 1 else "")
        said.append(f"{turns}: won {total.wins} of {total.games}, {total}")
        (low, high), tall = total.interval(), round(max(1, 34 * total.games / most), 1)
        bar = {"x": _percent(left + width * 0.1), "width": _percent(width * 0.8), "height": tall}
        column = (
            tag("title", said[-1]),
            tag("rect", y=round(_BARS - tall, 1), **bar),
            tag("line", x1=x, x2=x, y1=_y(low), y2=_y(high), class_="whisker"),
            tag("circle", cx=x, cy=_y(total.share), r=4),
        )
        side = "above" if low > mark else "below" if high < mark else "level"
        parts.append(tag("g", *column, class_=side))
    step = len(groups[0]) if len(groups) > 1 else 1
    caption = "the game's last turn" + (f", {step} turns to a column" if step > 1 else "")
    parts.append(tag("text", caption, x="56%", y=_HEIGHT - 3, text_anchor="middle"))
    label = ". ".join(said) or "No games"
    return tag("svg", *parts, width="100%", height=_HEIGHT, role="img", aria_label=label)


def _y(share: float) -> float:
    return round(_FLOOR - share * (_FLOOR - _TOP), 1)
