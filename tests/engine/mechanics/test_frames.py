"""Sagas, Classes, levelers and Cases."""

from apnap.oracle.compiler import compile_card
from apnap.oracle.printed import PrintedCard, PrintedFace
from tests.support.table import card, play

CARDS = (
    "Tale | {0} | Enchantment - Saga | I — You gain 1 life. | II, III — You gain 10 life.",
    "Skim | {0} | Enchantment - Saga | Read ahead | I — You gain 1 life. | II — You gain 10 life.",
    "Hasten | {0} | Sorcery | Put two lore counters on target enchantment.",
    "Study | Enchantment - Class | {G}: Level 2 | Creatures you control get +1/+1. | {G}: Level"
    " 3 | When this Class becomes level 3, you gain 3 life.",
    "Pupil | Creature | 1/1 | Level up {0} | LEVEL 1-2 | 2/2 | Flying | LEVEL 3+ | 5/5",
    "Riddle | Enchantment - Case | To solve — You control a creature. | Solved — Creatures you"
    " control get +1/+1.",
    "Ox | Creature | 3/3",
)


def test_a_saga_is_sacrificed_after_its_last_chapter():
    """714.2b, 714.3, 714.4"""
    play(
        """
        A: {hand: [Tale]}
        script: [{cast: Tale}, {check: {life: A, is: 21}, turn: 2}]
        stop: {turn: 5}
        expect: [{life: A, is: 41}, {count: graveyard, card: Tale, is: 1}]
        """,
        *CARDS,
    )


def test_a_saga_goes_at_once_if_its_last_chapter_has_no_target():
    """603.3d, 704.5s"""
    play(
        """
        A: {hand: [Duel]}
        script: [{cast: Duel}, wait, {check: {count: graveyard, card: Duel, is: 1}}]
        expect: [{count: battlefield, card: Duel, is: 0}]
        """,
        "Duel | {0} | Enchantment - Saga | I — Destroy target creature.",
    )


def test_every_chapter_that_is_passed_triggers():
    """714.2b"""
    play(
        """
        A: {hand: [Tale, Hasten]}
        script: [{cast: Tale}, wait, {cast: Hasten}]
        expect: [{life: A, is: 41}]
        """,
        *CARDS,
    )


def test_a_class_gains_its_levels_in_order():
    """716.2a"""
    play(
        """
        A: {battlefield: [Study, Ox, Forest*2]}
        script:
        - {check: {can_activate: "{G}: Level 3", is: false}}
        - {check: {pt: Ox, is: [3, 3]}}
        - {activate: "{G}: Level 2"}
        - wait
        - {activate: "{G}: Level 3"}
        expect: [{pt: Ox, is: [4, 4]}, {life: A, is: 23}]
        """,
        *CARDS,
    )


def test_a_leveler_has_only_its_current_band():
    """711.2a, 711.2b"""
    play(
        """
        A: {battlefield: [{card: Pupil, counters: {level: 2}}]}
        script: [{check: {has: Pupil, keyword: flying, is: true}}, {activate: Level up}]
        expect: [{pt: Pupil, is: [5, 5]}, {has: Pupil, keyword: flying, is: false}]
        """,
        *CARDS,
    )


def test_a_case_is_solved_at_the_end_step():
    """719.3a, 719.3c"""
    play(
        """
        A: {battlefield: [Riddle, Ox]}
        script: [{check: {pt: Ox, is: [3, 3]}}, {check: {pt: Ox, is: [4, 4]}, turn: 2}]
        """,
        *CARDS,
    )


def test_read_ahead_skips_the_earlier_chapters():
    """702.155a, 702.155b"""
    play(
        """
        A: {hand: [Skim]}
        script: [{cast: Skim}]
        answers: [{number: 2}]
        expect: [{life: A, is: 30}, {count: graveyard, card: Skim, is: 1}]
        """,
        *CARDS,
    )


def test_a_stationed_spacecraft_becomes_a_creature():
    """702.184a, 721.2"""
    text = "Station\n3+ | Flying"
    ship = PrintedFace("Ship", "Artifact — Spacecraft", "{1}", text, "5", "5")
    play(
        """
        A: {battlefield: [Ship, Ox]}
        script: [{check: {has: Ship, type: Creature, is: false}}, {activate: Station}]
        expect: [{pt: Ship, is: [5, 5]}, {has: Ship, keyword: flying, is: true}]
        """,
        compile_card(PrintedCard("Ship", (ship,))),
        *CARDS,
    )


def test_a_prepared_spell_is_cast_once_as_a_copy():
    """722.3a, 722.3c"""
    text = "Tutor | {0} | Creature | 1/1 | This creature enters prepared."
    play(
        """
        A: {hand: [Tutor]}
        script: [{cast: Tutor}, wait, {cast: Lesson}, wait, {check: {can_cast: Lesson, is: false}}]
        expect: [{life: A, is: 22}, {count: battlefield, is: 1}, {count: graveyard, is: 0}]
        """,
        card(f"{text} // Lesson | {{0}} | Sorcery | You gain 2 life.", "prepare"),
    )
