"""A game as versioned msgpack. A checkpoint holds its cards, so it needs no card data to open."""

from __future__ import annotations

from hashlib import blake2b
from typing import Any, Final

import msgspec

from apnap.engine.model.card import Chars
from apnap.engine.model.casting import NOT_CAST
from apnap.engine.model.combat import NO_COMBAT, Combat
from apnap.engine.model.context import Ctx
from apnap.engine.model.game import Game, Turn
from apnap.engine.model.lasting import Lasting
from apnap.engine.model.limits import CROWD, paced
from apnap.engine.model.mana_pool import Mana
from apnap.engine.model.objects import Obj, Player
from apnap.engine.storage.migrations.v1_games import upgrade_game
from apnap.engine.storage.nodes import VERSION, NodeWriter, StorageError, read_nodes
from apnap.engine.storage.records import (
    dump_casting,
    dump_event,
    dump_notes,
    load_casting,
    load_event,
    load_notes,
    load_words,
)
from apnap_protocol.views import Result

# Records are stored as lists in these orders. Add new fields at the end only.
_GAME: Final = ("draws", "next_id", "seen", "roaming")
_TURN: Final = (
    "number",
    "active",
    "regular",
    "step",
    "priority",
    "passes",
    "quiet",
    "mark",
    "tape",
    "gauge",
)
_PLAYER: Final = ("life", "counters", "lands_played", "lost", "full_control")
_OBJ: Final = (
    *("serial", "gone", "token", "side", "face_down", "base_controller", "controller", "held_by"),
    *("timestamp", "tapped", "sick", "damage", "deathtouched", "attached_to", "counters"),
    "generation",
)
_CHARS: Final = (
    "name",
    "colors",
    "supertypes",
    "types",
    "every_creature_type",
    "power",
    "toughness",
)
_CTX: Final = ("actor", "stack_id", "x", "shift", "moved")
_SHARED_ZONES: Final = ("battlefield", "phased_out", "stack", "exile", "command")
_OWN_ZONES: Final = ("library", "hand", "graveyard", "sideboard")
_SAMPLE: Final = 32  # the newest permanents of a crowd, for a fingerprint


def _get(record: Any, names: tuple[str, ...]) -> list[Any]:
    return [getattr(record, name) for name in names]


def _set(record: Any, names: tuple[str, ...], values: list[Any]) -> Any:
    for name, value in zip(names, values, strict=False):
        setattr(record, name, value)
    return record


def _ids(record: Any, zones: tuple[str, ...]) -> list[list[int]]:
    return [[obj.id for obj in zone] for zone in _get(record, zones)]


def _tuples(table: dict[Any, list[int]]) -> dict[Any, tuple[int, ...]]:
    return {key: tuple(refs) for key, refs in table.items()}


def dump_game(game: Game) -> bytes:
    """`game` is one that `Referee.checkpoint` gave. Equal states give equal bytes."""
    nodes, turn = NodeWriter(), game.turn
    combat = game.combat
    state = {
        "version": VERSION,
        "seed": game.seed,
        "game": [*_get(game, _GAME), game.cache.off_battlefield],
        "notes": [dump_notes(game.notes, nodes), dump_notes(game.uses, nodes)],
        "turn": [_get(turn, _TURN), turn.extra, turn.steps],
        "objects": [_dump_obj(game.objects[ref], nodes) for ref in paced(sorted(game.objects))],
        "zones": _ids(game, _SHARED_ZONES),
        "players": [_dump_player(player, nodes) for player in game.players],
        "effects": [_dump_effect(effect, nodes) for effect in game.effects.values()],
        "combat": None if combat is NO_COMBAT else _dump_combat(combat),
        "history": [
            [dump_event(e) for e in paced(events)] for events in (game.history, game.last_turn)
        ],
        "doers": _dump_doers(game, nodes),
        "commanders": game.commanders,
        "result": game.result,
        "nodes": nodes.rows,
    }
    return msgspec.msgpack.encode(state)


def _dump_player(player: Player, nodes: NodeWriter) -> list[Any]:
    pool = [_dump_mana(mana, nodes) for mana in player.pool]
    return [_get(player, _PLAYER), _ids(player, _OWN_ZONES), pool, dump_notes(player.notes, nodes)]


def _dump_combat(combat: Combat) -> list[Any]:
    marked = [sorted(combat.blocked), sorted(combat.struck)]
    return [[combat.attackers, combat.defenders, *marked, combat.declared], combat.blockers]


