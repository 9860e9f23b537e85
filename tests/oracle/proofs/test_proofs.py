import random
from pathlib import Path

import pytest

from apnap.cards import builtin
from apnap.oracle.compiler import compile_card
from apnap.oracle.printed import PrintedCard, PrintedFace
from tests.oracle.proofs import mutations, trials
from tests.oracle.proofs.sampling import rng_for, supported
from tests.support.table import cases_in, play

STAGED = cases_in(Path(__file__).parent / "staged.txt")


def made_up(type_line, text):
    return PrintedCard("Zap", (PrintedFace("Zap", type_line, "{R}", text),))


def test_a_changed_text_is_read_differently_or_refused(library):
    sample = supported(library, 300)
    results = [mutations.check(library.record(name).printed, rng) for name, rng in sample]
    assert [fault for _, faults in results for fault in faults] == []
    assert sum(count for count, _ in results) > 3000


def test_the_mutation_check_catches_a_compiler_that_skips_a_sentence(monkeypatch):
    def careless(printed):
        first, *_ = printed.faces[0].text.split(".")
        return compile_card(made_up("Instant", f"{first}."))

    monkeypatch.setattr(mutations, "compile_card", careless)
    _, faults = mutations.check(
        made_up("Instant", "Draw a card. You gain 2 life."), random.Random(0)
    )
    assert any("You gain 3 life" in fault for fault in faults)


def test_sampled_cards_can_be_played(library):
    sample = supported(library, 120, seed=1)
    unmet = [trials.check(library.card(name), rng) for name, rng in sample]
    assert sum(map(bool, unmet)) <= 6, [line for lines in unmet for line in lines]


@pytest.mark.parametrize("name", builtin.CARDS)
def test_built_in_cards_can_be_played(name):
    assert trials.check(builtin.CARDS[name], rng_for(name, 0)) == []


@pytest.mark.parametrize(
    "way",
    [
        "Mayhem {R}",
        "Surge {R}",
        "Freerunning {R}",
        "If an opponent cast three or more spells this turn, you may pay {0} rather than pay "
        "this spell's mana cost.",
        "If four or more creatures are attacking, you may pay {0} rather than pay "
        "this spell's mana cost.",
    ],
)
def test_a_trial_brings_about_what_a_way_to_cast_needs(way):
    card = compile_card(made_up("Instant", f"{way}\nYou gain 1 life."))
    assert trials.check(card, random.Random(0)) == []


@pytest.mark.parametrize("name", STAGED)
def test_an_ability_that_no_generated_board_allows(name):
    play(STAGED[name])


def test_a_trial_reports_an_ability_that_it_could_not_use():
    card = compile_card(made_up("Artifact", "Pay 900 life: Draw a card."))
    assert trials.check(card, random.Random(0)) == [
        "Zap: no chance to activate Pay 900 life: Draw a card."
    ]
