"""Choosing modes and targets (601.2b to 601.2d), and checking targets again (608.2b)."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import Final

from apnap.engine.casting.mutating import MUTATING_AIMS
from apnap.engine.model import ask
from apnap.engine.model.abilities import Triggered
from apnap.engine.model.aims import MODE_SHIFT, Aims, Modes, aims_of
from apnap.engine.model.card import Kit
from apnap.engine.model.casting import ExtraCost, WayToCast
from apnap.engine.model.context import Ctx
from apnap.engine.model.english import sentence
from apnap.engine.model.event_terms import EventKind
from apnap.engine.model.events import Event
from apnap.engine.model.game import Game, Rewind
from apnap.engine.model.kinds import Aim, Selector
from apnap.engine.model.limits import CROWD
from apnap.engine.model.memory import Memory
from apnap.engine.model.node import Play
from apnap.engine.model.objects import Obj
from apnap.engine.model.rule_keys import RuleKey
from apnap.engine.model.terms import BATTLEFIELD, FIRST_OBJECT
from apnap.engine.phrases import set_limits
from apnap.engine.phrases.purposes import purpose
from apnap.engine.phrases.references import Target
from apnap.engine.phrases.selectors import All, objects_in
from apnap.engine.phrases.set_limits import enough, is_limited, limits_of
from apnap.engine.phrases.unions import Union
from apnap_protocol.decisions import Decision, Kind, Option

Afford = Callable[[Ctx], bool]
"""Whether the total cost could be paid with the modes and targets in a context."""

_DESPITE_HEXPROOF: Final = RuleKey.TARGETABLE_DESPITE_HEXPROOF
_DESPITE_SHROUD: Final = RuleKey.TARGETABLE_DESPITE_SHROUD
_TOO_DEAR: Final = "the rest could not be chosen, or paid for, after that choice"


def aims_on(obj: Obj) -> Aims | None:
    """The modes and targets of a spell or ability. An Aura spell targets its host (303.4a)."""
    if obj.casting.way is WayToCast.OVERLOAD:
        return None  # 702.96b
    if obj.casting.way is WayToCast.MUTATE:
        return MUTATING_AIMS
    return aims_of(obj.ability) if obj.ability is not None else aims_in(obj.chars.kit)


def aims_in(kit: Kit) -> Aims | None:
    """Those of a spell with these abilities."""
    if kit.spell is not None:
        return aims_of(kit.spell)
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
            return not game.ruled(RuleKey.CANT_BE_TARGETED, ref, ctx.source)
        keywords = obj.chars.kit.keywords
        if keywords:
            if "shroud" in keywords and not _ignores(game, ctx, ref, _DESPITE_SHROUD):
                return False
            if (
                opposed
                and "hexproof" in keywords
                and not _ignores(game, ctx, ref, _DESPITE_HEXPROOF)
            ):
                return False
    return not game.index.rules or not (
        game.ruled(RuleKey.PROTECTION, ref, ctx.source)
        or game.ruled(RuleKey.CANT_BE_TARGETED, ref, ctx.source)
        or game.ruled(RuleKey.CANT_BE_TARGETED_BY_PLAYER, ref, ctx.controller)
        or _is_safe_from_abilities(game, ctx, ref)
        or game.ruled(RuleKey.CANT_BE_TARGETED_BY_SPELL, ref, ctx.stack_id)
        or (opposed and _has_hexproof(game, ctx, ref))
    )


def _ignores(game: Game, ctx: Ctx, ref: int, key: RuleKey) -> bool:
    return game.ruled(key, ref, ctx.controller) is not None


def _has_hexproof(game: Game, ctx: Ctx, ref: int) -> bool:
    """A player's, or that from a quality (702.11d)."""
    found = game.ruled(RuleKey.HEXPROOF, ref, ctx.source)
    if found is None and ctx.source != ctx.stack_id:
        found = game.ruled(RuleKey.HEXPROOF_FROM_ABILITIES, ref)
    return found is not None and not _ignores(game, ctx, ref, _DESPITE_HEXPROOF)


def _is_safe_from_abilities(game: Game, ctx: Ctx, ref: int) -> bool:
    """The rule's second party is the ability's source, or its controller."""
    if game.ruled(RuleKey.CANT_BE_TARGETED_BY_ACTIVATED, ref) and ctx.source != ctx.stack_id:
        stacked = game.objects.get(ctx.stack_id)
        triggered = stacked is not None and isinstance(stacked.ability, Triggered)
        if not (triggered or Memory.TRIGGERING in ctx.numbers):  # it may not be on the stack yet
            return True
    key = RuleKey.CANT_BE_TARGETED_BY_ABILITIES
    if key not in game.index.rules or ctx.source == ctx.stack_id:
        return False
    return bool(game.ruled(key, ref, ctx.source) or game.ruled(key, ref, ctx.controller))


