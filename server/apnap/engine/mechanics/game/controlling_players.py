"""Effects that have one player control another (723)."""

from __future__ import annotations

from dataclasses import dataclass, field

from apnap.engine.model.context import Ctx
from apnap.engine.model.english import does
from apnap.engine.model.game import Game
from apnap.engine.model.kinds import Effect, Selector
from apnap.engine.model.notes import Note
from apnap.engine.model.roles import Roles
from apnap.engine.phrases.selectors import YOU


@dataclass(frozen=True)
class ControlNextTurn(Effect):
    """With `then_extra`, the player takes an extra turn after the controlled one."""

    whom: Selector
    then_extra: bool = field(default=False, kw_only=True)
    by: Selector = YOU

    def apply(self, game: Game, ctx: Ctx) -> None:
        masters = self.by.seats(game, ctx)
        for seat in self.whom.seats(game, ctx) if masters else []:
            player = game.players[seat]
            player.note(Note.CONTROLLED_NEXT, masters[0])  # 723.1a: the last one works
            if Note.CONTROLLED_IN_COMBAT in player.notes:
                player.note(Note.TURN_CONTROL_IS_NEWER)
            if self.then_extra:
                player.note(Note.TURNS_AFTER_NEXT, player.notes.get(Note.TURNS_AFTER_NEXT, 0) + 1)
            game.log("control", f"${masters[0]} will control ${seat} in their next turn", "723.1")

    def roles(self) -> Roles:
        return Roles(patient=self.whom)

    def text(self) -> str:
        text = f"control {self.whom.text()} during their next turn"
        text = text if self.by == YOU else does(self.by.text(), text)
        return f"{text}, after which they take an extra turn" if self.then_extra else text


@dataclass(frozen=True)
class ControlNextCombat(Effect):
    whom: Selector

    def apply(self, game: Game, ctx: Ctx) -> None:
        for seat in self.whom.seats(game, ctx):
            game.players[seat].note(Note.CONTROLLED_IN_COMBAT, ctx.controller)
            game.players[seat].note(Note.TURN_CONTROL_IS_NEWER, 0)
            game.log("control", f"${ctx.controller} will control ${seat} in combat", "723.1")

    def roles(self) -> Roles:
        return Roles(patient=self.whom)

    def text(self) -> str:
        return f"control {self.whom.text()} during their next combat phase"
