"""Recording one player's choices in a form that outlives the objects that they were about."""

from __future__ import annotations

from typing import Final

import msgspec

from apnap.engine.casting.mana.ways import plain_colors
from apnap.engine.model.game import Game
from apnap.engine.model.terms import NOBODY
from apnap_protocol.decisions import Decision, Kind, Option, problem

MAX_CHOICES: Final = 60
_AS_GIVEN: Final = (Kind.CONFIRM, Kind.NUMBER, Kind.DIVIDE)


class Choice:
    """An action taken with priority has no `prompt`, and comes after `wait` resolutions."""

    def __init__(self, prompt: str, depth: int, wait: int, picks: list[int], keys: list[str]):
        self.prompt = prompt
        self.depth = depth  # of the stack
        self.wait = wait
        self.picks = picks  # for options, the cards or players that they were about
        self.keys = keys  # and how they were described

    def answer(self, game: Game, decision: Decision) -> list[int] | None:
        """The same choice again, with like objects for any that are gone. None if it can't be."""
        picks = self.picks if decision.kind in _AS_GIVEN else []
        options = decision.options
        for key, identity in zip(self.keys, self.picks, strict=False):
            alike = [n for n, o in enumerate(options) if n not in picks and _key(game, o) == key]
            same = [n for n in alike if _identity(game, options[n]) == identity]
            if not alike:
                return None
            picks.append(same[0] if same else alike[-1])
        check = game.check
        return None if problem(decision, picks) or (check is not None and check(picks)) else picks


def _key(game: Game, option: Option) -> str:
    owner = f"{game.name_of(option.ref)}/{game.controller_of(option.ref)}"
    return f"{option.label}/{option.way}/{owner}"


def _identity(game: Game, option: Option) -> int:
    obj = game.objects.get(option.ref)
    return obj.serial if obj is not None and obj.serial != NOBODY else option.ref


def read(game: Game) -> tuple[int, list[Choice]]:
    """The player whose choices are on the tape, and the choices."""
    if not game.turn.tape:
        return NOBODY, []
    seat, rows = msgspec.msgpack.decode(game.turn.tape)
    return seat, [Choice(row[0], row[1], row[2], row[3], row[4]) for row in rows]


def record(game: Game, decision: Decision, picks: list[int]) -> None:
    """A tape begins with an action that a loop could hold, and ends if anyone else acts."""
    acts = decision.kind is Kind.PRIORITY
    if acts and not picks[0]:
        return
    seat, choices = read(game)
    if seat != decision.seat:
        if not acts:
            return
        game.turn.tape, choices = b"", []
        if not _may_recur(game, decision.options[picks[0]]):
            return
    if decision.kind is Kind.PAY or decision.kind is Kind.ATTACK or decision.kind is Kind.BLOCK:
        return  # a shortcut pays automatically
    keys: list[str] = []
    if decision.kind not in _AS_GIVEN:
        options = [decision.options[pick] for pick in (picks[:1] if decision.max == 1 else picks)]
        keys, picks = [_key(game, o) for o in options], [_identity(game, o) for o in options]
    prompt = "" if acts else decision.prompt
    choices.append(Choice(prompt, len(game.stack), game.turn.quiet, picks, keys))
    rows = [[c.prompt, c.depth, c.wait, c.picks, c.keys] for c in choices[-MAX_CHOICES:]]
    game.turn.tape = msgspec.msgpack.encode([decision.seat, rows])


def _may_recur(game: Game, option: Option) -> bool:
    """An ordinary cast, or tapping a land, needs an ability besides to make a loop."""
    kit = game.objects[option.ref].chars.kit
    if option.action == "mana":
        return not all(plain_colors(ability) for ability in kit.mana)
    if option.action == "cast":
        return bool(option.way or kit.extra_costs)
    return option.action != "land"
