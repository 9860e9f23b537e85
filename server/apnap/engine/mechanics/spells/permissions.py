"""Permission to play cards from other zones: for a while (601.3), or at once (608.2g)."""

from __future__ import annotations

from dataclasses import dataclass, field
from functools import partial
from typing import Final

from apnap.engine.casting.foresight import restyle
from apnap.engine.casting.legality import NO_MANA, NO_PARTS, NO_TARGETS, land_obstacle
from apnap.engine.casting.mana.supply import supply_of
from apnap.engine.casting.offers import (
    Offer,
    OtherCost,
    Permission,
    guises_of,
    sides_of,
    ways_under,
)
from apnap.engine.casting.spells import (
    barred_x,
    cast,
    cast_obstacle,
    copy_of_card,
    play_land,
    stand_in,
)
from apnap.engine.model import ask
from apnap.engine.model.abilities import NO_COST, CastWay, Guise
from apnap.engine.model.card import DOUBLE_FACED, Face
from apnap.engine.model.casting import WayToCast
from apnap.engine.model.context import Ctx
from apnap.engine.model.english import plural, together, with_article
from apnap.engine.model.event_terms import EventKind, Verb
from apnap.engine.model.events import Event
from apnap.engine.model.game import Game
from apnap.engine.model.kinds import Condition, Effect, Filter, Mod, Selector, Trigger
from apnap.engine.model.node import Play, changed
from apnap.engine.model.notes import TurnNote
from apnap.engine.model.objects import Obj
from apnap.engine.model.roles import Results, Roles
from apnap.engine.model.terms import BATTLEFIELD, CREATURE, LAND, NOWHERE, STACK
from apnap.engine.phrases.qualities import HasType
from apnap.engine.phrases.selectors import YOU, Fixed
from apnap_protocol.gist_verbs import GistVerb


@dataclass(frozen=True)
class IsPlayed(Trigger):
    """You play one of some particular cards, as a land, or as a spell that this permitted."""

    what: Selector

    def kinds(self) -> tuple[EventKind, ...]:
        return (EventKind.MOVE,)

    def matches(self, game: Game, ctx: Ctx, event: Event) -> bool:
        cards = [ctx.moved.get(ref, ref) for ref in self.what.select(game, ctx)]
        if event.player != ctx.controller or event.subject not in cards:
            return False
        cast = event.verb is Verb.CAST and (
            game.objects[event.new].casting.way is WayToCast.PERMITTED_THIS_WAY
        )
        return cast or event.verb is Verb.PLAYED

    def text(self) -> str:
        return f"you play {self.what.text()}"


@dataclass(frozen=True)
class CouldCast(Condition):
    """Rule 116.2f: whether the source could begin to be cast now, costs and targets aside."""

    def holds(self, game: Game, ctx: Ctx) -> bool:
        card, seat = game.objects[ctx.source], ctx.controller
        found = cast_obstacle(game, supply_of(game, seat), card, 0, FREE_CAST)
        return found in (None, NO_TARGETS, NO_MANA, NO_PARTS)

    def text(self) -> str:
        return "you could begin to cast ~"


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


PERMITTED: Final = CastWay(WayToCast.PERMITTED, NOWHERE)
FREE_CAST: Final = CastWay(WayToCast.FREE, NOWHERE, NO_COST)


def _is_land(card: Obj, side: int, guise: Guise | None) -> bool:
    return guise is None and bool(card.card.faces[side].types & LAND)


def _fitted(
    game: Game, ctx: Ctx, spell: Obj, guise: Guise | None, spells: Filter | None, how: CastWay
) -> CastWay | None:
    """Rule 601.3e: `how`, limited to what makes the stand-in one of `spells`, if anything does."""
    if spells is None:
        return how
    if guise is not None:
        guise.dress(spell)
    barred = barred_x(spell, partial(spells.test, game, ctx, restyle(game, spell)))
    if barred is None:
        return None
    return how.provided(barred_x=barred) if barred else how


def _what(spells: Filter | None, *, lands: bool) -> str:
    if spells is None:
        return "played" if lands else "cast"
    if spells == HasType(LAND):
        return "played as a land"
    return ("played as a land or " if lands else "") + f"cast as {with_article(spells.text())}"


