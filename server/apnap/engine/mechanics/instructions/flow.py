"""Effects that arrange other effects: order, options, conditions and repeats."""

from __future__ import annotations

import re
from dataclasses import dataclass, field
from itertools import takewhile
from typing import Final

from apnap.engine.mechanics.instructions.delayed_triggers import Delay, Reflexive
from apnap.engine.model import ask
from apnap.engine.model.context import Ctx
from apnap.engine.model.english import as_subject, as_you, bare, does, listed, often, sentence
from apnap.engine.model.event_terms import EventKind, Verb
from apnap.engine.model.events import Event
from apnap.engine.model.game import EVERYONE, Game
from apnap.engine.model.kinds import Ability, Amount, Condition, Effect, Selector
from apnap.engine.model.limits import may_repeat
from apnap.engine.model.mana_pool import Mana
from apnap.engine.model.memory import Memory, MemoryKey
from apnap.engine.model.node import Play, walk
from apnap.engine.model.notes import Note
from apnap.engine.model.roles import NewObjects, Results, Roles
from apnap.engine.model.terms import FIRST_OBJECT
from apnap.engine.phrases.amounts import Recalled
from apnap.engine.phrases.players import in_turn_order
from apnap.engine.phrases.references import Recall, Remember
from apnap.engine.phrases.selectors import YOU, Fixed
from apnap.engine.rules.layers import refresh
from apnap.engine.rules.pipeline import happen
from apnap_protocol.gist_verbs import GistVerb

_IMPERATIVE: Final = (
    r"(?!(each|target|the|that|its?|up to|if|an|another|any|those|they|you|at|"
    r"when|whenever|for|enchanted|equipped)\b)[a-z]"
)


def _scoped(effect: Effect) -> str:
    """Brackets show how far a branch of several instructions reaches."""
    return f"[{effect.text()}]" if isinstance(effect, Sequence) else effect.text()


def _is_open_ended(effect: Effect) -> bool:
    """Whether ", then" after it would read as part of its last branch."""
    return any(isinstance(node, (If, Attempt, Delay, Reflexive, ForEach)) for node in walk(effect))


class Rounds:
    """An instruction that is run several times. Later text means what all the rounds did."""

    def __init__(self, count: int, effect: Effect) -> None:
        parts = walk(effect, Ability) if count > 1 else []
        names = [part.name for part in parts if isinstance(part, (Noting, Remember))]
        self.refs: dict[MemoryKey, list[int]] = {name: [] for name in names}
        self.numbers = dict.fromkeys(names, 0)

    def end_round(self, ctx: Ctx) -> None:
        for name, refs in self.refs.items():
            refs.extend(ctx.recall(name))
            self.numbers[name] += ctx.numbers.get(name, 0)
            ctx.remember(name, [])
            ctx.set_number(name, 0)

    def finish(self, ctx: Ctx) -> None:
        for name, refs in self.refs.items():
            ctx.remember(name, list(dict.fromkeys(refs)))
            ctx.set_number(name, self.numbers[name])


@dataclass(frozen=True)
class PlayerEffect(Effect):
    """Something that each of some players does, one after another. Override `act`."""

    who: Selector

    def run(self, game: Game, ctx: Ctx) -> Play[None]:
        outer, refs = ctx.actor, (yield from self.who.choose(game, ctx))
        for seat in in_turn_order(game, refs):
            ctx.actor = seat
            yield from self.act(game, ctx, seat)
        ctx.actor = outer

    def act(self, game: Game, ctx: Ctx, seat: int) -> Play[None]:
        raise NotImplementedError

    def says(self, verb: str) -> str:
        return does(self.who.text(), verb)

    def roles(self) -> Roles:
        return Roles(actor=self.who)


