import gzip
import json
import math
import threading
from collections import Counter
from functools import partial
from http.server import HTTPServer, SimpleHTTPRequestHandler
from pathlib import Path
from random import Random

import msgspec
import pytest

from apnap.cards.boosters import Printing, Sheet
from apnap.cards.errors import CardDataError
from apnap.cards.library import Library
from apnap.cards.store import BOOSTERS_VERSION, Store
from apnap.cards.supplies import load_supply, supply_of
from tests.support.card_records import NONSENSE, scryfall, write_cards
from tests.support.set_files import entry, set_file

PACKS = 10_000
SAMPLES = Path(__file__).parent / "samples"


def assert_share(count, trials, share, what, sigmas=4):
    assert abs(count - trials * share) <= sigmas * math.sqrt(trials * share * (1 - share)), what


@pytest.mark.parametrize("code", ["DOM", "KHM", "M20"])
def test_layouts_and_rarities_match_the_weights_in_the_file(shared, library, code):
    """The expected shares come from the file itself, with its refused cards still in it."""
    path = shared / "data" / "boosters" / f"{code}.json.gz"
    data = json.loads(gzip.decompress(path.read_bytes()))["data"]
    booster, cards = data["booster"]["default"], {card["uuid"]: card for card in data["cards"]}
    supply, rng = load_supply(library, str(path)), Random(1)
    packs = [supply.product.open(rng) for _ in range(PACKS)]
    layouts = Counter(frozenset((name, len(drawn)) for name, drawn in p.items()) for p in packs)
    assert len(layouts) == len(booster["boosters"])
    for layout in booster["boosters"]:
        share = layout["weight"] / booster["boostersTotalWeight"]
        assert_share(layouts[frozenset(layout["contents"].items())], PACKS, share, layout)
    for name, sheet in booster["sheets"].items():
        slots = [pack[name] for pack in packs if name in pack]
        drawn = [card for slot in slots for card in slot]
        listed = {library.find(cards[uuid]["name"]) for uuid in sheet["cards"]}
        assert {card.name for card in drawn} <= listed - supply.unsupported.keys()
        assert all(len(set(map(id, slot))) == len(slot) for slot in slots)
        weights, seen = Counter(), Counter(card.rarity for card in drawn)
        for uuid, weight in sheet["cards"].items():
            weights[cards[uuid]["rarity"]] += weight
        for rarity, weight in weights.items():
            assert_share(seen[rarity], len(drawn), weight / sheet["totalWeight"], (name, rarity))
        if sheet.get("balanceColors"):
            assert all({card.color for card in slot} >= set("WUBRG") for slot in slots)
            copies = Counter(card.name for card in drawn)
            for card, count in copies.items():
                assert_share(count, len(drawn), 1 / len(copies), card, sigmas=5)


def test_a_fixed_sheet_comes_whole_and_only_some_sheets_repeat():
    cards, rng = (Printing("A", 3, "common"), Printing("B", 1, "common")), Random(1)
    names = lambda sheet, count: Counter(card.name for card in sheet.draw(count, rng))  # noqa: E731
    assert names(Sheet(cards, fixed=True), 4) == {"A": 3, "B": 1}
    assert all(names(Sheet(cards), 2) == {"A": 1, "B": 1} for _ in range(50))
    assert any(names(Sheet(cards, repeats=True), 2) == {"A": 2} for _ in range(50))


@pytest.fixture
def imported(tmp_path):
    def run(*files, replace=False):
        for data in files:
            (tmp_path / "set.json").write_bytes(data)
            Store(tmp_path).import_file(tmp_path / "set.json", replace=replace)
        return Library.open(None, tmp_path)

    return run


def test_a_refused_card_is_named_and_its_weight_stays_with_its_rarity(imported):
    supply = supply_of(imported(set_file(entry("Odd Bear", "rare", text=NONSENSE))), "tst")
    assert list(supply.unsupported) == ["Odd Bear"]
    weights = {card.name: card.weight for card in supply.product.sheets["rare"].cards}
    assert weights == {"Sky Bear": 4, "Great Bear": 1}


def test_a_sheet_of_another_sets_cards_gives_way_to_the_largest(imported):
    supply = supply_of(imported(set_file(rare={"cards": {"guest": 10**30}})), "TST")
    assert supply.notes == ["1 printings from other sets are not in the set's file"]
    assert [len(pack) for pack in supply.product.deal(2, Random(1))] == [15, 15]


