"""What a client may send. Each is a map whose `t` is its class's name in snake case.

A request with a nonzero `id` gets exactly one reply whose `re` is that id: the reply named in its
docstring, `Ok` if none is named, or an `Error`. A connection attends one match at a time, and the
requests from `AddBot` on apply to that match. A *deck* is a built-in deck's name or a list's text.
"""

from typing import Annotated

from msgspec import Meta

from apnap_protocol.building import BuildingRequest, PoolRequest
from apnap_protocol.community import CommunityRequest
from apnap_protocol.drafts import DraftRequest
from apnap_protocol.envelope import Request as Request
from apnap_protocol.tables import DeckText, Flow, Name, Secret, Settings, Title, Word
from apnap_protocol.tournaments import TournamentRequest
from apnap_protocol.views import NOBODY

Count = Annotated[int, Meta(ge=0, le=10_000)]


class Hello(Request):
    """The first message -> `Welcome`. With no `token` the server makes a new identity.

    A `name` names or renames a guest. `password` is the server's, if it has one.
    """

    version: int
    token: Secret = ""
    name: Name = ""
    bot: bool = False
    password: Secret = ""


class Ping(Request):
    """Shows that the server is alive."""


class Rename(Request):
    """For a guest -> `Profile`. Matches already joined keep the old name."""

    name: Name


class GetProfile(Request):
    """-> `Profile`: ratings, matches under way and match history."""


class ListTables(Request):
    """-> `Lobby`. With `follow`, a `Lobby` also comes at each change, with the lobby's chat."""

    follow: bool = False


class ListDecks(Request):
    """-> `Decks`."""


class SaveDeck(Request):
    """-> `Decks`. Replaces the player's deck of the same title."""

    title: Title
    text: DeckText


class DeleteDeck(Request):
    """-> `Decks`."""

    title: Title


class CheckDeck(Request):
    """-> `DeckReport`."""

    deck: DeckText
    format: Word = "freeform"


class FindNames(Request):
    """-> `Names` of cards that hold `text`, within a naming decision's `limits`."""

    text: Annotated[str, Meta(max_length=200)]
    limits: Annotated[list[Word], Meta(max_length=10)] = []


class Enqueue(Request):
    """Wait for a rated duel. `Ok` comes now; a `Seated` and a `Snapshot` come with an opponent.

    A person is paired with a program only if they say `bots`.
    """

    deck: DeckText
    format: Word = "freeform"
    best_of: Annotated[int, Meta(ge=1, le=3)] = 1
    bots: bool = False


class Dequeue(Request):
    """Stop waiting. Closing the connection does the same."""


class GetReplay(Request):
    """-> `ReplayData` of a finished match, from the asker's seat or else as a spectator."""

    match: Word
    invite: Secret = ""
    token: Secret = ""


class Create(Request):
    """Open a table and take seat 0 -> `Seated`, then a `Snapshot`.

    A program may join a person's table only if they say `bots`.
    """

    deck: DeckText
    settings: Settings = Settings()
    bots: bool = False


class Join(Request):
    """Take `seat`, or the first empty one -> `Seated`, then a `Snapshot`.

    An identity that has a seat there already returns to it, so a repeat does no harm.
    """

    match: Word
    deck: DeckText
    invite: Secret = ""
    seat: int = NOBODY


class Rejoin(Request):
    """Return to a seat, by its `token` or else by identity -> `Seated`, then a `Snapshot`."""

    match: Word
    token: Secret = ""


class Watch(Request):
    """Spectate -> `Seated` with the seat `NOBODY`, then a `Snapshot`. Open tables too."""

    match: Word
    invite: Secret = ""


class Say(Request):
    """Chat at the table, or in the lobby. Spectators' lines reach only other spectators."""

    text: Annotated[str, Meta(min_length=1, max_length=500)]
    lobby: bool = False


class AddBot(Request):
    """Put one of `Welcome.bots` in `seat`, or the first empty one. Only the table's maker may.

    With no `deck`, it plays a built-in one that fits the format.
    """

    bot: Word
    deck: DeckText = ""
    seat: int = NOBODY


class RemovePlayer(Request):
    """The host empties a seat of an open table. Whoever had it cannot sit down there again."""

    seat: int


class AllowBots(Request):
    """The host says whether programs may join the open table."""

    allowed: bool


class GetLog(Request):
    """-> `Log`."""


class Leave(Request):
    """Stop attending. A player gives up an open table's seat, or forfeits a match under way."""


class Answer(Request):
    """Answer the decision with this `number`. Send it with no `id`: an `Update` acknowledges it.

    `hold` keeps priority afterwards in spite of `Flow.pass_own`. `until_end_of_turn` goes on
    passing this turn until an opponent puts something on the stack or attacks the player.
    """

    number: int
    picks: Annotated[list[int], Meta(max_length=20_000)]
    hold: bool = False
    until_end_of_turn: bool = False


class SetFlow(Request):
    """Replace the seat's `Flow`, and stop passing until end of turn. It lasts for the match."""

    flow: Flow


class Concede(Request):
    """Concede the game with this index (from 0), so that a repeat cannot lose the next one too."""

    game: int


class WhyNot(Request):
    """-> `Reasons` why the seat's other cards and abilities are not on offer."""


class SubmitDeck(Request):
    """End sideboarding with this `main` deck; the rest of the player's cards are the sideboard.

    `play_first` counts only from the player who `Sideboarding.chooses` (rule 103.1). Unless
    `ready`, sideboarding goes on, and these swaps are kept for a snapshot and for the end of time.
    """

    main: Annotated[dict[Annotated[str, Meta(max_length=200)], Count], Meta(max_length=1000)]
    play_first: bool = True
    ready: bool = True


class Rematch(Request):
    """Once every player has asked, each gets a `Seated` and a `Snapshot` for a new match."""


class Resync(Request):
    """Ask for a fresh `Snapshot`, which comes before the `Ok`."""


AnyRequest = (
    Hello
    | Ping
    | Rename
    | GetProfile
    | ListTables
    | ListDecks
    | SaveDeck
    | DeleteDeck
    | CheckDeck
    | FindNames
    | Enqueue
    | Dequeue
    | GetReplay
    | Create
    | Join
    | Rejoin
    | Watch
    | Say
    | AddBot
    | Leave
    | Answer
    | SetFlow
    | Concede
    | WhyNot
    | SubmitDeck
    | Rematch
    | Resync
    | RemovePlayer
    | AllowBots
    | GetLog
    | DraftRequest
    | TournamentRequest
    | CommunityRequest
    | BuildingRequest
    | PoolRequest
)
