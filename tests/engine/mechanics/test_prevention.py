"""Preventing and redirecting damage (615, 614.9)."""

import pytest

from tests.support.boards import casts, creature, instant, run, static

WARD = instant("Salve", "Prevent the next 4 damage that would be dealt to any target this turn.")
CRACK = instant("Crack", "Damage can't be prevented this turn.")
SPEAR = instant("Spear", "~ deals 3 damage to any target. The damage can't be prevented.")


def test_a_shield_is_used_up_point_by_point():
    """615.7."""
    run(
        f"""
        A: {{hand: [Salve, Zap*3]}}
        script: [{casts("Salve > B", "Zap > B", "Zap > B", "Zap > B")}]
        expect: [{{life: B, is: 15}}]
        """,
        WARD,
    )


@pytest.mark.parametrize(("first", "life"), [("Leech", 20), ("Brute", 24)])
def test_the_shielded_player_chooses_among_simultaneous_damage(first, life):
    """615.7."""
    run(
        f"""
        A: {{battlefield: [Brute, Leech], hand: [Salve]}}
        script: [{casts("Salve > B")}, {{attack: Brute}}, {{attack: Leech}}]
        answers: {{B: [{{pick: [{first}]}}]}}
        expect: [{{life: A, is: {life}}}, {{life: B, is: 16}}]
        """,
        WARD,
        creature("Brute", "Vigilance", "4/4"),
        creature("Leech", "Lifelink", "4/4"),
    )


def test_unpreventable_damage_leaves_a_shield_whole():
    """615.12."""
    run(
        f"""
        A: {{hand: [Salve, Spear, Zap]}}
        script: [{casts("Salve > B", "Spear > B", "Zap > B")}]
        expect: [{{life: B, is: 17}}]
        """,
        *(WARD, SPEAR),
    )


def test_the_rest_of_an_effect_happens_though_nothing_is_prevented():
    """615.12, 615.5."""
    run(
        f"""
        A: {{battlefield: [Shade], hand: [Crack, Zap]}}
        script: [{casts("Crack", "Zap > Shade")}]
        expect: [{{damage: Shade, is: 3}}, {{counters: Shade, kind: +1/+1, is: 1}}]
        """,
        CRACK,
        creature(
            "Shade",
            "~ enters with two +1/+1 counters on it. | If damage would be dealt to ~, prevent "
            "that damage. Remove a +1/+1 counter from ~.",
            "5/5",
        ),
    )


@pytest.mark.parametrize(
    ("when", "counters"), [("damage would be dealt", 1), ("a creature would deal damage", 2)]
)
def test_simultaneous_damage_is_one_event_unless_the_effect_names_a_source(when, counters):
    run(
        f"""
        A: {{battlefield: [Golem]}}
        B: {{battlefield: [Bear, Elf]}}
        script:
          [{{attack: Golem}}, {{block: Bear, attacker: Golem}}, {{block: Elf, attacker: Golem}}]
        expect: [{{counters: Golem, kind: +1/+1, is: {counters}}}, {{damage: Golem, is: 0}}]
        """,
        creature("Golem", f"If {when} to ~, prevent that damage and put a +1/+1 counter on ~."),
    )


def test_a_chosen_source_is_stopped_once():
    """615.8, 609.7a: the amount prevented is known to the rest of the effect."""
    run(
        """
        A: {battlefield: [Pinger], hand: [Turn]}
        script:
        - {cast: Turn}
        - wait
        - {activate: "{0}", targets: [A]}
        - {activate: "{0}", targets: [A]}
        - wait
        answers: [{pick: [Pinger]}]
        expect: [{life: A, is: 20}]
        """,
        creature("Pinger", "{0}: ~ deals 2 damage to any target."),
        instant(
            "Turn",
            "The next time a source of your choice would deal damage to you this turn, prevent "
            "that damage. You gain life equal to the damage prevented this way.",
        ),
    )


def test_prevented_damage_has_no_results_and_triggers_nothing():
    """615.6."""
    run(
        f"""
        A: {{battlefield: [Asp], hand: [Mist, Zap]}}
        script: [{casts("Mist", "Zap > B")}, {{attack: Asp}}]
        expect: [{{life: A, is: 20}}, {{life: B, is: 17}}, {{count: hand, player: A, is: 0}}]
        """,
        instant("Mist", "Prevent all combat damage that would be dealt this turn."),
        creature("Asp", "Lifelink | Whenever ~ deals damage to a player, draw a card."),
    )


def test_all_but_one_applies_to_each_source():
    """615.10."""
    run(
        f"""
        A: {{battlefield: [Keeper, Ox], hand: [Zap*2]}}
        script: [{casts("Zap > Ox", "Zap > Ox")}]
        expect: [{{damage: Ox, is: 2}}]
        """,
        static(
            "Keeper",
            "If a source would deal damage to a creature you control, prevent all but 1 of that "
            "damage.",
        ),
    )


@pytest.mark.parametrize(("spells", "life"), [([], 20), (["Kill > Ox"], 17)])
def test_redirection_needs_somewhere_to_go_and_is_no_prevention(spells, life):
    """614.9."""
    run(
        f"""
        A: {{battlefield: [Ox], hand: [Guard, Crack, Kill, Zap]}}
        script: [{casts("Guard > Ox", "Crack", *spells, "Zap > A")}]
        expect: [{{life: A, is: {life}}}]
        """,
        CRACK,
        instant(
            "Guard",
            "All damage that would be dealt to you this turn is dealt to target creature instead.",
        ),
    )


def test_part_of_the_damage_is_redirected():
    run(
        f"""
        A: {{battlefield: [Ox], hand: [Bend, Zap]}}
        script: [{casts("Bend > Ox, B", "Zap > Ox")}]
        expect: [{{damage: Ox, is: 2}}, {{life: B, is: 19}}]
        """,
        instant(
            "Bend",
            "The next 1 damage that would be dealt to target creature this turn is dealt to "
            "target player instead.",
        ),
    )


def test_a_floor_on_life_changes_the_result_but_not_the_damage():
    """120.3a: lifelink gains the whole amount."""
    run(
        """
        A: {battlefield: [Leech]}
        B: {life: 2, battlefield: [Faith]}
        script: [{attack: Leech}]
        expect: [{life: A, is: 24}, {life: B, is: 1}]
        """,
        creature("Leech", "Lifelink", "4/4"),
        static(
            "Faith",
            "Damage that would reduce your life total to less than 1 reduces it to 1 instead.",
        ),
    )
