"""Losing (104.3), and leaving a multiplayer game (800.4)."""

from __future__ import annotations

from enum import IntEnum
from typing import Final

from apnap.engine.model.event_terms import EventKind, Verb
from apnap.engine.model.events import Event
from apnap.engine.model.game import Game
from apnap.engine.model.lasting import Bound
from apnap.engine.model.node import Play
from apnap.engine.model.notes import Note
from apnap.engine.model.rule_keys import RuleKey
from apnap.engine.model.terms import BATTLEFIELD, EXILE, NOWHERE, OUTSIDE
from apnap.engine.rules.designations import pass_on
from apnap.engine.rules.layers import refresh
from apnap.engine.rules.pipeline import commit, happen
from apnap.engine.rules.triggers import run_immediate
from apnap.engine.rules.zones import move


class Quit(IntEnum):
    """Why a player is out of a game that they have not lost by play. Stored by number."""

    CONCEDED = 0
    OUT_OF_TIME = 1
    ABSENT = 2
    LEFT = 3
    TOO_MANY_DECISIONS = 4


_QUITTING: Final = {
    Quit.CONCEDED: ("concedes", "104.3a"),
    Quit.OUT_OF_TIME: ("ran out of time", ""),
    Quit.ABSENT: ("did not come back in time", ""),
    Quit.LEFT: ("left the match", ""),
    Quit.TOO_MANY_DECISIONS: ("passed the limit on decisions", ""),
}


def quitting(cause: Quit) -> str:
    """Words that follow the player's name."""
    return _QUITTING[cause][0]


class Loss(Event):
    """Replacement effects may see it, `standing` among them; `lose` carries it out."""

    __slots__ = ("standing",)

    def __init__(self, seat: int, standing: tuple[Bound, ...] = ()) -> None:
        super().__init__(EventKind.LOSE_GAME, seat, seat)
        self.standing = standing

    def own_replacements(self, game: Game) -> list[Bound]:
        return [b for b in self.standing if not b.effect and not game.exists(b.ctx.source)]


def lose(
    game: Game, losers: list[tuple[int, tuple[str, str]]], standing: tuple[Bound, ...] = ()
) -> Play[bool]:
    """Players lose at the same time, each for a reason and by a rule. False if none did.

    The `standing` replacement effects apply even if their sources have just left (704.3).
    """
    done = yield from happen(game, [Loss(seat, standing) for seat, _ in losers])
    seats = [event.player for event in done if event.kind is EventKind.LOSE_GAME]
    actual = [loser for loser in losers if loser[0] in seats]
    if actual:
        depart(game, actual)
        yield from remove_leavers(game)
    return bool(done)


def depart(game: Game, losers: list[tuple[int, tuple[str, str]]]) -> None:
    """Take players out of the game, and end it if that leaves fewer than two (104.2a, 104.4a)."""
    for seat, (why, rule) in losers:
        game.players[seat].lost = True
        game.cache.distrust()
        game.log("loss", f"${seat} {why} and loses", rule)
    left = game.apnap()
    if len(left) < 2:
        seat, (why, rule) = losers[-1]
        if left:
            game.finish(left[0], f"${seat} {why}", rule)
        game.finish(None, "all the players left lost at the same time", "104.4a")


def win(game: Game, seat: int) -> None:
    """Rule 104.2b."""
    if game.ruled(RuleKey.CANT_WIN_THE_GAME, seat):
        game.log("result", f"${seat} can't win the game", "101.2")
        return
    for other in game.opponents(seat):
        game.players[other].lost = True
    game.finish(seat, "an effect says so", "104.2b")


def concede(game: Game, seat: int, cause: Quit) -> None:
    """Rule 104.3a. The player's objects leave as soon as the current instruction is over."""
    depart(game, [(seat, _QUITTING[cause])])
    game.note((Note.LEFT, seat), seat)
    game.unsettled = True


class _Vanish(Event):
    """An object leaves the game. For triggers, a permanent leaves the battlefield (603.6c)."""

    __slots__ = ()

    def commit(self, game: Game) -> bool:
        game.remove(game.objects[self.subject])
        return self.origin == BATTLEFIELD


def remove_leavers(game: Game) -> Play[None]:
    """Rule 800.4a."""
    gone = [player.seat for player in game.players if player.lost]
    events: list[Event] = []
    for obj in list(game.objects.values()):
        on_stack = obj in game.stack and obj.controller in gone and (obj.ability or obj.token)
        if not obj.gone and obj.zone != NOWHERE and (obj.owner in gone or on_stack):
            events.append(_Vanish(EventKind.MOVE, obj.id, obj.controller))
            events[-1].verb = Verb.GONE
            events[-1].origin = NOWHERE if obj in game.phased_out else obj.zone  # 702.26k
            events[-1].to = OUTSIDE
    commit(game, events)
    yield from run_immediate(game)  # 610.3: what was exiled "until" they left comes back
    game.waiting = [bound for bound in game.waiting if bound.ctx.controller not in gone]
    for seat in gone:
        game.players[seat].pool = ()
    pass_on(game)
    game.cache.invalidate()
    refresh(game)  # effects that give them control of anything stop applying
    yield from exile_abandoned(game)


def exile_abandoned(game: Game) -> Play[bool]:
    """Rules 800.4a and 800.4c: what is left under the control of a player who has gone."""
    held = [obj for obj in game.battlefield + game.stack if game.players[obj.controller].lost]
    for obj in held:
        game.log("state", f"The controller of {game.name_of(obj.id)} has left the game", "800.4c")
    return bool(held) and bool((yield from move(game, held, EXILE, Verb.EXILED)))
