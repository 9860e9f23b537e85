"""Instructions that a player may follow, or may choose among (118.12, 608.2d)."""

from __future__ import annotations

import re
from dataclasses import dataclass, field
from typing import Final

from apnap.engine.mechanics.instructions.delayed_triggers import Reflexive
from apnap.engine.mechanics.instructions.remembering import Rounds
from apnap.engine.mechanics.instructions.sequences import Sequence, scoped
from apnap.engine.model import ask
from apnap.engine.model.context import Ctx
from apnap.engine.model.english import as_you, does, sentence
from apnap.engine.model.event_terms import EventKind
from apnap.engine.model.game import Game
from apnap.engine.model.kinds import Effect, Selector
from apnap.engine.model.mana_pool import Mana
from apnap.engine.model.memory import Memory
from apnap.engine.model.node import Play, walk
from apnap.engine.model.roles import Roles
from apnap.engine.model.terms import FIRST_OBJECT
from apnap.engine.model.wording import wording
from apnap.engine.phrases.amounts import Recalled
from apnap.engine.phrases.players import in_turn_order
from apnap.engine.phrases.purposes import LONGEST_ASIDE
from apnap.engine.phrases.references import Recall
from apnap.engine.phrases.selectors import YOU, Fixed
from apnap.engine.rules.layers import refresh

IMPERATIVE: Final = (
    r"(?!(each|target|the|that|its?|up to|if|an|another|any|those|they|you|at|"
    r"when|whenever|for|enchanted|equipped)\b)[a-z]"
)


def _told_to_actor(effect: Effect, ctx: Ctx) -> str:
    """A card speaks to its controller, so to anyone else its "you" needs a name."""
    text = wording(effect)
    if ctx.actor != ctx.controller:
        name = f"${ctx.controller}"
        if re.match(IMPERATIVE, text):
            text = does(name, text)
        text = re.sub(r"\byou (control|own|draw|gain|lose)\b", name + r" \1s", text)
        text = re.sub(r"\byou\b", name, re.sub(r"\byour\b", name + "'s", text))
    return as_you(text)


@dataclass(frozen=True)
class Attempt(Effect):
    """An instruction followed by "if you do" or "if you don't" (118.12).

    If `optional`, each of `who` may decline it.
    """

    effect: Effect
    who: Selector = YOU
    optional: bool = field(default=True, kw_only=True)
    then: Effect | None = None
    otherwise: Effect | None = None

    def accepts(self, game: Game, ctx: Ctx) -> Play[bool]:
        able = self.effect.possible(game, ctx)
        if not able and self.optional:
            yield from ask.cover(game, ctx.actor, ctx.source)
        if not able or not self.optional:
            return able
        text = self._question(ctx).replace("~", game.name_of(ctx.source))
        topic = "pay" if self.effect.is_payment() else "may"
        return (yield from ask.confirm(game, ctx.actor, text, ctx.source, topic))

    def _question(self, ctx: Ctx) -> str:
        text = sentence(as_you(re.sub(r"(^|(?<=then ))they ", "", wording(self.effect))))
        if self.then is not None and len(wording(self.then)) <= LONGEST_ASIDE:
            text += " " + sentence(f"if you do, {_told_to_actor(self.then, ctx)}")
        if self.otherwise is not None:
            text += " " + sentence(f"{self._refusal()}, {_told_to_actor(self.otherwise, ctx)}")
        return text

    def _refusal(self) -> str:
        return "if you don't"

    def _is_no_cost(self) -> bool:
        """Before "when you do" as much is done as can be. A cost is never paid in part (118.3)."""
        return not self.optional and self.otherwise is None and isinstance(self.then, Reflexive)

    def _follow(self, game: Game, ctx: Ctx, effect: Effect) -> Play[None]:
        """Rule 118.12: it is a cost if anything depends on it, which a replacement may ask."""
        branches = [self.then, self.otherwise]
        priced = any(one is not None and not isinstance(one, Reflexive) for one in branches)
        marked = priced and EventKind.MOVE in game.index.replacements
        if marked:
            ctx.set_number(Memory.PAYING, 1)
        yield from effect.run(game, ctx)
        if marked:
            ctx.set_number(Memory.PAYING, 0)

    def _all_at_once(self, game: Game, ctx: Ctx, seats: list[int]) -> Play[list[int] | None]:
        """Rule 101.4. Returns who did it; or None if each must finish before the next begins."""
        if len(seats) < 2 or self.effect.done_by(self.who) is None:
            return None
        for branch in (self.then, self.otherwise):
            if branch is not None and any(isinstance(n, (Recall, Recalled)) for n in walk(branch)):
                return None  # it depends on what that one player did
        agreed: list[int] = []
        for seat in seats:
            ctx.actor = seat
            if (yield from self.accepts(game, ctx)):
                agreed.append(seat)
        effect = self.effect.done_by(Fixed(tuple(seats if self._is_no_cost() else agreed)))
        if effect is not None:
            yield from self._follow(game, ctx, effect)
        return agreed

    def run(self, game: Game, ctx: Ctx) -> Play[None]:
        outer, seats = ctx.actor, in_turn_order(game, self.who.seats(game, ctx))
        agreed = yield from self._all_at_once(game, ctx, seats)
        rounds = Rounds(len(seats) if agreed is None else 0, self)
        for seat in seats:
            ctx.actor = seat
            if agreed is not None:
                done = seat in agreed
            elif (done := (yield from self.accepts(game, ctx))) or self._is_no_cost():
                yield from self._follow(game, ctx, self.effect)
            refresh(game)
            branch = self.then if done else self.otherwise
            if branch is not None:
                yield from branch.run(game, ctx)
            rounds.end_round(ctx)
        rounds.finish(ctx)
        if self.otherwise is not None and len(game.players) > 2 and not self.who.is_group():
            for seat in self.who.select(game, ctx):
                if seat < FIRST_OBJECT and game.players[seat].lost:  # 800.4f: they do not pay
                    ctx.actor = seat
                    yield from self.otherwise.run(game, ctx)
        ctx.actor = outer

    def preview(self, game: Game, ctx: Ctx) -> Play[list[Mana]]:
        if self.optional:
            return []
        return (yield from self.effect.preview(game, ctx))

    def roles(self) -> Roles:
        return Roles(actor=self.who)

    def is_open_ended(self) -> bool:
        return True

    def text(self) -> str:
        return self.described()

    def described(self) -> str:
        text = own = self.effect.text().removeprefix("they ")
        if self.optional:
            imperative = re.match(IMPERATIVE, text)
            yours = self.who != YOU and getattr(self.effect, "who", None) == YOU
            text = f"{self.who.text()} may "
            if not imperative:
                text += "choose that "
            elif yours:
                text += "have you "
            text += f"[{own}]" if isinstance(self.effect, Sequence) else own
        elif own != self.effect.text():
            text = does(self.who.text(), own)
        text, they = (as_you(text), "you") if self.who == YOU else (text, "they")
        if self.then is not None:
            text += f"; if {they} do, {scoped(self.then)}"
        if self.otherwise is not None:
            text += f"; if {they} don't, {scoped(self.otherwise)}"
        return text


