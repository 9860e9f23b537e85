"""Venturing (701.49), and the dungeons (309): each room, what it does, and where it leads."""

from __future__ import annotations

from functools import cache

from apnap.engine.mechanics.actions.venture import Venture
from apnap.engine.model.abilities import Spell, Triggered
from apnap.engine.model.card import Face
from apnap.engine.model.event_terms import EventKind
from apnap.engine.model.kinds import Effect
from apnap.engine.model.notes import Designation
from apnap.engine.model.terms import COMMAND
from apnap.engine.phrases.event_patterns import On
from apnap.engine.phrases.selectors import ACTOR
from apnap.engine.rules.dungeons import EntersRoom
from apnap.oracle.grammar.phrases.conditions import has_standing
from apnap.oracle.grammar.sentences.clauses import act
from apnap.oracle.parsing.parser import phrases
from apnap.oracle.printed import Refusal
from apnap.oracle.reading import read_paragraph
from apnap.oracle.resolving.discourse import Setting
from apnap.oracle.resolving.pronouns import HOLE, Finished

_TREASURE = "Create a Treasure token."
DUNGEONS = {
    "Undercity": {
        "Secret Entrance > Forge > Lost Well": "Search your library for a basic land card, reveal "
        "it, put it into your hand, then shuffle.",
        "Forge > Trap! > Arena": "Put two +1/+1 counters on target creature.",
        "Lost Well > Arena > Stash": "Scry 2.",
        "Trap! > Archives": "Target player loses 5 life.",
        "Arena > Archives > Catacombs": "Goad target creature.",
        "Stash > Catacombs": _TREASURE,
        "Archives > Throne of the Dead Three": "Draw a card.",
        "Catacombs > Throne of the Dead Three": "Create a 4/1 black Skeleton creature token with "
        "menace.",
        "Throne of the Dead Three": "Reveal the top ten cards of your library. Put a creature card "
        "from among them onto the battlefield with three +1/+1 counters on it. It gains hexproof "
        "until your next turn. Then shuffle.",
    },
    "Lost Mine of Phandelver": {
        "Cave Entrance > Goblin Lair > Mine Tunnels": "Scry 1.",
        "Goblin Lair > Storeroom > Dark Pool": "Create a 1/1 red Goblin creature token.",
        "Mine Tunnels > Dark Pool > Fungi Cavern": _TREASURE,
        "Storeroom > Temple of Dumathoin": "Put a +1/+1 counter on target creature.",
        "Dark Pool > Temple of Dumathoin": "Each opponent loses 1 life. You gain 1 life.",
        "Fungi Cavern > Temple of Dumathoin": "Target creature gets -4/-0 until your next turn.",
        "Temple of Dumathoin": "Draw a card.",
    },
    "Dungeon of the Mad Mage": {
        "Yawning Portal > Dungeon Level": "You gain 1 life.",
        "Dungeon Level > Goblin Bazaar > Twisted Caverns": "Scry 1.",
        "Goblin Bazaar > Lost Level": _TREASURE,
        "Twisted Caverns > Lost Level": "Target creature can't attack until your next turn.",
        "Lost Level > Runestone Caverns > Muiral's Graveyard": "Scry 2.",
        "Runestone Caverns > Deep Mines": "Exile the top two cards of your library. You may play "
        "them for as long as they remain exiled.",
        "Muiral's Graveyard > Deep Mines": "Create two 1/1 black Skeleton creature tokens.",
        "Deep Mines > Mad Wizard's Lair": "Scry 3.",
        "Mad Wizard's Lair": "Draw three cards and reveal them. You may cast one of them "
        "without paying its mana cost.",
    },
    "Tomb of Annihilation": {
        "Trapped Entry > Veils of Fear > Oubliette": "Each player loses 1 life.",
        "Veils of Fear > Sandfall Cell": "Each player loses 2 life unless they discard a card.",
        "Sandfall Cell > Cradle of the Death God": "Each player loses 2 life unless they sacrifice "
        "an artifact, creature, or land.",
        "Oubliette > Cradle of the Death God": "Discard a card. Sacrifice an artifact, a creature, "
        "and a land.",
        "Cradle of the Death God": "Create a legendary 4/4 black God Horror creature token with "
        "deathtouch named The Atropal.",
    },
}


def _room(route: str, text: str) -> Finished:
    (spell,) = read_paragraph(text, Setting(), "spell")
    assert isinstance(spell, Spell)
    name, *exits = route.split(" > ")
    entered = EntersRoom(name, tuple(exits))
    return Finished(Triggered(entered, spell.effect, zone=COMMAND, printed=f"{name}: {text}"))


@cache
def dungeon(name: str) -> Face | None:
    try:
        return Face(name, abilities=tuple([_room(*room) for room in DUNGEONS[name].items()]))
    except Refusal:
        return None


@act("venture into the dungeon")
def venture() -> Effect | None:
    faces = [dungeon(name) for name in DUNGEONS if name != "Undercity"]
    return Venture(ACTOR, tuple([face for face in faces if face])) if all(faces) else None


phrases(
    "standing", {"('ve|have|has) completed a dungeon": has_standing(Designation.THROUGH_A_DUNGEON)}
)
phrases("deed", {"complete(s) a dungeon": On(EventKind.COMPLETE_DUNGEON, player=HOLE)})
phrases("deed", {"venture(s) into the dungeon": On(EventKind.VENTURE, player=HOLE)})
