"""Each written entry is needed, and has a scenario that fails without it. Model-labelled.

The scenarios are in `cases/`, by the card's name. A title is "Card name -- what it shows".
"""

from collections import defaultdict
from pathlib import Path

import pytest

from apnap.engine.mechanics.continuous.power_and_toughness import SetStats
from apnap.engine.mechanics.game.variants import OnlyIn
from apnap.engine.mechanics.instructions.remembering import Choose
from apnap.engine.mechanics.instructions.sequences import sequence
from apnap.engine.mechanics.replacement.as_it_enters import EnterDefined
from apnap.engine.model.abilities import Stackable, Static
from apnap.engine.model.aims import aims_of
from apnap.engine.model.node import changed, walk
from apnap.engine.phrases.amounts import ZERO
from apnap.engine.phrases.selectors import THIS
from apnap.oracle import reading
from apnap.oracle.compiler import compile_card
from apnap.oracle.printed import Refusal
from apnap.oracle.written.entries import entries
from tests.support.table import attempt, cases_in, play

CASES = defaultdict(list)
for path in sorted(Path(__file__).with_name("cases").glob("*.txt")):
    for title, case in cases_in(path).items():
        CASES[title.rpartition(" -- ")[0]].append(case)
ENTRIES = [pytest.param(one, id=f"{one.card} {one.key}") for one in entries().values()]
NO_SIZE = Static(THIS, (SetStats(ZERO, ZERO, defines=True),))  # a star needs a definition


def idle(ability):
    """With its cost, trigger and targets, but no effect."""
    aims = aims_of(ability)
    parts = [Choose(target) for target in (THIS, *aims.targets)]
    if aims.modal is not None:
        modes = [sequence(*map(Choose, (THIS, *targets))) for targets in aims.by_mode]
        parts.append(changed(aims.modal, modes=tuple(modes)))
    return changed(ability, effect=sequence(*parts))


def without(entry, printed, monkeypatch):
    """The card, with that entry's abilities doing nothing."""
    as_written = reading._as_written

    def blanked(other, *rest):
        abilities = as_written(other, *rest)
        if other is not entry:
            return abilities
        kept = [idle(one) for one in abilities if isinstance(one, Stackable)]
        nodes = [node for one in abilities for node in walk(one)]
        starred = "*" in printed.faces[0].power
        defines = any(isinstance(node, SetStats) and (node.defines or starred) for node in nodes)
        defines = defines or any(isinstance(node, EnterDefined) for node in nodes)
        return (*kept, NO_SIZE) if defines else tuple(kept)

    with monkeypatch.context() as patch:
        patch.setattr(reading, "_as_written", blanked)
        patch.setattr(reading, "_read", reading._read.__wrapped__)
        return compile_card(printed)


def is_for_another_variant(entry, printed):
    """It has no effect in any game that is played here, so no scenario can miss it."""
    with reading.paragraphs_read() as read:
        compile_card(printed)
    abilities = [ability for one in read if one.entry is entry for ability in one.abilities]
    return bool(abilities) and all(isinstance(ability, OnlyIn) for ability in abilities)


@pytest.mark.parametrize("name", CASES)
def test_a_written_card_plays_its_scenarios(name):
    for case in CASES[name]:
        play(case)


@pytest.mark.parametrize("entry", ENTRIES)
def test_an_entry_has_a_scenario_that_fails_without_its_effect(entry, library, monkeypatch):
    printed = library.record(entry.card).printed
    blank = without(entry, printed, monkeypatch)
    results = [attempt(case, blank).result for case in CASES.get(entry.card, ())]
    assert "fail" in results or (results and is_for_another_variant(entry, printed))


@pytest.mark.parametrize("entry", ENTRIES)
def test_an_entry_is_used_and_the_grammar_has_not_caught_up(entry, library):
    printed = library.record(entry.card).printed
    with reading.paragraphs_read() as read:
        compile_card(printed)
    paragraph = next((one for one in read if one.entry is entry), None)
    assert paragraph, "no paragraph of the card has this key"
    try:
        reading.parsed(paragraph.words, paragraph.setting, paragraph.category)
    except Refusal:
        assert not entry.overrides, "there is no misreading to override"
    else:
        assert entry.overrides, "the grammar reads this paragraph now: delete the entry"
