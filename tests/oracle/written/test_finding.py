"""How a paragraph finds its entry, on made-up cards."""

import pytest

from apnap.engine.mechanics.instructions.sequences import sequence
from apnap.engine.mechanics.one_shot.damage import DealDamage
from apnap.engine.model.abilities import Spell
from apnap.engine.phrases.amounts import Num
from apnap.engine.phrases.selectors import THIS
from apnap.oracle import reading
from apnap.oracle.compiler import compile_card
from apnap.oracle.printed import PrintedCard, PrintedFace, Refusal
from apnap.oracle.refusals import all_refusals, for_players
from apnap.oracle.written.building import said
from apnap.oracle.written.entries import Entry
from tests.support.table import play

YODELS = "{T}: Yodel twice."


def printed(text, type_line="Artifact"):
    return PrintedCard("Horn", (PrintedFace("Horn", type_line, "{0}", text),))


@pytest.fixture
def enter(monkeypatch):
    """`enter(card, says)` writes an entry for the card's first unread paragraph."""
    made = {}
    monkeypatch.setattr(reading, "entries", lambda: made)
    monkeypatch.setattr(reading, "_read", reading._read.__wrapped__)

    def write(card, says):
        key = all_refusals(card)[0].key
        made[key] = Entry(card.name, key, says)

    return write


def test_a_restated_paragraph_plays_under_its_printed_words_beside_the_others(enter):
    horn = printed(f"{YODELS}\nYou have hexproof.")
    enter(horn, "{T}: You gain 2 life.")
    card = compile_card(horn)
    assert [one.line() for one in card.faces[0].abilities] == [YODELS, "You have hexproof."]
    script = 'script: [{activate: "{T}: Yodel"}, wait]'
    play(f"A: {{battlefield: [Horn]}}\n{script}\nexpect: [{{life: A, is: 22}}]", card)


@pytest.mark.parametrize(
    "other", [printed("{T}: Yodel thrice."), printed("{T}: Yodel twice.", "Instant")]
)
def test_an_erratum_or_another_setting_is_refused(enter, other):
    enter(printed(YODELS), "{T}: You gain 2 life.")
    with pytest.raises(Refusal):
        compile_card(other)


def test_an_entry_of_nodes_has_its_targets_numbered(enter):
    horn = printed("Yodel at two players.", "Instant")
    hit = [DealDamage(THIS, said("player", "target player"), Num(n)) for n in (1, 2)]
    enter(horn, lambda: Spell(sequence(*hit)))
    script = "script: [{cast: Horn, targets: [A, B]}, wait]"
    lives = "expect: [{life: A, is: 19}, {life: B, is: 18}]"
    play(f"A: {{hand: [Horn]}}\n{script}\n{lives}", compile_card(horn))


def test_an_entry_that_is_unsound_refuses_its_card(enter):
    enter(printed(YODELS), "{T}: That player gains 2 life.")
    with pytest.raises(Refusal, match="that player"):
        compile_card(printed(YODELS))


def test_a_player_is_told_which_ability_is_refused_and_a_writer_all_of_them():
    horn = printed("You have hexproof.\n{T}: Horn yodels. (Loudly.)\nWarble.")
    first, second = all_refusals(horn)
    told = "Apnap cannot play this card's second ability yet: “{T}: Horn yodels.”"
    assert for_players(horn, first) == told
    assert (first.unit, second.unit) == ("{T}: ~ yodels.", "Warble.")
