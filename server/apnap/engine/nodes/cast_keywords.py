"""The parts of keywords that are other ways to cast a card: foretell, cascade, bestow and more."""

from __future__ import annotations

from dataclasses import dataclass

from apnap.engine import ask
from apnap.engine.abilities import Guise, Triggered
from apnap.engine.card import Face
from apnap.engine.casting.legality import NO_MANA, NO_PARTS, NO_TARGETS
from apnap.engine.casting.spells import cast_obstacle
from apnap.engine.context import Ctx
from apnap.engine.events import DAMAGE, MOVE, Event
from apnap.engine.game import Game
from apnap.engine.lasting import Bound
from apnap.engine.mana.sources import Supply
from apnap.engine.node import Play
from apnap.engine.nodes.amounts import Num
from apnap.engine.nodes.base import (
    Ability,
    Amount,
    Condition,
    Effect,
    Replacement,
    Selector,
)
from apnap.engine.nodes.conditions import Exists
from apnap.engine.nodes.durations import AsLongAs
from apnap.engine.nodes.filters import HasStat
from apnap.engine.nodes.flow import Attempt
from apnap.engine.nodes.mods import Grant
from apnap.engine.nodes.patterns import On
from apnap.engine.nodes.permissions import FREE_CAST, CastNow
from apnap.engine.nodes.selectors import EVERYONE, THIS, Fixed, Within
from apnap.engine.objects import Obj
from apnap.engine.pipeline import announce, happen
from apnap.engine.terms import (
    CREATURE,
    EXILE,
    GRAVEYARD,
    HAND,
    LAND,
    LIBRARY,
    NOBODY,
    STACK,
)
from apnap.engine.zones import BOTTOM, Move, move


@dataclass(frozen=True)
class MarkTurn(Effect):
    """Notes on objects the number of this turn, under a name such as "is plotted"."""

    what: Selector
    name: str

    def run(self, game: Game, ctx: Ctx) -> Play[None]:
        for obj in game.lookup((yield from self.what.choose(game, ctx))):
            if obj.zone == EXILE:
                obj.note(self.name, game.turn.number)
                announce(game, Event(self.name, obj.id, ctx.actor))

    def text(self) -> str:
        return f"{self.what.text()} {self.name}"


@dataclass(frozen=True)
class MarkedEarlier(Condition):
    name: str

    def holds(self, game: Game, ctx: Ctx) -> bool:
        now = game.turn.number
        return game.objects[ctx.source].notes.get(self.name, now) < now

    def text(self) -> str:
        return f"~ {self.name} since an earlier turn"


@dataclass(frozen=True)
class ExileFaceDown(Effect):
    """Its owner may go on looking at it, as at a foretold card (702.143a)."""

    what: Selector

    def run(self, game: Game, ctx: Ctx) -> Play[None]:
        for card in game.lookup(self.what.live(game, ctx)):
            exiling = Move(game, card, EXILE, "exiled", ctx)
            exiling.face_down, exiling.seen_by = True, 1 << card.owner
            yield from happen(game, [exiling])

    def text(self) -> str:
        return f"exile {self.what.text()} face down"


@dataclass(frozen=True)
class CouldCast(Condition):
    """Rule 116.2f: whether the source could begin to be cast now, costs and targets aside."""

    def holds(self, game: Game, ctx: Ctx) -> bool:
        card, seat = game.objects[ctx.source], ctx.controller
        found = cast_obstacle(game, Supply(game, seat), card, 0, FREE_CAST)
        return found in (None, NO_TARGETS, NO_MANA, NO_PARTS)

    def text(self) -> str:
        return "you could begin to cast ~"


@dataclass(frozen=True)
class Cascade(Effect):
    """Rules 702.85a and 701.57a. With `discovers`, a card that is not cast goes to the hand."""

    most: Amount
    discovers: bool = False

    def run(self, game: Game, ctx: Ctx) -> Play[None]:
        most, library = self.most.value(game, ctx), game.players[ctx.actor].library
        exiled: list[int] = []
        hit: list[Obj] = []
        for card in library[::-1]:
            events = yield from move(game, [card], EXILE, "exiled", ctx)
            cards = game.lookup([e.new for e in events if e.kind == MOVE and e.to == EXILE])
            exiled += [obj.id for obj in cards]
            hit = [obj for obj in cards if not obj.chars.types & LAND and obj.mana_value() <= most]
            if hit:
                break
        if hit:
            cheap = HasStat("mana value", "at most", Num(most))
            casting = CastNow(Fixed((hit[0].id,)), FREE_CAST, cheap)
            prompt = f"Cast {hit[0].chars.name} without paying its mana cost?"
            if casting.possible(game, ctx) and (
                yield from ask.confirm(game, ctx.actor, prompt, hit[0].id)
            ):
                yield from casting.run(game, ctx)
            elif self.discovers:
                yield from move(game, hit, HAND)
        rest, moves = game.lookup(exiled), list[Event]()
        for place in game.permutation(len(rest)):
            back = Move(game, rest[place], LIBRARY)
            back.position, back.seen_by = BOTTOM, 0
            moves.append(back)
        yield from happen(game, moves)
        if self.discovers:
            announce(game, Event("discover", player=ctx.actor, amount=most))

    def text(self) -> str:
        return f"{'discover' if self.discovers else 'cascade for at most'} {self.most.text()}"


