"""Amounts and conditions that survey several objects or players."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Final

from apnap.engine.context import Ctx
from apnap.engine.english import bare, does, listed, together
from apnap.engine.game import Game
from apnap.engine.node import READS_ALL, READS_STATE
from apnap.engine.nodes.base import Amount, Condition, Selector
from apnap.engine.nodes.conditions import Both, Either
from apnap.engine.nodes.filters import has_subtype, stat_of
from apnap.engine.nodes.selectors import noun
from apnap.engine.objects import Obj
from apnap.engine.subtypes import CREATURE_TYPES
from apnap.engine.terms import COLOR_NAMES, PERMANENT, bits_in, names_in

_BASIC_LAND_TYPES: Final = ("Plains", "Island", "Swamp", "Mountain", "Forest")
_PARTY: Final = ("Cleric", "Rogue", "Warrior", "Wizard")


def aspects(obj: Obj, aspect: str) -> list[int | str]:
    """An object's values of a characteristic, for counting and comparing."""
    chars = obj.chars
    if aspect == "card type" or aspect == "permanent type":
        return [*bits_in(chars.types & (PERMANENT if aspect == "permanent type" else -1))]
    if aspect == "color":
        return [*bits_in(chars.colors)]
    if aspect == "name":
        return [name for name in chars.name.split(" // ") if name]
    if aspect == "basic land type":
        return [name for name in chars.subtypes if name in _BASIC_LAND_TYPES]
    if aspect == "creature type":
        names = CREATURE_TYPES if chars.every_creature_type else chars.subtypes
        return [name for name in names if name in CREATURE_TYPES]
    return [stat_of(obj, aspect)]


@dataclass(frozen=True)
class Variety(Amount):
    """How many different values of an aspect there are among some objects."""

    aspect: str
    among: Selector

    def value(self, game: Game, ctx: Ctx) -> int:
        return len({a for obj in self.among.known(game, ctx) for a in aspects(obj, self.aspect)})

    def own_reads(self) -> int:
        return READS_ALL & ~READS_STATE

    def text(self) -> str:
        return f"(the number of different {self.aspect}s among {together(self.among.text())})"


@dataclass(frozen=True)
class Devotion(Amount):
    """Rule 700.5."""

    colors: int

    def value(self, game: Game, ctx: Ctx) -> int:
        costs = [
            obj.chars.face.cost for obj in game.battlefield if obj.controller == ctx.controller
        ]
        return sum([bool(pip & self.colors) for cost in costs if cost for pip in cost.pips])

    def own_reads(self) -> int:
        return READS_ALL & ~READS_STATE

    def text(self) -> str:
        return f"(your devotion to {listed(names_in(self.colors, COLOR_NAMES))})"


@dataclass(frozen=True)
class Party(Amount):
    """Rule 700.8: the most roles that different creatures can fill."""

    def value(self, game: Game, ctx: Ctx) -> int:
        filled = {0}
        for obj in game.battlefield:
            if obj.controller == ctx.controller and obj.is_creature():
                roles = [1 << n for n, role in enumerate(_PARTY) if has_subtype(obj, role)]
                filled |= {mask | role for mask in filled for role in roles}
        return max([mask.bit_count() for mask in filled])

    def own_reads(self) -> int:
        return READS_ALL & ~READS_STATE

    def text(self) -> str:
        return "(the size of your party)"


@dataclass(frozen=True)
class StartingLife(Amount):
    def value(self, game: Game, ctx: Ctx) -> int:
        return 40 if game.commanders else 20  # 103.4, 903.7

    def text(self) -> str:
        return "(the starting life total)"


def _as_each(game: Game, ctx: Ctx, who: Selector) -> list[Ctx]:
    contexts: list[Ctx] = []
    for seat in who.seats(game, ctx):
        contexts.append(ctx.copy())
        contexts[-1].actor = seat
    return contexts


@dataclass(frozen=True)
class PlayersWho(Selector):
    """Those of `who` for whom, as the actor, the condition holds."""

    who: Selector
    condition: Condition

    def select(self, game: Game, ctx: Ctx) -> list[int]:
        return [c.actor for c in _as_each(game, ctx, self.who) if self.condition.holds(game, c)]

    def names_players(self) -> bool:
        return True

    def is_group(self) -> bool:
        return True

    def text(self) -> str:
        fact = self.condition.text()
        if fact.startswith("they ") and not isinstance(self.condition, (Both, Either)):
            verb = fact[5:]
            done = verb.endswith((" this turn", " last turn"))
            return f"each {noun(self.who)} {'who ' + verb if done else does('who', verb)}"
        return f"each {noun(self.who)} for whom {fact}"


@dataclass(frozen=True)
class OtherPlayers(Selector):
    than: Selector

    def select(self, game: Game, ctx: Ctx) -> list[int]:
        seats = self.than.select(game, ctx)
        return [seat for seat in game.apnap() if seat not in seats]

    def names_players(self) -> bool:
        return True

    def is_group(self) -> bool:
        return True

    def text(self) -> str:
        return f"each player other than {self.than.text()}"


@dataclass(frozen=True)
class HighestOf(Amount):
    """The greatest value that the amount has with one of `who` as the actor."""

    who: Selector
    amount: Amount

    def value(self, game: Game, ctx: Ctx) -> int:
        return max([self.amount.value(game, c) for c in _as_each(game, ctx, self.who)], default=0)

    def text(self) -> str:
        return f"(the highest for {self.who.text()} of {bare(self.amount.text())})"


@dataclass(frozen=True)
class CommanderCasts(Amount):
    def value(self, game: Game, ctx: Ctx) -> int:
        own = {obj.serial for obj in game.objects.values() if obj.owner == ctx.controller}
        return sum([game.notes.get(f"commander casts {n}", 0) for n in game.commanders if n in own])

    def text(self) -> str:
        return "(the times that you have cast a commander from the command zone)"


@dataclass(frozen=True)
class Attacked(Selector):
    """The players whom creatures are attacking."""

    def select(self, game: Game, ctx: Ctx) -> list[int]:
        return [seat for seat in game.apnap() if seat in game.combat.attackers.values()]

    def names_players(self) -> bool:
        return True

    def is_group(self) -> bool:
        return True

    def text(self) -> str:
        return "each player being attacked"
