"""Choosing modes and targets (601.2b to 601.2d), and checking targets again (608.2b)."""

from __future__ import annotations

from apnap.engine import ask
from apnap.engine.casting.aims import Aims, aims_of
from apnap.engine.context import Ctx
from apnap.engine.english import sentence
from apnap.engine.events import TARGET, Event
from apnap.engine.game import Game
from apnap.engine.modes import MODE_SHIFT
from apnap.engine.node import Play
from apnap.engine.nodes.base import Aim
from apnap.engine.nodes.references import Target
from apnap.engine.objects import Obj
from apnap.engine.terms import BATTLEFIELD, FIRST_OBJECT
from apnap_protocol.decisions import Kind, Option


def aims_on(obj: Obj) -> Aims | None:
    """The modes and targets of a spell or ability. An Aura spell targets its host (303.4a)."""
    kit = obj.chars.kit
    ability = obj.ability or kit.spell
    if ability is not None:
        return aims_of(ability)
    if not kit.enchants:
        return None
    facts = kit.enchants[0].facts
    if facts.aims is None:
        facts.aims = Aims(Target(0, kit.enchants[0].what))
    return facts.aims


def can_target(game: Game, ctx: Ctx, ref: int) -> bool:
    """Shroud (702.18), hexproof (702.11) and protection (702.16b)."""
    if ref == ctx.stack_id:
        return False  # 115.5
    opposed = game.controller_of(ref) != ctx.controller
    if ref >= FIRST_OBJECT:
        obj = game.objects[ref]
        if obj.zone != BATTLEFIELD:
            spell = game.objects.get(ctx.stack_id)
            if spell is not None and spell.gone and spell.serial == obj.serial:
                return False  # the card that is about to be cast
            return not game.ruled("can't be targeted", ref, ctx.source)
        keywords = obj.chars.kit.keywords
        if keywords and ("shroud" in keywords or (opposed and "hexproof" in keywords)):
            return False
    return not game.index.rules or not (
        game.ruled("protection", ref, ctx.source)
        or game.ruled("can't be targeted", ref, ctx.source)
        or (opposed and game.ruled("hexproof", ref, ctx.source))
    )


def _as_target(aim: Aim) -> Target:
    assert isinstance(aim, Target)
    return aim


def candidates(game: Game, ctx: Ctx, target: Target) -> list[int]:
    refs = [ref for ref in target.group.select(game, ctx) if can_target(game, ctx, ref)]
    if target.distinct:
        earlier = [r for slot in range(target.slot) for r in ctx.aimed(slot)]
        refs = [ref for ref in refs if ref not in earlier]
    return refs


def _bounds(game: Game, ctx: Ctx, target: Target, available: int) -> tuple[int, int]:
    if target.when is not None and not target.when.holds(game, ctx):
        return 0, 0
    least = target.least.count(game, ctx)
    most = max(least, available) if target.most is None else target.most.count(game, ctx)
    if target.divide is not None:
        most = min(most, target.divide.count(game, ctx))
    return min(least, most), most


def can_fill(game: Game, ctx: Ctx, aims: list[Aim]) -> bool:
    """Whether every one of these instances of "target" can be given enough legal targets."""
    if not aims:
        return True
    first = _as_target(aims[0])
    refs = candidates(game, ctx, first)
    least = _bounds(game, ctx, first, len(refs))[0]
    if len(refs) < least:
        return False
    if len(aims) == 1:
        return True
    trial = ctx.copy()
    for start in range(len(refs) - least + 1 if least else 1):
        trial.aim(first.slot, refs[start : start + least])
        if can_fill(game, trial, aims[1:]):
            return True
    return False


def legal_modes(game: Game, ctx: Ctx, aims: Aims) -> list[int]:
    return [mode for mode, targets in enumerate(aims.by_mode) if can_fill(game, ctx, targets)]


def can_aim(game: Game, ctx: Ctx, aims: Aims) -> bool:
    modal = aims.modal
    if modal is not None and not ctx.modes:
        count, least = len(legal_modes(game, ctx, aims)), modal.bounds(game, ctx)[0]
        if count < (min(least, 1) if modal.repeats() else least):
            return False
    return can_fill(game, ctx, aims.targets) and all(
        can_fill(game, ctx, aims.by_mode[mode]) for mode in ctx.modes
    )


