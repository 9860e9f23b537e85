"""Replacement effects that wait for a pattern of events (614.1a)."""

from __future__ import annotations

import re
from dataclasses import dataclass, field
from typing import Final

from apnap.engine.model import ask
from apnap.engine.model.abilities import Triggered
from apnap.engine.model.card import Card, Face, Layout
from apnap.engine.model.context import Ctx
from apnap.engine.model.english import plural, sentence
from apnap.engine.model.event_terms import EventKind, Verb
from apnap.engine.model.events import Event
from apnap.engine.model.game import Game
from apnap.engine.model.kinds import Amount, Filter, Trigger
from apnap.engine.model.lasting import Bound
from apnap.engine.model.memory import Memory
from apnap.engine.model.node import Play
from apnap.engine.model.notes import Note, each_noted
from apnap.engine.model.objects import Obj
from apnap.engine.model.terms import BATTLEFIELD, EXILE, NOBODY, ZONE_NAMES
from apnap.engine.phrases.amounts import ONE, ZERO, Num
from apnap.engine.phrases.narrowed_events import Narrowed
from apnap.engine.rules.actions import CreateTokens, reveal
from apnap.engine.rules.replacement import Commuting
from apnap.engine.rules.zones import Arrival, Move, arranged, shuffle
from apnap_protocol.gist_verbs import GistVerb

_VERB: Final = re.compile(
    r"\b(is|are|(deal|draw|gain|lose|put|die|create|make|leave|tap|mill|scry|explore)s?)\b"
)


def would(event: str) -> str:
    """A pattern's text, as something that has not happened yet."""
    main, joiner, rest = event.partition(" while ")
    for verb in list(_VERB.finditer(main))[-1:]:
        main = f"{main[: verb.start()]}would {verb[2] or 'be'}{main[verb.end() :]}"
    return main + joiner + rest


def event_context(ctx: Ctx, event: Event) -> Ctx:
    """A context that knows the event's parts, as a triggered ability's does."""
    ctx = ctx.copy()
    parts = {
        Memory.SUBJECT: event.subject,
        Memory.SOURCE: event.source,
        Memory.PLAYER: event.player,
    }
    ctx.refs = {**ctx.refs, **{name: (ref,) for name, ref in parts.items() if ref != NOBODY}}
    ctx.set_number(Memory.AMOUNT, event.amount)
    ctx.actor = ctx.controller
    return ctx


@dataclass(frozen=True)
class Interception(Commuting):
    """Instructions within one are kept as a `Triggered`, whose pronouns can mean the event."""

    pattern: Trigger

    def kinds(self) -> tuple[EventKind, ...]:
        return self.pattern.kinds()

    def matches(self, game: Game, ctx: Ctx, event: Event) -> bool:
        return event.amount > 0 and self.pattern.matches(game, ctx, event)

    def family(self) -> str:
        return ""

    def says(self, outcome: str, *, once: bool = False) -> str:
        return f"{'The next time' if once else 'If'} {would(self.pattern.text())}, {outcome}"


@dataclass(frozen=True)
class Instead(Interception):
    """The event does not happen; `other`, if any, does."""

    other: Triggered | None = None
    optional: bool = field(default=False, kw_only=True)
    once: bool = field(default=False, kw_only=True)

    def replace(self, game: Game, bound: Bound, event: Event) -> Play[list[Event]]:
        ctx = event_context(bound.ctx, event)
        if self.optional:
            prompt = sentence(self.text().replace("~", game.name_of(ctx.source)))
            able = self.other is None or self.other.effect.possible(game, ctx)
            if not (able and (yield from ask.confirm(game, ctx.controller, prompt, ctx.source))):
                return [event]
        if self.once:
            game.end_effect(bound.effect)
        if self.other is not None:
            drawing = event.kind is EventKind.DRAW or event.kind is EventKind.DRAW_CARDS
            cause = event.cause if drawing else None
            if cause is not None:
                ctx.stack_id = cause.stack_id  # a draw in its place is still its doing (614.6)
            earlier = len(ctx.recall(Verb.DRAWN))
            yield from self.other.effect.run(game, ctx)
            for ref in ctx.recall(Verb.DRAWN)[earlier:]:
                if cause is not None and game.objects[ref].owner == event.player:
                    cause.record(Verb.DRAWN, ref, 1)  # counted, but not followed (614.11b)
        return []

    def gist_verb(self) -> GistVerb:
        return GistVerb.INSTEAD

    def text(self) -> str:
        other = self.other.effect.text() if self.other is not None else "skip that"
        return self.says(f"{'you may ' if self.optional else ''}instead {other}", once=self.once)