def as_target(aim: Aim) -> Target:
    assert isinstance(aim, Target)
    return aim


def candidates(game: Game, ctx: Ctx, target: Target) -> list[int]:
    refs = [ref for ref in target.group.select(game, ctx) if can_target(game, ctx, ref)]
    if target.distinct:
        earlier = [r for slot in range(target.slot) for r in ctx.aimed(slot)]
        refs = [ref for ref in refs if ref not in earlier]
    return refs


def _has_candidate(game: Game, ctx: Ctx, group: Selector) -> bool:
    """It stops at the first, and tries a group's last part first: that is most often a player."""
    if isinstance(group, Union):
        return any(_has_candidate(game, ctx, part) for part in reversed(group.parts))
    if isinstance(group, All) and len(game.battlefield) <= CROWD:
        what, objects = group.what, objects_in(game, group.zone)
        return any(what.test(game, ctx, obj) and can_target(game, ctx, obj.id) for obj in objects)
    return any(can_target(game, ctx, ref) for ref in group.select(game, ctx))


def _bounds(game: Game, ctx: Ctx, target: Target, available: int) -> tuple[int, int]:
    if target.when is not None and not target.when.holds(game, ctx):
        return 0, 0
    least = target.least.count(game, ctx)
    most = max(least, available) if target.most is None else target.most.count(game, ctx)
    if target.divide is not None:
        most = min(most, target.divide.count(game, ctx))
    return min(least, most), most


def can_fill(game: Game, ctx: Ctx, aims: list[Aim], afford: Afford | None = None) -> bool:
    """Whether every one of these instances of "target" can be given enough legal targets."""
    if not aims:
        return afford is None or afford(ctx)
    first = as_target(aims[0])
    if len(aims) == 1 and afford is None and not first.distinct:
        fewest = _bounds(game, ctx, first, 0)[0]
        if fewest < 2:
            return not fewest or _has_candidate(game, ctx, first.group)
    refs = candidates(game, ctx, first)
    least, most = _bounds(game, ctx, first, len(refs))
    if len(refs) < least or (least > 1 and not enough(game, ctx, first.group, refs, least)):
        return False
    if len(aims) == 1 and afford is None:
        return True
    trial = ctx.copy()
    for start in range(len(refs) - least + 1 if least else 1):
        trial.aim(first.slot, refs[start : start + least])
        if can_fill(game, trial, aims[1:], afford):
            return True
    if afford is not None and min(most, len(refs)) > least:  # more targets may cost less
        trial.aim(first.slot, refs[:most])
        return can_fill(game, trial, aims[1:], afford)
    return False


def _with_modes(ctx: Ctx, modes: list[int]) -> Ctx:
    trial = ctx.copy()
    trial.modes = tuple(sorted(modes))
    return trial


def legal_modes(game: Game, ctx: Ctx, aims: Aims, afford: Afford | None = None) -> list[int]:
    return [
        mode
        for mode, targets in enumerate(aims.by_mode)
        if (aims.modal is None or aims.modal.is_open(game, ctx, mode))
        and can_fill(game, ctx if afford is None else _with_modes(ctx, [mode]), targets, afford)
    ]


def _mode_bounds(game: Game, ctx: Ctx, modal: Modes) -> tuple[int, int]:
    source = game.objects.get(ctx.source)
    if (
        source is not None
        and ctx.source == ctx.stack_id
        and source.casting.count(ExtraCost.ENTWINE)
    ):
        return len(modal.choices()), len(modal.choices())  # 702.42a
    return modal.bounds(game, ctx)


def can_aim(game: Game, ctx: Ctx, aims: Aims, afford: Afford | None = None) -> bool:
    modal = aims.modal
    if modal is not None and not ctx.modes:
        count, least = len(legal_modes(game, ctx, aims, afford)), _mode_bounds(game, ctx, modal)[0]
        if count < (min(least, 1) if modal.repeats() else least):
            return False
        return can_fill(game, ctx, aims.targets, None if count else afford)
    by_mode = [aim for mode in dict.fromkeys(ctx.modes) for aim in aims.by_mode[mode]]
    return can_fill(game, ctx, aims.targets + by_mode if by_mode else aims.targets, afford)


