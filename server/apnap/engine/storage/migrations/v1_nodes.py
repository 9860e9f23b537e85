"""Nodes of version 1, in which closed sets were spelt out as text."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any, Final

from apnap.engine.casting.costs import Spending
from apnap.engine.casting.total import OwnCost
from apnap.engine.mechanics.instructions.choices import WordSort
from apnap.engine.mechanics.instructions.modal import Period
from apnap.engine.mechanics.one_shot.arrivals import ExiledFaceDown
from apnap.engine.mechanics.one_shot.zone_changes import Arrangement
from apnap.engine.mechanics.spells.chosen_costs import Worth
from apnap.engine.model.abilities import ActivationInstructions, Provisos, Timing
from apnap.engine.model.card import Layout
from apnap.engine.model.casting import WayToCast
from apnap.engine.model.event_terms import EventKind, Manner, Verb
from apnap.engine.model.notes import Chosen, Designation
from apnap.engine.model.rule_keys import RuleKey
from apnap.engine.model.tags import Tag
from apnap.engine.model.terms import EXILE, GRAVEYARD, MAIN2, UNTAP
from apnap.engine.phrases.characteristics import Aspect
from apnap.engine.phrases.event_patterns import Per
from apnap.engine.phrases.filters import ControlledBy, State, all_of
from apnap.engine.phrases.how_cast import CastBy
from apnap.engine.phrases.qualities import HasSubtype, Sort
from apnap.engine.phrases.relations import Bearing, CombatRelation
from apnap.engine.phrases.selectors import EVERYONE, THIS, YOU, All, Fixed
from apnap.engine.phrases.stats import Comparison, Stat
from apnap.engine.rules.dungeons import EntersRoom
from apnap.engine.storage.migrations.v1_notes import (
    card_type,
    cast_fact,
    label_of,
    memory_key,
    note_key,
)
from apnap.engine.turn.steps import Skipped

Fields = dict[str, Any]
Row = tuple[str, Fields]

_TERMS: Final[dict[tuple[str, str], Callable[[str], object]]] = {
    ("AbilityKind", "tag"): Tag,
    ("Activated", "tag"): Tag,
    ("Alike", "aspect"): Aspect,
    ("BecomeTime", "time"): Designation,
    ("Card", "layout"): Layout,
    ("Carrying", "word"): Bearing,
    ("CastWay", "name"): WayToCast,
    ("ChooseWord", "sort"): WordSort,
    ("Compare", "comparison"): Comparison,
    ("Crown", "name"): Designation,
    ("Designated", "name"): Designation,
    ("Extreme", "stat"): Stat,
    ("Flagged", "name"): memory_key,
    ("ForEach", "name"): memory_key,
    ("HasChosen", "key"): Chosen,
    ("HasStanding", "name"): Designation,
    ("HasStat", "comparison"): Comparison,
    ("HasStat", "stat"): Stat,
    ("InCombatWith", "relation"): CombatRelation,
    ("IsA", "sort"): Sort,
    ("MarkedEarlier", "name"): note_key,
    ("Modal", "once"): Period,
    ("Moves", "verb"): Verb,
    ("Noting", "name"): memory_key,
    ("Noting", "verb"): Verb,
    ("On", "kind"): EventKind,
    ("On", "once_per"): Per,
    ("OwnStats", "comparison"): Comparison,
    ("OwnStats", "other"): Stat,
    ("OwnStats", "stat"): Stat,
    ("Parity", "stat"): Stat,
    ("Perform", "name"): EventKind,
    ("Proclaim", "kind"): EventKind,
    ("Put", "order"): Arrangement,
    ("Recall", "name"): memory_key,
    ("Recalled", "name"): memory_key,
    ("Remember", "name"): memory_key,
    ("Ruled", "name"): RuleKey,
    ("Ruling", "name"): RuleKey,
    ("Shares", "aspect"): Aspect,
    ("SkipNext", "what"): Skipped,
    ("StatOf", "stat"): Stat,
    ("Status", "word"): State,
    ("TimeIs", "time"): Designation,
    ("Totalling", "stat"): Stat,
    ("UseObjects", "verb"): Spending,
    ("UseSome", "verb"): Spending,
    ("UseSome", "worth"): Worth,
    ("UseTotal", "event"): EventKind,
    ("UseTotal", "stat"): Stat,
    ("UseTotal", "verb"): Spending,
    ("Variety", "aspect"): Aspect,
}
"""The fields that keep their names, and only have their text read."""


def _ruling(old: Fields) -> Row:
    if old["name"].startswith("can't get "):
        return "CantGetCounters", {"kind": " ".join(old["name"].split()[2:-1])}
    return "Ruling", old


def _through_turn(old: Fields) -> Row:
    return "UntilNext", {"who": Fixed((old["turn"].seat,)), "through": True}


def event_detail(kind: str, verb: str) -> Fields:
    """The named field that an event's `verb` was, in a pattern or in the history."""
    if not verb or kind in ("venture", "lose game", "day or night"):
        return {}
    if kind == "move":
        return {"verb": Verb(verb)}
    if kind.endswith(" counters"):
        return {"counter": verb}
    if verb.isdigit():
        return {"amount": int(verb)}
    return {"tag": Tag(verb)} if kind == "activate" and verb != "mana" else {"manner": Manner(verb)}


def _on(old: Fields) -> Row:
    detail = event_detail(old["kind"], old.pop("verb", ""))
    return "On", old | detail


def _triggered(old: Fields) -> Row:
    """Its tag was a chapter's number, a room's exits, or the mark of a shared ability."""
    tag = old.pop("tag", "")
    if tag == "paid copies":
        old["shared"] = True
    elif tag and not tag.startswith("chapter "):
        room, *exits = tag.split(" > ")
        old["trigger"] = EntersRoom(room, tuple(exits))
    return "Triggered", old


