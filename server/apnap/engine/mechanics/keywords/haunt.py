"""Haunt (702.55)."""

from __future__ import annotations

from dataclasses import dataclass

from apnap.engine.model.context import Ctx
from apnap.engine.model.event_terms import Verb
from apnap.engine.model.game import Game
from apnap.engine.model.kinds import Effect, Selector
from apnap.engine.model.node import Play
from apnap.engine.model.notes import Note
from apnap.engine.model.terms import EXILE, GRAVEYARD
from apnap.engine.phrases.selectors import THIS, Within
from apnap.engine.rules.zones import move


@dataclass(frozen=True)
class Haunt(Effect):
    """Rule 702.55a."""

    victim: Selector

    def run(self, game: Game, ctx: Ctx) -> Play[None]:
        cards = game.lookup(Within(THIS, GRAVEYARD).select(game, ctx))
        yield from move(game, cards, EXILE, Verb.EXILED, ctx)
        for card in game.lookup(Within(THIS, EXILE).select(game, ctx)) if cards else []:
            for ref in self.victim.live(game, ctx):
                card.note(Note.HAUNTS, ref)
                game.log("haunt", f"{card.chars.name} haunts {game.name_of(ref)}", "702.55b")

    def text(self) -> str:
        return f"exile ~ haunting {self.victim.text()}"


@dataclass(frozen=True)
class Haunted(Selector):
    def select(self, game: Game, ctx: Ctx) -> list[int]:
        source = game.objects.get(ctx.source)
        ref = source.notes.get(Note.HAUNTS) if source is not None else None
        return [] if ref is None else [ref]

    def text(self) -> str:
        return "the creature that ~ haunts"
