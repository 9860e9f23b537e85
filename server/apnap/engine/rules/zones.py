"""Zone changes (400.7), entering the battlefield (614.12) and shuffling."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING, Final

from apnap.engine.model import ask
from apnap.engine.model.abilities import Triggered
from apnap.engine.model.card import BLANK
from apnap.engine.model.context import Ctx
from apnap.engine.model.english import listed
from apnap.engine.model.event_terms import EventKind, Manner, Verb
from apnap.engine.model.events import Event
from apnap.engine.model.game import EVERYONE
from apnap.engine.model.kinds import Filter, Replacement, Rule
from apnap.engine.model.lasting import Bound
from apnap.engine.model.node import Node, Play
from apnap.engine.model.notes import Note, without
from apnap.engine.model.objects import Obj
from apnap.engine.model.rule_keys import RuleKey
from apnap.engine.model.terms import (
    BATTLE,
    BATTLEFIELD,
    COMMAND,
    EXILE,
    GRAVEYARD,
    HAND,
    HIDDEN,
    INSTANT,
    LIBRARY,
    NOBODY,
    NOWHERE,
    PLANESWALKER,
    SORCERY,
    STACK,
    ZONE_NAMES,
    names_in,
)
from apnap.engine.phrases.counters import bans_own_counters, can_get_counters
from apnap.engine.rules.attachments import can_attach, hosts_for
from apnap.engine.rules.battles import choose_protector
from apnap.engine.rules.counters import PutCounters
from apnap.engine.rules.late_blocks import late_block
from apnap.engine.rules.layers import preview
from apnap.engine.rules.linking import note_exiler
from apnap.engine.rules.merging import come_apart
from apnap.engine.rules.pipeline import announce, happen
from apnap_protocol.gist_verbs import GistVerb

if TYPE_CHECKING:
    from apnap.engine.model.game import Game

BOTTOM: Final = -1

_USUAL_WAYS: Final[dict[Verb | None, tuple[int, int]]] = {
    Verb.DESTROYED: (BATTLEFIELD, GRAVEYARD),
    Verb.SACRIFICED: (BATTLEFIELD, GRAVEYARD),
    Verb.EXILED: (BATTLEFIELD, EXILE),
    Verb.DISCARDED: (HAND, GRAVEYARD),
    Verb.MILLED: (LIBRARY, GRAVEYARD),
    Verb.COUNTERED: (STACK, GRAVEYARD),
}
"""Moves whose zones go without saying in the log."""


class Move(Event):
    """`verb` says how it moves.

    For a move to the battlefield or the stack, `arrival` is the object-to-be, which the mover
    and replacement effects may edit.
    """

    __slots__ = (
        "arrival",
        "attacking",
        "blocking",
        "counters",
        "counters_before_copy",
        "face_down",
        "linked_to",
        "merged",
        "parts",
        "position",
        "reshaped",
        "seen_by",
        "unseen",
        "whole",
    )

    def __init__(
        self, game: Game, obj: Obj, to: int, verb: Verb = Verb.PUT, cause: Ctx | None = None
    ) -> None:
        super().__init__(EventKind.MOVE, obj.id, obj.controller, NOBODY, 1, None, cause)
        self.verb = verb
        self.source = cause.source if cause is not None else NOBODY
        if verb is Verb.DISCARDED and cause is not None:
            self.controller = cause.controller  # of the spell or ability that causes it
        self.origin = obj.zone
        self.to = to
        self.linked_to = cause if to == EXILE else None  # the ability that exiles it (607.2a)
        self.position = 0
        self.face_down = False  # for exile
        self.seen_by: int | None = None  # overrides who knows a card that ends up hidden
        self.unseen = NOBODY  # in place of `new`, for a card that nothing may follow (701.9c)
        self.counters: dict[str, int] = {}
        self.counters_before_copy: dict[str, int] | None = None
        self.attacking = NOBODY
        self.blocking = NOBODY
        self.reshaped = False  # an effect has been made for the arrival (611.2e)
        self.merged = Note.MERGED in obj.notes
        self.parts: list[Obj] | None = None  # of a merged permanent: this move takes the first
        self.whole: Move | None = None  # the merged permanent's move, if this one takes another
        self.arrival: Obj | None = None
        if to & (BATTLEFIELD | STACK):
            arrival = self.arrival = _successor(game, obj, to)
            arrival.gone = True  # until it arrives
            game.objects[arrival.id] = arrival
            self.new = arrival.id
            if verb is Verb.COUNTERED and cause is not None:  # only the card arrives (110.2a)
                arrival.set_controller(cause.controller)
            elif obj.zone == STACK:  # 112.2, 400.7a to 400.7d
                arrival.set_printed(obj.printed)
                arrival.set_controller(obj.controller)
                arrival.side, arrival.face_down = obj.side, obj.face_down
                arrival.notes = without(obj.notes, Note.LEAVES_TO)
                arrival.words, arrival.casting = obj.words, obj.casting
                if _exiled_to_pay_its_own_cost(game, obj):
                    arrival.note(Note.WAS_SPELL, obj.id)
            self.player = arrival.controller

    def entering(self) -> Obj:
        assert self.arrival is not None
        return self.arrival

    def under(self, seat: int) -> Move:
        self.entering().set_controller(seat)
        self.player = seat
        return self

    def as_side(self, side: int) -> Move:
        arrival = self.entering()
        arrival.side = side
        arrival.set_printed(arrival.card.faces[side].chars())
        return self

    def add_counters(self, kind: str, count: int) -> None:
        if count > 0:
            self.counters[kind] = self.counters.get(kind, 0) + count

    def redirect(self, to: int, position: int = 0) -> None:
        self.to, self.position, self.arrival, self.new = to, position, None, NOBODY
        self.counters, self.linked_to = {}, None

    def arrived(self) -> int:
        return self.new if self.unseen == NOBODY else self.unseen

    def affected_player(self, game: Game) -> int:
        return self.player if self.to == BATTLEFIELD else game.controller_of(self.subject)

    def is_forbidden(self, game: Game) -> bool:
        """A card that would enter face down is judged as that creature card (708.3)."""
        if self.verb is Verb.EXILED and self.origin == BATTLEFIELD:
            return is_safe_from(game, game.objects[self.subject], self.cause)
        if self.to != BATTLEFIELD or RuleKey.CANT_ENTER not in game.index.rules:
            return False
        card = game.objects[self.subject]
        if self.entering().face_down:
            card = card.clone()
            card.set_printed(self.entering().printed)
        return any(
            isinstance(bound.node, CantEnter) and bound.node.covers(game, bound.ctx, card)
            for bound in game.rules_on(RuleKey.CANT_ENTER, card.owner)
        )

    def own_replacements(self, game: Game) -> list[Bound]:
        obj, found = game.objects[self.subject], []
        if self.to == BATTLEFIELD:
            arrival = self.entering()
            preview(game, arrival, reshaped=self.reshaped)
            for static in arrival.chars.kit.statics:
                for mod in static.mods:
                    if isinstance(mod, Replacement) and mod.on_own_entry():
                        ctx = arrival.context()
                        ctx.x = arrival.notes.get(Note.X, 0)  # 107.3m
                        if static.condition is None or static.condition.holds(game, ctx):
                            found.append(Bound(mod, ctx))
        elif Note.LEAVES_TO in obj.notes:
            found.append(Bound(GoesTo(obj.notes[Note.LEAVES_TO]), obj.context()))
        if self.origin == LIBRARY and obj.chars.kit.zones & LIBRARY:  # the index leaves these out
            for static in obj.chars.kit.statics:
                if static.zone & LIBRARY and static.condition is None:
                    own = [mod for mod in static.mods if isinstance(mod, Replacement)]
                    found += [
                        Bound(mod, obj.context()) for mod in own if EventKind.MOVE in mod.kinds()
                    ]
        if self.to == GRAVEYARD and self.origin == BATTLEFIELD and "finality" in obj.counters:
            found.append(Bound(GoesTo(EXILE), obj.context()))  # 122.1h
        if game.commanders and self.to & (HAND | LIBRARY) and game.is_commander(obj):
            if not self.merged and self.whole is None:  # see `come_apart`
                found.append(Bound(ToCommandZone(), Ctx(obj.id, obj.owner)))
        return found

    def needs_preparing(self) -> bool:
        if self.to != BATTLEFIELD:
            return self.merged
        chars = self.entering().chars
        return bool(chars.types & (INSTANT | SORCERY | BATTLE)) or "Aura" in chars.subtypes

    def prepare(self, game: Game) -> Play[bool]:
        """No instant or sorcery enters (304.4); a battle needs a protector, and an Aura a host."""
        if self.merged:
            whole, cause = game.objects[self.subject], self.cause
            mover = cause.controller if cause is not None else whole.owner
            self.parts = yield from come_apart(game, whole, self.to, self.position, mover)
            return True
        aura = self.entering()
        if aura.chars.types & (INSTANT | SORCERY):
            return False
        if aura.chars.types & BATTLE:
            yield from choose_protector(game, aura)
            return True
        if aura.attached_to == NOBODY:
            prompt = f"Choose what {aura.chars.name} enchants"
            hosts = yield from ask.pick_refs(game, aura.controller, prompt, hosts_for(game, aura))
            aura.attached_to = hosts[0] if hosts else NOBODY
        if can_attach(game, aura, aura.attached_to):
            return True
        if self.origin == STACK:
            self.redirect(GRAVEYARD)
        return self.origin == STACK

    def results(self, game: Game) -> list[Event]:
        arrival = self.arrival
        if arrival is None:
            found = self._unattaching(game) if EventKind.UNATTACH in game.index.triggers else []
            return found if self.parts is None else found + self._parting(game, self.parts[1:])
        chars = arrival.chars
        if self.to == BATTLEFIELD and chars.types & (PLANESWALKER | BATTLE):  # 306.5b, 310.4b
            kind = "loyalty" if chars.types & PLANESWALKER else "defense"
            self.add_counters(kind, chars.face.loyalty)
        attaching: list[Event] = []
        if arrival.attached_to != NOBODY and _minds_attaching(game, arrival):  # 303.4f
            host = arrival.attached_to
            attaching.append(
                Event(
                    EventKind.ATTACH, arrival.id, arrival.controller, host, manner=Manner.ON_ENTRY
                )
            )
        if self.blocking != NOBODY and self.to == BATTLEFIELD and arrival.is_creature():  # 509.4
            attaching += late_block(game, arrival, self.blocking, Manner.ON_ENTRY)
        return attaching + [
            PutCounters(arrival.id, kind, count, arrival.controller, self.cause)
            for kind, count in self.counters.items()
            if can_get_counters(game, arrival.id, kind)
            and not bans_own_counters(game, arrival, kind)
        ]

    def _parting(self, game: Game, others: list[Obj]) -> list[Event]:
        """Rule 730.3: the other components arrive too, though only one permanent leaves."""
        if self.to == LIBRARY and self.seen_by is None:
            self.seen_by = 1 << others[0].owner  # 730.3a
        moves: list[Event] = []
        for part in others:
            move = Move(game, part, part.zone)
            move.origin, move.whole, move.applied = BATTLEFIELD, self, self.applied  # 730.3d
            move.position, move.face_down, move.seen_by = (
                self.position,
                self.face_down,
                self.seen_by,
            )
            move.linked_to, move.counters = self.linked_to, self.counters.copy()
            moves.append(move)
        return moves

    def _unattaching(self, game: Game) -> list[Event]:
        """Rule 701.3d: it becomes unattached as it leaves the battlefield."""
        if self.origin != BATTLEFIELD:
            return []
        return [
            Event(EventKind.UNATTACH, obj.id, obj.controller, obj.attached_to)
            for obj in game.lookup([self.subject])
            if game.exists(obj.attached_to)
        ]

    def commit(self, game: Game) -> bool:
        old = game.objects[self.subject]
        if self.whole is not None:
            return self._commit_part(game, old, self.whole)
        if old.gone and self.origin != NOWHERE:
            return False
        if old.token and self.origin & ~(BATTLEFIELD | STACK) and self.verb is not Verb.CAST:
            return False  # 111.8
        if self.arrival is not None and game.players[self.arrival.controller].lost:
            return False  # 800.4b
        knew = game.seen.get(old.id, 0) | (1 << old.owner if self.origin == HAND else 0)
        stays_secret = old.face_down and (self.origin == EXILE or self.to == BATTLEFIELD)  # 708.9
        if not self.origin & HIDDEN and not stays_secret:
            knew = EVERYONE
        keeps = bool(old.counters and game.ruled(RuleKey.KEEPS_COUNTERS, old.id))
        if self.origin != NOWHERE:
            game.remove(old)
        new = self.arrival
        if new is None:
            new = _successor(game, old if self.parts is None else self.parts[0], self.to)
            new.counters = self.counters or new.counters
            self.new = new.id
        if keeps and not self.to & HIDDEN:
            more = new.counters
            new.counters = more | {kind: n + more.get(kind, 0) for kind, n in old.counters.items()}
            game.cache.invalidate()
        self._arrive(game, old, new, knew if self.seen_by is None else self.seen_by)
        if self.verb is Verb.DISCARDED and self.to == LIBRARY and knew != EVERYONE:
            old.face_down, self.unseen, self.new = True, new.id, NOBODY
            old.set_printed(BLANK.chars())  # 701.9c: its characteristics are undefined
        if self.cause is not None and self.verb is not None:
            if self.new != NOBODY:
                self.cause.follow(old.id, new.id)
            self.cause.record(self.verb, old.id if self.origin else new.id, 1)
        self.arrival = None
        return True

    def _commit_part(self, game: Game, part: Obj, whole: Move) -> bool:
        if whole.new == NOBODY:
            return False
        new = _successor(game, part, self.to)
        self.new, new.counters = new.id, self.counters or new.counters
        self._arrive(game, part, new, EVERYONE if self.seen_by is None else self.seen_by)
        if self.to != COMMAND:
            game.objects[whole.subject].note((Note.PARTED, new.id), new.id)
        return True

    def _arrive(self, game: Game, old: Obj, new: Obj, knew: int) -> None:
        if self.to == EXILE:
            if self.linked_to is not None:
                note_exiler(game, new, self.linked_to)
            if self.face_down:
                new.face_down = True
                new.set_printed(BLANK.chars())  # 406.3a
        if new.token and self.to & ~(BATTLEFIELD | STACK):
            game.note(Note.STRAY_TOKENS)
        if self.to & (GRAVEYARD | EXILE) and game.is_commander(new):
            game.note((Note.COMMANDER_FELL, new.serial), new.id)  # 903.9a
        game.place(new, self.position)
        hidden = bool(self.to & HIDDEN) or new.face_down
        if hidden and knew:
            game.seen[new.id] = knew
        if self.origin == HAND and hidden and self.seen_by is None:
            for card in game.players[old.owner].hand:
                game.seen.pop(card.id, 0)  # others cannot tell which card left
            game.seen[new.id] = 1 << old.owner
        if self.origin == LIBRARY:
            game.revealed = True
        if self.attacking != NOBODY and self.to == BATTLEFIELD and new.is_creature():  # 506.3
            game.combat.attackers[new.id] = self.attacking
            game.combat.defenders[new.id] = game.defender_of(self.attacking)
        game.unsettled = True
        if game.journal is not None:
            self._log(game, old, new, public=not hidden or game.seen.get(new.id) == EVERYONE)

    def _log(self, game: Game, old: Obj, new: Obj, *, public: bool) -> None:
        if self.to == STACK or self.verb in (Verb.DRAWN, Verb.MULLIGAN, Verb.RESOLVED):
            if self.to == BATTLEFIELD:
                game.log("move", f"{game.name_of(new.id)} enters")
            return
        name = (new.chars.name or old.chars.name or "face-down card") if public else "a card"
        if self.verb is Verb.PLAYED:
            game.log("land", f"${self.player} plays {name}")
        elif self.verb is Verb.CREATED:
            game.log("token", f"${self.player} creates {name}")
        else:
            what = f"a card of ${old.owner}'s" if name == "a card" else f"${old.owner}'s {name}"
            if _USUAL_WAYS.get(self.verb) == (self.origin, self.to):
                game.log("move", f"{what} is {self.verb}")
            else:
                plain = self.verb in (Verb.PUT, Verb.EXILED, Verb.SURVEILLED)
                verb = "goes" if plain else f"is {self.verb} and goes"
                where = f"from {_spoken(self.origin)} to {_spoken(self.to)}"
                game.log("move", f"{what} {verb} {where}")


def is_safe_from(game: Game, obj: Obj, cause: Ctx | None) -> bool:
    """Whether this is a triggered ability that can't have its controller give the permanent up."""
    if cause is None or not game.ruled(RuleKey.SAFE_FROM_OWN_TRIGGERS, obj.id):
        return False
    stacked = game.objects.get(cause.stack_id)
    triggered = stacked is not None and isinstance(stacked.ability, Triggered)
    return triggered and cause.controller == obj.controller


