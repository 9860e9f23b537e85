import pytest

from tests.support.table import attempt, play


def fight(attacker, blocker, blocks=1):
    """A attacks with one creature, and B blocks it with `blocks` of another."""
    lines = ", ".join(["{attack: Raider}", *["{block: Guard, attacker: Raider}"] * blocks])
    return attempt(
        f"A: {{battlefield: [Raider]}}\nB: {{battlefield: [Guard*2]}}\nscript: [{lines}]",
        f"Raider | {{R}} | Creature | {attacker}",
        f"Guard | {{W}} | Creature | {blocker}",
    )


@pytest.mark.parametrize(
    ("attacker", "blocker", "blocks", "dead", "lives"),
    [
        ("2/2", "2/2", 1, "Raider Guard", [20, 20]),  # 510.2
        ("4/4", "1/2", 2, "Guard Guard", [20, 20]),  # 510.1c
        ("2/2 | First strike", "2/2", 1, "Guard", [20, 20]),  # 702.7b
        ("2/2 | Double strike", "2/4", 1, "Raider Guard", [20, 20]),  # 702.4b
        ("2/2 | Double strike", "2/2", 1, "Guard", [20, 20]),  # 509.1h
        ("2/2 | Double strike, trample", "2/2", 1, "Guard", [20, 18]),  # 702.19d
        ("5/5 | Trample", "1/2", 2, "Guard Guard", [20, 19]),  # 702.19b
        ("5/5 | Trample, deathtouch", "1/9", 1, "Guard", [20, 16]),  # 702.2c
        ("5/5 | Trample", "1/2 | Protection from red", 1, "", [20, 17]),  # 702.16e
        ("3/3 | Lifelink", "1/1", 1, "Guard", [23, 20]),  # 702.15b
        ("1/1 | Indestructible", "5/5 | Deathtouch", 1, "", [20, 20]),  # 702.12b
        ("0/1 | Deathtouch", "0/1", 1, "", [20, 20]),  # 510.1a
    ],
)
def test_combat_damage(attacker, blocker, blocks, dead, lives):
    outcome = fight(attacker, blocker, blocks)
    players = outcome.game.players
    assert outcome.result == "pass"
    assert " ".join(card.chars.name for p in players for card in p.graveyard) == dead
    assert [player.life for player in players] == lives


@pytest.mark.parametrize(
    ("attacker", "blocker", "blocks", "legal"),
    [
        ("Flying", "Vigilance", 1, False),  # 702.9b
        ("Flying", "Reach", 1, True),  # 702.17b
        ("Menace", "Reach", 1, False),  # 702.111b
        ("Menace", "Reach", 2, True),
        ("Defender", "Reach", 0, False),  # 702.3b
        ("Protection from white", "Reach", 1, False),  # 702.16f
        ("~ can't be blocked by more than one creature.", "Reach", 2, False),  # 509.1b
        ("Trample", "~ can't block alone.", 1, False),
        ("~ can't attack alone.", "Reach", 0, False),  # 508.1c
    ],
)
def test_restrictions(attacker, blocker, blocks, legal):
    result = fight(f"1/1 | {attacker}", f"1/1 | {blocker}", blocks).result
    assert result == ("pass" if legal else "fail")


@pytest.mark.parametrize(
    ("attacker", "blockers"),
    [
        ("~ must be blocked if able.", 1),
        ("Menace | ~ must be blocked if able.", 2),
        ("All creatures able to block ~ do so.", 2),
        ("Flying | All creatures able to block ~ do so.", 0),
    ],
)
def test_as_many_requirements_are_obeyed_as_restrictions_allow(attacker, blockers):
    """509.1c"""
    log = fight(f"1/1 | {attacker}", "1/1", 0).log
    assert log.count("Guard blocks Raider") == blockers


def test_a_requirement_never_forces_a_payment():
    """508.1d"""
    play(
        "{A: {battlefield: [Zealot, Forest*2]}, B: {battlefield: [Gate]}, stop: {step: main2},"
        " expect: [{life: B, is: 20}]}",
        "Zealot | Creature | 1/1 | ~ attacks each combat if able.",
        "Gate | Enchantment | Creatures can't attack you unless their controller pays {2} for each"
        " creature they control that's attacking you.",
    )


def test_haste_and_vigilance():
    """302.6, 702.10b, 702.20b"""
    text = "A: {hand: [Scout]}\nscript: [{cast: Scout}, {attack: Scout}]\n"
    assert attempt(text, "Scout | {0} | Creature | 1/1").result == "fail"
    text += "expect: [{life: B, is: 19}, {tapped: Scout, is: false}]"
    play(text, "Scout | {0} | Creature | 1/1 | Haste, vigilance")


def test_ward_counters_a_spell_that_is_not_paid_for():
    """702.21a"""
    play(
        """
        A: {battlefield: [Mountain], hand: [Lightning Bolt]}
        B: {battlefield: [Sage]}
        script: [{cast: Lightning Bolt, targets: [Sage]}]
        expect: [{damage: Sage, is: 0}]
        """,
        "Sage | Creature | 1/1 | Ward {1}",
    )
