"""Searching every card that a deck can hold, with the common parts of Scryfall's syntax."""

from collections.abc import Container
from typing import ClassVar
from weakref import WeakKeyDictionary

from apnap.cards import builtin
from apnap.cards.library import Library
from apnap.cards.names import loose
from apnap.cards.search.entries import Entry, entry_of
from apnap.cards.search.query import ORDERS, Query
from apnap.engine.model.limits import pause

_STEP = 2000


class CardIndex:
    """It takes about a second to make, in steps that can pause."""

    _made: ClassVar["WeakKeyDictionary[Library, CardIndex]"] = WeakKeyDictionary()

    @classmethod
    def is_made(cls, library: Library) -> bool:
        return library in cls._made and cls._made[library]._edition == library.edition

    @classmethod
    def of(cls, library: Library) -> "CardIndex":
        if not cls.is_made(library):
            cls._made[library] = cls(library)
        return cls._made[library]

    def __init__(self, library: Library) -> None:
        self._edition = library.edition
        names = dict.fromkeys([*library.names(), *builtin.CARDS])
        parts: tuple[list[Entry], list[Entry]] = ([], [])
        for record in map(library.record, names):
            if not record.why_no_deck_card():
                parts[not record.is_tournament_card()].append(entry_of(record))
        by_name = [sorted(part, key=lambda card: card.names.split("|", 2)[1]) for part in parts]
        self._entries = by_name[0] + by_name[1]  # cards that no format has come last

    def search(self, text: str, refused: Container[str] = ()) -> list[Entry]:
        """A card whose name was typed leads, and then those that begin so.

        `is:playable` leaves out the `refused`. Raises `QueryError`.
        """
        query = Query(text, lambda card: card.name not in refused)
        found: list[Entry] = []
        for start in range(0, len(self._entries), _STEP):
            pause()
            found += filter(query.test, self._entries[start : start + _STEP])
        if key := ORDERS.get(query.order):
            found.sort(key=key)
        if typed := loose("".join(query.words)):
            whole, begun = f"|{typed}|", f"|{typed}"
            lead = whole if query.order else begun
            leading = [card for card in found if lead in card.names]
            leading.sort(
                key=lambda card: (not card.names.startswith(whole), whole not in card.names)
            )
            found = leading + [card for card in found if lead not in card.names]
        return found
