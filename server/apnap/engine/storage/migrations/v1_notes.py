"""Notes of version 1, whose keys were text, and which also said how a spell was cast."""

from __future__ import annotations

from string import ascii_lowercase
from typing import Final

from apnap.engine.model.casting import CastFact, Casting, ExtraCost, Occasion, WayToCast
from apnap.engine.model.event_terms import Verb
from apnap.engine.model.memory import Memory, MemoryKey
from apnap.engine.model.notes import Designation, Note, NoteKey, TurnKey, TurnNote
from apnap.engine.model.terms import NOBODY, TYPE_NAMES
from apnap.engine.turn.steps import Skipped

_ABOUT_A_NUMBER: Final = (
    Note.CARRIED,
    Note.OPPOSED,
    Note.COMMANDER_DAMAGE,
    Note.COMMANDER_CASTS,
    Note.COMMANDER_FELL,
    Note.LEFT,
)


def note_key(name: str) -> NoteKey:
    """Today's key for a note on an object, a player or the game."""
    words = name.split()
    if name.startswith("is through ") and name != "is through a dungeon":
        return Designation.THROUGH, name.removeprefix("is through ")
    if words[0] == "is":
        return Designation(name.removeprefix("is "))
    for note in _ABOUT_A_NUMBER:
        if words[:-1] == note.value.split():
            return note, int(words[-1])
    if words[0] == "activated":
        return Note.ACTIVATED, name.split(" ", 2)[2]
    if words[0] == "mode":
        return Note.MODE_CHOSEN, int(words[3]), int(words[1])
    if name.endswith(" counter stamp"):
        return Note.COUNTER_STAMP, name.removesuffix(" counter stamp")
    if name.startswith("skips next "):
        return Note.SKIPS_NEXT, Skipped(words[2])
    return Note.SPELLS_LAST_TURN if name == "spells by the last active player" else Note(name)


def card_type(name: str) -> int:
    """The bit of a card type that was named, or 0 for none."""
    return sum([bit for bit, known in TYPE_NAMES.items() if known.lower() == name])


def turn_key(name: str) -> TurnKey:
    """Today's key for a tally that lasts the turn."""
    first, *words = name.split(" ")
    if first == "activated" and words[1:] == ["loyalty"]:
        return TurnNote.LOYALTY_ACTIVATED, int(words[0])
    if first in ("activated", "triggered"):
        return TurnNote(first), int(words[0]), " ".join(words[1:])
    if first in ("resolved", "done"):
        return TurnNote(first), int(words[0])
    if first == "mode":
        return TurnNote.MODE_CHOSEN, int(words[2]), int(words[0])
    if first == "permission":
        stack_id = words[1].rstrip(ascii_lowercase)
        kind = card_type(words[1][len(stack_id) :])
        return TurnNote.PERMISSION_USED, int(words[0]), int(stack_id), kind
    if first == "damage":
        source, effect = (NOBODY, 0) if words[4] == "shield" else (int(words[4]), int(words[5]))
        return TurnNote.DAMAGE_MET, int(words[0]), int(words[2]), source, effect
    if first == "other":
        return TurnNote.OTHER_COST_USED, int(words[1])
    if first == "turn":
        return TurnNote.TURN_MISSED, int(words[1])
    return TurnNote.COMBATS if name == "combat phases" else TurnNote(name)


def memory_key(name: str) -> MemoryKey:
    """A key of an ability's context."""
    for memo in (Memory.VOTE, Memory.ENTERS_WITH):
        if name.startswith(f"{memo} "):
            return memo, name.removeprefix(f"{memo} ")
    numbers = [int(word) for word in name.split() if word.isdigit()]
    stems: list[Memory | Verb] = [*Memory, *Verb]
    stem = {stem.value: stem for stem in stems}[name.rstrip("0123456789 ")]
    return (stem, numbers[0], *numbers[1:]) if numbers else stem


def cast_fact(name: str) -> CastFact | None:
    """The way, cost or occasion that a note named, if it named one."""
    facts: list[CastFact] = [*WayToCast, *ExtraCost, *Occasion]
    return next((fact for fact in facts if fact.value == name.partition(" {")[0]), None)


def label_of(name: str) -> str:
    """Which of two kicker costs a name meant."""
    return name[name.index("{") :] if "{" in name else ""


def split_notes(old: dict[str, int]) -> tuple[dict[NoteKey, int], Casting]:
    """An object's notes, and how it was cast."""
    notes: dict[NoteKey, int] = {}
    casting = Casting()
    for name, number in old.items():
        fact = cast_fact(name)
        if isinstance(fact, ExtraCost):
            # A labelled cost was counted under its plain name too.
            if label_of(name) or not any(other.startswith(f"{name} {{") for other in old):
                casting.pay(fact, label_of(name), number)
        elif isinstance(fact, WayToCast):
            casting.way = fact
        elif isinstance(fact, Occasion):
            casting.occasions += (fact,)
        elif name.startswith(("cast ", "spent ", "mana spent", "promised to")):
            _add_to(casting, name, number)
        else:
            notes[note_key(name)] = number
    return notes, casting


def _add_to(casting: Casting, name: str, number: int) -> None:
    last = name.split(" ", 1)[1]
    if name == "cast from":
        casting.origin = number
    elif name == "cast by":
        casting.caster = number
    elif name == "cast card":
        casting.card = number
    elif name == "cast for life":
        casting.life = number
    elif name == "promised to":
        casting.promised_to = number - 1
    elif name.startswith("cast convoked by "):
        casting.convokers += (int(name.split()[-1]),)
    elif name.startswith("cast with "):
        casting.amounts = {**casting.amounts, name.removeprefix("cast with "): number}
    elif name.startswith("spent ") and last.isdigit():
        casting.mana += (int(last),) * number
    elif name.startswith("spent "):
        casting.mana_sources += (last,) * number
