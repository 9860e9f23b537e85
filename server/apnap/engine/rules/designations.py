"""What players and permanents can be or have: the monarch, the initiative, speed and the like."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Final

from apnap.engine.model.abilities import Triggered
from apnap.engine.model.card import Card, Face, Layout
from apnap.engine.model.context import Ctx
from apnap.engine.model.event_terms import EventKind
from apnap.engine.model.events import Event
from apnap.engine.model.game import Game
from apnap.engine.model.kinds import Rule
from apnap.engine.model.notes import Designation
from apnap.engine.model.objects import Obj
from apnap.engine.model.rule_keys import RuleKey
from apnap.engine.model.terms import COMMAND, NOWHERE
from apnap.engine.rules.dungeons import complete_finished
from apnap.engine.rules.pipeline import announce
from apnap.engine.rules.triggers import Awaiting

ANNOUNCED: Final = {
    Designation.MONSTROUS: EventKind.MONSTROUS,
    Designation.RENOWNED: EventKind.RENOWNED,
    Designation.SUSPECTED: EventKind.SUSPECTED,
    Designation.HARNESSED: EventKind.HARNESSED,
    Designation.RING_BEARER: EventKind.RING_BEARER,
    Designation.LEVEL: EventKind.LEVEL,
    Designation.SOLVED: EventKind.SOLVED,
    Designation.PLOTTED: EventKind.PLOTTED,
    Designation.FORETOLD: EventKind.FORETOLD,
    Designation.WARPED: EventKind.WARPED,
    Designation.MONARCH: EventKind.MONARCH,
    Designation.INITIATIVE: EventKind.INITIATIVE,
}
"""The event of getting each designation that an ability can wait for."""


def level(game: Game, seat: int, name: Designation) -> int:
    """A player's number for a designation; 0 if they lack it."""
    return game.players[seat].notes.get(name, 0)


def set_level(game: Game, seat: int, name: Designation, number: int) -> None:
    game.players[seat].note(name, number)
    game.cache.invalidate()
    if number:
        speed = f" {number}" if name is Designation.SPEED else ""
        game.log("status", f"${seat} is {name}{speed}")


def sourceless(game: Game, seat: int, name: str) -> Ctx:
    """A context for an ability with no source. A nameplate outside the game stands in."""
    plate = game.new_object(Card(name, (Face(name),), Layout.EMBLEM), seat, NOWHERE)
    plate.gone = True
    game.objects[plate.id] = plate
    return Ctx(plate.id, seat)


def grant_inherent(game: Game, seat: int, name: str, abilities: tuple[Triggered, ...]) -> None:
    """Triggered abilities with no source (725.2)."""
    mods = tuple([Awaiting(ability, once=False) for ability in abilities])
    game.add_effect(sourceless(game, seat, name), mods, None)


def _take_inherent(game: Game, name: str) -> tuple[Triggered, ...]:
    for effect in game.effects.values():
        plate = game.objects.get(effect.ctx.source)
        if plate is not None and plate.zone == NOWHERE and plate.card.name == name:
            game.end_effect(effect.id)
            return tuple([mod.ability for mod in effect.mods if isinstance(mod, Awaiting)])
    return ()


def crown(game: Game, seat: int, name: Designation, abilities: tuple[Triggered, ...] = ()) -> None:
    """One player at a time is the monarch or has the initiative (725.3, 726.3)."""
    if name is Designation.MONARCH and game.ruled(RuleKey.CANT_BECOME_MONARCH, seat):
        return
    if not level(game, seat, name):
        for player in game.players:
            if level(game, player.seat, name):
                set_level(game, player.seat, name, 0)
        inherited = _take_inherent(game, name.value.capitalize())
        grant_inherent(game, seat, name.value.capitalize(), inherited or abilities)
        set_level(game, seat, name, 1)
    elif name is Designation.MONARCH:
        return
    announce(game, Event(ANNOUNCED[name], seat, seat))  # 726.5


def pass_on(game: Game) -> None:
    """Rules 725.4 and 726.4: call as players leave the game."""
    for player in game.players:
        for name in (Designation.MONARCH, Designation.INITIATIVE):
            if player.lost and level(game, player.seat, name):
                barred = RuleKey.CANT_BECOME_MONARCH
                heirs = [s for s in game.apnap() if not game.ruled(barred, s)] or game.apnap()
                crown(game, heirs[0] if name is Designation.MONARCH else game.apnap()[0], name)


def put_in_command_zone(game: Game, seat: int, face: Face) -> Obj:
    """An emblem (114) or a dungeon (309)."""
    obj = game.new_object(Card(face.name, (face,), Layout.EMBLEM), seat, COMMAND)
    game.place(obj)
    game.cache.invalidate()
    return obj


def check(game: Game) -> bool:
    """The state-based actions of dungeons and speed, and ascend. Returns whether any applied."""
    acted = complete_finished(game)
    for seat in game.index.rules.get(RuleKey.ASCEND, {}).copy():
        acted = ascend(game, seat) or acted
    for seat, bounds in game.index.rules.get(RuleKey.START_YOUR_ENGINES, {}).copy().items():
        rule = bounds[0].node
        if not level(game, seat, Designation.SPEED) and isinstance(rule, StartsEngines):
            set_level(game, seat, Designation.SPEED, 1)  # 702.179a
            grant_inherent(game, seat, "Speed", (rule.inherent,))
            acted = True
    return acted


def ascend(game: Game, seat: int) -> bool:
    """Rule 702.131."""
    permanents = [obj for obj in game.battlefield if obj.controller == seat]
    if len(permanents) < 10 or level(game, seat, Designation.BLESSED):
        return False
    set_level(game, seat, Designation.BLESSED, 1)
    return True


@dataclass(frozen=True)
class StartsEngines(Rule):
    """Rule 702.179. `inherent` is the ability that comes with having speed."""

    inherent: Triggered

    def key(self) -> RuleKey:
        return RuleKey.START_YOUR_ENGINES

    def text(self) -> str:
        return "has speed of at least 1"
