"""Every way in which one object could make mana now."""

from __future__ import annotations

from itertools import combinations, islice, product
from typing import Final

from apnap.engine.casting.costs import TAP_SELF, CounterCost
from apnap.engine.casting.legality import activation_obstacle
from apnap.engine.casting.proposal import Proposal
from apnap.engine.casting.shapes import recipe_of, shape_of, untaps
from apnap.engine.casting.total import total_cost
from apnap.engine.model.abilities import Activated, Costs
from apnap.engine.model.card import Kit
from apnap.engine.model.context import Ctx
from apnap.engine.model.event_terms import Verb
from apnap.engine.model.game import Game
from apnap.engine.model.kinds import SHOWS, SPENDS, TAPS, Effect
from apnap.engine.model.mana_cost import FREE, GENERIC, ManaCost, mana_cost
from apnap.engine.model.mana_pool import Mana
from apnap.engine.model.memory import Memory
from apnap.engine.model.objects import Obj
from apnap.engine.model.rule_keys import RuleKey
from apnap.engine.model.terms import SNOW
from apnap_protocol.decisions import Decision, Kind

_JUST_TAP: Final = Costs(FREE, (TAP_SELF,))
MAX_WAYS: Final = 600
"""Ways tried for one ability."""
MAX_REPEATS: Final = 30
"""Activations of one ability, with no object in its cost, in one automatic payment."""

Use = tuple[int, int]
"""An object, and whether it is tapped or spent."""
Pips = tuple[int, ...]
Outcome = tuple[list[list[int]], list[Mana]]
"""The answers to an effect's decisions, and the mana that it then adds."""


class Way:
    """One activation of a mana ability, with every choice made."""

    def __init__(
        self,
        obj: Obj,
        ability: Activated | None,
        mana: list[Mana],
        uses: list[Use],
        cost: ManaCost = FREE,
        life: int = 0,
    ) -> None:
        self.obj = obj
        self.ability = ability  # None where the object pays directly, as with convoke
        self.mana = mana
        self.uses = uses
        self.cost = cost
        self.price = 0 if cost is FREE else cost.value()
        self.life = life
        self.simple = bool(uses) and not (self.price or life)  # it takes only its own object
        for use in uses:
            self.simple = self.simple and use[0] == obj.id
        self.script: list[list[int]] = []  # the answers to its decisions about mana
        self.parts = ability.cost.parts if ability is not None else ()  # of its total cost
        self.chosen: list[list[int]] = []  # the objects for each of those
        self.x = 0
        self.tier = 0  # see Cost.reluctance


def union_of(ways: list[Way]) -> int:
    mask = 0
    for way in ways:
        for mana in way.mana:
            mask |= mana.mask
    return mask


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


def plain_ways(obj: Obj, seat: int) -> list[Way]:
    ways: list[Way] = []
    ctx, snow = obj.context(), bool(obj.chars.supertypes & SNOW)
    for ability in obj.chars.kit.mana:
        choices = ability.effect.plain_mana()
        for place, choice in enumerate(choices):
            way = Way(
                obj, ability, [Mana(choice, seat, ctx, snow=snow, riders=())], [(obj.id, TAPS)]
            )
            way.script = [[place]] if len(choices) > 1 else []
            way.chosen = [[obj.id]]
            ways.append(way)
    return ways


def mana_context(obj: Obj, ability: Activated, seat: int) -> Ctx:
    ctx = Ctx(obj.id, seat)
    if shape_of(ability).taps:
        ctx.set_number(Memory.TAPPED_FOR_MANA, 1)  # 106.12
    return ctx


def _usable_context(game: Game, obj: Obj, ability: Activated, seat: int) -> Ctx | None:
    """None if an automatic payment cannot begin to activate the ability now."""
    recipe = recipe_of(ability)
    if not (recipe.automatic and ability.zone & obj.zone) or (recipe.shape.taps and obj.tapped):
        return None
    ctx = mana_context(obj, ability, seat)
    for part in ability.cost.parts:
        if not part.payable(game, ctx):
            return None
    return ctx if activation_obstacle(game, seat, obj, ability) is None else None


def circumstances(game: Game, obj: Obj, seat: int) -> list[int] | None:
    """All that `ways_of` would read of the game, or None if that cannot be told.

    It leaves out effects on the production of mana and on the costs of abilities.
    """
    numbers: list[int] = []
    for ability in obj.chars.kit.mana:
        ctx, recipe = _usable_context(game, obj, ability, seat), recipe_of(ability)
        numbers.append(int(ctx is not None))
        if ctx is None:
            continue
        if not recipe.traceable:
            return None
        for part in ability.cost.parts:
            need = part.need(game, ctx)
            if need is not None:
                numbers += [need.count, len(need.candidates), *need.candidates]
            else:
                numbers += [part.life(game, ctx), part.repeats(game, ctx)]
        for condition in recipe.conditions:
            numbers.append(int(condition.holds(game, ctx)))
        for effect in recipe.adders:
            foreseen = effect.mana_numbers(game, ctx)
            if foreseen is None:
                return None
            numbers += foreseen
    return numbers


