"""Checkpoints of version 1. Their nodes are migrated as they are read."""

from __future__ import annotations

from typing import Any

from apnap.engine.model.terms import NOBODY, NOWHERE
from apnap.engine.storage.migrations.v1_nodes import event_detail
from apnap.engine.storage.migrations.v1_notes import memory_key, note_key, split_notes, turn_key
from apnap.engine.storage.records import dump_casting


def upgrade_game(state: dict[str, Any]) -> None:
    """Edit a decoded checkpoint into the shape of version 2."""
    *fields, uses, notes, strays = state["game"]
    state["game"] = [*fields, strays]
    state["notes"] = [_notes(notes), [[turn_key(name), n] for name, n in uses.items()]]
    for player in state["players"]:
        player.append(_notes(player[0].pop(2)))
        for mana in player[2]:
            _upgrade_context(mana[1])
    for effect in state["effects"]:
        _upgrade_context(effect[1])
    for row in state["objects"]:
        _upgrade_object(row)
    state["history"] = [
        [_event(row) for row in rows if row[0] != "leaves to"]  # which nothing could see
        for rows in state["history"]
    ]


def _notes(old: dict[str, int]) -> list[Any]:
    return [[note_key(name), number] for name, number in old.items()]


def _upgrade_object(row: list[Any]) -> None:
    *row[8], old_notes, words = row[8]
    notes, casting = split_notes(old_notes)
    cast = dump_casting(casting) if len(notes) < len(old_notes) else None
    row.append([list(notes.items()), words, cast])
    if row[7] is not None:
        _upgrade_context(row[7])


def _upgrade_context(row: list[Any]) -> None:
    *row[:], refs, (actor, stack_id, x, shift, numbers, words, moved) = row
    memos = [[[memory_key(name), value] for name, value in old.items()] for old in (refs, numbers)]
    row += [words, *memos, [actor, stack_id, x, shift, moved]]


def _event(row: list[Any]) -> list[Any]:
    """`verb`, `origin` and `to` each had several meanings."""
    kind, subject, player, source, amount, verb, new, origin, to = row
    named = event_detail(kind, verb)
    parts = [kind, subject, player, source, named.get("amount", amount)]
    parts += [named.get("manner"), named.get("verb"), new]
    if kind == "put counters":
        return [*parts, NOWHERE, NOWHERE, verb, origin, to, None]
    zones = [origin, NOWHERE if kind == "damage" else to]
    return [*parts, *zones, named.get("counter", ""), 0, NOBODY, named.get("tag")]
