"""Copying permanents (707)."""

from __future__ import annotations

from dataclasses import dataclass

from apnap.engine.mechanics.continuous.abilities import Grant
from apnap.engine.mechanics.continuous.acquiring import is_limited_in_use, origin_of, with_own_limit
from apnap.engine.mechanics.continuous.effects import Undecided
from apnap.engine.mechanics.continuous.power_and_toughness import SetStats
from apnap.engine.mechanics.continuous.types_and_colors import SetColors
from apnap.engine.mechanics.layouts.rooms import Doors
from apnap.engine.mechanics.replacement.entering import AsEnters
from apnap.engine.model import ask
from apnap.engine.model.abilities import Keyword, Static, Triggered
from apnap.engine.model.card import NO_CARD, Chars, Face
from apnap.engine.model.context import Ctx
from apnap.engine.model.copiable import copiable_values, with_status
from apnap.engine.model.english import listed, with_article
from apnap.engine.model.event_terms import EventKind, Verb
from apnap.engine.model.events import Event
from apnap.engine.model.game import Game, Turn
from apnap.engine.model.kinds import (
    COPY_LAYER,
    Ability,
    Amount,
    Condition,
    Duration,
    Effect,
    Filter,
    Mod,
    Replacement,
    Selector,
)
from apnap.engine.model.lasting import Bound
from apnap.engine.model.node import Play, alike, changed, walk
from apnap.engine.model.objects import Obj
from apnap.engine.model.terms import ANYWHERE, BATTLEFIELD, NOBODY
from apnap.engine.phrases.amounts import Num
from apnap.engine.phrases.selectors import THIS, noun
from apnap.engine.rules.layers import preview
from apnap.engine.rules.linking import Copying
from apnap.engine.rules.zones import Move
from apnap_protocol.gist_verbs import GistVerb


def _overridden(ability: Ability, exception: Mod) -> bool:
    """Rule 707.9d: a value that is given is not defined by the copied abilities as well."""
    if isinstance(exception, SetStats) and isinstance(ability, Static):
        return any(isinstance(mod, SetStats) and mod.defines for mod in ability.mods)
    if not isinstance(exception, SetColors) or exception.add:
        return False
    if isinstance(ability, Static) and ability.zone == ANYWHERE:
        return isinstance(ability.mods[0], SetColors)
    return ability == Keyword("devoid")


def copied_face(obj: Obj, exceptions: tuple[Mod, ...] = ()) -> Face:
    """An object's copiable values (707.2). The exceptions may not depend on the game (707.9)."""
    face = copiable_values(obj)
    if not exceptions:
        return face
    flipped = face.flips_to and _excepted(obj, face.flips_to, exceptions)
    return changed(_excepted(obj, face, exceptions), flips_to=flipped)


def _excepted(obj: Obj, face: Face, exceptions: tuple[Mod, ...]) -> Face:
    chars = face.chars().copy()
    scratch, nowhere = Obj(NOBODY, NO_CARD, chars, obj.owner, BATTLEFIELD), Game(b"", Turn(0))
    for mod in exceptions:
        mod.modify(nowhere, Ctx(NOBODY, obj.controller), scratch, chars)
    abilities = [a for a in chars.abilities if not any(_overridden(a, mod) for mod in exceptions)]
    if face.chars().every_creature_type and not chars.every_creature_type:
        abilities = [ability for ability in abilities if ability != Keyword("changeling")]
    gained = [a.text() for a in abilities if a not in face.abilities]
    abilities = [_behind_doors(obj, ability, exceptions) for ability in abilities]
    return changed(
        chars.face,
        name=chars.name,
        colors=chars.colors,
        supertypes=chars.supertypes,
        types=chars.types,
        subtypes=chars.subtypes,
        abilities=tuple(abilities),
        power=chars.power,
        toughness=chars.toughness,
        oracle="\n".join([face.oracle, *gained]) if face.oracle else "",
    )


def _behind_doors(obj: Obj, ability: Ability, exceptions: tuple[Mod, ...]) -> Ability:
    """Rule 707.9b: the exceptions hold for a Room whichever of its halves are unlocked."""
    doors = ability.mods[0] if isinstance(ability, Static) else None
    if not isinstance(doors, Doors):
        return ability
    faces = tuple([_excepted(obj, face, exceptions) for face in doors.faces])
    return changed(ability, mods=(Doors(faces),))


