import pytest

from tests.table import play

CARDS = (
    "Chief | {0} | Legendary Creature | 11/1 | Haste",
    "Mate | {0} | Legendary Creature | 11/1 | Haste",
    "Slay | {0} | Instant | Destroy target creature.",
    "Banish | {0} | Instant | Exile target creature.",
    "Repel | {0} | Instant | Return target creature to its owner's hand.",
    "Urn | Artifact | Whenever a creature dies, you gain 1 life.",
)


def test_each_commander_has_its_own_tax():
    """903.8, 702.124d"""
    play(
        """
        A: {command: [Chief, Mate], hand: [Slay*2], battlefield: [Forest*3]}
        script:
        - {cast: Chief}
        - wait
        - {cast: Slay}
        - wait
        - {cast: Chief}
        - wait
        - {cast: Slay}
        - wait
        - {check: {can_cast: Chief, is: false}}
        - {cast: Mate}
        expect: [{count: battlefield, tapped: true, is: 2}]
        """,
        *CARDS,
    )


@pytest.mark.parametrize(
    ("spell", "agree", "zone", "life"),
    [
        ("Slay", "true", "command", 21),
        ("Slay", "false", "graveyard", 21),
        ("Banish", "true", "command", 20),
        ("Repel", "true", "command", 20),
        ("Repel", "false", "hand", 20),
    ],
)
def test_a_commander_may_return_to_the_command_zone(spell, agree, zone, life):
    """903.9a, 903.9b"""
    play(
        f"""
        A: {{command: [Chief], hand: [{spell}], battlefield: [Urn]}}
        script: [{{cast: Chief}}, wait, {{cast: {spell}}}]
        answers: [{{confirm: {agree}}}]
        stop: {{step: end}}
        expect: [{{count: {zone}, card: Chief, is: 1}}, {{life: A, is: {life}}}]
        """,
        *CARDS,
    )


def test_commander_damage_is_counted_for_each_commander():
    """903.10a"""
    play(
        """
        A: {command: [Chief, Mate]}
        B: {life: 40}
        script:
        - {cast: Chief}
        - wait
        - {cast: Mate}
        - {attack: Chief}
        - {attack: Mate}
        - {check: {lost: B, is: false}}
        - {turn: 3, attack: Mate}
        expect: [{lost: B, is: true}, {life: B, is: 7}]
        """,
        *CARDS,
    )
