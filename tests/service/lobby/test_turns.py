"""One player's deck check holds up no other's."""

import asyncio
import threading

import pytest

from apnap.cards.library import Library
from apnap.engine.model.limits import pause
from apnap.service.lobby.turns import Turns
from apnap.service.tasks import Tasks
from tests.support.stack import eventually
from tests.support.venue import SHORT


class SlowLibrary(Library):
    """Looking for "Endless" takes one ordinary look-up after another, until it is `released`."""

    def __init__(self):
        super().__init__()
        self.begun, self.released = threading.Event(), threading.Event()

    def find(self, name):
        if name == "Endless":
            self.begun.set()
            while not self.released.is_set():
                super().find("Mountain")
        return super().find(name)


async def test_a_table_is_opened_while_anothers_check_goes_on(venue):
    library = SlowLibrary()
    await venue.node(library)
    slow, other = await venue.client(), await venue.client()
    checking = asyncio.create_task(slow.check_deck("1 Endless"))
    try:
        await eventually(library.begun.is_set)
        await asyncio.wait_for(other.create(SHORT), 30)
        assert not checking.done()
    finally:
        library.released.set()
    assert list((await checking).unknown) == ["Endless"]


async def test_addresses_take_turns_and_so_do_the_players_of_each(monkeypatch):
    monkeypatch.setattr("apnap.service.cluster.slicing.SLICE_SECONDS", -1)
    turns, steps = Turns(Tasks()), []

    def work(name):
        def twice():
            steps.append(name)
            pause()
            steps.append(name)
            return name

        return twice

    jobs = [("crowd", "a", "A"), ("crowd", "a", "a"), ("crowd", "b", "B"), ("home", "c", "C")]
    results = await asyncio.gather(*[turns.run(*who, work(name)) for *who, name in jobs])
    assert ("".join(results), "".join(steps)) == ("AaBC", "ACBCABaa")
    with pytest.raises(ZeroDivisionError):
        await turns.run("home", "c", lambda: 1 / 0)
    turns.close()
