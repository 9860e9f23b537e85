"""What the server sends. Each is a map whose `t` is its class's name in snake case.

`re` is the `id` of the request that a message replies to, and 0 if it replies to none.
"""

from enum import StrEnum

from msgspec import Struct

from apnap_protocol.building import BuildingMessage
from apnap_protocol.community import CommunityMessage
from apnap_protocol.decisions import Decision, Option
from apnap_protocol.diffs import Diff
from apnap_protocol.drafts import DraftMessage
from apnap_protocol.envelope import Message as Message
from apnap_protocol.tables import ChatLine, Flow, Table
from apnap_protocol.tables import Rating as Rating
from apnap_protocol.tournaments import TournamentMessage
from apnap_protocol.views import NOBODY, Face, GameView, LogEvent


class Code(StrEnum):
    MALFORMED = "malformed"  # not a request, or past a limit on size or nesting
    VERSION = "version"
    PASSWORD = "password"  # the server's or an account's, or a recovery code
    BAD_TOKEN = "bad_token"  # say `Hello` again without it for a new identity
    BANNED = "banned"
    RATE = "rate"
    LIMIT = "limit"
    NOT_FOUND = "not_found"
    FORBIDDEN = "forbidden"
    CONFLICT = "conflict"  # not possible now: the table is full, the match is not over...
    BAD_DECK = "bad_deck"
    STALE = "stale"  # a repeated or late answer, which is harmless
    ILLEGAL = "illegal"  # the decision is still pending
    UNAVAILABLE = "unavailable"  # try again shortly
    INTERNAL = "internal"


class Ok(Message):
    pass


class Error(Message):
    """The request changed nothing. `number` is the decision that a refused answer named."""

    code: Code
    text: str
    number: int = 0


class Welcome(Message):
    """Keep `token` secret, and give it in later `Hello`s. `player` is the identity's public id.

    `cards` counts the playable cards; with `builtin_only`, the server has no card data.
    """

    version: int
    player: str
    token: str
    name: str
    formats: list[str]
    bots: list[str]
    cards: int
    builtin_only: bool
    account: bool = False


class Status(Message):
    """While `paused` the server cannot reach its storage: nothing is acknowledged, clocks stop."""

    paused: bool


class Notice(Message):
    """Something for a player to read. `link` is a place in the browser client, as `match/ID`."""

    text: str
    link: str = ""


class Profile(Message):
    """`ratings` are by format. `playing` can be rejoined. `history` has the newest first."""

    player: str
    name: str
    ratings: dict[str, Rating]
    playing: list[Table]
    history: list[Table]


class Lobby(Message):
    """Public tables, open ones first, and how many players wait in each format's queue.

    `best_of_three` counts those among them who want three games. They pair only with each other.
    """

    tables: list[Table]
    queues: dict[str, int]
    best_of_three: dict[str, int] = {}


class DeckEntry(Struct, frozen=True, omit_defaults=True):
    """Play a built-in deck by its `title`, and a saved one by its `text`."""

    title: str
    text: str
    description: str = ""
    colors: str = ""


class Decks(Message):
    builtin: list[DeckEntry]
    saved: list[DeckEntry]


class DeckReport(Message):
    """`unknown` gives suggestions for each name, and `unsupported` the reason for each card.

    `problems` break the format's rules; `notes` say what was skipped. `faces` are by card name.
    """

    playable: bool
    title: str
    main: dict[str, int]
    sideboard: dict[str, int]
    commanders: list[str]
    unknown: dict[str, list[str]]
    unsupported: dict[str, str]
    problems: list[str]
    notes: list[str]
    faces: dict[str, Face]


class ReplayData(Message):
    """`data` is a `Replay` as msgpack. Saved as it is, it makes a replay file."""

    data: bytes


class Seated(Message):
    """The connection now attends this match. `token`, if given, is the secret for `Rejoin`."""

    match: str
    seat: int
    token: str = ""


class Sideboarding(Struct, frozen=True):
    """The seat's cards between games. In `seconds` these are played, if they are legal."""

    main: dict[str, int]
    sideboard: dict[str, int]
    faces: dict[str, Face]
    chooses: bool
    seconds: int


class Snapshot(Message):
    """All that the attendee may know, replacing all that it had. One may come at any time.

    One comes at each change of phase, so at the start of each game. `view` is the latest game's.
    `log` and `chat` are the recent lines; with no `log`, the attendee's own stands. The other
    fields are as in `Update`. With `earlier`, the game's log has more lines: see `GetLog`.
    """

    table: Table
    seat: int
    seq: int
    view: GameView | None = None
    log: list[LogEvent] | None = None
    chat: list[ChatLine] = []
    flow: Flow = Flow()
    sideboarding: Sideboarding | None = None
    decision: Decision | None = None
    number: int = 0
    waiting: int = NOBODY
    clocks: list[int] = []
    earlier: bool = False


class Update(Message):
    """`seq` is one more than in the last `Update` or `Snapshot`; after a gap, send `Resync`.

    `decision` is the one now pending for this seat, if any, and `number` names it: each seat's
    decisions count from 1 through the match. `waiting` is the seat that must decide. `clocks` are
    each seat's milliseconds left, if the match has clocks; only the waiting seat's runs.
    """

    seq: int
    diff: Diff | None = None
    log: list[LogEvent] = []
    decision: Decision | None = None
    number: int = 0
    waiting: int = NOBODY
    clocks: list[int] = []


class TableChanged(Message):
    """Within a phase: someone sat down, left, lost the connection or asked for a rematch."""

    table: Table


class Chat(Message):
    line: ChatLine
    lobby: bool = False


class Log(Message):
    """The latest game's whole log, up to the last `Update`."""

    log: list[LogEvent]


class Reason(Struct, frozen=True):
    """`option.ref` is the card."""

    option: Option
    cause: str
    rule: str


class Names(Message):
    """Each name with its type line, the likeliest first."""

    names: dict[str, str]


class Reasons(Message):
    reasons: list[Reason]


AnyMessage = (
    Ok
    | Error
    | Welcome
    | Status
    | Notice
    | Profile
    | Lobby
    | Decks
    | DeckReport
    | Names
    | ReplayData
    | Seated
    | Snapshot
    | Update
    | TableChanged
    | Chat
    | Reasons
    | Log
    | DraftMessage
    | TournamentMessage
    | CommunityMessage
    | BuildingMessage
)
