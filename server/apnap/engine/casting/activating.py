"""Activating abilities (602), and putting triggered ones on the stack (603.3)."""

from __future__ import annotations

from apnap.engine.casting import announcing
from apnap.engine.casting.activations import Activation
from apnap.engine.casting.costs import TapSelf, is_too_new
from apnap.engine.casting.extras import aids_among
from apnap.engine.casting.legality import (
    Obstacle,
    activation_obstacle,
    count_activation,
    exhausted_sources,
)
from apnap.engine.casting.mana.payment import resolve_mana_ability
from apnap.engine.casting.mana.supply import Supply, supply_of
from apnap.engine.casting.mana.ways import mana_context
from apnap.engine.casting.proposal import Proposal
from apnap.engine.casting.shapes import shape_of
from apnap.engine.casting.spells import log_action, note_payment
from apnap.engine.casting.targets import can_aim, choose_modes, choose_targets, targeting_events
from apnap.engine.casting.total import OtherActivationCost, total_cost
from apnap.engine.model import ask
from apnap.engine.model.abilities import Activated, Costs, Stackable
from apnap.engine.model.aims import aims_of
from apnap.engine.model.card import BLANK, NO_CARD
from apnap.engine.model.context import Ctx
from apnap.engine.model.event_terms import EventKind, Verb
from apnap.engine.model.events import Event
from apnap.engine.model.game import EVERYONE, Game
from apnap.engine.model.lasting import Bound
from apnap.engine.model.limits import spend_work
from apnap.engine.model.memory import Memory
from apnap.engine.model.node import Play, alike
from apnap.engine.model.notes import Note
from apnap.engine.model.objects import Obj
from apnap.engine.model.rule_keys import RuleKey
from apnap.engine.model.tags import Tag
from apnap.engine.model.terms import ANY_TYPE, EXILE, GRAVEYARD, HIDDEN, NOBODY, STACK
from apnap.engine.phrases.filters import Among, Non
from apnap.engine.phrases.selectors import Fixed
from apnap.engine.rules.pipeline import commit
from apnap.engine.rules.sagas import tell_final_chapter
from apnap.engine.rules.triggers import ability_of, run_immediate
from apnap_protocol.decisions import Option


def ability_obstacle(game: Game, supply: Supply, obj: Obj, ability: Activated) -> Obstacle | None:
    """Why the ability cannot be activated now, costs and targets included, if it cannot."""
    seat = supply.seat
    found = activation_obstacle(game, seat, obj, ability)
    if found is not None:
        return found
    for part in ability.cost.parts:
        if isinstance(part, TapSelf) and obj.tapped != part.untap:
            return ("it is untapped", "107.6") if part.untap else ("it is tapped", "107.5")
        if isinstance(part, TapSelf) and is_too_new(game, obj):
            return "you have not controlled it since your turn began", "302.6"
    proposal = _propose(game, obj, Ctx(obj.id, seat), ability)
    found = announcing.obstacle(game, supply, proposal, ability.cost, aims_of(ability))
    if found is not None and RuleKey.COST in game.index.rules:
        return None if _payable_costs(game, supply, obj, ability) else found
    return found


def _payable_costs(game: Game, supply: Supply, obj: Obj, ability: Activated) -> list[Costs]:
    """Rule 118.9: alternative costs, and then the ability's own; none if there is only its own."""
    choices: list[Costs] = []
    for bound in game.rules_on(RuleKey.COST, supply.seat):
        if isinstance(bound.node, OtherActivationCost):
            other = bound.node.instead(game, bound.ctx, obj, ability)
            choices += [other] if other is not None and other not in choices else []
    if choices and ability.cost not in choices:
        choices.append(ability.cost)
    proposal, aims = _propose(game, obj, Ctx(obj.id, supply.seat), ability), aims_of(ability)
    return [one for one in choices if not announcing.obstacle(game, supply, proposal, one, aims)]


def _choose_cost(game: Game, seat: int, obj: Obj, ability: Activated) -> Play[Costs]:
    choices = _payable_costs(game, supply_of(game, seat), obj, ability)
    if len(choices) < 2:
        return choices[0] if choices else ability.cost
    labels = [choice.text() for choice in choices]
    return choices[
        (yield from ask.pick_word(game, seat, "Pay which cost?", labels, obj.id, "cost"))
    ]


def _propose(game: Game, obj: Obj, ctx: Ctx, ability: Activated) -> Proposal:
    proposal = Proposal(ctx.controller, obj, ctx, ability)
    if not ability.special and game.ruled(
        RuleKey.SPENDS_MANA_AS_ANY_COLOR_ON_ABILITIES, ctx.controller, obj.id
    ):
        proposal.any_mana = ANY_TYPE
    if ability.tag is Tag.EXHAUST and game.ruled(RuleKey.EXHAUSTS_ANEW, ctx.controller):
        proposal.sources = Non(Among(Fixed(exhausted_sources(game, ctx.controller))))  # 702.177b
    if ability.modifiers:
        proposal.aids = aids_among(game, ctx, list(ability.modifiers))
    return proposal


