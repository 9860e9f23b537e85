"""Patterns of events, for triggers, replacement effects and "this turn"."""

from __future__ import annotations

import re
from dataclasses import dataclass, field
from typing import Final

from apnap.engine.model.context import Ctx
from apnap.engine.model.english import any_one, does, listed, plural, possessive
from apnap.engine.model.event_terms import EventKind, Manner, Verb
from apnap.engine.model.events import BeginStep, Event
from apnap.engine.model.game import Game
from apnap.engine.model.kinds import Condition, Selector, Trigger
from apnap.engine.model.notes import TurnNote
from apnap.engine.model.tags import Tag
from apnap.engine.model.terms import (
    ANYWHERE,
    BATTLEFIELD,
    CREATURE,
    GRAVEYARD,
    MAIN2,
    NOBODY,
    STEP_NAMES,
    ZONE_NAMES,
    Term,
    names_in,
)
from apnap.engine.phrases.selectors import noun
from apnap.engine.phrases.unions import Union

# How each kind of event is told. A part in brackets is left out if the pattern leaves it open.
_TOLD: Final[dict[EventKind, str]] = {
    EventKind.DAMAGE: "{source} deal* {detail} damage[ to {subject}]",
    EventKind.CAST: "{player} cast* {subject}",
    EventKind.ATTACK: "{subject} attack*[ {source}][ for {player}]",
    EventKind.BLOCK: "{subject} block*[ {source}]",
    EventKind.BLOCKED: "{subject} become* blocked",
    EventKind.UNBLOCKED: "{subject} attack* and isn't blocked",
    EventKind.TAP: "{subject} become* tapped[ by {player}]",
    EventKind.UNTAP: "{subject} become* untapped[ by {player}]",
    EventKind.TARGET: "{subject} become* the target of {source}[ of {player}]",
    EventKind.CREATE: "{player} create* tokens",
    EventKind.LOSE_GAME: "{player} lose* the game",
    EventKind.DRAW: "{player} draw* a card",
    EventKind.DRAW_CARDS: "{player} draw* cards",
    EventKind.GAIN_LIFE: "{player} gain* life",
    EventKind.LOSE_LIFE: "{player} lose* life",
    EventKind.PUT_COUNTERS: "{player} put* {detail} counters on {subject}",
    EventKind.REMOVE_COUNTERS: "{detail} counters are removed from {subject}",
    EventKind.CONTROL: "{player} lose* control of {subject}",
    EventKind.ATTACH: "{subject} become* attached to {source}",
    EventKind.UNATTACH: "{subject} become* unattached from {source}",
    EventKind.ACTIVATE: "{player} activate* an ability[ ({detail})][ of {subject}]",
    EventKind.MONSTROUS: "{subject} become* monstrous",
    EventKind.RENOWNED: "{subject} become* renowned",
    EventKind.SUSPECTED: "{subject} become* suspected",
    EventKind.HARNESSED: "{subject} become* harnessed",
    EventKind.CREWED: "{subject} become* crewed",
    EventKind.SADDLED: "{subject} become* saddled",
    EventKind.EXPLORE: "{subject} explore*[ a {detail} card]",
    EventKind.COUNTER: "{player} counter* {subject}",
    EventKind.DESTROY: "{player} destroy* {subject}",
    EventKind.DECLINE_UPKEEP: "{player} decline* the cumulative upkeep of {subject}",
    EventKind.PREVENT: "damage to {subject} is prevented",
    EventKind.ENLIST: "{subject} enlist* {source}",
    EventKind.EXPLOIT: "{subject} exploit* {source}",
    EventKind.SEARCH: "{player} search* their[ {detail}] library",
    EventKind.SHUFFLE: "{player} shuffle*[ for their {detail} spell or ability]",
    EventKind.SCRY_TO_BOTTOM: "{player} put* cards on the bottom while scrying",
    EventKind.PAY_UPKEEP: "{player} pay* the cumulative upkeep of {subject}",
    EventKind.VENTURE: "{player} venture* into the dungeon[ of {subject}]",
    EventKind.TEMPT: "the Ring tempts {player}[ with {subject} as Ring-bearer]",
    EventKind.MONARCH: "{player} become* the monarch",
    EventKind.VOTE: "players finish voting",
    EventKind.GIFT: "{player} give* a gift",
    EventKind.FINAL_CHAPTER: "the final chapter ability of {subject} resolves",
    EventKind.COMPLETE_DUNGEON: "{player} complete* a dungeon",
    EventKind.MANA: "{subject} is[ {detail}] for mana[ by {player}]",
    EventKind.COPY: "{player} copy* {subject}",
    EventKind.CYCLE: "{player} cycle* {subject}",
    EventKind.PLOTTED: "{subject} become* plotted",
    EventKind.SOLVED: "{subject} become* solved",
    EventKind.LEVEL: "{subject} become* level {detail}",
    EventKind.PHASE_OUT: "{subject} phase* out",
    EventKind.TURN_FACE_UP: "{subject} is turned face up[ by {player}]",
    EventKind.UNLOCK: "door {detail} of {subject} is unlocked",
    EventKind.FULLY_UNLOCK: "{player} fully unlock* a Room",
    EventKind.DAY_OR_NIGHT: "day becomes night or night becomes day",
    EventKind.FINAL_CHAPTER_TRIGGERS: "the final chapter ability of {subject} triggers",
}
_UNNAMED: Final = {"subject": "something", "source": "a source", "player": "a player", "detail": ""}


