import gzip
import json
import random

import pytest

from apnap.cards import faces
from apnap.cards.errors import QueryError
from apnap.cards.library import Library
from apnap.cards.search import CardIndex

NAMES = """Lightning Bolt; Lightning Helix; Fire // Ice; Delver of Secrets; Sol Ring; Forest;
    Lórien Revealed; Fact or Fiction; Circle of Protection: Red; Thought-Knot Seer; Kird Ape;
    Chameleon Colossus; Serra Angel; Levitation; Kitchen Finks; Jace Beleren; Tarmogoyf;
    Atraxa, Praetors' Voice; Bonecrusher Giant; Bant Panorama; Tazeem; World Breaker"""


@pytest.fixture(scope="module")
def search(library, shared):
    few = Library(library.record(name) for name in NAMES.split(";"))
    index, names = CardIndex(few), set(few.names())
    return lambda query: [
        card.name.split()[0] + ("2" if "Helix" in card.name else "")
        for card in index.search(query, {"Sol Ring"})
        if card.name in names
    ]


@pytest.mark.parametrize(
    ("query", "expected"),
    [
        ("lightning", "Lightning Lightning2"),
        ("BOLT light", "Lightning"),
        ("lorien", "Lórien"),
        ("praetors’ voice", "Atraxa,"),
        ("insectile", "Delver"),
        ("fact or fiction", "Fact"),
        ("Circle of Protection: Red", "Circle"),
        ("Fire // Ice", "Fire"),
        ("ice", "Fire Atraxa,"),
        ("!ice", "Fire"),
        ("tazeem", ""),  # a plane is in no deck
        ("t:ape", "Kird"),
        ("t:legendary t:creature", "Atraxa,"),
        ("o:“3 damage to any", "Lightning Lightning2"),
        ('o:"~ deals 2 damage"', "Bonecrusher Fire"),
        ('o:"when ~ enters"', "Kitchen Thought-Knot"),
        ('o:"-1/-1 counter"', ""),
        ('fo:"-1/-1 counter"', "Kitchen"),
        ("kw:vigilance", "Atraxa, Serra"),
        ("kw:flying c:u -c:m", "Delver"),
        ("c:rw", "Lightning2"),
        ("c=izzet", "Fire"),
        ("c:c", "Bant Forest Sol Thought-Knot World"),
        ("c>=3", "Atraxa,"),
        ("c:m c<=gw", "Kitchen"),
        ("id:g t:eldrazi", "Thought-Knot World"),
        ("id:c", "Bant Sol Thought-Knot"),
        ("mv=4 t:instant", "Fact Fire"),
        ("cmc>5", "World"),
        ("mv:odd c:r", "Bonecrusher Kird Lightning"),
        ("m:2ww", "Serra"),
        ("m:{w/g}{w/g}", "Kitchen"),
        ("pow>tou", "Bonecrusher Delver Kitchen"),
        ("pow>=5", "World"),
        ("loy=3", "Jace"),
        ("f:pauper c:r", "Fire Kird Lightning"),
        ("f:vintage t:artifact", "Sol"),
        ("is:commander", "Atraxa,"),
        ("is:adventure or is:dfc", "Bonecrusher Delver"),
        ("not:playable", "Sol"),
        ("(t:ape or t:land) -t:basic", "Bant Kird"),
        ("-(c:w or c:u or c:r or c:g) t:creature (mv<5", "Thought-Knot"),
        ("t:eldrazi or t:ape order:mv", "Kird Thought-Knot World"),
        ("t:land t: -", "Bant Forest"),
    ],
)
def test_a_search(search, query, expected):
    assert search(query) == expected.split()


@pytest.mark.parametrize(
    ("query", "cause"),
    [
        ("r:mythic", 'searched by "r"'),
        ("mv>many", "whole number"),
        ("c:purple", "not a color"),
        ("f:tiny", "no format"),
        ("t>elf", "takes a colon"),
        ("o:/^{T}/", "regular expressions"),
        ("m:zz", "not a mana cost"),
        ("order:price", "takes name"),
        ("elf)", "not opened"),
        ("(" * 11 + "elf", "at most 10"),
        ("a " * 41, "at most 40"),
    ],
)
def test_a_search_that_cannot_be_read_says_why(search, query, cause):
    with pytest.raises(QueryError, match=cause):
        search(query)


def test_anything_typed_is_answered_or_refused(search):
    rng = random.Random(1)
    pieces = [
        *'()-!":=<>~ {}/²٣',
        " or ",
        " and ",
        "not",
        "c",
        "m",
        "mv",
        "pow",
        "is",
        "o",
        "2",
        "w",
    ]
    outcomes = set()
    for _ in range(3000):
        try:
            outcomes.add(bool(search("".join(rng.choices(pieces, k=rng.randint(1, 9))))))
        except QueryError:
            outcomes.add(None)
    assert outcomes == {True, False, None}


def test_sets_mana_values_and_colors_are_the_card_files(library, card_file):
    with gzip.open(card_file) as file:
        cards = [c for c in json.load(file) if c.get("legalities", {}).get("vintage") == "legal"]
    wrong = []
    for card in cards:
        printed = library.record(card["name"]).printed
        alone = card["layout"] == "normal" and "colors" in card
        if alone and set(faces.colors(printed.faces[0])) != set(card["colors"]):
            wrong.append(card["name"])
        if card["layout"] != "meld" and faces.mana_value(printed) != card["cmc"]:
            wrong.append(card["name"])
    assert wrong == []
    found = {card.name for card in CardIndex.of(library).search("s:dom f:vintage")}
    assert found == {card["name"] for card in cards if card.get("set") == "dom"}
