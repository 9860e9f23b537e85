"""Giving and testing the designations of permanents and players: monstrous, the monarch, speed."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Final

from apnap.engine.mechanics.instructions.actors import PlayerEffect
from apnap.engine.model.abilities import Triggered
from apnap.engine.model.context import Ctx
from apnap.engine.model.english import any_one, listed, often, possessive
from apnap.engine.model.event_terms import EventKind, Verb
from apnap.engine.model.events import Event
from apnap.engine.model.game import Game
from apnap.engine.model.kinds import Ability, Amount, Effect, Selector
from apnap.engine.model.memory import Memory
from apnap.engine.model.node import Play
from apnap.engine.model.notes import Designation, Note
from apnap.engine.model.terms import BATTLEFIELD, COLOR_NAMES, EXILE, ZONE_NAMES, names_in
from apnap.engine.phrases.amounts import ONE
from apnap.engine.phrases.conditions import Composed
from apnap.engine.phrases.selectors import THIS
from apnap.engine.rules import designations
from apnap.engine.rules.layers import refresh
from apnap.engine.rules.pipeline import announce
from apnap_protocol.gist_verbs import GistVerb

_STATUSES: Final = (
    Designation.MONSTROUS,
    Designation.RENOWNED,
    Designation.SUSPECTED,
    Designation.HARNESSED,
    Designation.RING_BEARER,
)
_IN_EXILE: Final = (Designation.PLOTTED, Designation.FORETOLD, Designation.WARPED)


@dataclass(frozen=True)
class Mark(Effect):
    """Gives objects a designation or a note, with `number`; 0 takes it away.

    The event's amount is the new level, or else `amount`, as monstrosity's X is (701.37c).
    """

    what: Selector
    note: Designation | Note
    number: int = 1
    amount: Amount = ONE

    def is_status(self) -> bool:
        """Whether it is one that a permanent simply has or lacks, and that the log tells of."""
        return self.note in _STATUSES

    def is_dated(self) -> bool:
        """Whether it is for a card in exile, which notes the turn in place of `number`."""
        return self.note in _IN_EXILE

    def run(self, game: Game, ctx: Ctx) -> Play[None]:
        note = self.note
        zone, number = (EXILE, game.turn.number) if self.is_dated() else (BATTLEFIELD, self.number)
        for obj in game.lookup((yield from self.what.choose(game, ctx))):
            if obj.zone != zone or obj.notes.get(note, 0) == number:
                continue
            obj.note(note, number)
            game.cache.invalidate()
            if self.is_status():
                game.log("status", f"{obj.chars.name} is {'' if number else 'not '}{note}")
            if number and isinstance(note, Designation) and note in designations.ANNOUNCED:
                count = number if note is Designation.LEVEL else self.amount.count(game, ctx)
                kind = designations.ANNOUNCED[note]
                announce(game, Event(kind, obj.id, ctx.actor, ctx.source, count))
        refresh(game)

    def gist_verb(self) -> GistVerb:
        if self.is_status():
            return GistVerb.DESIGNATE
        return GistVerb.MARK_TURN if self.is_dated() else GistVerb.MARK

    def text(self) -> str:
        what = self.what.text()
        if self.note is Note.LEAVES_TO:
            return f"if {what} would leave, it goes to {ZONE_NAMES[self.number]} instead"
        if isinstance(self.note, Note):
            return f"{possessive(what)} {self.note} count becomes {self.number}"
        if not self.number:
            return f"{what} stops being {self.note}"
        level = f" {self.number}" if self.note is Designation.LEVEL else ""
        return f"{what} becomes {self.note}{level}"


@dataclass(frozen=True)
class HasStanding(Composed):
    """One of `who` has a designation, at `level` or above."""

    who: Selector
    name: Designation
    level: int = 1

    def holds(self, game: Game, ctx: Ctx) -> bool:
        seats = self.who.seats(game, ctx)
        return any(designations.level(game, seat, self.name) >= self.level for seat in seats)

    def text(self) -> str:
        who = any_one(self.who.text())
        have, be = ("have", "are") if who in ("you", "they") else ("has", "is")
        if self.name is Designation.MONARCH:
            return f"{who} {be} the monarch"
        times = often(str(self.level)) or " once"
        told = {
            Designation.INITIATIVE: "the initiative",
            Designation.BLESSED: "the city's blessing",
            Designation.SPEED: f"speed {self.level}",
            Designation.TEMPTED: f"been tempted by the Ring at least{times}",
        }
        return f"{who} {have} {told.get(self.name, f'been {self.name}')}"


@dataclass(frozen=True)
class Crown(PlayerEffect):
    """`who` becomes the monarch or takes the initiative, and with it the `inherent` abilities."""

    name: Designation
    inherent: tuple[Ability, ...]

    def act(self, game: Game, ctx: Ctx, seat: int) -> Play[None]:
        yield from ()
        abilities = tuple([one for one in self.inherent if isinstance(one, Triggered)])
        designations.crown(game, seat, self.name, abilities)

    def gist_verb(self) -> GistVerb:
        return GistVerb.CROWN

    def text(self) -> str:
        return self.says(
            "become the monarch" if self.name is Designation.MONARCH else "take the initiative"
        )


@dataclass(frozen=True)
class Ascend(PlayerEffect):
    def act(self, game: Game, ctx: Ctx, seat: int) -> Play[None]:
        yield from ()
        designations.ascend(game, seat)

    def gist_verb(self) -> GistVerb:
        return GistVerb.ASCEND

    def text(self) -> str:
        return self.says("get the city's blessing if they control ten permanents")


@dataclass(frozen=True)
class Accelerate(PlayerEffect):
    """The player's speed increases by `amount` (702.179)."""

    amount: int = 1

    def act(self, game: Game, ctx: Ctx, seat: int) -> Play[None]:
        yield from ()
        speed = designations.level(game, seat, Designation.SPEED)
        designations.set_level(game, seat, Designation.SPEED, speed + self.amount)

    def gist_verb(self) -> GistVerb:
        return GistVerb.ACCELERATE

    def text(self) -> str:
        return self.says(f"{'gain' if self.amount > 0 else 'lose'} {abs(self.amount)} speed")


