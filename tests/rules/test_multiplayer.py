from tests.table import play

GIFT = "Gift | {0} | Instant | You gain 5 life."


def test_six_players_take_turns_and_one_who_left_takes_none():
    """800.4k"""
    outcome = play("""
        {C: {}, D: {}, E: {}, F: {}, script: [{player: C, concede: true}], stop: {turn: 6}}
    """)
    assert [line[-1] for line in outcome.log if line.startswith("Turn ")] == list("ABDEFA")


def test_several_players_can_be_attacked_and_each_blocks_only_their_own():
    """802.2, 802.4a"""
    play("""
        A: {battlefield: [Gray Ogre, Hill Giant]}
        B: {battlefield: [Giant Spider]}
        C: {battlefield: [Giant Spider]}
        script:
        - {attack: Gray Ogre}
        - {attack: Hill Giant, defender: C}
        - {player: C, block: Giant Spider, attacker: Hill Giant}
        expect: [{life: B, is: 18}, {life: C, is: 20}]
    """)


def test_a_leavers_spells_and_permanents_go_and_the_turn_goes_on():
    """800.4a, 800.4j"""
    play(
        """
        A: {battlefield: [Gray Ogre], hand: [Gift]}
        B: {battlefield: [Watcher]}
        C: {hand: [Gift]}
        script: [{cast: Gift}, {concede: true}, {step: end, player: C, cast: Gift}]
        expect:
        - {count: battlefield, is: 1}
        - {life: A, is: 20}
        - {life: B, is: 23}
        - {life: C, is: 25}
        - {won: B, is: false}
        """,
        GIFT,
        "Watcher | Artifact | Whenever a creature leaves the battlefield, you gain 1 life."
        "| Whenever a player loses the game, you gain 2 life.",
    )


def test_what_falls_back_to_a_player_who_has_left_is_exiled():
    """800.4c"""
    play(
        """
        A: {hand: [Raise]}
        B: {hand: [Borrow]}
        C: {graveyard: [Gray Ogre]}
        script:
        - {cast: Raise}
        - {step: begin_combat, player: B, cast: Borrow}
        - {step: main2, concede: true}
        - {step: end, player: B, check: {count: battlefield, player: B, is: 1}}
        stop: {step: cleanup}
        expect: [{count: exile, player: C, card: Gray Ogre, is: 1}]
        """,
        "Raise | {0} | Sorcery | Put target creature card from a graveyard onto the battlefield"
        " under your control.",
        "Borrow | {0} | Instant | Gain control of target creature until end of turn.",
    )


def test_an_effect_lasts_until_the_leavers_turn_would_have_begun():
    """800.4m"""
    play(
        """
        A: {hand: [Hex]}
        B: {battlefield: [Gray Ogre]}
        C: {}
        script:
        - {cast: Hex}
        - {step: main2, concede: true}
        - {turn: 3, player: C, check: {pt: Gray Ogre, is: [1, 2]}}
        - {turn: 4, player: B, check: {pt: Gray Ogre, is: [2, 2]}}
        """,
        "Hex | {0} | Instant | Target creature gets -1/-0 until your next turn.",
    )
