"""Turning `attack` and `block` lines into a declaration."""

from itertools import islice, product

from apnap.engine.model.game import Game
from apnap.scenario.choosing import is_legal
from apnap.scenario.model import Failure, Line
from apnap.scenario.naming import Names
from apnap_protocol.decisions import Decision, problem

_MAX_TRIES = 5_000
Pair = tuple[int, int]
"""An option, and an index into its targets."""


def declare(
    game: Game, names: Names, decision: Decision, lines: list[Line]
) -> tuple[list[int], list[tuple[Line, int]]]:
    """The answer, and each line used with its creature. The rest await a later combat."""
    fitting = [(line, _pairs(game, names, decision, line)) for line in lines]
    used: list[Line] = []
    pairs: list[Pair] = []
    for line, candidates in fitting:
        free = [pair for pair in candidates if not problem(decision, _flat([*pairs, pair]))]
        if free:
            used.append(line)
            busy = {option for option, _ in pairs}
            pairs.append(next((pair for pair in free if pair[0] not in busy), free[0]))
    picks = _with_required(game, decision, pairs)
    if picks is None:
        why = game.check(_flat(pairs)) if game.check is not None else None
        raise Failure(f"{used[0].where}: {used[0]}: {why}")
    refs = [decision.options[option].ref for option, _ in pairs]
    return picks, list(zip(used, refs, strict=True))


def _pairs(game: Game, names: Names, decision: Decision, line: Line) -> list[Pair]:
    creature = line.attack if line.attack is not None else line.block or ""
    foe = line.attacker if line.attack is None else line.defender
    if foe is None:
        foe = names.players[game.next_player(decision.seat)]
    return [
        (index, place)
        for index, option in enumerate(decision.options)
        if names.means(game, creature, option.ref)
        for place, target in sorted(enumerate(option.targets), key=lambda pair: pair[1])
        if names.means(game, foe, target)
    ]


def _flat(pairs: list[Pair]) -> list[int]:
    return [number for pair in pairs for number in pair]


def _with_required(game: Game, decision: Decision, pairs: list[Pair]) -> list[int] | None:
    """The scripted pairs, and such creatures as a requirement adds (508.1d, 509.1c)."""
    if is_legal(game, decision, _flat(pairs)):
        return _flat(pairs)
    scripted = {option for option, _ in pairs}
    required = zip(decision.default[::2], decision.default[1::2], strict=True)
    ways: list[list[list[Pair]]] = []
    for option, target in required:
        if option not in scripted:
            others = [n for n in range(len(decision.options[option].targets)) if n != target]
            ways.append([[(option, target)], [], *[[(option, n)] for n in others]])
    for added in islice(product(*ways), _MAX_TRIES):
        picks = _flat(pairs + [pair for way in added for pair in way])
        if is_legal(game, decision, picks):
            return picks
    return None
