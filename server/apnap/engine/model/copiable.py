"""An object's copiable values (707.2), apart from its status (110.5)."""

from apnap.engine.model.abilities import Activated
from apnap.engine.model.card import Face, Layout
from apnap.engine.model.kinds import Ability
from apnap.engine.model.node import changed
from apnap.engine.model.notes import Note
from apnap.engine.model.objects import Obj


def copiable_values(obj: Obj) -> Face:
    """Being face down is among them, but being flipped is not (707.3)."""
    face, card = obj.chars.face, obj.card
    if face.beneath is not None:
        return changed(face, beneath=None) if obj.face_down else face.beneath
    if card.layout is Layout.FLIP and any(face is own for own in card.faces):
        return changed(card.faces[0], flips_to=card.faces[1])
    if card.layout is Layout.PREPARE and face is card.faces[0]:
        return changed(face, prepare_spell=card.faces[1])  # 722.2b
    return face


def with_status(obj: Obj, face: Face) -> Face:
    """What an object is whose copiable values are `face` (708.10, 710.2)."""
    if Note.FLIPPED in obj.notes and face.flips_to is not None:
        face = changed(face.flips_to, beneath=face)
    return changed(obj.chars.face, beneath=face) if obj.face_down else face


def face_up(obj: Obj) -> Face:
    """What a face-down permanent would be if it were turned face up (708.8)."""
    return obj.chars.face.beneath or obj.card.faces[0]


def prepare_spell(obj: Obj) -> Face | None:
    """Rule 722.3c: one that is prepared keeps its spell if it then becomes a copy."""
    own = obj.card.faces[1] if obj.card.layout is Layout.PREPARE else None
    return obj.chars.face.prepare_spell or obj.printed.face.prepare_spell or own


class LastFace:
    """The face that an effect last made of others, so that its abilities keep their identity."""

    def __init__(self) -> None:
        self._sources: list[Face] = []
        self._made: Face | None = None

    def made_of(self, sources: list[Face]) -> Face | None:
        alike = [id(face) for face in sources] == [id(face) for face in self._sources]
        return self._made if alike else None

    def keep(self, sources: list[Face], made: Face) -> Face:
        self._sources, self._made = sources, made
        return made


def take_face(obj: Obj, face: Face) -> None:
    """Within the layers: the object's draft starts again from this face."""
    obj.chars = face.chars().copy()
    obj.chars.draft = True


def rules_text_of(face: Face) -> tuple[Ability, ...]:
    """Its abilities, less those that come with its basic land types (305.6)."""
    return tuple(
        [a for a in face.abilities if not (isinstance(a, Activated) and a.tag in face.subtypes)]
    )