def test_imports_add_sets_and_replace_drops_them(imported):
    assert list(imported(set_file(), set_file(code="TWO", kind="play")).boosters()) == [
        "TST",
        "TWO",
    ]
    every = {"data": {code: json.loads(set_file(code=code))["data"] for code in ("AAA", "BBB")}}
    assert list(imported(json.dumps(every).encode(), replace=True).boosters()) == ["AAA", "BBB"]
    assert imported(set_file(kind="collector"), replace=True).boosters() == {}


def test_damaged_boosters_do_not_cost_the_cards(imported, caplog):
    library = imported(set_file(rare={"cards": {"Sky Bear": -1}}))
    assert library.find("Sky Bear") and not library.boosters()
    assert "boosters of TST cannot be read" in caplog.text


@pytest.mark.parametrize(("built", "text"), [("2022-04-25", "Reach"), ("2999-01-01", "Flying")])
def test_an_old_set_file_does_not_bring_back_old_text(imported, tmp_path, built, text):
    Store(tmp_path).import_file(write_cards(tmp_path / "new.jsonl", scryfall("Sky Bear", "Reach")))
    library = imported(set_file(built=built))
    assert library.record("Sky Bear").rules_text() == text and library.find("Great Bear")


def test_a_set_file_serves_only_for_the_cards_that_the_card_data_lacks(tmp_path):
    (tmp_path / "set.json").write_bytes(set_file())
    newer = Library.open(write_cards(tmp_path / "new", scryfall("Sky Bear", "Reach")), tmp_path)
    library = load_supply(newer, str(tmp_path / "set.json")).library
    assert library.record("Sky Bear").rules_text() == "Reach" and library.find("Great Bear")
    assert list(Library.open(tmp_path / "set.json", tmp_path).boosters()) == ["TST"]


def test_each_stored_version_opens_and_a_later_one_does_not(tmp_path):
    """The cards were imported by the release before boosters were kept."""
    store = Store(tmp_path)
    store.imported_path.parent.mkdir()
    store.imported_path.write_bytes((SAMPLES / "cards-v1.msgpack").read_bytes())
    assert Library.open(None, tmp_path).card("Sky Bear").name == "Sky Bear"
    assert Library.open(None, tmp_path).boosters() == {}
    for version in range(1, BOOSTERS_VERSION + 1):
        store.boosters_path.write_bytes((SAMPLES / f"boosters-v{version}.msgpack").read_bytes())
        (pack,) = supply_of(Library.open(None, tmp_path), "TST").product.deal(1, Random(1))
        assert len(pack) == 15 and pack[0] in ("Sky Bear", "Great Bear")
    store.boosters_path.write_bytes(msgspec.msgpack.encode([BOOSTERS_VERSION + 1, {}]))
    with pytest.raises(CardDataError, match="later version"):
        store.imported_boosters()


def test_fetch_gets_a_sets_boosters_or_changes_nothing(cli, tmp_path):
    (tmp_path / "TST.json.gz").write_bytes(gzip.compress(set_file()))
    (tmp_path / "BOX.json.gz").write_bytes(gzip.compress(set_file(code="BOX", kind="collector")))
    handler = partial(SimpleHTTPRequestHandler, directory=tmp_path)
    with HTTPServer(("127.0.0.1", 0), handler) as server:
        threading.Thread(target=server.serve_forever, args=(0.01,)).start()
        source = f"http://127.0.0.1:{server.server_port}"
        run = partial(cli, APNAP_DATA_DIR=str(tmp_path / "data"), APNAP_SET_SOURCE=source)
        try:
            for code, cause in [
                ("NOT", "404"),
                ("BOX", "no boosters"),
                ("a/b", "not a set's code"),
            ]:
                result = run("cards", "fetch", "--set", "tst", "--set", code)
                assert result.exit_code == 1 and cause in result.stderr
                assert not (tmp_path / "data").exists()
            assert "can be drafted: TST" in run("cards", "fetch", "--set", "tst").stdout
        finally:
            server.shutdown()
    assert len(run("draft", "tst", "--seats", "2", "--json").stdout.splitlines()) == 2
