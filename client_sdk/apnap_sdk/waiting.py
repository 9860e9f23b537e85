"""Bots' methods may be plain or `async`, and so may their callers."""

from __future__ import annotations

import asyncio
import os
from collections.abc import Awaitable, Coroutine
from functools import cache
from inspect import isawaitable
from threading import Thread, get_ident
from typing import Any, TypeVar, cast

T = TypeVar("T")


async def settled(value: Awaitable[T] | T) -> T:
    return cast(T, await value if isawaitable(value) else value)


def finished(value: Awaitable[T] | T) -> T:
    """Wait for it in plain code, even where a loop is running, as one is in a notebook."""
    if not isawaitable(value):
        return value
    work: Coroutine[Any, Any, Any] = settled(value)
    future = asyncio.run_coroutine_threadsafe(work, _loop(os.getpid(), get_ident()))
    try:
        return cast(T, future.result())
    finally:
        future.cancel()  # after Ctrl-C


@cache
def _loop(process: int, caller: int) -> asyncio.AbstractEventLoop:
    """It lasts, so that a bot can keep a connection open.

    A fork lacks the thread, and a bot that plays out games of its own would wait for itself.
    """
    loop = asyncio.new_event_loop()
    Thread(target=loop.run_forever, name="apnap-bots", daemon=True).start()
    return loop
