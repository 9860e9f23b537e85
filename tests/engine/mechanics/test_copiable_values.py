"""What a copy has, and keeps when it flips, transforms or turns face down (707.2, 707.3)."""

import pytest

from tests.support.table import card, play

MIMIC = (
    "Mimic | {0} | Creature | 0/0 | You may have ~ enter as a copy of any creature on the"
    " battlefield."
)
TWIN = "Twin | {0} | Instant | Create a token that's a copy of target creature."
SHIFT = (
    "Shift | {0} | Instant | Target creature you control becomes a copy of target creature an"
    " opponent controls."
)
PUPIL = card("Pupil | Creature | 1/1 | {0}: Flip ~. // Master | Creature | 5/5", "flip")
SCRIBE = card(
    "Scribe | Creature | 1/1 | ~ enters prepared. | {0}: ~ becomes prepared."
    " // Tonic | {0} | Instant | You gain 3 life.",
    "prepare",
)
COPYING = ["{cast: Mimic}", "{cast: Twin}", "{cast: Shift}"]
BOARD = """
    A: {{battlefield: [Gray Ogre], hand: [Mimic, Twin, Shift]}}
    B: {{battlefield: [{original}]}}
    script: [{script}]
    answers: [{{pick: [{name}]}}]
    expect: [{expect}]
    """


@pytest.mark.parametrize("copying", COPYING)
def test_a_copy_of_a_flip_card_flips(copying):
    """110.5c"""
    script = f"{copying}, wait, {{activate: '{{0}}'}}"
    expect = "{count: battlefield, player: A, card: Master, is: 1}"
    text = BOARD.format(original="Pupil", name="Pupil", script=script, expect=expect)
    play(text, MIMIC, TWIN, SHIFT, PUPIL)


@pytest.mark.parametrize("copying", COPYING)
def test_a_copy_of_a_flipped_permanent_is_not_flipped(copying):
    script = f"{{player: B, step: upkeep, activate: '{{0}}'}}, {copying[:-1]}, step: main1}}"
    expect = "{count: battlefield, player: A, card: Pupil, is: 1}"
    text = BOARD.format(original="Pupil", name="Master", script=script, expect=expect)
    play(text, MIMIC, TWIN, SHIFT, PUPIL)


@pytest.mark.parametrize("copying", COPYING)
def test_a_copy_has_the_prepare_spell(copying):
    """722.2b"""
    script = f"{copying}, wait, {{activate: '{{0}}'}}, wait, {{cast: Tonic}}, wait"
    script += ", {check: {can_cast: Tonic, is: false}}"
    text = BOARD.format(original="Scribe", name="Scribe", script=script, expect="{life: A, is: 23}")
    play(text, MIMIC, TWIN, SHIFT, SCRIBE)


def test_a_double_faced_card_that_entered_as_a_copy_transforms_and_is_still_one():
    """712.18"""
    play(
        """
        A: {battlefield: [Gray Ogre], hand: [Mimic, Moon]}
        script: [{cast: Mimic}, wait, {cast: Moon}]
        expect: [{count: battlefield, card: Gray Ogre, is: 2}]
        """,
        MIMIC + " // Shore | Land",
        "Moon | {0} | Instant | Transform each creature you control.",
    )


def test_the_exceptions_of_a_copied_spell_hold_for_its_back_face():
    """707.10g"""
    play(
        """
        A: {hand: [Hero, Major, Moon]}
        script: [{cast: Hero}, {cast: Major}, wait, {cast: Moon}]
        expect: [{count: battlefield, card: Wolf King, is: 2}]
        """,
        "Hero | {0} | Legendary Creature | 1/1 // Wolf King | Legendary Creature | 3/3",
        "Major | {0} | Instant | Copy target creature spell, except it isn't legendary.",
        "Moon | {0} | Instant | Transform each creature you control.",
    )


@pytest.mark.parametrize("copying", COPYING)
def test_a_copy_that_is_turned_face_down_has_the_morph_cost_that_it_copied(copying):
    """702.37e, 708.8"""
    script = f"{copying}, wait, {{activate: '{{0}}: Turn'}}, wait, {{activate: Morph}}"
    expect = "{count: battlefield, player: A, card: Lurker, is: 1}"
    play(
        BOARD.format(original="Lurker", name="Lurker", script=script, expect=expect),
        *(MIMIC, TWIN, SHIFT),
        "Lurker | Creature | 4/4 | {0}: Turn ~ face down. | Morph {0}",
    )


def test_a_card_that_enters_as_a_copy_of_a_room_is_locked():
    """709.5d"""
    play(
        """
        A: {hand: [Hall, Mirror], battlefield: [Gray Ogre]}
        script: [{cast: Hall}, wait, {cast: Mirror}]
        expect: [{pt: Gray Ogre, is: [3, 3]}, {count: battlefield, is: 3}]
        """,
        card(
            "Hall | {0} | Enchantment - Room | Creatures you control get +1/+1."
            " // Vault | {9} | Enchantment - Room | Creatures you control have flying.",
            "split",
        ),
        "Mirror | {0} | Enchantment | You may have ~ enter as a copy of any enchantment on the"
        " battlefield.",
    )
