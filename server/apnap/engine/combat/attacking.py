"""Declaring attackers (508)."""

from __future__ import annotations

from dataclasses import dataclass

from apnap.engine.combat.banding import form_bands
from apnap.engine.combat.declaring import (
    Payment,
    add_escorts,
    add_requirements,
    applies,
    declare,
    taps_to_attack,
)
from apnap.engine.combat.requirements import Declaration, Quota
from apnap.engine.model.abilities import Triggered
from apnap.engine.model.combat import Combat
from apnap.engine.model.context import Ctx
from apnap.engine.model.event_terms import EventKind, Manner
from apnap.engine.model.events import Event
from apnap.engine.model.game import Game
from apnap.engine.model.kinds import Rule
from apnap.engine.model.lasting import Bound
from apnap.engine.model.memory import Memory
from apnap.engine.model.node import Play
from apnap.engine.model.notes import Note, TurnNote
from apnap.engine.model.objects import Obj
from apnap.engine.model.rule_keys import RuleKey
from apnap.engine.model.terms import BATTLE, CREATURE, FIRST_OBJECT, NOBODY, PLANESWALKER
from apnap.engine.rules.pipeline import commit
from apnap.engine.rules.tapping import SetTapped


def begin_combat(game: Game) -> None:
    game.combat = Combat()


def attackable(game: Game, seat: int) -> list[int]:
    """Each opponent, from the next in turn order, and what they defend (506.2, 802.2)."""
    opponents = game.opponents(seat)
    things = [obj.id for obj in game.battlefield if obj.chars.types & (PLANESWALKER | BATTLE)]
    return opponents + [ref for ref in things if game.defender_of(ref) in opponents]


def can_attack(game: Game, obj: Obj) -> bool:
    """Rule 508.1a, and defender (702.3b)."""
    if obj.tapped or obj.chars.types & (CREATURE | BATTLE) != CREATURE:
        return False
    if obj.is_summoning_sick() and not _hastened_against(game, obj):
        return False
    return not obj.has("defender") or any(
        _overcomes_defender(game, obj.id, seat) for seat in game.opponents(obj.controller)
    )


def _overcomes_defender(game: Game, attacker: int, victim: int) -> bool:
    """Rule 702.3b. An effect may let it attack only some players."""
    return game.ruled(RuleKey.CAN_ATTACK_DESPITE_DEFENDER, attacker, victim) is not None


def _hastened_against(game: Game, obj: Obj) -> list[int]:
    """What it can attack as though it had haste."""
    key = RuleKey.CAN_ATTACK_AS_THOUGH_IT_HAD_HASTE
    if key not in game.index.rules:
        return []
    return [ref for ref in attackable(game, obj.controller) if game.ruled(key, obj.id, ref)]


def _declaration(game: Game, seat: int) -> Declaration:
    declaration = Declaration(game, "attack")
    able = [obj.id for obj in game.battlefield if obj.controller == seat and can_attack(game, obj)]
    defenders = attackable(game, seat) if able else []
    for ref in able:
        targets = [other for other in defenders if not game.ruled(RuleKey.CANT_ATTACK, ref, other)]
        if game.objects[ref].has("defender"):
            targets = [other for other in targets if _overcomes_defender(game, ref, other)]
        if game.objects[ref].is_summoning_sick():
            hastened = _hastened_against(game, game.objects[ref])
            targets = [other for other in targets if other in hastened]
        if targets:
            declaration.targets[ref] = targets
    if game.index.rules:
        declaration.loners = [ref for ref in able if game.ruled(RuleKey.CANT_ATTACK_ALONE, ref)]
        declaration.soloists = [r for r in able if game.ruled(RuleKey.CAN_ONLY_ATTACK_ALONE, r)]
        declaration.most = min(game.rule_numbers(RuleKey.MOST_ATTACKERS, seat), default=-1)
        for ref in defenders:
            for most in sorted(game.rule_numbers(RuleKey.MOST_ATTACKERS_AGAINST, ref))[:1]:
                declaration.bounds[ref] = (0, most)
        add_requirements(game, declaration, RuleKey.MUST_ATTACK)
        _add_goads(game, declaration)
        add_escorts(game, declaration, RuleKey.CANT_ATTACK_UNESCORTED)
        _add_joint_requirements(game, declaration, seat)
    return declaration


