"""The async client: the lobby's verbs, a mirror of the match, and playing it with a bot."""

from __future__ import annotations

import asyncio
import contextlib
import time
from collections.abc import Awaitable, Callable, Sequence
from functools import cached_property
from inspect import iscoroutinefunction
from typing import TypeVar, cast

from msgspec.structs import replace

from apnap_protocol import messages, requests
from apnap_protocol.codec import decode_replay
from apnap_protocol.community import Challenge
from apnap_protocol.messages import Code, Error, Message
from apnap_protocol.requests import Request
from apnap_protocol.tables import Flow, Phase, Replay, Settings, Table
from apnap_protocol.tournaments import Stage, TournamentState
from apnap_protocol.views import NOBODY, LogEvent
from apnap_sdk import hooks
from apnap_sdk.bot import Bot
from apnap_sdk.bots import make_bot
from apnap_sdk.building import Building
from apnap_sdk.community import Community
from apnap_sdk.competing import Competing
from apnap_sdk.connection import PASSING, ServerError
from apnap_sdk.consulting import consult_async
from apnap_sdk.mirror import Mirror
from apnap_sdk.view import View
from apnap_sdk.waiting import settled

T = TypeVar("T")
RESEND_SECONDS = 2.0
_DEFAULTS = Settings()
_RETURN = -2
"""The id of the request that takes the client back to its match."""
_LOG = -5
"""The id of the request for the lines that a snapshot left out."""


