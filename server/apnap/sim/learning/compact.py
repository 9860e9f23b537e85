"""A seat's view as four small tables of whole numbers. docs/learning.md explains each column.

Trained models depend on these orders, so add to a tuple only at its end.
"""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache
from typing import Any, Final

import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray

from apnap.engine.model.terms import COLOR_NAMES, MANA_LETTERS, STEP_NAMES
from apnap.engine.turn.opening import MAX_PLAYERS
from apnap.sim.learning.episode import ACTIONS, CHOICES, Episode
from apnap.sim.learning.ids import MOST, word_id
from apnap.sim.learning.steps import Draft, Item
from apnap_protocol.decisions import Decision, Kind, Option
from apnap_protocol.naming import NAME
from apnap_protocol.views import NOBODY, Face, GameView, Gist, ObjectView, PlayerView

OBJECTS: Final = 96
MANA: Final = ("white", "blue", "black", "red", "green", "colorless")
COLUMNS: Final = {
    "game": (
        *("turn", "step", "active", "kind", "topic", "source", "min", "max", "taken"),
        *("page", "pages", "left_out"),
    ),
    "players": (
        *("present", "life", "hand", "library", "graveyard", "poison", "energy"),
        *("commander_damage", "picked", *MANA),
    ),
    "objects": (
        *("card", "zone", "controller", "count", "mana_value", "power", "toughness", "damage"),
        *("counters", "position", "types", "colors", "keywords", "verbs", "state"),
        *("attached_to", "aimed_at", "picked"),
    ),
    "choices": ("action", "subject", "target", "number", "label", "verbs", "card", *MANA),
}
STEPS: Final = ("mulligan", *STEP_NAMES)
KINDS: Final = (
    *("priority", "mulligan", "confirm", "mode", "target", "choose", "order", "number", "divide"),
    *("attack", "block", "pay"),
)
ZONES: Final = (
    *("stack", "hand", "battlefield", "command", "library", "graveyard", "exile", "sideboard"),
)
DEEDS: Final = ("pick", "pass", "land", "cast", "activate", "special", "no", "yes", "auto", "spend")
BITS: Final = {
    "types": (
        *("Land", "Creature", "Artifact", "Enchantment", "Planeswalker", "Instant", "Sorcery"),
        *("Battle", "Kindred", "Ability", "Legendary", "Basic"),
    ),
    "colors": ("W", "U", "B", "R", "G"),
    "keywords": (
        *("flying", "reach", "first strike", "double strike", "deathtouch", "trample", "lifelink"),
        *("vigilance", "haste", "menace", "hexproof", "indestructible", "defender", "flash"),
        *("ward", "protection", "shroud", "infect", "prowess"),
    ),
    "verbs": (
        *("damage", "destroy", "exile", "to hand", "counter", "pump", "grant", "counters", "draw"),
        *("create", "gain life", "add mana", "lose life", "discard", "sacrifice", "search", "tap"),
        *("untap", "to battlefield", "fight", "control", "mill", "scry", "equip"),
    ),
    "state": (
        *("tapped", "sick", "token", "attacking", "blocked", "blocking", "face_down"),
        *("phased_out", "commander"),
    ),
}
"""None has over 24 bits, so that each survives being made a float32."""

_HEIGHTS: Final = {"players": MAX_PLAYERS, "objects": OBJECTS, "choices": CHOICES}
_UNSEEN: Final = Face(0, "")
_LETTERS: Final = "".join(MANA_LETTERS.values())
_COLOR_WORDS: Final = re.compile(rf"(?:(?:{'|'.join(COLOR_NAMES.values())})(?:,? and |, |$))+")
Row = list[int]


def space() -> spaces.Dict:
    tables: dict[str, spaces.Space[Any]] = {
        name: spaces.Box(-MOST, MOST, _shape(name), np.int32) for name in COLUMNS
    }
    return spaces.Dict(tables | {"action_mask": spaces.Box(0, 1, (ACTIONS,), np.int8)})


