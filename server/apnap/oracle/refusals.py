"""Where in a card a refusal lies, for players; and all that stops it, for writers of entries."""

from __future__ import annotations

from msgspec.structs import replace

from apnap.engine.model.english import ordinal
from apnap.oracle.compiler import compile_card
from apnap.oracle.faces import lines_of
from apnap.oracle.parsing.words import paragraphs
from apnap.oracle.printed import PrintedCard, Refusal


def _places(printed: PrintedCard, refusal: Refusal) -> list[tuple[int, int]]:
    """The face and the paragraph of each part of the text that was refused."""
    unit = [line.removesuffix(" ¶") for line in refusal.unit.split("\n") if line]
    return [
        (side, place)
        for side, face in enumerate(printed.faces if unit else ())
        for place, line in enumerate(lines_of(face))
        if line.split("\n")[0] in unit or line.endswith(refusal.unit)
    ]


def for_players(printed: PrintedCard, refusal: Refusal) -> str:
    """Which ability cannot be played, in the card's own words."""
    texts = [paragraphs(face.text) for face in printed.faces]
    places = _places(printed, refusal)
    if not places:
        return "Apnap cannot play this kind of card yet"
    holding = [(side, n) for side, n in places if refusal.phrase in texts[side][n]]
    side, place = (holding or places)[0]
    whose = "this card" if len(texts) == 1 else printed.faces[side].name
    which = f"{ordinal(place + 1)} " if len(texts[side]) > 1 else ""
    return f"Apnap cannot play {whose}'s {which}ability yet: “{texts[side][place]}”"


def all_refusals(printed: PrintedCard) -> list[Refusal]:
    """Each refused paragraph is left out in turn, to see what would stop the card next."""
    try:
        compile_card(printed)
    except Refusal as refusal:
        places = _places(printed, refusal)
        if not places:
            return [refusal]
        faces = []
        for side, face in enumerate(printed.faces):
            kept = [text for n, text in enumerate(paragraphs(face.text)) if (side, n) not in places]
            faces.append(replace(face, text="\n".join(kept)))
        later = all_refusals(replace(printed, faces=tuple(faces)))
        return [refusal, *[one for one in later if one.key]]
    return []
