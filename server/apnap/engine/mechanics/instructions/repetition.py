"""Instructions that are repeated, or limited in how often they are followed (608.2f)."""

from __future__ import annotations

from dataclasses import dataclass, field
from itertools import count as count_up

from apnap.engine.mechanics.instructions.options import Attempt
from apnap.engine.mechanics.instructions.remembering import Rounds
from apnap.engine.mechanics.instructions.sequences import scoped
from apnap.engine.mechanics.instructions.simultaneous import Batched
from apnap.engine.model import ask
from apnap.engine.model.context import Ctx
from apnap.engine.model.english import as_subject, often
from apnap.engine.model.events import Event
from apnap.engine.model.game import Game
from apnap.engine.model.kinds import Ability, Amount, Effect, Selector
from apnap.engine.model.limits import may_repeat
from apnap.engine.model.memory import Memory, MemoryKey
from apnap.engine.model.node import Play, walk
from apnap.engine.model.notes import TurnNote
from apnap.engine.model.terms import BATTLEFIELD, FIRST_OBJECT
from apnap.engine.phrases.references import Recall
from apnap.engine.phrases.selectors import Those
from apnap.engine.rules.layers import refresh
from apnap.engine.rules.pipeline import happen
from apnap_protocol.gist_verbs import GistVerb


@dataclass(frozen=True)
class CountResolution(Effect):
    """Begins an ability that asks how often it has resolved."""

    def apply(self, game: Game, ctx: Ctx) -> None:
        game.use((TurnNote.RESOLVED, ctx.source))

    def gist_verb(self) -> GistVerb:
        return GistVerb.COUNT_RESOLUTION

    def text(self) -> str:
        return "count this resolution"


@dataclass(frozen=True)
class OnceEachTurn(Effect):
    """ "Do this only once each turn." Put it in an `Attempt`."""

    effect: Effect

    def possible(self, game: Game, ctx: Ctx) -> bool:
        return (TurnNote.DONE, ctx.source) not in game.uses and self.effect.possible(game, ctx)

    def is_payment(self) -> bool:
        return self.effect.is_payment()

    def run(self, game: Game, ctx: Ctx) -> Play[None]:
        game.use((TurnNote.DONE, ctx.source))
        yield from self.effect.run(game, ctx)

    def text(self) -> str:
        return f"{self.effect.text()} (only once each turn)"


def _as_last_known(game: Game, ctx: Ctx, group: Selector, refs: list[int]) -> list[int]:
    """Rule 608.2h: "its controller" is that of a permanent, not of the card that it has become."""
    gone = [obj.id for obj in group.known(game, ctx) if obj.gone and obj.zone == BATTLEFIELD]
    was = {ctx.moved[ref]: ref for ref in gone if ref in ctx.moved}
    return [was.get(ref, ref) for ref in refs]


@dataclass(frozen=True)
class ForEach(Effect):
    """Runs `effect` with each member recalled as `name`. A player is also the actor."""

    name: MemoryKey
    group: Selector
    effect: Effect

    def run(self, game: Game, ctx: Ctx) -> Play[None]:
        outer, refs = ctx.actor, (yield from self.group.choose(game, ctx))
        if ctx.moved and isinstance(self.group, (Recall, Those)):
            refs = _as_last_known(game, ctx, self.group, refs)
        effect, events = self.effect, list[Event]()
        rounds = Rounds(len(refs), effect)
        for ref in refs:
            ctx.remember(self.name, [ref])
            ctx.actor = ref if ref < FIRST_OBJECT else outer
            if isinstance(effect, Batched):  # 608.2f
                events.extend((yield from effect.events(game, ctx)))
            else:
                yield from effect.run(game, ctx)
            rounds.end_round(ctx)
            refresh(game)
        ctx.actor = outer
        yield from happen(game, events)
        rounds.finish(ctx)
        ctx.remember(self.name, refs)  # a later "it" is each of them

    def is_open_ended(self) -> bool:
        return True

    def text(self) -> str:
        return f"for {as_subject(self.group.text())}, {scoped(self.effect)}"


@dataclass(frozen=True)
class Repeat(Effect):
    amount: Amount
    effect: Effect

    def run(self, game: Game, ctx: Ctx) -> Play[None]:
        count = self.amount.count(game, ctx)
        rounds = Rounds(count, self.effect)
        for _ in range(count):
            if not may_repeat(game):
                break
            yield from self.effect.run(game, ctx)
            rounds.end_round(ctx)
            refresh(game)
        rounds.finish(ctx)

    def text(self) -> str:
        return f"do this{often(self.amount.text()) or ' once'}: {scoped(self.effect)}"


@dataclass(frozen=True)
class Again(Effect):
    """ "Repeat this process", at most `times` times. With `optional`, the actor is asked."""

    times: Amount | None = None
    optional: bool = field(default=False, kw_only=True)

    def run(self, game: Game, ctx: Ctx) -> Play[None]:
        done = ctx.numbers.get(Memory.REPEATED, 0)
        if self.times is not None and done >= self.times.count(game, ctx):
            return
        if self.optional:
            prompt = "Repeat this process?"
            if not (yield from ask.confirm(game, ctx.actor, prompt, ctx.source, "again")):
                return
        ctx.set_number(Memory.AGAIN, 1)

    def text(self) -> str:
        text = "repeat this process" + (" if you like" if self.optional else "")
        return text if self.times is None else f"{text} (at most {self.times.text()} more)"


@dataclass(frozen=True)
class Process(Effect):
    """Instructions that start over whenever an `Again` among them has been followed."""

    effect: Effect

    def _is_unstoppable(self) -> bool:
        return not any(
            (isinstance(node, Again) and (node.optional or node.times is not None))
            or (isinstance(node, Attempt) and node.optional)
            for node in walk(self.effect, Ability)
        )

    def run(self, game: Game, ctx: Ctx) -> Play[None]:
        rounds = Rounds(2, self.effect)
        for done in count_up():
            ctx.set_number(Memory.REPEATED, done)
            ctx.set_number(Memory.AGAIN, 0)
            yield from self.effect.run(game, ctx)
            rounds.end_round(ctx)
            refresh(game)
            if not ctx.numbers[Memory.AGAIN]:
                break
            if not may_repeat(game):
                if self._is_unstoppable():
                    game.finish(None, "a loop of mandatory actions cannot be stopped", "104.4b")
                break
        rounds.finish(ctx)

    def only_arranges(self) -> bool:
        return True

    def text(self) -> str:
        return f"follow this process: [{self.effect.text()}]"