def _exiled_to_pay_its_own_cost(game: Game, spell: Obj) -> bool:
    """Rule 607.2q: a way to cast it that an effect gave it is linked to none of its abilities."""
    if not any(card.notes.get(Note.EXILED_BY) == spell.id for card in game.exile):
        return False
    way, kit = spell.casting.way, spell.printed.kit
    printed = bool(kit.extra_costs) or "delve" in kit.keywords
    return printed or any(own.name is way for own in kit.ways)


def _spoken(zone: int) -> str:
    if zone == COMMAND:
        return "the command zone"
    return "exile" if zone == EXILE else f"the {ZONE_NAMES[zone]}"


class Arrival(Node):
    """Something that an instruction says about how an object arrives: "with a stun counter"."""

    def arrange(self, game: Game, ctx: Ctx, move: Move) -> Play[bool]:
        """Edit the move. False if the object then stays where it is."""
        raise NotImplementedError

    def locked(self, game: Game, ctx: Ctx) -> Arrival:
        """This with its phrases settled, for tokens that enter after a loop has moved on."""
        return self


def arranged(game: Game, ctx: Ctx, move: Move, how: tuple[Arrival, ...]) -> Play[bool]:
    """Apply each `Arrival` to a move. False if one of them stops it."""
    for arrival in how:
        if not (yield from arrival.arrange(game, ctx, move)):
            return False
    return True


