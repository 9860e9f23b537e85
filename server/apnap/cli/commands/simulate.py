"""`apnap simulate`."""

import os
import secrets
import sys
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures.process import BrokenProcessPool
from contextlib import contextmanager
from functools import partial
from importlib.util import find_spec
from pathlib import Path

import click

from apnap.cards.formats import format_named
from apnap.cards.library import Library
from apnap.cli.commands._games import list_game, note_failure, rerun_game, show_game
from apnap.cli.options import cards_option, data_dir_option, emit, format_option, json_option, say
from apnap.service.refusals import one_line
from apnap.sim.batch import Batch, seatings, sideboards
from apnap.sim.deck_lab.entrants import Entrance, Entrant, plans_of
from apnap.sim.deck_lab.findings import Comparison, Findings
from apnap.sim.deck_lab.page import as_page
from apnap.sim.deck_lab.tables import as_text
from apnap.sim.local import BOTS
from apnap.sim.outcomes import Played
from apnap_sdk import BotError
from apnap_sdk.bots import bot_class

Runner = Callable[[Batch, int], Iterator[Played]]
_TO_READ = click.Path(exists=True, dir_okay=False, path_type=Path)
_TO_WRITE = click.Path(dir_okay=False, writable=True, path_type=Path)


@click.command()
@click.argument("decks", metavar="DECK DECK...", nargs=-1)
@click.option(
    "--games",
    type=click.IntRange(1),
    default=100,
    help="How many games in all or, with --best-of 3, how many matches.",
)
@click.option(
    "--bots",
    default="heuristic",
    help=f"One bot, or one for each deck, with commas: {', '.join(BOTS)} or MODULE:CLASS.",
)
@click.option("--seed", type=int, help="The same seed gives the same games.  [default: random]")
@click.option("--together", is_flag=True, help="Seat all the decks at one table, as in Commander.")
@click.option("--best-of", type=click.Choice([1, 3]), default=1, help="Games in a match.")
@click.option(
    "--plan",
    "plans",
    type=(str, _TO_READ),
    multiple=True,
    metavar="DECK FILE",
    help="How DECK sideboards in a best of three. Repeat it for other decks.",
)
@click.option("--compare", metavar="DECK", help="A new version of the first deck, on its seeds.")
@click.option("--report", type=_TO_WRITE, help="Also write an HTML page with plots.")
@click.option("--list", "listing", is_flag=True, help="First print a line for each game or match.")
@click.option(
    "--game",
    type=click.IntRange(0),
    metavar="N",
    help="Play only the game or match of this number, and print its log. It needs --seed.",
)
@click.option("--replay", type=_TO_WRITE, help="With --game: also write a replay file.")
@click.option("--as", "viewer", metavar="DECK", help="With --game: whose hand is shown.")
@click.option("--workers", type=click.IntRange(1, 1024), help="Processes.  [default: one a core]")
@click.option("--scheduler", metavar="URL", help="Play on this Dask cluster, in place of here.")
@click.option(
    "--rerun",
    type=_TO_READ,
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
    together: bool,
    best_of: int,
    plans: tuple[tuple[str, Path], ...],
    compare: str | None,
    report: Path | None,
    listing: bool,
    game: int | None,
    replay: Path | None,
    viewer: str | None,
    workers: int | None,
    scheduler: str | None,
    rerun: Path | None,
    format_name: str,
    cards: Path | None,
    data_dir: Path,
    as_json: bool,
) -> None:
    """Have bots play DECKs against each other, and give win rates. Exits with 1 if a game fails."""
    if rerun is not None:
        rerun_game(rerun, Library.open(cards, data_dir), as_json)
        return
    rules, given = format_named(format_name), [*decks, *([compare] if compare else [])]
    for wrong, message in (
        (len(decks) < 2, "give two or more decks"),
        (rules.two_players and together and len(decks) > 2, f"{rules.title} is for two players"),
        (plans and best_of == 1, "--plan needs --best-of 3"),
        (plans and rules.commander, f"{rules.title} has no sideboarding"),
        (game is None and (replay or viewer), "--replay and --as need --game"),
        (game is not None and seed is None, "--game needs the --seed of its run"),
    ):
        if wrong:
            raise click.UsageError(message)
    _check_output(report if game is None else replay, [*given, *[file for _, file in plans], cards])
    together = together or (rules.commander and not rules.two_players)
    names = [name.strip() for name in bots.split(",")]
    seed = secrets.randbelow(10**9) if seed is None else seed
    files = {given[_place(deck, given)]: file for deck, file in plans}
    if len(files) < len(plans):
        raise click.UsageError("give each deck one --plan")
    entrance = Entrance(Library.open(cards, data_dir), rules)

    def findings(lineup: list[Entrant], *, new: bool = False) -> Findings:
        loaded = [entrant.deck for entrant in lineup]
        batch = Batch(
            loaded,
            names,
            seed,
            rules,
            together,
            entrance.library,
            best_of,
            plans_of(lineup),
            bool(compare),
        )
        shown = [click.format_filename(entrant.argument) for entrant in lineup]
        numbers = [f"{n + 1}{'b' * (new and not n)}" for n in range(len(lineup))]
        titles = [f"{n}. {one_line(Path(d).stem)}" for n, d in zip(numbers, shown, strict=True)]
        return Findings(batch, shown, titles)

    try:
        boarding = best_of > 1 and not rules.commander
        by_bots = _boarded_by_bots(len(decks), names, together) if boarding else set()
        lineup, changed = entrance.admit(decks, compare, files, by_bots)
        found = findings(lineup)
        compared = Comparison(found, findings(changed, new=True)) if changed else None
    except (BotError, ValueError) as error:
        raise click.ClickException(str(error)) from error
    for note in dict.fromkeys(entrance.notes):
        say(f"Note: {one_line(note)}")
    folder = data_dir / "failed-games"
    if game is not None:
        place = _place(viewer, given) if viewer else None
        if compared and place == len(decks):
            found, place = compared.new, 0
        show_game(found, game, place, replay, folder, as_json)
        return
    with _runner(scheduler, workers or _cores()) as run:
        for each, played in _play(run, found, compared, games, folder):
            if listing:
                list_game(each, played, as_json)
    if as_json:
        emit(found.as_json() | ({"comparison": compared.as_json()} if compared else {}))
    else:
        click.echo(as_text(found, compared))
    if report:
        report.write_text(as_page(found, compared), encoding="utf-8")
    if found.tally.errors or (compared and compared.new.tally.errors):
        raise SystemExit(1)


