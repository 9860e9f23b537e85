"""The state of a game: plain data, and the questions that every rule asks of it."""

from __future__ import annotations

from collections.abc import Callable
from hashlib import blake2b
from typing import TYPE_CHECKING, Final

from apnap.engine.model.card import Card
from apnap.engine.model.combat import NO_COMBAT, Combat
from apnap.engine.model.context import Ctx
from apnap.engine.model.kinds import Duration, Mod, Moment, Rule, Selector
from apnap.engine.model.lasting import Bound, Index, Lasting
from apnap.engine.model.layer_cache import LayerCache
from apnap.engine.model.limits import Usage
from apnap.engine.model.node import Memo
from apnap.engine.model.notes import (
    NO_NOTES,
    NO_TURN_NOTES,
    Chosen,
    Note,
    NoteKey,
    TurnKey,
    each_noted,
)
from apnap.engine.model.objects import Obj, Player, clone_zone
from apnap.engine.model.rule_keys import RuleKey
from apnap.engine.model.terms import (
    BATTLE,
    BATTLEFIELD,
    COMMAND,
    EXILE,
    FIRST_OBJECT,
    GRAVEYARD,
    HAND,
    LIBRARY,
    MAIN1,
    MAIN2,
    NOBODY,
    OUTSIDE,
    STACK,
    UNTAP,
)
from apnap_protocol.views import LogEvent, Result

if TYPE_CHECKING:
    from apnap.engine.model.events import Event

EVERYONE: Final = -1
"""As a mask of seats: all of them, and spectators."""
_NO_INDEX: Final = Index()
_NO_RULES: Final[list[Bound]] = []


class GameOver(Exception):
    """Unwinds the rules once `game.result` is set."""


class Rewind(Exception):
    """The action being proposed cannot be completed, and is reversed (733.1)."""


class Observer:
    """Lets a scenario watch the steps go by and fix the dice."""

    def before_step(self, game: Game, turn: int, step: int) -> None:
        """Called before anything happens in a step."""

    def flip(self, seat: int) -> bool | None:
        return None

    def roll(self, seat: int) -> int | None:
        return None


class Turn:
    """Everything about the turn that outlives a priority window."""

    __slots__ = (
        "active",
        "extra",
        "gauge",
        "mark",
        "number",
        "passes",
        "priority",
        "quiet",
        "regular",
        "step",
        "steps",
        "tape",
    )

    def __init__(self, first: int) -> None:
        self.number = 0
        self.active = first
        self.regular = first  # whose turn it last was, extra turns aside
        self.extra: tuple[int, ...] = ()  # extra turns owed, the next one last (500.7)
        self.step = UNTAP
        self.steps: tuple[int, ...] = ()  # still to come this turn
        self.priority = NOBODY
        self.passes = 0
        self.quiet = 0  # resolutions since a player last acted in this step
        self.mark = b""  # an earlier state among those, to notice a mandatory loop (104.4b)
        self.gauge: list[int] = []  # how far a long chain of resolutions had got; see turn.loops
        self.tape = b""  # what one player has just done, for a shortcut to repeat (732.2a)

    def clone(self) -> Turn:
        other = Turn(self.active)
        other.number = self.number
        other.regular = self.regular
        other.extra = self.extra
        other.step = self.step
        other.steps = self.steps
        other.priority = self.priority
        other.passes = self.passes
        other.quiet = self.quiet
        other.mark = self.mark
        other.gauge = self.gauge
        other.tape = self.tape
        return other

    def give_priority(self, seat: int) -> None:
        self.priority = seat
        self.passes = 0

    def add_step(self, step: int) -> None:
        self.steps = (step, *self.steps)


