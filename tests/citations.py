"""Which rules the tests cite, and which they do not.

    python -m tests.citations BOOK            a line for each section of the rule book
    python -m tests.citations BOOK 603 702.19 the rules under these numbers that no test cites

BOOK is the Comprehensive Rules as text. A citation shows that a test is about a rule, and no more.
"""

import re
import tokenize
from collections import defaultdict
from pathlib import Path

import click

from tests.support.paths import ROOT

RULE = r"[1-9]\d\d\.[1-9]\d{0,2}[a-z]{0,2}"
# Not a version, an address, a price or a measurement.
CITATION = re.compile(rf"(?<![\w.,$/-])({RULE})(?![\w%]|\.\d| ?(?:ms|µs|s|[kMG]i?B)\b)")
SOURCE = ("server", "protocol", "client_sdk")
ABOUT_RULES = ("rules", "scenarios", "architecture", "adding-cards")
# These name rules without testing them.
NOT_TESTS = ("left_out.txt", "citations.py", "test_citations.py", "-disputed.txt")


def prose(path):
    """Comments and strings. Pages with measurements count only where they speak of rules."""
    if path.suffix == ".py":
        with tokenize.open(path) as source:
            tokens = tokenize.generate_tokens(source.readline)
            return [(t.start[0], t.string) for t in tokens if t.type != tokenize.NUMBER]
    lines = enumerate(path.read_text(encoding="utf-8").splitlines(), 1)
    whole = path.suffix == ".txt" or path.stem in ABOUT_RULES
    return [(number, line) for number, line in lines if whole or "rule" in line.lower()]


def citations(*folders):
    """Each rule, with the file and the line that cites it."""
    paths = [p for f in folders for k in ("py", "md", "txt") for p in (ROOT / f).rglob(f"*.{k}")]
    return [
        (rule, path, number)
        for path in paths
        for number, text in prose(path)
        if len(text) > 4
        for rule in CITATION.findall(text)
    ]


def rules_in(book):
    """The text of each rule, by number."""
    return dict(re.findall(rf"^({RULE})\b\.? ?(.*)", book, re.MULTILINE))


def tested(rules, cited):
    """Those that are cited, and those with a lettered part that is."""
    return rules.keys() & {*cited, *(re.sub("[a-z]+$", "", rule) for rule in cited)}


def summary(book, in_tests, in_source):
    rules, sections = rules_in(book), defaultdict(list)
    titles = dict(re.findall(r"^(\d{3})\. (.+?)\s*$", book, re.MULTILINE))
    done = tested(rules, in_tests)
    for rule in rules:
        sections[rule[:3]].append(rule)
    yield f"{'':<48} rules  tested  only in the source"
    for number, own in [*sections.items(), ("all", list(rules))]:
        title = f"{number} {titles.get(number, '')}"[:48]
        gaps = in_source.intersection(own) - done
        yield f"{title:<48} {len(own):>5}  {len(done.intersection(own)):>6}  {len(gaps):>6}"


def untested(book, in_tests, in_source, numbers):
    """A star marks the rules that the source cites."""
    rules = rules_in(book)
    done = tested(rules, in_tests)
    under = re.compile("|".join(rf"{re.escape(number)}(?!\d)" for number in numbers))
    for rule, text in rules.items():
        if under.match(rule) and rule not in done:
            yield f"{'*' if rule in in_source else ' '} {rule:<9} {text[:100]}"


@click.command(help=__doc__.replace("\n\n    python", "\n\n\b\n    python"))
@click.argument("book", type=click.Path(exists=True, dir_okay=False, path_type=Path))
@click.argument("numbers", nargs=-1)
def main(book, numbers):
    text = book.read_text(encoding="utf-8-sig")
    in_tests = {rule for rule, path, _ in citations("tests") if not path.name.endswith(NOT_TESTS)}
    in_source = {rule for rule, _, _ in citations(*SOURCE)}
    if numbers:
        click.echo("\n".join(untested(text, in_tests, in_source, numbers)))
    else:
        click.echo("\n".join(summary(text, in_tests, in_source)))


if __name__ == "__main__":
    main()
