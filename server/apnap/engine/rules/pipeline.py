"""The one way that things happen: propose, replace, commit together, collect triggers."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from apnap.engine.model.event_terms import EventKind
from apnap.engine.model.events import Event
from apnap.engine.model.kinds import Rule
from apnap.engine.model.limits import MAX_NUMBER, spend_work, within_limit
from apnap.engine.model.node import Play
from apnap.engine.model.notes import Note
from apnap.engine.model.rule_keys import RuleKey
from apnap.engine.model.terms import BATTLEFIELD
from apnap.engine.rules import triggers
from apnap.engine.rules.graveyard_order import arrange_graveyards
from apnap.engine.rules.layers import refresh
from apnap.engine.rules.library_order import arrange_libraries
from apnap.engine.rules.replacement import join_creation, order_for_shields, replace
from apnap.engine.rules.shown_cards import show_cards

if TYPE_CHECKING:
    from apnap.engine.model.game import Game

_NOT_HISTORY: Final = frozenset({EventKind.MANA, EventKind.STEP, EventKind.UNTAP})


class StandingOrder(Rule):
    """What happens "any time" that some state holds, without waiting for state-based actions."""

    def key(self) -> RuleKey:
        return RuleKey.AT_ONCE

    def carry_out(self, game: Game) -> None:
        """For all the permanents that have this rule. It commits nothing if nothing is due."""
        raise NotImplementedError


def obey_standing_orders(game: Game) -> None:
    refresh(game)
    orders = [b.node for own in game.index.rules.get(RuleKey.AT_ONCE, {}).values() for b in own]
    for order in dict.fromkeys(orders):
        if isinstance(order, StandingOrder) and RuleKey.AT_ONCE in game.index.rules:
            order.carry_out(game)


def happen(game: Game, proposed: list[Event]) -> Play[list[Event]]:
    """Make simultaneous events happen. Returns those that did, and the events within them."""
    refresh(game)
    events: list[Event] = []
    promised = game.usage.promised
    while proposed:
        contained: list[Event] = []
        if len(proposed) > 1 and proposed[0].kind is EventKind.DAMAGE and game.index.replacements:
            proposed = yield from order_for_shields(game, proposed)
        for event in proposed:
            spend_work(game, 1)
            if game.index.rules and event.is_forbidden(game):
                continue
            own = event.own_replacements(game)
            outcomes = [event]
            if own or event.kind in game.index.replacements:
                if events and event.kind is EventKind.CREATE:
                    join_creation(event, events[-1])
                outcomes = yield from replace(game, event)
            for outcome in outcomes:
                if outcome.amount > MAX_NUMBER:
                    outcome.amount = within_limit(game, outcome.amount)
                if not outcome.needs_preparing() or (yield from outcome.prepare(game)):
                    events.append(outcome)
                    contained.extend(outcome.results(game))
        several = len(contained) > 1 and events[0].kind is EventKind.DAMAGE
        proposed = _as_one_damage_event(game, contained) if several else contained
    done = commit(game, events)
    game.usage.promised = promised
    if len(done) > 1:
        yield from arrange_graveyards(game, done)
        if any(event.applied for event in done):
            yield from arrange_libraries(game, done)
    if game.waiting:
        yield from triggers.run_immediate(game)
    return done


def commit(game: Game, events: list[Event]) -> list[Event]:
    """Commit events that nothing can replace, such as a spell becoming cast."""
    refresh(game)
    earlier = triggers.look_back(game, events) if game.index.triggers else None
    if len(events) > 1:
        _note_attachments(game, events)
    done: list[Event] = []
    for event in events:
        spend_work(game, 1)
        if event.commit(game):
            done.append(event)
    for event in done:
        event.cause = None
        if event.kind not in _NOT_HISTORY:
            game.history.append(event)
    game.cache.state_changed()
    refresh(game)  # only now, as some effects read the history
    for event in done:
        doer = game.objects.get(event.doer())
        if doer is not None:
            event.was, event.controller = doer.chars, doer.controller
    if RuleKey.SHOWN in game.index.rules and not game.proposing:
        show_cards(game)
    if earlier or game.index.triggers:
        triggers.collect(game, done, earlier)
        if EventKind.STATE in game.index.triggers:
            triggers.check_states(game)
    if RuleKey.AT_ONCE in game.index.rules:
        obey_standing_orders(game)
    return done


def _note_attachments(game: Game, events: list[Event]) -> None:
    """Rule 608.2h: what leaves together with its host was attached to it to the last."""
    leaving = {event.subject for event in events if event.origin == BATTLEFIELD}
    for ref in leaving if len(leaving) > 1 else ():
        host = game.objects[ref].attached_to
        if host in leaving and game.exists(ref) and game.exists(host):
            game.objects[host].note((Note.CARRIED, ref), ref)


def announce(game: Game, event: Event) -> None:
    """Commit one event that nothing can replace, so that triggers see it."""
    commit(game, [event])


def _as_one_damage_event(game: Game, results: list[Event]) -> list[Event]:
    """Rule 120.4c: like results of simultaneous damage are one result.

    Life is lost once, whatever the sources, but gained once for each source (702.15e).
    """
    merged: dict[tuple[EventKind, int, int, str], Event] = {}
    for result in results:
        by = result.source if result.kind is EventKind.GAIN_LIFE else result.player
        first = merged.setdefault((result.kind, result.subject, by, result.counter), result)
        if first is not result:
            first.amount += result.amount
    results = list(merged.values())
    if RuleKey.LIFE_FLOOR in game.index.rules:  # 120.4d: it looks at the whole event
        results.sort(key=lambda result: result.kind is not EventKind.GAIN_LIFE)
    return results
