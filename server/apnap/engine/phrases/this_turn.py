"""Questions about what has happened this turn, and in what order."""

from __future__ import annotations

from dataclasses import dataclass

from apnap.engine.model.context import Ctx
from apnap.engine.model.english import any_one, in_the_past, listed, ordinal, plural, with_article
from apnap.engine.model.event_terms import EventKind, Verb
from apnap.engine.model.game import Game
from apnap.engine.model.kinds import NOUN, Amount, Condition, Filter, Selector, Trigger
from apnap.engine.model.memory import Memory
from apnap.engine.model.node import alike
from apnap.engine.model.notes import Note, TurnNote
from apnap.engine.model.objects import Obj
from apnap.engine.model.terms import (
    ANYWHERE,
    BATTLEFIELD,
    FIRST_OBJECT,
    GRAVEYARD,
    ZONE_NAMES,
    Term,
    names_in,
)
from apnap.engine.phrases.selectors import EVERYONE, YOU


@dataclass(frozen=True)
class Tested(Selector):
    """Within `Did` or `SuchThat`, the object in question."""

    def select(self, game: Game, ctx: Ctx) -> list[int]:
        return ctx.recall(Memory.TESTED)

    def text(self) -> str:
        return "it"


@dataclass(frozen=True)
class SuchThat(Filter):
    """A condition holds with this object as its `Tested`."""

    condition: Condition

    def test(self, game: Game, ctx: Ctx, obj: Obj) -> bool:
        ctx = ctx.copy()
        ctx.remember(Memory.TESTED, [obj.id])
        return self.condition.holds(game, ctx)

    def text(self) -> str:
        return f"such that {self.condition.text()}"


@dataclass(frozen=True)
class Did(Filter):
    """Something has happened this turn with this object as the pattern's `Tested`."""

    pattern: Trigger

    def test(self, game: Game, ctx: Ctx, obj: Obj) -> bool:
        ctx, kinds = ctx.copy(), self.pattern.kinds()
        ctx.remember(Memory.TESTED, [obj.id])
        if kinds == (EventKind.CAST,) and obj.zone == BATTLEFIELD:  # 400.7d: as a spell
            ctx.remember(Memory.TESTED, [e.subject for e in game.history if e.new == obj.id])
        return any(e.kind in kinds and self.pattern.matches(game, ctx, e) for e in game.history)

    def text(self) -> str:
        told = in_the_past(self.pattern.text())
        return (
            f"that {told[3:]} this turn"
            if told.startswith("it ")
            else f"such that {told} this turn"
        )


@dataclass(frozen=True)
class EverOnBattlefield(Amount):
    """Rule 608.2i: how many permanents in this turn's events fit, those now gone included."""

    what: Filter

    def value(self, game: Game, ctx: Ctx) -> int:
        refs = {ref for event in game.history for ref in (event.subject, event.source)}
        known = [game.objects[ref] for ref in refs if ref in game.objects]
        return sum([obj.zone == BATTLEFIELD and self.what.test(game, ctx, obj) for obj in known])

    def text(self) -> str:
        return f"(the number of {plural(self.what.text())}, wherever they are now)"


@dataclass(frozen=True)
class Arrived(Filter):
    """It was put where it is this turn."""

    origin: int = ANYWHERE

    def test(self, game: Game, ctx: Ctx, obj: Obj) -> bool:
        moves = [e for e in game.history if e.kind is EventKind.MOVE and e.new == obj.id]
        return any(self.origin == ANYWHERE or event.origin & self.origin for event in moves)

    def text(self) -> str:
        zones = listed(names_in(self.origin, ZONE_NAMES), "or")
        return "put there this turn" + (f" from {zones}" if self.origin != ANYWHERE else "")


@dataclass(frozen=True)
class Resolutions(Amount):
    """How often `CountResolution` has run for the source this turn."""

    def value(self, game: Game, ctx: Ctx) -> int:
        return game.uses.get((TurnNote.RESOLVED, ctx.source), 0)

    def text(self) -> str:
        return "(the times that this ability has resolved this turn)"


@dataclass(frozen=True)
class NotDoneYet(Condition):
    """Rule 603.2h: an ability with `OnceEachTurn` stops triggering once that has been done."""

    def holds(self, game: Game, ctx: Ctx) -> bool:
        return (TurnNote.DONE, ctx.source) not in game.uses

    def text(self) -> str:
        return "this has not been done this turn"


