"""Choosing which additional costs to pay (601.2b)."""

from __future__ import annotations

from apnap.engine.casting.announced import Rebate
from apnap.engine.casting.announcing import MAX_X, obstacle
from apnap.engine.casting.legality import NO_PARTS, NO_TARGETS, Obstacle
from apnap.engine.casting.mana.supply import Supply, supply_of
from apnap.engine.casting.proposal import Proposal
from apnap.engine.model import ask
from apnap.engine.model.abilities import AdditionalCost, Costs
from apnap.engine.model.aims import Aims
from apnap.engine.model.english import listed
from apnap.engine.model.game import Game, Rewind
from apnap.engine.model.memory import Memory
from apnap.engine.model.node import Play


def obstacle_with(
    game: Game,
    supply: Supply,
    proposal: Proposal,
    costs: Costs,
    extras: list[AdditionalCost],
    aims: Aims | None,
) -> Obstacle | None:
    """What stops the spell with any choice of `extras`. An optional one can make it castable,
    by giving it other targets or a reduction."""
    if not extras:
        return obstacle(game, supply, proposal, costs, aims)
    extra, spell = extras[0], proposal.obj
    found: Obstacle | None = NO_PARTS
    if extra.optional:
        found = obstacle_with(game, supply, proposal, costs, extras[1:], aims)
        rebates = [part for one in extras for part in one.choices[0].parts]
        may_help = spell.chars.kit.others or any(isinstance(part, Rebate) for part in rebates)
        if found is None or (found != NO_TARGETS and not may_help):
            return found
    unpaid, least = spell.casting, proposal.least_x
    spell.recast().pay(extra.name, extra.label)
    proposal.least_x = max(least, extra.least_x)
    for choice in extra.choices:
        paying = obstacle_with(game, supply, proposal, costs.plus(choice), extras[1:], aims)
        found = found if extra.optional and paying is not None else paying
        if found is None:
            break
    spell.casting, proposal.least_x = unpaid, least
    return found


def choose_additional(
    game: Game, proposal: Proposal, costs: Costs, extras: list[AdditionalCost], aims: Aims | None
) -> Play[Costs]:
    """Only what can then be paid for is offered."""
    spell, seat = proposal.obj, proposal.seat
    for place, extra in enumerate(extras):
        later, name = extras[place + 1 :], f"{extra.name} {extra.label}".rstrip()
        for _ in range(MAX_X if extra.repeatable else 1):
            supply, unpaid = supply_of(game, seat), spell.casting
            needed = not extra.optional or (
                obstacle_with(game, supply, proposal, costs, later, aims) is not None
            )
            spell.recast().pay(extra.name, extra.label)
            least = proposal.least_x
            proposal.least_x = least_if_paid = max(least, extra.least_x)
            choices = [
                choice
                for choice in extra.choices
                if obstacle_with(game, supply, proposal, costs.plus(choice), later, aims) is None
            ]
            paid, spell.casting, proposal.least_x = spell.casting, unpaid, least
            if needed and not choices:
                raise Rewind
            prompt = f"Pay {name} ({listed([c.text() for c in extra.choices], 'or')})?"
            if not choices:
                if not extra.repeatable and not extra.choices[0].parts:
                    yield from ask.decline(game, seat, prompt, spell.id)
                break
            if extra.optional and (game.ask_forced or not needed):
                if not (yield from ask.confirm(game, seat, prompt, spell.id, "pay")) and not needed:
                    break
            pick, labels = 0, [choice.text() for choice in choices]
            if len(choices) > 1:
                prompt = "Pay which cost?"
                pick = yield from ask.pick_word(game, seat, prompt, labels, spell.id, "cost")
            if len(extra.choices) > 1:
                proposal.ctx.set_number((Memory.COST_CHOSEN, extra.choices.index(choices[pick])), 1)
            costs, spell.casting = costs.plus(choices[pick]), paid
            proposal.least_x = least_if_paid
    return costs