def _dump_ctx(ctx: Ctx, nodes: NodeWriter) -> list[Any]:
    tables = [ctx.modes, ctx.targets, ctx.inherited, ctx.words]
    memos = [dump_notes(ctx.refs, nodes), dump_notes(ctx.numbers, nodes)]
    return [ctx.source, ctx.controller, *tables, *memos, _get(ctx, _CTX)]


def _dump_mana(mana: Mana, nodes: NodeWriter) -> list[Any]:
    return [mana.color, _dump_ctx(mana.ctx, nodes), mana.snow, [nodes.add(r) for r in mana.riders]]


def _dump_effect(effect: Lasting, nodes: NodeWriter) -> list[Any]:
    mods = [nodes.add(mod) for mod in effect.mods]
    scope = [nodes.optional(effect.duration), effect.locked, nodes.optional(effect.group)]
    return [
        effect.id,
        _dump_ctx(effect.ctx, nodes),
        mods,
        *scope,
        effect.turn,
        effect.step,
        effect.left,
    ]


def _dump_chars(chars: Chars, nodes: NodeWriter) -> list[Any]:
    if chars is chars.face.chars():
        return [nodes.add(chars.face)]
    abilities = [nodes.add(ability) for ability in chars.abilities]
    row = [nodes.add(chars.face), chars.subtypes, abilities, _get(chars, _CHARS)]
    return row if chars.base is None else [*row, chars.base]


def _dump_doers(game: Game, nodes: NodeWriter) -> list[Any]:
    """What each was at the time, by the place of its event in this turn and then the last."""
    return [
        [place, event.controller, _dump_chars(event.was, nodes)]
        for place, event in enumerate(game.history + game.last_turn)
        if event.was is not None
    ]


def _dump_obj(obj: Obj, nodes: NodeWriter) -> tuple[Any, ...]:
    chars = None if obj.chars is obj.printed else _dump_chars(obj.chars, nodes)
    ctx = _dump_ctx(obj.ctx, nodes) if obj.ctx is not None else None
    card, face = nodes.add(obj.card), nodes.add(obj.printed.face)
    ability = nodes.optional(obj.ability)
    marks: list[Any] | None = None
    casting = None if obj.casting is NOT_CAST else dump_casting(obj.casting)
    if obj.notes or obj.words or casting:
        marks = [dump_notes(obj.notes, nodes), obj.words, casting]
    return obj.id, card, face, obj.owner, obj.zone, chars, ability, ctx, _obj_fields(obj), marks


def _obj_fields(obj: Obj) -> tuple[Any, ...]:
    """`_get(obj, _OBJ)`, spelt out: compiled code is slow to find a field by name."""
    return (
        obj.serial,
        obj.gone,
        obj.token,
        obj.side,
        obj.face_down,
        obj.base_controller,
        obj.controller,
        obj.held_by,
        obj.timestamp,
        obj.tapped,
        obj.sick,
        obj.damage,
        obj.deathtouched,
        obj.attached_to,
        obj.counters,
        obj.generation,
    )


def load_game(data: bytes) -> Game:
    """Opens a checkpoint of any version so far; raises `StorageError` for anything else."""
    try:
        state = msgspec.msgpack.decode(data)
        if state["version"] > VERSION:
            raise StorageError(f"checkpoint version {state['version']} is later than {VERSION}")
        if state["version"] == 1:
            upgrade_game(state)
        return _load(state, read_nodes(state["nodes"]))
    except StorageError:
        raise
    except (msgspec.DecodeError, LookupError, TypeError, ValueError) as error:
        raise StorageError(f"the checkpoint is damaged: {error!r}") from error


def _load(state: dict[str, Any], nodes: list[Any]) -> Game:
    fields, extra, steps = state["turn"]
    turn: Turn = _set(Turn(0), _TURN, fields)
    turn.extra, turn.steps = tuple(extra), tuple(steps)
    game: Game = _set(Game(state["seed"], turn), _GAME, state["game"])
    game.cache.off_battlefield = state["game"][len(_GAME)]
    game.notes, game.uses = [load_notes(table, nodes) for table in state["notes"]]
    objects = game.objects = {row[0]: _load_obj(row, nodes) for row in paced(state["objects"])}
    _set(game, _SHARED_ZONES, [[objects[ref] for ref in zone] for zone in state["zones"]])
    for seat, (fields, zones, pool, notes) in enumerate(state["players"]):
        player: Player = _set(Player(seat, 0), _PLAYER, fields)
        _set(player, _OWN_ZONES, [[objects[ref] for ref in zone] for zone in zones])
        player.pool = tuple([_load_mana(seat, row, nodes) for row in pool])
        player.notes = load_notes(notes, nodes)
        game.players.append(player)
    game.effects = {row[0]: _load_effect(row, nodes) for row in state["effects"]}
    if state["combat"] is not None:
        game.combat = _load_combat(state["combat"])
    histories = [[load_event(row) for row in paced(rows)] for rows in state["history"]]
    game.history, game.last_turn = histories
    events = game.history + game.last_turn
    for place, controller, was in state.get("doers", ()):
        events[place].controller, events[place].was = controller, _load_chars(was, nodes)
    game.commanders = tuple(state["commanders"])
    game.result = msgspec.convert(state["result"], Result) if state["result"] else None
    return game