@dataclass(frozen=True)
class NotThisSpell(Filter):
    """Neither the source, nor the spell that became it this turn."""

    def test(self, game: Game, ctx: Ctx, obj: Obj) -> bool:
        moves = [e for e in game.history if e.kind is EventKind.MOVE and e.new == ctx.source]
        return obj.id != ctx.source and all(event.subject != obj.id for event in moves)

    def text(self) -> str:
        return "other than ~"


@dataclass(frozen=True)
class Activations(Amount):
    """How often the ability that is resolving has been activated this turn."""

    def value(self, game: Game, ctx: Ctx) -> int:
        ability = game.objects[ctx.stack_id].ability
        own = [e for e in game.history if e.kind is EventKind.ACTIVATE and e.subject == ctx.source]
        stacked = [game.objects[event.source] for event in own if event.source in game.objects]
        return sum([alike(obj.ability, ability) for obj in stacked])

    def text(self) -> str:
        return "(the times that this ability has been activated this turn)"


@dataclass(frozen=True)
class DeclaredAttack(Condition):
    """The latest declaration of attackers (508.1) was by `who`, and one attacked `victim`."""

    who: Selector
    victim: Selector

    def holds(self, game: Game, ctx: Ctx) -> bool:
        found = False
        for event in game.history[::-1]:
            if event.kind is EventKind.ATTACK:
                found = True
                if self.who.includes(game, ctx, event.player):
                    if self.victim.includes(game, ctx, event.source):
                        return True
            elif found and event.kind is not EventKind.TAP:  # each attacker taps in between
                break
        return False

    def text(self) -> str:
        return f"{self.who.text()} attacked {any_one(self.victim.text())}"


@dataclass(frozen=True)
class OpponentsAttacked(Amount):
    """Rule 702.121a: by creatures that were declared as attackers in this combat."""

    def value(self, game: Game, ctx: Ctx) -> int:
        attacks = [event for event in game.history if event.kind is EventKind.ATTACK]
        latest = {e.subject: e.source for e in attacks if e.subject in game.combat.defenders}
        return len({ref for ref in latest.values() if ref < FIRST_OBJECT})  # 508.7a

    def text(self) -> str:
        return "(1 for each opponent you attacked this combat)"


@dataclass(frozen=True)
class JustDiscarded(Condition):
    """The source was discarded this turn (702.187b)."""

    def holds(self, game: Game, ctx: Ctx) -> bool:
        return any(e.new == ctx.source and e.verb is Verb.DISCARDED for e in game.history)

    def text(self) -> str:
        return "you discarded ~ this turn"


@dataclass(frozen=True)
class CastBefore(Amount):
    """How many spells, or how many of `what`, `who` cast this turn before `spell` (702.40a)."""

    what: Filter | None
    spell: Selector
    who: Selector = YOU

    def value(self, game: Game, ctx: Ctx) -> int:
        return sum([self._before(game, ctx, ref) for ref in self.spell.select(game, ctx)])

    def _before(self, game: Game, ctx: Ctx, spell: int) -> int:
        count, what = 0, self.what
        for event in game.history:
            if event.kind is not EventKind.CAST:
                continue
            if event.subject == spell:
                break
            if self.who.includes(game, ctx, event.player):
                count += what is None or what.test(game, ctx, game.objects[event.subject])
        return count

    def text(self) -> str:
        what = "spell" if self.what is None else self.what.text()
        when = f"cast before {self.spell.text()} this turn"
        if self.who == EVERYONE:
            return f"(the number of {plural(what)} {when})"
        return f"(1 for each {what} {self.who.text()} {when})"


def _cast_so_far(game: Game, ctx: Ctx, spells: Filter, since: int) -> list[int]:
    cast = [event.subject for event in game.history if event.kind is EventKind.CAST]
    return [ref for ref in cast if ref >= since and spells.test(game, ctx, game.objects[ref])]


