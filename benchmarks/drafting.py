"""How often the bots' drafted decks beat decks that were built from random picks.

    python -m benchmarks.drafting KHM.json.gz DOM.json.gz --cards oracle-cards.json.gz

Eight bots draft. For each seat, a rival pool is picked at random from the packs that the seat saw;
with --apart, it comes from another table, where nobody takes the good cards first. The same builder
makes every deck, and the same pilot plays both sides. Two decks meet twice, and each starts once.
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
from apnap.limited.decks import deck_of, face_in_pack
from apnap.limited.pods import MAX_SEATS
from apnap.sim.batch import Batch
from apnap.sim.drafting import Drafted, run_draft
from apnap.sim.tally import Rate
from apnap_sdk import Bot, make_bot
from apnap_sdk.limited import build_deck

GAMES_A_TABLE = 2 * MAX_SEATS


class RandomPicks(Bot):
    def pick_card(self, pack, pool):
        return self.rng.choice(pack)


@cache
def supply_of(source, cards, data_dir):
    return load_supply(Library.open(cards, data_dir), source)


def picked_at_random(supply, seat, rng):
    pool = [rng.choice(pick.pack) for pick in seat.picks]
    faces = [face_in_pack(supply.library.card(name)) for name in pool]
    return Drafted([], pool, build_deck(faces))


def play_table(source, cards, data_dir, pilot, apart, seed):
    """For each game, "won", "lost", "drawn" or "failed", as the drafted deck saw it."""
    supply, rng = supply_of(source, cards, data_dir), Random(seed)
    drafted = run_draft(supply, [Bot() for _ in range(MAX_SEATS)], rng)
    if apart:
        rivals = run_draft(supply, [make_bot(RandomPicks, rng.random()) for _ in drafted], rng)
    else:
        rivals = [picked_at_random(supply, seat, rng) for seat in drafted]
    outcomes = []
    for pair in zip(drafted, rivals, strict=True):
        decks = [deck_of(seat.main, seat.pool, supply.library.card) for seat in pair]
        for game in Batch(decks, [pilot], rng.getrandbits(48), LIMITED).run(2):
            words = {None: "failed" if game.error else "drawn", 0: "won", 1: "lost"}
            outcomes.append(words[game.winner])
    return outcomes


@click.command(help=__doc__)
@click.argument("sources", nargs=-1, required=True)
@click.option("--games", default=400, help=f"For each source, in steps of {GAMES_A_TABLE}.")
@click.option("--pilot", default="heuristic")
@click.option("--apart", is_flag=True)
@click.option("--seed", default=1)
@click.option("--workers", default=1)
@cards_option
@data_dir_option
def main(sources, games, pilot, apart, seed, workers, cards, data_dir):
    with ProcessPoolExecutor(workers) as pool:
        for source in sources:
            seeds = [f"{seed} {table}" for table in range(-(-games // GAMES_A_TABLE))]
            tables = pool.map(partial(play_table, source, cards, data_dir, pilot, apart), seeds)
            outcomes = [outcome for table in tables for outcome in table]
            won, drawn, failed = map(outcomes.count, ("won", "drawn", "failed"))
            rate = Rate(won, len(outcomes))
            name = Path(source).name
            print(
                f"{name}: {won} of {rate.games}, {rate}; {drawn} drawn, {failed} failed", flush=True
            )


if __name__ == "__main__":
    main()
