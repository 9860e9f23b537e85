import codecs
import gzip
import json

import pytest

from apnap.cards import sources
from apnap.cards.errors import CardDataError
from apnap.cards.library import Library
from apnap.cards.sources import read_card_data
from tests.support.card_records import json_lines, scryfall, write_cards

CARDS = [scryfall("Moss Bear"), scryfall("Sky Bear", "Flying")]
ENTRY = {"name": "Moss Bear", "type": "Creature — Bear", "legalities": {"modern": "Legal"}}


def read(tmp_path, data):
    path = tmp_path / "cards"
    path.write_bytes(data if isinstance(data, bytes) else json.dumps(data).encode())
    return {record.name: record for record in read_card_data(path)}


@pytest.mark.parametrize("pack", [bytes, gzip.compress])
@pytest.mark.parametrize(
    "data",
    [
        json_lines(*CARDS),
        json_lines(*CARDS).replace(b"\n", b"\r\n\r\n"),
        json.dumps(CARDS, indent=2).encode(),
        codecs.BOM_UTF8 + json.dumps(CARDS).encode(),
        json.dumps({"object": "list", "has_more": False, "data": CARDS}).encode(),
    ],
    ids=["lines", "crlf", "array", "bom", "search page"],
)
def test_scryfall_shapes(tmp_path, data, pack):
    records = read(tmp_path, pack(data))
    assert list(records) == ["Moss Bear", "Sky Bear"]
    assert records["Sky Bear"].printed.faces[0].text == "Flying"


@pytest.mark.parametrize(
    "data",
    [{"code": "TST", "cards": [ENTRY]}, {"TST": {"cards": [ENTRY]}}, {"Moss Bear": [ENTRY]}],
    ids=["set", "AllPrintings", "AtomicCards"],
)
def test_mtgjson_shapes(tmp_path, data):
    records = read(tmp_path, {"meta": {}, "data": data})
    assert records["Moss Bear"].legalities == {"modern": "legal"}


def test_a_card_with_a_face_missing_is_left_out(tmp_path):
    half = ENTRY | {"name": "Up // Down", "faceName": "Up", "side": "a", "layout": "split"}
    assert list(read(tmp_path, {"data": {"cards": [half, ENTRY]}})) == ["Moss Bear"]


@pytest.mark.parametrize("order", [1, -1])
def test_a_playtest_card_does_not_displace_its_namesake(tmp_path, order):
    joke = scryfall("Moss Bear", "Haste", legalities={"modern": "not_legal"})
    records = read(tmp_path, [CARDS[0], joke][::order])
    assert records["Moss Bear"].printed.faces[0].text == ""


@pytest.mark.parametrize(
    "data, cause",
    [
        (b"", "holds no cards"),
        (b"[]", "holds no cards"),
        (b"4 Lightning Bolt", "is not Scryfall or MTGJSON"),
        (b'[{"name": 3}]', "is not Scryfall or MTGJSON"),
        (b'{"data": {"cards": 3}}', "is not Scryfall or MTGJSON"),
        (b'[{"name": "\xe9"}]', "UTF-8"),
        (b'[{"x": ' + b"[" * 100_000, "is not Scryfall or MTGJSON"),
        (gzip.compress(json_lines(*CARDS))[:-9], "cut short"),
    ],
    ids=range(8),
)
def test_bad_data_names_its_cause(tmp_path, data, cause):
    with pytest.raises(CardDataError, match=cause):
        read(tmp_path, data)


def test_alternate_names_of_every_printing_are_kept(tmp_path):
    printings = [scryfall("Moss Bear", flavor_name="Old Ursa"), scryfall("Moss Bear", set="new")]
    library = Library(read_card_data(write_cards(tmp_path / "cards", *printings)))
    assert library.find("old ursa") == "Moss Bear"
    assert library.record("Moss Bear").sets == ("NEW", "TST")


