"""A draft or sealed pools among bots, with no server."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from random import Random

from apnap.cards.supplies import Supply
from apnap.limited.decks import check_deck, face_in_pack
from apnap.limited.pods import LimitedError, Pick, Pod, deal
from apnap_protocol.views import Face
from apnap_sdk import Bot, BotError
from apnap_sdk.limited.consulting import ask_deck, ask_pick


@dataclass(frozen=True)
class Drafted:
    """What one seat picked, and the main deck that it built."""

    picks: list[Pick]
    pool: list[str]
    main: dict[str, int]


def run_draft(
    supply: Supply, bots: Sequence[Bot], rng: Random, *, sealed: bool = False
) -> list[Drafted]:
    """A seat for each bot. Raises `BotError` if one breaks a rule."""

    @cache
    def face(name: str) -> Face:
        return face_in_pack(supply.library.card(name))

    pod = Pod(deal(supply.product, len(bots), rng, sealed=sealed), sealed=sealed)
    while not pod.done:
        for seat, bot in enumerate(bots):
            if pack := pod.pack(seat):
                pod.pick(seat, ask_pick(bot, [*map(face, pack)], [*map(face, pod.pools[seat])]))
    seats = []
    for bot, picks, pool in zip(bots, pod.picks, pod.pools, strict=True):
        main = ask_deck(bot, [*map(face, pool)])
        try:
            check_deck(main, pool)
        except LimitedError as error:
            raise BotError(f"{type(bot).__name__} built an illegal deck: {error}") from None
        seats.append(Drafted(picks, pool, main))
    return seats
