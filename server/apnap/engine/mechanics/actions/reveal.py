"""Revealing cards and looking at them (701.20)."""

from __future__ import annotations

import re
from dataclasses import dataclass, field

from apnap.engine.mechanics.instructions.actors import PlayerEffect
from apnap.engine.mechanics.instructions.several_players import available_to, each_chooses
from apnap.engine.model.context import Ctx
from apnap.engine.model.english import counted, does, every
from apnap.engine.model.event_terms import Verb
from apnap.engine.model.game import Game
from apnap.engine.model.kinds import Amount, Effect, Filter, Selector
from apnap.engine.model.memory import Memory
from apnap.engine.model.node import Play
from apnap.engine.model.roles import NewObjects, Results, Roles
from apnap.engine.model.terms import EXILE, HIDDEN, LIBRARY
from apnap.engine.phrases.amounts import ONE
from apnap.engine.phrases.choosing import Some
from apnap.engine.phrases.players import in_turn_order
from apnap.engine.phrases.positions import TopCards
from apnap.engine.phrases.references import plain
from apnap.engine.phrases.selectors import All, noun
from apnap.engine.phrases.stats import Stat, stat_of
from apnap.engine.phrases.unions import Union
from apnap.engine.rules import actions
from apnap.engine.rules.pipeline import happen
from apnap.engine.rules.zones import Move
from apnap_protocol.gist_verbs import GistVerb


@dataclass(frozen=True)
class Look(Effect):
    """`who` looks at cards or, with `reveal`, shows them to everyone (701.20)."""

    who: Selector
    what: Selector
    reveal: bool = field(default=False, kw_only=True)

    def possible(self, game: Game, ctx: Ctx) -> bool:
        what = plain(self.what)
        if isinstance(what, TopCards) and not self.reveal:
            what = TopCards(what.who)  # a short library is looked at as far as it goes (609.3)
        return what.is_group() or available_to(game, ctx, self.who, what)

    def run(self, game: Game, ctx: Ctx) -> Play[None]:
        chosen = yield from each_chooses(game, ctx, self.who, self.what)
        for seat, card in chosen:
            if self.reveal:
                actions.reveal(game, [card], ctx)
            elif card.zone & HIDDEN or card.face_down:
                game.show(card, 1 << seat)
                game.log("look", f"${seat} looks at {card.card.name}", seats=1 << seat)
        refs = [card.id for _, card in chosen]
        if self.sets_pile():
            ctx.remember(Memory.PILE, refs)
        elif isinstance(plain(self.what), (Some, Union)):
            ctx.remember(Memory.SET_ASIDE, ctx.recall(Memory.SET_ASIDE) + refs)

    def sets_pile(self) -> bool:
        what = plain(self.what)
        return isinstance(what, (TopCards, All)) or (
            isinstance(what, Some) and isinstance(what.group, All)
        )

    def outcome(self) -> Verb | None:
        return Verb.REVEALED if self.reveal else None

    def roles(self) -> Roles:
        return Roles(actor=self.who)

    def results(self) -> Results:
        return Results(sets_pile=self.sets_pile())

    def gist_verb(self) -> GistVerb:
        return GistVerb.LOOK

    def text(self) -> str:
        what = re.sub(r"^each card in (.* hand)$", r"\1", self.what.text())
        return does(self.who.text(), f"{'reveal' if self.reveal else 'look at'} {every(what)}")


@dataclass(frozen=True)
class DigUntil(PlayerEffect):
    """Reveals or exiles cards from the top until `amount` fit. "That card" is one that did."""

    wanted: Filter
    amount: Amount = ONE
    exile: bool = field(default=False, kw_only=True)
    total: Stat | None = None  # `amount` is then of this, and not a number of cards

    def run(self, game: Game, ctx: Ctx) -> Play[None]:
        ctx.remember(Memory.PILE, [])
        outer = ctx.actor
        for seat in in_turn_order(game, (yield from self.who.choose(game, ctx))):
            ctx.actor = seat
            yield from self.act(game, ctx, seat)
        ctx.actor = outer

    def act(self, game: Game, ctx: Ctx, seat: int) -> Play[None]:
        left, pile = self.amount.count(game, ctx), ctx.recall(Memory.PILE)
        for card in game.players[seat].library[::-1]:
            if left <= 0:
                break
            if self.exile:
                yield from happen(game, [Move(game, card, EXILE, Verb.EXILED, ctx)])
                card = game.objects[ctx.moved.get(card.id, card.id)]
            else:
                actions.reveal(game, [card], ctx)
            pile.append(card.id)
            if self.wanted.test(game, ctx, card):
                ctx.record(Verb.FOUND, card.id, 1)
                ctx.record(Memory.SET_ASIDE, card.id, 1)
                left -= 1 if self.total is None else stat_of(card, self.total)
        ctx.remember(Memory.PILE, pile)

    def also_records(self) -> tuple[Verb, ...]:
        return (Verb.EXILED if self.exile else Verb.REVEALED,)

    def outcome(self) -> Verb | None:
        return Verb.FOUND

    def results(self) -> Results:
        return Results(new=NewObjects(LIBRARY, self.amount, skips=True), sets_pile=True)

    def gist_verb(self) -> GistVerb:
        return GistVerb.DIG_UNTIL

    def text(self) -> str:
        verb = "exile" if self.exile else "reveal"
        wanted = counted(self.amount.text(), noun(All(self.wanted)))
        if self.total is not None:
            wanted = f"cards with total {self.total} {self.amount.text()} or greater"
        return self.says(f"{verb} cards from the top of their library until they {verb} {wanted}")
