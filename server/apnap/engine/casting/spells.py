"""Casting spells (601) and playing lands (305)."""

from __future__ import annotations

from collections.abc import Callable
from typing import Final

from apnap.engine.casting import announcing
from apnap.engine.casting.additional import choose_additional, obstacle_with
from apnap.engine.casting.extras import (
    CastLimit,
    Conferring,
    NonzeroX,
    NotesAsCast,
    ShapesSpells,
    Splicing,
    aids_among,
)
from apnap.engine.casting.foresight import restyle
from apnap.engine.casting.legality import SORCERY_TIMING, Obstacle, forbidden_by
from apnap.engine.casting.mana.supply import Supply
from apnap.engine.casting.proposal import GREAT_X, Proposal
from apnap.engine.casting.shapes import has_x
from apnap.engine.casting.targets import aims_on, can_aim, targeting_events
from apnap.engine.casting.total import OwnCost, SharedCost, total_cost
from apnap.engine.model.abilities import CastWay, Costs
from apnap.engine.model.aims import Aims
from apnap.engine.model.casting import Casting, Occasion
from apnap.engine.model.context import Ctx
from apnap.engine.model.event_terms import EventKind, Verb
from apnap.engine.model.events import Event
from apnap.engine.model.game import Game, Rewind
from apnap.engine.model.mana_cost import GENERIC, PHYREXIAN, ManaCost
from apnap.engine.model.node import Play
from apnap.engine.model.notes import Designation, Note, without
from apnap.engine.model.objects import Obj
from apnap.engine.model.rule_keys import RuleKey
from apnap.engine.model.terms import (
    ANY_TYPE,
    BATTLEFIELD,
    COMMAND,
    EXILE,
    GRAVEYARD,
    HAND,
    MAIN1,
    MAIN2,
    NOBODY,
    STACK,
    ZONE_NAMES,
)
from apnap.engine.phrases.durations import THIS_TURN
from apnap.engine.rules.layers import refresh
from apnap.engine.rules.pipeline import commit, happen
from apnap.engine.rules.zones import GoesTo, Move

_FROM_ZONE: Final = {zone: Casting(zone) for zone in ZONE_NAMES}
_PROBE: Final = 1 << 40  # an id that no real object has
_ONLY_MANA: Final[dict[tuple[int, int, tuple[int, ...]], Costs]] = {}
_NO_COST: Final = ("it has no mana cost to pay", "118.6")
_NO_X: Final = ("no value of X gives it a mana value with which it may be cast", "601.2e")


def _only_mana(cost: ManaCost) -> Costs:
    key = (cost.generic, cost.x, cost.pips)
    costs = _ONLY_MANA.get(key)
    if costs is None:
        costs = _ONLY_MANA[key] = Costs(cost)
    return costs


def _base_cost(spell: Obj, way: CastWay | None) -> Costs | None:
    cost = spell.chars.face.cost
    costs = _only_mana(cost) if cost is not None else None
    if way is not None and way.cost is not None:
        costs = way.cost
    return costs.plus(way.extra) if way is not None and costs is not None else costs


def _dress(spell: Obj, origin: int, way: CastWay | None) -> None:
    spell.casting = Casting(origin)
    if way is not None:
        spell.casting.way = way.name
        if way.leaves_to:
            spell.note(Note.LEAVES_TO, way.leaves_to)
        if way.guise is not None:
            way.guise.dress(spell)


