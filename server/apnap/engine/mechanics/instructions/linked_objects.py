"""An object that one ability of a permanent chooses, and another refers to (607.2d)."""

from __future__ import annotations

from dataclasses import dataclass, field

from apnap.engine.model.context import Ctx
from apnap.engine.model.game import Game
from apnap.engine.model.kinds import Effect, Filter, Selector
from apnap.engine.model.memory import Memory
from apnap.engine.model.node import Play
from apnap.engine.model.notes import Note
from apnap.engine.model.objects import Obj
from apnap.engine.model.terms import NOBODY
from apnap_protocol.gist_verbs import GistVerb


@dataclass(frozen=True)
class ChooseForSource(Effect):
    """It takes the place of any that was chosen before."""

    what: Selector

    def run(self, game: Game, ctx: Ctx) -> Play[None]:
        source = game.objects[ctx.source]
        for ref in (yield from self.what.choose(game, ctx)):
            game.log("choice", f"${ctx.actor} chooses {game.name_of(ref)}")
            if not source.gone or source.id in ctx.recall(Memory.ENTERING):
                source.note(Note.CHOSEN_OBJECT, ref)
                game.cache.invalidate()

    def only_chooses(self) -> bool:
        return True

    def gist_verb(self) -> GistVerb:
        return GistVerb.CHOOSE

    def text(self) -> str:
        return f"choose {self.what.text()}"


@dataclass(frozen=True)
class LastChosen(Selector):
    """For as long as it stays where it was chosen or, with `gone`, even afterwards."""

    gone: bool = field(default=False, kw_only=True)

    def select(self, game: Game, ctx: Ctx) -> list[int]:
        ref = game.objects[ctx.source].notes.get(Note.CHOSEN_OBJECT, NOBODY)
        return [ref] if game.exists(ref) or (self.gone and ref != NOBODY) else []

    def text(self) -> str:
        return "the object last chosen for ~"


@dataclass(frozen=True)
class MarkForSource(Effect):
    """The source's linked abilities can tell these permanents, until it is `undone`."""

    what: Selector
    undone: bool = field(default=False, kw_only=True)

    def run(self, game: Game, ctx: Ctx) -> Play[None]:
        for obj in (yield from self.what.permanents(game, ctx)):
            obj.note((Note.MARKED_BY, ctx.source), int(not self.undone))

    def gist_verb(self) -> GistVerb:
        return GistVerb.MARK

    def text(self) -> str:
        return f"{'forget' if self.undone else 'note'} {self.what.text()}"


@dataclass(frozen=True)
class MarkedForSource(Filter):
    def test(self, game: Game, ctx: Ctx, obj: Obj) -> bool:
        return bool(obj.notes.get((Note.MARKED_BY, ctx.source)))

    def text(self) -> str:
        return "noted for ~"
