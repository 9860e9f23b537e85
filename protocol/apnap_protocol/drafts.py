"""Drafts and sealed pools: their records, requests and messages.

A seat belongs to an identity. A *source* is a set's code, the built-in cube's name or a list.
"""

from enum import StrEnum
from typing import Annotated

from msgspec import Meta, Struct

from apnap_protocol.envelope import Message, Request
from apnap_protocol.tables import ChatLine, Title, Word
from apnap_protocol.views import NOBODY, Face

Source = Annotated[str, Meta(max_length=100_000)]
CardName = Annotated[str, Meta(max_length=200)]
Cards = Annotated[dict[CardName, Annotated[int, Meta(ge=0, le=10_000)]], Meta(max_length=1000)]
Seconds = Annotated[int, Meta(ge=0, le=86_400)]


class DraftPhase(StrEnum):
    OPEN = "open"
    PICKING = "picking"
    BUILDING = "building"
    FINISHED = "finished"  # every seat has a deck
    CLOSED = "closed"  # it was given up, and has no decks


class DraftSettings(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    """A time of 0 is no limit. A player who has been away for `grace` seconds is picked for.

    `best_of` is for the matches afterwards. A person's draft takes programs only with `bots`.
    """

    title: Title = ""
    sealed: bool = False
    seats: Annotated[int, Meta(ge=2, le=8)] = 8
    pick_seconds: Seconds = 0
    build_seconds: Seconds = 0
    grace: Annotated[int, Meta(ge=1, le=86_400)] = 120
    best_of: Annotated[int, Meta(ge=1, le=3)] = 1
    private: bool = False
    bots: bool = False


class DraftSeat(Struct, frozen=True, omit_defaults=True):
    """What everyone may know of a seat. The server's bots have no `player`."""

    name: str
    player: str = ""
    bot: bool = False
    connected: bool = False
    left: bool = False
    picks: int = 0
    packs: int = 0  # that it holds now
    ready: bool = False  # it has a deck
    challenges: int = NOBODY


class DraftTable(Struct, omit_defaults=True):
    """`source` is the title of the set or cube. `event` is the id of what it is a part of."""

    draft: str
    phase: DraftPhase
    settings: DraftSettings
    source: str
    seats: list[DraftSeat]
    created: int
    invite: str = ""
    event: str = ""


class DraftPick(Struct, frozen=True, omit_defaults=True):
    """`round` counts from 1. An `automatic` pick was made for the player."""

    round: int
    pack: list[str]
    card: str
    automatic: bool = False


class ListDrafts(Request):
    """-> `Drafts`."""


class CheckSource(Request):
    """-> `SourceReport`, or an error that says why nothing can be drafted from it."""

    source: Source


class CreateDraft(Request):
    """Open a draft, take a seat and attend it -> `DraftState`."""

    source: Source
    settings: DraftSettings = DraftSettings()


class AboutDraft(Request):
    """It goes to the draft's owner, whatever the connection attends."""

    draft: Word


class OpenDraft(AboutDraft):
    """Attend, in one's seat or else as an onlooker -> `DraftState`."""

    invite: Word = ""


class JoinDraft(AboutDraft):
    """Take a seat, or return to one's own, and attend -> `DraftState`."""

    invite: Word = ""


class StartDraft(AboutDraft):
    """Fill the empty seats with bots, and begin -> `DraftState`. Only the first player may."""


class LeaveDraft(AboutDraft):
    """Give up the seat. Once the draft has begun, a bot takes it for good."""


class RemoveDrafter(AboutDraft):
    """The first player at an open draft sends another away, for good -> `DraftState`."""

    player: Word


class PickCard(AboutDraft):
    """Make the seat's pick with this `number`, from 1 -> `DraftState`. A repeat is harmless."""

    number: int
    card: CardName


class SuggestDeck(AboutDraft):
    """-> `DeckSuggestion`: the spells of `main` with lands for them or, with none, a whole deck."""

    main: Cards = {}


class BuildDeck(AboutDraft):
    """Hand in a deck. Unless `ready`, it is only kept as work in progress."""

    main: Cards
    ready: bool = True


class PlaySeat(AboutDraft):
    """Ask for a match against `seat` -> `DraftState`. `NOBODY` takes the request back.

    `number` is how many `matches` the asker has had, so that a repeat makes no second one.
    `bot` plays the deck of one of the server's bots.
    """

    seat: int
    number: int
    bot: Word = "heuristic"


class ReviewDraft(AboutDraft):
    """-> `DraftReview` of the seat's own picks, once all picks have been made."""


class Drafts(Message):
    """Public drafts that have seats free, the asker's latest, and each source's title by name."""

    open: list[DraftTable]
    own: list[DraftTable]
    sources: dict[str, str]


class SourceReport(Message):
    """`cards` counts those that can come in a pack; others replace the unknown and unsupported."""

    title: str
    cards: int
    draft_seats: int
    sealed_seats: int
    unknown: dict[str, list[str]]
    unsupported: dict[str, str]
    notes: list[str]


class DraftState(Message):
    """All that the attendee may know, replacing all that it had. One may come at any time.

    `pack` is empty while the seat waits, and the next pick's number is one more than the size of
    `pool`. `left` is the milliseconds for this pick or for building, if they are limited. `main` is
    the work in progress, and `deck` what was handed in. `faces` are by card name.
    """

    table: DraftTable
    seat: int = NOBODY
    round: int = 0
    taken: int = 0  # picks in this round
    pack: list[str] = []
    pool: list[str] = []
    left: int | None = None
    main: dict[str, int] = {}
    deck: dict[str, int] = {}
    matches: list[str] = []
    faces: dict[str, Face] = {}
    replaced: list[str] = []
    chat: list[ChatLine] = []


class DraftChanged(Message):
    """Something has changed that is not the attendee's own."""

    table: DraftTable


class DeckSuggestion(Message):
    main: dict[str, int]


class DraftReview(Message):
    picks: list[DraftPick]
    faces: dict[str, Face]


SeatRequest = (
    OpenDraft
    | JoinDraft
    | StartDraft
    | LeaveDraft
    | RemoveDrafter
    | PickCard
    | SuggestDeck
    | BuildDeck
    | PlaySeat
    | ReviewDraft
)
DraftRequest = ListDrafts | CheckSource | CreateDraft | SeatRequest
DraftMessage = Drafts | SourceReport | DraftState | DraftChanged | DeckSuggestion | DraftReview
