"""Asking a bot for a pick or a deck, in-process or over a socket."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence

from apnap_protocol.views import Face
from apnap_sdk.bot import Bot, BotError


def ask_pick(bot: Bot, pack: Sequence[Face], pool: Sequence[Face]) -> str:
    """The name of the card that it takes."""
    card = _call(bot, lambda: bot.pick_card(list(pack), list(pool)))
    if not isinstance(card, Face) or card not in pack:
        what = card.name if isinstance(card, Face) else card
        raise BotError(f"{type(bot).__name__} picked {what!r}: return one of the pack's cards")
    return card.name


def ask_deck(bot: Bot, pool: Sequence[Face]) -> dict[str, int]:
    """Its main deck, which has the right shape but may not be legal."""
    main = _call(bot, lambda: bot.build_deck(list(pool)))
    if not isinstance(main, Mapping) or not all(
        isinstance(name, str) and type(count) is int and count >= 0 for name, count in main.items()
    ):
        raise BotError(f"{type(bot).__name__} built {main!r:.200}: return a count for each name")
    return {name: count for name, count in main.items() if count}


def _call(bot: Bot, method: Callable[[], object]) -> object:
    try:
        return method()
    except Exception as error:
        raise BotError(f"{type(bot).__name__} raised {type(error).__name__}: {error}") from error
