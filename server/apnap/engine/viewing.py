"""What each seat may know (400.2), built from a list of allowed fields. It changes nothing."""

from __future__ import annotations

from functools import lru_cache
from hashlib import blake2b
from typing import Final

import msgspec

from apnap.engine.abilities import Keyword, Stackable
from apnap.engine.card import Chars
from apnap.engine.game import EVERYONE, Game
from apnap.engine.objects import Obj, Player
from apnap.engine.summaries import summarise
from apnap.engine.terms import (
    BATTLEFIELD,
    CREATURE,
    EXILE,
    FIRST_OBJECT,
    HIDDEN,
    LIBRARY,
    MANA_LETTERS,
    NOBODY,
    STEP_NAMES,
    SUPERTYPE_NAMES,
    TYPE_NAMES,
    ZONE_NAMES,
    names_in,
)
from apnap_protocol.decisions import Decision
from apnap_protocol.views import Face, GameView, Moment, ObjectView, PlayerView

DESIGNATION: Final = "is "
"""A note on an object or player whose name starts with this is public, as "is monstrous" is."""


def view_of(game: Game, seat: int, decision: Decision | None) -> GameView:
    """A spectator's seat is `NOBODY`. The deciding seat also sees what it is choosing among."""
    turn = game.turn
    step = STEP_NAMES[turn.step] if turn.number else "mulligan"
    moment = Moment(turn.number, step, turn.active, turn.priority)
    players = [_player(game, player) for player in game.players]
    view = GameView(seat, moment, players, {}, {}, game.result)
    shown = game.battlefield + game.stack + game.exile + game.command + game.phased_out
    for player in game.players:
        shown += player.graveyard
    if seat != NOBODY:
        shown += game.players[seat].hand
    known = [ref for ref in game.seen if _knows(game, seat, ref)]
    if decision is not None and decision.seat == seat:
        known += [option.ref for option in decision.options if option.ref >= FIRST_OBJECT]
    shown += [obj for obj in game.lookup(known) if obj.zone & HIDDEN]
    for obj in shown:
        view.objects[obj.id] = _object(game, view, obj)
    return view


def _knows(game: Game, seat: int, ref: int) -> bool:
    mask = game.seen.get(ref, 0)
    return mask == EVERYONE or (seat != NOBODY and bool(mask >> seat & 1))


def _designations(notes: dict[str, int], words: dict[str, str]) -> tuple[str, ...]:
    found = [
        name.removeprefix(DESIGNATION) + (f" {number}" if number > 1 else "")
        for name, number in notes.items()
        if number and name.startswith(DESIGNATION)
    ]
    return tuple(found + [f"{name}: {word}" for name, word in words.items()])


def _player(game: Game, player: Player) -> PlayerView:
    damage: dict[str, int] = {}
    for serial in game.commanders:
        taken = player.notes.get(f"commander damage {serial}")
        cards = [obj for obj in game.objects.values() if obj.serial == serial] if taken else []
        if taken and cards:
            damage[f"{cards[0].card.name} (${cards[0].owner})"] = taken
    return PlayerView(
        player.seat,
        player.life,
        len(player.hand),
        len(player.library),
        "".join([MANA_LETTERS[mana.color] for mana in player.pool]),
        player.counters,
        damage,
        _designations(player.notes, {}) if player.notes else (),
        player.lost,
    )


def _object(game: Game, view: GameView, obj: Obj) -> ObjectView:
    chars, combat, ref, ctx = obj.chars, game.combat, obj.id, obj.ctx
    face = other = 0
    if obj.ability is not None:
        face = _show(view, _ability_face(game.name_of(ref), obj.ability.line(), obj.ability))
    elif not (obj.face_down and obj.zone == EXILE):
        face = _show(view, face_of(chars))
    faces = obj.card.faces
    if obj.face_down:
        controls = obj.zone != EXILE and obj.controller == view.seat  # 708.5
        if controls or _knows(game, view.seat, ref):
            other = _show(view, face_of(faces[0].chars()))
    elif len(faces) > 1 and chars.face is not obj.card.whole:
        other = _show(view, face_of(faces[1 - obj.side].chars()))
    creature, in_play = bool(chars.types & CREATURE), obj.zone == BATTLEFIELD
    position = NOBODY
    if obj.zone == LIBRARY and _knows(game, view.seat, ref):
        library = game.players[obj.owner].library
        position = len(library) - 1 - library.index(obj)
    return ObjectView(
        ref,
        ZONE_NAMES[obj.zone],
        face,
        obj.owner,
        obj.controller,
        chars.power if creature else None,
        chars.toughness if creature else None,
        obj.tapped,
        in_play and creature and obj.is_summoning_sick(),
        obj.damage,
        obj.counters,
        obj.attached_to,
        combat.attackers.get(ref, NOBODY),
        combat.blockers.get(ref, ()),
        ref in combat.blocked,
        obj.token,
        obj.face_down,
        bool(game.phased_out) and obj in game.phased_out,
        obj.serial in game.commanders,
        other,
        ctx.source if ctx is not None and obj.ability is not None else NOBODY,
        tuple(ctx.all_targets()) if ctx is not None else (),
        position,
        _notes(obj) if obj.notes or obj.words or ctx is not None else (),
    )


def _notes(obj: Obj) -> tuple[str, ...]:
    notes, ctx = _designations(obj.notes, obj.words), obj.ctx
    if ctx is not None:
        notes += (f"X = {ctx.x}",) * bool(ctx.x) + tuple([f"mode {m + 1}" for m in ctx.modes])
    return notes


def _show(view: GameView, face: Face) -> int:
    view.faces[face.key] = face
    return face.key


def _keyed(face: Face) -> Face:
    digest = blake2b(msgspec.msgpack.encode(face), digest_size=6).digest()
    return msgspec.structs.replace(face, key=int.from_bytes(digest, "big") or 1)


@lru_cache(maxsize=4096)
def _ability_face(name: str, line: str, ability: Stackable) -> Face:
    text = line.replace("~", name)
    return _keyed(Face(0, name, types=("Ability",), text=text, abilities=summarise((ability,))))


def face_of(chars: Chars) -> Face:
    """Power and toughness are as printed, so that a pumped creature shares its face."""
    shown, printed = chars.shown, chars.face.chars()
    if shown is None:
        alike = chars is not printed and _looks(chars) == _looks(printed)
        shown = chars.shown = face_of(printed) if alike else _keyed(_face(chars))
    return shown


def _looks(chars: Chars) -> tuple[object, ...]:
    return chars.name, chars.colors, chars.supertypes, chars.types, chars.subtypes, chars.kit


def _face(chars: Chars) -> Face:
    face, creature = chars.face, bool(chars.face.types & CREATURE) or "Vehicle" in chars.subtypes
    text = face.oracle
    if not text or chars.abilities != face.abilities:
        lines = dict.fromkeys([ability.line() for ability in chars.abilities])
        text = "\n".join(lines).replace("~", chars.name or "this permanent")
    return Face(
        0,
        chars.name,
        face.cost.text() if face.cost is not None else "",
        face.cost.value() if face.cost is not None else 0,
        "".join(names_in(chars.colors, MANA_LETTERS)),
        tuple(names_in(chars.supertypes, SUPERTYPE_NAMES)),
        tuple(names_in(chars.types, TYPE_NAMES)),
        chars.subtypes,
        text,
        tuple(dict.fromkeys([a.name for a in chars.abilities if isinstance(a, Keyword)])),
        face.power if creature else None,
        face.toughness if creature else None,
        summarise(chars.abilities),
        face.image,
    )
