"""The layers and their timestamps (613.1 to 613.7)."""

import pytest

from tests.support.boards import aura, casts, creature, instant, run, static

SHRINK = instant("Shrink", "Target creature has base power and toughness 0/1 until end of turn.")
SWAP = instant("Swap", "Switch target creature's power and toughness until end of turn.")
LIFT = instant("Lift", "Target creature gains flying until end of turn.")
GROUND = instant("Ground", "Target creature loses flying until end of turn.")
WINGS = instant("Wings", "Put a flying counter on target creature.")
BOOST = instant("Boost", "Target creature gets +2/+0 until end of turn.")


@pytest.mark.parametrize(
    "order", [("Shrink", "Boost", "Swap"), ("Swap", "Boost", "Shrink"), ("Boost", "Swap", "Shrink")]
)
def test_power_is_set_then_modified_then_switched_whatever_the_order(order):
    """613.4b to 613.4d; counters are in 613.4c."""
    run(
        f"""
        A: {{battlefield: [{{card: Ox, counters: {{+1/+1: 1}}}}], hand: [Shrink, Boost, Swap]}}
        script: [{casts(*[f"{name} > Ox" for name in order])}]
        expect: [{{pt: Ox, is: [2, 3]}}]
        """,
        *(SHRINK, SWAP, BOOST),
    )


@pytest.mark.parametrize(
    ("first", "second", "flies"),
    [
        ("Lift", "Ground", False),
        ("Ground", "Lift", True),
        ("Wings", "Ground", False),
        ("Ground", "Wings", True),
    ],
)
def test_the_later_timestamp_wins_and_a_keyword_counter_has_one(first, second, flies):
    """613.7b, 613.7c."""
    run(
        f"""
        A: {{battlefield: [Bear], hand: [{first}, {second}]}}
        script: [{casts(f"{first} > Bear", f"{second} > Bear")}]
        expect: [{{has: Bear, keyword: flying, is: {flies}}}]
        """,
        *(LIFT, GROUND, WINGS),
    )


def test_equipment_gets_a_new_timestamp_when_it_is_attached():
    """613.7e."""
    run(
        """
        A: {battlefield: [Kite, Bear, Mud]}
        script: [{activate: Equip, targets: [Bear]}, wait]
        expect: [{has: Bear, keyword: flying, is: true}]
        """,
        "Kite | {0} | Artifact - Equipment | Equipped creature has flying. | Equip {0}",
        static("Mud", "All creatures lose flying."),
    )


def test_a_granted_static_ability_is_as_new_as_the_effect_that_grants_it():
    """613.7a, and 604.3a: it defines nothing, so it can follow an effect that sets power."""
    run(
        f"""
        A: {{battlefield: [Bear, Mountain*4], hand: [Shrink, Root]}}
        script: [{casts("Shrink > Bear", "Root > Bear")}]
        expect: [{{pt: Bear, is: [4, 4]}}]
        """,
        SHRINK,
        instant(
            "Root",
            "Target creature gains \"This creature's power and toughness are each equal to the "
            'number of lands you control" until end of turn.',
        ),
    )


def test_cant_have_beats_a_later_grant():
    """113.11."""
    run(
        f"""
        A: {{battlefield: [Bear], hand: [Lift, Wings]}}
        B: {{battlefield: [Net]}}
        script: [{casts("Lift > Bear", "Wings > Bear")}]
        expect: [{{has: Bear, keyword: flying, is: false}}]
        """,
        *(LIFT, WINGS),
        static(
            "Net", "Creatures your opponents control lose flying and can't have or gain flying."
        ),
    )


def test_a_defining_ability_works_in_every_zone():
    """604.3: the search cannot find it, as its power in the library is 3."""
    run(
        f"""
        A: {{battlefield: [Mountain*3], hand: [Seek], library: [Giant, Elf]}}
        script: [{casts("Seek")}]
        expect: [{{count: hand, card: Elf, is: 1}}]
        """,
        creature(
            "Giant",
            "~'s power and toughness are each equal to the number of lands you control.",
            "*/*",
        ),
        instant(
            "Seek",
            "Search your library for a creature card with power 2 or less, put it into your hand, "
            "then shuffle.",
        ),
    )


