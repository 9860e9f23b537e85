"""Dependency between continuous effects (613.8)."""

import pytest

from tests.support.boards import aura, casts, creature, run, static

MOON = static("Moon", "Nonbasic lands are Mountains.")


def both_ways(first, second):
    return pytest.mark.parametrize("order", [f"{first}, {second}", f"{second}, {first}"])


@both_ways("Moon", "Bog")
def test_an_effect_waits_for_one_that_would_end_its_existence(order):
    """613.8a."""
    run(
        f"""
        A: {{battlefield: [{order}, Forest]}}
        expect: [{{has: Forest, subtype: Swamp, is: false}}]
        """,
        MOON,
        "Bog | Land | Each land is a Swamp in addition to its other land types.",
    )


@both_ways("Chrome", "March")
def test_an_effect_waits_for_one_that_changes_what_it_applies_to(order):
    run(
        f"""
        A: {{battlefield: [{order}, Shrine]}}
        expect: [{{pt: Shrine, is: [3, 3]}}]
        """,
        "Shrine | {3} | Enchantment",
        "Chrome | {1} | Enchantment | All permanents are artifacts in addition to their other "
        "types.",
        "March | {1} | Enchantment | Each noncreature artifact is an artifact creature with power "
        "and toughness each equal to its mana value.",
    )


def test_an_effect_waits_for_one_that_changes_what_it_does():
    """613.8a: whoever takes the older Aura takes what it enchants."""
    run(
        f"""
        A: {{hand: [Leash]}}
        B: {{battlefield: [Bear], hand: [Seize]}}
        script: [{casts("Leash > Bear")}, {{cast: Seize, targets: [Leash], player: B, turn: 2}}]
        expect: [{{count: battlefield, player: B, is: 3}}]
        """,
        aura("Leash", "You control enchanted creature."),
        aura("Seize", "You control enchanted permanent.", "permanent"),
    )


@both_ways("Mimic", "Gift")
def test_borrowed_abilities_include_those_granted_later(order):
    run(
        f"""
        A: {{battlefield: [{order}, Elf]}}
        script: [{{activate: "{{T}}", source: Mimic}}, wait]
        expect: [{{life: A, is: 21}}, {{tapped: Mimic, is: true}}]
        """,
        creature("Mimic", "~ has all activated abilities of each other creature."),
        static("Gift", 'Elves have "{T}: You gain 1 life."'),
    )


@pytest.mark.parametrize(("order", "subtype"), [("Dry, Wet", "Forest"), ("Wet, Dry", "Mountain")])
def test_a_dependency_loop_goes_by_timestamp(order, subtype):
    """613.8b."""
    run(
        f"""
        A: {{battlefield: [{order}, Forest, Mountain]}}
        expect:
        - {{has: Forest, subtype: {subtype}, is: true}}
        - {{has: Mountain, subtype: {subtype}, is: true}}
        """,
        static("Dry", "All Forests are Mountains."),
        static("Wet", "All Mountains are Forests."),
    )


def test_only_a_dependency_that_exists_now_counts():
    """613.8c: there are no Swamps or Islands when the oldest effect's turn comes."""
    run(
        """
        A: {battlefield: [Third, Second, First, Forest]}
        expect: [{has: Forest, subtype: Swamp, is: true}]
        """,
        static("First", "All Forests are Islands."),
        static("Second", "All Islands are Swamps."),
        static("Third", "All Swamps are Plains."),
    )
