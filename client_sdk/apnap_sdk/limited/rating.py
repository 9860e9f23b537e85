"""How good a card is in a forty-card deck, from its size, its cost and its abilities' summaries.

The scale is a drafter's: below 1 is not worth a place, 2 is filler, 3 is good and 5 wins games.
"""

from __future__ import annotations

from collections.abc import Sequence
from typing import Final

from apnap_protocol.views import Face, Gist, Summary

BEST: Final = 5.5
_REMOVAL: Final = 4.4
_X: Final = 3  # what X is taken to be
_KEYWORDS: Final = {
    # What each is worth on a creature: so much, and so much more for each point of power.
    "flying": (0.3, 0.33),
    "shadow": (0.0, 0.2),
    "fear": (0.1, 0.2),
    "intimidate": (0.1, 0.2),
    "menace": (0.05, 0.1),
    "trample": (-0.05, 0.07),
    "first strike": (0.1, 0.17),
    "double strike": (0.3, 0.5),
    "deathtouch": (1.1, -0.1),
    "lifelink": (0.15, 0.2),
    "vigilance": (0.1, 0.07),
    "haste": (0.0, 0.08),
    "reach": (0.25, 0.0),
    "hexproof": (0.2, 0.05),
    "ward": (0.15, 0.0),
    "protection": (0.3, 0.0),
    "indestructible": (0.6, 0.15),
    "infect": (0.1, 0.2),
    "flash": (0.1, 0.0),
    "defender": (-0.4, -0.45),
    "echo": (-0.8, 0.0),
    "cumulative upkeep": (-1.2, 0.0),
    "fading": (-0.8, 0.0),
    "vanishing": (-0.8, 0.0),
}
_CHEAPER: Final = {"affinity", "convoke", "delve", "improvise", "emerge"}
_HINDRANCES: Final = {
    "can't attack": 2.0,
    "can't block": 0.9,
    "doesn't untap": 2.7,
    "must attack": 0.3,
    "can't attack alone": 0.4,
    "can't block alone": 0.3,
}
_PLAIN: Final = {
    "scry": 0.2,
    "explore": 0.7,
    "connive": 0.6,
    "learn": 0.5,
    "venture": 0.4,
    "crown": 2.0,
    "amass": 1.2,
    "manifest": 1.7,
    "endure": 1.2,
    "create copy": 2.0,
    "cascade": 1.5,
    "counter": 0.9,
    "search": 0.5,
    "regenerate": 0.7,
    "tap": 0.6,
    "freeze": 0.6,
    "extra turns": 2.0,
}
_WIDE: Final = {"Creature", "yours", "!yours", "other", "!Land", "!Artifact", "!token", "!black"}
_IN_COMBAT: Final = {"attacking", "blocking", "tapped"}
_TRIGGERS: Final = {"enters": 1.0, "dies": 0.7, "attack": 0.9, "step": 1.2, "damage": 0.6}


def rate(card: Face) -> float:
    """A land is rated for what it does besides making mana."""
    if "Land" in card.types:
        return max(0.0, min(1.0, _abilities(card) / 2))
    if not card.cost:
        return 0.0
    mana = mana_needed(card)
    if "Creature" in card.types:
        rating = _creature(card, mana)
    elif "Planeswalker" in card.types:
        uses = [_effects(each.gists, card) for each in card.abilities if _is_cheap(each, card)]
        rating = 2.6 + 0.5 * max(uses, default=0) + 0.15 * (card.loyalty - mana)
    elif "Vehicle" in card.subtypes:
        body = _body(card.power or 0, card.toughness or 0, card.keywords)
        rating = 0.4 * body + 0.8 * _abilities(card) - 0.3 * mana
    else:
        rating = min(_abilities(card), _REMOVAL + 0.2 * mana) - 0.3 * mana
    return max(0.0, min(BEST, rating - 0.6 * max(0, mana - 6)))


def mana_needed(card: Face) -> int:
    """About how many lands it is cast with."""
    cheaper = 2 if card.mana_value > 3 and _CHEAPER.intersection(card.keywords) else 0
    return card.mana_value + _X * card.cost.count("{X}") - cheaper


def is_body(card: Face) -> bool:
    """Whether casting it gives a creature."""
    made = (g for a in card.abilities if a.kind == "spell" or a.when == "enters" for g in a.gists)
    return "Creature" in card.types or any(g.verb == "create" and g.toughness for g in made)


