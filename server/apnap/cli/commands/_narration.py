"""A match in words, for a terminal."""

import re

import click

from apnap.cli.options import emit
from apnap.service.refusals import one_line
from apnap_protocol.tables import Replay, Table
from apnap_protocol.views import LogEvent


def named(text: str, table: Table) -> str:
    """With the players' names in place of `$0`, `$1`..."""
    names = {f"${seat}": each.name for seat, each in enumerate(table.seats)}
    return re.sub(r"\$\d", lambda found: names.get(found[0], found[0]), text)


def log_line(event: LogEvent, table: Table) -> str:
    text = one_line(named(event.text, table) + (f" [{event.rule}]" if event.rule else ""))
    return f"\n{text}" if event.kind == "turn" else f"  {text}"


def outcome(table: Table) -> str:
    if table.result is None:
        return "The match is not over."
    winner = table.result.winner
    who = "No one" if winner is None else table.seats[winner].name
    return one_line(f"{who} wins the match: {named(table.result.reason, table)}.")


def summary(table: Table) -> dict[str, object]:
    return {
        "match": table.match,
        "winner": table.result.winner if table.result else None,
        "turns": sum(game.turns for game in table.games),
    }


def print_replay(replay: Replay, as_json: bool) -> None:
    """A file may come from anyone, so its text is cleaned for the terminal."""
    table, game = replay.table, -1
    if not as_json:
        click.echo(one_line(" vs ".join(seat.name for seat in table.seats)))
    for frame in replay.frames:
        if frame.game != game and len(table.games) > 1 and not as_json:
            click.echo(f"\nGame {frame.game + 1}")
        game = frame.game
        for event in frame.log:
            if as_json:
                text = named(event.text, table)
                emit({"game": game, "kind": event.kind, "text": text, "rule": event.rule})
            else:
                click.echo(log_line(event, table))
    if as_json:
        emit(summary(table))
    else:
        click.echo(f"\n{outcome(table)}")
