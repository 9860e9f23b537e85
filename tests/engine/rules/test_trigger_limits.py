"""Triggered abilities that trigger only once each turn."""

from tests.support.table import play

ONCE = (
    "Whenever you cast an instant spell, you gain 5 life."
    " This ability triggers only once each turn."
)


def test_like_abilities_from_two_lenders_each_have_their_own_limit():
    """113.2c"""
    play(
        """
        A: {battlefield: ["Koh, the Face Stealer", Monk, Nun]}
        answers: [{target: [Monk]}, {target: [Nun]}]
        script:
        - Purge
        - {activate: Pay 1 life}
        - wait
        - Wink
        - Wink
        - {activate: Pay 1 life}
        - wait
        - Wink
        expect: [{life: A, is: 28}]
        """,
        f"Monk | {{0}} | Creature - Cleric | 1/1 | {ONCE}",
        f"Nun | {{0}} | Creature - Cleric | 1/1 | {ONCE}",
        "Purge | {0} | Sorcery | Destroy all Clerics.",
        "Wink | {0} | Instant | Scry 1.",
    )