def _body(power: int, toughness: int, keywords: Sequence[str] = ()) -> float:
    """Size counts for less once a creature outclasses most others."""
    size = 0.55 * min(power, 5) + 0.25 * max(0, power - 5)
    size += 0.42 * min(toughness, power + 2, 5) + 0.15 * max(0, toughness - min(power + 2, 5))
    return size + sum(_keyword(word, power) for word in keywords)


def _keyword(word: str, power: int) -> float:
    flat, each = _KEYWORDS.get(word, (0.0, 0.0))
    return flat + each * min(power, 6)


def _creature(card: Face, mana: int) -> float:
    power, toughness = card.power or 0, card.toughness or 0
    statics = [g for each in card.abilities if each.kind == "static" for g in each.gists]
    if not toughness:  # it is defined by an ability, or enters with counters
        power = toughness = max(1, min(4, mana - 1))
    elif not power and any(g.verb == "set stats" and g.on == "self" for g in statics):
        power = max(1, min(3, mana - 1))
    spare = _body(power, toughness, card.keywords) + 0.55 * _abilities(card) - (1.25 + 0.4 * mana)
    return 2.1 + 0.9 * spare - 0.3 * max(0, mana - 5)


def _is_cheap(ability: Summary, card: Face) -> bool:
    """A loyalty ability that can be used at once."""
    paid = sum(gist.amount for gist in ability.pays if gist.verb == "counters")
    return ability.kind == "activated" and card.loyalty + paid >= 0


def _abilities(card: Face) -> float:
    values = [_ability(ability, card) for ability in card.abilities]
    gains = sorted((value for value in values if value > 0), reverse=True)
    total = sum(value * 0.7**place for place, value in enumerate(gains))
    return total + sum(value for value in values if value < 0)


def _ability(ability: Summary, card: Face) -> float:
    spends = [gist for gist in ability.pays if gist.verb not in ("tap", "untap")]
    if ability.kind == "mana":
        if spends or ability.mana or "Land" in card.types:
            return 0.0
        made = min(3, max((gist.amount for gist in ability.gists), default=1))
        return (1.5 if "Creature" in card.types else 1.1) * made
    if ability.kind == "way":
        return 0.2
    value = _effects(ability.gists, card)
    if ability.kind == "spell":
        return (value - len(spends)) * (0.4 if "Legendary" in card.supertypes else 1)  # 205.4e
    if ability.kind == "triggered":
        often = 0.8 if "Saga" in card.subtypes else _TRIGGERS.get(ability.when, 0.3)
        often *= 0.35 if "kicker" in card.keywords else 1
        return min(value * often, 4.0 if ability.when == "enters" else 1.6)
    if ability.kind != "activated":
        return value
    if any(gist.verb == "equip" for gist in ability.gists):
        return 0.5 - 0.3 * ability.mana
    if any(gist.on == "self" and gist.verb != "counters" for gist in spends):
        return max(0.0, 0.7 * value - 0.2 * ability.mana)  # it can be used once
    return max(0.0, value * (0.3 if spends else 1.1) / (1 + 0.4 * ability.mana))


def _effects(gists: Sequence[Gist], card: Face) -> float:
    """What does not depend on a mode, and the best mode."""
    modes: dict[int, float] = {}
    helps = any(g.verb == "pump" and g.on == "attached" and g.amount > 0 for g in gists)
    for gist in gists:
        value = _effect(gist, card) * (0.55 if gist.maybe else 1)
        if helps and gist.verb == "rule" and gist.detail in _HINDRANCES:
            value *= -0.3  # it goes on one's own creature
        modes[gist.mode] = modes.get(gist.mode, 0) + value
    return modes.pop(0, 0) + max(modes.values(), default=0)


def _reach(gist: Gist) -> float:
    """About what share of an opponent's creatures it can act on."""
    best = 0.0
    for words in gist.fits:
        if "Creature" in words and "yours" not in words:
            share = 1.0
            for word in set(words) - _WIDE:
                if word.startswith("in "):
                    share = 0
                elif word in _IN_COMBAT or word.startswith("!"):
                    share *= 0.75
                else:
                    share *= 0.6 if word[-1].isdigit() else 0.25
            best = max(best, share)
    return best


def _kills(amount: int) -> float:
    """What so much damage is worth, if it can go to any creature."""
    return (0.0, 1.4, 2.8, 3.5, 4.0, 4.2)[max(0, min(5, amount))]


