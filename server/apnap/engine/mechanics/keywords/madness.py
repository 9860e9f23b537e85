"""Madness (702.35)."""

from __future__ import annotations

from dataclasses import dataclass

from apnap.engine.model.context import Ctx
from apnap.engine.model.event_terms import EventKind, Verb
from apnap.engine.model.events import Event
from apnap.engine.model.game import Game
from apnap.engine.model.kinds import Replacement
from apnap.engine.model.lasting import Bound
from apnap.engine.model.node import Play
from apnap.engine.model.terms import EXILE, GRAVEYARD
from apnap.engine.rules.zones import Move
from apnap_protocol.gist_verbs import GistVerb


@dataclass(frozen=True)
class DiscardsToExile(Replacement):
    """Rule 702.35a."""

    def kinds(self) -> tuple[EventKind, ...]:
        return (EventKind.MOVE,)

    def matches(self, game: Game, ctx: Ctx, event: Event) -> bool:
        return (
            event.subject == ctx.source and event.verb is Verb.DISCARDED and event.to == GRAVEYARD
        )

    def replace(self, game: Game, bound: Bound, event: Event) -> Play[list[Event]]:
        yield from ()
        assert isinstance(event, Move)
        event.redirect(EXILE)
        return [event]

    def gist_verb(self) -> GistVerb:
        return GistVerb.DISCARDS_TO_EXILE

    def text(self) -> str:
        return "is discarded into exile"
