"""What the entries that copy spells, cards and permanents are built from."""

from __future__ import annotations

from apnap.engine.mechanics.actions.sacrifice_and_discard import Discard
from apnap.engine.mechanics.continuous.copying import BecomeCopy
from apnap.engine.mechanics.continuous.effects import Apply
from apnap.engine.mechanics.continuous.imposed_copies import CopiesInstead
from apnap.engine.mechanics.continuous.types_and_colors import RemoveTypes
from apnap.engine.mechanics.instructions.conditional import If
from apnap.engine.mechanics.instructions.delayed_triggers import Delay
from apnap.engine.mechanics.instructions.options import Attempt
from apnap.engine.mechanics.instructions.piles import ExileInPile, TopOfPile
from apnap.engine.mechanics.instructions.remembering import Choose
from apnap.engine.mechanics.instructions.sequences import sequence
from apnap.engine.mechanics.keywords.phasing import PhaseOut
from apnap.engine.mechanics.mana.adding import AddMana
from apnap.engine.mechanics.mana.spending import SpendOnAny
from apnap.engine.mechanics.one_shot.arrivals import ExiledFaceDown
from apnap.engine.mechanics.one_shot.drawing import Draw
from apnap.engine.mechanics.one_shot.exiling import ExiledWith
from apnap.engine.mechanics.one_shot.zone_changes import Put
from apnap.engine.mechanics.replacement.instead import Instead
from apnap.engine.mechanics.spells.aimed_copies import CopyAimedAt
from apnap.engine.mechanics.spells.copying import CopySpell
from apnap.engine.mechanics.spells.cost_limits import Requirement
from apnap.engine.mechanics.spells.permissions import FREE_CAST, CastNow
from apnap.engine.model.abilities import Activated, CastWay, Static, Triggered
from apnap.engine.model.event_terms import EventKind, Verb
from apnap.engine.model.kinds import (
    Ability,
    Amount,
    Condition,
    Duration,
    Effect,
    Filter,
    Mod,
    Selector,
    Trigger,
)
from apnap.engine.model.mana_pool import ManaRider
from apnap.engine.model.memory import Memory
from apnap.engine.model.node import changed
from apnap.engine.model.rule_keys import RuleKey
from apnap.engine.model.terms import BATTLEFIELD, END, EXILE, HAND, LEGENDARY, PERMANENT, STACK
from apnap.engine.phrases.amounts import ONE, Num, StatOf, X
from apnap.engine.phrases.conditions import Compare, Exists, Is, Not
from apnap.engine.phrases.durations import THIS_TURN, AsLongAs
from apnap.engine.phrases.event_patterns import AtStep, On
from apnap.engine.phrases.filters import Among, Non, State, Status, all_of
from apnap.engine.phrases.narrowed_events import Nth
from apnap.engine.phrases.players import OtherPlayers
from apnap.engine.phrases.qualities import HasType, IsA, Sort
from apnap.engine.phrases.references import SOURCE, Recall, Targeted
from apnap.engine.phrases.relations import AttachedTo
from apnap.engine.phrases.selectors import EVERYONE, THIS, YOU, All, Those, Within
from apnap.engine.phrases.stack import TargetsOf
from apnap.engine.phrases.stats import Comparison, Stat
from apnap.engine.phrases.unions import Union
from apnap.engine.rules.rule_changes import Ruling
from apnap.oracle.grammar.costs.parts import paying
from apnap.oracle.grammar.keywords.parts import THIS_ENTERS
from apnap.oracle.grammar.sentences.verbs import cards_in
from apnap.oracle.trees import rewrite
from apnap.oracle.written.building import said
from apnap.oracle.written.library_parts import (
    THE_CHOSEN,
    THE_EXILED,
    THE_FOUND,
    THEN_SHUFFLE,
    kind_of,
    search_for,
)

THAT_SPELL = Recall(Memory.SUBJECT, "that spell")
THAT_ABILITY = Recall(Memory.SOURCE, "that ability")
THAT_STACKED = Recall(Memory.SUBJECT, "that spell or ability")
THE_TOKENS = Recall(Verb.CREATED)
STILL_EXILED = Within(THE_EXILED, EXILE)
NOT_THIS = Non(Among(THIS))
NOT_LEGENDARY = RemoveTypes(supertypes=LEGENDARY)
UNTIL_FACE_DOWN = AsLongAs(Not(Is(THIS, Status(State.FACE_DOWN))))


def copy_of(what: Selector, times: Amount = ONE, who: Selector = YOU) -> Effect:
    """Whoever copies it may choose new targets."""
    return CopySpell(who, what, times, new_targets=True)


