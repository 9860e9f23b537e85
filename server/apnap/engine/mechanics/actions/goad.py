"""Ceasing to be goaded (701.15)."""

from __future__ import annotations

from dataclasses import dataclass

from apnap.engine.model.context import Ctx
from apnap.engine.model.game import Game
from apnap.engine.model.kinds import Condition, Effect, Mod, Selector
from apnap.engine.model.memory import Memory
from apnap.engine.model.node import Play, changed
from apnap.engine.model.rule_keys import RuleKey
from apnap.engine.phrases.conditions import Both, Is, Not
from apnap.engine.phrases.filters import Among
from apnap.engine.phrases.references import Recall
from apnap.engine.phrases.selectors import Fixed
from apnap.engine.rules.rule_changes import Ruling


@dataclass(frozen=True)
class EndGoad(Effect):
    """A static ability that says that it is goaded goes on applying."""

    what: Selector

    def run(self, game: Game, ctx: Ctx) -> Play[None]:
        refs = tuple((yield from self.what.choose(game, ctx)))
        spared = Not(Is(Recall(Memory.RULED), Among(Fixed(refs))))
        for old in list(game.effects.values()):
            if set(refs).intersection(old.locked) and any(map(_goads, old.mods)):
                new = game.effects[old.id] = old.with_left(old.left)  # clones share the old one
                new.mods = tuple(
                    [_only_if(mod, spared) if _goads(mod) else mod for mod in old.mods]
                )
        game.cache.invalidate()

    def text(self) -> str:
        return f"{self.what.text()} is no longer goaded"


def _goads(mod: Mod) -> bool:
    return isinstance(mod, Ruling) and mod.name is RuleKey.GOADED


def _only_if(goad: Mod, condition: Condition) -> Mod:
    assert isinstance(goad, Ruling)
    old = goad.condition
    return changed(goad, condition=condition if old is None else Both((old, condition)))
