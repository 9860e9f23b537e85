"""The kinds of node, and what each must be able to do."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from apnap.engine.model.context import Ctx
from apnap.engine.model.event_terms import EventKind, Verb
from apnap.engine.model.node import Node, Play
from apnap.engine.model.notes import Note, each_noted
from apnap.engine.model.roles import NO_RESULTS, NO_ROLES, Results, Roles
from apnap.engine.model.rule_keys import RuleKey
from apnap.engine.model.terms import BATTLEFIELD, FIRST_OBJECT, HIDDEN, NOBODY, Term
from apnap_protocol.gist_verbs import GistVerb

if TYPE_CHECKING:
    from apnap.engine.model.card import Chars
    from apnap.engine.model.events import Event
    from apnap.engine.model.game import Game
    from apnap.engine.model.lasting import Bound, Lasting
    from apnap.engine.model.mana_pool import Mana
    from apnap.engine.model.objects import Obj

# Where a filter's words go in a noun phrase.
ADJECTIVE: Final = 0
NOUN: Final = 1
CLAUSE: Final = 2

# Rule 613.1, then 613.4; rules of the game change last (613.11).
COPY_LAYER: Final = 0
CONTROL_LAYER: Final = 1
TEXT_LAYER: Final = 2
TYPE_LAYER: Final = 3
COLOR_LAYER: Final = 4
ABILITY_LAYER: Final = 5
DEFINE_LAYER: Final = 6
SET_LAYER: Final = 7
MODIFY_LAYER: Final = 8
SWITCH_LAYER: Final = 9
RULES_LAYER: Final = 10

# How a cost uses up an object. One object can be tapped and then spent.
SHOWS: Final = 0
TAPS: Final = 1
SPENDS: Final = 2


class Filter(Node):
    """A test of one object, which may be last known information."""

    def test(self, game: Game, ctx: Ctx, obj: Obj) -> bool:
        raise NotImplementedError

    def place(self) -> int:
        return CLAUSE


class Intrinsic(Filter):
    """A test that itself looks at nothing but the object."""

    def own_sight(self) -> int:
        return 0


class Selector(Node):
    """A noun phrase: some players or objects."""

    def select(self, game: Game, ctx: Ctx) -> list[int]:
        """The refs meant. Some may have left their zone; prefer `live`, `known` or `seats`."""
        raise NotImplementedError

    def includes(self, game: Game, ctx: Ctx, ref: int) -> bool:
        return ref in self.select(game, ctx)

    def choose(self, game: Game, ctx: Ctx) -> Play[list[int]]:
        """What an instruction acts on, after any choice that the phrase calls for."""
        yield from ()
        return self.live(game, ctx)

    def available(self, game: Game, ctx: Ctx) -> bool:
        """Whether an optional instruction could act on this in full (608.2d)."""
        return bool(self.live(game, ctx))

    def names_players(self) -> bool:
        """Tells the compiler's pronouns that this always means players."""
        return False

    def is_group(self) -> bool:
        """Whether this describes its members rather than naming particular ones (611.2c)."""
        return False

    def live(self, game: Game, ctx: Ctx) -> list[int]:
        """The refs that still exist, following the moves that this ability knows of (400.7)."""
        found: list[int] = []
        refs = self.select(game, ctx)
        if ctx.moved and Note.MERGED in game.notes:
            refs = _with_components(game, ctx, refs)
        for ref in refs:
            while ref in ctx.moved:
                ref = ctx.moved[ref]
            if game.exists(ref):
                found.append(ref)
        return found

    def known(self, game: Game, ctx: Ctx) -> list[Obj]:
        """The objects to read information from: last known, if they have left (608.2h)."""
        found: list[Obj] = []
        for ref in self.select(game, ctx):
            obj = game.objects.get(ref)
            while obj is not None and obj.id in ctx.moved:
                new = game.objects.get(ctx.moved[obj.id])
                if new is None or not (new.zone == BATTLEFIELD or obj.zone & HIDDEN):
                    break
                obj = new
            if obj is not None:
                found.append(obj)
        return found

    def seats(self, game: Game, ctx: Ctx) -> list[int]:
        return [ref for ref in self.live(game, ctx) if ref < FIRST_OBJECT]

    def permanents(self, game: Game, ctx: Ctx) -> Play[list[Obj]]:
        refs = yield from self.choose(game, ctx)
        return [obj for obj in game.lookup(refs) if obj.zone == BATTLEFIELD]


def _with_components(game: Game, ctx: Ctx, refs: list[int]) -> list[int]:
    """Rule 730.3c: what follows a merged permanent finds all the cards that it became."""
    found = refs.copy()
    for ref in refs:
        while ref in ctx.moved:
            old = game.objects.get(ref)
            parts = each_noted(old.notes, Note.PARTED) if old is not None else []
            found += [part for part in parts if part not in found]
            ref = ctx.moved[ref]
    return found


