"""Questions that reach back past this turn's events. `turn.ledger` keeps what they need."""

from __future__ import annotations

from dataclasses import dataclass

from apnap.engine.model.context import Ctx
from apnap.engine.model.english import listed, possessive
from apnap.engine.model.event_terms import EventKind, Manner
from apnap.engine.model.events import Event
from apnap.engine.model.game import Game
from apnap.engine.model.kinds import Amount, Condition, Filter, Selector
from apnap.engine.model.node import Node
from apnap.engine.model.notes import About, Note, TurnNote
from apnap.engine.model.objects import Obj
from apnap.engine.model.terms import Term
from apnap.engine.phrases.filters import State
from apnap.engine.phrases.narrowed_events import Narrowed


class Holding(Term):
    """What a player had as the turn began."""

    LIFE = "life"
    CARDS = "cards in hand"
    UNTAPPED_LANDS = "untapped lands"
    MONARCHY = "the monarchy"


@dataclass(frozen=True)
class AsTurnBegan(Amount):
    """It is known too of a player who has since left the game."""

    who: Selector
    what: Holding

    def value(self, game: Game, ctx: Ctx) -> int:
        key, seats = (Note.BEGAN_WITH, self.what.value), self.who.select(game, ctx)
        return sum([game.players[seat].notes.get(key, 0) for seat in seats])

    def as_fact(self) -> str:
        return f"{self.who.text()} had {self.what} as the turn began"

    def text(self) -> str:
        return f"({possessive(self.who.text())} {self.what} as the turn began)"


@dataclass(frozen=True)
class AttackedLastTurn(Filter):
    """It was declared as an attacker during its controller's last turn."""

    def test(self, game: Game, ctx: Ctx, obj: Obj) -> bool:
        return (Note.LAST_ATTACK, obj.id) in game.players[obj.controller].notes

    def text(self) -> str:
        return "that attacked during its controller's last turn"


@dataclass(frozen=True)
class LateAggressors(Selector):
    """The players who attacked the controller during their last turn."""

    def select(self, game: Game, ctx: Ctx) -> list[int]:
        key = (Note.LAST_ATTACK, ctx.controller)
        return [seat for seat in game.apnap() if key in game.players[seat].notes]

    def names_players(self) -> bool:
        return True

    def is_group(self) -> bool:
        return True

    def text(self) -> str:
        return "each player who attacked you during their last turn"


@dataclass(frozen=True)
class CameSinceLastTurn(Filter):
    """It came to its zone after the controller's last turn ended. Ids are timestamps."""

    def test(self, game: Game, ctx: Ctx, obj: Obj) -> bool:
        return obj.id >= game.players[ctx.controller].notes.get(Note.LAST_TURN_ENDED, 0)

    def text(self) -> str:
        return "that entered since your last turn ended"


@dataclass(frozen=True)
class HitSinceLastTurn(Condition):
    """The controller has been dealt combat damage since their last turn."""

    def holds(self, game: Game, ctx: Ctx) -> bool:
        noted = Note.HIT_SINCE_LAST_TURN in game.players[ctx.controller].notes
        return noted or any(is_hit(event, ctx.controller) for event in game.history)

    def text(self) -> str:
        return "combat damage was dealt to you since your last turn"


def is_hit(event: Event, seat: int) -> bool:
    """Whether it is combat damage to that player."""
    combat = event.kind is EventKind.DAMAGE and event.manner is Manner.COMBAT
    return combat and event.subject == seat


def dealers_of(event: Event) -> list[About]:
    """What damage is remembered under: its source and, in combat, that creature's name."""
    if event.kind is not EventKind.DAMAGE:
        return []
    if event.manner is Manner.COMBAT and event.was is not None:
        return [event.source, event.was.name]
    return [event.source]


@dataclass(frozen=True)
class DamagedThisGame(Selector):
    """Those of `among` that the source has ever dealt damage to.

    With a `name`, those dealt combat damage by any creature of that name.
    """

    among: Selector
    name: str = ""

    def select(self, game: Game, ctx: Ctx) -> list[int]:
        dealer: About = self.name or ctx.source
        lately = [event.subject for event in game.history if dealer in dealers_of(event)]
        refs = self.among.select(game, ctx)
        return [r for r in refs if r in lately or (Note.DAMAGED_BY, r, dealer) in game.notes]

    def is_group(self) -> bool:
        return True

    def text(self) -> str:
        by = f"combat damage by a creature named {self.name}" if self.name else "damage by ~"
        return f"{self.among.text()} dealt {by} this game"


