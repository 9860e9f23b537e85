"""For an entry written as nodes: the grammar builds whatever part of it can be said in words."""

from __future__ import annotations

from itertools import count
from typing import Any

from apnap.engine.model.kinds import Amount, Selector, Trigger
from apnap.engine.model.node import Node, changed
from apnap.engine.phrases.amounts import ZERO, CountOf, Num, Plus, Tally, times
from apnap.engine.phrases.choosing import AllBut, Some
from apnap.engine.phrases.conditions import Compare, at_least
from apnap.engine.phrases.filters import ControlledBy, all_of
from apnap.engine.phrases.players import HighestOf, LowestOf, OtherPlayers, PlayersWho
from apnap.engine.phrases.references import Target
from apnap.engine.phrases.selectors import ACTOR, EVERYONE, All
from apnap.engine.phrases.stats import Comparison
from apnap.oracle.parsing.parser import Parse
from apnap.oracle.parsing.words import split_words
from apnap.oracle.printed import Refusal
from apnap.oracle.trees import rewrite

# Targets are told apart by their place in the text, so each phrase stands after the last.
_STARTS = count(step=1000)


def said(category: str, text: str) -> Any:
    """What the words mean in a category of the grammar, such as "object" or "instructions".

    Targets and pronouns are left open, to be resolved with the whole ability.
    """
    readings = Parse(split_words(text)).whole(category)
    best = [value for value, _, weight in readings if weight == readings[0][2]]
    if not best or any(value != best[0] for value in best):
        raise Refusal(f"a written entry has no single reading as {category}", text)
    start = next(_STARTS)
    if not isinstance(best[0], Node):
        return best[0]
    return rewrite(best[0], Target, lambda target: changed(target, slot=start + target.slot))


def held(words: str, who: Selector = ACTOR) -> All:
    """The permanents of a player's that fit a singular noun, such as "nonland permanent"."""
    return All(all_of(said("one", words).what(), ControlledBy(who)))


def minus(amount: Amount, less: Amount) -> Amount:
    return Plus(amount, times(Num(-1), less))


def any_of_them(group: Selector) -> Selector:
    """Any number of a group, as the actor chooses."""
    return Some(group, ZERO, None)


def surplus(group: Selector) -> Selector:
    """What a player does not keep of their `group`, if each keeps as many as whoever has fewest."""
    fewest = LowestOf(EVERYONE, CountOf(group))
    return AllBut(group, (Some(group, fewest, fewest),))


def sole_leader(amount: Amount) -> Selector:
    """The player for whom an amount is greater than for each other, if there is one."""
    others = HighestOf(OtherPlayers(ACTOR), amount)
    return PlayersWho(EVERYONE, Compare(amount, Comparison.GREATER_THAN, others))


def players_to_whom(kind: Selector, happened: Trigger) -> Selector:
    """Those of some players to whom, as the actor, something has happened this turn."""
    return PlayersWho(kind, at_least(Tally(happened)))
