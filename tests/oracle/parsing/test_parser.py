"""Every word counts, and a reading that is in doubt refuses the card."""

import pytest

from apnap.oracle.parsing.words import paragraphs, split_words, with_self, without_labels
from apnap.oracle.printed import Refusal
from tests.support.table import card


def spell(text):
    return card(f"Test | {{R}} | Sorcery | {text}")


@pytest.mark.parametrize(
    ("text", "why", "phrase"),
    [
        ("Draw a card and yodel.", "cannot read", "yodel"),
        ("Draw a card. Yodel.", "cannot read", "Yodel"),
        ("Destroy target wobbly creature.", "cannot read", "wobbly creature"),
        ("Draw X cards.", "nothing defines X", "Draw X cards."),
        ("Untap that creature.", "a pronoun has nothing to refer to", "Untap that creature."),
        ("That player draws a card.", '"that player" has no one to refer to', None),
        ("Draw a card. You gain that much life.", '"that much" has nothing to refer to', None),
        ("Draw a card for each creature destroyed this way.", "nothing is destroyed", None),
    ],
)
def test_a_refusal_says_why_and_where(text, why, phrase):
    with pytest.raises(Refusal) as refused:
        spell(text)
    assert refused.value.why.startswith(why)
    assert phrase in (None, refused.value.phrase)


def test_a_mana_ability_cannot_count_its_activations():
    text = "If this ability has been activated four or more times this turn, sacrifice ~."
    card(f"Test | Artifact | {{1}}: You gain 1 life. {text}")
    with pytest.raises(Refusal, match="mana ability"):
        card(f"Test | Artifact | {{1}}: Add {{W}}. {text}")


def test_reminder_text_and_ability_words_mean_nothing():
    plain = card("Test | Creature - Elf | 1/1 | When ~ enters, draw a card.")
    worded = card("Test | Creature - Elf | 1/1 | Whimsy — When ~ enters, draw a card. (Do it.)")
    assert worded.faces[0].abilities == plain.faces[0].abilities


def test_a_label_with_rules_of_its_own_is_kept():
    assert without_labels("Boast — {1}: Draw a card.").startswith("Boast")


def test_modes_stay_in_their_paragraph():
    assert paragraphs("Flash\nChoose one —\n• A.\n• B.") == ["Flash", "Choose one —\n• A.\n• B."]


def test_a_name_means_the_card_itself_except_after_named():
    assert with_self("Rat fights a card named Rat", ["Rat"]) == "~ fights a card named Rat"


def test_a_quoted_ability_and_its_sentence_each_have_a_full_stop():
    assert split_words('It has "Flying."') == ["It", "has", "“", "Flying", ".", "”", "."]


def test_the_order_of_adjectives_is_no_difference():
    one, other = spell("Destroy target tapped red Elf."), spell("Destroy target red tapped Elf.")
    assert one.faces[0].abilities == other.faces[0].abilities