@dataclass(frozen=True)
class As(PlayerEffect):
    """An instruction that is carried out by `who`, who makes its choices."""

    effect: Effect

    def run(self, game: Game, ctx: Ctx) -> Play[None]:
        outer, refs = ctx.actor, (yield from self.who.choose(game, ctx))
        rounds = Rounds(len(refs), self.effect)
        for seat in in_turn_order(game, refs):
            ctx.actor = seat
            yield from self.effect.run(game, ctx)
            rounds.end_round(ctx)
        ctx.actor = outer
        rounds.finish(ctx)

    def possible(self, game: Game, ctx: Ctx) -> bool:
        trial, able = ctx.copy(), True
        for seat in self.who.seats(game, ctx):
            trial.actor = seat
            able = able and self.effect.possible(game, trial)
        return able

    def text(self) -> str:
        who, text = self.who.text(), self.effect.text()
        if who == "you":
            return as_you(text.removeprefix("they "))
        if text.startswith("they ") and not isinstance(self.effect, Sequence):
            return does(who, text.removeprefix("they "))
        if not isinstance(self.effect, (Sequence, If, Attempt)) and re.match(_IMPERATIVE, text):
            return does(who, text)
        return f"{does(who, 'do')} this: [{text}]"


@dataclass(frozen=True)
class Noting(Effect):
    """Keeps under `name` what one instruction did under `verb`, for "this way"."""

    name: MemoryKey
    verb: Verb
    effect: Effect

    def run(self, game: Game, ctx: Ctx) -> Play[None]:
        refs, number = ctx.recall(self.verb), ctx.numbers.get(self.verb, 0)
        yield from self.effect.run(game, ctx)
        ctx.remember(self.name, ctx.recall(self.verb)[len(refs) :])
        ctx.set_number(self.name, ctx.numbers.get(self.verb, 0) - number)

    def possible(self, game: Game, ctx: Ctx) -> bool:
        return self.effect.possible(game, ctx)

    def done_by(self, players: Selector) -> Effect | None:
        effect = self.effect.done_by(players)
        return Noting(self.name, self.verb, effect) if effect is not None else None

    def text(self) -> str:
        return self.effect.text()


@dataclass(frozen=True)
class DefineX(Effect):
    """Rule 107.3c: "where X is"."""

    amount: Amount

    def apply(self, game: Game, ctx: Ctx) -> None:
        ctx.x = self.amount.count(game, ctx)

    def preview(self, game: Game, ctx: Ctx) -> Play[list[Mana]]:
        yield from self.run(game, ctx)
        return []

    def gist_verb(self) -> GistVerb:
        return GistVerb.DEFINE_X

    def text(self) -> str:
        return f"let X be {bare(self.amount.text())}"


@dataclass(frozen=True)
class Sequence(Effect):
    parts: tuple[Effect, ...]

    def run(self, game: Game, ctx: Ctx) -> Play[None]:
        for part in self.parts:
            yield from part.run(game, ctx)
            refresh(game)

    def possible(self, game: Game, ctx: Ctx) -> bool:
        """The first instruction must be, and so must every part of "pay ... and sacrifice"."""
        price = list(takewhile(_is_price, self.parts)) or [self.parts[0]]
        return all(part.possible(game, ctx) for part in price)

    def is_payment(self) -> bool:
        return self.parts[0].is_payment()

    def only_arranges(self) -> bool:
        return True

    def first_counters(self, game: Game, ctx: Ctx) -> dict[str, int]:
        return self.parts[0].first_counters(game, ctx)

    def preview(self, game: Game, ctx: Ctx) -> Play[list[Mana]]:
        made: list[Mana] = []
        for part in self.parts:
            made.extend((yield from part.preview(game, ctx)))
        return made

    def text(self) -> str:
        text = self.parts[0].text()
        for before, part in zip(self.parts, self.parts[1:], strict=False):
            text += f"{'. Then' if _is_open_ended(before) else ', then'} {part.text()}"
        return text


