"""Filters on how an object stands to others: attachment and combat."""

from __future__ import annotations

from dataclasses import dataclass

from apnap.engine.model.context import Ctx
from apnap.engine.model.event_terms import EventKind
from apnap.engine.model.game import Game
from apnap.engine.model.kinds import ADJECTIVE, Filter, Selector
from apnap.engine.model.notes import Note, each_noted
from apnap.engine.model.objects import Obj
from apnap.engine.model.terms import BATTLE, Term


@dataclass(frozen=True)
class AttachedTo(Filter):
    host: Selector

    def test(self, game: Game, ctx: Ctx, obj: Obj) -> bool:
        if obj.attached_to >= 0 and self.host.includes(game, ctx, obj.attached_to):
            return True
        hosts = [] if self.host.is_group() else self.host.known(game, ctx)
        return any(host.gone and (Note.CARRIED, obj.id) in host.notes for host in hosts)  # 608.2h

    def own_reads(self) -> int:
        return 0

    def text(self) -> str:
        return f"attached to {self.host.text()}"


def _carried(game: Game, obj: Obj) -> list[Obj]:
    """What is attached to an object, or was as it left."""
    if not obj.gone:
        return [other for other in game.battlefield if other.attached_to == obj.id]
    refs = each_noted(obj.notes, Note.CARRIED)
    return [game.objects[ref] for ref in refs if ref in game.objects]


class Bearing(Term):
    """What is attached to a permanent, or on it (301.5, 303.4, 700.9)."""

    EQUIPPED = "equipped"
    ENCHANTED = "enchanted"
    MODIFIED = "modified"


@dataclass(frozen=True)
class Carrying(Filter):
    word: Bearing

    def test(self, game: Game, ctx: Ctx, obj: Obj) -> bool:
        carried = _carried(game, obj)
        auras = [other for other in carried if "Aura" in other.chars.subtypes]
        if self.word is Bearing.ENCHANTED:
            return bool(auras)
        equipped = any("Equipment" in other.chars.subtypes for other in carried)
        if equipped or self.word is Bearing.EQUIPPED:
            return equipped
        return bool(obj.counters) or any(aura.controller == obj.controller for aura in auras)

    def place(self) -> int:
        return ADJECTIVE

    def text(self) -> str:
        return self.word


class CombatRelation(Term):
    """How a creature stands to another object, or a player, in combat."""

    ATTACKING = "attacking"
    BLOCKING = "blocking"
    BLOCKED_BY = "blocked by"


@dataclass(frozen=True)
class InCombatWith(Filter):
    relation: CombatRelation
    other: Selector

    def test(self, game: Game, ctx: Ctx, obj: Obj) -> bool:
        combat = game.combat
        if self.relation is CombatRelation.ATTACKING:
            refs = [combat.attackers[obj.id]] if obj.id in combat.attackers else []
        elif self.relation is CombatRelation.BLOCKING:
            refs = list(combat.blockers.get(obj.id, ()))  # one that has left is last known
            refs = [ref for ref in refs if ref in combat.attackers or not game.exists(ref)]
        else:
            refs = combat.blockers_of(obj.id)
        if any(self.other.includes(game, ctx, ref) for ref in refs):
            return True
        if self.relation is CombatRelation.ATTACKING or self.other.is_group():
            return False
        role = Note.ATTACKING if self.relation is CombatRelation.BLOCKING else Note.BLOCKING
        left = [one for one in self.other.known(game, ctx) if one.gone and role in one.notes]
        return any((Note.OPPOSED, obj.id) in one.notes for one in left)  # 608.2h

    def text(self) -> str:
        return f"{self.relation} {self.other.text()}"


@dataclass(frozen=True)
class AttackedBy(Selector):
    """The player or permanent that a creature attacks, or attacked before it left (608.2h)."""

    attacker: Selector

    def select(self, game: Game, ctx: Ctx) -> list[int]:
        found: list[int] = []
        for obj in self.attacker.known(game, ctx):
            if obj.gone and Note.ATTACKING in obj.notes:
                attacks = [event for event in game.history if event.kind is EventKind.ATTACK]
                found += [event.source for event in attacks if event.subject == obj.id][-1:]
            elif obj.id in game.combat.attackers:
                found.append(game.combat.attackers[obj.id])
        return found

    def text(self) -> str:
        return f"what {self.attacker.text()} is attacking"


@dataclass(frozen=True)
class AttachedNoLater(Filter):
    """It was attached no later than `than` was, going by their timestamps (613.7e)."""

    than: Selector

    def test(self, game: Game, ctx: Ctx, obj: Obj) -> bool:
        return any(obj.timestamp <= other.timestamp for other in self.than.known(game, ctx))

    def text(self) -> str:
        return f"attached no later than {self.than.text()}"


@dataclass(frozen=True)
class PutWith(Filter):
    """Rule 607.2c: an ability of the source put it onto the battlefield."""

    def test(self, game: Game, ctx: Ctx, obj: Obj) -> bool:
        return obj.notes.get(Note.PUT_BY) == ctx.source

    def text(self) -> str:
        return "put onto the battlefield with ~"


@dataclass(frozen=True)
class AttachmentsOf(Selector):
    """What is attached to a permanent, or was as it left (608.2h)."""

    host: Selector

    def select(self, game: Game, ctx: Ctx) -> list[int]:
        return [one.id for host in self.host.known(game, ctx) for one in _carried(game, host)]

    def text(self) -> str:
        return f"what is or was attached to {self.host.text()}"


@dataclass(frozen=True)
class ProtectedBy(Filter):
    """Rule 310.8."""

    who: Selector

    def test(self, game: Game, ctx: Ctx, obj: Obj) -> bool:
        return bool(obj.chars.types & BATTLE) and self.who.includes(
            game, ctx, game.defender_of(obj.id)
        )

    def text(self) -> str:
        return f"{self.who.text()} protects"
