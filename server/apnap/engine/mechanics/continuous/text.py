"""Text-changing effects (612)."""

from __future__ import annotations

from dataclasses import dataclass, field
from functools import lru_cache
from typing import Final

from apnap.engine.mechanics.continuous.effects import Undecided
from apnap.engine.mechanics.continuous.rewording import Rewording
from apnap.engine.mechanics.continuous.types_and_colors import BASIC_LAND_TYPES, intrinsic_abilities
from apnap.engine.mechanics.instructions.choices import COLOR_BITS, WordSort, chosen
from apnap.engine.model import ask
from apnap.engine.model.abilities import Keyword
from apnap.engine.model.card import Chars, Face, quoted
from apnap.engine.model.context import Ctx
from apnap.engine.model.copiable import LastFace, copiable_values, rules_text_of, take_face
from apnap.engine.model.english import any_one, listed
from apnap.engine.model.event_terms import EventKind
from apnap.engine.model.events import Event
from apnap.engine.model.game import Game
from apnap.engine.model.kinds import (
    TEXT_LAYER,
    Ability,
    Duration,
    Effect,
    Mod,
    Replacement,
    Selector,
)
from apnap.engine.model.lasting import Bound
from apnap.engine.model.node import SEES_SOURCE, Play, changed
from apnap.engine.model.notes import Chosen
from apnap.engine.model.objects import Obj
from apnap.engine.model.subtypes import CREATURE_TYPES
from apnap.engine.model.terms import BATTLEFIELD
from apnap.engine.rules.zones import Move

_WORDS: Final[dict[WordSort, list[str]]] = {
    WordSort.COLOR: list(COLOR_BITS),
    WordSort.BASIC_LAND_TYPE: list(BASIC_LAND_TYPES),
    WordSort.CREATURE_TYPE: sorted(CREATURE_TYPES),
}


class Rewriting(Mod):
    """It gives an object another face, beneath which its copiable values stay as they were."""

    def layer(self) -> int:
        return TEXT_LAYER

    def removes_abilities(self) -> bool:
        return True

    def rewritten(self, sources: list[Face]) -> Face:
        """The first of `sources` is the object's face so far."""
        raise NotImplementedError

    def rewrite(self, obj: Obj, sources: list[Face], last: LastFace) -> None:
        own, name = sources[0], obj.chars.name
        face = last.made_of(sources)
        if face is None:
            beneath = own.beneath if obj.face_down else copiable_values(obj)
            face = last.keep(sources, changed(self.rewritten(sources), beneath=beneath))
        take_face(obj, face)
        if face.name == own.name:
            obj.chars.name = name  # an earlier effect may have set it (612.8)


@dataclass(frozen=True)
class ReplaceWord(Rewriting):
    """Rule 612.2. What `ChangeText` settles into."""

    old: str
    new: str
    last: LastFace = field(default_factory=LastFace, init=False, compare=False, repr=False)

    def modify(self, game: Game, ctx: Ctx, obj: Obj, chars: Chars) -> None:
        self.rewrite(obj, [chars.face], self.last)

    def rewritten(self, sources: list[Face]) -> Face:
        return Rewording(self.old, self.new).face(sources[0])

    def text(self) -> str:
        return f'has "{self.old}" in its text replaced by "{self.new}"'


@dataclass(frozen=True)
class ChangeText(Undecided):
    """One word of one of the `sorts` becomes `new`, or else any other that is not `barred`."""

    sorts: tuple[WordSort, ...]
    new: str = ""
    barred: tuple[str, ...] = ()

    def decide(self, game: Game, ctx: Ctx) -> Play[tuple[Mod, ...]]:
        words = [word for sort in self.sorts for word in _WORDS[sort]]
        faces = [obj.chars.face for obj in game.lookup(ctx.all_targets())]
        present = [word for word in words if _is_among(word, faces)]
        words = present + [word for word in words if word not in present]
        old = words[(yield from self._ask(game, ctx, "Choose the word to replace", words))]
        kin = next(own for own in _WORDS.values() if old in own)
        others = [word for word in kin if word != old and word not in self.barred]
        new = self.new or others[(yield from self._ask(game, ctx, f"Replace {old} with", others))]
        game.log("choice", f"${ctx.actor} replaces {old} with {new}", "612.1")
        return (ReplaceWord(old, new),)

    def _ask(self, game: Game, ctx: Ctx, prompt: str, words: list[str]) -> Play[int]:
        return ask.pick_word(game, ctx.actor, prompt, words, ctx.source, "word")

    def text(self) -> str:
        sorts = listed([f"one {sort}" for sort in self.sorts], "or")
        barred = f" other than {listed(list(self.barred), 'or')}" if self.barred else ""
        return f"has {sorts} in its text replaced by {self.new or 'another'}{barred}"


def _is_among(word: str, faces: list[Face]) -> bool:
    """Near enough to put the likely words first."""
    return any(word in face.subtypes or word.lower() in face.oracle.lower() for face in faces)


