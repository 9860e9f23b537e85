"""The bots' judgement, on cards that are made up, so that no name can help them."""

from collections import Counter
from random import Random

import pytest

from apnap.cards.supplies import load_supply
from apnap.limited.decks import face_in_pack
from apnap.oracle.compiler import compile_card
from apnap.oracle.printed import PrintedCard, PrintedFace
from apnap.sim.drafting import run_draft
from apnap_sdk import Bot
from apnap_sdk.limited import add_lands, build_deck, pick_card, rate


def face(cost, kind, text="", size=""):
    name = f"Made-up {cost} {size} {len(text)}".replace("/", " by ")
    printed = PrintedFace(name, kind, cost, text, *(size.split("/") if size else ()))
    return face_in_pack(compile_card(PrintedCard(name, (printed,), "normal", "")))


def body(cost, size="2/2", text=""):
    return face(cost, "Creature — Bear", text, size)


def spell(text, cost="{2}{B}"):
    return face(cost, "Sorcery", text)


@pytest.mark.parametrize(
    ("better", "worse"),
    [
        (body("{1}{G}"), body("{3}{G}")),
        (body("{2}{U}", text="Flying"), body("{2}{U}")),
        (body("{2}{U}", text="When this creature enters, draw a card."), body("{2}{U}")),
        (body("{1}{B}"), body("{1}{B}", text="This creature can't block.")),
        (spell("Destroy target creature."), body("{2}{B}", "3/2")),
        (spell("Destroy target creature."), spell("Destroy target creature with flying.")),
        (spell("Target creature gets -3/-3 until end of turn."), spell("You gain 4 life.")),
        (body("{2}{B}"), spell("Destroy target land.")),
    ],
)
def test_what_a_card_does_sets_its_rating(better, worse):
    assert rate(better) > rate(worse)


def test_the_best_card_is_taken_early_and_the_decks_colour_late():
    bomb, filler = body("{3}{R}{R}", "5/5", "Flying"), body("{1}{G}")
    pool = [body("{2}{G}", "3/3"), body("{2}{U}", text="Flying")]
    assert pick_card([filler, bomb], pool) is bomb
    assert pick_card([filler, bomb], pool * 10) is filler


def test_a_pool_of_giants_wants_something_cheap():
    giant, bear = body("{4}{G}{G}", "6/6"), body("{1}{G}")
    assert pick_card([bear, giant], []) is giant
    assert pick_card([bear, giant], [giant] * 8 + [body("{2}{G}", "3/3")] * 8) is bear


def test_lands_follow_the_symbols_and_use_the_pools_duals():
    spells = [body("{1}{G}{G}")] * 16 + [body("{3}{U}")] * 5 + [body("{2}{G/W}")] * 2
    dual = face("", "Land", "{T}: Add {G} or {U}.")
    stray = face("", "Land", "{T}: Add {G} or {R}.\n{T}: Add {C}.")
    main = add_lands(spells, [*spells, dual, stray])
    assert (main["Forest"], main["Island"], main[dual.name]) == (12, 4, 1)
    assert sum(main.values()) == 40


@pytest.mark.parametrize("pool", [[], [body("{C}{C}")] * 3, [body("{2}")] * 60])
def test_any_pool_makes_forty_cards(pool):
    assert sum(build_deck(pool).values()) == 40


@pytest.mark.parametrize("source", ["boosters/DOM.json.gz", "cubes/vintage-2023.txt"])
def test_real_drafts_end_in_two_colours_with_a_curve(shared, library, source):
    supply = load_supply(library, str(shared / "data" / source))
    colors = []
    for seat in run_draft(supply, [Bot() for _ in range(8)], Random(1)):
        cards = [face_in_pack(library.card(name)) for name in Counter(seat.main).elements()]
        spells = [card for card in cards if "Land" not in card.types]
        assert len(cards) == 40 and 22 <= len(spells) <= 24
        colors.append(len({card.name for card in cards if card.supertypes == ("Basic",)}))
        assert sum("Creature" in card.types for card in spells) >= 11
        assert sum(card.mana_value <= 3 for card in spells) >= 9
    assert sum(count <= 2 for count in colors) >= 6, "a third colour is for the odd deck"
