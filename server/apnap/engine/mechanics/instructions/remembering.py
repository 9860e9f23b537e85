"""What an instruction keeps for later ones to refer to: "this way", "the chosen", X."""

from __future__ import annotations

from dataclasses import dataclass, field

from apnap.engine.model import ask
from apnap.engine.model.context import Ctx
from apnap.engine.model.english import bare
from apnap.engine.model.event_terms import Verb
from apnap.engine.model.game import Game
from apnap.engine.model.kinds import Ability, Amount, Effect, Selector
from apnap.engine.model.mana_pool import Mana
from apnap.engine.model.memory import Memory, MemoryKey
from apnap.engine.model.node import Play, walk
from apnap.engine.model.notes import Chosen
from apnap.engine.model.roles import Results
from apnap.engine.phrases.references import Remember
from apnap_protocol.gist_verbs import GistVerb


class Rounds:
    """An instruction that is run several times. Later text means what all the rounds did."""

    def __init__(self, count: int, effect: Effect) -> None:
        parts = walk(effect, Ability) if count > 1 else []
        names = [part.name for part in parts if isinstance(part, (Noting, Remember))]
        if any(isinstance(part, Effect) and part.outcome() is Verb.PUT for part in parts):
            names += [Verb.PUT_IN_HAND, Verb.PUT_IN_PLAY]  # each move starts these afresh
        self.refs: dict[MemoryKey, list[int]] = {name: [] for name in names}
        self.numbers = dict.fromkeys(names, 0)

    def end_round(self, ctx: Ctx) -> None:
        for name, refs in self.refs.items():
            refs.extend(ctx.recall(name))
            self.numbers[name] += ctx.numbers.get(name, 0)
            ctx.remember(name, [])
            ctx.set_number(name, 0)

    def finish(self, ctx: Ctx) -> None:
        for name, refs in self.refs.items():
            ctx.remember(name, list(dict.fromkeys(refs)))
            ctx.set_number(name, self.numbers[name])


@dataclass(frozen=True)
class Noting(Effect):
    """Keeps under `name` what one instruction did under `verb`, for "this way"."""

    name: MemoryKey
    verb: Verb
    effect: Effect

    def run(self, game: Game, ctx: Ctx) -> Play[None]:
        refs, number = ctx.recall(self.verb), ctx.numbers.get(self.verb, 0)
        yield from self.effect.run(game, ctx)
        ctx.remember(self.name, ctx.recall(self.verb)[len(refs) :])
        ctx.set_number(self.name, ctx.numbers.get(self.verb, 0) - number)

    def possible(self, game: Game, ctx: Ctx) -> bool:
        return self.effect.possible(game, ctx)

    def done_by(self, players: Selector) -> Effect | None:
        effect = self.effect.done_by(players)
        return Noting(self.name, self.verb, effect) if effect is not None else None

    def text(self) -> str:
        return self.effect.text()


@dataclass(frozen=True)
class DefineX(Effect):
    """Rule 107.3c: "where X is"."""

    amount: Amount

    def apply(self, game: Game, ctx: Ctx) -> None:
        ctx.x = self.amount.count(game, ctx)

    def preview(self, game: Game, ctx: Ctx) -> Play[list[Mana]]:
        yield from self.run(game, ctx)
        return []

    def gist_verb(self) -> GistVerb:
        return GistVerb.DEFINE_X

    def results(self) -> Results:
        return Results(defines_x=True)

    def text(self) -> str:
        return f"let X be {bare(self.amount.text())}"


@dataclass(frozen=True)
class Choose(Effect):
    """ "Choose target creature": it only gives later instructions something to refer to."""

    what: Selector

    def possible(self, game: Game, ctx: Ctx) -> bool:
        return self.what.available(game, ctx)

    def run(self, game: Game, ctx: Ctx) -> Play[None]:
        ctx.remember(
            Memory.SET_ASIDE,
            ctx.recall(Memory.SET_ASIDE) + (yield from self.what.choose(game, ctx)),
        )

    def results(self) -> Results:
        return Results(chooses=True)

    def gist_verb(self) -> GistVerb:
        return GistVerb.CHOOSE

    def only_chooses(self) -> bool:
        return True

    def text(self) -> str:
        return f"choose {self.what.text()}"


@dataclass(frozen=True)
class ChooseNumber(Effect):
    """The number is X for the instructions that follow."""

    most: int
    least: int = 0
    at_random: bool = field(default=False, kw_only=True)

    def run(self, game: Game, ctx: Ctx) -> Play[None]:
        allowed = list(range(self.least, self.most + 1))
        if self.at_random:
            allowed = [allowed[game.random(len(allowed))]]
        ctx.x = yield from ask.number(game, ctx.actor, "Choose a number", allowed, ctx.source)
        game.log("choice", f"${ctx.actor} chooses {ctx.x}")
        ctx.set_word(Chosen.NUMBER, str(ctx.x))
        source = game.objects.get(ctx.source)
        if source is not None and (not source.gone or source.id in ctx.recall(Memory.ENTERING)):
            source.set_word(Chosen.NUMBER, str(ctx.x))  # 607.2d
            game.cache.invalidate()

    def results(self) -> Results:
        return Results(defines_x=True)

    def only_chooses(self) -> bool:
        return True

    def text(self) -> str:
        chance = " at random" if self.at_random else ""
        return f"choose a number X between {self.least} and {self.most}{chance}"
