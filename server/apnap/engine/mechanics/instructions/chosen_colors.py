"""Choosing several colours at once, for linked abilities to refer to (607.2d)."""

from __future__ import annotations

from dataclasses import dataclass

from apnap.engine.mechanics.instructions.choices import COLOR_BITS, chosen, record_choice
from apnap.engine.model import ask
from apnap.engine.model.context import Ctx
from apnap.engine.model.english import listed, spelt
from apnap.engine.model.game import Game
from apnap.engine.model.kinds import Amount, Effect, Selector
from apnap.engine.model.node import Play
from apnap.engine.model.notes import Chosen
from apnap_protocol.decisions import Option
from apnap_protocol.gist_verbs import GistVerb


@dataclass(frozen=True)
class ChooseColors(Effect):
    """So many different colours."""

    count: int

    def run(self, game: Game, ctx: Ctx) -> Play[None]:
        names, count = list(COLOR_BITS), self.count
        options, prompt = [Option(name) for name in names], self.text().capitalize()
        picks = yield from ask.pick(
            game, ctx.actor, prompt, options, count, count, ctx.source, "color"
        )
        word = listed([names[pick] for pick in sorted(picks)])
        record_choice(game, ctx, Chosen.COLORS, word, word)

    def only_chooses(self) -> bool:
        return True

    def gist_verb(self) -> GistVerb:
        return GistVerb.CHOOSE_WORD

    def text(self) -> str:
        return f"choose {spelt(str(self.count))} colors"


@dataclass(frozen=True)
class ChosenColorsOf(Amount):
    """How many of the chosen colours an object is."""

    what: Selector

    def value(self, game: Game, ctx: Ctx) -> int:
        word = chosen(game, ctx, Chosen.COLORS)
        colors = sum([bit for name, bit in COLOR_BITS.items() if name in word])
        return sum([(obj.chars.colors & colors).bit_count() for obj in self.what.known(game, ctx)])

    def text(self) -> str:
        return f"(the number of the chosen colors that {self.what.text()} is)"
