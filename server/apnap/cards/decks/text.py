"""Text lists: Arena, MTGO, Moxfield, Archidekt, Forge, XMage, MWS, and lists typed by hand."""

import re
import unicodedata
from dataclasses import dataclass
from enum import Enum, auto

from apnap.cards.decks.lines import CardLine, Find, heading, is_group, read_card_line
from apnap.cards.decks.lists import DeckList, Entry, Section, blocks, move, size
from apnap.cards.formats import MAX_CARDS

MAX_LINE = 400
_COMMENT = re.compile(r"//|#|;")
_TITLE = re.compile(r"(?://\s*)?(?:deck\s*)?(?:name|title)\s*[:=]\s*(.*)", re.IGNORECASE)
_ABOUT = re.compile(r"about|\[metadata\]", re.IGNORECASE)  # Arena and Forge
_DETAIL = re.compile(r"(layout \w+|author|creator|format|date|source)\s*:|https?://", re.IGNORECASE)
_LABEL = re.compile(r"[^\d].*(:|\(\d+( cards)?\))")  # "Ramp:", "Removal (8)"
_USUAL_SIZES = (40, 60, 100)


class _Kind(Enum):
    GAP = auto()
    SECTION = auto()
    CATEGORY = auto()
    TITLE = auto()
    CARD = auto()


@dataclass
class _Line:
    kind: _Kind
    text: str = ""
    card: CardLine | None = None

    @property
    def is_bare(self) -> bool:
        """Words alone, which may be one copy of a card, a heading or a title."""
        card = self.card
        return self.kind is _Kind.CARD and card is not None and card.is_bare

    @property
    def is_counted(self) -> bool:
        return self.card is not None and self.card.count is not None

    @property
    def is_known(self) -> bool:
        return self.card is not None and self.card.known


def read_text(text: str, find: Find) -> DeckList:
    """Where the layout can be read in two ways, the one that makes a whole deck wins."""
    deck = DeckList()
    lines = _classify(text, find, deck)
    _mark_title(lines)
    _mark_categories(lines)
    listed = _arrange(lines)
    listed.title = deck.title or listed.title
    listed.problems = deck.problems
    return listed


def _classify(text: str, find: Find, deck: DeckList) -> list[_Line]:
    """Each line by itself. A stated title, and lines that cannot be read, go to `deck`."""
    lines, in_about = [_Line(_Kind.GAP)], False
    for number, spaced in enumerate(text.splitlines(), 1):
        line = " ".join(unicodedata.normalize("NFKC", spaced).split())
        if len(line) > MAX_LINE:
            if not (_COMMENT.match(line) or in_about):
                deck.problems.append(f"line {number} is longer than {MAX_LINE} characters")
        elif not any(map(str.isalnum, line)) and "_" not in line:
            lines.append(_Line(_Kind.GAP))
        elif _ABOUT.fullmatch(line):
            in_about = True
        elif title := _TITLE.fullmatch(line):
            deck.title = title[1]
        elif heading(line):
            in_about = False
            lines.append(_Line(_Kind.SECTION, line))
        elif in_about and not line[0].isdigit():
            if line.lower().startswith("name "):
                deck.title = line[5:]
        elif is_group(line):
            lines.append(_Line(_Kind.CATEGORY, line))
        elif not _COMMENT.match(line) and not _DETAIL.match(line):
            in_about = False
            card = read_card_line(line, find)
            labels = card.is_bare and _LABEL.fullmatch(line)
            lines.append(_Line(_Kind.CATEGORY if labels else _Kind.CARD, line, card))
    return [*lines, _Line(_Kind.GAP)]


def _mark_title(lines: list[_Line]) -> None:
    """Words above the list that name no card, or a title that begins with a year."""
    for line in lines:
        if line.kind is _Kind.GAP:
            continue
        card = line.card
        if line.kind is not _Kind.CARD or card is None or card.known:
            return
        if not card.is_bare and (card.count or 0) <= MAX_CARDS:
            return
        line.kind = _Kind.TITLE


def _mark_categories(lines: list[_Line]) -> None:
    """Tell the player's own headings from single copies: "Lifelink" and "Burn" are cards too."""
    bare = [at for at, line in enumerate(lines) if line.is_bare]
    over_cards = [at for at in bare if lines[at + 1].is_counted]
    leading = [at for at in over_cards if lines[at - 1].kind is not _Kind.CARD]
    first = next((at for at, line in enumerate(lines) if line.kind is not _Kind.GAP), 0)
    title = [first] if first in bare else []
    others = set(bare) - set(title)
    if not any(line.is_counted for line in lines):
        return
    if not others <= set(leading):
        # Either single copies go without a count, or no blank line parts the categories.
        headed = not lines[first].is_counted and not others.intersection(leading)
        if headed and others <= set(over_cards) and _is_whole_without(lines, bare):
            _set_kind(lines, bare, _Kind.CATEGORY)
        elif not any(lines[at].is_known for at in others.difference(leading)):
            _mark_leading(lines, [at for at in bare if lines[at - 1].kind is not _Kind.CARD])
        return
    _mark_leading(lines, bare)


