"""Declaring attackers and blockers."""

from __future__ import annotations

from apnap_sdk.bots.heuristic.fighting import Fighter, fight, life_worth, plan_blocks, trade
from apnap_sdk.bots.heuristic.judge import Judge
from apnap_sdk.decision import Answer, Decision, Option
from apnap_sdk.view import Card, Player

_CROWD = 10  # with more creatures than this, attackers are weighed in batches
_TRICK = 2.3  # what the card spent on a trick is worth


def attack(judge: Judge, decision: Decision) -> Answer:
    """Start from everything, and hold back creatures for as long as that is better."""
    options = {option.raw.ref: option for option in decision.options}
    required = {decision.options[index].raw.ref for index in decision.raw.default[::2]}
    able = [judge.fighter(option.card) for option in options.values()]
    able = [one for one in able if one.power > 0 or one.id in required]
    reached = {ref for option in options.values() for ref in option.raw.targets}
    foes = [foe for foe in judge.view.opponents if foe.seat in reached] or judge.view.opponents
    plans = [(_plan(judge, able, required, foe), foe) for foe in foes]
    (_, attackers), foe = max(plans, key=lambda plan: plan[0][0])
    lethal = sum([one.power for one in attackers]) >= foe.life
    walkers = [] if lethal else [c for c in foe.battlefield if "Planeswalker" in c.types]
    loyalty = {walker.id: walker.counters.get("loyalty", 0) for walker in walkers}
    pairs: list[tuple[Option, Card | Player]] = []
    for attacker in attackers:
        option = options[attacker.id]
        wanted = [ref for ref, left in loyalty.items() if left > 0] + [foe.seat]
        targets = {target.id: target for target in option.targets}
        ref = next((ref for ref in wanted if ref in targets), option.raw.targets[0])
        if ref in loyalty:
            loyalty[ref] -= attacker.power
        pairs.append((option, targets[ref]))
    return decision.declare(pairs)


def _plan(
    judge: Judge, able: list[Fighter], required: set[int], foe: Player
) -> tuple[float, list[Fighter]]:
    chosen = sorted(able, key=lambda one: (one.toughness, one.power))
    best = _weigh(judge, chosen, foe), chosen
    while True:
        optional = [one for one in chosen if one.id not in required]
        if not optional:
            return best
        size = 1 if len(able) <= _CROWD else len(able) // 4
        batches = [{o.id for o in optional[n : n + size]} for n in range(0, len(optional), size)]
        smaller = [[one for one in chosen if one.id not in batch] for batch in batches]
        score, chosen = max([(_weigh(judge, s, foe), s) for s in smaller], key=lambda t: t[0])
        if score > best[0]:
            best = score, chosen


def _weigh(judge: Judge, attackers: list[Fighter], foe: Player) -> float:
    """What the attack gains against sensible blocks, less what it lets them do next turn."""
    me = judge.view.me
    guards = [judge.fighter(card) for card in foe.creatures if not card.tapped]
    blocks = plan_blocks(attackers, guards, foe.life)
    score, through, life = 0.0, 0, me.life
    away: set[int] = set()
    surprise, trick = 0.0, judge.trick
    for attacker in attackers:
        outcome = fight(attacker, blocks.get(attacker.id, []))
        score += trade(attacker, outcome)
        if trick is not None and attacker.id in blocks:
            big = attacker._replace(
                power=attacker.power + trick.amount, toughness=attacker.toughness + trick.toughness
            )
            gain = trade(big, fight(big, blocks[attacker.id])) - trade(attacker, outcome)
            surprise = max(surprise, gain - _TRICK)
        through += outcome.through
        life += attacker.power * ("lifelink" in attacker.traits)
        away.update([dead.id for dead in outcome.dead])
        if outcome.attacker_dies or "vigilance" not in attacker.traits:
            away.add(attacker.id)
    score += surprise + life_worth(foe.life, through)
    if through >= foe.life:
        return score + 200
    home = [judge.fighter(c) for c in me.creatures if not c.tapped and c.id not in away]
    raiders = [judge.fighter(card) for card in foe.creatures if card.id not in away]
    raiders = [one for one in raiders if not one.traits & {"defender", "can't attack"}]
    back = plan_blocks(raiders, home, life)
    damage = sum([fight(one, back.get(one.id, [])).through for one in raiders])
    return score - 0.6 * life_worth(life, damage)


def block(judge: Judge, decision: Decision) -> Answer:
    options = {option.raw.ref: option for option in decision.options}
    cards, mine = judge.view.cards, {card.id for card in judge.view.me.battlefield}
    coming = [c for c in cards.values() if c.raw.attacking in mine | {judge.view.seat}]
    picks = decision.raw.default
    required = list(zip(picks[::2], picks[1::2], strict=True))
    busy = {decision.options[index].raw.ref for index, _ in required}
    stopped = {decision.options[index].raw.targets[target] for index, target in required}
    blocks = plan_blocks(
        [judge.fighter(card) for card in coming if card.id not in stopped],
        [judge.fighter(option.card) for ref, option in options.items() if ref not in busy],
        judge.view.me.life,
        lambda blocker, attacker: attacker.id in options[blocker.id].raw.targets,
    )
    pairs = [(options[one.id], cards[ref]) for ref, group in blocks.items() for one in group]
    return Answer((*picks, *decision.declare(pairs).picks))
