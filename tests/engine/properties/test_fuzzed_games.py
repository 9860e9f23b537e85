"""Seeded properties of the engine. For a longer hunt: python -m tests.engine.properties"""

import gc
import os
import subprocess
import sys
from collections import Counter

import pytest

from apnap.cards.builtin import DECKS
from apnap.engine.model import ask
from apnap.engine.referee import Referee
from apnap.engine.turn.opening import new_game, seed_from
from apnap.sim.local import play_out
from apnap_sdk import make_bot
from tests.engine.properties import checks
from tests.engine.properties.games import drawn_decks
from tests.engine.properties.twins import secretive_decks
from tests.support.paths import ROOT

NAMES = list(DECKS)


def tables(count):
    """Seeds with decks, so that every built-in deck plays. Every third game has three players."""
    for seed in range(count):
        places = [2 * seed + seat for seat in range(3 if seed % 3 == 2 else 2)]
        yield [DECKS[NAMES[place % len(NAMES)]] for place in places], seed


@pytest.mark.parametrize(
    "check",
    [
        checks.diffs_add_up_to_the_view,
        checks.a_checkpoint_and_its_answers_rebuild_the_state,
        checks.copies_play_on_alike_and_apart,
        checks.views_hold_only_what_may_be_known,
        checks.logs_name_only_cards_in_sight,
    ],
)
def test_at_every_decision(check):
    for decks, seed in tables(3):
        check(decks, seed)


@pytest.mark.parametrize("check", checks.ALL)
def test_with_decks_drawn_from_all_cards(check, library):
    for seed in (1, 2):
        check(drawn_decks(library, seed), seed)


def test_changing_unseen_cards_changes_no_byte():
    assert sum(checks.unseen_cards_change_no_byte(*table) for table in tables(6)) > 1000


@pytest.mark.parametrize("seed", range(6))
def test_nor_do_unseen_leylines_miracles_and_free_spells(seed):
    assert checks.unseen_cards_change_no_byte(secretive_decks(seed), seed) > 100


@pytest.mark.patches_engine
def test_that_property_fails_where_questions_are_not_covered(monkeypatch):
    monkeypatch.setattr(ask, "cover", lambda *_: iter(()))
    with pytest.raises(AssertionError):
        for seed in range(6):
            checks.unseen_cards_change_no_byte(secretive_decks(seed), seed)


def test_every_option_can_be_completed():
    counts = sum((checks.every_option_can_be_completed(*table) for table in tables(10)), Counter())
    wanted = {"mulligan", "land", "cast", "mana", "by hand", "pay", "cancel", "target", "block"}
    assert wanted <= set(counts)


def test_cancelling_restores_the_state():
    assert sum(checks.cancelling_restores_the_state(*table) for table in tables(4)) > 3


def test_a_checkpoint_kept_across_priorities_changes_nothing():
    assert sum(checks.a_span_changes_nothing_but_the_cloning(*table) for table in tables(4)) > 3


def test_redealing_changes_only_what_the_seat_does_not_see():
    assert all(checks.redealing_changes_nothing_that_the_seat_sees(*table) for table in tables(3))


def test_whole_games_leave_no_cycles():
    """The server collects seldom. Under mypyc, a function defined inside another is a cycle."""
    gc.collect()
    gc.disable()
    try:
        for decks, seed in tables(6):
            referee = Referee(new_game(decks, seed_from(seed)), log=True)
            play_out(referee, [make_bot("random", seed) for _ in decks])
        del referee
        assert gc.collect() == 0
    finally:
        gc.enable()


def test_a_seed_gives_the_same_games_under_any_hash_seed():
    def digest(hash_seed):
        command = [sys.executable, "-m", "tests.engine.properties.digest"]
        environment = {**os.environ, "PYTHONHASHSEED": hash_seed}
        return subprocess.check_output(command, env=environment, cwd=ROOT, text=True)

    lines = digest("1").splitlines()
    assert len(set(lines)) == 2 * len(NAMES)
    assert digest("2").splitlines() == lines
