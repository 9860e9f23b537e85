"""Instructions that move objects between zones (400.7, 610.3)."""

import pytest

from tests.support.spells import cast, names, run
from tests.support.table import play

JAIL = (
    "Jail | {0} | Enchantment | When this enchantment enters, exile target creature until this "
    "enchantment leaves the battlefield."
)


def test_exile_until_returns_at_once_to_its_owner():
    out = run(
        """
        A: {hand: [Jail, Kill]}
        B: {battlefield: [Bear]}
        script:
        - {cast: Jail}
        - wait
        - {check: {count: exile, is: 1}}
        - {cast: Kill, targets: [Jail]}
        - {wait: one}
        - {check: {count: exile, is: 0}}
        """,
        JAIL,
    )
    assert names(out, "battlefield", 1) == ["Bear"]


def test_nothing_is_exiled_if_the_source_has_already_left():
    """Rule 610.3b."""
    run(
        """
        A: {hand: [Jail, Kill]}
        B: {battlefield: [Bear]}
        script: [{cast: Jail}, {wait: one}, {cast: Kill, targets: [Jail]}, wait]
        expect: [{count: battlefield, card: Bear, is: 1}]
        """,
        JAIL,
    )


def test_linked_abilities_share_the_exiled_card():
    """Rule 607.2a."""
    run(
        """
        A: {hand: [Ring, Kill]}
        B: {battlefield: [Bear], exile: [Ox]}
        script: [{cast: Ring}, wait, {cast: Kill, targets: [Ring]}, wait]
        expect: [{count: battlefield, is: 1}, {count: exile, card: Ox, is: 1}]
        """,
        "Ring | {0} | Enchantment | When ~ enters, exile target creature. | When ~ leaves the "
        "battlefield, return the exiled card to the battlefield under its owner's control.",
    )


def test_a_flickered_permanent_is_a_new_object():
    cast(
        "Exile target creature, then return it to the battlefield tapped under your control with "
        "a flying counter on it.",
        """
        B: {battlefield: [{card: Bear, counters: {"+1/+1": 1}}]}
        expect:
        - {pt: Bear, player: A, is: [2, 2]}
        - {tapped: Bear, is: true}
        - {has: Bear, keyword: flying, is: true}
        """,
        targets="Bear",
    )


def test_each_player_returns_their_own_card():
    out = cast(
        "Each player returns a creature card from their graveyard to the battlefield.",
        "A: {graveyard: [Elf]}\nB: {graveyard: [Ox]}",
    )
    assert (names(out, "battlefield"), names(out, "battlefield", 1)) == (["Elf"], ["Ox"])


def test_cards_go_to_the_named_place_in_a_library():
    board = "B: {battlefield: [Bear], library: [Field*3]}"
    text = "Put target creature into its owner's library third from the top."
    assert names(cast(text, board, targets="Bear"), "library", 1).index("Bear") == 2
    text = "Target creature's owner puts it on their choice of the top or bottom of their library."
    out = cast(text, board + "\nanswers: {B: [{confirm: false}]}", targets="Bear")
    assert names(out, "library", 1).index("Bear") == 3


def test_a_graveyard_is_shuffled_in():
    out = cast(
        "Target player shuffles their graveyard into their library.",
        "B: {graveyard: [Bear, Ox], library: [Elf]}",
        targets="B",
    )
    assert sorted(names(out, "library", 1)) == ["Bear", "Elf", "Ox"]


def test_players_keep_some_and_sacrifice_the_rest():
    out = cast(
        "Each player chooses a creature they control, then sacrifices the rest.",
        """
        A: {battlefield: [Elf, Bear, Relic]}
        B: {battlefield: [Elf, Ox]}
        answers: {A: [{pick: [Bear]}], B: [{pick: [Ox]}]}
        """,
    )
    assert (names(out, "battlefield"), names(out, "battlefield", 1)) == (["Bear", "Relic"], ["Ox"])


