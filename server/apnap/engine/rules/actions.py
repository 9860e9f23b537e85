"""The keyword actions that the rules themselves perform (701): draw, discard, destroy, create."""

from __future__ import annotations

from typing import TYPE_CHECKING

from apnap.engine.model import ask
from apnap.engine.model.card import Card
from apnap.engine.model.context import Ctx
from apnap.engine.model.event_terms import EventKind, Manner, Verb
from apnap.engine.model.events import Event
from apnap.engine.model.game import EVERYONE
from apnap.engine.model.limits import may_repeat, room_for_tokens, spend_work
from apnap.engine.model.node import Play
from apnap.engine.model.notes import Note, TurnNote
from apnap.engine.model.objects import Obj
from apnap.engine.model.rule_keys import RuleKey
from apnap.engine.model.terms import BATTLEFIELD, DRAW, GRAVEYARD, HAND, NOBODY, NOWHERE
from apnap.engine.rules.counters import RemoveCounters
from apnap.engine.rules.layers import refresh
from apnap.engine.rules.pipeline import announce, happen
from apnap.engine.rules.replacement import replace
from apnap.engine.rules.zones import Arrival, Move, arranged, is_safe_from, move

if TYPE_CHECKING:
    from apnap.engine.model.game import Game


class DrawCard(Event):
    """Rule 121: cards are drawn one at a time."""

    __slots__ = ()

    def __init__(self, seat: int, cause: Ctx | None) -> None:
        source = cause.source if cause is not None else NOBODY
        super().__init__(EventKind.DRAW, NOBODY, seat, source, 1, None, cause)

    def commit(self, game: Game) -> bool:
        player = game.players[self.player]
        if not player.library:
            player.note(Note.DREW_FROM_NOTHING)  # 704.5b
            game.unsettled = True
            return False
        place = 0 if game.ruled(RuleKey.DRAWS_FROM_BOTTOM, self.player) else -1
        drawn = Move(game, player.library[place], HAND, Verb.DRAWN, self.cause)
        drawn.commit(game)
        self.subject = drawn.new
        if game.turn.step == DRAW and game.turn.active == self.player:
            if not game.uses.get(TurnNote.FIRST_DRAWN):
                game.use(TurnNote.FIRST_DRAWN, drawn.new)
        if game.journal is not None:
            mine = 1 << self.player
            game.log("draw", f"${self.player} draws {game.name_of(drawn.new)}", seats=mine)
            game.log("draw", f"${self.player} draws a card", seats=~mine)
        return True


def may_draw(game: Game, seat: int, count: int) -> bool:
    """Whether no effect forbids any of that many draws (121.2b, 121.3)."""
    if game.ruled(RuleKey.CANT_DRAW, seat):
        return False
    if RuleKey.DRAWS_AT_MOST not in game.index.rules:
        return True
    drawn = sum([event.kind is EventKind.DRAW and event.player == seat for event in game.history])
    return all(drawn + count <= most for most in game.rule_numbers(RuleKey.DRAWS_AT_MOST, seat))


def draw(game: Game, seat: int, count: int, cause: Ctx | None = None) -> Play[None]:
    """Rule 121.2a: an effect on the number of cards applies before any of them is drawn."""
    refresh(game)
    if EventKind.DRAW_CARDS in game.index.replacements:
        return _draw_as_replaced(
            game, Event(EventKind.DRAW_CARDS, player=seat, amount=count), cause
        )
    return _draw_each(game, seat, count, cause)


def _draw_as_replaced(game: Game, instruction: Event, cause: Ctx | None) -> Play[None]:
    outer, instruction.cause = game.applying, cause
    for event in (yield from replace(game, instruction)):
        game.applying = (*outer, *event.applied)  # 614.5
        yield from _draw_each(game, event.player, event.amount, cause)
    game.applying = outer


def _draw_each(game: Game, seat: int, count: int, cause: Ctx | None) -> Play[None]:
    for _ in range(count):
        if not may_repeat(game) or not may_draw(game, seat, 1):
            return
        failed = Note.DREW_FROM_NOTHING in game.players[seat].notes
        if (
            failed
            and EventKind.DRAW not in game.index.replacements
            and not game.players[seat].library
        ):
            return
        drawing = DrawCard(seat, cause)
        yield from happen(game, [drawing])
        if drawing.subject == NOBODY and not game.applying:
            game.use((TurnNote.DRAW_REPLACED, seat))
        if Note.COVERED in game.notes and _might_be_a_miracle(game, drawing):
            yield from ask.cover(game, seat)


def _might_be_a_miracle(game: Game, drawing: DrawCard) -> bool:
    """Rule 702.94a: whether it is a first card of the turn, about which nothing was asked."""
    for event in game.history:
        if event.kind is EventKind.DRAW and event.player == drawing.player:
            return event is drawing and not game.objects[drawing.subject].has("miracle")
    return False


def keeps_hand(game: Game, seat: int, cause: Ctx | None) -> bool:
    """Whether an effect stops this spell or ability from having the player discard anything."""
    theirs = cause is not None and cause.controller != seat
    return theirs and game.ruled(RuleKey.CANT_BE_MADE_TO_DISCARD, seat) is not None


def discard(game: Game, cards: list[Obj], cause: Ctx | None = None) -> Play[None]:
    cards = [card for card in cards if not keeps_hand(game, card.owner, cause)]
    yield from move(game, [c for c in cards if c.zone == HAND], GRAVEYARD, Verb.DISCARDED, cause)


