"""Myriad (702.116) and encore (702.141)."""

from __future__ import annotations

from dataclasses import dataclass

from apnap.engine.mechanics.one_shot.arrivals import ArrivesAttacking
from apnap.engine.mechanics.one_shot.token_copies import token_copy_of
from apnap.engine.model import ask
from apnap.engine.model.context import Ctx
from apnap.engine.model.events import Event
from apnap.engine.model.game import Game
from apnap.engine.model.kinds import Effect, Selector
from apnap.engine.model.node import Play
from apnap.engine.model.rule_keys import RuleKey
from apnap.engine.phrases.durations import THIS_TURN
from apnap.engine.phrases.filters import ControlledBy
from apnap.engine.phrases.selectors import All, Fixed
from apnap.engine.phrases.unions import Union
from apnap.engine.rules.actions import CreateTokens
from apnap.engine.rules.pipeline import happen
from apnap.engine.rules.rule_changes import Ruling
from apnap_protocol.gist_verbs import GistVerb


@dataclass(frozen=True)
class Myriad(Effect):
    """Rule 702.116a, but for exiling the tokens."""

    def run(self, game: Game, ctx: Ctx) -> Play[None]:
        seat, events = ctx.controller, list[Event]()
        card, side = token_copy_of(game.objects[ctx.source], ())
        for other in game.opponents(seat):
            prompt = f"Create a copy of {game.name_of(ctx.source)} attacking ${other}?"
            if other != game.combat.defenders.get(ctx.source) and (
                yield from ask.confirm(game, seat, prompt, ctx.source)
            ):
                player = Fixed((other,))
                whom = Union((player, All(ControlledBy(player))))
                event = CreateTokens(seat, card, 1, ctx)
                event.side, event.tapped, event.how = side, True, (ArrivesAttacking(whom),)
                events.append(event)
        yield from happen(game, events)

    def gist_verb(self) -> GistVerb:
        return GistVerb.MYRIAD

    def text(self) -> str:
        return "you may create a copy of ~ attacking each other opponent or their planeswalker"


@dataclass(frozen=True)
class SendAtOpponents(Effect):
    """Rule 702.141a: the tokens are shared among the opponents, to attack them if able."""

    what: Selector

    def apply(self, game: Game, ctx: Ctx) -> None:
        tokens, seats = self.what.live(game, ctx), game.opponents(ctx.controller)
        for place, ref in enumerate(tokens):
            foe = Fixed((seats[place % len(seats)],))
            game.add_effect(ctx, (Ruling(RuleKey.MUST_ATTACK, foe),), THIS_TURN, (ref,))

    def gist_verb(self) -> GistVerb:
        return GistVerb.SEND_AT_OPPONENTS

    def text(self) -> str:
        return f"each of {self.what.text()} attacks a different opponent this turn if able"
