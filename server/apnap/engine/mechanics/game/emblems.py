"""Emblems (114)."""

from __future__ import annotations

from dataclasses import dataclass

from apnap.engine.mechanics.instructions.actors import PlayerEffect
from apnap.engine.model.card import Face, quoted
from apnap.engine.model.context import Ctx
from apnap.engine.model.english import listed
from apnap.engine.model.game import Game
from apnap.engine.model.node import Play
from apnap.engine.rules import designations
from apnap_protocol.gist_verbs import GistVerb


@dataclass(frozen=True)
class GetEmblem(PlayerEffect):
    """Rule 114."""

    emblem: Face

    def act(self, game: Game, ctx: Ctx, seat: int) -> Play[None]:
        yield from ()
        designations.put_in_command_zone(game, seat, self.emblem)
        game.log("status", f"${seat} gets an emblem")

    def gist_verb(self) -> GistVerb:
        return GistVerb.GET_EMBLEM

    def text(self) -> str:
        abilities = listed([quoted(ability) for ability in self.emblem.abilities])
        abilities = abilities or f'"{self.emblem.oracle}"'
        return self.says("get an emblem with ") + abilities.replace(" (Works from: command.)", "")
