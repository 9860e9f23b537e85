"""What must be true of every game whenever a player has priority."""

from __future__ import annotations

from collections import Counter

from apnap.engine.model.game import Game
from apnap.engine.model.lasting import Bound
from apnap.engine.model.node import Node
from apnap.engine.model.objects import Obj
from apnap.engine.model.terms import BATTLEFIELD, STACK, ZONE_NAMES
from apnap.engine.rules.layers import recompute
from apnap.engine.rules.merging import is_own_token


class Broken(Exception):
    """An invariant does not hold."""


def _zoned(game: Game) -> list[Obj]:
    found = game.phased_out.copy()
    for zone, name in ZONE_NAMES.items():
        lists = {id(own): own for p in game.players for own in [game.zone(zone, p.seat)]}
        for obj in [obj for own in lists.values() for obj in own]:
            if obj.zone != zone or obj.gone or game.objects.get(obj.id) is not obj:
                raise Broken(f"{obj.card.name} is listed in the {name} zone, but is not there")
            found.append(obj)
    return found


def check_zones(game: Game, cards: dict[int, tuple[int, str]]) -> None:
    """Each card is in exactly one zone. `cards` gives the owner and name for each serial."""
    objects = _zoned(game)
    if len(objects) != sum(not obj.gone for obj in game.objects.values()):
        raise Broken("an object exists in no zone, or in two")
    places = Counter(obj.serial for obj in objects if not is_own_token(obj))
    places.update(part.serial for obj in objects for part in game.components(obj) if not part.token)
    for serial, (owner, name) in cards.items():
        if places[serial] != (not game.players[owner].lost):
            raise Broken(f"{name} is in {places[serial]} zones")
    for obj in objects:
        if obj.zone & (BATTLEFIELD | STACK) and game.players[obj.controller].lost:
            if obj not in game.phased_out:
                raise Broken(f"{game.name_of(obj.id)} is controlled by a player who has left")


def _characteristics(obj: Obj) -> tuple[object, ...]:
    chars = obj.chars
    types = (chars.supertypes, chars.types, chars.subtypes, chars.every_creature_type)
    size = (chars.power, chars.toughness)
    return obj.controller, chars.name, chars.colors, types, chars.abilities, size


def _told(bounds: list[Bound]) -> list[tuple[Node, int, int, int]]:
    return [(bound.node, bound.ctx.source, bound.ctx.controller, bound.effect) for bound in bounds]


def _indexed(game: Game) -> dict[str, object]:
    """The index in a form that can be compared, order included."""
    index = game.index
    found: dict[str, object] = {
        "list of activated abilities": [obj.id for obj in index.active],
        "list of mana abilities": [obj.id for obj in index.makers],
    }
    for kind, bounds in index.triggers.items():
        found[f'list of "{kind}" triggers'] = _told(bounds)
    for kind, bounds in index.replacements.items():
        found[f'list of "{kind}" replacements'] = _told(bounds)
    for key, table in index.rules.items():
        for ref in filter(game.exists, table):
            found[f'rule "{key}" on {game.name_of(ref)} ({ref})'] = _told(table[ref])
        cards = [obj.id for obj in game.lookup(list(table)) if obj.zone != BATTLEFIELD]
        if cards:
            found[f'order of the cards with the rule "{key}"'] = cards
    return found


def check_layers(game: Game) -> None:
    """The cached characteristics and index equal those worked out afresh."""
    fresh = game.clone()
    fresh.cache.guise_changed()
    recompute(fresh)
    for ref, obj in game.objects.items():
        other = fresh.objects[ref]
        if obj.chars is not other.chars or obj.controller != other.controller:
            if not obj.gone and _characteristics(obj) != _characteristics(other):
                raise Broken(f"the cached characteristics of {obj.card.name} are stale")
    cached, right = _indexed(game), _indexed(fresh)
    for name in cached | right:
        if cached.get(name) != right.get(name):
            raise Broken(f"the cached {name} is stale")
