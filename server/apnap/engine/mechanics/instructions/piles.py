"""Separating objects into piles, and choosing between them (700.3)."""

from __future__ import annotations

from dataclasses import dataclass, field

from apnap.engine.mechanics.instructions.actors import PlayerEffect
from apnap.engine.model import ask
from apnap.engine.model.context import Ctx
from apnap.engine.model.english import counted, listed
from apnap.engine.model.game import Game
from apnap.engine.model.kinds import Selector
from apnap.engine.model.memory import Memory
from apnap.engine.model.node import Play
from apnap.engine.model.roles import Results
from apnap.engine.model.terms import BATTLEFIELD, HIDDEN
from apnap.engine.rules.actions import reveal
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
        prompt = f"Choose the {'face-down' if self.face_down else 'first'} pile"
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
        return ctx.recall(Memory.CHOSEN_PILE)

    def choose(self, game: Game, ctx: Ctx) -> Play[list[int]]:
        if Memory.CHOSEN_PILE not in ctx.refs:
            first = ctx.recall(Memory.FIRST_PILE)
            piles = [first, [ref for ref in ctx.recall(Memory.PILE) if ref not in first]]
            names = [_pile_label(game, ctx.actor, pile) for pile in piles]
            place = yield from ask.pick_word(game, ctx.actor, "Choose a pile", names, ctx.source)
            ctx.remember(Memory.CHOSEN_PILE, piles[place])
            ctx.remember(Memory.PILE, piles[1 - place])
        return self.live(game, ctx)

    def available(self, game: Game, ctx: Ctx) -> bool:
        return True

    def is_group(self) -> bool:
        return True

    def text(self) -> str:
        return "one pile"
