"""Keyword actions (701) that simpler instructions cannot express. Each announces an event."""

from __future__ import annotations

from dataclasses import dataclass

from apnap.engine import actions, ask
from apnap.engine.abilities import Keyword, Static
from apnap.engine.card import Card, Face
from apnap.engine.changes import PutCounters, can_get_counters
from apnap.engine.context import Ctx
from apnap.engine.counters import PLUS_ONE
from apnap.engine.english import does, often, plural
from apnap.engine.events import Event
from apnap.engine.game import Game
from apnap.engine.layers import refresh
from apnap.engine.limits import spend_work
from apnap.engine.node import Play
from apnap.engine.nodes.amounts import ONE
from apnap.engine.nodes.base import Amount, Effect, Selector
from apnap.engine.nodes.choosing import choose_opponent
from apnap.engine.nodes.conditions import Is
from apnap.engine.nodes.durations import AsLongAs
from apnap.engine.nodes.filters import has_subtype
from apnap.engine.nodes.flow import PlayerEffect, in_turn_order
from apnap.engine.nodes.library import sort_top
from apnap.engine.nodes.mods import Grant
from apnap.engine.nodes.moving import plain, put_in_library
from apnap.engine.nodes.retyping import AddTypes
from apnap.engine.nodes.rulings import Ruling
from apnap.engine.nodes.selectors import THIS, Fixed, Some
from apnap.engine.nodes.standings import Designated
from apnap.engine.objects import Obj
from apnap.engine.pipeline import announce, happen
from apnap.engine.terms import BATTLEFIELD, BLACK, CREATURE, GRAVEYARD, HAND, LAND, WHITE
from apnap.engine.zones import BOTTOM, move


@dataclass(frozen=True)
class Perform(PlayerEffect):
    """The keyword action `name`, which stands for `effect`, `amount` times."""

    name: str
    effect: Effect
    amount: Amount = ONE

    def possible(self, game: Game, ctx: Ctx) -> bool:
        return self.effect.possible(game, ctx)

    def act(self, game: Game, ctx: Ctx, seat: int) -> Play[None]:
        for _ in range(self.amount.count(game, ctx)):
            spend_work(game, 1)
            yield from self.effect.run(game, ctx)
            announce(game, Event(self.name, seat, seat, ctx.source))

    def text(self) -> str:
        how = "" if self.name == "investigate" else f" ({self.effect.text().removeprefix('they ')})"
        return self.says(f"{self.name}{often(self.amount.text())}{how}")


def _grow(game: Game, ctx: Ctx, obj: Obj, count: int) -> Play[None]:
    if count and game.permanent(obj.id) is not None:
        yield from happen(game, [PutCounters(obj.id, PLUS_ONE, count, obj.controller, ctx)])


def _create(game: Game, ctx: Ctx, seat: int, token: Face) -> Play[None]:
    card = Card(token.name, (token,), "token")
    yield from happen(game, [actions.CreateTokens(seat, card, 1, ctx)])


@dataclass(frozen=True)
class PermanentAction(Effect):
    """Something that each of some permanents does, even if it has left (701.44c, 701.44d)."""

    what: Selector
    amount: Amount = ONE

    def run(self, game: Game, ctx: Ctx) -> Play[None]:
        if isinstance(plain(self.what), Some):
            objects = yield from self.what.permanents(game, ctx)
        else:
            objects = self.what.known(game, ctx)
        count = self.amount.count(game, ctx)
        for seat in game.apnap() if count else []:
            refs = [obj.id for obj in objects if obj.controller == seat]
            while refs:
                first = refs[:1]
                if len(refs) > 1:
                    first = yield from ask.pick_refs(game, seat, "Choose which goes next", refs)
                refs.remove(first[0])
                yield from self.perform(game, ctx, game.objects[first[0]], count)

    def perform(self, game: Game, ctx: Ctx, obj: Obj, count: int) -> Play[None]:
        raise NotImplementedError


