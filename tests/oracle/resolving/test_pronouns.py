"""What "it", "that creature" and "that player" mean."""

import pytest

from tests.support.made_up_cards import with_card, with_spell
from tests.support.table import card, play


def test_that_creature_is_not_a_card_that_was_named_later():
    with_spell(
        "Choose target creature. Mill two cards, then put a +1/+1 counter on that creature.",
        """
        A: {battlefield: [Ox], hand: [Test], library: [Cub, Imp]}
        script: [{cast: Test, targets: [Ox]}]
        expect: [{pt: Ox, is: [2, 6]}]
        """,
    )


def test_that_permanent_or_player_is_the_target():
    with_spell(
        "Choose any target. Reveal the top card of your library. ~ deals damage equal to that"
        " card's mana value to that permanent or player.",
        """
        A: {hand: [Test], library: [Cub]}
        script: [{cast: Test, targets: [B]}]
        expect: [{life: B, is: 19}]
        """,
    )


@pytest.mark.parametrize(
    "event", ["blocks or becomes blocked by a creature", "deals combat damage to a creature"]
)
def test_that_creature_is_never_the_equipped_one(event):
    with_card(
        f"Artifact - Equipment | Whenever equipped creature {event}, exile that creature."
        " | Equip {0}",
        """
        A: {battlefield: [Test, Cub]}
        B: {battlefield: [Ox]}
        script: [{activate: Equip, targets: [Cub]}, {attack: Cub}, {block: Ox, attacker: Cub}]
        expect: [{count: exile, card: Ox, is: 1}, {count: battlefield, card: Cub, is: 1}]
        """,
    )


def test_that_spell_and_its_controller_are_not_the_permanent_that_it_targets():
    with_card(
        "Enchantment | Whenever a creature you control becomes the target of a spell or ability,"
        " counter that spell or ability unless its controller pays {2}.",
        """
        A: {battlefield: [Test, Imp, Mountain*2]}
        B: {hand: [Zap]}
        script: [{cast: Zap, player: B, targets: [Imp]}]
        answers: [{confirm: true}]
        expect: [{count: battlefield, card: Imp, is: 1}, {count: battlefield, tapped: true, is: 0}]
        """,
    )


def test_a_trailing_if_is_about_what_its_instruction_acts_on():
    with_card(
        "Artifact - Equipment | Whenever you cast a spell, put a +1/+1 counter on equipped"
        " creature if it's green. | Equip {0}",
        """
        A: {battlefield: [Test, Cub], hand: [Idle]}
        script: [{activate: Equip, targets: [Cub]}, wait, {cast: Idle}]
        expect: [{pt: Cub, is: [3, 3]}]
        """,
    )


def test_nothing_becomes_a_copy_of_itself():
    with_card(
        "Creature - Elf | 1/1 | Whenever another creature enters, ~ becomes a copy of it.",
        """
        A: {battlefield: [Test, Forest], hand: [Ox]}
        script: [{cast: Ox}]
        expect: [{count: battlefield, card: Ox, is: 2}]
        """,
    )


def test_a_duration_gives_it_no_meaning():
    with_card(
        "Creature - Elf | 1/1 | {0}: Gain control of target creature for as long as you control"
        " ~. Tap it.",
        """
        A: {battlefield: [Test]}
        B: {battlefield: [Ox]}
        script: [{activate: "{0}", targets: [Ox]}]
        expect: [{tapped: Ox, is: true}, {tapped: Test, is: false}]
        """,
    )


def test_that_creature_is_each_of_a_group_only_if_nothing_else_fits():
    with_spell(
        "Sacrifice a creature. ~ deals damage equal to that creature's power to each creature.",
        """
        A: {battlefield: [Cub], hand: [Test]}
        B: {battlefield: [Ox]}
        script: [{cast: Test}]
        expect: [{damage: Ox, is: 2}]
        """,
    )


