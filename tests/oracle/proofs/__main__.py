"""Runs a proof on every supported card, on a sample, or on named cards."""

import multiprocessing
import signal
import traceback
from collections import Counter
from functools import cache, partial
from pathlib import Path

import click

from apnap.cards.library import Library
from apnap.cli.options import data_dir_option
from tests.oracle.proofs import mutations, trials
from tests.oracle.proofs.sampling import rng_for, shuffled, supported

PATIENCE = 30  # CPU-seconds for one card
open_library = cache(Library.open)


def mutate(library, name, rng):
    count, faults = mutations.check(library.record(name).printed, rng)
    return Counter(mutants=count, faults=len(faults)), faults


def try_out(library, name, rng):
    unmet = trials.check(library.card(name), rng)
    return Counter({"cards with an unmet goal": bool(unmet)}), unmet


PROOFS = {"mutations": mutate, "trials": try_out}


def _give_up(*_):
    raise TimeoutError(f"not done after {PATIENCE} CPU-seconds")


def prove(proof, source, seed, name):
    """What the card adds to the totals, and the lines to print."""
    library = open_library(*source)
    if library.refusal(name) is not None:
        return Counter(), []
    signal.signal(signal.SIGVTALRM, _give_up)
    signal.setitimer(signal.ITIMER_VIRTUAL, PATIENCE)
    try:
        counts, lines = PROOFS[proof](library, name, rng_for(name, seed))
    except Exception as error:
        places = traceback.extract_tb(error.__traceback__)[-3:]
        where = " > ".join(f"{Path(place.filename).name}:{place.lineno}" for place in places)
        counts, lines = Counter(faults=1), [f"{name}: raised {error!r:.300} at {where}"]
    signal.setitimer(signal.ITIMER_VIRTUAL, 0)
    return counts + Counter(cards=1), lines


@click.command()
@click.argument("proof", type=click.Choice(list(PROOFS)))
@click.argument("names", nargs=-1)
@click.option("--sample", type=int, help="How many cards; all of them by default.")
@click.option("--seed", default=0)
@click.option("--workers", type=int, help="Processes; by default one for each core.")
@click.option("--cards", type=Path, default="../shared/data/oracle-cards.json.gz")
@data_dir_option
def main(proof, names, sample, seed, workers, cards, data_dir):
    """With NAMES, a fault is raised with its traceback."""
    library, totals = open_library(cards, data_dir), Counter(cards=0, faults=0)

    def report(results):
        for counts, lines in results:
            totals.update(counts)
            for line in lines:
                click.echo(line)

    if names:
        full = [library.record(name).name for name in names]
        report(PROOFS[proof](library, name, rng_for(name, seed)) for name in full)
        totals["cards"] = len(names)
    else:
        chosen = [name for name, _ in supported(library, sample, seed)] if sample else None
        work = partial(prove, proof, (cards, data_dir), seed)
        with multiprocessing.get_context("fork").Pool(workers) as pool:
            report(pool.imap(work, chosen or shuffled(library, seed), 8))
    click.echo(", ".join(f"{what}: {count:,}" for what, count in totals.items()))
    raise SystemExit(bool(totals["faults"]))


main()
