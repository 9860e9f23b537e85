"""A crash in the compiler is never taken for a refusal."""

from apnap.cards.compiling import compile_one
from apnap.oracle import compiler
from apnap.oracle.printed import PrintedCard, PrintedFace


def _spell(text):
    return PrintedCard("Test", (PrintedFace("Test", "Sorcery", "{G}", text),))


def test_no_card_crashes_the_compiler(compiled):
    assert [str(crash) for crash in compiled.crashes()] == []


def test_a_keyword_s_cost_is_worded_before_it_is_resolved():
    assert compile_one(_spell("Kicker—Forage.\nDraw a card.")).nodes


def test_a_crash_is_marked_and_logged_and_a_refusal_is_not(monkeypatch, caplog):
    refused = compile_one(_spell("Juggle a card."))
    assert (refused.crashed, refused.phrase, caplog.text) == (False, "Juggle a card", "")
    monkeypatch.setattr(compiler, "compile_card", lambda printed: 1 // 0)
    assert compile_one(_spell("Draw a card.")).crashed
    assert "ZeroDivisionError" in caplog.text