def _minds_attaching(game: Game, arrival: Obj) -> bool:
    own = [ability.trigger.kinds() for ability in arrival.chars.kit.triggered]
    return EventKind.ATTACH in game.index.triggers or any(EventKind.ATTACH in one for one in own)


def _successor(game: Game, old: Obj, zone: int) -> Obj:
    new = game.new_object(old.card, old.owner, zone)
    new.serial, new.token = old.serial, old.token
    return new


def carry_effects(game: Game, entering: Move) -> None:
    """Effects on a permanent spell apply to the permanent (400.7a), even as it enters (614.12)."""
    for key, effect in game.effects.items():
        if entering.subject in effect.locked:
            carried = game.effects[key] = effect.with_left(effect.left)
            carried.locked = (*effect.locked, entering.new)
            entering.reshaped = True
            game.cache.invalidate()


@dataclass(frozen=True)
class CantEnter(Rule):
    """Its player's `cards` in `zones` can't enter the battlefield, as they are there (614.17)."""

    cards: Filter
    zones: int

    def key(self) -> RuleKey:
        return RuleKey.CANT_ENTER

    def covers(self, game: Game, ctx: Ctx, card: Obj) -> bool:
        return bool(card.zone & self.zones) and self.cards.test(game, ctx, card)

    def text(self) -> str:
        zones = listed(names_in(self.zones, ZONE_NAMES), "or")
        return f"No {self.cards.text()} in a {zones} can enter the battlefield"


