import pytest

from tests.support.table import play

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


def test_only_combat_damage_counts_and_it_counts_under_anyones_control():
    """903.10a"""
    play(
        """
        A: {command: [Chief], hand: [Hurl]}
        B: {hand: [Steal]}
        C: {life: 60}
        script:
        - {cast: Chief}
        - wait
        - {cast: Hurl, targets: [Chief, C]}
        - {attack: Chief, defender: C}
        - {check: {lost: C, is: false}}
        - {turn: 2, player: B, cast: Steal}
        - {player: B, attack: Chief, defender: C}
        expect: [{lost: C, is: true}, {life: C, is: 27}]
        """,
        *CARDS,
        "Hurl | {0} | Sorcery | Target creature deals damage equal to its power to target player.",
        "Steal | {0} | Sorcery | Gain control of target creature. Untap it.",
    )


def test_a_commander_cast_from_the_hand_is_not_taxed_and_adds_no_tax():
    """903.8"""
    play(
        """
        A: {command: [Chief], hand: [Repel, Slay], battlefield: [Forest*4]}
        script: [{cast: Chief}, wait, {cast: Repel}, wait, {cast: Chief}, wait, {cast: Slay}, wait,
                 {cast: Chief}]
        answers: [{confirm: false}]
        expect: [{count: battlefield, tapped: true, is: 2}]
        """,
        *CARDS,
    )


def test_a_copy_of_a_commander_is_not_one():
    """903.3"""
    play(
        """
        A: {command: [Chief]}
        B: {hand: [{card: Mimic, as: copy}, Slay]}
        script:
        - {cast: Chief}
        - {turn: 2, player: B, cast: Mimic}
        - wait
        - {player: B, check: {pt: "@copy", is: [11, 1]}}
        - {player: B, cast: Slay, targets: ["@copy"]}
        expect: [{count: command, is: 0}, {count: graveyard, card: Mimic, is: 1}]
        """,
        *CARDS,
        "Mimic | {0} | Creature | 0/0 | You may have ~ enter as a copy of any creature on the"
        " battlefield.",
    )


@pytest.mark.parametrize(("command", "made"), [("[Sage]", 1), ("[Chief]", 0), ("[]", 0)])
def test_colour_identity_counts_symbols_in_the_text(command, made):
    """903.4, 903.4f"""
    play(
        f"""
        A: {{command: {command}, battlefield: [Spire]}}
        script: [{{activate: "{{T}}"}}, {{check: {{pool: A, mana: U, is: {made}}}}}]
        answers: [{{pick: [Blue]}}]
        """,
        *CARDS,
        "Sage | {G} | Legendary Creature | 1/1 | {U}: Draw a card.",
        "Spire | Land | {T}: Add one mana of any color in your commander's color identity.",
    )