@dataclass(frozen=True)
class MayPlay(Permission):
    """`once` allows one card a turn for each source and `card_type`; `front` only face 0."""

    who: Selector = YOU
    how: CastWay = PERMITTED
    spells: Filter | None = None
    lands: bool = field(default=False, kw_only=True)
    condition: Condition | None = None
    once: bool = field(default=False, kw_only=True)
    front: bool = field(default=False, kw_only=True)
    card_type: int = 0
    which_lands: Filter | None = None
    linked: bool = field(default=False, kw_only=True)  # to a trigger on its use (607.2h)

    def locked(self, game: Game, ctx: Ctx) -> Mod:
        return (
            self if self.who == YOU else changed(self, who=Fixed(tuple(self.who.seats(game, ctx))))
        )

    def way(
        self, game: Game, ctx: Ctx, card: Obj, side: int, seat: int, guise: Guise | None
    ) -> CastWay | None:
        tally = (TurnNote.PERMISSION_USED, ctx.source, ctx.stack_id, self.card_type)
        if (self.front and side) or (self.once and tally in game.uses):
            return None
        if not self.who.includes(game, ctx, seat):
            return None
        if self.condition is not None and not self.condition.holds(game, ctx):
            return None
        how = self.how.provided(tally=tally) if self.once or self.linked else self.how
        if _is_land(card, side, guise):
            fits = self.which_lands
            barred = fits is not None and not fits.test(game, ctx, stand_in(card, side, seat))
            return how if self.lands and not barred else None
        return _fitted(game, ctx, stand_in(card, side, ctx.actor), guise, self.spells, how)

    def text(self) -> str:
        text = (
            f"may be {_what(self.spells, lands=self.lands)} by {self.who.text()}{self.how.terms()}"
        )
        text += f" if {self.condition.text()}" if self.condition is not None else ""
        text += f" (a land only if {self.which_lands.text()})" if self.which_lands else ""
        return text + (" (one each turn)" if self.once else "")


@dataclass(frozen=True)
class PayInstead(OtherCost):
    """Its player may cast `spells` in another way. With `once`, one each turn."""

    spells: Filter
    how: CastWay
    once: bool = field(default=False, kw_only=True)

    def way(self, game: Game, ctx: Ctx, card: Obj, side: int, seat: int) -> CastWay | None:
        tally = (TurnNote.OTHER_COST_USED, ctx.source, ctx.stack_id)
        if (self.once and tally in game.uses) or card.card.faces[side].types & LAND:
            return None
        if not self.how.allowed(game, Ctx(card.id, seat)):
            return None
        how = self.how.provided(tally=tally) if self.once else self.how
        return _fitted(game, ctx, stand_in(card, side, seat), None, self.spells, how)

    def text(self) -> str:
        return f"may cast any {self.spells.text()}{self.how.terms()}" + (
            " once each turn" if self.once else ""
        )


@dataclass(frozen=True)
class CastNow(Effect):
    """The actor casts one of `what` or, if `several`, as many as they like (608.2g).

    With `copies`, what is cast is a copy of the card (707.12).
    """

    what: Selector
    how: CastWay = PERMITTED
    spells: Filter | None = None
    lands: bool = field(default=False, kw_only=True)
    several: bool = field(default=False, kw_only=True)
    copies: bool = field(default=False, kw_only=True)

    def _offers(self, game: Game, ctx: Ctx, used: list[int]) -> list[Offer]:
        found: list[Offer] = []
        for card in game.lookup(self.what.live(game, ctx)):
            if card.zone & (BATTLEFIELD | STACK) or card.id in used:
                continue
            if self.how.back_face and (card.token or card.card.layout not in DOUBLE_FACED):
                continue  # it has no back face to be cast with
            for side in sides_of(card):
                for guise in guises_of(card, side):
                    found += self._offers_as(game, ctx, card, side, guise)
        return [offer for offer in found if offer.obstacle is None]

    def _offers_as(
        self, game: Game, ctx: Ctx, card: Obj, side: int, guise: Guise | None
    ) -> list[Offer]:
        seat, found = ctx.actor, list[Offer]()
        if _is_land(card, side, guise):
            if self.lands:
                offer = Offer("land", card, land_obstacle(game, seat, card, side, timed=False))
                offer.side, offer.way = side, self.how
                found.append(offer)
        elif how := _fitted(game, ctx, stand_in(card, side, seat), guise, self.spells, self.how):
            supply = supply_of(game, seat)
            for way in ways_under(game, seat, card, side, how, guise):
                face = 1 if way.back_face else side
                obstacle = cast_obstacle(game, supply, card, face, way, timed=False)
                offer = Offer("cast", card, obstacle)
                offer.side, offer.way = face, way
                found.append(offer)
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
                ctx.record(Verb.CAST, spell.id, 1)
        if self.several and used:
            yield from ask.cover(game, seat, ctx.source)  # for "Cast another?"

    def outcome(self) -> Verb | None:
        return Verb.CAST

    def roles(self) -> Roles:
        return Roles(patient=self.what, never_players=True)

    def results(self) -> Results:
        return Results(moves_to=STACK)

    def gist_verb(self) -> GistVerb:
        return GistVerb.CAST_NOW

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
