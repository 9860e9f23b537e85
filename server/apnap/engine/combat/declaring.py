"""Asking a player to declare attackers or blockers, and to pay for them."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from apnap.engine.combat.requirements import Declaration, Pair
from apnap.engine.model import ask
from apnap.engine.model.abilities import Costs
from apnap.engine.model.context import Ctx
from apnap.engine.model.game import Game
from apnap.engine.model.kinds import Effect, Rule
from apnap.engine.model.lasting import Bound
from apnap.engine.model.mana_cost import ManaCost
from apnap.engine.model.node import Play
from apnap.engine.model.rule_keys import RuleKey
from apnap.engine.rules.rule_changes import Ruling
from apnap_protocol.decisions import Decision, Kind, Option

Payment = Callable[[Costs], Effect]
"""Makes the instruction to pay a cost to attack or block (508.1h, 509.1d)."""


def applies(game: Game, bound: Bound, ref: int, other: int) -> bool:
    return isinstance(bound.node, Rule) and bound.node.applies(game, bound.ctx, ref, other)


def numbers_between(game: Game, key: RuleKey, ref: int, other: int) -> list[int]:
    """The number of each effect that imposes `key` on `ref` with respect to `other`."""
    return [
        bound.node.number(game, bound.ctx)
        for bound in game.rules_on(key, ref)
        if isinstance(bound.node, Rule) and bound.node.applies(game, bound.ctx, ref, other)
    ]


def add_requirements(game: Game, declaration: Declaration, key: RuleKey) -> None:
    """A requirement that any of a creature's targets would meet counts once."""
    for creature, targets in declaration.targets.items():
        for bound in game.rules_on(key, creature):
            rule = bound.node
            assert isinstance(rule, Rule)
            met = targets
            if rule != Ruling(key):
                met = [t for t in targets if rule.applies(game, bound.ctx, creature, t)]
            if len(met) == len(targets):
                declaration.musts[creature] = declaration.musts.get(creature, 0) + 1
            for target in met if len(met) < len(targets) else []:
                pair = (creature, target)
                declaration.pair_musts[pair] = declaration.pair_musts.get(pair, 0) + 1


def _toll(game: Game, declaration: Declaration, pair: Pair) -> int:
    key = RuleKey.ATTACK_COST if declaration.verb == "attack" else RuleKey.BLOCK_COST
    return sum(numbers_between(game, key, pair[0], pair[1]))


def declare(game: Game, seat: int, declaration: Declaration, paying: Payment) -> Play[list[Pair]]:
    """A player who will not or cannot pay declares again, without what has a cost."""
    if RuleKey.ATTACK_COST in game.index.rules or RuleKey.BLOCK_COST in game.index.rules:
        every = [(one, t) for one, targets in declaration.targets.items() for t in targets]
        declaration.tolled = {pair for pair in every if _toll(game, declaration, pair)}
    while declaration.targets:
        pairs = yield from _ask(game, seat, declaration)
        toll = sum([_toll(game, declaration, pair) for pair in declaration.tolled & set(pairs)])
        if not toll or (yield from _pay(game, seat, declaration, pairs, toll, paying)):
            return pairs
        free = {
            one: [target for target in targets if (one, target) not in declaration.tolled]
            for one, targets in declaration.targets.items()
        }
        declaration.targets = {one: targets for one, targets in free.items() if targets}
    return []


def _ask(game: Game, seat: int, declaration: Declaration) -> Play[list[Pair]]:
    creatures, targets, best = list(declaration.targets), declaration.targets, declaration.best()
    shared = {id(own): own for own in targets.values()}  # like blockers have one list between them
    lists = {key: tuple(own) for key, own in shared.items()}
    options = [
        Option(game.name_of(r), r, "", "", lists[id(targets[r])], declaration.capacity.get(r, 1))
        for r in creatures
    ]
    places = {one: place for place, one in enumerate(creatures)} if best else {}
    default = [n for one, t in best for n in (places[one], targets[one].index(t))]
    kind, most = Kind(declaration.verb), sum([option.amount for option in options])
    decision = Decision(kind, seat, f"Declare {declaration.verb}ers", options, default, 0, most)
    picks = yield from ask.ask(game, decision, partial(_problem, declaration, best))
    return _pairs_of(declaration, picks)


def _pairs_of(declaration: Declaration, picks: list[int]) -> list[Pair]:
    creatures, targets = list(declaration.targets), declaration.targets
    chosen = [creatures[index] for index in picks[::2]]
    return [(one, targets[one][n]) for one, n in zip(chosen, picks[1::2], strict=True)]


def _problem(declaration: Declaration, best: list[Pair], picks: list[int]) -> str | None:
    return declaration.problem(_pairs_of(declaration, picks), best)


def _pay(
    game: Game, seat: int, declaration: Declaration, pairs: list[Pair], toll: int, paying: Payment
) -> Play[bool]:
    """Attackers are tapped before the cost is paid (508.1f), so they cannot make the mana."""
    tapping = game.lookup([one for one, _ in pairs]) if declaration.verb == "attack" else []
    tapping = [obj for obj in tapping if not obj.has("vigilance")]
    for obj in tapping:
        obj.tapped = True
    payment, ctx = paying(Costs(ManaCost(toll))), Ctx(pairs[0][0], seat)
    prompt = f"Pay {{{toll}}} to {declaration.verb}?"
    paid = payment.possible(game, ctx) and (yield from ask.confirm(game, seat, prompt, topic="pay"))
    if paid:
        yield from payment.run(game, ctx)
    for obj in tapping:
        obj.tapped = False
    return paid
