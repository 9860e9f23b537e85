"""What to do with priority: a land, then the spells that use the mana best, each in its time."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from copy import copy
from itertools import combinations

from msgspec.structs import replace

from apnap_protocol.views import Gist
from apnap_sdk.bots.heuristic.effects import CARD, Appraisal
from apnap_sdk.bots.heuristic.judge import Judge, makes, needs, statics
from apnap_sdk.decision import Option
from apnap_sdk.view import Card

_FACE_DOWN = ("morph", "megamorph", "disguise")


def best_play(judge: Judge, options: list[Option]) -> Option | None:
    view = judge.view
    if view.stack and view.stack[-1].mine:
        return None
    lands = [option for option in options if option.action == "land"]
    if lands:
        return max(lands, key=lambda option: _land_value(judge, option.card))
    plays = []
    for option in options:
        value, mana = (_spell if option.action == "cast" else _ability)(judge, option)
        if value > 0:
            plays.append((value, mana, option))
    if len(plays) < 2:
        return plays[0][2] if plays else None
    plays = sorted(plays, key=lambda play: -play[0])[:7]
    sets = [c for size in (1, 2, 3) for c in combinations(plays, size)]
    affordable = [c for c in sets if len(c) == 1 or sum([play[1] for play in c]) <= judge.mana]
    best = max(affordable, key=lambda c: sum([play[0] for play in c]), default=None)
    return best[0][2] if best else None


def _land_value(judge: Judge, land: Card) -> float:
    """Colours that the hand lacks come first, and a land that enters tapped when that is free."""
    me = judge.view.me
    have = Counter([color for card in me.battlefield for color in makes(card)])
    value = 0.0
    for card in me.hand:
        short = Counter(needs(card)) - have
        soon = 2 if card.mana_value <= len(me.lands) + 1 else 1
        value += soon * bool(makes(land) & set(short))
    curve = any(card.mana_value == len(me.lands) + 1 for card in me.hand)
    slow = any("tapped" in gist.detail for gist in statics(land, "self"))
    return value + slow * (-1.5 if curve else 0.5) - 0.01 * sum([have[c] for c in makes(land)])


def gists_of(card: Card) -> list[Gist]:
    """What a spell or an ability on the stack does as it resolves. An Aura targets its host."""
    if "Ability" in card.types:
        return [gist for ability in card.abilities for gist in ability.gists]
    gists = [g for a in card.abilities if a.kind in ("spell", "enchant") for g in a.gists]
    if "Aura" in card.face.subtypes:
        kept = [g for a in card.abilities for g in a.gists if g.on == "attached"]
        gists = [replace(gist, verb="choose") for gist in gists]
        gists += [replace(gist, on="target", slot=0) for gist in kept]
    return gists


def _idle(judge: Judge) -> bool:
    """The last chance to use this turn's mana."""
    view = judge.view
    last = view.step == "main2" if view.my_turn else view.step == "end"
    return last and not view.stack


def _as_cast(option: Option) -> Card:
    """The face, or the half of a split card, that the option casts."""
    card = option.card
    halves = [ability for ability in card.abilities if ability.kind == "spell"]
    if len(halves) == 2:
        card = copy(card)
        card.abilities = tuple([a for a in card.abilities if a is not halves[1 - option.amount]])
        card.mana_value //= 2
        return card
    return (card.other_face or card) if option.amount or card.raw.face_down else card


def _price(judge: Judge, card: Card, pays: Sequence[Gist]) -> float:
    """What the parts of a cost other than mana and tapping itself are worth: never above 0."""
    total = 0.0
    for gist in pays:
        if gist.verb == "tap":
            total -= 0.3 * gist.amount * (gist.on == "chosen")
        else:
            count = max(1, gist.amount * (gist.on == "chosen" and not gist.detail))
            total += min(Appraisal(judge, card, [gist]).total(), -0.3) * count
    return total