def test_the_caster_chooses_from_a_revealed_hand():
    out = cast(
        "Target opponent reveals their hand. You choose a nonland card from it. That player "
        "discards that card.",
        "B: {hand: [Field, Elf, Ox]}\nanswers: [{pick: [Ox]}]",
        targets="B",
    )
    assert names(out, "graveyard", 1) == ["Ox"]


def test_discarding_for_each():
    cast(
        "Target player discards a card for each artifact you control.",
        "A: {battlefield: [Relic*2]}\nB: {hand: [Ox*3]}\nexpect: [{count: hand, player: B, is: 1}]",
        targets="B",
    )


def test_targets_that_break_a_limit_on_the_set_are_not_taken_together():
    cast(
        "Exile up to two target cards from a single graveyard.",
        "A: {graveyard: [Elf]}\nB: {graveyard: [Ox]}\nexpect: [{count: exile, is: 1}]",
    )
    out = cast(
        "Return any number of target creature cards with total mana value 3 or less from your "
        "graveyard to your hand.",
        "A: {graveyard: [Ox, Bear, Bear, Elf]}",
    )
    assert names(out, "hand") == ["Bear", "Elf"]


def test_a_removed_attacker_deals_no_damage():
    run(
        """
        A: {battlefield: [Bear], hand: [Recall]}
        script: [{attack: Bear}, {cast: Recall, step: declare_attackers}]
        stop: {step: main2}
        expect: [{life: B, is: 20}]
        """,
        "Recall | {0} | Instant | Remove target attacking creature from combat.",
    )


def test_cards_exiled_to_cast_a_spell_are_linked_to_the_permanent():
    """Rules 400.7d and 607.2a."""
    run(
        """
        A: {hand: [Regent], graveyard: [Kill, Kill]}
        script: [{cast: Regent}]
        expect: [{pt: Regent, is: [3, 3]}]
        """,
        "Regent | {2} | Creature - Dragon | 1/1 | Delve | This creature enters with a +1/+1 "
        "counter on it for each instant card exiled with it.",
    )


def test_a_card_exiled_face_down_is_turned_face_up():
    """Rule 406.3."""
    out = cast(
        "Destroy target creature.",
        "A: {battlefield: [Shell], library: [Ox]}",
        "Shell | Creature - Golem | 1/1 | When ~ dies, exile the top card of your library face "
        "down. Turn the exiled card face up. If it's a creature card, put it onto the battlefield.",
    )
    assert names(out, "battlefield") == ["Ox"]


def test_except_this_card_follows_it_into_exile():
    """Rule 400.7j."""
    out = run(
        "A: {battlefield: [Core, Ox]}\nscript: [{activate: Exile}]",
        "Core | Artifact | Exile ~, Exile a creature you control: Return all cards exiled with ~ "
        "except this card to the battlefield.",
    )
    assert (names(out, "battlefield"), names(out, "exile")) == (["Ox"], ["Core"])


def test_a_replacement_links_the_card_to_its_own_source():
    """Rule 607.2b."""
    out = run(
        """
        A: {battlefield: [Void, Reaper]}
        B: {battlefield: [Ox]}
        script:
        - {activate: "{T}", source: Reaper, targets: [Ox]}
        - wait
        - {activate: "{0}", source: Reaper}
        - wait
        - {activate: "{0}", source: Void}
        """,
        "Void | Enchantment | If a creature would die, exile it instead. | {0}: Put all cards "
        "exiled with ~ onto the battlefield under your control.",
        "Reaper | Artifact | {T}: Destroy target creature. | {0}: Put all cards exiled with ~ "
        "into their owners' hands.",
    )
    assert names(out, "battlefield") == ["Ox", "Reaper", "Void"]


def test_what_was_exiled_until_returns_when_the_holder_leaves_the_game():
    """Rules 610.3 and 800.4a."""
    out = run(
        """
        A: {hand: [Jailer, Doom]}
        B: {battlefield: [Ox]}
        C: {}
        script: [{cast: Jailer}, wait, {cast: Doom}]
        """,
        "Jailer | {0} | Enchantment | When ~ enters, exile target creature until ~ leaves the "
        "battlefield.",
        "Doom | {0} | Sorcery | You lose 20 life.",
    )
    assert names(out, "battlefield", 1) == ["Ox"]


