"""Auras, Equipment and Fortifications (301.5, 303.4, 701.3)."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING

from apnap.engine.model.english import any_one
from apnap.engine.model.event_terms import EventKind
from apnap.engine.model.events import Event
from apnap.engine.model.kinds import Ability, Selector
from apnap.engine.model.objects import Obj
from apnap.engine.model.rule_keys import RuleKey
from apnap.engine.model.terms import BATTLE, CREATURE, LAND, NOBODY
from apnap.engine.rules.pipeline import commit
from apnap.engine.rules.rule_changes import Ruling

if TYPE_CHECKING:
    from apnap.engine.model.game import Game


def _is_protected(game: Game, host: int, obj: Obj) -> bool:
    """Rules 702.16c, 702.16d and 702.16n."""
    for bound in game.rules_on(RuleKey.PROTECTION, host):
        rule = bound.node
        if isinstance(rule, Ruling) and rule.applies(game, bound.ctx, host, obj.id):
            spares = rule.spares if obj.attached_to == host else None
            if spares is None or not spares.includes(game, bound.ctx, obj.id):
                return True
    return False


@dataclass(frozen=True)
class AttachesOnlyTo(Ability):
    """It limits what its Equipment can be attached to, and stay attached to (704.5n)."""

    hosts: Selector

    def text(self) -> str:
        return f"~ can be attached only to {any_one(self.hosts.text())}."


def can_attach(game: Game, obj: Obj, host: int, as_though: int = 0) -> bool:
    """The host counts as having the card types `as_though` too."""
    chars = obj.chars
    if host == obj.id or not game.exists(host) or _is_protected(game, host, obj):
        return False
    if chars.types & (CREATURE | BATTLE) and not obj.has("reconfigure"):
        return False  # 301.5c, 303.4d
    if game.ruled(RuleKey.CANT_BE_ATTACHED, host, obj.id):
        return False
    if "Aura" in chars.subtypes:
        ctx = obj.context()
        enchants = chars.kit.enchants
        return bool(enchants) and all(e.what.includes(game, ctx, host) for e in enchants)
    for limit in chars.kit.others:
        if isinstance(limit, AttachesOnlyTo) and not limit.hosts.includes(
            game, obj.context(), host
        ):
            return False
    permanent = game.permanent(host)
    fits = LAND if "Fortification" in chars.subtypes else 0
    if "Equipment" in chars.subtypes:
        fits = CREATURE
    return permanent is not None and bool((permanent.chars.types | as_though) & fits)


def hosts_for(game: Game, aura: Obj) -> list[int]:
    """The players and objects that it could be attached to."""
    enchants = aura.chars.kit.enchants
    hosts = enchants[0].what.select(game, aura.context()) if enchants else []
    return [host for host in hosts if can_attach(game, aura, host)]


def attach(game: Game, obj: Obj, host: int, as_though: int = 0) -> None:
    """Rule 701.3b: nothing happens if it cannot be attached, or already is."""
    if obj.attached_to == host or not can_attach(game, obj, host, as_though):
        return
    events = _detach(game, obj)
    obj.attached_to = host
    obj.timestamp = game.new_id()  # 613.7e
    game.log("attach", f"{game.name_of(obj.id)} is attached to {game.name_of(host)}")
    commit(game, [*events, Event(EventKind.ATTACH, obj.id, obj.controller, host)])


def unattach(game: Game, obj: Obj) -> None:
    if obj.attached_to != NOBODY:
        game.log("attach", f"{game.name_of(obj.id)} becomes unattached")
        commit(game, _detach(game, obj))


def _detach(game: Game, obj: Obj) -> list[Event]:
    host, obj.attached_to = obj.attached_to, NOBODY
    game.cache.invalidate()
    return [] if host == NOBODY else [Event(EventKind.UNATTACH, obj.id, obj.controller, host)]
