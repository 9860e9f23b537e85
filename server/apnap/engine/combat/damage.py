"""Combat damage (510)."""

from __future__ import annotations

from functools import partial
from typing import Final

from apnap.engine.combat.banding import bands_together
from apnap.engine.combat.unusual_assignment import assign_unusually, assigner
from apnap.engine.model import ask
from apnap.engine.model.events import Event
from apnap.engine.model.game import Game
from apnap.engine.model.limits import spend_work
from apnap.engine.model.node import Play
from apnap.engine.model.objects import Obj
from apnap.engine.model.rule_keys import RuleKey
from apnap.engine.model.terms import BATTLE
from apnap.engine.rules.damage import Damage, can_be_damaged
from apnap.engine.rules.lethal_damage import lethal_amount
from apnap.engine.rules.pipeline import happen
from apnap_protocol.decisions import Decision, Kind, Option

_OVER_PLANESWALKERS: Final = "trample over planeswalkers"


def _fighters(game: Game) -> list[Obj]:
    return game.lookup([*game.combat.attackers, *game.combat.blockers])


def _strikes_first(obj: Obj) -> bool:
    return obj.has("first strike") or obj.has("double strike")


def needs_first_damage(game: Game) -> bool:
    """Rule 510.4."""
    return any(_strikes_first(obj) for obj in _fighters(game))


def deal_combat_damage(game: Game, *, first: bool) -> Play[None]:
    combat, strikers = game.combat, _fighters(game)
    if first:
        strikers = [obj for obj in strikers if _strikes_first(obj)]
        combat.struck = {obj.id for obj in strikers}
    elif combat.struck:
        strikers = [o for o in strikers if o.id not in combat.struck or o.has("double strike")]
    events: list[Event] = []
    assigned: dict[int, list[Event]] = {}  # by what is to be dealt it
    for obj in sorted(strikers, key=partial(_counts_on_others, game)):
        spend_work(game, 1)
        amount = (
            obj.chars.toughness
            if game.ruled(RuleKey.ASSIGNS_TOUGHNESS, obj.id)
            else obj.chars.power
        )
        if amount > 0 and not game.ruled(RuleKey.ASSIGNS_NO_DAMAGE, obj.id):
            for ref, share in (yield from _assign(game, obj, amount, assigned)):
                if share:
                    events.append(Damage(game, obj.id, ref, share, combat=True, cause=None))
                    assigned.setdefault(ref, []).append(events[-1])
    yield from happen(game, events)  # 510.2: all at once


def _counts_on_others(game: Game, obj: Obj) -> bool:
    """Rule 702.19b: a trampler that shares a blocker assigns last, so that less is lethal."""
    combat = game.combat
    if obj.has(_OVER_PLANESWALKERS):
        return True
    if obj.id not in combat.blocked or not obj.has("trample"):
        return False
    return any(len(combat.blockers[ref]) > 1 for ref in combat.blockers_of(obj.id))


def _total(events: list[Event]) -> int:
    return sum([event.amount for event in events])


def _lethal(game: Game, source: Obj, creature: Obj, others: list[Event]) -> int:
    """Rules 702.19b and 702.2c: damage assigned by others in this step counts."""
    if any(game.objects[event.source].has("deathtouch") for event in others):
        return 0
    needed = lethal_amount(game, creature) - creature.damage - _total(others)
    return max(0, min(needed, 1) if source.has("deathtouch") else needed)


def _assign(
    game: Game, obj: Obj, amount: int, assigned: dict[int, list[Event]]
) -> Play[list[tuple[int, int]]]:
    """Rule 510.1: divided freely among the creatures; trample needs lethal damage on each."""
    combat = game.combat
    beyond: list[int] = []
    loyalty: list[int] = []  # of a planeswalker that is trampled over
    if game.index.rules and (unusual := (yield from assign_unusually(game, obj, amount))):
        return unusual
    if obj.id in combat.attackers:
        foes = game.lookup(combat.blockers_of(obj.id))
        defender = combat.attackers[obj.id]
        there = can_be_damaged(game, defender)
        if there and game.defender_of(defender) == combat.defenders[obj.id]:
            blocked = obj.id in combat.blocked
            if blocked and game.ruled(RuleKey.ASSIGNS_AS_THOUGH_UNBLOCKED, obj.id):
                return [(defender, amount)]
            if blocked and game.ruled(RuleKey.MAY_ASSIGN_DAMAGE_AS_THOUGH_UNBLOCKED, obj.id):
                prompt = f"Assign the damage of {obj.chars.name} as though it weren't blocked?"
                if (yield from ask.confirm(game, assigner(game, obj), prompt, obj.id)):
                    return [(defender, amount)]
            tramples = obj.has("trample") or obj.has(_OVER_PLANESWALKERS)
            beyond = [defender] if not blocked or tramples else []
        elif game.ruled(RuleKey.ASSIGNS_AS_THOUGH_UNBLOCKED, obj.id):
            foes = []  # 510.1b: what it attacked is gone
        walker = game.objects.get(defender) if obj.has(_OVER_PLANESWALKERS) else None
        if walker is not None and not walker.chars.types & BATTLE:  # 702.19c, 702.19e
            held = walker.counters.get("loyalty", 0) - _total(assigned.get(defender, []))
            loyalty = [max(0, held) for _ in beyond]
            beyond.append(combat.defenders[obj.id])
    else:
        foes = game.lookup([ref for ref in combat.blockers[obj.id] if ref in combat.attackers])
    if len(foes) == 1 and not beyond:
        return [(foes[0].id, amount)]
    lethal = [_lethal(game, obj, foe, assigned.get(foe.id, [])) for foe in foes]
    if foes and amount <= sum(lethal):
        beyond, loyalty = [], []
    elif loyalty and amount <= sum(lethal + loyalty):
        beyond, loyalty = beyond[:1], []
    refs = [foe.id for foe in foes] + beyond
    if len(refs) < 2:
        return [(ref, amount) for ref in refs]
    default: list[int] = []
    left = amount
    for needed in lethal + loyalty + [0] * len(beyond[:1]):
        default.append(min(needed, left))
        left -= default[-1]
    default[-1] += left
    options = [
        Option(game.name_of(r), r, amount=n)
        for r, n in zip(refs, [*lethal, *loyalty, 0], strict=False)
    ]
    prompt, seat = f"Assign the combat damage of {game.name_of(obj.id)}", assigner(game, obj)
    if bands_together(game, foes):  # 702.22j, 702.22k
        seat, default = foes[0].controller, [amount] + [0] * (len(refs) - 1)
    decision = Decision(
        Kind.DIVIDE, seat, prompt, options, default, 0, amount, obj.id, "combat damage"
    )
    check = partial(_tramples_early, lethal, loyalty) if beyond else None
    shares = yield from ask.ask(game, decision, check)
    return list(zip(refs, shares, strict=True))


def _tramples_early(lethal: list[int], loyalty: list[int], shares: list[int]) -> str | None:
    if loyalty and shares[-1] and shares[-2] < loyalty[0]:
        return "the planeswalker must first be assigned as much as its loyalty (rule 702.19c)"
    if any(shares[len(lethal) :]) and any(shares[n] < needed for n, needed in enumerate(lethal)):
        return "trample needs lethal damage on every blocker first (rule 702.19b)"
    return None
