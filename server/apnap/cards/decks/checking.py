"""From a list's text to a report on it, and from a clean report to the engine's deck."""

import re
from collections import Counter
from dataclasses import dataclass, field

from apnap.cards.decks.commanders import is_companion
from apnap.cards.decks.companions import companions_in
from apnap.cards.decks.legality import format_problems
from apnap.cards.decks.lists import DeckList, Section, move, size
from apnap.cards.decks.markup import read_xml
from apnap.cards.decks.tables import read_table
from apnap.cards.decks.text import read_text
from apnap.cards.decks.unmarked import Records, find_commanders
from apnap.cards.errors import DeckError, UnknownCard, UnsupportedCard
from apnap.cards.formats import MAX_CARDS, Format, format_named
from apnap.cards.library import Library
from apnap.cards.names import loose
from apnap.engine.turn.opening import Deck

_XML = re.compile(r"<[?!]|<(html|Deck|cockatrice_deck)\b")
_REACHES_OUTSIDE = re.compile(r"outside the game|\b[Ll]earn\b")  # 400.11b, 701.48a
MAX_TEXT = 100_000
MAX_LINES = 3 * MAX_CARDS
MAX_SUGGESTED = 20
"""Unknown names beyond this many get no suggestions."""
GET_CARDS = "only the built-in cards are loaded: run `apnap cards fetch` to get the rest"
GET_LEGALITIES = "the card data may be older than this format: run `apnap cards fetch --force`"


@dataclass
class DeckReport:
    """Cards are under their full names, and unknown ones as written. `main` has no commanders.

    `unknown` gives suggestions for each name, and `unsupported` the reason for each card.
    `problems` are the other faults. `notes` say what was assumed or skipped, and are not faults.
    `companions` are those in the sideboard that the deck allows.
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
    companions: list[str] = field(default_factory=list)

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
            hints = [note for note in self.notes if note in (GET_CARDS, GET_LEGALITIES)]
            raise DeckError(f"{label} cannot be played:", self.faults() + hints)
        return self.playable


def check_list(
    library: Library, text: str, format_name: str = "freeform", *, sideboarding: bool = True
) -> DeckReport:
    """Read a list in any format that we know. Whatever is wrong with it is in the report.

    Without `sideboarding`, the sideboard is left out but for what one game can reach.
    """
    rules = format_named(format_name)
    try:
        listed = read_list(library, text)
    except DeckError as error:
        return DeckReport(problems=[str(error)])
    if rules.card_pool:
        _prefer_tournament_cards(library, listed)
    declared = [entry.name for entry in listed.within(Section.COMPANION)]
    _seat_companion(listed)
    names = {entry.name for entry in listed.entries}
    records = {name: library.record(name) for name in names if library.find(name)}
    _skip_supplements(listed, records)
    if not listed.within(Section.COMMANDER):
        find_commanders(listed, rules, records)
    if not sideboarding:
        _skip_unused_sideboard(listed, records)
    report = DeckReport(
        listed.title,
        listed.counts(Section.MAIN),
        listed.counts(Section.SIDEBOARD),
        list(listed.counts(Section.COMMANDER).elements()),
        problems=listed.problems,
        notes=listed.notes,
    )
    _check_cards(library, rules, report, records)
    _check_companions(library, rules, report, declared, records)
    return report


def read_list(library: Library, text: str, most: int = MAX_CARDS) -> DeckList:
    """Raises `DeckError` if it cannot be read at all, or has more than `most` cards."""
    if len(text) > MAX_TEXT or len(text.splitlines()) > MAX_LINES:
        raise DeckError(f"a list has at most {MAX_TEXT:,} characters and {MAX_LINES:,} lines")
    text = text.replace("\ufeff", "")
    if _XML.match(text.lstrip()):
        listed = read_xml(text.strip(), library.find)
    else:
        listed = read_table(text, library.find) or read_text(text, library.find)
    if (total := size(listed.entries)) > most:
        raise DeckError(f"the list has {total:,} cards, and the most is {most:,}")
    return listed


def _prefer_tournament_cards(library: Library, listed: DeckList) -> None:
    """Some playtest cards are a real card's name with a comma, and no format has them."""
    for entry in listed.entries:
        namesake = library.find(loose(entry.name))
        if namesake and namesake != entry.name and library.find(entry.name):
            playable = [library.record(n).is_tournament_card() for n in (entry.name, namesake)]
            if playable == [False, True]:
                listed.notes.append(f"took {entry.name}, which no format has, to mean {namesake}")
                entry.name = namesake