def choose_modes(game: Game, ctx: Ctx, aims: Aims, legal: list[int] | None = None) -> Play[None]:
    modal = aims.modal
    if modal is None:
        return
    modes = legal_modes(game, ctx, aims) if legal is None else legal
    least, most = modal.bounds(game, ctx)
    name = game.name_of(ctx.source)
    labels = [sentence(modal.choices()[mode].text()).replace("~", name) for mode in modes]
    options = [Option(label, amount=mode + 1) for label, mode in zip(labels, modes, strict=True)]
    rounds = [(int(n < least), 1) for n in range(most)] if modal.repeats() else [(least, most)]
    chosen: list[int] = []
    for fewest, limit in rounds:
        picks = yield from ask.pick(
            game, ctx.controller, "Choose a mode", options, fewest, limit, ctx.source, "", Kind.MODE
        )
        chosen += [modes[pick] for pick in picks]
        if not picks:
            break
    ctx.modes = tuple(sorted(chosen))


def _slots(ctx: Ctx, aims: Aims) -> list[tuple[int, list[Aim]]]:
    """Each group of targets to be chosen, with the shift of its slots."""
    groups = [(0, aims.targets)]
    for place, mode in enumerate(ctx.modes):
        groups.append((MODE_SHIFT * ctx.modes[:place].count(mode), aims.by_mode[mode]))
    return groups


def choose_targets(game: Game, ctx: Ctx, aims: Aims) -> Play[None]:
    for shift, targets in _slots(ctx, aims):
        ctx.shift = shift
        for place, aim in enumerate(targets):
            yield from _choose(game, ctx, _as_target(aim), targets[place + 1 :])
    ctx.shift = 0


def _choose(game: Game, ctx: Ctx, target: Target, later: list[Aim]) -> Play[None]:
    refs = candidates(game, ctx, target)
    least, most = _bounds(game, ctx, target, len(refs))
    if later and most == 1:
        refs = [ref for ref in refs if _leaves_targets(game, ctx, target, ref, later)]
    prompt, seat = f"Choose {target.text()}", ctx.controller
    source, topic = ctx.stack_id, f"target {target.slot}"
    refs = yield from ask.pick_refs(
        game, seat, prompt, refs, least, most, source, topic, Kind.TARGET
    )
    ctx.aim(target.slot, refs)
    if target.divide is not None and refs:
        total = target.divide.count(game, ctx)
        shares = yield from ask.divide(game, seat, f"Divide {total}", refs, total, source)
        for ref, share in zip(refs, shares, strict=True):
            ctx.set_number(f"share {target.slot + ctx.shift} {ref}", share)


def _leaves_targets(game: Game, ctx: Ctx, target: Target, ref: int, later: list[Aim]) -> bool:
    trial = ctx.copy()
    trial.aim(target.slot, [ref])
    return can_fill(game, trial, later)


def targeting_events(obj: Obj, ctx: Ctx) -> list[Event]:
    """Rule 601.2c: each target becomes one once, however often it was chosen."""
    return [Event(TARGET, ref, obj.controller, obj.id) for ref in dict.fromkeys(ctx.all_targets())]


def drop_illegal_targets(game: Game, ctx: Ctx, aims: Aims) -> bool:
    """Rule 608.2b. False if it had targets, and has none left."""
    if not any(ctx.targets.values()):
        return True
    legal: dict[int, tuple[int, ...]] = {}
    for shift, targets in _slots(ctx, aims):
        ctx.shift = shift
        for aim in targets:
            target = _as_target(aim)
            refs = [ref for ref in ctx.aimed(target.slot) if game.exists(ref)]
            refs = [ref for ref in refs if target.group.includes(game, ctx, ref)]
            legal[target.slot + shift] = tuple([r for r in refs if can_target(game, ctx, r)])
    ctx.shift, ctx.targets = 0, legal
    return any(legal.values())