class Aim(Selector):
    """An instance of the word "target"."""

    def place(self) -> int:
        raise NotImplementedError


class Amount(Node):
    """A number that is worked out when it is needed (107)."""

    def value(self, game: Game, ctx: Ctx) -> int:
        raise NotImplementedError

    def count(self, game: Game, ctx: Ctx) -> int:
        """The value where a negative number makes no sense (107.1b)."""
        return max(0, self.value(game, ctx))

    def as_fact(self) -> str:
        """That it is 1 or more, if cards have their own way to say so."""
        return ""


class Condition(Node):
    """What follows "if", "unless" or "as long as"."""

    def holds(self, game: Game, ctx: Ctx) -> bool:
        raise NotImplementedError

    def roles(self) -> Roles:
        """Tells the compiler's pronouns what part each of its selectors plays."""
        return NO_ROLES


class Effect(Node):
    """An instruction. Override `run`, or `apply` if it can never need a decision."""

    def run(self, game: Game, ctx: Ctx) -> Play[None]:
        yield from ()
        self.apply(game, ctx)

    def apply(self, game: Game, ctx: Ctx) -> None:
        raise NotImplementedError

    def possible(self, game: Game, ctx: Ctx) -> bool:
        """Whether a player may choose to do this (608.2d), and "if you do" would hold."""
        return True

    def outcome(self) -> Verb | None:
        """The verb under which its events record what is done "this way", if they do."""
        return None

    def also_records(self) -> tuple[Verb, ...]:
        """Verbs that its events record besides its `outcome`."""
        return ()

    def roles(self) -> Roles:
        """Tells the compiler's pronouns what part each of its selectors plays."""
        return NO_ROLES

    def results(self) -> Results:
        """Tells them what it leaves for later instructions to refer to."""
        return NO_RESULTS

    def done_by(self, players: Selector) -> Effect | None:
        """This as several players do it at the same time (101.4), if they can."""
        return None

    def only_chooses(self) -> bool:
        """Whether it is a choice and no more, which is made for a player who has left (800.4g)."""
        return False

    def is_payment(self) -> bool:
        return False

    def is_welcome(self) -> bool:
        """Whether a player might want it for its own sake, where it comes along with mana."""
        return False

    def adds_mana(self) -> bool:
        return False

    def plain_mana(self) -> list[int]:
        """The types to choose among, if all that it does is give its controller one mana."""
        return []

    def adds_fixed_mana(self) -> bool:
        """Whether `preview` reads nothing of the game."""
        return False

    def mana_numbers(self, game: Game, ctx: Ctx) -> list[int] | None:
        """Numbers that are the same only if `preview` is, or None if it cannot give any."""
        return None

    def only_arranges(self) -> bool:
        """Whether it does nothing itself but say which of its parts happen."""
        return False

    def first_counters(self, game: Game, ctx: Ctx) -> dict[str, int]:
        """The counters that it begins by putting on its source, which its mana may count."""
        return {}

    def preview(self, game: Game, ctx: Ctx) -> Play[list[Mana]]:
        """The mana that `run` would add. It asks what `run` asks about mana and changes nothing."""
        yield from ()
        return []

    def is_open_ended(self) -> bool:
        """Whether its text ends in a branch, which words after it would seem to continue."""
        return False

    def gist_verb(self) -> GistVerb:
        """What its summary tells bots that it does."""
        return GistVerb.OTHER


class Need:
    """Objects that a cost uses: `count` of the candidates, or at least that much weight."""

    __slots__ = ("at_random", "candidates", "count", "use", "weights", "whole")

    def __init__(
        self, candidates: list[int], count: int, use: int, weights: dict[int, int] | None = None
    ) -> None:
        self.candidates = candidates
        self.count = count
        self.use = use
        self.weights = weights
        self.at_random = False
        self.whole = False  # it uses all the candidates, however many there turn out to be


class Cost(Node):
    """A part of a cost other than mana (118)."""

    def payable(self, game: Game, ctx: Ctx) -> bool:
        """Checks anything that `need` and `life` do not express."""
        return True

    def need(self, game: Game, ctx: Ctx) -> Need | None:
        return None

    def life(self, game: Game, ctx: Ctx) -> int:
        return 0

    def pay(self, game: Game, ctx: Ctx, chosen: list[int]) -> Play[None]:
        raise NotImplementedError

    def repeats(self, game: Game, ctx: Ctx) -> int:
        """How often it could be paid, where `need` and `life` do not say."""
        return 1

    def outcome(self) -> Verb | None:
        """The verb under which the ability can refer to what was paid, if it can."""
        return None

    def roles(self) -> Roles:
        """Tells the compiler's pronouns what part each of its selectors plays."""
        return NO_ROLES

    def reluctance(self) -> int:
        """0 if automatic payment may pay this freely, 1 if it hurts, 2 if it costs a card."""
        return 2

    def gist_verb(self) -> GistVerb:
        """What its summary tells bots that it does."""
        return GistVerb.OTHER


