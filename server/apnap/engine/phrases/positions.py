"""Cards picked out by their place in a library or a graveyard (401.2, 404.2)."""

from __future__ import annotations

from dataclasses import dataclass, field

from apnap.engine.model.context import Ctx
from apnap.engine.model.english import counted, plural, possessive, spelt
from apnap.engine.model.event_terms import EventKind
from apnap.engine.model.game import Game
from apnap.engine.model.kinds import Amount, Selector
from apnap.engine.phrases.amounts import ONE
from apnap.engine.phrases.selectors import noun


@dataclass(frozen=True)
class TopCards(Selector):
    who: Selector
    amount: Amount = ONE

    def select(self, game: Game, ctx: Ctx) -> list[int]:
        count, seats = self.amount.count(game, ctx), self.who.seats(game, ctx)
        return [card.id for seat in seats for card in game.top_cards(seat, count)]

    def available(self, game: Game, ctx: Ctx) -> bool:
        return len(self.select(game, ctx)) >= self.amount.count(game, ctx)

    def text(self) -> str:
        if self.amount.text().startswith(("(", "that ")):
            cards = counted(self.amount.text(), "card")
            return f"{cards} from the top of {possessive(self.who.text())} library"
        cards = "card" if self.amount == ONE else f"{spelt(self.amount.text())} cards"
        return f"the top {cards} of {possessive(self.who.text())} library"


@dataclass(frozen=True)
class BottomCards(Selector):
    who: Selector
    amount: Amount = ONE

    def select(self, game: Game, ctx: Ctx) -> list[int]:
        count, seats = self.amount.count(game, ctx), self.who.seats(game, ctx)
        return [card.id for seat in seats for card in game.players[seat].library[:count]]

    def text(self) -> str:
        cards = counted(self.amount.text(), "card")
        return f"{cards} from the bottom of {possessive(self.who.text())} library"


@dataclass(frozen=True)
class LibraryTop(Selector):
    """Whatever is on top of a library at the time, where `TopCards` would be locked in."""

    who: Selector

    def select(self, game: Game, ctx: Ctx) -> list[int]:
        libraries = [game.players[seat].library for seat in self.who.seats(game, ctx)]
        return [library[-1].id for library in libraries if library]

    def is_group(self) -> bool:
        return True

    def text(self) -> str:
        return f"the top card of {possessive(self.who.text())} library"


@dataclass(frozen=True)
class ByGraveyardOrder(Selector):
    """A phrase that makes the order of a graveyard matter."""


@dataclass(frozen=True)
class Newest(ByGraveyardOrder):
    """Those nearest the top of a graveyard (404.2)."""

    what: Selector
    count: int = 1

    def select(self, game: Game, ctx: Ctx) -> list[int]:
        return self.what.select(game, ctx)[-self.count :]

    def available(self, game: Game, ctx: Ctx) -> bool:
        return len(self.select(game, ctx)) == self.count

    def text(self) -> str:
        if self.count > 1:
            return f"the top {self.count} {plural(noun(self.what))}"
        return f"the top {noun(self.what)}"


@dataclass(frozen=True)
class Oldest(ByGraveyardOrder):
    """The one nearest the bottom of a graveyard."""

    what: Selector

    def select(self, game: Game, ctx: Ctx) -> list[int]:
        return self.what.select(game, ctx)[:1]

    def text(self) -> str:
        return f"the bottom {noun(self.what)}"


@dataclass(frozen=True)
class CardsAbove(ByGraveyardOrder):
    """The cards above the source in its graveyard or, with `directly`, the next one."""

    directly: bool = field(default=False, kw_only=True)

    def select(self, game: Game, ctx: Ctx) -> list[int]:
        graveyard = game.players[game.objects[ctx.source].owner].graveyard
        refs = [card.id for card in graveyard if not card.token]
        above = refs[refs.index(ctx.source) + 1 :] if ctx.source in refs else []
        return above[:1] if self.directly else above

    def text(self) -> str:
        return "the card directly above ~" if self.directly else "the cards above ~"


@dataclass(frozen=True)
class LastDrawn(Selector):
    """The last card that the controller drew this turn. It may have left their hand."""

    def select(self, game: Game, ctx: Ctx) -> list[int]:
        draws = [event for event in game.history if event.kind is EventKind.DRAW]
        return [event.subject for event in draws if event.player == ctx.controller][-1:]

    def text(self) -> str:
        return "the last card you drew this turn"
