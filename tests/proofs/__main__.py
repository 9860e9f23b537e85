"""Runs a proof on every supported card, on a sample, or on named cards."""

import traceback
from collections import Counter
from pathlib import Path

import click

from apnap.cards.library import Library
from apnap.cli.options import data_dir_option
from tests.proofs import mutations, trials
from tests.proofs.sampling import rng_for, supported


def mutate(library, name, rng, totals):
    count, faults = mutations.check(library.record(name).printed, rng)
    totals.update(mutants=count, faults=len(faults))
    return faults


def try_out(library, name, rng, totals):
    unmet = trials.check(library.card(name), rng)
    totals["cards with an unmet goal"] += bool(unmet)
    return unmet


PROOFS = {"mutations": mutate, "trials": try_out}


@click.command()
@click.argument("proof", type=click.Choice(list(PROOFS)))
@click.argument("names", nargs=-1)
@click.option("--sample", type=int, help="How many cards; all of them by default.")
@click.option("--seed", default=0)
@click.option("--cards", type=Path, default="../shared/data/oracle-cards.json.gz")
@data_dir_option
def main(proof, names, sample, seed, cards, data_dir):
    library = Library.open(cards, data_dir)
    named = [(library.record(name).name, rng_for(library.find(name), seed)) for name in names]
    totals = Counter(faults=0)
    for name, rng in named or supported(library, sample, seed):
        totals["cards"] += 1
        try:
            lines = PROOFS[proof](library, name, rng, totals)
        except Exception as error:
            if named:
                raise
            totals["faults"] += 1
            place = traceback.extract_tb(error.__traceback__)[-1]
            lines = [f"{name}: raised {error!r} at {Path(place.filename).name}:{place.lineno}"]
        for line in lines:
            click.echo(line)
    click.echo(", ".join(f"{what}: {count:,}" for what, count in totals.items()))
    raise SystemExit(bool(totals["faults"]))


main()
