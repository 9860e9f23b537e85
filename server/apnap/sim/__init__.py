"""Games in this process: between bots, in batches, for search and for learning."""

from apnap.cards.library import Library
from apnap.engine.referee import IllegalAnswer
from apnap.sim.local import LocalGame, SearchBot
from apnap.sim.starting import load_decks, new_game

__all__ = ["IllegalAnswer", "Library", "LocalGame", "SearchBot", "load_decks", "new_game"]
