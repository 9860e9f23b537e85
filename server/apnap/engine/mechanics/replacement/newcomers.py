"""Replacement effects on which tokens are created, and on who gets what enters (616.1b)."""

from __future__ import annotations

from dataclasses import dataclass, field

from apnap.engine.mechanics.replacement.instead import Interception
from apnap.engine.model import ask
from apnap.engine.model.card import Card, Face, Layout
from apnap.engine.model.english import listed
from apnap.engine.model.events import Event
from apnap.engine.model.game import Game
from apnap.engine.model.lasting import Bound
from apnap.engine.model.node import Play
from apnap.engine.model.notes import Note
from apnap.engine.model.terms import NOBODY
from apnap.engine.rules.actions import CreateTokens
from apnap.engine.rules.zones import Move
from apnap_protocol.gist_verbs import GistVerb


@dataclass(frozen=True)
class OtherTokens(Interception):
    """That many of each of `tokens` are created instead or, if `optional`, of one of them."""

    tokens: tuple[Face, ...]
    optional: bool = field(default=False, kw_only=True)

    def replace(self, game: Game, bound: Bound, event: Event) -> Play[list[Event]]:
        assert isinstance(event, CreateTokens)
        faces, ctx = list(self.tokens), bound.ctx
        if self.optional:
            words, prompt = [face.name for face in faces], "Choose what to create"
            words.append(f"{event.card.name}, unchanged")
            place = yield from ask.pick_word(game, ctx.controller, prompt, words, ctx.source)
            faces = faces[place : place + 1]
        events: list[Event] = []
        for face in faces:
            card = Card(face.name, (face,), Layout.TOKEN)
            other = CreateTokens(event.player, card, event.amount, event.cause)
            other.tapped, other.how = event.tapped, event.how
            events.append(other)
        return events or [event]

    def family(self) -> str:
        return "" if self.optional else "one of each"

    def gist_verb(self) -> GistVerb:
        return GistVerb.MORE_TOKENS

    def text(self) -> str:
        tokens = [
            f"that many {face.text().replace(' token', ' tokens', 1)}" for face in self.tokens
        ]
        if self.optional:
            return self.says(f"you may instead create {listed(tokens, 'or')}")
        return self.says(f"instead create {listed(tokens)}")


@dataclass(frozen=True)
class ComesToYou(Interception):
    """The permanent enters, or the tokens are created, under the effect's controller's control."""

    def rank(self) -> int:
        return 1

    def replace(self, game: Game, bound: Bound, event: Event) -> Play[list[Event]]:
        yield from ()
        seat = bound.ctx.controller
        if isinstance(event, Move):
            if Note.PUTTER not in event.entering().notes:
                event.entering().note(Note.PUTTER, event.player)
            event.under(seat)
            event.attacking = event.blocking = NOBODY  # 506.3b, 506.3e
            if event.entering().face_down:
                event.seen_by = game.seen.get(event.subject, 0) | (event.seen_by or 0) | 1 << seat
        event.player = seat
        return [event]

    def text(self) -> str:
        return self.says("that happens under your control instead")
