"""Reading an ability's instructions in the order of the text, by the roles that each declares."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from apnap.engine.mechanics.continuous.abilities import Grant, Granter, GrantOwn
from apnap.engine.mechanics.continuous.effects import Apply
from apnap.engine.mechanics.instructions.actors import As
from apnap.engine.mechanics.instructions.conditional import If
from apnap.engine.mechanics.instructions.delayed_triggers import Delay, Reflexive, WhenDone
from apnap.engine.mechanics.instructions.modal import Modal
from apnap.engine.mechanics.instructions.options import Attempt, OneWay
from apnap.engine.mechanics.instructions.remembering import DefineX, Noting
from apnap.engine.mechanics.instructions.repetition import ForEach, OnceEachTurn
from apnap.engine.mechanics.instructions.sequences import Sequence, sequence
from apnap.engine.model.abilities import Activated, Spell, Static, Triggered
from apnap.engine.model.card import Face
from apnap.engine.model.event_terms import Verb
from apnap.engine.model.kinds import Ability, Amount, Effect, Selector
from apnap.engine.model.node import Node, changed, field_names, map_children, walk
from apnap.engine.model.roles import Roles
from apnap.engine.phrases.amounts import ONE, CountOf, X
from apnap.engine.phrases.characteristics import HasX
from apnap.engine.phrases.event_patterns import AtStep, Moves
from apnap.engine.phrases.filters import AllOf, Other
from apnap.engine.phrases.how_cast import XOf
from apnap.engine.phrases.piles import PILE
from apnap.engine.phrases.positions import TopCards
from apnap.engine.phrases.references import (
    PLAYER,
    SOURCE,
    SUBJECT,
    Recall,
    Target,
    Targeted,
)
from apnap.engine.phrases.selectors import ACTOR, THIS, YOU, Actor, This
from apnap.engine.phrases.unions import Union
from apnap.oracle.printed import Refusal
from apnap.oracle.resolving.discourse import Discourse, Place, Setting
from apnap.oracle.resolving.events import trigger_mentions
from apnap.oracle.resolving.mentions import Mention, describe, introduced, is_players
from apnap.oracle.resolving.noun_phrases import PhraseReader
from apnap.oracle.resolving.outcomes import SPENDING
from apnap.oracle.resolving.pronouns import (
    Aside,
    Boundary,
    It,
    Sequel,
    ThatMuch,
    ThisWay,
    WhereX,
)
from apnap.oracle.resolving.scaling import all_scaled, one_addition
from apnap.oracle.resolving.targets import is_announced, targets_only_when
from apnap.oracle.trees import contains, find, rewrite

# These only say which other instructions happen, and how.
_FLOW = (
    Sequence,
    Modal,
    If,
    Attempt,
    ForEach,
    Aside,
    OneWay,
    OnceEachTurn,
    As,
    WhereX,
    Delay,
    Reflexive,
    Sequel,
)


class AbilityReader:
    """Reads one ability. `granted` resolves the abilities and tokens that it quotes."""

    def __init__(self, said: Discourse, granted: Callable[[Ability | Face], Node]) -> None:
        self._said, self._granted = said, granted
        self._phrases = PhraseReader(said, self._nested)

    def read(self) -> Ability:
        """The ability with its stand-ins resolved and its targets numbered."""
        said, root = self._said, self._said.root
        said.targets.add(root)
        said.outcomes.has_x = _x_is_announced(root, said.setting)
        if isinstance(root, Triggered):
            return self._triggered(root, outermost=True)
        if isinstance(root, Static):
            return self._static(root)
        if isinstance(root, Spell):
            for verb in said.setting.paid:
                said.outcomes.add(verb)
        return self._phrases.parts(root, Place())

    def _nested(self, node: Node, place: Place) -> Node:
        if isinstance(node, (Ability, Face)):
            return self._granted(node)
        assert isinstance(node, Effect)
        return self._effect(node, place)

    def _triggered(self, ability: Triggered, *, outermost: bool) -> Triggered:
        """A delayed or reflexive ability goes on with its maker's mentions."""
        mentions, outcomes, place = self._said.mentions, self._said.outcomes, Place()
        trigger = self._phrases.read(ability.trigger, place)
        named, has_amount = trigger_mentions(trigger, outermost=outermost)
        if not outermost and _has_own_event(ability):
            mentions.all = [m for m in mentions.all if m.selector not in (SUBJECT, SOURCE, PLAYER)]
            outcomes.event_has_amount = False
        mentions.add(*named)
        if has_amount:
            outcomes.event_has_amount = True
        if isinstance(trigger, Moves) and trigger.verb:
            outcomes.add(trigger.verb, SUBJECT.name)
        effect = ability.effect
        if contains(trigger, HasX):
            effect = rewrite(effect, X, lambda _: XOf(SUBJECT))
        condition = ability.condition and self._phrases.read(ability.condition, place)
        effect = self._effect(effect, place)
        return changed(ability, trigger=trigger, condition=condition, effect=effect)

    def _static(self, ability: Static) -> Static:
        read, place = self._phrases.read, Place()
        affects = read(ability.affects, place)
        self._said.mentions.add(describe(affects, affects))
        if affects != THIS and any(contains(mod, Other) for mod in ability.mods if mod.reads()):
            raise Refusal('"other" could be relative to the source or to what it affects')
        mods = tuple([read(mod, place) for mod in ability.mods])
        condition = ability.condition and read(ability.condition, place)
        return changed(ability, affects=affects, mods=mods, condition=condition)

    # What arranges instructions

    def _effect(self, effect: Effect, place: Place) -> Effect:
        said = self._said
        if isinstance(effect, Sequence):
            return sequence(*one_addition([self._effect(part, place) for part in effect.parts]))
        if isinstance(effect, Boundary):
            said.bindings.section = effect.section
            return effect
        if isinstance(effect, Sequel):  # only in a trial: its own turn comes later
            return self._effect(effect.effect, place)
        if isinstance(effect, Aside):
            with said.mentions.aside():
                return self._effect(effect.effect, place)
        if isinstance(effect, As) and effect.who == place.actor == YOU:
            return self._effect(effect.effect, place)
        if isinstance(effect, WhereX):
            return self._where_x(effect, place)
        if isinstance(effect, Modal):
            return changed(effect, modes=tuple([self._mode(mode, place) for mode in effect.modes]))
        if isinstance(effect, (Delay, Reflexive)):
            return changed(effect, ability=self._delayed(effect.ability))
        if isinstance(effect, ForEach):
            return self._for_each(effect, place)
        if isinstance(effect, OneWay):
            first, ways = len(said.names.given), list[Effect]()
            for way in effect.ways:
                with said.names.reusing(first):
                    ways.append(self._effect(way, place))
            return changed(effect, ways=tuple(ways))
        if isinstance(effect, If) and said.setting.spell:
            if contains(effect.condition, This):
                said.mentions.this_deals = True  # "if this spell was kicked, it deals"
            if is_announced(effect.condition):
                effect = targets_only_when(effect)
        return self._instruction(effect, place)

    def _delayed(self, ability: Triggered) -> Triggered:
        said = self._said
        said.targets.add(ability)
        if not _has_own_event(ability):
            return self._triggered(ability, outermost=False)
        has_amount = said.outcomes.event_has_amount
        with said.mentions.aside():
            result = self._triggered(ability, outermost=False)
        said.outcomes.event_has_amount = has_amount
        return result

    def _mode(self, mode: Effect, place: Place) -> Effect:
        """No mode knows of another."""
        said = self._said
        done, this_deals = said.outcomes.done.copy(), said.mentions.this_deals
        with said.mentions.aside(), said.targets.within(mode):
            result = self._effect(mode, place)
        said.outcomes.done, said.mentions.this_deals = done, this_deals
        return result

    def _for_each(self, loop: ForEach, place: Place) -> Effect:
        mentions = self._said.mentions
        group = self._phrases.read(loop.group, place)
        member = describe(group, Recall(loop.name))
        member.spent = any(done.verb in SPENDING for done in find(loop.group, ThisWay))
        mentions.add(member)
        first = len(mentions.all)
        if is_players(group):
            place = replace(place, actor=Recall(loop.name))
        body = self._effect(loop.effect, place)
        for mention in mentions.all[first:]:
            if mention.thing:
                mention.plural = None  # one from each round
        if isinstance(group, Recall) and not any(r.name == loop.name for r in find(body, Recall)):
            if not contains(body, Actor) and (once := all_scaled(body, CountOf(group))):
                return once  # no instruction is about the member
        return changed(loop, group=group, effect=body)

    def _branches(self, choice: If | Attempt, place: Place) -> dict[str, Effect | None]:
        """Each branch alone knows what it makes. Later text means whichever was taken."""
        mentions, outcomes, names = self._said.mentions, self._said.outcomes, self._said.names
        known = {mention.selector for mention in mentions.all}
        first_name, first_outcome = len(names.given), len(outcomes.done)
        then = choice.then and self._effect(choice.then, place)
        fresh = {Recall(name) for name in names.given} - known
        made = [mention for mention in mentions.all if mention.selector in fresh]
        rest = [mention for mention in mentions.all if mention not in made]
        if choice.otherwise is None:
            if isinstance(choice, If):
                mentions.all = made + rest  # a sentence about these would be inside the branch
            return {"then": then}
        done = outcomes.done[first_outcome:]
        mentions.all, outcomes.done = rest, outcomes.done[:first_outcome]
        with names.reusing(first_name):
            otherwise = self._effect(choice.otherwise, place)
        mentions.all = made + mentions.all
        outcomes.done[first_outcome:first_outcome] = done
        if then and (either := _either_target(then, otherwise)):
            mentions.add(either)
        return {"then": then, "otherwise": otherwise}

    def _where_x(self, node: WhereX, place: Place) -> Effect:
        """X is worked out once (608.2h), so it is set first if several instructions use it."""
        root = self._said.root
        users = [
            part
            for part in walk(root, (Face, Static, Activated))
            if isinstance(part, Effect) and not isinstance(part, _FLOW) and contains(part, X)
        ]
        users += [part for part in find(root, If) if contains(part.condition, X)]
        if not any(isinstance(part, X) for part in walk(node.effect)):
            raise Refusal("nothing uses the X that is defined")
        if len(users) < 2 and contains(node.effect, X):
            return self._effect(rewrite(node.effect, X, lambda _: node.amount), place)
        effect = rewrite(node.effect, Target, lambda t: rewrite(t, X, lambda _: node.amount))
        definition = DefineX(self._phrases.read(self._of_dealer(node), place))
        self._said.outcomes.has_x = True
        return sequence(definition, self._effect(effect, place))

    def _of_dealer(self, node: WhereX) -> Amount:
        """In "target creature deals X damage..., where X is its power", it is that creature's."""
        dealers = [part.roles().source for part in find(node.effect, Effect)]
        dealer = next((one for one in dealers if isinstance(one, Target)), None)
        if dealer is None:
            return node.amount
        again = self._said.targets.reference(dealer)
        return rewrite(node.amount, It, lambda it: again if it.possessive and not it.noun else it)

    # One instruction

    def _instruction(self, effect: Effect, outer: Place) -> Effect:
        mentions, roles = self._said.mentions, effect.roles()
        place = Place(outer.actor, roles, [], in_targets=outer.in_targets)
        first, acting, fields = len(mentions.all), None, dict[str, Any]()
        for name, value in _in_reading_order(effect):
            if isinstance(value, Selector):
                is_actor = value is roles.actor and not fields
                fields[name] = self._phrases.argument(self._hinted(value, roles), place)
                if is_actor and fields[name] != ACTOR:
                    place = replace(place, actor=fields[name])
                    if place.actor != YOU:
                        acting = Mention(ACTOR, phrase=place.actor, player=True)
                        mentions.add(acting)
            elif isinstance(value, Node):
                fields[name] = self._phrases.read(value, place)
            elif isinstance(value, tuple):
                read = self._phrases.read
                if isinstance(effect, Apply) and fields.get("affects") == THIS:
                    value = tuple([_given_to_itself(mod) for mod in value])
                fields[name] = tuple([read(v, place) if isinstance(v, Node) else v for v in value])
        if isinstance(effect, (If, Attempt)):
            fields |= self._branches(effect, place)
        if acting is not None:
            self._actor_finishes(acting, first, several=place.actor.is_group())
        result = changed(effect, **fields)
        if not isinstance(result, _FLOW):
            mentions.this_deals = result.roles().source == THIS
        return self._note_results(result, place.arguments, uses_count=contains(effect, ThatMuch))

    def _hinted(self, argument: Selector, roles: Roles) -> Selector:
        """What its role tells about a bare "it"."""
        if not isinstance(argument, It) or argument.noun:
            return argument
        if argument is roles.source and self._said.mentions.this_deals:
            return THIS  # "~ deals 2 damage to... If..., it deals 4 damage"
        return changed(argument, prefers=AllOf(())) if roles.never_players else argument

    def _actor_finishes(self, acting: Mention, first: int, *, several: bool) -> None:
        """`ACTOR` means nothing after the instruction, whose mentions start at `first`."""
        mentions = self._said.mentions
        mentions.all = [mention for mention in mentions.all if mention is not acting]
        if several:  # one for each player
            for mention in mentions.all[first:]:
                mention.plural = mention.plural or (None if mention.thing else False)
        for mention in mentions.all:
            if mention.holder == ACTOR:  # "their hand": the player has a mention of their own
                mention.holder = None
            if not several and isinstance(mention.phrase, TopCards) and mention.phrase.who == ACTOR:
                mention.holder = None  # and is still someone when their library is empty

    def _note_results(
        self, effect: Effect, arguments: list[Mention], *, uses_count: bool
    ) -> Effect:
        """Notes what the instruction leaves behind, and has it keep its outcome."""
        mentions, outcomes, results = self._said.mentions, self._said.outcomes, effect.results()
        for mention in arguments:
            mention.chosen = mention.chosen or (results.chooses and mention.thing)
            if results.moves_to and mention.zones:
                mention.zones |= results.moves_to
                mention.spent = results.spends
        if results.player is not None:
            mentions.add(Mention(results.player, player=True))
        if results.defines_x:
            outcomes.has_x = True
        if results.sets_pile:
            outcomes.set_pile()
        elif results.ends_pile:
            outcomes.end_pile()
        for other in effect.also_records():
            outcomes.add(other, by_the_way=bool(effect.outcome()))
        verb = effect.outcome()
        if not verb:
            return effect
        several = any(mention.thing and mention.plural is not False for mention in arguments)
        name = outcomes.add_named(verb, of_several=several, passes_count_on=uses_count)
        new = results.new
        if new and new.skips and new.amount == ONE:
            mentions.add(Mention(PILE, thing=True, plural=True))
            mentions.add(Mention(Recall(name), thing=True, zones=new.zone))
        elif new:
            each = (effect.roles().actor or YOU).is_group()
            mentions.add(introduced(new, name, tokens=verb is Verb.CREATED, for_several=each))
        return Noting(name, verb, effect)


