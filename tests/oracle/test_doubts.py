"""The listing of pronouns that had more than one candidate."""

from apnap.oracle.doubts import doubts
from apnap.oracle.printed import PrintedCard, PrintedFace


def _doubts(text):
    return doubts(PrintedCard("Test", (PrintedFace("Test", "Instant", "{0}", text),)))


def test_a_pronoun_with_two_candidates_is_listed_with_the_one_chosen():
    text = "Tap target artifact. Untap target creature. It gains haste until end of turn."
    (doubt,) = _doubts(text)
    assert "»It gains" in doubt.text
    assert (doubt.candidates, doubt.chosen) == (("target artifact", "target creature"), 1)
    assert _doubts(text) == [doubt]  # the paragraph is cached by now


def test_a_noun_that_fits_only_one_leaves_no_doubt():
    assert _doubts("Tap target land. Untap target creature. Destroy that land.") == []


def test_the_subject_of_a_verb_is_one_candidate():
    assert _doubts("Target opponent reveals the top card of their library.") == []
