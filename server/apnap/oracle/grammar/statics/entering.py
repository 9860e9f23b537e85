"""How permanents enter: tapped, with counters, or after a choice (614.1c, 614.1d)."""

from __future__ import annotations

from apnap.engine.mechanics.instructions.options import OneWay
from apnap.engine.mechanics.instructions.sequences import sequence
from apnap.engine.mechanics.replacement.entering import (
    AsEnters,
    EnterChanged,
    EnterIfPaid,
    EnterTapped,
    EnterUnderOpponent,
    EnterWith,
)
from apnap.engine.model.abilities import Static
from apnap.engine.model.kinds import Ability, Amount, Effect, Selector
from apnap.engine.model.node import changed, walk
from apnap.engine.model.terms import GRAVEYARD, LIBRARY
from apnap.engine.phrases.amounts import ONE, Num, times
from apnap.engine.phrases.references import Target
from apnap.engine.phrases.selectors import EVERYONE, THIS, YOU
from apnap.engine.rules.zones import CantEnter
from apnap.oracle.grammar.phrases.nouns import Noun
from apnap.oracle.grammar.sentences.clauses import by
from apnap.oracle.grammar.sentences.instructions import Sentences, if_done, passage
from apnap.oracle.grammar.statics.abilities import Statics, about_each, own
from apnap.oracle.grammar.statics.gaining_abilities import grant
from apnap.oracle.parsing.parser import alias, listing, phrases, rule
from apnap.oracle.resolving.pronouns import It
from apnap.oracle.trees import contains

_ACTED_ON = ("what", "on", "affects", "to")


@rule("entry counter", "<count> [additional] <counter> counter(s)")
def entry_counter(amount: Amount, kind: str) -> EnterWith:
    return EnterWith(kind, amount)


listing("entry counter list", "entry counter", "and")
alias("entry counters", "<entry counter> on (it|them|him|her)")
rule("entry counters", "<entry counter list> on (it|them|him|her)")(lambda parts: sequence(*parts))


@rule("entry counters", "<entry counter> on (it|them|him|her) for each <per>")
def counters_per(counters: EnterWith, per: Amount) -> Effect | None:
    fixed = isinstance(counters.amount, Num)
    return changed(counters, amount=times(counters.amount, per)) if fixed else None


rule(
    "entry counters", "a number of [additional] <counter> counters on (it|them) equal to <amount>"
)(EnterWith)
phrases("manner", {"tapped": EnterTapped(), "untapped": EnterTapped(tapped=False)})
alias("manner", "with <entry counters>")
rule("manner", "tapped [and] with <entry counters>")(lambda more: sequence(EnterTapped(), more))


@rule("plain static", "<object> enter(s) [the battlefield] <manner>")
def enters_so(what: Selector, manner: Effect) -> Statics | None:
    if isinstance(what, It) or what == THIS:
        return (Static(what, (AsEnters(THIS, manner),)),)
    if not what.is_group():
        return None
    return (own(AsEnters(what, about_each(manner))),)


alias("entry sentences", "<sentences>")


@rule("entry sentences", "<sentences> if you <did> , (it|<this>) enters <manner> .")
def enters_if_done(
    earlier: Sentences, done: bool, this: Selector | None, manner: Effect
) -> Sentences | None:
    return if_done(earlier, done, manner)


@rule("entry sentences", "<sentences> (it|<this>) enters <manner> .")
def then_enters(earlier: Sentences, this: Selector | None, manner: Effect) -> Sentences:
    return (*earlier, manner)


@rule("ability", "as <this> enters , <entry sentences>")
def as_enters(this: Selector, sentences: Sentences) -> Static | None:
    """It is not yet on the battlefield, so instructions cannot act on it."""
    effect = passage(sentences)
    acted_on = [getattr(part, name, None) for part in walk(effect) for name in _ACTED_ON]
    if contains(effect, Target) or any(w == THIS or isinstance(w, It) for w in acted_on):
        return None
    return own(AsEnters(this, effect))


@rule("ability", "<this> enters <manner> . as it enters , <entry sentences>")
def enters_so_and(this: Selector, manner: Effect, sentences: Sentences) -> Statics | None:
    rest = as_enters(this, sentences)
    return (own(AsEnters(this, manner)), rest) if rest else None


@rule("manner", "with <entry counters> and with <granted>")
def with_abilities(counters: Effect, abilities: tuple[Ability, ...]) -> Effect | None:
    mods = grant(abilities)
    return sequence(counters, EnterChanged(mods)) if mods else None


rule("plain static", "<this> enters under the control of an opponent of your choice")(
    lambda this: (own(EnterUnderOpponent()),)
)


@rule("plain static", "<classed> in graveyards [<:and libraries>] can't enter the battlefield")
def cant_enter(cards: Noun, libraries: str | None) -> Statics:
    zones = GRAVEYARD | LIBRARY if libraries else GRAVEYARD
    return (Static(EVERYONE, (CantEnter(cards.what(), zones),)),)


@rule(
    "ability",
    "if <this> would enter , [<:you may>] <act> instead . if you do , put <this> onto the"
    " battlefield . if you don't , put it into its owner 's graveyard .",
)
def enters_for_a_price(this: Selector, may: str | None, price: Effect, _: Selector) -> Static:
    return own(EnterIfPaid(by(YOU, price), optional=bool(may)))


rule("manner", "with your choice of <counter choices> on (it|him|her)")(
    lambda kinds: OneWay(tuple([EnterWith(kind, ONE) for kind in kinds]))
)
