"""The collector that a node runs in place of Python's own schedule."""

import subprocess
import sys
import weakref

import pytest

from apnap.service import garbage


class Knot:
    def __init__(self):
        self.itself = self


@pytest.fixture
def collector():
    with garbage.Collector() as collector:
        yield collector


def test_cycles_go_once_the_load_no_longer_explains_the_memory(collector):
    count = 2 * (garbage.SPARE_BLOCKS + sys.getallocatedblocks())
    knot = Knot()
    knot.ballast = [[] for _ in range(count)]
    seen = weakref.ref(knot)
    del knot
    collector.check(count // garbage.BLOCKS_EACH)
    assert seen() is not None
    collector.check(0)
    assert seen() is None


_START = """
import gc, sys
from apnap.cards.library import Library
from apnap.cards.search import CardIndex
from apnap.service.garbage import Collector

library = Library.open(*sys.argv[1:])
with Collector() as collector:
    CardIndex.of(library)
    for name in library.names()[::300]:
        library.refusal(name)
    gc.callbacks.append(lambda phase, _: print(phase))
    collector.check(0)
    gc.callbacks.clear()
"""


def test_what_a_node_loads_after_its_start_sets_off_no_collection(card_file, tmp_path):
    """Every match would wait for it. In a new process, where the compiler is not yet loaded."""
    command = [sys.executable, "-c", _START, card_file, tmp_path]
    assert subprocess.check_output(command, text=True) == ""
