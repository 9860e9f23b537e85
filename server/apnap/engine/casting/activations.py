"""The event of activating an ability, whose triggers can ask what mana paid for it."""

from __future__ import annotations

from dataclasses import dataclass

from apnap.engine.casting.proposal import Proposal
from apnap.engine.model.context import Ctx
from apnap.engine.model.english import with_article
from apnap.engine.model.event_terms import EventKind, Manner
from apnap.engine.model.events import Event
from apnap.engine.model.game import Game
from apnap.engine.phrases.narrowed_events import Narrowed


class Activation(Event):
    """`spent` is only for the abilities that it triggers, and is not stored."""

    __slots__ = ("spent",)

    def __init__(
        self, ref: int, proposal: Proposal, ability: int, x: int, manner: Manner | None = None
    ) -> None:
        super().__init__(EventKind.ACTIVATE, ref, proposal.seat, ability, x, manner)
        self.spent = proposal.spent


@dataclass(frozen=True)
class PaidWith(Narrowed):
    """A spell is cast, or an ability activated, with mana that has `source` in its origins."""

    source: str

    def also(self, game: Game, ctx: Ctx, event: Event) -> bool:
        if isinstance(event, Activation):
            return any(self.source in mana.origins(game) for mana in event.spent)
        cast = event.kind is EventKind.CAST
        return cast and self.source in game.objects[event.subject].casting.mana_sources

    def text(self) -> str:
        return f"{self.pattern.text()} with mana from {with_article(self.source)}"


@dataclass(frozen=True)
class PaidWithAtLeast(Narrowed):
    """An ability is activated by spending this much mana, or more."""

    least: int

    def also(self, game: Game, ctx: Ctx, event: Event) -> bool:
        return isinstance(event, Activation) and len(event.spent) >= self.least

    def text(self) -> str:
        return f"{self.pattern.text()} by spending {self.least} or more mana"