def _given_to_itself(node: Node) -> Node:
    """In an ability that an object gives itself, its name is that ability's own source."""
    if isinstance(node, GrantOwn):
        node = Grant(node.abilities)
    return THIS if isinstance(node, Granter) else map_children(node, _given_to_itself)


def _in_reading_order(effect: Effect) -> list[tuple[str, Any]]:
    """Its selectors by role, then its other fields. Branches are read apart."""
    fields = {name: getattr(effect, name) for name in field_names(effect)}
    if isinstance(effect, (If, Attempt)):
        del fields["then"], fields["otherwise"]
    roles, first = effect.roles(), list[tuple[str, Any]]()
    for selector in (roles.actor, roles.source, roles.patient):
        if selector is not None:
            name = next(name for name, value in fields.items() if value is selector)
            first.append((name, fields.pop(name)))
    return first + sorted(fields.items(), key=lambda field: not isinstance(field[1], Selector))


def _x_is_announced(ability: Ability, setting: Setting) -> bool:
    if isinstance(ability, Activated):
        return bool(ability.cost.mana.x) or contains(ability.cost, X)
    if isinstance(ability, Triggered):  # 107.3m
        return setting.has_x and contains(ability.trigger, This)
    return setting.has_x or not isinstance(ability, (Spell, Static))


def _has_own_event(delayed: Triggered) -> bool:
    """If not, it keeps the event of the ability that made it: see `context_for`."""
    return not isinstance(delayed.trigger, (AtStep, WhenDone))


def _either_target(then: Effect, otherwise: Effect) -> Mention | None:
    """Where each branch has a target and only one is chosen, later text means that one."""
    ones, others = find(then, Target), find(otherwise, Target)
    if len(ones) != 1 or len(others) != 1:
        return None
    one, other = ones[0], others[0]
    if one.slot == other.slot or one.when is None or other.when is None:
        return None
    return describe(one, Union((Targeted(one.slot), Targeted(other.slot))))
