"""Activating mana abilities (605.3) and spending mana (601.2g, 601.2h)."""

from __future__ import annotations

from apnap.engine.casting.activations import Activation
from apnap.engine.casting.legality import activation_obstacle, count_activation
from apnap.engine.casting.mana.bills import Bill, bills_for
from apnap.engine.casting.mana.matching import match
from apnap.engine.casting.mana.planning import Plan, payments_for, plan
from apnap.engine.casting.mana.supply import Supply, supply_of
from apnap.engine.casting.mana.ways import Way, mana_context
from apnap.engine.casting.parts import pay_parts
from apnap.engine.casting.proposal import Proposal
from apnap.engine.casting.shapes import shape_of
from apnap.engine.casting.total import total_cost
from apnap.engine.model import ask
from apnap.engine.model.abilities import Activated
from apnap.engine.model.event_terms import EventKind, Manner, Verb
from apnap.engine.model.game import Game, Rewind
from apnap.engine.model.kinds import SPENDS, TAPS, Need
from apnap.engine.model.mana_cost import ManaCost
from apnap.engine.model.mana_pool import Mana, symbols
from apnap.engine.model.node import Play
from apnap.engine.model.notes import TurnNote
from apnap.engine.model.objects import Obj
from apnap.engine.model.rule_keys import RuleKey
from apnap.engine.model.tags import Tag
from apnap.engine.model.terms import ANY_COLOR, ARTIFACT, EXILE, LAND, NOBODY, PLANESWALKER
from apnap.engine.rules.layers import refresh
from apnap.engine.rules.life import life_payment
from apnap.engine.rules.pipeline import announce, happen
from apnap.engine.rules.tapping import SetTapped
from apnap.engine.rules.zones import move
from apnap_protocol.decisions import Kind, Option


def pay_mana(game: Game, purpose: Proposal, cost: ManaCost) -> Play[None]:
    """Make the mana and spend it, or raise `Rewind`."""
    if not (cost.generic or cost.pips or cost.x):
        return
    while True:
        if purpose.aids:  # some may have been used for their mana abilities meanwhile
            left = [[way for way in ways if _can_aid(game, way)] for ways in purpose.aids]
            purpose.aids = [ways for ways in left if ways]
        supply = supply_of(game, purpose.seat).accepted_by(game, purpose).toward(game, cost)
        found = plan(game, supply, purpose, cost)
        if found is None:
            raise Rewind
        if purpose.by_hand:
            found = yield from _by_hand(game, supply, purpose, cost, found)
            if found is None:
                continue
        progress = False
        for way, masks in found.steps:
            if (yield from _take(game, purpose, way, masks)):
                progress = True
        if (yield from _spend(game, purpose, found.bill)):
            if purpose.to_tap:
                yield from _tap_aids(game, purpose)
            if purpose.to_exile:
                yield from _exile_aids(game, purpose)
            return
        if not progress:
            raise Rewind  # else some source gave other mana than foreseen: plan again


def _by_hand(
    game: Game, supply: Supply, purpose: Proposal, cost: ManaCost, found: Plan
) -> Play[Plan | None]:
    """One step of paying by hand. Returns the plan to finish with, if the player is done."""
    planned = tuple([way.obj.id for way, _ in found.steps])
    label = "Pay automatically" if planned else "Pay from the mana pool"
    options = [Option(label, action="auto", targets=planned, amount=found.bill.life)]
    with_life = [
        Plan(bill, [])
        for bill in bills_for(cost)
        if found.bill.life < bill.life <= purpose.spare_life(game)
        and _payers(game, purpose, bill) is not None
    ]
    options += [
        Option(f"Pay {p.bill.life} life and the rest from the pool", action="spend")
        for p in with_life
    ]
    ways = dict.fromkeys([way for group in supply.groups() + purpose.aids for way in group])
    usable = [way for way in ways if _usable(game, supply, purpose, way)]
    steps = payments_for(game, supply, purpose, cost, usable)
    for way, _ in steps:
        made = symbols(tuple([mana.color for mana in way.mana])) if way.ability else "pay with it"
        options.append(Option(f"{way.obj.chars.name}: {made}", way.obj.id, "mana", made))
    source = purpose.obj.id
    picks = yield from ask.pick(
        game, purpose.seat, f"Pay {cost.text()}", options, 1, 1, source, "pay mana", Kind.PAY
    )
    if picks[0] <= len(with_life):
        return [found, *with_life][picks[0]]
    way, masks = steps[picks[0] - 1 - len(with_life)]
    yield from _take(game, purpose, way, masks)
    return None


def _usable(game: Game, supply: Supply, purpose: Proposal, way: Way) -> bool:
    if way.life > purpose.spare_life(game) or not purpose.can_spare(way.uses):
        return False
    if not way.price:
        return True
    pool = [mana.mask for mana in supply.pool if not mana.riders]
    return match(pool, bills_for(way.cost)[0].pips) is not None


def _take(game: Game, purpose: Proposal, way: Way, masks: list[int]) -> Play[bool]:
    """False if earlier steps have made this one impossible."""
    obj, ability, seat = way.obj, way.ability, purpose.seat
    if any(not game.exists(ref) for ref, _ in way.uses) or not game.exists(obj.id):
        return False
    if ability is None:
        _aid(purpose, way)
        return True
    ctx = mana_context(obj, ability, seat)
    ctx.x = way.x
    if activation_obstacle(game, seat, obj, ability) is not None:
        return False
    if not all(part.payable(game, ctx) for part in way.parts):
        return False
    own = Proposal(seat, obj, ctx, ability)
    if RuleKey.COST in game.index.rules:
        if total_cost(game, own, ability.cost).mana.value() > way.price:
            return False  # an earlier step has used up a reduction
    if way.price:
        bill = bills_for(way.cost)[0]
        if not (yield from _spend(game, own, bill, masks)):
            return False
    yield from pay_parts(game, own, way.parts, way.chosen)
    yield from _scripted(resolve_mana_ability(game, own, obj, ability), way.script)
    return True


