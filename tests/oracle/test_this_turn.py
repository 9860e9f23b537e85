"""Modes, triggers and amounts that depend on what has already happened."""

import pytest

from tests.support.made_up_cards import with_card, with_spell
from tests.support.table import play


def test_a_mode_that_has_been_chosen_is_not_offered_again():
    with_card(
        "Enchantment | Whenever you cast a spell, choose one that hasn't been chosen —"
        " | • Each opponent loses 1 life. | • Each opponent loses 3 life.",
        """
        A: {battlefield: [Test], hand: [Idle*3]}
        script: [{cast: Idle}, wait, {cast: Idle}, wait, {cast: Idle}]
        expect: [{life: B, is: 16}]
        """,
    )


def test_a_condition_can_allow_more_modes():
    with_spell(
        "Choose one. If you control an Imp as you cast this spell, you may choose both instead."
        " | • You gain 1 life. | • You gain 2 life.",
        """
        A: {battlefield: [Imp], hand: [Test]}
        script: [{cast: Test, modes: [1, 2]}]
        expect: [{life: A, is: 23}]
        """,
    )


def test_a_counter_trigger_is_once_for_each_counter():
    with_card(
        "Creature - Elf | 1/1 | {0}: Put three +1/+1 counters on ~."
        " | Whenever a +1/+1 counter is put on ~, you gain 1 life.",
        """
        A: {battlefield: [Test]}
        script: [{activate: "{0}"}]
        expect: [{life: A, is: 23}]
        """,
    )


def test_spells_cast_in_response_were_not_cast_before():
    with_card(
        "Enchantment | Whenever you cast an instant or sorcery spell, copy it for each other"
        " instant and sorcery spell you've cast before it this turn. You may choose new targets for"
        " the copies.",
        """
        A: {battlefield: [Test, Mountain*3], hand: [Shock*3]}
        script:
        - {cast: Shock, targets: [B]}
        - {cast: Shock, targets: [B]}
        - {cast: Shock, targets: [B]}
        expect: [{life: B, is: 8}]
        """,
    )


@pytest.mark.parametrize(("times", "left"), [(1, 1), (2, 0)])
def test_an_ability_counts_its_own_activations(times, left):
    script = ", ".join(['{activate: "{0}: If"}'] * times)
    with_card(
        "Creature - Elf | 1/1 | {0}: You gain 1 life. | {0}: If this ability has been activated"
        " two or more times this turn, sacrifice ~.",
        f"""
        A: {{battlefield: [Test]}}
        script: [{{activate: "{{0}}: You"}}, {script}]
        expect: [{{count: battlefield, is: {left}}}]
        """,
    )


def test_a_sacrificed_blocker_still_knows_what_it_was_blocking():
    """Rule 608.2h."""
    with_card(
        "Creature - Wall | 0/3 | Sacrifice ~: It deals 2 damage to target creature it's blocking.",
        """
        A: {battlefield: [Cub]}
        B: {battlefield: [Test]}
        script:
        - {attack: Cub}
        - {block: Test, attacker: Cub}
        - {activate: Sacrifice, player: B, step: declare_blockers, targets: [Cub]}
        expect: [{count: graveyard, card: Cub, is: 1}]
        """,
    )


def test_each_opponent_who_attacks_that_player_does_the_same():
    with_card(
        "Enchantment | Whenever an opponent is attacked, you gain 2 life. Each opponent attacking"
        " that player does the same.",
        """
        A: {battlefield: [Cub]}
        B: {}
        C: {battlefield: [Test]}
        D: {}
        script: [{attack: Cub, defender: B}]
        expect: [{life: A, is: 22}, {life: B, is: 18}, {life: C, is: 22}, {life: D, is: 20}]
        """,
    )


@pytest.mark.parametrize(
    ("script", "life"),
    [
        ("{play: Vault}, {activate: '{0}'}", 20),
        ("{cast: Pup}, wait, {cast: Petrify}", 21),
    ],
)
def test_what_entered_is_what_it_was_then(script, life):
    """608.2i"""
    play(
        f"""
        A: {{battlefield: [Bell], hand: [Vault, Pup, Petrify]}}
        script: [{script}]
        stop: {{step: end}}
        expect: [{{life: A, is: {life}}}]
        """,
        "Bell | Artifact | At the beginning of your end step, if a creature entered the battlefield"
        " under your control this turn, you gain 1 life.",
        "Vault | Land | {0}: ~ becomes a 2/2 creature until end of turn. It's still a land.",
        "Pup | {0} | Creature | 1/1",
        "Petrify | {0} | Instant | Target creature becomes an enchantment until end of turn.",
    )


def test_a_sentence_about_who_did_not_is_outside_the_option():
    play(
        """
        A: {battlefield: [Mountain, Bonesplitter], hand: [Wreck]}
        script: [{cast: Wreck}]
        expect: [{life: A, is: 20}, {life: B, is: 17}]
        """,
        "Wreck | {R} | Sorcery | Each player may sacrifice an artifact. ~ deals 3 damage to each"
        " player who didn't sacrifice a permanent this way.",
    )
