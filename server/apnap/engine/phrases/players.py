"""Phrases about players: which of them fit, and amounts that are theirs (102)."""

from __future__ import annotations

from dataclasses import dataclass, field

from apnap.engine.model import ask
from apnap.engine.model.context import Ctx
from apnap.engine.model.english import bare, does, possessive, together
from apnap.engine.model.game import Game
from apnap.engine.model.kinds import Amount, Condition, Selector
from apnap.engine.model.memory import Memory
from apnap.engine.model.node import READS_CONTROL, Play
from apnap.engine.model.notes import Note
from apnap.engine.model.terms import FIRST_OBJECT, NOBODY
from apnap.engine.phrases.conditions import Both, Either
from apnap.engine.phrases.selectors import EVERYONE, YOU, Steady, noun


@dataclass(frozen=True)
class StartingLife(Amount):
    def value(self, game: Game, ctx: Ctx) -> int:
        return game.starting_life()

    def text(self) -> str:
        return "(the starting life total)"


def _as_each(game: Game, ctx: Ctx, who: Selector) -> list[Ctx]:
    contexts: list[Ctx] = []
    for seat in who.seats(game, ctx):
        contexts.append(ctx.copy())
        contexts[-1].actor = seat
    return contexts


@dataclass(frozen=True)
class PlayersWho(Selector):
    """Those of `who` for whom, as the actor, the condition holds."""

    who: Selector
    condition: Condition

    def select(self, game: Game, ctx: Ctx) -> list[int]:
        return [c.actor for c in _as_each(game, ctx, self.who) if self.condition.holds(game, c)]

    def names_players(self) -> bool:
        return True

    def is_group(self) -> bool:
        return True

    def text(self) -> str:
        fact = self.condition.text()
        if fact.startswith("they ") and not isinstance(self.condition, (Both, Either)):
            verb = fact[5:]
            done = verb.endswith((" this turn", " last turn"))
            return f"each {noun(self.who)} {'who ' + verb if done else does('who', verb)}"
        return f"each {noun(self.who)} for whom {fact}"


@dataclass(frozen=True)
class OtherPlayers(Selector):
    than: Selector
    among: Selector = EVERYONE

    def select(self, game: Game, ctx: Ctx) -> list[int]:
        seats = self.than.select(game, ctx)
        return [seat for seat in self.among.select(game, ctx) if seat not in seats]

    def names_players(self) -> bool:
        return True

    def is_group(self) -> bool:
        return True

    def text(self) -> str:
        return f"{self.among.text()} other than {self.than.text()}"


@dataclass(frozen=True)
class HighestOf(Amount):
    """The greatest value that the amount has with one of `who` as the actor."""

    who: Selector
    amount: Amount

    def value(self, game: Game, ctx: Ctx) -> int:
        return max([self.amount.value(game, c) for c in _as_each(game, ctx, self.who)], default=0)

    def text(self) -> str:
        return f"(the highest for {self.who.text()} of {bare(self.amount.text())})"


@dataclass(frozen=True)
class CommanderCasts(Amount):
    """How often the controller has cast a commander from the command zone (903.8)."""

    only: Selector | None = None  # one of their commanders

    def value(self, game: Game, ctx: Ctx) -> int:
        own = {obj.serial for obj in game.objects.values() if obj.owner == ctx.controller}
        if self.only is not None:
            own = {obj.serial for obj in self.only.known(game, ctx)}
        return sum(
            [game.notes.get((Note.COMMANDER_CASTS, n), 0) for n in game.commanders if n in own]
        )

    def text(self) -> str:
        which = "a commander" if self.only is None else self.only.text()
        return f"(the times that you have cast {which} from the command zone)"


@dataclass(frozen=True)
class IdentityColors(Amount):
    """How many colours the colour identities of some cards have between them (903.4)."""

    what: Selector

    def value(self, game: Game, ctx: Ctx) -> int:
        colors = 0
        for obj in self.what.known(game, ctx):
            colors |= game.identity_of(obj)
        return colors.bit_count()

    def text(self) -> str:
        return f"(the number of colors in the color identity of {together(self.what.text())})"


@dataclass(frozen=True)
class Attacked(Selector):
    """The players whom creatures are attacking."""

    def select(self, game: Game, ctx: Ctx) -> list[int]:
        return [seat for seat in game.apnap() if seat in game.combat.attackers.values()]

    def names_players(self) -> bool:
        return True

    def is_group(self) -> bool:
        return True

    def text(self) -> str:
        return "each player being attacked"


def choose_opponent(game: Game, ctx: Ctx, seat: int) -> Play[int]:
    seats = game.opponents(seat)
    if len(seats) > 1:
        seats = yield from ask.pick_refs(game, seat, "Choose an opponent", seats, source=ctx.source)
    return seats[0]


