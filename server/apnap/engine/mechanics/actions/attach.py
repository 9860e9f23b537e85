"""Attaching and unattaching (701.3)."""

from __future__ import annotations

from dataclasses import dataclass

from apnap.engine.model import ask
from apnap.engine.model.context import Ctx
from apnap.engine.model.english import any_one
from apnap.engine.model.game import Game
from apnap.engine.model.kinds import Cost, Effect, Filter, Selector
from apnap.engine.model.node import Play
from apnap.engine.model.objects import Obj
from apnap.engine.model.roles import Roles
from apnap.engine.model.terms import NOBODY
from apnap.engine.rules.attachments import attach, can_attach, unattach
from apnap.engine.rules.zones import Arrival, Move
from apnap_protocol.gist_verbs import GistVerb


@dataclass(frozen=True)
class Attach(Effect):
    """Rule 701.3. With no `to`, it unattaches. The host counts as of the types `as_though` too."""

    what: Selector
    to: Selector | None
    as_though: int = 0

    def possible(self, game: Game, ctx: Ctx) -> bool:
        return self.what.available(game, ctx) and (self.to is None or self.to.available(game, ctx))

    def run(self, game: Game, ctx: Ctx) -> Play[None]:
        attachments = yield from self.what.permanents(game, ctx)
        hosts = (yield from self.to.choose(game, ctx)) if self.to is not None else None
        if hosts and len(hosts) > 1 and attachments:  # "a token" may have been doubled
            prompt = f"Choose what to attach {attachments[0].chars.name} to"
            hosts = yield from ask.pick_refs(game, ctx.actor, prompt, hosts, source=ctx.source)
        for obj in attachments:
            if hosts is None:
                unattach(game, obj)
            elif hosts:
                attach(game, obj, hosts[0], self.as_though)

    def roles(self) -> Roles:
        return Roles(patient=self.what)

    def gist_verb(self) -> GistVerb:
        return GistVerb.ATTACH

    def text(self) -> str:
        if self.to is None:
            return f"unattach {self.what.text()}"
        return f"attach {self.what.text()} to {self.to.text()}"


@dataclass(frozen=True)
class UnattachCost(Cost):
    what: Selector

    def payable(self, game: Game, ctx: Ctx) -> bool:
        return any(obj.attached_to != NOBODY for obj in game.lookup(self.what.live(game, ctx)))

    def pay(self, game: Game, ctx: Ctx, chosen: list[int]) -> Play[None]:
        yield from Attach(self.what, None).run(game, ctx)

    def roles(self) -> Roles:
        return Roles(patient=self.what)

    def gist_verb(self) -> GistVerb:
        return GistVerb.UNATTACH_COST

    def text(self) -> str:
        return f"unattach {self.what.text()}"


@dataclass(frozen=True)
class CanBear(Filter):
    """All of `what` could be attached to it."""

    what: Selector

    def test(self, game: Game, ctx: Ctx, obj: Obj) -> bool:
        things = game.lookup(self.what.live(game, ctx)) or self.what.known(game, ctx)
        return all(can_attach(game, thing, obj.id) for thing in things)

    def text(self) -> str:
        return f"that {self.what.text()} could be attached to"


@dataclass(frozen=True)
class ArrivesOnOneOf(Arrival):
    """An Aura's controller chooses among `hosts`; with no legal one, it stays (303.4f, 303.4g)."""

    hosts: Selector

    def arrange(self, game: Game, ctx: Ctx, move: Move) -> Play[bool]:
        aura = move.entering()
        refs = [ref for ref in self.hosts.live(game, ctx) if can_attach(game, aura, ref)]
        prompt = f"Choose what {aura.chars.name} enchants"
        for ref in (yield from ask.pick_refs(game, aura.controller, prompt, refs)):
            aura.attached_to = ref
        return bool(refs)

    def text(self) -> str:
        return f"attached to {any_one(self.hosts.text())}"
