"""Testing expectations."""

from apnap.engine.model.game import Game
from apnap.engine.model.objects import Obj
from apnap.engine.model.subtypes import CREATURE_TYPES
from apnap.engine.model.terms import (
    BATTLEFIELD,
    COLOR_NAMES,
    COMMAND,
    MANA_LETTERS,
    NOBODY,
    STACK,
    SUPERTYPE_NAMES,
    TYPE_NAMES,
    ZONE_NAMES,
    names_in,
)
from apnap.scenario.model import Expectation, plain
from apnap.scenario.naming import Names, fold
from apnap_protocol.decisions import Option

Value = bool | int | list[int]


def unmet(game: Game, names: Names, wanted: Expectation, offers: list[Option]) -> str | None:
    """What was expected and what was found, if they differ."""
    found = _observe(game, names, wanted, offers)
    if wanted.value in found:
        return None
    seen = " and ".join(dict.fromkeys(plain(value) for value in found)) or "no such permanent"
    return f"{wanted.where}: {wanted}: expected {plain(wanted.value)}, found {seen}"


def _observe(game: Game, names: Names, wanted: Expectation, offers: list[Option]) -> list[Value]:
    """One value, or one for each permanent that has the name."""
    subject = wanted.subject()
    name: str = getattr(wanted, subject)
    if subject == "count":
        return [_count(game, names, wanted, fold(name))]
    if subject == "can_activate":
        return [any(names.means_ability(game, name, wanted.source, offer) for offer in offers)]
    if subject in ("can_cast", "can_play"):
        action = "cast" if subject == "can_cast" else "land"
        return [any(o.action == action and names.means_face(game, name, o) for o in offers)]
    if name in names.players and subject in ("life", "lost", "won", "pool", "counters"):
        return [_of_player(game, wanted, subject, names.seat(name))]
    return [
        _of_permanent(game, names, wanted, subject, obj)
        for obj in game.battlefield
        if names.means(game, name, obj.id) and _is_theirs(names, wanted, obj)
    ]


def _is_theirs(names: Names, wanted: Expectation, obj: Obj) -> bool:
    seat = obj.controller if obj.zone & (BATTLEFIELD | STACK) else obj.owner
    return wanted.player is None or seat == names.seat(wanted.player)


def _count(game: Game, names: Names, wanted: Expectation, zone_name: str) -> int:
    zone = next(bit for bit, name in ZONE_NAMES.items() if name == zone_name)
    objects = {obj.id: obj for player in game.players for obj in game.zone(zone, player.seat)}
    if zone == COMMAND and wanted.card is None:  # emblems and designations are not cards
        objects = {ref: obj for ref, obj in objects.items() if obj.serial != NOBODY}
    return sum(
        _is_theirs(names, wanted, obj)
        and (wanted.card is None or names.means(game, wanted.card, obj.id))
        and wanted.tapped in (None, obj.tapped)
        and wanted.token in (None, obj.token)
        for obj in objects.values()
    )


def _counters(counters: dict[str, int], kind: str | None) -> int:
    return sum(count for own, count in counters.items() if fold(own) == fold(kind or ""))


def _of_player(game: Game, wanted: Expectation, subject: str, seat: int) -> Value:
    player = game.players[seat]
    if subject == "won":
        return game.result is not None and game.result.winner == seat
    if subject == "pool":
        letter = wanted.mana and wanted.mana.upper()
        return sum(letter in (None, MANA_LETTERS[mana.color]) for mana in player.pool)
    if subject == "counters":
        return _counters(player.counters, wanted.kind)
    return player.life if subject == "life" else player.lost


def _of_permanent(game: Game, names: Names, wanted: Expectation, subject: str, obj: Obj) -> Value:
    if subject == "pt":
        return [obj.chars.power, obj.chars.toughness]
    if subject == "counters":
        return _counters(obj.counters, wanted.kind)
    if subject == "attached":
        return game.exists(obj.attached_to) and names.means(game, wanted.to or "", obj.attached_to)
    if subject == "has":
        return _has(wanted, obj)
    return obj.damage if subject == "damage" else obj.tapped


def _has(wanted: Expectation, obj: Obj) -> bool:
    chars = obj.chars
    qualities = {
        "keyword": list(chars.kit.keywords),
        "type": names_in(chars.types, TYPE_NAMES) + names_in(chars.supertypes, SUPERTYPE_NAMES),
        "subtype": [*chars.subtypes, *(CREATURE_TYPES if chars.every_creature_type else ())],
        "color": names_in(chars.colors, COLOR_NAMES),
    }
    (quality,) = wanted.given(*qualities)
    return fold(getattr(wanted, quality)) in [fold(word) for word in qualities[quality]]
