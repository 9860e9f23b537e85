"""Effects that add mana (106.3)."""

from __future__ import annotations

from dataclasses import dataclass, field

from apnap.engine.casting.mana.production import Produce, foresee
from apnap.engine.casting.mana.unspent import empty_pool
from apnap.engine.mechanics.instructions.actors import PlayerEffect
from apnap.engine.model import ask
from apnap.engine.model.context import Ctx
from apnap.engine.model.english import listed, measured, spelt
from apnap.engine.model.game import Game
from apnap.engine.model.kinds import Amount
from apnap.engine.model.limits import MAX_MANA
from apnap.engine.model.mana_pool import Mana, ManaRider, symbols
from apnap.engine.model.node import Node, Play
from apnap.engine.model.notes import Chosen
from apnap.engine.model.terms import ANY_COLOR, COLOR_NAMES, MANA_LETTERS, NOBODY, bits_in, names_in
from apnap.engine.phrases.amounts import ONE, Num, each_time
from apnap.engine.phrases.selectors import YOU, You
from apnap.engine.rules.pipeline import happen
from apnap_protocol.decisions import Decision, Kind, Option
from apnap_protocol.gist_verbs import GistVerb


class Palette(Node):
    """The types of mana that an effect may choose among. With none, it adds nothing (106.5)."""

    def mask(self, game: Game, ctx: Ctx) -> int:
        raise NotImplementedError


@dataclass(frozen=True)
class Colors(Palette):
    """A fixed mask of types."""

    colors: int = ANY_COLOR

    def mask(self, game: Game, ctx: Ctx) -> int:
        return self.colors

    def text(self) -> str:
        letters = [f"{{{letter}}}" for letter in names_in(self.colors, MANA_LETTERS)]
        return "any color" if self.colors == ANY_COLOR else listed(letters, "or")


@dataclass(frozen=True)
class AddMana(PlayerEffect):
    """`amount` times one of `choices`, or one type from `palette`; `mixed` allows several types.

    Its decisions have topics that start with "mana", which automatic payment answers.
    """

    choices: tuple[tuple[int, ...], ...] = ()
    palette: Palette | None = None
    amount: Amount = ONE
    mixed: bool = field(default=False, kw_only=True)
    riders: tuple[ManaRider, ...] = ()

    def adds_mana(self) -> bool:
        return True

    def plain_mana(self) -> list[int]:
        if (self.who, self.amount, self.riders) != (YOU, ONE, ()):
            return []
        if isinstance(self.palette, Colors):
            return bits_in(self.palette.colors)
        single = all(len(choice) == 1 for choice in self.choices)
        return [choice[0] for choice in self.choices] if single else []

    def adds_fixed_mana(self) -> bool:
        types = isinstance(self.palette, Colors) or (self.palette is None and bool(self.choices))
        return types and isinstance(self.who, You) and isinstance(self.amount, Num)

    def mana_numbers(self, game: Game, ctx: Ctx) -> list[int] | None:
        if not isinstance(self.who, You):
            return None
        numbers = [self.amount.count(game, ctx)]
        for choice in self.options(game, ctx):
            numbers += [len(choice), *choice]
        return [*numbers, -1]

    def options(self, game: Game, ctx: Ctx) -> list[tuple[int, ...]]:
        if self.palette is None:
            return list(self.choices)
        return [(bit,) for bit in bits_in(self.palette.mask(game, ctx))]

    def _types(self, game: Game, ctx: Ctx, seat: int) -> Play[list[int]]:
        count, choices = min(self.amount.count(game, ctx), MAX_MANA), self.options(game, ctx)
        if not count or len(choices) < 2:
            return list(choices[0]) * count if choices else []
        options = [Option(symbols(choice) or "No mana") for choice in choices]
        if self.mixed and count > 1:
            default, prompt = [count] + [0] * (len(choices) - 1), "Choose the mana to add"
            split = Decision(
                Kind.DIVIDE, seat, prompt, options, default, 0, count, ctx.source, "mana"
            )
            shares = yield from ask.ask(game, split)
            return [bit for place, n in enumerate(shares) for bit in choices[place] * n]
        picks = yield from ask.pick(
            game, seat, "Add which mana?", options, 1, 1, ctx.source, "mana"
        )
        return list(choices[picks[0]]) * count

    def act(self, game: Game, ctx: Ctx, seat: int) -> Play[None]:
        types = yield from self._types(game, ctx, seat)
        if types and isinstance(self.palette, Colors):
            ctx.set_word(Chosen.COLOR, COLOR_NAMES.get(types[0], ""))  # for "that color"
        if types:
            yield from happen(game, [Produce(game, ctx, seat, types, self.riders)])

    def preview(self, game: Game, ctx: Ctx) -> Play[list[Mana]]:
        made: list[Mana] = []
        for seat in self.who.seats(game, ctx):
            types = yield from self._types(game, ctx, seat)
            if types:
                made.extend(
                    (yield from foresee(game, Produce(game, ctx, seat, types, self.riders)))
                )
        return made

    def text(self) -> str:
        what = listed([symbols(choice) or "nothing" for choice in self.choices], "or")
        if self.palette is not None:
            kind, count = self.palette.text(), spelt(self.amount.text())
            if self.amount == ONE:
                what = f"one mana of {kind}"
            elif self.mixed:
                what = measured(
                    count, f"mana in any combination of {kind.replace('any color', 'colors')}"
                )
            else:
                what = measured(count, f"mana of {kind.replace('any ', 'any one ', 1)}")
        else:
            what += each_time(self.amount)
        return self.says(f"add {what}") + "".join([f" ({rider.text()})" for rider in self.riders])


@dataclass(frozen=True)
class LoseMana(PlayerEffect):
    """Empties the player's mana pool, even of mana that would be kept (106.4)."""

    def act(self, game: Game, ctx: Ctx, seat: int) -> Play[None]:
        yield from ()
        empty_pool(game, game.players[seat], NOBODY)

    def gist_verb(self) -> GistVerb:
        return GistVerb.LOSE_MANA

    def text(self) -> str:
        return self.says("lose all unspent mana")
