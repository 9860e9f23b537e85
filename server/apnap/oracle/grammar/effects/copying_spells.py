"""Copying spells and cards (707.10, 707.12), and changing targets."""

from __future__ import annotations

from apnap.engine.mechanics.continuous.abilities import Grant
from apnap.engine.mechanics.continuous.effects import Apply
from apnap.engine.mechanics.continuous.types_and_colors import RemoveTypes
from apnap.engine.mechanics.instructions.delayed_triggers import Delay, Reflexive
from apnap.engine.mechanics.instructions.options import Attempt
from apnap.engine.mechanics.instructions.repetition import Repeat
from apnap.engine.mechanics.spells.copying import (
    ChangeTargets,
    ChangeTargetTo,
    CopySpell,
    Uncopiable,
)
from apnap.engine.mechanics.spells.permissions import FREE_CAST, PERMITTED, CastNow
from apnap.engine.model.abilities import CastWay, Costs, Triggered
from apnap.engine.model.event_terms import EventKind, Manner, Verb
from apnap.engine.model.kinds import Ability, Amount, Effect, Filter, Mod, Selector, Trigger
from apnap.engine.model.mana_cost import ManaCost
from apnap.engine.model.memory import Memory
from apnap.engine.model.node import changed
from apnap.engine.model.terms import LEGENDARY, PERMANENT, STACK
from apnap.engine.phrases.amounts import ONE, Num
from apnap.engine.phrases.event_patterns import EitherEvent, On
from apnap.engine.phrases.narrowed_events import Except
from apnap.engine.phrases.qualities import HasType, IsA, Sort
from apnap.engine.phrases.references import Recall, Target
from apnap.engine.phrases.selectors import ACTOR, EVERYONE, THIS, YOU, Those
from apnap.engine.phrases.stack import SingleTarget, Targets
from apnap.engine.phrases.unions import Union
from apnap.oracle.grammar.phrases.nouns import Noun
from apnap.oracle.grammar.sentences.clauses import act
from apnap.oracle.grammar.sentences.instructions import Sentences, amend, then
from apnap.oracle.parsing.parser import alias, phrases, rule
from apnap.oracle.parsing.preferences import Preference
from apnap.oracle.resolving.pronouns import HOLE, It, ThatAbility, ThisWay
from apnap.oracle.trees import contains, rewrite, zone_of

phrases("times over", {"twice": Num(2)})
alias("times over", "<figure> times")


@act("copy (<pronoun>|<target>|<this>) [<times over>]")
def copy_spell(
    it: Selector | None, target: Target | None, this: Selector | None, often: Amount | None
) -> Effect | None:
    if target is not None and zone_of(target.group) != STACK:
        return None
    if isinstance(it, ThisWay) or (isinstance(it, It) and it.noun == IsA(Sort.ABILITY)):
        return None
    return CopySpell(ACTOR, it or target or THIS, often or ONE)


@act("<act> <copy exceptions>")
def copy_except(effect: Effect, exceptions: tuple[Mod, ...]) -> Effect | None:
    return changed(effect, exceptions=exceptions) if isinstance(effect, CopySpell) else None


# The condition is part of the exception, and adds nothing to it.
act(
    "<act> , except it isn't legendary if the spell is legendary", preference=Preference.ONE_ACTION
)(lambda effect: copy_except(effect, (RemoveTypes(supertypes=LEGENDARY),)))

_NEW_TARGETS = "may choose (new targets|a new target) for (the|that|those|each) (copy|copies)"


def _retargeting_later(later: Delay | Reflexive) -> Effect:
    effect = _retargeting(later.ability.effect) or later.ability.effect
    return changed(later, ability=changed(later.ability, effect=effect))


def _retargeting(effect: Effect) -> Effect | None:
    new = rewrite(effect, CopySpell, lambda copy: changed(copy, new_targets=True))
    new = rewrite(rewrite(new, Delay, _retargeting_later), Reflexive, _retargeting_later)
    return new if new != effect else None


@rule("sentences", f"<sentences> (you|they|that player) {_NEW_TARGETS} .")
def new_targets(earlier: Sentences) -> Sentences | None:
    last = _retargeting(earlier[-1])
    return (*earlier[:-1], last) if last else None


rule("clause", f"<clause> and [you] {_NEW_TARGETS}")(_retargeting)
act("choose new targets for (<target>|<pronoun>)")(lambda a, b: ChangeTargets(a or b))
phrases("qualifier", {"with a single target": SingleTarget()})


@act("change the target of <target>")
def change_target(what: Target) -> Effect | None:
    return ChangeTargets(what, must=True) if contains(what, SingleTarget) else None