def ways_of(game: Game, obj: Obj, seat: int, wanted: Pips) -> list[list[Way]]:
    """The object's ways, grouped by the first object that they use up.

    Mana "in any combination" is all of one type, or mixed to suit the `wanted` symbols.
    """
    groups: dict[Use, list[Way]] = {}
    repeated: list[list[Way]] = []
    for ability in obj.chars.kit.mana:
        ctx, parts = _usable_context(game, obj, ability, seat), ability.cost.parts
        if ctx is None:
            continue
        ways = _ways_of(game, obj, ability, ctx, wanted)
        for x in range(1, MAX_REPEATS if recipe_of(ability).varies else 0):
            ctx.x = x
            if not all(part.payable(game, ctx) for part in parts):
                break
            ways += _ways_of(game, obj, ability, ctx, wanted)
        if ways and not ways[0].uses:
            limits = [part.repeats(game, ctx) for part in parts]
            if ability.activation.per_turn or ability.activation.per_game:
                limits.append(1)
            repeated += [ways] * min([MAX_REPEATS if parts else 5, *limits])
        for way in ways:
            if way.uses:
                once = ability.activation.per_turn or ability.activation.per_game
                groups.setdefault((obj.id, SHOWS) if once else way.uses[0], []).append(way)
    return [*groups.values(), *repeated]


def _ways_of(game: Game, obj: Obj, ability: Activated, ctx: Ctx, wanted: Pips) -> list[Way]:
    recipe, total = recipe_of(ability), ability.cost
    if RuleKey.COST in game.index.rules or ability.modifiers:
        total = total_cost(game, Proposal(ctx.controller, obj, ctx, ability), total)
    parts, price, tier = total.parts, total.mana, recipe.tier
    if parts is not ability.cost.parts:
        if not all(part.payable(game, ctx) for part in parts):
            return []
        tier = max([tier, *[part.reluctance() for part in parts]])
    needs = [part.need(game, ctx) for part in parts]
    picks = [
        list(islice(combinations(need.candidates, need.count), MAX_REPEATS)) if need else [()]
        for need in needs
    ]
    life = sum([part.life(game, ctx) for part in parts])
    ways: list[Way] = []
    outcomes: list[Outcome] | None = None
    for chosen in product(*picks):
        uses = [
            (ref, need.use)
            for need, refs in zip(needs, chosen, strict=True)
            if need is not None and need.use != SHOWS
            for ref in refs
        ]
        if len(set(uses)) < len(uses):
            continue
        spent = [ref for ref, use in uses if use == SPENDS]
        untapped = [ref for n, refs in enumerate(chosen) if untaps(parts[n]) for ref in refs]
        if outcomes is None or spent or untapped:  # the mana may depend on those
            paid = ctx.copy()
            paid.remember(Verb.SACRIFICED, spent)
            paid.remember(Verb.UNTAPPED, untapped)
            for part in parts:
                if isinstance(part, CounterCost) and not part.put:
                    paid.set_number(Verb.COUNTERS_REMOVED, part.amount.count(game, ctx))
            outcomes = _outcomes_with_counters(game, obj, ability.effect, paid, wanted)
        objects = [list(refs) for refs in chosen]
        for script, mana in outcomes:
            way = Way(obj, ability, mana, uses, price, life)
            way.script, way.chosen, way.tier, way.x = script, objects, tier, ctx.x
            way.parts = parts
            ways.append(way)
    return ways


def _outcomes_with_counters(
    game: Game, obj: Obj, effect: Effect, ctx: Ctx, wanted: Pips
) -> list[Outcome]:
    """An ability may put a counter on its source, and then count it for its mana."""
    counters = obj.counters
    for kind, count in effect.first_counters(game, ctx).items():
        obj.counters = {**counters, kind: counters.get(kind, 0) + count}
    outcomes = outcomes_of(game, effect, ctx, wanted)
    obj.counters = counters
    return outcomes


def outcomes_of(game: Game, effect: Effect, ctx: Ctx, wanted: Pips = ()) -> list[Outcome]:
    """Each different lot of mana, found by running the preview with every script of answers."""
    found: dict[tuple[int, ...], Outcome] = {}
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
    found = [[total if place == main else 0 for place in range(count)] for main in range(count)]
    types = [mana_cost(option.label).pips[0] for option in decision.options]
    useful = [min(total, sum([bool(pip & kind) for pip in wanted])) for kind in types]
    used = min(total, sum(useful))
    for shares in product(*[range(most + 1) for most in useful]):
        if sum(shares) == used and len(found) < MAX_WAYS:
            found.append([shares[0] + total - used, *shares[1:]])
    return found
