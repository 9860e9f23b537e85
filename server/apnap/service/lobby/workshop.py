"""Serves a deck builder: searches, rulings, exports, and which decks fit a format."""

from collections.abc import Callable
from functools import partial

from apnap.cards import builtin, faces
from apnap.cards.decks import check_deck, exports
from apnap.cards.decks.commanders import can_command
from apnap.cards.errors import CardDataError, DeckError, QueryError, UnknownCard
from apnap.cards.library import Library
from apnap.cards.search import CardIndex
from apnap.service.cluster.commands import Person
from apnap.service.edge.session import Session
from apnap.service.lobby.shelf import Shelf, check_format
from apnap.service.lobby.turns import Turns
from apnap.service.refusals import Refused
from apnap.service.storage.players import DeckStore
from apnap.service.tasks import log
from apnap_protocol import building
from apnap_protocol.messages import Code, Message


class Workshop:
    def __init__(self, library: Library, turns: Turns, shelf: Shelf, decks: DeckStore) -> None:
        self._library, self._turns, self._shelf, self._decks = library, turns, shelf, decks

    async def prepare(self) -> None:
        """So that the first search is as quick as the rest."""
        await self._turns.run("", "", partial(CardIndex.of, self._library))
        await self._turns.run("", "", self._library.known_refusals)

    async def serve(
        self, session: Session, person: Person, request: building.BuildingRequest
    ) -> Message:
        work: Callable[[], Message]
        match request:
            case building.FitDecks():
                return await self._misfits(session, person, request.format)
            case building.SearchCards():
                if not CardIndex.is_made(self._library):
                    await self.prepare()  # in one queue, so that many searches make one index
                work = partial(self._search, request)
            case building.GetRulings():
                work = partial(self._rulings, request.name)
            case building.ExportDeck():
                check_format(request.format)
                work = partial(self._export, request)
            case building.OpenDeckLink():
                work = partial(_shared, request.link)
        try:
            return await self._turns.run(session.origin.id, person.player, work)
        except QueryError as error:
            raise Refused(Code.MALFORMED, str(error)) from None
        except UnknownCard as error:
            raise Refused(Code.NOT_FOUND, str(error)) from None
        except DeckError as error:
            raise Refused(Code.BAD_DECK, str(error)) from None
        except CardDataError as error:
            log.error("cannot read the rulings", extra={"error": str(error)})
            raise Refused(Code.INTERNAL, "the server's rulings cannot be read") from None

    async def _misfits(self, session: Session, person: Person, name: str) -> building.Misfits:
        saved = {deck.title: deck.text for deck in await self._decks.decks(person.player)}
        return building.Misfits(
            name,
            await self._shelf.faults(session, {title: title for title in builtin.DECKS}, name),
            await self._shelf.faults(session, saved, name),
        )

    def _search(self, request: building.SearchCards) -> building.Cards:
        refusals = self._library.known_refusals()
        found = CardIndex.of(self._library).search(request.query, refusals)
        page = [card.name for card in found[request.offset : request.offset + request.limit]]
        return building.Cards(len(found), [self._found(n, refusals.get(n, "")) for n in page])

    def _found(self, name: str, refusal: str) -> building.FoundCard:
        record = self._library.record(name)
        printed = record.printed
        return building.FoundCard(
            name,
            [faces.shown(face) for face in printed.faces],
            faces.mana_value(printed),
            printed.identity,
            can_command(record) or "Background" in printed.faces[0].type_line,
            refusal,
        )

    def _rulings(self, name: str) -> building.Rulings:
        rulings = [building.Ruling(*ruling) for ruling in self._library.rulings(name)]
        return building.Rulings(self._library.record(name).name, rulings)

    def _export(self, request: building.ExportDeck) -> building.DeckExport:
        library, named = self._library, request.deck.strip().lower()
        text = builtin.deck_text(named) if named in builtin.DECKS else request.deck
        deck = check_deck(library, request.deck, request.format)
        if not (deck.main or deck.sideboard or deck.commanders):
            raise DeckError("there is nothing to export:", deck.problems)
        code = exports.link_code(request.title or deck.title, request.format, text)
        return building.DeckExport(
            exports.arena_text(library, deck), exports.mtgo_text(library, deck), f"deck/{code}"
        )


def _shared(link: str) -> building.SharedDeck:
    return building.SharedDeck(*exports.read_link(link))
