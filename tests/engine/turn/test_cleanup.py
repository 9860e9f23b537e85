import pytest

from tests.support.table import play


def test_damage_wears_off_as_effects_end():
    """514.2"""
    play("""
        A: {battlefield: [Forest, Mountain, Gray Ogre], hand: [Giant Growth, Lightning Bolt]}
        script: [{cast: Lightning Bolt, targets: [Gray Ogre]}, {cast: Giant Growth}]
        stop: {step: cleanup}
        expect: [{pt: Gray Ogre, is: [2, 2]}, {damage: Gray Ogre, is: 0}]
    """)


def test_a_trigger_gives_priority_and_another_cleanup():
    """514.3a"""
    outcome = play(
        """
        A: {battlefield: [Diary, Mountain], hand: [Forest*7, Lightning Bolt], library: [Gray Ogre]}
        script: [{step: cleanup, check: {count: stack, is: 1}}]
        answers: [{pick: [Forest]}, {confirm: true}, {pick: [Gray Ogre]}, {confirm: false}]
        expect: [{count: hand, player: A, is: 7}, {count: graveyard, card: Gray Ogre, is: 1}]
        """,
        "Diary | Artifact | Whenever you discard a card, you may draw a card.",
    )
    assert sum("(514.3a)" in line for line in outcome.log) == 2


NONE, TWO = "You have no maximum hand size.", "Your maximum hand size is two."
LESS = "Your maximum hand size is reduced by one."


@pytest.mark.parametrize(
    ("first", "second", "kept"),
    [(NONE, TWO, 2), (TWO, NONE, 9), (TWO, LESS, 1), (LESS, TWO, 2), (LESS, LESS, 5)],
)
def test_effects_on_hand_size_apply_in_timestamp_order(first, second, kept):
    """402.2, 613.11"""
    play(
        f"""
        A: {{battlefield: [First, Second], hand: [Forest*9]}}
        stop: {{step: cleanup}}
        expect: [{{count: hand, player: A, is: {kept}}}]
        """,
        f"First | Artifact | {first}",
        f"Second | Artifact | {second}",
    )