def _any(selector: Selector) -> str:
    if isinstance(selector, Union):
        return listed([_any(part) for part in selector.parts], "or")
    return any_one(selector.text())


def _several(selector: Selector) -> str:
    return f"one or more {plural(noun(selector))}"


def _fitted(game: Game, ctx: Ctx, what: Selector, event: Event, ref: int) -> bool:
    """Rule 608.2i: whether a part of the event fitted at the time, whatever it is now."""
    was = event.was
    now = game.objects.get(ref) if was is not None and ref == event.doer() else None
    if was is None or now is None or (now.chars is was and now.controller == event.controller):
        return what.includes(game, ctx, ref)
    then = game.objects[ref] = now.clone()
    then.chars, then.controller = was, event.controller
    then.face_down = not was.face.name and bool(was.face.types & CREATURE)  # 708.2a
    try:
        return what.includes(game, ctx, ref)
    finally:
        game.objects[ref] = now


class Per(Term):
    """What simultaneous events trigger once for each of (603.2c)."""

    SUBJECT = "subject"
    SOURCE = "source"
    PLAYER = "player"
    ALL = "all"  # once in all


@dataclass(frozen=True)
class On(Trigger):
    """An event of one kind whose parts fit; `EventKind` says what the parts are.

    `swapped` exchanges subject and source.
    """

    kind: EventKind
    subject: Selector | None = None
    source: Selector | None = None
    player: Selector | None = None
    manner: Manner | None = None
    once_per: Per | None = None
    swapped: bool = field(default=False, kw_only=True)
    counter: str = ""
    tag: Tag | None = None
    amount: int | None = None
    controller: Selector | None = None  # the subject's, as counters were put on it

    def kinds(self) -> tuple[EventKind, ...]:
        return (self.kind,)

    def subject_of(self, event: Event) -> int:
        return event.source if self.swapped else event.subject

    def source_of(self, event: Event) -> int:
        return event.subject if self.swapped else event.source

    def looks_back(self, event: Event) -> bool:
        return self.kind is EventKind.UNATTACH or self.kind is EventKind.PHASE_OUT  # 603.10b, c

    def matches(self, game: Game, ctx: Ctx, event: Event) -> bool:
        return (
            (self.manner is None or event.manner is self.manner)
            and (event.manner is None or self.kind is not EventKind.BLOCK or self._counts(event))
            and (not self.counter or event.counter == self.counter)
            and (self.tag is None or event.tag is self.tag)
            and (self.amount is None or event.amount == self.amount)
            and (
                self.subject is None
                or _fitted(game, ctx, self.subject, event, self.subject_of(event))
            )
            and (
                self.source is None or _fitted(game, ctx, self.source, event, self.source_of(event))
            )
            and (self.player is None or self.player.includes(game, ctx, event.player))
            and (self.controller is None or self.controller.includes(game, ctx, event.controller))
        )

    def _counts(self, block: Event) -> bool:
        """Rule 509.3: which wordings notice a block that was not declared."""
        if self.swapped or block.manner is Manner.UNDECLARED:
            return True
        return block.manner is Manner.FURTHER and self.source is not None

    def group(self, event: Event) -> int | None:
        per = self.once_per
        if per is Per.SUBJECT or per is Per.SOURCE:
            return self.subject_of(event) if per is Per.SUBJECT else self.source_of(event)
        return None if not per else event.player if per is Per.PLAYER else 0

    def own_sight(self) -> int:
        return 0

    def text(self) -> str:
        subject, source = (
            (self.source, self.subject) if self.swapped else (self.subject, self.source)
        )
        parts = {"subject": subject, "source": source, "player": self.player}
        given = {name: _any(part) for name, part in parts.items() if part is not None}
        if detail := self.manner or self.counter or self.tag or self.amount:
            given["detail"] = str(detail)
        doer = "player" if subject is None else "subject"
        told = _TOLD.get(
            self.kind, f"{{{doer}}} {self.kind}".replace(" ", "* ", 2).replace("* ", " ", 1)
        )
        if "*" not in told and self.kind not in _TOLD:
            told += "*"
        if self.kind is EventKind.ATTACK and self.player is not None:
            told = "{player} attack*[ {source}][ with {subject}]"
        told += "".join([f" ({name}: {{{name}}})" for name in given if f"{{{name}}}" not in told])
        told = re.sub(
            r"\[(.*?{(\w+)}.*?)\]", lambda part: part[1] if part[2] in given else "", told
        )
        text = " ".join(told.format_map(_UNNAMED | given).split())
        if not text.startswith(("you ", "they ")):
            text = re.sub(r"(\w+)\*", lambda verb: does("it", verb[1])[3:], text)
        text = text.replace("*", "")
        if self.controller is not None:
            text += f" under {possessive(self.controller.text())} control"
        varying = [part for name, part in parts.items() if Per(name) is not self.once_per and part]
        several = self.once_per and any(part.is_group() for part in varying)
        return text + (" (once for all that do so at once)" if several else "")


