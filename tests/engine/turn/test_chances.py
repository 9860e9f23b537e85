"""Where the engine stops for a player, and where it does not."""

import pytest

from apnap.engine.model.terms import STEP_NAMES
from apnap.engine.referee import Referee
from apnap.engine.turn.opening import Deck, new_game, seed_from
from apnap_protocol.decisions import Kind
from tests.support.table import board, card

SPAWN = "Spawn | Creature — Eldrazi | 0/1 | Sacrifice this creature: Add {C}."
TALISMAN = "Talisman | Artifact | {T}: Add {C}. You gain 1 life."
PETAL = "Petal | Artifact | {T}, Sacrifice this artifact: Add {G}."
WATCHER = "Watcher | Enchantment | Whenever you sacrifice a permanent, you gain 1 life."


def steps_asked(permanents, attack):
    """Where B has priority in A's first turn."""
    text = f"A: {{battlefield: [Gray Ogre], hand: [Forest]}}\nB: {{battlefield: [{permanents}]}}"
    referee = Referee(board(text, SPAWN, TALISMAN, PETAL, WATCHER).game.clone())
    steps = []
    while referee.game.turn.number == 1:
        decision = referee.decision
        if (decision.seat, decision.kind) == (1, Kind.PRIORITY):
            steps.append(STEP_NAMES[referee.game.turn.step])
        referee.answer([0, 0] if decision.kind is Kind.ATTACK and attack else decision.default)
    return steps


def test_a_creature_can_be_sacrificed_for_mana_once_blockers_are_declared():
    assert "declare_blockers" in steps_asked("Spawn", attack=True)


@pytest.mark.parametrize("permanents", ["Talisman", "Petal, Watcher"])
def test_a_mana_ability_that_does_more_than_make_mana_is_a_reason_to_ask(permanents):
    assert "end" in steps_asked(permanents, attack=False)


def test_mana_alone_is_no_reason_to_ask():
    assert steps_asked("Petal, Forest", attack=False) == []


def test_a_miracle_asks_nothing_in_the_opening_deal():
    deck = Deck((card("Wonder | {5} | Sorcery | You gain 5 life. | Miracle {G}"),) * 20)
    referee = Referee(new_game([deck, deck], seed_from(1)))
    assert referee.decision.kind is Kind.MULLIGAN
    referee.answer([1])
    referee.answer([0])
    assert referee.decision.topic == "bottom"