def _acquired(ctx: Ctx, original: Obj, face: Face) -> Face:
    """Rule 602.5c: each time that it becomes a copy, the limits on the abilities start afresh."""
    own, origin = original.chars.face.abilities, origin_of(ctx, original.id)
    if not any(is_limited_in_use(ability) for ability in own):
        return face
    abilities = [with_own_limit(a, origin) if a in own else a for a in face.abilities]
    return changed(face, abilities=tuple(abilities))


def _except(exceptions: tuple[Mod, ...]) -> str:
    return f", except it {listed([mod.text() for mod in exceptions])}" if exceptions else ""


def _with_values(game: Game, ctx: Ctx, exceptions: tuple[Mod, ...]) -> tuple[Mod, ...]:
    found: list[Mod] = []
    for mod in exceptions:
        if not isinstance(mod, ExceptWhen):
            found.append(mod.locked(game, ctx))
        elif mod.condition.holds(game, ctx):
            found += _with_values(game, ctx, mod.mods)
    return tuple(found)


@dataclass(frozen=True)
class ExceptWhen(Undecided):
    """Exceptions for entering as a copy, if a condition holds. It can recall what is "copied"."""

    condition: Condition
    mods: tuple[Mod, ...]

    def text(self) -> str:
        return f"{listed([mod.text() for mod in self.mods])} if {self.condition.text()}"


@dataclass(frozen=True)
class ExceptIfItIs(Mod):
    """Rule 707.9f: exceptions that apply if the copy, as it is so far, fits."""

    fits: Filter
    mods: tuple[Mod, ...]

    def layer(self) -> int:
        return COPY_LAYER

    def modify(self, game: Game, ctx: Ctx, obj: Obj, chars: Chars) -> None:
        for mod in self.mods if self.fits.test(game, ctx, obj) else ():
            mod.modify(game, ctx, obj, chars)

    def text(self) -> str:
        mods = listed([mod.text() for mod in self.mods])
        return f"{mods} if it is {with_article(self.fits.text())}"


@dataclass(frozen=True)
class NoManaCost(Mod):
    """An exception to a copy effect (707.9b)."""

    def layer(self) -> int:
        return COPY_LAYER

    def modify(self, game: Game, ctx: Ctx, obj: Obj, chars: Chars) -> None:
        chars.face = changed(chars.face, cost=None)

    def text(self) -> str:
        return "has no mana cost"


@dataclass(frozen=True)
class KeepColors(Undecided):
    """Rule 707.9c: the source does not copy the original's colours."""

    def locked(self, game: Game, ctx: Ctx) -> Mod:
        return SetColors(copiable_values(game.objects[ctx.source]).colors)

    def text(self) -> str:
        return "keeps its own color"


def _whole_ability(game: Game, ability: Ability) -> Ability:
    """A reflexive ability is part of the one that made it, which was on the stack this turn."""
    if isinstance(ability, Triggered) and not ability.trigger.kinds():
        for other in [obj.ability for obj in game.objects.values() if obj.ability is not None]:
            if any(alike(part, ability) for part in walk(other)[1:]):
                return other
    return ability


@dataclass(frozen=True)
class KeepAbility(Undecided):
    """The exception "it has this ability"."""

    def locked(self, game: Game, ctx: Ctx) -> Mod:
        ability = game.objects[ctx.stack_id].ability
        return Grant((_whole_ability(game, ability),) if ability is not None else ())

    def gist_verb(self) -> GistVerb:
        return GistVerb.KEEP_ABILITY

    def text(self) -> str:
        return "has this ability"


@dataclass(frozen=True)
class StartingLoyalty(Mod):
    """An exception to a copy effect (707.9b)."""

    amount: Amount

    def layer(self) -> int:
        return COPY_LAYER

    def locked(self, game: Game, ctx: Ctx) -> Mod:
        return StartingLoyalty(Num(self.amount.count(game, ctx)))

    def modify(self, game: Game, ctx: Ctx, obj: Obj, chars: Chars) -> None:
        chars.face = changed(chars.face, loyalty=self.amount.count(game, ctx))

    def text(self) -> str:
        return f"has starting loyalty {self.amount.text()}"


@dataclass(frozen=True)
class IsCopy(Copying):
    """What `BecomeCopy` settles into, once the copiable values have been read."""

    face: Face

    def layer(self) -> int:
        return COPY_LAYER

    def modify(self, game: Game, ctx: Ctx, obj: Obj, chars: Chars) -> None:
        obj.chars = with_status(obj, self.face).chars().copy()  # 613.2b
        obj.chars.draft = True

    def text(self) -> str:
        return f"is a copy of {self.face.name}"


