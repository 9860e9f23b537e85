"""Increases, reductions and floors, and X (107.3, 601.2f)."""

from tests.support.table import play

CARDS = (
    "Toll | Artifact | Spells cost {1} more to cast.",
    "Rebate | Artifact | Creature spells you cast cost {2} less to cast.",
    "Floor | Artifact | As long as this artifact is untapped, each spell that would cost less than"
    " three mana to cast costs three mana to cast.",
    "Opener | Artifact | The first creature spell you cast each turn costs {1} less to cast.",
    "Primer | Artifact | {T}: The next creature spell you cast this turn costs {2} less to cast.",
    "Cub | {1}{G} | Creature | 1/1",
    "Hydra | {X}{G} | Creature | 0/0 | This creature enters with X +1/+1 counters on it. | When"
    " this creature enters, you gain X life.",
    "Weigh | {0} | Instant | Counter target spell. You gain life equal to its mana value.",
    "Pounce | {3}{G} | Instant | This spell costs {3} less to cast if it targets a tapped"
    " creature. | Destroy target creature.",
    "Gadget | {3} | Artifact Creature | 1/1 | Affinity for artifacts",
    "Tutor | Artifact | Activated abilities of creatures you control cost {2} less to activate."
    " This effect can't reduce the mana in that cost to less than one mana.",
    "Sage | Creature | 1/1 | {2}: You gain 1 life.",
    "Free Pass | Enchantment | You may pay {0} rather than pay the mana cost for creature"
    " spells you cast.",
    "Forge | Enchantment | {X}, Discard a card with mana value X: You gain X life.",
    "Winder | {0} | Creature | 1/1 | {Q}: You gain 1 life. | {T}: You gain 2 life.",
)


def test_increases_come_before_reductions():
    """601.2f"""
    play(
        """
        A: {battlefield: [Forest, Rebate, Toll], hand: [Cub]}
        script: [{cast: Cub}]
        expect: [{count: battlefield, card: Cub, is: 1}]
        """,
        *CARDS,
    )


def test_a_floor_comes_last():
    """601.2f"""
    play(
        """
        A: {battlefield: [Forest*4, Floor, Rebate], hand: [Cub]}
        script: [{cast: Cub}]
        expect: [{count: battlefield, tapped: true, is: 3}]
        """,
        *CARDS,
    )


def test_x_is_chosen_before_reductions_and_seen_on_entering():
    """107.3m, 601.2f"""
    play(
        """
        A: {battlefield: [Forest*2, Rebate], hand: [Hydra]}
        script: [{cast: Hydra, x: 3}]
        expect: [{pt: Hydra, is: [3, 3]}, {life: A, is: 23}]
        """,
        *CARDS,
    )


def test_mana_value_ignores_what_was_paid():
    """202.3e"""
    play(
        """
        A: {battlefield: [Forest*2, Rebate], hand: [Hydra, Weigh]}
        script: [{cast: Hydra, x: 3}, {cast: Weigh, targets: [Hydra]}]
        expect: [{life: A, is: 24}]
        """,
        *CARDS,
    )


def test_an_increase_applies_to_an_alternative_cost():
    """118.9d"""
    play(
        """
        A: {battlefield: [Island*2, Free Pass, Toll], hand: [Cub]}
        script: [{cast: Cub}]
        expect: [{count: battlefield, tapped: true, is: 1}, {count: battlefield, card: Cub, is: 1}]
        """,
        *CARDS,
    )


def test_only_affordable_targets_are_offered():
    """601.2c, 601.2f"""
    play(
        """
        A: {battlefield: [Forest], hand: [Pounce]}
        B: {battlefield: [Sage, {card: Cub, tapped: true}]}
        script: [{cast: Pounce}]
        expect: [{count: graveyard, card: Cub, is: 1}]
        """,
        *CARDS,
    )


def test_affinity():
    """702.41a"""
    play(
        """
        A: {battlefield: [Forest*2, Tutor, Primer], hand: [Gadget]}
        script: [{cast: Gadget}]
        expect: [{count: battlefield, tapped: true, is: 1}]
        """,
        *CARDS,
    )


def test_only_the_first_spell_of_the_turn_is_cheaper():
    """601.2f"""
    play(
        """
        A: {battlefield: [Forest*4, Opener], hand: [Cub*2]}
        script: [{cast: Cub}, wait, {cast: Cub}]
        expect: [{count: battlefield, tapped: true, is: 3}]
        """,
        *CARDS,
    )


def test_the_next_spell_is_the_first_after_the_effect_begins():
    """601.2f, 611.2a"""
    play(
        """
        A: {battlefield: [Forest*6, Primer], hand: [Cub*3]}
        script:
        - {cast: Cub}
        - wait
        - {activate: "{T}: The next"}
        - wait
        - {cast: Cub}
        - wait
        - {cast: Cub}
        expect: [{count: battlefield, card: Forest, tapped: true, is: 5}]
        """,
        *CARDS,
    )


def test_an_ability_is_not_reduced_below_its_floor():
    """602.2b"""
    play(
        """
        A: {battlefield: [Forest*2, Tutor, Sage]}
        script: [{activate: "{2}"}]
        expect: [{count: battlefield, tapped: true, is: 1}]
        """,
        *CARDS,
    )


def test_x_may_skip_values_that_the_other_costs_cannot_meet():
    """107.3a"""
    play(
        """
        A: {battlefield: [Forest*3, Forge], hand: [Cub]}
        script: [{activate: "{X}"}]
        expect: [{life: A, is: 22}]
        """,
        *CARDS,
    )


def test_summoning_sickness_stops_the_tap_and_untap_symbols():
    """107.5, 107.6, 302.6"""
    play(
        """
        A: {hand: [Winder]}
        script:
        - {cast: Winder}
        - wait
        - {check: {can_activate: "{T}", is: false}}
        - {check: {can_activate: "{Q}", is: false}, turn: 3}
        - {activate: "{T}"}
        - {activate: "{Q}"}
        expect: [{life: A, is: 23}, {tapped: Winder, is: false}]
        """,
        *CARDS,
    )
