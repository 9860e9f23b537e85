"""Every way in which a player could make mana now."""

from __future__ import annotations

from itertools import combinations, islice, product
from typing import Final

from apnap.engine.casting.announced import first_open
from apnap.engine.casting.costs import TAP_SELF, CounterCost
from apnap.engine.casting.legality import activation_obstacle
from apnap.engine.casting.mana.production import TAPPED_FOR_MANA
from apnap.engine.casting.proposal import Proposal
from apnap.engine.casting.total import is_mana_taxed, total_cost
from apnap.engine.model.abilities import Activated, Costs
from apnap.engine.model.card import Kit
from apnap.engine.model.context import Ctx
from apnap.engine.model.event_terms import EventKind
from apnap.engine.model.game import Game
from apnap.engine.model.kinds import SHOWS, SPENDS, TAPS, Ability, Effect
from apnap.engine.model.mana_cost import FREE, GENERIC, SNOW_MANA, ManaCost, mana_cost
from apnap.engine.model.mana_pool import Mana
from apnap.engine.model.node import walk
from apnap.engine.model.objects import Obj
from apnap.engine.model.rule_keys import RuleKey
from apnap.engine.model.terms import BATTLEFIELD, CREATURE, SNOW
from apnap.engine.phrases.amounts import X
from apnap_protocol.decisions import Decision, Kind

_JUST_TAP: Final = Costs(FREE, (TAP_SELF,))
MAX_WAYS: Final = 600
"""Ways tried for one ability."""
MAX_REPEATS: Final = 30
"""Activations of one ability, with no object in its cost, in one automatic payment."""

Use = tuple[int, int]
"""An object, and whether it is tapped or spent."""
Pips = tuple[int, ...]


class Way:
    """One activation of a mana ability, with every choice made."""

    __slots__ = ("ability", "chosen", "cost", "life", "mana", "obj", "script", "tier", "uses", "x")

    def __init__(self, obj: Obj, ability: Activated | None, mana: list[Mana]) -> None:
        self.obj = obj
        self.ability = ability  # None where the object pays directly, as with convoke
        self.mana = mana
        self.script: list[list[int]] = []  # the answers to its decisions about mana
        self.chosen: list[list[int]] = []  # the objects for each part of its cost
        self.uses: list[Use] = []
        self.cost: ManaCost = FREE
        self.life = 0
        self.x = 0
        self.tier = 0  # see Cost.reluctance


def plain_colors(ability: Activated) -> int:
    """The choice of types, if all that the ability does is tap for one mana; else 0."""
    facts, effect = ability.facts, ability.effect
    if facts.plain_mana < 0:
        just_taps = ability == Activated(_JUST_TAP, effect, tag=ability.tag)
        facts.plain_mana = sum(effect.plain_mana()) if just_taps else 0
    return facts.plain_mana


def plain_kit(kit: Kit) -> int:
    if kit.plain_mana < 0:
        masks = [plain_colors(ability) for ability in kit.mana]
        kit.plain_mana = 0
        for mask in masks if all(masks) else []:
            kit.plain_mana |= mask | GENERIC
    return kit.plain_mana


class Supply:
    """A player's mana sources. Plain ones, as most are, need no more than a mask each."""

    __slots__ = ("masks", "others", "plain", "pool", "seat")

    def __init__(self, game: Game, seat: int, wanted: Pips = ()) -> None:
        """Mana "in any combination" is all of one type, or mixed to suit the `wanted` symbols."""
        self.seat = seat
        self.pool = game.players[seat].pool
        self.plain: list[Obj] = []
        self.masks: list[int] = []
        self.others: list[list[Way]] = []  # at most one way of each list can be taken
        index = game.index
        altered = EventKind.MANA in index.triggers or EventKind.MANA in index.replacements
        altered = altered or RuleKey.CANT_ACTIVATE in index.rules
        altered = altered or (RuleKey.COST in index.rules and is_mana_taxed(game, seat))
        for obj in index.makers:
            if obj.controller != seat:
                continue
            chars = obj.chars
            mask = 0 if altered or obj.zone != BATTLEFIELD else plain_kit(chars.kit)
            if not mask:
                self.others.extend(_sources_of(game, obj, seat, wanted))
            elif not (obj.tapped or (chars.types & CREATURE and obj.is_summoning_sick())):
                self.plain.append(obj)
                self.masks.append(mask | SNOW_MANA if chars.supertypes & SNOW else mask)

    def wanted(self, pips: Pips) -> Pips:
        """These symbols, and those in the costs of the ways that might help to pay them."""
        for ways in self.others:
            for own in {way.cost.pips for way in ways}:
                pips += own
        return pips

    def toward(self, game: Game, cost: ManaCost) -> Supply:
        """The same sources, with the combinations of mana that could matter to this cost."""
        for ways in self.others:
            if any(len(picks) > 1 for way in ways for picks in way.script):
                wanted = self.wanted(cost.pips)
                return Supply(game, self.seat, wanted) if len(set(wanted)) > 1 else self
        return self


def plain_ways(obj: Obj, seat: int) -> list[Way]:
    ways: list[Way] = []
    ctx, snow = obj.context(), bool(obj.chars.supertypes & SNOW)
    for ability in obj.chars.kit.mana:
        choices = ability.effect.plain_mana()
        for place, choice in enumerate(choices):
            way = Way(obj, ability, [Mana(choice, seat, ctx, snow, ())])
            way.script = [[place]] if len(choices) > 1 else []
            way.chosen, way.uses = [[obj.id]], [(obj.id, TAPS)]
            ways.append(way)
    return ways


