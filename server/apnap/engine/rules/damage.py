"""Dealing damage, and its results (120)."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING

from apnap.engine.model.context import Ctx
from apnap.engine.model.counters import MINUS_ONE
from apnap.engine.model.event_terms import EventKind, Manner, Verb
from apnap.engine.model.events import Event
from apnap.engine.model.kinds import Replacement
from apnap.engine.model.lasting import Bound
from apnap.engine.model.memory import Memory
from apnap.engine.model.node import Play
from apnap.engine.model.notes import Note, TurnKey, TurnNote
from apnap.engine.model.objects import Obj
from apnap.engine.model.rule_keys import RuleKey
from apnap.engine.model.terms import (
    BATTLE,
    BATTLEFIELD,
    CREATURE,
    FIRST_OBJECT,
    NOBODY,
    PLANESWALKER,
    Term,
)
from apnap.engine.phrases.narrowed_events import Narrowed
from apnap.engine.rules.counters import PutCounters, RemoveCounters
from apnap.engine.rules.lethal_damage import lethal_amount
from apnap.engine.rules.life import ChangeLife
from apnap.engine.rules.pipeline import announce, happen

if TYPE_CHECKING:
    from apnap.engine.model.game import Game


class Damage(Event):
    """`player` is the source's controller."""

    __slots__ = ("excess", "moment", "preventable")

    def __init__(
        self, game: Game, source: int, to: int, amount: int, *, combat: bool, cause: Ctx | None
    ) -> None:
        manner = Manner.COMBAT if combat else Manner.NONCOMBAT
        super().__init__(
            EventKind.DAMAGE, to, game.controller_of(source), source, amount, manner, cause
        )
        self.preventable = True
        self.excess = 0  # once it is dealt (120.4a)
        self.moment = len(game.history)  # the same for damage that is dealt simultaneously

    def split(self, game: Game, amount: int) -> Damage:
        """Take `amount` out of this event, as an event of its own."""
        part = Damage(
            game,
            self.source,
            self.subject,
            amount,
            combat=self.manner is Manner.COMBAT,
            cause=self.cause,
        )
        part.preventable, part.moment = self.preventable, self.moment
        self.amount -= amount
        return part

    def _meeting(self, source: int, effect: int) -> TurnKey:
        return TurnNote.DAMAGE_MET, self.moment, self.subject, source, effect

    def is_first(self, game: Game, source: int = NOBODY, effect: int = 0) -> bool:
        """Simultaneous damage to one recipient is one event to an effect, which acts once.

        With no `source`, the effect is the recipient's shield counter.
        """
        game.use(self._meeting(source, effect))
        return game.uses[self._meeting(source, effect)] == 1

    def has_met(self, game: Game, source: int) -> bool:
        """Whether a static ability of `source` has acted on damage that is simultaneous with it."""
        return self._meeting(source, 0) in game.uses

    def is_unavoidable(self, game: Game) -> bool:
        """Whether it can be neither prevented nor redirected."""
        return game.ruled(RuleKey.DAMAGED_UNAVOIDABLY, self.subject, self.source) is not None

    def _withers(self, game: Game, source: Obj) -> bool:
        """Rule 120.3d."""
        own = source.has("infect") or source.has("wither")
        return own or game.ruled(RuleKey.DAMAGED_AS_BY_WITHER, self.subject) is not None

    def can_be_prevented(self, game: Game) -> bool:
        """The rule is put on players, and its `other` picks out the sources that it covers."""
        seat, source = self.player, self.source
        if self.is_unavoidable(game):
            return False
        if self.manner is Manner.COMBAT and game.ruled(
            RuleKey.COMBAT_DAMAGE_CANT_BE_PREVENTED, seat, source
        ):
            return False
        return self.preventable and not game.ruled(RuleKey.DAMAGE_CANT_BE_PREVENTED, seat, source)

    def prevent(self, game: Game, ctx: Ctx, most: int) -> int:
        """Prevent up to `most` of it, and say how much was prevented (615.12)."""
        prevented = max(0, min(most, self.amount)) if self.can_be_prevented(game) else 0
        if prevented:
            self.amount -= prevented
            game.log("prevent", f"{prevented} damage to {game.name_of(self.subject)} is prevented")
            announce(
                game, Event(EventKind.PREVENT, self.subject, ctx.controller, self.source, prevented)
            )
        return prevented

    def own_replacements(self, game: Game) -> list[Bound]:
        found: list[Bound] = []
        target = game.objects.get(self.subject)
        if target is not None and (
            "shield" in target.counters or (game.uses and self._meeting(NOBODY, 0) in game.uses)
        ):
            found.append(Bound(RulePrevention(Prevention.SHIELD), target.context()))
        if game.ruled(RuleKey.PROTECTION, self.subject, self.source):
            ctx = Ctx(self.subject, game.controller_of(self.subject))
            found.append(Bound(RulePrevention(Prevention.PROTECTION), ctx))
        return found

    def results(self, game: Game) -> list[Event]:
        """Rule 120.3."""
        source, amount, to = game.objects[self.source], self.amount, self.subject
        if amount <= 0 or not can_be_damaged(game, to):
            return []
        results: list[Event] = []
        if to < FIRST_OBJECT:
            toxic = (
                sum(game.rule_numbers(RuleKey.TOXIC, source.id))
                if self.manner is Manner.COMBAT
                else 0
            )
            infects = source.has("infect") or bool(game.ruled(RuleKey.DAMAGED_AS_BY_INFECT, to))
            poison = toxic + amount * infects
            if poison:
                results.append(PutCounters(to, "poison", poison, self.player, None))
            if not infects:
                results.append(ChangeLife(to, -amount, None, source.id))
                results[-1].manner = Manner.BY_DAMAGE
        else:
            types = game.objects[to].chars.types
            if types & PLANESWALKER:
                results.append(RemoveCounters(to, "loyalty", amount, None))
                results[-1].manner = Manner.BY_DAMAGE
            if types & BATTLE:
                results.append(RemoveCounters(to, "defense", amount, None))
            if types & CREATURE and self._withers(game, source):
                results.append(PutCounters(to, MINUS_ONE, amount, self.player, None))
        if source.has("lifelink"):
            results.append(ChangeLife(source.controller, amount, None, source.id))
        return results

    def commit(self, game: Game) -> bool:
        source, amount, to = game.objects[self.source], self.amount, self.subject
        if amount <= 0 or not can_be_damaged(game, to):
            return False
        excess = excess_of(game, source, game.objects[to], amount) if to >= FIRST_OBJECT else 0
        if to >= FIRST_OBJECT and game.objects[to].is_creature():
            creature, deathtouch = game.objects[to], source.has("deathtouch")
            if not self._withers(game, source):
                creature.damage += amount
            creature.deathtouched = creature.deathtouched or deathtouch
            game.cache.recheck(creature)
        elif to < FIRST_OBJECT and self.manner is Manner.COMBAT and game.is_commander(source):
            if Note.NO_COMMANDER_DAMAGE not in game.notes:
                tally = (Note.COMMANDER_DAMAGE, game.commander_in(source))  # 903.10a
                game.players[to].note(tally, game.players[to].notes.get(tally, 0) + amount)
        game.unsettled = True
        self.excess = excess
        if excess and Note.KEEPS_LEDGER in game.notes:
            game.use((TurnNote.EXCESS, to), excess)
            if game.objects[to].chars.types & (CREATURE | PLANESWALKER):
                game.use((TurnNote.EXCESS, game.controller_of(to)), excess)
        if source.zone == BATTLEFIELD and not source.gone and Note.DEALT_DAMAGE not in source.notes:
            source.note(Note.DEALT_DAMAGE)
        if self.cause is not None:
            self.cause.record(Verb.DAMAGED, to, amount)
            if excess:
                self.cause.record(Verb.EXCESS_DAMAGE, to, excess)
                self.cause.set_number((Memory.EXCESS, to), excess)
        if game.journal is not None:
            names = game.name_of(source.id), game.name_of(to)
            game.log("damage", f"{names[0]} deals {amount} damage to {names[1]}")
        return True


