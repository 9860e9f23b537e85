"""Linked abilities (607), and the limits on abilities that are acquired (602.5c)."""

import pytest

from tests.support.table import play

JAILER = (
    "Jailer | {0} | Creature | 1/1 | {1}: Exile target land. | {2}: Destroy target creature."
    " | {3}: Return the exiled cards to the battlefield under their owners' control."
)
BOARD = """
    A: {{battlefield: [Jailer, Plains*9, {other}]}}
    B: {{battlefield: [Island, {{card: Gray Ogre, counters: {{finality: 1}}}}, Grizzly Bears]}}
    script: [{{activate: '{{1}}', targets: [Island]}}, {line}, wait, {{activate: '{{3}}'}}]
    expect: [{{count: exile, is: 1}}, {{count: battlefield, card: Island, is: 1}}]
    """


@pytest.mark.parametrize(
    ("other", "line"),
    [
        ("Forest", "{activate: '{2}', targets: [Gray Ogre]}"),
        ("Void", "{activate: '{2}', targets: [Grizzly Bears]}"),
        ("Gift", "{activate: '{0}', targets: [Grizzly Bears]}"),
    ],
)
def test_only_the_linked_ability_exiles_the_exiled_cards(other, line):
    """607.2a"""
    play(
        BOARD.format(other=other, line=line),
        JAILER,
        "Void | Artifact | If a creature would die, exile it instead.",
        'Gift | Artifact | Creatures you control have "{0}: Exile target creature."',
    )


def test_cards_exiled_for_a_cost_that_was_granted_are_not_exiled_with_it():
    """607.2q"""
    play(
        """
        A: {battlefield: [Digger], hand: [Keeper], graveyard: [Island*3]}
        script: [{cast: Keeper}, wait, {activate: '{0}'}]
        expect: [{count: exile, is: 3}]
        """,
        "Keeper | {3} | Creature | 1/1 | {1}: Exile target land. | {0}: Return the exiled cards to"
        " their owners' hands.",
        "Digger | Enchantment | Spells you cast have delve.",
    )


def test_a_choice_for_an_acquired_ability_leaves_the_printed_choice_alone():
    """607.5"""
    play(
        """
        A: {battlefield: [Gift, Idol, Gray Ogre]}
        script: [{activate: '{0}'}]
        answers: [{pick: [Red]}, {pick: [Blue]}]
        expect: [{pt: Gray Ogre, is: [3, 3]}]
        """,
        "Idol | Creature | 1/1 | As ~ enters, choose a color. | Creatures of the chosen color get"
        " +1/+1.",
        'Gift | Artifact | Colorless creatures you control have "{0}: Choose a color. This creature'
        ' gains protection from the chosen color until end of turn."',
    )


@pytest.mark.parametrize("limit", ["once each turn", "once"])
def test_each_of_two_like_abilities_has_its_own_limit(limit):
    """602.5c"""
    play(
        """
        A: {battlefield: [Gift*2, Gray Ogre]}
        script:
        - {activate: '{0}'}
        - {activate: '{0}'}
        - {check: {can_activate: '{0}', is: false}}
        expect: [{life: A, is: 22}]
        """,
        f'Gift | Artifact | Creatures you control have "{{0}}: You gain 1 life.'
        f' Activate only {limit}."',
    )


OOZE = (
    "Ooze | Creature | 1/1 | As long as this creature is on the battlefield, it has all activated"
    " abilities of all creature cards in all graveyards."
)
HEALER = "Healer | Creature | 1/1 | {0}: You gain 1 life. Activate only once each turn."


def test_a_limit_belongs_to_the_card_that_the_ability_came_from():
    """602.5c"""
    play(
        """
        A: {battlefield: [Ooze, Healer], graveyard: [Healer]}
        script:
        - {activate: '{0}', source: Ooze}
        - wait
        - Purge
        - Kill > Healer
        - {activate: '{0}', source: Ooze}
        - {check: {can_activate: '{0}', is: false}}
        expect: [{life: A, is: 22}]
        """,
        OOZE,
        HEALER,
        "Purge | {0} | Instant | Exile all graveyards.",
        "Kill | {0} | Instant | Destroy target creature.",
    )