def _add_joint_requirements(game: Game, declaration: Declaration, seat: int) -> None:
    """Those that are about the attack as a whole (508.1d)."""
    able = declaration.targets
    for bound in game.rules_on(RuleKey.MUST_ATTACK_WITH_ONE, seat):
        pairs = {(one, t) for one in able for t in able[one] if applies(game, bound, seat, t)}
        declaration.quotas.append(Quota(pairs, 1, len(pairs)))
    for ref in able if RuleKey.MUST_ATTACK_ALONG in game.index.rules else []:
        for bound in game.rules_on(RuleKey.MUST_ATTACK_ALONG, ref):
            leaders = {one for one in able if applies(game, bound, ref, one)}
            declaration.followers.append((ref, leaders))


def _add_goads(game: Game, declaration: Declaration) -> None:
    """Rule 701.15b: two requirements for each player who has goaded a creature (701.15d)."""
    for ref, targets in declaration.targets.items():
        goads = [b for b in game.rules_on(RuleKey.GOADED, ref) if applies(game, b, ref, NOBODY)]
        for goader in {bound.ctx.controller for bound in goads}:
            declaration.musts[ref] = declaration.musts.get(ref, 0) + 1
            for seat in [t for t in targets if t < FIRST_OBJECT and t != goader]:
                declaration.pair_musts[ref, seat] = declaration.pair_musts.get((ref, seat), 0) + 1


def declare_attackers(game: Game, paying: Payment) -> Play[None]:
    seat, combat = game.turn.active, game.combat
    declaration = _declaration(game, seat)
    if Note.KEEPS_LEDGER in game.notes and declaration.most:
        company = [ref for ref in declaration.targets if ref not in declaration.soloists]
        for ref in declaration.targets:
            if ref not in declaration.loners or (len(company) > 1 and declaration.most != 1):
                game.use((TurnNote.COULD_ATTACK, ref))
        for ref in list(declaration.musts) + [one for one, _ in declaration.pair_musts]:
            game.use((TurnNote.HAD_TO_ATTACK, game.uses.get(TurnNote.COMBATS, 0), ref))
    pairs = yield from declare(game, seat, declaration, paying)
    events: list[Event] = []
    if RuleKey.ATTACK_OPTION in game.index.rules:
        attackers = [attacker for attacker, _ in pairs]
        for attacker in attackers:
            for bound in game.rules_on(RuleKey.ATTACK_OPTION, attacker):
                option = bound.node
                assert isinstance(option, AttackOption)
                yield from option.offer(game, bound.ctx.copy(), attackers)
    for attacker, defender in pairs:
        if not game.exists(attacker):
            continue
        combat.attackers[attacker] = defender
        combat.defenders[attacker] = game.defender_of(defender)
        if taps_to_attack(game, game.objects[attacker]):
            events.append(SetTapped(attacker, tapped=True, seat=seat))
            events[-1].manner = Manner.AS_ATTACKER
        events.append(Event(EventKind.ATTACK, attacker, seat, defender))
        if game.journal is not None:
            game.log("attack", f"{game.name_of(attacker)} attacks {game.name_of(defender)}")
    if len(pairs) > 1:
        yield from form_bands(game, seat)
    if events:
        game.cache.state_changed()
        commit(game, events)


@dataclass(frozen=True)
class AttackOption(Rule):
    """`then` is the linked "when you do" ability (607.2h)."""

    then: Triggered | None = None

    def key(self) -> RuleKey:
        return RuleKey.ATTACK_OPTION

    def offer(self, game: Game, ctx: Ctx, attackers: list[int]) -> Play[None]:
        if (yield from self.pay(game, ctx, attackers)) and self.then is not None:
            ctx.remember(Memory.SUBJECT, [ctx.source])
            game.waiting.append(Bound(self.then, ctx))

    def pay(self, game: Game, ctx: Ctx, attackers: list[int]) -> Play[bool]:
        raise NotImplementedError

    def says(self, cost: str) -> str:
        then = f"; when you do, {self.then.effect.text()}" if self.then is not None else ""
        return f"As ~ attacks, you may {cost}{then}"