def test_a_card_is_judged_where_it_is_and_a_permanent_as_it_was():
    """Rules 109.2a and 608.2h."""
    cast(
        "Target land becomes a 2/2 creature until end of turn. It's still a land. Exile it. If it "
        "was a creature, you gain 1 life. You gain 10 life for each creature card exiled this way.",
        "A: {battlefield: [Field]}\nexpect: [{life: A, is: 21}]",
    )


@pytest.mark.parametrize(("whose", "life"), [("that card's", 21), ("that creature's", 23)])
def test_a_card_is_not_the_permanent_that_it_became(whose, life):
    """608.2h"""
    play(
        f"""
        A: {{battlefield: [Anthem], hand: [Raise], graveyard: [Pup]}}
        script: [{{cast: Raise}}]
        expect: [{{life: A, is: {life}}}]
        """,
        "Pup | Creature | 1/1",
        "Anthem | Enchantment | Creatures you control get +2/+2.",
        "Raise | {0} | Sorcery | Return target creature card from your graveyard to the"
        f" battlefield. You gain life equal to {whose} power.",
    )


def test_a_target_that_an_earlier_instruction_moved_is_a_new_object():
    """Rule 400.7."""
    play(
        """
        A: {battlefield: [Mountain, Keeper], hand: [Zap], graveyard: [Ox]}
        script: [{cast: Zap, targets: [Keeper]}]
        answers: [{target: [Keeper, Ox]}]
        expect: [{count: exile, card: Keeper, is: 1}, {count: battlefield, card: Ox, is: 1}]
        """,
        "Keeper | Creature | 1/1 | When ~ dies, exile it, then return up to two target creature "
        "cards from your graveyard to the battlefield.",
        "Zap | {R} | Instant | ~ deals 2 damage to any target.",
        "Ox | Creature | 2/4",
    )


def test_an_equipment_becomes_unattached_as_it_leaves_the_battlefield():
    """Rules 603.10c and 701.3d."""
    play(
        """
        A: {battlefield: [Mountain, Ox, Graft], hand: [Smash]}
        script: [{activate: Equip}, wait, {cast: Smash}]
        expect: [{count: graveyard, card: Ox, is: 1}]
        """,
        "Graft | Artifact - Equipment | Equip {0} | "
        "Whenever this Equipment becomes unattached from a permanent, sacrifice that permanent.",
        "Smash | {R} | Instant | Destroy target artifact.",
        "Ox | Creature | 2/4",
    )


@pytest.mark.parametrize(("others", "back"), [("", 1), ("Void", 0)])
def test_a_card_in_your_graveyard_destroyed_this_way_must_have_got_there(others, back):
    play(
        f"""
        A: {{battlefield: [Ox, {others}], hand: [Purge]}}
        script: [{{cast: Purge}}]
        expect: [{{count: battlefield, card: Ox, is: {back}}}]
        """,
        "Purge | {0} | Sorcery | Destroy all creatures, then return all cards in your graveyard "
        "destroyed this way to the battlefield.",
        "Void | Enchantment | If a creature would die, exile it instead.",
        "Ox | Creature | 2/4",
    )


def test_the_mana_value_of_a_returned_card_is_not_that_of_what_it_copies():
    """608.2h"""
    play(
        """
        A: {battlefield: [Gray Ogre], hand: [Raise], graveyard: [Mimic]}
        script: [{cast: Raise}]
        expect: [{life: A, is: 19}, {count: battlefield, card: Gray Ogre, is: 2}]
        """,
        "Mimic | {1} | Creature | 0/0 | You may have ~ enter as a copy of any creature on the"
        " battlefield.",
        "Raise | {0} | Sorcery | Return target creature card from your graveyard to the"
        " battlefield. You lose life equal to its mana value.",
    )
