from tests.support.table import play

BORROW = "Borrow | {0} | Instant | Gain control of target creature until end of turn."
LEASH = "Leash | {0} | Enchantment - Aura | Enchant creature | You control enchanted creature."


def test_the_latest_effect_wins_and_the_earlier_one_comes_back():
    """613.1b, 613.7"""
    play(
        """
        A: {hand: [Leash]}
        B: {battlefield: [Gray Ogre], hand: [Borrow]}
        script:
        - {cast: Leash}
        - {step: main2, player: B, cast: Borrow}
        - {step: end, check: {count: battlefield, player: B, is: 1}}
        stop: {step: cleanup}
        expect: [{count: battlefield, player: A, card: Gray Ogre, is: 1}]
        """,
        BORROW,
        LEASH,
    )


def test_a_change_of_control_removes_it_from_combat():
    """506.4"""
    play(
        """
        A: {battlefield: [Gray Ogre]}
        B: {hand: [Borrow]}
        script: [{attack: Gray Ogre}, {step: declare_blockers, player: B, cast: Borrow}]
        stop: {step: main2}
        expect: [{life: B, is: 20}]
        """,
        BORROW,
    )


def test_a_duration_that_is_already_over_never_begins():
    """611.2b"""
    outcome = play(
        """
        A: {hand: [Thief, Lightning Bolt], battlefield: [Mountain]}
        B: {battlefield: [Gray Ogre]}
        script: [{cast: Thief}, {wait: one}, {cast: Lightning Bolt, targets: [Thief]}]
        answers: [{target: [Gray Ogre]}]
        expect: [{count: battlefield, player: B, is: 1}]
        """,
        "Thief | {0} | Creature | 1/1 | When ~ enters, gain control of target creature for as long"
        " as you control ~.",
    )
    assert not any("gains control" in line for line in outcome.log)


def test_losing_control_of_a_permanent_triggers_its_ability_for_the_loser():
    """Rule 603.10d."""
    play(
        """
        A: {battlefield: [Idol], hand: [Gift]}
        script: [{cast: Gift}]
        expect: [{life: A, is: 17}, {life: B, is: 20}]
        """,
        "Idol | Artifact | When you lose control of this artifact, you lose 3 life.",
        "Gift | {0} | Sorcery | Target opponent gains control of target permanent you control.",
    )