def _seat_companion(listed: DeckList) -> None:
    """A companion starts outside the game (702.139a). Arena lists it in the sideboard as well."""
    sideboard = listed.counts(Section.SIDEBOARD)
    companions = listed.within(Section.COMPANION)
    move([entry for entry in companions if entry.name not in sideboard], Section.SIDEBOARD)


def _check_companions(
    library: Library, rules: Format, report: DeckReport, declared: list[str], records: Records
) -> None:
    """One that the list calls its companion must be fit. Any other is just a sideboard card.

    A deck that is still being built is checked too, so that its builder hears of it in time.
    """
    for name in declared:
        if name in records and not is_companion(records[name]):
            report.problems.append(f"{name} is listed as a companion, and is none")
    readable = not (report.unknown or report.unsupported)
    if readable and any(is_companion(records[name]) for name in report.sideboard):
        for name, why in companions_in(rules, deck_of(library, report)):
            if why:
                said = report.problems if name in declared else report.notes
                said.append(f"{name} cannot be the companion: {why}")
            else:
                report.companions.append(name)
                report.notes.append(f"{name} can be the companion")
        report.companions.sort(key=lambda name: name not in declared)
    if report.problems:
        report.playable = None


def _skip_supplements(listed: DeckList, records: Records) -> None:
    """MTGO and others keep sticker sheets, Attractions and planes in the sideboard (100.2d)."""
    for entry in listed.within(Section.SIDEBOARD):
        if entry.name in records and (nature := records[entry.name].why_no_deck_card()):
            listed.note_skipped(nature, entry.name)
            entry.section = Section.SKIPPED


def _skip_unused_sideboard(listed: DeckList, records: Records) -> None:
    """One game reaches a companion, and the rest only by a card that fetches from outside it."""
    unused = [
        entry
        for entry in listed.within(Section.SIDEBOARD)
        if entry.name not in records or not is_companion(records[entry.name])
    ]
    played = listed.within(Section.MAIN) + listed.within(Section.COMMANDER)
    texts = (records[entry.name].rules_text() for entry in played if entry.name in records)
    if not any(map(_REACHES_OUTSIDE.search, texts)):
        move(unused, Section.SKIPPED)


def _check_cards(library: Library, rules: Format, report: DeckReport, records: Records) -> None:
    for name in dict.fromkeys([*report.commanders, *report.main, *report.sideboard]):
        if name not in records:
            suggesting = len(report.unknown) < MAX_SUGGESTED
            report.unknown[name] = library.suggest(name) if suggesting else []
        elif refusal := library.refusal(name):
            report.unsupported[name] = refusal.advice
    sections = (report.main, report.sideboard, report.commanders)
    report.problems += format_problems(rules, *sections, records)
    if rules.commander and report.sideboard:
        report.notes.append("the sideboard stays outside the game: there is no sideboarding")
    unlisted = [rules.card_pool and rules.name not in r.legalities for r in records.values()]
    if not library.has_card_data and (report.unknown or any(unlisted)):
        report.notes.append(GET_CARDS)
    elif unlisted and all(unlisted):
        report.notes.append(GET_LEGALITIES)
    if not report.faults():
        report.playable = deck_of(library, report)


def deck_of(library: Library, report: DeckReport) -> Deck:
    names = (report.main.elements(), report.sideboard.elements(), report.commanders)
    return Deck(*(tuple(map(library.card, each)) for each in names))
