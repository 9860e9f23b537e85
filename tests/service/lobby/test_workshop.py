"""Building decks from the SDK, and getting the cards into a server that runs."""

import pytest

from apnap.cards.formats import FORMATS
from apnap.cards.library import Library
from apnap.cards.store import Store
from apnap_protocol.building import CardPool
from apnap_sdk import Code, Settings
from tests.support.card_data import real_cards
from tests.support.card_records import NONSENSE, scryfall, write_cards
from tests.support.scryfall import ruling, scryfall_serving
from tests.support.stack import eventually
from tests.support.venue import heard, refused

CARDS = (scryfall("Sky Bear", "Flying", oracle_id="sky"), scryfall("Odd Bear", NONSENSE))


async def test_a_deck_is_searched_for_on_one_node_and_opened_by_link_on_another(venue):
    ann, bob = [await venue.client(at=await venue.node()) for _ in range(2)]
    page = await ann.search_cards("t:hydra", offset=1, limit=2)
    assert page.total == 5
    assert [(card.name[:6], card.commander) for card in page.cards] == [
        ("Gargos", True),
        ("Hunger", False),
    ]
    with refused(Code.MALFORMED, "not a color"):
        await ann.search_cards("c:teal")
    with refused(Code.NOT_FOUND):
        await ann.rulings("Sky Bear")
    export = await ann.export_deck("4 feral hydra\nSB: 1 Rile", "modern", "Heads")
    assert export.arena == "Deck\n4 Feral Hydra\n\nSideboard\n1 Rile\n"
    shared = await bob.open_deck_link(export.link)
    assert (shared.title, shared.format) == ("Heads", "modern")
    await bob.save_deck(shared.title, shared.text)
    await bob.save_deck("Woods", "60 Forest")
    assert (await bob.misfits("modern")).saved == {
        "Heads": "the deck has 4 cards, and Modern needs at least 60"
    }


@pytest.mark.parametrize("with_card_data", [False, True])
async def test_a_bot_has_a_deck_for_every_format(venue, with_card_data):
    await venue.node(real_cards() if with_card_data else None)
    for format_name in FORMATS:
        client = await venue.client()
        misfits = (await client.misfits(format_name)).builtin
        deck = next(d.title for d in (await client.decks()).builtin if d.title not in misfits)
        await client.create(deck, Settings(format=format_name))
        await client.add_bot("random")
        await client.until(lambda c=client: c.mirror.view)
        assert client.mirror.view.players[1].life == FORMATS[format_name].life
        await client.leave()


async def test_an_import_reaches_a_running_node_and_spares_its_match(venue, tmp_path):
    await venue.node(Library.open(None, tmp_path), lease=1.5)
    client = await venue.client()
    news = heard(client)
    await client.create("20 Forest")
    await client.add_bot("random", "20 Forest")
    assert (await client.search_cards("sky bear")).total == 0
    Store(tmp_path).import_file(write_cards(tmp_path / "new", *CARDS))
    await client.until(lambda: any(isinstance(message, CardPool) for message in news))
    assert (await client.check_deck("4 Sky Bear")).playable
    assert not (await client.check_deck("4 Odd Bear")).playable
    found = (await client.search_cards("s:tst")).cards
    assert [(c.name, bool(c.refusal)) for c in found] == [("Odd Bear", True), ("Sky Bear", False)]
    assert (await client.play("random")).result


@pytest.mark.parametrize(
    ("settings", "headers", "offered"),
    [
        ({}, {}, True),
        ({}, {"X-Forwarded-For": "203.0.113.9"}, False),
        ({"behind_proxy": True}, {}, False),
        ({"origins": ("https://example.org",)}, {}, False),
    ],
)
async def test_only_a_visitor_at_the_server_is_offered_the_cards(
    venue, tmp_path, settings, headers, offered
):
    await venue.node(Library.open(None, tmp_path), **settings)
    wire = await venue.wire(additional_headers=headers)
    assert (await wire.ask("get_card_pool")).get("may_fetch", False) == offered


async def test_the_key_fetches_once_for_each_data_folder(venue, tmp_path, monkeypatch):
    with scryfall_serving(monkeypatch, CARDS, [ruling("sky", "It soars.")]) as source:
        clients = []
        for folder, key in (("a", "first"), ("a", "second"), ("b", "third")):
            library = Library.open(None, tmp_path / folder)
            node = await venue.node(library, lease=1.5, behind_proxy=True, setup_key=key)
            await node.lobby.stocking.watch()
            clients.append(await venue.client(at=node))
        for key in ("", "guess"):
            with refused(Code.FORBIDDEN):
                await clients[0].fetch_cards(key)
        assert (await clients[0].fetch_cards("third")).fetching
        assert not (await clients[1].card_pool()).fetching

        async def arrived(client):
            return not (await client.card_pool()).builtin_only and await client.rulings("Sky Bear")

        for client in clients:
            await eventually(lambda c=client: arrived(c))
        assert len(source.seen) == 2 * 4