@dataclass(frozen=True)
class AnyoneMay(Attempt):
    """Each of `who` in turn may do it, and then one of the branches happens, once."""

    def run(self, game: Game, ctx: Ctx) -> Play[None]:
        outer, done = ctx.actor, False
        for seat in in_turn_order(game, self.who.seats(game, ctx)):
            ctx.actor = seat
            if (yield from self.accepts(game, ctx)):
                yield from self._follow(game, ctx, self.effect)
                done = True
        ctx.actor = outer
        refresh(game)
        branch = self.then if done else self.otherwise
        if branch is not None:
            yield from branch.run(game, ctx)

    def _refusal(self) -> str:
        return "if nobody does"

    def text(self) -> str:
        return "once for all, " + self.described()


@dataclass(frozen=True)
class OpenOffer(Attempt):
    """All of `who` decide in turn, then those who accept act, then `then` happens for each."""

    def run(self, game: Game, ctx: Ctx) -> Play[None]:
        outer, agreed = ctx.actor, list[int]()
        for seat in in_turn_order(game, self.who.seats(game, ctx)):
            ctx.actor = seat
            if (yield from self.accepts(game, ctx)):
                agreed.append(seat)
                game.log("choice", f"${seat} accepts")
        together = self.effect.done_by(Fixed(tuple(agreed)))
        for seat in agreed[:1] if together is not None else agreed:
            ctx.actor = seat
            yield from (together or self.effect).run(game, ctx)
            refresh(game)
        ctx.actor = outer
        for _ in agreed:
            if self.then is not None:
                yield from self.then.run(game, ctx)
                refresh(game)

    def text(self) -> str:
        return self.described().replace("; if they do,", "; for each who does,", 1)


@dataclass(frozen=True)
class OneWay(Effect):
    """The actor chooses which of several instructions to follow, among those possible (608.2d)."""

    ways: tuple[Effect, ...]

    def possible(self, game: Game, ctx: Ctx) -> bool:
        return any(way.possible(game, ctx) for way in self.ways)

    def is_payment(self) -> bool:
        return any(way.is_payment() for way in self.ways)

    def run(self, game: Game, ctx: Ctx) -> Play[None]:
        ways = [way for way in self.ways if way.possible(game, ctx)]
        if len(ways) < 2:
            yield from ask.cover(game, ctx.actor, ctx.source)
        if ways:
            labels = [sentence(way.text().replace("~", game.name_of(ctx.source))) for way in ways]
            pick = yield from ask.pick_word(game, ctx.actor, "Choose one", labels, ctx.source)
            yield from ways[pick].run(game, ctx)

    def text(self) -> str:
        return "either " + " or ".join([f"[{way.text()}]" for way in self.ways])
