"""Cascade (702.85) and discover (701.57)."""

from __future__ import annotations

from dataclasses import dataclass, field

from apnap.engine.mechanics.spells.permissions import FREE_CAST, CastNow
from apnap.engine.model import ask
from apnap.engine.model.context import Ctx
from apnap.engine.model.event_terms import EventKind, Verb
from apnap.engine.model.events import Event
from apnap.engine.model.game import Game
from apnap.engine.model.kinds import Amount, Effect, Rule
from apnap.engine.model.memory import Memory
from apnap.engine.model.node import Play
from apnap.engine.model.objects import Obj
from apnap.engine.model.rule_keys import RuleKey
from apnap.engine.model.terms import EXILE, HAND, LAND, LIBRARY
from apnap.engine.phrases.amounts import Num
from apnap.engine.phrases.selectors import Fixed
from apnap.engine.phrases.stats import Comparison, HasStat, Stat
from apnap.engine.rules.pipeline import announce, happen
from apnap.engine.rules.zones import BOTTOM, Move, move
from apnap_protocol.gist_verbs import GistVerb


@dataclass(frozen=True)
class AsCascading(Rule):
    """Rule 702.85b: what its player does with the exiled pile, before choosing whether to cast."""

    effect: Effect

    def key(self) -> RuleKey:
        return RuleKey.AS_CASCADING

    def text(self) -> str:
        return f"As you cascade, {self.effect.text()}"


@dataclass(frozen=True)
class Cascade(Effect):
    """Rules 702.85a and 701.57a. With `discovers`, a card that is not cast goes to the hand."""

    most: Amount
    discovers: bool = field(default=False, kw_only=True)

    def run(self, game: Game, ctx: Ctx) -> Play[None]:
        most, library = self.most.value(game, ctx), game.players[ctx.actor].library
        exiled: list[int] = []
        hit: list[Obj] = []
        for card in library[::-1]:
            events = yield from move(game, [card], EXILE, Verb.EXILED, ctx)
            cards = game.lookup(
                [e.new for e in events if e.kind is EventKind.MOVE and e.to == EXILE]
            )
            exiled += [obj.id for obj in cards]
            hit = [obj for obj in cards if not obj.chars.types & LAND and obj.mana_value() <= most]
            if hit:
                break
        for bound in (
            [] if self.discovers else game.rules_on(RuleKey.AS_CASCADING, ctx.actor).copy()
        ):
            if isinstance(bound.node, AsCascading):
                own = bound.ctx.copy()
                own.remember(Memory.PILE, exiled)
                yield from bound.node.effect.run(game, own)
        if hit:
            if self.discovers:
                ctx.record(Verb.DISCOVERED, hit[0].id, hit[0].mana_value())  # 701.57c
            cheap = HasStat(Stat.MANA_VALUE, Comparison.AT_MOST, Num(most))
            casting = CastNow(Fixed((hit[0].id,)), FREE_CAST, cheap)
            otherwise = "into your hand" if self.discovers else "on the bottom of your library"
            prompt = f"Cast {hit[0].chars.name} without paying its mana cost?"
            prompt += f" If you don't, it goes {otherwise}."
            if casting.possible(game, ctx) and (
                yield from ask.confirm(game, ctx.actor, prompt, hit[0].id)
            ):
                yield from casting.run(game, ctx)
            elif self.discovers:
                yield from move(game, hit, HAND)
        rest, moves = game.lookup(exiled), list[Event]()
        for place in game.permutation(len(rest)):
            back = Move(game, rest[place], LIBRARY)
            back.position, back.seen_by = BOTTOM, 0
            moves.append(back)
        yield from happen(game, moves)
        if self.discovers:
            announce(game, Event(EventKind.DISCOVER, player=ctx.actor, amount=most))

    def gist_verb(self) -> GistVerb:
        return GistVerb.CASCADE

    def text(self) -> str:
        return f"{'discover' if self.discovers else 'cascade for at most'} {self.most.text()}"
