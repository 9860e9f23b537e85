"""How many cards each pattern of the grammar serves.

python -m tests.oracle.patterns             lists the patterns that serve one card or none
python -m tests.oracle.patterns --most 2    and those that serve two
python -m tests.oracle.patterns NAME...     lists the patterns that those cards use

A pattern serves a supported card if it is part of the best reading of one of the card's paragraphs,
or of the words in one of its written entries.
"""

import inspect
import multiprocessing
from functools import cache
from pathlib import Path
from types import SimpleNamespace
from typing import NamedTuple

import click

from apnap.oracle import grammar, reading
from apnap.oracle.compiler import compile_card
from apnap.oracle.parsing import parser
from apnap.oracle.printed import Refusal
from tests.support.revisions import real_cards

GRAMMAR = Path(grammar.__file__).parent


class Pattern(NamedTuple):
    """As it is written. The forms that it is expanded to, such as "draws", count as one."""

    file: str
    line: int
    text: str


class Weight(int):
    """The parser adds up the weights of a reading's rules, so the sum can tell which they were."""

    def __new__(cls, weight, parts):
        made = super().__new__(cls, weight)
        made.parts = parts
        return made

    def __add__(self, other):
        return Weight(int(self) + int(other), (self, other))

    __radd__ = __add__

    def patterns(self):
        for part in self.parts:
            if isinstance(part, Pattern):
                yield part
            elif isinstance(part, Weight):
                yield from part.patterns()


_used = [set()]  # by the card in hand, and by each paragraph that is being read for it


def _collecting(function, *arguments):
    _used.append(set())
    try:
        return function(*arguments), _used[-1]
    finally:
        _used.pop()


def load_traced_grammar():
    """Every pattern. From now on, this process notes those that it reads with."""
    assert not parser._CATEGORIES, "the grammar is loaded already"
    add_rule, whole, read = parser.add_rule, parser.Parse.whole, reading._read.__wrapped__
    patterns = set()

    def add_traced(category, text, action, *, preference=None, **options):
        frame, shown = inspect.currentframe(), text
        while frame.f_code.co_name != "<module>":
            if frame.f_code is parser.listing.__code__:
                shown = f"a list of <{frame.f_locals['item']}>"
            frame = frame.f_back
        file = Path(frame.f_code.co_filename).relative_to(GRAMMAR).as_posix()
        patterns.add(pattern := Pattern(file, frame.f_lineno, shown))
        weight = Weight(preference.weight if preference else 0, (pattern,))
        add_rule(category, text, action, preference=SimpleNamespace(weight=weight), **options)

    def whole_traced(parse, category):
        readings = whole(parse, category)
        for _, _, weight in readings:
            if weight == readings[0][2] and isinstance(weight, Weight):
                _used[-1].update(weight.patterns())
        return readings

    read_once = cache(lambda *arguments: _collecting(read, *arguments))

    def read_traced(*arguments):
        paragraph, used = read_once(*arguments)
        if not isinstance(paragraph, Refusal):
            _used[-1].update(used)
        return paragraph

    parser.add_rule, parser.Parse.whole, reading._read = add_traced, whole_traced, read_traced
    reading.load_grammar()
    return sorted(patterns)


def patterns_of(name):
    """A refused card is served by none."""
    try:
        return _collecting(compile_card, real_cards().record(name).printed)[1]
    except Refusal:
        return set()


def cards_served(names):
    """By pattern, those of the cards named that it serves."""
    served = {pattern: [] for pattern in load_traced_grammar()}
    with multiprocessing.get_context("fork").Pool() as pool:
        for name, patterns in zip(names, pool.imap(patterns_of, names, 250), strict=True):
            for pattern in patterns:
                served[pattern].append(name)
    return served


@click.command(help=__doc__)
@click.option("--most", default=1, show_default=True, help="List those that serve no more cards.")
@click.argument("names", nargs=-1)
def main(most, names):
    served = cards_served(names or real_cards().names())
    for (file, line, text), cards in served.items():
        if cards if names else len(cards) <= most:
            click.echo(f"{file}:{line}\t{text}\t{'; '.join(cards)}")
    sizes = [len(cards) for cards in served.values()]
    click.echo(f"{len(sizes)} patterns: {sizes.count(1)} serve one card, {sizes.count(0)} none")


if __name__ == "__main__":
    main()
