"""Filling the cache of compiled cards behind a server that has already started."""

import multiprocessing
import os
import signal
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from apnap.cards.library import Library


@contextmanager
def warming(library: Library, cards: Path | None, data_dir: Path) -> Iterator[None]:
    """If `library`, opened from these paths, is not all compiled, an idle process compiles it."""
    if library.supported_count() is not None:
        yield
        return
    context = multiprocessing.get_context("spawn")
    process = context.Process(target=_compile, args=(cards, data_dir), daemon=True)
    process.start()
    try:
        yield
    finally:
        process.kill()
        process.join()


def _compile(cards: Path | None, data_dir: Path) -> None:
    signal.signal(signal.SIGINT, signal.SIG_DFL)  # on Ctrl-C, end with no traceback
    if sys.platform != "win32":
        os.nice(19)
    parent = multiprocessing.parent_process()

    def end_with_parent(_: int) -> None:
        if parent and not parent.is_alive():
            sys.exit()

    Library.open(cards, data_dir).compile_all(advance=end_with_parent)
