"""Flipping coins (705)."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import Final

from apnap.engine.mechanics.instructions.actors import PlayerEffect
from apnap.engine.model import ask
from apnap.engine.model.context import Ctx
from apnap.engine.model.english import counted, does, listed
from apnap.engine.model.event_terms import EventKind, Manner, Verb
from apnap.engine.model.events import Event
from apnap.engine.model.game import Game
from apnap.engine.model.kinds import Amount, Condition, Effect, Selector
from apnap.engine.model.limits import may_repeat
from apnap.engine.model.memory import Memory
from apnap.engine.model.node import Play
from apnap.engine.model.roles import Roles
from apnap.engine.model.rule_keys import RuleKey
from apnap.engine.phrases.amounts import ONE
from apnap.engine.phrases.players import in_turn_order
from apnap.engine.phrases.references import Recall
from apnap.engine.phrases.selectors import ACTOR
from apnap.engine.rules.pipeline import announce
from apnap_protocol.gist_verbs import GistVerb


def flip_coins(game: Game, ctx: Ctx, seat: int, count: int, *, called: bool) -> Play[list[bool]]:
    """Coins that one player flips at once: which were won or, if not `called`, came up heads."""
    rigged = game.ruled(RuleKey.WINS_FIRST_FLIPS, seat) is not None and not any(
        event.kind is EventKind.FLIP and event.player == seat for event in game.history
    )
    results: list[bool] = []
    words = ("lost", "won") if called else ("tails", "heads")
    while len(results) < count and may_repeat(game):
        won = rigged or (yield from _flip(game, ctx, seat, words))  # 705.3
        manner = (Manner.WON if won else Manner.LOST) if called or rigged else Manner.SHOWN
        game.log("chance", f"${seat} flips a coin: {words[won]}", "705.2")
        announce(game, Event(EventKind.FLIP, player=seat, manner=manner))
        results.append(won)
    return results


def _flip(game: Game, ctx: Ctx, seat: int, words: tuple[str, str]) -> Play[bool]:
    """Each effect that has two coins flipped for one doubles their number."""
    doublings = min(len(game.rules_on(RuleKey.FLIPS_TWO_COINS, seat)), _MOST_DOUBLINGS)
    seen: set[bool] = set()
    for _ in range(1 << doublings):
        fixed = game.observer.flip(seat) if game.observer is not None else None
        won = bool(game.random(2))
        seen.add(won if fixed is None else fixed)
    if len(seen) == 1:
        return seen.pop()
    options = [words[1].capitalize(), words[0].capitalize()]
    return not (yield from ask.pick_word(game, seat, "Keep which flip?", options, ctx.source))


_MOST_DOUBLINGS: Final = 6
"""So many coins all fall alike once in 2 ** 63 times."""


@dataclass(frozen=True)
class FlipCoins(PlayerEffect):
    """With no `amount`, until one is lost. If not `called`, heads counts as "won" for `Flipped`."""

    amount: Amount | None = ONE
    called: bool = field(default=True, kw_only=True)

    def act(self, game: Game, ctx: Ctx, seat: int) -> Play[None]:
        while True:
            count = self.amount.count(game, ctx) if self.amount is not None else 1
            results = yield from flip_coins(game, ctx, seat, count, called=self.called)
            for won in results:
                ctx.set_number(Memory.LAST_FLIP, 1 if won else -1)
                ctx.set_number(Verb.FLIPS_WON, ctx.numbers.get(Verb.FLIPS_WON, 0) + won)
            if self.amount is not None or results != [True]:
                return

    def outcome(self) -> Verb | None:
        return Verb.FLIPS_WON

    def gist_verb(self) -> GistVerb:
        return GistVerb.FLIP_COINS

    def text(self) -> str:
        count = (
            counted(self.amount.text(), "coin") if self.amount else "a coin until a flip is lost"
        )
        return self.says(f"flip {count}" + ("" if self.called else " for heads"))


@dataclass(frozen=True)
class Flipped(Condition):
    """How this ability's last flip went. If it made none, it neither won nor lost."""

    won: bool = field(kw_only=True)

    def holds(self, game: Game, ctx: Ctx) -> bool:
        return ctx.numbers.get(Memory.LAST_FLIP) == (1 if self.won else -1)

    def text(self) -> str:
        return f"the flip was {'won' if self.won else 'lost'}"


HEADS: Final = Recall(Memory.HEADS, "whichever had heads (or a win)")
TAILS: Final = Recall(Memory.TAILS, "whichever had tails (or a loss)")


@dataclass(frozen=True)
class FlipForEach(Effect):
    """Each of `who` flips a coin for each of `what`, which are sorted into `HEADS` and `TAILS`."""

    who: Selector
    what: Selector = ACTOR
    called: bool = field(default=False, kw_only=True)

    def run(self, game: Game, ctx: Ctx) -> Play[None]:
        outer, heads, tails = ctx.actor, list[int](), list[int]()
        for seat in in_turn_order(game, self.who.seats(game, ctx)):
            ctx.actor = seat
            refs = self.what.live(game, ctx)
            if refs and refs != [seat]:
                names = listed([game.name_of(ref) for ref in refs])
                game.log("chance", f"${seat} flips for {names}, in that order")
            results = yield from flip_coins(game, ctx, seat, len(refs), called=self.called)
            for place, won in enumerate(results):
                (heads if won else tails).append(refs[place])
        ctx.actor = outer
        ctx.remember(Memory.HEADS, heads)
        ctx.remember(Memory.TAILS, tails)

    def roles(self) -> Roles:
        return Roles(actor=self.who)

    def gist_verb(self) -> GistVerb:
        return GistVerb.FLIP_COINS

    def text(self) -> str:
        each = "" if self.what == ACTOR else f" for {self.what.text()}"
        return does(self.who.text(), f"flip a coin{each}")
