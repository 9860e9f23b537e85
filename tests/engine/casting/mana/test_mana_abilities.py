"""Producing mana (106, 605)."""

import pytest

from tests.support.table import play

CARDS = (
    "Mirror Pool | Land | {T}: Add one mana of any color that a land an opponent controls could"
    " produce.",
    "Echo Pool | Land | {T}: Add one mana of any type that a land you control could produce.",
    "Swell | Enchantment | Whenever you tap a land for mana, add one mana of any type that land"
    " produced.",
    "Doubler | Enchantment | If you tap a permanent for mana, it produces twice as much of that"
    " mana instead.",
    "Gloom | Enchantment | If a land is tapped for mana, it produces {B} instead of any other"
    " type.",
    "Nursery | Land | {T}: Add {G}{G}. Spend this mana only to cast creature spells.",
    "Dynamo | Artifact | {T}: Put a charge counter on this artifact. Add X mana of any one"
    " color, where X is the number of charge counters on this artifact.",
    "Prism Elf | {G} | Creature | 1/1 | {T}: For each color among permanents you control, add"
    " one mana of that color.",
    "Ember | {R} | Creature | 1/1",
    "Cub | {G}{G} | Creature | 2/2",
    "Growth | {G}{G} | Sorcery | You gain 1 life.",
    "Reservoir | Enchantment | You don't lose unspent red mana as steps and phases end.",
    "Bleacher | Enchantment | If you would lose unspent mana, that mana becomes colorless instead.",
    "Well Spirit | Creature | 1/1 | This creature gets +1/+1 for each unspent green mana you have.",
)


def test_an_undefined_type_makes_no_mana():
    """106.5, 106.7"""
    play(
        """
        A: {battlefield: [Mirror Pool]}
        B: {battlefield: [Mirror Pool]}
        script:
        - {activate: "{T}: Add"}
        - {check: {pool: A, is: 0}}
        """,
        *CARDS,
    )


def test_could_produce_follows_a_chain_and_ignores_costs():
    """106.7"""
    play(
        """
        A: {battlefield: [Echo Pool, {card: Mirror Pool, tapped: true}]}
        B: {battlefield: [{card: Forest, tapped: true}]}
        script:
        - {activate: "{T}: Add", source: Echo Pool}
        - {check: {pool: A, mana: G, is: 1}}
        """,
        *CARDS,
    )


def test_could_produce_goes_back_and_forth_between_the_players():
    """106.7: the red comes to A's pool by way of B's."""
    play(
        """
        A: {battlefield: [Mirror Pool, Echo Pool, Mountain]}
        B: {battlefield: [Echo Pool, Mirror Pool]}
        script:
        - {activate: "{T}: Add", source: Mirror Pool}
        - {check: {pool: A, mana: R, is: 1}}
        """,
        *CARDS,
    )


def test_a_land_could_not_produce_what_another_permanent_adds_to_it():
    """106.7"""
    play(
        """
        A: {battlefield: [Mirror Pool], hand: [Ember, Sprout]}
        B: {battlefield: [Hot Spring, Bounty]}
        script:
        - {check: {can_cast: Ember, is: true}}
        - {check: {can_cast: Sprout, is: false}}
        """,
        *CARDS,
        "Hot Spring | Land | {T}, Pay 1 life: Add {R}.",
        "Bounty | Enchantment | Whenever you tap a land for mana, add an additional {G}.",
        "Sprout | {G} | Creature | 1/1",
    )


def test_a_triggered_mana_ability_helps_to_pay():
    """605.1b, 605.4a"""
    play(
        """
        A: {battlefield: [Forest, Swell], hand: [Cub]}
        script: [{cast: Cub}]
        expect: [{count: battlefield, card: Cub, is: 1}]
        """,
        *CARDS,
    )


def test_replacements_change_the_type_and_the_amount():
    """106.12b"""
    play(
        """
        A: {battlefield: [Forest, Doubler, Gloom]}
        script:
        - {activate: "{T}: Add"}
        - {check: {pool: A, mana: B, is: 2}}
        - {check: {pool: A, is: 2}}
        """,
        *CARDS,
    )


def test_restricted_mana_pays_only_for_what_it_names():
    """106.6"""
    play(
        """
        A: {battlefield: [Nursery], hand: [Cub, Growth]}
        script:
        - {check: {can_cast: Growth, is: false}}
        - {check: {can_cast: Cub, is: true}}
        """,
        *CARDS,
    )


def test_the_payer_foresees_a_counter_that_the_ability_adds():
    """605.3b"""
    play(
        """
        A: {battlefield: [Dynamo], hand: [Ember]}
        script: [{cast: Ember}]
        expect: [{count: battlefield, card: Ember, is: 1}, {counters: Dynamo, kind: charge, is: 1}]
        """,
        *CARDS,
    )


def test_one_mana_of_each_color():
    """106.3"""
    play(
        """
        A: {battlefield: [Prism Elf, Ember]}
        script:
        - {activate: "{T}: For each"}
        - {check: {pool: A, mana: R, is: 1}}
        - {check: {pool: A, is: 2}}
        """,
        *CARDS,
    )


def test_only_the_named_mana_outlasts_the_step():
    """106.4, 500.5"""
    play(
        """
        A: {battlefield: [Reservoir, Mountain, Forest]}
        script:
        - {activate: "{T}: Add {R}"}
        - {activate: "{T}: Add {G}"}
        - {check: {pool: A, is: 1}, step: main2}
        - {check: {pool: A, mana: R, is: 1}}
        """,
        *CARDS,
    )


def test_lost_mana_may_become_colorless():
    """106.4"""
    play(
        """
        A: {battlefield: [Bleacher, Mountain]}
        script:
        - {activate: "{T}: Add {R}"}
        - {check: {pool: A, mana: C, is: 1}, step: main2}
        """,
        *CARDS,
    )


def test_a_static_ability_follows_the_pool():
    """611.3a"""
    play(
        """
        A: {battlefield: [Well Spirit, Forest*2], hand: [Cub]}
        script:
        - {activate: "{T}: Add {G}"}
        - {activate: "{T}: Add {G}"}
        - {check: {pt: Well Spirit, is: [3, 3]}}
        - {cast: Cub}
        - {check: {pt: Well Spirit, is: [1, 1]}}
        """,
        *CARDS,
    )


@pytest.mark.parametrize(
    ("spell", "life"),
    [
        ("{0} | Instant | You may pay {X}. If you do, you gain X life.", 22),
        (
            "{0} | Instant | You lose 5 life unless you pay {X}, where X is the number of artifacts"
            " you control.",
            20,
        ),
        ("{0} | Instant | You lose 5 life unless you pay {1}.", 15),
    ],
)
def test_a_cost_paid_on_resolution_can_contain_x(spell, life):
    play(
        f"""
        A: {{battlefield: [Seer], hand: [Toll]}}
        script: [{{cast: Toll}}]
        answers: [{{confirm: true}}, {{number: 2}}]
        expect: [{{life: A, is: {life}}}]
        """,
        "Seer | Artifact | {T}: Add {C}{C}. Spend this mana only on costs that contain {X}.",
        f"Toll | {spell}",
    )


def test_a_permanent_that_adds_additional_mana_is_tapped_for_mana_once():
    """106.12a"""
    play(
        """
        A: {battlefield: [Cell, Flare, Plains*2]}
        script: [{activate: '{T}', source: Cell}, {check: {pool: A, is: 4}}]
        """,
        "Cell | Artifact | {T}: Add {R}, then add an additional {R} for each land you control.",
        "Flare | Enchantment | Whenever you tap an artifact for mana, add an additional {G}.",
    )
