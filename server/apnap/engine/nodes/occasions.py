"""Patterns that narrow another by its circumstances, and questions about the turn so far."""

from __future__ import annotations

from dataclasses import dataclass

from apnap.engine.context import Ctx
from apnap.engine.english import in_the_past, listed, ordinal
from apnap.engine.events import MOVE, Event
from apnap.engine.game import Game
from apnap.engine.node import Play
from apnap.engine.nodes.base import Amount, Condition, Effect, Filter, Selector, Trigger
from apnap.engine.objects import Obj
from apnap.engine.terms import ANYWHERE, BATTLEFIELD, GRAVEYARD, STACK, ZONE_NAMES, names_in


@dataclass(frozen=True)
class Narrowed(Trigger):
    """Override `also`. The compiler looks through `pattern` for what pronouns can mean."""

    pattern: Trigger

    def kinds(self) -> tuple[str, ...]:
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
        ctx.remember("subject", [self.subject_of(event)])
        ctx.remember("source", [self.source_of(event)])
        ctx.remember("player", [event.player])
        ctx.set_number("amount", event.amount)
        return self.condition.holds(game, ctx)

    def text(self) -> str:
        return f"{self.pattern.text()} while {self.condition.text()}"


@dataclass(frozen=True)
class Nth(Narrowed):
    """The nth such event of the turn for its player or, with `by_subject`, for its subject."""

    place: int
    by_subject: bool = False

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
class Tested(Selector):
    """Within `Did`, the object in question."""

    def select(self, game: Game, ctx: Ctx) -> list[int]:
        return ctx.recall("tested")

    def text(self) -> str:
        return "it"


@dataclass(frozen=True)
class Did(Filter):
    """Something has happened this turn with this object as the pattern's `Tested`."""

    pattern: Trigger

    def test(self, game: Game, ctx: Ctx, obj: Obj) -> bool:
        ctx, kinds = ctx.copy(), self.pattern.kinds()
        ctx.remember("tested", [obj.id])
        return any(e.kind in kinds and self.pattern.matches(game, ctx, e) for e in game.history)

    def text(self) -> str:
        told = in_the_past(self.pattern.text())
        return (
            f"that {told[3:]} this turn"
            if told.startswith("it ")
            else f"such that {told} this turn"
        )


@dataclass(frozen=True)
class Arrived(Filter):
    """It was put where it is this turn."""

    origin: int = ANYWHERE

    def test(self, game: Game, ctx: Ctx, obj: Obj) -> bool:
        moves = [e for e in game.history if e.kind == MOVE and e.new == obj.id]
        return any(self.origin == ANYWHERE or event.origin & self.origin for event in moves)

    def text(self) -> str:
        zones = listed(names_in(self.origin, ZONE_NAMES), "or")
        return "put there this turn" + (f" from {zones}" if self.origin != ANYWHERE else "")


@dataclass(frozen=True)
class CountResolution(Effect):
    """Begins an ability that asks how often it has resolved."""

    def apply(self, game: Game, ctx: Ctx) -> None:
        game.use(f"resolved {ctx.source}")

    def text(self) -> str:
        return "count this resolution"


@dataclass(frozen=True)
class Resolutions(Amount):
    def value(self, game: Game, ctx: Ctx) -> int:
        return game.uses.get(f"resolved {ctx.source}", 0)

    def text(self) -> str:
        return "(the times that this ability has resolved this turn)"


@dataclass(frozen=True)
class Expends(Narrowed):
    """Rule 700.14: this spell takes the mana that its player has spent on spells to `total`."""

    total: int

    def also(self, game: Game, ctx: Ctx, event: Event) -> bool:
        spent = [
            game.objects[past.subject].notes.get("mana spent", 0)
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
        if by is not None and by.token and by.ability is None and "cast from" not in by.notes:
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
        return event.origin < self.total <= event.origin + event.amount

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
    verb: str

    def also(self, game: Game, ctx: Ctx, event: Event) -> bool:
        return event.verb != self.verb

    def text(self) -> str:
        return f"{self.pattern.text()} (not {self.verb})"


@dataclass(frozen=True)
class OnceEachTurn(Effect):
    """ "Do this only once each turn." Put it in an `Attempt`."""

    effect: Effect

    def possible(self, game: Game, ctx: Ctx) -> bool:
        return f"done {ctx.source}" not in game.uses and self.effect.possible(game, ctx)

    def is_payment(self) -> bool:
        return self.effect.is_payment()

    def run(self, game: Game, ctx: Ctx) -> Play[None]:
        game.use(f"done {ctx.source}")
        yield from self.effect.run(game, ctx)

    def text(self) -> str:
        return f"{self.effect.text()} (only once each turn)"


@dataclass(frozen=True)
class NotDoneYet(Condition):
    """Rule 603.2h: an ability with `OnceEachTurn` stops triggering once that has been done."""

    def holds(self, game: Game, ctx: Ctx) -> bool:
        return f"done {ctx.source}" not in game.uses

    def text(self) -> str:
        return "this has not been done this turn"
