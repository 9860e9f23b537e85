"""All that is kept about one player: keeping it for good, exporting it, and erasing it."""

import asyncio
from collections.abc import Callable

import msgspec

from apnap.service.accounts.circles import SETS, Circles
from apnap.service.accounts.directory import Directory
from apnap.service.accounts.identities import Identities
from apnap.service.accounts.registry import Account, Registry
from apnap.service.cluster.commands import NOWHERE, Command, Person
from apnap.service.drafts.draft import Draft
from apnap.service.drafts.store import DraftStore
from apnap.service.matches.store import MatchStore
from apnap.service.refusals import Refused
from apnap.service.storage.link import Link
from apnap.service.storage.lobby import LobbyStore
from apnap.service.storage.players import ERASED, DeckStore, lobby_key
from apnap.service.storage.ratings import RatingStore, graph_key
from apnap.service.tournaments.entries import cards_in
from apnap.service.tournaments.records import deck_field
from apnap.service.tournaments.store import TournamentStore
from apnap_protocol import community
from apnap_protocol.messages import Code
from apnap_protocol.tables import Phase
from apnap_protocol.tournaments import Stage

EXPORT_VERSION = 1
_LASTING = ("history", "ratings", "met", *SETS)
_PASSING = ("addresses", "challenges", "desertions", "queued from", "traces")
_EACH = "for _, key in ipairs(KEYS) do redis.call(ARGV[1], key) end"


class PersonalData:
    """`route` takes a command to a match's owner."""

    def __init__(self, link: Link, lobby: LobbyStore, route: Callable[[Command], None]) -> None:
        self._link, self._lobby, self._route = link, lobby, route
        self._registry, self._directory = Registry(link), Directory(link)
        self._circles, self._ratings = Circles(link), RatingStore(link)

    async def _lasting_keys(self, player: str) -> list[str]:
        graphs = [graph_key(player, name) for name in await self._lobby.ratings(player)]
        return [lobby_key(kind, player) for kind in _LASTING] + graphs

    async def keep_for_good(self, account: Account) -> None:
        """What a new account gathered as a guest no longer expires, and counts for leaderboards."""
        player = account.player
        await self._link.run(_EACH, await self._lasting_keys(player), "PERSIST")
        await self._ratings.place(player, await self._lobby.ratings(player), bot=account.bot)

    async def note_chat(self, person: Person, match: str) -> None:
        await self._lobby.trace(person.player, match)

    async def export(self, person: Person, credential: str) -> str:
        """As JSON. It has nothing that would let anyone in: no token, hash, invite or seed."""
        player, account = person.player, await self._registry.get(person.player)
        ratings = await self._lobby.ratings(player)
        data = {
            "apnap_export": EXPORT_VERSION,
            "player": player,
            "name": person.name,
            "registered": account.created if account else None,
            "sessions": await Identities(self._link).devices(player, credential),
            "decks": await DeckStore(self._link).decks(player),
            "ratings": ratings,
            "graphs": {name: await self._ratings.graph(player, name) for name in ratings},
            "history": await self._lobby.history(player),
            "drafts": await self._drafts_of(player),
            "tournaments": await self._tournaments_of(player),
        }
        lists = dict(zip(SETS, await self._circles.read(player, *SETS), strict=True))
        for kind, others in (lists | {"bots": await self._registry.bots_of(player)}).items():
            found = await self._directory.describe(others)
            data[kind] = [{"player": who.player, "name": who.name} for who in found]
        return msgspec.json.format(msgspec.json.encode(data)).decode()

    async def _drafts_of(self, player: str) -> list[dict[str, object]]:
        store, found = DraftStore(self._link), list[dict[str, object]]()
        for table in await store.own(player):
            if "draft" in (fields := (await store.read(table.draft)).fields):
                state = (await asyncio.to_thread(Draft, fields)).state(player)
                found.append({"table": table, "pool": state.pool, "deck": state.deck})
        return found

    async def _tournaments_of(self, player: str) -> list[dict[str, object]]:
        store, found = TournamentStore(self._link), list[dict[str, object]]()
        for info in await store.own(player):
            entry: dict[str, object] = {"info": info}
            record = await store.record(info.tournament)
            if record is not None and (number := record.number_of(player)) is not None:
                entry["entrant"] = number
                entry["pairings"] = [each for each in record.pairings if number in each.players]
                if deck := await store.field(info.tournament, deck_field(number)):
                    entry |= zip(("main", "sideboard", "commanders"), cards_in(deck), strict=True)
            found.append(entry)
        return found

    async def _is_competing(self, player: str) -> bool:
        store = TournamentStore(self._link)
        for info in await store.own(player):
            if info.stage is not Stage.OPEN and not info.stage.is_over:
                record = await store.record(info.tournament)
                if record is not None and record.number_of(player) in record.active():
                    return True
        return False

    async def erase(self, players: list[str]) -> set[str]:
        """Returns them, and the others for whom something has changed."""
        for who in await self._directory.describe(players):
            if await self._lobby.count_playing(who.player):
                raise Refused(Code.CONFLICT, f"{who.name} must first finish or leave each match")
            if await self._is_competing(who.player):
                raise Refused(Code.CONFLICT, f"{who.name} must first drop from each tournament")
        return set(players).union(*[await self._erase(player) for player in players])

    async def _erase(self, player: str) -> set[str]:
        """The way in goes last, so that whatever breaks off can be asked for again."""
        others = set[str]().union(*await self._circles.read(player, "friends", "sent", "received"))
        for other in others:
            await self._circles.part(player, other)
        matches, who = MatchStore(self._link), Person(player, ERASED, False)
        for match in await self._lobby.traces(player):
            if (record := await matches.record(match)) is None:
                continue
            if over := record.phase is Phase.FINISHED:
                await matches.erase_player(match, player)
            if not over or await matches.owner(match):  # it would write back what it has in memory
                self._route(Command(match, NOWHERE, None, community.DeleteAccount(), who))
        for store in (DraftStore(self._link), TournamentStore(self._link)):
            for event in await store.forget_player(player):
                self._route(Command(event, NOWHERE, None, community.DeleteAccount(), who))
        await self._lobby.erase_from_histories(player)
        await self._ratings.unplace(player, list(await self._lobby.ratings(player)))
        await self._directory.forget_guest(player)
        passing = [lobby_key(kind, player) for kind in _PASSING]
        await self._link.run(_EACH, await self._lasting_keys(player) + passing, "DEL")
        if (account := await self._registry.get(player)) is not None:
            await self._registry.remove(account)
        await Identities(self._link).delete(player)
        return others
