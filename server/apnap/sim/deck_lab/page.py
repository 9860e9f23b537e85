"""A run's report: one page that runs no script and loads nothing."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from importlib.resources import files
from typing import Final
from xml.etree.ElementTree import Element, tostring

from apnap.sim.deck_lab import tables
from apnap.sim.deck_lab.findings import Comparison, Findings
from apnap.sim.deck_lab.markup import tag
from apnap.sim.deck_lab.plots import Scale, by_turn, turn_groups
from apnap.sim.deck_lab.tables import Cell, Table
from apnap.sim.intervals import Difference, Rate
from apnap.sim.tally import DeckFigures
from apnap.version import VERSION

_POLICY: Final = "default-src 'none'; style-src 'unsafe-inline'"
_METHOD: Final = (
    "Bots played these games, so the figures tell how each deck does in their hands. A draw counts "
    "as not won, and a failed game counts in no rate.",
    "Intervals are 95% confidence intervals: Wilson's for a rate, Newcombe's for the difference "
    "that drawing a card makes, and Tango's for two versions on the same seeds. Differences are in "
    "percentage points. Each interval stands alone, so about one in twenty misses by chance.",
    "A card is drawn if a copy was in the hand that was kept, or was drawn later. Long games draw "
    "more cards, so a deck that wins late flatters all its cards, and one that wins early does the "
    "opposite: compare a card with the others of its deck.",
)


def as_page(found: Findings, compared: Comparison | None) -> str:
    batch = found.batch
    title = f"Deck lab: {found.names[0].partition('. ')[2]}"
    kind = "best of three" if batch.best_of > 1 else "single games"
    setting = f"{batch.rules.title}, {kind}, played by {', '.join(batch.bots)} in Apnap {VERSION}."
    head = tag(
        "head",
        tag("meta", charset="utf-8"),
        tag("meta", http_equiv="Content-Security-Policy", content=_POLICY),
        tag("meta", name="viewport", content="width=device-width, initial-scale=1"),
        tag("title", title),
        tag("style", files(__package__).joinpath("page.css").read_text(encoding="utf-8")),
    )
    top = tag("h1", title), tag("p", setting), tag("p", tables.headline(found))
    body = tag("body", tag("main", *top, *_sections(found, compared)))
    page = tostring(tag("html", head, body, lang="en"), encoding="unicode", method="html")
    return f"<!doctype html>\n{page}\n"


def _sections(found: Findings, compared: Comparison | None) -> Iterator[Element]:
    even = 1 / len(found.batch.seating(0).decks)
    decks = list(zip(found.names, found.tally.figures, strict=True))
    if compared:
        decks.insert(1, (compared.new.names[0], compared.new.tally.figures[0]))
        verdict = tag("p", tag("strong", tables.verdict(compared)))
        table = _table(tables.versions(compared), "Versions", plot=1)
        yield _section("Two versions", tag("p", tables.changes(compared)), verdict, table)
    yield _section("Win rates", _table(tables.win_rates(found), "Win rates", plot=2, mark=even))
    if not found.batch.together:
        unit = "matches" if found.batch.best_of > 1 else "games"
        about = tag("p", f"The share of their {unit} that the row's deck won against the column's.")
        yield _section("Matchups", about, _matrix(tables.matchups(found)))
    if len(set(found.batch.bots)) > 1:
        yield _section("Bots", _table(tables.bots(found), "Bots", plot=2, mark=even))
    groups = turn_groups([deck.by_turn for _, deck in decks])
    plots = [
        tag("figure", tag("figcaption", name), by_turn(deck.by_turn, groups, even))
        for name, deck in decks
    ]
    about = tag("p", "Of the games that ended on a turn. Turn 5 is each player's fifth.")
    yield _section("Win rate by turn", about, tag("div", *plots, class_="figures"))
    yield _section("Mulligans", _table(tables.mulligans(found), "Mulligans"))
    about = tag("p", "The dashed line is the deck's win rate in all its games.")
    if found.batch.best_of > 1:
        about.text = f"{about.text} A card counts only in games that had it in the main deck."
    opened = len(decks) if len(decks) < 4 else 2 if compared else 1
    lists = [_cards(name, deck, shown=place < opened) for place, (name, deck) in enumerate(decks)]
    yield _section("Cards", about, *lists)
    yield _section("Method", *[tag("p", text) for text in _METHOD])


def _section(title: str, *content: Element) -> Element:
    return tag("section", tag("h2", title), *content)


def _cards(name: str, deck: DeckFigures, *, shown: bool) -> Element:
    every = deck.game_one + deck.later_games
    mark = every.share if every.games else 0.5
    table = _table(tables.cards(deck), f"The cards of {name}", plot=2, mark=mark)
    summary = tag("summary", name, " ", tag("small", f"won {every} of {every.games} games"))
    return tag("details", summary, table, **({"open": ""} if shown else {}))


def _estimate(cell: Cell) -> tuple[float, float, float] | None:
    if isinstance(cell, Difference):
        return cell.value, cell.low, cell.high
    return (cell.share, *cell.interval()) if isinstance(cell, Rate) and cell.games else None


def _cell(cell: Cell, **attributes: object) -> Element:
    if _estimate(cell) is None:
        return tag("td", str(cell) if isinstance(cell, str | int) else "–")
    value, _, interval = str(cell).partition(" ")
    if isinstance(cell, Rate):
        attributes["title"] = f"{cell.wins} of {cell.games}"
    return tag("td", value, " ", tag("small", interval), **attributes)


def _table(table: Table, label: str, plot: int | None = None, mark: float = 0.0) -> Element:
    """The column `plot` is drawn too, beside its figures."""
    head = [tag("th", name, scope="col") for name in table.header]
    rows = [[tag("th", str(row[0]), scope="row"), *map(_cell, row[1:])] for row in table.rows]
    if plot is not None:
        estimates = [_estimate(row[plot]) for row in table.rows]
        scale = Scale([each[1:] for each in estimates if each], mark)
        head.insert(plot + 1, tag("td", scale.axis(".0%" if mark else "+.0%"), class_="plot"))
        for row, estimate in zip(rows, estimates, strict=True):
            drawing = [scale.whisker(*estimate)] if estimate else []
            row.insert(plot + 1, tag("td", *drawing, class_="plot"))
    return _framed(head, rows, label, class_="wide" if len(table.header) > 6 else "narrow")


def _matrix(table: Table) -> Element:
    names = [str(row[0]) for row in table.rows]
    headings = zip(table.header[1:], names, strict=True)
    head = [tag("th", table.header[0], scope="col")]
    head += [
        tag("th", name if len(names) < 7 else n, scope="col", title=name) for n, name in headings
    ]
    rows = [
        [tag("th", name, scope="row"), *[_cell(cell, style=_shade(cell)) for cell in row[1:]]]
        for name, row in zip(names, table.rows, strict=True)
    ]
    return _framed(head, rows, "Matchups", class_="matrix")


def _shade(cell: Cell) -> str:
    lead = cell.share - 0.5 if isinstance(cell, Rate) and cell.games else 0
    return f"background: rgb(var(--{'above' if lead > 0 else 'below'}) / {abs(lead):.0%})"


def _framed(
    head: Sequence[Element], rows: Sequence[Sequence[Element]], label: str, **attributes: object
) -> Element:
    """A wide table scrolls by itself, by the keyboard too."""
    body = tag("tbody", *[tag("tr", *row) for row in rows])
    table = tag("table", tag("thead", tag("tr", *head)), body, **attributes)
    return tag("div", table, class_="frame", tabindex=0, role="group", aria_label=label)
