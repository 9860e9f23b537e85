"""How far "if", "may", "otherwise" and "instead" reach (608.2c)."""

import pytest

from tests.support.made_up_cards import with_card, with_spell


def test_then_follows_a_trailing_if_whatever_came_of_it():
    text = "Target creature gets +2/+2 until end of turn if its power is 2. Then tap it."
    with_spell(
        text,
        """
        A: {battlefield: [Ox], hand: [Test]}
        script: [{cast: Test, targets: [Ox]}]
        expect: [{pt: Ox, is: [1, 5]}, {tapped: Ox, is: true}]
        """,
    )


def test_a_sentence_about_what_a_branch_did_is_skipped_with_it():
    with_spell(
        "If you control an Imp, untap target creature. It gets +1/+1 until end of turn.",
        """
        A: {battlefield: [Ox], hand: [Test]}
        script: [{cast: Test, targets: [Ox]}]
        expect: [{pt: Ox, is: [1, 5]}]
        """,
    )


def test_one_player_declining_does_not_skip_the_next():
    search = "may search {} library for a land card, put it onto the battlefield, then shuffle."
    with_spell(
        f"Target opponent {search.format('their')} You {search.format('your')}",
        """
        A: {hand: [Test]}
        script: [{cast: Test, targets: [B]}]
        answers: {B: [{confirm: false}]}
        expect: [{count: battlefield, player: A, is: 1}, {count: battlefield, player: B, is: 0}]
        """,
    )


@pytest.mark.parametrize(
    ("top", "answer", "in_hand"), [("Cub", "true", 0), ("Cub", "false", 1), ("Zap", "true", 1)]
)
@pytest.mark.parametrize("words", ["If you don't", "Otherwise"])
def test_not_doing_covers_both_declining_and_not_being_able(words, top, answer, in_hand):
    with_spell(
        "Reveal the top card of your library. If it's a creature card, you may put it onto the"
        f" battlefield. {words}, put it into your hand.",
        f"""
        A: {{hand: [Test], library: [{top}]}}
        script: [{{cast: Test}}]
        answers: [{{confirm: {answer}}}]
        expect: [{{count: hand, player: A, is: {in_hand}}}, {{count: library, player: A, is: 0}}]
        """,
    )


@pytest.mark.parametrize(("top", "life"), [("Cub", 21), ("Mountain", 22), ("Zap", 23)])
def test_otherwise_after_two_cases_means_neither(top, life):
    with_spell(
        "Reveal the top card of your library. If it's a creature card, you gain 1 life."
        " If it's a land card, you gain 2 life. Otherwise, you gain 3 life.",
        f"""
        A: {{hand: [Test], library: [{top}]}}
        script: [{{cast: Test}}]
        expect: [{{life: A, is: {life}}}]
        """,
    )


@pytest.mark.parametrize(("board", "lands"), [("Ox", 1), ("Imp", 2)])
def test_later_text_means_whichever_of_two_instructions_was_followed(board, lands):
    with_spell(
        "Search your library for a land card. If you control an Imp, instead search your library"
        " for two land cards. Put those cards into your hand, then shuffle.",
        f"""
        A: {{battlefield: [{board}], hand: [Test]}}
        script: [{{cast: Test}}]
        expect: [{{count: hand, player: A, is: {lands}}}]
        """,
    )


def test_declining_an_optional_instead_leaves_the_first_instruction():
    with_spell(
        "Return target creature card from your graveyard to your hand. If you control an Imp,"
        " you may return that card to the battlefield instead.",
        """
        A: {battlefield: [Imp], graveyard: [Cub], hand: [Test]}
        script: [{cast: Test, targets: [Cub]}]
        answers: [{confirm: false}]
        expect: [{count: hand, card: Cub, is: 1}]
        """,
    )


def test_a_paragraph_after_the_modes_is_in_none_of_them():
    with_spell(
        "Choose one — | • You gain 1 life. | • You gain 2 life. | Draw a card.",
        """
        A: {hand: [Test]}
        script: [{cast: Test, modes: [1]}]
        expect: [{life: A, is: 21}, {count: hand, player: A, is: 1}]
        """,
    )


def test_an_if_after_a_delay_is_asked_when_the_time_comes():
    with_card(
        "Creature - Elf | 1/1 | {0}: Sacrifice ~ at the beginning of the next end step if you"
        " have no cards in hand.",
        """
        A: {battlefield: [Test], hand: [Idle]}
        script: [{activate: "{0}"}, wait, {cast: Idle}]
        stop: {step: end}
        expect: [{count: graveyard, card: Test, is: 1}]
        """,
    )


@pytest.mark.parametrize(("top", "life"), [("Cub", 24), ("Mountain", 20)])
def test_if_you_do_is_about_the_latest_may(top, life):
    with_spell(
        "You may look at the top card of your library. If it's a creature card, you may reveal it."
        " If you do, you gain 4 life.",
        f"""
        A: {{hand: [Test], library: [{top}]}}
        script: [{{cast: Test}}]
        expect: [{{life: A, is: {life}}}]
        """,
    )


def test_a_pronoun_that_means_its_own_sentence_s_target_keeps_it_out_of_the_branch():
    with_spell(
        "If you control an Imp, create a 1/1 white Soldier creature token."
        " Destroy target creature unless its controller pays {1}.",
        """
        A: {hand: [Test]}
        B: {battlefield: [Ox]}
        script: [{cast: Test, targets: [Ox]}]
        expect: [{count: graveyard, player: B, is: 1}]
        """,
    )


def test_a_sentence_about_what_came_before_a_branch_is_not_skipped_with_it():
    with_spell(
        "Target opponent reveals the top two cards of their library. You may put a creature card"
        " from among them onto the battlefield under your control. That player puts the rest into"
        " their graveyard.",
        """
        A: {hand: [Test]}
        B: {library: [Cub, Imp]}
        script: [{cast: Test, targets: [B]}]
        answers: [{confirm: false}]
        expect: [{count: graveyard, player: B, is: 2}]
        """,
    )


@pytest.mark.parametrize(("board", "size", "life"), [("Ox, Imp", [2, 6], 20), ("Ox", [1, 5], 23)])
def test_all_between_if_and_otherwise_is_one_branch(board, size, life):
    with_spell(
        "If you control an Imp, untap target creature. It gets +1/+1 until end of turn."
        " Otherwise, you gain 3 life.",
        f"""
        A: {{battlefield: [{board}], hand: [Test]}}
        script: [{{cast: Test, targets: [Ox]}}]
        expect: [{{pt: Ox, is: {size}}}, {{life: A, is: {life}}}]
        """,
    )
