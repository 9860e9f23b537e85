"""Numbering an ability's targets, and reading its tree in the order of the text for pronouns."""

from __future__ import annotations

from typing import Any

from apnap.engine.mechanics.actions.reveal import DigUntil
from apnap.engine.mechanics.actions.sacrifice_and_discard import Sacrifice
from apnap.engine.mechanics.actions.search import Shuffle
from apnap.engine.mechanics.actions.tap import Tap
from apnap.engine.mechanics.continuous.copying import BecomeCopy
from apnap.engine.mechanics.continuous.effects import Apply
from apnap.engine.mechanics.instructions.choices import ChoosePlayer, ChosenPlayer
from apnap.engine.mechanics.instructions.delayed_triggers import Delay, Reflexive, WhenDone
from apnap.engine.mechanics.instructions.flow import (
    As,
    Attempt,
    Choose,
    DefineX,
    ForEach,
    If,
    Noting,
    OneWay,
    Sequence,
    sequence,
)
from apnap.engine.mechanics.instructions.modal import Modal
from apnap.engine.mechanics.instructions.repetition import CountResolution, OnceEachTurn
from apnap.engine.mechanics.one_shot.arrivals import ArrivesAttached
from apnap.engine.mechanics.one_shot.counters import AddCounters
from apnap.engine.mechanics.one_shot.damage import DealDamage
from apnap.engine.mechanics.one_shot.exiling import ExiledWith
from apnap.engine.mechanics.one_shot.zone_changes import Put
from apnap.engine.model.abilities import Activated, Keyword, Spell, Static, Triggered
from apnap.engine.model.card import Face
from apnap.engine.model.events import CAST
from apnap.engine.model.kinds import Ability, Condition, Cost, Duration, Effect, Selector
from apnap.engine.model.node import Node, changed, field_names, map_children, walk
from apnap.engine.model.terms import GRAVEYARD, LIBRARY, NOWHERE, STACK
from apnap.engine.phrases.amounts import ONE, CountOf, Noted, Tally, X
from apnap.engine.phrases.characteristics import HasX
from apnap.engine.phrases.conditions import Is, Not
from apnap.engine.phrases.event_patterns import AtStep, Moves
from apnap.engine.phrases.filters import AllOf, Other
from apnap.engine.phrases.how_cast import NotedOn, XOf
from apnap.engine.phrases.narrowed_events import While
from apnap.engine.phrases.piles import PILE
from apnap.engine.phrases.references import (
    PLAYER,
    SOURCE,
    SUBJECT,
    Recall,
    Remember,
    Target,
    Targeted,
)
from apnap.engine.phrases.selectors import ACTOR, THIS, YOU, All, Attached, This, Union, Within
from apnap.engine.phrases.this_turn import NotDoneYet, Resolutions
from apnap.oracle.printed import Refusal
from apnap.oracle.resolving.ability_zones import with_zone
from apnap.oracle.resolving.antecedents import Setting
from apnap.oracle.resolving.mentions import (
    Mention,
    describe,
    introduced,
    is_announced,
    is_players,
    trigger_mentions,
)
from apnap.oracle.resolving.noun_phrases import NounPhrases
from apnap.oracle.resolving.pronouns import (
    Aside,
    Finished,
    It,
    ThatMuch,
    ThatPlayer,
    ThisWay,
    WhereX,
)
from apnap.oracle.trees import N, contains, find, rewrite

_COST_VERBS = {"sacrifice": "sacrificed", "discard": "discarded", "exile": "exiled"}
_COST_VERBS |= {"reveal": "revealed", "tap": "tapped", "return": "returned"}
_SPENDING = ("destroyed", "sacrificed", "discarded", "countered")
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
)


