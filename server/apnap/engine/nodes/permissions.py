"""Permission to play cards from other zones: for a while (601.3), or at once (608.2g)."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Final

from apnap.engine import ask
from apnap.engine.abilities import NO_COST, CastWay, Guise, Triggered
from apnap.engine.card import Face
from apnap.engine.casting.legality import NO_MANA, NO_PARTS, NO_TARGETS, land_obstacle
from apnap.engine.casting.offers import (
    Offer,
    OtherCost,
    Permission,
    alternatives,
    sides_of,
)
from apnap.engine.casting.spells import cast, cast_obstacle, copy_of_card, play_land, stand_in
from apnap.engine.context import Ctx
from apnap.engine.english import plural, possessive, together, with_article
from apnap.engine.events import DAMAGE, MOVE, Event
from apnap.engine.game import Game
from apnap.engine.lasting import Bound, Lasting
from apnap.engine.mana.sources import Supply
from apnap.engine.node import Play, changed
from apnap.engine.nodes.amounts import Num
from apnap.engine.nodes.base import (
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
from apnap.engine.nodes.conditions import Exists
from apnap.engine.nodes.durations import AsLongAs
from apnap.engine.nodes.filters import HasStat, HasType
from apnap.engine.nodes.flow import Attempt
from apnap.engine.nodes.mods import Grant
from apnap.engine.nodes.patterns import On
from apnap.engine.nodes.selectors import EVERYONE, THIS, YOU, Fixed, Within
from apnap.engine.objects import Obj
from apnap.engine.pipeline import announce, happen
from apnap.engine.terms import (
    BATTLEFIELD,
    CREATURE,
    EXILE,
    GRAVEYARD,
    HAND,
    LAND,
    LIBRARY,
    NOBODY,
    NOWHERE,
    STACK,
    STEP_NAMES,
)
from apnap.engine.zones import BOTTOM, Move, move

PERMITTED: Final = CastWay("permitted", NOWHERE)
FREE_CAST: Final = CastWay("free", NOWHERE, NO_COST)


def _fits(game: Game, ctx: Ctx, card: Obj, side: int, spells: Filter | None, lands: bool) -> bool:
    """Rule 601.3e: what counts is the face that would be played."""
    if card.card.faces[side].types & LAND:
        return lands
    return spells is None or spells.test(game, ctx, stand_in(card, side, ctx.actor))


def _what(spells: Filter | None, lands: bool) -> str:
    if spells is None:
        return "played" if lands else "cast"
    if spells == HasType(LAND):
        return "played as a land"
    return "played as a land or " * lands + f"cast as {with_article(spells.text())}"


@dataclass(frozen=True)
class MayPlay(Permission):
    """`once` allows one card a turn for each source and `slot`; `front` only the first face."""

    who: Selector = YOU
    how: CastWay = PERMITTED
    spells: Filter | None = None
    lands: bool = False
    condition: Condition | None = None
    once: bool = False
    front: bool = False
    slot: str = ""

    def locked(self, game: Game, ctx: Ctx) -> Mod:
        return (
            self if self.who == YOU else changed(self, who=Fixed(tuple(self.who.seats(game, ctx))))
        )

    def way(self, game: Game, ctx: Ctx, card: Obj, side: int, seat: int) -> CastWay | None:
        tally = f"permission {ctx.source} {ctx.stack_id}{self.slot}"
        if (self.front and side) or (self.once and tally in game.uses):
            return None
        if not self.who.includes(game, ctx, seat):
            return None
        if self.condition is not None and not self.condition.holds(game, ctx):
            return None
        if not _fits(game, ctx, card, side, self.spells, self.lands):
            return None
        return changed(self.how, tally=tally) if self.once else self.how

    def text(self) -> str:
        text = f"may be {_what(self.spells, self.lands)} by {self.who.text()}{self.how.terms()}"
        text += f" if {self.condition.text()}" if self.condition is not None else ""
        return text + " (one each turn)" * self.once


@dataclass(frozen=True)
class PayInstead(OtherCost):
    """Its player may cast `spells` in another way. With `once`, one each turn."""

    spells: Filter
    how: CastWay
    once: bool = False

    def way(self, game: Game, ctx: Ctx, card: Obj, side: int, seat: int) -> CastWay | None:
        tally = f"other cost {ctx.source}"
        if (self.once and tally in game.uses) or card.card.faces[side].types & LAND:
            return None
        if not self.spells.test(game, ctx, stand_in(card, side, seat)):
            return None
        return changed(self.how, tally=tally) if self.once else self.how

    def text(self) -> str:
        return (
            f"may cast any {self.spells.text()}{self.how.terms()}" + " once each turn" * self.once
        )


@dataclass(frozen=True)
class LibraryTop(Selector):
    """Whatever is on top of a library at the time, where `TopCards` would be locked in."""

    who: Selector

    def select(self, game: Game, ctx: Ctx) -> list[int]:
        libraries = [game.players[seat].library for seat in self.who.seats(game, ctx)]
        return [library[-1].id for library in libraries if library]

    def is_group(self) -> bool:
        return True

    def text(self) -> str:
        return f"the top card of {possessive(self.who.text())} library"


@dataclass(frozen=True)
class CastNow(Effect):
    """The actor casts one of `what` or, if `several`, as many as they like (608.2g).

    With `copies`, what is cast is a copy of the card (707.12).
    """

    what: Selector
    how: CastWay = PERMITTED
    spells: Filter | None = None
    lands: bool = False
    several: bool = False
    copies: bool = False

    def _offers(self, game: Game, ctx: Ctx, used: list[int]) -> list[Offer]:
        seat, found = ctx.actor, list[Offer]()
        supply = Supply(game, seat)
        for card in game.lookup(self.what.live(game, ctx)):
            if card.zone & (BATTLEFIELD | STACK) or card.id in used:
                continue
            for side in sides_of(card):
                if not _fits(game, ctx, card, side, self.spells, self.lands):
                    continue
                land = bool(card.card.faces[side].types & LAND)
                others = [] if land else alternatives(game, seat, card, side, self.how)
                for way in [self.how, *others]:
                    face = 1 if way.back_face else side
                    if land:
                        offer = Offer("land", card, land_obstacle(game, seat, card, False))
                    else:
                        offer = Offer(
                            "cast", card, cast_obstacle(game, supply, card, face, way, False)
                        )
                    offer.side, offer.way = face, way
                    found += [offer] * (offer.obstacle is None)
        return found

    def possible(self, game: Game, ctx: Ctx) -> bool:
        return bool(self._offers(game, ctx, []))

    def run(self, game: Game, ctx: Ctx) -> Play[None]:
        seat, used = ctx.actor, list[int]()
        while offers := self._offers(game, ctx, used):
            if used and not (
                self.several and (yield from ask.confirm(game, seat, "Cast another?", ctx.source))
            ):
                return
            options = [offer.option() for offer in offers]
            picks = yield from ask.pick(
                game, seat, "Choose what to cast", options, source=ctx.source
            )
            offer = offers[picks[0]]
            card = copy_of_card(game, offer.obj, seat) if self.copies else offer.obj
            used.append(offer.obj.id)
            if offer.action == "land":
                yield from play_land(game, seat, card, offer.side)
            else:
                spell = yield from cast(game, seat, card, offer.side, offer.way)
                ctx.record("cast", spell.id, 1)

    def outcome(self) -> str:
        return "cast"

    def text(self) -> str:
        verb = "play" if self.lands else "cast"
        cards = self.what.text()
        if self.copies:
            return f"cast a copy of {cards}{self.how.terms()}"
        if (
            self.spells is None
            and not self.what.is_group()
            and not cards.startswith(("them", "those"))
        ):
            return f"{verb} {cards}{self.how.terms()}"
        kind = self.spells.text() if self.spells is not None else "card" if self.lands else "spell"
        some = f"any number of {plural(kind)}" if self.several else with_article(kind)
        return f"{verb} {some} from among {together(cards)}{self.how.terms()}"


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
class WhileThere(Duration):
    """It needs no end: a card that changes zones is a new object (400.7)."""

    def ends(self, game: Game, effect: Lasting, moment: str) -> bool:
        return False

    def text(self) -> str:
        return "for as long as it stays there"


@dataclass(frozen=True)
class UntilYourStep(Duration):
    """Until that step of its controller's next begins."""

    step: int

    def ends(self, game: Game, effect: Lasting, moment: str) -> bool:
        turn = game.turn
        due = turn.active == effect.ctx.controller and turn.step >= self.step and moment == "now"
        return due and (turn.number > effect.turn or effect.step < self.step)

    def watches(self) -> bool:
        return True

    def text(self) -> str:
        return f"until your next {STEP_NAMES[self.step]} step"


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
