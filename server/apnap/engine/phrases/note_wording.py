"""The English for what a spell notes about how it was cast."""

from typing import Final

from apnap.engine.model.terms import MANA_LETTERS

_FACTS: Final = {
    "kicker": "{} was kicked",
    "gift": "the gift was promised",
    "escape": "{} escaped",
    "alternative": "the alternative cost of {} was paid",
    "additional cost": "the additional cost of {} was paid",
    "flash": "{} was cast with its own permission to use flash",
    "cast at instant speed": "{} was cast when a sorcery could not have been",
    "cast in own main phase": "you cast {} during your main phase",
    "mana spent": "mana was spent to cast {}",
}


def _spent(name: str) -> str:
    kind = name.removeprefix("spent ")
    return f"{{{MANA_LETTERS[int(kind)]}}}" if kind.isdigit() else f"mana from a {kind}"


def note_count(name: str, subject: str) -> str:
    if name == "mana spent":
        return f"(the amount of mana spent to cast {subject})"
    if name.startswith("spent "):
        return f"(the amount of {_spent(name)} spent to cast {subject})"
    if name == "kicker":
        return f"(the number of times {subject} was kicked)"
    if name.startswith("is "):
        return f"({subject}'s {name[3:]})"
    if name in ("replicate", "squad", "casualty", "conspire"):
        return f"(the number of times {subject}'s {name} cost was paid)"
    return f"({subject}'s {name} count)"


def note_fact(name: str, subject: str) -> str:
    """That the note is there at all."""
    if name.startswith("spent "):
        return f"{_spent(name)} was spent to cast {subject}"
    if name.startswith("is "):
        return f"{subject} {name}"
    if name in ("devoured", "upkeeps", "tribute"):
        return f"{note_count(name, subject)[1:-1]} is 1 or greater"
    return _FACTS.get(name, f"{{}}'s {name} cost was paid").format(subject)
