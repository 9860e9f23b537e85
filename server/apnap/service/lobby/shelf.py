"""The node's card library as the lobby uses it. Checks may compile cards, so they take turns."""

from collections.abc import Callable, Mapping
from functools import cached_property, partial
from typing import TypeVar

from apnap.cards import builtin
from apnap.cards.decks import check_deck
from apnap.cards.errors import CardsError
from apnap.cards.formats import FORMATS
from apnap.cards.library import Library
from apnap.cards.naming import find_names
from apnap.engine.model.terms import MANA_LETTERS, names_in
from apnap.service.accounts.tokens import hashed
from apnap.service.edge.session import Session
from apnap.service.lobby.turns import Turns
from apnap.service.matches import decks
from apnap.service.refusals import Refused
from apnap_protocol.messages import Code, DeckEntry, DeckReport, Names

T = TypeVar("T")
MAX_REMEMBERED, MAX_VERDICTS = 256, 20_000


def check_format(name: str) -> None:
    if name not in FORMATS:
        raise Refused(Code.NOT_FOUND, f"the formats are {', '.join(FORMATS)}")


class Shelf:
    def __init__(self, library: Library, turns: Turns) -> None:
        self._library, self._turns = library, turns
        self._packed: dict[tuple[str, str, str], bytes] = {}  # the most recently used come last
        self._faults: dict[tuple[str, str, str], str] = {}

    @property
    def builtin_only(self) -> bool:
        return not self._library.has_card_data

    @property
    def size(self) -> int:
        """How many cards can be played, or 0 while they are being counted."""
        return self._library.supported_count() or 0

    @cached_property
    def builtin_decks(self) -> list[DeckEntry]:
        entries = []
        for name, deck in builtin.DECKS.items():
            colors = 0
            for card in deck.main + deck.commanders:
                colors |= card.identity or card.faces[0].colors
            letters = "".join(names_in(colors, MANA_LETTERS))
            description = builtin.DESCRIPTIONS[name]
            entries.append(DeckEntry(name, builtin.deck_text(name), description, letters))
        return entries

    async def packed(self, session: Session, text: str, format_name: str) -> bytes:
        """A playable deck, as it is stored with a match."""
        check_format(format_name)
        key = (text, format_name, self._library.edition)
        deck = self._packed.pop(key, None)  # a known deck does not wait behind others' checks
        if deck is None:
            try:
                deck = await self._check(session, partial(self._pack, text, format_name))
            except CardsError as error:
                raise Refused(Code.BAD_DECK, str(error)) from None
        self._packed[key] = deck
        if len(self._packed) > MAX_REMEMBERED:
            del self._packed[next(iter(self._packed))]
        return deck

    async def faults(
        self, session: Session, texts: Mapping[str, str], format_name: str
    ) -> dict[str, str]:
        """By title, the first fault of each deck that has one."""
        check_format(format_name)
        found = {}
        for title, text in texts.items():
            key = (hashed(text), format_name, self._library.edition)
            fault = self._faults.pop(key, None)
            if fault is None:
                fault = await self._check(session, partial(self._fault, text, format_name))
            self._faults[key] = found[title] = fault
            if len(self._faults) > MAX_VERDICTS:
                del self._faults[next(iter(self._faults))]
        return {title: fault for title, fault in found.items() if fault}

    async def any_deck(self, session: Session, format_name: str) -> str:
        """The name of a built-in deck that fits the format."""
        faults = await self.faults(session, {name: name for name in builtin.DECKS}, format_name)
        fitting = [name for name in builtin.DECKS if name not in faults]
        if not fitting:
            raise Refused(Code.BAD_DECK, "by the card data, no built-in deck fits this format")
        return fitting[0]

    async def report(self, session: Session, text: str, format_name: str) -> DeckReport:
        check_format(format_name)
        return await self._check(session, partial(self._report, text, format_name))

    async def names(self, session: Session, text: str, limits: list[str]) -> Names:
        return Names(await self._check(session, partial(find_names, self._library, text, limits)))

    async def _check(self, session: Session, check: Callable[[], T]) -> T:
        assert session.person is not None
        return await self._turns.run(session.origin.id, session.person.player, check)

    def _pack(self, text: str, format_name: str) -> bytes:
        return decks.pack(check_deck(self._library, text, format_name).deck())

    def _fault(self, text: str, format_name: str) -> str:
        return next(iter(check_deck(self._library, text, format_name).faults()), "")[:500]

    def _report(self, text: str, format_name: str) -> DeckReport:
        found = check_deck(self._library, text, format_name)
        faces = {
            name: decks.face(self._library.card(name))
            for name in [*found.commanders, *found.main, *found.sideboard]
            if name not in found.unknown and name not in found.unsupported
        }
        return DeckReport(
            found.playable is not None,
            found.title,
            dict(found.main),
            dict(found.sideboard),
            found.commanders,
            found.unknown,
            found.unsupported,
            found.problems,
            found.notes,
            faces,
        )
