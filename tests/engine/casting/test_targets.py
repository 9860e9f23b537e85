import pytest

from tests.support.table import attempt, play

VEIL = "Veil | {0} | Instant | Target creature gains hexproof until end of turn."
VOLLEY = (
    "Volley | {0} | Sorcery | ~ deals 1 damage to each of up to two target creatures."
    " You gain 1 life."
)
DUEL = (
    "Duel | {0} | Sorcery | Target creature you control fights target creature you don't control."
)


@pytest.mark.parametrize(("targets", "life"), [("Gray Ogre, Hill Giant", 21), ("Gray Ogre", 20)])
def test_a_spell_resolves_as_long_as_one_target_is_legal(targets, life):
    """608.2b"""
    outcome = play(
        f"""
        A: {{hand: [Volley]}}
        B: {{battlefield: [Gray Ogre, Hill Giant], hand: [Veil]}}
        script: [{{cast: Volley, targets: [{targets}]}}, {{player: B, cast: Veil}}]
        expect:
        - {{life: A, is: {life}}}
        - {{damage: Gray Ogre, is: 0}}
        - {{damage: Hill Giant, is: {life - 20}}}
        """,
        VOLLEY,
        VEIL,
    )
    assert any("(608.2b)" in line for line in outcome.log) == (life == 20)


@pytest.mark.parametrize(
    ("keyword", "owner", "legal"),
    [
        ("Hexproof", "A", True),
        ("Hexproof", "B", False),
        ("Shroud", "A", False),
        ("Protection from red", "A", False),
        ("Protection from blue", "B", True),
    ],
)
def test_what_can_be_targeted(keyword, owner, legal):
    """702.11b, 702.16b, 702.18a"""
    outcome = attempt(
        f"""
        A: {{battlefield: [Mountain, Ghost*{int(owner == "A")}], hand: [Lightning Bolt]}}
        B: {{battlefield: [Ghost*{int(owner == "B")}]}}
        script: [{{cast: Lightning Bolt, targets: [Ghost]}}]
        """,
        f"Ghost | Creature | 1/1 | {keyword}",
    )
    assert (outcome.result == "pass") == legal


def test_a_creature_that_left_and_came_back_is_no_longer_the_target():
    """400.7"""
    play(
        """
        A: {battlefield: [Mountain, Gray Ogre], hand: [Lightning Bolt, Blink]}
        script: [{cast: Lightning Bolt, targets: [Gray Ogre]}, {cast: Blink}]
        expect: [{damage: Gray Ogre, is: 0}]
        """,
        "Blink | {0} | Instant | Exile target creature, then return that card to the battlefield"
        " under its owner's control.",
    )


@pytest.mark.parametrize(
    ("response", "dealt"), [("", (2, 6)), (", {player: B, cast: Veil}", (0, 0))]
)
def test_a_fight_needs_both_creatures(response, dealt):
    """701.14a, 701.14b"""
    play(
        f"""
        A: {{battlefield: [Craw Wurm], hand: [Duel]}}
        B: {{battlefield: [Wall], hand: [Veil]}}
        script: [{{cast: Duel}}{response}]
        answers: {{B: [{{target: [Wall]}}]}}
        expect: [{{damage: Craw Wurm, is: {dealt[0]}}}, {{damage: Wall, is: {dealt[1]}}}]
        """,
        DUEL,
        VEIL,
        "Wall | Creature | 2/9",
    )


def test_support_leaves_out_its_own_source():
    """701.41a"""
    play(
        """
        A: {battlefield: [Gray Ogre], hand: [Helper]}
        script: [{cast: Helper}]
        expect: [{pt: Gray Ogre, is: [3, 3]}, {pt: Helper, is: [1, 1]}]
        """,
        "Helper | {0} | Creature | 1/1 | When ~ enters, support 2.",
    )


@pytest.mark.parametrize("count", ["two", "up to two", "any number of"])
@pytest.mark.parametrize("targets", ["Plains, Island, B", "B, Plains, Island"])
def test_targets_can_be_described_by_a_later_target(count, targets):
    """601.2c"""
    play(
        f"""
        A: {{hand: [Scour], graveyard: [Swamp]}}
        B: {{graveyard: [Forest, Plains, Island]}}
        script: [{{cast: Scour, targets: [{targets}]}}]
        expect: [{{count: exile, is: 2}}, {{count: graveyard, card: Forest, is: 1}}]
        """,
        f"Scour | {{0}} | Instant | Exile {count} target cards from target player's graveyard.",
    )


def test_targets_that_no_longer_go_together_are_all_illegal():
    """608.2b"""
    play(
        """
        A: {battlefield: [Gray Ogre], hand: [Part, Steal]}
        B: {battlefield: [Grizzly Bears]}
        script: [{cast: Part}, {cast: Steal, targets: [Grizzly Bears]}]
        expect: [{count: battlefield, player: A, is: 2}]
        """,
        "Part | {0} | Instant | Destroy two target creatures controlled by different players.",
        "Steal | {0} | Instant | Gain control of target creature.",
    )