def observe(episode: Episode, seat: int, ids: Callable[[str], int]) -> dict[str, Any]:
    view = episode.game.referee.view(seat)
    draft = episode.draft if episode.seat == seat else None
    items = episode.on_page() if draft else []
    scene = _Scene(view, draft, items, ids)
    moment = view.moment
    game = [moment.turn, _place(STEPS, moment.step), scene.rows[moment.active]]
    if draft is None:
        game += [0] * 8
    else:
        asked = draft.decision
        game += [_place(KINDS, asked.kind), word_id(asked.topic), scene.rows.get(asked.source, 0)]
        game += [asked.min, asked.max, len(draft.taken), episode.page, episode.pages]
    players = view.players[seat:] + view.players[:seat]
    choices = [scene.choice(draft.decision, item) for item in items] if draft else []
    return {
        "game": _table("game", [[*game, scene.left_out]]),
        "players": _table("players", [scene.player(player) for player in players]),
        "objects": _table("objects", scene.objects),
        "choices": _table("choices", choices),
        "action_mask": episode.mask(seat),
    }


class _Scene:
    """`rows` has the number by which the tables point at each player and object."""

    def __init__(
        self, view: GameView, draft: Draft | None, items: list[Item], ids: Callable[[str], int]
    ) -> None:
        self._view, self._ids = view, ids
        self._picked: dict[int, int] = {}
        self._paired: dict[int, int] = {}
        wanted: list[int] = []
        if draft is not None:
            decision = draft.decision
            for place, item in enumerate(draft.taken, 1):
                subject, target = _refs(decision, item)
                shared = self._picked.get(subject, 0) + item.number
                self._picked[subject] = shared if decision.kind is Kind.DIVIDE else place
                self._paired[subject] = target
            wanted = [decision.source, *[ref for item in items for ref in _refs(decision, item)]]
        seats = len(view.players)
        self.rows = {seat: 1 + (seat - view.seat) % seats for seat in range(seats)}
        groups = self._groups(set(wanted))
        self.left_out = sum(map(len, groups[OBJECTS:]))
        del groups[OBJECTS:]
        for row, group in enumerate(groups, 1 + MAX_PLAYERS):
            self.rows.update({obj.id: row for obj in group})
        self.objects = [self._object(group[0], len(group)) for group in groups]

    def _groups(self, wanted: set[int]) -> list[list[ObjectView]]:
        """Objects that are alike share a row. Those that the choices are about come first."""
        objects = self._view.objects.values()
        apart = {ref for obj in objects for ref in (obj.attached_to, obj.attacking, *obj.targets)}
        apart.update(self._paired.values(), *[obj.blocking for obj in objects])
        groups: dict[object, list[ObjectView]] = {}
        for obj in sorted(
            objects, key=lambda o: (o.id not in wanted, _place(ZONES, o.zone), -o.id)
        ):
            alone = obj.id in apart or obj.id in self._picked or obj.zone == "stack"
            key = obj.id if alone else _likeness(obj)
            groups.setdefault(key, []).append(obj)
        return list(groups.values())

    def _object(self, obj: ObjectView, count: int) -> Row:
        face, rows = self._face(obj.id), self.rows
        state = [obj.tapped, obj.sick, obj.token, obj.attacking != NOBODY, obj.blocked]
        state += bool(obj.blocking), obj.face_down, obj.phased_out, obj.commander
        aims = (self._paired.get(obj.id, NOBODY), obj.attacking, *obj.blocking, *obj.targets)
        position = obj.position + 1
        if obj.zone == "stack":
            others = self._view.objects.values()
            position = sum(other.zone == "stack" and other.id >= obj.id for other in others)
        return [
            *(self._ids(face.name), _place(ZONES, obj.zone), rows[obj.controller], count),
            *(face.mana_value, obj.power or 0, obj.toughness or 0, obj.damage),
            *(sum(obj.counters.values()), position, *_traits(face)),
            sum([bit << place for place, bit in enumerate(state)]),
            rows.get(obj.attached_to, 0),
            next((rows[ref] for ref in aims if ref in rows), 0),
            self._picked.get(obj.id, 0),
        ]

    def player(self, player: PlayerView) -> Row:
        objects, counters = self._view.objects.values(), player.counters
        buried = sum([obj.zone == "graveyard" and obj.owner == player.seat for obj in objects])
        return [
            *(not player.lost, player.life, player.hand, player.library, buried),
            *(counters.get("poison", 0), counters.get("energy", 0)),
            max(player.commander_damage.values(), default=0),
            self._picked.get(player.seat, 0),
            *map(player.pool.count, _LETTERS),
        ]

    def choice(self, decision: Decision, item: Item) -> Row:
        if item.option == NOBODY:
            return [_place(DEEDS, "pick"), 0, 0, item.number, 0, 0, 0, *_mana("")]
        option, kind = decision.options[item.option], decision.kind
        subject, target = _refs(decision, item)
        deed = option.action if option.action in DEEDS else "pick"
        if kind in (Kind.CONFIRM, Kind.MULLIGAN) and item.option < 2:
            deed = "yes" if item.option else "no"
        named = option.label if decision.topic == NAME else self._face(subject).name
        # A label that only names the subject would say nothing more.
        plain = subject != NOBODY and (option.label == named or subject not in self._view.objects)
        return [
            _place(DEEDS, deed),
            self.rows.get(subject, 0),
            self.rows.get(target, 0),
            item.number if kind is Kind.DIVIDE else option.amount,
            word_id(option.way or ("" if plain else option.label)),
            _bits("verbs", [gist.verb for gist in self._gists(decision, option)]),
            self._ids(named),
            *_mana(option.label),
        ]

    def _gists(self, decision: Decision, option: Option) -> Sequence[Gist]:
        """What taking the option would do, or have done to it."""
        if decision.kind is Kind.PRIORITY:
            abilities = self._face(option.ref).abilities
            if option.action == "activate":
                abilities = abilities[option.amount : option.amount + 1]
            return [gist for ability in abilities for gist in ability.gists]
        gists = [gist for one in self._face(decision.source).abilities for gist in one.gists]
        if decision.kind is Kind.MODE:
            return [gist for gist in gists if gist.mode == option.amount]
        if decision.kind is Kind.TARGET:
            return [gist for gist in gists if decision.topic == f"target {gist.slot}"]
        return []

    def _face(self, ref: int) -> Face:
        obj = self._view.objects.get(ref)
        return _UNSEEN if obj is None else self._view.faces.get(obj.face, _UNSEEN)