MIMIC = "Mimic | {0} | Instant | Target creature becomes a copy of another target creature."


def test_each_copy_effect_brings_a_limit_of_its_own():
    """602.5c"""
    play(
        """
        A: {battlefield: [{card: Gray Ogre, as: it}]}
        B: {battlefield: [{card: Healer, as: healer}]}
        script:
        - Mimic > @it & @healer
        - {activate: '{0}'}
        - wait
        - {check: {can_activate: '{0}', is: false}}
        - Mimic > @it & @healer
        - {activate: '{0}'}
        expect: [{life: A, is: 22}]
        """,
        HEALER,
        MIMIC,
    )


def test_abilities_from_different_cards_are_not_linked_though_one_is_worded_alike():
    """607.5"""
    play(
        """
        A: {battlefield: [Ooze, Plains*4, Jailer], graveyard: [Jailer]}
        B: {battlefield: [Island]}
        script:
        - {activate: '{1}', source: Ooze, targets: [Island]}
        - wait
        - Purge
        - Kill > Jailer
        - {activate: '{3}', source: Ooze}
        expect: [{count: exile, card: Island, is: 1}]
        """,
        OOZE,
        JAILER,
        "Purge | {0} | Instant | Exile all graveyards.",
        "Kill | {0} | Instant | Destroy target creature.",
    )


def test_a_copy_finds_only_the_cards_that_it_exiled_as_that_copy():
    """607.5"""
    play(
        """
        A: {battlefield: [{card: Gray Ogre, as: it}, Plains*5]}
        B: {battlefield: [{card: Jailer, as: jailer}, Island, Forest]}
        script:
        - Mimic > @it & @jailer
        - {activate: '{1}', targets: [Island]}
        - wait
        - Mimic > @it & @jailer
        - {activate: '{1}', targets: [Forest]}
        - wait
        - {activate: '{3}'}
        expect: [{count: exile, card: Island, is: 1}, {count: battlefield, card: Forest, is: 1}]
        """,
        JAILER,
        MIMIC,
    )


def test_a_limit_belongs_to_the_land_that_some_of_the_abilities_came_from():
    """602.5c"""
    play(
        """
        A: {battlefield: ['Sharkey, Tyrant of the Shire']}
        B: {battlefield: [Spring*2]}
        script:
        - {activate: '{0}'}
        - {activate: '{0}'}
        - wait
        - {check: {can_activate: '{0}', is: false}}
        expect: [{life: A, is: 22}]
        """,
        "Spring | Land | {0}: You gain 1 life. Activate only once each turn.",
    )


def test_an_acquired_mana_ability_is_limited_for_each_card_even_in_a_payment():
    """602.5c"""
    play(
        """
        A:
          battlefield: ['Mairsil, the Pretender']
          exile: [{card: Font, count: 2, counters: {cage: 1}}]
          hand: [Gray Ogre, Grizzly Bears, Giant Growth]
        script:
        - {check: {can_cast: Gray Ogre, is: false}}
        - {cast: Grizzly Bears}
        - wait
        - {check: {can_cast: Giant Growth, is: false}}
        expect: [{count: battlefield, card: Grizzly Bears, is: 1}]
        """,
        "Font | {1} | Artifact | {0}: Add one mana of any color.",
    )


def test_acquired_loyalty_abilities_are_linked_only_within_one_planeswalker():
    """607.5"""
    play(
        """
        A: {battlefield: ['Nicol Bolas, Dragon-God']}
        B: {battlefield: [{card: Warden, count: 2}, Island, Forest]}
        script:
        - {activate: '+2', targets: [Island]}
        - wait
        - {turn: 3, activate: '+1: You draw'}
        - wait
        - {turn: 5, activate: '-1'}
        - wait
        answers: {B: [{target: [Forest]}]}
        expect: [{count: battlefield, card: Island, is: 1}, {count: exile, card: Forest, is: 1}]
        """,
        "Warden | {0} | Planeswalker | 3 | +2: Exile target land."
        " | −1: Return the exiled cards to the battlefield under their owners' control.",
    )
