"""Requests about drafts, which any node checks and prepares before they go to the owner."""

from collections.abc import Callable
from functools import partial
from typing import TypeVar

from msgspec.structs import replace

from apnap.cards.builtin.cube import CUBE_NAME, CUBE_TITLE
from apnap.cards.cubes import Cube
from apnap.cards.errors import CardsError
from apnap.cards.library import Library
from apnap.cards.supplies import supply_of
from apnap.limited.pods import deal, most_seats
from apnap.service.accounts.tokens import is_id
from apnap.service.cluster.commands import SPECTATOR, Person
from apnap.service.config import SERVER_BOTS
from apnap.service.drafts.draft import OVER
from apnap.service.drafts.opening import CHANCE, new_draft
from apnap.service.drafts.orders import check_entry
from apnap.service.drafts.stock import open_stock, pack_stock
from apnap.service.drafts.store import DraftStore
from apnap.service.edge.session import Session
from apnap.service.lobby.quotas import SEAT_BYTES, Quotas
from apnap.service.lobby.tables import check_best_of
from apnap.service.lobby.turns import Turns
from apnap.service.refusals import Refused, one_line
from apnap_protocol import drafts
from apnap_protocol.messages import Code, Message
from apnap_protocol.views import NOBODY

T = TypeVar("T")
MAX_UNFINISHED = 10
"""Drafts for one player."""
MAX_REMEMBERED = 16
MATCH_BYTES = 4 * SEAT_BYTES
"""About what two limited decks and their replay come to."""


class DraftDesk:
    def __init__(self, library: Library, turns: Turns, store: DraftStore, quotas: Quotas) -> None:
        self._library, self._turns, self._store, self._quotas = library, turns, store, quotas
        self._stocks: dict[tuple[str, str], bytes] = {}  # the most recently used come last

    async def serve(
        self, session: Session, person: Person, request: drafts.DraftRequest
    ) -> Message | None:
        """None if the reply will come from the draft's owner."""
        if isinstance(request, drafts.ListDrafts):
            sources = await self._in_turn(session, self._sources)
            own = await self._store.own(person.player)
            return drafts.Drafts(await self._store.listed(), own, sources)
        if isinstance(request, drafts.CheckSource):
            return await self._in_turn(session, partial(self._report, request.source))
        if isinstance(request, drafts.CreateDraft):
            await self._create(session, person, request)
        else:
            await self._pass_on(session, person, request)
        return None

    async def stock(self, session: Session, source: str) -> bytes:
        """A checked set or cube, as it is stored with a draft or an event."""
        key = (source, self._library.edition)
        stock = self._stocks.pop(key, None) or await self._in_turn(
            session, lambda: pack_stock(supply_of(self._library, source))
        )
        self._stocks[key] = stock
        if len(self._stocks) > MAX_REMEMBERED:
            del self._stocks[next(iter(self._stocks))]
        return stock

    async def stock_for_event(
        self, session: Session, source: str, *, sealed: bool
    ) -> tuple[str, bytes]:
        """With its title. It is refused unless it can fill a table."""
        stock = await self.stock(session, source)
        product = await self._in_turn(session, lambda: open_stock(stock).product)
        await self._in_turn(session, partial(deal, product, 2, CHANCE, sealed=sealed))
        return product.title, stock

    async def _in_turn(self, session: Session, work: Callable[[], T]) -> T:
        assert session.person is not None
        try:
            return await self._turns.run(session.origin.id, session.person.player, work)
        except CardsError as error:
            raise Refused(Code.BAD_DECK, str(error)) from None

    def _sources(self) -> dict[str, str]:
        sets = sorted(self._library.boosters().values(), key=lambda boosters: boosters.title)
        return {CUBE_NAME: CUBE_TITLE} | {boosters.code: boosters.title for boosters in sets}

    def _report(self, source: str) -> drafts.SourceReport:
        supply = supply_of(self._library, source)
        product = supply.product
        cards = len(product.cards if isinstance(product, Cube) else product.names())
        return drafts.SourceReport(
            product.title,
            cards,
            most_seats(product, sealed=False),
            most_seats(product, sealed=True),
            supply.unknown,
            supply.unsupported,
            supply.notes,
        )

    async def _check_player(self, player: str) -> None:
        if sum(t.phase not in OVER for t in await self._store.own(player)) >= MAX_UNFINISHED:
            raise Refused(Code.LIMIT, f"you have {MAX_UNFINISHED} unfinished drafts: leave one")

    async def _create(self, session: Session, person: Person, request: drafts.CreateDraft) -> None:
        title = "" if session.muted else one_line(request.settings.title)
        settings = replace(request.settings, title=title)
        quotas, origin = self._quotas, session.origin
        check_best_of(settings.best_of)
        quotas.check_node()
        await self._check_player(person.player)
        stock = await self.stock(session, request.source)
        new = await self._in_turn(session, partial(new_draft, stock, settings, person, origin.id))
        quotas.check_address(origin)
        await quotas.store(origin, sum(map(len, new.fields.values())) + SEAT_BYTES)
        await self._store.add(new)
        session.attend(new.hosted, SPECTATOR)
        session.command(drafts.OpenDraft(new.hosted, id=request.id))

    async def _pass_on(self, session: Session, person: Person, request: drafts.SeatRequest) -> None:
        record = await self._store.record(request.draft) if is_id(request.draft) else None
        if record is None:
            await self._store.unlist(request.draft, person.player)  # as after a restore
            raise Refused(Code.NOT_FOUND, "there is no such draft; it may have expired")
        if isinstance(request, drafts.OpenDraft | drafts.JoinDraft):
            check_entry(record, person, request)
            if isinstance(request, drafts.JoinDraft) and record.seat_of(person.player) == NOBODY:
                await self._check_player(person.player)
                if await self._store.is_blocked(record, person.player):
                    raise Refused(Code.FORBIDDEN, "this table's host does not play with you")
            if session.attending != request.draft:
                session.attend(request.draft, SPECTATOR)
        elif isinstance(request, drafts.PlaySeat) and request.seat != NOBODY:
            if request.bot not in SERVER_BOTS:
                raise Refused(Code.NOT_FOUND, f"the bots are {', '.join(SERVER_BOTS)}")
            self._quotas.check_node()
            await self._quotas.check_player(person.player)
            await self._quotas.store(session.origin, MATCH_BYTES)
        session.ask(request.draft, request)
