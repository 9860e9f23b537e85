"""The client's calls for drafts and sealed pools, and taking part in one with a bot."""

from __future__ import annotations

import time
from collections.abc import Mapping

from msgspec.structs import replace

from apnap_protocol import drafts as wire
from apnap_protocol.drafts import DraftPhase, DraftSettings, DraftState
from apnap_protocol.messages import Code, Error, Message, Seated
from apnap_protocol.requests import Request
from apnap_sdk.bot import Bot, BotError
from apnap_sdk.bots import make_bot
from apnap_sdk.connection import PASSING, Connection, ServerError
from apnap_sdk.limited.consulting import ask_deck, ask_pick

_DEFAULTS = DraftSettings()
_RETURN = -3
"""The id of the request that takes the client back to its draft."""
_RETURN_SECONDS = 2.0


class Drafting(Connection):
    """A *source* is a set's code, "starter" for the built-in cube, or the text of a cube's list."""

    _draft: DraftState | None = None
    _way_to_draft: wire.OpenDraft | None = None  # while it is attended
    _returning_since: float | None = None

    @property
    def draft(self) -> DraftState:
        """The draft that the client attends, or attended last."""
        if self._draft is None:
            raise ServerError(Code.CONFLICT, "the client is not attending a draft")
        return self._draft

    async def drafts(self) -> wire.Drafts:
        reply: wire.Drafts = await self.request(wire.ListDrafts())
        return reply

    async def check_source(self, source: str) -> wire.SourceReport:
        reply: wire.SourceReport = await self.request(wire.CheckSource(source))
        return reply

    async def create_draft(self, source: str, settings: DraftSettings = _DEFAULTS) -> DraftState:
        return await self._attend_draft(wire.CreateDraft(source, settings))

    async def join_draft(self, draft: str, invite: str = "") -> DraftState:
        return await self._attend_draft(wire.JoinDraft(draft, invite), invite)

    async def open_draft(self, draft: str, invite: str = "") -> DraftState:
        """Return to one's seat, or look on."""
        return await self._attend_draft(wire.OpenDraft(draft, invite), invite)

    async def start_draft(self) -> None:
        """Bots take the empty seats."""
        await self.request(wire.StartDraft(self.draft.table.draft))

    async def leave_draft(self) -> None:
        await self.request(wire.LeaveDraft(self.draft.table.draft))

    async def remove_drafter(self, player: str) -> None:
        """The host sends away the player with this id, before the draft begins."""
        await self.request(wire.RemoveDrafter(self.draft.table.draft, player))

    async def pick_card(self, card: str) -> None:
        """Returns once the pick is stored."""
        state = self.draft
        await self.request(wire.PickCard(state.table.draft, len(state.pool) + 1, card))

    async def suggest_deck(self, main: Mapping[str, int] | None = None) -> dict[str, int]:
        """A whole deck from the pool, or lands for the spells of `main`."""
        request = wire.SuggestDeck(self.draft.table.draft, dict(main or {}))
        reply: wire.DeckSuggestion = await self.request(request)
        return reply.main

    async def build_deck(self, main: Mapping[str, int], ready: bool = True) -> None:
        await self.request(wire.BuildDeck(self.draft.table.draft, dict(main), ready))

    async def review_draft(self) -> wire.DraftReview:
        reply: wire.DraftReview = await self.request(wire.ReviewDraft(self.draft.table.draft))
        return reply

    async def play_draft(self, bot: Bot | type[Bot] | str = "heuristic") -> DraftState:
        """Make every pick and hand in a deck. Whatever the timer did first stands."""
        drafter = bot if isinstance(bot, Bot) else make_bot(bot)
        if (await self._attended_draft()).seat < 0:
            raise ServerError(Code.FORBIDDEN, "the client has no seat in this draft")
        waiting = (DraftPhase.OPEN, DraftPhase.PICKING)
        while True:
            await self.until(lambda: self.draft.pack or self.draft.table.phase not in waiting)
            state = self.draft
            if state.table.phase is DraftPhase.CLOSED:
                raise ServerError(Code.CONFLICT, "the draft has been closed")
            if state.deck:
                return state
            pack, pool = ([state.faces[n] for n in names] for names in (state.pack, state.pool))
            try:
                if pack:
                    await self.pick_card(ask_pick(drafter, pack, pool))
                else:
                    await self.build_deck(ask_deck(drafter, pool))
                    await self.until(lambda: self.draft.deck)
            except ServerError as error:
                if error.code is Code.BAD_DECK:
                    name = type(drafter).__name__
                    raise BotError(f"{name} built an illegal deck: {error}") from None
                if error.code is not Code.STALE:
                    raise
                await self.open_draft(state.table.draft)

    async def match_against(self, seat: int, bot: str = "heuristic") -> str:
        """The id of a new match, to `rejoin`. A player in that seat must ask for it as well."""
        state = await self._attended_draft()
        number = len(state.matches)
        await self.request(wire.PlaySeat(state.table.draft, seat, number, bot))
        await self.until(lambda: len(self.draft.matches) > number)
        return self.draft.matches[number]

    async def _attended_draft(self) -> DraftState:
        """It is attended again, if a match has been since."""
        return self.draft if self._way_to_draft else await self.open_draft(self.draft.table.draft)

    async def _attend_draft(self, request: Request, invite: str = "") -> DraftState:
        state: DraftState = await self.request(request)
        self._way_to_draft = wire.OpenDraft(state.table.draft, invite or state.table.invite)
        self._depart(Error(Code.CONFLICT, "the client has gone to a draft"))
        return self.draft

    def _depart(self, why: Error) -> None:
        """Forget the match that was attended."""

    def _take(self, message: Message) -> Request | None:
        if isinstance(message, DraftState):
            self._draft = message
        elif isinstance(message, wire.DraftChanged) and self._draft is not None:
            self._draft.table = message.table
        elif isinstance(message, Seated):
            self._way_to_draft = None
        if message.re == _RETURN and not (isinstance(message, Error) and message.code in PASSING):
            self._returning_since = None
            if isinstance(message, Error) and self._draft is not None:
                self._way_to_draft, self._draft.pack = None, []
                self._draft.table.phase = DraftPhase.CLOSED
        return None

    def _resumption(self) -> list[Request]:
        if self._way_to_draft is None:
            return []
        self._returning_since = time.monotonic()
        return [replace(self._way_to_draft, id=_RETURN)]

    def _overdue(self) -> Request | None:
        since = self._returning_since
        if since is None or time.monotonic() - since < _RETURN_SECONDS:
            return None
        return next(iter(Drafting._resumption(self)), None)
