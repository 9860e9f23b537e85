"""Transforming, modal, split, adventure and flip cards, and Rooms."""

import pytest

from tests.support.table import card, play

CARDS = (
    card("Sprout | {G} | Sorcery | You gain 1 life. // Glade | Land | {T}: Add {G}.", "modal_dfc"),
    card(
        "Cut | {G} | Instant | Destroy target creature. | Fuse"
        " // Dry | {1}{G} | Instant | Destroy target artifact. | Fuse",
        "split",
    ),
    card(
        "Dawn | {0} | Sorcery | You gain 1 life."
        " // Dusk | {0} | Sorcery | Aftermath | You gain 2 life.",
        "split",
    ),
    card(
        "Squire | {G} | Creature | 1/1 // Errand | {0} | Instant - Adventure | You gain 1 life.",
        "adventure",
    ),
    card("Pupil | {G} | Creature | 1/1 | {0}: Flip ~. // Master | Creature | 3/3", "flip"),
    card(
        "Hall | {G} | Enchantment - Room | When you unlock this door, you gain 1 life."
        " // Attic | {1}{G} | Enchantment - Room | Creatures you control get +1/+1."
        " | When you unlock this door, you gain 10 life.",
        "split",
    ),
    "Pup | {1}{G} | Creature | 1/1 | {0}: Transform this creature. // Alpha | Creature | 4/4 |"
    " When this creature transforms into ~, you gain 2 life.",
    "Weigh | {0} | Instant | You gain life equal to target permanent's mana value.",
    "Repel | {0} | Instant | Return target permanent to its owner's hand.",
    "Unearth It | {0} | Sorcery | Return target enchantment card from your graveyard to the"
    " battlefield.",
    "Ponder It | {0} | Sorcery | Exile target card from a graveyard. You gain life equal to its"
    " mana value.",
    "Ox | {G} | Creature | 3/3",
    "Relic | {0} | Artifact",
)


def test_a_transformed_permanent_keeps_its_front_faces_mana_value():
    """701.27a, 712.8e"""
    play(
        """
        A: {battlefield: [{card: Pup, counters: {+1/+1: 1}}], hand: [Weigh]}
        script: [{activate: "{0}"}, wait, {cast: Weigh, targets: [Alpha]}]
        expect: [{pt: Alpha, is: [5, 5]}, {life: A, is: 24}]
        """,
        *CARDS,
    )


def test_an_ability_transforms_its_source_only_once():
    """701.27f"""
    play(
        """
        A: {battlefield: [Pup]}
        script: [{activate: "{0}"}, {activate: "{0}"}]
        expect: [{pt: Alpha, is: [4, 4]}]
        """,
        *CARDS,
    )


def test_either_face_of_a_modal_card_is_played():
    """712.11b, 712.12"""
    play(
        """
        A: {hand: [Sprout*2]}
        script: [{play: Glade}, {cast: Sprout}]
        expect: [{life: A, is: 21}, {tapped: Glade, is: true}]
        """,
        *CARDS,
    )


def test_a_split_card_has_both_costs_off_the_stack():
    """709.3, 709.4"""
    play(
        """
        A: {battlefield: [Forest*2, Relic], hand: [Cut, Ponder It]}
        script: [{cast: Dry, targets: [Relic]}, wait, {cast: Ponder It, targets: [Cut]}]
        expect: [{life: A, is: 23}]
        """,
        *CARDS,
    )


def test_fuse_casts_both_halves():
    """702.102a, 702.102d"""
    play(
        """
        A: {battlefield: [Forest*3, Relic, Ox], hand: [Cut]}
        script: [{cast: Cut // Dry, using: fuse, targets: [Ox, Relic]}]
        expect: [{count: graveyard, is: 3}, {count: battlefield, tapped: true, is: 3}]
        """,
        *CARDS,
    )


def test_aftermath_is_only_from_the_graveyard():
    """702.127a"""
    play(
        """
        A: {hand: [Dawn]}
        script: [{check: {can_cast: Dusk, is: false}}, {cast: Dawn}, wait, {cast: Dusk}]
        expect: [{life: A, is: 23}, {count: exile, is: 1}]
        """,
        *CARDS,
    )


