"""A deck list as it was written, before any card is looked at."""

from collections import Counter
from dataclasses import dataclass, field
from enum import Enum


class Section(Enum):
    MAIN = "main deck"
    SIDEBOARD = "sideboard"
    COMMANDER = "commanders"
    COMPANION = "companion"
    SKIPPED = "skipped"


@dataclass
class Entry:
    """`block` numbers the runs of lines that blank lines and headings separate."""

    count: int
    name: str
    section: Section
    block: int = 0


@dataclass
class DeckList:
    """`notes` say what was assumed or skipped, and `problems` what could not be read."""

    title: str = ""
    entries: list[Entry] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    problems: list[str] = field(default_factory=list)

    def within(self, section: Section) -> list[Entry]:
        return [entry for entry in self.entries if entry.section is section]

    def counts(self, section: Section) -> Counter[str]:
        counts = Counter[str]()
        for entry in self.within(section):
            counts[entry.name] += entry.count
        return +counts

    def add(self, count: str, name: str, section: Section) -> None:
        """A card from a file that gives its count and its name apart."""
        if section is Section.SKIPPED:
            self.note_skipped("its category", name)
        elif not name:
            self.problems.append("a card in the file has no name")
        elif count.isdecimal() and len(count) <= 6:
            self.entries.append(Entry(int(count), name, section))
        else:
            self.problems.append(
                f'the count of {name} is "{count}", which is not a number of cards'
            )

    def note_skipped(self, where: str, name: str) -> None:
        self.notes.append(f"skipped {name}: {where} is not part of the deck")


def size(entries: list[Entry]) -> int:
    return sum(entry.count for entry in entries)


def blocks(entries: list[Entry]) -> list[list[Entry]]:
    grouped: dict[int, list[Entry]] = {}
    for entry in entries:
        grouped.setdefault(entry.block, []).append(entry)
    return list(grouped.values())


def move(entries: list[Entry], section: Section) -> None:
    for entry in entries:
        entry.section = section