def _propose(game: Game, seat: int, spell: Obj, origin: int, way: CastWay | None) -> Proposal:
    ctx = Ctx(spell.id, seat)
    ctx.stack_id = spell.id
    proposal = Proposal(seat, spell, ctx)
    proposal.origin, proposal.way = origin, way
    if way is not None:
        proposal.any_mana = way.provisos.any_mana
        proposal.bar_x(way.provisos.barred_x)
    if game.ruled(RuleKey.SPENDS_MANA_AS_ANY_COLOR, seat, spell.id):
        proposal.any_mana |= ANY_TYPE
    if game.ruled(RuleKey.SPENDS_MANA_AS_ANY_TYPE, seat, spell.id):
        proposal.any_mana = ANY_TYPE | GENERIC
    if spell.chars.kit.others:
        proposal.aids = aids_among(game, ctx, spell.chars.kit.others)
        if any(isinstance(other, NonzeroX) for other in spell.chars.kit.others):
            proposal.bar_x((0,))
    for mod in way.provisos.gains if way is not None else ():
        if isinstance(mod, Conferring):
            proposal.aids += aids_among(game, ctx, mod.conferred(spell))
    return proposal


def stand_in(card: Obj, side: int, seat: int) -> Obj:
    """The spell that a card would be. It is in no zone."""
    spell = Obj(_PROBE, card.card, card.card.faces[side].chars(), card.owner, STACK)
    spell.serial, spell.side, spell.gone = card.serial, side, True
    spell.set_controller(seat)
    spell.casting = _FROM_ZONE[EXILE if card.zone == BATTLEFIELD else card.zone]
    return spell


def barred_x(spell: Obj, allowed: Callable[[], bool]) -> tuple[int, ...] | None:
    """The values of X with which a spell fails a test (601.3a); None if it fails with them all."""
    cost, notes = spell.chars.face.cost, spell.notes
    if cost is None or not cost.x:
        return () if allowed() else None
    barred: list[int] = []
    for x in range(GREAT_X + 1):
        spell.note(Note.X, x)
        if not allowed():
            barred.append(x)
    spell.notes = notes
    return tuple(barred) if len(barred) <= GREAT_X else None


def _banned_x(game: Game, seat: int, spell: Obj) -> tuple[int, ...] | None:
    return barred_x(spell, lambda: game.ruled(RuleKey.CANT_CAST, seat, spell.id) is None)


def _preview(game: Game, spell: Obj) -> None:
    """Rule 601.3e: apply the effects that would give it abilities on the stack."""
    for bound in game.rules_on(RuleKey.SHAPES_SPELLS, spell.controller):
        if isinstance(bound.node, ShapesSpells) and bound.node.what.test(game, bound.ctx, spell):
            spell.chars = spell.chars.copy()
            spell.chars.set_abilities(spell.chars.abilities + bound.node.abilities)


def cast_obstacle(
    game: Game, supply: Supply, card: Obj, side: int, way: CastWay | None, *, timed: bool = True
) -> Obstacle | None:
    """Rule 601.3, tried on a stand-in for the spell. Without `timed`, timing does not matter."""
    seat = supply.seat
    spell = game.objects[_PROBE] = stand_in(card, side, seat)
    try:
        if way is not None:
            _dress(spell, spell.casting.origin, way)
        if game.index.rules or spell.chars.kit.everywhere:
            _preview(game, restyle(game, spell))
        return _obstacle(
            game, supply, _propose(game, seat, spell, card.zone, way), way, timed=timed
        )
    finally:
        del game.objects[_PROBE]


def has_targets(game: Game, card: Obj, side: int, seat: int, aims: Aims) -> bool:
    """The part of `cast_obstacle` that is about targets, for a card that is cast plainly."""
    game.objects[_PROBE] = stand_in(card, side, seat)
    ctx = Ctx(_PROBE, seat)
    ctx.stack_id = _PROBE
    try:
        return can_aim(game, ctx, aims)
    finally:
        del game.objects[_PROBE]


