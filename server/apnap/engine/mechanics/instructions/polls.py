"""Words and numbers that several players each choose, openly in turn (101.4) or in secret."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import Final

from apnap.engine.mechanics.instructions.choices import WordSort, likeliest_first
from apnap.engine.model import ask
from apnap.engine.model.context import Ctx
from apnap.engine.model.english import does, listed, possessive
from apnap.engine.model.game import Game
from apnap.engine.model.kinds import Amount, Effect, Filter, Selector
from apnap.engine.model.memory import Memory
from apnap.engine.model.node import Play
from apnap.engine.model.notes import NO_NOTES, Note
from apnap.engine.model.objects import Obj
from apnap.engine.model.roles import Roles
from apnap.engine.model.subtypes import CREATURE_TYPES
from apnap.engine.phrases.players import in_turn_order
from apnap.engine.phrases.qualities import has_subtype
from apnap.engine.phrases.references import Recall
from apnap_protocol.gist_verbs import GistVerb

ANY_NUMBER: Final = 1_000
"""The most that a player who may name any number is offered."""


@dataclass(frozen=True)
class Poll(Effect):
    """Each of `who` chooses one of `words`, or has it chosen for them by a `chooser`.

    With no `words`, they choose a creature type. `Answered` tells who chose what.
    """

    who: Selector
    words: tuple[str, ...] = ()
    secret: bool = field(default=False, kw_only=True)
    chooser: Selector | None = None

    def run(self, game: Game, ctx: Ctx) -> Play[None]:
        told: list[str] = []
        for word in self.words:
            ctx.remember((Memory.ANSWER, word), [])  # in an earlier round
        for seat in in_turn_order(game, self.who.seats(game, ctx)):
            askers = [seat] if self.chooser is None else self.chooser.seats(game, ctx)
            for asked in askers:
                word = yield from self._ask(game, ctx, asked, seat)
                ctx.record((Memory.ANSWER, word), seat, 1)
                if ctx.source in ctx.recall(Memory.ENTERING):  # 607.2d
                    game.objects[ctx.source].note((Note.ANSWER, word, seat))
                told.append(f"${asked} chooses {word}" + ("" if asked == seat else f" for ${seat}"))
                if not self.secret:
                    game.log("choice", told.pop())
        for line in told:
            game.log("choice", line)

    def _ask(self, game: Game, ctx: Ctx, asked: int, seat: int) -> Play[str]:
        words = list(self.words) or likeliest_first(game, asked, sorted(CREATURE_TYPES))
        prompt = f"{'Secretly choose' if self.secret else 'Choose'} {self._options()}"
        prompt += "" if self.chooser is None else f" for ${seat}"
        topic = "" if self.words else WordSort.CREATURE_TYPE.value
        return words[(yield from ask.pick_word(game, asked, prompt, words, ctx.source, topic))]

    def _options(self) -> str:
        return listed(list(self.words), "or") if self.words else "a creature type"

    def roles(self) -> Roles:
        return Roles(actor=self.who)

    def gist_verb(self) -> GistVerb:
        return GistVerb.CHOOSE_WORD

    def text(self) -> str:
        verb = f"choose {self._options()}" + (" in secret" if self.secret else "")
        if self.chooser is not None:
            return f"for {self.who.text()}, {does(self.chooser.text(), verb)}"
        return does(self.who.text(), verb)


@dataclass(frozen=True)
class CountAs(Effect):
    """The actor is from now on among those who `Answered` with `word`."""

    word: str

    def apply(self, game: Game, ctx: Ctx) -> None:
        ctx.record((Memory.ANSWER, self.word), ctx.actor, 1)

    def gist_verb(self) -> GistVerb:
        return GistVerb.MARK

    def text(self) -> str:
        return f"they have chosen {self.word}"


@dataclass(frozen=True)
class Answered(Selector):
    """The players who chose `word` in this ability, or as its source entered."""

    word: str

    def select(self, game: Game, ctx: Ctx) -> list[int]:
        seats, source = ctx.recall((Memory.ANSWER, self.word)), game.objects.get(ctx.source)
        notes = source.notes if source is not None else NO_NOTES
        return [s for s in game.apnap() if s in seats or (Note.ANSWER, self.word, s) in notes]

    def names_players(self) -> bool:
        return True

    def is_group(self) -> bool:
        return True

    def text(self) -> str:
        return f"each player whose choice is {self.word}"


@dataclass(frozen=True)
class OfAnsweredType(Filter):
    """It has one of the creature types that were chosen in a `Poll`."""

    def test(self, game: Game, ctx: Ctx, obj: Obj) -> bool:
        keys = [key for key in ctx.refs if isinstance(key, tuple) and key[0] is Memory.ANSWER]
        return any(has_subtype(obj, str(key[1])) for key in keys)

    def text(self) -> str:
        return "of a type chosen this way"


@dataclass(frozen=True)
class NameNumbers(Effect):
    """Each of `who` chooses a number, on which their life may depend. All are told at once."""

    who: Selector
    least: int = 0

    def run(self, game: Game, ctx: Ctx) -> Play[None]:
        seats = in_turn_order(game, self.who.seats(game, ctx))
        allowed = list(range(self.least, ANY_NUMBER + 1))
        prompt = "Choose a number; it may cost you that much life"
        for seat in seats:
            number = yield from ask.number(game, seat, prompt, allowed, ctx.source, "amount")
            ctx.set_number((Memory.NUMBER, seat), number)
        for seat in seats:
            game.log("choice", f"${seat} chooses {ctx.numbers[Memory.NUMBER, seat]}")

    def roles(self) -> Roles:
        return Roles(actor=self.who)

    def gist_verb(self) -> GistVerb:
        return GistVerb.CHOOSE_WORD

    def text(self) -> str:
        secret = " in secret" if self.who.is_group() else ""
        return does(self.who.text(), f"choose a number {self.least} or greater{secret}")


@dataclass(frozen=True)
class NumberOf(Amount):
    """The number that a player has chosen, guessed or bid in this ability."""

    who: Selector

    def value(self, game: Game, ctx: Ctx) -> int:
        seats = self.who.select(game, ctx)
        return sum([ctx.numbers.get((Memory.NUMBER, seat), 0) for seat in seats])

    def text(self) -> str:
        return f"({possessive(self.who.text())} number)"


@dataclass(frozen=True)
class GuessNumber(Effect):
    """The controller secretly chooses a new number from 1 to `most`, and `who` guesses it.

    New is not chosen for the source before. Each player's is then their `NumberOf`.
    """

    who: Selector
    most: int

    def _unused(self, game: Game, ctx: Ctx) -> list[int]:
        numbers = range(1, self.most + 1)
        return [n for n in numbers if (Note.NUMBER_CHOSEN, ctx.source, n) not in game.notes]

    def possible(self, game: Game, ctx: Ctx) -> bool:
        return bool(self._unused(game, ctx))

    def run(self, game: Game, ctx: Ctx) -> Play[None]:
        unused, owner = self._unused(game, ctx), ctx.controller
        if not unused:
            return
        secret = yield from ask.number(game, owner, "Secretly choose a number", unused, ctx.source)
        for seat in (yield from self.who.choose(game, ctx)):
            allowed = list(range(1, self.most + 1))
            prompt = f"Guess the number: it is {listed([str(n) for n in unused], 'or')}"
            guess = yield from ask.number(game, seat, prompt, allowed, ctx.source)
            ctx.set_number((Memory.NUMBER, seat), guess)
            game.log("choice", f"${seat} guesses {guess}")
        ctx.set_number((Memory.NUMBER, owner), secret)
        game.note((Note.NUMBER_CHOSEN, ctx.source, secret))
        game.log("choice", f"${owner} chose {secret}")

    def roles(self) -> Roles:
        return Roles(actor=self.who)

    def gist_verb(self) -> GistVerb:
        return GistVerb.GUESS

    def text(self) -> str:
        secret = f"secretly choose a number from 1 to {self.most} that hasn't been chosen"
        return f"{secret}, and {does(self.who.text(), 'guess it')}"


HIGH_BIDDER: Final = Recall(Memory.HIGH_BIDDER, "the high bidder")


@dataclass(frozen=True)
class BidLife(Effect):
    """The controller opens with `opening`, or any number. Then `who` bid until a bid stands.

    It is the `NumberOf` the `HIGH_BIDDER`.
    """

    who: Selector
    opening: int | None = None

    def run(self, game: Game, ctx: Ctx) -> Play[None]:
        leader, seats = ctx.controller, self.who.seats(game, ctx)
        high = self.opening or 0
        if self.opening is None:
            high = yield from self._bid(game, ctx, leader, 0, "Bid how much life?")
        game.log("choice", f"${leader} bids {high}")
        seat = (leader + game.direction()) % len(game.players)
        while seat != leader and high < ANY_NUMBER:
            if seat in seats and game.exists(seat):
                prompt = f"Bid more than {high} life, or pass with {high}"
                bid = yield from self._bid(game, ctx, seat, high, prompt)
                game.log("choice", f"${seat} bids {bid}" if bid > high else f"${seat} passes")
                if bid > high:
                    leader, high = seat, bid
            seat = (seat + game.direction()) % len(game.players)
        ctx.remember(Memory.HIGH_BIDDER, [leader])
        ctx.set_number((Memory.NUMBER, leader), high)

    def _bid(self, game: Game, ctx: Ctx, seat: int, least: int, prompt: str) -> Play[int]:
        allowed = list(range(least, ANY_NUMBER + 1))
        return ask.number(game, seat, prompt, allowed, ctx.source, "amount")

    def roles(self) -> Roles:
        return Roles(actor=self.who)

    def text(self) -> str:
        opening = "any number" if self.opening is None else str(self.opening)
        return f"you bid {opening}, and {self.who.text()} may bid more life until a bid stands"
