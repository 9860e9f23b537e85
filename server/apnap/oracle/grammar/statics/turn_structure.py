"""Continuous effects on the turn structure and on who can win."""

from __future__ import annotations

from apnap.engine.model.abilities import Static
from apnap.engine.model.kinds import Amount, Selector
from apnap.engine.model.rule_keys import RuleKey
from apnap.engine.phrases.amounts import Num, times
from apnap.engine.phrases.selectors import YOU
from apnap.engine.rules.rule_changes import Ruling
from apnap.engine.turn.hand_size import HandSize
from apnap.engine.turn.steps import ALWAYS_SKIPS, Skipped
from apnap.oracle.grammar.phrases.nouns import Noun
from apnap.oracle.grammar.statics.abilities import Mods, Statics, static
from apnap.oracle.parsing.parser import phrases, rule

phrases(
    "player mod",
    {
        "can't lose the game": (Ruling(RuleKey.CANT_LOSE_THE_GAME),),
        "can't win the game": (Ruling(RuleKey.CANT_WIN_THE_GAME),),
        "(don't|doesn't) lose the game for having 0 or less life": (
            Ruling(RuleKey.SURVIVES_WITHOUT_LIFE),
        ),
        "(have|has) no maximum hand size": (HandSize(),),
    },
)

rule("hand size", "<number>")(lambda size: HandSize(Num(size)))
rule("hand size", "equal to <amount>")(HandSize)


@rule("hand size", "<:increased|reduced> by <figure>")
def hand_size_change(how: str, amount: Amount) -> HandSize:
    return HandSize(amount if how == "increased" else times(Num(-1), amount), relative=True)


rule("plain static", "<whose> maximum hand size is <hand size>")(
    lambda who, size: static(who, (size,))
)
rule("plain static", "each <player kind> 's maximum hand size is <hand size>")(
    lambda who, size: static(who, (size,))
)


@rule("plain static", "skip your <skipped>", "<plural player> skip their <skipped>")
def skipping(*given: Selector | str) -> Statics | None:
    who = given[0] if isinstance(given[0], Selector) else YOU
    return static(who, (Ruling(ALWAYS_SKIPS[Skipped(str(given[-1]))]),))


@rule(
    "plain static",
    "if <any player> would begin an extra turn , that player skips that turn instead",
)
def no_extra_turns(who: Selector) -> Statics | None:
    return static(who, (Ruling(RuleKey.SKIPS_EXTRA_TURNS),))


rule("plain static", "untap <object> during each other player 's untap step")(
    lambda what: static(what, (Ruling(RuleKey.UNTAPS_FOR_OTHERS),))
)


@rule("player mod", "can't untap more than <number> <noun> during (your|their) untap step(s)")
def untap_limit(most: int, noun: Noun) -> Mods | None:
    group = noun.group()
    return (Ruling(RuleKey.UNTAPS_AT_MOST, group, amount=Num(most)),) if group else None


phrases(
    "ability",
    {
        "if you would roll one or more dice , instead roll that many dice plus one and ignore "
        "the lowest roll .": Static(YOU, (Ruling(RuleKey.EXTRA_DICE),))
    },
)