def _is_price(effect: Effect) -> bool:
    inner = effect.effect if isinstance(effect, Noting) else effect
    return inner.is_payment() or inner.outcome() in (Verb.SACRIFICED, Verb.DISCARDED)


def sequence(*effects: Effect) -> Effect:
    parts = [p for e in effects for p in (e.parts if isinstance(e, Sequence) else (e,))]
    return parts[0] if len(parts) == 1 else Sequence(tuple(parts))


@dataclass(frozen=True)
class Attempt(Effect):
    """An instruction followed by "if you do" or "if you don't" (118.12).

    If `optional`, each of `who` may decline it.
    """

    effect: Effect
    who: Selector = YOU
    optional: bool = field(default=True, kw_only=True)
    then: Effect | None = None
    otherwise: Effect | None = None

    def accepts(self, game: Game, ctx: Ctx) -> Play[bool]:
        able = self.effect.possible(game, ctx)
        if not able and self.optional:
            yield from ask.cover(game, ctx.actor, ctx.source)
        if not able or not self.optional:
            return able
        text = sentence(as_you(self.effect.text()).replace("~", game.name_of(ctx.source)))
        topic = "pay" if self.effect.is_payment() else "may"
        return (yield from ask.confirm(game, ctx.actor, text, ctx.source, topic))

    def _all_at_once(self, game: Game, ctx: Ctx, seats: list[int]) -> Play[list[int] | None]:
        """Rule 101.4. Returns who did it; or None if each must finish before the next begins."""
        if len(seats) < 2 or self.effect.done_by(self.who) is None:
            return None
        for branch in (self.then, self.otherwise):
            if branch is not None and any(isinstance(n, (Recall, Recalled)) for n in walk(branch)):
                return None  # it depends on what that one player did
        agreed: list[int] = []
        for seat in seats:
            ctx.actor = seat
            if (yield from self.accepts(game, ctx)):
                agreed.append(seat)
        effect = self.effect.done_by(Fixed(tuple(agreed if self.optional else seats)))
        if effect is not None:
            yield from effect.run(game, ctx)
        return agreed

    def run(self, game: Game, ctx: Ctx) -> Play[None]:
        outer, seats = ctx.actor, in_turn_order(game, self.who.seats(game, ctx))
        agreed = yield from self._all_at_once(game, ctx, seats)
        rounds = Rounds(len(seats) if agreed is None else 0, self)
        for seat in seats:
            ctx.actor = seat
            if agreed is not None:
                done = seat in agreed
            elif (done := (yield from self.accepts(game, ctx))) or not self.optional:
                yield from self.effect.run(game, ctx)
            refresh(game)
            branch = self.then if done else self.otherwise
            if branch is not None:
                yield from branch.run(game, ctx)
            rounds.end_round(ctx)
        rounds.finish(ctx)
        if self.otherwise is not None and len(game.players) > 2 and not self.who.is_group():
            for seat in self.who.select(game, ctx):
                if seat < FIRST_OBJECT and game.players[seat].lost:  # 800.4f: they do not pay
                    ctx.actor = seat
                    yield from self.otherwise.run(game, ctx)
        ctx.actor = outer

    def preview(self, game: Game, ctx: Ctx) -> Play[list[Mana]]:
        if self.optional:
            return []
        return (yield from self.effect.preview(game, ctx))

    def roles(self) -> Roles:
        return Roles(actor=self.who)

    def text(self) -> str:
        return self.described()

    def described(self) -> str:
        text = own = self.effect.text().removeprefix("they ")
        if self.optional:
            imperative = re.match(_IMPERATIVE, text)
            yours = self.who != YOU and getattr(self.effect, "who", None) == YOU
            text = f"{self.who.text()} may "
            if not imperative:
                text += "choose that "
            elif yours:
                text += "have you "
            text += f"[{own}]" if isinstance(self.effect, Sequence) else own
        elif own != self.effect.text():
            text = does(self.who.text(), own)
        text, they = (as_you(text), "you") if self.who == YOU else (text, "they")
        if self.then is not None:
            text += f"; if {they} do, {_scoped(self.then)}"
        if self.otherwise is not None:
            text += f"; if {they} don't, {_scoped(self.otherwise)}"
        return text


