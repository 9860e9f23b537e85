"""How often a bot beats another release's `heuristic` in mirror matches.

    python benchmarks/strength.py DATA CHECKOUT [--bot expert] [--results FILE]

DATA holds oracle-cards.json.gz and metagame.jsonl.gz. CHECKOUT is the source of the other release,
whose bot plays on this engine. Each deal is played twice, with the seats exchanged.
"""

import argparse
import gc
import gzip
import json
import random
import sys
import tempfile
import time
from collections import Counter
from collections.abc import Iterator
from importlib import import_module
from pathlib import Path
from typing import Any

import apnap_sdk
import apnap_sdk.bots
from apnap.cards.library import Library
from apnap.engine.turn.opening import Deck
from apnap.sim import new_game
from apnap.sim.batch import BOTS
from apnap.sim.build import flavour
from apnap.sim.tally import Rate
from apnap_sdk import Bot, make_bot
from apnap_sdk.bots import bot_class

_BORROWED = ("apnap_sdk.bots.heuristic", "apnap_sdk.fitting")


def heuristic_of(checkout: Path) -> type[Bot]:
    """Import that bot's modules in place of ours, and then put ours back."""
    folder = checkout / "client_sdk" / "apnap_sdk"
    if not (folder / "bots" / "heuristic").is_dir():
        sys.exit(f"there is no heuristic bot in {checkout}")
    ours = {name: sys.modules.pop(name) for name in list(sys.modules) if name.startswith(_BORROWED)}
    paths = [(apnap_sdk.__path__, folder), (apnap_sdk.bots.__path__, folder / "bots")]
    for path, theirs in paths:
        path.insert(0, str(theirs))
    found: type[Bot] = import_module(_BORROWED[0]).HeuristicBot
    for path, _ in paths:
        del path[0]
    for name in [name for name in sys.modules if name.startswith(_BORROWED)]:
        del sys.modules[name]
    sys.modules.update(ours)
    for name in ours.keys() & set(_BORROWED):
        package, _, last = name.rpartition(".")
        setattr(sys.modules[package], last, ours[name])
    return found


def tournament_lists(data: Path, library: Library) -> Iterator[tuple[str, Deck]]:
    """The main decks that can be played, in a fixed shuffle."""
    with gzip.open(data / "metagame.jsonl.gz", "rt", encoding="utf-8") as file:
        rows = list(enumerate(map(json.loads, file), 1))
    random.Random(0).shuffle(rows)
    for number, row in rows:
        if row["format"] != "duel-commander" and all(
            library.find(name) and not library.refusal(name) for name in row["main"]
        ):
            cards = [library.card(name) for name, n in row["main"].items() for _ in range(n)]
            yield f"{row['format']}-{number}", Deck(tuple(cards))


def play(deck: Deck, ours: type[Bot], theirs: type[Bot], number: int) -> dict[str, Any]:
    """One game, with the CPU time of our bot's decisions, the engine's share included."""
    seat, deal = number % 2, number // 2
    game = new_game([deck, deck], seed=deal)
    bots = [make_bot(ours if place == seat else theirs, deal) for place in (0, 1)]
    times = []
    while decision := game.decision:
        before = time.process_time()
        game.step(bots[decision.seat])
        if decision.seat == seat:
            times.append(time.process_time() - before)
    assert game.result is not None
    won = game.result.winner == seat
    return {"won": won, "decisions": len(times), "seconds": sum(times), "longest": max(times)}


def report(results: list[dict[str, Any]]) -> None:
    games = Counter(result["list"] for result in results)
    wins = Counter(result["list"] for result in results if result["won"])
    for name, count in games.items():
        print(f"  {name:24}{wins[name]:4} of {count}")
    low, high = Rate(wins.total(), len(results)).interval()
    share = f"{wins.total() / len(results):.1%} ({low:.1%} to {high:.1%})"
    print(f"won {wins.total()} of {len(results)}: {share}")
    seconds = sum(result["seconds"] for result in results)
    mean = 1000 * seconds / sum(result["decisions"] for result in results)
    longest = 1000 * max(result["longest"] for result in results)
    print(f"CPU: {seconds / len(results):.2f} s a game, {mean:.1f} ms a decision")
    print(f"the longest decision: {longest:.0f} ms")


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("data", type=Path, metavar="DATA")
    parser.add_argument("checkout", type=Path, metavar="CHECKOUT")
    parser.add_argument("--bot", default="expert")
    parser.add_argument("--lists", type=int, default=20)
    parser.add_argument("--games", type=int, default=20, help="with each list")
    parser.add_argument("--results", type=Path, help="games are added to it, and not played again")
    arguments = parser.parse_args()
    ours, theirs = bot_class(arguments.bot, BOTS), heuristic_of(arguments.checkout)
    print(f"{arguments.bot}, on the {flavour()} engine", flush=True)
    with tempfile.TemporaryDirectory() as scratch:
        library = Library.open(arguments.data / "oracle-cards.json.gz", Path(scratch))
        lists = tournament_lists(arguments.data, library)
        decks = [next(lists) for _ in range(arguments.lists)]
        gc.freeze()  # a full collection over the card data takes 100 ms, whoever sets it off
        with (arguments.results or Path(scratch, "results")).open("a+") as file:
            file.seek(0)
            results = [json.loads(line) for line in file]
            for number in range(len(results), arguments.lists * arguments.games):
                name, deck = decks[number // 2 % len(decks)]
                results.append({"list": name, **play(deck, ours, theirs, number)})
                print(json.dumps(results[-1]), file=file, flush=True)
    report(results)


if __name__ == "__main__":
    main()
