"""Words that repeat what the card has already said must agree with it."""

import pytest

from apnap.oracle.printed import Refusal
from tests.support.table import card

SPELL, CREATURE = "Zap | {R} | Sorcery | ", "Pest Ox | {R} | Creature - Imp | 1/1 | "
EXTRA = SPELL + "As an additional cost to cast this spell, you may "
DIG = SPELL + "Reveal cards from the top of your library until you reveal a nonland card. "
REBATE = EXTRA + "sacrifice any number of creatures. This spell costs {1} less to cast for each "

# Each text has a blank, with the words that agree and then words that do not.
CASES = [
    (CREATURE + "Remove all oil counters from ~: Draw a card for each _ counter removed this way.",
     "oil", "ice"),
    (SPELL + "You may pay {U} rather than pay this spell's mana cost. | "
     "If the _ cost was paid, draw a card.", "{U}", "{G}"),
    (EXTRA + "behold a Dragon. | If a _ was beheld, draw a card.", "Dragon", "Goblin"),
    (EXTRA + "reveal a Dragon card from your hand. | If you revealed a _ card or controlled "
     "a Dragon as you cast this spell, draw a card.", "Dragon", "Goblin"),
    (REBATE + "_ sacrificed this way.", "creature", "artifact"),
    (REBATE + "creature _ this way.", "sacrificed", "exiled"),
    (DIG + "Put the _ card into your hand and the rest into your graveyard.",
     "nonland", "noncreature"),
    (CREATURE + "Tap an untapped creature you control: You gain life equal to the _ "
     "creature's power.", "tapped", "untapped"),
    (CREATURE + "Whenever a creature attacks, the attacking _ gets +1/+1 until end of turn.",
     "creature", "artifact"),
    (CREATURE + "Whenever you discard a card, you may cast it from _ graveyard.",
     "your", "an opponent's"),
    ("Pit | Land - Cave | {2}: This land becomes a 3/3 creature until end of turn. "
     "It's still a Cave _.", "land", "enchantment"),
]  # fmt: skip


@pytest.mark.parametrize(("text", "agrees", "differs"), CASES)
def test_a_restatement_that_differs_is_refused(text, agrees, differs):
    card(text.replace("_", agrees))
    with pytest.raises(Refusal):
        card(text.replace("_", differs))
