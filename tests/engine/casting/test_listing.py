"""What is kept between priorities, or told at a glance, is what asking in full would give."""

import ast
import re

import pytest

from apnap.cards.decks import load_deck
from apnap.engine.casting.listing import listing_for
from apnap.engine.casting.mana.supply import supply_of
from apnap.engine.casting.offers import Offers
from apnap.engine.model.terms import STEP_NAMES
from apnap.engine.referee import Referee
from apnap.engine.rules.layers import refresh
from apnap.engine.turn import opening
from apnap.sim.local import step
from apnap_sdk import make_bot
from tests.support.paths import ROOT
from tests.support.table import board, choose

ACTING = {"act", "apply", "arrange", "commit", "ends", "replace", "run", "_reset"}


def in_full(referee):
    game = referee.game.clone()
    refresh(game)
    offers = Offers(game, referee.decision.seat, explain=True)
    offers.collect()
    offers.add_mana_abilities()
    return [offer.option() for offer in offers.found if offer.obstacle is None]


def listed(referee):
    return [o for o in referee.decision.options if o.action not in ("pass", "repeat")]


@pytest.mark.parametrize(
    "names",
    [
        ("walls-combo", "grixis-affinity"),
        ("dimir-faeries", "golgari-gardens"),
        ("bant-gates", "mono-blue-terror"),
    ],
)
def test_every_priority_of_a_game_lists_what_asking_in_full_does(shared, library, names):
    folder = shared / "data" / "decks" / "pauper"
    decks = [load_deck(library, folder / f"{name}.txt") for name in names]
    game = opening.new_game(decks, opening.seed_from(1), mulligans=False)
    for player in game.players:
        player.full_control = True
    referee, bots = Referee(game), [make_bot("fuzz", 1), make_bot("random", 2)]
    actions = set()
    while referee.decision and referee.game.turn.number < 20:
        if referee.at_priority():
            assert listed(referee) == in_full(referee)
            actions.update(option.action for option in listed(referee))
        step(referee, bots[referee.decision.seat])
    assert actions >= {"land", "cast", "activate", "mana"}


def test_passing_from_step_to_step_works_nothing_out_again():
    referee = board("A: {battlefield: [Forest]}")
    choose(referee, "Pass")
    game = referee.game
    step, listing, supply = game.turn.step, listing_for(game, 0), supply_of(game, 0)
    choose(referee, "Pass")
    assert game.turn.step != step
    assert listing_for(game, 0) is listing
    assert supply_of(game, 0) is supply
    choose(referee, "{T}")
    assert listing_for(game, 0) is not listing
    assert supply_of(game, 0) is not supply


def test_an_ability_that_asks_about_the_step_is_offered_in_that_step_alone():
    relic = "Relic | Artifact | {0}: You gain 1 life. Activate only during combat."
    referee, steps = board("A: {battlefield: [Relic]}", relic), []
    while referee.game.turn.number == 1:
        if referee.decision.seat == 0 and listed(referee):
            steps.append(referee.game.turn.step)
        referee.answer(referee.decision.default)
    assert steps
    assert all("combat" in STEP_NAMES[step] or "attack" in STEP_NAMES[step] for step in steps)


def test_a_source_gives_what_it_does_now_and_not_what_it_did():
    referee = board(
        "A: {battlefield: [Cradle, Ox], hand: [Free, Goal]}",
        "Cradle | Land | {T}: Add {G} for each creature you control.",
        "Ox | Creature | 1/1",
        "Free | {0} | Creature | 1/1",
        "Goal | {2} | Enchantment",
    )
    assert "Goal" not in [option.label for option in listed(referee)]
    choose(referee, "Free", "Pass", "Goal")
    assert referee.game.stack


def test_nodes_ask_for_the_step_in_the_way_that_listings_notice():
    """A node that only reads must use `Game.current_step`."""
    engine, unnoticed = ROOT / "server" / "apnap" / "engine", []
    for path in [*engine.glob("phrases/*.py"), *engine.glob("mechanics/**/*.py")]:
        for method in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            if isinstance(method, ast.FunctionDef) and method.name not in ACTING:
                text = ast.unparse(method)
                if re.search(r"turn\.step\b|sorcery_timing", text):
                    unnoticed.append(f"{path.name}: {method.name}")
    assert not unnoticed
