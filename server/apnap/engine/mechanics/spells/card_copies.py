"""Casting copies of cards that are gone or were never there (707.12 to 707.14)."""

from __future__ import annotations

from dataclasses import dataclass, field
from functools import partial

from apnap.engine.casting.targets import targeting_events
from apnap.engine.mechanics.actions.manifest import ArrivesFaceDown
from apnap.engine.mechanics.instructions.actors import PlayerEffect
from apnap.engine.mechanics.instructions.options import Attempt
from apnap.engine.mechanics.spells.permissions import PERMITTED, CastNow
from apnap.engine.model import ask
from apnap.engine.model.abilities import CastWay
from apnap.engine.model.card import Card
from apnap.engine.model.context import Ctx
from apnap.engine.model.english import listed
from apnap.engine.model.event_terms import Verb
from apnap.engine.model.game import Game
from apnap.engine.model.kinds import Effect, Selector
from apnap.engine.model.memory import Memory
from apnap.engine.model.node import Node, Play, changed, map_children
from apnap.engine.model.notes import COPIED, Note
from apnap.engine.model.roles import Roles
from apnap.engine.model.terms import OUTSIDE, STACK
from apnap.engine.phrases.references import Recall
from apnap.engine.rules.layers import refresh
from apnap.engine.rules.pipeline import commit
from apnap.engine.rules.zones import Move
from apnap_protocol.gist_verbs import GistVerb


def _offer_copy(game: Game, ctx: Ctx, card: Card, zone: int, how: CastWay) -> Play[None]:
    copy = game.new_object(card, ctx.controller, zone)
    copy.token = True
    game.place(copy)
    refresh(game)
    own = ctx.copy()
    own.remember(Memory.THOSE, [copy.id])
    yield from Attempt(CastNow(Recall(Memory.THOSE, "the copy"), how)).run(game, own)
    if game.exists(copy.id):
        game.remove(copy)  # 707.10a


@dataclass(frozen=True)
class CastCopyOfLastKnown(Effect):
    """The controller may cast a copy of a card, even if that has left its zone (608.2h)."""

    what: Selector
    how: CastWay = PERMITTED

    def run(self, game: Game, ctx: Ctx) -> Play[None]:
        for card in self.what.known(game, ctx):
            yield from _offer_copy(game, ctx, card.card, card.zone, self.how)

    def gist_verb(self) -> GistVerb:
        return GistVerb.CAST_NOW

    def text(self) -> str:
        return f"copy {self.what.text()}, and you may cast the copy{self.how.terms()}"


@dataclass(frozen=True)
class CastCopyByName(Effect):
    """The controller may cast a copy of one of `cards`, made outside the game.

    With `once`, each can be chosen only once for the source. With no `cards`, it is within
    `ArrivesNoted`.
    """

    cards: tuple[Card, ...] = ()
    how: CastWay = PERMITTED
    once: bool = field(default=False, kw_only=True)

    def run(self, game: Game, ctx: Ctx) -> Play[None]:
        cards = [c for c in self.cards if (Note.MODE_CHOSEN, ctx.source, c.name) not in game.notes]
        if cards:
            names, seat = [card.name for card in cards], ctx.controller
            card = cards[(yield from ask.pick_word(game, seat, "Choose a name", names, ctx.source))]
            if self.once:
                game.note((Note.MODE_CHOSEN, ctx.source, card.name))
                game.log("choice", f"${seat} chooses {card.name}")
            yield from _offer_copy(game, ctx, card, OUTSIDE, self.how)

    def gist_verb(self) -> GistVerb:
        return GistVerb.CAST_NOW

    def text(self) -> str:
        names = listed([card.name for card in self.cards], "or") or "the card with the noted name"
        fresh = " (one that hasn't been chosen)" if self.once else ""
        return f"create a copy of {names}{fresh}, and you may cast the copy{self.how.terms()}"


def _naming(card: Card, node: Node) -> Node:
    if isinstance(node, CastCopyByName):
        return changed(node, cards=(card,))
    return map_children(node, partial(_naming, card))


@dataclass(frozen=True)
class ArrivesNoted(ArrivesFaceDown):
    """Rule 707.14: the card is written into the abilities that it has while face down."""

    def arrange(self, game: Game, ctx: Ctx, move: Move) -> Play[bool]:
        face = map_children(self.face, partial(_naming, move.entering().card))
        return ArrivesFaceDown(face).arrange(game, ctx, move)


@dataclass(frozen=True)
class PutBackAsCopy(PlayerEffect):
    """A card goes onto the stack as a copy of the spell that it was. It is not cast."""

    what: Selector
    spell: Selector

    def act(self, game: Game, ctx: Ctx, seat: int) -> Play[None]:
        yield from ()
        spells = [game.objects[ref] for ref in self.spell.select(game, ctx)]
        for card, spell in zip(game.lookup(self.what.live(game, ctx)), spells, strict=False):
            assert spell.ctx is not None
            move = Move(game, card, STACK, Verb.PUT, ctx).under(seat)
            copy = move.entering()
            copy.set_printed(spell.printed)
            copy.side, copy.words, copy.casting = spell.side, spell.words, spell.casting.choices()
            copy.notes = {
                k: n for k, n in spell.notes.items() if k in COPIED or k is Note.LEAVES_TO
            }
            own = copy.ctx = spell.ctx.copy()
            own.source = own.stack_id = copy.id
            own.controller = own.actor = seat
            commit(game, [move])
            commit(game, [e for e in targeting_events(copy, own) if game.exists(e.subject)])

    def roles(self) -> Roles:
        return Roles(actor=self.who, patient=self.what)

    def gist_verb(self) -> GistVerb:
        return GistVerb.COPY_SPELL

    def text(self) -> str:
        return self.says(f"put {self.what.text()} onto the stack as a copy of {self.spell.text()}")