def mana_context(obj: Obj, ability: Activated, seat: int) -> Ctx:
    ctx = Ctx(obj.id, seat)
    if TAP_SELF in ability.cost.parts:
        ctx.set_number(TAPPED_FOR_MANA, 1)  # 106.12
    return ctx


def _sources_of(game: Game, obj: Obj, seat: int, wanted: Pips) -> list[list[Way]]:
    """The object's ways, grouped by the first object that they use up."""
    groups: dict[Use, list[Way]] = {}
    repeated: list[list[Way]] = []
    for ability in obj.chars.kit.mana:
        if not ability.zone & obj.zone or ability.cost.mana.x or ability.instant:
            continue
        ctx, parts = mana_context(obj, ability, seat), ability.cost.parts
        if first_open(ability.cost) is not None or not all(
            part.payable(game, ctx) for part in parts
        ):
            continue
        if activation_obstacle(game, seat, obj, ability) is not None:
            continue
        ways = _ways_of(game, obj, ability, ctx, wanted)
        varies = any(isinstance(part, CounterCost) and part.amount == X() for part in parts)
        for x in range(1, MAX_REPEATS if varies else 0):
            ctx.x = x
            if not all(part.payable(game, ctx) for part in parts):
                break
            ways += _ways_of(game, obj, ability, ctx, wanted)
        if ways and not ways[0].uses:
            limits = [part.repeats(game, ctx) for part in parts]
            limits += [1] * bool(ability.per_turn or ability.per_game)
            repeated += [ways] * min([MAX_REPEATS if parts else 5, *limits])
        for way in ways:
            if way.uses:
                once = ability.per_turn or ability.per_game
                groups.setdefault((obj.id, SHOWS) if once else way.uses[0], []).append(way)
    return [*groups.values(), *repeated]


def _ways_of(game: Game, obj: Obj, ability: Activated, ctx: Ctx, wanted: Pips) -> list[Way]:
    parts = ability.cost.parts
    needs = [part.need(game, ctx) for part in parts]
    picks = [
        list(islice(combinations(need.candidates, need.count), MAX_REPEATS)) if need else [()]
        for need in needs
    ]
    tier = max([_hurts(ability.effect), *[part.reluctance() for part in parts]])
    price = ability.cost.mana
    if RuleKey.COST in game.index.rules or ability.discount:
        price = total_cost(game, Proposal(ctx.controller, obj, ctx, ability), ability.cost).mana
    ways: list[Way] = []
    for chosen in product(*picks):
        uses = [
            (ref, need.use)
            for need, refs in zip(needs, chosen, strict=True)
            if need is not None and need.use != SHOWS
            for ref in refs
        ]
        if len(set(uses)) < len(uses):
            continue
        paid = ctx.copy()
        paid.remember("sacrificed", [ref for ref, use in uses if use == SPENDS])
        for part in parts:
            if isinstance(part, CounterCost) and not part.put:
                paid.set_number("counters removed", part.amount.count(game, ctx))
        for script, mana in _outcomes_with_counters(game, obj, ability.effect, paid, wanted):
            way = Way(obj, ability, mana)
            way.script, way.chosen, way.uses = script, [list(refs) for refs in chosen], uses
            way.cost, way.tier, way.x = price, tier, ctx.x
            way.life = sum([part.life(game, ctx) for part in parts])
            ways.append(way)
    return ways


def _outcomes_with_counters(
    game: Game, obj: Obj, effect: Effect, ctx: Ctx, wanted: Pips
) -> list[tuple[list[list[int]], list[Mana]]]:
    """An ability may put a counter on its source, and then count it for its mana."""
    counters = obj.counters
    for kind, count in effect.first_counters(game, ctx).items():
        obj.counters = {**counters, kind: counters.get(kind, 0) + count}
    outcomes = outcomes_of(game, effect, ctx, wanted)
    obj.counters = counters
    return outcomes


def _hurts(effect: Effect) -> int:
    """1 if the ability does more than add mana, as a land that damages its controller does."""
    effects = [node for node in walk(effect, Ability) if isinstance(node, Effect)]
    return int(any(not (node.adds_mana() or node.only_arranges()) for node in effects))


def outcomes_of(
    game: Game, effect: Effect, ctx: Ctx, wanted: Pips = ()
) -> list[tuple[list[list[int]], list[Mana]]]:
    """Each different lot of mana, found by running the preview with every script of answers."""
    found: dict[tuple[int, ...], tuple[list[list[int]], list[Mana]]] = {}
    scripts: list[list[list[int]]] = [[]]
    applying = game.applying
    for script in islice(scripts, MAX_WAYS):
        preview = effect.preview(game, ctx.copy())
        try:
            decision = next(preview)
            for picks in script:
                decision = preview.send(picks)
        except StopIteration as stop:
            mana: list[Mana] = stop.value
            if mana:
                found.setdefault(tuple(sorted([m.mask for m in mana])), (script, mana))
        else:
            scripts.extend([[*script, picks] for picks in _answers(decision, wanted)])
        game.applying = applying  # an abandoned preview does not restore it
    return list(found.values())


def _answers(decision: Decision, wanted: Pips) -> list[list[int]]:
    count, total = len(decision.options), decision.max
    if decision.kind is not Kind.DIVIDE:
        return [[index] for index in range(count)]
    found = [[total * (place == main) for place in range(count)] for main in range(count)]
    types = [mana_cost(option.label).pips[0] for option in decision.options]
    useful = [min(total, sum([bool(pip & kind) for pip in wanted])) for kind in types]
    used = min(total, sum(useful))
    for shares in product(*[range(most + 1) for most in useful]):
        if sum(shares) == used and len(found) < MAX_WAYS:
            found.append([shares[0] + total - used, *shares[1:]])
    return found
