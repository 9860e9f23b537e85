"""Questions about the designations and notes of objects and players."""

from __future__ import annotations

from dataclasses import dataclass

from apnap.engine.model.context import Ctx
from apnap.engine.model.english import bare, possessive
from apnap.engine.model.game import Game
from apnap.engine.model.kinds import ADJECTIVE, Amount, Condition, Filter, Selector
from apnap.engine.model.node import READS_ALL
from apnap.engine.model.notes import Designation, Note
from apnap.engine.model.objects import Obj
from apnap.engine.phrases.selectors import THIS, as_they_were


@dataclass(frozen=True)
class Noted(Amount):
    """The number under a note, such as a Class's level or a player's speed."""

    note: Designation | Note
    what: Selector = THIS

    def value(self, game: Game, ctx: Ctx) -> int:
        tables = [obj.notes for obj in as_they_were(game, ctx, self.what)]
        if self.what != THIS:
            tables += [game.players[seat].notes for seat in self.what.seats(game, ctx)]
        return sum([notes.get(self.note, 0) for notes in tables])

    def own_reads(self) -> int:
        """Whatever changes a designation has the layers recomputed."""
        return 0 if isinstance(self.note, Designation) else READS_ALL

    def as_fact(self) -> str:
        if isinstance(self.note, Designation):
            return f"{self.what.text()} is {self.note}"
        return f"{bare(self.text())} is 1 or greater"

    def text(self) -> str:
        name = "speed" if self.note is Designation.SPEED else self.note.value
        count = "" if isinstance(self.note, Designation) else " count"
        return f"({possessive(self.what.text())} {name}{count})"


@dataclass(frozen=True)
class Designated(Filter):
    name: Designation

    def test(self, game: Game, ctx: Ctx, obj: Obj) -> bool:
        return bool(obj.notes.get(self.name))

    def place(self) -> int:
        return ADJECTIVE

    def own_reads(self) -> int:
        return 0  # whatever changes a designation has the layers recomputed

    def text(self) -> str:
        return self.name.value


@dataclass(frozen=True)
class MarkedEarlier(Condition):
    """A card became plotted, foretold or warped before this turn."""

    name: Designation
    what: Selector = THIS

    def holds(self, game: Game, ctx: Ctx) -> bool:
        now, cards = game.turn.number, as_they_were(game, ctx, self.what)
        return any(card.notes.get(self.name, now) < now for card in cards)

    def text(self) -> str:
        return f"{self.what.text()} is {self.name} since an earlier turn"