@dataclass(frozen=True)
class GoesTo(Replacement):
    """The source goes to `zone` instead, as a spell cast with flashback does (702.34a).

    It may be only `instead_of` some zones, or only as it is moved by `verb` (702.35a).
    """

    zone: int
    instead_of: int = NOWHERE
    verb: Verb | None = None

    def kinds(self) -> tuple[EventKind, ...]:
        return (EventKind.MOVE,)

    def matches(self, game: Game, ctx: Ctx, event: Event) -> bool:
        if event.subject != ctx.source or event.to == self.zone:
            return False
        if self.instead_of and not event.to & self.instead_of:
            return False
        return self.verb is None or event.verb is self.verb

    def replace(self, game: Game, bound: Bound, event: Event) -> Play[list[Event]]:
        yield from ()
        assert isinstance(event, Move)
        event.redirect(self.zone)
        return [event]

    def gist_verb(self) -> GistVerb:
        madness = self.verb is Verb.DISCARDED and self.zone == EXILE
        return GistVerb.DISCARDS_TO_EXILE if madness else GistVerb.REROUTE

    def text(self) -> str:
        zone = ZONE_NAMES[self.zone]
        if self.verb is not None:
            return f"is {self.verb} into {zone}"
        others = listed(names_in(self.instead_of, ZONE_NAMES), "or")
        return f"It goes to {zone} instead" + (f" of a {others}" if others else "")


