"""Searching (701.23) and shuffling (701.24)."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import Final

from apnap.engine.mechanics.instructions.actors import PlayerEffect
from apnap.engine.mechanics.one_shot.zone_changes import put_in_library
from apnap.engine.model import ask
from apnap.engine.model.context import Ctx
from apnap.engine.model.english import does, every, listed, ordinal, possessive, sentence
from apnap.engine.model.event_terms import EventKind, Manner, Verb
from apnap.engine.model.events import Event
from apnap.engine.model.game import Game
from apnap.engine.model.kinds import Ability, Effect, Mod, Rule, Selector
from apnap.engine.model.memory import Memory
from apnap.engine.model.node import Play
from apnap.engine.model.notes import Note
from apnap.engine.model.objects import Obj
from apnap.engine.model.roles import NewObjects, Results, Roles
from apnap.engine.model.rule_keys import RuleKey
from apnap.engine.model.terms import (
    EXILE,
    HIDDEN,
    LIBRARY,
    NOBODY,
    OUTSIDE,
    ZONE_NAMES,
    bits_in,
    names_in,
)
from apnap.engine.phrases.amounts import Num
from apnap.engine.phrases.choosing import Some
from apnap.engine.phrases.durations import WhileThere
from apnap.engine.phrases.players import in_turn_order
from apnap.engine.phrases.purposes import purpose
from apnap.engine.phrases.qualities import IsA, Sort
from apnap.engine.phrases.selectors import All
from apnap.engine.phrases.set_limits import pick
from apnap.engine.rules.pipeline import announce
from apnap.engine.rules.zones import move, shuffle
from apnap.engine.turn.controlled_players import set_control
from apnap_protocol.gist_verbs import GistVerb

ALL_OF_THEM: Final = Num(1000)
"""As the least to find: more than a zone holds."""


@dataclass(frozen=True)
class ExilesFinds(Rule):
    """Its player exiles what they find while searching their library, and that gets `mods`."""

    mods: tuple[Mod, ...]

    def key(self) -> RuleKey:
        return RuleKey.EXILES_FINDS

    def seize(self, game: Game, ctx: Ctx, found: list[int]) -> Play[None]:
        yield from move(game, game.lookup(found), EXILE, Verb.EXILED, ctx)
        exiled = tuple([ctx.moved[ref] for ref in found if ref in ctx.moved])
        if exiled:
            game.add_effect(ctx, self.mods, WhileThere(), exiled)

    def text(self) -> str:
        then = listed([mod.text() for mod in self.mods])
        return f"exiles each card that they find while searching their library, which {then}"


@dataclass(frozen=True)
class Search(Effect):
    """Rule 701.23: `who` looks through the `zones` of `whose`, for each of `wanted`.

    With `optional`, "and/or", they choose whether the library is among the zones.
    """

    who: Selector
    whose: Selector
    wanted: tuple[Some, ...]
    zones: int = LIBRARY
    optional: bool = field(default=False, kw_only=True)

    def possible(self, game: Game, ctx: Ctx) -> bool:
        barred = any(
            _is_barred(game, ctx, seat, self._owner(game, ctx, seat))
            for seat in self.who.seats(game, ctx)
        )
        return self.zones != LIBRARY or not barred

    def _owner(self, game: Game, ctx: Ctx, seat: int) -> int:
        trial = ctx.copy()
        trial.actor = seat
        return [*self.whose.seats(game, trial), NOBODY][0]

    def run(self, game: Game, ctx: Ctx) -> Play[None]:
        outer, found = ctx.actor, list[int]()
        for seat in in_turn_order(game, (yield from self.who.choose(game, ctx))):
            ctx.actor = seat
            for owner in self.whose.seats(game, ctx):
                found.extend((yield from self._search_as_ruled(game, ctx, seat, owner)))
        ctx.actor = outer
        ctx.remember(Memory.PILE, found)
        for ref in found:
            ctx.record(Verb.FOUND, ref, 1)

    def _search_as_ruled(self, game: Game, ctx: Ctx, seat: int, owner: int) -> Play[list[int]]:
        """Another may control a search of one's own library (723.2), and take the finds."""
        if owner != seat or not self.zones & LIBRARY or not game.index.rules:
            return (yield from self._search(game, ctx, seat, owner))
        controls = game.rules_on(RuleKey.SEARCHES_UNDER_CONTROL, seat)
        outer = game.notes.get(Note.CONTROLLED, NOBODY), game.notes.get(Note.CONTROLLER, NOBODY)
        if controls:
            set_control(game, seat, controls[-1].ctx.controller)
        searched = ctx.numbers.get(Verb.SEARCHED, 0)
        found = yield from self._search(game, ctx, seat, owner)
        if controls:
            set_control(game, outer[0], outer[1])
        for bound in game.rules_on(RuleKey.EXILES_FINDS, seat)[-1:]:
            if isinstance(bound.node, ExilesFinds) and ctx.numbers.get(Verb.SEARCHED, 0) > searched:
                yield from bound.node.seize(game, bound.ctx.copy(), found)
                return []
        return found

    def _search(self, game: Game, ctx: Ctx, seat: int, owner: int) -> Play[list[int]]:
        zones = self.zones & ~LIBRARY if _is_barred(game, ctx, seat, owner) else self.zones
        if self.optional and zones & LIBRARY:
            if not (yield from ask.confirm(game, seat, "Search the library too?", ctx.source)):
                zones &= ~LIBRARY
        cards = _searched(game, seat, owner, zones)
        game.revealed = True
        if owner == seat and (yield from _act_while_searching(game, seat, cards)):
            cards = _searched(game, seat, owner, zones)
        if owner != seat and game.journal is not None:  # 701.23a: they look at all the cards
            seen = ", ".join([_name(card) for card in cards if card.zone & HIDDEN])
            game.log("look", f"${seat} looks through: {seen}", seats=1 << seat)
        found: list[int] = []
        for some in self.wanted:
            group = some.group
            assert isinstance(group, All)
            fitting = [c for c in cards if c.id not in found and group.what.test(game, ctx, c)]
            most = len(fitting) if some.most is None else some.most.count(game, ctx)
            least = some.least.count(game, ctx)
            if group.what != IsA(Sort.CARD):  # 701.23b: hidden cards need not be found
                if some.least == ALL_OF_THEM and not self.optional:
                    found += [card.id for card in fitting if not card.zone & HIDDEN]
                    fitting = [card for card in fitting if card.zone & HIDDEN]
                least = min(least, len([card for card in fitting if not card.zone & HIDDEN]))
                least *= not self.optional
            refs = [card.id for card in fitting]
            prompt = f"Search for {_sought(some)}".replace("~", game.name_of(ctx.source))
            prompt += purpose(game, ctx, self)
            found += yield from pick(
                game, ctx, group, seat, prompt, refs, least, most, ctx.source, "search"
            )
        for card in game.lookup(found):
            if card.zone & HIDDEN:
                game.show(card, 1 << seat)
        if zones & LIBRARY:
            ctx.record(Verb.SEARCHED, seat, 1)
            whose = "their" if owner == seat else f"${owner}'s"
            game.log("search", f"${seat} searches {whose} library")
            announce(
                game,
                Event(
                    EventKind.SEARCH,
                    owner,
                    seat,
                    ctx.source,
                    1,
                    Manner.OWN if owner == seat else None,
                ),
            )
        return found

    def outcome(self) -> Verb | None:
        return Verb.FOUND

    def roles(self) -> Roles:
        return Roles(actor=self.who)

    def results(self) -> Results:
        amount = self.wanted[0].most if len(self.wanted) == 1 else None
        return Results(new=NewObjects(LIBRARY, amount), sets_pile=True)

    def text(self) -> str:
        zones = listed(names_in(self.zones, ZONE_NAMES), "and/or" if self.optional else "and")
        wanted = listed([_sought(some) for some in self.wanted])
        return does(self.who.text(), f"search {possessive(self.whose.text())} {zones} for {wanted}")