def resolved(ability: Ability, setting: Setting, words: list[str]) -> Ability:
    """The ability with nothing left unresolved; or raises `Refusal`."""
    if isinstance(ability, Finished):
        return ability.ability
    if isinstance(ability, Keyword):
        return changed(
            ability, parts=tuple([resolved(part, setting, words) for part in ability.parts])
        )
    reader = _Reader(setting, words)
    result: Ability = reader.strip(reader.ability(ability, True))
    if contains(result, Target) and isinstance(result, Static):
        raise Refusal("a static ability cannot target")
    if isinstance(result, (Activated, Triggered)) and contains(result, Resolutions):
        result = changed(result, effect=sequence(CountResolution(), result.effect))
    if isinstance(result, Triggered) and contains(result, OnceEachTurn):
        result = changed(result, trigger=While(result.trigger, NotDoneYet()))
    return with_zone(result)


class _Reader(NounPhrases):
    def __init__(self, setting: Setting, words: list[str]) -> None:
        super().__init__(setting, words)
        self.has_x = False
        self.dealer: Selector | None = None

    def ability(self, ability: Ability, outermost: bool) -> Any:
        """A delayed or reflexive ability goes on with its maker's mentions."""
        own = sorted({t.slot: t for t in find(ability, Target)}.items())
        for position, _ in own:
            self.slots.setdefault(position, len(self.slots))
        in_modes = {t.slot for modal in find(ability, Modal) for t in find(modal, Target)}
        self.targets = self.targets + [t for position, t in own if position not in in_modes]
        if outermost:
            self.root = ability
            self.has_x = self._x_is_announced(ability)
            if isinstance(ability, Spell):
                self.outcomes += [(verb, verb) for verb in self.setting.paid]
        if isinstance(ability, Triggered):
            trigger = self.visit(ability.trigger)
            mentions, has_amount = trigger_mentions(trigger, outermost)
            if not outermost and not isinstance(trigger, (AtStep, WhenDone)):  # see context_for
                stale = [m for m in self.mentions if m.selector in (SUBJECT, SOURCE, PLAYER)]
                self.mentions = [m for m in self.mentions if m not in stale]
                self.has_amount = False
            self.mentions += mentions
            if isinstance(trigger, Moves) and trigger.verb:
                self.outcomes.append((trigger.verb, "subject"))
            if contains(trigger, HasX):
                ability = changed(
                    ability, effect=rewrite(ability.effect, X, lambda _: XOf(SUBJECT))
                )
            self.has_amount = self.has_amount or has_amount
            condition = ability.condition and self.visit(ability.condition)
            effect = self.visit(ability.effect)
            return changed(ability, trigger=trigger, condition=condition, effect=effect)
        if isinstance(ability, Static):
            affects = self.visit(ability.affects)
            self.mentions.append(describe(affects, affects))
            if affects != THIS and any(contains(mod, Other) for mod in ability.mods if mod.reads()):
                raise Refusal('"other" could be relative to the source or to what it affects')
            mods = tuple([self.visit(mod) for mod in ability.mods])
            condition = ability.condition and self.visit(ability.condition)
            return changed(ability, affects=affects, mods=mods, condition=condition)
        return map_children(ability, self.visit)

    def _x_is_announced(self, ability: Ability) -> bool:
        if isinstance(ability, Activated):
            return bool(ability.cost.mana.x) or contains(ability.cost, X)
        if isinstance(ability, Triggered):  # 107.3m
            return self.setting.has_x and contains(ability.trigger, This)
        return self.setting.has_x or not isinstance(ability, (Spell, Static))

    def visit(self, node: Any) -> Any:
        if isinstance(node, Ability):
            return _self_contained(resolved(node, Setting(), self.words))
        if isinstance(node, Face):
            abilities = tuple([resolved(one, Setting(), self.words) for one in node.abilities])
            return _self_contained(changed(node, abilities=abilities))
        if isinstance(node, Duration):  # what it names is no later pronoun's meaning
            mentions = self.mentions.copy()
            duration, self.mentions = map_children(node, self.visit), mentions
            return duration
        if isinstance(node, Effect):
            return self._effect(node)
        if isinstance(node, Selector):
            return self._selector(node)
        if isinstance(node, ThatMuch):
            return self._that_much(node)
        if isinstance(node, X) and not self.has_x:
            raise Refusal("nothing defines X")
        if isinstance(node, Tally) and self.setting.spell and CAST in node.pattern.kinds():
            return map_children(node, self._in_history)
        if isinstance(node, AllOf) and Other() in node.parts and not self.reading:
            node = self._other_than_several(node)
        if isinstance(node, CountOf) and isinstance(node.what, All):
            self.counted = node.what
        if isinstance(node, Other):
            return self._other()
        if isinstance(node, ArrivesAttached):
            self.direct = node.host  # it is not attached to itself
        if isinstance(node, BecomeCopy):
            self.direct = node.original  # nor is it a copy of itself
        if isinstance(node, NotedOn):
            node = self._as_cast(node)
        result = map_children(node, self.visit)
        if isinstance(result, NotedOn) and result.name == "mana spent":
            self.spent = result
        what = getattr(result, "what", None)
        what = what.what if isinstance(what, Within) else what
        if isinstance(node, (Cost, Condition)) and what == THIS:
            self.mentions.append(describe(THIS, THIS))
        if isinstance(node, Is) and isinstance(result.what, Attached) and not self.mentions:
            self.mentions.append(describe(result.what, result.what))
        if isinstance(node, Is) and isinstance(node.what, It) and node.what.noun:
            self._mention_again(result.what)
        if isinstance(node, Cost):
            verb = _COST_VERBS.get(getattr(node, "verb", ""), "")
            verb = "counters removed" if getattr(node, "put", True) is False else verb
            self.outcomes += [(verb, verb)] * bool(verb)
            what = getattr(result, "what", THIS)
            if verb and what.is_group():
                self.mentions.append(describe(what, Recall(verb), plural=None))
                self.paid.append(self.mentions[-1])
        return result

    def _as_cast(self, question: Node) -> Node:
        """In "the number of times it was kicked", "it" is no target that is on the battlefield."""
        things = [mention for mention in self.mentions if mention.thing]
        if things and isinstance(things[-1].selector, Targeted):
            if not things[-1].zones & STACK:
                return rewrite(question, It, lambda it: it if it.noun else THIS)
        return question

    def _in_history(self, node: Node) -> Node:
        """In a spell, "another spell this turn" is other than that spell, not than its target."""
        return map_children(node, self._in_history) if contains(node, Other) else self.visit(node)

    # Instructions

    def _effect(self, effect: Effect) -> Effect:
        if isinstance(effect, WhereX):
            return self._where_x(effect)
        if isinstance(effect, Aside):
            mentions = self.mentions.copy()
            effect, self.mentions = self._effect(effect.effect), mentions
            return effect
        if isinstance(effect, Modal):
            return changed(effect, modes=tuple([self._mode(mode) for mode in effect.modes]))
        if isinstance(effect, (Delay, Reflexive)):
            actor, self.actor = self.actor, YOU
            mentions, has_amount = self.mentions.copy(), self.has_amount
            result = changed(effect, ability=self.ability(effect.ability, False))
            self.actor = actor
            if not isinstance(effect.ability.trigger, (AtStep, WhenDone)):  # its event is its own
                self.mentions, self.has_amount = mentions, has_amount
            return result
        if isinstance(effect, Sequence):
            return sequence(*[self._effect(part) for part in effect.parts])
        if isinstance(effect, As) and effect.who == self.actor == YOU:
            return self._effect(effect.effect)
        if isinstance(effect, If) and self.setting.spell and is_announced(effect.condition):
            effect = _targets_only_when(effect)
        if isinstance(effect, ForEach):
            group = self.visit(effect.group)
            self.mentions.append(describe(group, Recall(effect.name), plural=False))
            self.mentions[-1].spent = any(w.verb in _SPENDING for w in find(effect.group, ThisWay))
            first, actor = len(self.mentions), self.actor
            self.actor = Recall(effect.name) if is_players(group) else actor
            body, self.actor = self._effect(effect.effect), actor
            for mention in self.mentions[first:]:
                mention.plural = None if mention.thing else mention.plural  # one from each round
            return changed(effect, group=group, effect=body)
        if isinstance(effect, OneWay):
            named, spare, ways = len(self.names), self.spare, list[Effect]()
            for way in effect.ways:  # later text means whichever was chosen
                self.spare = self.names[named:]
                ways.append(self._effect(way))
            self.spare = spare
            return changed(effect, ways=tuple(ways))
        return self._instruction(effect)

    def _mode(self, mode: Effect) -> Effect:
        saved = self.mentions.copy(), self.outcomes.copy(), self.targets, self.dealer
        self.targets = self.targets + sorted(find(mode, Target), key=lambda target: target.slot)
        result = self._effect(mode)
        self.mentions, self.outcomes, self.targets, self.dealer = saved
        return result

    def _instruction(self, effect: Effect) -> Effect:
        names, fields = field_names(effect), dict[str, Any]()
        actor, acting, first = self.actor, None, len(self.mentions)
        self.clause, self.recipients = [], effect.has_recipients()
        self.needs_permanent = isinstance(effect, (Apply, AddCounters, Tap, Sacrifice))
        if (
            isinstance(effect, If)
            and self.setting.spell
            and contains(effect.condition, Noted, This)
        ):
            self.dealer = THIS  # "if this spell was kicked, it deals"
        for name in sorted(names, key=lambda name: name != "who"):
            value = getattr(effect, name)
            if name == "source" and isinstance(value, It) and self.dealer and not value.noun:
                value = self.dealer  # "~ deals 2 damage to... If..., it deals 4 damage"
            if isinstance(effect, Sacrifice) and isinstance(value, It) and not value.noun:
                value = changed(value, prefers=AllOf(()))
            if isinstance(value, Selector):
                fields[name] = self._argument(value)
            elif isinstance(effect, (If, Attempt)) and name in ("then", "otherwise"):
                fields |= self._branches(effect) if name == "then" else {}
            elif isinstance(value, Node):
                fields[name] = self.visit(value)
            elif isinstance(value, tuple):
                fields[name] = tuple([self.visit(v) if isinstance(v, Node) else v for v in value])
            if name == "who" and fields[name] != ACTOR:
                self.actor = fields[name]
                if self.actor != YOU:
                    acting = Mention(ACTOR, player=True)
                    self.mentions.append(acting)
        self.mentions = [mention for mention in self.mentions if mention is not acting]
        for mention in self.mentions[first:] if acting and self.actor.is_group() else ():
            mention.plural = mention.plural or (None if mention.thing else False)  # one each
        for mention in self.mentions if acting else ():
            if mention.holder == ACTOR:  # "their hand": the player has a mention of their own
                mention.holder = None
        for mention in [mention for mention in self.clause if mention.zones]:
            mention.zones |= _destination(effect)
            mention.chosen = mention.chosen or isinstance(effect, Choose)
            if _destination(effect):
                mention.spent = effect.outcome() in _SPENDING
        several = any(m.thing and m.plural is not False for m in self.clause)
        self.actor, self.clause, self.recipients = actor, [], False
        result = changed(effect, **fields)
        if not isinstance(result, _FLOW):
            self.dealer = result.source if isinstance(result, DealDamage) else None
            self.dealer = self.dealer if self.dealer == THIS else None
        if isinstance(result, ChoosePlayer):
            self.mentions.append(Mention(ChosenPlayer(), player=True))
        self.has_x = self.has_x or result.defines_x()
        self.has_pile = result.sets_pile() or (self.has_pile and not isinstance(result, Shuffle))
        self.outcomes += [(verb, verb) for verb in result.also_records()]
        verb = result.outcome()
        if not verb:
            return result
        name = self._name(verb)
        self.outcomes.append((verb, name))
        if several and verb in ("discarded", "sacrificed", "put"):
            self.counts = name
        elif not contains(effect, ThatMuch):
            self.counts = ""
        if isinstance(result, DigUntil) and result.amount == ONE:  # "those cards" are all it saw
            self.mentions.append(Mention(PILE, thing=True, plural=True))
            self.mentions.append(Mention(Recall(name), thing=True, zones=LIBRARY))
        elif result.introduces():
            self.mentions.append(introduced(result, name))
        return Noting(name, verb, result)

    def _branches(self, effect: If | Attempt) -> dict[str, Effect]:
        """Each branch alone knows what it makes. Later text means whichever was taken."""
        before, named, fields = self.mentions.copy(), len(self.names), dict[str, Effect]()
        outcomes = len(self.outcomes)
        if effect.then is not None:
            fields["then"] = self._effect(effect.then)
        known = {mention.selector for mention in before}
        fresh = {Recall(name) for name in self.names} - known
        made = [mention for mention in self.mentions if mention.selector in fresh]
        rest = [mention for mention in self.mentions if mention not in made]
        if effect.otherwise is not None:
            self.mentions, spare, self.spare = rest, self.spare, self.names[named:]
            done, self.outcomes = self.outcomes[outcomes:], self.outcomes[:outcomes]
            fields["otherwise"] = self._effect(effect.otherwise)
            self.mentions, self.spare = made + self.mentions, spare
            self.outcomes[outcomes:outcomes] = done
            aims = [find(branch, Target) for branch in fields.values()]
            if [len(found) for found in aims] == [1, 1] and aims[0][0].slot != aims[1][0].slot:
                if all(found[0].when is not None for found in aims):  # only one is chosen
                    either = Union(tuple([Targeted(found[0].slot) for found in aims]))
                    self.mentions.append(describe(aims[0][0], either))
        elif isinstance(effect, If):
            self.mentions = made + rest  # a sentence about these would be inside the branch
        return fields

    def _where_x(self, node: WhereX) -> Effect:
        """X is worked out once (608.2h), so it is set first if several instructions use it."""
        users = [
            part
            for part in walk(self.root, (Face, Static, Activated))
            if isinstance(part, Effect) and not isinstance(part, _FLOW) and contains(part, X)
        ]
        users += [part for part in find(self.root, If) if contains(part.condition, X)]
        if not any(isinstance(part, X) for part in walk(node.effect)):
            raise Refusal("nothing uses the X that is defined")
        if len(users) < 2 and contains(node.effect, X):
            return self._effect(rewrite(node.effect, X, lambda _: node.amount))
        effect = rewrite(node.effect, Target, lambda t: rewrite(t, X, lambda _: node.amount))
        definition, self.has_x = DefineX(self.visit(node.amount)), True
        return sequence(definition, self._effect(effect))

    def strip(self, node: Any) -> Any:
        """Drop the bookkeeping that nothing refers to."""
        if isinstance(node, Remember) and node.name not in self.used:
            return self.strip(node.what)
        if isinstance(node, Noting) and node.name not in self.used:
            return self.strip(node.effect)
        if isinstance(node, (Delay, Reflexive)):
            return changed(node, ability=self.strip(node.ability))
        return map_children(node, lambda n: n if isinstance(n, (Ability, Face)) else self.strip(n))


def _self_contained(granted: N) -> N:
    """Rule 607.5: a granted ability is linked only to those that are granted with it."""
    nodes = walk(granted)
    exiles = any(isinstance(node, Effect) and node.outcome() == "exiled" for node in nodes)
    if not exiles and any(isinstance(node, ExiledWith) for node in nodes):
        raise Refusal("a granted ability means a card that another object exiled")
    return granted


def _destination(effect: Effect) -> int:
    """Where an instruction sends what it acts on."""
    if effect.outcome() in _SPENDING:
        return GRAVEYARD
    return (
        STACK if effect.outcome() == "cast" else effect.to if isinstance(effect, Put) else NOWHERE
    )


def _targets_only_when(choice: If) -> If:
    """Rule 601.2c: a part of a spell that depends on a cost has targets only if it will apply."""

    def only(branch: Effect, condition: Condition) -> Effect:
        return rewrite(branch, Target, lambda target: changed(target, when=condition))

    otherwise = choice.otherwise
    if otherwise and contains(choice.then, Target) and not contains(choice.then, It, ThatPlayer):
        otherwise = only(otherwise, Not(choice.condition))
    return changed(choice, then=only(choice.then, choice.condition), otherwise=otherwise)
