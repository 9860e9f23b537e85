"""Noticing a loop of mandatory actions, which is a draw (104.4b).

The state is compared with one earlier state, which is renewed at doubling intervals (Brent's
method), so a loop of any length is found and a checkpoint need hold only one digest.

A loop that piles something up never repeats a state. It is known by its depth instead: however
many things one action sets off, only a loop has each of thousands set off the next.
"""

from __future__ import annotations

from hashlib import blake2b
from typing import Final

from apnap.engine.model.game import Game
from apnap.engine.model.limits import CROWD, spend_work
from apnap.engine.model.memory import Memory
from apnap.engine.model.objects import Obj
from apnap.engine.model.terms import FIRST_OBJECT
from apnap_protocol.decisions import Decision, Kind

PATIENCE: Final = 16
"""Rounds that go unwatched. Ordinary play seldom has this many, so it pays nothing."""
MAX_CHAIN: Final = 5_000
"""So many resolutions, each set off by the last with no choice made, must get somewhere. So many
rounds of state-based actions, or turns in which nobody is asked anything, are a loop too."""
BREATHER: Final = 10_000
"""After so many resolutions with nobody acting, a player is asked, which ends the answer."""


def before_resolution(game: Game) -> None:
    turn, usage = game.turn, game.usage
    spend_work(game, 1)
    turn.quiet += 1
    if turn.quiet >= PATIENCE:
        turn.mark = _watch(game, turn.quiet, turn.mark)
    usage.repetitions, usage.generation = 0, game.stack[-1].generation + 1
    if usage.generation % MAX_CHAIN == 0:
        before, now = turn.gauge, _gauge(game)
        if before and before[0] == usage.generation - MAX_CHAIN:
            if all(new >= old for old, new in zip(before[1:], now, strict=True)):
                _draw(game)
        turn.gauge = [usage.generation, *now]


def after_round(game: Game, rounds: int, mark: bytes) -> bytes:
    """Called after each of a run of `rounds` of state-based actions, with what it last returned."""
    spend_work(game, 1)
    if rounds > 2 * MAX_CHAIN:
        _draw(game)
    return _watch(game, rounds, mark) if rounds >= PATIENCE else mark


def before_turn(game: Game) -> None:
    """Called for each turn in the normal order, even if it is skipped."""
    game.usage.turns += 1
    if game.usage.turns > MAX_CHAIN:
        _draw(game)


def needs_breather(game: Game) -> bool:
    turn = game.turn
    return turn.quiet > 0 and turn.quiet % BREATHER == 0 and not turn.passes


def answered(game: Game, decision: Decision, picks: list[int]) -> None:
    """A choice that could have gone another way shows that the loop is not mandatory."""
    usage = game.usage
    if decision.kind is Kind.PRIORITY:
        usage.clear()
        if picks[0] or not game.stack:
            usage.told = ()
    elif is_optional(decision, picks):
        game.turn.mark, usage.generation, usage.turns = b"", 0, 0
        if game.stack:
            game.stack[-1].generation = 0


def _draw(game: Game) -> None:
    game.finish(None, "a loop of mandatory actions cannot be stopped", "104.4b")


def _gauge(game: Game) -> list[int]:
    """What a loop may be using up, so that it will end by itself."""
    counters = sum([sum(obj.counters.values()) for obj in game.battlefield])
    found = [len(game.battlefield), counters]
    for player in game.players:
        found += [max(0, player.life), len(player.library), sum(player.counters.values())]
    return found


def _watch(game: Game, rounds: int, mark: bytes) -> bytes:
    """Called after each of a run of `rounds`; returns the mark to pass in the next time."""
    outline = _digest([len(game.stack), len(game.battlefield), [p.life for p in game.players]])
    renew = not mark or rounds & (rounds - 1) == 0
    if not renew and not mark.startswith(outline):
        return mark
    if len(game.battlefield) + len(game.stack) > CROWD and not mark.startswith(outline):
        return outline  # a crowd is looked at only once its outline has come round again
    state = outline + _digest(_state(game))
    if state == mark:
        _draw(game)
    return state if renew or mark == outline else mark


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
    places = {obj.id: FIRST_OBJECT + place for place, obj in enumerate(objects)}
    state: list[object] = [game.draws, [len(zone) for zone in zones], game.turn.extra]
    state += [game.turn.steps, sorted(set(game.uses.values()))]
    for obj in objects:
        spend_work(game, 1)
        state.append(_object(game, obj, places))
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
