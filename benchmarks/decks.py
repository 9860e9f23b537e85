"""The engine's speed with real decks, alone or beside another build.

    python benchmarks/decks.py DATA [--against PATH]

DATA holds oracle-cards.json.gz, metagame.jsonl.gz and decks/pauper/. PATH is what PYTHONPATH must
be to import the other build. Each build plays in a process of its own, and they take turns.
"""

import argparse
import gc
import gzip
import json
import os
import random
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import Any

from apnap.cards.library import Library
from apnap.sim import load_decks, new_game
from apnap.sim.build import flavour
from apnap_sdk import make_bot

ALSO = ("mono-red-rally", "grixis-affinity", "dimir-faeries")
"""The Pauper lists that have been played beside XMage."""


class Player:
    """What a build is asked to do. It uses only what every release has."""

    def __init__(self, data: Path, scratch: Path) -> None:
        self.library = Library.open(data / "oracle-cards.json.gz", scratch)

    def flavour(self) -> str:
        return flavour()

    def can_play(self, names: list[str]) -> bool:
        return all(self.library.find(name) and not self.library.refusal(name) for name in names)

    def rate(self, deck: str, bot: str, seeds: list[int]) -> float:
        """Turns per CPU-second in mirror matches, setting up included."""
        decks, turns = load_decks([deck], library=self.library) * 2, 0
        before = time.process_time()
        for seed in seeds:
            game = new_game(decks, seed=seed)
            game.play([make_bot(bot, 2 * seed + seat) for seat in (0, 1)])
            turns += game.turn
        return turns / (time.process_time() - before)

    def slowest(self, deck: str, bot: str, seeds: list[int]) -> float:
        """The most CPU milliseconds for one decision, the bot's own included."""
        decks, most = load_decks([deck], library=self.library) * 2, 0.0
        gc.collect()
        gc.freeze()  # a full collection over the card data takes 100 ms, whoever sets it off
        for seed in seeds:
            game = new_game(decks, seed=seed)
            bots = [make_bot(bot, 2 * seed + seat) for seat in (0, 1)]
            while decision := game.decision:
                before = time.process_time()
                game.step(bots[decision.seat])
                most = max(most, time.process_time() - before)
        return most * 1000


def serve(data: Path) -> None:
    with tempfile.TemporaryDirectory() as scratch:
        player = Player(data, Path(scratch))
        for line in sys.stdin:
            method, *arguments = json.loads(line)
            print(json.dumps(getattr(player, method)(*arguments)), flush=True)


class Build:
    """A `Player` in another process."""

    def __init__(self, process: "subprocess.Popen[str]") -> None:
        self.process = process

    def ask(self, *question: object) -> Any:
        assert self.process.stdin is not None
        assert self.process.stdout is not None
        print(json.dumps(question), file=self.process.stdin, flush=True)
        answer = self.process.stdout.readline()
        if not answer:
            sys.exit(f"a build has stopped, at {question[0]}")
        return json.loads(answer)


@contextmanager
def started(data: Path, path: str | None) -> Iterator[Build]:
    command, pipe = [sys.executable, __file__, str(data), "--serve"], subprocess.PIPE
    environment = os.environ | ({"PYTHONPATH": path} if path else {})
    with subprocess.Popen(command, stdin=pipe, stdout=pipe, env=environment, text=True) as process:
        yield Build(process)


def tournament_lists(data: Path, builds: list[Build], count: int, folder: Path) -> list[str]:
    """Files of the first main decks, in a fixed shuffle, that every build can play."""
    with gzip.open(data / "metagame.jsonl.gz", "rt", encoding="utf-8") as file:
        rows = list(enumerate(map(json.loads, file), 1))
    random.Random(0).shuffle(rows)
    found: list[str] = []
    for number, row in rows:
        if len(found) == count:
            break
        if row["format"] != "duel-commander" and all(
            build.ask("can_play", list(row["main"])) for build in builds
        ):
            path = folder / f"{row['format']}-{number}.txt"
            path.write_text("".join(f"{n} {name}\n" for name, n in row["main"].items()), "utf-8")
            found.append(str(path))
    return found


def rates(builds: list[Build], deck: str, bot: str, games: int, rounds: int) -> list[float]:
    """Each build's median. Every round plays the same games, after one to warm up."""
    for build in builds:
        build.ask("rate", deck, bot, [games])
    figures: list[list[float]] = [[] for _ in builds]
    for number in range(rounds):
        for place in range(len(builds))[:: -1 if number % 2 else 1]:
            figures[place].append(builds[place].ask("rate", deck, bot, list(range(games))))
    return [statistics.median(own) for own in figures]


def show(name: str, figures: list[float]) -> None:
    ratio = f"{figures[0] / figures[1]:8.2f} times" if len(figures) > 1 else ""
    print(f"  {name:24}" + "".join(f"{figure:9,.0f}" for figure in figures) + ratio, flush=True)


def compare(
    builds: list[Build], data: Path, lists: list[str], bot: str, games: int, rounds: int
) -> None:
    print(f"turns per CPU-second with {bot} bots")
    table = []
    for deck in lists:
        table.append(rates(builds, deck, bot, games, rounds))
        show(Path(deck).stem, table[-1])
    show("geometric mean", [statistics.geometric_mean(own) for own in zip(*table, strict=True)])
    for name in ALSO:
        deck = str(data / "decks" / "pauper" / f"{name}.txt")
        show(name, rates(builds, deck, bot, games, rounds))
    show("bench", rates(builds, "bench", bot, 5 * games, rounds))


def slowest_decisions(build: Build, data: Path, bots: list[str], games: int) -> None:
    print(f"the slowest decision in {games} games, in CPU milliseconds: {', '.join(bots)}")
    for deck in sorted((data / "decks" / "pauper").glob("*.txt")):
        most = [build.ask("slowest", str(deck), bot, list(range(games))) for bot in bots]
        print(f"  {deck.stem:24}" + "".join(f"{figure:9.1f}" for figure in most), flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("data", type=Path, metavar="DATA")
    parser.add_argument("--against", metavar="PATH")
    parser.add_argument("--bots", default="random,heuristic")
    parser.add_argument("--lists", type=int, default=10, help="0 leaves the rates out")
    parser.add_argument("--games", type=int, default=10, help="with each list, in each round")
    parser.add_argument("--rounds", type=int, default=3)
    parser.add_argument("--pauper", type=int, default=200, help="games with each Pauper list")
    parser.add_argument("--serve", action="store_true", help=argparse.SUPPRESS)
    arguments = parser.parse_args()
    data, bots = arguments.data, arguments.bots.split(",")
    if arguments.serve:
        serve(data)
        return
    if arguments.against and not any(
        (Path(folder) / "apnap").is_dir() for folder in arguments.against.split(os.pathsep)
    ):
        parser.error(f"there is no apnap package in {arguments.against}")
    with ExitStack() as stack:
        paths = [None, arguments.against] if arguments.against else [None]
        builds = [stack.enter_context(started(data, path)) for path in paths]
        print("engine:", ", against ".join(build.ask("flavour") for build in builds))
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        if lists := tournament_lists(data, builds, arguments.lists, folder):
            for bot in bots:
                compare(builds, data, lists, bot, arguments.games, arguments.rounds)
        if arguments.pauper:
            slowest_decisions(builds[0], data, bots, arguments.pauper)


if __name__ == "__main__":
    main()
