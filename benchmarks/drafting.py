"""How often the bots' drafted decks beat decks that were built from random picks.

    python -m benchmarks.drafting KHM.json.gz DOM.json.gz --cards oracle-cards.json.gz

One table of eight bots drafts, and another picks at random from other packs. The same builder makes
every deck, and the same pilot plays both sides. Two decks meet twice, and each starts once.
"""

from concurrent.futures import ProcessPoolExecutor
from functools import cache, partial
from pathlib import Path
from random import Random

import click

from apnap.cards.formats import LIMITED
from apnap.cards.library import Library
from apnap.cards.supplies import load_supply
from apnap.cli.options import cards_option, data_dir_option
from apnap.limited.decks import deck_of
from apnap.limited.pods import MAX_SEATS
from apnap.sim.batch import Batch
from apnap.sim.drafting import run_draft
from apnap.sim.tally import Rate
from apnap_sdk import Bot, make_bot

GAMES_A_TABLE = 2 * MAX_SEATS


class RandomPicks(Bot):
    def pick_card(self, pack, pool):
        return self.rng.choice(pack)


@cache
def supply_of(source, cards, data_dir):
    return load_supply(Library.open(cards, data_dir), source)


def play_table(source, cards, data_dir, pilot, seed):
    """For each game, "won", "lost", "drawn" or "failed", as the drafted deck saw it."""
    supply, rng = supply_of(source, cards, data_dir), Random(seed)
    tables = [
        run_draft(supply, [make_bot(kind, rng.random()) for _ in range(MAX_SEATS)], rng)
        for kind in (Bot, RandomPicks)
    ]
    outcomes = []
    for pair in zip(*tables, strict=True):
        decks = [deck_of(seat.main, seat.pool, supply.library.card) for seat in pair]
        for game in Batch(decks, [pilot], rng.getrandbits(48), LIMITED).run(2):
            words = {None: "failed" if game.error else "drawn", 0: "won", 1: "lost"}
            outcomes.append(words[game.winner])
    return outcomes


@click.command(help=__doc__)
@click.argument("sources", nargs=-1, required=True)
@click.option("--games", default=400, help=f"For each source, in steps of {GAMES_A_TABLE}.")
@click.option("--pilot", default="heuristic")
@click.option("--seed", default=1)
@click.option("--workers", default=1)
@cards_option
@data_dir_option
def main(sources, games, pilot, seed, workers, cards, data_dir):
    with ProcessPoolExecutor(workers) as pool:
        for source in sources:
            seeds = [f"{seed} {table}" for table in range(-(-games // GAMES_A_TABLE))]
            tables = pool.map(partial(play_table, source, cards, data_dir, pilot), seeds)
            outcomes = [outcome for table in tables for outcome in table]
            won, drawn, failed = map(outcomes.count, ("won", "drawn", "failed"))
            rate = Rate(won, len(outcomes))
            name = Path(source).name
            print(
                f"{name}: {won} of {rate.games}, {rate}; {drawn} drawn, {failed} failed", flush=True
            )


if __name__ == "__main__":
    main()
