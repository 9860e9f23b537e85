"""Casting spells (601) and playing lands (305)."""

from __future__ import annotations

from typing import Final

from apnap.engine.abilities import CastWay, Costs
from apnap.engine.casting import announcing
from apnap.engine.casting.legality import SORCERY_TIMING, Obstacle, forbidden_by
from apnap.engine.casting.proposal import Proposal
from apnap.engine.casting.targets import aims_on, choose_modes, choose_targets, targeting_events
from apnap.engine.casting.total import total_cost
from apnap.engine.context import Ctx
from apnap.engine.events import CAST, Event
from apnap.engine.game import Game, Rewind
from apnap.engine.limits import make_room
from apnap.engine.mana.sources import Supply
from apnap.engine.node import Play
from apnap.engine.objects import Obj
from apnap.engine.pipeline import commit, happen
from apnap.engine.terms import BATTLEFIELD, COMMAND, NOBODY, STACK
from apnap.engine.zones import LEAVES_TO, Move

CAST_FROM: Final = "cast from"
"""A note on a spell, and on the permanent that it becomes: the zone."""
_PROBE: Final = 1 << 40  # an id that no real object has
_NO_COST: Final = ("it has no mana cost to pay", "118.6")


def _base_cost(spell: Obj, way: CastWay | None) -> Costs | None:
    cost = spell.chars.face.cost
    costs = Costs(cost) if cost is not None else None
    if way is not None and way.cost is not None:
        costs = way.cost
    return costs.plus(way.extra) if way is not None and costs is not None else costs


def _propose(game: Game, seat: int, spell: Obj, origin: int, way: CastWay | None) -> Proposal:
    spell.note(CAST_FROM, origin)
    if way is not None:
        spell.note(way.name)
        if way.leaves_to:
            spell.note(LEAVES_TO, way.leaves_to)
    ctx = Ctx(spell.id, seat)
    ctx.stack_id = spell.id
    proposal = Proposal(seat, spell, ctx)
    proposal.origin = origin
    return proposal


def cast_obstacle(
    game: Game, supply: Supply, card: Obj, side: int, way: CastWay | None, timed: bool = True
) -> Obstacle | None:
    """Rule 601.3, tried on a stand-in for the spell. Without `timed`, timing does not matter."""
    seat = supply.seat
    spell = Obj(_PROBE, card.card, card.card.faces[side].chars(), card.owner, STACK)
    spell.serial, spell.side, spell.gone = card.serial, side, True
    spell.set_controller(seat)
    game.objects[_PROBE] = spell
    try:
        return _obstacle(game, supply, _propose(game, seat, spell, card.zone, way), way, timed)
    finally:
        del game.objects[_PROBE]


def _obstacle(
    game: Game, supply: Supply, proposal: Proposal, way: CastWay | None, timed: bool
) -> Obstacle | None:
    spell, seat = proposal.obj, proposal.seat
    if timed and not game.sorcery_timing(seat):
        quick = spell.chars.is_instant_speed() or (way is not None and way.flash)
        if not quick and not game.ruled("may cast with flash", seat, spell.id):
            return SORCERY_TIMING
    ban = game.ruled("can't cast", seat, spell.id)
    if ban is not None:
        return forbidden_by(game, ban, "601.3")
    costs = _base_cost(spell, way)
    if costs is None:
        return _NO_COST
    found: Obstacle | None = None
    for total in announcing.completions(costs, spell.chars.kit.extra_costs):
        found = announcing.obstacle(game, supply, proposal, total, aims_on(spell))
        if found is None:
            break
    return found


def cast(
    game: Game, seat: int, card: Obj, side: int, way: CastWay | None, by_hand: bool = False
) -> Play[Obj]:
    """Rule 601.2. If it cannot be completed, the referee goes back to the decision before."""
    nested, origin = announcing.begin_proposal(game), card.zone
    make_room(game, 1)
    moving = Move(game, card, STACK, "cast").under(seat).as_side(side)
    spell = moving.entering()
    proposal = _propose(game, seat, spell, origin, way)
    proposal.by_hand = by_hand
    ctx = spell.ctx = proposal.ctx
    commit(game, [moving])
    costs, aims = _base_cost(spell, way), aims_on(spell)
    if costs is None:
        raise Rewind
    if spell.chars.kit.extra_costs:
        extras = spell.chars.kit.extra_costs
        costs = yield from announcing.choose_additional(game, proposal, costs, extras, aims)
    yield from announcing.choose_x(game, proposal, costs, aims)
    if ctx.x:
        spell.note("x", ctx.x)
    if aims is not None:
        yield from choose_modes(game, ctx, aims)
        yield from choose_targets(game, ctx, aims)
    yield from announcing.pay_total(game, proposal, total_cost(game, proposal, costs))
    game.proposing = nested
    _note_mana_spent(spell, proposal)
    if origin == COMMAND:
        tally = f"commander casts {spell.serial}"
        game.note(tally, game.notes.get(tally, 0) + 1)
    log_action(game, "cast", f"${seat} casts {game.name_of(spell.id)}", ctx)
    became_cast = Event(CAST, spell.id, seat)
    became_cast.origin = origin
    commit(game, [became_cast, *targeting_events(spell, ctx)])
    return spell


def _note_mana_spent(spell: Obj, proposal: Proposal) -> None:
    notes = {**spell.notes, "mana spent": len(proposal.spent)}
    for mana in proposal.spent:
        notes[f"spent {mana.color}"] = notes.get(f"spent {mana.color}", 0) + 1
    spell.notes = notes


def log_action(game: Game, kind: str, text: str, ctx: Ctx) -> None:
    if game.journal is not None:
        names = [game.name_of(ref) for ref in ctx.all_targets() if ref != NOBODY]
        text += f" with X = {ctx.x}" if ctx.x else ""
        game.log(kind, text + (f", targeting {', '.join(names)}" if names else ""))


def play_land(game: Game, seat: int, card: Obj, side: int) -> Play[None]:
    """Rule 305.1: a special action."""
    game.players[seat].lands_played += 1
    yield from happen(game, [Move(game, card, BATTLEFIELD, "played").under(seat).as_side(side)])
