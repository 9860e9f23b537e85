"""Tournaments: their records, requests and messages.

An *entrant* is a number that stands for a player, or for one of the server's bots, in one event.
"""

from enum import StrEnum
from typing import Annotated

from msgspec import Meta, Struct

from apnap_protocol.drafts import Seconds, Source
from apnap_protocol.envelope import Message, Request
from apnap_protocol.people import Someone
from apnap_protocol.tables import DeckText, Title, Word
from apnap_protocol.views import Face

MAX_PLAYERS = 256
Games = Annotated[int, Meta(ge=0, le=9)]


class Structure(StrEnum):
    SWISS = "swiss"
    ELIMINATION = "elimination"
    ROUND_ROBIN = "round_robin"
    PODS = "pods"  # Swiss at tables of four, as for Commander


class Stage(StrEnum):
    OPEN = "open"
    DRAFTING = "drafting"  # or building sealed decks
    BREAK = "break"  # before the next round
    PLAYING = "playing"
    FINISHED = "finished"
    CANCELLED = "cancelled"  # before any result

    @property
    def is_over(self) -> bool:
        return self in (Stage.FINISHED, Stage.CANCELLED)


class Dropped(StrEnum):
    LEFT = "left"
    ABSENT = "absent"
    REMOVED = "removed"