@dataclass(frozen=True)
class AnyoneMay(Attempt):
    """Each of `who` in turn may do it, and then one of the branches happens, once."""

    def run(self, game: Game, ctx: Ctx) -> Play[None]:
        outer, done = ctx.actor, False
        for seat in in_turn_order(game, self.who.seats(game, ctx)):
            ctx.actor = seat
            if (yield from self.accepts(game, ctx)):
                yield from self.effect.run(game, ctx)
                done = True
        ctx.actor = outer
        refresh(game)
        branch = self.then if done else self.otherwise
        if branch is not None:
            yield from branch.run(game, ctx)

    def text(self) -> str:
        return "once for all, " + self.described()


@dataclass(frozen=True)
class OneWay(Effect):
    """The actor chooses which of several instructions to follow, among those possible (608.2d)."""

    ways: tuple[Effect, ...]

    def possible(self, game: Game, ctx: Ctx) -> bool:
        return any(way.possible(game, ctx) for way in self.ways)

    def is_payment(self) -> bool:
        return any(way.is_payment() for way in self.ways)

    def run(self, game: Game, ctx: Ctx) -> Play[None]:
        ways = [way for way in self.ways if way.possible(game, ctx)]
        if len(ways) < 2:
            yield from ask.cover(game, ctx.actor, ctx.source)
        if ways:
            labels = [sentence(way.text().replace("~", game.name_of(ctx.source))) for way in ways]
            pick = yield from ask.pick_word(game, ctx.actor, "Choose one", labels, ctx.source)
            yield from ways[pick].run(game, ctx)

    def text(self) -> str:
        return "either " + " or ".join([f"[{way.text()}]" for way in self.ways])


def _offers_a_choice(effect: Effect | None) -> bool:
    return effect is not None and any(
        isinstance(node, Attempt) and node.optional for node in walk(effect)
    )


def _tests_hidden_cards(game: Game, ctx: Ctx) -> bool:
    """Whether a condition might be about cards that only the actor has looked at."""
    return any(mask != EVERYONE and mask >> ctx.actor & 1 for mask in game.seen.values()) or bool(
        game.history and game.history[-1].kind is EventKind.DRAW
    )


@dataclass(frozen=True)
class If(Effect):
    """With `instead`, the text gives `otherwise` first, and `then` replaces it (614.15)."""

    condition: Condition
    then: Effect
    otherwise: Effect | None = None
    instead: bool = field(default=False, compare=False, kw_only=True)

    def only_arranges(self) -> bool:
        return True

    def branch(self, game: Game, ctx: Ctx) -> Effect | None:
        return self.then if self.condition.holds(game, ctx) else self.otherwise

    def run(self, game: Game, ctx: Ctx) -> Play[None]:
        branch = self.branch(game, ctx)
        if Note.COVERED in game.notes:
            skipped = self.otherwise if branch is self.then else self.then
            if _offers_a_choice(skipped) and _tests_hidden_cards(game, ctx):
                yield from ask.cover(game, ctx.actor, ctx.source)
        if branch is not None:
            yield from branch.run(game, ctx)

    def preview(self, game: Game, ctx: Ctx) -> Play[list[Mana]]:
        branch = self.branch(game, ctx)
        if branch is None:
            return []
        return (yield from branch.preview(game, ctx))

    def text(self) -> str:
        if self.instead and self.otherwise is not None:
            replaced = f"if {self.condition.text()}, instead {_scoped(self.then)}"
            return f"{_scoped(self.otherwise)}; but {replaced}"
        otherwise = f"; otherwise, {_scoped(self.otherwise)}" if self.otherwise is not None else ""
        return f"if {self.condition.text()}, {_scoped(self.then)}{otherwise}"


