"""Targets that another player chooses (601.7)."""

from __future__ import annotations

from apnap.engine.mechanics.instructions.options import Attempt
from apnap.engine.mechanics.instructions.remembering import Choose
from apnap.engine.mechanics.instructions.sequences import sequence
from apnap.engine.model.abilities import Triggered
from apnap.engine.model.kinds import Ability, Amount, Effect, Filter, Selector
from apnap.engine.model.terms import UPKEEP
from apnap.engine.phrases.amounts import CountOf
from apnap.engine.phrases.conditions import Compare
from apnap.engine.phrases.event_patterns import AtStep
from apnap.engine.phrases.filters import ControlledBy
from apnap.engine.phrases.players import ActivePlayer, OtherPlayers, PlayersWho, TargetChooser
from apnap.engine.phrases.references import Target
from apnap.engine.phrases.selectors import ACTOR, EVERYONE, OPPONENTS, YOU, Actor, All
from apnap.engine.phrases.stats import Comparison
from apnap.oracle.grammar.phrases.nouns import Noun
from apnap.oracle.grammar.phrases.objects import ANY_TARGET
from apnap.oracle.parsing.parser import rule
from apnap.oracle.resolving.pronouns import ThatPlayer
from apnap.oracle.trees import contains, rewrite


@rule("target", "target <one> of <whose> choice [<qualifier>]", placed=True)
def chosen_by(at: int, noun: Noun, who: Selector, more: Filter | None) -> Target | None:
    if more is not None and contains(more, ThatPlayer):
        if who != OPPONENTS:
            return None
        more = rewrite(more, ThatPlayer, lambda _: TargetChooser())
    group = (noun.having(more) if more else noun).group()
    return Target(at, group, chooser=who) if group and who != YOU else None


rule("mixed target", "any target of <whose> choice", placed=True)(
    lambda at, who: None if who == YOU else Target(at, ANY_TARGET, chooser=who)
)

# A player who is behind picks an opponent who is ahead. `ahead` is about the actor.
rule("ahead", "who controls more <many> than they do")(
    lambda noun: (Comparison.GREATER_THAN, CountOf(All(noun.having(ControlledBy(ACTOR)).what())))
)


@rule(
    "ability",
    "at the beginning of each player 's upkeep , that player chooses target player <ahead> and is"
    " their opponent . the first player may <acts> ."
    " [if the first player does , that player <does acts> .]",
)
def oath(ahead: tuple[Comparison, Amount], offer: Effect, then: Effect | None) -> Ability:
    first, (comparison, measure) = ActivePlayer(), ahead
    leads = Compare(measure, comparison, rewrite(measure, Actor, lambda _: first))
    second = Target(0, PlayersWho(OtherPlayers(first), leads), chooser=first)
    effect = sequence(Choose(second), Attempt(offer, first, then=then))
    return Triggered(AtStep(UPKEEP, EVERYONE), effect)
