"""Choosing several colours, and comparing how common colours are (105)."""

from __future__ import annotations

from dataclasses import dataclass

from apnap.engine.mechanics.continuous.effects import Undecided
from apnap.engine.mechanics.continuous.types_and_colors import SetColors
from apnap.engine.mechanics.instructions.choices import COLOR_BITS, chosen
from apnap.engine.model import ask
from apnap.engine.model.context import Ctx
from apnap.engine.model.english import listed, together
from apnap.engine.model.game import Game
from apnap.engine.model.kinds import Condition, Filter, Mod, Selector
from apnap.engine.model.node import Play
from apnap.engine.model.notes import Chosen
from apnap.engine.model.objects import Obj
from apnap.engine.model.terms import COLOR_NAMES, names_in
from apnap_protocol.decisions import Option
from apnap_protocol.gist_verbs import GistVerb


@dataclass(frozen=True)
class ColorsOfChoice(Undecided):
    """Rule 105.4: one or more colours, and never none."""

    def decide(self, game: Game, ctx: Ctx) -> Play[tuple[Mod, ...]]:
        bits, options = list(COLOR_NAMES), [Option(name) for name in COLOR_NAMES.values()]
        prompt = "Choose one or more colors"
        picks = yield from ask.pick(game, ctx.actor, prompt, options, 1, len(bits), ctx.source)
        colors = sum([bits[pick] for pick in picks])
        game.log("choice", f"${ctx.actor} chooses {listed(names_in(colors, COLOR_NAMES))}")
        return (SetColors(colors),)

    def gist_verb(self) -> GistVerb:
        return GistVerb.SET_COLORS

    def text(self) -> str:
        return "becomes the color or colors of your choice"


def _commonest(objects: list[Obj]) -> int:
    """The mask of the colours that most of them are."""
    counts = {bit: sum([bool(obj.chars.colors & bit) for obj in objects]) for bit in COLOR_NAMES}
    most = max(counts.values())
    return sum([bit for bit, count in counts.items() if count and count == most])


@dataclass(frozen=True)
class OfCommonestColor(Filter):
    among: Selector

    def test(self, game: Game, ctx: Ctx, obj: Obj) -> bool:
        return bool(obj.chars.colors & _commonest(self.among.known(game, ctx)))

    def text(self) -> str:
        among = together(self.among.text())
        return f"that shares a color with the most common color among {among}, or one tied for it"


@dataclass(frozen=True)
class ChosenColorLeads(Condition):
    among: Selector

    def holds(self, game: Game, ctx: Ctx) -> bool:
        color = COLOR_BITS.get(chosen(game, ctx, Chosen.COLOR))
        return color == _commonest(self.among.known(game, ctx))

    def text(self) -> str:
        return f"the chosen color is more common than any other among {together(self.among.text())}"
