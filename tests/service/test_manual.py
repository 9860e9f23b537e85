"""docs/protocol.md and docs/client.md say what the code does, and their examples run."""

import asyncio
import re
import sys
from typing import get_args

import msgspec
import pytest
from msgspec import inspect

from apnap.engine.model.terms import STEP_NAMES, ZONE_NAMES
from apnap.service.accounts import circles, registry
from apnap.service.config import Limits
from apnap.service.edge import gateway, session
from apnap.service.lobby import challenges, pairing, queue
from apnap.service.matches import clocks, logs, match, orders, seating
from apnap.service.storage import lobby, players
from apnap_protocol.codec import MAX_REQUEST_BYTES
from apnap_protocol.decisions import Kind
from apnap_protocol.drafts import DraftPhase
from apnap_protocol.messages import AnyMessage, Code
from apnap_protocol.requests import AnyRequest
from apnap_protocol.tables import Passing, Phase, Replay
from apnap_protocol.tournaments import Stage
from apnap_sdk import Client
from tests.support.paths import ROOT

MANUAL = (ROOT / "docs" / "protocol.md").read_text()
SUBJECTS = ("drafts", "tournaments", "accounts and people", "cards and decks")
_SCALARS = {"IntType": "int", "StrType": "str", "BoolType": "bool", "FloatType": "float"}


def section(title):
    return re.search(rf"(?ms)^#+ {title}\n(.*?)(?=^#|\Z)", MANUAL)[1]


def rows(*titles):
    """The sections' table rows that begin with a name, as that name and the next cell."""
    return dict(re.findall(r"(?m)^\| `(?!t`)(\w+)` \|(.*?) \|", "".join(map(section, titles))))


def spell(kind, records):
    """A type as the manual writes it. Any record that it mentions is added to `records`."""
    match kind:
        case inspect.StructType():
            records[kind.cls.__name__] = kind.cls
            return kind.cls.__name__
        case inspect.EnumType():
            return kind.cls.__name__
        case inspect.UnionType():
            return spell(kind.types[0], records) + "?"
        case inspect.ListType() | inspect.VarTupleType():
            return f"[{spell(kind.item_type, records)}]"
        case inspect.DictType():
            return f"{{{spell(kind.key_type, records)}: {spell(kind.value_type, records)}}}"
        case inspect.BytesType():
            return "bin"
    return _SCALARS[type(kind).__name__]


def signature(cls, records):
    info, words = inspect.type_info(cls), []
    for field in info.fields:
        word = f"{field.name}: {spell(field.type, records)}"
        if not field.required and not info.array_like:
            made = field.default is msgspec.NODEFAULT
            default = field.default_factory() if made else field.default
            word += " = " + msgspec.json.encode(default).decode().replace("null", "nil")
        if not (info.tag and field.name in ("id", "re")):
            words.append(f" `{word}`")
    return ",".join(words)


def signatures():
    """Of requests, of messages, of records that are maps and of those that are arrays."""
    records = {"Replay": Replay}
    tables = [
        {cls.__struct_config__.tag: signature(cls, records) for cls in get_args(union)}
        for union in (AnyRequest, AnyMessage)
    ]
    found = {}
    while missing := records.keys() - found.keys():
        found |= {name: signature(records[name], records) for name in missing}
    arrays = {name for name, cls in records.items() if cls.__struct_config__.array_like}
    return (
        *tables,
        {n: s for n, s in found.items() if n not in arrays},
        {n: found[n] for n in arrays},
    )


def test_every_message_and_record_is_given_with_its_fields_types_and_defaults():
    requests, messages, maps, arrays = signatures()
    assert (
        rows("Requests", "Requests at a table", *(f"Requests about {each}" for each in SUBJECTS))
        == requests
    )
    assert rows("Messages", *(f"Messages about {each}" for each in SUBJECTS)) == messages
    assert rows("Records", *(f"Records of {each}" for each in SUBJECTS)) == maps
    assert rows("Records that are arrays") == arrays


@pytest.mark.parametrize(
    ("title", "enum"),
    [
        ("Errors", Code),
        ("Decisions", Kind),
        ("Passing priority", Passing),
        ("Matches", Phase),
        ("Drafts", DraftPhase),
        ("Tournaments", Stage),
    ],
)
def test_every_code_and_kind_is_explained(title, enum):
    assert list(rows(title)) == [enum.__name__, *enum]


def test_every_step_and_zone_is_named():
    for name in [*STEP_NAMES, *set(ZONE_NAMES.values())]:
        assert f"`{name}`" in section("Views")


def test_the_stated_limits_are_the_real_ones():
    limits, text = Limits(), " ".join(MANUAL.split())
    for phrase in [
        f"{MAX_REQUEST_BYTES:,} bytes",
        f"{limits.rate} units a second, in bursts of {limits.burst}",
        f"any other request {session.COSTLY}",
        f"{session.MAX_STRIKES} refusals",
        f"within {gateway.HELLO_SECONDS:.0f} s",
        f"after {session.REPLY_SECONDS:.0f} s",
        f"{limits.connections:,} on a node, {limits.connections_per_address:,} from an address",
        f"{limits.handshakes_per_second} a second",
        f"{limits.matches_per_player} for a player, {limits.matches:,} on a node",
        f"| {gateway.FRAME_RATE} a second, in bursts of {gateway.FRAME_BURST}",
        f"{limits.unsent_bytes:,} bytes unsent",
        f"{seating.MAX_SPECTATORS} spectators, {seating.MAX_CONNECTIONS_A_SEAT} connections",
        f"{players.MAX_SAVED_DECKS} of them, {players.MAX_SAVED_BYTES:,} bytes in all",
        f"first {limits.connections_per_address // 2:,} connections",
        f"and {limits.spare_tables_per_address} more",
        f"add {limits.deck_bytes_per_address:,} bytes in a day",
        f"{limits.bytes_per_address:,} bytes a day for an address",
        f"{lobby.KEPT_FOR_BEGUN} places",
        f"{limits.accounts_per_address} from an address in a day; {registry.MAX_BOTS} bots",
        f"{circles.MAX_FRIENDS} friends and requests sent",
        f"{challenges.MAX_WAITING} challenges waiting, {circles.MAX_IGNORED} muted",
        f"at most {logs.MAX_LINES:,} lines",
        f"at most {clocks.OPEN_GRACE_SECONDS} s with no connection",
        f"{orders.MAX_DECISIONS:,} for a player",
        f"{match.SIDEBOARDING_SECONDS} s",
        f"{lobby.MAX_LISTED} public tables",
        f"last {lobby.MAX_HISTORY} matches",
        f"{pairing.WINDOW} points, and {pairing.WIDENING} more",
        f"`clock` {queue.CLOCK_SECONDS} and `grace` {queue.GRACE_SECONDS}",
    ]:
        assert phrase in text


def test_the_clients_page_names_each_public_method():
    page = (ROOT / "docs" / "client.md").read_text()
    assert [name for name in dir(Client) if name[0] != "_" and f"`{name}" not in page] == []


@pytest.mark.parametrize("page", ["protocol.md", "client.md"])
async def test_the_example_plays_a_match(venue, page):
    code = re.search(r"(?s)```python\n(.*?)```", (ROOT / "docs" / page).read_text())[1]
    code = code.replace("127.0.0.1:8765", (await venue.node()).url.removeprefix("http://"))
    process = await asyncio.create_subprocess_exec(sys.executable, "-c", code, stdout=-1)
    output, _ = await process.communicate()
    assert process.returncode == 0 and b"winner" in output
