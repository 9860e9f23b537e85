"""The count of the cards that each pattern serves."""

import subprocess
import sys

from tests.support.paths import ROOT


def test_a_pattern_serves_the_cards_whose_text_or_entries_it_reads(shared):
    """In a process of its own, since the grammar is traced as it is loaded."""
    names = ["Shock", "Lightning Bolt", "Scryb Sprites", "Trinisphere"]
    command = [sys.executable, "-m", "tests.oracle.patterns", *names]
    lines = subprocess.check_output(command, cwd=ROOT, text=True).splitlines()
    served = dict(line.split("\t")[1:] for line in lines[:-1])
    assert served["any [<:other>] target"] == "Shock; Lightning Bolt"
    assert served["flying"] == "Scryb Sprites"
    assert served["untapped"] == "Trinisphere"  # by the words in its entry
    assert "destroy <object>" not in served
