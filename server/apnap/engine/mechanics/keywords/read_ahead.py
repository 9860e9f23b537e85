"""Read ahead (702.155)."""

from __future__ import annotations

from dataclasses import dataclass

from apnap.engine.mechanics.replacement.entering import EnterWith
from apnap.engine.model import ask
from apnap.engine.model.context import Ctx
from apnap.engine.model.game import Game
from apnap.engine.model.kinds import Effect
from apnap.engine.model.node import Play
from apnap.engine.model.notes import Note
from apnap.engine.phrases.amounts import Num
from apnap.engine.rules.sagas import final_chapter
from apnap_protocol.gist_verbs import GistVerb


@dataclass(frozen=True)
class ReadAhead(Effect):
    """Rule 702.155b. Only within `AsEnters`."""

    final: int

    def run(self, game: Game, ctx: Ctx) -> Play[None]:
        chapters, prompt = list(range(1, self.final + 1)), "Choose the chapter to start at"
        chapter = yield from ask.number(game, ctx.controller, prompt, chapters, ctx.source)
        EnterWith("lore", Num(chapter)).apply(game, ctx)

    def gist_verb(self) -> GistVerb:
        return GistVerb.READ_AHEAD

    def text(self) -> str:
        return "choose a chapter, and it enters with that many lore counters"


@dataclass(frozen=True)
class ReadFurther(Effect):
    """Read ahead for a Saga that is given it, and so has its first lore counter anyway (714.3a)."""

    def run(self, game: Game, ctx: Ctx) -> Play[None]:
        saga = game.objects[ctx.source]
        chapters = list(range(1, final_chapter(saga) + 1))
        if chapters and not (
            Note.READ_AHEAD in saga.notes or "read ahead" in saga.chars.face.chars().kit.keywords
        ):
            saga.note(Note.READ_AHEAD)
            prompt = "Choose the chapter to start at"
            chapter = yield from ask.number(game, ctx.controller, prompt, chapters, ctx.source)
            EnterWith("lore", Num(chapter - 1)).apply(game, ctx)

    def gist_verb(self) -> GistVerb:
        return GistVerb.READ_AHEAD

    def text(self) -> str:
        return ReadAhead(0).text()