@dataclass(frozen=True)
class DiscardsToExile(Replacement):
    """Rule 702.35a."""

    def kinds(self) -> tuple[str, ...]:
        return (MOVE,)

    def matches(self, game: Game, ctx: Ctx, event: Event) -> bool:
        return event.subject == ctx.source and event.verb == "discarded" and event.to == GRAVEYARD

    def replace(self, game: Game, bound: Bound, event: Event) -> Play[list[Event]]:
        yield from ()
        assert isinstance(event, Move)
        event.redirect(EXILE)
        return [event]

    def text(self) -> str:
        return "is discarded into exile"


@dataclass(frozen=True)
class Bestowed(Guise):
    """Rule 702.103b. A static ability keeps these changes up once the spell is on the stack."""

    enchant: Ability

    def dress(self, spell: Obj) -> None:
        chars = spell.chars = spell.chars.copy()
        chars.types, chars.subtypes = chars.types & ~CREATURE, ("Aura",)
        chars.set_abilities((*chars.abilities, self.enchant))

    def text(self) -> str:
        return "as an Aura with enchant creature"


@dataclass(frozen=True)
class AsFace(Guise):
    """The spell and the permanent that it becomes have these values, as with prototype (718.3)."""

    face: Face

    def dress(self, spell: Obj) -> None:
        spell.set_printed(self.face.chars())

    def text(self) -> str:
        size = f"{self.face.power}/{self.face.toughness}"
        if self.face.types & CREATURE and self.face.cost is not None:
            return f"as a {size} with mana cost {self.face.cost.text()}"
        return f"with the text [{self.face.rules_text()}]"


@dataclass(frozen=True)
class IsBestowed(Condition):
    """Rule 702.103f: until it becomes unattached."""

    def holds(self, game: Game, ctx: Ctx) -> bool:
        obj = game.objects[ctx.source]
        return "bestow" in obj.notes and (obj.zone == STACK or obj.attached_to != NOBODY)

    def own_reads(self) -> int:
        return 0

    def text(self) -> str:
        return "~ is bestowed"


@dataclass(frozen=True)
class JustDiscarded(Condition):
    def holds(self, game: Game, ctx: Ctx) -> bool:
        return any(e.new == ctx.source and e.verb == "discarded" for e in game.history)

    def text(self) -> str:
        return "you discarded ~ this turn"


@dataclass(frozen=True)
class Encode(Effect):
    """Rule 702.99a."""

    def _hosts(self, game: Game, ctx: Ctx) -> list[int]:
        return [o.id for o in game.battlefield if o.controller == ctx.actor and o.is_creature()]

    def possible(self, game: Game, ctx: Ctx) -> bool:
        return not game.objects[ctx.source].token and bool(self._hosts(game, ctx))

    def run(self, game: Game, ctx: Ctx) -> Play[None]:
        prompt, hosts = "Choose the creature to encode it on", self._hosts(game, ctx)
        hosts = yield from ask.pick_refs(game, ctx.actor, prompt, hosts, source=ctx.source)
        yield from move(game, game.lookup([ctx.source]), EXILE, "exiled", ctx)
        card = Within(Fixed(tuple(THIS.live(game, ctx))), EXILE)
        hit = On(DAMAGE, EVERYONE, THIS, verb="combat")
        line = "Whenever this creature deals combat damage to a player, you may cast a copy of "
        line += f"{game.name_of(ctx.source)} without paying its mana cost."
        ability = Triggered(hit, Attempt(CastNow(card, FREE_CAST, copies=True)), printed=line)
        game.add_effect(ctx, (Grant((ability,)),), AsLongAs(Exists(card)), tuple(hosts))

    def text(self) -> str:
        return "exile ~ encoded on a creature you control"
