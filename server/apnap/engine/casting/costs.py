"""The parts of a cost other than mana (118)."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import Final

from apnap.engine.model.context import Ctx
from apnap.engine.model.english import counted, measured
from apnap.engine.model.event_terms import Verb
from apnap.engine.model.game import Game
from apnap.engine.model.kinds import SHOWS, SPENDS, TAPS, Amount, Cost, Effect, Need, Selector
from apnap.engine.model.node import Play
from apnap.engine.model.objects import Obj
from apnap.engine.model.roles import Roles
from apnap.engine.model.rule_keys import RuleKey
from apnap.engine.model.terms import EXILE, HAND, LIBRARY, Term
from apnap.engine.phrases.amounts import ONE
from apnap.engine.phrases.choosing import how_many
from apnap.engine.phrases.counters import can_get_counters, removable
from apnap.engine.phrases.selectors import noun
from apnap.engine.rules import actions
from apnap.engine.rules.counters import PutCounters, RemoveCounters
from apnap.engine.rules.life import life_payment
from apnap.engine.rules.pipeline import happen
from apnap.engine.rules.tapping import SetTapped, can_untap
from apnap.engine.rules.zones import move
from apnap_protocol.gist_verbs import GistVerb


def is_too_new(game: Game, obj: Obj) -> bool:
    """Rule 302.6, for abilities with {T} or {Q} in their costs."""
    return obj.is_summoning_sick() and not game.ruled(RuleKey.ACTIVATES_AS_THOUGH_HASTY, obj.id)


@dataclass(frozen=True)
class TapSelf(Cost):
    """{T} or, with `untap`, {Q} (107.5, 107.6)."""

    untap: bool = field(default=False, kw_only=True)

    def payable(self, game: Game, ctx: Ctx) -> bool:
        obj = game.permanent(ctx.source)
        if self.untap and not can_untap(game, ctx.source):
            return False
        return obj is not None and obj.tapped == self.untap and not is_too_new(game, obj)

    def need(self, game: Game, ctx: Ctx) -> Need | None:
        return Need([ctx.source], 1, TAPS)

    def pay(self, game: Game, ctx: Ctx, chosen: list[int]) -> Play[None]:
        yield from happen(game, [SetTapped(ctx.source, tapped=not self.untap, seat=ctx.actor)])

    def reluctance(self) -> int:
        return int(self.untap)

    def text(self) -> str:
        return "{Q}" if self.untap else "{T}"


TAP_SELF: Final = TapSelf()


class Spending(Term):
    """What a cost does with the objects that it uses."""

    SACRIFICE = "sacrifice"
    DISCARD = "discard"
    EXILE = "exile"
    RETURN = "return"  # to its owner's hand
    PUT_BACK = "put back"  # on top of its owner's library
    TAP = "tap"
    UNTAP = "untap"
    REVEAL = "reveal"

    def outcome(self) -> Verb | None:
        """The verb under which later text finds those objects, if it can."""
        return _OUTCOMES.get(self)


_OUTCOMES: Final = {
    Spending.SACRIFICE: Verb.SACRIFICED,
    Spending.DISCARD: Verb.DISCARDED,
    Spending.EXILE: Verb.EXILED,
    Spending.RETURN: Verb.RETURNED,
    Spending.TAP: Verb.TAPPED,
    Spending.REVEAL: Verb.REVEALED,
}


@dataclass(frozen=True)
class UseObjects(Cost):
    """It uses `amount` of `what`, or all of it if there is no amount."""

    verb: Spending
    what: Selector
    amount: Amount | None = ONE
    at_random: bool = field(default=False, kw_only=True)

    def need(self, game: Game, ctx: Ctx) -> Need | None:
        verb, objects = self.verb, game.lookup(self.what.live(game, ctx))
        if verb is Spending.SACRIFICE:  # 701.21a
            spared = actions.is_spared(game, ctx.actor, ctx)
            objects = [obj for obj in objects if obj.controller == ctx.actor and not spared]
            objects = [obj for obj in objects if not game.ruled(RuleKey.CANT_BE_SACRIFICED, obj.id)]
        elif verb is Spending.DISCARD:
            objects = [] if actions.keeps_hand(game, ctx.actor, ctx) else objects
        elif verb is Spending.TAP or verb is Spending.UNTAP:
            objects = [obj for obj in objects if obj.tapped == (verb is Spending.UNTAP)]
            objects = [obj for obj in objects if not obj.tapped or can_untap(game, obj.id)]
        count = len(objects) if self.amount is None else self.amount.count(game, ctx)
        use = (
            SHOWS
            if verb is Spending.REVEAL
            else TAPS
            if verb in (Spending.TAP, Spending.UNTAP)
            else SPENDS
        )
        need = Need([obj.id for obj in objects], count, use)
        need.at_random, need.whole = self.at_random, self.amount is None
        return need

    def pay(self, game: Game, ctx: Ctx, chosen: list[int]) -> Play[None]:
        verb, objects = self.verb, game.lookup(chosen)
        if verb is Spending.SACRIFICE:
            yield from actions.sacrifice(game, objects, ctx)
        elif verb is Spending.DISCARD:
            yield from actions.discard(game, objects, ctx)
        elif verb is Spending.EXILE:
            yield from move(game, objects, EXILE, Verb.EXILED, ctx)
        elif verb is Spending.RETURN:
            yield from move(game, objects, HAND, Verb.RETURNED, ctx)
        elif verb is Spending.PUT_BACK:
            yield from move(game, objects, LIBRARY, Verb.PUT, ctx)
        elif verb is Spending.REVEAL:
            actions.reveal(game, objects, ctx)
        else:
            yield from happen(
                game,
                [
                    SetTapped(r, tapped=verb is Spending.TAP, seat=ctx.actor, cause=ctx)
                    for r in chosen
                ],
            )

    def reluctance(self) -> int:
        return 1 if self.verb in (Spending.TAP, Spending.UNTAP, Spending.REVEAL) else 2

    def outcome(self) -> Verb | None:
        return self.verb.outcome()

    def roles(self) -> Roles:
        return Roles(patient=self.what)

    def text(self) -> str:
        what = self.what.text()
        if self.amount is not None and self.what.is_group():
            what = how_many(self.amount, self.amount, noun(self.what))
        if (
            self.verb is Spending.DISCARD
            and self.amount is None
            and what == "each card in their hand"
        ):
            return "discard their hand"
        if self.verb is Spending.DISCARD:
            return f"discard {what.replace(' in their hand', '')}" + (
                " at random" if self.at_random else ""
            )
        if self.verb is Spending.RETURN:
            return f"return {what} to its owner's hand"
        if self.verb is Spending.PUT_BACK:
            return f"put {what} on top of its owner's library"
        return f"{self.verb} {what}" + (" at random" if self.at_random else "")


@dataclass(frozen=True)
class PayLife(Cost):
    amount: Amount

    def life(self, game: Game, ctx: Ctx) -> int:
        return self.amount.count(game, ctx)

    def pay(self, game: Game, ctx: Ctx, chosen: list[int]) -> Play[None]:
        yield from happen(game, [life_payment(ctx.actor, self.life(game, ctx), ctx)])

    def repeats(self, game: Game, ctx: Ctx) -> int:
        return game.players[ctx.actor].life // max(1, self.life(game, ctx))

    def reluctance(self) -> int:
        return 1

    def gist_verb(self) -> GistVerb:
        return GistVerb.LOSE_LIFE

    def text(self) -> str:
        return f"pay {measured(self.amount.text(), 'life')}"


@dataclass(frozen=True)
class CounterCost(Cost):
    """Removes counters from one particular permanent or player or, with `put`, adds them."""

    what: Selector
    kind: str
    amount: Amount = ONE
    put: bool = field(default=False, kw_only=True)

    def payable(self, game: Game, ctx: Ctx) -> bool:
        return self.repeats(game, ctx) > 0

    def repeats(self, game: Game, ctx: Ctx) -> int:
        refs, count = self.what.live(game, ctx), self.amount.count(game, ctx)
        if not refs or not count:
            return len(refs)
        if self.put:
            return int(can_get_counters(game, refs[0], self.kind))
        return removable(game, refs[0], self.kind).get(self.kind, 0) // count

    def pay(self, game: Game, ctx: Ctx, chosen: list[int]) -> Play[None]:
        count = self.amount.count(game, ctx)
        for ref in self.what.live(game, ctx):
            if self.put:  # a cost is no effect, so it has no cause (614.16)
                yield from happen(game, [PutCounters(ref, self.kind, count, ctx.actor, None)])
            else:
                yield from happen(game, [RemoveCounters(ref, self.kind, count, ctx)])

    def reluctance(self) -> int:
        return 1

    def outcome(self) -> Verb | None:
        return None if self.put else Verb.COUNTERS_REMOVED

    def roles(self) -> Roles:
        return Roles(patient=self.what)

    def text(self) -> str:
        if self.kind == "loyalty":
            return (
                "" if self.amount.text() == "0" else "+" if self.put else "-"
            ) + self.amount.text()
        if self.kind == "energy" and not self.put:
            return f"pay {measured(self.amount.text(), '{E}')}"
        counters = counted(self.amount.text(), f"{self.kind} counter")
        what = self.what.text()
        return f"put {counters} on {what}" if self.put else f"remove {counters} from {what}"


@dataclass(frozen=True)
class DoAsCost(Cost):
    """An instruction as a cost. It can be paid if it is possible (118.3)."""

    effect: Effect

    def payable(self, game: Game, ctx: Ctx) -> bool:
        return self.effect.possible(game, ctx)

    def pay(self, game: Game, ctx: Ctx, chosen: list[int]) -> Play[None]:
        yield from self.effect.run(game, ctx)

    def text(self) -> str:
        return self.effect.text().removeprefix("they ")
