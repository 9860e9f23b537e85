"""Patterns that narrow another pattern of events by its circumstances (603.2)."""

from __future__ import annotations

from dataclasses import dataclass, field

from apnap.engine.model.context import Ctx
from apnap.engine.model.english import listed, ordinal
from apnap.engine.model.event_terms import EventKind, Manner
from apnap.engine.model.events import Event
from apnap.engine.model.game import Game
from apnap.engine.model.kinds import Condition, Filter, Trigger
from apnap.engine.model.memory import Memory
from apnap.engine.model.notes import TurnNote
from apnap.engine.model.terms import (
    BATTLEFIELD,
    DRAW,
    GRAVEYARD,
    STACK,
    ZONE_NAMES,
    names_in,
)
from apnap.engine.phrases.stack import FromSource, OfKeyword


@dataclass(frozen=True)
class Narrowed(Trigger):
    """Override `also`. The compiler looks through `pattern` for what pronouns can mean."""

    pattern: Trigger

    def kinds(self) -> tuple[EventKind, ...]:
        return self.pattern.kinds()

    def matches(self, game: Game, ctx: Ctx, event: Event) -> bool:
        return self.pattern.matches(game, ctx, event) and self.also(game, ctx, event)

    def also(self, game: Game, ctx: Ctx, event: Event) -> bool:
        raise NotImplementedError

    def looks_back(self, event: Event) -> bool:
        return self.pattern.looks_back(event)

    def matching(self, game: Game, ctx: Ctx, event: Event) -> Trigger:
        return self.pattern.matching(game, ctx, event)

    def group(self, event: Event) -> int | None:
        return self.pattern.group(event)

    def subject_of(self, event: Event) -> int:
        return self.pattern.subject_of(event)

    def source_of(self, event: Event) -> int:
        return self.pattern.source_of(event)


@dataclass(frozen=True)
class While(Narrowed):
    """Part of the trigger condition, so unlike an intervening "if" it is checked only once."""

    condition: Condition

    def also(self, game: Game, ctx: Ctx, event: Event) -> bool:
        ctx = ctx.copy()
        ctx.remember(Memory.SUBJECT, [self.subject_of(event)])
        ctx.remember(Memory.SOURCE, [self.source_of(event)])
        ctx.remember(Memory.PLAYER, [event.player])
        ctx.set_number(Memory.AMOUNT, event.amount)
        return self.condition.holds(game, ctx)

    def text(self) -> str:
        return f"{self.pattern.text()} while {self.condition.text()}"


@dataclass(frozen=True)
class Nth(Narrowed):
    """The nth such event of the turn for its player or, with `by_subject`, for its subject."""

    place: int
    by_subject: bool = field(default=False, kw_only=True)

    def also(self, game: Game, ctx: Ctx, event: Event) -> bool:
        earlier, kinds = 0, self.kinds()
        for past in game.history:
            if past is event:
                break
            same = past.subject == event.subject if self.by_subject else past.player == event.player
            earlier += same and past.kind in kinds and self.pattern.matches(game, ctx, past)
        return earlier + 1 == self.place

    def joins(self, game: Game, ctx: Ctx, event: Event) -> bool:
        return self.pattern.matches(game, ctx, event)

    def text(self) -> str:
        return f"{self.pattern.text()} for the {ordinal(self.place)} time in a turn"


@dataclass(frozen=True)
class FromZone(Narrowed):
    origin: int

    def also(self, game: Game, ctx: Ctx, event: Event) -> bool:
        return bool(event.origin & self.origin)

    def text(self) -> str:
        return f"{self.pattern.text()} from {listed(names_in(self.origin, ZONE_NAMES), 'or')}"


@dataclass(frozen=True)
class Expends(Narrowed):
    """Rule 700.14: this spell takes the mana that its player has spent on spells to `total`."""

    total: int

    def also(self, game: Game, ctx: Ctx, event: Event) -> bool:
        spent = [
            len(game.objects[past.subject].casting.mana)
            for past in game.history
            if past.kind == event.kind and past.player == event.player
        ]
        return sum(spent[:-1]) < self.total <= sum(spent)

    def text(self) -> str:
        return f"{self.pattern.text()} and so expends {self.total}"


@dataclass(frozen=True)
class Crime(Narrowed):
    """Rule 700.13: the target is an opponent, is controlled by one, or is in one's graveyard."""

    def also(self, game: Game, ctx: Ctx, event: Event) -> bool:
        obj, by = game.objects.get(event.subject), game.objects.get(event.source)
        if by is not None and by.token and by.ability is None and not by.casting.was_cast():
            return False  # a copy that was not cast
        counts = obj is None or bool(obj.zone & (BATTLEFIELD | STACK | GRAVEYARD))
        return counts and game.controller_of(event.subject) != event.player

    def text(self) -> str:
        return f"{self.pattern.text()} as a crime"


