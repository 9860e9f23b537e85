"""Every rule number that the source, the tests and the docs cite is in the rule book."""

import re
import tokenize

from tests.support.paths import ROOT

RULE = r"[1-9]\d\d\.[1-9]\d{0,2}[a-z]{0,2}"
# Not a version, an address, a price or a measurement.
CITATION = re.compile(rf"(?<![\w.,$/-])({RULE})(?![\w%]|\.\d| ?(?:ms|µs|s|[kMG]i?B)\b)")
FOLDERS = ("server", "protocol", "client_sdk", "tests", "docs")
ABOUT_RULES = ("rules", "scenarios", "architecture", "adding-cards")


def prose(path):
    """Comments and strings. Pages with measurements count only where they speak of rules."""
    if path.suffix == ".py":
        with tokenize.open(path) as source:
            tokens = tokenize.generate_tokens(source.readline)
            return [(t.start[0], t.string) for t in tokens if t.type != tokenize.NUMBER]
    lines = enumerate(path.read_text(encoding="utf-8").splitlines(), 1)
    whole = path.suffix == ".txt" or path.stem in ABOUT_RULES
    return [(number, line) for number, line in lines if whole or "rule" in line.lower()]


def test_every_cited_rule_exists(shared):
    book = (shared / "data" / "comprehensive-rules.txt").read_text(encoding="utf-8-sig")
    rules = set(re.findall(rf"^({RULE})\b", book, re.MULTILINE))
    paths = [p for f in FOLDERS for k in ("py", "md", "txt") for p in (ROOT / f).rglob(f"*.{k}")]
    cited = [
        (rule, f"{path.relative_to(ROOT)}:{number}")
        for path in paths
        for number, text in prose(path)
        if len(text) > 4
        for rule in CITATION.findall(text)
    ]
    assert len(cited) > 300
    assert [f"{where}: {rule}" for rule, where in cited if rule not in rules] == []