class Trigger(Node):
    """A pattern of events, for triggers, replacement effects and "this turn" conditions."""

    def kinds(self) -> tuple[EventKind, ...]:
        raise NotImplementedError

    def matches(self, game: Game, ctx: Ctx, event: Event) -> bool:
        raise NotImplementedError

    def looks_back(self, event: Event) -> bool:
        """Whether it is checked against the game as it was before the event (603.10)."""
        return False

    def group(self, event: Event) -> int | None:
        """Simultaneous events with the same group trigger once between them (603.2c)."""
        return None

    def times(self, event: Event) -> int:
        """How many occurrences of the trigger condition one matching event is (603.2c)."""
        return 1

    def amount_of(self, event: Event) -> int:
        """What a matching event adds to its ability's "that much"."""
        return event.amount

    def joins(self, game: Game, ctx: Ctx, event: Event) -> bool:
        """Whether an event that does not match by itself belongs with one of its group that did."""
        return False

    def subject_of(self, event: Event) -> int:
        return event.subject

    def matching(self, game: Game, ctx: Ctx, event: Event) -> Trigger:
        """Of several alternatives, the one that the event fits."""
        return self

    def source_of(self, event: Event) -> int:
        return event.source


class Moment(Term):
    """When a duration is asked whether it is over."""

    NOW = "now"  # after any change, if it `watches`
    TURN_BEGINS = "turn begins"
    STEP_ENDS = "step ends"  # any but the end of combat
    COMBAT_ENDS = "combat ends"  # 511.2
    CLEANUP = "cleanup"  # 514.2


class Duration(Node):
    """How long a continuous effect lasts (611.2a)."""

    def ends(self, game: Game, effect: Lasting, moment: Moment) -> bool:
        raise NotImplementedError

    def watches(self) -> bool:
        """Whether it can end at any time, and so is asked after every change (611.2b)."""
        return False


class Mod(Node):
    """One thing that a continuous effect does to each object that it affects (611)."""

    def layer(self) -> int:
        raise NotImplementedError

    def modify(self, game: Game, ctx: Ctx, obj: Obj, chars: Chars) -> None:
        raise NotImplementedError

    def locked(self, game: Game, ctx: Ctx) -> Mod:
        """This with its variables worked out once, as a resolving ability does (608.2h)."""
        return self

    def for_all(self, game: Game, ctx: Ctx) -> Mod:
        """This with whatever is the same for every affected object worked out once."""
        return self

    def removes_abilities(self) -> bool:
        return False

    def own_reads(self) -> int:
        return 0

    def own_sight(self) -> int:
        return 0

    def gist_verb(self) -> GistVerb:
        """What its summary tells bots that it does."""
        return GistVerb.OTHER


class Rule(Mod):
    """A change to the rules for an object or player. The engine looks it up by `key`."""

    def layer(self) -> int:
        return RULES_LAYER

    def key(self) -> RuleKey:
        raise NotImplementedError

    def applies(self, game: Game, ctx: Ctx, ref: int, other: int = NOBODY) -> bool:
        return True

    def number(self, game: Game, ctx: Ctx) -> int:
        raise NotImplementedError

    def reads(self) -> int:
        return 0  # its parts are evaluated when it is consulted, never cached


class Replacement(Mod):
    """A replacement or prevention effect (614, 615). It says itself which events it affects."""

    def layer(self) -> int:
        return RULES_LAYER

    def kinds(self) -> tuple[EventKind, ...]:
        raise NotImplementedError

    def matches(self, game: Game, ctx: Ctx, event: Event) -> bool:
        raise NotImplementedError

    def replace(self, game: Game, bound: Bound, event: Event) -> Play[list[Event]]:
        """The events that happen instead; `event` may be edited and returned."""
        raise NotImplementedError

    def rank(self) -> int:
        """Lower ranks must be applied first: 0 to 4 are rules 616.1a to 616.1e."""
        return 4

    def rule(self) -> str:
        """For the log."""
        return "614.1"

    def adds_once(self) -> bool:
        """Whether what it adds to some tokens is the same however many are created."""
        return False

    def on_own_entry(self) -> bool:
        """Whether it modifies how its own source enters the battlefield (614.12)."""
        return False

    def reads(self) -> int:
        return 0


class Ability(Node):
    def bears_on_casting(self) -> bool:
        """Whether it changes what its spell costs, helps to pay that, or limits when it is cast."""
        return False

    def line(self) -> str:
        """The ability as printed or, for a card with no printed text, as its nodes describe it."""
        return self.text()

    def reads(self) -> int:
        return 0  # an ability that is granted is not evaluated by the effect that grants it
