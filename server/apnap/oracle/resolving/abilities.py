"""The way in: from an ability as the grammar built it, to one that the engine can play."""

from __future__ import annotations

from contextlib import suppress

from apnap.engine.mechanics.instructions.delayed_triggers import Delay, Reflexive
from apnap.engine.mechanics.instructions.modal import Modal
from apnap.engine.mechanics.instructions.remembering import Noting
from apnap.engine.mechanics.instructions.repetition import (
    Again,
    CountResolution,
    OnceEachTurn,
    Process,
)
from apnap.engine.mechanics.instructions.sequences import Sequence, sequence
from apnap.engine.mechanics.one_shot.exiling import ExiledWith
from apnap.engine.model.abilities import Activated, Keyword, Spell, Static, Triggered
from apnap.engine.model.card import Face
from apnap.engine.model.event_terms import Verb
from apnap.engine.model.kinds import Ability, Effect
from apnap.engine.model.memory import MemoryKey
from apnap.engine.model.node import Node, changed, map_children, walk
from apnap.engine.phrases.narrowed_events import While
from apnap.engine.phrases.references import (
    Remember,
    Target,
)
from apnap.engine.phrases.this_turn import NotDoneYet, Resolutions
from apnap.oracle.printed import Refusal
from apnap.oracle.resolving.ability_zones import with_zone
from apnap.oracle.resolving.bindings import Binding
from apnap.oracle.resolving.discourse import Discourse, Setting
from apnap.oracle.resolving.instructions import AbilityReader
from apnap.oracle.resolving.pronouns import (
    Finished,
)
from apnap.oracle.resolving.scopes import scoped
from apnap.oracle.trees import contains


def resolved(
    ability: Ability, setting: Setting, words: list[str], bindings: list[Binding]
) -> Ability:
    """The ability with no stand-in left; or raises `Refusal`. Adds its pronouns to `bindings`."""
    if isinstance(ability, Finished):
        return ability.ability
    if isinstance(ability, Keyword):
        parts = [resolved(part, setting, words, bindings) for part in ability.parts]
        return changed(ability, parts=tuple(parts))

    ability = scoped(ability, lambda trial: _bindings_in(trial, setting, words))
    said = Discourse(ability, setting, words)
    result = AbilityReader(said, lambda quoted: _granted(quoted, words, bindings)).read()
    bindings += said.bindings.made
    result = _without_unused(result, set(said.names.given) - said.names.used)
    if contains(result, Target) and isinstance(result, Static):
        raise Refusal("a static ability cannot target")
    if isinstance(result, (Activated, Triggered)) and contains(result, Resolutions):
        result = changed(result, effect=sequence(CountResolution(), result.effect))
    if isinstance(result, (Spell, Activated, Triggered)) and contains(result, Again):
        result = changed(result, effect=_with_process(result.effect))
    if isinstance(result, Triggered) and contains(result, OnceEachTurn):
        result = changed(result, trigger=While(result.trigger, NotDoneYet()))
    return with_zone(result)


def _with_process(effect: Effect) -> Effect:
    """ "This process" runs from the first instruction to the one that says to repeat it."""
    parts = effect.parts if isinstance(effect, Sequence) else (effect,)
    places = [place for place, part in enumerate(parts) if contains(part, Again)]
    if len(places) > 1 or contains(parts[places[0]], Modal):
        raise Refusal('it is not clear what "this process" is')
    end = places[0] + 1
    return sequence(Process(sequence(*parts[:end])), *parts[end:])


def _bindings_in(trial: Ability, setting: Setting, words: list[str]) -> list[Binding]:
    """As far as it can be read. Whether it is refused is for the final reading to say."""
    said = Discourse(trial, setting, words)
    with suppress(Refusal):
        AbilityReader(said, lambda quoted: quoted).read()
    return said.bindings.made


def _granted(quoted: Ability | Face, words: list[str], bindings: list[Binding]) -> Node:
    """Rule 607.5: a granted ability is linked only to those that are granted with it."""
    result: Node
    if isinstance(quoted, Face):
        abilities = [resolved(one, Setting(), words, bindings) for one in quoted.abilities]
        result = changed(quoted, abilities=tuple(abilities))
    else:
        result = resolved(quoted, Setting(), words, bindings)
    nodes = walk(result)
    exiles = any(isinstance(node, Effect) and node.outcome() is Verb.EXILED for node in nodes)
    if not exiles and any(isinstance(node, ExiledWith) for node in nodes):
        raise Refusal("a granted ability means a card that another object exiled")
    return result


def _without_unused(ability: Ability, unused: set[MemoryKey]) -> Ability:
    """Drops the bookkeeping that reading added and nothing refers to. An entry's own stays."""

    def strip(node: Node) -> Node:
        if isinstance(node, Remember) and node.name in unused:
            return strip(node.what)
        if isinstance(node, Noting) and node.name in unused:
            return strip(node.effect)
        if isinstance(node, (Delay, Reflexive)):
            return changed(node, ability=map_children(node.ability, strip))
        return node if isinstance(node, (Ability, Face)) else map_children(node, strip)

    return map_children(ability, strip)
