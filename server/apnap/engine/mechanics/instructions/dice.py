"""Rolling dice (706)."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import Final

from apnap.engine.mechanics.continuous.power_and_toughness import SetStats
from apnap.engine.mechanics.instructions.actors import PlayerEffect
from apnap.engine.mechanics.instructions.repetition import OnceEachTurn
from apnap.engine.model import ask
from apnap.engine.model.context import Ctx
from apnap.engine.model.english import counted, spelt
from apnap.engine.model.event_terms import EventKind, Verb
from apnap.engine.model.events import Event
from apnap.engine.model.game import Game
from apnap.engine.model.kinds import Amount, Condition, Effect, Rule
from apnap.engine.model.limits import repetitions, spend_work
from apnap.engine.model.memory import Memory, stem_of
from apnap.engine.model.node import Play
from apnap.engine.model.notes import Chosen
from apnap.engine.model.objects import Obj
from apnap.engine.model.rule_keys import RuleKey
from apnap.engine.phrases.amounts import ONE, ZERO, Num
from apnap.engine.phrases.narrowed_events import Narrowed
from apnap.engine.phrases.stats import Stat, stat_of
from apnap.engine.rules.layers import refresh
from apnap.engine.rules.pipeline import commit
from apnap_protocol.decisions import Option
from apnap_protocol.gist_verbs import GistVerb

_SIX: Final = 6


class Roll(Event):
    """`results` are those of all the dice that were rolled with it."""

    __slots__ = ("all_results", "natural", "sides")

    def __init__(
        self, seat: int, sides: int, natural: int, result: int, results: list[int]
    ) -> None:
        super().__init__(EventKind.ROLL, player=seat, amount=result)
        self.sides, self.natural, self.all_results = sides, natural, results

    def tell(self, ctx: Ctx) -> None:
        _note_results(ctx, self.all_results)


def _note_results(ctx: Ctx, results: list[int]) -> None:
    for result in dict.fromkeys(results):
        ctx.set_number((Memory.RESULT, result), results.count(result))


def _natural(game: Game, seat: int, sides: int) -> int:
    spend_work(game, 1)
    fixed = game.observer.roll(seat) if game.observer is not None else None
    natural = game.random(sides) + 1
    natural = natural if fixed is None else min(fixed, sides)
    game.log("chance", f"${seat} rolls {natural} on a d{sides}", "706.2")
    return natural


def roll_dice(
    game: Game, ctx: Ctx, seat: int, sides: int, count: int, ignored: int = 0, bonus: int = 0
) -> Play[list[int]]:
    """The results of all but the `ignored` lowest dice (706.6), once modified (706.2)."""
    extra = sum(game.rule_numbers(RuleKey.EXTRA_DICE, seat)) if count else 0
    meddlers = game.rules_on(RuleKey.EXTRA_DIE_ONCE, seat).copy() if count else []
    dice = repetitions(game, count + extra + len(meddlers))
    rolls = sorted([_natural(game, seat, sides) for _ in range(dice)])
    for bound in meddlers:
        game.end_effect(bound.effect)
        chooser, prompt = bound.ctx.controller, "Choose a roll to ignore"
        roll = yield from ask.number(game, chooser, prompt, sorted(set(rolls)), ctx.source)
        rolls.remove(roll)
        game.log("chance", f"${chooser} has a roll of {roll} ignored", "706.6")
    if meddlers:
        refresh(game)
    naturals = rolls[ignored + extra :]
    results = [natural + bonus for natural in naturals]
    for bound in game.rules_on(RuleKey.CHANGES_ROLLS, seat).copy() if results else []:
        assert isinstance(bound.node, ChangesRolls)
        yield from bound.node.change(game, bound.ctx.copy(), sides, results)
    for result in results:
        ctx.record(Verb.ROLLED, seat, result)
    _note_results(ctx, results)
    commit(game, [Roll(seat, sides, n, results[at], results) for at, n in enumerate(naturals)])
    return results


@dataclass(frozen=True)
class RollDice(PlayerEffect):
    """The result is the total of all but the `ignored` lowest dice, each with `bonus` added.

    With `best`, all but the highest are ignored.
    """

    sides: int = 6
    amount: Amount = ONE
    ignored: int = 0
    bonus: Amount = ZERO
    best: bool = field(default=False, kw_only=True)

    def act(self, game: Game, ctx: Ctx, seat: int) -> Play[None]:
        count, bonus = self.amount.count(game, ctx), self.bonus.value(game, ctx)
        ignored = max(0, count - 1) if self.best else self.ignored
        yield from roll_dice(game, ctx, seat, self.sides, count, ignored, bonus)

    def outcome(self) -> Verb | None:
        return Verb.ROLLED

    def gist_verb(self) -> GistVerb:
        return GistVerb.ROLL_DICE

    def text(self) -> str:
        text = self.says(f"roll {counted(self.amount.text(), f'd{self.sides}')}")
        if self.ignored or self.best:
            text += (
                ", keeping the highest" if self.best else f", ignoring the lowest {self.ignored}"
            )
        return text + (f", adding {self.bonus.text()}" if self.bonus != ZERO else "")


@dataclass(frozen=True)
class RollAndChoose(PlayerEffect):
    """Rolls two dice, whose total is the result, and keeps one of them as the chosen result."""

    sides: int

    def act(self, game: Game, ctx: Ctx, seat: int) -> Play[None]:
        allowed = sorted(set((yield from roll_dice(game, ctx, seat, self.sides, 2))))
        result = yield from ask.number(game, seat, "Choose one result", allowed, ctx.source)
        ctx.set_number(Memory.CHOSEN_RESULT, result)

    def gist_verb(self) -> GistVerb:
        return GistVerb.ROLL_DICE

    def text(self) -> str:
        return self.says(f"roll two d{self.sides} and choose one result")


@dataclass(frozen=True)
class TimesRolled(Amount):
    """How many dice had a result from `least` to `most`, of this ability's or its event's."""

    least: int
    most: int | None = None

    def value(self, game: Game, ctx: Ctx) -> int:
        total = 0
        for key, count in ctx.numbers.items():
            if isinstance(key, tuple) and key[0] is Memory.RESULT and int(key[1]) >= self.least:
                total += count if self.most is None or int(key[1]) <= self.most else 0
        return total

    def text(self) -> str:
        upto = " or higher" if self.most is None else f" to {self.most}"
        return f"(the number of results of {self.least}{'' if self.most == self.least else upto})"


@dataclass(frozen=True)
class ResultsOfParity(Amount):
    """How many of this ability's dice had an odd result, or else an even one."""

    odd: bool = field(kw_only=True)

    def value(self, game: Game, ctx: Ctx) -> int:
        total = 0
        for key, count in ctx.numbers.items():
            if isinstance(key, tuple) and key[0] is Memory.RESULT and int(key[1]) % 2 == self.odd:
                total += count
        return total

    def text(self) -> str:
        return f"(the number of {'odd' if self.odd else 'even'} results)"


