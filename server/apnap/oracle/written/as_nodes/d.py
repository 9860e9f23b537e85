"""Entries for cards under D."""

from __future__ import annotations

from apnap.engine.mechanics.actions.counter import Counter
from apnap.engine.mechanics.actions.destroy import Destroy
from apnap.engine.mechanics.instructions.modal import Modal
from apnap.engine.model.abilities import Spell
from apnap.engine.model.kinds import Ability
from apnap.engine.model.terms import CREATURE, GRAVEYARD, STACK
from apnap.engine.phrases.amounts import CountOf, StatOf
from apnap.engine.phrases.conditions import Compare
from apnap.engine.phrases.filters import all_of
from apnap.engine.phrases.players import ControllerOf
from apnap.engine.phrases.qualities import HasType, IsA, Sort
from apnap.engine.phrases.references import Target
from apnap.engine.phrases.selectors import All
from apnap.engine.phrases.stats import Comparison, Stat
from apnap.engine.phrases.this_turn import SuchThat, Tested
from apnap.oracle.grammar.sentences.verbs import cards_in
from apnap.oracle.written.entries import written


@written("Drown in the Loch", "65d5f87f27d2")
def drown_in_the_loch() -> Ability:
    graveyard = CountOf(cards_in(GRAVEYARD, ControllerOf(Tested())))
    cheap = SuchThat(Compare(StatOf(Stat.MANA_VALUE, Tested()), Comparison.AT_MOST, graveyard))
    spell = Target(0, All(all_of(IsA(Sort.SPELL), cheap), STACK))
    creature = Target(1, All(all_of(HasType(CREATURE), cheap)))
    return Spell(Modal((Counter(spell), Destroy(creature))))