def _mark_leading(lines: list[_Line], leading: list[int]) -> None:
    """Bare lines that each begin a group of counted ones."""
    _set_kind(lines, [at for at in leading if not lines[at].is_known], _Kind.CATEGORY)
    named = [at for at in leading if lines[at].is_known]
    if not named:
        return
    opens = all(line.kind is _Kind.GAP for line in lines[: named[0]])
    if not _is_whole_without(lines, named):
        if _is_whole(_arrange(lines)):
            return
        if len(named) == 1 and not opens and all(x.kind is not _Kind.CATEGORY for x in lines):
            return
    _set_kind(lines, named, _Kind.CATEGORY)
    alone = len(leading) == 1 or not lines[named[0] + 1].is_counted
    if opens and alone:  # a deck is often named for a card
        lines[named[0]].kind = _Kind.TITLE


def _set_kind(lines: list[_Line], places: list[int], kind: _Kind) -> None:
    for at in places:
        lines[at].kind = kind


def _is_whole_without(lines: list[_Line], places: list[int]) -> bool:
    trial = list(lines)
    for at in places:
        trial[at] = _Line(_Kind.CATEGORY, lines[at].text)
    return _is_whole(_arrange(trial))


def _is_whole(deck: DeckList) -> bool:
    return size(deck.within(Section.MAIN) + deck.within(Section.COMMANDER)) in _USUAL_SIZES


def _arrange(lines: list[_Line]) -> DeckList:
    """A category below the sideboard is the deck's in Archidekt, which sorts them all by name."""
    ended = _Arranger(lines, categories_end_sideboard=True)
    if not ended.left_sideboard or _is_whole(ended.deck):
        return ended.deck
    continued = _Arranger(lines, categories_end_sideboard=False).deck
    fits = size(continued.within(Section.SIDEBOARD)) <= 15 and continued.within(Section.MAIN)
    return continued if _is_whole(continued) or fits else ended.deck


class _Arranger:
    """Puts each card in the section that its own line or the headings above it give."""

    def __init__(self, lines: list[_Line], *, categories_end_sideboard: bool) -> None:
        self.deck = DeckList()
        self.left_sideboard = False
        self._categories_end_sideboard = categories_end_sideboard
        self._section = Section.MAIN
        self._heading = ""
        self._filled = False  # whether the section has a card yet
        self._subdivided = False  # whether it began with a category, and so has its own
        self._block = 0
        self._headed_blocks: set[int] = set()
        for line in lines:
            self._read(line)
        if not self.deck.within(Section.SIDEBOARD):
            self._find_unheaded_sideboard()

    def _read(self, line: _Line) -> None:
        if line.kind is _Kind.GAP:
            self._end_block()
        elif line.kind is _Kind.SECTION:
            self._begin_group(line.text)
            self._section = heading(line.text) or Section.MAIN
            self._filled = self._subdivided = False
        elif line.kind is _Kind.CATEGORY:
            self._begin_category(line)
        elif line.kind is _Kind.TITLE:
            self.deck.notes.append(f'read "{line.text}" as a title, not as a card')
            self.deck.title = self.deck.title or line.text
        elif line.card:
            self._add(line.card)

    def _end_block(self) -> None:
        if self.deck.entries and self.deck.entries[-1].block == self._block:
            self._block += 1
        if self._filled and self._section in (Section.COMMANDER, Section.COMPANION):
            self._section = Section.MAIN

    def _begin_group(self, text: str) -> None:
        self._end_block()
        self._heading = text.strip("/#[]: ")
        self._headed_blocks.add(self._block)

    def _begin_category(self, line: _Line) -> None:
        if line.card:
            self.deck.notes.append(f'read "{line.text}" as a heading')
        self._begin_group(line.text)
        self._subdivided = self._subdivided or not self._filled
        if self._subdivided:
            return
        if self._section is Section.SKIPPED:
            self._section = Section.MAIN
        elif self._section is Section.SIDEBOARD and self._categories_end_sideboard:
            self._section, self.left_sideboard = Section.MAIN, True

    def _add(self, card: CardLine) -> None:
        section = card.section or self._section
        self._filled = True
        token = not card.known and self._heading.lower().startswith("token")
        if section is Section.SKIPPED or token:
            where = "its category" if card.section else f'"{self._heading}"'
            self.deck.note_skipped(where, card.name)
        else:
            count = 1 if card.count is None else card.count
            self.deck.entries.append(Entry(count, card.name, section, self._block))

    def _find_unheaded_sideboard(self) -> None:
        """MTGO and Arena mark a sideboard by a blank line alone; people also group cards so."""
        runs = blocks(self.deck.within(Section.MAIN))
        if len(runs) < 2 or runs[-1][0].block in self._headed_blocks:
            return
        last, total = size(runs[-1]), size(self.deck.entries)
        if total in _USUAL_SIZES:
            apart = total == 100 and last <= 2 and len(runs) == 2  # MTGO's place for commanders
        elif len(runs) == 2:
            apart = last <= 15 or total - last in _USUAL_SIZES
        else:
            apart = last <= 15 and total - last >= 60 and any(len(run) > 1 for run in runs)
        if apart:
            move(runs[-1], Section.SIDEBOARD)
            self.deck.notes.append(f"read the {last} after the last blank line as the sideboard")
