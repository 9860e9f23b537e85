"""Copying spells (707.10)."""

from tests.support.table import play

CARDS = (
    "Major | {0} | Instant | Copy target creature spell you control, except it isn't legendary"
    " if the spell is legendary.",
    "Census | {0} | Instant | You gain X life, where X is the number of creatures you control"
    " as you cast this spell.",
    "Cub | {0} | Creature | 1/1",
    "Zap | {0} | Instant | ~ deals 1 damage to any target.",
    "Jolt | {0} | Instant | Kicker {0} | ~ deals 1 damage to any target. If this spell was"
    " kicked, it deals 3 damage instead.",
    "Blaze | {X} | Sorcery | ~ deals X damage to any target.",
    "Twin | {0} | Instant | Copy target instant or sorcery spell. You may choose new targets"
    " for the copy.",
    "Double | {0} | Instant | Copy target creature spell you control, except it isn't legendary.",
    "Hail | {0} | Sorcery | ~ deals 1 damage to any target. | Storm",
    "Encore Act | {0} | Sorcery | Replicate {G} | You gain 1 life.",
    "Plot Twist | {G} | Sorcery | You gain 1 life. | Conspire",
    "Patron | {G} | Creature | 1/1 | Each green sorcery spell you cast has conspire.",
    "Martyr | {0} | Sorcery | Casualty 2 | You gain 1 life.",
    "Hero | {0} | Legendary Creature | 2/2",
    "Watcher | Enchantment | Whenever you cast a spell, you gain 1 life.",
    "Swerve | {0} | Instant | Change the target of target spell with a single target.",
    "Scepter | {0} | Artifact | When this artifact enters, you may exile an instant card from"
    " your hand. | {T}: You may copy the exiled card. If you do, you may cast the copy without"
    " paying its mana cost.",
    "Opener | Enchantment | The first spell you cast each turn has storm.",
)


def test_a_copy_keeps_its_choices_and_is_not_cast():
    """707.10"""
    play(
        """
        A: {battlefield: [Watcher], hand: [Jolt, Twin]}
        script: [{cast: Jolt, targets: [B]}, {cast: Twin, targets: [Jolt]}]
        answers: [{confirm: true}, {confirm: false}]
        expect: [{life: B, is: 14}, {life: A, is: 22}, {count: graveyard, player: A, is: 2}]
        """,
        *CARDS,
    )


def test_a_copy_keeps_x_and_may_have_new_targets():
    """707.10, 707.10c"""
    play(
        """
        A: {battlefield: [Forest*2], hand: [Blaze]}
        B: {hand: [Twin]}
        script: [{cast: Blaze, x: 2, targets: [B]}, {cast: Twin, player: B, targets: [Blaze]}]
        answers: {B: [{confirm: true}, {target: [A]}]}
        expect: [{life: A, is: 18}, {life: B, is: 18}]
        """,
        *CARDS,
    )


def test_a_copy_of_a_permanent_spell_becomes_a_token():
    """707.10f, 707.9b"""
    play(
        """
        A: {hand: [Hero, Double]}
        script: [{cast: Hero}, {cast: Double, targets: [Hero]}]
        expect: [{count: battlefield, card: Hero, is: 2}, {count: battlefield, token: true, is: 1}]
        """,
        *CARDS,
    )


def test_storm_counts_every_players_earlier_spells():
    """702.40a"""
    play(
        """
        A: {hand: [Zap, Hail]}
        B: {hand: [Zap]}
        script:
        - {cast: Zap, targets: [B]}
        - {cast: Zap, player: B, targets: [A]}
        - {cast: Hail, step: main2, targets: [B]}
        expect: [{life: B, is: 16}]
        """,
        *CARDS,
    )


def test_replicate():
    """702.56a"""
    play(
        """
        A: {battlefield: [Forest*2], hand: [Encore Act]}
        script: [{cast: Encore Act}]
        answers: [{confirm: true}, {confirm: true}]
        expect: [{life: A, is: 23}]
        """,
        *CARDS,
    )


def test_each_instance_of_conspire_is_paid_for_separately():
    """702.78b"""
    play(
        """
        A: {battlefield: [Forest, Patron*2], hand: [Plot Twist]}
        script: [{cast: Plot Twist}]
        answers: [{confirm: true}]
        expect: [{life: A, is: 22}]
        """,
        *CARDS,
    )


