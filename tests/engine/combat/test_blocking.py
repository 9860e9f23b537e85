"""Evasion, restrictions and requirements for blockers (509.1)."""

import pytest

from tests.support.boards import creature, is_legal, run

GUARDS = (
    creature("Spider", "Reach"),
    "Golem | {0} | Artifact Creature - Golem | 2/2",
    creature("Wraith", "Shadow"),
)


@pytest.mark.parametrize(
    ("text", "blockers", "legal"),
    [
        ("Flying", "Bear", False),
        ("Flying", "Spider Hawk", True),
        ("Menace", "Bear", False),
        ("Menace", "Bear Ox", True),
        ("Fear", "Bear", False),
        ("Fear", "Golem", True),
        ("Intimidate", "Bear", False),
        ("Intimidate", "Golem", True),
        ("Skulk", "Ox", False),
        ("Skulk", "Bear", True),
        ("Shadow", "Bear", False),
        ("Shadow", "Wraith", True),
        ("Vigilance", "Wraith", False),
        ("Horsemanship", "Hawk", False),
        ("Forestwalk", "Bear", False),
        ("Mountainwalk", "Bear", True),
        ("~ can't be blocked by more than one creature.", "Bear Ox", False),
        ("~ can't be blocked by more than one creature. | Menace", "Bear", False),
        ("~ can't be blocked except by three or more creatures.", "Bear Ox", False),
        ("~ can't be blocked except by three or more creatures.", "Bear Ox Hawk", True),
        ("~ can't be blocked by creatures with power 3 or greater.", "Ox", False),
        ("~ can't be blocked except by artifact creatures.", "Golem", True),
        ("~ can't be blocked except by artifact creatures.", "Ox", False),
        ("All creatures able to block ~ do so. | Flying", "Spider", True),
        ("Creatures with power less than ~'s power can't block it.", "Hawk", False),
        ("Creatures with power less than ~'s power can't block it.", "Bear", True),
    ],
)
def test_evasion(text, blockers, legal):
    """509.1b, 702.9b, 702.111b, 702.36b, 702.13b, 702.118b, 702.28b, 702.31b, 702.14c."""
    names = blockers.split()
    blocks = ", ".join(f"{{block: {name}, attacker: Hero}}" for name in names)
    script = f"""
        A: {{battlefield: [Hero, Mountain]}}
        B: {{battlefield: [Forest, {", ".join(names)}]}}
        script: [{{attack: Hero}}, {blocks}]
    """
    assert is_legal(script, creature("Hero", text), *GUARDS) == legal


@pytest.mark.parametrize(
    ("text", "damage"),
    [
        ("All creatures able to block ~ do so.", 3),
        ("~ must be blocked if able.", 1),
        ("~ must be blocked if able. | Menace", 2),
        ("All creatures able to block ~ do so. | ~ can't be blocked by more than one creature.", 1),
        ("All creatures able to block ~ do so. | Flying", 0),
        ("Provoke", 1),
    ],
)
def test_requirements(text, damage):
    """509.1c, 702.39a."""
    run(
        f"""
        A: {{battlefield: [Hero]}}
        B: {{battlefield: [Elf*3]}}
        script: [{{attack: Hero}}]
        expect: [{{damage: Hero, is: {damage}}}]
        """,
        creature("Hero", text, "0/9"),
    )


def test_blocking_an_additional_creature():
    """510.1d."""
    run(
        """
        A: {battlefield: [Elf, Hawk]}
        B: {battlefield: [Guard]}
        script:
        - {attack: Elf}
        - {attack: Hawk}
        - {block: Guard, attacker: Elf}
        - {block: Guard, attacker: Hawk}
        expect: [{count: graveyard, player: A, is: 2}, {damage: Guard, is: 2}]
        """,
        creature("Guard", "Reach | ~ can block an additional creature each combat.", "2/4"),
    )


def test_a_creature_stays_blocked_when_its_blocker_leaves():
    """509.1h, 702.19d: only trample gets through."""
    run(
        """
        A: {battlefield: [Ox, Hero], hand: [Kill*2]}
        B: {battlefield: [Bear, Elf]}
        script:
        - {attack: Ox}
        - {attack: Hero}
        - {block: Bear, attacker: Ox}
        - {block: Elf, attacker: Hero}
        - {cast: Kill, targets: [Bear], step: declare_blockers}
        - {cast: Kill, targets: [Elf]}
        stop: {step: main2}
        expect: [{life: B, is: 18}]
        """,
        creature("Hero", "Trample"),
    )
