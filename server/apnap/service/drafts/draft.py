"""A draft in its owner's memory: what it is, what it has yet to store, and what each may see."""

from collections.abc import Iterable, Mapping

from msgspec.msgpack import decode

from apnap.limited.decks import FREE_LANDS
from apnap.limited.pods import Packs, Pod
from apnap.service.cluster.commands import Address
from apnap.service.drafts.records import Record
from apnap.service.drafts.stock import open_stock
from apnap.service.storage.hosted import Newcomer
from apnap.service.storage.versions import check_version
from apnap_protocol.drafts import DraftPhase, DraftSeat, DraftState, DraftTable
from apnap_protocol.messages import Notice
from apnap_protocol.tables import ChatLine
from apnap_protocol.views import NOBODY, Face

BEGUN = (DraftPhase.PICKING, DraftPhase.BUILDING, DraftPhase.FINISHED)
OVER = (DraftPhase.FINISHED, DraftPhase.CLOSED)


class Draft:
    def __init__(self, fields: Mapping[str, bytes]) -> None:
        record = self.record = decode(fields["draft"], type=Record)
        check_version(record.version)
        self.stock = open_stock(fields["stock"])
        packs = decode(fields["packs"], type=Packs)
        places = [who.picks for who in record.seats] + [[]] * (len(packs) - len(record.seats))
        self.pod = Pod.resumed(packs, places, sealed=record.settings.sealed)
        self.chat = decode(fields["chat"], type=list[ChatLine]) if "chat" in fields else []
        self.present: dict[Address, str] = {}  # the player at each connection that attends
        self.away: dict[str, int] = {}  # by player: milliseconds with no sign of them
        self.unsaved: dict[str, bytes] = {}  # fields other than the record
        self.changed = False  # the record has
        self.relisted = True  # the lobby's copy is out of date
        self.erased: list[str] = []  # players whose lists must lose it
        self.newcomers: list[Newcomer] = []
        self.notices: list[tuple[str, Notice]] = []  # each for a player, wherever they are

    def enter(self, phase: DraftPhase) -> None:
        self.record.phase, self.record.idle = phase, 0
        self.changed = self.relisted = True

    def notify(self, player: str, text: str, link: str = "") -> None:
        """Only one who does not attend needs telling."""
        if player not in self.present.values():
            self.notices.append((player, Notice(text, link or f"draft/{self.record.draft}")))

    def faces(self, names: Iterable[str]) -> list[Face]:
        return [self.stock.face(name) for name in names]

    def time_for(self, seat: int) -> int | None:
        """The milliseconds allowed for what the seat has to do now, if there is a limit."""
        record = self.record
        if record.phase is DraftPhase.PICKING and self.pod.pack(seat):
            return 1000 * record.settings.pick_seconds or None
        if record.phase is DraftPhase.BUILDING and not record.seats[seat].deck:
            return 1000 * record.settings.build_seconds or None
        return None

    def table(self, *, insider: bool = False) -> DraftTable:
        record, here = self.record, set(self.present.values())
        picking = record.phase is DraftPhase.PICKING
        seats = [
            DraftSeat(
                who.name,
                who.player,
                who.bot,
                connected=not who.player or who.player in here,
                left=who.left,
                picks=len(who.picks),
                packs=self.pod.waiting(seat) if picking else 0,
                ready=bool(who.deck),
                challenges=who.challenges,
            )
            for seat, who in enumerate(record.seats)
        ]
        head = (record.draft, record.phase, record.settings, record.source)
        return DraftTable(*head, seats, record.created, record.invite * insider, record.event)

    def state(self, player: str) -> DraftState:
        """Of all the cards, only this player's own."""
        record, seat = self.record, self.record.seat_of(player)
        state = DraftState(self.table(insider=seat != NOBODY), seat, chat=self.chat)
        if record.phase is DraftPhase.OPEN:
            state.replaced = self.stock.replaced
        if seat == NOBODY or record.phase not in BEGUN:
            return state
        who = record.seats[seat]
        state.round = min(self.pod.round + 1, self.pod.rounds)
        state.taken = sum(pick.round + 1 == state.round for pick in self.pod.picks[seat])
        state.pack, state.pool = list(self.pod.pack(seat)), self.pod.pools[seat]
        state.main, state.deck, state.matches = who.main, who.deck, who.matches
        if (allowed := self.time_for(seat)) is not None:
            state.left = max(0, allowed - who.waited)
        if record.time_left is not None and record.phase is DraftPhase.BUILDING and not who.deck:
            state.left = min(record.time_left, state.left or record.time_left)
        names = [*state.pack, *state.pool, *(FREE_LANDS if self.pod.done else ())]
        state.faces = {name: self.stock.face(name) for name in names}
        return state

    def own_progress(self, player: str) -> tuple[object, ...]:
        """While this stays the same, a new table is all that the player needs."""
        record, seat = self.record, self.record.seat_of(player)
        if seat == NOBODY:
            return (record.phase,)
        who = record.seats[seat]
        picking = (len(who.picks), bool(self.pod.pack(seat)), self.pod.round)
        return record.phase, seat, picking, who.deck, len(who.matches)