def _spell(judge: Judge, option: Option) -> tuple[float, int]:
    view, card = judge.view, _as_cast(option)
    way = next((a for a in card.abilities if a.kind == "way" and a.when == option.raw.way), None)
    cost, mana = card.cost, card.mana_value
    if way is not None:
        cost, mana = (way.cost, way.mana) if way.cost else (cost, mana + way.mana)
    x = max(0, judge.mana - mana) // max(1, cost.count("{X}"))
    has_x = "{X}" in cost
    mana = min(mana + x * has_x, judge.mana)  # it is on offer, so something makes up the rest
    main = view.my_turn and view.step in ("main1", "main2") and not view.stack
    if has_x and x < 2 and not judge.fighting and len(view.me.lands) < 7 and card.is_creature:
        return 0, mana
    if option.raw.way in _FACE_DOWN:
        return 3.5 * main, mana
    timely = main or _idle(judge) or judge.fighting or view.stack
    if not timely:
        return 0, mana
    gists = gists_of(card)
    pays = [g for a in card.abilities if a.kind == "spell" or a is way for g in a.pays]
    value = Appraisal(judge, card, gists, x).total() + _price(judge, card, pays)
    if "Instant" in card.types or "Sorcery" in card.types:
        # A card is kept for a better moment, but less dearly as the hand fills up.
        keep = (2.0 + 0.3 * card.mana_value) * (0.3 if view.me.hand_size > 7 else 1)
        if card.zone != "hand" or "Adventure" in card.face.subtypes:
            keep *= 0.4  # it costs no card
        aimed = any(g.verb in ("damage", "pump", "destroy", "counter", "exile") for g in gists)
        return value - keep * (1 if aimed else 0.3), mana
    if "Aura" in card.face.subtypes:
        return (value if value > 0.5 and (main or judge.fighting) else 0), mana
    legends = [c.name for c in view.me.battlefield if "Legendary" in c.face.supertypes]
    if card.name in legends or not (main or _idle(judge)):
        return 0, mana
    arrival = [g for a in card.abilities if a.when == "enters" for g in a.gists if g.on != "self"]
    value += Appraisal(judge, card, arrival, x).total()
    value += -CARD if option.raw.way == "evoke" else judge.worth(card) + x * has_x
    value -= 2 * (way is not None)  # its plain cost, where that can be paid, usually gives more
    return value + 2 * (bool(makes(card)) and len(view.me.lands) < 5), mana


def _ability(judge: Judge, option: Option) -> tuple[float, int]:
    view, card = judge.view, option.card
    if card.raw.face_down:  # turning it face up
        hidden = card.other_face
        gain = judge.worth(hidden) - judge.worth(card) if hidden is not None else 1
        return max(gain, 0.5) * (judge.fighting or _idle(judge)), judge.mana
    if option.amount >= len(card.abilities):
        return 0, 0
    if option.action == "special" and card.zone == "hand":  # as suspend: with mana left over
        return 0.4 * (view.my_turn and _idle(judge)), card.abilities[option.amount].mana
    ability = card.abilities[option.amount]
    x = max(0, judge.mana - ability.mana) if "{X}" in ability.cost else 0
    if option.raw.way == "loyalty":
        change = sum([gist.amount for gist in ability.pays])
        value = Appraisal(judge, card, ability.gists, x).total()
        return max(value + 0.8 * change, 0.1 * (change >= 0)), 0
    if card.is_land and any(gist.verb == "search" for gist in ability.gists):
        if card.zone == "battlefield" and not makes(card):  # it is good for nothing else
            return 5.0, ability.mana
    before_combat = view.step == ("main1" if view.my_turn else "begin_combat")
    if not (_idle(judge) or judge.fighting or view.stack or before_combat):
        return 0, ability.mana + x
    value = Appraisal(judge, card, ability.gists, x).total() + _price(judge, card, ability.pays)
    taps = any((gist.verb, gist.on) == ("tap", "self") for gist in ability.pays)
    if _idle(judge) and not (taps and card.is_creature and view.my_turn):
        value -= 0.25 if ability.mana or ability.pays else 0.1
    elif judge.fighting or view.stack:
        spare = not view.my_turn or not any(0 < c.mana_value <= judge.mana for c in view.hand)
        value -= 0.1 if spare and any(gist.brief for gist in ability.gists) else 1 + ability.mana
    elif before_combat:
        value -= 0.5 + 0.2 * ability.mana + taps * 0.4 * card.power
    else:
        value = 0
    return value, ability.mana + x