@dataclass(frozen=True)
class TextBox(Rewriting):
    """Rule 612.5: its rules text is this instead."""

    abilities: tuple[Ability, ...]
    oracle: str = field(default="", compare=False)
    last: LastFace = field(default_factory=LastFace, init=False, compare=False, repr=False)

    def modify(self, game: Game, ctx: Ctx, obj: Obj, chars: Chars) -> None:
        self.rewrite(obj, [chars.face], self.last)

    def rewritten(self, sources: list[Face]) -> Face:
        own = sources[0]
        colors = own.colors
        if Keyword("devoid") in self.abilities:  # 702.114a
            colors = 0
        elif Keyword("devoid") in own.abilities and own.cost is not None:
            colors = own.cost.colors()
        abilities = intrinsic_abilities(own.types, own.subtypes) + self.abilities
        return changed(own, abilities=abilities, colors=colors, oracle=self.oracle)

    def text(self) -> str:
        return "has the text box of another object"


def _exchange(game: Game, ctx: Ctx, pair: list[Obj], duration: Duration | None) -> None:
    names = [game.name_of(obj.id) for obj in pair]
    game.log("text", f"{names[0]} and {names[1]} exchange their text boxes", "612.5")
    faces = [obj.chars.face for obj in pair]
    for obj, face in zip(pair, faces[::-1], strict=True):
        game.add_effect(ctx, (TextBox(rules_text_of(face), face.oracle),), duration, (obj.id,))


@dataclass(frozen=True)
class ExchangeText(Effect):
    """Rule 612.5: of two permanents, or not at all (701.12a)."""

    what: Selector
    duration: Duration | None = None

    def run(self, game: Game, ctx: Ctx) -> Play[None]:
        pair = yield from self.what.permanents(game, ctx)
        if len(pair) == 2:
            _exchange(game, ctx, pair, self.duration)

    def text(self) -> str:
        lasts = f" {self.duration.text()}" if self.duration is not None else ""
        return f"exchange the text boxes of {self.what.text()}{lasts}"


@dataclass(frozen=True)
class EnterExchangingText(Replacement):
    """As it enters, its controller may exchange its text box with that of one of `group`."""

    group: Selector

    def kinds(self) -> tuple[EventKind, ...]:
        return (EventKind.MOVE,)

    def on_own_entry(self) -> bool:
        return True

    def matches(self, game: Game, ctx: Ctx, event: Event) -> bool:
        return event.to == BATTLEFIELD

    def replace(self, game: Game, bound: Bound, event: Event) -> Play[list[Event]]:
        assert isinstance(event, Move)
        ctx, prompt = bound.ctx, "You may choose whose text box it gets"
        refs = self.group.live(game, ctx)
        refs = yield from ask.pick_refs(game, ctx.controller, prompt, refs, 0, 1, ctx.source)
        for other in game.lookup(refs):
            _exchange(game, ctx, [event.entering(), other], None)
            event.reshaped = True
        return [event]

    def text(self) -> str:
        return (
            f"As ~ enters, you may exchange its text box and that of {any_one(self.group.text())}"
        )


@dataclass(frozen=True)
class FullText(Rewriting):
    """Rule 612.6: all that is printed on `card`, and the abilities `also`."""

    card: Selector
    also: tuple[Ability, ...] = ()
    last: LastFace = field(default_factory=LastFace, init=False, compare=False, repr=False)

    def modify(self, game: Game, ctx: Ctx, obj: Obj, chars: Chars) -> None:
        for card in self.card.known(game, ctx)[:1]:
            self.rewrite(obj, [chars.face, card.printed.face], self.last)

    def rewritten(self, sources: list[Face]) -> Face:
        other = sources[1]
        lines = [other.oracle or other.rules_text(), *[ability.line() for ability in self.also]]
        return changed(
            other, abilities=other.abilities + self.also, oracle="\n".join(lines).strip()
        )

    def text(self) -> str:
        also = "".join([f" and {quoted(ability)}" for ability in self.also])
        return f"has the full text of {self.card.text()}{also}"


@lru_cache(maxsize=1024)
def _recoloring(face: Face, new: str) -> LastFace | None:
    """Where the face's rewriting is kept; None if it has no other colour word."""
    olds = [word for word in COLOR_BITS if word != new]
    return LastFace() if any(Rewording(old, new).is_in(face) for old in olds) else None


@dataclass(frozen=True)
class AllColorWords(Rewriting):
    """Rule 612.2: each becomes `new` or, with none, the colour chosen for the source."""

    new: str = ""

    def modify(self, game: Game, ctx: Ctx, obj: Obj, chars: Chars) -> None:
        new = self.new or chosen(game, ctx, Chosen.COLOR)
        last = _recoloring(chars.face, new) if new else None
        if last is not None:
            AllColorWords(new).rewrite(obj, [chars.face], last)

    def rewritten(self, sources: list[Face]) -> Face:
        face = sources[0]
        for old in COLOR_BITS:
            face = face if old == self.new else Rewording(old, self.new).face(face)
        return face

    def own_sight(self) -> int:
        return SEES_SOURCE

    def text(self) -> str:
        return f"has each color word in its text replaced by {self.new or 'the chosen one'}"
