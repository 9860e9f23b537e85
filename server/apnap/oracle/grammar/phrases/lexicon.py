"""Single words: numbers, colours, types, counters and names."""

from __future__ import annotations

import re

from apnap.engine.model.kinds import Amount
from apnap.engine.model.subtypes import CARD_TYPES_OF
from apnap.engine.model.terms import COLOR_NAMES, SUPERTYPE_NAMES, TYPE_NAMES
from apnap.engine.phrases.amounts import Num, X, times
from apnap.oracle.parsing.parser import phrases, rule, scanner, word_class
from apnap.oracle.parsing.words import joined

_NUMBERS = """zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen
    fifteen sixteen seventeen eighteen nineteen twenty""".split()  # noqa: SIM905
_VALUES = {word: n for n, word in enumerate(_NUMBERS)} | {"thirty": 30, "forty": 40, "fifty": 50}
_ORDINALS = (
    "first",
    "second",
    "third",
    "fourth",
    "fifth",
    "sixth",
    "seventh",
    "eighth",
    "ninth",
    "tenth",
    "eleventh",
    "twelfth",
)
_IRREGULAR = {
    "Mice": "Mouse",
    "Oxen": "Ox",
    "Fungi": "Fungus",
    "Homunculi": "Homunculus",
    "Pegasi": "Pegasus",
    "Octopi": "Octopus",
    "Cyclopes": "Cyclops",
    "Heroes": "Hero",
    "Loci": "Locus",
}
_UNCHANGING = """Merfolk Kithkin Treefolk Moonfolk Kor Eldrazi Myr Samurai Equipment Plains Fish
    Jellyfish Starfish Elk Sheep Kavu Thalakos Dauthi Soltari Aurochs Vedalken Naga Djinn Efreet
    Zubera Spawn Astartes Aetherborn Nephilim Kree Food Spacecraft Ninja""".split()  # noqa: SIM905
# Counters with rules of their own that the engine lacks.
_UNPLAYED_COUNTERS = frozenset({"ticket"})
_NOT_COUNTERS = frozenset(
    "a an all any each that those the more no of x additional another its many these".split()  # noqa: SIM905
)


@word_class("number")
def number(word: str) -> int | None:
    digits = word.replace(",", "")
    return int(digits) if digits.isascii() and digits.isdigit() else _VALUES.get(word.lower())


phrases("ordinal", {word: place + 1 for place, word in enumerate(_ORDINALS)})
phrases("color", {name: bit for bit, name in COLOR_NAMES.items()})
phrases("supertype", {name.lower(): bit for bit, name in SUPERTYPE_NAMES.items()})
phrases("type", {name.lower(): bit for bit, name in TYPE_NAMES.items()})
phrases("types", {re.sub("y$", "ie", name.lower()) + "s": bit for bit, name in TYPE_NAMES.items()})
phrases("subtype", {"time lord": "Time Lord"})


@word_class("subtype")
def subtype(word: str) -> str | None:
    return word if word in CARD_TYPES_OF else None


@rule("subtype", "<subtype> 's")
def urzas(name: str) -> str | None:
    return "Urza's" if name == "Urza" else None


@word_class("subtypes")
def subtypes(word: str) -> str | None:
    if word in _UNCHANGING or word in _IRREGULAR:
        return _IRREGULAR.get(word, word)
    for plural, singular in (("s", ""), ("es", ""), ("ies", "y"), ("ves", "f")):
        if word.endswith(plural) and word.removesuffix(plural) + singular in CARD_TYPES_OF:
            return word.removesuffix(plural) + singular
    return None


def _signed(text: str) -> Amount:
    if text.lstrip("+-") != "X":
        return Num(int(text))
    return times(Num(-1), X()) if text[0] == "-" else X()


@word_class("boost")
def boost(word: str) -> tuple[Amount, Amount] | None:
    """+2/+0, -X/-X."""
    found = re.fullmatch(r"([+-](?:\d+|X))/([+-](?:\d+|X))", word)
    return (_signed(found[1]), _signed(found[2])) if found else None


@word_class("size")
def size(word: str) -> tuple[Amount, Amount] | None:
    """2/2, X/X."""
    found = re.fullmatch(r"(\d+|X)/(\d+|X)", word)
    return (_signed(found[1]), _signed(found[2])) if found else None


@word_class("counter")
def counter(word: str) -> str | None:
    """The word before "counter". Most kinds mean nothing by themselves (122.1)."""
    if re.fullmatch(r"[+-]\d+/[+-]\d+", word):
        return word
    plain = word.isalpha() and word.islower() and number(word) is None
    return word if plain and word not in _NOT_COUNTERS | _UNPLAYED_COUNTERS else None


phrases("counter", {kind: kind for kind in ("first strike", "double strike")})


@scanner("name")
def name(words: list[str], start: int) -> list[tuple[str, int]]:
    """A card's name after "named": the longest run of capitalised words, with their links."""
    end = start
    for at in range(start, len(words)):
        if words[at][0].isupper() and words[at] != "X" or (words[at] == "'s" and at == end):
            end = at + 1
        elif words[at] not in ("of", "the", "to", "from", "in", "a", "for", ",") or at == start:
            break
    return [(joined(words[start:end]), end)] if end > start else []
