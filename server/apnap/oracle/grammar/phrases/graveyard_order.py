"""Cards named by their place in a graveyard (404.2)."""

from __future__ import annotations

from apnap.engine.model.kinds import Condition, Selector
from apnap.engine.model.terms import GRAVEYARD, NOWHERE
from apnap.engine.phrases.amounts import CountOf
from apnap.engine.phrases.conditions import Both, Compare, Exists
from apnap.engine.phrases.positions import CardsAbove, Newest
from apnap.engine.phrases.selectors import Those, Within
from apnap.oracle.grammar.phrases.conditions import Stock
from apnap.oracle.grammar.phrases.nouns import Noun
from apnap.oracle.grammar.sentences.verbs import cards_in
from apnap.oracle.parsing.parser import rule


@rule("single", "the top [<number>] <noun> of <whose> graveyard")
def top_of_graveyard(count: int | None, noun: Noun, owner: Selector) -> Selector | None:
    if noun.zone != NOWHERE or bool(count) != noun.plural or owner.is_group():
        return None
    return Newest(cards_in(GRAVEYARD, owner, noun.what()), count or 1)


@rule("fact", "<this> is in your graveyard with <stock> [<:directly>] above it")
def buried_under(this: Selector, stock: Stock, directly: str | None) -> Condition:
    noun, test = stock
    above = Those(CardsAbove(directly=bool(directly)), noun.what())
    enough = Exists(above) if test is None else Compare(CountOf(above), *test)
    return Both((Exists(Within(this, GRAVEYARD)), enough))