@dataclass(frozen=True)
class Explore(PermanentAction):
    """Rule 701.44. The event's verb is "land" or "nonland", or empty if no card was revealed."""

    def perform(self, game: Game, ctx: Ctx, obj: Obj, count: int) -> Play[None]:
        seat = obj.controller
        for _ in range(count):
            top = game.players[seat].library[-1:]
            actions.reveal(game, top)
            sort = "" if not top else "land" if top[0].chars.types & LAND else "nonland"
            if sort == "land":
                yield from move(game, top, HAND, "put", ctx)
            else:
                yield from _grow(game, ctx, obj, 1)
                prompt = f"Put {top[0].card.name} into your graveyard?" if top else ""
                if top and (yield from ask.confirm(game, seat, prompt, ctx.source)):
                    yield from move(game, top, GRAVEYARD, "put", ctx)
            announce(game, Event("explore", obj.id, seat, ctx.source, 1, sort))

    def text(self) -> str:
        return does(self.what.text(), f"explore{often(self.amount.text())}")


@dataclass(frozen=True)
class Connive(PermanentAction):
    """Rule 701.50."""

    def perform(self, game: Game, ctx: Ctx, obj: Obj, count: int) -> Play[None]:
        seat = obj.controller
        yield from actions.draw(game, seat, count, ctx)
        hand, prompt = [card.id for card in game.players[seat].hand], "Choose what to discard"
        refs = yield from ask.pick_refs(game, seat, prompt, hand, count, count, obj.id, "discard")
        cards = game.lookup(refs)
        yield from actions.discard(game, cards, ctx)
        yield from _grow(game, ctx, obj, len([c for c in cards if not c.chars.types & LAND]))
        announce(game, Event("connive", obj.id, seat, ctx.source))

    def outcome(self) -> str:
        return "discarded"

    def text(self) -> str:
        return does(self.what.text(), "connive" + f" {self.amount.text()}" * (self.amount != ONE))


@dataclass(frozen=True)
class Endure(PermanentAction):
    """Rule 701.63."""

    def perform(self, game: Game, ctx: Ctx, obj: Obj, count: int) -> Play[None]:
        able = game.permanent(obj.id) is not None and can_get_counters(game, obj.id, PLUS_ONE)
        prompt = f"Put counters on {obj.chars.name} rather than create a Spirit?"
        if able and (yield from ask.confirm(game, obj.controller, prompt, ctx.source)):
            yield from _grow(game, ctx, obj, count)
        else:
            spirit = Face("Spirit Token", None, WHITE, 0, CREATURE, ("Spirit",), (), count, count)
            yield from _create(game, ctx, obj.controller, spirit)

    def text(self) -> str:
        return f"{self.what.text()} endures {self.amount.text()}"


@dataclass(frozen=True)
class Amass(PlayerEffect):
    """Rule 701.47."""

    subtype: str
    amount: Amount

    def _armies(self, game: Game, seat: int) -> list[int]:
        own = [obj for obj in game.battlefield if obj.controller == seat and obj.is_creature()]
        return [obj.id for obj in own if has_subtype(obj, "Army")]

    def act(self, game: Game, ctx: Ctx, seat: int) -> Play[None]:
        count = self.amount.count(game, ctx)
        if not self._armies(game, seat):
            name = f"{self.subtype} Army Token"
            army = Face(name, None, BLACK, 0, CREATURE, (self.subtype, "Army"))
            yield from _create(game, ctx, seat, army)
        refs = self._armies(game, seat)
        if len(refs) > 1:
            refs = yield from ask.pick_refs(game, seat, "Choose an Army", refs, source=ctx.source)
        for obj in game.lookup(refs):
            ctx.record("amassed", obj.id, 1)
            yield from _grow(game, ctx, obj, count)
            if not has_subtype(obj, self.subtype):
                game.add_effect(ctx, (AddTypes(subtypes=(self.subtype,)),), None, (obj.id,))
        announce(game, Event("amass", seat, seat, ctx.source))

    def outcome(self) -> str:
        return "amassed"

    def text(self) -> str:
        return self.says(f"amass {plural(self.subtype)} {self.amount.text()}")