class Game:
    def __init__(self, seed: bytes, turn: Turn) -> None:
        self.seed = seed
        self.draws = 0  # random numbers taken so far
        self.next_id = FIRST_OBJECT  # ids double as timestamps (613.7)
        self.turn = turn
        self.players: list[Player] = []
        self.objects: dict[int, Obj] = {}  # last known information too
        self.battlefield: list[Obj] = []
        self.phased_out: list[Obj] = []
        self.stack: list[Obj] = []  # the top is last
        self.exile: list[Obj] = []
        self.command: list[Obj] = []
        self.effects: dict[int, Lasting] = {}
        self.combat: Combat = NO_COMBAT
        self.history: list[Event] = []  # this turn's events
        self.last_turn: list[Event] = []
        self.seen: dict[int, int] = {}  # which seats know a hidden or face-down object
        self.roaming: list[int] = []  # objects elsewhere with abilities that work there
        self.uses = NO_TURN_NOTES
        self.notes = NO_NOTES
        self.commanders: tuple[int, ...] = ()  # serials
        self.result: Result | None = None
        self.unsettled = True  # state-based actions need checking

        # The rest is derived, or is empty whenever a player has priority.
        self.index = _NO_INDEX
        self.cache = LayerCache()
        self.departed: set[int] = set()  # usually every object that is `gone`; see turn.last_known
        self.waiting: list[Bound] = []  # triggered, not yet on the stack
        self.applying: tuple[Bound, ...] = ()  # replacements whose own effects are running
        self.could: Memo | None = None  # see mechanics.mana.types
        self.supplies: dict[int, Memo] = {}  # by seat; see casting.mana.supply
        self.listings: dict[int, Memo] = {}  # see casting.listing
        self.step_read_in = -1  # the last turn in which a card has asked for `current_step`
        self.check: Callable[[list[int]], str | None] | None = None  # for the pending decision
        self.entering = NOBODY  # the card whose entry those effects are modifying
        self.proposing = False
        self.proposals = 0  # begun so far, so that the referee can tell one from the next
        self.revealed = False  # the proposal has shown something, so it cannot be cancelled
        self.work = 0
        self.usage = Usage()
        self.journal: list[tuple[int, LogEvent]] | None = None
        self.observer: Observer | None = None
        self.ask_forced = False  # ask even when there is one legal answer

    def clone(self) -> Game:
        """A copy that shares nothing changeable. Valid only where a checkpoint may be taken."""
        other = Game(self.seed, self.turn.clone())
        other.draws = self.draws
        other.next_id = self.next_id
        objects = other.objects = self.objects.copy()
        other.players = [player.clone(objects) for player in self.players]
        for player in other.players if Note.OWN_LIBRARIES in self.notes else []:
            player.library = clone_zone(player.library, objects)
        other.battlefield = clone_zone(self.battlefield, objects)
        other.phased_out = clone_zone(self.phased_out, objects)
        other.stack = clone_zone(self.stack, objects)
        other.exile = clone_zone(self.exile, objects)
        other.command = clone_zone(self.command, objects)
        other.effects = self.effects.copy()
        other.combat = self.combat if self.combat is NO_COMBAT else self.combat.clone()
        other.history = self.history.copy()
        other.last_turn = self.last_turn
        other.seen = self.seen.copy()
        other.roaming = self.roaming.copy()
        other.uses = self.uses
        other.notes = self.notes
        other.commanders = self.commanders
        other.result = self.result
        other.cache.off_battlefield = self.cache.off_battlefield
        other.unsettled = self.unsettled
        other.ask_forced = self.ask_forced
        return other

    # Objects and zones

    def new_id(self) -> int:
        self.next_id += 1
        return self.next_id - 1

    def new_object(self, card: Card, owner: int, zone: int) -> Obj:
        """An object that is not yet in its zone."""
        return Obj(self.new_id(), card, card.face_in(zone).chars(), owner, zone)

    def place(self, obj: Obj, position: int = 0) -> None:
        """Put an object in its zone. In a library, `position` is from the top; -1 is the bottom."""
        obj.gone = False
        self.objects[obj.id] = obj
        zone = self.zone(obj.zone, obj.owner)
        works_there = obj.zone == BATTLEFIELD
        if obj.zone == LIBRARY:
            zone.insert(0 if position < 0 else max(0, len(zone) - position), obj)
            if obj.chars.kit.everywhere:
                self.cache.invalidate()
        else:
            zone.append(obj)
            if obj.zone == STACK:
                obj.generation = self.usage.generation
            if not works_there and obj.chars.kit.zones & obj.zone:
                self.roaming.append(obj.id)
                works_there = True
        self.cache.arrived(obj, works_there=works_there)

    def remove(self, obj: Obj) -> None:
        """Take an object out of its zone, leaving its last known information."""
        zone = self.zone(obj.zone, obj.owner)
        if zone and zone[-1] is obj:
            zone.pop()
        elif obj in self.phased_out:
            self.phased_out.remove(obj)
            self.cache.invalidate()
        else:
            zone.remove(obj)
        if obj.zone == BATTLEFIELD and obj.id in self._hosts():
            for other in self.battlefield:
                if other.attached_to == obj.id:
                    obj.note((Note.CARRIED, other.id), other.id)
        if obj.id in self.combat.attackers or obj.id in self.combat.blockers:
            obj.note(Note.ATTACKING if obj.id in self.combat.attackers else Note.BLOCKING)
            for ref in [*self.combat.blockers.get(obj.id, ()), *self.combat.blockers_of(obj.id)]:
                obj.note((Note.OPPOSED, ref), ref)
        roamed = obj.id in self.roaming
        if roamed:
            self.roaming.remove(obj.id)
        self.cache.left(obj, worked_there=roamed or obj.zone == BATTLEFIELD)
        if zone is self.players[obj.owner].library or zone is self.players[obj.owner].sideboard:
            obj = self.objects[obj.id] = obj.clone()  # clones of the game share the original
        if obj.ability is not None:
            self.unsettled = True  # a Saga or a dungeon may have been waiting for it (704.5s)
        obj.gone = True
        self.departed.add(obj.id)
        self.seen.pop(obj.id, 0)

    def _hosts(self) -> set[int]:
        hosts = self.cache.hosts
        if hosts is None:
            hosts = self.cache.hosts = {obj.attached_to for obj in self.battlefield}
        return hosts

    def zone(self, zone: int, seat: int) -> list[Obj]:
        if zone == BATTLEFIELD:
            return self.battlefield
        if zone == HAND:
            return self.players[seat].hand
        if zone == LIBRARY:
            return self.players[seat].library
        if zone == GRAVEYARD:
            return self.players[seat].graveyard
        if zone == STACK:
            return self.stack
        if zone == EXILE:
            return self.exile
        return self.command if zone == COMMAND else self.players[seat].sideboard

    def cards_outside(self, seat: int) -> list[Obj]:
        """Those that an effect can bring in: none in Commander (903.11), or for another (723.4)."""
        barred = self.commanders or self.notes.get(Note.CONTROLLED) == seat
        return [] if barred else self.players[seat].sideboard

    def exists(self, ref: int) -> bool:
        if ref < FIRST_OBJECT:
            return ref >= 0 and not self.players[ref].lost
        obj = self.objects.get(ref)
        return obj is not None and not obj.gone and not (self.phased_out and obj in self.phased_out)

    def lookup(self, refs: list[int]) -> list[Obj]:
        """The objects among `refs` that still exist."""
        return [self.objects[ref] for ref in refs if ref >= FIRST_OBJECT and self.exists(ref)]

    def permanent(self, ref: int) -> Obj | None:
        obj = self.objects.get(ref)
        return obj if obj is not None and obj.zone == BATTLEFIELD and self.exists(ref) else None

    def controller_of(self, ref: int) -> int:
        """A player stands for themselves, and a card outside play for its owner (108.4a)."""
        obj = self.objects.get(ref)
        return obj.controller if obj is not None else ref if ref < FIRST_OBJECT else NOBODY

    def defender_of(self, ref: int) -> int:
        """The defending player when `ref` is attacked: for a battle, its protector (310.8d)."""
        obj = self.objects.get(ref)
        if obj is None or not obj.chars.types & BATTLE:
            return self.controller_of(ref)
        word = obj.words.get(Chosen.PROTECTOR)
        return int(word[1:]) if word else NOBODY

    def name_of(self, ref: int) -> str:
        """A name that is safe to show to anyone who can see the object."""
        obj = self.objects.get(ref)
        if obj is None:
            return f"${ref}" if 0 <= ref < FIRST_OBJECT else "the game"
        if obj.ability is not None and obj.ctx is not None:
            return self.name_of(obj.ctx.source)
        return obj.chars.name or ("a face-down card" if obj.face_down else obj.card.name)

    def is_commander(self, obj: Obj) -> bool:
        return bool(self.commanders) and self.commander_in(obj) != NOBODY

    def identity_of(self, obj: Obj) -> int:
        """Its colour identity, with any colour that was chosen for it as a commander (903.4b)."""
        return obj.card.identity | self.notes.get((Note.COMMANDER_COLOR, obj.serial), 0)

    def commander_in(self, obj: Obj) -> int:
        """The serial of the commander that it is, or that is a component of it (903.3c)."""
        if obj.serial in self.commanders:
            return obj.serial
        for part in self.components(obj) if Note.MERGED in obj.notes else []:
            if part.serial in self.commanders:
                return part.serial
        return NOBODY

    def top_cards(self, seat: int, count: int) -> list[Obj]:
        """From the top down, but for a card that is entering the battlefield (614.13c)."""
        cards = self.players[seat].library[: -count - 2 : -1]
        return [card for card in cards if card.id != self.entering][:count]

    def components(self, obj: Obj) -> list[Obj]:
        """The records of a merged or melded permanent's other cards and tokens (730.2)."""
        refs = each_noted(obj.notes, Note.MERGED)
        return [self.objects[ref] for ref in refs if ref in self.objects]

    def unchanging_zones(self) -> int:
        """Those whose objects clones of the game share, so that the layers leave them alone."""
        return OUTSIDE if Note.OWN_LIBRARIES in self.notes else LIBRARY | OUTSIDE

    def starting_life(self) -> int:
        """Rules 103.4 and 903.7."""
        return self.notes.get(Note.STARTING_LIFE, 40 if self.commanders else 20)

    # Players

    def apnap(self) -> list[int]:
        """The players still in the game, starting with the active player (101.4)."""
        first = self.turn.active
        players = self.players[first:] + self.players[:first]
        if Note.REVERSED in self.notes:
            players = players[:1] + players[:0:-1]
        return [p.seat for p in players if not p.lost]

    def direction(self) -> int:
        """From a seat to the next in turn order."""
        return -1 if Note.REVERSED in self.notes else 1

    def opponents(self, seat: int) -> list[int]:
        return [other for other in self.apnap() if other != seat]

    def next_player(self, seat: int) -> int:
        while True:
            seat = (seat + self.direction()) % len(self.players)
            if not self.players[seat].lost:
                return seat

    def current_step(self) -> int:
        """How a card's conditions ask, so that offers are not kept from one step to the next."""
        self.step_read_in = self.turn.number
        return self.turn.step

    def sorcery_timing(self, seat: int) -> bool:
        """Rule 307.1."""
        turn = self.turn
        return (turn.step == MAIN1 or turn.step == MAIN2) and turn.active == seat and not self.stack

    # Continuous effects

    def add_effect(
        self,
        ctx: Ctx,
        mods: tuple[Mod, ...],
        duration: Duration | None,
        locked: tuple[int, ...] = (),
        group: Selector | None = None,
        left: int = 0,
    ) -> None:
        stamp, turn = self.new_id(), self.turn
        effect = Lasting(
            stamp, ctx.copy(), mods, duration, locked, group, turn.number, turn.step, left
        )
        if duration is None or not (duration.watches() and duration.ends(self, effect, Moment.NOW)):
            self.effects[stamp] = effect  # 611.2b: or it never starts
            self.cache.effect_began(effect)

    def end_effect(self, effect: int) -> None:
        if self.effects.pop(effect, None) is not None:
            self.cache.invalidate()

    def rules_on(self, key: RuleKey, ref: int) -> list[Bound]:
        table = self.index.rules.get(key)
        return _NO_RULES if table is None else table.get(ref, _NO_RULES)

    def ruled(self, key: RuleKey, ref: int, other: int = NOBODY) -> Bound | None:
        """The first effect that imposes the rule `key` on `ref`, with respect to `other`."""
        if key in self.index.rules:
            for bound in self.rules_on(key, ref):
                rule = bound.node
                if isinstance(rule, Rule) and rule.applies(self, bound.ctx, ref, other):
                    return bound
        return None

    def rule_numbers(self, key: RuleKey, ref: int) -> list[int]:
        """The number given by each effect that imposes `key` on `ref`, oldest first."""
        numbers: list[int] = []
        for bound in self.rules_on(key, ref):
            rule = bound.node
            if isinstance(rule, Rule) and rule.applies(self, bound.ctx, ref):
                numbers.append(rule.number(self, bound.ctx))
        return numbers

    # Tallies, chance, knowledge and the log

    def use(self, name: TurnKey, amount: int = 1) -> None:
        self.uses = {**self.uses, name: self.uses.get(name, 0) + amount}

    def note(self, name: NoteKey, number: int = 1) -> None:
        self.notes = {**self.notes, name: number}
        self.cache.state_changed()

    def random(self, below: int) -> int:
        """A keyed hash of a counter, so a seed gives the same game in any process."""
        self.draws += 1
        self.revealed = True
        digest = blake2b(self.draws.to_bytes(8, "big"), key=self.seed, digest_size=8).digest()
        return int.from_bytes(digest, "big") % below

    def permutation(self, count: int) -> list[int]:
        """A Fisher-Yates shuffle of `range(count)`."""
        order = list(range(count))
        for last in range(count - 1, 0, -1):
            other = self.random(last + 1)
            order[last], order[other] = order[other], order[last]
        return order

    def show(self, obj: Obj, seats: int) -> None:
        """Let a mask of seats know a hidden object for as long as it stays where it is."""
        self.seen[obj.id] = self.seen.get(obj.id, 0) | seats
        self.revealed = self.revealed or obj.zone == LIBRARY or seats != EVERYONE

    def log(self, kind: str, text: str, rule: str = "", seats: int = EVERYONE) -> None:
        if self.journal is not None:
            self.journal.append((seats, LogEvent(kind, text, rule)))

    def finish(self, winner: int | None, reason: str, rule: str = "") -> None:
        self.result = Result(winner, reason, rule)
        outcome = "The game is a draw" if winner is None else f"${winner} wins"
        self.log("result", f"{outcome}: {reason}", rule)
        raise GameOver
