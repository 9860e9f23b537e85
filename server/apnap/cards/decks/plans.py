"""Reading a sideboard plan: what comes in and what goes out against each opponent."""

import re
from collections import Counter
from collections.abc import Collection
from dataclasses import dataclass, field

from apnap.cards.decks.checking import MAX_TEXT
from apnap.cards.decks.lines import read_card_line
from apnap.cards.errors import DeckError, UnknownCard
from apnap.cards.library import Library
from apnap.cards.names import loose

OTHERS = ""
"""As an opponent: every deck that the plan does not name."""

_FOR_OTHERS = re.compile(
    r"default|((all|any)(thing|one|other)?|every(thing|one|other)|others?|therest)(else|s|decks?)?"
)
_VERSUS = re.compile(r"(vs\.?|v\.|versus|against)[\s:]+(?=\S)", re.IGNORECASE)
_MARKED = re.compile(r"##+.+|\[.+\]|.+:")
_ON_ONE_LINE = re.compile(r"(\w[^:]*:) ([+-] ?\d.*)")
_TURN_ORDER = re.compile(
    r"(?: -|,)? [(\[]?(on the (play|draw)|ot([pd])|\((play|draw))[)\]]?$", re.IGNORECASE
)
_WAY = re.compile(r"[#*\s]*(?:side |board )?(in|out)\s*(?:\(\d+\))?\**\s*(?::\**\s*|$)", re.I)
_BULLET = re.compile(r"[*•·]\s+|-\s+(?=[+-])")
_NEXT_CARD = re.compile(r"[,;/]\s*(?=[+-]?\s*\d{1,3}x?\s)|\s(?=[+-]\d{1,3}x?\s)")
_NOTHING = {"none", "nothing", "nochange", "nochanges"}
_DASHES = str.maketrans("−–—", "---")


@dataclass
class Swaps:
    """With a `first` of None, they hold both on the play and on the draw."""

    opponent: str = OTHERS
    first: bool | None = None
    coming: Counter[str] = field(default_factory=Counter)
    going: Counter[str] = field(default_factory=Counter)

    @property
    def heading(self) -> str:
        when = {None: "", True: " on the play", False: " on the draw"}[self.first]
        return f"vs {self.opponent or 'anything else'}{when}"


def swaps_against(plan: list[Swaps], names: Collection[str], first: bool) -> Swaps | None:
    """The closest fit for the opponent that goes by these `names`, each as `loose` spells it."""
    fitting = [
        swaps
        for swaps in plan
        if swaps.first in (None, first) and (not swaps.opponent or loose(swaps.opponent) in names)
    ]
    return max(fitting, key=lambda s: (s.opponent != OTHERS, s.first is not None), default=None)


def read_plan(library: Library, text: str, label: str, opponents: Collection[str]) -> list[Swaps]:
    """Raises `DeckError` with every fault. A line that is one of `opponents` is a heading too."""
    if len(text) > MAX_TEXT:
        raise DeckError(f"{label}: a plan has at most {MAX_TEXT:,} characters")
    text = text.replace("\ufeff", "").translate(_DASHES)
    lines = [" ".join(line.split()) for line in text.splitlines()]
    if any(line.startswith("# ") and loose(line) in opponents for line in lines):
        lines = [re.sub("^# ", "## ", line) for line in lines]  # or an absent one's would run on
    reader, faults = _Reader(library, opponents), []
    for number, line in enumerate(lines, 1):
        try:
            reader.read(line)
        except (ValueError, UnknownCard) as error:
            faults.append(f"line {number}: {error}")
            if len(faults) == 20:
                break
    if faults or not reader.plan:
        raise DeckError(f"{label} cannot be read as a sideboard plan:", faults or ["it is empty"])
    return list(reader.plan.values())


class _Reader:
    def __init__(self, library: Library, opponents: Collection[str]) -> None:
        self.plan: dict[tuple[str, bool | None], Swaps] = {}
        self._library, self._opponents = library, opponents
        self._swaps = Swaps()
        self._sign = ""  # that of the last "In" or "Out"

    def read(self, line: str) -> None:
        if (both := _ON_ONE_LINE.fullmatch(line)) and not _WAY.match(line):
            self.read(both[1])
            line = both[2]
        if way := _WAY.match(line):
            self._sign = "+" if way[1].lower() == "in" else "-"
            self._read_cards(line[way.end() :])
        elif not loose(line) or line.startswith("//"):
            return
        elif heading := self._heading(line):
            self._swaps, self._sign = heading, ""
            if self._enter() is not heading:
                raise ValueError(f'"{heading.heading}" is there twice')
        elif not line.startswith("#"):
            self._read_cards(line)

    def _enter(self) -> Swaps:
        return self.plan.setdefault((loose(self._swaps.opponent), self._swaps.first), self._swaps)

    def _heading(self, line: str) -> Swaps | None:
        if line[0] in "+-" or self._is_card(line):
            return None
        words, first = line.strip("#*[]: "), None
        if order := _TURN_ORDER.search(f" {words}"):
            words = f" {words}"[: order.start()].strip()
            first = (order[2] or order[3] or order[4]).lower()[0] == "p"
            if not words:
                return Swaps(self._swaps.opponent, first)
        if versus := _VERSUS.match(words):
            words = words[versus.end() :]
        if _FOR_OTHERS.fullmatch(loose(words)):
            return Swaps(OTHERS, first)
        named = loose(words) in self._opponents
        marked = _MARKED.fullmatch(line) and not line.startswith("# ")
        return Swaps(words, first) if versus or marked or named else None

    def _is_card(self, line: str) -> bool:
        """Under "In" or "Out", that is: a deck may be named after a card."""
        plain = self._sign and line[0] not in "#[" and not line.endswith(":")
        return bool(plain) and read_card_line(line, self._library.find).known

    def _read_cards(self, line: str) -> None:
        bullet = _BULLET.match(line)
        line = line[bullet.end() :] if bullet else line
        if self._sign and line.startswith("- "):  # a list's bullet, and no minus
            line = line[2:]
        sign = self._sign
        for words in filter(loose, _NEXT_CARD.split(line)):
            if words[0] in "+-":
                sign, words = words[0], words[1:].strip()
            if loose(words) in _NOTHING:
                continue
            if not sign:
                raise ValueError(f'"{words}" needs + or - before it, or "vs" if it is an opponent')
            if self._sign and sign != self._sign:
                way = "In" if self._sign == "+" else "Out"
                raise ValueError(f'"{sign}{words}" stands under "{way}"')
            card = read_card_line(words, self._library.find)
            if not card.known:
                raise UnknownCard(card.name, self._library.suggest(card.name))
            self._enter()
            cards = self._swaps.coming if sign == "+" else self._swaps.going
            cards[card.name] += 1 if card.count is None else card.count