@rule(
    "sentences",
    "[<sentences>] copy <playable> . you may cast (the copy|the copies|any number of the"
    " copies) [<:without paying its mana cost|without paying their mana costs>] .",
    preference=Preference.OWN_RULE,
)
def cast_copies(earlier: Sentences | None, what: Selector, free: str | None) -> Sentences:
    casting = Attempt(CastNow(what, FREE_CAST if free else PERMITTED, several=True, copies=True))
    return then(earlier, casting) if earlier else (casting,)


@rule(
    "sentences",
    "you may copy <playable> . if you do , you may cast the copy [<:without paying its mana"
    " cost>] .",
    preference=Preference.ONE_PROCESS,
)
def may_cast_copy(what: Selector, free: str | None) -> Sentences:
    return cast_copies(None, what, free)


@rule("deed", "(cast|casts) or (copy|copies) <any object>")
def casts_or_copies(spell: Selector) -> Trigger:
    return EitherEvent(
        (On(EventKind.CAST, spell, player=HOLE), On(EventKind.COPY, spell, player=HOLE))
    )


rule("deed", "(copy|copies) <any object>")(lambda spell: On(EventKind.COPY, spell, player=HOLE))


act("change a target of <target> to <this>")(ChangeTargetTo)


phrases("ability", {"this spell can't be copied .": Uncopiable()})


@rule("relation", "targets only a single <one> [<:or player>]")
def targets_a_single(noun: Noun, player: str | None) -> Filter | None:
    group = noun.group()
    if group is None:
        return None
    return Targets(Union((group, EVERYONE)) if player else group, only=True)


def _cast_instead(effect: Effect, how: CastWay) -> Effect | None:
    """What the last instruction copies is a card, and the copies are made to be cast (707.12)."""

    def casting(copy: CopySpell) -> Effect | None:
        offer = Attempt(CastNow(copy.what, how, several=True, copies=True))
        if copy.who != YOU or copy.exceptions or not isinstance(copy.what, It):
            return None
        return offer if copy.amount == ONE else Repeat(copy.amount, offer)

    def within(later: Reflexive) -> Effect | None:
        inner = _cast_instead(later.ability.effect, how)
        return inner and Reflexive(changed(later.ability, effect=inner))

    return amend(effect, CopySpell, casting) or amend(effect, Reflexive, within)


@rule(
    "sentences",
    "<sentences> you may cast (the copy|the copies|any number of the copies) [<:without paying its"
    " mana cost|without paying their mana costs>|by paying <mana> rather than paying its"
    " mana cost] .",
)
def then_cast_copies(
    earlier: Sentences, free: str | None, mana: ManaCost | None
) -> Sentences | None:
    how = FREE_CAST if free else changed(PERMITTED, cost=Costs(mana)) if mana else PERMITTED
    last = _cast_instead(earlier[-1], how)
    return (*earlier[:-1], last) if last else None


@rule(
    "sentences",
    "<sentences> [if (it 's|the copy is) a <:permanent> spell ,] the copy gains <granted> [.]",
)
def copy_gains(
    earlier: Sentences, only: str | None, gained: tuple[Ability, ...]
) -> Sentences | None:
    """The token that the copy becomes keeps them (400.7a)."""
    copies: Selector = ThisWay(Verb.COPIED)
    gain = Apply(Those(copies, HasType(PERMANENT)) if only else copies, (Grant(gained),))
    return then(earlier, gain) if contains(earlier[-1], CopySpell) else None


# Copying an ability as it is activated
act("copy that ability")(lambda: CopySpell(ACTOR, ThatAbility()))
rule("activation", "you activate an ability [of <any object>]")(
    lambda source: On(EventKind.ACTIVATE, source, player=YOU)
)
rule("activation", "an ability of <any object> is activated")(
    lambda source: On(EventKind.ACTIVATE, source)
)


@rule("triggered", "<trigger> , <instructions>")
def copies_activated(trigger: Trigger, effect: Effect) -> Triggered | None:
    if trigger.kinds() != (EventKind.ACTIVATE,) or not contains(effect, ThatAbility):
        return None
    stacked = Recall(Memory.SOURCE, "that ability")
    return Triggered(trigger, rewrite(effect, ThatAbility, lambda _: stacked))


@rule("triggered", "whenever <activation> , if it isn't a mana ability , <instructions>")
def copies_unless_mana(activation: Trigger, effect: Effect) -> Triggered | None:
    """What kind of ability it is cannot have changed by resolution (603.4)."""
    return copies_activated(Except(activation, Manner.FOR_MANA), effect)