def _obstacle(
    game: Game, supply: Supply, proposal: Proposal, way: CastWay | None, *, timed: bool
) -> Obstacle | None:
    spell, seat = proposal.obj, proposal.seat
    if timed and not game.sorcery_timing(seat):
        quick = spell.chars.is_instant_speed() or (way is not None and way.flash)
        if not quick and not game.ruled(RuleKey.MAY_CAST_WITH_FLASH, seat, spell.id):
            return SORCERY_TIMING
    costs = _base_cost(spell, way)
    if RuleKey.CANT_CAST in game.index.rules:
        ban = game.ruled(RuleKey.CANT_CAST, seat, spell.id)
        banned = _banned_x(game, seat, spell) if costs is not None and has_x(costs) else None
        if ban is not None and banned is None:
            return forbidden_by(game, ban, "601.3")
        proposal.bar_x(banned or ())
    for limit in spell.chars.kit.others:
        if isinstance(limit, CastLimit) and not limit.condition.holds(game, proposal.ctx):
            return f"it can be cast only if {limit.condition.text()}", "601.3"
    if costs is None:
        return _NO_COST
    if proposal.least_x and (proposal.least_x > GREAT_X or not has_x(costs)):
        return _NO_X
    extras = spell.chars.kit.extra_costs
    return obstacle_with(game, supply, proposal, costs, extras, aims_on(spell))


def cast(
    game: Game, seat: int, card: Obj, side: int, way: CastWay | None, *, by_hand: bool = False
) -> Play[Obj]:
    """Rule 601.2. If it cannot be completed, the referee goes back to the decision before."""
    nested = announcing.begin_proposal(game)
    if card.zone == BATTLEFIELD:  # 722.3c: what is cast is a copy of its prepare spell, in exile
        permanent = game.objects[card.id]
        permanent.notes = without(permanent.notes, Designation.PREPARED)
        card = copy_of_card(game, card, seat)
        game.cache.invalidate()
    origin = card.zone
    moving = Move(game, card, STACK, Verb.CAST).under(seat).as_side(side)
    spell = moving.entering()
    _dress(spell, origin, way)
    _note_occasion(game, spell.casting, seat, card)
    if spell.face_down:
        game.note(Note.FACE_DOWN_PERMANENTS)
    spell.ctx = Ctx(spell.id, seat)
    commit(game, [moving])
    if way is not None and way.guise is not None:  # from here on, the layers work out its guise
        game.cache.guise_changed()
    if RuleKey.SHAPES_SPELLS in game.index.rules:
        for bound in game.rules_on(RuleKey.SHAPES_SPELLS, seat).copy():
            if isinstance(bound.node, ShapesSpells):
                bound.node.begin(game, bound.ctx, spell)
    proposal = _propose(game, seat, spell, origin, way)
    proposal.by_hand = by_hand
    if RuleKey.CANT_CAST in game.index.rules:
        proposal.bar_x(_banned_x(game, seat, spell) or ())
    ctx = spell.ctx = proposal.ctx
    for ability in spell.chars.kit.others:
        if isinstance(ability, NotesAsCast):
            ability.take_notes(game, ctx)
    costs, aims = _base_cost(spell, way), aims_on(spell)
    if costs is None:
        raise Rewind
    if spell.chars.kit.spell is not None:
        costs = yield from _choose_splices(game, proposal, costs)
        aims = aims_on(spell)
    if spell.chars.kit.extra_costs:
        extras = spell.chars.kit.extra_costs
        costs = yield from choose_additional(game, proposal, costs, extras, aims)
        game.cache.state_changed()
        refresh(game)
    if costs.parts:
        costs = yield from announcing.choose_announced(game, proposal, costs, aims)
    yield from announcing.announce_choices(game, proposal, costs, aims)
    for own in spell.chars.kit.others:
        if isinstance(own, OwnCost) and isinstance(own.change, SharedCost):
            yield from own.change.collect(game, proposal, costs)
    yield from announcing.pay_total(game, proposal, total_cost(game, proposal, costs))
    game.proposing = nested
    note_payment(game, spell.recast(), proposal)
    if way is not None and way.provisos.tally:
        game.use(way.provisos.tally)
    if way is not None and way.provisos.spent_to:
        game.add_effect(ctx, (GoesTo(way.provisos.spent_to, GRAVEYARD),), THIS_TURN, (spell.id,))
    if way is not None and way.provisos.gains:
        game.add_effect(ctx, way.provisos.gains, way.provisos.gains_for, (spell.id,))
    if origin == COMMAND:
        tally = (Note.COMMANDER_CASTS, spell.serial)
        game.note(tally, game.notes.get(tally, 0) + 1)
    log_action(game, "cast", f"${seat} casts {game.name_of(spell.id)}", ctx)
    if Note.HAS_CAST not in game.players[seat].notes:
        game.players[seat].note(Note.HAS_CAST)
    became_cast = Event(EventKind.CAST, spell.id, seat)
    became_cast.origin = origin
    events = [became_cast, *targeting_events(spell, ctx)]
    commit(game, events if way is None else events + _permitted(game, way, spell.id, seat))
    return spell


