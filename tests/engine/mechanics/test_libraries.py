"""Searching (701.23), scrying (701.22), milling (701.17), and choosing among the top cards."""

from tests.support.spells import cast, names

TOP = "A: {library: [Field, Elf, Bear, Ox]}"


def test_scry_and_surveil():
    out = cast("Scry 2.", TOP + "\nanswers: [{pick: [Field]}]")
    assert names(out, "library") == ["Elf", "Bear", "Ox", "Field"]
    out = cast("Surveil 2.", TOP + "\nanswers: [{pick: [Elf]}]")
    assert (names(out, "library")[0], names(out, "graveyard")) == ("Field", ["Elf", "Spell"])


def test_scrying_triggers_but_not_for_zero():
    """Rule 701.22b."""
    seer = "Seer | Creature - Elf | 1/1 | Whenever you scry, you gain 1 life."
    cast("Scry 1. Scry 0.", "A: {battlefield: [Seer]}\nexpect: [{life: A, is: 21}]", seer)


def test_a_search_splits_what_it_finds():
    out = cast(
        "Search your library for up to two creature cards, reveal those cards, put one onto the "
        "battlefield tapped and the other into your hand, then shuffle.",
        TOP + "\nanswers: [{pick: [Elf, Ox]}, {pick: [Ox]}]\nexpect: [{tapped: Ox, is: true}]",
    )
    assert (names(out, "hand"), sorted(names(out, "library"))) == (["Elf"], ["Bear", "Field"])


def test_a_found_card_is_left_out_of_the_shuffle():
    out = cast(
        "Search your library for an artifact card, reveal it, "
        "then shuffle and put that card on top.",
        "A: {library: [Field*30, Relic]}",
    )
    assert names(out, "library")[0] == "Relic"


def test_only_a_described_card_may_be_missed():
    """Rules 701.23b and 701.23d."""
    board = TOP + "\nanswers: [{pick: []}]"
    text = "Search your library for a {}card, put it into your hand, then shuffle."
    assert names(cast(text.format("land "), board), "hand") == []
    assert len(names(cast(text.format(""), board), "hand")) == 1


def test_each_player_searches_their_own_library():
    out = cast(
        "Each player searches their library for a creature card, puts it onto the battlefield, "
        "then shuffles.",
        "A: {library: [Elf]}\nB: {library: [Ox]}",
    )
    assert (names(out, "battlefield"), names(out, "battlefield", 1)) == (["Elf"], ["Ox"])


def test_the_rest_is_what_was_not_taken():
    out = cast(
        "Look at the top three cards of your library. You may reveal a creature card from among "
        "them and put it into your hand. Put the rest on the bottom of your library in a random "
        "order.",
        TOP + "\nanswers: [{pick: [Bear]}]",
    )
    assert (names(out, "hand"), names(out, "library")[0]) == (["Bear"], "Ox")
    assert not {card.id for card in out.game.players[0].library} & set(out.game.seen)


def test_revealing_until():
    out = cast(
        "Reveal cards from the top of your library until you reveal a creature card. Put that card "
        "onto the battlefield and the rest into your graveyard. It gains haste until end of turn.",
        TOP + "\nexpect: [{has: Elf, keyword: haste, is: true}]",
    )
    assert (names(out, "graveyard"), names(out, "library")) == (["Field", "Spell"], ["Bear", "Ox"])


def test_choosing_among_milled_cards():
    out = cast(
        "Mill two cards. You may put an artifact card from among the milled cards into your hand. "
        "If you don't, you gain 2 life.",
        "A: {library: [Field, Elf], graveyard: [Relic]}\nexpect: [{life: A, is: 22}]",
    )
    assert names(out, "hand") == []


def test_a_card_that_could_not_be_put_goes_the_other_way():
    out = cast(
        "Look at the top card of your library. If it's a creature card, you may put it onto the "
        "battlefield. If you don't put the card onto the battlefield, put it into your hand.",
        TOP,
    )
    assert names(out, "hand") == ["Field"]


def test_piles():
    """Rule 700.3."""
    out = cast(
        "Reveal the top three cards of your library. An opponent separates those cards into two "
        "piles. Put one pile into your hand and the other into your graveyard.",
        TOP + "\nanswers: {B: [{pick: [Elf]}], A: [{pick: [Field and Bear]}]}",
    )
    assert (names(out, "hand"), names(out, "graveyard")) == (["Bear", "Field"], ["Elf", "Spell"])