def _load_combat(row: list[Any]) -> Combat:
    combat = Combat()
    combat.attackers, combat.defenders, blocked, struck, combat.declared = row[0]
    combat.blocked, combat.struck, combat.blockers = set(blocked), set(struck), _tuples(row[1])
    return combat


def _load_ctx(row: list[Any], nodes: list[Any]) -> Ctx:
    source, controller, modes, targets, inherited, words, refs, numbers, fields = row
    ctx: Ctx = _set(Ctx(source, controller), _CTX, fields)
    ctx.modes = tuple(modes)
    ctx.refs, ctx.numbers = load_notes(refs, nodes), load_notes(numbers, nodes)
    ctx.targets, ctx.inherited = _tuples(targets), _tuples(inherited)
    ctx.words = load_words(words)
    return ctx


def _load_mana(seat: int, row: list[Any], nodes: list[Any]) -> Mana:
    return Mana(
        row[0],
        seat,
        _load_ctx(row[1], nodes),
        snow=row[2],
        riders=tuple([nodes[n] for n in row[3]]),
    )


def _load_effect(row: list[Any], nodes: list[Any]) -> Lasting:
    stamp, ctx, mods, duration, locked, group, turn, step, left = row
    return Lasting(
        stamp,
        _load_ctx(ctx, nodes),
        tuple([nodes[mod] for mod in mods]),
        None if duration is None else nodes[duration],
        tuple(locked),
        None if group is None else nodes[group],
        turn,
        step,
        left,
    )


def _load_chars(row: list[Any], nodes: list[Any]) -> Chars:
    chars: Chars = nodes[row[0]].chars()
    if len(row) > 1:
        chars = _set(chars.copy(), _CHARS, row[3])
        chars.subtypes = tuple(row[1])
        chars.set_abilities(tuple([nodes[n] for n in row[2]]))
    if len(row) > 4:
        chars.base = (row[4][0], row[4][1])
    return chars


def _load_obj(row: list[Any], nodes: list[Any]) -> Obj:
    ref, card, face, owner, zone, changed, ability, ctx, fields, marks = row
    obj: Obj = _set(Obj(ref, nodes[card], nodes[face].chars(), owner, zone), _OBJ, fields)
    if changed is not None:
        obj.chars = _load_chars(changed, nodes)
    if marks is not None:
        obj.notes, obj.words = load_notes(marks[0], nodes), load_words(marks[1])
        obj.casting = NOT_CAST if marks[2] is None else load_casting(marks[2])
    obj.ability = None if ability is None else nodes[ability]
    obj.ctx = None if ctx is None else _load_ctx(ctx, nodes)
    return obj


def fingerprint(game: Game) -> int:
    """A cheap digest of the state, valid at any decision, to notice a replay going astray."""
    permanents = game.battlefield
    return _fingerprint(game, permanents if len(permanents) <= CROWD else permanents[-_SAMPLE:])


def has_fingerprint(game: Game, stored: int) -> bool:
    """Those stored with version 1 took in every permanent, however many there were."""
    return stored == fingerprint(game) or stored == _fingerprint(game, game.battlefield)


def _fingerprint(game: Game, permanents: list[Obj]) -> int:
    turn = game.turn
    numbers = [game.next_id, game.draws, turn.number, turn.step, turn.priority, len(game.stack)]
    for player in game.players:
        numbers += [player.life, len(player.hand), len(player.library), len(player.pool)]
    for obj in permanents:
        numbers.append(obj.id + obj.tapped + 2 * obj.damage + 64 * obj.chars.power)
    digest = blake2b(msgspec.msgpack.encode(numbers), digest_size=4).digest()
    return int.from_bytes(digest, "big")