def _pick_within(
    game: Game, decision: Decision, allowed: Callable[[list[int]], bool]
) -> Play[list[int]]:
    """Ask for several options, of which only some sets can be paid for."""
    decision.default = []
    for place in range(len(decision.options)):
        more = [*decision.default, place]
        if len(more) <= decision.min or (len(more) <= decision.max and allowed(more)):
            decision.default = more
    if not allowed(decision.default):
        decision.default = list(range(min(decision.max, len(decision.options))))
        if not allowed(decision.default):
            raise Rewind
    decision.max = min(decision.max, len(decision.options))
    return (yield from ask.ask(game, decision, lambda p: None if allowed(p) else _TOO_DEAR))


def _payable(
    game: Game, ctx: Ctx, aims: Aims, afford: Afford | None, modes: list[int], picks: list[int]
) -> bool:
    return not picks or can_aim(game, _with_modes(ctx, [modes[n] for n in picks]), aims, afford)


def choose_modes(game: Game, ctx: Ctx, aims: Aims, afford: Afford | None = None) -> Play[None]:
    modal = aims.modal
    if modal is None:
        return
    modes = legal_modes(game, ctx, aims, afford)
    least, most = _mode_bounds(game, ctx, modal)
    name, seat, prompt = game.name_of(ctx.source), ctx.controller, "Choose a mode"
    labels = [sentence(modal.choices()[mode].text()).replace("~", name) for mode in modes]
    options = [Option(label, amount=mode + 1) for label, mode in zip(labels, modes, strict=True)]
    unusual = yield from modal.choose_unusually(game, ctx, options)
    if unusual is not None:
        ctx.modes = tuple(sorted([modes[pick] for pick in unusual]))
        return
    rounds = [(int(n < least), 1) for n in range(most)] if modal.repeats() else [(least, most)]
    chosen: list[int] = []
    payable = partial(_payable, game, ctx, aims, afford, modes)
    apart = any(as_target(aim).distinct for mode in modes for aim in aims.by_mode[mode][:1])
    for fewest, limit in rounds:
        if (afford is not None or apart) and limit > 1 and len(options) > 1:
            decision = Decision(Kind.MODE, seat, prompt, options, [], fewest, limit, ctx.source)
            picks = yield from _pick_within(game, decision, payable)
        else:
            picks = yield from ask.pick(
                game, seat, prompt, options, fewest, limit, ctx.source, "", Kind.MODE
            )
        chosen += [modes[pick] for pick in picks]
        if not picks:
            break
    ctx.modes = tuple(sorted(chosen))
    modal.note_chosen(game, ctx)


def slots_of(ctx: Ctx, aims: Aims) -> list[tuple[int, list[Aim]]]:
    """Each group of targets to be chosen, with the shift of its slots."""
    groups = [(0, aims.targets)]
    for place, mode in enumerate(ctx.modes):
        groups.append((MODE_SHIFT * ctx.modes[:place].count(mode), aims.by_mode[mode]))
    return groups


def choose_targets(
    game: Game, ctx: Ctx, aims: Aims, afford: Afford | None = None, *, obliged: bool = False
) -> Play[None]:
    """With `obliged`, effects that say what its controller must target apply (601.2c)."""
    groups = slots_of(ctx, aims)
    for group, (shift, targets) in enumerate(groups):
        ctx.shift = shift
        rest = [aim for other, more in groups[group + 1 :] for aim in more if other == shift]
        for place, aim in enumerate(targets):
            later = targets[place + 1 :] + rest
            yield from _choose(game, ctx, as_target(aim), later, afford, obliged=obliged)
    ctx.shift = 0


def _completes(
    game: Game, ctx: Ctx, slot: int, later: list[Aim], afford: Afford | None, chosen: list[int]
) -> bool:
    trial = ctx.copy()
    trial.aim(slot, chosen)
    return can_fill(game, trial, later, afford)


def _chooser(game: Game, ctx: Ctx, target: Target) -> Play[int]:
    """Rule 601.7. Of several players, the controller picks one who will have a legal choice."""
    assert target.chooser is not None
    able: list[int] = []
    for seat in target.chooser.seats(game, ctx):
        ctx.remember(Memory.TARGET_CHOOSER, [seat])
        if candidates(game, ctx, target):
            able.append(seat)
    prompt = "Choose who chooses the target"
    picked = yield from ask.pick_refs(game, ctx.controller, prompt, able, source=ctx.stack_id)
    ctx.remember(Memory.TARGET_CHOOSER, picked)
    if picked and picked[0] != ctx.controller:
        game.revealed = True  # their choice cannot be taken back
    return picked[0] if picked else ctx.controller


def _obeys(game: Game, ctx: Ctx, slot: int, later: list[Aim], chosen: list[int]) -> bool:
    """Whether what the controller must target is among the targets, or can still be."""
    trial = ctx.copy()
    trial.aim(slot, chosen)
    refs = trial.all_targets()
    for target in [as_target(aim) for aim in later]:
        refs += candidates(game, trial, target) if _bounds(game, trial, target, 1)[1] else []
    return any(game.ruled(RuleKey.MUST_TARGET, ctx.controller, ref) for ref in refs)


