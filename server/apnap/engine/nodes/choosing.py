"""Choices made among several objects: limits on sets, piles, and keeping some."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Final

from apnap.engine import ask
from apnap.engine.actions import reveal
from apnap.engine.context import Ctx
from apnap.engine.english import counted, does, every, listed, ordinal
from apnap.engine.game import Game
from apnap.engine.jointly import Jointly
from apnap.engine.node import Play
from apnap.engine.nodes.base import Amount, Effect, Filter, Selector
from apnap.engine.nodes.census import aspects
from apnap.engine.nodes.choices import chosen
from apnap.engine.nodes.filters import stat_of
from apnap.engine.nodes.flow import PlayerEffect
from apnap.engine.nodes.moving import put_in_library
from apnap.engine.objects import Obj
from apnap.engine.subtypes import CARD_TYPES_OF
from apnap.engine.terms import BATTLEFIELD, HIDDEN, LAND
from apnap.engine.zones import BOTTOM


def _values(obj: Obj, aspect: str) -> set[str]:
    if aspect == "owner" or aspect == "controller":
        return {str(obj.owner if aspect == "owner" else obj.controller)}
    if aspect == "land type":
        return {name for name in obj.chars.subtypes if CARD_TYPES_OF.get(name) == LAND}
    return {str(value) for value in aspects(obj, aspect)}


@dataclass(frozen=True)
class Alike(Jointly):
    """They all share an aspect or, with `differ`, no two do."""

    aspect: str
    differ: bool = False

    def allows(self, game: Game, ctx: Ctx, objects: list[Obj]) -> bool:
        values = [_values(obj, self.aspect) for obj in objects]
        if len(values) < 2:
            return True
        if self.differ:
            return len(set[str]().union(*values)) == sum([len(each) for each in values])
        return bool(values[0].intersection(*values))

    def text(self) -> str:
        if self.aspect == "owner":
            return "from a single graveyard"
        return f"with different {self.aspect}s" if self.differ else f"that share a {self.aspect}"


@dataclass(frozen=True)
class Totalling(Jointly):
    stat: str
    most: Amount

    def allows(self, game: Game, ctx: Ctx, objects: list[Obj]) -> bool:
        return sum([stat_of(obj, self.stat) for obj in objects]) <= self.most.value(game, ctx)

    def text(self) -> str:
        return f"with total {self.stat} at most {self.most.text()}"


@dataclass(frozen=True)
class OnePerPlayer(Jointly):
    """ "For each opponent, ... target ... that player controls". A card counts as its owner's."""

    required: bool = False

    def allows(self, game: Game, ctx: Ctx, objects: list[Obj]) -> bool:
        return len({obj.controller for obj in objects}) == len(objects)

    def test(self, game: Game, ctx: Ctx, obj: Obj) -> bool:
        return ctx.numbers.get(f"chosen for {obj.id}", obj.controller) == obj.controller

    def fills(self) -> bool:
        return self.required

    def note_choice(self, ctx: Ctx, objects: list[Obj]) -> None:
        for obj in objects:
            ctx.set_number(f"chosen for {obj.id}", obj.controller)

    def text(self) -> str:
        return f"({'exactly' if self.required else 'at most'} one for each player)"


def choose_opponent(game: Game, ctx: Ctx, seat: int) -> Play[int]:
    seats = game.opponents(seat)
    if len(seats) > 1:
        seats = yield from ask.pick_refs(game, seat, "Choose an opponent", seats, source=ctx.source)
    return seats[0]


@dataclass(frozen=True)
class AnOpponent(Selector):
    """An opponent whom the controller chooses when one is first needed."""

    def select(self, game: Game, ctx: Ctx) -> list[int]:
        return ctx.recall("an opponent")

    def choose(self, game: Game, ctx: Ctx) -> Play[list[int]]:
        if not self.live(game, ctx):
            ctx.remember("an opponent", [(yield from choose_opponent(game, ctx, ctx.controller))])
        return self.live(game, ctx)

    def names_players(self) -> bool:
        return True

    def text(self) -> str:
        return "an opponent"


@dataclass(frozen=True)
class AllBut(Selector):
    """The members of a group that the actor does not choose as any of `kept`."""

    group: Selector
    kept: tuple[Selector, ...]

    def select(self, game: Game, ctx: Ctx) -> list[int]:
        raise TypeError(f'"{self.text()}" needs a choice')

    def choose(self, game: Game, ctx: Ctx) -> Play[list[int]]:
        kept, words = list[int](), ctx.words
        ctx.set_word("topic", "keep")
        for some in self.kept:
            kept.extend((yield from some.choose(game, ctx)))
        ctx.words = words
        return [ref for ref in self.group.live(game, ctx) if ref not in kept]

    def available(self, game: Game, ctx: Ctx) -> bool:
        return True

    def is_group(self) -> bool:
        return True

    def text(self) -> str:
        kept = listed([some.text() for some in self.kept])
        return f"{every(self.group.text())} except {kept} of their choice"


