"""Copying spells and abilities (707.10), and changing their targets (115.7)."""

from __future__ import annotations

from dataclasses import dataclass, field

from apnap.engine.casting.spells import log_action
from apnap.engine.casting.targets import aims_on, as_target, candidates, slots_of, targeting_events
from apnap.engine.mechanics.instructions.actors import PlayerEffect
from apnap.engine.mechanics.one_shot.token_copies import token_copy_of
from apnap.engine.model import ask
from apnap.engine.model.abilities import Activated
from apnap.engine.model.aims import Aims
from apnap.engine.model.card import DOUBLE_FACED
from apnap.engine.model.context import Ctx
from apnap.engine.model.english import listed
from apnap.engine.model.event_terms import EventKind, Manner, Verb
from apnap.engine.model.events import Event
from apnap.engine.model.game import Game
from apnap.engine.model.kinds import Ability, Amount, Effect, Mod, Selector
from apnap.engine.model.limits import room_for_copies, spend_work
from apnap.engine.model.memory import Memory
from apnap.engine.model.node import Play
from apnap.engine.model.notes import COPIED
from apnap.engine.model.objects import Obj
from apnap.engine.model.roles import Roles
from apnap.engine.model.rule_keys import RuleKey
from apnap.engine.model.terms import FIRST_OBJECT, STACK
from apnap.engine.phrases import set_limits
from apnap.engine.phrases.amounts import ONE, each_time
from apnap.engine.phrases.references import Target
from apnap.engine.rules.layers import refresh
from apnap.engine.rules.pipeline import commit
from apnap_protocol.decisions import Decision, Kind, Option
from apnap_protocol.gist_verbs import GistVerb


def _copy(game: Game, original: Obj, seat: int) -> Obj:
    """Choices are copied; that it was cast, and the mana spent on it, are not."""
    assert original.ctx is not None
    copy = Obj(game.new_id(), original.card, original.printed, seat, STACK)
    ctx = copy.ctx = original.ctx.copy()
    ctx.controller = ctx.actor = seat
    ctx.stack_id, copy.ability = copy.id, original.ability
    if original.ability is None:
        ctx.source, copy.token = copy.id, True
        copy.side, copy.face_down, copy.words = original.side, original.face_down, original.words
        copy.notes = {key: n for key, n in original.notes.items() if key in COPIED}
        copy.casting = original.casting.choices()
    game.place(copy)
    return copy


def _make_exceptions(copy: Obj, exceptions: tuple[Mod, ...]) -> None:
    """Those of a double-faced spell hold for both faces (707.10g)."""
    card, side = token_copy_of(copy, exceptions)
    if card.layout in DOUBLE_FACED:
        copy.card = card
    copy.set_printed(card.faces[side].chars())


def _new_targets(
    game: Game, ctx: Ctx, target: Target, chooser: int, kept: list[int], others: list[int]
) -> Play[list[int] | None]:
    """Rule 115.7e: the final set must be legal, unless it is the old one. None if none is."""
    count, refs, group = len(ctx.aimed(target.slot)), kept + others, target.group
    prompt, topic, source = f"Choose {target.text()}", f"target {target.slot}", ctx.stack_id
    if len(kept) == count > 1 and set_limits.is_limited(group):

        def check(picks: list[int]) -> str | None:
            chosen, limits = [refs[pick] for pick in picks], set_limits.limits_of(group)
            return None if max(picks) < count else set_limits.broken(game, ctx, limits, chosen)

        options, stay = [Option(game.name_of(ref), ref) for ref in refs], list(range(count))
        decision = Decision(
            Kind.TARGET, chooser, prompt, options, stay, count, count, source, topic
        )
        return [refs[pick] for pick in (yield from ask.ask(game, decision, check))]
    if not set_limits.enough(game, ctx, group, refs, count):
        return None
    return (
        yield from ask.pick_refs(
            game, chooser, prompt, refs, count, count, source, topic, Kind.TARGET
        )
        if count == 1
        else set_limits.pick(
            game, ctx, group, chooser, prompt, refs, count, count, source, topic, Kind.TARGET
        )
    )


