"""Preventing, redirecting and changing damage (614, 615)."""

from __future__ import annotations

from dataclasses import dataclass, replace

from apnap.engine.mechanics.continuous.effects import Apply
from apnap.engine.mechanics.instructions.choices import ChosenSource
from apnap.engine.mechanics.instructions.conditional import If
from apnap.engine.mechanics.instructions.sequences import sequence
from apnap.engine.mechanics.one_shot.damage import DealDamage
from apnap.engine.mechanics.replacement.instead import Adjust, Instead
from apnap.engine.mechanics.replacement.prevention import (
    SHIELDED,
    DamageRule,
    Prevent,
    Redirect,
    Shield,
)
from apnap.engine.model.event_terms import EventKind, Manner, Verb
from apnap.engine.model.kinds import Amount, Condition, Duration, Effect, Mod, Selector, Trigger
from apnap.engine.model.memory import Memory
from apnap.engine.model.node import changed, walk
from apnap.engine.model.rule_keys import RuleKey
from apnap.engine.model.terms import ANYWHERE
from apnap.engine.phrases.amounts import Half, Num, Plus, Recalled
from apnap.engine.phrases.conditions import Both, Compare, Is, at_least
from apnap.engine.phrases.event_patterns import On
from apnap.engine.phrases.narrowed_events import While
from apnap.engine.phrases.players import ControllerOf
from apnap.engine.phrases.references import SOURCE, SUBJECT, Target
from apnap.engine.phrases.selectors import EVERYONE, YOU, All
from apnap.engine.phrases.unions import Union
from apnap.engine.rules.rule_changes import Ruling
from apnap.oracle.grammar.phrases.nouns import Noun
from apnap.oracle.grammar.sentences.instructions import Sentences, amend_last
from apnap.oracle.grammar.statics.abilities import Mods, Statics, static
from apnap.oracle.grammar.statics.replacements import bound_to, offer
from apnap.oracle.parsing.parser import alias, listing, phrases, rule
from apnap.oracle.parsing.preferences import Preference
from apnap.oracle.resolving.pronouns import It, ThatMuch
from apnap.oracle.trees import contains, find, rewrite

AMOUNT, PREVENTED = Recalled(Memory.AMOUNT), Recalled(Verb.PREVENTED)


@dataclass(frozen=True)
class Harm:
    """Some damage that would be dealt. `either_way` is "to and dealt by"."""

    verb: str = ""
    source: Selector | None = None
    to: Selector | None = None
    lasts: Duration | None = None
    either_way: bool = False
    condition: Condition | None = None

    def pattern(self) -> Trigger:
        pattern = On(
            EventKind.DAMAGE, self.to, self.source, manner=Manner(self.verb) if self.verb else None
        )
        return While(pattern, self.condition) if self.condition else pattern

    def patterns(self) -> list[Trigger]:
        if self.either_way:
            return [self.pattern(), replace(self, source=self.to, to=None).pattern()]
        return [self.pattern()]


# Who deals it, and to whom

alias("one dealer", "<particular>", "<target>", "<any object>")
rule("one dealer", "[all] <many>", "each <every>")(lambda noun: noun.group(ANYWHERE))
rule("one dealer", "(a|an) <one> of your choice")(lambda n: ChosenSource(All(n.what(), n.zone)))
rule("one dealer", "(a|an) <one> of your choice <qualifier>")(
    lambda noun, more: ChosenSource(All(noun.having(more).what(), noun.zone))
)
rule("one dealer", "<many> of <own choice>")(lambda n, choice: n.having(choice).group(ANYWHERE))
listing("dealers", "one dealer", "(and|or|and/or)")
alias("dealer", "<one dealer>")
rule("dealer", "<dealers>", preference=Preference.OUTER_LIST)(Union)

alias("one harmed", "<particular>", "<target>", "<mixed target>", "<group>", "<victim>")
listing("harmed list", "one harmed", "(and|or|and/or) [to]")
alias("harmed", "<one harmed>")
rule("harmed", "<harmed list>", preference=Preference.OUTER_LIST)(Union)
alias("sort of damage", "<Manner:combat|noncombat> damage")
phrases("sort of damage", {"damage": ""})

rule("harm", "<sort of damage> [that] would be dealt")(Harm)
rule("harm", "<sort of damage> [that] <dealer> would deal")(Harm)
rule("harm if", "<sort of damage> would be dealt")(Harm)
rule("harm if", "<dealer> would deal <sort of damage>")(lambda source, verb: Harm(verb, source))
rule("harm if", "<harmed> would be dealt <sort of damage>")(lambda to, verb: Harm(verb, to=to))
rule("harm if", "<dealer> would deal <comparison> damage")(
    lambda source, test: Harm("", source, condition=Compare(AMOUNT, *test))
)
for _harm in ("harm", "harm if"):
    rule(_harm, f"<{_harm}> to <harmed>")(lambda h, to: None if h.to else replace(h, to=to))
    rule(_harm, f"<{_harm}> by <dealer>")(lambda h, by: None if h.source else replace(h, source=by))
    rule(_harm, f"<{_harm}> <duration>")(lambda h, d: None if h.lasts else replace(h, lasts=d))
