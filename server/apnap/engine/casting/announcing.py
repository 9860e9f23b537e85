"""The choices of rule 601.2b that depend on what can be paid, and paying the total."""

from __future__ import annotations

from typing import Final

from apnap.engine import ask
from apnap.engine.abilities import AdditionalCost, Costs
from apnap.engine.casting.aims import Aims
from apnap.engine.casting.legality import NO_MANA, NO_PARTS, NO_TARGETS, Obstacle
from apnap.engine.casting.parts import choose_parts, pay_parts, reserve
from apnap.engine.casting.proposal import Proposal
from apnap.engine.casting.targets import Afford, can_aim, choose_modes, choose_targets
from apnap.engine.casting.total import cost_changes, total_cost
from apnap.engine.context import Ctx
from apnap.engine.game import Game, Rewind
from apnap.engine.mana.payment import pay_mana
from apnap.engine.mana.planning import can_pay
from apnap.engine.mana.sources import Supply
from apnap.engine.node import Play, walk
from apnap.engine.nodes.amounts import X

MAX_X: Final = 1_000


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
    ctx = proposal.ctx
    ctx.x = proposal.least_x
    afford = afford_test(game, proposal, costs) if aims is not None else None
    if afford is None or aims is None:
        found = cost_obstacle(game, supply, proposal, costs)
        if found is not None or aims is None or can_aim(game, ctx, aims):
            return found
    elif can_aim(game, ctx, aims, afford):
        return None
    elif can_aim(game, ctx, aims):
        return NO_MANA
    return None if has_x(costs) and x_values(game, supply, proposal, costs, aims) else NO_TARGETS


def x_values(
    game: Game, supply: Supply, proposal: Proposal, costs: Costs, aims: Aims | None
) -> list[int]:
    ctx, values = proposal.ctx, []
    afford = afford_test(game, proposal, costs) if aims is not None else None
    for x in range(proposal.least_x, MAX_X + 1):
        ctx.x = x
        if afford is not None and aims is not None and can_aim(game, ctx, aims, afford):
            values.append(x)
        elif cost_obstacle(game, supply, proposal, costs) is not None:
            break
        elif afford is None and (aims is None or can_aim(game, ctx, aims)):
            values.append(x)
    ctx.x = 0
    return values


def announce_choices(game: Game, proposal: Proposal, costs: Costs, aims: Aims | None) -> Play[None]:
    """Rules 601.2b to 601.2d: X, modes and targets."""
    proposal.ctx.x = 0
    if has_x(costs):
        yield from choose_x(game, proposal, costs, aims)
        if proposal.is_spell() and proposal.ctx.x:
            proposal.obj.note("x", proposal.ctx.x)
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


def completions(costs: Costs, extras: list[AdditionalCost]) -> list[Costs]:
    """The cost with each choice of the mandatory additional costs."""
    totals = [costs]
    for extra in extras:
        if not extra.optional:
            totals = [total.plus(choice) for total in totals for choice in extra.choices]
    return totals


def choose_additional(
    game: Game, proposal: Proposal, costs: Costs, extras: list[AdditionalCost], aims: Aims | None
) -> Play[Costs]:
    """Rule 601.2b. Only what can then be paid for is offered."""
    spell, seat = proposal.obj, proposal.seat
    for place, extra in enumerate(extras):
        while True:
            supply, notes = Supply(game, seat), spell.notes
            for name in (extra.name, extra.name.partition(" {")[0]):  # 702.33f
                spell.note(name, notes.get(name, 0) + 1)
            choices = [
                choice
                for choice in extra.choices
                if any(
                    obstacle(game, supply, proposal, total, aims) is None
                    for total in completions(costs.plus(choice), extras[place + 1 :])
                )
            ]
            paid, spell.notes = spell.notes, notes
            if not choices:
                if extra.optional and not extra.repeatable and not extra.choices[0].parts:
                    yield from ask.decline(game, seat, f"Pay {extra.name}?", spell.id)
                break
            labels = [choice.text() for choice in choices]
            if extra.optional:
                prompt = f"Pay {extra.name} ({' or '.join(labels)})?"
                if not (yield from ask.confirm(game, seat, prompt, spell.id, "pay")):
                    break
            pick = 0
            if len(choices) > 1:
                prompt = "Pay which cost?"
                pick = yield from ask.pick_word(game, seat, prompt, labels, spell.id, "cost")
            costs, spell.notes = costs.plus(choices[pick]), paid
            if not extra.repeatable or paid[extra.name] >= MAX_X:
                break
        if not extra.optional and extra.name not in spell.notes:
            raise Rewind
    return costs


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