@dataclass(frozen=True)
class AnOpponent(Selector):
    """An opponent whom the controller chooses when one is first needed."""

    def select(self, game: Game, ctx: Ctx) -> list[int]:
        return ctx.recall(Memory.AN_OPPONENT)

    def choose(self, game: Game, ctx: Ctx) -> Play[list[int]]:
        if not self.live(game, ctx):
            ctx.remember(
                Memory.AN_OPPONENT, [(yield from choose_opponent(game, ctx, ctx.controller))]
            )
        return self.live(game, ctx)

    def names_players(self) -> bool:
        return True

    def text(self) -> str:
        return "an opponent"


def in_turn_order(game: Game, refs: list[int]) -> list[int]:
    """The players among `refs` (101.4)."""
    return [seat for seat in game.apnap() if seat in refs]


@dataclass(frozen=True)
class ActivePlayer(Selector):
    def select(self, game: Game, ctx: Ctx) -> list[int]:
        return [game.turn.active]

    def text(self) -> str:
        return "the active player"


@dataclass(frozen=True)
class DefendingPlayer(Selector):
    """Rule 508.5: whom the source, or else the creature that the ability is about, attacks."""

    def select(self, game: Game, ctx: Ctx) -> list[int]:
        defenders = game.combat.defenders
        source = game.objects.get(ctx.source)
        host = source.attached_to if source is not None else NOBODY
        for ref in [ctx.source, host, *ctx.recall(Memory.SUBJECT), *ctx.recall(Memory.SOURCE)]:
            if ref in defenders:
                return [defenders[ref]]
        return list(dict.fromkeys(defenders.values())) or game.opponents(game.turn.active)

    def text(self) -> str:
        return "defending player"


def _belonging(role: str, what: Selector) -> str:
    text = what.text()
    return f"{possessive(text)} {role}" if text.count(" ") < 3 else f"the {role} of {text}"


@dataclass(frozen=True)
class ControllerOf(Selector):
    what: Selector

    def select(self, game: Game, ctx: Ctx) -> list[int]:
        seats = [ref for ref in self.what.select(game, ctx) if ref < FIRST_OBJECT]
        return list(dict.fromkeys(seats + [obj.controller for obj in self.what.known(game, ctx)]))

    def own_reads(self) -> int:
        return READS_CONTROL

    def text(self) -> str:
        return _belonging("controller", self.what)


@dataclass(frozen=True)
class OwnerOf(Steady):
    what: Selector

    def select(self, game: Game, ctx: Ctx) -> list[int]:
        return list(dict.fromkeys([obj.owner for obj in self.what.known(game, ctx)]))

    def text(self) -> str:
        return _belonging("owner", self.what)


@dataclass(frozen=True)
class TargetChooser(Selector):
    """The opponent who chooses a target (601.7); until that is settled, any of them."""

    def select(self, game: Game, ctx: Ctx) -> list[int]:
        return ctx.recall(Memory.TARGET_CHOOSER) or game.opponents(ctx.controller)

    def names_players(self) -> bool:
        return True

    def text(self) -> str:
        return "the choosing opponent"


@dataclass(frozen=True)
class LowestOf(Amount):
    """The least value that the amount has with one of `who` as the actor."""

    who: Selector
    amount: Amount

    def value(self, game: Game, ctx: Ctx) -> int:
        return min([self.amount.value(game, c) for c in _as_each(game, ctx, self.who)], default=0)

    def text(self) -> str:
        return f"(the lowest for {self.who.text()} of {bare(self.amount.text())})"


@dataclass(frozen=True)
class Neighbor(Selector):
    """The player to the left `of` another, who is next in turn order (103.1), or to their right."""

    right: bool = field(kw_only=True)
    of: Selector = YOU

    def select(self, game: Game, ctx: Ctx) -> list[int]:
        own, others = self.of.select(game, ctx)[0], sorted(game.apnap())
        seats = [seat for seat in others if seat > own] + [seat for seat in others if seat < own]
        return seats[-1:] if self.right else seats[:1]

    def names_players(self) -> bool:
        return True

    def text(self) -> str:
        return f"the player to {possessive(self.of.text())} {'right' if self.right else 'left'}"


@dataclass(frozen=True)
class PlayersLost(Amount):
    def value(self, game: Game, ctx: Ctx) -> int:
        return len([player for player in game.players if player.lost])

    def text(self) -> str:
        return "(the number of players who have lost the game)"


@dataclass(frozen=True)
class SumOf(Amount):
    """The total of the values that the amount has with each of `who` as the actor."""

    who: Selector
    amount: Amount

    def value(self, game: Game, ctx: Ctx) -> int:
        return sum([self.amount.value(game, each) for each in _as_each(game, ctx, self.who)])

    def text(self) -> str:
        return f"(the total for {self.who.text()} of {bare(self.amount.text())})"
