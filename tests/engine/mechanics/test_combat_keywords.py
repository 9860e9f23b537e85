"""Keywords that act in combat (702)."""

import pytest

from tests.support.boards import casts, creature, run


def fight(text, blockers, expect, size="2/2", others=""):
    __tracebackhide__ = True
    blocks = "".join(f", {{block: {name}, attacker: Hero}}" for name in blockers.split())
    attacks = "".join(f", {{attack: {name}}}" for name in others.split())
    run(
        f"""
        A: {{battlefield: [Hero, Hawk]}}
        B: {{battlefield: [Bear, Elf, Ox]}}
        script: [{{attack: Hero}}{attacks}{blocks}]
        expect: [{expect}]
        """,
        creature("Hero", text, size),
    )


@pytest.mark.parametrize(
    ("text", "blockers", "life", "dead"),
    [
        ("Trample", "Bear Elf", 18, 2),  # 702.19b
        ("Trample, deathtouch", "Ox", 16, 1),  # 702.2c
        ("Double strike", "", 10, 0),  # 702.4b
        ("Double strike, trample", "Bear", 12, 1),
        ("Double strike", "Bear", 20, 1),
        ("You may have ~ assign its combat damage as though it weren't blocked.", "Bear", 15, 0),
        ("~ assigns combat damage equal to its toughness rather than its power.", "", 11, 0),
    ],
)
def test_assigning_damage(text, blockers, life, dead):
    """510.1."""
    fight(text, blockers, f"{{life: B, is: {life}}}, {{count: graveyard, is: {dead}}}", "5/9")


@pytest.mark.parametrize(
    ("text", "blockers", "expect"),
    [
        ("First strike", "Bear", "{damage: Hero, is: 0}"),  # 702.7b
        ("Indestructible", "Ox", "{damage: Hero, is: 3}"),  # 702.12b
        ("Lifelink", "Elf", "{life: A, is: 22}"),  # 702.15b
        ("Vigilance", "", "{tapped: Hero, is: false}"),  # 702.20b
        ("Wither", "Ox", "{pt: Ox, is: [1, 3]}, {damage: Ox, is: 0}"),  # 702.80a
        ("Infect", "", "{life: B, is: 20}, {counters: B, kind: poison, is: 2}"),  # 702.90b
        ("Toxic 1, toxic 2", "", "{life: B, is: 18}, {counters: B, kind: poison, is: 3}"),
        ("Bushido 3", "Bear Elf", "{pt: Hero, is: [5, 5]}"),  # 702.45a
        ("Rampage 3", "Bear Elf Ox", "{pt: Hero, is: [8, 8]}"),  # 702.23a
        ("Flanking", "Elf Bear", "{damage: Hero, is: 1}"),  # 702.25a
        ("Exalted, exalted", "", "{life: B, is: 16}"),  # 702.83a
        ("Dethrone", "", "{counters: Hero, kind: +1/+1, is: 1}"),  # 702.105a
    ],
)
def test_one_attacker(text, blockers, expect):
    fight(text, blockers, expect)


@pytest.mark.parametrize(("text", "life"), [("Exalted", 17), ("Battle cry", 16), ("Melee", 16)])
def test_two_attackers(text, life):
    """702.83b, 702.91a, 702.121a."""
    fight(text, "", f"{{life: B, is: {life}}}", others="Hawk")


def test_melee_and_dethrone_look_at_the_players_attacked():
    """702.121a, 702.105a: a planeswalker is no player, and C has less life."""
    run(
        """
        A: {battlefield: [Hero, Elf, Hawk]}
        C: {life: 10}
        D: {battlefield: [Walker]}
        script: [{attack: Hero, defender: C}, {attack: Elf}, {attack: Hawk, defender: Walker}]
        expect: [{pt: Hero, is: [4, 4]}]
        """,
        creature("Hero", "Melee, dethrone"),
    )


def test_prowess_and_increment():
    """702.108a, 702.191a."""
    run(
        f"""
        A: {{battlefield: [Monk, Pupil, Forest*3], hand: [Heal, Elf, Bear]}}
        script: [{casts("Heal", "Elf", "Bear")}]
        expect: [{{pt: Monk, is: [3, 3]}}, {{pt: Pupil, is: [2, 4]}}]
        """,
        creature("Monk", "Prowess"),
        creature("Pupil", "Increment", "1/3"),
    )
