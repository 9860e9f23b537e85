"""Every rule number that the source, the tests and the docs cite is in the rule book."""

import re
from pathlib import Path

ROOT = Path(__file__).parents[2]
RULE = r"[1-9]\d\d\.[1-9]\d{0,2}[a-z]{0,2}"
# Not a version, an address, a price or a measurement.
CITATION = re.compile(rf"(?<![\w.,$/-])({RULE})(?![\w%]|\.\d| ?(?:ms|µs|s|[kMG]i?B)\b)")
FOLDERS = ("server", "protocol", "client_sdk", "tests", "docs")


def citations(path):
    """In prose, which has measurements too, only a line that could be about rules counts."""
    for number, line in enumerate(path.read_text(encoding="utf-8").splitlines(), 1):
        for found in CITATION.finditer(line):
            is_figure = path.stem in ("performance", "operations") and found[1][-1].isdigit()
            if not is_figure or "rule" in line.lower():
                yield found[1], f"{path.relative_to(ROOT)}:{number}"


def test_every_cited_rule_exists(shared):
    book = (shared / "data" / "comprehensive-rules.txt").read_text(encoding="utf-8-sig")
    rules = set(re.findall(rf"^({RULE})\b", book, re.MULTILINE))
    paths = [
        p for f in FOLDERS for kind in ("py", "md", "txt") for p in (ROOT / f).rglob(f"*.{kind}")
    ]
    cited = [
        pair for path in [ROOT / "README.md", *paths] if path.exists() for pair in citations(path)
    ]
    assert len(cited) > 300
    assert [f"{where}: {rule}" for rule, where in cited if rule not in rules] == []
