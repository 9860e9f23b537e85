"""From a list's text to a report on it, and from a clean report to the engine's deck."""

import re
from collections import Counter
from dataclasses import dataclass, field

from apnap.cards.decks.legality import format_problems
from apnap.cards.decks.lists import DeckList, Entry, Section, blocks, move, size
from apnap.cards.decks.markup import read_xml
from apnap.cards.decks.text import read_text
from apnap.cards.errors import DeckError, UnknownCard, UnsupportedCard
from apnap.cards.formats import MAX_CARDS, Format, format_named
from apnap.cards.library import Library
from apnap.engine.turn.opening import Deck

_XML = re.compile(r"<[?!]|<(html|Deck|cockatrice_deck)\b")
MAX_TEXT = 100_000
MAX_LINES = 3 * MAX_CARDS
MAX_SUGGESTED = 20
"""Unknown names beyond this many get no suggestions, which are slow to find."""
GET_CARDS = "only the built-in cards are loaded: run `apnap cards fetch` to get the rest"


@dataclass
class DeckReport:
    """Cards are under their full names, and unknown ones as written. `main` has no commanders.

    `unknown` gives suggestions for each name, and `unsupported` the reason for each card.
    `problems` are the other faults. `notes` say what was assumed or skipped, and are not faults.
    """

    title: str = ""
    main: Counter[str] = field(default_factory=Counter)
    sideboard: Counter[str] = field(default_factory=Counter)
    commanders: list[str] = field(default_factory=list)
    unknown: dict[str, list[str]] = field(default_factory=dict)
    unsupported: dict[str, str] = field(default_factory=dict)
    problems: list[str] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    playable: Deck | None = field(default=None, repr=False, compare=False)

    def faults(self) -> list[str]:
        """Everything that keeps the deck from being played, a sentence each."""
        return [
            *(str(UnknownCard(*each)) for each in self.unknown.items()),
            *(str(UnsupportedCard(*each)) for each in self.unsupported.items()),
            *self.problems,
        ]

    def deck(self, label: str = "the deck") -> Deck:
        """Raises `DeckError` with every fault."""
        if self.playable is None:
            hint = [GET_CARDS] if GET_CARDS in self.notes else []
            raise DeckError(f"{label} cannot be played:", self.faults() + hint)
        return self.playable


def check_list(library: Library, text: str, format_name: str = "freeform") -> DeckReport:
    """Read a list in any format that we know. Whatever is wrong with it is in the report."""
    rules = format_named(format_name)
    try:
        listed = _read(library, text)
    except DeckError as error:
        return DeckReport(problems=[str(error)])
    _seat_companion(listed)
    if rules.commander and not listed.within(Section.COMMANDER):
        _find_commanders(listed)
    report = DeckReport(
        listed.title,
        listed.counts(Section.MAIN),
        listed.counts(Section.SIDEBOARD),
        list(listed.counts(Section.COMMANDER).elements()),
        problems=listed.problems,
        notes=listed.notes,
    )
    _check_cards(library, rules, report)
    return report


def _read(library: Library, text: str) -> DeckList:
    if len(text) > MAX_TEXT or text.count("\n") > MAX_LINES:
        raise DeckError(f"a list has at most {MAX_TEXT:,} characters and {MAX_LINES:,} lines")
    text = text.replace("\ufeff", "").strip()
    listed = (read_xml if _XML.match(text) else read_text)(text, library.find)
    if (total := size(listed.entries)) > MAX_CARDS:
        raise DeckError(f"the list has {total:,} cards, and the most is {MAX_CARDS:,}")
    return listed


def _seat_companion(listed: DeckList) -> None:
    """A companion starts outside the game (702.139a). Arena lists it in the sideboard as well."""
    sideboard = listed.counts(Section.SIDEBOARD)
    companions = listed.within(Section.COMPANION)
    move([entry for entry in companions if entry.name not in sideboard], Section.SIDEBOARD)


def _find_commanders(listed: DeckList) -> None:
    """XMage, MTGO and Cockatrice keep them in the sideboard; others set them apart at the top."""
    places: list[list[Entry]] = blocks(listed.within(Section.SIDEBOARD))[-1:]
    if len(main := blocks(listed.within(Section.MAIN))) > 1:
        places.append(main[0])
    for entries in places:
        if size(entries) <= 2:
            names = " and ".join(entry.name for entry in entries)
            listed.notes.append(f"took {names}, set apart from the deck, to command it")
            move(entries, Section.COMMANDER)
            return


def _check_cards(library: Library, rules: Format, report: DeckReport) -> None:
    records = {}
    for name in dict.fromkeys([*report.commanders, *report.main, *report.sideboard]):
        if library.find(name) is None:
            suggesting = len(report.unknown) < MAX_SUGGESTED
            report.unknown[name] = library.suggest(name) if suggesting else []
            continue
        records[name] = library.record(name)
        if refusal := library.refusal(name):
            report.unsupported[name] = refusal.reason
    sections = (report.main, report.sideboard, report.commanders)
    report.problems += format_problems(rules, *sections, records)
    if rules.commander and report.sideboard:
        report.notes.append("the sideboard stays outside the game: Commander has no sideboarding")
    if not library.has_card_data and (report.unknown or rules.card_pool):
        report.notes.append(GET_CARDS)
    if not report.faults():
        names = (report.main.elements(), report.sideboard.elements(), report.commanders)
        report.playable = Deck(*(tuple(map(library.card, each)) for each in names))
