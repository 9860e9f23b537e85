"""Cutting Oracle text into paragraphs and words."""

from __future__ import annotations

import re
from typing import Final

SELF: Final = "~"
_GRANTER: Final = "~granter"  # a card's name inside quotes means the card that grants (201.5a)

_REMINDER: Final = re.compile(r" ?\([^()]*\)")  # 207.2a: it has no effect
_WORD: Final = re.compile(
    r"""\{[^{}]*\} | ~\w* | [+\-]?[\dXY*]+/[+\-]?[\dXY*]+ | (?<!\w)[+\-][\dX]+ | \d+(?:,\d{3})+
    | and/or | \b[Nn]on-?(?!e\b) | \w+n't | '(?:s|re|ve|d)\b | (?<=s)'(?!\w) | \w+(?:-\w+)* | \S""",
    re.VERBOSE,
)
_BOXED_LOYALTY: Final = re.compile(r"\[([+-]?(?:\d+|X))\]:")  # as a granted ability prints it
_INNER_QUOTE: Final = re.compile(r"(?<= )'([A-Z{][^\"]*?[.,}])'(?=[ \".,])")
_LABEL: Final = re.compile(r"(^|^• |^[IV, ]+ — |\")(?![IV, ]+ — )([A-Z\d][^—:{}\"•|]{0,45}) — ")
_MEANINGFUL: Final = re.compile(
    r"(Boast|Companion|Exhaust|Forecast|Max speed|Power-up|Prize|Solved|To solve|Visit|\d+|∞)$"
    r"|.*\b(choose|chooses|choice)\b",
    re.IGNORECASE,
)


def paragraphs(text: str) -> list[str]:
    """One ability each (113.2c), without reminder text. Modes and table rows stay with theirs."""
    found: list[str] = []
    for line in text.replace("’", "'").split("\n"):
        line = _REMINDER.sub("", line).strip()
        if (
            found
            and re.match(r"• |\+ \{|\d+([—–-]\d+|\+| or less)? \| |\d( or \d)? — ", line)
            and "tation" not in found[-1]
        ):
            found[-1] += "\n" + line
        elif line:
            found.append(line)
    return found


def without_labels(paragraph: str) -> str:
    """Ability words and flavor words have no meaning in the rules (207.2c, 207.2d)."""

    def drop(match: re.Match[str]) -> str:
        return match[0] if _MEANINGFUL.match(match[2]) else match[1]

    return "\n".join([_LABEL.sub(drop, line) for line in paragraph.split("\n")])


def with_self(text: str, names: list[str]) -> str:
    """Rule 201.5: a card's own name means that object, except after "named"."""
    for name in names:
        if name in text:
            own = rf"(?<!named )(?<!name is )(?<![\w-]){re.escape(name)}(?![\w-])"
            text = re.sub(own, SELF, text) if name == names[0] else _short(own, text, names[0])
    return text


def _short(pattern: str, text: str, full: str) -> str:
    """A shortened name (201.5c), unless it is part of another name or of a planeswalker's type."""
    parts = text.split(full)
    alone = pattern + r"(?! [A-Z]| planeswalker|, [A-Z])"
    return full.join([re.sub(alone, SELF, part) for part in parts])


def split_words(text: str) -> list[str]:
    """A quoted ability becomes `“ ... . ”`, and the sentence round it keeps its own full stop."""
    words: list[str] = []
    text = _BOXED_LOYALTY.sub(r"\1:", text.replace("−", "-"))
    raw = _WORD.findall(_INNER_QUOTE.sub(r"‹\1›", text))
    quoted = False
    for place, word in enumerate(raw):
        if word == "›" or (word == '"' and quoted):
            last = words.pop() if words[-1] in ".," else ""
            after = raw[place + 1] if place + 1 < len(raw) else "End"
            ends = last == "." and (after[0].isupper() or after in (SELF, "•", '"'))
            words += [".", "”"]
            if ends or last == ",":
                words.append(last)
        elif word in ('"', "‹"):
            words.append("“")
        elif word.lower() in ("non", "non-"):
            words.append("non-")
        else:
            words.append("'s" if word == "'" else _GRANTER if word == SELF and quoted else word)
        quoted ^= word == '"'
    return words


def joined(words: list[str]) -> str:
    """Words as a person would read them."""
    text = " ".join(words).replace(_GRANTER, SELF).replace("} {", "}{").replace("non- ", "non")
    return re.sub(r" (?=[.,:;”]|'s|'re|'ve)|(?<=“) ", "", text)
