"""Changing all the targets of a spell or ability at once (115.7), or its controller."""

from __future__ import annotations

from dataclasses import dataclass, field

from apnap.engine.casting.targets import aims_on, as_target, candidates, slots_of
from apnap.engine.mechanics.continuous.control import SetController
from apnap.engine.mechanics.spells.copying import announce_targets, retarget
from apnap.engine.model import ask
from apnap.engine.model.context import Ctx
from apnap.engine.model.english import any_one
from apnap.engine.model.game import Game
from apnap.engine.model.kinds import Effect, Selector
from apnap.engine.model.memory import Memory
from apnap.engine.model.node import Play
from apnap.engine.model.objects import Obj
from apnap.engine.model.roles import Roles
from apnap.engine.model.terms import BATTLEFIELD, STACK
from apnap.engine.phrases.selectors import Fixed
from apnap.engine.rules.layers import refresh
from apnap_protocol.decisions import Kind
from apnap_protocol.gist_verbs import GistVerb


def all_aimed_at(game: Game, obj: Obj, new: int) -> Ctx | None:
    """Its context with `new` for every target, if that is legal for each."""
    aims = aims_on(obj)
    if obj.ctx is None or aims is None:
        return None
    trial = obj.ctx.copy()
    trial.controller = trial.actor = obj.controller
    for shift, targets in slots_of(trial, aims):
        trial.shift = shift
        for target in [as_target(aim) for aim in targets]:
            for old in trial.targets.get(target.slot + shift, ()):
                if new not in candidates(game, trial, target):
                    return None
                if target.divide is not None:  # 115.7f
                    share = target.share(trial, old)
                    trial.set_number((Memory.SHARE, target.slot + shift, new), share)
                trial.aim(target.slot, [new])
    trial.shift = 0
    return trial


def _reachable(game: Game, obj: Obj) -> list[int]:
    aims = aims_on(obj)
    if obj.ctx is None or aims is None:
        return []
    ctx = obj.ctx.copy()
    ctx.controller = ctx.actor = obj.controller
    targets = [as_target(aim) for _, group in slots_of(ctx, aims) for aim in group]
    return list(dict.fromkeys([ref for one in targets for ref in one.group.select(game, ctx)]))


@dataclass(frozen=True)
class ChangeSoleTarget(Effect):
    """Rule 115.7a, for what targets only one thing, however often. The new one is among `to`.

    Chosen `at_random`, it may be the old one again.
    """

    what: Selector
    to: Selector | None = None
    at_random: bool = field(default=False, kw_only=True)

    def run(self, game: Game, ctx: Ctx) -> Play[None]:
        for obj in game.lookup((yield from self.what.choose(game, ctx))):
            before = obj.ctx.all_targets() if obj.ctx is not None else []
            if len(set(before)) != 1:
                continue
            refs = [ref for ref in _reachable(game, obj) if self.at_random or ref not in before]
            refs = [ref for ref in refs if self.to is None or self.to.includes(game, ctx, ref)]
            refs = [ref for ref in refs if all_aimed_at(game, obj, ref) is not None]
            if self.at_random:
                refs = [refs[game.random(len(refs))]] if refs else []
            elif refs:
                prompt = "Choose the new target"
                refs = yield from ask.pick_refs(
                    game, ctx.actor, prompt, refs, 1, 1, obj.id, "target 0", Kind.TARGET
                )
            for new in refs:
                obj.ctx = all_aimed_at(game, obj, new)
                game.cache.looks_changed(obj)
                announce_targets(game, obj, before)

    def roles(self) -> Roles:
        return Roles(patient=self.what)

    def gist_verb(self) -> GistVerb:
        return GistVerb.CHANGE_TARGETS

    def text(self) -> str:
        to = f" to {any_one(self.to.text())}" if self.to is not None else ""
        return f"change the target of {self.what.text()}{to}" + (
            " at random" if self.at_random else ""
        )


@dataclass(frozen=True)
class ChangeAllTargets(Effect):
    """Rule 115.7a: each target changes to another, or else none does."""

    what: Selector

    def run(self, game: Game, ctx: Ctx) -> Play[None]:
        for obj in game.lookup((yield from self.what.choose(game, ctx))):
            old = obj.ctx
            if old is None:
                continue
            yield from retarget(game, obj, ctx.actor, must=True)
            new = obj.ctx or old
            if any(refs and new.targets[slot] == refs for slot, refs in old.targets.items()):
                obj.ctx = old
            announce_targets(game, obj, old.all_targets())

    def gist_verb(self) -> GistVerb:
        return GistVerb.CHANGE_TARGETS

    def text(self) -> str:
        return f"change all the targets of {self.what.text()}"


@dataclass(frozen=True)
class ExchangeForSpell(Effect):
    """Rule 701.12b, between a permanent and a spell."""

    spell: Selector
    permanent: Selector

    def _pair(self, game: Game, ctx: Ctx) -> list[Obj]:
        pair = game.lookup(self.spell.live(game, ctx) + self.permanent.live(game, ctx))
        if [obj.zone for obj in pair] != [STACK, BATTLEFIELD]:
            return []
        return pair if pair[0].controller != pair[1].controller else []

    def possible(self, game: Game, ctx: Ctx) -> bool:
        return bool(self._pair(game, ctx))

    def apply(self, game: Game, ctx: Ctx) -> None:
        pair = self._pair(game, ctx)
        for obj, other in (pair, pair[::-1]) if pair else ():
            game.add_effect(ctx, (SetController(Fixed((other.controller,))),), None, (obj.id,))
        refresh(game)

    def roles(self) -> Roles:
        return Roles(patient=self.spell)

    def gist_verb(self) -> GistVerb:
        return GistVerb.CONTROL

    def text(self) -> str:
        return f"exchange control of {self.spell.text()} and {self.permanent.text()}"
