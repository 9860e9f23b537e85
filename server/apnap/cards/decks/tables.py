"""Lists with a row for each card under a header: CSV from MTGO, TappedOut, a spreadsheet..."""

import csv
import io
import re
from enum import Enum, auto

from apnap.cards.decks.lines import Find, heading
from apnap.cards.decks.lists import DeckList, Section
from apnap.cards.errors import DeckError
from apnap.cards.names import loose

_LINES_ABOVE_HEADER = 20
_DELIMITERS = ",;\t|"
_YES = ("yes", "y", "true", "1", "x")
_NO = ("no", "n", "false", "0", "", "-")
_WHOLE_NUMBER = re.compile(r"(\d+)(?:[.,]0{1,2}|\s?x)?", re.IGNORECASE)


class _Column(Enum):
    NAME = auto()
    COUNT = auto()
    BOARD = auto()
    CATEGORY = auto()


_COLUMNS: dict[str, _Column | Section] = {
    **dict.fromkeys(("name", "cardname", "card"), _Column.NAME),
    **dict.fromkeys(("quantity", "qty", "count", "amount", "copies", "quantityx"), _Column.COUNT),
    **dict.fromkeys(("board", "section", "zone"), _Column.BOARD),
    **dict.fromkeys(("category", "categories"), _Column.CATEGORY),
    **dict.fromkeys(("sideboarded", "sideboard"), Section.SIDEBOARD),
    "commander": Section.COMMANDER,
    "companion": Section.COMPANION,
    "maybeboard": Section.SKIPPED,
}
"""A column that stands for a section says yes or no."""

_Row = dict[_Column | Section, str]


def read_table(text: str, find: Find) -> DeckList | None:
    """None if no line near the top is a header with a column of names."""
    lines = io.StringIO(text, newline=None).readlines()
    for above, line in enumerate(lines[:_LINES_ABOVE_HEADER]):
        if "name" not in line.lower() and "card" not in line.lower():
            continue
        for delimiter in _DELIMITERS:
            if _is_header(line, delimiter):
                try:
                    return _read_rows(lines[above:], above, delimiter, find)
                except csv.Error as error:
                    raise DeckError(f"the table is damaged: {error}") from error
    return None


def _is_header(line: str, delimiter: str) -> bool:
    columns = [_COLUMNS.get(loose(cell)) for cell in line.split(delimiter)]
    return _Column.NAME in columns and len(columns) > 1 and not line.lstrip()[0].isdigit()


def _read_rows(lines: list[str], above: int, delimiter: str, find: Find) -> DeckList:
    deck = DeckList()
    rows = csv.reader(lines, delimiter=delimiter, skipinitialspace=True)
    header = [loose(cell) for cell in next(rows)]
    places: dict[_Column | Section, int] = {}
    for place, word in enumerate(header):
        if word in _COLUMNS:
            places.setdefault(_COLUMNS[word], place)
    if _Column.NAME not in places:
        raise DeckError(f"the quotes of the header on line {above + 1} do not enclose its cells")
    if above:
        deck.notes.append(f"skipped what is above the header on line {above + 1}")
    if _Column.COUNT not in places:
        deck.notes.append('read each row as one copy: the table has no "Quantity" column')
    for cells in rows:
        row = {column: cells[at].strip() for column, at in places.items() if at < len(cells)}
        name = row.get(_Column.NAME, "")
        if not (loose("".join(cells)) or find(name)) or loose(name) == header[places[_Column.NAME]]:
            continue
        try:
            if any(cell.strip() for cell in cells[len(header) :]):
                raise DeckError(f'it has too many cells: put a name with "{delimiter}" in quotes')
            if not find(name) and _is_remark(cells):
                deck.notes.append(f"skipped line {above + rows.line_num}, which names no card")
            else:
                count = row.get(_Column.COUNT, "") if _Column.COUNT in places else "1"
                whole = _WHOLE_NUMBER.fullmatch(count)
                deck.add(whole[1] if whole else count, find(name) or name, _section(row))
        except DeckError as error:
            deck.problems.append(f"line {above + rows.line_num} cannot be read: {error}")
    return deck


def _is_remark(cells: list[str]) -> bool:
    """A spreadsheet's total, or a comment."""
    first = next(cell.strip() for cell in cells if cell.strip())
    return loose(first) in ("total", "totals", "sum") or first.startswith(("#", "//"))


def _section(row: _Row) -> Section:
    for section in (Section.SKIPPED, Section.COMMANDER, Section.COMPANION, Section.SIDEBOARD):
        answer = row.get(section, "")
        if answer.lower() in _YES:
            return section
        if answer.lower() not in _NO:
            raise DeckError(f'"{answer}" is neither yes nor no')
    if board := row.get(_Column.BOARD):
        if named := heading(loose(board)) or heading(f"{board}board"):  # TappedOut's "acquire"
            return named
        raise DeckError(f'"{board}" is not main, side, maybe, commander or companion')
    categories = map(heading, row.get(_Column.CATEGORY, "").split(","))
    return next(filter(None, categories), Section.MAIN)
