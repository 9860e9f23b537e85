"""Voting (701.38) and villainous choices (701.55)."""

from __future__ import annotations

from dataclasses import dataclass, field

from apnap.engine.mechanics.instructions.actors import PlayerEffect
from apnap.engine.mechanics.instructions.remembering import Rounds
from apnap.engine.model import ask
from apnap.engine.model.context import Ctx
from apnap.engine.model.english import listed, objective, sentence, together
from apnap.engine.model.event_terms import EventKind
from apnap.engine.model.events import Event
from apnap.engine.model.game import Game
from apnap.engine.model.kinds import Amount, Condition, Effect, Selector
from apnap.engine.model.memory import Memory
from apnap.engine.model.node import Play
from apnap.engine.model.notes import About
from apnap.engine.model.roles import Roles
from apnap.engine.model.rule_keys import RuleKey
from apnap.engine.phrases.selectors import EVERYONE, noun
from apnap.engine.rules.pipeline import announce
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


def _ballots(ctx: Ctx) -> dict[About, list[int]]:
    """Who voted for each choice, once for each vote."""
    keys = [key for key in ctx.refs if isinstance(key, tuple) and key[0] is Memory.VOTE]
    return {key[1]: ctx.recall(key) for key in keys}


class _VotingEnds(Event):
    __slots__ = ("ballots",)

    def __init__(self, ctx: Ctx) -> None:
        super().__init__(EventKind.VOTE, player=ctx.controller)
        self.ballots = _ballots(ctx)

    def tell(self, ctx: Ctx) -> None:
        for choice, seats in self.ballots.items():
            ctx.remember((Memory.VOTE, choice), seats)


def _vote(game: Game, ctx: Ctx, vote: Vote) -> Play[None]:
    for choice in _ballots(ctx):
        ctx.remember((Memory.VOTE, choice), [])  # of an earlier vote in the same ability
        ctx.set_number((Memory.VOTE, choice), 0)
    outer, cast, told = ctx.actor, 0, list[str]()
    for seat, optional in _voters(game, ctx):
        if optional and not (yield from ask.confirm(game, seat, "Vote again?", ctx.source)):
            continue
        ctx.actor = seat
        for choice in (yield from vote.cast(game, ctx, seat)):
            cast += 1
            ctx.record((Memory.VOTE, choice), seat, 1)
            name = choice if isinstance(choice, str) else game.name_of(choice)
            told.append(f"${seat} votes for {name}")
            if not vote.secret:
                game.log("vote", told.pop())
    ctx.actor = outer
    for line in told:
        game.log("vote", line)
    ctx.set_number(Memory.VOTES_CAST, cast)
    announce(game, _VotingEnds(ctx))


@dataclass(frozen=True)
class Vote(Effect):
    """Starting with the controller, each player votes for one of `words`, or else of `among`.

    If it is `optional`, they may vote for none of `among`.
    """

    words: tuple[str, ...]
    among: Selector | None = None
    secret: bool = field(default=False, kw_only=True)
    optional: bool = field(default=False, kw_only=True)

    def run(self, game: Game, ctx: Ctx) -> Play[None]:
        return _vote(game, ctx, self)

    def cast(self, game: Game, ctx: Ctx, seat: int) -> Play[list[About]]:
        """One vote of the player's. The latest effect that says who decides it applies."""
        masters = [bound.ctx.controller for bound in game.rules_on(RuleKey.VOTES_AS_TOLD, seat)]
        asked = [seat, *[master for master in masters if game.exists(master)]][-1]
        prompt = ("Vote in secret" if self.secret else "Vote") + (
            "" if asked == seat else f", as ${seat}"
        )
        if self.among is None:
            words = list(self.words)
            return [words[(yield from ask.pick_word(game, asked, prompt, words, ctx.source))]]
        refs, least = self.among.live(game, ctx), int(not self.optional)
        return [*(yield from ask.pick_refs(game, asked, prompt, refs, least, 1, ctx.source))]

    def gist_verb(self) -> GistVerb:
        return GistVerb.VOTE

    def text(self) -> str:
        choices = listed(list(self.words), "or")
        if self.among is not None:
            choices = f"{'up to ' if self.optional else ''}one {noun(self.among)}"
        if self.secret:
            return f"each player secretly votes for {choices}"
        return f"starting with you, each player votes for {choices}"


@dataclass(frozen=True)
class VotesFor(Amount):
    """The votes that some players or objects received."""

    what: Selector

    def value(self, game: Game, ctx: Ctx) -> int:
        return sum([len(ctx.recall((Memory.VOTE, ref))) for ref in self.what.select(game, ctx)])

    def text(self) -> str:
        return f"(the number of votes for {objective(self.what.text())})"


@dataclass(frozen=True)
class WonTheVote(Condition):
    """A word got the most votes, or tied for most."""

    word: str

    def holds(self, game: Game, ctx: Ctx) -> bool:
        return self.word in _winners(ctx)

    def text(self) -> str:
        return f"{self.word} got the most votes or tied for most"


def _winners(ctx: Ctx) -> list[About]:
    ballots = _ballots(ctx)
    most = max([len(seats) for seats in ballots.values()], default=0)
    return [choice for choice, seats in ballots.items() if seats and len(seats) == most]


@dataclass(frozen=True)
class VoteWinners(Selector):
    """The players or objects with the most votes, once there has been a `Vote`."""

    def select(self, game: Game, ctx: Ctx) -> list[int]:
        return [choice for choice in _winners(ctx) if isinstance(choice, int)]

    def text(self) -> str:
        return "each one with the most votes or tied for most"


@dataclass(frozen=True)
class VotedAsYou(Condition):
    """The actor voted for a choice that the controller voted for or, if not `alike`, did not."""

    alike: bool = field(default=True, kw_only=True)

    def holds(self, game: Game, ctx: Ctx) -> bool:
        return any(
            ctx.actor in seats and (ctx.controller in seats) == self.alike
            for seats in _ballots(ctx).values()
        )

    def text(self) -> str:
        return "they have voted for a choice you " + ("voted for" if self.alike else "did not")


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
        for _ in range(1 + sum(game.rule_numbers(RuleKey.FACES_CHOICES_AGAIN, seat))):  # 701.55c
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
        yield from Vote((), self.group).run(game, ctx)
        return VoteWinners().live(game, ctx)

    def available(self, game: Game, ctx: Ctx) -> bool:
        return self.group.available(game, ctx)

    def text(self) -> str:
        return f"whatever gets the most votes among {together(self.group.text())}"
