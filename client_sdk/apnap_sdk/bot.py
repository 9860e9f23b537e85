"""The class that every bot extends."""

from __future__ import annotations

from collections import Counter
from collections.abc import Awaitable, Mapping, Sequence
from functools import cached_property
from random import Random

from apnap_protocol.views import Face
from apnap_sdk import limited
from apnap_sdk.decision import Answer, Decision
from apnap_sdk.view import View


class BotError(Exception):
    """A bot raised or answered illegally. If it raised, that is the `__cause__`."""


class Bot:
    """Plays one seat of one game. Write `choose`. It, `retry` and the hooks may be `async`."""

    @cached_property
    def rng(self) -> Random:
        """Take chances from this, and a seeded game can be played again."""
        return Random()

    def choose(self, view: View, decision: Decision) -> Answer | Awaitable[Answer]:
        """`view` and `decision` are good until this returns."""
        return decision.default

    def retry(
        self, view: View, decision: Decision, reason: str
    ) -> Answer | Awaitable[Answer | None] | None:
        """Another answer, after one broke a rule such as menace. None makes that an error."""
        return None

    def on_game_end(self, view: View) -> Awaitable[None] | None:
        """`view.result` says how it ended."""
        return None

    def on_sideboard(
        self, view: View, main: Counter[str], sideboard: Counter[str]
    ) -> Mapping[str, int] | Awaitable[Mapping[str, int]]:
        """The next game's main deck, from these cards. `view` is the end of this bot's game."""
        return main

    def pick_card(self, pack: Sequence[Face], pool: Sequence[Face]) -> Face:
        """In a draft: the card to take from `pack`. `pool` has the picks so far, in order."""
        return limited.pick_card(pack, pool)

    def build_deck(self, pool: Sequence[Face]) -> Mapping[str, int]:
        """A count for each name: forty or more cards from `pool` and from the five basic lands."""
        return limited.build_deck(pool)
