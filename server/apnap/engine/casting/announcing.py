"""The choices of rule 601.2b that depend on what can be paid, and paying the total."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from itertools import islice
from typing import Final

from apnap.engine.casting.announced import candidates_for, first_open, likely_choices, settle_part
from apnap.engine.casting.legality import NO_MANA, NO_PARTS, NO_TARGETS, Obstacle
from apnap.engine.casting.mana.payment import pay_mana
from apnap.engine.casting.mana.planning import can_pay
from apnap.engine.casting.mana.supply import Supply, supply_of
from apnap.engine.casting.parts import choose_parts, pay_parts, reserve
from apnap.engine.casting.proposal import GREAT_X, Proposal
from apnap.engine.casting.shapes import has_x, mentions_x
from apnap.engine.casting.targets import Afford, as_target, can_aim, choose_modes, choose_targets
from apnap.engine.casting.total import OwnCost, cost_changes, total_cost
from apnap.engine.model import ask
from apnap.engine.model.abilities import Costs
from apnap.engine.model.aims import Aims
from apnap.engine.model.context import Ctx
from apnap.engine.model.game import Game, Rewind
from apnap.engine.model.kinds import Condition, Filter
from apnap.engine.model.limits import pause
from apnap.engine.model.node import Play, walk
from apnap.engine.model.notes import Note
from apnap.engine.model.rule_keys import RuleKey
from apnap.engine.phrases.conditions import Compare
from apnap.engine.phrases.stats import HasStat, stat_of
from apnap_protocol.decisions import Decision, Kind, Option

MAX_X: Final = 1_000


def cost_obstacle(game: Game, supply: Supply, proposal: Proposal, costs: Costs) -> Obstacle | None:
    total = total_cost(game, proposal, costs)
    if not reserve(game, proposal, total.parts):
        return NO_PARTS
    return None if can_pay(game, supply, proposal, total.mana) else NO_MANA


def afford_test(game: Game, proposal: Proposal, costs: Costs) -> Afford | None:
    """None unless the total cost depends on the modes or targets."""
    changes = cost_changes(game, proposal)
    if not changes or not any(change.follows_choices() for change, _ in changes):
        return None
    supply, spell = supply_of(game, proposal.seat), proposal.is_spell()

    def afford(trial: Ctx) -> bool:
        own, shown = proposal.ctx, proposal.obj.ctx
        proposal.ctx = trial
        if spell:
            proposal.obj.ctx = trial
        found = cost_obstacle(game, supply, proposal, costs)
        proposal.ctx = own
        if spell:
            proposal.obj.ctx = shown
        return found is None

    return afford


def obstacle(
    game: Game, supply: Supply, proposal: Proposal, costs: Costs, aims: Aims | None
) -> Obstacle | None:
    """What stops the proposal from being completed with any value of X."""
    part = first_open(costs) if costs.parts else None
    if part is not None:
        last: Obstacle | None = NO_PARTS
        for refs in likely_choices(part, candidates_for(game, proposal, part)):
            pause()
            last = obstacle(game, supply, proposal, settle_part(game, costs, part, refs), aims)
            if last is None:
                break
        return last
    ctx = proposal.ctx
    ctx.x = proposal.least_x
    afford = afford_test(game, proposal, costs) if aims is not None else None
    found: Obstacle | None = None
    if afford is None or aims is None:
        found = cost_obstacle(game, supply, proposal, costs)
        if found is None and aims is not None and not can_aim(game, ctx, aims):
            found = NO_TARGETS
    elif not can_aim(game, ctx, aims, afford):
        found = NO_MANA if can_aim(game, ctx, aims) else NO_TARGETS
    if found is None or not has_x(costs) or (found == NO_MANA and not _cheapened_by_x(proposal)):
        return found
    return None if x_values(game, supply, proposal, costs, aims, first_only=True) else found


def _cheapened_by_x(proposal: Proposal) -> bool:
    """Whether the spell costs less for each of the X things that another of its costs uses."""
    own = proposal.obj.chars.kit.others if proposal.is_spell() else []
    return any(isinstance(ability, OwnCost) and mentions_x(ability) for ability in own)


def values_while(least: int, holds: Callable[[int], bool]) -> list[int]:
    """The values of X from `least` up that pass a test which, once it fails, fails for all above.

    It doubles its step and then halves it, so 1,000 values take 20 tests.
    """
    good, step = least - 1, 1
    while good + step <= MAX_X and holds(good + step):
        good, step = good + step, step * 2
    bad = min(good + step, MAX_X + 1)
    while bad - good > 1:
        middle = (good + bad) // 2
        if holds(middle):
            good = middle
        else:
            bad = middle
    return list(range(least, good + 1))


def has_gaps(costs: Costs) -> bool:
    """ "A card with mana value X" may be missing for one value and there for the next."""
    nodes = [node for part in costs.parts for node in walk(part)]
    return any(isinstance(node, (Filter, Condition)) and mentions_x(node) for node in nodes)


def _greatest_compared(game: Game, ctx: Ctx, costs: Costs) -> int:
    """The greatest number that the parts of a cost might hold X against."""
    numbers, trial = [GREAT_X], ctx.copy()
    for node in [node for part in costs.parts for node in walk(part)]:
        if isinstance(node, Compare) and mentions_x(node):
            for seat in game.apnap():
                trial.actor = seat
                sides = [side for side in (node.left, node.right) if not mentions_x(side)]
                numbers += [side.value(game, trial) for side in sides]
        elif isinstance(node, HasStat) and mentions_x(node):
            numbers += [stat_of(obj, node.stat) for obj in game.battlefield]
    return max(numbers)


def _is_payable_with(game: Game, supply: Supply, proposal: Proposal, costs: Costs, x: int) -> bool:
    proposal.ctx.x = x
    return cost_obstacle(game, supply, proposal, costs) is None


def _is_aimable_with(
    game: Game, ctx: Ctx, aims: Aims | None, afford: Afford | None, x: int
) -> bool:
    ctx.x = x
    pause()
    return aims is None or can_aim(game, ctx, aims, afford)


def x_values(
    game: Game,
    supply: Supply,
    proposal: Proposal,
    costs: Costs,
    aims: Aims | None,
    *,
    first_only: bool = False,
) -> list[int]:
    """The values with which the proposal can be completed."""
    ctx, least = proposal.ctx, proposal.least_x
    afford = afford_test(game, proposal, costs) if aims is not None else None
    payable = partial(_is_payable_with, game, supply, proposal, costs)
    aimable = partial(_is_aimable_with, game, ctx, aims, afford)
    gaps, values = has_gaps(costs), list[int]()
    if not gaps and _cheapened_by_x(proposal):
        for x in range(least, MAX_X + 1):
            ctx.x = x
            found = cost_obstacle(game, supply, proposal, costs)
            if found == NO_PARTS or (values and first_only):
                break
            if found is None and aimable(x):
                values.append(x)
    elif not gaps and (aims is None or not _eased_by_x(aims)):
        values = values_while(least, lambda x: (afford is not None or payable(x)) and aimable(x))
    elif not gaps and afford is None:
        able = filter(aimable, values_while(least, payable))
        values = list(islice(able, 1) if first_only else able)
    else:
        last_gap = _greatest_compared(game, ctx, costs) if gaps else 0
        for x in range(least, MAX_X + 1):
            ctx.x = x
            if afford is not None and aimable(x):
                values.append(x)
            else:
                found = cost_obstacle(game, supply, proposal, costs)
                if found is None and afford is None and aimable(x):
                    values.append(x)
                elif found is not None and not (found == NO_PARTS and x < last_gap):
                    break
            if values and first_only:
                break
    ctx.x = 0
    return [x for x in values if proposal.allows_x(x)] if proposal.barred_x else values


def _eased_by_x(aims: Aims) -> bool:
    """Whether a greater X might allow modes or targets that a smaller one does not.

    It cannot where X only counts the targets, or what is divided among them.
    """
    if aims.modal is not None:
        return mentions_x(aims.modal) or any(mentions_x(aim) for aim in aims.targets)
    for aim in aims.targets:
        target = as_target(aim)
        if mentions_x(target.group) or (target.when is not None and mentions_x(target.when)):
            return True
    return False


def choose_announced(
    game: Game, proposal: Proposal, costs: Costs, aims: Aims | None
) -> Play[Costs]:
    """Rules 601.2b and 702.119c."""
    part = first_open(costs)
    if part is None:
        return costs
    supply, refs = supply_of(game, proposal.seat), candidates_for(game, proposal, part)
    least, most = part.bounds(len(refs))

    def works(chosen: list[int]) -> bool:
        pause()
        settled = settle_part(game, costs, part, chosen)
        return obstacle(game, supply, proposal, settled, aims) is None

    workable: list[list[int]] = []
    for choice in likely_choices(part, refs):
        if works(choice):
            workable.append(choice)
            if not least == most == 1:
                break  # it is only the default
    if not workable:
        raise Rewind
    offered = [choice[0] for choice in workable] if least == most == 1 else refs
    chosen = workable[0]
    if len(offered) > least:
        options = [Option(game.name_of(ref), ref) for ref in offered]
        prompt, default = f"To pay: {part.text()}", [offered.index(ref) for ref in chosen]
        decision = Decision(
            Kind.CHOOSE,
            proposal.seat,
            prompt,
            options,
            default,
            least,
            most,
            proposal.obj.id,
            "cost",
        )
        picks = yield from ask.ask(
            game, decision, lambda p: None if works([offered[n] for n in p]) else NO_MANA[0]
        )
        chosen = [offered[pick] for pick in picks]
    return (
        yield from choose_announced(game, proposal, settle_part(game, costs, part, chosen), aims)
    )


def announce_choices(game: Game, proposal: Proposal, costs: Costs, aims: Aims | None) -> Play[None]:
    """Rules 601.2b to 601.2d: X, modes and targets."""
    proposal.ctx.x = 0
    if has_x(costs):
        yield from choose_x(game, proposal, costs, aims)
        if proposal.is_spell() and proposal.ctx.x:
            proposal.obj.note(Note.X, proposal.ctx.x)
    if aims is not None and (aims.targeted or aims.modal is not None):
        afford = afford_test(game, proposal, costs)
        yield from choose_modes(game, proposal.ctx, aims, afford)
        obliged = bool(game.rules_on(RuleKey.MUST_TARGET, proposal.seat))
        yield from choose_targets(game, proposal.ctx, aims, afford, obliged=obliged)


def choose_x(game: Game, proposal: Proposal, costs: Costs, aims: Aims | None) -> Play[None]:
    values = x_values(game, supply_of(game, proposal.seat), proposal, costs, aims)
    if not values:
        raise Rewind
    source = proposal.ctx.stack_id
    proposal.ctx.x = yield from ask.number(game, proposal.seat, "Choose X", values, source, "x")


def pay_total(game: Game, proposal: Proposal, total: Costs) -> Play[None]:
    """Rules 601.2g and 601.2h, or raise `Rewind`."""
    if not reserve(game, proposal, total.parts):
        raise Rewind
    yield from pay_mana(game, proposal, total.mana)
    if total.parts:
        chosen = yield from choose_parts(game, proposal, total.parts)
        yield from pay_parts(game, proposal, total.parts, chosen)


def begin_proposal(game: Game) -> bool:
    """From here the referee can take everything back. Returns whether one was under way."""
    nested = game.proposing
    if not nested:
        game.proposing, game.revealed = True, False
        game.proposals += 1
    return nested