def _can_aid(game: Game, way: Way) -> bool:
    return game.exists(way.obj.id) and not (way.uses[0][1] == TAPS and way.obj.tapped)


def _aid(purpose: Proposal, way: Way) -> None:
    """An object pays for one symbol itself, as with convoke (702.51a) or delve (702.66a)."""
    if way.uses[0][1] == TAPS:
        purpose.to_tap.append(way.obj.id)
        purpose.set_reserved([*purpose.reserved, Need([way.obj.id], 1, TAPS)])
    else:
        purpose.to_exile.append(way.obj.id)
        if purpose.by_hand:  # so that no later step uses it up
            purpose.set_reserved([*purpose.reserved, Need([way.obj.id], 1, SPENDS)])
    purpose.credit += way.mana
    purpose.aids = [ways for ways in purpose.aids if way not in ways]


def _tap_aids(game: Game, purpose: Proposal) -> Play[None]:
    """They become tapped together, so "one or more" triggers once (603.2c)."""
    refs, purpose.to_tap = purpose.to_tap, []
    if len([obj for obj in game.lookup(refs) if not obj.tapped]) < len(refs):
        raise Rewind
    for ref in refs:
        purpose.ctx.record(Verb.CONVOKED, ref, 1)
    yield from happen(game, [SetTapped(ref, tapped=True, seat=purpose.seat) for ref in refs])


def _exile_aids(game: Game, purpose: Proposal) -> Play[None]:
    """The cards leave together, so "one or more" triggers once (603.2c)."""
    cards = game.lookup(purpose.to_exile)
    if len(cards) < len(purpose.to_exile):
        raise Rewind
    purpose.to_exile = []
    yield from move(game, cards, EXILE, Verb.EXILED, purpose.ctx)


def resolve_mana_ability(game: Game, own: Proposal, obj: Obj, ability: Activated) -> Play[None]:
    """Rule 605.3b: once paid for, it resolves at once."""
    count_activation(game, obj, ability)
    types, taps = obj.chars.types, shape_of(ability).taps
    if taps and types & LAND and (TurnNote.TAPPED_LAND, own.seat) not in game.uses:
        game.use((TurnNote.TAPPED_LAND, own.seat))
    noticed = EventKind.ACTIVATE in game.index.triggers
    # The turn's history leaves out the common activations that no card asks about.
    if noticed or types & (ARTIFACT | PLANESWALKER) or ability.tag is Tag.EXHAUST:
        event = Activation(obj.id, own, NOBODY, 1, Manner.FOR_MANA)
        event.tag, event.verb = ability.tag, Verb.TAPPED if taps else None
        if noticed:
            announce(game, event)
        else:
            game.history.append(event)
    yield from ability.effect.run(game, own.ctx)
    refresh(game)


def _scripted(play: Play[None], script: list[list[int]]) -> Play[None]:
    """Run `play`, answering its decisions about mana from the script."""
    answers = script[::-1]
    try:
        decision = next(play)
        while True:
            if decision.topic.startswith("mana") and answers:
                picks = answers.pop()
            else:
                picks = yield decision
            decision = play.send(picks)
    except StopIteration:
        return


def _payers(
    game: Game, purpose: Proposal, bill: Bill, masks: list[int] | None = None
) -> list[Mana] | None:
    """The mana that pays the bill. Restricted mana goes first, and then the least useful."""
    pool = [mana for mana in game.players[purpose.seat].pool if mana.can_pay_for(game, purpose)]
    if purpose.sources is not None:
        pool = [mana for mana in pool if purpose.accepts(game, mana.ctx.source)]
    if len(pool) > len(bill.pips):
        planned = set(masks or [])
        pool.sort(key=lambda m: (m.mask not in planned, not m.riders, m.color & ANY_COLOR != 0))
        if masks:
            exact = match([1 << mana.mask for mana in pool], [1 << mask for mask in masks])
            pool = [pool[unit] for unit in exact] if exact is not None else pool
    pool = purpose.credit + pool
    pips = purpose.loosened(bill.pips)
    payers = match([mana.mask for mana in pool], pips)
    return None if payers is None else [pool[unit] for unit in payers]


def _spend(game: Game, purpose: Proposal, bill: Bill, masks: list[int] | None = None) -> Play[bool]:
    payers = _payers(game, purpose, bill, masks)
    if payers is None:
        return False
    player = game.players[purpose.seat]
    credit = {id(mana) for mana in purpose.credit}
    spent = [mana for mana in payers if id(mana) not in credit]
    gone = {id(mana) for mana in spent}
    player.pool = tuple([mana for mana in player.pool if id(mana) not in gone])
    purpose.spent += spent
    game.cache.state_changed()
    for mana in spent:
        for rider in mana.riders:
            rider.spent(game, mana.ctx, purpose)
    if bill.life:
        purpose.life_paid += bill.life
        yield from happen(game, [life_payment(purpose.seat, bill.life, purpose.ctx)])
    return True
