"""Sacrificing (701.21) and discarding (701.9)."""

from __future__ import annotations

import re
from dataclasses import dataclass

from apnap.engine.mechanics.instructions.several_players import available_to, each_chooses
from apnap.engine.model.context import Ctx
from apnap.engine.model.english import does, every
from apnap.engine.model.event_terms import Verb
from apnap.engine.model.events import Event
from apnap.engine.model.game import Game
from apnap.engine.model.kinds import Effect, Selector
from apnap.engine.model.node import Play, changed
from apnap.engine.model.objects import Obj
from apnap.engine.model.roles import Results, Roles
from apnap.engine.model.rule_keys import RuleKey
from apnap.engine.model.terms import BATTLEFIELD, GRAVEYARD, NOBODY
from apnap.engine.phrases.choosing import Some
from apnap.engine.phrases.references import plain
from apnap.engine.phrases.selectors import ACTOR
from apnap.engine.phrases.unions import Union
from apnap.engine.rules import actions
from apnap.engine.rules.pipeline import happen
from apnap.engine.rules.zones import Move
from apnap_protocol.gist_verbs import GistVerb


@dataclass(frozen=True)
class Surrender(Effect):
    """Each of `who` chooses in turn order, and then all the objects go at once (101.4)."""

    who: Selector
    what: Selector

    def holder(self, game: Game, obj: Obj) -> int:
        raise NotImplementedError

    def possible(self, game: Game, ctx: Ctx) -> bool:
        what = plain(self.what)
        if what.is_group():
            return True  # a hand of no cards can be discarded
        if isinstance(what, (Some, Union)):
            return available_to(game, ctx, self.who, what)
        seats = self.who.seats(game, ctx)
        return any(self.holder(game, obj) in seats for obj in game.lookup(what.live(game, ctx)))

    def done_by(self, players: Selector) -> Effect | None:
        return changed(self, who=players) if self.who == ACTOR else None

    def gather(self, game: Game, ctx: Ctx, topic: str) -> Play[list[Obj]]:
        chosen = yield from each_chooses(game, ctx, self.who, self.what, topic)
        return [obj for seat, obj in chosen if self.holder(game, obj) == seat]

    def roles(self) -> Roles:
        return Roles(actor=self.who)

    def results(self) -> Results:
        return Results(moves_to=GRAVEYARD, spends=True)


@dataclass(frozen=True)
class Sacrifice(Surrender):
    def holder(self, game: Game, obj: Obj) -> int:
        able = obj.zone == BATTLEFIELD and not game.ruled(RuleKey.CANT_BE_SACRIFICED, obj.id)
        return obj.controller if able else NOBODY  # 701.21a

    def possible(self, game: Game, ctx: Ctx) -> bool:
        spared = any(actions.is_spared(game, seat, ctx) for seat in self.who.seats(game, ctx))
        return not spared and Surrender.possible(self, game, ctx)

    def run(self, game: Game, ctx: Ctx) -> Play[None]:
        yield from actions.sacrifice(game, (yield from self.gather(game, ctx, "sacrifice")), ctx)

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
    def holder(self, game: Game, obj: Obj) -> int:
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
            spared = actions.is_spared(game, obj.controller, ctx)
            if not (spared or game.ruled(RuleKey.CANT_BE_SACRIFICED, obj.id)):
                moves.append(Move(game, obj, GRAVEYARD, Verb.SACRIFICED, ctx))
            for card in cards:
                moves.append(Move(game, card, BATTLEFIELD, Verb.PUT, ctx).under(obj.controller))
        yield from happen(game, moves)

    def roles(self) -> Roles:
        return Roles(patient=self.what)

    def text(self) -> str:
        card = f"they put {self.card.text()} onto the battlefield"
        return f"the controller of {self.what.text()} sacrifices it as {card}"
