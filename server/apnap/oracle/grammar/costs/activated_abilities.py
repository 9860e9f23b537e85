"""Activated and loyalty abilities (602, 606), with the limits on activating them."""

import re
from collections.abc import Callable

from apnap.engine.casting.costs import CounterCost
from apnap.engine.mechanics.game.turn_structure import NoLaterCombat
from apnap.engine.model.abilities import Activated, Costs, Timing
from apnap.engine.model.kinds import Condition, Effect
from apnap.engine.model.tags import Tag
from apnap.engine.model.terms import (
    BEGIN_COMBAT,
    CLEANUP,
    DECLARE_ATTACKERS,
    DECLARE_BLOCKERS,
    DRAW,
    END,
    END_COMBAT,
    FIRST_DAMAGE,
    UPKEEP,
)
from apnap.engine.phrases.amounts import Num, X
from apnap.engine.phrases.conditions import Both, During, Is, TurnOf
from apnap.engine.phrases.filters import ControlledBy
from apnap.engine.phrases.selectors import OPPONENTS, THIS, YOU
from apnap.oracle.grammar.costs.parts import paying
from apnap.oracle.parsing.parser import alias, phrases, rule, word_class
from apnap.oracle.trees import find

rule("activated", "<activated> X can't be 0 .")(lambda ability: ability.instructed(least_x=1))

Limit = Callable[[Activated], Activated]


def both(first: Condition | None, second: Condition) -> Condition:
    """Adds a condition to one that may be missing."""
    return second if first is None else Both((first, second))


rule("activated", "<cost> : <instructions>")(Activated)
alias("ability", "<activated>")


@word_class("loyalty cost")
def loyalty_cost(word: str) -> Costs | None:
    found = re.fullmatch(r"([+-])(\d+|X)|0", word)
    if found is None:
        return None
    amount = X() if found[2] == "X" else Num(int(found[2] or 0))
    return paying(CounterCost(THIS, "loyalty", amount, put=found[1] != "-"))


@rule("activated", "<loyalty cost> : <instructions>")
def loyalty(cost: Costs, effect: Effect) -> Activated:
    return Activated(cost, effect, tag=Tag.LOYALTY)


# When: the same words limit the casting of a spell (506.7).


def _steps(first: int, end: int) -> During:
    return During(tuple(range(first, end)))


phrases(
    "limited step",
    {
        "upkeep [step]": During((UPKEEP,)),
        "draw step": During((DRAW,)),
        "declare attackers step": During((DECLARE_ATTACKERS,)),
        "declare blockers step": During((DECLARE_BLOCKERS,)),
        "end of combat step": During((END_COMBAT,)),
        "end step": During((END,)),
    },
)
phrases("turn owner", {"your": TurnOf(YOU), "an opponent 's": TurnOf(OPPONENTS)})
alias("window part", "during <turn owner> turn", "during (the|any) <limited step>")
alias("window part", "on <turn owner> turn")
rule("window part", "during <turn owner> <limited step>")(both)
phrases(
    "window part",
    {
        "during combat": _steps(BEGIN_COMBAT, END_COMBAT + 1),
        "before attackers are declared": _steps(0, DECLARE_ATTACKERS),
        "before blockers are declared": _steps(0, DECLARE_BLOCKERS),
        "before the combat damage step": _steps(0, FIRST_DAMAGE),
        "before the end of combat step": _steps(0, END_COMBAT),
        "after blockers are declared": _steps(DECLARE_BLOCKERS, CLEANUP + 1),
        "after combat": _steps(END_COMBAT + 1, CLEANUP + 1),
    },
)
alias("window", "<window part>")
rule("window", "<window> [,] <window part>")(both)
alias("window or if", "if <condition>")


@rule("window or if", "<window>")
def in_first_combat(window: Condition) -> Condition:
    """Rule 506.7d: a point of combat is the first combat's, unless it says "during combat"."""
    spans = [part.steps for part in find(window, During)]
    early = len(spans) == 1 and 0 in spans[0] and BEGIN_COMBAT in spans[0]
    return both(window, NoLaterCombat()) if early else window


def _setting(**fields: object) -> Limit:
    return lambda ability: ability.instructed(**fields)


phrases(
    "activation limit",
    {
        "only as a sorcery": _setting(timing=Timing.SORCERY),
        "only once each turn": _setting(per_turn=1),
        "(only|no more than) twice each turn": _setting(per_turn=2),
        "no more than three times each turn": _setting(per_turn=3),
        "only once": _setting(per_game=1),
        "only as an instant": _setting(timing=Timing.INSTANT),
    },
)


@rule("activation limit", "only <window or if>")
def only(condition: Condition) -> Limit:
    return lambda ability: ability.instructed(
        condition=both(ability.activation.condition, condition)
    )


def _limited(ability: Activated, limit: Limit) -> Activated:
    return limit(ability)


rule("limited", "<activated> activate [this ability] <activation limit>")(_limited)
rule("limited", "<limited> (,|[,] and) <activation limit>")(_limited)
rule("limited", "<activated> any player may activate this ability")(_setting(anyone=True))
rule("limited", "<limited> but <activation limit>")(_limited)
# The category cannot start with itself by way of another, so limits come last.
alias("ability", "<limited> .")
alias("whole activated", "<activated>", "<limited> .")


rule("limited", "<activated> only your opponents may activate this ability")(
    _setting(anyone=True, condition=Is(THIS, ControlledBy(OPPONENTS)))
)
