"""What is settled as a permanent enters, and what its other abilities know of that (607.2d)."""

from __future__ import annotations

from dataclasses import dataclass, field

from apnap.engine.mechanics.continuous.copying import copied_face
from apnap.engine.mechanics.replacement.entering import AsEnters
from apnap.engine.model.card import DOUBLE_FACED, Layout
from apnap.engine.model.context import Ctx
from apnap.engine.model.english import listed
from apnap.engine.model.events import Event
from apnap.engine.model.game import Game
from apnap.engine.model.kinds import Effect, Mod, Selector, Trigger
from apnap.engine.model.memory import Memory
from apnap.engine.model.node import Play
from apnap.engine.model.notes import Note, each_noted
from apnap_protocol.gist_verbs import GistVerb


@dataclass(frozen=True)
class AsEntersBy(AsEnters):
    """Only where the way in which it enters fits `pattern`."""

    pattern: Trigger

    def matches(self, game: Game, ctx: Ctx, event: Event) -> bool:
        return AsEnters.matches(self, game, ctx, event) and self.pattern.matches(game, ctx, event)

    def text(self) -> str:
        return f"As {self.pattern.text()}, {self.effect.text()}"


@dataclass(frozen=True)
class EnterDefined(Effect):
    """Only within `AsEnters`. What sets power and toughness as it enters is copiable (707.2)."""

    mods: tuple[Mod, ...]

    def apply(self, game: Game, ctx: Ctx) -> None:
        obj = game.objects[ctx.recall(Memory.ENTERING)[0]]
        mods = tuple([mod.locked(game, ctx) for mod in self.mods])
        if obj.card.layout in DOUBLE_FACED or obj.card.layout is Layout.SPLIT or obj.face_down:
            game.add_effect(ctx, mods, None, (obj.id,))  # so that it can still be turned over
        else:
            obj.set_printed(copied_face(obj, mods).chars())

    def gist_verb(self) -> GistVerb:
        return GistVerb.ENTER_CHANGED

    def text(self) -> str:
        return f"it {listed([mod.text() for mod in self.mods])}"


@dataclass(frozen=True)
class EnterAttached(Effect):
    """Only within `AsEnters`."""

    host: Selector

    def run(self, game: Game, ctx: Ctx) -> Play[None]:
        for ref in (yield from self.host.choose(game, ctx)):
            game.objects[ctx.recall(Memory.ENTERING)[0]].attached_to = ref

    def gist_verb(self) -> GistVerb:
        return GistVerb.ATTACH

    def text(self) -> str:
        return f"it enters attached to {self.host.text()}"


@dataclass(frozen=True)
class OnEntry(Selector):
    """What was chosen as the source entered or, with `sacrificed`, what was sacrificed."""

    sacrificed: bool = field(default=False, kw_only=True)

    def select(self, game: Game, ctx: Ctx) -> list[int]:
        note = Note.SACRIFICED_ON_ENTRY if self.sacrificed else Note.CHOSEN_ON_ENTRY
        source = game.objects.get(ctx.source)
        return [] if source is None else each_noted(source.notes, note)

    def text(self) -> str:
        return (
            f"each permanent that was {'sacrificed' if self.sacrificed else 'chosen'} as ~ entered"
        )


@dataclass(frozen=True)
class Putter(Selector):
    """The player who put a permanent onto the battlefield, who need not control it (110.2a)."""

    what: Selector

    def select(self, game: Game, ctx: Ctx) -> list[int]:
        return [o.notes.get(Note.PUTTER, o.base_controller) for o in self.what.known(game, ctx)]

    def names_players(self) -> bool:
        return True

    def text(self) -> str:
        return f"the player who puts {self.what.text()} onto the battlefield"
