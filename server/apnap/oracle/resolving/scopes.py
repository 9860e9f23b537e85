"""How far an "if", a "may" or a "when" reaches over the sentences that follow it."""

from __future__ import annotations

from apnap.engine.mechanics.actions.destroy import Destroy
from apnap.engine.mechanics.actions.sacrifice_and_discard import Sacrifice
from apnap.engine.mechanics.actions.search import Search
from apnap.engine.mechanics.continuous.effects import Apply, needs_resolving
from apnap.engine.mechanics.continuous.types_and_colors import Retyping
from apnap.engine.mechanics.instructions.delayed_triggers import Delay, Reflexive
from apnap.engine.mechanics.instructions.flow import As, Attempt, If, Sequence, sequence
from apnap.engine.mechanics.one_shot.arrivals import ArrivesAs
from apnap.engine.mechanics.one_shot.zone_changes import Put
from apnap.engine.model.kinds import Effect, Selector
from apnap.engine.model.node import Node, changed, walk
from apnap.engine.model.terms import BATTLEFIELD
from apnap.engine.phrases.conditions import Not
from apnap.engine.phrases.piles import Pile
from apnap.engine.phrases.references import Target
from apnap.engine.phrases.selectors import Some, This
from apnap.oracle.resolving.mentions import is_players
from apnap.oracle.resolving.pronouns import It, ThatPlayer, ThisWay, WhereX
from apnap.oracle.trees import contains, find


def last_field(effect: Effect) -> str:
    """The field that holds the instruction with which `effect` ends, if there is one."""
    if isinstance(effect, (If, Attempt)):
        return "otherwise" if effect.otherwise else "then" if effect.then else "effect"
    return "effect" if isinstance(effect, (As, WhereX)) else ""


def continued(earlier: Effect, later: Effect, afresh: bool = False) -> Effect | None:
    """`earlier` with `later` inside it, if that is where the later sentence belongs.

    It does if it follows "when you do", or refers back to what a branch names. One that starts
    `afresh`, with "Then", follows on from "if you do" but not from "if" or "may".
    """
    if isinstance(earlier, Sequence):
        last = continued(earlier.parts[-1], later, afresh)
        return last and sequence(*earlier.parts[:-1], last)
    if isinstance(earlier, (Reflexive, Delay)):
        inner = earlier.ability.effect
        if isinstance(earlier, Delay) and not (_depends(later, inner) or _recalls(later, inner)):
            return None
        if isinstance(earlier, Delay) and isinstance(later, Apply) and _removes(inner):
            return None  # "Exile it at the beginning of the next end step. It gains haste."
        inner = continued(inner, later, afresh) or sequence(inner, later)
        return changed(earlier, ability=changed(earlier.ability, effect=inner))
    if isinstance(earlier, Put) and isinstance(later, Apply) and _enters_as(earlier, later):
        return changed(earlier, how=(*earlier.how, ArrivesAs(later.mods)))
    if not isinstance(earlier, (If, Attempt)) or earlier.otherwise is not None:
        return None
    field = last_field(earlier)
    branch: Effect = getattr(earlier, field)
    inside = continued(branch, later, afresh)
    if isinstance(later, If) and isinstance(earlier, If) and contains(earlier.condition, It):
        if not contains(branch, Reflexive):
            return None  # "If it's a land, ... If it's a creature, ..." are parallel
    if isinstance(later, If) and isinstance(earlier, If):
        if later.condition == Not(earlier.condition):
            return None
    done = isinstance(earlier, Attempt) and earlier.then is not None
    follows = not afresh or done or contains(branch, Search)  # "Then that player shuffles."
    scope = sequence(earlier.effect, branch) if isinstance(earlier, Attempt) and done else branch
    if inside is None and follows and (_depends(later, branch) or _recalls(later, scope)):
        inside = sequence(branch, later)
    return changed(earlier, **{field: inside}) if inside else None


def _removes(effect: Effect) -> bool:
    gone = isinstance(effect, Put) and effect.to != BATTLEFIELD and isinstance(effect.what, It)
    return gone or isinstance(effect, (Sacrifice, Destroy))


def _enters_as(put: Put, then: Apply) -> bool:
    """Rule 611.2e: "It's a black Zombie" holds from the moment that it enters."""
    return (
        put.to == BATTLEFIELD
        and isinstance(then.affects, It)
        and then.duration is None
        and any(isinstance(mod, Retyping) for mod in then.mods)
        and not any(needs_resolving(mod) or contains(mod, It) for mod in then.mods)
    )


def _arguments(effect: Effect) -> list[Selector]:
    """The objects that the instructions act on."""
    values = [
        getattr(node, field, None)
        for node in walk(effect)
        if isinstance(node, Effect)
        for field in ("what", "affects", "on", "one")
    ]
    return [value for value in values if isinstance(value, Selector)]


def _opening(later: Effect) -> list[Node]:
    """The part of a sentence whose pronouns cannot mean something in the sentence itself."""
    if isinstance(later, If):
        return [later.condition, *_opening(later.then)]
    if isinstance(later, (Attempt, As)) and isinstance(later.effect, Sequence):
        return [later.who, *_opening(later.effect)]
    first = later.parts[0] if isinstance(later, Sequence) else later
    own = any(isinstance(what, (This, Target, Some)) for what in _arguments(first))
    return [first if own or first.results().new or contains(first, Target) else later]


def _pronouns(later: Effect) -> list[Node]:
    if isinstance(later, If) and isinstance(later.condition, Not):
        if contains(later.condition, ThisWay):
            return []  # "if you didn't..." holds too when the branch was not taken
    return [node for part in _opening(later) for node in walk(part)]


def _recalls(later: Effect, branch: Effect) -> bool:
    """Whether `later` is about what `branch` does "this way"."""
    effects = find(branch, Effect)
    verbs = {verb for effect in effects for verb in (effect.outcome(), *effect.also_records())}
    return any(isinstance(node, ThisWay) and node.verb in verbs for node in _pronouns(later))


def _depends(later: Effect, branch: Effect) -> bool:
    """Whether a pronoun in `later` means something that `branch` names or makes."""
    nodes, effects = _pronouns(later), find(branch, Effect)
    if any(isinstance(node, Pile) for node in nodes) and any(
        e.results().sets_pile for e in effects
    ):
        return True
    targets, arguments = find(branch, Target), _arguments(branch)
    made = bool(targets) or any(effect.results().new for effect in effects)
    for node in nodes:
        if isinstance(node, It) and (
            made or any(node.plural is not False or not one.is_group() for one in arguments)
        ):
            return True
        if isinstance(node, ThatPlayer) and not any(is_players(t) for t in find(later, Target)):
            subject = getattr(later.then if isinstance(later, If) else later, "who", node)
            if not subject.is_group() and (made or arguments):
                return True
    return False
