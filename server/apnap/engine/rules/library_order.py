"""The order of cards that replacement effects have sent to a library together (401.4)."""

from __future__ import annotations

from typing import TYPE_CHECKING

from apnap.engine.model import ask
from apnap.engine.model.events import Event
from apnap.engine.model.node import Play
from apnap.engine.model.objects import Obj
from apnap.engine.model.terms import LIBRARY
from apnap_protocol.decisions import Option

if TYPE_CHECKING:
    from apnap.engine.model.game import Game


def arrange_libraries(game: Game, done: list[Event]) -> Play[None]:
    """Each owner orders theirs, and the cards get new ids, so that nobody else can follow them."""
    arrived = [event.arrived() for event in done if event.to == LIBRARY and event.applied]
    for seat in game.apnap() if len(arrived) > 1 else []:
        for end in (-1, 0):  # the top, then the bottom
            library, own = game.players[seat].library, list[Obj]()
            for card in library[::-1] if end else library:
                if card.id not in arrived:
                    break
                own += [] if card.token else [card]
            if len(own) > 1:
                yield from _arrange(game, seat, own if end else own[::-1], top=bool(end))


def _arrange(game: Game, seat: int, cards: list[Obj], *, top: bool) -> Play[None]:
    options = [Option(game.name_of(card.id), card.id) for card in cards]
    order = yield from ask.order(
        game, seat, "Order the cards, from the top down", options, "library"
    )
    for card in game.lookup([cards[place].id for place in (order[::-1] if top else order)]):
        new = game.new_object(card.card, seat, LIBRARY)
        new.serial = card.serial
        game.remove(card)
        game.place(new, 0 if top else -1)
        game.seen[new.id] = 1 << seat
