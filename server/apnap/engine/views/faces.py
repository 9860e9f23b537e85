"""The faces in a view: characteristics that many objects share, each under a key."""

from __future__ import annotations

from functools import lru_cache
from hashlib import blake2b

import msgspec

from apnap.engine.model.abilities import Keyword, Spell, Stackable
from apnap.engine.model.card import Card, Chars
from apnap.engine.model.game import Game
from apnap.engine.model.objects import Obj
from apnap.engine.model.terms import CREATURE, MANA_LETTERS, SUPERTYPE_NAMES, TYPE_NAMES, names_in
from apnap.engine.views.summaries import summarise
from apnap_protocol.views import Face


def _keyed(face: Face) -> Face:
    digest = blake2b(msgspec.msgpack.encode(face), digest_size=6).digest()
    return msgspec.structs.replace(face, key=int.from_bytes(digest, "big") or 1)


@lru_cache(maxsize=4096)
def ability_face(name: str, line: str, ability: Stackable) -> Face:
    text = line.replace("~", name)
    return _keyed(Face(0, name, types=("Ability",), text=text, abilities=summarise((ability,))))


def ability_key(game: Game, obj: Obj) -> int:
    """The `face` that every view gives this ability on the stack."""
    assert obj.ability is not None
    return ability_face(game.name_of(obj.id), obj.ability.line(), obj.ability).key


def face_of(chars: Chars) -> Face:
    """Power and toughness are as printed, so that a pumped creature shares its face."""
    shown, printed = chars.shown, chars.face.chars()
    if shown is None:
        alike = chars is not printed and _looks(chars) == _looks(printed)
        shown = chars.shown = face_of(printed) if alike else _keyed(_face(chars))
    return shown


def split_face(whole: Chars, card: Card) -> Face:
    """Both halves together have no instructions, but a bot must see what each would do."""
    spells = [a for half in card.faces for a in half.abilities if isinstance(a, Spell)]
    summaries = summarise((*whole.abilities, *spells))
    return _keyed(msgspec.structs.replace(_face(whole), abilities=summaries))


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
        face.loyalty,
    )