def retarget(game: Game, obj: Obj, chooser: int, *, must: bool = False) -> Play[None]:
    """Rule 115.7d: each target may stay, even if illegal. With `must`, it changes if it can."""
    aims = aims_on(obj)
    if obj.ctx is None or aims is None:
        return
    ctx = obj.ctx.copy()
    ctx.controller = ctx.actor = obj.controller
    original = ctx.copy()
    for shift, targets in slots_of(ctx, aims):
        ctx.shift = original.shift = shift
        for target in [as_target(aim) for aim in targets]:
            old = list(ctx.targets.get(target.slot + shift, ()))
            legal, once_legal = candidates(game, ctx, target), candidates(game, original, target)
            spoilt = [ref for ref in old if ref in once_legal and ref not in legal]
            others = [ref for ref in legal if ref not in old]
            if not old or not (others or spoilt):
                continue
            kept = [] if must else [ref for ref in old if ref < FIRST_OBJECT or ref in game.objects]
            kept = [ref for ref in kept if ref not in spoilt]
            picked = yield from _new_targets(game, ctx, target, chooser, kept, others)
            if picked is None and spoilt:
                game.log("retarget", "The new targets would make another illegal", "115.7d")
                return
            if picked is None:
                continue
            fresh = [ref for ref in picked if ref not in old]
            new = [ref if ref in picked or not fresh else fresh.pop(0) for ref in old]
            if target.divide is not None:  # 115.7f
                for before, after in zip(old, new, strict=True):
                    ctx.set_number(
                        (Memory.SHARE, target.slot + shift, after), target.share(ctx, before)
                    )
            ctx.aim(target.slot, new)
    ctx.shift, obj.ctx = 0, ctx
    game.cache.looks_changed(obj)


def announce_targets(game: Game, obj: Obj, before: list[int]) -> None:
    """Tell the log and triggers of the targets that it did not have `before`."""
    if obj.ctx is not None and obj.ctx.all_targets() != before:
        log_action(game, "retarget", f"{game.name_of(obj.id)} is redirected", obj.ctx)
        events = [e for e in targeting_events(obj, obj.ctx) if e.subject not in before]
        for event in events:
            event.manner = Manner.REDIRECTED
        commit(game, events)


@dataclass(frozen=True)
class Uncopiable(Ability):
    """A spell's own ability, or a modifier of an activated one."""

    def text(self) -> str:
        return "This can't be copied."


def can_be_copied(obj: Obj) -> bool:
    """Whether it is, or was, a spell or ability that does not forbid it."""
    ability = obj.ability
    own = list(ability.modifiers) if isinstance(ability, Activated) else obj.chars.kit.others
    return obj.ctx is not None and not any(isinstance(one, Uncopiable) for one in own)


class PlannedCopy:
    """`aimed` is its context, if the effect says what it targets (707.10d, 707.10e)."""

    def __init__(self, original: Obj, aimed: Ctx | None = None, *, retarget: bool = False) -> None:
        self.original = original
        self.aimed = aimed
        self.retarget = retarget

    def option(self, game: Game) -> Option:
        name = game.name_of(self.original.id)
        if self.aimed is not None:
            ref = self.aimed.all_targets()[0]
            return Option(f"{name} targeting {game.name_of(ref)}", ref)
        return Option(f"{name} with new targets" if self.retarget else name)


def _with_additional(game: Game, seat: int, plan: list[PlannedCopy]) -> list[PlannedCopy]:
    more = len(game.rules_on(RuleKey.EXTRA_SPELL_COPY, seat))
    spells = {one.original.id: one.original for one in plan if one.original.ability is None}
    plan = plan + [PlannedCopy(one, retarget=True) for one in spells.values() for _ in range(more)]
    return plan[: room_for_copies(game, seat, len(plan))]


def make_copies(
    game: Game, ctx: Ctx, seat: int, plan: list[PlannedCopy], exceptions: tuple[Mod, ...] = ()
) -> Play[None]:
    """Rule 405.3: their controller orders those that differ."""
    plan, events = _with_additional(game, seat, plan), list[Event]()
    options = [one.option(game) for one in plan]
    if len({option.label for option in options}) > 1:
        prompt = "Order the copies: the first goes on the stack first, and resolves last"
        order = yield from ask.order(game, seat, prompt, options, "copies", ctx.source)
        plan = [plan[place] for place in order]
    for planned in plan:
        spend_work(game, 1)
        copy = _copy(game, planned.original, seat)
        assert copy.ctx is not None
        if planned.aimed is not None:
            copy.ctx.targets, copy.ctx.numbers = planned.aimed.targets, planned.aimed.numbers
        if exceptions:
            _make_exceptions(copy, tuple([mod.locked(game, ctx) for mod in exceptions]))
        prompt = f"Choose new targets for the copy of {game.name_of(copy.id)}?"
        refresh(game)
        may = planned.retarget and bool(copy.ctx.all_targets())
        if may and (yield from ask.confirm(game, seat, prompt, copy.id)):
            yield from retarget(game, copy, seat)
        log_action(game, "copy", f"${seat} copies {game.name_of(copy.id)}", copy.ctx)
        ctx.record(Verb.COPIED, copy.id, 1)
        events += [Event(EventKind.COPY, copy.id, seat), *targeting_events(copy, copy.ctx)]
    commit(game, events)


