"""Effects that draw cards (121)."""

from __future__ import annotations

from dataclasses import dataclass, field

from apnap.engine.mechanics.instructions.actors import PlayerEffect
from apnap.engine.model import ask
from apnap.engine.model.context import Ctx
from apnap.engine.model.english import counted, spelt
from apnap.engine.model.event_terms import Verb
from apnap.engine.model.game import Game
from apnap.engine.model.kinds import Amount
from apnap.engine.model.node import Play
from apnap.engine.rules import actions
from apnap_protocol.gist_verbs import GistVerb


@dataclass(frozen=True)
class Draw(PlayerEffect):
    """With `up_to`, each player chooses how many."""

    amount: Amount
    up_to: bool = field(default=False, kw_only=True)

    def act(self, game: Game, ctx: Ctx, seat: int) -> Play[None]:
        count = self.amount.count(game, ctx)
        if self.up_to:
            allowed, prompt = list(range(count + 1)), "Choose how many to draw"
            count = yield from ask.number(game, seat, prompt, allowed, ctx.source)
        yield from actions.draw(game, seat, count, ctx)

    def possible(self, game: Game, ctx: Ctx) -> bool:
        """Rules 121.2b and 121.3."""
        if self.up_to:
            return True
        count = self.amount.count(game, ctx)
        return all(actions.may_draw(game, seat, count) for seat in self.who.seats(game, ctx))

    def outcome(self) -> Verb | None:
        return Verb.DRAWN

    def is_welcome(self) -> bool:
        return not self.up_to

    def gist_verb(self) -> GistVerb:
        return GistVerb.DRAW_UP_TO if self.up_to else GistVerb.DRAW

    def text(self) -> str:
        if self.up_to:
            return self.says(f"draw up to {spelt(self.amount.text())} cards")
        return self.says(f"draw {counted(self.amount.text(), 'card')}")
