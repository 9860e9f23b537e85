"""Objects and piles that several players each choose, for a later instruction (101.4, 700.3)."""

from __future__ import annotations

from dataclasses import dataclass, field

from apnap.engine.model import ask
from apnap.engine.model.context import Ctx
from apnap.engine.model.english import does, every, listed, ordinal, possessive, spelt
from apnap.engine.model.game import Game
from apnap.engine.model.kinds import Effect, Selector
from apnap.engine.model.memory import Memory
from apnap.engine.model.node import Play
from apnap.engine.model.roles import Roles
from apnap.engine.model.terms import HIDDEN
from apnap.engine.phrases.choosing import Some
from apnap.engine.phrases.players import in_turn_order
from apnap_protocol.gist_verbs import GistVerb


def _names(game: Game, refs: list[int]) -> str:
    hidden = [obj.id for obj in game.lookup(refs) if obj.zone & HIDDEN]
    return listed(["a card" if ref in hidden else game.name_of(ref) for ref in refs]) or "nothing"


def _in_order(game: Game, ctx: Ctx, who: Selector, first: Selector | None) -> list[int]:
    """Turn order, from `first` or else from the active player."""
    seats, wanted = game.apnap(), who.seats(game, ctx)
    starts = first.seats(game, ctx) if first is not None else []
    place = seats.index(starts[0]) if starts else 0
    return [seat for seat in seats[place:] + seats[:place] if seat in wanted]


def _nominate(ctx: Ctx, seat: int, refs: list[int]) -> None:
    ctx.remember(Memory.NOMINATED, ctx.recall(Memory.NOMINATED) + refs)
    ctx.remember((Memory.NOMINATED, seat), ctx.recall((Memory.NOMINATED, seat)) + refs)


@dataclass(frozen=True)
class Nominate(Effect):
    """Each of `who` chooses each of `kinds`, or has a `chooser` do so for them.

    One object may serve for several. They go in turn order from `first`, or `backwards`.
    """

    who: Selector
    kinds: tuple[Selector, ...]
    first: Selector | None = None
    chooser: Selector | None = None
    secret: bool = field(default=False, kw_only=True)
    backwards: bool = field(default=False, kw_only=True)

    def run(self, game: Game, ctx: Ctx) -> Play[None]:
        outer, seats, told = ctx.actor, _in_order(game, ctx, self.who, self.first), list[str]()
        for seat in seats[:1] + seats[:0:-1] if self.backwards else seats:
            for asked in [seat] if self.chooser is None else self.chooser.seats(game, ctx):
                refs: list[int] = []
                for kind in self.kinds:
                    refs += yield from self._choose(game, ctx, kind, seat, asked)
                refs = list(dict.fromkeys(refs))
                _nominate(ctx, seat, refs)
                whom = "" if asked == seat else f" for ${seat}"
                told.append(f"${asked} chooses {_names(game, refs)}{whom}")
                if not self.secret:
                    game.log("choice", told.pop())  # 101.4b
        ctx.actor = outer
        for line in told:
            game.log("choice", line)

    def _choose(
        self, game: Game, ctx: Ctx, kind: Selector, seat: int, asked: int
    ) -> Play[list[int]]:
        ctx.actor = seat
        if self.chooser is None or not isinstance(kind, Some):
            return (yield from kind.choose(game, ctx))
        refs, least = kind.group.live(game, ctx), kind.least.count(game, ctx)
        most = len(refs) if kind.most is None else kind.most.count(game, ctx)
        prompt = f"For ${seat}, choose {kind.text()}"
        return (yield from ask.pick_refs(game, asked, prompt, refs, least, most, ctx.source))

    def roles(self) -> Roles:
        return Roles(actor=self.who, patient=self.chooser)

    def gist_verb(self) -> GistVerb:
        return GistVerb.CHOOSE

    def text(self) -> str:
        verb = f"choose {listed([kind.text() for kind in self.kinds])}"
        verb += " in secret" if self.secret else ""
        text = does(self.who.text(), verb)
        if self.chooser is not None:
            text = f"for {self.who.text()}, {does(self.chooser.text(), verb)}"
        way = " and going right" if self.backwards else ""
        return text if self.first is None else f"starting with {self.first.text()}{way}, {text}"