@dataclass(frozen=True)
class BecomeCopy(Undecided):
    """Rule 707.2c: the values are read once, as the effect begins."""

    original: Selector
    exceptions: tuple[Mod, ...] = ()

    def decide(self, game: Game, ctx: Ctx) -> Play[tuple[Mod, ...]]:
        yield from ()
        exceptions = _with_values(game, ctx, self.exceptions)
        originals = self.original.known(game, ctx)[:1]
        return tuple(
            [IsCopy(_acquired(ctx, obj, copied_face(obj, exceptions))) for obj in originals]
        )

    def gist_verb(self) -> GistVerb:
        return GistVerb.BECOME_COPY

    def text(self) -> str:
        return f"becomes a copy of {self.original.text()}{_except(self.exceptions)}"


def enter_as(
    game: Game, ctx: Ctx, event: Move, face: Face, duration: Duration | None = None
) -> None:
    """What an earlier copy effect added to its entering does not happen (707.9e, 707.9g)."""
    game.log("copy", f"{game.name_of(event.new)} copies {face.name or 'a face-down card'}", "707.5")
    if duration is None:
        event.entering().set_printed(with_status(event.entering(), face).chars())
    else:
        game.add_effect(ctx, (IsCopy(face),), duration, (event.new,))
        event.reshaped = True
    if event.counters_before_copy is None:
        event.counters_before_copy = event.counters
    event.counters = dict(event.counters_before_copy)
    game.waiting = [bound for bound in game.waiting if bound.ctx.source != event.new]


@dataclass(frozen=True)
class EnterAsCopy(Replacement):
    """Rule 707.5. `manner` is for `AsEnters`, and applies only if it does copy something.

    It can recall the original as "copied". A `price` is paid first, and `group` can recall it.
    """

    group: Selector
    exceptions: tuple[Mod, ...] = ()
    manner: Effect | None = None
    duration: Duration | None = None
    price: Effect | None = None

    def kinds(self) -> tuple[EventKind, ...]:
        return (EventKind.MOVE,)

    def on_own_entry(self) -> bool:
        return True

    def rank(self) -> int:
        return 2

    def matches(self, game: Game, ctx: Ctx, event: Event) -> bool:
        return event.to == BATTLEFIELD

    def _originals(self, game: Game, ctx: Ctx, event: Move) -> list[int]:
        return [ref for ref in self.group.live(game, ctx) if ref != event.subject]

    def _is_possible(self, game: Game, ctx: Ctx, event: Move) -> bool:
        if self.price is not None:
            return self.price.possible(game, ctx)
        return bool(self._originals(game, ctx, event))

    def replace(self, game: Game, bound: Bound, event: Event) -> Play[list[Event]]:
        assert isinstance(event, Move)
        ctx, prompt = bound.ctx.copy(), f"Have {game.name_of(event.new)} enter as a copy?"
        if not self._is_possible(game, ctx, event):
            return [event]
        if not (yield from ask.confirm(game, ctx.controller, prompt, ctx.source)):
            return [event]
        if self.price is not None:
            yield from self.price.run(game, ctx)
        refs = self._originals(game, ctx, event)
        picks = yield from ask.pick_refs(
            game, ctx.controller, "Choose what to copy", refs, source=ctx.source, topic="copy"
        )
        if not picks:
            return [event]
        ctx.remember(Verb.COPIED, picks)
        face = copied_face(game.objects[picks[0]], _with_values(game, ctx, self.exceptions))
        enter_as(game, ctx, event, face, self.duration)
        if self.manner is not None:
            preview(game, event.entering(), reshaped=True)  # 614.12
            yield from AsEnters(THIS, self.manner).replace(game, Bound(self, ctx), event)
        return [event]

    def gist_verb(self) -> GistVerb:
        return GistVerb.ENTER_AS_COPY

    def text(self) -> str:
        manner = f"; if so, {self.manner.text()}" if self.manner is not None else ""
        what = noun(self.group) + (f" {self.duration.text()}" if self.duration is not None else "")
        price = f"have you {self.price.text()}, and " if self.price is not None else ""
        return f"may {price}enter as a copy of any {what}{_except(self.exceptions)}{manner}"
