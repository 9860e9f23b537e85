"""The verbs of gists are a declared set, which the protocol's page lists."""

import re
from pathlib import Path

from apnap.engine.casting.costs import Spending
from apnap_protocol.gist_verbs import GistVerb

PAGE = Path(__file__).parents[2] / "docs" / "protocol.md"


def test_the_protocol_lists_each_verb_once():
    table = PAGE.read_text().split("### Verbs of gists")[1].split("| --- | --- |")[1]
    rows = [row.split("|")[2] for row in table.split("\n\n")[0].strip().splitlines()]
    assert sorted(re.findall("`(.*?)`", "".join(rows))) == sorted(GistVerb)


def test_each_way_to_spend_an_object_has_a_verb():
    assert set(Spending) <= set(GistVerb)