def test_its_power_in_a_description_is_that_objects_own():
    with_spell(
        "Destroy each creature with toughness greater than its power.",
        """
        A: {battlefield: [Cub, Ox], hand: [Test]}
        script: [{cast: Test}]
        expect: [{count: graveyard, card: Ox, is: 1}, {count: battlefield, card: Cub, is: 1}]
        """,
    )


def test_after_a_question_about_the_spell_it_is_the_spell():
    with_spell(
        "Kicker {0} | Tap target creature. If this spell was kicked, it deals 2 damage to you.",
        """
        A: {battlefield: [Leech], hand: [Test]}
        script: [{cast: Test, targets: [Leech]}]
        answers: [{confirm: true}]
        expect: [{life: A, is: 18}]
        """,
    )


def test_each_other_player_is_other_than_the_one_just_named():
    with_card(
        "Enchantment | Whenever a player casts a spell, each other player loses 1 life.",
        """
        A: {battlefield: [Test]}
        B: {hand: [Idle]}
        C: {}
        script: [{cast: Idle, player: B}]
        expect: [{life: A, is: 19}, {life: B, is: 21}, {life: C, is: 19}]
        """,
    )


@pytest.mark.parametrize(("life", "size"), [(19, 3), (20, 1)])
def test_more_than_each_opponent_compares_with_the_best_of_them(life, size):
    with_card(
        "Creature - Elf | 1/1 | ~ gets +2/+2 as long as you have more life than each opponent.",
        f"""
        A: {{battlefield: [Test]}}
        B: {{life: 5}}
        C: {{life: {life}}}
        expect: [{{pt: Test, is: [{size}, {size}]}}]
        """,
    )


def test_that_many_counts_what_was_just_discarded_and_not_the_damage():
    with_card(
        "Creature - Elf | 1/1 | Whenever ~ deals damage to a player, that player discards all the"
        " cards in their hand, then draws that many cards.",
        """
        A: {battlefield: [Test]}
        B: {hand: [Cub*3]}
        script: [{attack: Test}]
        expect: [{count: hand, player: B, card: Mountain, is: 3}]
        """,
    )


def test_other_permanents_are_other_than_the_chosen_ones():
    with_card(
        "Artifact | {0}: Each player chooses two lands they control. Destroy all other permanents.",
        """
        A: {battlefield: [Test, Forest*3]}
        B: {battlefield: [Cub, Forest]}
        script: [{activate: "{0}"}]
        expect: [{count: battlefield, player: A, is: 2}, {count: battlefield, player: B, is: 1}]
        """,
    )


def test_those_that_were_counted_stay_the_same_when_another_player_acts():
    with_card(
        "{0} | Enchantment | Whenever a creature deals combat damage to a player, if that player"
        " controls one or more artifacts, that creature's controller gains control of one of those"
        " artifacts of their choice.",
        """
        A: {battlefield: [Test, Cub]}
        B: {battlefield: [Idol]}
        script: [{attack: Cub}]
        expect: [{count: battlefield, player: A, is: 3}]
        """,
        "Idol | {0} | Artifact",
    )


def test_the_chosen_ones_are_those_of_every_choice():
    play(
        """
        A: {battlefield: [Gray Ogre, Plains, Island], hand: [Cull]}
        script: [{cast: Cull}]
        expect: [{count: battlefield, is: 1}]
        """,
        "Cull | {0} | Sorcery | Choose a creature, then choose a land. Destroy the chosen"
        " permanents.",
    )


def test_he_is_not_a_nameless_token():
    play(
        """
        A: {hand: [Rex]}
        script: [{cast: Rex}]
        expect: [{pt: Rex, is: [3, 3]}]
        """,
        "Rex | {0} | Legendary Creature | 2/2 | When ~ enters, create a 1/1 white Cat creature"
        " token. He gets +1/+1 until end of turn.",
    )


