"""Conditions and amounts about how a spell was cast."""

from apnap.engine.casting.extras import AsCast
from apnap.engine.mechanics.instructions.conditional import If
from apnap.engine.model.casting import ExtraCost, Occasion, WayToCast
from apnap.engine.model.english import with_article
from apnap.engine.model.kinds import Amount, Condition, Effect, Filter, Selector
from apnap.engine.model.node import changed
from apnap.engine.model.notes import Designation
from apnap.engine.model.terms import COLOR_NAMES, COLORLESS
from apnap.engine.phrases.amounts import CountOf, Num
from apnap.engine.phrases.conditions import Both, Compare, Either, Is, Not, at_least
from apnap.engine.phrases.filters import AnyOf, ControlledBy, Non, all_of
from apnap.engine.phrases.how_cast import (
    CastBy,
    CastFrom,
    CastWith,
    ColorsSpent,
    ManaSpent,
    TimesPaid,
    cast_with,
)
from apnap.engine.phrases.notes import Designated
from apnap.engine.phrases.references import Target
from apnap.engine.phrases.selectors import THIS, YOU, All
from apnap.engine.phrases.stats import Comparison
from apnap.oracle.grammar.phrases.nouns import Noun
from apnap.oracle.grammar.sentences.instructions import Sentences
from apnap.oracle.parsing.parser import alias, phrases, rule
from apnap.oracle.parsing.preferences import Preference
from apnap.oracle.resolving.pronouns import It, Restating
from apnap.oracle.resolving.targets import asks_about_timing
from apnap.oracle.trees import contains, find, rewrite

_PAID = (
    *("madness", "prowl", "surge", "spectacle", "emerge", "sneak", "mayhem", "freerunning"),
    *("warp", "blitz", "dash", "evoke"),
)


_KICKED = CastWith(ExtraCost.KICKER)
phrases("quality", {"kicked": _KICKED, "bargained": CastWith(ExtraCost.BARGAIN)})
phrases(
    "quality",
    {"foretold": AnyOf((CastWith(Occasion.FORETOLD), Designated(Designation.FORETOLD)))},
)
rule("trait", "was kicked with its <mana> kicker")(
    lambda mana: CastWith(ExtraCost.KICKER, mana.text())
)
phrases("trait", {"escaped": CastWith(WayToCast.ESCAPE), "was cast": CastFrom()})
phrases("trait", {"wasn't cast": Non(CastFrom())})
rule("trait", "was cast using <ExtraCost:teamwork>", "was cast using <WayToCast:web-slinging>")(
    CastWith
)
rule("trait", "was cast <cast from>")(lambda origin: origin)
phrases("qualifier", {"that wasn't cast": Non(CastFrom())})
rule("fact", "<particular> was kicked twice")(
    lambda what: at_least(TimesPaid(ExtraCost.KICKER, what), Num(2))
)
rule("per", "time <particular> was kicked")(lambda what: TimesPaid(ExtraCost.KICKER, what))
rule("counted", "times <particular> was kicked")(lambda what: TimesPaid(ExtraCost.KICKER, what))

alias("cost name", f"<WayToCast:{'|'.join(_PAID)}>", "<ExtraCost:buyback>")
phrases("cost name", {"additional": ExtraCost.ADDITIONAL})
rule("fact", "(<this> 's|its|his|her) <cost name> cost was paid")(lambda _, name: cast_with(name))
rule("fact", "the <mana> cost was paid")(
    lambda mana: Restating(cast_with(WayToCast.ALTERNATIVE), f"pay {mana.text()} rather than")
)
phrases(
    "fact",
    {
        "the gift was promised": cast_with(ExtraCost.GIFT),
        "the gift wasn't promised": Not(cast_with(ExtraCost.GIFT)),
    },
)
phrases("fact", {"evidence was collected": cast_with(ExtraCost.ADDITIONAL)})


@rule("fact", "you <:cast|didn't cast> <particular> [<cast from>]")
def you_cast(verb: str, what: Selector, origin: Filter | None) -> Condition:
    cast = Is(what, all_of(origin, CastBy(YOU)) if origin else CastBy(YOU))
    return cast if verb == "cast" else Not(cast)