@dataclass(frozen=True)
class Nominees(Selector):
    """What has been chosen so: all of it, that of the players `by`, or only the `last` one."""

    by: Selector | None = None
    last: bool = field(default=False, kw_only=True)

    def select(self, game: Game, ctx: Ctx) -> list[int]:
        refs = ctx.recall(Memory.NOMINATED)
        if self.by is not None:
            seats = self.by.select(game, ctx)
            refs = [ref for seat in seats for ref in ctx.recall((Memory.NOMINATED, seat))]
        return refs[-1:] if self.last else list(dict.fromkeys(refs))

    def text(self) -> str:
        what = "the last one chosen" if self.last else "the ones chosen"
        return what if self.by is None else f"{what} as {possessive(self.by.text())} choice"


@dataclass(frozen=True)
class SeparateEach(Effect):
    """Each of `who` makes `count` piles of their own `what`. `PickPile` chooses among them.

    A `chooser` makes the piles for them.
    """

    who: Selector
    what: Selector
    count: int = 2
    first: Selector | None = None
    chooser: Selector | None = None

    def run(self, game: Game, ctx: Ctx) -> Play[None]:
        outer = ctx.actor
        for seat in _in_order(game, ctx, self.who, self.first):
            ctx.actor = seat
            rest = self.what.live(game, ctx)
            asked = seat if self.chooser is None else [*self.chooser.seats(game, ctx), seat][0]
            for place in range(1, self.count + 1):
                pile, prompt = rest, f"Choose the {ordinal(place)} pile"
                if place < self.count:
                    pile = yield from ask.pick_refs(
                        game, asked, prompt, rest, 0, len(rest), ctx.source, "pile"
                    )
                rest = [ref for ref in rest if ref not in pile]
                ctx.remember((Memory.PILE_OF, seat, place), pile)
                game.log("choice", f"${seat}'s {ordinal(place)} pile: {_names(game, pile)}")
        ctx.actor = outer

    def roles(self) -> Roles:
        return Roles(actor=self.who, patient=self.what)

    def gist_verb(self) -> GistVerb:
        return GistVerb.SEPARATE

    def text(self) -> str:
        verb = f"separate {every(self.what.text())} into {spelt(str(self.count))} piles"
        start = "" if self.first is None else f"starting with {self.first.text()}, "
        if self.chooser is not None:
            return f"{start}for {self.who.text()}, {does(self.chooser.text(), verb)}"
        return start + does(self.who.text(), verb)


@dataclass(frozen=True)
class PickPile(Effect):
    """For each of `who`, one of their piles joins the `Nominees`: by a `chooser`, or at random."""

    who: Selector
    chooser: Selector | None = None

    def run(self, game: Game, ctx: Ctx) -> Play[None]:
        outer = ctx.actor
        for seat in in_turn_order(game, self.who.seats(game, ctx)):
            ctx.actor, piles = seat, list[list[int]]()
            while (Memory.PILE_OF, seat, len(piles) + 1) in ctx.refs:
                piles.append(ctx.recall((Memory.PILE_OF, seat, len(piles) + 1)))
            names, prompt = [_names(game, pile) for pile in piles], f"Choose a pile of ${seat}'s"
            place = game.random(len(piles)) if self.chooser is None else 0
            if self.chooser is not None:
                for asked in (yield from self.chooser.choose(game, ctx)):
                    place = yield from ask.pick_word(game, asked, prompt, names, ctx.source)
            _nominate(ctx, seat, piles[place])
            game.log("choice", f"${seat}'s {ordinal(place + 1)} pile is chosen")
        ctx.actor = outer

    def roles(self) -> Roles:
        return Roles(actor=self.who)

    def gist_verb(self) -> GistVerb:
        return GistVerb.CHOOSE

    def text(self) -> str:
        how = "at random" if self.chooser is None else f"by {self.chooser.text()}"
        return f"for {self.who.text()}, one of their piles is chosen {how}"