def test_scryfall_samples(shared):
    assert len(read_card_data(shared / "data/samples/scryfall-cards-soa.json")) == 65
    library = Library(read_card_data(shared / "data/samples/scryfall-cards.jsonl"))
    assert library.find("Snake") is None  # a token
    assert library.find("Elessar, the Elfstone") == "Cloudstone Curio"
    assert library.find("piton") == "Python"
    assert len(library.record("Zndrsplt, Eye of Wisdom").printed.faces) == 1
    front, back = library.record("Arlinn, the Pack's Hope").printed.faces
    assert (front.loyalty, back.color_indicator) == ("4", "RG")
    assert "/front/" in front.image and "/back/" in back.image


@pytest.mark.parametrize("sample, count", [("mtgjson-DDH.json", 77), ("mtgjson-V17.json", 16)])
def test_mtgjson_samples_agree_with_the_card_file(shared, library, sample, count):
    def outline(card):
        faces = [(f.name, f.mana_cost, f.power, f.loyalty, f.color_indicator) for f in card.faces]
        return card.name, card.layout, card.identity, faces

    records = read_card_data(shared / "data/samples" / sample)
    assert len(records) == count
    for record in Library(records).records():
        assert outline(record.printed) == outline(library.record(record.name).printed)
        assert not any("]:" in face.text for face in record.printed.faces)


@pytest.mark.parametrize("order", [1, -1])
def test_a_playtest_card_in_another_set_of_all_printings_does_not_either(tmp_path, order):
    sets = [("MH2", ENTRY), ("UNK", ENTRY | {"text": "Haste", "legalities": {}})][::order]
    card = read(tmp_path, {"data": {code: {"cards": [each]} for code, each in sets}})["Moss Bear"]
    assert (card.printed.faces[0].text, card.legalities) == ("", {"modern": "legal"})


def test_a_gzip_has_a_limit_on_what_it_unpacks_to(tmp_path, monkeypatch):
    data = json_lines(*CARDS) + b" " * 3_000_000
    monkeypatch.setattr(sources, "MAX_UNPACKED", len(data))
    assert len(read(tmp_path, gzip.compress(data))) == 2
    with pytest.raises(CardDataError, match="unpacks to more than 0.003"):
        read(tmp_path, gzip.compress(data) + gzip.compress(b" "))


@pytest.mark.parametrize("rank", [12, 12.0, "12"])
def test_a_rank_that_another_tool_saved_as_a_fraction_or_as_text(tmp_path, rank):
    card = scryfall("Moss Bear", edhrec_rank=rank)
    for data in ([card], json_lines(card), {"data": {"cards": [ENTRY | {"edhrecRank": rank}]}}):
        assert read(tmp_path, data)["Moss Bear"].rank == 12


def test_the_order_of_keys_does_not_matter(tmp_path):
    assert list(read(tmp_path, {"data": CARDS[:1], "object": "list"})) == ["Moss Bear"]
    assert list(read(tmp_path, {"note": "", "data": {"cards": [ENTRY]}})) == ["Moss Bear"]


def test_duel_commander_is_listed_as_duel(tmp_path):
    card = scryfall("Moss Bear", legalities={"duel": "restricted", "premodern": "legal"})
    legalities = read(tmp_path, [card])["Moss Bear"].legalities
    assert legalities == {"duel-commander": "restricted", "premodern": "legal"}


def test_each_face_has_its_alternate_name(tmp_path):
    faces = [scryfall("Cub", printed_name="Kit"), scryfall("Sow", printed_name="Vixen")]
    both = scryfall("Cub // Sow", layout="modal_dfc", card_faces=faces)
    entries = [
        ENTRY | {"name": "Cub // Sow", "faceName": face, "side": side, "facePrintedName": printed}
        for face, side, printed in [("Cub", "a", "Kit"), ("Sow", "b", "Vixen")]
    ]
    for data in ([both], {"data": {"cards": entries}}):
        assert Library(read(tmp_path, data).values()).find("Kit") == "Cub // Sow"


@pytest.mark.parametrize("odd", [{"flavor_name": "Old Ursa"}, {"lang": "ja"}, {"promo": True}])
def test_the_picture_is_of_an_ordinary_printing(tmp_path, odd):
    plain = scryfall("Moss Bear", image_uris={"normal": "plain"})
    cards = [plain, scryfall("Moss Bear", image_uris={"normal": "odd"}, **odd)]
    assert read(tmp_path, cards)["Moss Bear"].printed.faces[0].image == "plain"
