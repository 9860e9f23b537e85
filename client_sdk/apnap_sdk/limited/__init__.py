"""Drafting and deck building from what cards do. No card is known by its name."""

from apnap_sdk.limited.building import add_lands, build_deck
from apnap_sdk.limited.picking import pick_card
from apnap_sdk.limited.rating import rate

__all__ = ["add_lands", "build_deck", "pick_card", "rate"]
