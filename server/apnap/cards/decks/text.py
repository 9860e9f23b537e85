"""Text lists: Arena, MTGO, Moxfield, Archidekt, Forge, XMage, MWS, and lists typed by hand."""

import re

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


def read_text(text: str, find: Find) -> DeckList:
    reader = _Reader(find)
    for number, line in enumerate(text.splitlines(), 1):
        line = " ".join(line.split())
        if len(line) > MAX_LINE and not (_COMMENT.match(line) or reader.in_about):
            reader.deck.problems.append(f"line {number} is longer than {MAX_LINE} characters")
        else:
            reader.read(line)
    return reader.finish()


class _Reader:
    def __init__(self, find: Find) -> None:
        self.deck = DeckList()
        self.in_about = False
        self._find = find
        self._section = Section.MAIN
        self._heading = ""
        self._filled = False  # whether the section has a card yet
        self._block = 0
        self._headed_blocks: set[int] = set()
        self._uncounted: list[tuple[Entry, str]] = []

    def read(self, line: str) -> None:
        if not any(map(str.isalnum, line)) and "_" not in line:
            self._end_block()
        elif _ABOUT.fullmatch(line):
            self.in_about = True
        elif title := _TITLE.fullmatch(line):
            self.deck.title = title[1]
        elif section := heading(line):
            self._begin(section, line)
        elif self.in_about and not line[0].isdigit():
            if line.lower().startswith("name "):
                self.deck.title = line[5:]
        elif is_group(line):
            self._begin_group(line)
        elif not _COMMENT.match(line) and not _DETAIL.match(line):
            self.in_about = False
            self._read_card(line, read_card_line(line, self._find))

    def _end_block(self) -> None:
        if self.deck.entries and self.deck.entries[-1].block == self._block:
            self._block += 1
        if self._filled and self._section in (Section.COMMANDER, Section.COMPANION):
            self._section = Section.MAIN

    def _begin_group(self, line: str) -> None:
        self._end_block()
        self._heading = line.strip("/#[]: ")
        self._headed_blocks.add(self._block)

    def _begin(self, section: Section, line: str) -> None:
        self._begin_group(line)
        self._section = section
        self._filled = self.in_about = False

    def _read_card(self, line: str, card: CardLine) -> None:
        section = card.section or self._section
        token = not card.known and self._heading.lower().startswith("token")
        if card.count is None and card.section is None and self._is_label(line, card):
            self.deck.notes.append(f'read "{line}" as a heading')
            self._begin_group(line)
            if section is Section.SKIPPED:
                self._section = Section.MAIN
        elif section is Section.SKIPPED or token:
            where = "its category" if card.section else f'"{self._heading}"'
            self.deck.note_skipped(where, card.name)
        elif not card.known and not self.deck.entries and self._is_preamble(card):
            self._read_title(line)
        else:
            count = 1 if card.count is None else card.count
            self.deck.entries.append(Entry(count, card.name, section, self._block))
            self._filled = True
            if card.count is None:
                self._uncounted.append((self.deck.entries[-1], line))

    def _is_label(self, line: str, card: CardLine) -> bool:
        """The player's own heading: marked as one, or alone in having no count after a gap."""
        after_gap = bool(self.deck.entries) and self.deck.entries[-1].block != self._block
        bare = after_gap and not card.known and not self._uncounted and line[0].isalpha()
        return bare or bool(_LABEL.fullmatch(line))

    def _is_preamble(self, card: CardLine) -> bool:
        """Words above the list, or a title that begins with a year."""
        above = not self._headed_blocks and card.section is None
        return above and (card.count is None or card.count > MAX_CARDS)

    def _read_title(self, line: str) -> None:
        self.deck.notes.append(f'read "{line}" as a title, not as a card')
        self.deck.title = self.deck.title or line

    def finish(self) -> DeckList:
        self._find_title_that_is_a_card()
        if not self.deck.within(Section.SIDEBOARD):
            self._find_unheaded_sideboard()
        return self.deck

    def _find_title_that_is_a_card(self) -> None:
        """A deck is often named for a card: that line alone has no count."""
        if len(self._uncounted) == 1 and len(self.deck.entries) > 1 and not self.deck.title:
            entry, line = self._uncounted[0]
            completes = size(self.deck.entries) in _USUAL_SIZES
            if entry is self.deck.entries[0] and entry.section is Section.MAIN and not completes:
                del self.deck.entries[0]
                self._read_title(line)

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
