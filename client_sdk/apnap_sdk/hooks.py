"""Calling a bot between games. Give what these return to `settled` or to `finished`."""

from __future__ import annotations

from collections import Counter
from collections.abc import Awaitable, Callable, Iterator, Mapping
from contextlib import contextmanager
from functools import partial
from inspect import isawaitable
from typing import TypeVar

from apnap_sdk.bot import Bot, BotError
from apnap_sdk.view import View

T = TypeVar("T")


def ended(bot: Bot, view: View) -> Awaitable[None] | None:
    return _call(bot, "on_game_end", (view,), lambda _: None)


def sideboarded(
    bot: Bot, view: View, main: Mapping[str, int], sideboard: Mapping[str, int]
) -> Awaitable[dict[str, int]] | dict[str, int]:
    """The main deck that the bot wants, which the format may yet refuse."""
    arguments = view, Counter(main), Counter(sideboard)
    return _call(bot, "on_sideboard", arguments, partial(_counts, bot))


def refused(bot: Bot, why: str) -> BotError:
    return BotError(f"{type(bot).__name__}.on_sideboard gave a deck that is refused: {why}")


def _counts(bot: Bot, wanted: object) -> dict[str, int]:
    if not isinstance(wanted, Mapping) or not all(
        isinstance(name, str) and type(count) is int and count >= 0
        for name, count in wanted.items()
    ):
        raise refused(bot, f"{wanted!r} is not a count, 0 or more, for each card's name")
    return dict(+Counter(wanted))


def _call(
    bot: Bot, hook: str, arguments: tuple[object, ...], read: Callable[[object], T]
) -> Awaitable[T] | T:
    """A plain hook runs at once, on the caller's thread."""

    async def later(pending: Awaitable[object]) -> T:
        with _blaming(bot, hook):
            value = await pending
        return read(value)

    with _blaming(bot, hook):
        given = getattr(bot, hook)(*arguments)
    return later(given) if isawaitable(given) else read(given)


@contextmanager
def _blaming(bot: Bot, hook: str) -> Iterator[None]:
    try:
        yield
    except Exception as error:
        what = f"{type(error).__name__}: {error}"
        raise BotError(f"{type(bot).__name__}.{hook} raised {what}") from error
