"""Applying replacement and prevention effects to one event (616)."""

from __future__ import annotations

from typing import TYPE_CHECKING

from apnap.engine.model import ask
from apnap.engine.model.event_terms import EventKind
from apnap.engine.model.events import Event
from apnap.engine.model.kinds import Replacement
from apnap.engine.model.lasting import Bound
from apnap.engine.model.limits import MAX_REPLACEMENTS, may_repeat, meet_limit, spend_work
from apnap.engine.model.node import Play, alike
from apnap.engine.rules.layers import refresh
from apnap_protocol.decisions import Option

if TYPE_CHECKING:
    from apnap.engine.model.game import Game


class Commuting(Replacement):
    """A replacement effect that may tell that nobody need be asked to order it."""

    def family(self) -> str:
        """Order makes no difference within a family. The empty name is no family."""
        raise NotImplementedError

    def apportion(self, game: Game, bound: Bound, events: list[Event]) -> Play[None]:
        """Settle how it is shared among simultaneous damage, before any of that is replaced."""
        yield from ()


def replace(game: Game, event: Event) -> Play[list[Event]]:
    """Rule 616.1: the affected player applies one effect at a time until none is left."""
    refresh(game)
    candidates = _applicable(game, event)
    if not candidates:
        return [event]
    if len(event.applied) >= MAX_REPLACEMENTS:
        meet_limit(game, f"No more replacement effects apply: the limit is {MAX_REPLACEMENTS}")
        return [event]
    spend_work(game, len(candidates))
    bound = candidates[0]
    if len(candidates) > 1 and (game.ask_forced or _order_matters(candidates)):
        options = [Option(c.node.text(), c.ctx.source) for c in candidates]
        seat, prompt = event.affected_player(game), "Choose the effect to apply first"
        topic = f"{event.kind} replacement"
        picks = yield from ask.pick(game, seat, prompt, options, topic=topic)
        bound = candidates[picks[0]]
    effect = _effect(bound)
    applied = (*event.applied, bound)
    if event.kind is not EventKind.MANA and not effect.on_own_entry() and game.journal is not None:
        game.log("replacement", f"{game.name_of(bound.ctx.source)}: {effect.text()}", effect.rule())
    outer = game.applying
    game.applying = (*outer, *applied)
    replaced = yield from effect.replace(game, bound, event)
    game.applying = outer
    outcomes: list[Event] = []
    for outcome in replaced:
        outcome.applied = applied
        if outcomes and outcome.kind is EventKind.CREATE:
            join_creation(outcome, outcomes[-1])
        if outcome.is_forbidden(game):
            continue
        if outcomes and not may_repeat(game):  # effects that each add an event double the count
            outcomes.append(outcome)
        else:
            outcomes.extend((yield from replace(game, outcome)))
    return outcomes


def join_creation(event: Event, earlier: Event) -> None:
    """Tokens of several kinds are created in one event, to which an effect adds only once."""
    if earlier.kind is EventKind.CREATE and earlier.player == event.player:
        added = [bound for bound in earlier.applied if _effect(bound).adds_once()]
        own = [id(bound) for bound in event.applied]
        event.applied = (*event.applied, *[bound for bound in added if id(bound) not in own])


def order_for_shields(game: Game, events: list[Event]) -> Play[list[Event]]:
    """Rule 615.7: a player chooses which simultaneous damage a shield that runs out prevents."""
    events = events.copy()
    for bound in game.index.replacements.get(EventKind.DAMAGE, []):
        if isinstance(bound.node, Commuting):
            yield from bound.node.apportion(game, bound, events)
        shield = game.effects.get(bound.effect)
        if shield is None or not shield.left:
            continue
        places = [
            place
            for place, event in enumerate(events)
            if event.kind is EventKind.DAMAGE and _effect(bound).matches(game, bound.ctx, event)
        ]
        covered = [events[place] for place in places]
        if len(covered) > 1 and sum([event.amount for event in covered]) > shield.left:
            options = [Option(_told(game, event), event.source) for event in covered]
            seat, prompt = covered[0].affected_player(game), "Order the damage for the shield"
            order = yield from ask.order(game, seat, prompt, options, "shield", bound.ctx.source)
            for place, pick in zip(places, order, strict=True):
                events[place] = covered[pick]
    return events


def _told(game: Game, damage: Event) -> str:
    return f"{game.name_of(damage.source)}: {damage.amount} to {game.name_of(damage.subject)}"


def _order_matters(candidates: list[Bound]) -> bool:
    families = {b.node.family() if isinstance(b.node, Commuting) else "" for b in candidates}
    if len(families) == 1 and "" not in families:
        return False
    first = candidates[0]
    return any(
        not alike(other.node, first.node)
        or (other.effect, other.ctx.source) != (first.effect, first.ctx.source)
        for other in candidates
    )


def _effect(bound: Bound) -> Replacement:
    effect = bound.node
    assert isinstance(effect, Replacement)
    return effect


def _applicable(game: Game, event: Event) -> list[Bound]:
    """Those that match and have not had their turn (614.5), of the first rank (616.1a to e)."""
    used: dict[int, list[Bound]] = {}
    for old in event.applied + game.applying:
        used.setdefault(old.ctx.source, []).append(old)
    found: list[Bound] = []
    for bound in event.own_replacements(game) + game.index.replacements.get(event.kind, []):
        own = used.get(bound.ctx.source)
        twin = next((old for old in own if _same(old, bound)), None) if own else None
        if own and twin is not None:
            own[:] = [old for old in own if old is not twin]  # a second instance may still apply
        elif _effect(bound).matches(game, bound.ctx, event):
            found.append(bound)
    first = min([_effect(bound).rank() for bound in found], default=0)
    return [bound for bound in found if _effect(bound).rank() == first]


def _same(one: Bound, other: Bound) -> bool:
    """The index is rebuilt often, so an effect is known by its parts."""
    return (
        one.effect == other.effect
        and one.ctx.source == other.ctx.source
        and (one.node is other.node or alike(one.node, other.node))
    )
