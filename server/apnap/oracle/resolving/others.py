"""What "other" and "another" are relative to. By default, that is the source."""

from __future__ import annotations

from apnap.engine.mechanics.spells.cost_changes import ChangeCost
from apnap.engine.model.abilities import Activated, Spell, Triggered
from apnap.engine.model.event_terms import EventKind, Verb
from apnap.engine.model.kinds import Filter, Selector
from apnap.engine.model.node import walk
from apnap.engine.model.terms import BATTLEFIELD
from apnap.engine.phrases.amounts import Tally
from apnap.engine.phrases.filters import AllOf, Among, ControlledBy, Non, Other, all_of
from apnap.engine.phrases.qualities import IsA, Sort
from apnap.engine.phrases.references import RECIPIENT, SOURCE, SUBJECT
from apnap.engine.phrases.selectors import This
from apnap.oracle.printed import Refusal
from apnap.oracle.resolving.discourse import Discourse, Place
from apnap.oracle.resolving.mentions import is_players
from apnap.oracle.resolving.pronouns import ThatPlayer
from apnap.oracle.trees import contains, find, rewrite


def other_than_one(said: Discourse, place: Place) -> Filter:
    """Other than the target or creature just mentioned, if there is one; else than the source."""
    root, in_spell = said.root, said.setting.spell
    things = [m for m in said.mentions.things() if not (m.plural or m.paid)]
    things = [m for m in things if not (in_spell and m.is_this())]
    if not isinstance(root, (Spell, Activated, Triggered)) or not things or things[-1].is_this():
        return Other()
    last = things[-1]
    of_event = last.selector in (SUBJECT, SOURCE)
    if isinstance(root, Triggered) and contains(root.trigger, Other):
        of_event = of_event and contains(root.trigger, This)
    if in_spell or of_event or last in place.arguments:
        return Non(Among(said.refer(last)))
    raise Refusal('"other" could be relative to the source or to another object')


def other_than_several(said: Discourse, what: AllOf, place: Place) -> Filter:
    """Other than the objects that were just made, chosen or named, where it means that."""
    if _is_counted_for_a_spell(said, what):
        return all_of(*[part for part in what.parts if part != Other()])
    things = [m for m in said.mentions.things() if not (m.paid or m.is_this())]
    parts = set(what.parts)
    in_spell = isinstance(said.root, Spell) and not parts & {IsA(Sort.SPELL), IsA(Sort.CARD)}
    if not things:
        unread = [target for target in said.targets.in_scope if not said.targets.is_read(target)]
        holders = [part.who for part in what.parts if isinstance(part, ControlledBy)]
        theirs = any(isinstance(who, ThatPlayer) for who in holders)
        if (in_spell or theirs) and not all(map(is_players, unread)):
            raise Refusal('"other" could be relative to a target that is named after it')
        return what
    last = things[-1]
    if last.stem() is Verb.CREATED:
        means_them = IsA(Sort.TOKEN) in parts
    else:
        cards = IsA(Sort.CARD) in parts and last.zones != BATTLEFIELD and last.each
        means_them = last.plural is not False and (in_spell or last.chosen or cards)
    if not means_them:
        return what
    each = place.roles.each_in_turn and last in place.arguments
    rest = [part for part in what.parts if part != Other()]
    return all_of(*rest, Non(Among(RECIPIENT if each else said.refer(last))))


def _is_counted_for_a_spell(said: Discourse, what: AllOf) -> bool:
    """A spell that costs more "for each other spell" cast has not itself been cast yet (601.2i)."""
    changes = [change for change in find(said.root, ChangeCost) if change.spells is not None]
    tallies = [tally for change in changes for tally in find(change.amount, Tally)]
    return any(t.pattern.kinds() == (EventKind.CAST,) and what in walk(t) for t in tallies)


def without_other(group: Selector) -> Selector:
    """For "another target creature", where being a different target says it all."""

    def drop(what: AllOf) -> Filter:
        return all_of(*[part for part in what.parts if part != Other()])

    return rewrite(group, AllOf, drop)
