"""The small records of a checkpoint that hold terms: events, notes, words and castings."""

from __future__ import annotations

from typing import Any

from apnap.engine.model.casting import Casting, ExtraCost, Occasion, WayToCast
from apnap.engine.model.event_terms import EventKind, Manner, Verb
from apnap.engine.model.events import Event
from apnap.engine.model.notes import Chosen
from apnap.engine.model.tags import Tag
from apnap.engine.storage.nodes import NodeWriter, read_value


def dump_event(event: Event) -> list[Any]:
    """The fields that only a few kinds fill in come last, and are left out where none is."""
    row: list[Any] = [event.kind, event.subject, event.player, event.source, event.amount]
    row += [event.manner, event.verb, event.new, event.origin, event.to]
    if event.counter or event.tag is not None:
        row += [event.counter, event.counters_before, event.controller, event.tag]
    return row


def load_event(row: list[Any]) -> Event:
    kind, subject, player, source, amount, manner, verb, new, origin, to = row[:10]
    event = Event(EventKind(kind), subject, player, source, amount)
    event.manner, event.verb = Manner(manner) if manner else None, Verb(verb) if verb else None
    event.new, event.origin, event.to = new, origin, to
    if row[10:]:
        event.counter, event.counters_before, event.controller = row[10], row[11], row[12]
        event.tag = Tag(row[13]) if row[13] else None
    return event


def dump_notes(notes: dict[Any, Any], nodes: NodeWriter) -> list[Any]:
    """Any table whose keys hold terms: notes, or a context's memory."""
    return [[nodes.value(key), value] for key, value in notes.items()]


def load_notes(rows: list[Any], nodes: list[Any]) -> dict[Any, Any]:
    return {read_value(key, nodes): read_value(value, nodes) for key, value in rows}


def load_words(words: dict[str, str]) -> dict[Chosen, str]:
    return {Chosen(key): word for key, word in words.items()}


def dump_casting(casting: Casting) -> list[Any]:
    paid = [[cost, label, times] for (cost, label), times in casting.paid.items()]
    how: list[Any] = [casting.origin, casting.caster, casting.card, casting.occasions]
    spent: list[Any] = [casting.mana, casting.mana_sources, casting.life, casting.convokers]
    return [[casting.way, paid, casting.promised_to], how, spent, casting.amounts]


def load_casting(row: list[Any]) -> Casting:
    (way, paid, promised_to), (origin, caster, card, occasions), spent, amounts = row
    casting = Casting(origin)
    casting.way, casting.promised_to = WayToCast(way) if way else None, promised_to
    casting.paid = {(ExtraCost(cost), label): times for cost, label, times in paid}
    casting.caster, casting.card, casting.amounts = caster, card, amounts
    casting.occasions = tuple([Occasion(occasion) for occasion in occasions])
    casting.mana, casting.mana_sources = tuple(spent[0]), tuple(spent[1])
    casting.life, casting.convokers = spent[2], tuple(spent[3])
    return casting
