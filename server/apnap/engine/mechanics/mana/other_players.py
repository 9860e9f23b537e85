"""Mana that goes to, or comes from, another player; and mana that depends on other mana."""

from __future__ import annotations

from dataclasses import dataclass, field

from apnap.engine.casting.activating import ability_obstacle, activate
from apnap.engine.casting.mana.supply import Supply
from apnap.engine.casting.mana.unspent import empty_pool
from apnap.engine.casting.mana.ways import plain_kit
from apnap.engine.mechanics.instructions.actors import PlayerEffect
from apnap.engine.mechanics.mana.adding import AddMana, Palette
from apnap.engine.mechanics.mana.types import could_produce
from apnap.engine.model import ask
from apnap.engine.model.abilities import Activated
from apnap.engine.model.context import Ctx
from apnap.engine.model.english import possessive
from apnap.engine.model.game import Game
from apnap.engine.model.kinds import Filter, Selector
from apnap.engine.model.limits import MAX_MANA
from apnap.engine.model.mana_cost import FREE, OR_TWO, ManaCost
from apnap.engine.model.mana_pool import Mana
from apnap.engine.model.node import Play
from apnap.engine.model.objects import Obj
from apnap.engine.model.terms import ANY_COLOR, ANY_TYPE, COLORLESS, NOBODY, bits_in
from apnap.engine.phrases.selectors import THIS, Fixed
from apnap.engine.rules import triggers
from apnap_protocol.decisions import Option
from apnap_protocol.gist_verbs import GistVerb


@dataclass(frozen=True)
class AddManaForAnyone(AddMana):
    """The controller chooses the player who adds it, and that player chooses its type."""

    def _recipient(self, game: Game, ctx: Ctx) -> Play[int]:
        seats = [ctx.controller, *game.opponents(ctx.controller)]
        options = [Option(game.name_of(seat), seat) for seat in seats]
        prompt = "Choose who adds the mana"
        picks = yield from ask.pick(
            game, ctx.controller, prompt, options, 1, 1, ctx.source, "mana recipient"
        )
        return seats[picks[0]]

    def _for(self, seat: int) -> AddMana:
        return AddMana(Fixed((seat,)), self.choices, self.palette, self.amount)

    def plain_mana(self) -> list[int]:
        return []

    def run(self, game: Game, ctx: Ctx) -> Play[None]:
        yield from self._for((yield from self._recipient(game, ctx))).run(game, ctx)

    def preview(self, game: Game, ctx: Ctx) -> Play[list[Mana]]:
        if (yield from self._recipient(game, ctx)) != ctx.controller:
            return []
        return (yield from self._for(ctx.controller).preview(game, ctx))

    def text(self) -> str:
        return "a player of your choice adds" + AddMana.text(self).partition("add")[2]


@dataclass(frozen=True)
class DoubleMana(AddMana):
    """Rule 701.10f. It depends on what paying for it leaves, so no payment is planned with it."""

    def options(self, game: Game, ctx: Ctx) -> list[tuple[int, ...]]:
        return [tuple([mana.color for mana in game.players[ctx.controller].pool])]

    def preview(self, game: Game, ctx: Ctx) -> Play[list[Mana]]:
        yield from ()
        return []

    def text(self) -> str:
        return "double the amount of each type of unspent mana you have"


@dataclass(frozen=True)
class AddManaCost(AddMana):
    """Mana equal to an object's mana cost (106.8 to 106.11)."""

    of: Selector = THIS
    colored: bool = field(default=False, kw_only=True)  # only for its coloured symbols

    def options(self, game: Game, ctx: Ctx) -> list[tuple[int, ...]]:
        costs = [obj.chars.face.cost or FREE for obj in self.of.known(game, ctx)]
        if self.colored:
            pips = [pip & ANY_COLOR for cost in costs for pip in cost.pips if pip & ANY_COLOR]
            costs = [ManaCost(0, tuple(pips))]
        lots: list[tuple[int, ...]] = [(COLORLESS,) * sum([cost.generic for cost in costs])]
        for pip in [pip for cost in costs for pip in cost.pips]:
            halves: list[tuple[int, ...]] = [(bit,) for bit in bits_in(pip & ANY_TYPE or COLORLESS)]
            halves += [(COLORLESS, COLORLESS)] if pip & OR_TWO else []
            lots = list(
                dict.fromkeys([tuple(sorted(lot + half)) for lot in lots for half in halves])
            )
        return lots

    def text(self) -> str:
        part = "the colored symbols in " if self.colored else ""
        return self.says(f"add mana equal to {part}{possessive(self.of.text())} mana cost")


@dataclass(frozen=True)
class ActivateForMana(PlayerEffect):
    """`who` activates a mana ability of each of some permanents, where they can."""

    what: Selector

    def act(self, game: Game, ctx: Ctx, seat: int) -> Play[None]:
        left = self.what.live(game, ctx)
        while usable := self._usable(game, seat, left):
            options = [Option(ability.line(), obj.id) for obj, ability in usable]
            picks = [0]
            if not all(
                plain_kit(obj.chars.kit) and len(obj.chars.kit.mana) == 1 for obj, _ in usable
            ):
                prompt = "Activate which mana ability?"
                picks = yield from ask.pick(game, seat, prompt, options, source=ctx.source)
            obj, ability = usable[picks[0]]
            left.remove(obj.id)
            yield from activate(game, seat, obj, ability, by_hand=False)

    def _usable(self, game: Game, seat: int, refs: list[int]) -> list[tuple[Obj, Activated]]:
        """Rule 118.3c: a cost in mana counts only if the pool can pay it."""
        pool = Supply(seat, game.players[seat].pool, [], [], [])
        return [
            (obj, ability)
            for obj in game.lookup(refs)
            for ability in obj.chars.kit.mana
            if ability.zone & obj.zone and ability_obstacle(game, pool, obj, ability) is None
        ]

    def text(self) -> str:
        return self.says(f"activate a mana ability of {self.what.text()}")


@dataclass(frozen=True)
class TakeMana(PlayerEffect):
    """Rule 106.13: `who` loses all unspent mana, and the controller adds that very mana."""

    def act(self, game: Game, ctx: Ctx, seat: int) -> Play[None]:
        player, taker = game.players[seat], game.players[ctx.controller]
        before = player.pool
        empty_pool(game, player, NOBODY)
        if not player.pool:  # else an effect has it become other mana instead
            taken = [Mana(m.color, taker.seat, m.ctx, snow=m.snow, riders=m.riders) for m in before]
            taker.pool = (*taker.pool, *taken)[:MAX_MANA]
        yield from triggers.run_immediate(game)

    def gist_verb(self) -> GistVerb:
        return GistVerb.LOSE_MANA

    def text(self) -> str:
        return self.says("lose all unspent mana") + ", and you add the mana lost this way"


@dataclass(frozen=True)
class CouldMakeAnyOf(Filter):
    """Rule 106.7: it could produce some type in a palette."""

    palette: Palette

    def test(self, game: Game, ctx: Ctx, obj: Obj) -> bool:
        return bool(could_produce(game, [obj]) & self.palette.mask(game, ctx))

    def text(self) -> str:
        return f"that could produce {self.palette.text()}"
