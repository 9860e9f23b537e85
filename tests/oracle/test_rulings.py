"""Real cards whose rulings turn on something that their English does not show."""

import pytest

from tests.support.table import attempt, play

CASES = {
    "what is destroyed is counted wherever it goes (701.8b)": """
        A: {battlefield: [Rest in Peace, Grizzly Bears, Plains*2, Swamp*2], hand: [Kaya's Wrath]}
        script: [{cast: Kaya's Wrath}]
        expect: [{life: A, is: 21}]
        """,
    "a card is read as it last was in the graveyard (608.2h)": """
        A: {battlefield: [Forest*3, Swamp*3], hand: [Morbid Bloom], graveyard: [Lhurgoyf]}
        script: [{cast: Morbid Bloom, targets: [Lhurgoyf]}]
        expect: [{count: battlefield, token: true, is: 2}]
        """,
    "a card that surveil puts into the graveyard sees it (701.25d)": """
        A: {battlefield: [Island], hand: [Consider], library: [Blood Operative, Island]}
        script: [{cast: Consider}]
        answers: [{pick: [Blood Operative]}, {confirm: true}]
        expect: [{count: hand, card: Blood Operative, is: 1}, {life: A, is: 17}]
        """,
    "damage from two sources at once removes one counter (615.5)": """
        A: {battlefield: [Phantom Nomad]}
        B: {battlefield: [Wall of Spears*2]}
        script:
        - {attack: Phantom Nomad}
        - {block: Wall of Spears, attacker: Phantom Nomad}
        - {block: Wall of Spears, attacker: Phantom Nomad}
        expect: [{counters: Phantom Nomad, kind: +1/+1, is: 1}]
        """,
    "a revealed face-down permanent is judged by its card (708.12)": """
        A: {battlefield: [Hauntwoods Shrieker, Forest*2], library: [{card: Island, as: it}, Island]}
        script:
        - {attack: Hauntwoods Shrieker}
        - {activate: "{1}{G}", step: main2}
        expect: [{count: battlefield, card: Island, is: 0}, {count: battlefield, is: 4}]
        """,
    "a delayed ability finds nothing that left before it was made (603.7a)": """
        A: {battlefield: [Golden Guardian, Grizzly Bears, Mountain*4], hand: [Shatter]}
        script:
        - {activate: "{2}", targets: [Grizzly Bears]}
        - {cast: Shatter, targets: [Golden Guardian]}
        expect: [{count: graveyard, card: Golden Guardian, is: 1}, {damage: Grizzly Bears, is: 0}]
        """,
    "two effects on the next untap step end together (502.3)": """
        A: {battlefield: [Niblis of Frost, Island*2], hand: [Opt*2]}
        B: {battlefield: [Grizzly Bears]}
        script: [{cast: Opt}, wait, {cast: Opt}]
        stop: {turn: 4, step: upkeep}
        expect: [{tapped: Grizzly Bears, is: false}]
        """,
    "X in a kicker cost is seen as the permanent enters (107.3m)": """
        A: {battlefield: [Forest*8], hand: [Verdeloth the Ancient]}
        script: [{cast: Verdeloth the Ancient, x: 2}]
        answers: [{confirm: true}]
        expect: [{count: battlefield, token: true, is: 2}, {pt: Saproling Token, is: [2, 2]}]
        """,
}


@pytest.mark.parametrize("ruling", CASES)
def test_ruling(ruling):
    play(CASES[ruling])


def test_an_effect_on_the_rules_covers_creatures_that_come_later():
    """Rule 611.2c."""
    outcome = attempt("""
        A: {battlefield: [Island*5, Mountain], hand: [Keeper of Keys, Raging Goblin]}
        B: {battlefield: [Wall of Stone]}
        script:
        - {cast: Keeper of Keys}
        - {cast: Raging Goblin, turn: 3}
        - {attack: Raging Goblin}
        - {block: Wall of Stone, attacker: Raging Goblin}
        """)
    assert outcome.result == "fail" and "block" in outcome.detail
    assert any("attacks" in line for line in outcome.log)