def _check_output(path: Path | None, inputs: Sequence[str | Path | None]) -> None:
    """Before the games, which may take hours."""
    if path is None:
        return
    if not path.exists() and not (path.parent.is_dir() and os.access(path.parent, os.W_OK)):
        raise click.UsageError(f"{path.parent} is not a folder that can be written to")
    if path.resolve() in [Path(each).resolve() for each in inputs if each]:
        raise click.UsageError(f"{path} would be overwritten, and this run reads it")


def _place(word: str, given: Sequence[str]) -> int:
    """A deck is meant by its file, its file's stem or its number."""
    same = [n for n, deck in enumerate(given) if Path(deck).resolve() == Path(word).resolve()]
    same = same or [n for n, deck in enumerate(given) if word in (Path(deck).stem, str(n + 1))]
    if len({given[n] for n in same}) != 1:
        raise click.UsageError(f"{word} must be just one of the decks: {', '.join(given)}")
    return same[0]


def _boarded_by_bots(decks: int, bots: list[str], together: bool) -> set[int]:
    """The decks that some bot with an `on_sideboard` of its own will play."""
    able = [sideboards(bot_class(name, BOTS)) for name in bots]
    return {
        deck
        for seating in seatings(decks, len(bots), together=together)
        for deck, bot in zip(seating.decks, seating.bots, strict=True)
        if able[bot]
    }


def _cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


@contextmanager
def _runner(scheduler: str | None, workers: int) -> Iterator[Runner]:
    if scheduler is None:
        try:
            yield partial(Batch.run, workers=workers)
        except BrokenProcessPool as error:
            raise click.ClickException("a worker died") from error
        return
    if find_spec("distributed") is None:
        raise click.ClickException("--scheduler needs Dask: pip install 'apnap[cluster]'")
    from apnap.sim.deck_lab.cluster import ClusterError, connected, run_on

    try:
        with connected(scheduler) as client:
            yield partial(run_on, client, say=say)
    except ClusterError as error:
        raise click.ClickException(str(error)) from error


def _play(
    run: Runner, found: Findings, compared: Comparison | None, count: int, folder: Path
) -> Iterator[tuple[Findings, Played]]:
    """Each match, once it has been counted. One version is played, and then the other."""
    versions = [found, compared.new] if compared else [found]
    total, shown = count * len(versions), sys.stderr.isatty()
    unit = "matches" if found.batch.best_of > 1 else "games"
    with click.progressbar(length=total, file=sys.stderr, show_pos=True, hidden=not shown) as bar:
        for place, each in enumerate(versions):
            for done, played in enumerate(run(each.batch, count), place * count + 1):
                each.tally.add(played)
                if compared:
                    (compared.add_new if place else compared.add_old)(played)
                if played.error:
                    note_failure(each, played, folder, "b" * place)
                bar.update(1)
                if not shown and total >= 1000 and done % (total // 10) == 0:
                    say(f"{done} of {total} {unit} played")
                yield each, played
