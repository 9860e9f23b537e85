"""One line of a text list: a heading, or a count and a name among each program's tags."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from itertools import islice

from apnap.cards.decks.lists import Section

Find = Callable[[str], str | None]

_HEADINGS = {
    Section.MAIN: "deck|main|mainboard|maindeck|decklist|md",
    Section.SIDEBOARD: "sideboard|side|sidedeck|sb",
    Section.COMMANDER: "commanders?|cmdr|commandzone|general",
    Section.COMPANION: "companions?",
    Section.SKIPPED: "maybe(board)?|considering|acquireboard|scratchpad|displaycommanders?"
    "|attractions|stickers|tokens(and)?extras|(planar|scheme)deck",
}
_HEADING = re.compile("|".join(f"(?P<{each.name}>{words})" for each, words in _HEADINGS.items()))
_NOT_LETTERS = re.compile(r"\bcards?\b|[\W\d_]+")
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
_TAG_START = re.compile(r"\s?(?:[(\[<{*^]|\+?\|)|\s(?:#|//\s)")
_TAGS = re.compile(
    r"""(?>\s*(?: \([^()]*\) (?:\s+[^\s()\[\]]*\d[^\s()\[\]]*)?  # (SET) 123, the usual form
         | \[[^\[\]]*\] (?:\s+\d\S*)? | <[^<>]*> | \{[^{}]*\}    # [SET:1], [foil], [Category]
         | \*[^*]+\* | \^[^^]*\^                                 # *F*, and Archidekt's ^label^
         | \+?\|.*                                               # Forge's |SET|art
         | (?<=\s)\#.* | (?<=\s)//\s.*                           # tags and comments
       ))+""",
    re.VERBOSE,
)
_MOST_CUTS = 6
"""A name ends at one of the first places where a tag could start: none has over five faces."""
_TOKEN = re.compile(r"[^(]*\[token\]")  # Archidekt's categories follow a (set), and are cards
_TAGGED = {
    Section.SKIPPED: re.compile(r"\[(?:[^\[\],]*\{nodeck\}|maybeboard)"),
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

    @property
    def is_bare(self) -> bool:
        return self.count is None and self.section is None


def _letters(line: str) -> str:
    return _NOT_LETTERS.sub("", line.lower())


def heading(line: str) -> Section | None:
    """The section that "SIDEBOARD:", "[Main]", "// Commander", "Deck (60)" and the like begin."""
    if _FORGE_EXTRAS.fullmatch(line.lower()):
        return Section.SKIPPED
    found = _HEADING.fullmatch(_letters(line))
    return Section[found.lastgroup] if found and found.lastgroup else None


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
    name, tags = _peel(rest)[-1]
    return CardLine(name, False, count, section or _tagged(tags))


def _peel(text: str) -> list[tuple[str, str]]:
    """The text with ever more tags off its end, since a name may hold brackets or slashes."""
    leading = _LEADING_SET.match(text)
    text = text[leading.end() :] if leading else text
    starts = [tag.start() for tag in islice(_TAG_START.finditer(text, 1), _MOST_CUTS)]
    cuts = [start for start in reversed(starts) if _TAGS.fullmatch(text, start)]
    return [(text[:cut], text[cut:]) for cut in (len(text), *cuts)]


def _tagged(tags: str) -> Section | None:
    if _TOKEN.match(tags):
        return Section.SKIPPED
    return next((each for each, mark in _TAGGED.items() if mark.search(tags.lower())), None)