@dataclass(frozen=True)
class Adjust(Interception):
    """The event's amount is multiplied by `factor`, and then `more` is added."""

    factor: int = 1
    more: Amount = ZERO

    def replace(self, game: Game, bound: Bound, event: Event) -> Play[list[Event]]:
        yield from ()
        more = self.more.value(game, event_context(bound.ctx, event))
        event.amount = event.amount * self.factor + more
        return [event] if event.amount > 0 else []

    def family(self) -> str:
        if self.more == ZERO:
            return "multiplying"
        adds = self.factor == 1 and isinstance(self.more, Num) and self.more.number > 0
        return "adding" if adds else ""

    def gist_verb(self) -> GistVerb:
        return GistVerb.ADJUST

    def text(self) -> str:
        scaled = {0: "", 1: "that much", 2: "twice that much"}.get(self.factor)
        parts = [f"{self.factor} times that much" if scaled is None else scaled]
        if self.more != ZERO or not self.factor:
            parts.append(self.more.text())
        amount = " plus ".join([part for part in parts if part]).replace("plus -", "minus ")
        return self.says(f"the amount is {amount} instead")


class _ThenShuffling(Event):
    """The shuffle is its result, so it comes after all the moves that happen at the same time."""

    __slots__ = ("move",)

    def __init__(self, seat: int, move: Move, by: int) -> None:
        super().__init__(EventKind.SHUFFLING, player=seat)
        self.move, self.controller = move, by

    def results(self, game: Game) -> list[Event]:
        return [_Shuffling(self.player, self.move, game.next_id, self.controller)]

    def commit(self, game: Game) -> bool:
        return False


class _Shuffling(Event):
    """Rule 701.24g: other cards that are put on top at the same time stay there."""

    __slots__ = ("first_new", "move")

    def __init__(self, seat: int, move: Move, first_new: int, by: int) -> None:
        super().__init__(EventKind.SHUFFLING, player=seat)
        self.move, self.first_new, self.controller = move, first_new, by

    def commit(self, game: Game) -> bool:
        kept: list[Obj] = []
        shuffled = [self.move.new, *each_noted(game.objects[self.move.subject].notes, Note.PARTED)]
        for card in game.players[self.player].library[::-1]:
            if card.id < self.first_new:
                break
            if card.id not in shuffled and card.id in game.seen:  # not one already shuffled
                kept.append(card)
        shuffle(game, self.player, kept, by=self.controller)
        return False  # `shuffle` announces it


