"""The types and colours that a card would have as a spell, which offers must foresee (601.3e)."""

from __future__ import annotations

from dataclasses import dataclass

from apnap.engine.model.context import Ctx
from apnap.engine.model.game import Game
from apnap.engine.model.kinds import Filter, Mod, Rule
from apnap.engine.model.objects import Obj
from apnap.engine.model.rule_keys import RuleKey
from apnap.engine.model.terms import STACK


@dataclass(frozen=True)
class RestylesSpells(Rule):
    """Goes with an effect that changes the types or colours of spells."""

    what: Filter
    mods: tuple[Mod, ...]

    def key(self) -> RuleKey:
        return RuleKey.SHAPES_SPELLS

    def text(self) -> str:
        return "That applies from the start of casting"


def restyle(game: Game, spell: Obj) -> Obj:
    """Give a stand-in for a spell what the layers would, and return it."""
    if spell.chars.kit.everywhere:
        for static in spell.chars.kit.statics:
            if static.everywhere and static.zone & STACK:
                _apply(game, spell.context(), spell, static.mods)
    for bound in game.rules_on(RuleKey.SHAPES_SPELLS, spell.controller):
        rule = bound.node
        if isinstance(rule, RestylesSpells) and rule.what.test(game, bound.ctx, spell):
            _apply(game, bound.ctx, spell, rule.mods)
    return spell


def _apply(game: Game, ctx: Ctx, spell: Obj, mods: tuple[Mod, ...]) -> None:
    spell.chars = spell.chars.copy()
    for mod in mods:
        mod.modify(game, ctx, spell, spell.chars)