def _refs(decision: Decision, item: Item) -> tuple[int, int]:
    if item.option == NOBODY:
        return NOBODY, NOBODY
    option = decision.options[item.option]
    return option.ref, NOBODY if item.target == NOBODY else option.targets[item.target]


def _likeness(obj: ObjectView) -> object:
    return (
        *(obj.zone, obj.face, obj.controller, obj.power, obj.toughness, obj.tapped, obj.sick),
        *(obj.damage, obj.attached_to, obj.attacking, obj.blocking, obj.blocked, obj.token),
        *(obj.face_down, obj.phased_out, obj.commander, obj.position, *obj.counters.items()),
    )


def _place(words: Sequence[str], word: str) -> int:
    return words.index(word) + 1 if word in words else 0


def _bits(column: str, words: Iterable[str]) -> int:
    every = BITS[column]
    return sum([1 << every.index(word) for word in set(words) if word in every])


@lru_cache(4096)
def _traits(face: Face) -> tuple[int, ...]:
    verbs = [gist.verb for ability in face.abilities for gist in ability.gists]
    return (
        _bits("types", face.types + face.supertypes),
        _bits("colors", face.colors),
        _bits("keywords", face.keywords),
        _bits("verbs", verbs),
    )


@lru_cache(4096)
def _mana(label: str) -> tuple[int, ...]:
    """The colours that a label consists of, or else the mana symbols that it holds."""
    if _COLOR_WORDS.fullmatch(label.lower()):
        return tuple([int(color in label.lower()) for color in MANA])
    return tuple([label.count(f"{{{letter}}}") for letter in _LETTERS])


def _shape(name: str) -> tuple[int, ...]:
    width = len(COLUMNS[name])
    return (_HEIGHTS[name], width) if name in _HEIGHTS else (width,)


def _table(name: str, rows: list[Row]) -> NDArray[np.int32]:
    table = np.zeros((_HEIGHTS.get(name, 1), len(COLUMNS[name])), np.int32)
    if rows:
        table[: len(rows)] = np.array(rows, np.float64).clip(-MOST, MOST)  # life has no bound
    return table.reshape(_shape(name))
