"""A run's findings as sentences and tables, which the terminal and the page both show."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

from apnap.sim.deck_lab.findings import Comparison, Findings
from apnap.sim.intervals import Difference, Rate, difference
from apnap.sim.tally import DeckFigures

Cell = str | int | Rate | Difference | None


@dataclass(frozen=True)
class Table:
    header: list[str]
    rows: Sequence[Sequence[Cell]]

    def __str__(self) -> str:
        rows = [["-" if c is None else str(c) for c in row] for row in (self.header, *self.rows)]
        widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
        return "\n".join("  ".join(map(str.ljust, row, widths)).rstrip() for row in rows)


def headline(found: Findings) -> str:
    tally = found.tally
    played = f"{tally.games.finished + tally.errors} games"
    if found.batch.best_of > 1:
        played += f" in {tally.matches.finished + tally.errors} matches"
    average = tally.turns / max(1, tally.games.finished)
    if found.batch.gauntlet:
        played += " of the old version"
    return (
        f"{played} with seed {found.batch.seed}: {tally.games.draws} drawn, {tally.errors} failed, "
        f"{average:.1f} turns a game. In brackets, 95% confidence intervals."
    )


def win_rates(found: Findings) -> Table:
    games, matches, figures = found.tally.games, found.tally.matches, found.tally.figures
    columns: dict[str, Sequence[Cell]] = {"deck": found.names}
    columns["wins"] = [rate.wins for rate in matches.decks]
    if found.batch.best_of > 1:
        columns["match win rate"] = matches.decks
        columns["game 1"] = [deck.game_one for deck in figures]
        columns["later games"] = [deck.later_games for deck in figures]
    else:
        columns["win rate"] = games.decks
    columns |= {"on the play": games.on_play, "on the draw": games.on_draw}
    return Table(list(columns), list(zip(*columns.values(), strict=True)))


def matchups(found: Findings) -> Table:
    rows = zip(found.names, found.tally.matches.matchups, strict=True)
    numbers = [f"{n + 1}." for n in range(len(found.names))]
    return Table(["row beats column", *numbers], [[name, *row] for name, row in rows])


def bots(found: Findings) -> Table:
    rows = zip(found.batch.bots, found.tally.matches.bots, strict=True)
    return Table(["bot", "wins", "win rate"], [[name, rate.wins, rate] for name, rate in rows])


def mulligans(found: Findings) -> Table:
    rows: list[list[Cell]] = []
    for name, deck in zip(found.names, found.tally.figures, strict=True):
        none, one = (deck.by_mulligans.get(taken, Rate()) for taken in (0, 1))
        more = sum((rate for taken, rate in deck.by_mulligans.items() if taken > 1), Rate())
        rows.append([name, deck.mulligan_rate(), none, one, more])
    header = ["deck", "games with a mulligan", "won after none", "after one", "after more"]
    return Table(header, rows)


def cards(deck: DeckFigures) -> Table:
    rows: list[list[Cell]] = [
        [name, drawn.games, drawn, undrawn, difference(drawn, undrawn)]
        for name, drawn, undrawn in deck.cards()
    ]
    return Table(["card", "games drawn", "won when drawn", "when not", "difference"], rows)


def versions(compared: Comparison) -> Table:
    rows = [("all", compared.overall)]
    if len(compared.against) > 2 and not compared.old.batch.together:
        rows += zip(compared.old.names[1:], compared.against[1:], strict=True)
    return Table(
        ["against", "new less old", "old", "new", "only old won", "only new won"],
        [[name, p.difference(), p.old, p.new, p.only_old, p.only_new] for name, p in rows],
    )


def changes(compared: Comparison) -> str:
    changed = ", ".join(f"{count:+} {name}" for name, count in compared.changes().items())
    old, new = compared.old.names[0], compared.new.names[0]
    return f"The old version is {old}, and the new {new}: {changed or 'the same main deck'}."


def verdict(compared: Comparison) -> str:
    gain, seeds = compared.overall.difference(), compared.overall.count
    if gain is None:
        return "No seed was finished by both versions."
    figures = f"{gain} points, on {seeds} seeds"
    if gain.low > 0 or gain.high < 0:
        return f"The new version wins {'more' if gain.low > 0 else 'less'} often: {figures}."
    return f"These games do not tell the versions apart: {figures}."


def as_text(found: Findings, compared: Comparison | None) -> str:
    parts: list[object] = [headline(found), win_rates(found)]
    if len(found.names) > 2 and not found.batch.together:
        parts.append(matchups(found))
    if len(set(found.batch.bots)) > 1:
        parts.append(bots(found))
    parts.append(mulligans(found))
    for each in (found, compared.new) if compared else (found,):
        parts.append(f"The cards of {each.names[0]}:\n{cards(each.tally.figures[0])}")
    if compared:
        parts += [f"{changes(compared)}\n{versions(compared)}", verdict(compared)]
    return "\n\n".join(map(str, parts))
