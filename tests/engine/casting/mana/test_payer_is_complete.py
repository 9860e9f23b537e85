"""The payer finds a way whenever one exists (601.2g), checked against trying everything."""

import random
from functools import cache

import pytest

from apnap_protocol.decisions import BY_HAND
from tests.support.table import board, choose

# Each source's text, and for each way to use it, the mana that it takes and makes.
SOURCES = {
    "Grove": ("{T}: Add {G}.", [("", "G")]),
    "Coast": ("{T}: Add {W} or {U}.", [("", "W"), ("", "U")]),
    "Delta": ("{T}: Add {G} or {U}.", [("", "G"), ("", "U")]),
    "Ring": ("{T}: Add {C}{C}.", [("", "CC")]),
    "Garden": ("{T}: Add {G}{W}.", [("", "GW")]),
    "Signet": ("{1}, {T}: Add {W}{U}.", [("1", "WU")]),
    "Prism": ("{1}, {T}: Add {G} or {W}.", [("1", "G"), ("1", "W")]),
    "Gate": (
        "{T}: Add {C}. | {W/U}, {T}: Add {W}{W}, {W}{U}, or {U}{U}.",
        [("", "C"), *[("H", made) for made in ("WW", "WU", "UU")]],
    ),
    "Lotus": ("{T}: Add two mana of any one color.", [("", color * 2) for color in "WUG"]),
}
PAYS = {"1": "WUGC", "H": "WU", "W": "W", "U": "U", "G": "G", "C": "C"}


def remainders(pool, cost):
    if not cost:
        return {pool}
    rests = [pool.replace(mana, "", 1) for mana in set(pool) if mana in PAYS[cost[0]]]
    return {left for rest in rests for left in remainders(rest, cost[1:])}


@cache
def payable(sources, pool, cost):
    return bool(remainders(pool, cost)) or any(
        payable(sources[:place] + sources[place + 1 :], "".join(sorted(left + made)), cost)
        for place, name in enumerate(sources)
        for taken, made in SOURCES[name][1]
        for left in remainders(pool, taken)
    )


@pytest.mark.parametrize("seed", range(8))
def test_a_spell_is_offered_and_paid_for_exactly_when_it_can_be(seed):
    rng, answers = random.Random(seed), set()
    cards = [f"{name} | Artifact | {text}" for name, (text, _) in SOURCES.items()]
    for _ in range(25):
        sources = tuple(rng.choices(list(SOURCES), k=rng.randint(2, 5)))
        cost = "".join(sorted(rng.choices("11HWUGC", k=rng.randint(2, 5))))
        symbols = "".join(f"{{{symbol}}}" for symbol in cost).replace("H", "W/U")
        referee = board(
            f"A: {{battlefield: [{', '.join(sources)}], hand: [Goal]}}",
            f"Goal | {symbols} | Enchantment",
            *cards,
        )
        offered = any(option.label == "Goal" for option in referee.decision.options)
        assert offered == payable(sources, "", cost), (sources, cost)
        answers.add(offered)
        if offered:
            choose(referee, "Goal")
            assert [spell.chars.name for spell in referee.game.stack] == ["Goal"], (sources, cost)
    assert answers == {True, False}


def test_mana_is_made_without_what_the_rest_of_the_cost_needs():
    """Two Petals come first and could pay, but then there would be no artifact to sacrifice."""
    referee = board(
        "A: {battlefield: [Petal*2, Thorn*2], hand: [Goal]}",
        "Goal | {1}{B} | Instant | As an additional cost to cast this spell, sacrifice an artifact."
        " | You gain 1 life.",
        "Petal | Artifact | {T}, Sacrifice this artifact: Add one mana of any color.",
        "Thorn | Land | {T}: Add {C}. | {T}: Add {B}. ~ deals 1 damage to you.",
    )
    choose(referee, "Goal", "Petal")
    assert [spell.chars.name for spell in referee.game.stack] == ["Goal"]


@pytest.mark.parametrize("used", ["Elf: {G}", "Altar: {C}"])
def test_a_creature_that_was_used_for_mana_by_hand_cannot_convoke(used):
    """702.51a"""
    referee = board(
        "A: {battlefield: [Elf, Altar, Forest*3], hand: [Goal]}",
        "Goal | {3} | Enchantment | Convoke",
        "Elf | Creature | 1/1 | {T}: Add {G}.",
        "Altar | Artifact | Sacrifice a creature: Add {C}.",
    )
    referee.answer([1, BY_HAND])
    assert "Elf: pay with it" in [option.label for option in referee.decision.options]
    choose(referee, used)
    assert "Elf: pay with it" not in [option.label for option in referee.decision.options]


@pytest.mark.parametrize("cost", ["{G}{W}{U}", "{G}{W}{U}{B}", "{G/W}{G}{U}{B}"])
def test_spare_mana_of_a_colour_in_the_cost_can_be_filtered_into_several_others(cost):
    referee = board(
        "A: {battlefield: [Forest*4, Caller], hand: [Goal]}",
        f"Goal | {cost} | Enchantment",
        "Caller | Creature | 1/1 | {G}: Add one mana of any color.",
    )
    choose(referee, "Goal")
    assert referee.game.stack


def test_cards_that_are_delved_by_hand_leave_together():
    """702.66a, 603.2c"""
    referee = board(
        "A: {battlefield: [Tomb], graveyard: [Forest, Island], hand: [Goal]}",
        "Goal | {2} | Enchantment | Delve",
        "Tomb | Enchantment | Whenever one or more cards leave your graveyard, you gain 1 life.",
    )
    referee.answer([1, BY_HAND])
    choose(referee, "Forest: pay with it")
    assert "Forest: pay with it" not in [option.label for option in referee.decision.options]
    choose(referee, "Pay automatically")
    assert (len(referee.game.exile), len(referee.game.stack)) == (2, 2)
