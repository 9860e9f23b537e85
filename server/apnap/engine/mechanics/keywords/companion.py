"""The conditions that companions set for a starting deck (702.139a)."""

from __future__ import annotations

from dataclasses import dataclass, field

from apnap.engine.model.game import Game
from apnap.engine.model.kinds import Filter
from apnap.engine.model.objects import Obj
from apnap.engine.phrases.characteristics import Aspect, aspects
from apnap.engine.turn.companions import DeckCondition


def _fitting(game: Game, deck: list[Obj], what: Filter) -> list[Obj]:
    return [card for card in deck if what.test(game, card.context(), card)]


@dataclass(frozen=True)
class EachCard(DeckCondition):
    among: Filter
    fits: Filter

    def is_met(self, game: Game, deck: list[Obj], least: int) -> bool:
        cards = _fitting(game, deck, self.among)
        return len(_fitting(game, cards, self.fits)) == len(cards)

    def text(self) -> str:
        return f"each {self.among.text()} in your starting deck fits this: {self.fits.text()}"


@dataclass(frozen=True)
class CardsCompared(DeckCondition):
    """They all have some value of `aspect` in common or, with `differ`, no two have."""

    among: Filter
    aspect: Aspect
    differ: bool = field(default=False, kw_only=True)

    def is_met(self, game: Game, deck: list[Obj], least: int) -> bool:
        each = [set(aspects(card, self.aspect)) for card in _fitting(game, deck, self.among)]
        if self.differ:
            return len({value for own in each for value in own}) == sum([len(own) for own in each])
        return not each or any(all(value in own for own in each) for value in each[0])

    def text(self) -> str:
        relation = "has a different" if self.differ else "shares a"
        return f"each {self.among.text()} in your starting deck {relation} {self.aspect}"


@dataclass(frozen=True)
class Oversize(DeckCondition):
    extra: int

    def is_met(self, game: Game, deck: list[Obj], least: int) -> bool:
        return len(deck) >= least + self.extra

    def text(self) -> str:
        return f"your starting deck has at least {self.extra} cards more than the minimum"


@dataclass(frozen=True)
class NoRepeatedSymbol(DeckCondition):
    def is_met(self, game: Game, deck: list[Obj], least: int) -> bool:
        return not any(_repeats_a_symbol(card) for card in deck)

    def text(self) -> str:
        return "no card in your starting deck has the same symbol twice in its mana cost"


def _repeats_a_symbol(card: Obj) -> bool:
    """A split card has the symbols of both halves (709.4b), and two may be the same number."""
    faces = card.card.faces if card.card.whole is not None else card.card.faces[:1]
    costs = "".join([face.cost.text() for face in faces if face.cost is not None])
    symbols = costs.split("}")[:-1]
    return len(set(symbols)) < len(symbols)


@dataclass(frozen=True)
class EachActivates(DeckCondition):
    """Each of `among` has an activated ability."""

    among: Filter

    def is_met(self, game: Game, deck: list[Obj], least: int) -> bool:
        kits = [card.chars.kit for card in _fitting(game, deck, self.among)]
        return all(kit.mana or any(not one.special for one in kit.activated) for kit in kits)

    def text(self) -> str:
        return f"each {self.among.text()} in your starting deck has an activated ability"