def test_an_effect_that_has_started_goes_on_when_its_ability_is_lost():
    """613.6: the enchantment is a creature, loses the ability, and still sets power."""
    run(
        """
        A: {battlefield: [Waking, Meek, Ox]}
        expect: [{pt: Meek, is: [1, 1]}, {pt: Ox, is: [1, 1]}, {count: graveyard, is: 0}]
        """,
        static(
            "Waking",
            "Each other non-Aura enchantment is a creature in addition to its other types and has "
            "base power and base toughness each equal to its mana value.",
        ),
    )


def test_a_resolved_effect_is_locked_in_but_a_change_to_the_rules_is_not():
    """611.2c."""
    run(
        f"""
        A: {{battlefield: [Bear], hand: [Rally, Cub, Zap]}}
        script: [{casts("Rally", "Cub", "Zap > Cub")}]
        expect: [{{pt: Bear, is: [3, 3]}}, {{pt: Cub, is: [2, 2]}}, {{damage: Cub, is: 0}}]
        """,
        instant(
            "Rally",
            "Creatures you control get +1/+1 until end of turn. Prevent all damage that would be "
            "dealt to creatures you control this turn.",
        ),
    )


def test_setting_a_basic_land_type_takes_printed_abilities_but_not_granted_ones():
    """305.7."""
    run(
        """
        A: {battlefield: [Lantern, Vault, Moon]}
        script:
        - check: {can_activate: "{T}: Add {C}", is: false}
        - check: {can_activate: "{T}: Add {R}", is: true}
        - check: {can_activate: "{T}: Add {U}", is: true}
        """,
        static("Moon", "Nonbasic lands are Mountains."),
        static("Lantern", 'Lands you control have "{T}: Add {U}."'),
    )


def test_new_card_types_take_the_old_subtypes_with_them():
    """205.1a; and 613.1e for colour."""
    run(
        f"""
        A: {{battlefield: [Hawk], hand: [Oak]}}
        script: [{casts("Oak > Hawk")}]
        expect:
        - {{has: Hawk, type: creature, is: false}}
        - {{has: Hawk, subtype: Bird, is: false}}
        - {{has: Hawk, subtype: Forest, is: true}}
        - {{has: Hawk, color: White, is: false}}
        - {{has: Hawk, keyword: flying, is: false}}
        """,
        aura("Oak", "Enchanted permanent is a colorless Forest land.", "permanent"),
    )


def test_losing_all_other_abilities_keeps_the_ones_given():
    run(
        f"""
        A: {{battlefield: [Hawk], hand: [Amber]}}
        script: [{casts("Amber > Hawk")}]
        expect:
        - {{has: Hawk, keyword: flying, is: false}}
        - {{has: Hawk, keyword: defender, is: true}}
        - {{pt: Hawk, is: [0, 2]}}
        """,
        aura(
            "Amber",
            "Enchanted creature has base power and toughness 0/2, has defender, and loses all "
            "other abilities.",
        ),
    )


def test_a_condition_is_followed_as_the_game_changes():
    """611.3a."""
    run(
        f"""
        A: {{battlefield: [Monk], hand: [Heal, Zap]}}
        script:
          [{casts("Heal")}, {{check: {{pt: Monk, is: [4, 4]}}}}, {casts("Zap > A")}]
        expect: [{{pt: Monk, is: [2, 2]}}]
        """,
        creature("Monk", "~ gets +2/+2 as long as you have 23 or more life."),
    )


@pytest.mark.parametrize(("board", "power"), [("Bear", 2), ("Bear, Elf, Ox", 4)])
def test_other_creatures_on_an_aura_are_other_than_its_host(board, power):
    run(
        f"""
        A: {{battlefield: [{board}], hand: [Banner]}}
        script: [{casts("Banner > Bear")}]
        expect: [{{pt: Bear, is: [{power}, 2]}}]
        """,
        aura("Banner", "Enchanted creature gets +1/+0 for each other creature you control."),
    )
