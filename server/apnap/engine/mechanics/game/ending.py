"""Effects that win, lose or draw the game (104)."""

from __future__ import annotations

from dataclasses import dataclass

from apnap.engine.model.context import Ctx
from apnap.engine.model.english import does
from apnap.engine.model.game import Game
from apnap.engine.model.kinds import Effect, Selector
from apnap.engine.model.node import Play
from apnap.engine.model.roles import Roles
from apnap.engine.model.rule_keys import RuleKey
from apnap.engine.rules.leaving import lose, win
from apnap_protocol.gist_verbs import GistVerb


@dataclass(frozen=True)
class WinGame(Effect):
    who: Selector

    def apply(self, game: Game, ctx: Ctx) -> None:
        for seat in self.who.seats(game, ctx):
            win(game, seat)

    def roles(self) -> Roles:
        return Roles(actor=self.who)

    def gist_verb(self) -> GistVerb:
        return GistVerb.WIN_GAME

    def text(self) -> str:
        return does(self.who.text(), "win the game")


@dataclass(frozen=True)
class LoseGame(Effect):
    """Rule 104.3e."""

    who: Selector

    def run(self, game: Game, ctx: Ctx) -> Play[None]:
        seats = [
            s for s in self.who.seats(game, ctx) if not game.ruled(RuleKey.CANT_LOSE_THE_GAME, s)
        ]
        why = f"falls to {game.name_of(ctx.source)}", "104.3e"
        yield from lose(game, [(seat, why) for seat in seats])

    def roles(self) -> Roles:
        return Roles(actor=self.who)

    def gist_verb(self) -> GistVerb:
        return GistVerb.LOSE_GAME

    def text(self) -> str:
        return does(self.who.text(), "lose the game")


@dataclass(frozen=True)
class DrawGame(Effect):
    def apply(self, game: Game, ctx: Ctx) -> None:
        game.finish(None, f"{game.name_of(ctx.source)} says so", "104.4c")

    def gist_verb(self) -> GistVerb:
        return GistVerb.DRAW_GAME

    def text(self) -> str:
        return "the game is a draw"
