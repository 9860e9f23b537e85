"""The choices of rule 601.2b that depend on what can be paid, and paying the total."""

from __future__ import annotations

from typing import Final

from apnap.engine.casting.announced import candidates_for, first_open, likely_choices, settle_part
from apnap.engine.casting.legality import NO_MANA, NO_PARTS, NO_TARGETS, Obstacle
from apnap.engine.casting.mana.payment import pay_mana
from apnap.engine.casting.mana.planning import can_pay
from apnap.engine.casting.mana.sources import Supply
from apnap.engine.casting.parts import choose_parts, pay_parts, reserve
from apnap.engine.casting.proposal import Proposal
from apnap.engine.casting.targets import Afford, can_aim, choose_modes, choose_targets
from apnap.engine.casting.total import cost_changes, total_cost
from apnap.engine.model import ask
from apnap.engine.model.abilities import Costs
from apnap.engine.model.aims import Aims
from apnap.engine.model.context import Ctx
from apnap.engine.model.game import Game, Rewind
from apnap.engine.model.kinds import Filter
from apnap.engine.model.node import Play, walk
from apnap.engine.model.notes import Note
from apnap.engine.phrases.amounts import X
from apnap_protocol.decisions import Decision, Kind, Option

MAX_X: Final = 1_000
_LAST_GAP: Final = 30  # above any card's mana value or power


def has_x(costs: Costs) -> bool:
    in_parts = any(isinstance(node, X) for part in costs.parts for node in walk(part))
    return costs.mana.x > 0 or in_parts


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
    supply, spell = Supply(game, proposal.seat), proposal.is_spell()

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
    if found is None or found == NO_MANA or not has_x(costs):
        return found
    return None if x_values(game, supply, proposal, costs, aims) else found


def x_values(
    game: Game, supply: Supply, proposal: Proposal, costs: Costs, aims: Aims | None
) -> list[int]:
    ctx, values = proposal.ctx, []
    afford = afford_test(game, proposal, costs) if aims is not None else None
    # "A card with mana value X" may be missing for one value and there for the next.
    filters = [node for part in costs.parts for node in walk(part) if isinstance(node, Filter)]
    gaps = any(isinstance(node, X) for one in filters for node in walk(one))
    for x in range(proposal.least_x, MAX_X + 1):
        ctx.x = x
        if afford is not None and aims is not None and can_aim(game, ctx, aims, afford):
            values.append(x)
            continue
        found = cost_obstacle(game, supply, proposal, costs)
        if found is None and afford is None and (aims is None or can_aim(game, ctx, aims)):
            values.append(x)
        elif found is not None and not (gaps and found == NO_PARTS and x < _LAST_GAP):
            break
    ctx.x = 0
    return values


def choose_announced(
    game: Game, proposal: Proposal, costs: Costs, aims: Aims | None
) -> Play[Costs]:
    """Rules 601.2b and 702.119c."""
    part = first_open(costs)
    if part is None:
        return costs
    supply, refs = Supply(game, proposal.seat), candidates_for(game, proposal, part)
    least, most = part.bounds(len(refs))

    def works(chosen: list[int]) -> bool:
        settled = settle_part(game, costs, part, chosen)
        return obstacle(game, supply, proposal, settled, aims) is None

    workable = [choice for choice in likely_choices(part, refs) if works(choice)]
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
        yield from choose_targets(game, proposal.ctx, aims, afford)


def choose_x(game: Game, proposal: Proposal, costs: Costs, aims: Aims | None) -> Play[None]:
    values = x_values(game, Supply(game, proposal.seat), proposal, costs, aims)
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
