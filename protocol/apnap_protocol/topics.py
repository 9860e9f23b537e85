"""The MQTT topics and their JSON payloads. Only ids that the server made appear in a topic."""

from msgspec import Struct

from apnap_protocol.tables import Table
from apnap_protocol.tournaments import Entrant, Pairing, Standing, Tournament

ROOT = "apnap/v1"
LOBBY = f"{ROOT}/lobby"


class Event(Struct, tag_field="t"):
    pass


class Tables(Event, tag="lobby"):
    """On `apnap/v1/lobby`, retained: the public tables, and the length of each format's queue."""

    tables: list[Table]
    queues: dict[str, int]


class Started(Event, tag="start"):
    """On `apnap/v1/matches/ID/start`."""

    table: Table


class Line(Struct, frozen=True, omit_defaults=True):
    """A `LogEvent`, with its fields named."""

    kind: str
    text: str
    rule: str = ""


class Happened(Event, tag="events"):
    """On `apnap/v1/matches/ID/events`, at most once: the public lines of the log."""

    match: str
    log: list[Line]


class Finished(Event, tag="result"):
    """On `apnap/v1/matches/ID/result`, at least once. A repeat has the same `id`."""

    id: str
    table: Table


class Presence(Event, tag="node"):
    """On `apnap/v1/nodes/ID`. Retained, and the node's last will. Later an empty one clears it."""

    node: str
    online: bool


class Paired(Event, tag="pairings"):
    """On `apnap/v1/tournaments/ID/pairings`, retained: the latest round, with results so far."""

    info: Tournament
    entrants: dict[int, Entrant]
    pairings: list[Pairing]


class Ranked(Event, tag="standings"):
    """On `apnap/v1/tournaments/ID/standings`, retained."""

    info: Tournament
    entrants: dict[int, Entrant]
    standings: list[Standing]


AnyEvent = Tables | Started | Happened | Finished | Presence | Paired | Ranked


def match_topic(match: str, kind: str) -> str:
    return f"{ROOT}/matches/{match}/{kind}"


def tournament_topic(tournament: str, kind: str) -> str:
    return f"{ROOT}/tournaments/{tournament}/{kind}"


def node_topic(node: str) -> str:
    return f"{ROOT}/nodes/{node}"
