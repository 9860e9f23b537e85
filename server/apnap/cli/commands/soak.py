"""`apnap soak`"""

from pathlib import Path

import click

from apnap.cards.library import Library
from apnap.cli.options import cards_option, data_dir_option, emit, json_option, say
from apnap.engine.turn.opening import MAX_PLAYERS
from apnap.sim.soak import Soak


@click.command()
@click.option("--games", type=click.IntRange(1), default=100, help="How many games.")
@click.option("--players", type=click.IntRange(2, MAX_PLAYERS), default=2, help="In each game.")
@click.option("--seed", type=int, default=0, help="The same seed gives the same games.")
@click.option("--start", type=click.IntRange(0), default=0, help="The first game's number.")
@cards_option
@data_dir_option
@json_option
def command(
    games: int,
    players: int,
    seed: int,
    start: int,
    cards: Path | None,
    data_dir: Path,
    as_json: bool,
) -> None:
    """Fuzz the engine with random decks of supported cards. Exits with 1 if a game fails."""
    soak = Soak(Library.open(cards, data_dir), seed, players)
    totals = {"games": games, "errors": 0, "at_limits": 0, "turns": 0, "decisions": 0}
    dealt: set[str] = set()
    for game in map(soak.play, range(start, start + games)):
        totals["errors"] += bool(game.error)
        totals["at_limits"] += bool(game.limit)
        totals["turns"] += game.turns
        totals["decisions"] += game.decisions
        dealt.update(game.cards)
        if game.error or game.limit:
            again = f"--players {players} --seed {seed} --start {game.number} --games 1"
            say("\n".join([f"Game {game.number} ({again}):", *game.log, game.error or game.limit]))
    totals["cards"] = len(dealt)
    if as_json:
        emit(totals)
    else:
        click.echo(", ".join(f"{n:,} {name.replace('_', ' ')}" for name, n in totals.items()))
    if totals["errors"]:
        raise SystemExit(1)
