"""State-based actions (704)."""

from __future__ import annotations

from typing import Final

from apnap.engine.model import ask
from apnap.engine.model.abilities import Triggered
from apnap.engine.model.casting import WayToCast
from apnap.engine.model.counters import MINUS_ONE, PLUS_ONE
from apnap.engine.model.event_terms import EventKind, Verb
from apnap.engine.model.events import Event
from apnap.engine.model.game import Game
from apnap.engine.model.kinds import Replacement
from apnap.engine.model.lasting import Bound
from apnap.engine.model.limits import spend_work
from apnap.engine.model.memory import Memory
from apnap.engine.model.node import Play
from apnap.engine.model.notes import Note, NoteKey, each_noted, without
from apnap.engine.model.objects import Obj, Player
from apnap.engine.model.rule_keys import RuleKey
from apnap.engine.model.terms import (
    ANYWHERE,
    BATTLE,
    BATTLEFIELD,
    COMMAND,
    CREATURE,
    ENCHANTMENT,
    GRAVEYARD,
    LEGENDARY,
    NOBODY,
    OUTSIDE,
    PLANESWALKER,
    STACK,
    WORLD,
)
from apnap.engine.phrases.counters import most_counters
from apnap.engine.phrases.selectors import objects_in
from apnap.engine.rules import designations
from apnap.engine.rules.actions import Destruction
from apnap.engine.rules.attachments import can_attach, unattach
from apnap.engine.rules.battles import choose_protector, needs_protector
from apnap.engine.rules.counters import RemoveCounters
from apnap.engine.rules.leaving import Loss, exile_abandoned, lose, remove_leavers
from apnap.engine.rules.lethal_damage import has_lethal_damage, is_lethality_ruled
from apnap.engine.rules.pipeline import commit, happen, obey_standing_orders
from apnap.engine.rules.sagas import chapter_abilities, final_chapter
from apnap.engine.rules.sectors import assign_sectors
from apnap.engine.rules.zones import Move

_TOKENS_CEASE: Final = (ANYWHERE | OUTSIDE) & ~(BATTLEFIELD | STACK)
_Due = dict[int, list[Event]]
"""What is to happen to each permanent."""


def perform_state_based_actions(game: Game) -> Play[bool]:
    """Rule 704.3: all that apply happen at once. Returns whether any did."""
    if RuleKey.AT_ONCE in game.index.rules:  # a copy effect may have begun, which is no event
        obey_standing_orders(game)
    game.unsettled = False
    losers = [(p.seat, why) for p in game.players if not p.lost and (why := _loss(game, p))]
    due: _Due = {}
    loose: list[Obj] = []
    special: list[Obj] = []
    roles: list[Obj] = []
    again: list[Obj] = []
    for obj in _unchecked(game):
        chars = obj.chars
        if chars.supertypes & (LEGENDARY | WORLD):
            special.append(obj)
        if chars.types & (CREATURE | PLANESWALKER | BATTLE | ENCHANTMENT) or obj.attached_to >= 0:
            _check_permanent(game, obj, due, loose)
        if obj.attached_to >= 0 and "Role" in chars.subtypes:
            roles.append(obj)
        if obj.counters and PLUS_ONE in obj.counters and MINUS_ONE in obj.counters:
            _cancel_counters(game, obj, due)
        if obj.counters and RuleKey.MOST_COUNTERS in game.index.rules:
            _trim_counters(game, obj, due)
        if obj.id in due or _depends_on_others(obj) or (obj.damage and is_lethality_ruled(game)):
            again.append(obj)
    game.cache.unchecked = again
    for obj in again:
        if obj.chars.types & BATTLE and needs_protector(game, obj):
            yield from choose_protector(game, obj)
    if len(special) > 1:
        yield from _legend_rule(game, special, due)
        _world_rule(game, special, due)
    if len(roles) > 1:
        _role_rule(game, roles, due)
    standing = tuple(game.index.replacements.get(EventKind.LOSE_GAME, ())) if losers else ()
    acted = False
    if standing and (yield from _replaces_loss_first(game, standing, losers, due)):
        acted, losers = (yield from lose(game, losers)), []
        due = {ref: own for ref, own in due.items() if game.exists(ref)}
    events = [event for own in due.values() for event in own]
    if game.notes:
        acted = (yield from _follow_notes(game, events)) or acted
    if RuleKey.SCULPTS_SPACE in game.index.rules or Note.SECTORS in game.notes:
        acted = (yield from assign_sectors(game)) or acted
    if game.command or game.index.rules:
        acted = designations.check(game) or acted
    if events:
        done = yield from happen(game, events)
        if game.waiting:
            _follow_auras(game, done)
        acted = bool(done) or acted
    for obj in game.lookup([obj.id for obj in loose]):
        unattach(game, obj)
    if len(game.players) > 2 and len(game.apnap()) < len(game.players):
        acted = (yield from exile_abandoned(game)) or acted
    if losers:
        acted = (yield from lose(game, losers, standing)) or acted
    return acted or bool(loose)