def test_casualty():
    """702.153a"""
    play(
        """
        A: {battlefield: [Patron, Hero], hand: [Martyr]}
        script: [{cast: Martyr}]
        answers: [{confirm: true}]
        expect: [{life: A, is: 22}, {count: graveyard, card: Hero, is: 1}]
        """,
        *CARDS,
    )


def test_a_target_is_changed():
    """115.7a"""
    play(
        """
        A: {hand: [Zap]}
        B: {hand: [Swerve]}
        script: [{cast: Zap, targets: [B]}, {cast: Swerve, player: B, targets: [Zap]}]
        expect: [{life: A, is: 19}, {life: B, is: 20}]
        """,
        *CARDS,
    )


def test_a_copy_of_a_card_is_cast():
    """707.12"""
    play(
        """
        A: {battlefield: [Watcher], hand: [Scepter, Zap]}
        script: [{cast: Scepter}, wait, {activate: "{T}"}]
        answers: [{target: [B]}]
        expect:
        - {life: B, is: 19}
        - {life: A, is: 22}
        - {count: exile, is: 1}
        - {count: graveyard, is: 0}
        """,
        *CARDS,
    )


def test_the_first_spell_keeps_its_granted_ability_once_it_is_cast():
    """601.2i"""
    play(
        """
        A: {battlefield: [Opener], hand: [Zap*2]}
        B: {hand: [Zap]}
        script:
        - {cast: Zap, player: B, step: upkeep, targets: [A]}
        - {cast: Zap, step: main1, targets: [B]}
        - {cast: Zap, targets: [B]}
        expect: [{life: B, is: 17}]
        """,
        *CARDS,
    )


def test_a_condition_on_an_exception_does_not_stop_the_copy():
    """707.9b"""
    play(
        """
        A: {hand: [Cub, Major]}
        script: [{cast: Cub}, {cast: Major}]
        expect: [{count: battlefield, card: Cub, is: 2}]
        """,
        *CARDS,
    )


def test_a_copy_has_nothing_from_the_time_of_casting():
    """707.10"""
    play(
        """
        A: {battlefield: [Cub], hand: [Census, Twin]}
        script: [{cast: Census}, {cast: Twin}]
        expect: [{life: A, is: 21}]
        """,
        *CARDS,
    )


def test_a_copy_of_a_spell_has_not_escaped():
    """702.138b"""
    play(
        """
        A: {hand: [Twin], graveyard: [Hound, Plains]}
        script: [{cast: Hound, using: escape}, {cast: Twin, targets: [Hound]}]
        expect: [{pt: Hound, is: [3, 3]}, {pt: Hound, is: [1, 1]}]
        """,
        "Twin | {0} | Instant | Copy target creature spell.",
        "Hound | {9} | Creature | 1/1 | Escape—{0}, Exile another card from your graveyard."
        " | ~ escapes with two +1/+1 counters on it.",
    )


def test_new_targets_must_go_together():
    """115.7e"""
    play(
        """
        A: {hand: [Pair, Fork], graveyard: [Plains]}
        B: {graveyard: [Island, Swamp]}
        script: [{cast: Pair, targets: [Island, Swamp]}, {cast: Fork}]
        answers: [{target: [Plains, Island]}]
        expect: [{count: graveyard, card: Plains, is: 1}, {count: exile, is: 2}]
        """,
        "Pair | {0} | Instant | Exile two target cards from a single graveyard.",
        "Fork | {0} | Instant | You may choose new targets for target spell.",
    )


def test_a_new_target_may_not_make_an_unchanged_one_illegal():
    """115.7d"""
    play(
        """
        A: {hand: [Swing, Fork], battlefield: [Gray Ogre, Grizzly Bears]}
        script: [{cast: Swing, targets: [Gray Ogre, Grizzly Bears]}, {cast: Fork}]
        answers: [{target: [Grizzly Bears]}, {target: [Grizzly Bears]}]
        expect: [{pt: Grizzly Bears, is: [4, 4]}, {pt: Gray Ogre, is: [1, 1]}]
        """,
        "Swing | {0} | Instant | Target creature gets +2/+2 until end of turn. Another target"
        " creature gets -1/-1 until end of turn.",
        "Fork | {0} | Instant | You may choose new targets for target spell.",
    )
