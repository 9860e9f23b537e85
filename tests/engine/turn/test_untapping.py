from tests.support.table import play


def test_a_limit_lets_the_player_choose():
    """502.3"""
    play(
        """
        A: {battlefield: [{card: Forest, tapped: true}, {card: Mountain, tapped: true}, Frost]}
        answers: [{pick: [Mountain]}]
        expect: [{tapped: Forest, is: true}, {tapped: Mountain, is: false}]
        """,
        "Frost | Artifact | Players can't untap more than one land during their untap steps.",
    )


def test_untapping_in_another_players_step():
    play(
        """
        B: {battlefield: [{card: Forest, tapped: true}, {card: Gray Ogre, tapped: true}, Muse]}
        expect: [{tapped: Forest, is: false}, {tapped: Gray Ogre, is: true}]
        """,
        "Muse | Artifact | Untap all lands you control during each other player's untap step.",
    )


def test_the_next_untap_step_is_one_that_is_not_skipped():
    """614.10a"""
    play(
        """
        A: {hand: [Chill]}
        B: {battlefield: [Gray Ogre]}
        script:
        - {cast: Chill}
        - {turn: 4, check: {tapped: Gray Ogre, is: true}}
        - {turn: 6, check: {tapped: Gray Ogre, is: false}}
        """,
        "Chill | {0} | Sorcery | Tap target creature. It doesn't untap during its controller's"
        " next untap step. | Each opponent skips their next untap step.",
    )