@dataclass(frozen=True)
class CastInTurn(Filter):
    """It is, or is about to be, the nth of `spells` cast this turn, or since a `NextSpell`."""

    spells: Filter
    nth: int = 1

    def test(self, game: Game, ctx: Ctx, obj: Obj) -> bool:
        since = ctx.numbers.get(Memory.SINCE, 0)
        if obj.id < since or not obj.casting.was_cast() or not self.spells.test(game, ctx, obj):
            return False
        earlier = _cast_so_far(game, ctx, self.spells, since)
        return self.nth - 1 == (earlier.index(obj.id) if obj.id in earlier else len(earlier))

    def place(self) -> int:
        return NOUN

    def text(self) -> str:
        spells = self.spells.text().replace(" control", " cast").replace("cast by you", "you cast")
        return f"{ordinal(self.nth)} {spells} each turn"


@dataclass(frozen=True)
class TurnsTaken(Amount):
    """How many turns its controller has begun, extra turns among them."""

    def value(self, game: Game, ctx: Ctx) -> int:
        return game.players[ctx.controller].notes.get(Note.TURNS, 0)

    def text(self) -> str:
        return "(the number of turns you have begun)"


@dataclass(frozen=True)
class SpellsCast(Selector):
    """The spells that `who` has cast this turn, most of which have left the stack."""

    who: Selector

    def select(self, game: Game, ctx: Ctx) -> list[int]:
        casts = [event for event in game.history if event.kind is EventKind.CAST]
        return [event.subject for event in casts if self.who.includes(game, ctx, event.player)]

    def text(self) -> str:
        return f"the spells that {self.who.text()} cast this turn"


@dataclass(frozen=True)
class DeclaredAttackers(Selector):
    """The creatures that were declared as attackers in this combat, even if they have left it."""

    def select(self, game: Game, ctx: Ctx) -> list[int]:
        refs = [event.subject for event in game.history if event.kind is EventKind.ATTACK]
        return [ref for ref in dict.fromkeys(refs) if ref in game.combat.defenders]

    def text(self) -> str:
        return "the creatures that attacked this combat"


class BySource(Term):
    """What to make of the sources of some events."""

    COUNT = "the number of different sources"
    GREATEST_TOTAL = "the greatest total for one source"
    GREATEST_EVENT = "the greatest single amount"


@dataclass(frozen=True)
class TallySources(Amount):
    """Of this turn's events that fit. The source of an attack is what was attacked."""

    pattern: Trigger
    measure: BySource = BySource.COUNT

    def value(self, game: Game, ctx: Ctx) -> int:
        pattern, kinds, totals = self.pattern, self.pattern.kinds(), dict[int, int]()
        events = [e for e in game.history if e.kind in kinds and pattern.matches(game, ctx, e)]
        if self.measure is BySource.GREATEST_EVENT:
            return max([event.amount for event in events], default=0)
        for event in events:
            source = pattern.source_of(event)
            totals[source] = totals.get(source, 0) + event.amount
        return len(totals) if self.measure is BySource.COUNT else max(totals.values(), default=0)

    def text(self) -> str:
        return f"({self.measure} where {in_the_past(self.pattern.text())} this turn)"


@dataclass(frozen=True)
class BuriedAs(Selector):
    """The cards in graveyards that came from the battlefield this turn, and fitted as they left."""

    was: Filter

    def select(self, game: Game, ctx: Ctx) -> list[int]:
        deaths = [e for e in game.history if e.origin == BATTLEFIELD and e.to == GRAVEYARD]
        deaths = [e for e in deaths if game.exists(e.new) and e.subject in game.objects]
        return [e.new for e in deaths if self.was.test(game, ctx, game.objects[e.subject])]

    def is_group(self) -> bool:
        return True

    def text(self) -> str:
        return f"each card in a graveyard that died this turn as {with_article(self.was.text())}"


@dataclass(frozen=True)
class SubjectsOf(Selector):
    """What the events of this turn that fit a pattern happened to. Most have since left."""

    pattern: Trigger

    def select(self, game: Game, ctx: Ctx) -> list[int]:
        pattern, kinds = self.pattern, self.pattern.kinds()
        events = [e for e in game.history if e.kind in kinds and pattern.matches(game, ctx, e)]
        return list(dict.fromkeys([pattern.subject_of(event) for event in events]))

    def text(self) -> str:
        return f"each one such that {in_the_past(self.pattern.text())} this turn"