@dataclass(frozen=True)
class Separate(PlayerEffect):
    """Rule 700.3: `who` makes two piles, for `OnePile` to choose between."""

    what: Selector
    face_down: bool = False  # the first pile is, and the second is revealed

    def act(self, game: Game, ctx: Ctx, seat: int) -> Play[None]:
        refs = yield from self.what.choose(game, ctx)
        prompt = f"Choose the {'face-down' if self.face_down else 'first'} pile"
        first = yield from ask.pick_refs(game, seat, prompt, refs, 0, len(refs), ctx.source, "pile")
        if self.face_down:
            reveal(game, game.lookup([ref for ref in refs if ref not in first]))
        ctx.remember("first pile", first)
        ctx.remember("pile", refs)

    def sets_pile(self) -> bool:
        return True

    def text(self) -> str:
        piles = "a face-down pile and a face-up pile" if self.face_down else "two piles"
        return self.says(f"separate {self.what.text()} into {piles}")


def _pile_label(game: Game, seat: int, pile: list[int]) -> str:
    cards = game.lookup(pile)
    hidden = [card for card in cards if card.zone & HIDDEN or card.face_down]
    if any(
        not game.seen.get(card.id, 0) >> seat & 1 for card in hidden if card.zone != BATTLEFIELD
    ):
        return counted(str(len(cards)), "face-down card").capitalize()
    return listed([game.name_of(card.id) for card in cards]) or "Nothing"


@dataclass(frozen=True)
class OnePile(Selector):
    """The pile that the actor chooses, if none is chosen yet. The other is then "the rest"."""

    def select(self, game: Game, ctx: Ctx) -> list[int]:
        return ctx.recall("chosen pile")

    def choose(self, game: Game, ctx: Ctx) -> Play[list[int]]:
        if "chosen pile" not in ctx.refs:
            first = ctx.recall("first pile")
            piles = [first, [ref for ref in ctx.recall("pile") if ref not in first]]
            names = [_pile_label(game, ctx.actor, pile) for pile in piles]
            place = yield from ask.pick_word(game, ctx.actor, "Choose a pile", names, ctx.source)
            ctx.remember("chosen pile", piles[place])
            ctx.remember("pile", piles[1 - place])
        return self.live(game, ctx)

    def available(self, game: Game, ctx: Ctx) -> bool:
        return True

    def is_group(self) -> bool:
        return True

    def text(self) -> str:
        return "one pile"


@dataclass(frozen=True)
class TopOrBottom(Effect):
    """`who` chooses the end of its owner's library that each object goes to."""

    who: Selector
    what: Selector
    top: int = 0

    def run(self, game: Game, ctx: Ctx) -> Play[None]:
        for seat in self.who.seats(game, ctx):
            for obj in game.lookup((yield from self.what.choose(game, ctx))):
                prompt = f"Put {game.name_of(obj.id)} near the top, rather than on the bottom?"
                high = yield from ask.confirm(game, seat, prompt, ctx.source)
                yield from put_in_library(game, ctx, [obj], self.top if high else BOTTOM, seat)

    def text(self) -> str:
        top = f"{ordinal(self.top + 1)} from the top" if self.top else "on top"
        where = f"{top} or on the bottom of its owner's library, as they choose"
        return does(self.who.text(), f"put {self.what.text()} {where}")


GUESSED: Final = "guessed right"


@dataclass(frozen=True)
class Guess(PlayerEffect):
    """`who` guesses whether `what` fits. The number `GUESSED` is 1 if they are right."""

    what: Selector
    fits: Filter

    def act(self, game: Game, ctx: Ctx, seat: int) -> Play[None]:
        prompt = f"Guess whether the card is {self.fits.text()}"
        guess = yield from ask.pick_word(game, seat, prompt, ["It is", "It is not"], ctx.source)
        game.log("choice", f"${seat} guesses that it is{' not' * guess}")
        cards = game.lookup(self.what.select(game, ctx))
        right = [card for card in cards if self.fits.test(game, ctx, card) != bool(guess)]
        ctx.set_number(GUESSED, len(right))

    def text(self) -> str:
        return self.says(f"guess whether {self.what.text()} is {self.fits.text()}")


@dataclass(frozen=True)
class OfChosenKind(Filter):
    """After "choose land or nonland"."""

    def test(self, game: Game, ctx: Ctx, obj: Obj) -> bool:
        return chosen(game, ctx, "kind") == ("land" if obj.chars.types & LAND else "nonland")

    def text(self) -> str:
        return "of the chosen kind"