def is_spared(game: Game, seat: int, cause: Ctx | None) -> bool:
    """Whether an effect stops this spell or ability from having the player sacrifice anything."""
    theirs = cause is not None and cause.controller != seat
    return theirs and game.ruled(RuleKey.CANT_BE_MADE_TO_SACRIFICE, seat) is not None


def can_sacrifice(game: Game, obj: Obj, cause: Ctx | None) -> bool:
    return not game.index.rules or not (
        game.ruled(RuleKey.CANT_BE_SACRIFICED, obj.id)
        or is_spared(game, obj.controller, cause)
        or is_safe_from(game, obj, cause)
    )


def sacrifice(game: Game, permanents: list[Obj], cause: Ctx | None = None) -> Play[None]:
    able = [obj for obj in permanents if can_sacrifice(game, obj, cause)]
    yield from move(game, able, GRAVEYARD, Verb.SACRIFICED, cause)


def reveal(game: Game, cards: list[Obj], cause: Ctx | None = None) -> None:
    """Rule 701.20."""
    for card in cards:
        game.show(card, EVERYONE)
        game.log("reveal", f"${card.owner} reveals {card.card.name}")
        if cause is not None:
            cause.record(Verb.REVEALED, card.id, 1)


def as_replaced(game: Game, action: Event) -> Play[int]:
    """The amount of a keyword action that is left to do once replacement effects apply (614.1a)."""
    refresh(game)
    if action.kind not in game.index.replacements:
        return action.amount
    left = yield from replace(game, action)
    return sum([event.amount for event in left])


def cards_to_mill(game: Game, seat: int, count: int) -> Play[list[Obj]]:
    count = yield from as_replaced(game, Event(EventKind.MILL, seat, seat, amount=count))
    return game.top_cards(seat, count)


def mill(game: Game, seat: int, count: int, cause: Ctx | None = None) -> Play[list[Event]]:
    """Rule 701.17."""
    cards = yield from cards_to_mill(game, seat, count)
    return (yield from move(game, cards, GRAVEYARD, Verb.MILLED, cause))


class Destruction(Event):
    """Rule 701.8."""

    __slots__ = ()

    def __init__(self, ref: int, cause: Ctx | None, manner: Manner | None = None) -> None:
        source = cause.source if cause is not None else NOBODY
        seat = cause.controller if cause is not None else NOBODY
        super().__init__(EventKind.DESTROY, ref, seat, source, 1, manner, cause)

    def results(self, game: Game) -> list[Event]:
        obj = game.objects[self.subject]
        if self.cause is not None and "shield" in obj.counters:
            self.amount = 0
            return [RemoveCounters(obj.id, "shield", 1, None)]  # 122.1c
        return [Move(game, obj, GRAVEYARD, Verb.DESTROYED, self.cause)]

    def commit(self, game: Game) -> bool:
        return self.amount > 0


def destructions(
    permanents: list[Obj], cause: Ctx | None, manner: Manner | None = None
) -> list[Event]:
    """Rule 702.12b: nothing can replace the destruction of what is indestructible."""
    return [Destruction(o.id, cause, manner) for o in permanents if not o.has("indestructible")]


class CreateTokens(Event):
    """Rule 701.7. Replacement effects may change `amount` or `card`."""

    __slots__ = ("card", "entries", "how", "side", "tapped")

    def __init__(self, seat: int, card: Card, count: int, cause: Ctx | None) -> None:
        source = cause.source if cause is not None else NOBODY
        super().__init__(EventKind.CREATE, NOBODY, seat, source, count, None, cause)
        self.card = card
        self.side = 0
        self.tapped = False
        self.how: tuple[Arrival, ...] = ()
        self.entries: list[Event] = []

    def needs_preparing(self) -> bool:
        return True

    def prepare(self, game: Game) -> Play[bool]:
        self.amount = room_for_tokens(game, self.player, self.amount)
        for _ in range(self.amount):
            spend_work(game, 1)
            pattern = game.new_object(self.card, self.player, NOWHERE)
            pattern.token = pattern.gone = True
            game.objects[pattern.id] = pattern
            entry = Move(game, pattern, BATTLEFIELD, Verb.CREATED, self.cause).as_side(self.side)
            entry.entering().tapped = self.tapped
            if self.source != NOBODY:
                entry.entering().note(Note.PUT_BY, self.source)  # 607.2c
            if self.cause is None or (yield from arranged(game, self.cause, entry, self.how)):
                self.entries.append(entry)
        return bool(self.entries)

    def results(self, game: Game) -> list[Event]:
        entries, self.entries = self.entries, []
        return entries


def counter(game: Game, obj: Obj, cause: Ctx, to: int = GRAVEYARD, position: int = 0) -> Play[None]:
    """Rule 701.6."""
    if game.ruled(RuleKey.CANT_BE_COUNTERED, obj.id, cause.source):
        game.log("counter", f"{game.name_of(obj.id)} can't be countered", "101.2")
        return
    countering = Event(EventKind.COUNTER, obj.id, cause.controller, cause.source)
    if not (yield from as_replaced(game, countering)):
        return
    if obj.ability is not None:
        game.log("counter", f"The ability of {game.name_of(obj.id)} is countered")
        game.remove(obj)
        cause.record(Verb.COUNTERED, obj.id, 1)
    else:
        leaving = Move(game, obj, to, Verb.COUNTERED, cause)
        leaving.position = position
        yield from happen(game, [leaving])
    announce(game, countering)