@dataclass(frozen=True)
class WhileSearching(Ability):
    """What the owner of a card in a library may do with it as they search there."""

    effect: Effect

    def text(self) -> str:
        return f"While you are searching your library, you may {self.effect.text()}."


def _searched(game: Game, seat: int, owner: int, zones: int) -> list[Obj]:
    cards = [card for zone in bits_in(zones & ~OUTSIDE) for card in game.zone(zone, owner)]
    if zones & OUTSIDE:
        cards += game.cards_outside(owner)  # 701.23j
    for depth in game.rule_numbers(RuleKey.SEARCHES_TOP, seat):
        below = {card.id for card in game.players[owner].library[:-depth]}
        cards = [card for card in cards if card.id not in below]
    cards.sort(key=_name)  # the options must not tell the library's order
    return cards


def _act_while_searching(game: Game, seat: int, cards: list[Obj]) -> Play[bool]:
    """Whether anything was done."""
    done = False
    for card in cards:
        for ability in card.chars.kit.others:
            if isinstance(ability, WhileSearching) and card.zone == LIBRARY:
                own = Ctx(card.id, seat)
                if not ability.effect.possible(game, own):
                    continue
                prompt = sentence(ability.effect.text().replace("~", card.chars.name))
                if (yield from ask.confirm(game, seat, prompt, topic="pay")):
                    yield from ability.effect.run(game, own)
                    done = True
    return done


def _is_barred(game: Game, ctx: Ctx, seat: int, owner: int) -> bool:
    if seat == owner == ctx.controller and game.ruled(RuleKey.CANT_SEARCH_UNPROMPTED, seat):
        return True
    return game.ruled(RuleKey.CANT_SEARCH, seat) is not None


def _sought(some: Some) -> str:
    return every(some.group.text()) if some.least == ALL_OF_THEM else some.text()


def _name(card: Obj) -> str:
    return card.chars.name


@dataclass(frozen=True)
class Searchers(Selector):
    """The players who have searched a library during this resolution."""

    def select(self, game: Game, ctx: Ctx) -> list[int]:
        return list(dict.fromkeys(ctx.recall(Verb.SEARCHED)))

    def names_players(self) -> bool:
        return True

    def is_group(self) -> bool:
        return True

    def text(self) -> str:
        return "each player who searched a library this way"


@dataclass(frozen=True)
class Shuffle(PlayerEffect):
    """Rule 701.24. The cards `then_put` are left out, and then go `position` from the top."""

    then_put: Selector | None = None
    position: int = 0

    def act(self, game: Game, ctx: Ctx, seat: int) -> Play[None]:
        kept = game.lookup(self.then_put.live(game, ctx)) if self.then_put is not None else []
        kept = [card for card in kept if card.owner == seat]
        shuffle(game, seat, kept, ctx, by=ctx.controller)
        if kept:
            yield from put_in_library(game, ctx, kept, self.position, seat)

    def results(self) -> Results:
        return Results(ends_pile=True)

    def gist_verb(self) -> GistVerb:
        return GistVerb.SHUFFLE

    def text(self) -> str:
        if self.then_put is None:
            return self.says("shuffle")
        place = f"{ordinal(self.position + 1)} from the top" if self.position else "on top"
        return self.says(f"shuffle and put {self.then_put.text()} {place}")
