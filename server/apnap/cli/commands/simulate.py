import os
import re
import secrets
import sys
import traceback
from concurrent.futures.process import BrokenProcessPool
from contextlib import redirect_stdout
from pathlib import Path

import click

from apnap.cards.decks import load_decks
from apnap.cards.formats import format_named
from apnap.cards.library import Library
from apnap.cli.options import cards_option, data_dir_option, emit, format_option, json_option, say
from apnap.engine.referee import Referee
from apnap.engine.storage.nodes import StorageError
from apnap.sim.batch import BOTS, Batch, seat_bots
from apnap.sim.failures import load_failure, save_failure
from apnap.sim.local import play_out
from apnap.sim.tally import Rate, Tally
from apnap_sdk import BotError

MOST_SAVED = 100


@click.command()
@click.argument("decks", metavar="DECK DECK...", nargs=-1)
@click.option("--games", type=click.IntRange(1), default=100, help="How many games in all.")
@click.option(
    "--bots",
    default="heuristic",
    help=f"One bot, or one for each deck, with commas: {', '.join(BOTS)} or MODULE:CLASS.",
)
@click.option("--seed", type=int, help="The same seed gives the same games.  [default: random]")
@click.option("--workers", type=click.IntRange(1, 1024), help="Processes.  [default: one a core]")
@click.option("--together", is_flag=True, help="Seat all the decks at one table, as in Commander.")
@click.option(
    "--rerun",
    type=click.Path(exists=True, dir_okay=False, path_type=Path),
    help="Play a saved failed game again, with its log, in place of DECKs.",
)
@format_option
@cards_option
@data_dir_option
@json_option
def command(
    decks: tuple[str, ...],
    games: int,
    bots: str,
    seed: int | None,
    workers: int | None,
    together: bool,
    rerun: Path | None,
    format_name: str,
    cards: Path | None,
    data_dir: Path,
    as_json: bool,
) -> None:
    """Have bots play DECKs against each other, and give win rates. Exits with 1 if a game fails."""
    if rerun is not None:
        _rerun(rerun, Library.open(cards, data_dir), as_json)
        return
    if len(decks) < 2:
        raise click.UsageError("give two or more decks")
    rules = format_named(format_name)
    if rules.two_players and together and len(decks) > 2:
        raise click.UsageError(f"{rules.title} is for two players")
    together = together or (rules.commander and not rules.two_players)
    library = Library.open(cards, data_dir)
    loaded = load_decks(library, decks, format_name, sideboarding=False)
    names = [name.strip() for name in bots.split(",")]
    seed = secrets.randbelow(10**9) if seed is None else seed
    try:
        batch = Batch(loaded, names, seed, rules, together, library)
    except (BotError, ValueError) as error:
        raise click.ClickException(str(error)) from error
    tally, saved = _run(batch, games, workers or _cores(), data_dir / "failed-games")
    (_emit if as_json else _print)(batch, [click.format_filename(d) for d in decks], tally, saved)
    if tally.errors:
        raise SystemExit(1)


def _cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def _run(batch: Batch, games: int, workers: int, folder: Path) -> tuple[Tally, list[Path]]:
    tally, saved, shown = (
        Tally(len(batch.decks), len(batch.bots)),
        list[Path](),
        sys.stderr.isatty(),
    )
    results = batch.run(games, workers)
    try:
        with click.progressbar(
            results, games, file=sys.stderr, show_pos=True, hidden=not shown
        ) as bar:
            for played in bar:
                tally.add(played)
                if played.error and len(saved) < MOST_SAVED:
                    saved.append(save_failure(batch, played, folder))
                    report = f"\n{played.error}" * (len(saved) == 1)
                    say(f"{report}Game {played.number} failed: apnap simulate --rerun {saved[-1]}")
                if not shown and games >= 1000 and tally.games % (games // 10) == 0:
                    say(f"{tally.games} of {games} games played")
    except BrokenProcessPool as error:
        raise click.ClickException(f"a worker died after {tally.games} games") from error
    return tally, saved


def _rate(rate: Rate) -> dict[str, object]:
    low, high = rate.interval()
    return {"wins": rate.wins, "games": rate.games, "low": round(low, 4), "high": round(high, 4)}


def _emit(batch: Batch, decks: list[str], tally: Tally, saved: list[Path]) -> None:
    emit(
        {
            "games": tally.games,
            "wins": [rate.wins for rate in tally.decks],
            "draws": tally.draws,
            "errors": tally.errors,
            "turns": tally.turns,
            "decisions": tally.decisions,
            "seed": str(batch.seed) if abs(batch.seed) >> 53 else batch.seed,
            "decks": decks,
            "rates": [_rate(rate) for rate in tally.decks],
            "on_play": [_rate(rate) for rate in tally.on_play],
            "on_draw": [_rate(rate) for rate in tally.on_draw],
            "matchups": [[_rate(rate) for rate in row] for row in tally.matchups],
            "bots": batch.bots,
            "bot_rates": [_rate(rate) for rate in tally.bots],
            "failed": [str(path) for path in saved],
        }
    )


def _table(rows: list[list[str]]) -> None:
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    click.echo()
    for row in rows:
        click.echo("  ".join(map(str.ljust, row, widths)).rstrip())


def _print(batch: Batch, decks: list[str], tally: Tally, saved: list[Path]) -> None:
    average = tally.turns / max(1, tally.games - tally.errors)
    click.echo(
        f"{tally.games} games with seed {batch.seed}: {tally.draws} drawn, {tally.errors} failed, "
        f"{average:.1f} turns a game. In brackets, 95% confidence intervals."
    )
    names = [f"{n + 1}. {Path(deck).stem}" for n, deck in enumerate(decks)]
    rates = zip(names, tally.decks, tally.on_play, tally.on_draw, strict=True)
    rows = [[name, str(every.wins), *map(str, (every, *rest))] for name, every, *rest in rates]
    _table([["deck", "wins", "win rate", "on the play", "on the draw"], *rows])
    if len(decks) > 2 and not batch.together:
        rows = [[name, *map(str, row)] for name, row in zip(names, tally.matchups, strict=True)]
        _table([["row beats column", *[f"{n + 1}." for n in range(len(decks))]], *rows])
    if len(set(batch.bots)) > 1:
        pairs = zip(batch.bots, tally.bots, strict=True)
        _table([["bot", "wins", "win rate"], *[[n, str(r.wins), str(r)] for n, r in pairs]])


def _rerun(path: Path, library: Library, as_json: bool) -> None:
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
