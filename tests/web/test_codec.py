"""The page's msgpack, records and diffs agree with Python's."""

import json
import random

import msgspec
import pytest
import pytest_asyncio

from apnap.cards.builtin.bench import BENCH
from apnap.engine.referee import Referee
from apnap.engine.turn.opening import new_game, seed_from
from apnap_protocol import decisions, envelope, tables, views
from apnap_protocol.codec import encode
from apnap_protocol.diffs import diff

pytestmark = pytest.mark.asyncio(loop_scope="package")

EDGES = [2**bits + step for bits in (5, 7, 8, 15, 16, 31, 32, 48) for step in (-1, 0, 1)]
SIZES = [0, 1, 15, 16, 31, 32, 255, 256, 65535, 65536]
VECTORS = [
    *[None, True, False, 0, 2**53 - 1, 1 - 2**53, 0.5, -1500.25, 1e300],
    *EDGES,
    *[-edge for edge in EDGES],
    *["x" * size for size in SIZES],
    *[[7] * size for size in SIZES],
    *[{f"k{n}": n for n in range(size)} for size in (0, 15, 16, 65536)],
    *["Lim-Dûl’s Vault", "\ufeffkept", "🂡" * 8, "\0"],
    {"__proto__": {"constructor": [None, {"t": "hello"}]}},
]


@pytest_asyncio.fixture(loop_scope="package")
async def run(visit):
    """Runs the body of a function in the page. Bytes cross as hex, and results as JSON."""
    page = (await visit()).page

    async def evaluate(body, given=None):
        script = f"""async (json) => {{
            const {{ encode, decode }} = await import("./wire/msgpack.js");
            const records = await import("./wire/records.js");
            const {{ readView, applyDiff }} = await import("./wire/view.js");
            const bytes = (hex) => Uint8Array.from(hex.match(/../g) ?? [], (h) => parseInt(h, 16));
            const hex = (all) => Array.from(all, (b) => b.toString(16).padStart(2, "0")).join("");
            const given = JSON.parse(json);
            return JSON.stringify((() => {{ {body} }})());
        }}"""
        return json.loads(await page.evaluate(script, json.dumps(given)))

    return evaluate


async def test_both_codecs_give_the_same_bytes_and_values(run):
    packed = [encode(vector).hex() for vector in VECTORS]
    assert await run("return given.map((value) => hex(encode(value)))", VECTORS) == packed
    assert await run("return given.map((data) => decode(bytes(data)))", packed) == VECTORS


async def test_binary_integer_keys_and_short_floats(run):
    blobs = [encode(b"\x01" * size).hex() for size in SIZES]
    assert await run("return given.map((data) => hex(encode(decode(bytes(data)))))", blobs) == blobs
    others = [encode({2**47: 1, 10: 2}).hex(), "ca3fc00000"]
    read = await run("return given.map((data) => decode(bytes(data)))", others)
    assert read == [{str(2**47): 1, "10": 2}, 1.5]


async def test_damaged_data_is_refused(run):
    damaged = ["", "c1", "a5616263", "0101", "ddffffffff", "91" * 100 + "00", "a1ff", "d40100"]
    body = "return given.filter((data) => { try { decode(bytes(data)); return true } catch {} })"
    assert await run(body, [*damaged, "01"]) == ["01"]


async def test_the_defaults_and_constants_are_the_protocols(run):
    records = await run("return { ...records }")
    python = {**vars(views), **vars(decisions), **vars(tables), "VERSION": envelope.VERSION}
    for name, defaults in records.pop("DEFAULTS").items():
        fields = {field.name: field for field in msgspec.structs.fields(python[name])}
        if python[name].__struct_config__.array_like:
            assert list(defaults) == list(fields), name
        for key, value in defaults.items():
            field = fields[key]
            if not field.required:
                default = field.default
                if default is msgspec.NODEFAULT:
                    default = field.default_factory()
                assert value == json.loads(msgspec.json.encode(default)), (name, key)
    assert records == {name: python[name] for name in records}


async def test_diffs_applied_in_the_page_give_the_full_view(run):
    rng, referee = random.Random(1), Referee(new_game([BENCH] * 3, seed_from(1)))
    seen = [referee.view(0)]
    while (decision := referee.decision) and len(seen) < 300:
        free = decision.kind is decisions.Kind.PRIORITY
        referee.answer([rng.randrange(len(decision.options))] if free else decision.default)
        seen.append(referee.view(0))
    changes = [diff(old, new) for old, new in zip(seen, seen[1:], strict=False)]
    body = """
        const [views, diffs] = decode(bytes(given));
        const text = ({ objects, faces, ...rest }) =>
            JSON.stringify([rest, ...[objects, faces].map((map) => [...map].sort())]);
        let view = readView(views[0]);
        return diffs.map((diff, n) =>
            text(view = applyDiff(view, diff)) === text(readView(views[n + 1])));
    """
    assert await run(body, encode([seen, changes]).hex()) == [True] * 299
