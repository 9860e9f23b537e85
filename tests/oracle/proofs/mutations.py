"""Every word counts: a changed text must give different nodes, or a refusal.

In full: python -m tests.oracle.proofs mutations
"""

import re

from msgspec.structs import replace

from apnap.oracle.compiler import compile_card
from apnap.oracle.parsing.words import paragraphs, without_labels
from apnap.oracle.printed import Refusal

NONSENSE = ("frobnicate", "with a teapot", "unless the moon hums")
NUMBERS = ["one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven"]
SWAPS = [
    ("you", "an opponent"),
    ("your", "an opponent's"),
    ("an opponent", "a player"),
    ("opponent", "player"),
    ("opponents", "players"),
    ("target", "each"),
    ("creature", "artifact"),
    ("creatures", "artifacts"),
    ("land", "enchantment"),
    ("hand", "graveyard"),
    ("graveyard", "library"),
    ("top", "bottom"),
    ("gain", "lose"),
    ("gains", "loses"),
    ("tap", "untap"),
    ("tapped", "untapped"),
    ("destroy", "exile"),
    ("attacks", "blocks"),
    ("attacking", "blocking"),
    ("enters", "dies"),
    ("upkeep", "end step"),
    ("flying", "reach"),
    ("red", "blue"),
    ("less", "greater"),
    ("more", "fewer"),
    ("power", "toughness"),
    ("can't", "can"),
    ("instant", "artifact"),
    ("nonland", "noncreature"),
]
# Without its adjective, "the nonland card" points at the same card. It is swapped instead.
_NOT_POINTING = r"(?<!\bthe )(?<!\bthat )(?<!\bthose )"
CLAUSES = [
    r"(?<=\. )[^.\"]+\.",  # a later sentence
    r"^[^.\":•]+\. ",  # the first of several
    r", then [^.\"]+",
    r" and [^.,\"]+(?=\.)",
    r" (unless|if|for each|as long as|where|with|without|except) [^.,\"]+",
    r"(?<=, )if [^,]+, ",
    r" (until end of turn|this turn|you control|an opponent controls|at random|instead)\b",
    rf" {_NOT_POINTING}tapped\b",
    rf"\b{_NOT_POINTING}(nontoken|nonland|noncreature) ",
    r"\b(other|basic|legendary|combat|you may) ",
    r"\b(?<!may play )up to ",  # "may play two lands" allows one as well
    r", \{T\}",
]


def changes(line, name):
    """Each text that differs from the paragraph in one way, and ought to mean something else."""

    names = list(re.finditer(re.escape(name), line))  # a shorter form means the same (201.5c)

    def edits(pattern, new):
        for match in re.finditer(pattern, line, re.IGNORECASE):
            if not any(own.start() <= match.start() < own.end() for own in names):
                yield line[: match.start()] + new(match[0]) + line[match.end() :]

    for clause in CLAUSES:
        yield from edits(clause, lambda _: "")
    yield from edits(r"\d+", lambda number: str(int(number) + 1))
    words = "|".join(NUMBERS[:-1])
    yield from edits(rf"\b({words})\b", lambda word: NUMBERS[NUMBERS.index(word.lower()) + 1])
    yield from edits(r"\{[WUBRG]\}", lambda symbol: "{U}" if symbol != "{U}" else "{B}")
    for old, new in SWAPS:
        # "This creature" and "that creature" only point at an object, whatever its type (700.7).
        # "Still a land" keeps every type, whichever it names (205.1b).
        noun = (
            r"(?<!this )(?<!that )(?<!those )(?<!the )(?<!ed )(?<!chosen )(?<!still a )(?<!still )"
        )
        pointer = noun if old.startswith(("creature", "land", "opponent")) else ""
        # Only an opponent can be attacked (506.2).
        after = r"(?! being attacked| you're attacking)" if old.startswith("opponent") else ""
        yield from edits(rf"{pointer}(?<![\w'-]){old}(?![\w'-]){after}", lambda _, new=new: new)


def with_nonsense(line, rng):
    gaps = [match.start() for match in re.finditer(r" |\.$|$", line)]
    gaps = [gap for gap in gaps if gap > line.find(" — ")]  # any words may be flavor words (207.2d)
    for gap in rng.sample(gaps, min(3, len(gaps))):
        yield f"{line[:gap]} {rng.choice(NONSENSE)}{line[gap:]}"
    yield f"{line} Frobnicate a teapot."
    yield f"{line}\nFrobnicate"


def check(printed, rng):
    """How many mutants there were, and a line for each that the compiler let through."""
    original, count, faults = compile_card(printed), 0, []
    for side, face in enumerate(printed.faces):
        lines = [without_labels(line) for line in paragraphs(face.text)]
        for place, line in enumerate(lines):
            mutants = [(text, True) for text in ["", *changes(line, face.name)]]
            mutants += [(text, False) for text in with_nonsense(line, rng)]
            for text, may_compile in mutants:
                whole = "\n".join([*lines[:place], text, *lines[place + 1 :]])
                faces = list(printed.faces)
                faces[side] = replace(face, text=whole)
                count += 1
                try:
                    mutant = compile_card(replace(printed, faces=tuple(faces)))
                except Refusal:
                    continue
                if mutant == original or not may_compile:
                    faults.append(f"{printed.name}: {line!r} is read like {text!r}")
    return count, faults