class Client(Competing, Community, Building):
    """Use it with `async with`. It attends one match at a time, which `mirror` follows.

    A *deck* is a built-in deck's name or the text of a list.
    """

    _answer: requests.Answer | None = None  # sent, and not yet acknowledged
    _refusal: Error | None = None
    _sent = 0.0
    _entry: requests.Rejoin | requests.Watch | None = None  # the way back into the match
    _watching: requests.Watch | None = None
    _returning = False
    _queued: requests.Enqueue | None = None
    _following = False
    _log_due: float | None = None  # when to ask for the earlier lines, or to ask again
    _rematching = ""  # the match that this client has asked to play again

    @cached_property
    def mirror(self) -> Mirror:
        return Mirror()

    @property
    def table(self) -> Table:
        if self.mirror.table is None:
            raise ServerError(Code.CONFLICT, "the client is not attending a match")
        return self.mirror.table

    # The lobby

    async def tables(self, follow: bool = False) -> messages.Lobby:
        """With `follow`, `listeners` hear each change and the lobby's chat."""
        self._following = follow
        return cast(messages.Lobby, await self.request(requests.ListTables(follow)))

    async def profile(self) -> messages.Profile:
        return cast(messages.Profile, await self.request(requests.GetProfile()))

    async def rename(self, name: str) -> None:
        await self.request(requests.Rename(name))

    async def decks(self) -> messages.Decks:
        return cast(messages.Decks, await self.request(requests.ListDecks()))

    async def save_deck(self, title: str, text: str) -> None:
        await self.request(requests.SaveDeck(title, text))

    async def delete_deck(self, title: str) -> None:
        await self.request(requests.DeleteDeck(title))

    async def find_names(self, text: str, limits: Sequence[str] = ()) -> dict[str, str]:
        """Card names that hold `text`, each with its type line."""
        reply = await self.request(requests.FindNames(text, list(limits)))
        return cast(messages.Names, reply).names

    async def check_deck(self, deck: str, format_name: str = "freeform") -> messages.DeckReport:
        return cast(messages.DeckReport, await self.request(requests.CheckDeck(deck, format_name)))

    async def replay_file(self, match: str, invite: str = "", token: str = "") -> bytes:
        reply: messages.ReplayData = await self.request(requests.GetReplay(match, invite, token))
        return reply.data

    async def replay(self, match: str, invite: str = "", token: str = "") -> Replay:
        return decode_replay(await self.replay_file(match, invite, token))

    # Getting to a table

    async def create(
        self, deck: str, settings: Settings = _DEFAULTS, *, bots: bool = False
    ) -> Table:
        """A person's table takes programs only with `bots`.

        If a reply is lost, the table that it opened closes itself after its grace period.
        """
        return await self._enter(requests.Create(deck, settings, bots))

    async def challenge(self, who: str, deck: str, settings: Settings = _DEFAULTS) -> Table:
        """Open a table for one player, by name or id. It finishes unplayed if they decline."""
        return await self._enter(Challenge(who, deck, settings))

    async def join(self, match: str, deck: str, invite: str = "", seat: int = NOBODY) -> Table:
        return await self._enter(requests.Join(match, deck, invite, seat))

    async def rejoin(self, match: str, token: str = "") -> Table:
        """By the seat's token, or else by this client's identity."""
        return await self._enter(requests.Rejoin(match, token))

    async def watch(self, match: str, invite: str = "") -> Table:
        self._watching = requests.Watch(match, invite)
        return await self._enter(self._watching)

    async def quick_match(
        self, deck: str, format_name: str = "freeform", best_of: int = 1, *, bots: bool = False
    ) -> Table:
        """Wait in the queue for a rated duel. Cancel the call to stop waiting.

        A person is paired with a program only with `bots`.
        """
        request, before = requests.Enqueue(deck, format_name, best_of, bots), self.mirror.match
        await self.request(request)
        self._queued = request if self.mirror.match == before else None
        try:
            await self.until(lambda: self.mirror.match != before and self.mirror.table)
        except asyncio.CancelledError:
            await self._send(requests.Dequeue())
            raise
        finally:
            self._queued = None
        return self.table

    async def _enter(self, request: Request) -> Table:
        await self.request(request)
        await self.until(lambda: not self._returning)
        with contextlib.suppress(TimeoutError):
            async with asyncio.timeout(RESEND_SECONDS):
                await self.until(lambda: self._log_due is None)
        return self.table

    # At the table

    async def add_bot(self, bot: str, deck: str = "", seat: int = NOBODY) -> None:
        """With no `deck`, it plays a built-in one that fits the format."""
        await self.request(requests.AddBot(bot, deck, seat), repeatable=seat != NOBODY)

    async def remove_player(self, seat: int) -> None:
        """The host empties a seat, of a player or a bot, before the match begins."""
        await self.request(requests.RemovePlayer(seat), repeatable=False)

    async def allow_bots(self, allowed: bool = True) -> None:
        await self.request(requests.AllowBots(allowed))

    async def whole_log(self) -> list[LogEvent]:
        """Of the latest game, as the server has it."""
        return cast(messages.Log, await self.request(requests.GetLog())).log

    async def say(self, text: str, lobby: bool = False) -> None:
        await self.request(requests.Say(text, lobby), repeatable=False)

    async def set_flow(self, flow: Flow) -> None:
        await self.request(requests.SetFlow(flow))
        self.mirror.flow = flow

    async def why_not(self) -> list[messages.Reason]:
        return cast(messages.Reasons, await self.request(requests.WhyNot())).reasons

    async def concede(self) -> None:
        """The present game. `leave` forfeits the whole match."""
        await self._request_once(requests.Concede(len(self.table.games) - 1))

    async def submit_deck(self, main: dict[str, int], play_first: bool = True) -> None:
        await self._request_once(requests.SubmitDeck(main, play_first))

    async def rematch(self) -> Table:
        """Returns once everyone has agreed, at the new table."""
        before = self._rematching = self.mirror.match
        try:
            try:
                await self.request(requests.Rematch())
            except ServerError:
                if self.mirror.match == before:  # or else a repeat has come after it began
                    raise
            await self.until(lambda: self.mirror.match != before and not self._returning)
        finally:
            self._rematching = ""
        return self.table

    async def leave(self) -> None:
        """Give up an open table's seat, forfeit a match under way, or stop watching."""
        await self._request_once(requests.Leave(), Code.CONFLICT)
        self._depart(Error(Code.CONFLICT, "the client has left the match"))
        self._wake()

    async def resync(self) -> None:
        """Replace the mirror's view with the server's."""
        await self.request(requests.Resync())

    async def _request_once(self, request: Request, done: Code = Code.STALE) -> None:
        """A refusal with the code `done` means that an earlier try took effect."""
        try:
            await self.request(request)
        except ServerError as error:
            if error.code is not done:
                raise

    async def answer(
        self, picks: Sequence[int], hold: bool = False, until_end_of_turn: bool = False
    ) -> None:
        """Answer the pending decision, and wait until the server has stored the answer."""
        if self.mirror.decision is None:
            raise ServerError(Code.STALE, "no decision is pending")
        answer = requests.Answer(self.mirror.number, list(picks), hold, until_end_of_turn)
        self._answer, self._sent = answer, time.monotonic()
        await self._send(answer)
        await self.until(lambda: self._answer is not answer)
        refusal, self._refusal = self._refusal, None
        if refusal is not None:
            raise ServerError(refusal.code, refusal.text)

    async def play(
        self,
        bot: Bot | type[Bot] | str,
        think: Callable[[], float] | None = None,
        timed: Callable[[float], None] | None = None,
    ) -> Table:
        """Play to the end of the match. Given a class or a name, each game gets a new bot.

        `think` gives the seconds to wait before each answer. `timed` is told how many seconds
        each answer took to be acknowledged.
        """
        mirror, player, game, told = self.mirror, None, 0, False
        while True:
            await self.until(self._has_work)
            if think is not None and mirror.decision is not None:
                await asyncio.sleep(think())
            if mirror.finished and mirror.view is None:  # it was called off before it began
                return self.table
            if player is None or game != len(self.table.games):
                player = bot if isinstance(bot, Bot) else make_bot(bot)
                game, told = len(self.table.games), False
            if mirror.decision is not None and not mirror.finished:
                await self._answer_with(player, timed)
            elif not told and (mirror.finished or mirror.sideboarding is not None):
                told = True
                await settled(hooks.ended(player, self._view()))
            elif mirror.finished:
                return self.table
            elif mirror.sideboarding is not None:
                await self._sideboard_with(player, mirror.sideboarding)

    async def play_tournament(
        self, bot: Bot | type[Bot] | str, played: Callable[[Table], None] | None = None
    ) -> TournamentState:
        """Draft, build and play each round, until the tournament is over.

        `played` is given each finished match.
        """
        self._last_duty = ""  # an earlier call may have been cancelled in mid-match
        while duty := await self.next_duty():
            try:
                if self.tournament.info.stage is Stage.DRAFTING:
                    await self.open_draft(duty)
                    await self.play_draft(bot)
                else:
                    await self.rejoin(duty)
                    table = await self.play(bot)
                    if played is not None:
                        played(table)
            except ServerError as error:  # the seat has gone, as when the organiser drops a player
                if error.code not in (Code.NOT_FOUND, Code.FORBIDDEN):
                    raise
        return self.tournament

    def _has_work(self) -> bool:
        """Raises if the client attends no match, since none would ever come."""
        mirror = self.mirror
        return bool(mirror.decision or mirror.sideboarding or self.table.phase is Phase.FINISHED)

    async def _answer_with(self, bot: Bot, timed: Callable[[float], None] | None) -> None:
        mirror, number = self.mirror, self.mirror.number
        refusals: list[str] = []
        while mirror.number == number and mirror.view is not None and mirror.decision is not None:
            thinking = consult_async(bot, self._view(), mirror.decision, refusals)
            if iscoroutinefunction(bot.choose):
                picks = await self._unless(lambda: mirror.number != number, thinking)
            else:
                picks = await thinking
            if picks is None or mirror.number != number:  # the game has gone on without it
                return
            started = time.monotonic()
            try:
                await self.answer(picks)
            except ServerError as error:
                if error.code is not Code.ILLEGAL:
                    raise
                refusals.append(str(error))
            else:
                return timed(time.monotonic() - started) if timed else None

    async def _sideboard_with(self, bot: Bot, cards: messages.Sideboarding) -> None:
        main = await settled(hooks.sideboarded(bot, self._view(), cards.main, cards.sideboard))
        if self.mirror.sideboarding is None:  # time ran out, or the opponent left
            return
        try:
            await self.submit_deck(main)
        except ServerError as error:
            if error.code in (Code.BAD_DECK, Code.MALFORMED):
                raise hooks.refused(bot, str(error)) from None
            raise

    def _view(self) -> View:
        """Of a copy, since updates go on coming while a bot waits."""
        now = self.mirror.view
        assert now is not None
        players, objects, faces = now.players.copy(), now.objects.copy(), now.faces.copy()
        return View(replace(now, players=players, objects=objects, faces=faces))

    async def _unless(self, condition: Callable[[], object], work: Awaitable[T]) -> T | None:
        """The work's result. It is cancelled if the condition comes true first."""
        working, watching = asyncio.ensure_future(work), asyncio.create_task(self.until(condition))
        try:
            await asyncio.wait([working, watching], return_when=asyncio.FIRST_COMPLETED)
            return watching.result() if watching.done() else working.result()
        finally:
            working.cancel()
            watching.cancel()

    # Staying in step

    def _take(self, message: Message) -> Request | None:
        super()._take(message)
        mirror, answer, before = self.mirror, self._answer, self.mirror.match
        if not mirror.take(message):
            self._returning, self._sent = True, time.monotonic()
            return requests.Resync()
        if isinstance(message, messages.Update | messages.Snapshot):
            fresh = isinstance(message, messages.Snapshot)
            self._returning = self._returning and not fresh
            if fresh:
                self._log_due = 0.0 if mirror.earlier else None
            if answer is not None and answer.number != mirror.number:
                self._answer = None
            elif fresh and answer is not None:
                return answer  # an answer names its decision, so it cannot count twice
            if fresh and self.table.rematch and mirror.match == self._rematching:
                return requests.Rematch()  # it began while this client was away
            if self._log_due == 0:
                return self._ask_for_log()
        elif isinstance(message, messages.Log):
            self._log_due = None
        elif isinstance(message, messages.Seated):
            self._returning, self._sent = True, time.monotonic()
            way_back = requests.Rejoin(message.match, mirror.token)
            self._entry = self._watching if message.seat == NOBODY else way_back
            if message.match != before:
                self._answer = self._queued = None
        elif isinstance(message, Error):
            return self._take_error(message)
        return None

    def _take_error(self, error: Error) -> Request | None:
        if error.code in PASSING:
            return None
        if error.re == _LOG:
            self._log_due = None
        elif self._returning and error.code is Code.CONFLICT and error.re in self._replies:
            error.code = Code.UNAVAILABLE  # the request overtook the return to the match
        elif error.code is Code.BANNED and not error.re:
            self._fail(ServerError(error.code, error.text))
        elif error.re == _RETURN:  # the seat has gone, but the connection is still of use
            self._depart(error)
        elif self._answer is not None and error.number == self._answer.number:
            if error.code is Code.STALE:  # it has been stored, and the update went astray
                return requests.Resync()
            if not self._returning:
                self._answer, self._refusal = None, error
        elif self._answer is not None and error.code is Code.MALFORMED and not error.re:
            self._answer, self._refusal = None, error
        return None

    def _depart(self, why: Error) -> None:
        self._entry, self._returning, self._log_due = None, False, None
        self.mirror.clear()
        if self._answer is not None:
            self._answer, self._refusal = None, why

    def _resumption(self) -> list[Request]:
        self._returning, self._sent = self._entry is not None, time.monotonic()
        first = [self._way_back(), self._queued, self._following and requests.ListTables(True)]
        return super()._resumption() + [each for each in first if isinstance(each, Request)]

    def _ask_for_log(self) -> Request:
        self._log_due = time.monotonic() + RESEND_SECONDS
        return requests.GetLog(id=_LOG)

    def _way_back(self) -> Request | None:
        return None if self._entry is None else replace(self._entry, id=_RETURN)

    def _overdue(self) -> Request | None:
        if late := super()._overdue():
            return late
        now = time.monotonic()
        if self.paused:
            return None
        if now - self._sent < RESEND_SECONDS or not (self._returning or self._answer):
            due = self._log_due is not None and now >= self._log_due
            return self._ask_for_log() if due else None
        self._sent = now
        return self._way_back() if self._returning else self._answer