rule("fact", "you cast <this> during your main phase")(
    lambda _: cast_with(Occasion.IN_OWN_MAIN_PHASE)
)

# Mana spent (601.2h)

alias("spent on", "to cast <particular>")


@rule("fact", "<mana types> (was|were|<:wasn't>) spent <spent on>")
def symbols_spent(types: tuple[int, ...], negated: str | None, what: Selector) -> Condition:
    each = [at_least(ManaSpent(what, bit), Num(types.count(bit))) for bit in sorted(set(types))]
    spent = each[0] if len(each) == 1 else Both(tuple(each))
    return Not(spent) if negated else spent


@rule("fact", "<comparison> [<color>|<:colorless>] mana was spent <spent on>")
def mana_spent(
    test: tuple[Comparison, Amount], color: int | None, colorless: str | None, what: Selector
) -> Condition:
    return Compare(ManaSpent(what, COLORLESS if colorless else color or 0), *test)


rule("fact", "no mana was spent <spent on>")(lambda what: Not(at_least(ManaSpent(what))))
rule("fact", "mana from a <subtype> was spent <spent on>")(
    lambda kind, what: at_least(ManaSpent(what, source=kind))
)
rule("term", "the amount of mana spent <spent on>")(lambda what: ManaSpent(what))
rule("per", "mana spent <spent on>")(lambda what: ManaSpent(what))
rule("per", "color of mana spent <spent on>")(ColorsSpent)
rule("counted", "colors of mana spent <spent on>")(ColorsSpent)


# Targets that are chosen only if a cost was paid (601.2c)


def _is_announced(condition: Condition) -> bool:
    if asks_about_timing(condition):
        return False
    own = [paid for paid in find(condition, TimesPaid) if paid.what == THIS]
    return bool(own or find(condition, CastWith)) and not contains(condition, ManaSpent)


def _only_if(effect: Effect, condition: Condition) -> Effect:
    own = rewrite(condition, It, lambda _: THIS)
    return rewrite(effect, Target, lambda target: changed(target, when=own))


@rule(
    "sentences", "<sentences> [then] if <condition> , <statement> .", preference=Preference.OWN_RULE
)
def if_paid(earlier: Sentences, condition: Condition, effect: Effect) -> Sentences | None:
    if not (_is_announced(condition) and contains(effect, Target)):
        return None
    return (*earlier, If(condition, _only_if(effect, condition)))


@rule("sentences", "<sentences> if <condition> , (instead <statement>|<statement> instead) .")
def paid_instead(
    earlier: Sentences, condition: Condition, one: Effect | None, other: Effect | None
) -> Sentences | None:
    effect = one or other
    if (
        effect is None
        or len(earlier) > 1
        or not (_is_announced(condition) and contains(effect, Target))
    ):
        return None
    if contains(effect, It):
        return None  # it may still need the target that is left out
    return (If(condition, _only_if(effect, condition), _only_if(earlier[0], Not(condition))),)


# What was so as it was cast
_AS_CAST = "as you cast (this spell|~)"
rule("amount", f"<amount> {_AS_CAST}")(
    lambda amount: None if contains(amount, It) else AsCast(amount)
)


@rule("fact", f"you controlled (a|an) <one> {_AS_CAST}")
def controlled_then(noun: Noun) -> Condition:
    return at_least(AsCast(CountOf(All(noun.having(ControlledBy(YOU)).what()))))


@rule("fact", f"you revealed (a|an) <sort> card or controlled (a|an) <one> {_AS_CAST}")
def revealed_or_controlled(sort: Filter, noun: Noun) -> Condition:
    reveal = f"reveal {with_article(sort.text())} card"
    return Either((Restating(cast_with(ExtraCost.ADDITIONAL), reveal), controlled_then(noun)))


rule("fact", "at least <number> mana of the same color was spent <spent on>")(
    lambda least, what: Either(
        tuple([at_least(ManaSpent(what, bit), Num(least)) for bit in COLOR_NAMES])
    )
)


rule("per", "mana from a <subtype> spent <spent on>")(
    lambda kind, what: ManaSpent(what, source=kind)
)