@dataclass(frozen=True)
class ToCommandZone(Replacement):
    """Rule 903.9b."""

    def kinds(self) -> tuple[EventKind, ...]:
        return (EventKind.MOVE,)

    def matches(self, game: Game, ctx: Ctx, event: Event) -> bool:
        return event.to != COMMAND

    def replace(self, game: Game, bound: Bound, event: Event) -> Play[list[Event]]:
        assert isinstance(event, Move)
        prompt = "Put your commander into the command zone instead?"
        if (yield from ask.confirm(game, bound.ctx.controller, prompt, event.subject)):
            event.redirect(COMMAND)
        return [event]

    def rule(self) -> str:
        return "903.9b"

    def text(self) -> str:
        return "Its owner may put a commander into the command zone instead"


def move(
    game: Game, objects: list[Obj], to: int, verb: Verb = Verb.PUT, cause: Ctx | None = None
) -> Play[list[Event]]:
    """Move objects at the same time."""
    return (yield from happen(game, [Move(game, obj, to, verb, cause) for obj in objects]))


def reposition(game: Game, card: Obj, position: int, seen_by: int) -> Obj:
    """Move a card within its library, which is no zone change. Its new id hides which it was."""
    game.remove(card)
    new = _successor(game, card, LIBRARY)
    game.place(new, position)
    if seen_by:
        game.seen[new.id] = seen_by
    game.revealed = True
    return new


def shuffle(
    game: Game,
    seat: int,
    kept: list[Obj] | None = None,
    ctx: Ctx | None = None,
    *,
    by: int = NOBODY,
) -> None:
    """Rule 701.24. Every card gets a new id, so that none can be followed through the shuffle.

    The `kept` cards are left out of it, and end up on top. `ctx` keeps track of what it has found.
    `by` controls the spell or ability that calls for it.
    """
    library = game.players[seat].library
    aside = [card for card in library if card in kept] if kept else []
    old = [card for card in library if card not in aside] if aside else library
    game.players[seat].library = []
    for place in game.permutation(len(old)):
        card = old[place]
        del game.objects[card.id]
        game.seen.pop(card.id, 0)
        if card.token:
            continue  # 111.8: it is no card, so it must not be drawn or revealed in place of one
        new = _successor(game, card, LIBRARY)
        game.place(new)
        if ctx is not None and card.id in ctx.refs.get(Verb.FOUND, ()):
            ctx.follow(card.id, new.id)
    game.players[seat].library.extend(aside)
    if game.turn.number:
        game.log("shuffle", f"${seat} shuffles")
        manner = Manner.OWN if by == seat else None
        announce(game, Event(EventKind.SHUFFLE, player=seat, manner=manner))
