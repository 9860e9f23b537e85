from tests.support.table import board, choose, play

DENY = "Deny | {0} | Instant | Counter target spell. You gain 1 life."


def test_priority_goes_round_and_then_to_the_active_player():
    """117.3b, 117.3c, 117.3d, 117.4"""
    referee = board("{B: {hand: [Gift]}, C: {}}", "Gift | {0} | Instant | You gain 1 life.")
    for seat in (1, 2):
        referee.set_full_control(seat, True)
    seats = []
    for label in ("Pass", "Gift", "Pass", "Pass", "Pass"):
        choose(referee, label)
        seats.append(referee.decision.seat)
    assert (seats, referee.game.players[1].life) == ([1, 1, 2, 0, 0], 21)


def test_the_last_spell_cast_resolves_first():
    """405.5"""
    play("""
        A: {battlefield: [Gray Ogre, Forest], hand: [Giant Growth]}
        B: {battlefield: [Mountain], hand: [Lightning Bolt]}
        script: [{cast: Giant Growth}, {player: B, cast: Lightning Bolt, targets: [Gray Ogre]}]
        expect: [{count: graveyard, card: Gray Ogre, is: 1}]
    """)


def test_a_creature_needs_an_empty_stack_unless_it_has_flash():
    """117.1a, 702.8a"""
    play(
        """
        A: {hand: [Slow*2, Quick]}
        script: [{cast: Slow}, {check: {can_cast: Slow, is: false}}, {cast: Quick}]
        expect: [{count: battlefield, is: 2}]
        """,
        "Slow | {0} | Creature | 1/1",
        "Quick | {0} | Creature | 1/1 | Flash",
    )


def test_what_cannot_be_countered_can_still_be_targeted():
    """101.2, 701.6a"""
    play(
        """
        A: {hand: [Sure, Plain]}
        B: {hand: [Deny*2]}
        script:
        - {cast: Sure}
        - {player: B, cast: Deny}
        - {step: main2, cast: Plain}
        - {player: B, cast: Deny}
        expect: [{pt: Sure, is: [1, 1]}, {count: graveyard, player: A, is: 1}, {life: B, is: 22}]
        """,
        DENY,
        "Sure | {0} | Creature | 1/1 | This spell can't be countered.",
        "Plain | {0} | Creature | 1/1",
    )


def test_a_ban_on_activating_covers_mana_abilities():
    """602.5"""
    play(
        """
        A: {battlefield: [Druid, Hush], hand: [Giant Growth]}
        script:
        - {check: {can_activate: '{t}', is: false}}
        - {check: {can_cast: Giant Growth, is: false}}
        """,
        "Druid | Creature | 1/1 | {T}: Add {G}.",
        "Hush | Artifact | Activated abilities of creatures can't be activated.",
    )