@dataclass(frozen=True)
class Clash(PlayerEffect):
    """Rule 701.30. The event's amount, and the number "clash won", is 1 for a winner."""

    rival: Selector | None = None

    def act(self, game: Game, ctx: Ctx, seat: int) -> Play[None]:
        if self.rival is not None:
            rivals = self.rival.seats(game, ctx)[:1]
        else:
            rivals = [(yield from choose_opponent(game, ctx, seat))]
        seats = in_turn_order(game, [seat, *rivals])
        cards = [card for one in seats for card in game.players[one].library[-1:]]
        actions.reveal(game, cards)
        values = {card.owner: card.mana_value() for card in cards}
        sunk: list[Obj] = []
        for card in cards:
            prompt = f"Put {card.card.name} on the bottom of your library?"
            if (yield from ask.confirm(game, card.owner, prompt, ctx.source)):
                sunk.append(card)
        yield from put_in_library(game, ctx, sunk, BOTTOM, seat)
        for one in seats:
            others = [value for owner, value in values.items() if owner != one]
            won = int(values.get(one, -1) > max(others, default=-1))
            announce(game, Event("clash", one, one, ctx.source, won))
            if one == seat:
                ctx.set_number("clash won", won)

    def text(self) -> str:
        return self.says(f"clash with {self.rival.text() if self.rival else 'an opponent'}")


@dataclass(frozen=True)
class Fateseal(PlayerEffect):
    """Rule 701.29."""

    amount: Amount

    def act(self, game: Game, ctx: Ctx, seat: int) -> Play[None]:
        owner = yield from choose_opponent(game, ctx, seat)
        yield from sort_top(game, ctx, seat, owner, self.amount.count(game, ctx), "fateseal")

    def text(self) -> str:
        return self.says(f"fateseal {self.amount.text()}")


@dataclass(frozen=True)
class Learn(PlayerEffect):
    """Rule 701.48."""

    def act(self, game: Game, ctx: Ctx, seat: int) -> Play[None]:
        player = game.players[seat]
        lessons = [card for card in player.sideboard if has_subtype(card, "Lesson")]
        refs = [card.id for card in lessons + player.hand]
        prompt = "Choose a Lesson to take, or a card to discard and replace"
        chosen = yield from ask.pick_refs(game, seat, prompt, refs, 0, 1, ctx.source, "learn")
        for card in game.lookup(chosen):
            if card.zone == HAND:
                yield from actions.discard(game, [card], ctx)
                yield from actions.draw(game, seat, 1, ctx)
            else:
                actions.reveal(game, [card])
                yield from move(game, [card], HAND, "put", ctx)

    def text(self) -> str:
        return self.says("learn")


@dataclass(frozen=True)
class Designate(Effect):
    """A permanent becomes monstrous, renowned and so on. The event's amount is `amount`."""

    what: Selector
    name: str
    amount: Amount = ONE
    remove: bool = False

    def run(self, game: Game, ctx: Ctx) -> Play[None]:
        note = f"is {self.name}"
        for obj in game.lookup((yield from self.what.choose(game, ctx))):
            if obj.zone == BATTLEFIELD and bool(obj.notes.get(note)) == self.remove:
                obj.note(note, int(not self.remove))
                game.log("status", f"{obj.chars.name} is {'not ' * self.remove}{self.name}")
                game.dirty = True
                if not self.remove:
                    count = self.amount.count(game, ctx)
                    announce(game, Event(self.name, obj.id, ctx.actor, ctx.source, count))
        if game.dirty:
            refresh(game)

    def text(self) -> str:
        return f"{self.what.text()} {'stops being' if self.remove else 'becomes'} {self.name}"


@dataclass(frozen=True)
class Suspect(Effect):
    """Rule 701.60."""

    what: Selector

    def run(self, game: Game, ctx: Ctx) -> Play[None]:
        for obj in (yield from self.what.permanents(game, ctx)):
            if not obj.notes.get("is suspected"):
                it = Fixed((obj.id,))
                yield from Designate(it, "suspected").run(game, ctx)
                abilities = (Keyword("menace"), Static(THIS, (Ruling("can't block"),)))
                lasts = AsLongAs(Is(it, Designated("suspected")))
                game.add_effect(ctx, (Grant(abilities),), lasts, (obj.id,))

    def text(self) -> str:
        return f"suspect {self.what.text()}"
