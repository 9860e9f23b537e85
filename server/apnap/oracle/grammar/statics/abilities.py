"""Static abilities (604).

A `mod` is a verb phrase for objects, in either number, and means a tuple of `Mod`. A `player mod`
is one for players, and a `global mod` is a whole clause. A `static` is a sentence without its
full stop, and means a tuple of `Static`. `lasting` gives the same phrases their durations.
"""

from __future__ import annotations

from typing import TypeVar

from apnap.engine.mechanics.continuous.copying import EnterAsCopy
from apnap.engine.mechanics.continuous.effects import needs_resolving
from apnap.engine.mechanics.replacement.entering import AsEnters
from apnap.engine.model.abilities import Static
from apnap.engine.model.kinds import RULES_LAYER, Amount, Condition, Mod, Selector
from apnap.engine.model.memory import Memory
from apnap.engine.model.node import Node, changed
from apnap.engine.model.rule_keys import RuleKey
from apnap.engine.model.terms import CREATURE, LIBRARY
from apnap.engine.phrases.amounts import X
from apnap.engine.phrases.choosing import Some
from apnap.engine.phrases.conditions import Both, Not, TurnOf
from apnap.engine.phrases.filters import AllOf, Among, Non, Other, all_of
from apnap.engine.phrases.players import ControllerOf, DefendingPlayer
from apnap.engine.phrases.positions import TopCards
from apnap.engine.phrases.qualities import HasType
from apnap.engine.phrases.references import RECIPIENT, Recall, Target
from apnap.engine.phrases.selectors import OPPONENTS, THIS, YOU, All, Attached, This
from apnap.engine.rules.rule_changes import Ruling
from apnap.oracle.parsing.parser import alias, listing, phrases, rule
from apnap.oracle.parsing.preferences import Preference
from apnap.oracle.resolving.pronouns import It, ThatPlayer
from apnap.oracle.trees import contains, find, rewrite

Mods = tuple[Mod, ...]
Statics = tuple[Static, ...]
T = TypeVar("T")
N = TypeVar("N", bound=Node)

OTHER_PARTY = Recall(Memory.OTHER)


def joined(*parts: tuple[T, ...]) -> tuple[T, ...]:
    """Several tuples as one."""
    return tuple([item for part in parts for item in part])


for _item in ("mod", "player mod"):
    listing(f"{_item} list", _item, "[,] and")
    alias(f"{_item}s", f"<{_item}>")
    rule(f"{_item}s", f"<{_item} list>")(lambda parts: joined(*parts))


def about_each(node: N) -> N:
    """In a static ability for a group, "it" is each member in turn."""
    return rewrite(node, It, lambda it: RECIPIENT)


def _about_source(mod: Mod, affects: Selector) -> Mod:
    """ "Creatures with power less than ~'s power can't block it": nothing blocks itself."""
    if isinstance(mod, Ruling) and isinstance(mod.other, It):
        return changed(mod, other=THIS) if contains(affects, This) else mod
    return mod


def _besides_host(node: N, affects: Selector) -> N:
    """On an Aura or Equipment, "another creature" is one other than its host."""

    def besides(what: AllOf) -> Node:
        if Other() not in what.parts or HasType(CREATURE) not in what.parts:
            return what
        return all_of(*[Non(Among(affects)) if part == Other() else part for part in what.parts])

    return rewrite(node, AllOf, besides) if isinstance(affects, Attached) else node


def static(affects: Selector, mods: Mods) -> Statics | None:
    """A static ability, or None if it would need a target or a choice."""
    if contains(affects, Target, Some) or any(
        contains(m, Target) or needs_resolving(m) for m in mods
    ):
        return None
    in_library = contains(affects, TopCards) or (
        isinstance(affects, All) and affects.zone & LIBRARY
    )
    if in_library and any(mod.layer() != RULES_LAYER for mod in mods):
        return None  # the layers leave libraries alone
    if affects.is_group():
        mods = tuple([about_each(_about_source(mod, affects)) for mod in mods])
    mods = tuple([_besides_host(mod, affects) for mod in mods])
    return (Static(affects, mods),)


def own(*mods: Mod) -> Static:
    """A static ability that affects only its source."""
    return Static(THIS, mods)


rule("plain static", "<object> [also] <mods>", "<player> [also] <player mods>")(static)
rule("plain static", "<global mod>")(lambda mods: static(YOU, mods))
alias("static", "<plain static>")