def _stack(game: Game, ability: Stackable, ctx: Ctx) -> Obj:
    obj = Obj(game.new_id(), NO_CARD, BLANK.chars(), ctx.controller, STACK)
    obj.ability, obj.ctx, ctx.stack_id = ability, ctx, obj.id
    game.place(obj)
    return obj


def activate(game: Game, seat: int, obj: Obj, ability: Activated, *, by_hand: bool) -> Play[None]:
    """Rule 602.2. Mana abilities (605.3b) and special actions (116) skip the stack."""
    nested, aims = announcing.begin_proposal(game), aims_of(ability)
    for_mana = any(other is ability for other in obj.chars.kit.mana)
    ctx = mana_context(obj, ability, seat) if for_mana else Ctx(obj.id, seat)
    proposal = _propose(game, obj, ctx, ability)
    proposal.by_hand, costs = by_hand, ability.cost
    if RuleKey.COST in game.index.rules:
        costs = yield from _choose_cost(game, seat, obj, ability)
    stacked = None if for_mana or ability.special else _stack(game, ability, ctx)
    if stacked is not None and obj.zone & HIDDEN:
        game.show(obj, EVERYONE)  # 602.2a
    name = game.name_of(obj.id)
    costs = yield from announcing.choose_announced(game, proposal, costs, aims)
    yield from announcing.announce_choices(game, proposal, costs, aims)
    yield from announcing.pay_total(game, proposal, total_cost(game, proposal, costs))
    game.proposing = nested
    if for_mana:
        yield from resolve_mana_ability(game, proposal, obj, ability)
        return
    count_activation(game, obj, ability)
    if stacked is None:
        yield from ability.effect.run(game, ctx)
        return
    log_action(game, "activate", f"${seat} activates {name}", ctx)
    activated = Activation(obj.id, proposal, stacked.id, ctx.x)
    activated.tag, activated.verb = ability.tag, Verb.TAPPED if shape_of(ability).taps else None
    if shape_of(ability).asks_payment:
        note_payment(game, stacked.recast(), proposal)
    events = [activated, *targeting_events(stacked, ctx)]
    if ability.tag is Tag.CYCLING:
        card = game.objects[ctx.moved.get(obj.id, obj.id)]
        if ctx.x and card.zone & (GRAVEYARD | EXILE):
            card.note(Note.X, ctx.x)  # 107.3e
        events.append(Event(EventKind.CYCLE, card.id, seat))
    commit(game, events)


def stack_triggers(game: Game) -> Play[None]:
    """Rule 603.3b: each player, in APNAP order, stacks theirs in the order that they choose."""
    yield from run_immediate(game)
    waiting, game.waiting = game.waiting, []
    later = [bound for bound in waiting if EventKind.TRIGGER in ability_of(bound).trigger.kinds()]
    if later and len(later) < len(waiting):  # those that another's triggering set off go on top
        waiting, game.waiting = [bound for bound in waiting if bound not in later], later
    for seat in game.apnap():
        own = [bound for bound in waiting if bound.ctx.controller == seat]
        if len(own) > 1 and (game.ask_forced or not all(alike(b.node, own[0].node) for b in own)):
            options = [Option(_label(game, bound), bound.ctx.source) for bound in own]
            prompt = "Order your triggers: the first goes on the stack first, and resolves last"
            order = yield from ask.order(game, seat, prompt, options, "triggers")
            own = [own[place] for place in order]
        for bound in own:
            spend_work(game, 1)
            yield from _stack_trigger(game, bound)


def _label(game: Game, bound: Bound) -> str:
    return ability_of(bound).line().replace("~", game.name_of(bound.ctx.source))


def _stack_trigger(game: Game, bound: Bound) -> Play[None]:
    ability, ctx = ability_of(bound), bound.ctx.copy()
    aims, name = aims_of(ability), game.name_of(ctx.source)
    ctx.actor = ctx.controller
    ctx.modes, ctx.stack_id = (), NOBODY
    ctx.inherited, ctx.targets = {**ctx.inherited, **ctx.targets}, {}
    if EventKind.FINAL_CHAPTER_TRIGGERS in game.index.triggers:
        tell_final_chapter(game, ability, ctx, EventKind.FINAL_CHAPTER_TRIGGERS)
    if RuleKey.CANT_BE_TARGETED_BY_ACTIVATED in game.index.rules:
        ctx.set_number(Memory.TRIGGERING, ctx.numbers.get(Memory.TRIGGERING, 0))
    if not can_aim(game, ctx, aims):
        game.log("trigger", f"The trigger of {name} has no legal target", "603.3d")
        game.unsettled = True  # a Saga or a dungeon may have been waiting for it (704.5s)
        return
    obj = _stack(game, ability, ctx)
    yield from choose_modes(game, ctx, aims)
    yield from choose_targets(game, ctx, aims)
    log_action(game, "trigger", f"{name} triggers", ctx)
    if ctx.targets:
        commit(game, targeting_events(obj, ctx))