@dataclass(frozen=True)
class Reaches(Narrowed):
    """Counters are put on something that had fewer than `total`, and now has at least that."""

    total: int

    def also(self, game: Game, ctx: Ctx, event: Event) -> bool:
        return event.counters_before < self.total <= event.counters_before + event.amount

    def text(self) -> str:
        return f"{self.pattern.text()}, reaching {self.total}"


@dataclass(frozen=True)
class EachUnit(Narrowed):
    """It triggers for each counter, where the event is several at once."""

    def also(self, game: Game, ctx: Ctx, event: Event) -> bool:
        return True

    def times(self, event: Event) -> int:
        return event.amount

    def text(self) -> str:
        return f"{self.pattern.text()} (once for each)"


@dataclass(frozen=True)
class Except(Narrowed):
    """The event does not come about in this manner."""

    manner: Manner

    def also(self, game: Game, ctx: Ctx, event: Event) -> bool:
        return event.manner is not self.manner

    def text(self) -> str:
        return f"{self.pattern.text()} (not {self.manner})"


@dataclass(frozen=True)
class ByEffect(Narrowed):
    """Rule 614.16: not a cost, a turn-based action or a result of damage. Entering counts."""

    def also(self, game: Game, ctx: Ctx, event: Event) -> bool:
        subject = game.objects.get(event.subject)
        return event.cause is not None or (subject is not None and subject.gone)

    def text(self) -> str:
        return f"{self.pattern.text()} by an effect"


@dataclass(frozen=True)
class LaterDraw(Narrowed):
    """Any draw but a player's first in their own draw step."""

    def also(self, game: Game, ctx: Ctx, event: Event) -> bool:
        if game.current_step() != DRAW or game.turn.active != event.player:
            return True
        return game.uses.get(TurnNote.FIRST_DRAWN, 0) not in (0, event.subject)

    def text(self) -> str:
        return f"{self.pattern.text()} other than first in that player's draw step"


@dataclass(frozen=True)
class ByOpponent(Narrowed):
    """A spell or ability that an opponent controls causes the event."""

    def also(self, game: Game, ctx: Ctx, event: Event) -> bool:
        return event.cause is not None and event.cause.controller != ctx.controller

    def text(self) -> str:
        return f"{self.pattern.text()} because of an opponent's spell or ability"


@dataclass(frozen=True)
class LookingBack(Narrowed):
    """It is checked before the event, so that a source that the event removes sees it (603.10a)."""

    def also(self, game: Game, ctx: Ctx, event: Event) -> bool:
        return True

    def looks_back(self, event: Event) -> bool:
        return True

    def text(self) -> str:
        return self.pattern.text()


@dataclass(frozen=True)
class ByKeyword(Narrowed):
    """The event is caused by an ability on the stack that a keyword stands for."""

    name: str
    source: Filter | None = None

    def also(self, game: Game, ctx: Ctx, event: Event) -> bool:
        cause = event.cause
        ability = game.objects.get(cause.stack_id) if cause is not None else None
        if ability is None or not OfKeyword(self.name).test(game, ctx, ability):
            return False
        return self.source is None or FromSource(self.source).test(game, ctx, ability)

    def text(self) -> str:
        whose = f" {FromSource(self.source).text()}" if self.source is not None else ""
        return f"{self.pattern.text()} by a {self.name} ability{whose}"


@dataclass(frozen=True)
class FirstOfTurn(Narrowed):
    """No such event came earlier in the turn, whoever's it was."""

    def also(self, game: Game, ctx: Ctx, event: Event) -> bool:
        kinds = self.kinds()
        for past in game.history:
            if past is event or (past.kind in kinds and self.pattern.matches(game, ctx, past)):
                return past is event
        return True

    def joins(self, game: Game, ctx: Ctx, event: Event) -> bool:
        return self.pattern.matches(game, ctx, event)

    def text(self) -> str:
        return f"{self.pattern.text()} for the first time each turn"


@dataclass(frozen=True)
class ToNewController(Narrowed):
    """A change of control, as seen by the player who gains it; rule 603.10d is not about that."""

    def also(self, game: Game, ctx: Ctx, event: Event) -> bool:
        return event.source == ctx.controller

    def text(self) -> str:
        return f"{self.pattern.text()} to you"


@dataclass(frozen=True)
class AmountAtLeast(Narrowed):
    least: int

    def also(self, game: Game, ctx: Ctx, event: Event) -> bool:
        return event.amount >= self.least

    def text(self) -> str:
        return f"{self.pattern.text()} ({self.least} or more)"
