"""The order of a graveyard (404.2), which a player is asked about only where it can matter."""

from __future__ import annotations

from dataclasses import dataclass, field

from apnap.engine.model import ask
from apnap.engine.model.card import Chars
from apnap.engine.model.context import Ctx
from apnap.engine.model.english import possessive
from apnap.engine.model.events import Event
from apnap.engine.model.game import Game
from apnap.engine.model.kinds import Effect, Selector
from apnap.engine.model.node import Play, walk
from apnap.engine.model.notes import Note
from apnap.engine.model.roles import Roles
from apnap.engine.model.terms import BATTLEFIELD, COMMAND, EXILE, GRAVEYARD, STACK
from apnap.engine.phrases.positions import ByGraveyardOrder
from apnap.engine.phrases.selectors import objects_in
from apnap_protocol.decisions import Option


def minds_graveyard_order(chars: Chars) -> bool:
    """Whether its abilities look at where a card is in a graveyard."""
    kit = chars.kit
    if kit.minds_order is None:
        nodes = [node for ability in chars.abilities for node in walk(ability)]
        kit.minds_order = any(isinstance(node, ByGraveyardOrder) for node in nodes)
    return kit.minds_order


def _order_matters(game: Game, seat: int) -> bool:
    """Asking about a card that another player keeps hidden would give it away."""
    if Note.MINDS_GRAVEYARD_ORDER in game.players[seat].notes:
        return True
    if not any(Note.MINDS_GRAVEYARD_ORDER in player.notes for player in game.players):
        return False
    public = objects_in(game, BATTLEFIELD | STACK | GRAVEYARD | EXILE | COMMAND)
    return any(minds_graveyard_order(obj.chars) for obj in public)


def arrange_graveyards(game: Game, done: list[Event]) -> Play[None]:
    """Rule 404.3: each owner orders the cards that have just reached their graveyard together."""
    arrived = [event.new for event in done if event.to == GRAVEYARD]
    if len(arrived) < 2:
        return
    cards = [card for card in game.lookup(arrived) if not card.token]
    for seat in game.apnap():
        own = [card for card in cards[::-1] if card.owner == seat]
        if all(card.card.name == own[0].card.name for card in own):
            continue
        if not _order_matters(game, seat):
            yield from ask.cover(game, seat)
            continue
        options = [Option(game.name_of(card.id), card.id) for card in own]
        prompt = "Order the cards in your graveyard, from the top down"
        order = yield from ask.order(game, seat, prompt, options, "graveyard")
        graveyard = game.players[seat].graveyard
        if all(game.exists(card.id) for card in own):
            graveyard[:] = [card for card in graveyard if card not in own]
            graveyard += [own[place] for place in order[::-1]]
            game.cache.state_changed()


@dataclass(frozen=True)
class ReorderGraveyard(Effect):
    who: Selector
    at_random: bool = field(default=False, kw_only=True)

    def run(self, game: Game, ctx: Ctx) -> Play[None]:
        for seat in self.who.seats(game, ctx):
            cards = game.players[seat].graveyard[::-1]
            options = [Option(game.name_of(card.id), card.id) for card in cards]
            prompt = "Order your graveyard, from the top down"
            if self.at_random:
                order = game.permutation(len(cards))
            else:
                order = yield from ask.order(game, seat, prompt, options, "graveyard", ctx.source)
            if game.exists(seat):
                game.players[seat].graveyard[:] = [cards[place] for place in order[::-1]]
                game.cache.state_changed()

    def roles(self) -> Roles:
        return Roles(actor=self.who)

    def text(self) -> str:
        order = "a random" if self.at_random else "any"
        return f"put {possessive(self.who.text())} graveyard in {order} order"
