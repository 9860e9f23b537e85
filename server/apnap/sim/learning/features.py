"""A seat's view as a vector of numbers from -1 to 1. docs/learning.md gives the layout."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from typing import Final
from zlib import crc32

import numpy as np
from numpy.typing import NDArray

from apnap.engine.model.terms import STEP_NAMES
from apnap.engine.turn.opening import MAX_PLAYERS
from apnap.sim.learning.episode import CHOICES
from apnap.sim.learning.steps import Draft, Item
from apnap_protocol.decisions import Kind
from apnap_protocol.views import NOBODY
from apnap_sdk import Card, Player, View

OBJECTS: Final = 96
_ZONES: Final = ("stack", "hand", "battlefield", "command", "library", "graveyard", "exile")
_TYPES: Final = (
    "Land",
    "Creature",
    "Artifact",
    "Enchantment",
    "Planeswalker",
    "Instant",
    "Sorcery",
)
_KEYWORDS: Final = (
    *("flying", "reach", "first strike", "double strike", "deathtouch", "trample", "lifelink"),
    *("vigilance", "haste", "menace", "hexproof", "indestructible", "defender", "flash"),
)
_VERBS: Final = (
    *("damage", "destroy", "exile", "to hand", "counter", "pump", "grant", "counters", "draw"),
    *("create", "gain life", "add mana"),
)
_ACTIONS: Final = ("pass", "land", "cast", "activate", "special")
_NAME_BITS: Final = 16

GAME_WIDTH: Final = 5 + len(STEP_NAMES) + len(Kind)
PLAYER_WIDTH: Final = 8
THING_WIDTH: Final = 16 + sum(map(len, (_ZONES, _TYPES, _KEYWORDS, _VERBS))) + 5 + _NAME_BITS
CHOICE_WIDTH: Final = 4 + len(_ACTIONS) + 2 * THING_WIDTH
SIZE: Final = (
    GAME_WIDTH + MAX_PLAYERS * PLAYER_WIDTH + (OBJECTS + 1) * THING_WIDTH + CHOICES * CHOICE_WIDTH
)


def observe(view: View, draft: Draft | None, items: Sequence[Item]) -> NDArray[np.float32]:
    """`draft` is the viewer's own, if it is to decide, and `items` are the choices on offer."""
    decision = draft.decision if draft is not None else None
    picked = (
        {decision.options[i.option].ref for i in draft.taken if i.option != NOBODY}
        if draft and decision
        else set()
    )
    rows = {ref: _card(card, picked=ref in picked) for ref, card in view.cards.items()}
    for player in view.players:
        rows[player.seat] = _row([0, 1, player.mine, player.seat in picked, 0, player.life / 40])
    game: list[float] = [view.turn / 50, view.my_turn, 0, 0, 0]
    source, choices = _row([]), list[list[float]]()
    if draft is not None and decision is not None:
        game[2:] = decision.min / 10, decision.max / 10, len(draft.taken) / 10
        source = rows.get(decision.source, source)
        choices = [_choice(draft, item, rows) for item in items]
    game += _among(STEP_NAMES, [view.step]) + _among(Kind, [decision.kind] if decision else [])
    players = [_player(p, view) for p in view.players[view.seat :] + view.players[: view.seat]]
    cards = sorted(view.cards.values(), key=_importance)[:OBJECTS]
    parts = [
        _block([game], 1, GAME_WIDTH),
        _block(players, MAX_PLAYERS, PLAYER_WIDTH),
        _block([source, *[rows[card.id] for card in cards]], OBJECTS + 1, THING_WIDTH),
        _block(choices, CHOICES, CHOICE_WIDTH),
    ]
    return np.concatenate(parts).clip(-1, 1)


def _block(rows: list[list[float]], height: int, width: int) -> NDArray[np.float32]:
    block = np.zeros((height, width), np.float32)
    if rows:
        block[: len(rows)] = rows
    return block.ravel()


def _row(start: list[float]) -> list[float]:
    return start + [0.0] * (THING_WIDTH - len(start))


def _among(every: Iterable[str], present: Iterable[str]) -> list[float]:
    found = set(present)
    return [float(word in found) for word in every]


def _importance(card: Card) -> tuple[int, int]:
    return _ZONES.index(card.zone) if card.zone in _ZONES else len(_ZONES), -card.id


def _player(player: Player, view: View) -> list[float]:
    sizes = [player.hand_size / 10, player.library_size / 100, len(player.pool) / 10]
    poison = player.counters.get("poison", 0) / 10
    return [1, player.lost, player is view.active, player.life / 40, poison, *sizes]


def _card(card: Card, *, picked: bool) -> list[float]:
    raw, name = card.raw, crc32(card.name.encode())
    sizes = (card.mana_value, card.power, card.toughness, card.damage, sum(card.counters.values()))
    return [
        *(1, 0, card.mine, picked),
        *[size / 10 for size in sizes],
        *(card.tapped, card.sick, raw.token, raw.attached_to != NOBODY),
        *(raw.attacking != NOBODY, raw.blocked, bool(raw.blocking)),
        *_among(_ZONES, [card.zone]),
        *_among(_TYPES, card.types),
        *_among("WUBRG", card.face.colors),
        *_among(_KEYWORDS, card.keywords),
        *_among(_VERBS, [gist.verb for ability in card.abilities for gist in ability.gists]),
        *[name >> bit & 1 for bit in range(_NAME_BITS)],
    ]


def _choice(draft: Draft, item: Item, rows: dict[int, list[float]]) -> list[float]:
    blank = _row([])
    if item.option == NOBODY:
        return [1, 0, 0, item.number / 20, *_among(_ACTIONS, []), *blank, *blank]
    option = draft.decision.options[item.option]
    target = option.targets[item.target] if item.target != NOBODY else NOBODY
    numbers = [1, item.option / 10, option.amount / 10, item.number / 20]
    things = rows.get(option.ref, blank) + rows.get(target, blank)
    return numbers + _among(_ACTIONS, [option.action]) + things