@dataclass(frozen=True)
class Moves(Trigger):
    """A zone change. `what` is tested before it where the rules look back, and else after."""

    what: Selector
    origin: int = ANYWHERE
    to: int = ANYWHERE
    verb: Verb | None = None
    player: Selector | None = None
    batch: bool = field(default=False, kw_only=True)
    owner: Selector | None = None

    def kinds(self) -> tuple[EventKind, ...]:
        return (EventKind.MOVE,)

    def looks_back(self, event: Event) -> bool:
        """Rule 603.10a."""
        return self.origin == BATTLEFIELD or (self.origin == GRAVEYARD and self.to != BATTLEFIELD)

    def subject_of(self, event: Event) -> int:
        return event.subject if event.new == NOBODY or self.looks_back(event) else event.new

    def matches(self, game: Game, ctx: Ctx, event: Event) -> bool:
        return (
            (self.to == ANYWHERE or bool(event.to & self.to))
            and (self.origin == ANYWHERE or bool(event.origin & self.origin))
            and (not self.verb or event.verb == self.verb)
            and (self.player is None or self.player.includes(game, ctx, event.player))
            and _fitted(game, ctx, self.what, event, self.subject_of(event))
            and (self.owner is None or self._owned(game, ctx, event, self.owner))
        )

    def _owned(self, game: Game, ctx: Ctx, event: Event, owner: Selector) -> bool:
        obj = game.objects.get(self.subject_of(event))
        return obj is not None and owner.includes(game, ctx, obj.owner)

    def group(self, event: Event) -> int | None:
        return 0 if self.batch else None

    def own_sight(self) -> int:
        return 0

    def text(self) -> str:
        what, s = (_several(self.what), "") if self.batch else (_any(self.what), "s")
        by = f" by {_any(self.player)}" if self.player is not None else ""
        by += f" (owned by {_any(self.owner)})" if self.owner is not None else ""
        if self.to == BATTLEFIELD and self.origin == ANYWHERE and not self.verb:
            under = f" under {possessive(_any(self.player))} control" if self.player else ""
            return f"{what} enter{s}{by if self.owner else under}"
        if self.origin == BATTLEFIELD and self.to == GRAVEYARD and not self.verb:
            return f"{what} die{s}{by}"
        if self.origin == BATTLEFIELD and self.to == ANYWHERE and not self.verb:
            return f"{what} leave{s} the battlefield{by}"
        if self.verb in (Verb.SACRIFICED, Verb.DISCARDED):
            return f"{what} {'is' if s else 'are'} {self.verb}{by}"
        route = [
            f" {word} {listed(names_in(zones, ZONE_NAMES), 'or')}"
            for word, zones in (("from", self.origin), ("to", self.to))
            if zones != ANYWHERE
        ]
        return f"{what} {'is' if s else 'are'} {self.verb or 'moved'}{''.join(route)}{by}"


