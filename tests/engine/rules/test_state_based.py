import pytest

from tests.support.table import play

CARDS = (
    "Husk | Creature | 1/0 | Indestructible",
    "Walker | Planeswalker | 0",
    "Charm | Enchantment - Aura | Enchant creature",
    "Hero | Legendary Creature | 1/1",
    "Plane | World Enchantment",
)


@pytest.mark.parametrize(
    ("permanents", "rule"),
    [
        ("Husk", "704.5f"),
        ("Walker", "704.5i"),
        ("Hero*2", "704.5j"),
        ("Plane*2", "704.5k"),
        ("Charm", "704.5m"),
    ],
)
def test_one_permanent_goes_and_the_log_gives_the_rule(permanents, rule):
    outcome = play(
        f"A: {{battlefield: [{permanents}]}}\nexpect: [{{count: graveyard, is: 1}}]", *CARDS
    )
    assert any(f"({rule})" in line for line in outcome.log)


def test_the_legend_rule_is_for_each_player_who_picks_what_stays():
    """704.5j"""
    play(
        """
        A: {battlefield: [Hero, {card: Hero, as: new}]}
        B: {battlefield: [Hero]}
        answers: [{pick: ['@new']}]
        expect: [{count: battlefield, is: 2}, {count: battlefield, card: '@new', is: 1}]
        """,
        *CARDS,
    )


def test_opposite_counters_cancel():
    """704.5q"""
    play("""
        A: {battlefield: [{card: Gray Ogre, counters: {+1/+1: 3, -1/-1: 2}}]}
        expect:
          - {counters: Gray Ogre, kind: +1/+1, is: 1}
          - {counters: Gray Ogre, kind: -1/-1, is: 0}
    """)


def test_nothing_is_checked_during_a_resolution():
    """704.4"""
    play(
        "A: {hand: [Dip]}\nscript: [{cast: Dip}]\nexpect: [{lost: A, is: false}]",
        "Dip | {0} | Sorcery | You lose 25 life. You gain 6 life.",
    )


def test_a_token_dies_and_then_ceases_to_exist():
    """111.7, 704.5d"""
    play(
        """
        A: {battlefield: [Urn], hand: [Spark]}
        script: [{cast: Spark}]
        expect: [{life: A, is: 21}, {count: graveyard, player: A, is: 1}]
        """,
        "Urn | Artifact | Whenever a creature dies, you gain 1 life.",
        "Spark | {0} | Sorcery | Create a 0/0 red Elemental creature token.",
    )