def _against(gist: Gist, value: float) -> float:
    """Something bad for a creature, by whose it is."""
    if gist.on == "each":
        one_sided = all("!yours" in words for words in gist.fits)
        return value * _reach(gist) * (1.2 if one_sided else 0.6)
    if gist.on in ("target", "other"):
        return value * _reach(gist)
    return value if gist.on == "attached" else 0.0


def _effect(gist: Gist, card: Face) -> float:
    verb, amount = gist.verb, gist.amount * (_X if gist.varies == "x" else 1)
    words = {word for words in gist.fits for word in words}
    ours = gist.on == "you"
    if verb in ("destroy", "exile", "to library", "to hand", "to battlefield", "control"):
        return _movement(gist, words)
    if verb in ("pump", "counters", "grant", "rule", "set stats"):
        return _change(gist, card, words)
    if verb == "damage":
        to_face = -0.25 if ours else 0.25 if "player" in words or not words else 0
        return _against(gist, _kills(amount)) or to_face * min(amount, 5)
    if verb in ("fight", "bite"):
        return 2.6 if verb == "fight" else 3.1
    if verb == "create":
        token = _body(gist.amount, gist.toughness) if gist.toughness else 0.3
        return token if ours else -0.4 * token
    if verb == "draw":
        return 0.0 if gist.on == "each" else 0.9 * min(amount, 3)
    if verb == "discard":
        return 0.0 if gist.on == "each" else (-0.65 if ours else 0.55) * min(max(amount, 1), 2)
    if verb == "sacrifice":
        spent = gist.on == "self" and "Creature" not in card.types
        return 0.0 if spent else -1.5 if ours or gist.on == "self" else 1.3
    if verb == "gain life":
        return 0.14 * min(amount, 6)
    if verb == "lose life":
        return (-0.15 if ours else 0.25) * min(amount, 5)
    if verb == "lose game":
        return -3.0 if ours else 0.0
    if verb == "pay":
        return -0.2 * amount
    return 0.0 if verb == "tap" and gist.on == "self" else _PLAIN.get(verb, 0.0)


def _movement(gist: Gist, words: set[str]) -> float:
    verb = gist.verb
    if "in graveyard" in words:
        back = {"to hand": 1.7, "to battlefield": 2.0}.get(verb, 0.0)
        return back if "Creature" in words else back / 2
    if verb == "to battlefield":
        return 0.3
    if verb == "to hand":
        if "yours" in words and gist.on == "chosen":
            return -0.6
        return _against(gist, 1.7) if gist.on == "target" or _reach(gist) else 0.5
    if verb == "control":
        return _against(gist, 0.8 if gist.brief else 6.0)
    return _against(gist, _REMOVAL * (0.75 if verb == "to library" else 1))


def _change(gist: Gist, card: Face, words: set[str]) -> float:
    """To a creature's size, abilities or freedom."""
    scale = _X if gist.varies == "x" else 1
    power, toughness = gist.amount * scale, gist.toughness * scale
    if gist.verb == "counters":
        sign = {"+1/+1": 1, "-1/-1": -1}.get(gist.detail, 0)
        power = toughness = sign * power
    if gist.verb == "set stats":
        return 2.0 if gist.on == "attached" and power < 2 else 0.0
    if gist.verb == "rule" and (harm := _HINDRANCES.get(gist.detail)):
        if gist.on == "self":
            return -1.3 * harm
        return _against(gist, 0.2 * harm if gist.brief else 1.3 * harm)
    if gist.verb == "rule":
        gain = 0.9 if gist.detail == "can't be blocked" else 0.0
    elif gist.verb == "grant":
        gain = max(0.0, _keyword(gist.detail, 3)) * 0.7
    elif gist.on != "self" and toughness < 0 and power <= 0:
        return _against(gist, _kills(-toughness))
    elif gist.on != "self" and power < 0:
        return _against(gist, min(4, -power) * (0.15 if gist.brief else 0.65))
    else:
        gain = 0.5 * min(power, 4) + 0.35 * min(toughness, 4)
    if gist.on == "each":  # a tribe is seldom more than a creature or two
        gain *= 0 if "yours" not in words else 2.2 if words <= _WIDE else 0.5
    elif gist.on == "attached" and "Equipment" in card.subtypes:
        gain *= 1.4
    return gain * (0.38 if gist.brief else 1) * (0.6 if gist.varies == "other" else 1)
