"""Drafts that are opened for an event, which gets its players' decks back."""

from collections import Counter

import pytest

from apnap.cards.library import Library
from apnap.cards.supplies import supply_of
from apnap.service.cluster.commands import Person
from apnap.service.drafts.opening import event_drafts
from apnap.service.drafts.stock import pack_stock
from apnap.service.matches import decks
from apnap_sdk import Code, DraftSettings
from tests.support.stack import eventually
from tests.support.venue import refused

STOCK = pack_stock(supply_of(Library(), "starter"))


def strangers(count):
    return [Person(f"{number:012x}", f"Player {number}", False) for number in range(count)]


@pytest.mark.parametrize(
    ("count", "sealed", "sizes"),
    [(256, False, [8] * 32), (9, False, [5, 4]), (1, True, [1]), (10, True, [4, 3, 3])],
)
def test_everyone_gets_one_seat_at_tables_of_even_size(count, sealed, sizes):
    people = strangers(count)
    tables = event_drafts(STOCK, DraftSettings(sealed=sealed), people, "event", 60)
    assert [len(pod) for _, pod in tables] == sizes
    assert Counter(person for _, pod in tables for person in pod) == Counter(people)


@pytest.mark.parametrize(
    ("settings", "deadline"),
    [(DraftSettings(seats=2, grace=1), 3600), (DraftSettings(seats=2, sealed=True), 2)],
    ids=["grace", "deadline"],
)
async def test_those_who_never_come_get_decks_all_the_same(venue, settings, deadline):
    node, a = await venue.node(lease=1.5), await venue.client("A")
    people = [Person(a.welcome.player, "A", True), *strangers(3)]
    tables = event_drafts(STOCK, settings, people, "event", deadline)
    for new, _ in tables:
        await node.drafts.add(new)
    own = next(new.hosted for new, pod in tables if people[0] in pod)
    await a.open_draft(own)
    state = await a.play_draft()
    found = {}
    for new, _ in tables:
        found |= await eventually(lambda new=new: node.event_decks.collect(new.hosted))
    assert found.keys() == {person.player for person in people}
    assert all(len(decks.unpack(deck).main) == 40 for deck in found.values())
    assert decks.counts(decks.unpack(found[a.welcome.player]).main) == state.deck
    with refused(Code.STALE):
        await a.build_deck({"Plains": 40})
    with refused(Code.FORBIDDEN):
        await a.match_against(1 - state.seat)
