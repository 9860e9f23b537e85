"""The engine's speed and size on one core: python benchmarks/engine.py [--games N]"""

import argparse
import gc
import statistics
import time
import tracemalloc
from collections.abc import Callable

from apnap.cards.builtin.bench import BENCH
from apnap.engine.model.card import Card
from apnap.engine.model.terms import BATTLEFIELD, HAND, LIBRARY
from apnap.engine.referee import Referee
from apnap.engine.turn import opening
from apnap.oracle.compiler import compile_card
from apnap.oracle.printed import PrintedCard, PrintedFace
from apnap.sim.build import flavour
from apnap.sim.local import play_out, step
from apnap_sdk import make_bot

STATICS = (
    "Creatures you control get +1/+1.",
    "Creatures you control have vigilance.",
    "White creatures get +0/+1.",
    "Creature tokens you control get +1/+0.",
    "Soldier creatures you control have first strike.",
)


def start(seed: int) -> Referee:
    return Referee(opening.new_game([BENCH, BENCH], opening.seed_from(seed), mulligans=False))


def cpu_seconds(work: Callable[[], object]) -> float:
    before = time.process_time()
    work()
    return time.process_time() - before


def spread(figures: list[float]) -> str:
    return f"{statistics.median(figures):.1f} ({min(figures):.1f} to {max(figures):.1f})"


def whole_games(games: int, rounds: int) -> None:
    turns, decisions = [], []

    def play(first: int) -> None:
        for seed in range(first, first + games):
            referee = start(seed)
            decisions.append(play_out(referee, [make_bot("random", 2 * seed + n) for n in (0, 1)]))
            turns.append(referee.game.turn.number)

    rates = [games / cpu_seconds(lambda: play(len(turns))) for _ in range(rounds)]
    print(
        f"games per CPU-second: {spread(rates)}, at {statistics.mean(turns):.1f} turns "
        f"and {statistics.mean(decisions):.0f} decisions a game"
    )


def at_turn_15(count: int) -> list[Referee]:
    found, seed = list[Referee](), 0
    while len(found) < count:
        referee, bot, seed = start(seed), make_bot("random", seed), seed + 1
        while referee.decision and not (referee.game.turn.number >= 15 and referee.at_priority()):
            step(referee, bot)
        if referee.decision:
            found.append(referee)
    return found


def clones(rounds: int) -> None:
    games = at_turn_15(20)

    def clone_all() -> None:
        for game in games * 500:
            game.clone()

    times = [cpu_seconds(clone_all) / (500 * len(games)) * 1e6 for _ in range(rounds)]
    print(f"clone at turn 15: {spread(times)} µs")


def kib_each(make: Callable[[], list[Referee]]) -> float:
    gc.collect()
    tracemalloc.start()
    games = make()
    gc.collect()
    size = tracemalloc.get_traced_memory()[0]
    tracemalloc.stop()
    return size / len(games) / 1024


def memory() -> None:
    games = at_turn_15(50)
    played, cloned = kib_each(lambda: at_turn_15(50)), kib_each(lambda: [g.clone() for g in games])
    print(f"memory at turn 15: {played:.1f} KiB a game played there, {cloned:.1f} KiB a clone")


def made_up(name: str, type_line: str, text: str, size: str = "") -> Card:
    return compile_card(PrintedCard(name, (PrintedFace(name, type_line, "{W}", text, size, size),)))


def crowd(tokens: int, seed: int) -> Referee:
    """Each side has half the tokens, five static effects, the bench deck and life to spare."""
    game = opening.empty_game(2, opening.seed_from(seed), life=10**6)
    soldier = made_up("Soldier Token", "Creature — Soldier", "", "1")
    for seat in (0, 1):
        for number, text in enumerate(STATICS):
            opening.add_card(
                game, made_up(f"Banner {number}", "Enchantment", text), seat, BATTLEFIELD
            )
        for _ in range(tokens // 2):
            opening.add_card(game, soldier, seat, BATTLEFIELD).token = True
        for place, index in enumerate(game.permutation(len(BENCH.main))):
            card = BENCH.main[index]
            in_play = place < 20 and card.faces[0].cost is None
            opening.add_card(
                game, card, seat, BATTLEFIELD if in_play else HAND if place < 12 else LIBRARY
            )
    return Referee(game)


def crowded(tokens: int, games: int) -> tuple[float, float]:
    """Milliseconds a decision and a turn, over two turns: each side attacks and blocks once."""
    seconds, decisions = 0.0, 0
    for seed in range(games):
        referee, bot = crowd(tokens, seed), make_bot("random", seed)
        before = time.process_time()
        while referee.game.turn.number <= 2:
            step(referee, bot)
            decisions += 1
        seconds += time.process_time() - before
    return seconds / decisions * 1000, seconds / (2 * games) * 1000


def crowds() -> None:
    """A bigger combat also has more decisions, so the time for a whole turn is given too."""
    pairs = zip(crowded(100, 20), crowded(1000, 5), strict=True)
    for unit, (small, large) in zip(("decision", "turn"), pairs, strict=True):
        print(
            f"a {unit} with ten static effects: {small:.2f} ms with 100 tokens, "
            f"{large:.2f} ms with 1,000, {large / small:.1f} times as long"
        )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=200, help="in each round")
    parser.add_argument("--rounds", type=int, default=5)
    arguments = parser.parse_args()
    print(f"engine: {flavour()}")
    whole_games(arguments.games, arguments.rounds)
    clones(arguments.rounds)
    memory()
    crowds()


if __name__ == "__main__":
    main()
