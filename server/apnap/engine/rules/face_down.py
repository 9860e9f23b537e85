"""Face-down spells and permanents (708), and turning them face up."""

from __future__ import annotations

from dataclasses import dataclass, field

from apnap.engine.model.abilities import Guise
from apnap.engine.model.card import FACE_DOWN, Face
from apnap.engine.model.context import Ctx
from apnap.engine.model.counters import PLUS_ONE
from apnap.engine.model.event_terms import EventKind
from apnap.engine.model.events import Event
from apnap.engine.model.game import Game
from apnap.engine.model.kinds import Effect, Selector
from apnap.engine.model.node import Play
from apnap.engine.model.notes import Designation, Note, without
from apnap.engine.model.objects import Obj
from apnap.engine.model.rule_keys import RuleKey
from apnap.engine.model.terms import BATTLEFIELD, EXILE, INSTANT, SORCERY
from apnap.engine.phrases.choosing import Some
from apnap.engine.phrases.references import plain
from apnap.engine.rules import actions
from apnap.engine.rules.counters import PutCounters
from apnap.engine.rules.pipeline import happen
from apnap.engine.rules.turning import finish_turning
from apnap_protocol.gist_verbs import GistVerb


@dataclass(frozen=True)
class FaceDown(Guise):
    """Rule 708.2: `face` is all that anyone else may know."""

    face: Face = FACE_DOWN

    def dress(self, spell: Obj) -> None:
        spell.face_down, spell.side = True, 0
        spell.set_printed(self.face.chars())

    def text(self) -> str:
        return "face down as a 2/2 creature" + (" with ward {2}" if self.face.abilities else "")


def _can_turn_up(obj: Obj) -> bool:
    """Rules 701.40g and 701.58g: an instant or sorcery card on the battlefield stays face down."""
    stays = obj.zone == BATTLEFIELD and obj.card.faces[0].types & (INSTANT | SORCERY)
    return obj.face_down and not stays


@dataclass(frozen=True)
class TurnFaceUp(Effect):
    """Rule 708.8. With `counter`, it is turned up with a +1/+1 counter (702.37b)."""

    what: Selector
    counter: bool = field(default=False, kw_only=True)

    def possible(self, game: Game, ctx: Ctx) -> bool:
        what = plain(self.what)
        among = what.group if isinstance(what, Some) else what
        refs = [
            r for r in among.live(game, ctx) if not game.ruled(RuleKey.CANT_BE_TURNED_FACE_UP, r)
        ]
        return any(_can_turn_up(obj) for obj in game.lookup(refs))

    def run(self, game: Game, ctx: Ctx) -> Play[None]:
        for obj in game.lookup((yield from self.what.choose(game, ctx))):
            if game.ruled(RuleKey.CANT_BE_TURNED_FACE_UP, obj.id):
                continue
            face = obj.printed.face.beneath or obj.card.faces[0]
            if obj.zone != BATTLEFIELD:
                if obj.face_down and obj.zone == EXILE:
                    obj.face_down = False
                    obj.set_printed(obj.card.face_in(EXILE).chars())
                    game.log("turn face up", f"{obj.card.name} is turned face up")
            elif obj.face_down and not _can_turn_up(obj):
                actions.reveal(game, [obj])  # 701.40g
            elif obj.face_down:
                obj.face_down, obj.timestamp = False, game.new_id()
                game.cache.invalidate()
                obj.set_printed(face.chars())
                obj.notes = without(obj.notes, Designation.MANIFESTED)
                if obj.id == ctx.source:
                    obj.note(Note.X, ctx.x)  # 702.37f
                game.seen.pop(obj.id, 0)
                game.log("turn face up", f"{face.name} is turned face up")
                if self.counter:
                    yield from happen(game, [PutCounters(obj.id, PLUS_ONE, 1, ctx.actor, ctx)])
                yield from finish_turning(game, [Event(EventKind.TURN_FACE_UP, obj.id, ctx.actor)])

    def gist_verb(self) -> GistVerb:
        return GistVerb.TURN_FACE_UP

    def text(self) -> str:
        return f"turn {self.what.text()} face up" + (
            " with a +1/+1 counter" if self.counter else ""
        )
