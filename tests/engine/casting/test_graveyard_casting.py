"""Casting from a graveyard, and returning from one."""

import pytest

from apnap.oracle.printed import Refusal
from tests.support.table import card, play

CARDS = (
    "Pair | Creature | 1/1 | {0}: Return this card and target land card from your graveyard to"
    " the battlefield.",
    "Echo | {5} | Instant | You gain 1 life. | Flashback {G}",
    "Deny | {0} | Instant | Counter target spell.",
    "Scholar | {0} | Creature | 1/1 | When this creature enters, target instant or sorcery card"
    " in your graveyard gains flashback until end of turn. The flashback cost is equal to its"
    " mana cost.",
    "Heal | {G} | Instant | You gain 2 life.",
    "Hound | {5} | Creature | 1/1 | Escape—{G}, Exile two other cards from your graveyard. |"
    " This creature escapes with a +1/+1 counter on it.",
    "Crow | {G} | Sorcery | You gain 1 life. | Retrace",
    "Leap | {G} | Sorcery | You gain 1 life. | Jump-start",
    "Cleric | {5} | Creature | 1/1 | Disturb {G} // Ghost | Creature | 2/2 | If ~ would be put"
    " into a graveyard from anywhere, exile it instead.",
    "Ghoul | {5} | Creature | 2/2 | Unearth {G}",
    "Slay | {0} | Instant | Destroy target creature.",
    "Tide | Creature | 1/1 | During each of your turns, you may play a land and cast a"
    " permanent spell of each permanent type from your graveyard.",
    "Golem | {0} | Artifact Creature | 1/1",
    "Hulk | {0} | Creature | 1/1 | When this creature enters, you may cast target instant card"
    " from your graveyard without paying its mana cost. If that spell would be put into your"
    " graveyard, exile it instead.",
    "Lich | Creature | 1/1 | {0}: You may cast target creature card in a graveyard this turn."
    " When you cast it this turn, you gain 5 life.",
    "Revenant | {5} | Creature | 2/2 | Blitz {G} | You may cast this card from your graveyard"
    " using its blitz ability.",
)


def test_flashback_exiles_even_a_countered_spell():
    """702.34a"""
    play(
        """
        A: {battlefield: [Forest], graveyard: [Echo], hand: [Deny]}
        script: [{cast: Echo}, {cast: Deny, targets: [Echo]}]
        expect: [{count: exile, card: Echo, is: 1}, {life: A, is: 20}]
        """,
        *CARDS,
    )


def test_flashback_may_be_granted():
    """702.34a"""
    play(
        """
        A: {battlefield: [Forest], graveyard: [Heal], hand: [Scholar]}
        script: [{check: {can_cast: Heal, is: false}}, {cast: Scholar}, wait, {cast: Heal}]
        expect: [{count: exile, card: Heal, is: 1}, {life: A, is: 22}]
        """,
        *CARDS,
    )


def test_escape_cannot_exile_the_card_itself():
    """702.138a, 702.138c"""
    play(
        """
        A: {battlefield: [Forest*2], graveyard: [Hound, Slay], hand: [Heal]}
        script: [{check: {can_cast: Hound, is: false}}, {cast: Heal}, wait, {cast: Hound}]
        expect: [{pt: Hound, is: [2, 2]}, {count: exile, is: 2}]
        """,
        *CARDS,
    )


def test_retrace_and_jump_start():
    """702.81a, 702.133a"""
    play(
        """
        A: {battlefield: [Forest*2], graveyard: [Crow, Leap], hand: [Slay, Forest]}
        script: [{cast: Crow}, wait, {cast: Leap}]
        expect:
        - {count: graveyard, card: Crow, is: 1}
        - {count: exile, card: Leap, is: 1}
        - {life: A, is: 22}
        """,
        *CARDS,
    )


def test_disturb_casts_the_back_face():
    """702.146a"""
    play(
        """
        A: {battlefield: [Forest], graveyard: [Cleric], hand: [Slay]}
        script: [{cast: Ghost}, wait, {check: {pt: Ghost, is: [2, 2]}}, {cast: Slay}]
        expect: [{count: exile, is: 1}]
        """,
        *CARDS,
    )


def test_an_unearthed_creature_is_exiled_wherever_it_would_go():
    """702.84a"""
    play(
        """
        A: {battlefield: [Forest*2], graveyard: [Ghoul*2], hand: [Slay]}
        script:
        - {activate: Unearth}
        - wait
        - {cast: Slay}
        - wait
        - {activate: Unearth}
        - {attack: Ghoul}
        stop: {step: end}
        expect: [{count: exile, card: Ghoul, is: 2}, {life: B, is: 18}]
        """,
        *CARDS,
    )


def test_each_permanent_type_is_allowed_once():
    """601.3"""
    play(
        """
        A: {battlefield: [Tide], graveyard: [Golem*3, Forest*2]}
        script:
        - {play: Forest}
        - {cast: Golem}
        - wait
        - {cast: Golem}
        - wait
        - {check: {can_cast: Golem, is: false}}
        - {check: {can_cast: Golem, is: true}, turn: 3}
        """,
        *CARDS,
    )


def test_a_spell_is_cast_during_a_resolution():
    """608.2g"""
    play(
        """
        A: {graveyard: [Heal], hand: [Hulk]}
        script: [{cast: Hulk}]
        expect: [{life: A, is: 22}, {count: exile, card: Heal, is: 1}]
        """,
        *CARDS,
    )


def test_a_delayed_trigger_knows_the_spell_that_a_card_became():
    """400.7, 603.7"""
    play(
        """
        A: {battlefield: [Lich], hand: [Golem]}
        B: {graveyard: [Hulk]}
        script:
        - {activate: "{0}"}
        - wait
        - {cast: Golem}
        - wait
        - {check: {life: A, is: 20}}
        - {cast: Hulk}
        expect: [{life: A, is: 25}, {count: battlefield, player: A, card: Hulk, is: 1}]
        """,
        *CARDS,
    )


def test_a_permission_may_be_for_one_alternative_cost_only():
    """601.3, 702.152a"""
    play(
        """
        A: {battlefield: [Forest*5], graveyard: [Revenant]}
        script: [{cast: Revenant}]
        expect:
        - {count: battlefield, tapped: true, is: 1}
        - {has: Revenant, keyword: haste, is: true}
        """,
        *CARDS,
    )


def test_an_ability_works_from_the_zone_that_it_moves_its_card_from():
    """113.6m"""
    play(
        """
        A: {graveyard: [Pair, Forest]}
        script: [{activate: "{0}"}]
        expect: [{count: battlefield, is: 2}]
        """,
        *CARDS,
    )


def test_a_granted_way_to_cast_that_would_not_work_is_refused():
    with pytest.raises(Refusal):
        card("Mentor | Enchantment | Creature cards in your hand have warp {1}.")


def test_a_spell_that_is_granted_evoke_is_sacrificed():
    """702.74a"""
    play(
        """
        A: {battlefield: [Mentor, Mountain], hand: [Hill Giant]}
        script: [{cast: Hill Giant, using: evoke}]
        expect: [{count: graveyard, card: Hill Giant, is: 1}]
        """,
        "Mentor | Enchantment | Spells you cast have evoke {1}.",
    )