class _UpkeepPaid(Event):
    """`mana` has how much of each colour was spent."""

    __slots__ = ("mana",)

    def __init__(self, ref: int, ctx: Ctx) -> None:
        super().__init__(EventKind.PAY_UPKEEP, ref, ctx.controller, amount=1)
        self.mana = {color: ctx.numbers.get((Memory.MANA_PAID, color), 0) for color in COLOR_NAMES}

    def tell(self, ctx: Ctx) -> None:
        for color, count in self.mana.items():
            ctx.set_number((Memory.MANA_PAID, color), count)


@dataclass(frozen=True)
class UpkeepMana(Amount):
    """How much mana of some colours was spent on the cumulative upkeep that triggered this."""

    colors: int

    def value(self, game: Game, ctx: Ctx) -> int:
        colors = [color for color in COLOR_NAMES if color & self.colors]
        return sum([ctx.numbers.get((Memory.MANA_PAID, color), 0) for color in colors])

    def text(self) -> str:
        colors = listed(names_in(self.colors, COLOR_NAMES), "or")
        return f"(the amount of {colors} mana spent this way)"


@dataclass(frozen=True)
class Proclaim(Effect):
    """Tells triggers that `what`, if still there, has done `kind`."""

    kind: EventKind
    what: Selector = THIS

    def apply(self, game: Game, ctx: Ctx) -> None:
        for ref in [ref for ref in self.what.select(game, ctx) if game.permanent(ref) is not None]:
            if self.kind is EventKind.PAY_UPKEEP and self.kind in game.index.triggers:
                announce(game, _UpkeepPaid(ref, ctx))
                continue
            crew = len(ctx.recall(Verb.TAPPED)) if self.kind is EventKind.CREWED else 1  # 702.122e
            announce(game, Event(self.kind, ref, ctx.controller, amount=crew))

    def gist_verb(self) -> GistVerb:
        return GistVerb.PROCLAIM

    def text(self) -> str:
        return f"that counts as {possessive(self.what.text())} {self.kind}"
