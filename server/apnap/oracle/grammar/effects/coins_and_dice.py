"""Coins (705) and dice (706)."""

from __future__ import annotations

import re

from apnap.engine.mechanics.game.planechase import RollPlanarDie
from apnap.engine.mechanics.instructions.coins import FlipCoins, Flipped
from apnap.engine.mechanics.instructions.conditional import If
from apnap.engine.mechanics.instructions.dice import RollAndChoose, RollDice
from apnap.engine.mechanics.instructions.sequences import Sequence, sequence
from apnap.engine.model.event_terms import EventKind, Manner, Verb
from apnap.engine.model.kinds import Amount, Condition, Effect, Selector, Trigger
from apnap.engine.model.memory import Memory
from apnap.engine.model.node import changed
from apnap.engine.phrases.amounts import ONE, Num, Plus, Recalled, times
from apnap.engine.phrases.conditions import Both, Compare
from apnap.engine.phrases.event_patterns import On, Per
from apnap.engine.phrases.selectors import ACTOR
from apnap.engine.phrases.stats import Comparison
from apnap.oracle.grammar.sentences.clauses import act
from apnap.oracle.grammar.sentences.instructions import Sentences, passage
from apnap.oracle.parsing.parser import phrases, rule, word_class
from apnap.oracle.resolving.pronouns import ThatMuch
from apnap.oracle.trees import contains, find, rewrite

_RESULT = ThatMuch(Verb.ROLLED)

act("flip <count> coin(s)")(lambda count: FlipCoins(ACTOR, count))
act("flip a coin until you lose a flip")(lambda: FlipCoins(ACTOR, None))
phrases("per", {"flip you (win|won)": ThatMuch(Verb.FLIPS_WON)})
phrases("amount", {"the number of flips you (win|won)": ThatMuch(Verb.FLIPS_WON)})


def _one_flip(earlier: Sentences) -> bool:
    return [flip.amount for effect in earlier for flip in find(effect, FlipCoins)] == [ONE]


@rule("sentences", "<sentences> if (you|they) <:win|lose> the flip , <statement> .")
def if_flip(earlier: Sentences, result: str, effect: Effect) -> Sentences | None:
    return (*earlier, If(Flipped(won=result == "win"), effect)) if _one_flip(earlier) else None


@rule("sentences", "<sentences> if (it|the coin) comes up <:heads|tails> , <statement> .")
def if_shown(earlier: Sentences, side: str, effect: Effect) -> Sentences | None:
    """Rule 705.2: nobody wins or loses such a flip."""
    if not _one_flip(earlier):
        return None
    uncalled = [rewrite(e, FlipCoins, lambda flip: changed(flip, called=False)) for e in earlier]
    return (*uncalled, If(Flipped(won=side == "heads"), effect))


@rule("event", "<any player> <:win|wins|lose|loses> a coin flip")
def flip_event(who: Selector, verb: str) -> Trigger:
    return On(
        EventKind.FLIP, player=who, manner=Manner.WON if verb.startswith("win") else Manner.LOST
    )


@word_class("die")
def die(word: str) -> int | None:
    found = re.fullmatch(r"d(\d+)", word)
    return int(found[1]) or None if found else None


phrases("die", {"four-sided (die|dice)": 4, "six-sided (die|dice)": 6, "20-sided (die|dice)": 20})
act("roll the planar die")(lambda: RollPlanarDie())
act("roll (a|an) <die>")(lambda sides: RollDice(ACTOR, sides))


@act("roll (a|an) <die> and <:add|subtract> <amount>")
def roll_with_bonus(sides: int, verb: str, bonus: Amount) -> Effect:
    return RollDice(ACTOR, sides, bonus=bonus if verb == "add" else times(Num(-1), bonus))


phrases("amount", {"the result": _RESULT})
rule("event", "<any player> roll(s) one or more dice")(
    lambda who: On(EventKind.ROLL, player=who, once_per=Per.PLAYER)
)
rule("event", "<any player> roll(s) a die")(lambda who: On(EventKind.ROLL, player=who))


def _result(comparison: Comparison, number: int) -> Condition:
    return Compare(_RESULT, comparison, Num(number))


rule("results", "<number>")(lambda number: _result(Comparison.EXACTLY, number))
rule("results", "<number> (+|or more|or greater|or higher)")(
    lambda n: _result(Comparison.AT_LEAST, n)
)
rule("results", "<number> or (less|lower)")(lambda most: _result(Comparison.AT_MOST, most))
rule("results", "<number> (—|–) <number>")(
    lambda least, most: Both(
        (_result(Comparison.AT_LEAST, least), _result(Comparison.AT_MOST, most))
    )
)
rule("row", r"<results> \| <sentences>")(lambda results, effects: If(results, passage(effects)))
rule("rows", "<row> <row>")(lambda first, second: (first, second))
rule("rows", "<rows> <row>")(lambda earlier, last: (*earlier, last))


@rule("instructions", "<sentences> <rows>")
def results_table(earlier: Sentences, rows: tuple[Effect, ...]) -> Effect | None:
    """Rule 706.3. It must follow a roll that is sure to be made."""
    last = passage(earlier)
    sure = isinstance(last.parts[-1] if isinstance(last, Sequence) else last, RollDice)
    return sequence(last, *rows) if sure and not any(contains(r, RollDice) for r in rows) else None


_CHOSEN = Recalled(Memory.CHOSEN_RESULT)
_OTHER = Plus(Recalled(Verb.ROLLED), times(Num(-1), _CHOSEN))
act("roll two <die> and choose one result")(lambda sides: RollAndChoose(ACTOR, sides))
phrases("amount", {"that result": _CHOSEN, "the other result": _OTHER})
