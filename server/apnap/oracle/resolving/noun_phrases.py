"""Resolving the phrases of an ability, and noting each for the pronouns after it."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from apnap.engine.mechanics.continuous.copying import BecomeCopy
from apnap.engine.mechanics.instructions.choices import ChosenPlayer, HasChosen
from apnap.engine.mechanics.instructions.modal import Modal
from apnap.engine.mechanics.instructions.naming import ChooseName
from apnap.engine.mechanics.one_shot.arrivals import ArrivesAttached
from apnap.engine.mechanics.one_shot.damage import DEALER
from apnap.engine.mechanics.one_shot.exiling import ExiledWith
from apnap.engine.model.card import Face
from apnap.engine.model.event_terms import EventKind, Verb
from apnap.engine.model.kinds import Ability, Condition, Cost, Duration, Effect, Selector
from apnap.engine.model.memory import Memory
from apnap.engine.model.node import Node, changed, map_children, walk
from apnap.engine.model.notes import Chosen
from apnap.engine.model.terms import BATTLEFIELD, GRAVEYARD, HAND, LIBRARY, NOWHERE, STACK
from apnap.engine.phrases.amounts import CountOf, StatOf, Tally, X
from apnap.engine.phrases.conditions import Compare, Is
from apnap.engine.phrases.filters import AllOf, Other
from apnap.engine.phrases.how_cast import ManaSpent, TimesPaid
from apnap.engine.phrases.piles import Pile
from apnap.engine.phrases.players import ControllerOf, DefendingPlayer, OtherPlayers, OwnerOf
from apnap.engine.phrases.qualities import IsA, Sort
from apnap.engine.phrases.references import (
    AsCard,
    Recall,
    Remember,
    Target,
    Targeted,
)
from apnap.engine.phrases.relations import AttackedBy
from apnap.engine.phrases.selectors import (
    ACTOR,
    EVERYONE,
    OPPONENTS,
    THIS,
    YOU,
    Actor,
    All,
    Attached,
    This,
    Those,
    Within,
)
from apnap.engine.phrases.stats import Stat
from apnap.engine.phrases.unions import Union
from apnap.oracle.printed import Refusal
from apnap.oracle.resolving.antecedents import bind_it, bind_player, settled
from apnap.oracle.resolving.discourse import Discourse, Place
from apnap.oracle.resolving.mentions import Mention, describe, is_players
from apnap.oracle.resolving.others import other_than_one, other_than_several, without_other
from apnap.oracle.resolving.pronouns import (
    Difference,
    It,
    Restating,
    ThatMuch,
    ThatName,
    ThatPlayer,
    ThisWay,
)
from apnap.oracle.resolving.restatements import check_cost, check_counters
from apnap.oracle.trees import N, contains, rewrite


class PhraseReader:
    """Reads all that is neither an instruction nor an ability, which it hands to `nested`."""

    def __init__(self, said: Discourse, nested: Callable[[Node, Place], Node]) -> None:
        self._said, self._nested = said, nested

    def read(self, node: Any, place: Place) -> Any:
        """The node with its stand-ins resolved."""
        said = self._said
        if isinstance(node, (Ability, Face, Effect)):
            return self._nested(node, place)
        if isinstance(node, Selector):
            return self._selector(node, place)
        if isinstance(node, Duration):
            with said.mentions.aside():
                return self.parts(node, place)
        if isinstance(node, ThatMuch):
            check_counters(said, node)
            return said.outcomes.that_much(node)
        if isinstance(node, Difference):
            return said.outcomes.difference()
        if isinstance(node, ThatName):
            if not any(isinstance(part, ChooseName) for part in walk(said.root)):
                raise Refusal('"that name" has nothing to refer to')
            return HasChosen(Chosen.NAME)
        if isinstance(node, Restating):
            check_cost(said, node)
            return self.read(node.condition, place)
        if isinstance(node, X) and not said.outcomes.has_x:
            raise Refusal("nothing defines X")
        if (
            isinstance(node, Tally)
            and said.setting.spell
            and EventKind.CAST in node.pattern.kinds()
        ):
            return self._in_history(node, place)
        if isinstance(node, AllOf) and Other() in node.parts and not place.in_targets:
            node = other_than_several(said, node, place)
        if isinstance(node, Other):
            return other_than_one(said, place)
        if isinstance(node, ArrivesAttached):
            place = replace(place, direct=node.host)  # it is not attached to itself
        if isinstance(node, BecomeCopy):
            place = replace(place, direct=node.original)  # nor is it a copy of itself
        if isinstance(node, (TimesPaid, ManaSpent)):
            node = self._as_cast(node)
        result = self.parts(node, place)
        self._note(node, result)
        if isinstance(node, StatOf) and isinstance(result, StatOf) and self._was_card(node, result):
            return changed(result, what=AsCard(result.what))
        return result

    def _was_card(self, written: StatOf, result: StatOf) -> bool:
        """Whether it asks about "that card", which the ability has put onto the battlefield."""
        it, mentions = written.what, self._said.mentions.all
        if not isinstance(it, It):
            return False
        if it.noun is None and written.stat is not Stat.MANA_VALUE:
            return False  # "its power" is that of the creature, which goes on to do something
        if it.noun is not None and IsA(Sort.CARD) not in walk(it.noun):
            return False
        if it.noun is None:
            mentions = [m for m in mentions if m.group is not None and m.group.zone == GRAVEYARD]
        origins = GRAVEYARD | HAND | LIBRARY
        zones = [mention.zones for mention in mentions if mention.selector == result.what]
        return any(zone & BATTLEFIELD and zone & origins for zone in zones)

    def parts(self, node: N, place: Place) -> N:
        """The node with each of its children read."""
        return map_children(node, lambda child: self.read(child, place))

    def argument(self, selector: Selector, place: Place) -> Selector:
        """A selector that an instruction acts on, and that later text can therefore mention."""
        said = self._said
        whose = selector.what if isinstance(selector, (ControllerOf, OwnerOf)) else None
        anew = isinstance(whose, It) and not settled(said, whose)
        result = self._selector(selector, replace(place, direct=selector))
        if result in (YOU, ACTOR, DEALER) or isinstance(result, Pile):
            return result
        if isinstance(result, (ControllerOf, OwnerOf)):
            held = result.what
            if isinstance(held, Target):
                said.mentions.add(describe(held, Targeted(held.slot)))
            elif isinstance(held, Attached):
                said.mentions.add(describe(held, held))
            elif anew:
                said.mentions.repeat(held)  # "that creature's controller sacrifices it"
        mention = self._mention_of(selector, result, place)
        if mention is None:
            name = said.names.new(Memory.THOSE)
            plural = None if isinstance(result, Those) else False
            mention, result = describe(result, Recall(name), plural=plural), Remember(name, result)
        said.mentions.add(mention)
        place.arguments.append(mention)
        return result

    def _mention_of(self, selector: Selector, result: Selector, place: Place) -> Mention | None:
        """None if what it means can change, so that the ability has to remember it."""
        if isinstance(selector, (It, ThatPlayer)):
            known = [m for m in self._said.before(selector.at, place) if m.selector == result]
            return known[-1] if known else describe(result, result)
        if isinstance(selector, Target):
            phrase = result if isinstance(result, Target) else selector
            return describe(phrase, self._said.targets.reference(selector))
        if isinstance(selector, ThisWay) and isinstance(result, Recall):
            zones = HAND if selector.verb is Verb.DRAWN else NOWHERE
            return Mention(result, thing=True, plural=None, zones=zones)
        if isinstance(result, Within):
            return describe(result, result.what)
        if isinstance(result, (This, Recall, ControllerOf, OwnerOf)) or is_players(result):
            return describe(result, result)
        return None

    def _selector(self, selector: Selector, place: Place) -> Selector:
        said = self._said
        if isinstance(selector, Target):
            return self._target(selector, place)
        if isinstance(selector, It):
            return bind_it(said, selector, place)
        if isinstance(selector, ThatPlayer):
            return bind_player(said, selector, place)
        if selector == OtherPlayers(YOU):
            players = [m for m in said.mentions.all if m.player and not (m.each or m.thing)]
            return OtherPlayers(said.refer(players[-1])) if players else OPPONENTS
        if isinstance(selector, Pile):
            said.outcomes.the_rest(selector)
        if isinstance(selector, ThisWay):
            if selector.linked and not said.outcomes.has(Verb.EXILED):
                return ExiledWith()  # 607.2a
            return said.outcomes.this_way(selector)
        if isinstance(selector, (ControllerOf, OwnerOf)) and isinstance(selector.what, It):
            return changed(selector, what=bind_it(said, selector.what, place, of_another=True))
        if isinstance(selector, AttackedBy) and isinstance(selector.attacker, It):
            return AttackedBy(bind_it(said, selector.attacker, place, of_another=True))
        if isinstance(selector, Union):
            selector = _about_its_first(selector)
        return self.parts(selector, place)

    def _target(self, target: Target, place: Place) -> Selector:
        targets = self._said.targets
        again = targets.reference(target)
        if targets.is_read(target):
            if is_players(target.group) and not targets.are_several():
                return changed(again, called="that player")
            return again
        targets.mark_read(target)
        earlier = [t for t in targets.in_scope if t.slot < target.slot]
        earlier = [t for t in earlier if is_players(t.group) == is_players(target.group)]
        between_modes = is_players(target.group) and contains(self._said.root, Modal)
        if target.distinct and not earlier and not between_modes:
            raise Refusal('"another target" has no earlier target')
        if earlier and contains(target.group, Other):
            target = changed(target, group=without_other(target.group), distinct=True)
        inside = replace(place, in_targets=(*place.in_targets, target.slot))
        result = changed(self.parts(target, inside), slot=again.slot)
        if place.actor != YOU and (
            contains(result.group, Actor) or result.chooser == ACTOR
        ):  # nobody acts yet at 601.2c
            actor = Targeted(place.actor.slot) if isinstance(place.actor, Target) else place.actor
            if actor.is_group():
                raise Refusal("a target depends on who carries out the instruction")
            result = rewrite(result, Actor, lambda _: actor)
        return result

    def _note(self, written: Node, result: Node) -> None:
        """What an amount, a condition or a cost gives later text to refer to."""
        mentions, outcomes = self._said.mentions, self._said.outcomes
        if isinstance(result, CountOf) and isinstance(result.what, All):
            mentions.counted = result.what
        if isinstance(result, Compare) and not contains(result, Actor):
            outcomes.compared = rewrite(result, Target, lambda target: Targeted(target.slot))
        if isinstance(result, ManaSpent) and not (result.color or result.source):
            outcomes.mana_spent = result
        if not isinstance(result, (Cost, Condition)):
            return
        what = result.roles().patient
        if (what.what if isinstance(what, Within) else what) == THIS:
            mentions.add(describe(THIS, THIS))
        if isinstance(written, Is) and what is not None:
            if isinstance(what, Attached) and not mentions.all:
                mentions.add(describe(what, what))
            if isinstance(written.what, It) and written.what.noun:
                mentions.repeat(what)
        if isinstance(result, Cost) and (verb := result.outcome()):
            outcomes.add(verb)
            if what is not None and what.is_group():
                mentions.add(replace(describe(what, Recall(verb), plural=None), paid=True))

    def _as_cast(self, question: Node) -> Node:
        """In "the number of times it was kicked", "it" is no target that is on the battlefield."""
        things = self._said.mentions.things()
        if things and isinstance(things[-1].selector, Targeted) and not things[-1].zones & STACK:
            return rewrite(question, It, lambda it: it if it.noun else THIS)
        return question

    def _in_history(self, node: N, place: Place) -> N:
        """In a spell, "another spell this turn" is other than that spell, not than its target."""

        def part(child: Node) -> Any:
            read = self._in_history if contains(child, Other) else self.read
            return read(child, place)

        return map_children(node, part)


def _about_its_first(union: Union) -> Union:
    """Pronouns in the later parts of a list can mean its first part."""
    first = union.parts[0]
    if first in (OPPONENTS, EVERYONE, ChosenPlayer(), DefendingPlayer()):
        return rewrite(union, ThatPlayer, lambda _: first)  # "and each creature they control"
    if isinstance(first, (Attached, This)):  # "enchanted creature and creatures that ... with it"
        return rewrite(
            union, It, lambda it: it if it.plural or (it.noun and first == THIS) else first
        )
    return union