def _replaces_loss_first(
    game: Game, standing: tuple[Bound, ...], losers: list[tuple[int, tuple[str, str]]], due: _Due
) -> Play[bool]:
    """Rule 400.6: what replaces a loss may move its dying source, so its controller picks which."""
    for bound in standing:
        effect, ctx = bound.node, bound.ctx
        if ctx.source in due and isinstance(effect, Replacement):
            if any(effect.matches(game, ctx, Loss(seat)) for seat, _ in losers):
                prompt = f"Apply the effect of {game.name_of(ctx.source)} before it dies?"
                return (yield from ask.confirm(game, ctx.controller, prompt, ctx.source))
    return False


def _unchecked(game: Game) -> list[Obj]:
    """The permanents that a state-based action may have come to apply to, in their order."""
    unchecked = game.cache.unchecked
    if unchecked is None or (game.index.rules and is_lethality_ruled(game)):
        spend_work(game, len(game.battlefield) // 8)
        return game.battlefield
    if not unchecked:
        return unchecked
    spend_work(game, len(unchecked) // 8)
    present = {obj.order: obj for obj in unchecked if not obj.gone and obj.zone == BATTLEFIELD}
    return [present[order] for order in sorted(present)]


def _depends_on_others(obj: Obj) -> bool:
    """Whether a state-based action can come to apply to it while it stays as it is."""
    chars = obj.chars
    if chars.supertypes & (LEGENDARY | WORLD) or obj.attached_to >= 0 or chars.types & BATTLE:
        return True
    return bool(chars.types & ENCHANTMENT) and (
        "Saga" in chars.subtypes or "Aura" in chars.subtypes
    )


def _follow_auras(game: Game, done: list[Event]) -> None:
    """Rule 400.7f: what triggered as a permanent left can find its Auras in the graveyard."""
    for event in done:
        if event.kind is EventKind.MOVE and event.to == GRAVEYARD:
            host = game.objects[event.subject].attached_to
            for bound in game.waiting if host != NOBODY else []:
                if host in bound.ctx.recall(Memory.SUBJECT) and not game.exists(host):
                    bound.ctx.follow(event.subject, event.new)


def _loss(game: Game, player: Player) -> tuple[str, str] | None:
    why: tuple[str, str] | None = None
    if player.life <= 0 and not game.ruled(RuleKey.SURVIVES_WITHOUT_LIFE, player.seat):
        why = "has no life left", "704.5a"
    elif player.counters.get("poison", 0) >= 10:
        why = "has ten poison counters", "704.5c"
    for number in each_noted(player.notes, Note.COMMANDER_DAMAGE) if player.notes else ():
        if number >= 21:
            why = why or ("has taken 21 combat damage from one commander", "704.6c")
    if Note.DREW_FROM_NOTHING in player.notes:
        player.notes = without(player.notes, Note.DREW_FROM_NOTHING)
        why = why or ("drew from an empty library", "704.5b")
    return None if why is None or game.ruled(RuleKey.CANT_LOSE_THE_GAME, player.seat) else why


def _bury(game: Game, obj: Obj, why: str, rule: str, due: _Due, verb: Verb = Verb.PUT) -> None:
    game.log("state", f"{game.name_of(obj.id)} {why}", rule)
    due.pop(obj.id, None)
    due[obj.id] = [Move(game, obj, GRAVEYARD, verb)]


def _check_permanent(game: Game, obj: Obj, due: _Due, loose: list[Obj]) -> None:
    chars = obj.chars
    if chars.types & CREATURE:
        deathtouched, obj.deathtouched = obj.deathtouched, False
        if chars.toughness <= 0:
            _bury(game, obj, "has no toughness", "704.5f", due)
            return
        lethal = obj.damage > 0 and has_lethal_damage(game, obj)
        if (deathtouched or lethal) and not obj.has("indestructible"):
            rule = "704.5g" if lethal else "704.5h"
            game.log("state", f"{game.name_of(obj.id)} has been dealt lethal damage", rule)
            due[obj.id] = [Destruction(obj.id, None)]
    if chars.types & PLANESWALKER and "loyalty" not in obj.counters:
        _bury(game, obj, "has no loyalty", "704.5i", due)
    elif (
        chars.types & BATTLE
        and "defense" not in obj.counters
        and not _has_triggered(game, obj, chars.kit.triggered)
    ):
        _bury(game, obj, "has no defense", "704.5v", due)
    elif "Aura" in chars.subtypes and not (chars.types & CREATURE and obj.attached_to != NOBODY):
        if can_attach(game, obj, obj.attached_to):
            return
        if obj.casting.way is WayToCast.BESTOW:
            loose.append(obj)  # 702.103f
        else:
            _bury(game, obj, "is not attached to anything that it can enchant", "704.5m", due)
    elif obj.attached_to != NOBODY and not can_attach(game, obj, obj.attached_to):
        game.log("state", f"{game.name_of(obj.id)} cannot stay attached", "704.5n")
        loose.append(obj)
    elif "Saga" in chars.subtypes and _is_over(game, obj):
        _bury(game, obj, "has told its last chapter", "704.5s", due, Verb.SACRIFICED)


def _has_triggered(game: Game, obj: Obj, own: list[Triggered]) -> bool:
    pending = [(bound.node, bound.ctx) for bound in game.waiting]
    pending += [(o.ability, o.ctx) for o in game.stack if o.ability and o.ctx]
    return any(ctx.source == obj.id and node in own for node, ctx in pending)


def _is_over(game: Game, saga: Obj) -> bool:
    told = 0 < final_chapter(saga) <= saga.counters.get("lore", 0)
    return told and not _has_triggered(game, saga, chapter_abilities(saga))


def _cancel_counters(game: Game, obj: Obj, due: _Due) -> None:
    """Rule 704.5q. One that dies at the same time is last known with both (704.8)."""
    if obj.id not in due:
        count = min(obj.counters[PLUS_ONE], obj.counters[MINUS_ONE])
        game.log("state", f"Opposite counters on {game.name_of(obj.id)} cancel", "704.5q")
        due[obj.id] = [RemoveCounters(obj.id, kind, count, None) for kind in (PLUS_ONE, MINUS_ONE)]


def _trim_counters(game: Game, obj: Obj, due: _Due) -> None:
    """Rule 704.5r."""
    for kind, count in obj.counters.items():
        excess = count - most_counters(game, obj.id, kind, count)
        if excess and obj.id not in due:
            game.log("state", f"{game.name_of(obj.id)} has too many {kind} counters", "704.5r")
            due[obj.id] = [RemoveCounters(obj.id, kind, excess, None)]


def _legend_rule(game: Game, special: list[Obj], due: _Due) -> Play[None]:
    groups: dict[tuple[int, str], list[int]] = {}
    for obj in special:
        if obj.chars.supertypes & LEGENDARY and not game.ruled(RuleKey.NO_LEGEND_RULE, obj.id):
            groups.setdefault((obj.controller, obj.chars.name), []).append(obj.id)
    for seat in game.apnap():
        for (controller, name), refs in groups.items():
            if controller == seat and name and len(refs) > 1:
                prompt = f"Choose the {name} to keep"
                kept = yield from ask.pick_refs(game, seat, prompt, refs, topic="legend")
                for obj in game.lookup([ref for ref in refs if ref not in kept]):
                    _bury(game, obj, "is one legend too many", "704.5j", due)


def _world_rule(game: Game, special: list[Obj], due: _Due) -> None:
    worlds = [obj for obj in special if obj.chars.supertypes & WORLD]
    for obj in worlds[:-1]:
        _bury(game, obj, "is not the newest world", "704.5k", due)


def _role_rule(game: Game, roles: list[Obj], due: _Due) -> None:
    newest: dict[tuple[int, int], int] = {}
    for role in roles:
        place = role.attached_to, role.controller
        newest[place] = max(role.timestamp, newest.get(place, 0))
    for role in roles:
        if role.timestamp < newest[role.attached_to, role.controller]:
            _bury(game, role, "is not the newest Role", "704.5y", due)


def _is_due(key: NoteKey) -> bool:
    note = key[0] if isinstance(key, tuple) else key
    return note in (Note.STRAY_TOKENS, Note.COMMANDER_FELL, Note.LEFT)


def _follow_notes(game: Game, events: list[Event]) -> Play[bool]:
    """Checks outside the battlefield, made only when a note calls for them."""
    due = {key: n for key, n in game.notes.items() if _is_due(key)}
    if not due:
        return False
    game.notes = {key: n for key, n in game.notes.items() if key not in due}
    conceded = each_noted(due, Note.LEFT)
    if conceded:
        commit(game, [Loss(seat) for seat in conceded])
        yield from remove_leavers(game)
    strays: list[Obj] = []
    if Note.STRAY_TOKENS in due:
        strays = [obj for obj in objects_in(game, _TOKENS_CEASE) if obj.token]
        strays = game.lookup(sorted([obj.id for obj in strays]))
        for token in strays:
            game.log("state", f"{token.card.name} ceases to exist", "704.5d")
            game.remove(token)
    fallen = game.lookup(each_noted(due, Note.COMMANDER_FELL))
    for seat in game.apnap():
        for card in [card for card in fallen if card.owner == seat]:
            prompt = f"Put {card.card.name} into the command zone?"
            if (yield from ask.confirm(game, seat, prompt, card.id, "commander")):
                game.log("state", f"{card.card.name} returns to the command zone", "903.9a")
                events.append(Move(game, card, COMMAND))
    return bool(strays) or bool(conceded)
