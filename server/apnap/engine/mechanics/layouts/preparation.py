"""Preparation cards (722)."""

from __future__ import annotations

from dataclasses import dataclass, field

from apnap.engine.model.context import Ctx
from apnap.engine.model.copiable import copiable_values
from apnap.engine.model.game import Game
from apnap.engine.model.kinds import Effect, Selector
from apnap.engine.model.notes import Designation, Note, without
from apnap.engine.model.terms import BATTLEFIELD
from apnap_protocol.gist_verbs import GistVerb


@dataclass(frozen=True)
class Prepare(Effect):
    """Rules 722.3a and 722.3b. The copy of the spell is made only when it is cast."""

    what: Selector
    prepared: bool = field(default=True, kw_only=True)

    def apply(self, game: Game, ctx: Ctx) -> None:
        for obj in [o for o in self.what.known(game, ctx) if o.zone == BATTLEFIELD]:
            if (
                (self.prepared and copiable_values(obj).prepare_spell is None)
                or obj.face_down
                or (Designation.PREPARED in obj.notes) == self.prepared
            ):
                continue
            if obj.gone and any(event.subject == obj.id for event in game.history):
                continue  # it has left, whereas one that is only entering has no history
            game.log("prepare", f"{obj.chars.name} becomes {'' if self.prepared else 'un'}prepared")
            game.cache.invalidate()
            if not self.prepared:
                obj.notes = without(obj.notes, Designation.PREPARED)
                continue
            obj.note(Designation.PREPARED)
            game.note(Note.PREPARED_PERMANENTS)

    def gist_verb(self) -> GistVerb:
        return GistVerb.PREPARE

    def text(self) -> str:
        return f"{self.what.text()} becomes {'' if self.prepared else 'un'}prepared"
