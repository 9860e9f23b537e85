"""Noticing a loop of mandatory actions, which is a draw (104.4b).

The state is compared with one earlier state, which is renewed at doubling intervals (Brent's
method), so a loop of any length is found and a checkpoint need hold only one digest.
"""

from __future__ import annotations

from hashlib import blake2b
from typing import Final

from apnap.engine.model.game import Game
from apnap.engine.model.limits import spend_work
from apnap.engine.model.memory import Memory
from apnap.engine.model.objects import Obj
from apnap.engine.model.terms import FIRST_OBJECT
from apnap_protocol.decisions import Decision, Kind

PATIENCE: Final = 16
"""Rounds that go unwatched. Ordinary play seldom has this many, so it pays nothing."""


def watch(game: Game, rounds: int, mark: bytes) -> bytes:
    """Called after each of a run of `rounds`; returns the mark to pass in the next time."""
    outline = _digest([len(game.stack), len(game.battlefield), [p.life for p in game.players]])
    renew = not mark or rounds & (rounds - 1) == 0
    if not renew and not mark.startswith(outline):
        return mark
    state = outline + _digest(_state(game))
    if state == mark:
        game.finish(None, "a loop of mandatory actions cannot be stopped", "104.4b")
    return state if renew else mark


def is_optional(decision: Decision, picks: list[int]) -> bool:
    """Whether the player could have done otherwise. Nobody need pay to end a loop (732.6)."""
    if decision.kind is Kind.CONFIRM:
        return decision.topic != "pay" or picks == [1]
    if decision.kind is Kind.PRIORITY or decision.kind is Kind.ORDER:
        return False  # 732.5; an action taken with priority starts the count again
    return decision.min < decision.max or len(decision.options) > decision.max


def _digest(state: list[object]) -> bytes:
    return blake2b(repr(state).encode(), digest_size=8).digest()


def _state(game: Game) -> list[object]:
    """The game, with places in zones standing for ids, and without timestamps."""
    zones = [game.battlefield, game.stack, game.exile, game.command, game.phased_out]
    for player in game.players:
        zones += [player.hand, player.graveyard, player.library]
    objects = [obj for zone in zones for obj in zone]
    spend_work(game, 1 + len(objects) // 4)
    places = {obj.id: FIRST_OBJECT + place for place, obj in enumerate(objects)}
    state: list[object] = [game.draws, [len(zone) for zone in zones], game.turn.extra]
    state += [game.turn.steps, sorted(set(game.uses.values()))]
    state += [_object(game, obj, places) for obj in objects]
    for player in game.players:
        state.append([player.lost, player.counters, [mana.color for mana in player.pool]])
    for effect in game.effects.values():
        affected = [places.get(ref, ref) for ref in effect.locked if game.exists(ref)]
        if affected or not effect.locked:
            state.append([affected, [mod.text() for mod in effect.mods], effect.left])
    return state


def _object(game: Game, obj: Obj, places: dict[int, int]) -> list[object]:
    refs = [obj.attached_to]
    if obj.ctx is not None:
        refs += [obj.ctx.source, *obj.ctx.all_targets(), *obj.ctx.recall(Memory.SUBJECT)]
    return [
        obj.ability.line() if obj.ability is not None else obj.chars.name,
        [obj.controller, obj.tapped, obj.damage, obj.chars.power, obj.chars.toughness],
        [obj.counters, obj.words, obj.ctx.numbers.get(Memory.AMOUNT) if obj.ctx is not None else 0],
        [places[ref] if ref in places else game.name_of(ref) for ref in refs],
    ]
