"""Noun phrases joined by "and"."""

from __future__ import annotations

from dataclasses import dataclass

from apnap.engine.model.context import Ctx
from apnap.engine.model.english import listed
from apnap.engine.model.game import Game
from apnap.engine.model.kinds import Selector
from apnap.engine.model.node import Play
from apnap.engine.phrases.choosing import Some
from apnap.engine.phrases.selectors import Steady


@dataclass(frozen=True)
class Union(Steady):
    parts: tuple[Selector, ...]

    def select(self, game: Game, ctx: Ctx) -> list[int]:
        return list(dict.fromkeys([ref for part in self.parts for ref in part.select(game, ctx)]))

    def includes(self, game: Game, ctx: Ctx, ref: int) -> bool:
        return any(part.includes(game, ctx, ref) for part in self.parts)

    def choose(self, game: Game, ctx: Ctx) -> Play[list[int]]:
        refs: list[int] = []
        for part in self.parts:
            if isinstance(part, Some):
                refs.extend((yield from part.choose_besides(game, ctx, refs)))
            else:
                refs.extend((yield from part.choose(game, ctx)))
        return list(dict.fromkeys(refs))

    def available(self, game: Game, ctx: Ctx) -> bool:
        return all(part.available(game, ctx) for part in self.parts)

    def is_group(self) -> bool:
        return all(part.is_group() for part in self.parts)

    def own_sight(self) -> int:
        return 0

    def text(self) -> str:
        return listed([part.text() for part in self.parts])