def _beyond_counters(obj: Obj, amount: int) -> int:
    """Rule 120.4a: excess damage to a planeswalker or a battle."""
    if not obj.chars.types & (PLANESWALKER | BATTLE):
        return 0
    return amount - obj.counters.get("loyalty" if obj.chars.types & PLANESWALKER else "defense", 0)


def excess_of(game: Game, source: Obj, obj: Obj, amount: int) -> int:
    """Rule 120.4a: how much of some damage to a permanent would be excess damage."""
    excess = _beyond_counters(obj, amount)
    if obj.is_creature():
        lethal = max(0, lethal_amount(game, obj) - obj.damage)
        excess = max(excess, amount - (min(lethal, 1) if source.has("deathtouch") else lethal))
    return max(0, excess)


def can_be_damaged(game: Game, ref: int) -> bool:
    """Rule 120.1a."""
    if ref < FIRST_OBJECT:
        return game.exists(ref)
    obj = game.permanent(ref)
    return obj is not None and bool(obj.chars.types & (CREATURE | PLANESWALKER | BATTLE))


class Prevention(Term):
    """What prevents damage by the rules alone."""

    PROTECTION = "protection"  # 702.16e
    SHIELD = "shield"  # a counter (122.1c)


@dataclass(frozen=True)
class RulePrevention(Replacement):
    """Prevention that comes from the rules, rather than from an effect."""

    reason: Prevention

    def kinds(self) -> tuple[EventKind, ...]:
        return (EventKind.DAMAGE,)

    def matches(self, game: Game, ctx: Ctx, event: Event) -> bool:
        return event.amount > 0

    def replace(self, game: Game, bound: Bound, event: Event) -> Play[list[Event]]:
        assert isinstance(event, Damage)
        event.prevent(game, bound.ctx, event.amount)
        if self.reason is Prevention.SHIELD and event.is_first(game):
            yield from happen(game, [RemoveCounters(event.subject, "shield", 1, None)])
        return [event] if event.amount else []

    def rule(self) -> str:
        return "122.1c" if self.reason is Prevention.SHIELD else "702.16e"

    def text(self) -> str:
        return f"Its {self.reason} prevents the damage"


@dataclass(frozen=True)
class InExcess(Narrowed):
    """Rule 120.10: some of the damage is excess damage."""

    def also(self, game: Game, ctx: Ctx, event: Event) -> bool:
        return isinstance(event, Damage) and event.excess > 0

    def text(self) -> str:
        return self.pattern.text().replace(" damage", " excess damage", 1)


@dataclass(frozen=True)
class ByExcess(InExcess):
    """Its ability's "that much" is the excess alone."""

    def amount_of(self, event: Event) -> int:
        return event.excess if isinstance(event, Damage) else 0

    def text(self) -> str:
        return f"{InExcess.text(self)} (counting only the excess)"
