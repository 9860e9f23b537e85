"""Running the compiler on one card or on many."""

import gc
import logging
from collections.abc import Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor

from msgspec import Struct

from apnap.engine.storage.nodes import dump_node
from apnap.oracle.printed import PrintedCard, Refusal

_BATCH = 250
_log = logging.getLogger(__name__)


class Compiled(Struct, frozen=True, array_like=True):
    """A card's stored nodes or, if there are none, why not: `advice` says it for players.

    `written` has the keys of the written entries that it uses.
    """

    nodes: bytes = b""
    reason: str = ""
    phrase: str = ""
    crashed: bool = False
    advice: str = ""
    written: tuple[str, ...] = ()


def compile_one(printed: PrintedCard) -> Compiled:
    """A crash is logged, and kept apart from a refusal: it is a fault of ours."""
    from apnap.oracle.compiler import compile_card  # a warm start never builds the grammar
    from apnap.oracle.reading import paragraphs_read
    from apnap.oracle.refusals import for_players

    try:
        with paragraphs_read() as read:
            nodes = dump_node(compile_card(printed))
        return Compiled(nodes, written=tuple([one.entry.key for one in read if one.entry]))
    except Refusal as refusal:
        return Compiled(
            reason=str(refusal), phrase=refusal.phrase, advice=for_players(printed, refusal)
        )
    except Exception as error:  # one card that trips the compiler must not cost the others
        _log.exception("the compiler crashed on %r", printed.name)
        return Compiled(
            reason=f"the compiler crashed on it, which is a bug ({error!r})", crashed=True
        )


def _collect_seldom() -> None:
    """A parse makes many short-lived objects, and the collector would take a tenth of the time."""
    gc.freeze()
    gc.set_threshold(50_000, 20, 100)


def compile_many(cards: Sequence[PrintedCard], workers: int) -> Iterator[Compiled]:
    """The results in order."""
    if workers == 1 or len(cards) <= 4 * _BATCH:
        yield from map(compile_one, cards)
        return
    pool = ProcessPoolExecutor(workers, initializer=_collect_seldom)
    try:
        yield from pool.map(compile_one, cards, chunksize=_BATCH)
    finally:
        pool.shutdown(cancel_futures=True)
