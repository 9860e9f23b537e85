"""Voting (701.38) and villainous choices (701.55)."""

from __future__ import annotations

from dataclasses import dataclass

from apnap.engine.mechanics.instructions.actors import PlayerEffect
from apnap.engine.mechanics.instructions.remembering import Rounds
from apnap.engine.model import ask
from apnap.engine.model.context import Ctx
from apnap.engine.model.english import listed, sentence, together
from apnap.engine.model.game import Game
from apnap.engine.model.kinds import Effect, Selector
from apnap.engine.model.memory import Memory
from apnap.engine.model.node import Play
from apnap.engine.model.roles import Roles
from apnap.engine.model.rule_keys import RuleKey
from apnap.engine.phrases.selectors import EVERYONE
from apnap_protocol.gist_verbs import GistVerb


def _from_controller(game: Game, ctx: Ctx) -> list[int]:
    seats = game.apnap()
    first = seats.index(ctx.controller) if ctx.controller in seats else 0
    return seats[first:] + seats[:first]


def _voters(game: Game, ctx: Ctx) -> list[tuple[int, bool]]:
    """Each vote in order, and whether it may be declined. One player's go together (701.38d)."""
    votes: list[tuple[int, bool]] = []
    for seat in _from_controller(game, ctx):
        votes += [(seat, False)] * (1 + sum(game.rule_numbers(RuleKey.EXTRA_VOTE, seat)))
        votes += [(seat, True)] * sum(game.rule_numbers(RuleKey.MAY_VOTE_AGAIN, seat))
    return votes


@dataclass(frozen=True)
class Vote(Effect):
    """Starting with the controller, each player votes."""

    words: tuple[str, ...]

    def run(self, game: Game, ctx: Ctx) -> Play[None]:
        cast = 0
        for seat, optional in _voters(game, ctx):
            if optional and not (yield from ask.confirm(game, seat, "Vote again?", ctx.source)):
                continue
            cast += 1
            place = yield from ask.pick_word(game, seat, "Vote", list(self.words), ctx.source)
            ctx.record((Memory.VOTE, self.words[place]), seat, 1)
            game.log("vote", f"${seat} votes for {self.words[place]}")
        ctx.set_number(Memory.VOTES_CAST, cast)

    def gist_verb(self) -> GistVerb:
        return GistVerb.VOTE

    def text(self) -> str:
        return f"starting with you, each player votes for {listed(list(self.words), 'or')}"


@dataclass(frozen=True)
class InTurn(Effect):
    """ "Starting with you, each player ...": each finishes before the next begins."""

    effect: Effect
    who: Selector = EVERYONE

    def run(self, game: Game, ctx: Ctx) -> Play[None]:
        outer, seats = ctx.actor, self.who.seats(game, ctx)
        rounds = Rounds(len(seats), self.effect)
        for seat in _from_controller(game, ctx):
            if seat in seats:
                ctx.actor = seat
                yield from self.effect.run(game, ctx)
                rounds.end_round(ctx)
        ctx.actor = outer
        rounds.finish(ctx)

    def roles(self) -> Roles:
        return Roles(actor=self.who)

    def text(self) -> str:
        return f"starting with you, {self.who.text()} does: [{self.effect.text()}]"


@dataclass(frozen=True)
class VillainousChoice(PlayerEffect):
    """Rule 701.55b: even an impossible option may be chosen."""

    options: tuple[Effect, ...]

    def act(self, game: Game, ctx: Ctx, seat: int) -> Play[None]:
        labels = [sentence(option.text()) for option in self.options]
        place = yield from ask.pick_word(game, seat, "Choose one", labels, ctx.source)
        yield from self.options[place].run(game, ctx)

    def text(self) -> str:
        return self.says("choose " + listed([f"[{one.text()}]" for one in self.options], "or"))


@dataclass(frozen=True)
class MostVoted(Selector):
    """Starting with the controller, each player votes for one of `group`. These get the most."""

    group: Selector

    def select(self, game: Game, ctx: Ctx) -> list[int]:
        raise TypeError(f'"{self.text()}" needs a choice')

    def choose(self, game: Game, ctx: Ctx) -> Play[list[int]]:
        votes: list[int] = []
        for seat, optional in _voters(game, ctx):
            if optional and not (yield from ask.confirm(game, seat, "Vote again?", ctx.source)):
                continue
            refs = self.group.live(game, ctx)
            for ref in (yield from ask.pick_refs(game, seat, "Vote", refs, source=ctx.source)):
                votes.append(ref)
                game.log("vote", f"${seat} votes for {game.name_of(ref)}")
        most = max([votes.count(ref) for ref in votes], default=0)
        return [ref for ref in dict.fromkeys(votes) if votes.count(ref) == most]

    def available(self, game: Game, ctx: Ctx) -> bool:
        return self.group.available(game, ctx)

    def text(self) -> str:
        return f"whatever gets the most votes among {together(self.group.text())}"
