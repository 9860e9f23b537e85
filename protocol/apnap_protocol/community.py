"""Requests and messages about accounts and other players. A `who` is a player's name or id."""

from typing import Annotated

from msgspec import Meta

from apnap_protocol.envelope import Message, Request
from apnap_protocol.people import Device, Leader, Point, Sanction, Someone, Tie
from apnap_protocol.tables import DeckText, Name, Rating, Secret, Settings, Table, Title, Word


class Register(Request):
    """Make this identity an account -> `Credentials`. `device` labels its present session."""

    name: Name
    password: Secret
    device: Title = ""


class SignIn(Request):
    """-> `Credentials` with a new session's token, for the next `Hello`."""

    name: Name
    password: Secret
    device: Title = ""


class Recover(Request):
    """Use up the recovery `code` to set the `password` and end every session -> `Credentials`."""

    name: Name
    code: Secret
    password: Secret
    device: Title = ""


class ChangePassword(Request):
    """It ends the other sessions -> `Credentials` with a new recovery code."""

    password: Secret
    new_password: Secret


class RenewRecoveryCode(Request):
    """-> `Credentials`. The old code no longer works."""

    password: Secret


class GetAccount(Request):
    """-> `Account`."""


class EndSession(Request):
    """End the one with this id, or all the `others`, or else the connection's own."""

    session: Word = ""
    others: bool = False


class MakeBot(Request):
    """-> `Credentials` with a token for the account's bot of this name, in place of any earlier."""

    name: Name


class DeleteBot(Request):
    name: Name


class ExportData(Request):
    """-> `Export`."""


class DeleteAccount(Request):
    """Erase the identity and its bots. A guest needs no password."""

    password: Secret = ""


class ListOnline(Request):
    """-> `People`."""


class FindPlayers(Request):
    """-> `People` whose names start with `text`."""

    text: Annotated[str, Meta(min_length=1, max_length=40)]


class GetPlayer(Request):
    """-> `PlayerPage`."""

    who: Name


class GetLeaders(Request):
    """-> `Leaders`."""

    format: Word = "freeform"


class GetCircle(Request):
    """-> `Circle`."""


class Relate(Request):
    """-> `Circle`."""

    who: Name
    action: Tie


class Challenge(Request):
    """Open a private table and show it to one player -> `Seated`, then a `Snapshot`."""

    who: Name
    deck: DeckText
    settings: Settings = Settings()


class DeclineChallenge(Request):
    """Close its table."""

    match: Word


class Moderate(Request):
    """For moderators."""

    who: Name
    action: Sanction


class Credentials(Message):
    """Secrets that are shown only this once."""

    token: str = ""
    recovery_code: str = ""


class Account(Message):
    sessions: list[Device]
    bots: list[Someone]


class Export(Message):
    json: str


class People(Message):
    """`count` includes those who did not fit in the list."""

    people: list[Someone]
    count: int


class PlayerPage(Message):
    """`ratings` and `graphs` are by format. Only the player sees private matches in `history`."""

    who: Someone
    ratings: dict[str, Rating]
    graphs: dict[str, list[Point]]
    history: list[Table]
    playing: list[Table]
    bots: list[Someone]
    owner: Someone | None = None
    registered: int = 0  # Unix seconds


class Leaders(Message):
    """The best come first. An account needs `established` rated matches in the format."""

    people: list[Leader]
    bots: list[Leader]
    established: int


class Circle(Message):
    """It also comes unasked, whenever any of it changes but for who is online.

    `sent` and `received` are requests to be friends. Each of `challenges` has its invite.
    """

    me: Someone
    friends: list[Someone] = []
    sent: list[Someone] = []
    received: list[Someone] = []
    muted: list[Someone] = []
    blocked: list[Someone] = []
    challenges: list[Table] = []


CommunityRequest = (
    Register
    | SignIn
    | Recover
    | ChangePassword
    | RenewRecoveryCode
    | GetAccount
    | EndSession
    | MakeBot
    | DeleteBot
    | ExportData
    | DeleteAccount
    | ListOnline
    | FindPlayers
    | GetPlayer
    | GetLeaders
    | GetCircle
    | Relate
    | Challenge
    | DeclineChallenge
    | Moderate
)
CommunityMessage = Credentials | Account | Export | People | PlayerPage | Leaders | Circle
