"""Restrictions, requirements and costs for attackers (508.1)."""

import pytest

from tests.support.boards import casts, creature, instant, is_legal, run, static

PRISON = static(
    "Prison",
    "Creatures can't attack you unless their controller pays {2} for each creature they control "
    "that's attacking you.",
)


@pytest.mark.parametrize(
    ("text", "attackers", "legal"),
    [
        ("Defender", "Hero", False),
        ("Defender | ~ can attack as though it didn't have defender.", "Hero", True),
        ("~ can't attack alone.", "Hero", False),
        ("~ can't attack alone.", "Hero Bear", True),
        ("~ can't attack unless defending player controls a Forest.", "Hero", True),
        ("~ can't attack unless defending player controls a Mountain.", "Hero", False),
        ("No more than one creature can attack each combat.", "Bear", True),
        ("No more than one creature can attack each combat.", "Hero Bear", False),
        ("Creatures with power 2 or less can't attack.", "Bear", False),
    ],
)
def test_restrictions(text, attackers, legal):
    """508.1c."""
    lines = ", ".join(f"{{attack: {name}}}" for name in attackers.split())
    script = f"""
        A: {{battlefield: [Hero, Bear, Mountain]}}
        B: {{battlefield: [Forest]}}
        script: [{lines}]
    """
    assert is_legal(script, creature("Hero", text)) == legal


def test_a_requirement_can_drag_another_creature_along():
    """508.1d."""
    run(
        """
        A: {battlefield: [Hero, Elf]}
        stop: {step: main2}
        expect: [{life: B, is: 17}]
        """,
        creature("Hero", "~ attacks each combat if able. | ~ can't attack alone."),
    )


@pytest.mark.parametrize(
    ("lands", "defender", "life", "tapped"),
    [(4, "B", 17, 6), (3, "B", 20, 0), (0, "Walker", 20, 2)],
)
def test_a_cost_to_attack_is_paid_in_full_or_not_at_all(lands, defender, life, tapped):
    """508.1h to 508.1j."""
    script = f"""
        A: {{battlefield: [Bear, Elf{", Mountain" * lands}]}}
        B: {{battlefield: [Prison, Walker]}}
        script: [{{attack: Bear, defender: {defender}}}, {{attack: Elf, defender: {defender}}}]
        answers: [{{confirm: true}}]
        expect: [{{life: B, is: {life}}}, {{count: battlefield, tapped: true, is: {tapped}}}]
    """
    assert is_legal(script, PRISON) == (lands != 3)


@pytest.mark.parametrize(
    "text",
    [
        "Goad target creature.",
        "Until your next turn, creatures target opponent controls attack each combat if able and "
        "attack a player other than you if able.",
    ],
)
def test_it_must_attack_someone_else(text):
    """701.15b."""
    run(
        f"""
        A: {{hand: [Taunt]}}
        B: {{battlefield: [Bear]}}
        C: {{battlefield: [Walker]}}
        script: [{casts("Taunt > Bear" if "Goad" in text else "Taunt > B")}]
        stop: {{turn: 2, step: main2}}
        expect: [{{life: A, is: 20}}, {{life: C, is: 18}}]
        """,
        instant("Taunt", text),
    )


def test_a_requirement_for_a_players_next_turn_alone():
    run(
        """
        A: {battlefield: [Champion]}
        B: {battlefield: [Bear]}
        script: [{activate: "+2", targets: [B]}]
        stop: {turn: 4, step: main2}
        expect: [{counters: Champion, kind: loyalty, is: 6}, {life: A, is: 20}]
        """,
        "Champion | {0} | Planeswalker - Gideon | 6 | +2: During target opponent's next turn, "
        "creatures that player controls attack ~ if able.",
    )


@pytest.mark.parametrize(("exerts", "life"), [(True, 16), (False, 18)])
def test_exert(exerts, life):
    """508.1g, 701.43a."""
    run(
        f"""
        A: {{battlefield: [Hero]}}
        script: [{{attack: Hero}}]
        answers: [{{confirm: {exerts}}}]
        stop: {{turn: 3, step: upkeep}}
        expect: [{{life: B, is: {life}}}, {{tapped: Hero, is: {exerts}}}]
        """,
        creature(
            "Hero", "You may exert ~ as it attacks. When you do, it gets +2/+0 until end of turn."
        ),
    )


@pytest.mark.parametrize(("enlists", "life"), [(True, 15), (False, 18)])
def test_enlist(enlists, life):
    """702.154a: a creature that has just arrived cannot be tapped for it."""
    run(
        f"""
        A: {{battlefield: [Hero, Ox], hand: [Cub]}}
        script: [{casts("Cub")}, {{attack: Hero}}]
        answers: [{{confirm: {enlists}}}]
        expect: [{{life: B, is: {life}}}, {{tapped: Ox, is: {enlists}}}, {{tapped: Cub, is: false}}]
        """,
        creature("Hero", "Enlist"),
    )


def test_a_creature_that_comes_later_is_not_goaded():
    """701.15b."""
    run(
        f"""
        A: {{hand: [Taunt]}}
        B: {{battlefield: [Elf], hand: [Raider]}}
        script: [{casts("Taunt")}, {{cast: Raider, player: B, turn: 2}}]
        stop: {{step: main2}}
        expect: [{{life: A, is: 19}}]
        """,
        instant("Taunt", "Goad all creatures you don't control."),
        creature("Raider", "Haste"),
    )
