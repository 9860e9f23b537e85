"""The client's calls for tournaments: entering one, following it, and organising one."""

from __future__ import annotations

import time

from msgspec.structs import replace

from apnap_protocol import tournaments as wire
from apnap_protocol.drafts import DraftState
from apnap_protocol.messages import Code, Error, Message, Seated
from apnap_protocol.requests import Request
from apnap_protocol.tournaments import Score, Stage, TournamentSettings, TournamentState
from apnap_sdk.connection import PASSING, ServerError
from apnap_sdk.drafting import Drafting

_DEFAULTS = TournamentSettings()
_RETURN = -4
"""The id of the request that takes the client back to its tournament."""
_RETURN_SECONDS = 2.0


class Competing(Drafting):
    """The calls that name no tournament are about the one that was opened last."""

    _tournament: TournamentState | None = None
    _way_to_tournament: wire.OpenTournament | None = None  # while it is attended
    _asked_back: float | None = None
    _last_duty = ""

    @property
    def tournament(self) -> TournamentState:
        """It is kept up to date for as long as the client attends it, and no match or draft."""
        if self._tournament is None:
            raise ServerError(Code.CONFLICT, "the client has not opened a tournament")
        return self._tournament

    @property
    def entrant(self) -> int | None:
        """This client's number in the tournament, if it has entered."""
        own, entrants = self.welcome.player, self.tournament.entrants
        return next((number for number, who in entrants.items() if who.player == own), None)

    @property
    def _id(self) -> str:
        return self.tournament.info.tournament

    async def tournaments(self) -> wire.Tournaments:
        reply: wire.Tournaments = await self.request(wire.ListTournaments())
        return reply

    async def create_tournament(
        self, settings: TournamentSettings = _DEFAULTS, source: str = ""
    ) -> TournamentState:
        """As its organiser. With a `source` it is a draft, or sealed."""
        return await self._attend_tournament(wire.CreateTournament(settings, source))

    async def open_tournament(self, tournament: str, invite: str = "") -> TournamentState:
        return await self._attend_tournament(wire.OpenTournament(tournament, invite))

    async def enter_tournament(self, tournament: str, deck: str = "", invite: str = "") -> None:
        """Open it and register, or change lists. A limited event needs no deck, nor does a player
        who comes back from a drop."""
        await self.open_tournament(tournament, invite)
        await self.request(wire.EnterTournament(tournament, deck, invite))

    async def leave_tournament(self) -> None:
        await self.request(wire.LeaveTournament(self._id))

    async def registered_list(self, entrant: int) -> wire.RegisteredList:
        request = wire.GetList(self._id, entrant, self.tournament.invite)
        reply: wire.RegisteredList = await self.request(request)
        return reply

    async def standings_csv(self) -> str:
        request = wire.GetStandingsCsv(self._id, self.tournament.invite)
        reply: wire.StandingsCsv = await self.request(request)
        return reply.text

    # For the organiser

    async def enter_bots(self, count: int, deck: str = "", bot: str = "heuristic") -> None:
        """Enter the server's own bots, until there are `count` of them."""
        await self.request(wire.EnterBots(self._id, count, bot, deck))

    async def start_tournament(self) -> None:
        await self.request(wire.StartTournament(self._id))

    async def begin_round(self, number: int) -> None:
        await self.request(wire.BeginRound(self._id, number))

    async def extend_round(self, number: int, seconds: int) -> None:
        """`seconds` is the round's whole extension, with any earlier one."""
        await self.request(wire.ExtendRound(self._id, number, seconds))

    async def drop_entrant(self, entrant: int, dropped: bool = True) -> None:
        await self.request(wire.DropEntrant(self._id, entrant, dropped))

    async def set_score(self, pairing: int, score: Score) -> None:
        """`pairing` is an index in `tournament.pairings`."""
        await self.request(wire.SetScore(self._id, pairing, score))

    async def open_lists(self) -> None:
        await self.request(wire.OpenLists(self._id))

    async def end_tournament(self) -> None:
        await self.request(wire.EndTournament(self._id))

    # Following it

    async def next_duty(self) -> str | None:
        """Wait for a draft or a match of this client's, and return its id; None at the end.

        It is a draft if the tournament's stage is then `drafting`. No id is given twice.
        """
        while True:
            if self._way_to_tournament is None:
                await self.open_tournament(self._id, self.tournament.invite)
            await self.until(
                lambda: self._duty() or self._is_over() or self._way_to_tournament is None
            )
            if duty := self._duty():
                self._last_duty, self._way_to_tournament = duty, None
                return duty
            if self._is_over():
                return None

    def _is_over(self) -> bool:
        return self.tournament.info.stage.is_over

    def _duty(self) -> str:
        state, own, duty = self.tournament, self.entrant, ""
        if own is None or state.entrants[own].dropped:
            return ""
        if state.info.stage is Stage.DRAFTING:
            duty = state.entrants[own].draft
        elif state.info.stage is Stage.PLAYING:
            duty = next((p.match for p in state.pairings if not p.score and own in p.players), "")
        return "" if duty == self._last_duty else duty

    async def _attend_tournament(self, request: Request) -> TournamentState:
        self._way_to_draft = self._way_to_tournament = None
        self._depart(Error(Code.CONFLICT, "the client has gone to a tournament"))
        once = isinstance(request, wire.CreateTournament)
        state: TournamentState = await self.request(request, repeatable=not once)
        return state

    def _take(self, message: Message) -> Request | None:
        if isinstance(message, TournamentState):
            self._tournament = message
            self._way_to_tournament = wire.OpenTournament(message.info.tournament, message.invite)
        elif isinstance(message, wire.TournamentChanged) and self._tournament is not None:
            if message.info.tournament == self._id:
                wire.apply_changes(self._tournament, message)
        elif isinstance(message, Seated | DraftState):
            self._way_to_tournament = None
        if message.re == _RETURN and not (isinstance(message, Error) and message.code in PASSING):
            self._asked_back = None
            if isinstance(message, Error):
                self._way_to_tournament = None
        return super()._take(message)

    def _resumption(self) -> list[Request]:
        return super()._resumption() + self._return_to_tournament()

    def _return_to_tournament(self) -> list[Request]:
        if self._way_to_tournament is None:
            self._asked_back = None
            return []
        self._asked_back = time.monotonic()
        return [replace(self._way_to_tournament, id=_RETURN)]

    def _overdue(self) -> Request | None:
        since = self._asked_back
        if since is None or time.monotonic() - since < _RETURN_SECONDS:
            return super()._overdue()
        return next(iter(self._return_to_tournament()), None)
