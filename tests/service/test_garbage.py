"""The collector that a node runs in place of Python's own schedule."""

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
