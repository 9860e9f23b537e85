"""Sacrificing (701.21) and discarding (701.9)."""

from __future__ import annotations

import re
from dataclasses import dataclass
from typing import Final

from apnap.engine.mechanics.instructions.several_players import available_to, each_chooses
from apnap.engine.model.context import Ctx
from apnap.engine.model.english import does, every
from apnap.engine.model.event_terms import Verb
from apnap.engine.model.events import Event
from apnap.engine.model.game import Game
from apnap.engine.model.kinds import Effect, Filter, Selector
from apnap.engine.model.node import Play, changed
from apnap.engine.model.objects import Obj
from apnap.engine.model.roles import Results, Roles
from apnap.engine.model.rule_keys import RuleKey
from apnap.engine.model.terms import BATTLEFIELD, GRAVEYARD, NOBODY
from apnap.engine.phrases.choosing import Some
from apnap.engine.phrases.filters import all_of
from apnap.engine.phrases.references import Remember, plain
from apnap.engine.phrases.selectors import ACTOR, All, Those
from apnap.engine.phrases.unions import Union
from apnap.engine.rules import actions
from apnap.engine.rules.pipeline import happen
from apnap.engine.rules.zones import Move
from apnap_protocol.gist_verbs import GistVerb

_SPARING: Final = (
    RuleKey.CANT_BE_SACRIFICED,
    RuleKey.CANT_BE_MADE_TO_SACRIFICE,
    RuleKey.SAFE_FROM_OWN_TRIGGERS,
)


@dataclass(frozen=True)
class Surrender(Effect):
    """Each of `who` chooses in turn order, and then all the objects go at once (101.4)."""

    who: Selector
    what: Selector

    def holder(self, game: Game, ctx: Ctx, obj: Obj) -> int:
        raise NotImplementedError

    def possible(self, game: Game, ctx: Ctx) -> bool:
        what = plain(self.what)
        if what.is_group():
            return True  # a hand of no cards can be discarded
        if isinstance(what, (Some, Union)):
            return available_to(game, ctx, self.who, what)
        seats = self.who.seats(game, ctx)
        return any(
            self.holder(game, ctx, obj) in seats for obj in game.lookup(what.live(game, ctx))
        )

    def done_by(self, players: Selector) -> Effect | None:
        return changed(self, who=players) if self.who == ACTOR else None

    def gather(self, game: Game, ctx: Ctx, topic: str) -> Play[list[Obj]]:
        chosen = yield from each_chooses(game, ctx, self.who, self.what, topic)
        return [obj for seat, obj in chosen if self.holder(game, ctx, obj) == seat]

    def roles(self) -> Roles:
        return Roles(actor=self.who)

    def results(self) -> Results:
        return Results(moves_to=GRAVEYARD, spends=True)


@dataclass(frozen=True)
class Expendable(Filter):
    """This spell or ability could have its controller sacrifice it."""

    def test(self, game: Game, ctx: Ctx, obj: Obj) -> bool:
        return actions.can_sacrifice(game, obj, ctx)

    def text(self) -> str:
        return "that can be sacrificed"


def _only_expendable(what: Selector) -> Selector:
    if isinstance(what, Remember):
        return Remember(what.name, _only_expendable(what.what))
    if isinstance(what, Union):
        return Union(tuple([_only_expendable(part) for part in what.parts]))
    if not isinstance(what, Some):
        return what
    group = what.group
    if isinstance(group, All):
        return changed(what, group=All(all_of(group.what, Expendable()), group.zone))
    return changed(what, group=Those(group, Expendable()))


@dataclass(frozen=True)
class Sacrifice(Surrender):
    def holder(self, game: Game, ctx: Ctx, obj: Obj) -> int:
        able = obj.zone == BATTLEFIELD and actions.can_sacrifice(game, obj, ctx)
        return obj.controller if able else NOBODY  # 701.21a

    def possible(self, game: Game, ctx: Ctx) -> bool:
        spared = any(actions.is_spared(game, seat, ctx) for seat in self.who.seats(game, ctx))
        return not spared and Surrender.possible(self._narrowed(game), game, ctx)

    def run(self, game: Game, ctx: Ctx) -> Play[None]:
        chosen = yield from self._narrowed(game).gather(game, ctx, "sacrifice")
        yield from actions.sacrifice(game, chosen, ctx)

    def _narrowed(self, game: Game) -> Sacrifice:
        """Rule 608.2d: nobody chooses a permanent that they can't sacrifice."""
        rules = game.index.rules
        if any(key in rules for key in _SPARING):
            return changed(self, what=_only_expendable(self.what))
        return self

    def outcome(self) -> Verb | None:
        return Verb.SACRIFICED

    def roles(self) -> Roles:
        return Roles(actor=self.who, needs_permanent=True, never_players=True)

    def gist_verb(self) -> GistVerb:
        return GistVerb.SACRIFICE

    def text(self) -> str:
        what = every(self.what.text())
        if not re.search(r" (with|than|among|except) ", what):
            what = what.removesuffix(" they control")
        return does(self.who.text(), f"sacrifice {what}")


@dataclass(frozen=True)
class Discard(Surrender):
    def holder(self, game: Game, ctx: Ctx, obj: Obj) -> int:
        return obj.owner

    def possible(self, game: Game, ctx: Ctx) -> bool:
        spared = any(actions.keeps_hand(game, seat, ctx) for seat in self.who.seats(game, ctx))
        return not spared and Surrender.possible(self, game, ctx)

    def run(self, game: Game, ctx: Ctx) -> Play[None]:
        yield from actions.discard(game, (yield from self.gather(game, ctx, "discard")), ctx)

    def outcome(self) -> Verb | None:
        return Verb.DISCARDED

    def gist_verb(self) -> GistVerb:
        return GistVerb.DISCARD

    def text(self) -> str:
        what = self.what.text().replace("each card in their hand", "their hand")
        return does(self.who.text(), f"discard {every(what).replace(' in their hand', '', 1)}")


@dataclass(frozen=True)
class SacrificeFor(Effect):
    """A permanent's controller sacrifices it, and at the same time puts a card in its place."""

    what: Selector
    card: Selector

    def run(self, game: Game, ctx: Ctx) -> Play[None]:
        cards, moves = game.lookup(self.card.live(game, ctx)), list[Event]()
        for obj in (yield from self.what.permanents(game, ctx))[:1]:
            if actions.can_sacrifice(game, obj, ctx):
                moves.append(Move(game, obj, GRAVEYARD, Verb.SACRIFICED, ctx))
            for card in cards:
                moves.append(Move(game, card, BATTLEFIELD, Verb.PUT, ctx).under(obj.controller))
        yield from happen(game, moves)

    def roles(self) -> Roles:
        return Roles(patient=self.what)

    def text(self) -> str:
        card = f"they put {self.card.text()} onto the battlefield"
        return f"the controller of {self.what.text()} sacrifices it as {card}"