class Batched(Effect):
    """An instruction whose events can happen at the same time as others."""

    def events(self, game: Game, ctx: Ctx) -> Play[list[Event]]:
        raise NotImplementedError

    def run(self, game: Game, ctx: Ctx) -> Play[None]:
        yield from happen(game, (yield from self.events(game, ctx)))

    def product(self) -> str:
        """What it deals or creates, as its text says it."""
        raise NotImplementedError

    def text_with(self, products: str) -> str:
        """Its text, with other words in place of its `product`."""
        raise NotImplementedError

    def text(self) -> str:
        return self.text_with(self.product())


@dataclass(frozen=True)
class Together(Effect):
    """Several amounts of damage, or kinds of token, that one instruction makes at once (608.2f)."""

    parts: tuple[Effect, ...]

    def _batched(self) -> list[Batched]:
        """The parts, less any `Noting` that the compiler has put round them for now."""
        return [node for node in walk(self, Ability) if isinstance(node, Batched)]

    def run(self, game: Game, ctx: Ctx) -> Play[None]:
        events: list[Event] = []
        for part in self.parts:
            assert isinstance(part, Batched)
            events.extend((yield from part.events(game, ctx)))
        yield from happen(game, events)

    def outcome(self) -> Verb | None:
        return self._batched()[0].outcome()

    def results(self) -> Results:
        new = self._batched()[0].results().new
        return Results(new=None if new is None else NewObjects(new.zone))

    def text(self) -> str:
        parts = self._batched()
        return parts[0].text_with(listed([part.product() for part in parts]))


@dataclass(frozen=True)
class ForEach(Effect):
    """Runs `effect` with each member recalled as `name`. A player is also the actor."""

    name: MemoryKey
    group: Selector
    effect: Effect

    def run(self, game: Game, ctx: Ctx) -> Play[None]:
        outer, refs = ctx.actor, (yield from self.group.choose(game, ctx))
        effect, events = self.effect, list[Event]()
        rounds = Rounds(len(refs), effect)
        for ref in refs:
            ctx.remember(self.name, [ref])
            ctx.actor = ref if ref < FIRST_OBJECT else outer
            if isinstance(effect, Batched):  # 608.2f
                events.extend((yield from effect.events(game, ctx)))
            else:
                yield from effect.run(game, ctx)
            rounds.end_round(ctx)
            refresh(game)
        ctx.actor = outer
        yield from happen(game, events)
        rounds.finish(ctx)

    def text(self) -> str:
        return f"for {as_subject(self.group.text())}, {_scoped(self.effect)}"


@dataclass(frozen=True)
class Repeat(Effect):
    amount: Amount
    effect: Effect

    def run(self, game: Game, ctx: Ctx) -> Play[None]:
        count = self.amount.count(game, ctx)
        rounds = Rounds(count, self.effect)
        for _ in range(count):
            if not may_repeat(game):
                break
            yield from self.effect.run(game, ctx)
            rounds.end_round(ctx)
            refresh(game)
        rounds.finish(ctx)

    def text(self) -> str:
        return f"do this{often(self.amount.text()) or ' once'}: {_scoped(self.effect)}"


@dataclass(frozen=True)
class Choose(Effect):
    """ "Choose target creature": it only gives later instructions something to refer to."""

    what: Selector

    def possible(self, game: Game, ctx: Ctx) -> bool:
        return self.what.available(game, ctx)

    def run(self, game: Game, ctx: Ctx) -> Play[None]:
        ctx.remember(
            Memory.SET_ASIDE,
            ctx.recall(Memory.SET_ASIDE) + (yield from self.what.choose(game, ctx)),
        )

    def results(self) -> Results:
        return Results(chooses=True)

    def gist_verb(self) -> GistVerb:
        return GistVerb.CHOOSE

    def text(self) -> str:
        return f"choose {self.what.text()}"
