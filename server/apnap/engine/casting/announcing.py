"""The choices of rule 601.2b that depend on what can be paid, and paying the total."""

from __future__ import annotations

from typing import Final

from apnap.engine import ask
from apnap.engine.abilities import AdditionalCost, Costs
from apnap.engine.casting.aims import Aims
from apnap.engine.casting.legality import NO_MANA, NO_PARTS, NO_TARGETS, Obstacle
from apnap.engine.casting.parts import choose_parts, pay_parts, reserve
from apnap.engine.casting.proposal import Proposal
from apnap.engine.casting.targets import can_aim
from apnap.engine.casting.total import total_cost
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


def obstacle(
    game: Game, supply: Supply, proposal: Proposal, costs: Costs, aims: Aims | None
) -> Obstacle | None:
    """What stops the proposal from being completed with any value of X."""
    found = cost_obstacle(game, supply, proposal, costs)
    if found is not None or aims is None or can_aim(game, proposal.ctx, aims):
        return found
    return None if has_x(costs) and x_values(game, supply, proposal, costs, aims) else NO_TARGETS


def x_values(
    game: Game, supply: Supply, proposal: Proposal, costs: Costs, aims: Aims | None
) -> list[int]:
    ctx, values = proposal.ctx, []
    for x in range(MAX_X + 1):
        ctx.x = x
        if cost_obstacle(game, supply, proposal, costs) is not None:
            break
        if aims is None or can_aim(game, ctx, aims):
            values.append(x)
    ctx.x = 0
    return values


def choose_x(game: Game, proposal: Proposal, costs: Costs, aims: Aims | None) -> Play[None]:
    if has_x(costs):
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
            spell.note(extra.name, notes.get(extra.name, 0) + 1)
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
                break
            labels = [choice.text() for choice in choices]
            if extra.optional:
                prompt = f"Pay {extra.name} ({' or '.join(labels)})?"
                if not (yield from ask.confirm(game, seat, prompt, spell.id, "pay")):
                    break
            pick = 0
            if len(choices) > 1:
                pick = yield from ask.pick_word(
                    game, seat, "Pay which cost?", labels, spell.id, "cost"
                )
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