rule("harm", "<harm> to and dealt by <dealer>")(
    lambda harm, what: None if harm.to or harm.source else replace(harm, to=what, either_way=True)
)


@rule("harm if", "<harm if> while <condition>")
def harm_while(harm: Harm, condition: Condition) -> Harm | None:
    if harm.condition or harm.to is None:
        return None
    return replace(harm, condition=rewrite(condition, It, lambda _: SUBJECT))


# Prevention

phrases("portion", {"(that|all that) damage": AMOUNT})
rule("portion", "<figure> of that damage")(lambda amount: amount)
rule("portion", "all but <number> of that damage")(lambda kept: Plus(AMOUNT, Num(-kept)))
rule("portion", "half that damage , rounded <:up|down>")(lambda way: Half(AMOUNT, up=way == "up"))
phrases("term", {"the [amount of] damage prevented this way": ThatMuch(Verb.PREVENTED)})
phrases("per", {"1 damage prevented this way": ThatMuch(Verb.PREVENTED)})


def _also(prevention: Mod, effect: Effect) -> Mod | None:
    """Rule 615.5: the rest of a prevention effect."""
    if not isinstance(prevention, Prevent):
        return None
    effect = rewrite(effect, ThatMuch, lambda n: PREVENTED if n.verb is Verb.PREVENTED else n)
    earlier = [prevention.also.effect] if prevention.also else []
    also = bound_to(prevention.pattern, sequence(*earlier, effect))
    return changed(prevention, also=also) if also else None


@offer("prevent all <harm>")
def prevent_all(harm: Harm) -> tuple[Mods, Duration | None]:
    return tuple([Prevent(pattern) for pattern in harm.patterns()]), harm.lasts


@offer("<:if|the next time> <harm if> , prevent <portion> [[,] (and|then) <effect>]")
def prevent_if(
    word: str, harm: Harm, most: Amount, also: Effect | None
) -> tuple[Mods, Duration | None] | None:
    prevention = Prevent(harm.pattern(), once=word != "if", most=None if most == AMOUNT else most)
    whole = _also(prevention, also) if also else prevention
    return ((whole,), harm.lasts) if whole else None


def _shield(amount: Amount, harm: Harm, rule: DamageRule) -> Effect | None:
    """Rule 615.11: each of several recipients gets a shield, but "and/or" shares one."""
    to = harm.to
    shared = to is None or (isinstance(to, Union) and YOU in to.parts)
    pattern = harm.pattern() if shared else replace(harm, to=SHIELDED).pattern()
    if harm.lasts is None or harm.either_way:
        return None
    return Shield(None if shared else to, amount, changed(rule, pattern=pattern), harm.lasts)


@rule("clause", "prevent the next <figure> <harm> [, <:divided as you choose>]")
def prevent_next(amount: Amount, harm: Harm, divided: str | None) -> Effect | None:
    if divided:
        if not isinstance(harm.to, Target):
            return None
        harm = replace(harm, to=changed(harm.to, divide=amount))
    return _shield(amount, harm, Prevent(harm.pattern()))


rule("aftermath", "<statement> .")(
    lambda effect: effect if ThatMuch(Verb.PREVENTED) in walk(effect) else None
)
rule("aftermath", "if damage is prevented this way , <statement> .")(
    lambda effect: If(at_least(PREVENTED), rewrite(effect, ThatMuch, lambda _: PREVENTED))
)


@rule("aftermath", "if damage from (a|an) <one> is prevented this way , <statement> .")
def from_such_a_source(noun: Noun, effect: Effect) -> Effect | None:
    """What it calls "that creature" or "the source" is the damage's source."""
    if noun.zone != ANYWHERE or any(it.noun is None for it in find(effect, It)):
        return None
    effect = rewrite(rewrite(effect, It, lambda _: SOURCE), ThatMuch, lambda _: PREVENTED)
    return If(Both((at_least(PREVENTED), Is(SOURCE, noun.what()))), effect)


@rule("sentences", "<sentences> <aftermath>", preference=Preference.AMENDMENT)
def aftermath(earlier: Sentences, effect: Effect) -> Sentences | None:
    def shield(old: Shield) -> Effect | None:
        whole = _also(old.rule, effect)
        return changed(old, rule=whole) if whole else None

    def lasting(old: Apply) -> Effect | None:
        whole = _also(old.mods[0], effect) if len(old.mods) == 1 else None
        return changed(old, mods=(whole,)) if whole else None

    return amend_last(earlier, Shield, shield) or amend_last(earlier, Apply, lasting)


