"""Tests of one object. Their text is the adjective, noun or clause that a card would use."""

from __future__ import annotations

from dataclasses import dataclass

from apnap.engine.model.context import Ctx
from apnap.engine.model.english import any_one, listed, together
from apnap.engine.model.game import Game
from apnap.engine.model.kinds import ADJECTIVE, CLAUSE, NOUN, Condition, Filter, Intrinsic, Selector
from apnap.engine.model.node import READS_CONTROL, READS_STATE, SEES_OTHER
from apnap.engine.model.notes import Note
from apnap.engine.model.objects import Obj
from apnap.engine.model.rule_keys import RuleKey
from apnap.engine.model.terms import BATTLEFIELD, HIDDEN, STACK, Term
from apnap.engine.phrases.qualities import HasType, IsA, Sort


@dataclass(frozen=True)
class AllOf(Intrinsic):
    parts: tuple[Filter, ...]

    def test(self, game: Game, ctx: Ctx, obj: Obj) -> bool:
        for part in self.parts:  # noqa: SIM110 - a generator costs too much here
            if not part.test(game, ctx, obj):
                return False
        return True

    def place(self) -> int:
        return NOUN

    def own_reads(self) -> int:
        return 0

    def text(self) -> str:
        places = (ADJECTIVE, NOUN, CLAUSE)
        words = [[p.text() for p in self.parts if p.place() == place] for place in places]
        if "creature" in words[1] and "artifact" in words[1]:
            words[1] = sorted(words[1], key=lambda word: word != "artifact")
        if "you control" in words[2] and "they control" in words[2]:
            words[2].remove("they control")  # an instruction to sacrifice says it again
        return " ".join(words[0] + (words[1] or ["object"]) + list(dict.fromkeys(words[2])))


def described(game: Game, ctx: Ctx, obj: Obj, fits: Filter) -> Obj:
    """Rule 109.2a: a description with "card" is about what a permanent has become."""
    if obj.gone and obj.zone == BATTLEFIELD and obj.id in ctx.moved:
        if IsA(Sort.CARD) in (fits.parts if isinstance(fits, AllOf) else (fits,)):
            new = game.objects.get(ctx.moved[obj.id], obj)
            return obj if new.zone & HIDDEN else new
    return obj


def all_of(*filters: Filter) -> Filter:
    """The conjunction in a normal form, so that the order of a phrase's words is no difference."""
    parts: list[Filter] = []
    for one in filters:
        parts += [p for p in (one.parts if isinstance(one, AllOf) else (one,)) if p not in parts]
    return parts[0] if len(parts) == 1 else AllOf(tuple(sorted(parts, key=_normal_order)))


def _normal_order(part: Filter) -> tuple[int, str]:
    rank = 3 if isinstance(part, Other) else 0
    if part.place() == NOUN:
        rank = -1 if isinstance(part, HasType) else -2 if isinstance(part, IsA) else 0
    return part.place() * 10 - rank, repr(part)


@dataclass(frozen=True)
class AnyOf(Intrinsic):
    parts: tuple[Filter, ...]

    def test(self, game: Game, ctx: Ctx, obj: Obj) -> bool:
        return any(part.test(game, ctx, obj) for part in self.parts)

    def place(self) -> int:
        return self.parts[0].place()

    def own_reads(self) -> int:
        return 0

    def text(self) -> str:
        return listed([part.text() for part in self.parts], "or")


@dataclass(frozen=True)
class Non(Intrinsic):
    part: Filter

    def test(self, game: Game, ctx: Ctx, obj: Obj) -> bool:
        return not self.part.test(game, ctx, obj)

    def place(self) -> int:
        return CLAUSE if self.part.place() == CLAUSE else ADJECTIVE

    def own_reads(self) -> int:
        return 0

    def text(self) -> str:
        if isinstance(self.part, ControlledBy):
            return _holds(self.part.who, "control", negated=True)
        if self.part == Status(State.TAPPED):
            return "untapped"
        text = self.part.text()
        if self.part.place() != CLAUSE:
            return ("non" if text.isalpha() and text.islower() else "non-") + text
        if isinstance(self.part, Among) and not self.part.group.is_group():
            return f"other than {self.part.group.text()}"
        return "without" + text[4:] if text.startswith("with ") else f"not {text}"


