"""Scry (701.22), surveil (701.25) and fateseal (701.29)."""

from __future__ import annotations

from dataclasses import dataclass, field

from apnap.engine.mechanics.instructions.actors import PlayerEffect
from apnap.engine.mechanics.one_shot.zone_changes import put_in_library
from apnap.engine.model import ask
from apnap.engine.model.context import Ctx
from apnap.engine.model.event_terms import EventKind, Verb
from apnap.engine.model.events import Event
from apnap.engine.model.game import Game
from apnap.engine.model.kinds import Amount
from apnap.engine.model.memory import Memory
from apnap.engine.model.node import Play
from apnap.engine.model.objects import Obj
from apnap.engine.model.rule_keys import RuleKey
from apnap.engine.model.terms import GRAVEYARD
from apnap.engine.phrases.players import choose_opponent
from apnap.engine.rules import actions
from apnap.engine.rules.pipeline import announce
from apnap.engine.rules.zones import BOTTOM, move
from apnap_protocol.gist_verbs import GistVerb


def look_at_top(game: Game, seat: int, owner: int, count: int) -> list[Obj]:
    cards = game.players[owner].library[::-1][:count]
    for card in cards:
        game.show(card, 1 << seat)
    return cards


def sort_top(
    game: Game, ctx: Ctx, seat: int, owner: int, count: int, action: EventKind
) -> Play[None]:
    """Scry (701.22), surveil (701.25) or fateseal (701.29)."""
    cards = look_at_top(game, seat, owner, count)
    where = "into your graveyard" if action is EventKind.SURVEIL else "on the bottom"
    prompt, topic = (
        f"Choose cards to put {where}. The rest stay on top.",
        "surveil" if action is EventKind.SURVEIL else "scry",
    )
    refs = [card.id for card in cards]
    away = yield from ask.pick_refs(game, seat, prompt, refs, 0, count, ctx.source, topic)
    game.log(action.value, f"${seat} looks at {len(cards)} and puts {len(away)} {where}")
    if action is EventKind.SURVEIL:
        yield from move(game, game.lookup(away), GRAVEYARD, Verb.SURVEILLED, ctx)
    else:
        yield from put_in_library(game, ctx, game.lookup(away), BOTTOM, seat)
    kept = game.lookup([ref for ref in refs if ref not in away])
    if len(kept) > 1:
        yield from put_in_library(game, ctx, kept, 0, seat)
    ctx.set_number(Memory.KEPT_ON_TOP, len(kept))
    if away and action is EventKind.SCRY:
        announce(game, Event(EventKind.SCRY_TO_BOTTOM, seat, seat, ctx.source, len(away)))
    announce(game, Event(action, seat, seat, ctx.source, len(cards)))


@dataclass(frozen=True)
class Scry(PlayerEffect):
    """Rule 701.22 or, with `surveil`, 701.25."""

    amount: Amount
    surveil: bool = field(default=False, kw_only=True)

    def act(self, game: Game, ctx: Ctx, seat: int) -> Play[None]:
        action = EventKind.SURVEIL if self.surveil else EventKind.SCRY
        proposed = Event(action, seat, seat, ctx.source, self.amount.count(game, ctx))
        count = yield from actions.as_replaced(game, proposed)
        if not count:
            return
        for more in game.rule_numbers(RuleKey.MAY_SURVEIL_MORE, seat) if self.surveil else []:
            if (yield from ask.confirm(game, seat, f"Look at {more} more?", ctx.source)):
                count += more  # 701.25b
        yield from sort_top(game, ctx, seat, seat, count, action)

    def gist_verb(self) -> GistVerb:
        return GistVerb.SCRY

    def text(self) -> str:
        return self.says(f"{'surveil' if self.surveil else 'scry'} {self.amount.text()}")


@dataclass(frozen=True)
class Fateseal(PlayerEffect):
    """Rule 701.29."""

    amount: Amount

    def act(self, game: Game, ctx: Ctx, seat: int) -> Play[None]:
        owner = yield from choose_opponent(game, ctx, seat)
        yield from sort_top(
            game, ctx, seat, owner, self.amount.count(game, ctx), EventKind.FATESEAL
        )

    def gist_verb(self) -> GistVerb:
        return GistVerb.FATESEAL

    def text(self) -> str:
        return self.says(f"fateseal {self.amount.text()}")
