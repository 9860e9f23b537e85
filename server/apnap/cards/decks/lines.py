"""One line of a text list: a heading, or a count and a name among each program's tags."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass

from apnap.cards.decks.lists import Section

Find = Callable[[str], str | None]

_HEADINGS = {
    Section.MAIN: "deck|main|mainboard|maindeck|decklist|md",
    Section.SIDEBOARD: "sideboard|side|sidedeck|sb",
    Section.COMMANDER: "commanders?|cmdr|commandzone|general",
    Section.COMPANION: "companions?",
    Section.SKIPPED: "maybe(board)?|considering|displaycommanders?|attractions|stickers",
}
_FORGE_EXTRAS = re.compile(r"\[(avatar|planes|schemes|conspiracy|dungeon|contraptions)\]")
_GROUP = re.compile(
    "(other|noncreature)?(creature|land|spell|instant|sorcery|sorcerie|artifact|enchantment"
    "|planeswalker|battle|token|other)(s|and|sorcery|sorcerie|enchantment|artifact)*"
)
_PREFIX = re.compile(r"(sb|sideboard|commander|cmdr|companion)\s*:\s*(?=\S)", re.IGNORECASE)
_BULLET = re.compile(r"^[-*•·] ")
_COUNTS = (
    re.compile(r"(?P<count>\d{1,6})\s*[x×]\s+(?P<rest>.+)", re.IGNORECASE),
    re.compile(r"[x×]?(?P<count>\d{1,6})(?:[,;]\s*|\s+)(?P<rest>.+)", re.IGNORECASE),
    re.compile(r"(?P<rest>.+?)\s+[x×]\s?(?P<count>\d{1,6})", re.IGNORECASE),
    re.compile(r"(?P<count>\d{1,6})[x×]?(?P<rest>[^\W\d].+)"),
)
_LEADING_SET = re.compile(r"\[[^\]]*\]\s*")  # XMage and MWS
_TRAILING_TAG = re.compile(
    r"""\s*(?: \([^()]*\) (?:\s+[^\s()\[\]]*\d[^\s()\[\]]*)?  # (SET) 123, the usual form
         | \[[^\[\]]*\] (?:\s+\d\S*)? | <[^<>]*> | \{[^{}]*\} # [SET:1], [foil], [Category]
         | \*\w+\* | \^[^^]*\^                                # *F*, and Archidekt's ^label^
         | \+?\|[^|]*                                         # Forge's |SET|art
         | \s\#.* | \s//\s.*                                  # tags and comments
       )$""",
    re.VERBOSE,
)
_TAGGED = {
    Section.SKIPPED: re.compile(r"\[(?:[^\],]*\{nodeck\}|maybeboard)"),
    Section.SIDEBOARD: re.compile(r"[\[,]sideboard[\]{,]"),
    Section.COMMANDER: re.compile(r"[\[,]commander[\]{,]|\*cmdr\*|#\s?!commander"),
}


@dataclass(frozen=True)
class CardLine:
    """`name` is the full name if it is `known`. `section` is set if the line names its own."""

    name: str
    known: bool
    count: int | None
    section: Section | None


def _letters(line: str) -> str:
    return re.sub(r"\bcards?\b|[\W\d_]", "", line.lower())


def heading(line: str) -> Section | None:
    """The section that "SIDEBOARD:", "[Main]", "// Commander", "Deck (60)" and the like begin."""
    if _FORGE_EXTRAS.fullmatch(line.lower()):
        return Section.SKIPPED
    word = _letters(line)
    return next((each for each, words in _HEADINGS.items() if re.fullmatch(words, word)), None)


def is_group(line: str) -> bool:
    """A heading such as "Creatures (24)", which sorts cards within a section."""
    return bool(_GROUP.fullmatch(_letters(line)))


def read_card_line(line: str, find: Find) -> CardLine:
    section = None
    if prefix := _PREFIX.match(line):
        section, line = heading(prefix[1]), line[prefix.end() :]
    line = _BULLET.sub("", line)
    matches = (pattern.fullmatch(line) for pattern in _COUNTS)
    readings: list[tuple[int | None, str]] = [(int(m["count"]), m["rest"]) for m in matches if m]
    readings.append((None, line))  # some names begin with a number
    for count, rest in readings:
        for name, tags in _peel(rest):
            if found := find(name):
                return CardLine(found, True, count, section or _tagged(tags))
    count, rest = readings[0]
    *_, (name, tags) = _peel(rest)
    return CardLine(name, False, count, section or _tagged(tags))


def _peel(text: str) -> Iterator[tuple[str, str]]:
    """The text with ever more tags off its end, since a name may itself end in brackets."""
    leading = _LEADING_SET.match(text)
    name = text = text[leading.end() :] if leading else text
    yield name, ""
    while (tag := _last_tag(name)) and tag.start():
        name = name[: tag.start()]
        yield name, text[len(name) :]


def _last_tag(name: str) -> re.Match[str] | None:
    """Slashes open a comment only once no other tag is left: they also join a card's faces."""
    tag = _TRAILING_TAG.search(name)
    while tag and tag[0].lstrip().startswith("//"):
        later = _TRAILING_TAG.search(name, name.index("//", tag.start()) + 2)
        if later is None:
            break
        tag = later
    return tag


def _tagged(tags: str) -> Section | None:
    return next((each for each, mark in _TAGGED.items() if mark.search(tags.lower())), None)
