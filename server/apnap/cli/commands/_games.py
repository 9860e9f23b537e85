"""Single games of `apnap simulate`: listed, read, saved as a replay, or run again after failing."""

import re
import sys
import traceback
from contextlib import redirect_stdout
from pathlib import Path

import click

from apnap.cards.library import Library
from apnap.cli.commands._narration import print_replay
from apnap.cli.options import emit, say
from apnap.engine.referee import Referee
from apnap.engine.storage.nodes import StorageError
from apnap.sim.batch import seat_bots
from apnap.sim.deck_lab.findings import Findings
from apnap.sim.failures import load_failure, save_failure
from apnap.sim.history import History, replay_of
from apnap.sim.local import play_out
from apnap.sim.outcomes import Played
from apnap_protocol.codec import encode
from apnap_protocol.tables import Settings
from apnap_protocol.views import Result
from apnap_sdk import BotError

MOST_SAVED = 100


def note_failure(found: Findings, played: Played, folder: Path, suffix: str = "") -> None:
    """Call it once the failure is in the tally. Only the first shows its traceback."""
    if found.tally.errors > MOST_SAVED:
        return
    if found.tally.errors == 1:
        say(f"\n{played.error}")
    unit = "Match" if found.batch.best_of > 1 else "Game"
    if played.failed_start:
        found.failed.append(save_failure(found.batch, played, folder, suffix))
        say(f"{unit} {played.number} failed: apnap simulate --rerun {found.failed[-1]}")
    else:
        say(f"{unit} {played.number} failed in sideboarding")


def list_game(found: Findings, played: Played, as_json: bool) -> None:
    decks, games = played.seating.decks, played.games
    winners = [None if game.winner is None else decks[game.winner] for game in games]
    if as_json:
        each = [
            {
                "first": decks[game.first],
                "winner": winner,
                "turns": game.turns,
                "mulligans": [dealt.mulligans for dealt in game.dealt],
            }
            for game, winner in zip(games, winners, strict=True)
        ]
        winner = None if played.winner is None else decks[played.winner]
        seated = {"number": played.number, "decks": [found.decks[deck] for deck in decks]}
        emit(
            {**seated, "seats": decks, "winner": winner, "failed": bool(played.error), "each": each}
        )
        return
    results = [
        f"{'a draw' if winner is None else f'{winner + 1} won'} in {game.turns} turns"
        for game, winner in zip(games, winners, strict=True)
    ]
    table = " vs ".join(found.names[deck] for deck in decks)
    click.echo(f"{played.number}: {table}: {', '.join(results + ['failed'] * bool(played.error))}")


def show_game(
    found: Findings, number: int, deck: int | None, save: Path | None, folder: Path, as_json: bool
) -> None:
    """Play one of the batch, and print it as the player of `deck`, or else of seat 0, saw it."""
    batch, pasts = found.batch, list[tuple[History, Referee]]()
    decks = batch.seating(number).decks
    names = [found.names[each] for each in decks]
    if deck is not None and deck not in decks:
        raise click.ClickException(f"number {number} is {' vs '.join(names)}")
    played = batch.play(number, pasts)
    if played.error:
        found.tally.add(played)
        note_failure(found, played, folder)
        raise SystemExit(1)
    result, winner = pasts[-1][1].result, played.winner
    if batch.best_of > 1 and winner is None:
        result = Result(None, "the players won as many games")
    elif batch.best_of > 1:
        result = Result(winner, f"${winner} wins {max(played.wins())} of {len(pasts)}")
    settings = Settings(format=batch.rules.name, seats=len(decks), best_of=batch.best_of)
    replay = replay_of(pasts, 0 if deck is None else decks.index(deck), names, result, settings)
    if save:
        save.write_bytes(encode(replay))
    print_replay(replay, as_json)


def rerun_game(path: Path, library: Library, as_json: bool) -> None:
    try:
        game, names = load_failure(path)
        bots = seat_bots(names, game.seed)
    except (StorageError, BotError) as error:
        raise click.ClickException(str(error)) from error
    referee, failure = Referee(game, log=True), ""
    try:
        with redirect_stdout(sys.stderr):
            play_out(referee, bots, library=library)
    except Exception:
        failure = traceback.format_exc()
    if as_json:
        winner = referee.result.winner if referee.result else None
        emit({"winner": winner, "turns": referee.game.turn.number, "error": failure or None})
    else:
        for seats, line in referee.take_log():
            if seats < 0:
                click.echo(re.sub(r"\$(\d)", r"Seat \1", line.text))
    if failure:
        say(failure)
        raise SystemExit(1)
