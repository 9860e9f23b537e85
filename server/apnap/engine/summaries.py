"""What abilities do, in a form that bots can reason from."""

from __future__ import annotations

from apnap.engine.card import Kit
from apnap.engine.nodes.base import Ability
from apnap_protocol.views import Summary


def summarise(abilities: tuple[Ability, ...]) -> tuple[Summary, ...]:
    """Mana abilities, then other activated ones, come first: an option's `amount` indexes them."""
    kit = Kit(abilities)
    found = [Summary("mana", ability.cost.text()) for ability in kit.mana]
    found += [Summary("activated", ability.cost.text()) for ability in kit.activated]
    found += [Summary("spell")] * (kit.spell is not None)
    found += [Summary("triggered") for _ in kit.triggered]
    return tuple(found + [Summary("static") for _ in kit.statics])