def _permitted(game: Game, way: CastWay, played: int, seat: int) -> list[Event]:
    """Rule 607.2h: for a "when you do" that is linked to the permission."""
    tally = way.provisos.tally
    if EventKind.PERMITTED not in game.index.triggers or not isinstance(tally, tuple):
        return []
    return [Event(EventKind.PERMITTED, played, seat, int(tally[1]))]


def _choose_splices(game: Game, proposal: Proposal, costs: Costs) -> Play[Costs]:
    for card in game.players[proposal.seat].hand:
        for ability in card.chars.kit.others:
            if isinstance(ability, Splicing):
                costs = yield from ability.offer(game, proposal, card, costs)
    return costs


def copy_of_card(game: Game, card: Obj, seat: int) -> Obj:
    """Rule 707.12."""
    copy = game.new_object(card.card, seat, card.zone if card.zone & (HAND | GRAVEYARD) else EXILE)
    copy.token = True
    game.place(copy)
    return copy


def _note_occasion(game: Game, casting: Casting, seat: int, card: Obj) -> None:
    casting.caster, casting.card = seat, card.id
    if not game.sorcery_timing(seat):
        casting.occasions += (Occasion.AT_INSTANT_SPEED,)
    if game.turn.active == seat and game.turn.step in (MAIN1, MAIN2):
        casting.occasions += (Occasion.IN_OWN_MAIN_PHASE,)
    if Designation.FORETOLD in card.notes:
        casting.occasions += (Occasion.FORETOLD,)


def note_payment(game: Game, casting: Casting, proposal: Proposal) -> None:
    """What was spent on a spell or an ability (601.2h)."""
    casting.mana = tuple([mana.color for mana in proposal.spent])
    casting.mana_sources = tuple([word for mana in proposal.spent for word in mana.origins(game)])
    own = [pip for pip in proposal.symbols if pip & PHYREXIAN and not pip & proposal.life_for]
    casting.life = (
        min(proposal.life_paid, 2 * len(own)) if proposal.life_for else proposal.life_paid
    )
    casting.convokers = tuple(proposal.ctx.recall(Verb.CONVOKED))


def log_action(game: Game, kind: str, text: str, ctx: Ctx) -> None:
    if game.journal is not None:
        names = [game.name_of(ref) for ref in ctx.all_targets() if ref != NOBODY]
        text += f" with X = {ctx.x}" if ctx.x else ""
        game.log(kind, text + (f", targeting {', '.join(names)}" if names else ""))


def play_land(
    game: Game, seat: int, card: Obj, side: int, way: CastWay | None = None
) -> Play[None]:
    """Rule 305.1: a special action."""
    if way is not None and way.provisos.tally:
        game.use(way.provisos.tally)
    game.players[seat].lands_played += 1
    playing = Move(game, card, BATTLEFIELD, Verb.PLAYED).under(seat).as_side(side)
    if way is not None and way.provisos.gains:
        ctx = playing.entering().context()
        game.add_effect(ctx, way.provisos.gains, way.provisos.gains_for, (playing.new,))
    yield from happen(game, [playing])
    if way is not None and (events := _permitted(game, way, playing.new, seat)):
        commit(game, events)
