"""Choosing several players, for a linked ability (607.2d)."""

from __future__ import annotations

from dataclasses import dataclass

from apnap.engine.mechanics.instructions.choices import chosen, record_choice
from apnap.engine.model import ask
from apnap.engine.model.context import Ctx
from apnap.engine.model.english import spelt
from apnap.engine.model.game import Game
from apnap.engine.model.kinds import Effect, Selector
from apnap.engine.model.node import Play
from apnap.engine.model.notes import Chosen
from apnap_protocol.gist_verbs import GistVerb


@dataclass(frozen=True)
class ChoosePlayers(Effect):
    """So many different players."""

    count: int

    def run(self, game: Game, ctx: Ctx) -> Play[None]:
        prompt, count = self.text().capitalize(), self.count
        seats = yield from ask.pick_refs(
            game, ctx.actor, prompt, game.apnap(), count, count, ctx.source
        )
        word = " and ".join([f"${seat}" for seat in seats])
        record_choice(game, ctx, Chosen.PLAYERS, word, word)

    def only_chooses(self) -> bool:
        return True

    def gist_verb(self) -> GistVerb:
        return GistVerb.CHOOSE_PLAYER

    def text(self) -> str:
        return f"choose {spelt(str(self.count))} players"


@dataclass(frozen=True)
class ChosenPlayers(Selector):
    def select(self, game: Game, ctx: Ctx) -> list[int]:
        return [int(word[1:]) for word in chosen(game, ctx, Chosen.PLAYERS).split(" and ") if word]

    def names_players(self) -> bool:
        return True

    def is_group(self) -> bool:
        return True

    def text(self) -> str:
        return "each chosen player"