def test_an_adventurer_waits_in_exile():
    """715.3d"""
    play(
        """
        A: {battlefield: [Forest], hand: [Squire]}
        script:
        - {cast: Errand}
        - wait
        - {check: {can_cast: Errand, is: false}}
        - {cast: Squire}
        expect: [{life: A, is: 21}, {count: battlefield, card: Squire, is: 1}]
        """,
        *CARDS,
    )


def test_a_flipped_permanent_keeps_its_cost_and_color():
    """710.1c"""
    play(
        """
        A: {battlefield: [Pupil], hand: [Weigh]}
        script: [{activate: "{0}"}, wait, {cast: Weigh, targets: [Master]}]
        expect: [{pt: Master, is: [3, 3]}, {has: Master, color: Green, is: true}, {life: A, is: 21}]
        """,
        *CARDS,
    )


def test_a_room_has_only_its_unlocked_halves():
    """709.5d, 709.5e, 709.5h"""
    play(
        """
        A: {battlefield: [Forest*3, Ox], hand: [Hall, Weigh]}
        script:
        - {cast: Hall}
        - wait
        - {check: {life: A, is: 21}}
        - {check: {pt: Ox, is: [3, 3]}}
        - {activate: Unlock Attic}
        - wait
        - {cast: Weigh, targets: [Hall // Attic]}
        expect: [{pt: Ox, is: [4, 4]}, {life: A, is: 34}]
        """,
        *CARDS,
    )


def test_a_room_that_is_not_cast_enters_locked():
    """709.5d"""
    play(
        """
        A: {battlefield: [Forest, Ox], graveyard: [Attic], hand: [Unearth It]}
        script: [{cast: Unearth It}, wait, {check: {life: A, is: 20}}, {activate: Unlock Hall}]
        expect: [{pt: Ox, is: [3, 3]}, {life: A, is: 21}]
        """,
        *CARDS,
    )


@pytest.mark.parametrize(
    "copier",
    [
        "Mimic | {0} | Sorcery | Create a token that's a copy of target enchantment, except EXCEPT",
        "Mimic | {0} | Enchantment | You may have this enchantment enter as a copy of any"
        " enchantment on the battlefield, except EXCEPT",
        "Mimic | {0} | Enchantment | When this enchantment enters, it becomes a copy of another"
        " target enchantment, except EXCEPT",
    ],
)
def test_the_exceptions_of_a_copy_hold_behind_each_door(copier):
    """707.9a, 707.9b, 709.5"""
    exceptions = (
        "it's a 5/5 creature in addition to its other types and it has"
        ' "Whenever you cast an artifact spell, you gain 100 life."'
    )
    play(
        """
        A: {battlefield: [Forest*3], hand: [Mimic, Relic*3]}
        B: {battlefield: [Hall]}
        script:
        - {cast: Mimic}
        - wait
        - {cast: Relic}
        - wait
        - {check: {life: A, is: 120}}
        - {activate: Unlock Hall}
        - wait
        - {check: {pt: Hall, player: A, is: [5, 5]}}
        - {cast: Relic}
        - wait
        - {activate: Unlock Attic}
        - wait
        - {cast: Relic}
        expect: [{pt: Hall // Attic, player: A, is: [6, 6]}, {life: A, is: 331}]
        """,
        *CARDS,
        copier.replace("EXCEPT", exceptions),
    )


@pytest.mark.parametrize(("named", "allowed"), [("Raider", "true"), ("Ridge", "false")])
def test_a_ban_on_lands_looks_at_the_face_that_is_played(named, allowed):
    """Rule 712.12."""
    play(
        f"""
        A: {{hand: [Veto, Raider]}}
        script: [{{cast: Veto}}, wait, {{check: {{can_play: Ridge, is: {allowed}}}}}]
        answers: [{{pick: [{named}]}}]
        """,
        "Veto | {0} | Sorcery | Choose a card name. Until your next turn, spells with the chosen "
        "name can't be cast and lands with the chosen name can't be played. | Draw a card.",
        card("Raider | {R} | Creature | 2/2 // Ridge | Land", "modal_dfc"),
    )
