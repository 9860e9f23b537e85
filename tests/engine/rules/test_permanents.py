"""Auras, Equipment and planeswalkers."""

from tests.support.table import play

BLADE = "Blade | Artifact - Equipment | Equipped creature gets +2/+0. | Equip {0}"
WALKER = "Walker | Planeswalker | 3 | +1: You gain 1 life. | −4: You gain 9 life."


def test_an_aura_spell_targets_and_the_aura_goes_with_its_host():
    """303.4a, 303.4c"""
    play(
        """
        A: {battlefield: [Mountain, Scryb Sprites], hand: [Wings, Lightning Bolt]}
        script:
        - {cast: Wings, targets: [Scryb Sprites]}
        - wait
        - {check: {pt: Scryb Sprites, is: [2, 2]}}
        - {cast: Lightning Bolt, targets: [Scryb Sprites]}
        expect: [{count: graveyard, card: Wings, is: 1}]
        """,
        "Wings | {0} | Enchantment - Aura | Enchant creature | Enchanted creature gets +1/+1.",
    )


def test_equipment_moves_at_sorcery_speed_and_stays_behind():
    """301.5c, 702.6a"""
    play(
        """
        A: {battlefield: [Blade, Gray Ogre, Hill Giant, Mountain], hand: [Lightning Bolt]}
        script:
        - {activate: equip, targets: [Gray Ogre]}
        - {check: {can_activate: equip, is: false}}
        - wait
        - {activate: 'Equip {0}', targets: [Hill Giant]}
        - wait
        - {check: {attached: Blade, to: Hill Giant, is: true}}
        - {cast: Lightning Bolt, targets: [Hill Giant]}
        expect: [{pt: Gray Ogre, is: [2, 2]}, {count: battlefield, card: Blade, is: 1}]
        """,
        BLADE,
    )


def test_one_loyalty_ability_a_turn_and_only_if_it_can_be_paid():
    """606.3, 606.6"""
    play(
        """
        A: {battlefield: [Walker]}
        script:
        - {check: {can_activate: '-4', is: false}}
        - {activate: +1}
        - wait
        - {check: {can_activate: '-4', is: false}}
        - {turn: 3, activate: '-4'}
        expect: [{life: A, is: 30}, {count: graveyard, card: Walker, is: 1}]
        """,
        WALKER,
    )


def test_damage_to_a_planeswalker_removes_loyalty():
    """120.3c"""
    play(
        """
        A: {battlefield: [Gray Ogre]}
        B: {battlefield: [Walker]}
        script: [{attack: Gray Ogre, defender: Walker}]
        expect: [{counters: Walker, kind: loyalty, is: 1}, {life: B, is: 20}]
        """,
        WALKER,
    )
