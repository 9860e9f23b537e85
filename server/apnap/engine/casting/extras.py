"""Abilities of a spell that bear on how it is cast, paid for or resolved."""

from __future__ import annotations

from dataclasses import dataclass, field

from apnap.engine.casting.mana.ways import Way
from apnap.engine.casting.proposal import Proposal
from apnap.engine.model.abilities import Costs, WayToPay
from apnap.engine.model.context import Ctx
from apnap.engine.model.english import listed, sentence
from apnap.engine.model.game import Game
from apnap.engine.model.kinds import (
    SPENDS,
    TAPS,
    Ability,
    Amount,
    Condition,
    Effect,
    Filter,
    Mod,
    Rule,
    Selector,
)
from apnap.engine.model.mana_pool import Mana
from apnap.engine.model.node import Play
from apnap.engine.model.objects import Obj
from apnap.engine.model.rule_keys import RuleKey


@dataclass(frozen=True)
class CastLimit(Ability):
    """Rule 601.3: "Cast this spell only ..."."""

    condition: Condition

    def bears_on_casting(self) -> bool:
        return True

    def text(self) -> str:
        return f"Cast this spell only if {self.condition.text()}."


@dataclass(frozen=True)
class NonzeroX(Ability):
    """A limit on the value that is announced (601.2b)."""

    def bears_on_casting(self) -> bool:
        return True

    def text(self) -> str:
        return "X can't be 0."


@dataclass(frozen=True)
class Aid(WayToPay):
    """Each of `what` may be tapped, or else exiled, to pay for one mana, as with convoke.

    It pays generic mana or, if `colored`, mana of its colours. With `by_power`, only one
    may be used, and pays as much as its power.
    """

    what: Selector
    taps: bool = field(default=True, kw_only=True)
    colored: bool = field(default=False, kw_only=True)
    by_power: bool = field(default=False, kw_only=True)
    condition: Condition | None = None

    def bears_on_casting(self) -> bool:
        return True

    def ways(self, game: Game, ctx: Ctx) -> list[list[Way]]:
        found: list[Way] = []
        if self.condition is not None and not self.condition.holds(game, ctx):
            return []
        spell = game.objects[ctx.source]
        for obj in game.lookup(self.what.select(game, ctx)):
            count = obj.chars.power if self.by_power else 1
            if obj.tapped or count < 1 or (not self.taps and obj.serial == spell.serial):
                continue
            color = obj.chars.colors if self.colored else 0
            mana = [Mana(color, ctx.controller, ctx, snow=False, riders=())] * count
            way = Way(obj, None, mana, [(obj.id, TAPS if self.taps else SPENDS)])
            way.tier = 1
            found.append(way)
        return [found] if self.by_power and found else [[way] for way in found]

    def text(self) -> str:
        verb = "tapped" if self.taps else "exiled"
        return sentence(f"{self.what.text()} may be {verb} to help pay for this")


def aids_among(game: Game, ctx: Ctx, abilities: list[Ability]) -> list[list[Way]]:
    """For each object that these abilities let pay for mana, the ways in which it can."""
    return [ways for aid in abilities if isinstance(aid, Aid) for ways in aid.ways(game, ctx)]


@dataclass(frozen=True)
class OnResolving(Ability):
    """What a keyword does as its spell resolves: after its instructions, or else `first`.

    For a permanent spell, the source is the permanent that it has become.
    """

    effect: Effect
    condition: Condition | None = None
    first: bool = field(default=False, kw_only=True)

    def text(self) -> str:
        condition = f", if {self.condition.text()}" if self.condition is not None else ""
        return sentence(f"as this spell resolves{condition}, {self.effect.text()}")


@dataclass(frozen=True)
class ShapesSpells(Rule):
    """Goes with an effect that gives a player's spells abilities, so that offers foresee them."""

    what: Filter
    abilities: tuple[Ability, ...]

    def key(self) -> RuleKey:
        return RuleKey.SHAPES_SPELLS

    def begin(self, game: Game, ctx: Ctx, spell: Obj) -> None:
        """Called as one of the player's spells is put on the stack (610.5)."""

    def text(self) -> str:
        return "Those abilities apply from the start of casting"


class Conferring(Mod):
    """Among what a way to cast gives its spell: abilities that it has while being paid for."""

    def conferred(self, spell: Obj) -> list[Ability]:
        raise NotImplementedError


@dataclass(frozen=True)
class AsCast(Amount):
    """An amount as it was when the source was cast. It is 0 for what was not cast."""

    amount: Amount

    def value(self, game: Game, ctx: Ctx) -> int:
        casting, name = game.objects[ctx.source].casting, self.amount.text()
        if casting.was_cast() and name not in casting.amounts:
            return self.amount.value(game, ctx)  # it is only being offered
        return casting.amounts.get(name, 0)

    def text(self) -> str:
        return f"{self.amount.text()} as you cast this spell"


@dataclass(frozen=True)
class NotesAsCast(Ability):
    """The compiler adds this to a card that has any `AsCast`."""

    amounts: tuple[AsCast, ...]

    def take_notes(self, game: Game, ctx: Ctx) -> None:
        values = {one.amount.text(): one.amount.value(game, ctx) for one in self.amounts}
        game.objects[ctx.source].recast().amounts = values

    def text(self) -> str:
        return sentence(f"note {listed([one.text() for one in self.amounts])}")


class Splicing(Ability):
    """An ability of a card in hand that can add to a spell as it is cast (601.2b)."""

    def offer(self, game: Game, proposal: Proposal, card: Obj, costs: Costs) -> Play[Costs]:
        """Returns the spell's costs, with the card's own if its owner takes the offer."""
        raise NotImplementedError
