"""Protection (702.16), hexproof (702.11) and shroud (702.18)."""

import pytest

from tests.support.boards import aura, casts, creature, instant, is_legal, run, static

KNIGHT = creature("Knight", "Protection from green")
SPELLS = (
    "Vine | {G} | Instant | Target creature gets +1/+1 until end of turn.",
    "Storm | {G} | Instant | ~ deals 3 damage to each creature.",
    "Moss | {G} | Enchantment - Aura | Enchant creature | Enchanted creature gets +1/+1.",
)


@pytest.mark.parametrize(
    ("text", "side", "spell", "legal"),
    [
        ("Protection from green", "A", "Vine", False),
        ("Protection from green", "B", "Grow", True),
        ("Protection from instants", "B", "Grow", False),
        ("Hexproof", "A", "Grow", True),
        ("Hexproof", "B", "Grow", False),
        ("Hexproof from green", "A", "Vine", True),
        ("Hexproof from green", "B", "Vine", False),
        ("Hexproof from green", "B", "Grow", True),
        ("Shroud", "A", "Grow", False),
    ],
)
def test_targeting(text, side, spell, legal):
    """702.16b, 702.11b, 702.11d, 702.18a."""
    mine, theirs = ("Knight", "") if side == "A" else ("", "Knight")
    script = f"""
        A: {{battlefield: [Forest, {mine}], hand: [{spell}]}}
        B: {{battlefield: [{theirs}]}}
        script: [{casts(f"{spell} > Knight")}]
    """
    assert is_legal(script, creature("Knight", text), *SPELLS) == legal


def test_damage_is_prevented_and_blocks_are_barred():
    """702.16e, 702.16f."""
    run(
        f"""
        A: {{battlefield: [Forest, Knight, Bear], hand: [Storm]}}
        script: [{casts("Storm")}]
        expect: [{{damage: Knight, is: 0}}, {{count: graveyard, card: Bear, is: 1}}]
        """,
        *(KNIGHT, *SPELLS),
    )
    block = """
        A: {battlefield: [Knight]}
        B: {battlefield: [Bear]}
        script: [{attack: Knight}, {block: Bear, attacker: Knight}]
    """
    assert not is_legal(block, KNIGHT)


def test_the_chosen_colour_sheds_an_aura():
    """702.16c."""
    run(
        f"""
        A: {{battlefield: [Forest, Ox], hand: [Moss, Bless]}}
        script: [{casts("Moss > Ox", "Bless > Ox")}]
        answers: [{{pick: [Green]}}]
        expect: [{{count: graveyard, card: Moss, is: 1}}]
        """,
        *SPELLS,
        instant(
            "Bless",
            "Target creature gains protection from the color of your choice until end of turn.",
        ),
    )


def test_a_granted_protection_remembers_the_granters_choice():
    """607.2d."""
    run(
        f"""
        A: {{battlefield: [Forest, Bear, Elf], hand: [Veil, Storm]}}
        script: [{casts("Veil > Bear", "Storm")}]
        answers: [{{pick: [Green]}}]
        expect: [{{damage: Bear, is: 0}}, {{count: graveyard, card: Elf, is: 1}}]
        """,
        *SPELLS,
        aura(
            "Veil",
            "As ~ enters, choose a color. | Enchanted creature has protection from the "
            "chosen color.",
        ),
    )


@pytest.mark.parametrize(("target", "legal"), [("B", False), ("Bear", False), ("A", True)])
def test_a_player_and_their_permanents_share_hexproof(target, legal):
    """702.11c."""
    script = f"""
        A: {{hand: [Zap]}}
        B: {{battlefield: [Bear, Dome]}}
        script: [{casts(f"Zap > {target}")}]
    """
    assert is_legal(script, static("Dome", "You and creatures you control have hexproof.")) == legal


def test_losing_hexproof_loses_its_variants():
    """702.11e."""
    script = f"""
        A: {{battlefield: [Glare, Forest], hand: [Vine]}}
        B: {{battlefield: [Knight]}}
        script: [{casts("Vine > Knight")}]
    """
    glare = static("Glare", "Creatures your opponents control lose hexproof.")
    assert is_legal(script, glare, creature("Knight", "Hexproof from green"), *SPELLS)