def test_a_name_in_an_ability_that_a_card_gives_itself_works_where_it_is():
    play(
        """
        A: {battlefield: [Voyager], hand: [Plains]}
        script: [{activate: '{0}'}, wait, {play: Plains}]
        expect: [{count: hand, card: Voyager, is: 1}, {count: battlefield, card: Plains, is: 1}]
        """,
        'Voyager | Legendary Creature | 1/1 | {0}: Exile ~. It gains "Whenever a land enters, if ~'
        " is exiled, put it into its owner's hand.\"",
    )


def test_whether_you_control_that_creature_is_last_known_information():
    """608.2h"""
    play(
        """
        A: {battlefield: [Gray Ogre], hand: [Mercy]}
        script: [{cast: Mercy}]
        expect: [{life: A, is: 23}]
        """,
        "Mercy | {0} | Instant | Destroy target creature. If you control that creature, you gain 3"
        " life.",
    )


@pytest.mark.parametrize(
    "text",
    [
        "For each land you control, add {G} and you gain 1 life.",
        "Target player mills three cards. For each card milled this way, that player loses 1 life"
        " and you gain 1 life.",
    ],
)
def test_for_each_is_an_amount_where_nothing_is_about_the_member(text):
    """608.2f"""
    play(
        """
        A: {battlefield: [Plains*3, Pride], hand: [Feast]}
        script: [{cast: Feast}]
        answers: [{target: [B]}]
        expect: [{life: A, is: 23}, {pt: Pride, is: [2, 2]}]
        """,
        f"Feast | {{0}} | Sorcery | {text}",
        "Pride | Creature | 1/1 | Whenever you gain life, put a +1/+1 counter on ~.",
    )


def test_its_in_the_definition_of_x_is_the_dealer_of_the_damage():
    play(
        """
        A: {battlefield: [Mountain, Ogre], hand: [Burst]}
        script: [{cast: Burst, targets: [Ogre, B]}]
        expect: [{life: B, is: 17}, {damage: Ogre, is: 3}]
        """,
        "Burst | {R} | Instant | Target creature you control deals X damage to any other target "
        "and X damage to itself, where X is its power.",
        "Ogre | Creature | 3/5",
    )


def test_a_creature_that_damages_itself_is_still_that_creature_when_another_source_deals_damage():
    play(
        """
        A: {battlefield: [Mountain], hand: [Jeer]}
        B: {battlefield: [Ogre]}
        script: [{cast: Jeer, targets: [Ogre]}]
        expect: [{life: A, is: 20}, {life: B, is: 18}]
        """,
        "Jeer | {R} | Instant | Target creature deals 1 damage to itself. "
        "~ deals 2 damage to that creature's controller.",
        "Ogre | Creature | 3/5",
    )


@pytest.mark.parametrize(
    "exile",
    [
        "that player exiles the top card of their library",
        "exile the top card of that player's library",
    ],
)
def test_that_player_is_still_someone_when_their_library_is_empty(exile):
    play(
        """
        A: {battlefield: [Thief]}
        B: {library: []}
        script: [{attack: Thief}]
        expect: [{life: B, is: 16}]
        """,
        f"Thief | Creature | 1/1 | Whenever ~ deals combat damage to a player, {exile}. "
        "That player loses 3 life.",
    )


def test_nothing_is_true_of_that_card_if_there_was_none():
    play(
        """
        A: {battlefield: [Mountain], hand: [Pry]}
        B: {hand: [Forest]}
        script: [{cast: Pry, targets: [B]}]
        expect: [{life: A, is: 20}]
        """,
        "Pry | {R} | Sorcery | Target opponent reveals their hand. You choose a nonland card from "
        "it. Exile that card. If the card's mana value is 1 or less, you gain 5 life.",
    )


def test_their_stays_with_a_clause_that_has_its_own_subject():
    text = "When ~ enters, you may pay {1}. If you do, each player discards their hand."
    (ability,) = card(f"Gorger | Creature | 1/1 | {text}").faces[0].abilities
    assert "each player discards their hand" in ability.text()
