import pytest

from tests.support.table import play

WIPE = "Wipe | {0} | Instant | Destroy all creatures."


def test_the_active_players_trigger_resolves_last():
    """603.3b"""
    play(
        "{A: {battlefield: [Toll], life: 1}, B: {battlefield: [Toll], life: 1},"
        " expect: [{won: B, is: true}]}",
        "Toll | Artifact | At the beginning of each upkeep, each opponent loses 1 life.",
    )


@pytest.mark.parametrize(("script", "life"), [("", 25), ("{step: upkeep, cast: Wipe}", 20)])
def test_an_intervening_if_is_checked_again_on_resolution(script, life):
    """603.4"""
    play(
        f"""
        A: {{battlefield: [Shrine, Gray Ogre], hand: [Wipe]}}
        script: [{script}]
        expect: [{{life: A, is: {life}}}]
        """,
        WIPE,
        "Shrine | Artifact | At the beginning of your upkeep, if you control a creature, you gain"
        " 5 life.",
    )


def test_a_dying_creature_sees_those_that_die_with_it():
    """603.10a"""
    play(
        """
        A: {battlefield: [Mourner, Gray Ogre*2], hand: [Wipe]}
        script: [{cast: Wipe}]
        expect: [{life: A, is: 23}]
        """,
        WIPE,
        "Mourner | Creature | 1/1 | Whenever a creature dies, you gain 1 life.",
    )


def test_last_known_information():
    """113.7a, 608.2h"""
    play(
        """
        A: {battlefield: [Martyr, Forest], hand: [Giant Growth]}
        script: [{cast: Giant Growth}, wait, {activate: sacrifice, targets: [B]}]
        expect: [{life: B, is: 16}, {life: A, is: 24}]
        """,
        "Martyr | Creature | 1/1 | Lifelink"
        "| Sacrifice ~: It deals damage equal to its power to any target.",
    )


def test_a_delayed_trigger_fires_once_and_outlives_its_source():
    """603.7b, 603.7e"""
    play(
        """
        A: {battlefield: [Seed]}
        script: [{activate: sacrifice}, {step: main2, check: {life: A, is: 20}}]
        stop: {turn: 3}
        expect: [{life: A, is: 22}]
        """,
        "Seed | Artifact | Sacrifice ~: At the beginning of the next end step, you gain 2 life.",
    )


def test_a_reflexive_trigger_targets_after_the_payment():
    """603.12"""
    play(
        """
        A: {battlefield: [Forest], hand: [Sling]}
        script:
        - {cast: Sling}
        - {wait: one}
        - {check: {count: stack, card: Sling, is: 1}}
        - {check: {tapped: Forest, is: true}}
        answers: [{confirm: true}, {target: [B]}]
        expect: [{life: B, is: 18}]
        """,
        "Sling | {0} | Sorcery | You may pay {1}. When you do, ~ deals 2 damage to any target.",
    )


def test_a_state_trigger_waits_until_it_has_left_the_stack():
    """603.8"""
    play(
        """
        A: {battlefield: [Eel]}
        script: [{step: upkeep, check: {count: stack, is: 1}}]
        expect: [{count: graveyard, card: Eel, is: 1}]
        """,
        "Eel | Creature | 1/1 | When you control no Islands, sacrifice ~.",
    )


def test_becoming_a_target_triggers_above_the_spell():
    """601.2c, 603.2e"""
    play(
        """
        A: {battlefield: [Mirage, Forest], hand: [Giant Growth]}
        script: [{cast: Giant Growth}, {wait: one}, {check: {count: battlefield, is: 1}}]
        """,
        "Mirage | Creature | 1/1 | When ~ becomes the target of a spell or ability, sacrifice it.",
    )


def test_linked_abilities_know_only_their_own_cards():
    """607.2a"""
    play(
        """
        A: {hand: [Jailer*2, Lightning Bolt], battlefield: [Mountain]}
        B: {battlefield: [Gray Ogre, Hill Giant]}
        script: [{cast: Jailer}, wait, {cast: Jailer}, wait,
                 {cast: Lightning Bolt, targets: [Jailer]}]
        answers: [{target: [Hill Giant]}, {target: [Gray Ogre]}]
        expect: [{count: exile, card: Gray Ogre, is: 1}, {pt: Hill Giant, is: [3, 3]}]
        """,
        "Jailer | {0} | Creature | 1/1 | When ~ enters, exile another target creature."
        "| When ~ leaves the battlefield, return the exiled card to the battlefield under its"
        " owner's control.",
    )


@pytest.mark.parametrize(
    ("state", "spell"),
    [
        ("you have no cards in hand", "Discard your hand, then draw two cards."),
        ("you have 10 or less life", "You lose 15 life, then you gain 15 life."),
        (
            "you control no creatures",
            "Sacrifice a creature, then create a 1/1 red Imp creature token.",
        ),
    ],
)
def test_a_state_that_holds_only_in_mid_resolution_triggers(state, spell):
    """603.8"""
    play(
        """
        A: {battlefield: [Idol, Gray Ogre], hand: [Blink, Plains]}
        script: [{cast: Blink}]
        expect: [{count: graveyard, card: Idol, is: 1}]
        """,
        f"Idol | Artifact | When {state}, sacrifice ~.",
        f"Blink | {{0}} | Instant | {spell}",
    )


def test_a_trigger_about_others_does_not_find_its_source_in_the_graveyard():
    """400.7"""
    play(
        """
        A: {battlefield: [Skulker, Gray Ogre], hand: [Wipe]}
        script: [{cast: Wipe}]
        expect: [{count: graveyard, card: Skulker, is: 1}]
        """,
        WIPE,
        "Skulker | Creature | 1/1 | Whenever another creature dies, exile ~.",
    )


def test_each_instance_of_an_ability_has_its_own_limit():
    """113.2c"""
    play(
        """
        A: {battlefield: [Tutor*2, Gray Ogre], hand: [Plains]}
        script: [{play: Plains}]
        expect: [{life: A, is: 22}]
        """,
        'Tutor | Artifact | Creatures you control have "Whenever a land enters, you gain 1 life.'
        ' This ability triggers only once each turn."',
    )


def test_what_several_permanents_held_comes_back_at_once():
    """610.3d"""
    play(
        """
        A: {hand: [Jailer*2, Wipe]}
        B: {battlefield: [Bell*2]}
        script: [{cast: Jailer}, wait, {cast: Jailer}, wait, {cast: Wipe}]
        expect: [{life: B, is: 22}]
        """,
        WIPE,
        "Bell | Artifact | Whenever another artifact enters, you gain 1 life.",
        "Jailer | {0} | Creature | 1/1 | When ~ enters, exile target artifact until ~ leaves the"
        " battlefield.",
    )