class TournamentSettings(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    """With `rounds` 0, the number of players decides. The best `cut` then play a bracket.

    `best_of`, `clock`, `grace` and `fast_passing` are each match's. `sealed`, `pick_seconds` and
    `build_seconds` are for a limited event. It starts when it has `players`, and each round
    begins `break_seconds` after the last, unless it is `manual`: then the organiser does both.
    """

    title: Title = ""
    structure: Structure = Structure.SWISS
    format: Word = "freeform"
    players: Annotated[int, Meta(ge=2, le=MAX_PLAYERS)] = MAX_PLAYERS
    rounds: Annotated[int, Meta(ge=0, le=20)] = 0
    cut: Annotated[int, Meta(ge=0, le=64)] = 0
    best_of: Annotated[int, Meta(ge=1, le=3)] = 1
    clock: Seconds = 1500
    grace: Annotated[int, Meta(ge=1, le=86_400)] = 300
    break_seconds: Seconds = 30
    manual: bool = False
    sealed: bool = False
    pick_seconds: Seconds = 60
    build_seconds: Seconds = 1200
    private: bool = False
    bots: bool = False
    fast_passing: bool = False


class Tournament(Struct, frozen=True, omit_defaults=True):
    """`source` is the title of a limited event's set or cube.

    `round` is the latest that has begun. Those after `rounds` are the bracket's. `extension` is
    the seconds that the organiser has added to this round.
    """

    tournament: str
    stage: Stage
    settings: TournamentSettings
    organiser: Someone
    created: int
    source: str = ""
    entered: int = 0
    round: int = 0
    rounds: int = 0
    extension: int = 0
    lists_open: bool = False
    winner: str = ""


class Entrant(Struct, frozen=True, omit_defaults=True):
    """The server's bots have no `player`. `seed` is the place in the bracket, from 1."""

    name: str
    player: str = ""
    bot: bool = False
    account: bool = False
    dropped: Dropped | None = None
    draft: str = ""
    seed: int = 0


class Score(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    """The games that each seat won, and those that were drawn. The seats in `lost` have lost."""

    wins: Annotated[tuple[Games, ...], Meta(max_length=6)]
    draws: Games = 0
    lost: Annotated[tuple[int, ...], Meta(max_length=6)] = ()

    def leaders(self) -> list[int]:
        """The seat that won the match, or those that drew it, or none if all lost."""
        left = [seat for seat in range(len(self.wins)) if seat not in self.lost]
        most = max((self.wins[seat] for seat in left), default=0)
        return [seat for seat in left if self.wins[seat] == most]


class Pairing(Struct, frozen=True, omit_defaults=True):
    """`players` are entrants, by seat. One alone has a bye, and a bracket's place can be empty."""

    round: int
    players: tuple[int, ...]
    match: str = ""
    score: Score | None = None
    corrected: bool = False  # the organiser gave the score


class Standing(Struct, frozen=True, omit_defaults=True):
    """The tiebreaks are opponents' match wins, game wins and opponents' game wins, from 0 to 1."""

    entrant: int
    points: int = 0
    wins: int = 0
    losses: int = 0
    draws: int = 0
    omw: float = 0.0
    gw: float = 0.0
    ogw: float = 0.0


class ListTournaments(Request):
    """-> `Tournaments`."""


class CreateTournament(Request):
    """Organise one, and attend it -> `TournamentState`. With a `source` it is a limited event."""

    settings: TournamentSettings = TournamentSettings()
    source: Source = ""


class AboutTournament(Request):
    """It goes to the tournament's owner, whatever the connection attends. A repeat is harmless."""

    tournament: Word


class OpenTournament(AboutTournament):
    """Attend -> `TournamentState`."""

    invite: Word = ""


class EnterTournament(AboutTournament):
    """Register, or change one's list, before the start. Afterwards, come back from a drop."""

    deck: DeckText = ""
    invite: Word = ""


class LeaveTournament(AboutTournament):
    """Withdraw or drop, forfeiting a match under way."""


class GetList(AboutTournament):
    """-> `RegisteredList`: one's own, or anyone's once the lists are open."""

    entrant: int
    invite: Word = ""


class GetStandingsCsv(AboutTournament):
    """-> `StandingsCsv`."""

    invite: Word = ""


class Organising(AboutTournament):
    """Only the organiser may."""


class EnterBots(Organising):
    """Enter the server's bots, each with `deck`, until there are `count` of them."""

    count: int
    bot: Word = "heuristic"
    deck: DeckText = ""


class StartTournament(Organising):
    """Lock the lists, and begin the drafts or the first round."""


class BeginRound(Organising):
    """End the break before this round. During the drafts, bots finish them."""

    round: int


class ExtendRound(Organising):
    """Give each player of this round's unfinished matches `seconds` more, in all."""

    round: int
    seconds: Seconds


class DropEntrant(Organising):
    """With `dropped` false, take them back."""

    entrant: int
    dropped: bool = True


class SetScore(Organising):
    """Give or correct the result of the `pairing` with this index. A match under way ends."""

    pairing: int
    score: Score


class OpenLists(Organising):
    """Show everyone's list to everyone, for good, once the lists are locked."""


class EndTournament(Organising):
    """End it now, with the results so far."""


class Tournaments(Message):
    """Public ones, and those that the asker organises or has entered. Unfinished ones first."""

    public: list[Tournament]
    own: list[Tournament]


class TournamentState(Message):
    """All of it, replacing all that the attendee had. One may come at any time.

    `standings` have the best first, and count the rounds that are over. `left` is the milliseconds
    until a break ends by itself. While it is open, `replaced` names its cards that are left out.
    """

    info: Tournament
    entrants: dict[int, Entrant] = {}
    pairings: list[Pairing] = []
    standings: list[Standing] = []
    left: int | None = None
    invite: str = ""
    replaced: list[str] = []


class TournamentChanged(Message):
    """The entrants and the pairings, by index, that are new or differ, and any new standings."""

    info: Tournament
    entrants: dict[int, Entrant] = {}
    gone: list[int] = []
    pairings: dict[int, Pairing] = {}
    standings: list[Standing] | None = None
    left: int | None = None


class RegisteredList(Message):
    main: dict[str, int]
    sideboard: dict[str, int]
    commanders: list[str]
    faces: dict[str, Face]


class StandingsCsv(Message):
    text: str


def changes(old: TournamentState, new: TournamentState) -> TournamentChanged:
    before = dict(enumerate(old.pairings))
    return TournamentChanged(
        new.info,
        {number: who for number, who in new.entrants.items() if old.entrants.get(number) != who},
        [number for number in old.entrants if number not in new.entrants],
        {index: each for index, each in enumerate(new.pairings) if before.get(index) != each},
        None if new.standings == old.standings else new.standings,
        new.left,
    )


def apply_changes(state: TournamentState, changed: TournamentChanged) -> None:
    state.info, state.left = changed.info, changed.left
    entrants = (state.entrants | changed.entrants).items()
    state.entrants = {number: who for number, who in entrants if number not in changed.gone}
    state.pairings = list((dict(enumerate(state.pairings)) | changed.pairings).values())
    if changed.standings is not None:
        state.standings = changed.standings


OwnerRequest = (
    OpenTournament
    | EnterTournament
    | LeaveTournament
    | GetList
    | GetStandingsCsv
    | EnterBots
    | StartTournament
    | BeginRound
    | ExtendRound
    | DropEntrant
    | SetScore
    | OpenLists
    | EndTournament
)
TournamentRequest = ListTournaments | CreateTournament | OwnerRequest
TournamentMessage = (
    Tournaments | TournamentState | TournamentChanged | RegisteredList | StandingsCsv
)
