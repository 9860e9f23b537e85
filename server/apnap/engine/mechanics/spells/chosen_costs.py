"""Costs for which the payer chooses how many objects, or which counters, to use (118)."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import Final

from apnap.engine.casting.announced import Announced, Rebate
from apnap.engine.casting.costs import Spending, UseObjects
from apnap.engine.model import ask
from apnap.engine.model.context import Ctx
from apnap.engine.model.english import any_one, counted, plural, together
from apnap.engine.model.event_terms import EventKind, Verb
from apnap.engine.model.events import Event
from apnap.engine.model.game import Game
from apnap.engine.model.kinds import SHOWS, SPENDS, TAPS, Amount, Cost, Need, Selector
from apnap.engine.model.mana_cost import FREE, ManaCost
from apnap.engine.model.node import Play
from apnap.engine.model.objects import Obj
from apnap.engine.model.roles import Roles
from apnap.engine.model.rule_keys import RuleKey
from apnap.engine.model.terms import Term
from apnap.engine.phrases.amounts import ONE, Num
from apnap.engine.phrases.choosing import how_many
from apnap.engine.phrases.counters import can_get_counters, removable
from apnap.engine.phrases.selectors import Fixed, noun
from apnap.engine.phrases.stats import Stat, stat_of
from apnap.engine.rules.counters import PutCounters, RemoveCounters
from apnap.engine.rules.pipeline import commit, happen
from apnap_protocol.decisions import Option
from apnap_protocol.gist_verbs import GistVerb

_BY_TOUGHNESS: Final = {
    EventKind.CREW: RuleKey.CREWS_BY_TOUGHNESS,
    EventKind.SADDLE: RuleKey.SADDLES_BY_TOUGHNESS,
}
_BONUSES: Final = {EventKind.CREW: RuleKey.CREW_BONUS, EventKind.SADDLE: RuleKey.SADDLE_BONUS}


@dataclass(frozen=True)
class UseTotal(Cost):
    """Taps or exiles any of `what` whose `stat` adds up to `amount`, as crew does (702.122a).

    Each of them takes part in an event of the kind `event`, whose source is the ability's.
    """

    verb: Spending
    what: Selector
    stat: Stat
    amount: Amount
    event: EventKind | None = None

    def need(self, game: Game, ctx: Ctx) -> Need | None:
        tapping = self.verb is Spending.TAP
        weights = {
            obj.id: self._weight(game, obj)
            for obj in game.lookup(self.what.live(game, ctx))
            if not (
                tapping
                and (
                    obj.tapped
                    or (self.event is EventKind.CREW and game.ruled(RuleKey.CANT_CREW, obj.id))
                )
            )
        }
        return Need(
            list(weights), self.amount.count(game, ctx), TAPS if tapping else SPENDS, weights
        )

    def _weight(self, game: Game, obj: Obj) -> int:
        if self.event is None or self.event not in _BONUSES:
            return stat_of(obj, self.stat)
        power = stat_of(obj, self.stat) + sum(game.rule_numbers(_BONUSES[self.event], obj.id))
        tough = game.ruled(_BY_TOUGHNESS[self.event], obj.id)
        return power if tough is None else stat_of(obj, Stat.TOUGHNESS)

    def pay(self, game: Game, ctx: Ctx, chosen: list[int]) -> Play[None]:
        yield from UseObjects(self.verb, self.what).pay(game, ctx, chosen)
        if self.event is EventKind.COLLECT_EVIDENCE and not chosen:
            chosen = [ctx.source]  # a total of 0 is collected by exiling nothing (701.59a)
        if self.event is not None:
            commit(game, [Event(self.event, ref, ctx.actor, ctx.source) for ref in chosen])

    def outcome(self) -> Verb | None:
        return self.verb.outcome()

    def roles(self) -> Roles:
        return Roles(patient=self.what)

    def text(self) -> str:
        total = f"total {self.stat} {self.amount.text()} or more"
        return f"{self.verb} any number of {plural(noun(self.what))} with {total}"


@dataclass(frozen=True)
class CountersOfChoice(Cost):
    """Removes counters from one of `what` or, with `spread`, from among them; or, with `put`,
    puts them on one. With no `kind`, any kinds will do."""

    what: Selector
    kind: str
    amount: Amount = ONE
    put: bool = field(default=False, kw_only=True)
    spread: bool = field(default=False, kw_only=True)

    def _held(self, game: Game, ctx: Ctx) -> dict[int, int]:
        return {
            obj.id: sum(removable(game, obj.id, self.kind).values())
            for obj in game.lookup(self.what.live(game, ctx))
        }

    def payable(self, game: Game, ctx: Ctx) -> bool:
        return not self.spread or sum(self._held(game, ctx).values()) >= self.amount.count(
            game, ctx
        )

    def need(self, game: Game, ctx: Ctx) -> Need | None:
        if self.spread:
            return None
        held, count = self._held(game, ctx), self.amount.count(game, ctx)
        if self.put:
            return Need([ref for ref in held if can_get_counters(game, ref, self.kind)], 1, SHOWS)
        return Need([ref for ref in held if held[ref] >= count], 1, SHOWS)

    def pay(self, game: Game, ctx: Ctx, chosen: list[int]) -> Play[None]:
        count = self.amount.count(game, ctx)
        if self.put:
            ctx.record(Verb.BLIGHTED, chosen[0], 1)
            yield from happen(game, [PutCounters(chosen[0], self.kind, count, ctx.actor, None)])
            return
        taken: dict[tuple[int, str], int] = {}
        for _ in range(count):
            left = [
                (obj.id, kind)
                for obj in game.lookup(chosen or self.what.live(game, ctx))
                for kind, held in removable(game, obj.id, self.kind).items()
                if held > taken.get((obj.id, kind), 0)
            ]
            options = [Option(f"{kind} on {game.name_of(ref)}", ref) for ref, kind in left]
            picks = yield from ask.pick(game, ctx.actor, "Remove a counter", options, topic="cost")
            for pick in picks:
                taken[left[pick]] = taken.get(left[pick], 0) + 1
        yield from happen(game, [RemoveCounters(r, kind, n, ctx) for (r, kind), n in taken.items()])

    def outcome(self) -> Verb | None:
        return None if self.put else Verb.COUNTERS_REMOVED

    def roles(self) -> Roles:
        return Roles(patient=self.what)

    def gist_verb(self) -> GistVerb:
        return GistVerb.COUNTERS_OF_CHOICE

    def text(self) -> str:
        counters = counted(self.amount.text(), f"{self.kind} counter".strip())
        where = "on" if self.put else "from among" if self.spread else "from"
        what = together(self.what.text()) if self.spread else any_one(self.what.text())
        return f"{'put' if self.put else 'remove'} {counters} {where} {what}"


class Worth(Term):
    """How much an object that is used takes off a cost (702.48a, 702.119a)."""

    MANA_VALUE = "mana value"
    MANA_COST = "mana cost"


@dataclass(frozen=True)
class UseSome(Announced):
    """Uses from `least` to `most` of `what`, or any number if `most` is 0.

    Each reduces the total cost by `less` or, with a `worth`, by that.
    """

    verb: Spending
    what: Selector
    least: int = 0
    most: int = 0
    less: ManaCost = FREE
    worth: Worth | None = None
    pays: bool = field(default=False, kw_only=True)  # that mana, and does not reduce the cost

    def candidates(self, game: Game, ctx: Ctx) -> list[int]:
        need = UseObjects(self.verb, self.what).need(game, ctx)
        return need.candidates if need is not None else []

    def bounds(self, available: int) -> tuple[int, int]:
        return self.least, min(self.most or available, max(available, self.least))

    def settled(self, game: Game, refs: list[int]) -> Cost:
        less = self.less.times(len(refs))
        for obj in game.lookup(refs) if self.worth else []:
            whole = self.worth is Worth.MANA_COST
            less = less.plus((obj.chars.face.cost or FREE) if whole else ManaCost(obj.mana_value()))
        return UseChosen(
            UseObjects(self.verb, Fixed(tuple(refs)), Num(len(refs))), less, pays=self.pays
        )

    def outcome(self) -> Verb | None:
        return self.verb.outcome()

    def roles(self) -> Roles:
        return Roles(patient=self.what)

    def gist_verb(self) -> GistVerb:
        return GistVerb.USE_SOME

    def text(self) -> str:
        what = how_many(Num(self.least), Num(self.most) if self.most else None, noun(self.what))
        if self.pays:
            return f"{self.verb} {what} (paying {self.less.text()} each)"
        less = f"its {self.worth}" if self.worth else f"{self.less.text()} each"
        return f"{self.verb} {what}" + (
            f" (reducing the cost by {less})" if self.worth or self.less != FREE else ""
        )


@dataclass(frozen=True)
class UseChosen(Rebate):
    """`UseSome`, once its objects are known."""

    use: UseObjects
    less: ManaCost
    pays: bool = field(default=False, kw_only=True)

    def is_payment(self) -> bool:
        return self.pays

    def need(self, game: Game, ctx: Ctx) -> Need | None:
        return self.use.need(game, ctx)

    def pay(self, game: Game, ctx: Ctx, chosen: list[int]) -> Play[None]:
        yield from self.use.pay(game, ctx, chosen)

    def rebate(self) -> ManaCost:
        return self.less

    def text(self) -> str:
        return self.use.text()
