"""Asking a player to declare attackers or blockers, and to pay for them."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import partial

from apnap.engine.combat.requirements import Declaration, Escort, Pair
from apnap.engine.combat.tolls import total_toll
from apnap.engine.model import ask
from apnap.engine.model.abilities import NO_COST, Costs
from apnap.engine.model.context import Ctx
from apnap.engine.model.english import as_you
from apnap.engine.model.game import Game
from apnap.engine.model.kinds import Effect, Rule, Selector
from apnap.engine.model.lasting import Bound
from apnap.engine.model.memory import Memory
from apnap.engine.model.node import Play
from apnap.engine.model.objects import Obj
from apnap.engine.model.rule_keys import RuleKey
from apnap.engine.phrases.selectors import YOU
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


def add_escorts(game: Game, declaration: Declaration, key: RuleKey) -> None:
    """Restrictions that depend on what else is declared."""
    for creature in declaration.targets if key in game.index.rules else []:
        for bound in game.rules_on(key, creature):
            assert isinstance(bound.node, Rule)
            others = {r for r in declaration.targets if applies(game, bound, creature, r)}
            least = bound.node.number(game, bound.ctx)
            declaration.escorts.append(Escort(creature, others - {creature}, least))


@dataclass(frozen=True)
class Directed(Rule):
    """Another player, `by`, chooses its player's attackers or else their blocks."""

    by: Selector = YOU
    attacks: bool = field(default=False, kw_only=True)

    def key(self) -> RuleKey:
        return RuleKey.ATTACKS_AS_TOLD if self.attacks else RuleKey.BLOCKS_AS_TOLD

    def text(self) -> str:
        return f"has their {'attackers' if self.attacks else 'blocks'} chosen by {self.by.text()}"


def _chooser(game: Game, seat: int, verb: str) -> int:
    """The latest effect that says who chooses applies."""
    key, seats = RuleKey.ATTACKS_AS_TOLD if verb == "attack" else RuleKey.BLOCKS_AS_TOLD, [seat]
    for bound in game.rules_on(key, seat):
        if isinstance(bound.node, Directed):
            seats += bound.node.by.seats(game, bound.ctx)
    return seats[-1]


def declare(game: Game, seat: int, declaration: Declaration, paying: Payment) -> Play[list[Pair]]:
    """A player who will not or cannot pay declares again, without what has a cost."""
    key = RuleKey.ATTACK_COST if declaration.verb == "attack" else RuleKey.BLOCK_COST
    if key in game.index.rules:
        every = [(one, t) for one, targets in declaration.targets.items() for t in targets]
        declaration.tolled = {pair for pair in every if total_toll(game, key, [pair]) != NO_COST}
    while declaration.targets:
        pairs = yield from _ask(game, seat, declaration)
        if not declaration.tolled.intersection(pairs):
            return pairs
        if (yield from _pay(game, seat, declaration, pairs, total_toll(game, key, pairs), paying)):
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
    chooser = _chooser(game, seat, declaration.verb)
    if chooser != seat:
        decision.seat, decision.acts_for = chooser, seat
    picks = yield from ask.ask(game, decision, partial(_problem, declaration, best))
    pairs = _pairs_of(declaration, picks)
    if chooser != seat and kind is Kind.ATTACK and any(len(targets[r]) > 1 for r, _ in pairs):
        prompt = "Choose what those creatures attack"  # 508.1b is still their controller's
        decision = Decision(kind, seat, prompt, options, picks, 0, most)
        picks = yield from ask.ask(game, decision, partial(_others, declaration, best, pairs))
        pairs = _pairs_of(declaration, picks)
    return pairs


def _others(
    declaration: Declaration, best: list[Pair], chosen: list[Pair], picks: list[int]
) -> str | None:
    if {one for one, _ in chosen} != {one for one, _ in _pairs_of(declaration, picks)}:
        return "another player has chosen which creatures attack"
    return _problem(declaration, best, picks)


def _pairs_of(declaration: Declaration, picks: list[int]) -> list[Pair]:
    creatures, targets = list(declaration.targets), declaration.targets
    chosen = [creatures[index] for index in picks[::2]]
    return [(one, targets[one][n]) for one, n in zip(chosen, picks[1::2], strict=True)]


def _problem(declaration: Declaration, best: list[Pair], picks: list[int]) -> str | None:
    return declaration.problem(_pairs_of(declaration, picks), best)


def taps_to_attack(game: Game, obj: Obj) -> bool:
    """Rules 508.1f and 702.20b."""
    return not obj.has("vigilance") and not game.ruled(RuleKey.ATTACKS_UNTAPPED, obj.id)


def _pay(
    game: Game, seat: int, declaration: Declaration, pairs: list[Pair], toll: Costs, paying: Payment
) -> Play[bool]:
    """Attackers are tapped before the cost is paid (508.1f), so they cannot make the mana."""
    tapping = game.lookup([one for one, _ in pairs]) if declaration.verb == "attack" else []
    tapping = [obj for obj in tapping if taps_to_attack(game, obj)]
    for obj in tapping:
        obj.tapped = True
    payment, ctx = paying(toll), Ctx(pairs[0][0], seat)
    ctx.remember(Memory.DECLARED, [one for one, _ in pairs])
    doing = as_you(toll.doing())
    prompt = f"{doing[:1].upper()}{doing[1:]} to {declaration.verb}?"
    paid = payment.possible(game, ctx) and (yield from ask.confirm(game, seat, prompt, topic="pay"))
    if paid:
        yield from payment.run(game, ctx)
    for obj in tapping:
        obj.tapped = False
    return paid
