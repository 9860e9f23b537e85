"""Readings that the grammar can build but that would not play as written."""

from __future__ import annotations

from itertools import pairwise

from apnap.engine.casting.costs import TapSelf, UseObjects
from apnap.engine.casting.extras import ShapesSpells
from apnap.engine.mechanics.actions.search import Search
from apnap.engine.mechanics.continuous.abilities import Grant, Granter, GrantOwn
from apnap.engine.mechanics.continuous.effects import Apply
from apnap.engine.mechanics.instructions.actors import As
from apnap.engine.mechanics.instructions.conditional import If
from apnap.engine.mechanics.instructions.dice import RollAndChoose
from apnap.engine.mechanics.instructions.modal import Modal
from apnap.engine.mechanics.instructions.remembering import Choose, Noting
from apnap.engine.mechanics.instructions.repetition import Again, Process
from apnap.engine.mechanics.instructions.sequences import Sequence
from apnap.engine.mechanics.one_shot.damage import Fight
from apnap.engine.mechanics.one_shot.linked_tokens import CreateOwn
from apnap.engine.mechanics.one_shot.zone_changes import Put
from apnap.engine.model.abilities import Activated, Costs, Spell, Triggered
from apnap.engine.model.card import Kit, is_mana_ability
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
from apnap.engine.model.memory import Memory
from apnap.engine.model.node import Node, children, walk
from apnap.engine.model.rule_keys import RuleKey
from apnap.engine.phrases.amounts import Recalled
from apnap.engine.phrases.characteristics import Shares
from apnap.engine.phrases.choosing import Some
from apnap.engine.phrases.conditions import Is
from apnap.engine.phrases.piles import REST
from apnap.engine.phrases.players import ControllerOf, OwnerOf
from apnap.engine.phrases.references import Recall, Reference, Remember, Target, plain
from apnap.engine.phrases.selectors import THIS, YOU, Those, Within
from apnap.engine.phrases.set_limits import Jointly, limits_of
from apnap.engine.phrases.this_turn import Activations
from apnap.engine.phrases.unions import Union
from apnap.engine.rules.rule_changes import Ruling
from apnap.oracle.printed import Refusal
from apnap.oracle.trees import contains, find, may_be_several

_NO_REGENERATION = Ruling(RuleKey.CANT_BE_REGENERATED)
_NEVER_CHOOSE = (Amount, Condition, Duration, Filter, Mod, Trigger)
_NEVER_CHOOSE_WITHIN = (*_NEVER_CHOOSE, Target, Some, ControllerOf, OwnerOf, Those, Within)


def check(nodes: list[Node]) -> None:
    """Raises `Refusal` if an ability, given as all its nodes, would play wrongly."""
    chosen = [
        n for node in nodes if isinstance(node, (Target, Some)) for n in limits_of(node.group)
    ]
    if any(isinstance(node, Jointly) and node not in chosen for node in nodes):
        raise Refusal("a limit on a set is not about targets or a choice")
    bound = [n for node in nodes if isinstance(node, (GrantOwn, CreateOwn)) for n in walk(node)]
    if sum([isinstance(n, Granter) for n in nodes]) > sum([isinstance(n, Granter) for n in bound]):
        raise Refusal("a quoted ability names a card that does not grant it")
    if sum([isinstance(n, Again) for n in nodes]) > sum([isinstance(n, Process) for n in nodes]):
        raise Refusal('it is not clear what "this process" is')
    if Recalled(Memory.CHOSEN_RESULT) in nodes and not any(
        isinstance(n, RollAndChoose) for n in nodes
    ):
        raise Refusal("no result was chosen")
    for node in nodes:
        if isinstance(node, ShapesSpells) and (
            Kit(node.abilities).ways or Kit(node.abilities).flash
        ):
            raise Refusal("a card needs that ability before it is a spell")
        if isinstance(node, _NEVER_CHOOSE_WITHIN) and any(map(_chooses, children(node))):
            raise Refusal("a choice is called for where none can be made")
        _check_durations(node)
        if isinstance(node, Sequence):
            _check_piles([p.effect if isinstance(p, Noting) else p for p in node.parts])
        if isinstance(node, Fight) and node.other and _several(node.one):
            raise Refusal("several creatures fight one")
        if isinstance(node, Grant) and any(map(_outlives_casting, node.abilities)):
            raise Refusal("a granted way to cast has effects after the card leaves its zone")
        if isinstance(node, As) and node.who != YOU and isinstance(node.effect, Choose):
            if contains(node.effect, Target):
                raise Refusal("another player chooses a target")
        if isinstance(node, Activated) and contains(node, Activations) and is_mana_ability(node):
            raise Refusal("the activations of a mana ability are not counted")
        if isinstance(node, UseObjects) and contains(node, Recall):
            raise Refusal("one part of a cost depends on how another is paid")
        if isinstance(node, Costs) and sum(isinstance(p, TapSelf) for p in node.parts) > 1:
            raise Refusal("a cost taps or untaps its source more than once")
        if isinstance(node, Modal) and len(find(node, Modal)) > 1:
            raise Refusal("a mode has modes")
        if isinstance(node, Triggered) and contains(node.trigger, Target):
            raise Refusal("a trigger condition has a target")
        if isinstance(node, Is) and isinstance(node.what, Reference):
            if node.what in [part.other for part in find(node.fits, Shares)]:
                raise Refusal("an object is compared with itself")


def _chooses(node: Node) -> bool:
    if isinstance(node, (Union, Remember)):
        return any(map(_chooses, children(node)))
    return isinstance(node, Some)


def _check_piles(parts: list[Effect]) -> None:
    """Instructions that share out some cards must not take the same card twice."""
    for first, second in pairwise(parts):
        if isinstance(first, Search) and isinstance(second, Put) and second.what == REST:
            raise Refusal('"the rest" would be the very cards that were found')
    groups = _shared_out(parts)
    perhaps = _shared_out([part.then for part in parts if isinstance(part, If)])
    if len(set(groups)) < len(groups) or set(groups) & set(perhaps):
        raise Refusal('"one of them" could be a card that was already put elsewhere')


def _shared_out(parts: list[Effect]) -> list[Recall]:
    moved = [plain(part.what) for part in parts if isinstance(part, Put)]
    return [m.group for m in moved if isinstance(m, Some) and isinstance(m.group, Recall)]


def _several(what: Selector) -> bool:
    return may_be_several(what) or isinstance(what, Union)


def _outlives_casting(ability: Ability) -> bool:
    kit = Kit((ability,))
    return bool(kit.ways and (kit.others or kit.statics or kit.triggered or kit.activated))


def _check_durations(node: Node) -> None:
    """An effect with no duration lasts for good (611.2a), which these wordings do not mean."""
    if isinstance(node, Spell):
        for effect in find(node, Apply):
            if effect.affects == THIS and isinstance(effect.mods[0], Grant):
                raise Refusal("a spell would gain an ability only as it resolves")
    if isinstance(node, Apply) and not node.duration and _NO_REGENERATION in node.mods:
        raise Refusal("regeneration would be forbidden only after the destruction")
    if isinstance(node, If) and isinstance(node.then, Apply) and not node.then.duration:
        replaced = node.otherwise
        if isinstance(replaced, Apply) and replaced.duration:
            raise Refusal("an effect lacks the duration of the one that it replaces")
