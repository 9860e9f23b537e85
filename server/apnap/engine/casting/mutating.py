"""Mutating creature spells (702.140)."""

from __future__ import annotations

from typing import Final

from apnap.engine.model import ask
from apnap.engine.model.aims import Aims
from apnap.engine.model.event_terms import EventKind
from apnap.engine.model.events import Event
from apnap.engine.model.game import Game
from apnap.engine.model.node import Play
from apnap.engine.model.notes import Note
from apnap.engine.model.objects import Obj
from apnap.engine.model.terms import CREATURE
from apnap.engine.phrases.filters import Non, OwnedBy, all_of
from apnap.engine.phrases.players import OwnerOf
from apnap.engine.phrases.qualities import HasSubtype, HasType
from apnap.engine.phrases.references import Target
from apnap.engine.phrases.selectors import THIS, All
from apnap.engine.rules.merging import merge
from apnap.engine.rules.pipeline import announce

_HOSTS: Final = All(all_of(HasType(CREATURE), Non(HasSubtype("Human")), OwnedBy(OwnerOf(THIS))))
MUTATING_AIMS: Final = Aims(Target(0, _HOSTS))
"""Rule 702.140a."""


def mutate(game: Game, spell: Obj, host: Obj) -> Play[None]:
    """Rules 702.140c and 702.140d."""
    prompt = f"Put {game.name_of(spell.id)} on top of {game.name_of(host.id)}, or under it?"
    places = ["On top", "Under"]
    place = yield from ask.pick_word(game, spell.controller, prompt, places, spell.id, "mutate")
    merge(game, spell, host, on_top=place == 0)
    host.note(Note.MUTATIONS, host.notes.get(Note.MUTATIONS, 0) + 1)
    announce(game, Event(EventKind.MUTATE, host.id, host.controller))
