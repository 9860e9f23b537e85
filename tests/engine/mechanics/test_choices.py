"""Piles, guesses, and choices among cards that were looked at (700.3)."""

import pytest

from apnap.oracle.printed import Refusal
from tests.support.spells import CARDS, cast, names
from tests.support.table import board, card, choose, play


def test_a_face_down_pile_is_not_named_to_the_opponent():
    referee = board(
        "A: {hand: [Spell], library: [Ox, Elf, Field]}",
        *CARDS,
        "Spell | {0} | Sorcery | Look at the top two cards of your library and separate them into "
        "a face-down pile and a face-up pile. An opponent chooses one of those piles. Put that "
        "pile into your hand and the other into your graveyard.",
    )
    choose(referee, "Spell", "Pass", "Ox")
    assert referee.decision.seat == 1
    assert [option.label for option in referee.decision.options] == ["A face-down card", "Elf"]


def test_the_rest_leaves_out_a_card_that_has_not_moved_yet():
    out = cast(
        "Reveal the top three cards of your library. Choose one of them. Put the rest into your "
        "graveyard. Put that card into your hand.",
        "A: {library: [Ox, Elf, Bear]}\nanswers: [{pick: [Elf]}]",
    )
    assert names(out, "graveyard") == ["Bear", "Ox", "Spell"]


def test_only_a_card_just_drawn_can_be_discarded():
    out = cast(
        "Draw two cards, then discard one of them.", "A: {hand: [Relic], library: [Ox, Ox, Elf]}"
    )
    assert names(out, "hand") == ["Ox", "Relic"]


def test_a_found_card_is_followed_through_a_shuffle():
    out = cast(
        "Search your library for an artifact card, then shuffle. Put that card into your hand.",
        "A: {library: [Field*9, Relic]}",
    )
    assert names(out, "hand") == ["Relic"]


def test_a_choice_on_resolution_keeps_within_its_limit():
    out = cast(
        "Return any number of cards with different names from your graveyard to your hand.",
        "A: {graveyard: [Ox, Ox, Elf]}",
    )
    assert names(out, "hand") == ["Elf", "Ox"]


def test_both_halves_of_a_price_are_needed():
    """Rule 118.12."""
    text = "You may discard a card and sacrifice a creature. If you do, you gain 9 life."
    cast(text, "A: {hand: [Field]}\nexpect: [{life: A, is: 20}]")
    cast(text, "A: {hand: [Field], battlefield: [Ox]}\nexpect: [{life: A, is: 29}]")


@pytest.mark.parametrize(
    "text",
    [
        "Destroy all creatures with different names.",
        "Look at the top two cards of your library, then shuffle. Exile the rest.",
        "Up to two target creatures you control fight target creature you don't control.",
    ],
)
def test_what_could_not_be_played_as_written_is_refused(text):
    with pytest.raises(Refusal):
        card(f"Spell | {{0}} | Sorcery | {text}")


def test_a_choice_among_nothing_is_not_made():
    """Rule 608.2d."""
    cast(
        "Target opponent reveals their hand. You may choose a creature card from it. If you do, "
        "that player discards that card. If you don't, you gain 3 life.",
        "B: {hand: [Field]}\nexpect: [{life: A, is: 23}]",
        targets="B",
    )


@pytest.mark.parametrize(("answer", "zone"), [("true", "battlefield"), ("false", "hand")])
def test_a_card_that_is_not_put_onto_the_battlefield(answer, zone):
    out = cast(
        "Look at the top two cards of your library. Reveal a creature card from among them. You "
        "may put it onto the battlefield. If you don't put it onto the battlefield, put it into "
        "your hand.",
        f"A: {{library: [Ox, Field]}}\nanswers: [{{confirm: {answer}}}]",
    )
    assert names(out, zone) == ["Ox"]


@pytest.mark.parametrize(
    ("text", "left", "life"),
    [
        ("Discard two cards. If you can't, you lose 3 life.", 1, 17),
        ("Discard two cards. If you do, you gain 3 life.", 1, 20),
        ("Discard two cards. You gain 3 life.", 0, 23),
    ],
)
def test_a_cost_on_resolution_is_not_paid_in_part(text, left, life):
    """118.3, 118.12"""
    play(
        f"""
        A: {{hand: [Toll, Plains]}}
        script: [{{cast: Toll}}]
        expect: [{{count: hand, player: A, is: {left}}}, {{life: A, is: {life}}}]
        """,
        f"Toll | {{0}} | Sorcery | {text}",
    )