@rule("static sentences", "<static sentences> <aftermath>")
@rule(
    "static sentences", "<static sentences> <statement> .", preference=Preference.GENERAL_AFTERMATH
)
def static_aftermath(earlier: Statics, effect: Effect) -> Statics | None:
    last = earlier[-1]
    whole = _also(last.mods[0], effect) if len(last.mods) == 1 else None
    return (*earlier[:-1], changed(last, mods=(whole,))) if whole else None


_UNPREVENTABLE: dict[str, RuleKey] = {
    "": RuleKey.DAMAGE_CANT_BE_PREVENTED,
    "combat": RuleKey.COMBAT_DAMAGE_CANT_BE_PREVENTED,
}


def _unpreventable(verb: str, source: Selector | None = None) -> Mods | None:
    return (Ruling(_UNPREVENTABLE[verb], source),) if verb in _UNPREVENTABLE else None


rule("unpreventable", "<sort of damage> can't be prevented")(_unpreventable)
rule("unpreventable", "<sort of damage> that would be dealt by <dealer> can't be prevented")(
    _unpreventable
)
rule("plain static", "<unpreventable>")(lambda mods: static(EVERYONE, mods))
rule("clause", "<unpreventable> <duration>")(lambda mods, lasts: Apply(EVERYONE, mods, lasts))

# Redirection

alias("new recipient", "<particular>", "<target>", "<mixed target>", "<player>")
phrases("new recipient", {"that source's controller": ControllerOf(SOURCE)})


def _redirect(harm: Harm, to: Selector, *, once: bool = False) -> Redirect | None:
    if to.is_group() or harm.either_way or (contains(to, It) and harm.to != YOU):
        return None
    if contains(to, It) and to != ControllerOf(SOURCE) and harm.source is not None:
        to = rewrite(to, It, lambda _: SOURCE)
    return Redirect(harm.pattern(), once=once, to=to)


@offer("all <harm> is dealt to <new recipient> instead")
def redirect_all(harm: Harm, to: Selector) -> tuple[Mods, Duration | None] | None:
    rule = _redirect(harm, to)
    return ((rule,), harm.lasts) if rule else None


@offer(
    "<:if|the next time> <harm if> , (that damage is dealt|(it|that source) deals that damage)"
    " to <new recipient> instead"
)
def redirect_if(word: str, harm: Harm, to: Selector) -> tuple[Mods, Duration | None] | None:
    rule = _redirect(harm, to, once=word != "if")
    return ((rule,), harm.lasts) if rule else None


@rule("clause", "the next <figure> <harm> is dealt to <new recipient> instead")
def redirect_next(amount: Amount, harm: Harm, to: Selector) -> Effect | None:
    rule = _redirect(harm, to)
    return _shield(amount, harm, rule) if rule else None


# More or less of it

phrases("new damage", {"(double|twice) that [much] damage": (2, Num(0))})
phrases("new damage", {"triple that damage": (3, Num(0))})
rule("new damage", "that much damage plus <amount>")(lambda more: (1, more))
rule("new damage", "that much damage minus <number>")(lambda less: (1, Num(-less)))
rule("new damage", "<number> damage")(lambda amount: (0, Num(amount)))
rule("new damage", "half that damage , rounded <:up|down> [,]")(
    lambda way: (0, Half(AMOUNT, up=way == "up"))
)
_SAME = "that (permanent|player|creature|permanent or player|player or permanent)|it|you|them"
phrases("same recipient", {f"to ({_SAME})": True})


@offer(
    "if <harm if> , (it|that source|that creature|that spell) deals <new damage>"
    " [<same recipient>] instead",
    "if <harm if> , instead it deals <new damage> [<same recipient>]",
)
def adjust(harm: Harm, change: tuple[int, Amount], _: bool | None) -> tuple[Mods, Duration | None]:
    return (Adjust(harm.pattern(), *change),), harm.lasts


@offer("double all <harm>")
def double_all(harm: Harm) -> tuple[Mods, Duration | None]:
    return tuple([Adjust(pattern, 2) for pattern in harm.patterns()]), harm.lasts


@offer(
    "if <harm if> , (<effect> instead|instead <effect>)", preference=Preference.GENERAL_REPLACEMENT
)
def instead_of_damage(
    harm: Harm, one: Effect | None, other: Effect | None
) -> tuple[Mods, Duration | None] | None:
    """New damage would lose what the old had, such as being combat damage."""
    effect = one or other
    body = effect and not contains(effect, DealDamage) and bound_to(harm.pattern(), effect)
    return ((Instead(harm.pattern(), body),), harm.lasts) if body else None
