import pytest

from apnap_protocol.decisions import Kind
from tests.support.table import board, choose, play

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


def test_a_player_who_has_left_does_not_pay():
    """800.4f"""
    play(
        """
        A: {hand: [Gift]}
        B: {battlefield: [Study]}
        C: {}
        script: [{cast: Gift}, {concede: true}]
        expect: [{life: B, is: 21}]
        """,
        GIFT,
        "Study | Artifact | Whenever an opponent casts a spell, you gain 1 life unless that player"
        " pays {0}.",
    )


def test_control_that_a_leaver_had_ends_and_what_they_brought_back_is_exiled():
    """800.4a"""
    play(
        """
        A: {hand: [Raise, Steal]}
        B: {battlefield: [Hill Giant], graveyard: [Gray Ogre]}
        C: {}
        script: [{cast: Steal}, wait, {cast: Raise}, wait, {concede: true}]
        expect: [{pt: Hill Giant, player: B, is: [3, 3]}, {count: exile, card: Gray Ogre, is: 1}]
        """,
        "Raise | {0} | Sorcery | Put target creature card from a graveyard onto the battlefield"
        " under your control.",
        "Steal | {0} | Sorcery | Gain control of target creature.",
    )


def test_a_leavers_card_leaves_whoever_controls_it_and_what_it_held_returns():
    """800.4a, 610.3"""
    play(
        """
        A: {hand: [Cell]}
        B: {battlefield: [Hill Giant]}
        C: {}
        script: [{cast: Cell}, wait, {concede: true}]
        expect: [{count: battlefield, player: B, card: Hill Giant, is: 1}]
        """,
        "Cell | {0} | Artifact | When ~ enters, exile target creature until ~ leaves the"
        " battlefield.",
    )


def test_no_damage_is_assigned_to_a_defender_who_has_left():
    """800.4e"""
    play(
        """
        A: {battlefield: [Sipper]}
        C: {}
        script: [{attack: Sipper}, {step: declare_blockers, player: B, concede: true}]
        stop: {step: end}
        expect: [{life: A, is: 20}, {life: C, is: 20}]
        """,
        "Sipper | Creature | 2/2 | Lifelink",
    )


def test_defending_player_is_the_one_that_the_creature_attacks():
    """802.2a"""
    play(
        """
        A: {battlefield: [Crier, Gray Ogre]}
        C: {}
        script: [{attack: Gray Ogre}, {attack: Crier, defender: C}]
        expect: [{life: B, is: 18}, {life: C, is: 15}]
        """,
        "Crier | Creature | 0/2 | Whenever ~ attacks, defending player loses 5 life.",
    )


def test_players_choose_in_turn_order_and_act_at_once():
    """101.4"""
    outcome = play(
        """
        A: {battlefield: [Watcher]}
        B: {battlefield: [Watcher], hand: [Cull]}
        C: {battlefield: [Watcher]}
        script: [{turn: 2, player: B, cast: Cull}]
        expect: [{life: A, is: 23}, {life: B, is: 23}, {life: C, is: 23}]
        """,
        "Cull | {0} | Sorcery | Each player sacrifices a creature.",
        "Watcher | Creature | 1/1 | Whenever ~ or another creature dies, you gain 1 life.",
    )
    assert [line[0] for line in outcome.log if " gains " in line] == list("AAACCCBBB")


@pytest.mark.parametrize(("life", "winner"), [(20, 2), (3, None)])
def test_the_last_player_wins_unless_all_lose_together(life, winner):
    """104.2a, 104.4a"""
    outcome = play(
        f"""
        A: {{life: 3, hand: [Quake]}}
        B: {{life: 3}}
        C: {{life: {life}}}
        script: [{{cast: Quake}}]
        """,
        "Quake | {0} | Sorcery | Each player loses 3 life.",
    )
    assert outcome.game.result.winner == winner


def test_a_choice_that_a_player_leaves_unmade_goes_to_another_opponent():
    """800.4g"""
    referee = board(
        "{A: {hand: [Edict], battlefield: [Gray Ogre, Grizzly Bears]}, C: {}, D: {}}",
        "Edict | {0} | Sorcery | Target opponent chooses a creature you control. Return that"
        " creature to its owner's hand.",
    )
    choose(referee, "Edict", "$1", "Pass")
    assert referee.decision.seat == 1
    referee.concede(1)
    assert (referee.decision.seat, [o.ref for o in referee.decision.options]) == (0, [2, 3])
    choose(referee, "$3")
    assert referee.decision.seat == 3
    choose(referee, "Grizzly Bears")
    assert [obj.chars.name for obj in referee.game.battlefield] == ["Gray Ogre"]


def test_nobody_is_shown_the_hand_of_a_player_who_leaves_while_discarding():
    referee = board(
        "{A: {hand: [Rot]}, B: {hand: [Plains, Island]}, C: {}}",
        "Rot | {0} | Sorcery | Target opponent discards a card.",
    )
    choose(referee, "Rot", "$1", "Pass")
    while referee.decision.kind is Kind.PRIORITY:
        choose(referee, "Pass")
    referee.concede(1)
    assert referee.decision.kind is Kind.PRIORITY


def test_a_choice_that_a_rule_asks_of_a_player_who_has_left_goes_to_the_next():
    """800.4h"""
    referee = board(
        "{A: {hand: [Zap], battlefield: [Double, Boost]}, C: {}}",
        "Zap | {0} | Sorcery | ~ deals 1 damage to each opponent.",
        "Double | Artifact | If a source would deal damage to a player, it deals double that"
        " damage to that player instead.",
        "Boost | Artifact | If a source would deal damage to a player, it deals that much damage"
        " plus 1 to that player instead.",
    )
    choose(referee, "Zap", "Pass")
    asked = referee.decision
    referee.concede(1)
    assert (asked.seat, referee.decision.seat) == (1, 2)
    referee.answer([0])
    assert referee.decision.topic == asked.topic  # and now about their own damage


def test_a_choice_for_a_player_who_has_already_left_is_made_by_another_opponent():
    """800.4g"""
    play(
        """
        A: {}
        B: {battlefield: [Gray Ogre, Prism]}
        C: {}
        script: [{step: upkeep, concede: true}]
        answers: {C: [{pick: [Blue]}]}
        expect: [{has: Gray Ogre, color: Blue, is: true}]
        """,
        "Prism | Artifact | At the beginning of each player's upkeep, that player chooses a color."
        " Creatures you control become the chosen color until end of turn.",
    )