def _additional_cost(old: Fields) -> Row:
    name = old.pop("name", "additional cost")
    return "AdditionalCost", old | {"name": cast_fact(name), "label": label_of(name)}


def _mark(old: Fields) -> Row:
    note = note_key(old.pop("name"))
    return "Mark", {"what": THIS, "note": note} | old


def _designate(old: Fields) -> Row:
    note, number = Designation(old.pop("name")), int(not old.pop("remove", False))
    return "Mark", old | {"note": note, "number": number}


def _has_note(old: Fields) -> Row:
    name = old["name"]
    if fact := cast_fact(name):
        return "CastWith", {"fact": fact, "label": label_of(name)}
    return "Designated", {"name": note_key(name)}


def _noted(old: Fields) -> Row:
    name = old.pop("name")
    if fact := cast_fact(name):
        return "TimesPaid", old | {"fact": fact}
    if name == "mana spent":
        return "ManaSpent", old
    if name.startswith("spent "):
        kind = name.removeprefix("spent ")
        return "ManaSpent", old | ({"color": int(kind)} if kind.isdigit() else {"source": kind})
    return "Noted", old | {"note": note_key(name)}


def _nth_cast(old: Fields) -> Row:
    return "CastInTurn", {"spells": all_of(old["what"], CastBy(YOU)), "nth": old["place_in_turn"]}


def _exile_face_down(old: Fields) -> Row:
    return "Put", old | {"to": EXILE, "how": (ExiledFaceDown(owner_looks=True),)}


def _unlocked_doors(old: Fields) -> Row:
    return "UnlockedDoors", {"among": All(all_of(HasSubtype("Room"), ControlledBy(YOU)))}


def _discards_to_exile(old: Fields) -> Row:
    return "GoesTo", {"zone": EXILE, "instead_of": GRAVEYARD, "verb": Verb.DISCARDED}


def _held_then(old: Fields) -> Row:
    pattern = old["pattern"]
    fields = {name: getattr(pattern, name) for name in ("kind", "subject", "counter")}
    return "On", fields | {"controller": old["who"]}


def _taken(old: Fields, *names: str) -> Fields:
    """Remove those of the fields that are there, and return them."""
    return {name: old.pop(name) for name in names if name in old}


def _activated(old: Fields) -> Row:
    instructions = _taken(old, "condition", "per_turn", "per_game", "anyone", "least_x")
    for timing in _taken(old, "instant", "sorcery"):
        instructions["timing"] = Timing[timing.upper()]
    changes = [OwnCost(change) for change in old.pop("discount", ())]
    old["modifiers"] = (*old.pop("aids", ()), *changes)
    return "Activated", old | {"activation": ActivationInstructions(**instructions)}


def _cast_way(old: Fields) -> Row:
    provisos = _taken(old, "any_mana", "spent_to")
    if "using" in old:
        provisos["using"] = WayToCast(old.pop("using"))
    return "CastWay", old | {"provisos": Provisos(**provisos)}


def _may_play(old: Fields) -> Row:
    kind = card_type(old.pop("slot", ""))
    return "MayPlay", old | {"card_type": kind}


def _counter_count(old: Fields) -> Row:
    return "HasCounter", old | {"comparison": Comparison(old["comparison"])}


_RESHAPED: Final[dict[str, Callable[[Fields], Row]]] = {
    "Activated": _activated,
    "AdditionalCost": _additional_cost,
    "CastWay": _cast_way,
    "CounterCount": _counter_count,
    "CreateTogether": lambda old: ("Together", old),
    "DealTogether": lambda old: ("Together", old),
    "AtStep": lambda old: ("AtStep", old | {"postcombat": old["step"] == MAIN2}),
    "Designate": _designate,
    "DiscardsToExile": _discards_to_exile,
    "DrawUpTo": lambda old: ("Draw", {"who": old["who"], "amount": old["most"], "up_to": True}),
    "EarlierSpells": lambda old: ("CastBefore", {"what": None, "spell": THIS, "who": EVERYONE}),
    "Except": lambda old: ("Except", {"pattern": old["pattern"], "manner": Manner(old["verb"])}),
    "ExileFaceDown": _exile_face_down,
    "HasNote": _has_note,
    "HeldThen": _held_then,
    "LevelOf": lambda old: ("Noted", {"note": Designation(old["name"]), "what": old["who"]}),
    "Mark": _mark,
    "MarkTurn": _mark,
    "MayPlay": _may_play,
    "Noted": _noted,
    "NotedOn": _noted,
    "NthCast": _nth_cast,
    "On": _on,
    "Ruling": _ruling,
    "SetNote": _mark,
    "SpentTo": lambda old: ("GoesTo", old | {"instead_of": GRAVEYARD}),
    "ThroughTurn": _through_turn,
    "ThroughUntap": lambda old: ("UntilNext", {"who": None, "step": UNTAP, "through": True} | old),
    "Triggered": _triggered,
    "UnlockedDoors": _unlocked_doors,
    "UntilYourStep": lambda old: ("UntilNext", old),
    "UntilYourTurn": lambda old: ("UntilNext", old),
}
"""The classes that were merged, or whose fields changed."""


def upgraded_node(name: str, fields: Fields) -> Row:
    """A row as version 2 has it. The nodes among its `fields` have been built already."""
    if name in _RESHAPED:
        name, fields = _RESHAPED[name](fields)
    for field, value in fields.items():
        if (name, field) in _TERMS:
            fields[field] = _TERMS[name, field](value)
    return name, fields
