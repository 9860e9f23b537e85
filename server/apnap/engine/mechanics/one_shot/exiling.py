"""Exiling face down (406.3), for a while (610.3), and the cards exiled with a source (607.2a)."""

from __future__ import annotations

from dataclasses import dataclass

from apnap.engine.mechanics.instructions.several_players import available_to, each_chooses
from apnap.engine.mechanics.one_shot.zone_changes import destination
from apnap.engine.model.abilities import Triggered
from apnap.engine.model.context import Ctx
from apnap.engine.model.english import does
from apnap.engine.model.event_terms import EventKind, Verb
from apnap.engine.model.events import Event
from apnap.engine.model.game import Game
from apnap.engine.model.kinds import Effect, Selector, Trigger
from apnap.engine.model.memory import Memory
from apnap.engine.model.node import Play, walk
from apnap.engine.model.notes import Note
from apnap.engine.model.roles import Roles
from apnap.engine.model.terms import BATTLEFIELD, EXILE
from apnap.engine.phrases.event_patterns import Moves
from apnap.engine.phrases.narrowed_events import Narrowed
from apnap.engine.phrases.references import Recall
from apnap.engine.phrases.selectors import THIS, YOU
from apnap.engine.rules.linking import Linked, copy_effect_of, is_acquired, marks_linked_to
from apnap.engine.rules.pipeline import happen
from apnap.engine.rules.triggers import Awaiting, Undoing
from apnap.engine.rules.zones import Move
from apnap_protocol.gist_verbs import GistVerb


@dataclass(frozen=True)
class ExiledWith(Linked):
    """Rule 607.2a: the cards in exile that the source's abilities, or its costs, put there.

    In an ability with an `origin`, only those that were acquired with it count (607.5).
    """

    origin: int = 0

    def select(self, game: Game, ctx: Ctx) -> list[int]:
        source = game.objects.get(ctx.source)
        spell = source.notes.get(Note.WAS_SPELL, ctx.source) if source is not None else ctx.source
        cards = [obj for obj in game.exile if obj.notes.get(Note.EXILED_BY) in (ctx.source, spell)]
        if self.origin:
            return [
                obj.id for obj in cards if obj.notes.get(Note.EXILED_BY_ACQUIRED) == self.origin
            ]
        copy = copy_effect_of(game, ctx) if cards else 0
        own = [obj for obj in cards if obj.notes.get(Note.EXILED_AS_COPY, 0) == copy]
        cards = [obj for obj in cards if obj in own or Note.EXILED_BY_ACQUIRED in obj.notes]
        acquired = bool(cards) and is_acquired(game, ctx)
        if acquired and (marks := marks_linked_to(game, ctx)):
            return [obj.id for obj in cards if obj.notes.get(Note.EXILED_BY_ACQUIRED) in marks]
        if source is not None and any(Note.EXILED_BY_ACQUIRED in obj.notes for obj in cards):
            acquired = acquired or self not in walk(source.chars.face)  # it is not yet on the stack
        return [obj.id for obj in cards if (Note.EXILED_BY_ACQUIRED in obj.notes) == acquired]

    def text(self) -> str:
        return "the cards exiled with ~"


@dataclass(frozen=True)
class ExileUntil(Effect):
    """Rule 610.3: exile until the source leaves the battlefield, or else until the event `ends`.

    Nothing is exiled if that has happened since the source entered.
    """

    what: Selector
    who: Selector = YOU
    ends: Trigger | None = None

    def _is_over(self, game: Game, ctx: Ctx) -> bool:
        ends = self.ends
        if ends is None:
            source = game.objects.get(ctx.source)
            return source is None or source.gone
        for event in reversed(game.history):
            if event.new == ctx.source:
                break
            if event.kind in ends.kinds() and ends.matches(game, ctx, event):
                return True
        return False

    def possible(self, game: Game, ctx: Ctx) -> bool:
        return not self._is_over(game, ctx) and available_to(game, ctx, self.who, self.what)

    def run(self, game: Game, ctx: Ctx) -> Play[None]:
        if self._is_over(game, ctx):
            return
        chosen = yield from each_chooses(game, ctx, self.who, self.what)
        moves: list[Event] = [Move(game, obj, EXILE, Verb.EXILED, ctx) for _, obj in chosen]
        exiled = [
            e
            for e in (yield from happen(game, moves))
            if e.kind is EventKind.MOVE and e.to == EXILE
        ]
        for origin in dict.fromkeys([event.origin for event in exiled]):
            later = Ctx(ctx.source, ctx.controller)
            if self.ends is not None:
                later.targets = ctx.targets  # the event may be about one of them
            later.remember(Memory.HELD, [event.new for event in exiled if event.origin == origin])
            back = Release(origin)
            if self._is_over(game, ctx):
                yield from back.run(game, later)
            else:
                ability = Triggered(self.ends or Moves(THIS, BATTLEFIELD), back, immediate=True)
                game.add_effect(later, (Awaiting(ability),), None)

    def outcome(self) -> Verb | None:
        return Verb.EXILED

    def roles(self) -> Roles:
        return Roles(actor=self.who)

    def gist_verb(self) -> GistVerb:
        return GistVerb.EXILE

    def text(self) -> str:
        ends = (self.ends or Moves(THIS, BATTLEFIELD)).text()
        return does(self.who.text(), f"exile {self.what.text()} until {ends}")


@dataclass(frozen=True)
class Release(Undoing):
    """Rule 610.3c: what was exiled "until" goes back, under its owner's control."""

    to: int

    def run(self, game: Game, ctx: Ctx) -> Play[None]:
        held = game.lookup(Recall(Memory.HELD).select(game, ctx))
        yield from happen(game, [Move(game, card, self.to, Verb.PUT, ctx) for card in held])

    def text(self) -> str:
        return f"put the exiled cards back {destination(self.to)}"


@dataclass(frozen=True)
class ExiledByYours(Narrowed):
    """One of the controller's spells or abilities does the exiling."""

    def also(self, game: Game, ctx: Ctx, event: Event) -> bool:
        by = event.linked_to if isinstance(event, Move) else None
        return by is not None and by.controller == ctx.controller

    def text(self) -> str:
        return f"{self.pattern.text()} by a spell or ability you control"