@dataclass(frozen=True)
class Reroute(Interception):
    """The object goes to another zone. `position` is in a library, from the top."""

    to: int
    position: int = 0
    shuffled: bool = field(default=False, kw_only=True)
    counter: str = ""
    also: Triggered | None = None
    optional: bool = field(default=False, kw_only=True)
    revealed: bool = field(default=False, kw_only=True)

    def matches(self, game: Game, ctx: Ctx, event: Event) -> bool:
        return event.to != self.to and self.pattern.matches(game, ctx, event)

    def replace(self, game: Game, bound: Bound, event: Event) -> Play[list[Event]]:
        assert isinstance(event, Move)
        obj = game.objects[event.subject]
        if self.optional:
            prompt = f"Put {game.name_of(obj.id)} into its owner's {ZONE_NAMES[self.to]} instead?"
            if not (yield from ask.confirm(game, bound.ctx.controller, prompt, bound.ctx.source)):
                return [event]
        if self.revealed:
            reveal(game, [obj])
        event.redirect(self.to, self.position)
        if self.to == EXILE:
            event.linked_to = bound.ctx  # 607.2b
        if self.counter:
            event.add_counters(self.counter, 1)
        if self.also is not None:
            yield from self.also.effect.run(game, event_context(bound.ctx, event))
        if not self.shuffled:
            return [event]
        if obj.zone != BATTLEFIELD:
            reveal(game, [obj])
        return [event, _ThenShuffling(obj.owner, event, bound.ctx.controller)]

    def gist_verb(self) -> GistVerb:
        return GistVerb.REROUTE

    def text(self) -> str:
        how = " and is shuffled in" if self.shuffled else ""
        if self.position < 0:
            how += " at the bottom"
        how += f" with a {self.counter} counter" if self.counter else ""
        also = f", and {self.also.effect.text()}" if self.also is not None else ""
        goes = "may go" if self.optional else "is revealed and goes" if self.revealed else "goes"
        return self.says(f"it {goes} to {ZONE_NAMES[self.to]}{how} instead{also}")


@dataclass(frozen=True)
class MoreTokens(Interception):
    """`amount` of another token are created as well or, with `replacing`, instead."""

    token: Face
    amount: Amount = ONE
    replacing: bool = field(default=False, kw_only=True)

    def replace(self, game: Game, bound: Bound, event: Event) -> Play[list[Event]]:
        yield from ()
        assert isinstance(event, CreateTokens)
        count = self.amount.count(game, event_context(bound.ctx, event))
        card = Card(self.token.name, (self.token,), Layout.TOKEN)
        more = CreateTokens(event.player, card, count, event.cause)
        more.tapped, more.how = event.tapped, event.how
        return [more] if self.replacing else [event, more]

    def adds_once(self) -> bool:
        return not self.replacing and isinstance(self.amount, Num)

    def gist_verb(self) -> GistVerb:
        return GistVerb.MORE_TOKENS

    def text(self) -> str:
        count = self.amount.text().replace("that much", "that many")
        token = (
            self.token.text()
            if self.amount == ONE
            else self.token.text().replace(" token", " tokens", 1)
        )
        return self.says(f"{'instead' if self.replacing else 'also'} create {count} {token}")


@dataclass(frozen=True)
class OfTokens(Narrowed):
    """The tokens about to be created fit a description."""

    fits: Filter

    def also(self, game: Game, ctx: Ctx, event: Event) -> bool:
        assert isinstance(event, CreateTokens)
        chars = event.card.faces[event.side].chars()
        token = Obj(NOBODY, event.card, chars, event.player, BATTLEFIELD)
        token.token = True
        return self.fits.test(game, ctx, token)

    def text(self) -> str:
        return self.pattern.text().replace("tokens", plural(self.fits.text()))


@dataclass(frozen=True)
class EnterInstead(Interception):
    """The card is put onto the battlefield instead, and still counts as moved in the same way."""

    how: tuple[Arrival, ...] = ()

    def replace(self, game: Game, bound: Bound, event: Event) -> Play[list[Event]]:
        move = Move(
            game, game.objects[event.subject], BATTLEFIELD, event.verb or Verb.PUT, event.cause
        )
        yield from arranged(game, bound.ctx, move, self.how)
        return [move]

    def gist_verb(self) -> GistVerb:
        return GistVerb.ENTER_INSTEAD

    def text(self) -> str:
        how = "".join([f" {arrival.text()}" for arrival in self.how])
        return self.says(f"it is put onto the battlefield{how} instead")
