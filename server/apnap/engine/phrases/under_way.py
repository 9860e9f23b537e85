"""Events and conditions that depend on what a player is in the middle of doing."""

from __future__ import annotations

from dataclasses import dataclass

from apnap.engine.model.abilities import Activated
from apnap.engine.model.context import Ctx
from apnap.engine.model.english import any_one, with_article
from apnap.engine.model.event_terms import EventKind
from apnap.engine.model.events import Event
from apnap.engine.model.game import Game
from apnap.engine.model.kinds import Condition, Filter, Selector
from apnap.engine.model.tags import Tag
from apnap.engine.phrases.narrowed_events import LaterDraw, Narrowed


@dataclass(frozen=True)
class BeingActivated(Condition):
    """Rule 602.2: one of `who` is paying for an ability with a `tag`, of any `source`."""

    tag: Tag
    who: Selector
    source: Selector | None = None

    def holds(self, game: Game, ctx: Ctx) -> bool:
        if not (game.proposing and game.stack):
            return False
        top = game.stack[-1]
        ability, own = top.ability, top.ctx
        if not isinstance(ability, Activated) or ability.tag is not self.tag or own is None:
            return False
        if self.source is not None and own.source not in self.source.select(game, ctx):
            return False
        done = any(e.kind is EventKind.ACTIVATE and e.source == top.id for e in game.history)
        return not done and self.who.includes(game, ctx, top.controller)

    def text(self) -> str:
        source = f" of {self.source.text()}" if self.source is not None else ""
        return f"a {self.tag} ability{source} is being activated by {any_one(self.who.text())}"


@dataclass(frozen=True)
class FirstOfDrawStep(Narrowed):
    """A player's first draw in their own draw step."""

    def also(self, game: Game, ctx: Ctx, event: Event) -> bool:
        return not LaterDraw(self.pattern).also(game, ctx, event)

    def text(self) -> str:
        return f"{self.pattern.text()} first in that player's draw step"


@dataclass(frozen=True)
class BeingCast(Condition):
    """Rule 601.2: one of `spells` is on the stack, and has yet to become cast."""

    spells: Filter

    def holds(self, game: Game, ctx: Ctx) -> bool:
        if not game.proposing:
            return False
        done = [event.subject for event in game.history if event.kind is EventKind.CAST]
        begun = [obj for obj in game.stack if obj.casting.was_cast() and obj.id not in done]
        return any(self.spells.test(game, ctx, spell) for spell in begun)

    def text(self) -> str:
        return f"{with_article(self.spells.text())} is being cast"