@dataclass(frozen=True)
class InThisCombat(Narrowed):
    """Of this turn's events, only those since the latest combat phase began."""

    def also(self, game: Game, ctx: Ctx, event: Event) -> bool:
        return event in game.history[game.uses.get(TurnNote.BEFORE_COMBAT, 0) :]

    def text(self) -> str:
        return f"{self.pattern.text()} in this combat"


@dataclass(frozen=True)
class FirstUpkeep(Condition):
    def holds(self, game: Game, ctx: Ctx) -> bool:
        return game.uses.get(TurnNote.UPKEEPS, 0) < 2

    def text(self) -> str:
        return "it is the first upkeep of the turn"


@dataclass(frozen=True)
class CouldAttack(Filter):
    """It could have been declared as an attacker at some time this turn."""

    def test(self, game: Game, ctx: Ctx, obj: Obj) -> bool:
        return (TurnNote.COULD_ATTACK, obj.id) in game.uses

    def text(self) -> str:
        return "that could attack this turn"


@dataclass(frozen=True)
class FoughtSinceUpkeep(Filter):
    """Asked in the controller's upkeep: it has come to have one of the `parts` since their last."""

    parts: tuple[State, ...]

    def test(self, game: Game, ctx: Ctx, obj: Obj) -> bool:
        since = game.players[ctx.controller].notes.get(Note.UPKEEP_BEFORE, 0)
        return any(obj.notes.get((Note.FOUGHT, part.value), -1) >= since for part in self.parts)

    def text(self) -> str:
        parts = listed([part.value for part in self.parts], "or")
        return f"that has been {parts} since your last upkeep"


@dataclass(frozen=True)
class AttackedLastCombat(Selector):
    """Asked in the controller's combat: what the source attacked in their combat before it."""

    def select(self, game: Game, ctx: Ctx) -> list[int]:
        seat, notes = ctx.controller, game.objects[ctx.source].notes
        last = game.players[seat].notes.get(Note.COMBATS, 0) - 1
        return (
            [notes[Note.LAST_VICTIM, seat]] if notes.get((Note.LAST_COMBAT, seat)) == last else []
        )

    def text(self) -> str:
        return "what ~ attacked during your last combat"


@dataclass(frozen=True)
class StirredLastTurn(Condition):
    """In their last turn they cast a spell, or put a nontoken permanent onto the battlefield."""

    who: Selector

    def holds(self, game: Game, ctx: Ctx) -> bool:
        return any(game.players[seat].notes.get(Note.STIRRED) for seat in self.who.seats(game, ctx))

    def text(self) -> str:
        deeds = "cast a spell or put a nontoken permanent onto the battlefield"
        return f"{self.who.text()} {deeds} during their last turn"


@dataclass(frozen=True)
class ExcessThisTurn(Amount):
    """A player stands for the creatures and planeswalkers that they controlled at the time."""

    what: Selector

    def value(self, game: Game, ctx: Ctx) -> int:
        return sum([game.uses.get((TurnNote.EXCESS, r), 0) for r in self.what.select(game, ctx)])

    def text(self) -> str:
        return f"(the excess damage dealt this turn to {self.what.text()})"


@dataclass(frozen=True)
class HadToAttack(Filter):
    """A requirement to attack applied to it as this combat's attackers were declared (508.1d)."""

    def test(self, game: Game, ctx: Ctx, obj: Obj) -> bool:
        return (TurnNote.HAD_TO_ATTACK, game.uses.get(TurnNote.COMBATS, 0), obj.id) in game.uses

    def text(self) -> str:
        return "that had to attack this combat"


def needs_ledger(node: Node) -> bool:
    """Whether it asks what only the ledger keeps."""
    return isinstance(
        node,
        (
            AsTurnBegan,
            AttackedLastCombat,
            AttackedLastTurn,
            CameSinceLastTurn,
            CouldAttack,
            DamagedThisGame,
            ExcessThisTurn,
            FirstUpkeep,
            FoughtSinceUpkeep,
            HadToAttack,
            HitSinceLastTurn,
            InThisCombat,
            LateAggressors,
            StirredLastTurn,
        ),
    )


@dataclass(frozen=True)
class HeldAllTurn(Filter):
    """Its controller has controlled it continuously since this turn began."""

    def test(self, game: Game, ctx: Ctx, obj: Obj) -> bool:
        if obj.controller == game.turn.active:
            return not obj.sick  # 302.6
        return not any(
            event.new == obj.id or (event.kind is EventKind.CONTROL and event.subject == obj.id)
            for event in game.history
        )

    def text(self) -> str:
        return "that its controller has controlled since the turn began"