def copy_next(event: Trigger, times: Amount = ONE) -> Effect:
    """Copies the spell or ability that is the subject of the next such event this turn."""
    return Delay(Triggered(event, copy_of(THAT_STACKED, times)), THIS_TURN)


def you_activate(*fits: Filter) -> Trigger:
    """Its subject is the ability on the stack, which a mana ability never is."""
    ability = All(all_of(IsA(Sort.ABILITY), *fits), STACK)
    return On(EventKind.ACTIVATE, ability, player=YOU, swapped=True)


def others_of(words: str, *fits: Filter) -> All:
    """The permanents other than the source that fit a singular noun."""
    return All(all_of(kind_of(words), NOT_THIS, *fits))


def copy_for_each_other(spell: Selector, what: Filter, who: Selector = YOU) -> Effect:
    """Rule 707.10d, for the permanents that it does not target already."""
    return CopyAimedAt(who, spell, All(all_of(what, Non(Among(TargetsOf(spell))))), could=True)


def radiate(words: str) -> Effect:
    """Copies a target spell or ability for each other permanent or player that it could target."""
    spell = Targeted(0)
    things = All(all_of(HasType(PERMANENT), Non(Among(TargetsOf(spell)))))
    others = Union((things, OtherPlayers(TargetsOf(spell))))
    return sequence(Choose(said("target", words)), CopyAimedAt(YOU, spell, others, could=True))


def may_cast_copies(cards: Selector, how: CastWay = FREE_CAST) -> Attempt:
    return Attempt(CastNow(cards, how, several=True, copies=True))


def imprinted_for_x(effect: Effect) -> Ability:
    """ "{X}, {T}: ... X is the mana value of the exiled card." With no card, X is undefined."""
    value = Compare(X(), Comparison.EXACTLY, StatOf(Stat.MANA_VALUE, ExiledWith()))
    cost = said("cost", "{X}, {T}").plus(paying(Requirement(value)))
    return Activated(cost, effect).instructed(condition=Exists(ExiledWith()))


def while_attached(original: Selector) -> Effect:
    """The creature that the source has become attached to is a copy, while it stays attached."""
    attached = Exists(Those(Within(THIS, BATTLEFIELD), AttachedTo(SOURCE)))
    return Apply(SOURCE, (BecomeCopy(original),), AsLongAs(attached))


def first_tokens_are_copies(originals: Selector, condition: Condition | None = None) -> Ability:
    first = Nth(On(EventKind.CREATE, player=YOU), 1)
    return Static(YOU, (CopiesInstead(first, originals),), condition)


def kept_phased_out(what: Selector, lasts: Duration) -> Effect:
    """The rule goes on them first, since no effect finds them once they have phased out."""
    ban = Apply(THE_CHOSEN, (Ruling(RuleKey.CANT_PHASE_IN),), lasts)
    return sequence(Choose(what), ban, PhaseOut(THE_CHOSEN))


def hands_set_aside(cost: str) -> Ability:
    """Each player has seven new cards in place of their hand, until the next end step."""
    away = Put(cards_in(HAND, EVERYONE), EXILE, how=(ExiledFaceDown(),))
    back = sequence(Discard(EVERYONE, cards_in(HAND)), Put(STILL_EXILED, HAND))
    later = Delay(Triggered(AtStep(END, EVERYONE), back))
    return Activated(said("cost", cost), sequence(away, Draw(EVERYONE, Num(7)), later))


def pile_from_library(count: int) -> Ability:
    """As the source enters, that many cards are searched for, to make a shuffled pile."""
    search = search_for("card", Num(count), Num(count))
    pile = ExileInPile(THE_FOUND, shuffled=True)
    return Triggered(THIS_ENTERS, sequence(search, pile, THEN_SHUFFLE))


def draw_from_pile(*, once: bool) -> Mod:
    """Either the next draw is replaced, or any may be. An empty pile replaces it all the same."""
    draw, top = On(EventKind.DRAW, player=YOU), TopOfPile()
    take = Triggered(draw, If(Exists(top), Put(top, HAND)))
    return Instead(draw, take, optional=not once, once=once)


def mana_only_for(adding: str, *uses: ManaRider) -> Ability:
    """A mana ability with {T} for its cost."""
    add = said("clause", adding)
    only = uses[0] if len(uses) == 1 else SpendOnAny(uses)
    return Activated(
        said("cost", "{T}"), rewrite(add, AddMana, lambda a: changed(a, riders=(only,)))
    )