@dataclass(frozen=True)
class CopySpell(PlayerEffect):
    """A spell that has left the stack is copied from its last known information."""

    what: Selector
    amount: Amount = ONE
    new_targets: bool = field(default=False, kw_only=True)
    exceptions: tuple[Mod, ...] = ()

    def act(self, game: Game, ctx: Ctx, seat: int) -> Play[None]:
        originals = [obj for obj in self.what.known(game, ctx) if can_be_copied(obj)]
        each = [PlannedCopy(obj, retarget=self.new_targets) for obj in originals]
        count = room_for_copies(game, seat, len(each) * self.amount.count(game, ctx))
        plan = [each[place % len(each)] for place in range(count)]
        return make_copies(game, ctx, seat, plan, self.exceptions)

    def outcome(self) -> Verb | None:
        return Verb.COPIED

    def gist_verb(self) -> GistVerb:
        return GistVerb.COPY_SPELL

    def text(self) -> str:
        but = (
            f", except it {listed([m.text() for m in self.exceptions])}" if self.exceptions else ""
        )
        targets = ", choosing new targets if desired" if self.new_targets else ""
        return self.says(f"copy {self.what.text()}{each_time(self.amount)}{but}{targets}")


@dataclass(frozen=True)
class ChangeTargets(Effect):
    """ "Choose new targets for" (115.7d) or, with `must`, "change the target of" (115.7a)."""

    what: Selector
    must: bool = field(default=False, kw_only=True)

    def run(self, game: Game, ctx: Ctx) -> Play[None]:
        for obj in game.lookup((yield from self.what.choose(game, ctx))):
            before = obj.ctx.all_targets() if obj.ctx is not None else []
            yield from retarget(game, obj, ctx.actor, must=self.must)
            announce_targets(game, obj, before)

    def gist_verb(self) -> GistVerb:
        return GistVerb.CHANGE_TARGETS

    def text(self) -> str:
        verb = "change the target of" if self.must else "choose new targets for"
        return f"{verb} {self.what.text()}"


@dataclass(frozen=True)
class ChangeTargetTo(Effect):
    """Rule 115.7b: one target of the actor's choice changes, if all the rest stays as legal."""

    what: Selector
    to: Selector

    def _changes(self, game: Game, obj: Obj, new: int) -> list[tuple[int, Ctx]]:
        """Each target that could give way, with the context that would result."""
        aims, found = aims_on(obj), list[tuple[int, Ctx]]()
        if obj.ctx is None or aims is None:
            return []
        was_legal = _legal_count(game, obj.ctx, aims)
        for shift, targets in slots_of(obj.ctx, aims):
            for target in [as_target(aim) for aim in targets]:
                slot = target.slot + shift
                old = obj.ctx.targets.get(slot, ())
                for ref in old if new not in old else ():
                    trial = obj.ctx.copy()
                    trial.shift = shift
                    trial.aim(target.slot, [new if other == ref else other for other in old])
                    trial.set_number((Memory.SHARE, slot, new), target.share(trial, ref))  # 115.7f
                    legal = new in candidates(game, trial, target)
                    trial.shift = 0
                    if legal and _legal_count(game, trial, aims) >= was_legal:
                        found.append((ref, trial))
        return found

    def run(self, game: Game, ctx: Ctx) -> Play[None]:
        for new in self.to.live(game, ctx)[:1]:
            for obj in game.lookup((yield from self.what.choose(game, ctx))):
                before = obj.ctx.all_targets() if obj.ctx is not None else []
                changes = self._changes(game, obj, new)
                options = [Option(game.name_of(ref), ref) for ref, _ in changes]
                prompt = "Choose the target to change"
                for pick in (
                    yield from ask.pick(game, ctx.actor, prompt, options, source=ctx.source)
                ):
                    obj.ctx = changes[pick][1]
                    game.cache.looks_changed(obj)
                    announce_targets(game, obj, before)

    def roles(self) -> Roles:
        return Roles(patient=self.what)

    def gist_verb(self) -> GistVerb:
        return GistVerb.CHANGE_TARGETS

    def text(self) -> str:
        return f"change a target of {self.what.text()} to {self.to.text()}"


def _legal_count(game: Game, ctx: Ctx, aims: Aims) -> int:
    trial, count = ctx.copy(), 0
    for shift, targets in slots_of(trial, aims):
        trial.shift = shift
        for target in [as_target(aim) for aim in targets]:
            legal = candidates(game, trial, target)
            refs = [ref for ref in trial.aimed(target.slot) if ref in legal]
            if set_limits.broken(game, trial, set_limits.limits_of(target.group), refs) is None:
                count += len(refs)
    return count