class State(Term):
    """A permanent's status (110.5), or its part in combat (506.4, 509.1h)."""

    TAPPED = "tapped"
    FACE_DOWN = "face-down"
    ATTACKING = "attacking"
    BLOCKING = "blocking"
    BLOCKED = "blocked"
    UNBLOCKED = "unblocked"


@dataclass(frozen=True)
class Status(Intrinsic):
    word: State

    def test(self, game: Game, ctx: Ctx, obj: Obj) -> bool:
        word, combat = self.word, game.combat
        if word is State.TAPPED:
            return obj.tapped
        if word is State.FACE_DOWN:
            return obj.face_down
        if word is State.BLOCKING:
            return obj.id in combat.blockers or (obj.gone and Note.BLOCKING in obj.notes)
        if obj.id not in combat.attackers and not (obj.gone and Note.ATTACKING in obj.notes):
            return False
        if word is State.ATTACKING:
            return True
        return combat.declared and (obj.id in combat.blocked) == (word is State.BLOCKED)

    def place(self) -> int:
        return ADJECTIVE

    def own_reads(self) -> int:
        return READS_STATE

    def text(self) -> str:
        return self.word


@dataclass(frozen=True)
class Other(Filter):
    """Not the ability's own source."""

    def test(self, game: Game, ctx: Ctx, obj: Obj) -> bool:
        if obj.zone == STACK and _becomes(game, obj, ctx.source):
            return False
        return obj.id != ctx.source and obj.id != ctx.moved.get(ctx.source)

    def place(self) -> int:
        return ADJECTIVE

    def own_reads(self) -> int:
        return 0

    def own_sight(self) -> int:
        return SEES_OTHER

    def text(self) -> str:
        return "other"


def _becomes(game: Game, spell: Obj, ref: int) -> bool:
    """Whether a spell is resolving, or has resolved, as the permanent `ref`."""
    permanent = game.objects.get(ref)
    if permanent is None or permanent.zone != BATTLEFIELD or permanent.serial != spell.serial:
        return False
    if not spell.gone:
        return permanent.id > spell.id
    return any(event.subject == spell.id and event.new == ref for event in game.history)


def _holds(who: Selector, verb: str, *, negated: bool = False) -> str:
    subject = any_one(who.text())
    plural = subject in ("you", "they")
    if negated:
        return f"{subject} {'do' if plural else 'does'}n't {verb}"
    return f"{subject} {verb}" + ("" if plural else "s")


@dataclass(frozen=True)
class ControlledBy(Intrinsic):
    who: Selector

    def test(self, game: Game, ctx: Ctx, obj: Obj) -> bool:
        return self.who.includes(game, ctx, obj.controller)

    def own_reads(self) -> int:
        return READS_CONTROL

    def text(self) -> str:
        return _holds(self.who, "control")


@dataclass(frozen=True)
class OwnedBy(Intrinsic):
    who: Selector

    def test(self, game: Game, ctx: Ctx, obj: Obj) -> bool:
        return self.who.includes(game, ctx, obj.owner)

    def own_reads(self) -> int:
        return 0

    def text(self) -> str:
        return _holds(self.who, "own")


@dataclass(frozen=True)
class Among(Filter):
    """It is one of a selection, or is what one of them has become (400.7)."""

    group: Selector

    def test(self, game: Game, ctx: Ctx, obj: Obj) -> bool:
        group = self.group
        if group.includes(game, ctx, obj.id):
            return True
        followed = obj.id in ctx.moved.values() and not group.is_group()  # 400.7
        return followed and obj.id in group.live(game, ctx)

    def own_reads(self) -> int:
        return 0

    def text(self) -> str:
        group = self.group.text()
        return (
            group.removeprefix("the cards ")
            if group.startswith("the cards ")
            else f"among {together(group)}"
        )


@dataclass(frozen=True)
class Provided(Filter):
    """Anything, while a condition holds."""

    condition: Condition

    def test(self, game: Game, ctx: Ctx, obj: Obj) -> bool:
        return self.condition.holds(game, ctx)

    def text(self) -> str:
        return f"while {self.condition.text()}"


@dataclass(frozen=True)
class Ruled(Filter):
    """It has a designation that lasts as a rule does, as "saddled" (702.171b)."""

    name: RuleKey

    def test(self, game: Game, ctx: Ctx, obj: Obj) -> bool:
        return game.ruled(self.name, obj.id) is not None

    def place(self) -> int:
        return ADJECTIVE

    def text(self) -> str:
        return self.name