@dataclass(frozen=True)
class RolledDoubles(Condition):
    """Rule 706.5."""

    def holds(self, game: Game, ctx: Ctx) -> bool:
        return any(stem_of(key) is Memory.RESULT and n > 1 for key, n in ctx.numbers.items())

    def text(self) -> str:
        return "you rolled doubles"


@dataclass(frozen=True)
class Natural(Narrowed):
    """Rule 706.2: the die showed `number` or, with none, the highest that it can."""

    number: int | None = None

    def also(self, game: Game, ctx: Ctx, event: Event) -> bool:
        return isinstance(event, Roll) and event.natural == (self.number or event.sides)

    def text(self) -> str:
        return f"{self.pattern.text()} a natural {self.number or 'highest result'}"


# Modifiers (706.2)


class ChangesRolls(Rule):
    """It may modify the results of the dice that its player rolls."""

    def key(self) -> RuleKey:
        return RuleKey.CHANGES_ROLLS

    def change(self, game: Game, ctx: Ctx, sides: int, results: list[int]) -> Play[None]:
        """Edit `results`."""
        raise NotImplementedError


@dataclass(frozen=True)
class MayNudgeRoll(ChangesRolls):
    """Once each turn, its player may do `price` to have one result be 1 more or less (706.2a)."""

    price: Effect

    def change(self, game: Game, ctx: Ctx, sides: int, results: list[int]) -> Play[None]:
        price = OnceEachTurn(self.price)
        if not price.possible(game, ctx):
            return
        steps = [(at, step) for at in range(len(results)) for step in (1, -1)]
        labels = ["No change", *[f"{results[at]} to {results[at] + step}" for at, step in steps]]
        prompt = f"Change a result? To do so, {self.price.text()}"
        place = yield from ask.pick_word(game, ctx.controller, prompt, labels, ctx.source)
        if place:
            yield from price.run(game, ctx)
            results[steps[place - 1][0]] += steps[place - 1][1]
            game.log("chance", f"${ctx.controller} changes a result from {labels[place]}", "706.2a")

    def text(self) -> str:
        return f"may {self.price.text()} once each turn, to raise or lower a die's result by 1"