def _includes_one_of(required: list[int], chosen: list[int]) -> bool:
    """The number of targets is announced first, so none at all will do."""
    return not (required and chosen) or any(ref in required for ref in chosen)


def _choose(
    game: Game, ctx: Ctx, target: Target, later: list[Aim], afford: Afford | None, *, obliged: bool
) -> Play[None]:
    seat = ctx.controller if target.chooser is None else (yield from _chooser(game, ctx, target))
    refs = candidates(game, ctx, target)
    least, most = _bounds(game, ctx, target, len(refs))
    completes = partial(_completes, game, ctx, target.slot, later, afford)
    if afford is not None and not least and most and not completes([]):
        least = 1  # it would cost too much with none
    narrow = afford is not None or (bool(later) and can_fill(game, ctx, [target, *later]))
    if narrow and (most == 1 or (afford is not None and least <= 1 and not completes(refs[:most]))):
        refs = [ref for ref in refs if completes([ref])]
    prompt = f"Choose {target.text()}"
    required: list[int] = []
    if obliged and seat == ctx.controller:
        required = [ref for ref in refs if _obeys(game, ctx, target.slot, later, [ref])]
    if required and most > 1 and len(required) < len(refs):
        refs = required + [ref for ref in refs if ref not in required]
        prompt += f", including {' or '.join([game.name_of(ref) for ref in required])}"
    elif required:
        refs, required = required, []
    prompt += purpose(game, ctx, target)
    obeys = partial(_includes_one_of, required)
    source, topic, offered = ctx.stack_id, f"target {target.slot}", refs
    if target.at_random:
        refs = [refs[place] for place in game.permutation(len(refs))[:most]]
    elif (most > 1 or target.most is None) and is_limited(target.group):
        while True:
            refs = yield from set_limits.pick(
                game,
                ctx,
                target.group,
                seat,
                prompt,
                offered,
                least,
                most,
                source,
                topic,
                Kind.TARGET,
            )
            if obeys(refs) or not set_limits.can_include(
                game, ctx, target.group, required, offered, least
            ):
                break
    elif (narrow or required) and most > 1 and len(refs) > max(1, least):
        options = [Option(game.name_of(ref), ref) for ref in refs]
        decision = Decision(Kind.TARGET, seat, prompt, options, [], least, most, source, topic)
        picks = yield from _pick_within(
            game,
            decision,
            lambda picks: (
                obeys([offered[n] for n in picks])
                and (not narrow or completes([offered[n] for n in picks]))
            ),
        )
        refs = [offered[pick] for pick in picks]
    else:
        refs = yield from ask.pick_refs(
            game, seat, prompt, refs, least, most, source, topic, Kind.TARGET
        )
    ctx.aim(target.slot, refs)
    if target.divide is not None and refs:
        total = target.divide.count(game, ctx)
        if target.may_divide_less:
            allowed = list(range(len(refs), total + 1))
            total = yield from ask.number(game, seat, "Choose how many to divide", allowed, source)
        shares = yield from ask.divide(
            game, seat, f"Divide {total} among the targets", refs, total, source
        )
        for ref, share in zip(refs, shares, strict=True):
            ctx.set_number((Memory.SHARE, target.slot + ctx.shift, ref), share)


def targeting_events(obj: Obj, ctx: Ctx) -> list[Event]:
    """Rule 601.2c: each target becomes one once, however often it was chosen."""
    return [
        Event(EventKind.TARGET, ref, obj.controller, obj.id)
        for ref in dict.fromkeys(ctx.all_targets())
    ]


def drop_illegal_targets(game: Game, ctx: Ctx, aims: Aims) -> bool:
    """Rule 608.2b. False if it had targets, and has none left."""
    if not any(ctx.targets.values()):
        return True
    legal: dict[int, tuple[int, ...]] = {}
    for shift, targets in slots_of(ctx, aims):
        ctx.shift = shift
        for aim in targets:
            target = as_target(aim)
            refs = [ref for ref in ctx.aimed(target.slot) if game.exists(ref)]
            refs = [ref for ref in refs if target.group.includes(game, ctx, ref)]
            if len(refs) > 1 and set_limits.broken(game, ctx, limits_of(target.group), refs):
                refs = []  # none of them fits the description any more
            legal[target.slot + shift] = tuple([r for r in refs if can_target(game, ctx, r)])
    ctx.shift, ctx.targets = 0, legal
    return any(legal.values()) or any(as_target(aim).dispensable for aim in aims.targets)
