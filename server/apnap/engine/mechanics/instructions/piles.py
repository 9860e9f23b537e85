"""Separating objects into piles, and choosing between them (700.3)."""

from __future__ import annotations

from dataclasses import dataclass, field

from apnap.engine.mechanics.instructions.actors import PlayerEffect
from apnap.engine.mechanics.one_shot.exiling import ExiledWith
from apnap.engine.model import ask
from apnap.engine.model.context import Ctx
from apnap.engine.model.english import counted, every, listed
from apnap.engine.model.event_terms import Verb
from apnap.engine.model.events import Event
from apnap.engine.model.game import Game
from apnap.engine.model.kinds import Effect, Selector
from apnap.engine.model.memory import Memory
from apnap.engine.model.node import Play
from apnap.engine.model.objects import Obj
from apnap.engine.model.roles import Results
from apnap.engine.model.terms import BATTLEFIELD, EXILE, HIDDEN
from apnap.engine.phrases.purposes import choice_prompt
from apnap.engine.rules.actions import reveal
from apnap.engine.rules.pipeline import happen
from apnap.engine.rules.zones import Move
from apnap_protocol.decisions import Option
from apnap_protocol.gist_verbs import GistVerb


@dataclass(frozen=True)
class Separate(PlayerEffect):
    """Rule 700.3: `who` makes two piles, for `OnePile` to choose between."""

    what: Selector
    face_down: bool = field(
        default=False, kw_only=True
    )  # the first pile is, and the second is revealed

    def act(self, game: Game, ctx: Ctx, seat: int) -> Play[None]:
        refs = yield from self.what.choose(game, ctx)
        one, other = ("face-down", "face-up") if self.face_down else ("first", "second")
        prompt = f"Choose the {one} pile. The rest are the {other} pile."
        first = yield from ask.pick_refs(game, seat, prompt, refs, 0, len(refs), ctx.source, "pile")
        if self.face_down:
            reveal(game, game.lookup([ref for ref in refs if ref not in first]))
        ctx.remember(Memory.FIRST_PILE, first)
        ctx.remember(Memory.PILE, refs)

    def results(self) -> Results:
        return Results(sets_pile=True)

    def gist_verb(self) -> GistVerb:
        return GistVerb.SEPARATE

    def only_chooses(self) -> bool:
        return True

    def text(self) -> str:
        piles = "a face-down pile and a face-up pile" if self.face_down else "two piles"
        return self.says(f"separate {self.what.text()} into {piles}")


def _pile_option(game: Game, seat: int, pile: list[int]) -> Option:
    """Its `targets` are its cards, if the player may see them."""
    cards = game.lookup(pile)
    hidden = [card for card in cards if card.zone & HIDDEN or card.face_down]
    if any(
        not game.seen.get(card.id, 0) >> seat & 1 for card in hidden if card.zone != BATTLEFIELD
    ):
        return Option(counted(str(len(cards)), "face-down card").capitalize())
    names = listed([game.name_of(card.id) for card in cards])
    return Option(names or "Nothing", targets=tuple([card.id for card in cards]))


@dataclass(frozen=True)
class OnePile(Selector):
    """The pile that the actor chooses, if none is chosen yet. The other is then "the rest"."""

    def select(self, game: Game, ctx: Ctx) -> list[int]:
        return ctx.recall(Memory.CHOSEN_PILE)

    def choose(self, game: Game, ctx: Ctx) -> Play[list[int]]:
        if Memory.CHOSEN_PILE not in ctx.refs:
            first = ctx.recall(Memory.FIRST_PILE)
            piles = [first, [ref for ref in ctx.recall(Memory.PILE) if ref not in first]]
            options = [_pile_option(game, ctx.actor, pile) for pile in piles]
            prompt = choice_prompt(game, ctx, self)
            (place,) = yield from ask.pick(game, ctx.actor, prompt, options, source=ctx.source)
            ctx.remember(Memory.CHOSEN_PILE, piles[place])
            ctx.remember(Memory.PILE, piles[1 - place])
        return self.live(game, ctx)

    def available(self, game: Game, ctx: Ctx) -> bool:
        return True

    def is_group(self) -> bool:
        return True

    def text(self) -> str:
        return "one pile"


def _shuffled(game: Game, ctx: Ctx, cards: list[Obj]) -> list[int]:
    """Each face-down card in exile gets a new id, so that nobody can follow it."""
    refs: list[int] = []
    for place in game.permutation(len(cards)):
        old = cards[place]
        game.remove(old)
        new = game.new_object(old.card, old.owner, EXILE)
        new.serial, new.token, new.notes, new.face_down = old.serial, old.token, old.notes, True
        new.set_printed(old.printed)
        game.place(new)
        ctx.follow(old.id, new.id)
        refs.append(new.id)
    return refs


@dataclass(frozen=True)
class ExileInPile(Effect):
    """Rule 406.4. An ability's first pile and its second are the two for `OnePile`."""

    what: Selector
    face_down: bool = field(default=True, kw_only=True)
    shuffled: bool = field(default=False, kw_only=True)

    def run(self, game: Game, ctx: Ctx) -> Play[None]:
        moves: list[Event] = []
        for card in game.lookup((yield from self.what.choose(game, ctx))):
            move = Move(game, card, EXILE, Verb.EXILED, ctx)
            move.face_down = self.face_down
            moves.append(move)
        refs = [event.new for event in (yield from happen(game, moves)) if event.to == EXILE]
        if self.shuffled:
            refs = _shuffled(game, ctx, game.lookup(refs))
        first = Memory.FIRST_PILE not in ctx.refs
        ctx.remember(Memory.PILE, refs if first else ctx.recall(Memory.FIRST_PILE) + refs)
        if first:
            ctx.remember(Memory.FIRST_PILE, refs)

    def outcome(self) -> Verb | None:
        return Verb.EXILED

    def results(self) -> Results:
        return Results(moves_to=EXILE, sets_pile=True)

    def gist_verb(self) -> GistVerb:
        return GistVerb.EXILE

    def text(self) -> str:
        pile = f"a face-{'down' if self.face_down else 'up'} pile"
        shuffle = " and shuffle that pile" if self.shuffled else ""
        return f"exile {every(self.what.text())} in {pile}{shuffle}"


@dataclass(frozen=True)
class TopOfPile(Selector):
    """The last of the cards exiled with the source, which are kept in the order of their pile."""

    def select(self, game: Game, ctx: Ctx) -> list[int]:
        return ExiledWith().select(game, ctx)[-1:]

    def text(self) -> str:
        return "the top card of the exiled pile"