@dataclass(frozen=True)
class MayNudgeEachRoll(ChangesRolls):
    """For each die, its player may do `price` to have the result be 1 more or less (706.2a)."""

    price: Effect

    def change(self, game: Game, ctx: Ctx, sides: int, results: list[int]) -> Play[None]:
        for at in range(len(results)):
            if not self.price.possible(game, ctx):
                return
            changes = [results[at] + 1, results[at] - 1]
            labels = ["No change", *[f"{results[at]} to {result}" for result in changes]]
            prompt = f"Change this result? To do so, {self.price.text()}"
            place = yield from ask.pick_word(game, ctx.controller, prompt, labels, ctx.source)
            if place:
                yield from self.price.run(game, ctx)
                results[at] = changes[place - 1]
                told = f"${ctx.controller} changes a result from {labels[place]}"
                game.log("chance", told, "706.2a")

    def text(self) -> str:
        return f"may {self.price.text()} after rolling a die, to raise or lower its result by 1"


@dataclass(frozen=True)
class MayExchangeRoll(ChangesRolls):
    """One result of a d6 may be exchanged with the source's base power or toughness (701.12g)."""

    def change(self, game: Game, ctx: Ctx, sides: int, results: list[int]) -> Play[None]:
        obj = game.permanent(ctx.source)
        if sides != _SIX or obj is None or not obj.is_creature():
            return
        stats = (Stat.BASE_POWER, Stat.BASE_TOUGHNESS)
        trades = [(result, stat) for result in dict.fromkeys(results) for stat in stats]
        labels = ["No exchange", *[f"{result} for its {stat}" for result, stat in trades]]
        place = yield from ask.pick_word(game, ctx.controller, "Exchange a result?", labels, obj.id)
        if place:
            result, stat = trades[place - 1]
            results[results.index(result)] = stat_of(obj, stat)
            power = stat is Stat.BASE_POWER
            size = SetStats(Num(result), None) if power else SetStats(None, Num(result))
            game.add_effect(ctx, (size,), None, (obj.id,))
            game.log("chance", f"{obj.chars.name} takes a {result} as its {stat}", "701.12g")
            refresh(game)

    def text(self) -> str:
        return "may exchange one result of their six-sided dice with ~'s base power or toughness"


# Stored results (706.8)


def _stored(obj: Obj) -> list[int]:
    return [int(word) for word in obj.words.get(Chosen.RESULTS, "").split()]


@dataclass(frozen=True)
class StoreRolls(Effect):
    """Rolls `count` d6 and stores them on the source or, with none, rerolls any that it has."""

    count: int = 0

    def run(self, game: Game, ctx: Ctx) -> Play[None]:
        obj = game.permanent(ctx.source)
        kept, count = _stored(obj) if obj is not None else [], self.count
        if not count:
            options, prompt = [Option(str(result)) for result in kept], "Choose results to reroll"
            picks = yield from ask.pick(game, ctx.actor, prompt, options, 0, len(kept), ctx.source)
            kept, count = [result for at, result in enumerate(kept) if at not in picks], len(picks)
        kept += yield from roll_dice(game, ctx, ctx.actor, _SIX, count)
        if obj is not None:
            obj.set_word(Chosen.RESULTS, " ".join([str(result) for result in sorted(kept)]))
            game.cache.invalidate()

    def gist_verb(self) -> GistVerb:
        return GistVerb.ROLL_DICE

    def text(self) -> str:
        if self.count:
            return f"roll {spelt(str(self.count))} d6 and store those results on ~"
        return "reroll any number of ~'s stored results"


@dataclass(frozen=True)
class MostStoredAlike(Amount):
    def value(self, game: Game, ctx: Ctx) -> int:
        results = _stored(game.objects[ctx.source])
        return max([results.count(result) for result in results], default=0)

    def text(self) -> str:
        return "(the greatest number of stored results on ~ of the same value)"
