"""Effects on the next spell that a player casts (611.2f)."""

from __future__ import annotations

import re
from dataclasses import dataclass

from apnap.engine.model.abilities import describe_mods
from apnap.engine.model.context import Ctx
from apnap.engine.model.english import listed
from apnap.engine.model.game import Game
from apnap.engine.model.kinds import Effect, Filter, Mod
from apnap.engine.model.memory import Memory
from apnap.engine.model.terms import STACK
from apnap.engine.phrases.durations import THIS_TURN
from apnap.engine.phrases.selectors import YOU, All
from apnap.engine.phrases.this_turn import CastInTurn
from apnap_protocol.gist_verbs import GistVerb


@dataclass(frozen=True)
class NextSpell(Effect):
    """The next of `spells` cast this turn gets `mods`, and its caster follows `rules` for it."""

    spells: Filter
    mods: tuple[Mod, ...] = ()
    rules: tuple[Mod, ...] = ()

    def apply(self, game: Game, ctx: Ctx) -> None:
        ctx = ctx.copy()
        ctx.set_number(Memory.SINCE, game.next_id)
        if self.mods:
            game.add_effect(ctx, self.mods, THIS_TURN, group=All(CastInTurn(self.spells), STACK))
        if self.rules:
            rules = tuple([rule.locked(game, ctx) for rule in self.rules])
            game.add_effect(ctx, rules, THIS_TURN, (ctx.controller,))

    def gist_verb(self) -> GistVerb:
        return GistVerb.NEXT_SPELL

    def text(self) -> str:
        spell = f"next {self.spells.text().replace(' control', ' cast')} this turn"
        if self.mods:
            return f"the {spell} {listed([mod.text() for mod in self.mods])}"
        text = describe_mods(YOU, self.rules)
        return re.sub(r"(an?|the) first .*? (each|a) turn", f"the {spell}", text)