def enters(what: Selector) -> Moves:
    return Moves(what, to=BATTLEFIELD)


def dies(what: Selector) -> Moves:
    return Moves(what, BATTLEFIELD, GRAVEYARD)


@dataclass(frozen=True)
class AtStep(Trigger):
    """The beginning of a step, in the turn of one of `who`.

    `MAIN2` is only the second main phase (505.1b) unless it says `postcombat` (505.1a).
    """

    step: int
    who: Selector
    postcombat: bool = field(default=False, kw_only=True)

    def kinds(self) -> tuple[EventKind, ...]:
        return (EventKind.STEP,)

    def matches(self, game: Game, ctx: Ctx, event: Event) -> bool:
        begins = isinstance(event, BeginStep) and event.step == self.step
        if begins and self.step == MAIN2 and not self.postcombat:
            begins = game.uses.get(TurnNote.POSTCOMBAT_MAINS, 0) < 2
        return begins and self.who.includes(game, ctx, event.player)

    def own_sight(self) -> int:
        return 0

    def text(self) -> str:
        names = {
            "main1": "first main phase",
            "main2": "postcombat main phase" if self.postcombat else "second main phase",
            "begin_combat": "combat",
            "upkeep": "upkeep",
        }
        name = STEP_NAMES[self.step]
        step = names.get(name, name.replace("_", " of ") + " step")
        return f"at the beginning of {possessive(self.who.text())} {step}"


@dataclass(frozen=True)
class EitherEvent(Trigger):
    parts: tuple[Trigger, ...]

    def kinds(self) -> tuple[EventKind, ...]:
        return tuple(dict.fromkeys([kind for part in self.parts for kind in part.kinds()]))

    def _part(self, event: Event) -> Trigger:
        """The part that is about this kind of event."""
        fitting = [part for part in self.parts if event.kind in part.kinds()]
        for part in fitting:
            if not isinstance(part, Moves) or (
                event.to & part.to and (part.origin == ANYWHERE or event.origin & part.origin)
            ):
                return part
        return fitting[0]

    def matching(self, game: Game, ctx: Ctx, event: Event) -> Trigger:
        fits = [p for p in self.parts if event.kind in p.kinds() and p.matches(game, ctx, event)]
        return fits[0].matching(game, ctx, event) if fits else self._part(event)

    def matches(self, game: Game, ctx: Ctx, event: Event) -> bool:
        return any(event.kind in p.kinds() and p.matches(game, ctx, event) for p in self.parts)

    def looks_back(self, event: Event) -> bool:
        return self._part(event).looks_back(event)

    def subject_of(self, event: Event) -> int:
        return self._part(event).subject_of(event)

    def group(self, event: Event) -> int | None:
        return self._part(event).group(event)

    def own_sight(self) -> int:
        return 0

    def text(self) -> str:
        return listed([part.text() for part in self.parts], "or")


@dataclass(frozen=True)
class WhenState(Trigger):
    """Rule 603.8."""

    condition: Condition

    def kinds(self) -> tuple[EventKind, ...]:
        return (EventKind.STATE,)

    def matches(self, game: Game, ctx: Ctx, event: Event) -> bool:
        return self.condition.holds(game, ctx)

    def text(self) -> str:
        return self.condition.text()


@dataclass(frozen=True)
class WhenAny(Trigger):
    """Rule 603.8, for each of some objects by itself. That one is the subject."""

    what: Selector

    def kinds(self) -> tuple[EventKind, ...]:
        return (EventKind.STATE,)

    def matches(self, game: Game, ctx: Ctx, event: Event) -> bool:
        return self.what.includes(game, ctx, event.subject)

    def text(self) -> str:
        return f"there is {_any(self.what)}"
