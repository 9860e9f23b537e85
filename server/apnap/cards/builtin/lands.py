from apnap.cards.builtin.building import as_it_enters, card, taps_for, when_it_enters
from apnap.engine.mechanics.continuous.types_and_colors import BASIC_LAND_TYPES
from apnap.engine.mechanics.one_shot.life import GainLife
from apnap.engine.mechanics.replacement.entering import EnterTapped
from apnap.engine.model.card import Card
from apnap.engine.model.terms import BLUE, GREEN, RED, WHITE
from apnap.engine.phrases.amounts import ONE
from apnap.engine.phrases.selectors import YOU


def _basic(name: str) -> Card:
    return card(name, "", f"Basic Land — {name}", identity=BASIC_LAND_TYPES[name])


def _gain_land(name: str, first: int, second: int) -> Card:
    entering = as_it_enters(EnterTapped()), when_it_enters(GainLife(YOU, ONE))
    return card(name, "", "Land", *entering, taps_for(first, second), identity=first | second)


BASICS = tuple(map(_basic, ("Plains", "Island", "Swamp", "Mountain", "Forest")))
PLAINS, ISLAND, SWAMP, MOUNTAIN, FOREST = BASICS
BLOSSOMING_SANDS = _gain_land("Blossoming Sands", GREEN, WHITE)
THORNWOOD_FALLS = _gain_land("Thornwood Falls", GREEN, BLUE)
WIND_SCARRED_CRAG = _gain_land("Wind-Scarred Crag", RED, WHITE)
