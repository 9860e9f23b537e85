import secrets
import sys
from collections import Counter
from contextlib import redirect_stdout
from pathlib import Path
from random import Random

import click

from apnap.cards.library import Library
from apnap.cards.supplies import load_supply
from apnap.cli.options import cards_option, data_dir_option, emit, json_option, say
from apnap.limited.pods import MAX_SEATS, most_seats
from apnap.sim.drafting import Drafted, run_draft
from apnap_sdk import BotError, make_bot


@click.command()
@click.argument("source")
@click.option("--sealed", is_flag=True, help="Each seat builds from six packs, with no picking.")
@click.option(
    "--seats",
    type=click.IntRange(1, MAX_SEATS),
    help=f"How many bots.  [default: {MAX_SEATS}, or as many as a cube has cards for]",
)
@click.option("--seed", type=int, help="The same seed gives the same draft.  [default: random]")
@click.option(
    "--bots",
    default="heuristic",
    help="Bots with commas, by name or as MODULE:CLASS. The last takes the remaining seats.",
)
@cards_option
@data_dir_option
@json_option
def command(
    source: str,
    sealed: bool,
    seats: int | None,
    seed: int | None,
    bots: str,
    cards: Path | None,
    data_dir: Path,
    as_json: bool,
) -> None:
    """Have bots draft and build decks, with no server.

    SOURCE is a set's code, an MTGJSON set file, a cube's list, or "starter" for the built-in cube.
    """
    supply = load_supply(Library.open(cards, data_dir), source)
    if left_out := supply.left_out():
        say("\n  ".join(["Other cards take the place of these:", *left_out]))
    for note in supply.notes:
        say(f"Note: {note}")
    seats = seats or max(1 if sealed else 2, most_seats(supply.product, sealed=sealed))
    seed = secrets.randbelow(10**9) if seed is None else seed
    names = [name.strip() for name in bots.split(",")]
    if len(names) > seats:
        raise click.UsageError(f"there are {len(names)} bots for {seats} seats")
    names += names[-1:] * (seats - len(names))
    try:
        with redirect_stdout(sys.stderr):  # a bot's prints must not mix with the results
            seated = [make_bot(name, f"{seed} {seat}") for seat, name in enumerate(names)]
            results = run_draft(supply, seated, Random(str(seed)), sealed=sealed)
    except BotError as error:
        raise click.ClickException(str(error)) from error
    say(f"{supply.product.title}, with seed {seed}")
    for seat, result in enumerate(results):
        if as_json:
            picks = [{"pack": pick.pack, "pick": pick.card} for pick in result.picks]
            emit({"seat": seat, "picks": picks, "pool": result.pool, "main": result.main})
        else:
            _print(seat, result)


def _print(seat: int, result: Drafted) -> None:
    """As a list that the other commands read."""
    click.echo(f"// Seat {seat + 1}")
    rest = Counter(result.pool) - Counter(result.main)
    for heading, counts in (("Deck", result.main), ("Sideboard", rest)):
        click.echo("\n".join([heading, *(f"{n} {name}" for name, n in counts.items()), ""]))
