"""Phrases about what has happened this turn, and in what order."""

import pytest

from tests.support.spells import cast
from tests.support.table import play

TRICK = "Trick | {0} | Instant | Scry 1."
OTTER = "Otter | {0} | Creature - Otter | 1/1"


@pytest.mark.parametrize(("tricks", "life"), [(1, 20), (2, 21), (3, 21)])
def test_the_nth_spell_counts_only_its_players_spells_of_that_kind(tricks, life):
    script = ["{cast: Otter}", "{player: B, cast: Trick}", "wait"]
    script += ["{cast: Trick}", "wait"] * tricks
    play(
        f"""
        A: {{battlefield: [Tally], hand: [Trick*3, Otter]}}
        B: {{hand: [Trick]}}
        script: [{", ".join(script)}]
        expect: [{{life: A, is: {life}}}]
        """,
        "Tally | Enchantment | Whenever you cast a spell, if it's the second instant spell "
        "you cast this turn, you gain 1 life.",
        TRICK,
        OTTER,
    )


@pytest.mark.parametrize(("seat", "life"), [("A", 21), ("B", 20)])
def test_counters_put_on_a_permanent_under_your_control(seat, life):
    cast(
        "Put a +1/+1 counter on target creature. If a +1/+1 counter was put on a permanent "
        "under your control this turn, you gain 1 life.",
        f"{seat}: {{battlefield: [Otter]}}\nexpect: [{{life: A, is: {life}}}]",
        OTTER,
        targets="Otter",
    )
