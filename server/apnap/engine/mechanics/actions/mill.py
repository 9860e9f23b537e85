"""Milling (701.17)."""

from __future__ import annotations

from dataclasses import dataclass

from apnap.engine.mechanics.instructions.actors import PlayerEffect
from apnap.engine.mechanics.instructions.several_players import available_to
from apnap.engine.model.context import Ctx
from apnap.engine.model.english import counted, does, with_article
from apnap.engine.model.event_terms import EventKind, Verb
from apnap.engine.model.game import Game
from apnap.engine.model.kinds import Amount, Effect, Filter, Selector
from apnap.engine.model.limits import may_repeat
from apnap.engine.model.memory import Memory
from apnap.engine.model.node import Play
from apnap.engine.model.objects import Obj
from apnap.engine.model.roles import NewObjects, Results, Roles
from apnap.engine.model.terms import GRAVEYARD
from apnap.engine.phrases.players import in_turn_order
from apnap.engine.phrases.positions import TopCards
from apnap.engine.phrases.selectors import ACTOR
from apnap.engine.rules import actions
from apnap.engine.rules.zones import move
from apnap_protocol.gist_verbs import GistVerb


@dataclass(frozen=True)
class Mill(Effect):
    """Rule 701.17."""

    who: Selector
    amount: Amount

    def possible(self, game: Game, ctx: Ctx) -> bool:
        return available_to(game, ctx, self.who, TopCards(ACTOR, self.amount))  # 701.17b

    def run(self, game: Game, ctx: Ctx) -> Play[None]:
        outer, cards = ctx.actor, list[Obj]()
        for seat in in_turn_order(game, (yield from self.who.choose(game, ctx))):
            ctx.actor = seat
            count = self.amount.count(game, ctx)
            cards.extend((yield from actions.cards_to_mill(game, seat, count)))
        ctx.actor = outer
        done = yield from move(game, cards, GRAVEYARD, Verb.MILLED, ctx)
        ctx.remember(Memory.PILE, [event.new for event in done if event.kind is EventKind.MOVE])

    def outcome(self) -> Verb | None:
        return Verb.MILLED

    def roles(self) -> Roles:
        return Roles(actor=self.who)

    def results(self) -> Results:
        return Results(new=NewObjects(GRAVEYARD, self.amount), sets_pile=True)

    def gist_verb(self) -> GistVerb:
        return GistVerb.MILL

    def text(self) -> str:
        return does(self.who.text(), f"mill {counted(self.amount.text(), 'card')}")


@dataclass(frozen=True)
class MillUntil(PlayerEffect):
    """One card at a time, until a `wanted` card or `most` cards have reached the graveyard.

    The wanted ones that did are found.
    """

    wanted: Filter
    most: Amount

    def act(self, game: Game, ctx: Ctx, seat: int) -> Play[None]:
        left, library = self.most.count(game, ctx), game.players[seat]
        while left > 0 and library.library and may_repeat(game):
            done = yield from actions.mill(game, seat, 1, ctx)
            cards = game.lookup([event.new for event in done if event.to == GRAVEYARD])
            found = [card for card in cards if self.wanted.test(game, ctx, card)]
            for card in found:
                ctx.record(Verb.FOUND, card.id, 1)
            left = 0 if found else left - len(cards)

    def gist_verb(self) -> GistVerb:
        return GistVerb.MILL

    def text(self) -> str:
        until = f"{with_article(self.wanted.text())} or {self.most.text()} cards"
        return self.says(f"mill one card at a time until {until} have reached their graveyard")
