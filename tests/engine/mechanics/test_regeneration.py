"""Regeneration (701.19), umbra armor (702.89) and shield counters (122.1c)."""

import pytest

from tests.support.boards import aura, casts, instant, run

CARDS = (
    instant("Mend", "Regenerate target creature."),
    instant("Doom", "Destroy target creature. It can't be regenerated."),
    instant("Wilt", "Target creature gets -2/-2 until end of turn."),
    aura("Halo", "Umbra armor"),
    instant("Plate", "Put a shield counter on target creature."),
)


@pytest.mark.parametrize(
    ("spells", "lives"),
    [
        ("Mend Kill", True),
        ("Mend Zap", True),
        ("Mend Zap Kill", False),
        ("Mend Doom", False),
        ("Mend Wilt", False),
        ("Halo Doom", True),
        ("Halo Zap", True),
        ("Halo Zap Kill", False),
        ("Plate Kill", True),
        ("Plate Zap", True),
        ("Plate Zap Kill", False),
        ("Plate Wilt", False),
    ],
)
def test_each_saves_it_from_one_destruction(spells, lives):
    names = spells.split()
    run(
        f"""
        A: {{battlefield: [Bear], hand: [{", ".join(names)}]}}
        script: [{casts(*[f"{name} > Bear" for name in names])}]
        expect: [{{count: battlefield, card: Bear, is: {int(lives)}}}]
        """,
        *CARDS,
    )


def test_regenerating_taps_it_and_takes_it_out_of_combat():
    """701.19a."""
    run(
        """
        A: {battlefield: [Ox], hand: [Mend, Kill]}
        B: {battlefield: [Bear]}
        script:
        - {attack: Ox}
        - {block: Bear, attacker: Ox}
        - {cast: Kill, targets: [Bear], step: declare_blockers}
        - {cast: Mend, targets: [Bear]}
        stop: {step: main2}
        expect: [{tapped: Bear, is: true}, {damage: Ox, is: 0}, {life: B, is: 20}]
        """,
        *CARDS,
    )
