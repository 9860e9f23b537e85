"""Keeping every object's characteristics (613), and the index of what is in force, up to date."""

from __future__ import annotations

from typing import TYPE_CHECKING

from apnap.engine.model.census import Census
from apnap.engine.model.event_terms import EventKind
from apnap.engine.model.events import Event
from apnap.engine.model.kinds import Moment
from apnap.engine.model.lasting import Index
from apnap.engine.model.limits import CROWD, spend_work
from apnap.engine.model.notes import Note
from apnap.engine.model.objects import Obj
from apnap.engine.model.terms import BATTLEFIELD, CREATURE, LIBRARY
from apnap.engine.rules import layer_updates, triggers
from apnap.engine.rules.indexing import ELSEWHERE, PERMANENTS, STRAYS, index_effects, list_object
from apnap.engine.rules.layer_pass import Pass, add_statics, from_lasting

if TYPE_CHECKING:
    from apnap.engine.model.game import Game


def refresh(game: Game) -> None:
    """Bring up to date everything that continuous effects decide. It is free if that is so."""
    if game.cache.stale:
        _catch_up(game)


def _catch_up(game: Game) -> None:
    cache, combat = game.cache, game.combat
    changed = None if cache.whole else layer_updates.update(game)
    if changed is None:
        recompute(game)
    while game.index.watching and _end_expired(game):
        changed = None
        recompute(game)
    if combat.attackers or combat.blockers:
        for ref in [*combat.attackers, *combat.blockers] if changed is None else changed:
            fighter = game.permanent(ref)
            if fighter is None or not fighter.chars.types & CREATURE:
                combat.remove(ref)  # 506.4
    if changed is None:
        _notice_control(game)
    if cache.census is None and len(game.battlefield) > CROWD:
        cache.census = Census()
    game.unsettled = True


def _notice_control(game: Game) -> None:
    changes: list[Event] = []
    for obj in game.battlefield:
        if obj.controller != obj.held_by:
            changes.append(Event(EventKind.CONTROL, obj.id, obj.held_by, obj.controller))
            game.log("control", f"${obj.controller} gains control of {game.name_of(obj.id)}")
            obj.held_by = obj.controller
            obj.sick = True  # 302.6
            game.combat.remove(obj.id)
    if changes:
        game.history.extend(changes)
        triggers.collect(game, changes, None)
        game.cache.state_changed()
        if game.cache.stale:
            recompute(game)


def _end_expired(game: Game) -> bool:
    for effect in game.index.watching:
        duration = effect.duration
        if duration is not None and duration.ends(game, effect, Moment.NOW):
            game.end_effect(effect.id)
    return game.cache.stale


def preview(game: Game, arrival: Obj, *, reshaped: bool = False) -> None:
    """Rule 614.12: give it the characteristics that it would have on the battlefield."""
    index, last = game.index, game.index.previewed
    watched = EventKind.MOVE in index.replacements or EventKind.PUT_COUNTERS in index.replacements
    if not (reshaped or index.reshapes or watched or arrival.printed.kit.rewrites):
        return
    if last is not None and last is not arrival and _alike(last, arrival):
        arrival.chars = last.chars
        for table in index.rules.values():
            if last.id in table:
                table[arrival.id] = table[last.id]
        return
    cache, controller = game.cache, arrival.controller
    arrival.gone = False
    if cache.stale or cache.whole or not layer_updates.preview(game, arrival):
        stale = cache.stale
        recompute(game, arrival)
        cache.stale = stale
        cache.distrust()
    arrival.gone, arrival.controller = True, controller
    game.index.previewed = arrival


def _alike(one: Obj, other: Obj) -> bool:
    """Tokens that are created together need only one preview."""
    return (
        one.printed is other.printed
        and one.token
        and other.token
        and (one.controller, one.tapped, one.words) == (other.controller, other.tapped, other.words)
    )


def recompute(game: Game, entering: Obj | None = None) -> None:
    """The layers alone: nothing triggers and nothing but characteristics and the index changes."""
    cache, index = game.cache, Index()
    cache.caught_up()
    cache.volatile, cache.unchecked, cache.touched = False, None, None
    cache.census = None
    effects = index.applied
    countered: list[Obj] = []
    spend_work(game, 1 + len(game.battlefield) // 8 + len(game.effects) // 2)
    if cache.off_battlefield:
        cache.off_battlefield = False
        for obj in _off_the_battlefield(game):
            obj.chars = obj.printed
            obj.controller = obj.base_controller
    for obj in game.battlefield if entering is None else [*game.battlefield, entering]:
        obj.chars = obj.printed
        obj.controller = obj.base_controller
        if obj.counters:
            countered.append(obj)
        if obj.printed.kit.statics:
            add_statics(game, obj, obj.printed.kit.statics, obj.timestamp, effects, index)
    roamers = game.lookup(game.roaming) if game.roaming else []
    for obj in roamers:
        add_statics(game, obj, obj.printed.kit.statics, obj.timestamp, effects, index)
        if obj.counters:
            countered.append(obj)  # 122.1a, 122.1b
    for obj in _in_own_libraries(game):
        if obj.printed.kit.everywhere:
            statics = [static for static in obj.printed.kit.statics if static.everywhere]
            add_statics(game, obj, statics, obj.timestamp, effects, index)
    for lasting in game.effects.values():
        effects.append(from_lasting(game, lasting, index))
    strays: list[Obj] = []
    if effects or countered:
        drafts = Pass(game, effects, index, entering).apply(countered)
        if cache.off_battlefield:
            roaming = set(game.roaming)
            strays = [obj for obj in drafts if not obj.zone & (BATTLEFIELD | LIBRARY)]
            strays = [obj for obj in strays if obj.id not in roaming]
        index_effects(game, effects, index)
    for obj in game.battlefield:
        list_object(obj, index, PERMANENTS)
    for obj in roamers:
        list_object(obj, index, ELSEWHERE)
    for obj in strays:
        list_object(obj, index, STRAYS)
    game.index = index


def _off_the_battlefield(game: Game) -> list[Obj]:
    found = game.stack + game.exile + game.command
    for player in game.players:
        found += player.hand + player.graveyard
    return found + _in_own_libraries(game)


def _in_own_libraries(game: Game) -> list[Obj]:
    if Note.OWN_LIBRARIES not in game.notes:
        return []
    return [card for player in game.players for card in player.library]
