"""What cards are worth, and how the position stands. A vanilla 2/2 is worth about 4."""

from __future__ import annotations

import re
from functools import cached_property
from typing import Final

from apnap_protocol.views import NOBODY, Gist
from apnap_sdk.bots.heuristic.fighting import Fighter, fight, life_worth, trade
from apnap_sdk.view import Card, Player, View

KEYWORDS: Final = {
    "flying": 1.3,
    "double strike": 2.0,
    "first strike": 0.7,
    "deathtouch": 1.2,
    "indestructible": 2.0,
    "lifelink": 0.8,
    "hexproof": 0.7,
    "infect": 1.0,
    "protection": 0.7,
    "ward": 0.5,
    "menace": 0.5,
    "trample": 0.4,
    "vigilance": 0.4,
    "reach": 0.3,
    "haste": 0.1,
    "defender": -1.5,
    "can't be blocked": 1.3,
}
SHACKLES: Final = {"goaded": 0.2, "can't attack": 0.5, "can't block": 0.3, "doesn't untap": 0.7}
"""The share of a creature's worth that each of these rules takes away."""


class Judge:
    """Sizes up one view."""

    def __init__(self, view: View) -> None:
        self.view = view
        self._fighters: dict[tuple[int, int], Fighter] = {}

    @cached_property
    def _attachments(self) -> dict[int, list[Card]]:
        found: dict[int, list[Card]] = {}
        for card in self.view.battlefield:
            if card.raw.attached_to != NOBODY:
                found.setdefault(card.raw.attached_to, []).append(card)
        return found

    def fighter(self, card: Card) -> Fighter:
        key = card.id, card.face.key
        if key not in self._fighters:
            gists = statics(card, "self")
            for attachment in self._attachments.get(card.id, []):
                gists += statics(attachment, "attached")
            rules = [gist.detail for gist in gists if gist.verb == "rule" and not gist.maybe]
            traits = frozenset([*card.keywords, *rules])
            power, toughness = card.power, card.toughness
            if card.zone != "battlefield" and not toughness:  # it enters with counters
                power = toughness = max(2, card.mana_value)
            worth = 1 + 0.9 * max(power, 0) + 0.6 * toughness
            worth += sum([KEYWORDS.get(trait, 0) for trait in sorted(traits)]) * (0.5 + power / 5)
            worth += 0.8 * sum([ability.when != "enters" for ability in card.abilities])
            worth *= max(0.15, 1 - sum([SHACKLES.get(trait, 0) for trait in sorted(traits)]))
            self._fighters[key] = Fighter(card.id, power, toughness - card.damage, traits, worth)
        return self._fighters[key]

    def worth(self, card: Card) -> float:
        if card.is_creature:
            return self.fighter(card).worth
        if card.is_land:
            return 4.0 if len(card.controller.lands) < 5 else 1.5
        if "Planeswalker" in card.types:
            return 5.0 + card.counters.get("loyalty", card.face.loyalty)
        return 1.0 if card.raw.token else 2.0 + card.mana_value

    def want(self, card: Card) -> float:
        """What a card is worth to have in hand, given the lands there and in play."""
        me = self.view.me
        lands = len(me.lands) + sum([other.is_land and other is not card for other in me.hand])
        if card.is_land:
            colors = {
                color for land in me.lands + me.hand if land is not card for color in makes(land)
            }
            return (9.0 if lands < 3 else 4.5 if lands < 5 else 0.5) + bool(makes(card) - colors)
        return self.worth(card) / (1 + max(0, card.mana_value - lands - 1))

    @cached_property
    def mana(self) -> int:
        """About how much mana is to be had now."""
        ready = [c for c in self.view.me.battlefield if not c.tapped and not c.sick]
        taps = [[a for a in card.abilities if a.kind == "mana"] for card in ready]
        made = [max([g.amount for a in ways for g in a.gists], default=0) for ways in taps]
        return sum(made) + len(self.view.me.pool)

    @cached_property
    def trick(self) -> Gist | None:
        """The best pump among the instants in hand that there is mana for."""
        held = [c for c in self.view.hand if "Instant" in c.types and c.mana_value <= self.mana]
        gists = [gist for card in held for ability in card.abilities for gist in ability.gists]
        pumps = [g for g in gists if g.verb == "pump" and g.amount > 0 and g.toughness >= 0]
        return max(pumps, key=lambda gist: gist.amount + gist.toughness, default=None)

    @cached_property
    def fighting(self) -> bool:
        """Blockers are known and damage is still to come."""
        return self.view.step == "declare_blockers"

    def combat_value(self, *changed: Fighter, without: int = NOBODY) -> float:
        """How the combat under way comes out for the viewer, with some creatures changed."""
        view, value = self.view, 0.0
        swaps = {fighter.id: fighter for fighter in changed}
        damage: dict[int, int] = {}
        for card in view.battlefield:
            if card.raw.attacking == NOBODY or card.id == without:
                continue
            attacker = swaps.get(card.id) or self.fighter(card)
            blockers = [
                swaps.get(b.id) or self.fighter(b) for b in card.blockers if b.id != without
            ]
            outcome = fight(attacker, blockers, blocked=card.raw.blocked)
            value += trade(attacker, outcome) * (1 if card.mine else -1)
            damage[card.raw.attacking] = damage.get(card.raw.attacking, 0) + outcome.through
        for ref, amount in damage.items():
            victim = view.find(ref)
            if victim is not None:
                loss = life_worth(victim.life, amount) if isinstance(victim, Player) else amount / 2
                value += -loss if victim.mine else loss
        return value

    def threat(self, card: Card) -> int:
        """The damage that others' spells on the stack aim at a creature; 99 if they destroy it."""
        total = 0
        for spell in self.view.stack:
            if not spell.mine and card.id in spell.raw.targets:
                for gist in [g for a in spell.abilities for g in a.gists if g.on == "target"]:
                    total += {"damage": gist.amount, "pump": -gist.toughness}.get(gist.verb, 0)
                    total += 99 * (gist.verb in ("destroy", "exile"))
        return total


def statics(card: Card, on: str) -> list[Gist]:
    return [g for a in card.abilities if a.kind == "static" for g in a.gists if g.on == on]


def makes(card: Card) -> set[str]:
    """The colours of mana that a card makes."""
    gists = [gist for a in card.abilities if a.kind == "mana" for gist in a.gists]
    return set("".join([gist.detail for gist in gists if gist.verb == "add mana"])) - {"C"}


def needs(card: Card) -> list[str]:
    """The coloured symbols in its cost."""
    return re.findall(r"\{([WUBRG])\}", card.cost)