@rule("static", "<plain static> [,] and <plain static>", preference=Preference.LIST)
def both(first: Statics, second: Statics) -> Statics | None:
    rest = _with_subject(second, first[-1].affects)
    return rest and first + rest


def _with_subject(statics: Statics, subject: Selector | None) -> Statics | None:
    """A pronoun that is the subject, or in it, means the subject mentioned before."""
    if not any(contains(one.affects, It) for one in statics):
        return statics
    if subject is None or subject == YOU:
        return None
    return tuple([changed(s, affects=rewrite(s.affects, It, lambda _: subject)) for s in statics])


def _and(old: Condition | None, new: Condition) -> Condition:
    return new if old is None else Both((old, new))


def _rule_provided(ruling: Ruling, condition: Condition) -> Ruling:
    if ruling.name in (RuleKey.CANT_ATTACK, RuleKey.CANT_BE_BLOCKED):  # 508.5: whom it would attack
        condition = rewrite(condition, DefendingPlayer, lambda _: ControllerOf(OTHER_PARTY))
    return changed(ruling, condition=_and(ruling.condition, condition))


def _provided(ability: Static, condition: Condition) -> Static | None:
    """A rule's condition is checked when the rule is consulted, which spares the layers."""
    rulings = [mod for mod in ability.mods if isinstance(mod, Ruling)]
    group = ability.affects.is_group()
    for_others = any(isinstance(m, AsEnters) and not m.on_own_entry() for m in ability.mods)
    if (for_others and contains(condition, It)) or (group and contains(condition, ThatPlayer)):
        return None  # it would have to be asked about each object
    if contains(condition, It) and any(isinstance(m, EnterAsCopy) for m in ability.mods):
        return None  # 707.9f: it is about the copy, which is not known yet
    condition = _besides_host(condition, ability.affects)
    if len(rulings) == len(ability.mods):
        condition = about_each(condition) if group else condition
        return changed(ability, mods=tuple([_rule_provided(r, condition) for r in rulings]))
    if group and contains(condition, It):
        return None
    return changed(ability, condition=_and(ability.condition, condition))


def provided(statics: Statics, condition: Condition) -> Statics | None:
    """The abilities under "as long as", or None if one cannot take the condition."""
    found = [_provided(ability, condition) for ability in statics]
    return None if None in found else tuple([one for one in found if one is not None])


phrases(
    "period",
    {
        "during your turn|during each of your turns": TurnOf(YOU),
        "during turns other than yours": Not(TurnOf(YOU)),
        "during (each opponent's turn|your opponents' turns)": TurnOf(OPPONENTS),
    },
)
alias("proviso", "(as long as|if) <condition>", "<period>")
rule("proviso", "unless <condition>")(Not)


@rule("static", "<proviso> , <static>")
def provided_first(condition: Condition, statics: Statics) -> Statics | None:
    named: list[Selector] = [*find(condition, Attached), *find(condition, This)]
    subjects = _with_subject(statics, named[0] if named else None)
    if subjects and named and statics[0].affects.is_group():
        condition = rewrite(condition, It, lambda _: named[0])
    return subjects and provided(subjects, condition)


rule("static", "<plain static> <proviso>")(provided)


@rule("static", "<static> , where X is <amount>")
def where_x(statics: Statics, amount: Amount) -> Statics | None:
    if not any(contains(one, X) for one in statics):
        return None
    amount = about_each(amount) if statics[0].affects.is_group() else amount
    return tuple([rewrite(one, X, lambda _: amount) for one in statics])


alias("static sentences", "<static> .")


@rule("static sentences", "<static sentences> <static> .")
def further(earlier: Statics, later: Statics) -> Statics | None:
    """A sentence that goes on with "it" depends on the condition before."""
    last = earlier[-1]
    rest = _with_subject(later, last.affects)
    if rest and rest != later and last.condition is not None:
        rest = None if rest[0].condition is not None else provided(rest, last.condition)
    return rest and earlier + rest


@rule("static sentences", "<static sentences> otherwise , <static> .")
def otherwise(earlier: Statics, later: Statics) -> Statics | None:
    last = earlier[-1]
    rest = _with_subject(later, last.affects)
    if rest is None or last.condition is None:
        return None
    rest = provided(rest, Not(last.condition))
    return rest and earlier + rest


@rule("ability", "<static sentences>")
def finished(statics: Statics) -> Statics | None:
    return None if any(contains(one.affects, It) for one in statics) else statics
