"""Phrases about spells and abilities on the stack, and their targets (115.9)."""

from __future__ import annotations

from dataclasses import dataclass, field

from apnap.engine.model.abilities import Activated, Keyword, Triggered
from apnap.engine.model.context import Ctx
from apnap.engine.model.english import plural
from apnap.engine.model.event_terms import Verb
from apnap.engine.model.game import Game
from apnap.engine.model.kinds import NOUN, Amount, Condition, Filter, Selector
from apnap.engine.model.objects import Obj
from apnap.engine.model.roles import Roles
from apnap.engine.model.tags import Tag
from apnap.engine.phrases.selectors import noun


@dataclass(frozen=True)
class AbilityOfKind(Filter):
    """A triggered ability on the stack or, if not `triggered`, an activated one."""

    triggered: bool = field(kw_only=True)

    def test(self, game: Game, ctx: Ctx, obj: Obj) -> bool:
        if self.triggered:
            return isinstance(obj.ability, Triggered)
        return isinstance(obj.ability, Activated)

    def place(self) -> int:
        return NOUN

    def text(self) -> str:
        return "triggered ability" if self.triggered else "activated ability"


@dataclass(frozen=True)
class FromSource(Filter):
    """An ability on the stack whose source fits."""

    fits: Filter

    def test(self, game: Game, ctx: Ctx, obj: Obj) -> bool:
        source = game.objects.get(obj.ctx.source) if obj.ctx is not None else None
        return source is not None and self.fits.test(game, ctx, source)

    def text(self) -> str:
        return f"whose source is {self.fits.text()}"


@dataclass(frozen=True)
class SingleTarget(Filter):
    """Rule 115.9a."""

    def test(self, game: Game, ctx: Ctx, obj: Obj) -> bool:
        return obj.ctx is not None and len(obj.ctx.all_targets()) == 1

    def text(self) -> str:
        return "with a single target"


@dataclass(frozen=True)
class Targets(Filter):
    """It targets one of `what` and, with `only`, nothing else (115.9)."""

    what: Selector
    only: bool = field(default=False, kw_only=True)

    def test(self, game: Game, ctx: Ctx, obj: Obj) -> bool:
        refs = set(obj.ctx.all_targets()) if obj.ctx is not None else set()
        if self.only and len(refs) != 1:
            return False
        return any(game.exists(ref) and self.what.includes(game, ctx, ref) for ref in refs)

    def text(self) -> str:
        what = self.what.text().replace("each ", "any ")
        return f"that targets only {what}" if self.only else f"that targets {what}"


@dataclass(frozen=True)
class OwnTargets(Selector):
    """The targets chosen so far for the spell or ability whose cost is being worked out."""

    def select(self, game: Game, ctx: Ctx) -> list[int]:
        return ctx.all_targets()

    def text(self) -> str:
        return "each of its targets"


@dataclass(frozen=True)
class AimsAt(Condition):
    """At least `count` of the targets being chosen are among `what`."""

    what: Selector
    count: int = 1

    def holds(self, game: Game, ctx: Ctx) -> bool:
        fitting = {ref for ref in ctx.all_targets() if self.what.includes(game, ctx, ref)}
        return len(fitting) >= self.count

    def roles(self) -> Roles:
        return Roles(patient=self.what)

    def text(self) -> str:
        if self.count > 1:
            return f"it targets {self.count} {plural(noun(self.what))}"
        return f"it targets {self.what.text().replace('each ', 'any ')}"


@dataclass(frozen=True)
class SourceOf(Selector):
    """Rule 113.7: the source of each ability among `what`."""

    what: Selector

    def select(self, game: Game, ctx: Ctx) -> list[int]:
        abilities = [obj for obj in self.what.known(game, ctx) if obj.ability is not None]
        return [obj.ctx.source for obj in abilities if obj.ctx is not None]

    def text(self) -> str:
        return f"the source of {self.what.text()}"


@dataclass(frozen=True)
class TargetsOf(Selector):
    """The targets of a spell or ability, by its last known information if it has left."""

    what: Selector

    def select(self, game: Game, ctx: Ctx) -> list[int]:
        contexts = [obj.ctx for obj in self.what.known(game, ctx) if obj.ctx is not None]
        return list(dict.fromkeys([ref for own in contexts for ref in own.all_targets()]))

    def text(self) -> str:
        return f"the targets of {self.what.text()}"


@dataclass(frozen=True)
class TaggedAbility(Filter):
    """An activated ability on the stack of one kind, such as a loyalty ability."""

    tag: Tag

    def test(self, game: Game, ctx: Ctx, obj: Obj) -> bool:
        return isinstance(obj.ability, Activated) and obj.ability.tag is self.tag

    def place(self) -> int:
        return NOUN

    def text(self) -> str:
        return f"{self.tag} ability"


@dataclass(frozen=True)
class ThisAbility(Selector):
    """The ability on the stack itself, and not its source (113.7)."""

    def select(self, game: Game, ctx: Ctx) -> list[int]:
        return [ctx.stack_id]

    def text(self) -> str:
        return "this ability"


@dataclass(frozen=True)
class OnTop(Filter):
    """It is on top of the stack, so that whatever a resolution does now is its doing (608.1)."""

    def test(self, game: Game, ctx: Ctx, obj: Obj) -> bool:
        return bool(game.stack) and game.stack[-1].id == obj.id

    def text(self) -> str:
        return "that is resolving"


@dataclass(frozen=True)
class TimesTargeting(Amount):
    """Rule 115.9a: how many targets it has, counting one that was chosen twice as two."""

    what: Selector

    def value(self, game: Game, ctx: Ctx) -> int:
        return sum([len(obj.ctx.all_targets()) for obj in self.what.known(game, ctx) if obj.ctx])

    def text(self) -> str:
        return f"(the number of targets of {self.what.text()})"


@dataclass(frozen=True)
class OfKeyword(Filter):
    """An ability on the stack that one of its source's keywords stands for."""

    name: str

    def test(self, game: Game, ctx: Ctx, obj: Obj) -> bool:
        source = game.objects.get(obj.ctx.source) if obj.ctx is not None else None
        return source is not None and any(
            isinstance(own, Keyword) and own.name == self.name and obj.ability in own.parts
            for own in source.chars.abilities
        )

    def place(self) -> int:
        return NOUN

    def text(self) -> str:
        return f"{self.name} ability"


@dataclass(frozen=True)
class PaidFor(Amount):
    """How much was done under `verb` to pay for a spell or ability, making its mana aside."""

    verb: Verb
    what: Selector

    def value(self, game: Game, ctx: Ctx) -> int:
        stacked = [obj.ctx for obj in self.what.known(game, ctx) if obj.ctx is not None]
        return sum([own.numbers.get(self.verb, 0) for own in stacked])

    def text(self) -> str:
        paid = "life paid" if self.verb is Verb.LIFE_LOST else f"number of objects {self.verb}"
        return f"(the {paid} for {self.what.text()})"
