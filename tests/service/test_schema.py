"""The JSON Schema and the sample messages, judged by libraries that share no code with ours."""

import asyncio
import json
from urllib.request import ProxyHandler, build_opener

import pytest
from jsonschema import Draft202012Validator

from apnap_protocol.codec import decode_message, decode_request
from apnap_protocol.schema import schema
from tests.service.make_protocol_samples import SAMPLES, as_json, match_frames

CHECKERS = {
    sender: Draft202012Validator({"$defs": schema()["$defs"], "$ref": f"#/$defs/{kind}"})
    for sender, kind in [("client", "Request"), ("server", "Message")]
}


def faults(sender, message):
    return [error.message for error in CHECKERS[sender].iter_errors(message)]


async def test_the_command_and_the_server_give_the_same_valid_schema(venue, cli):
    url = (await venue.node()).url + "/protocol.schema.json"
    served = json.load(await asyncio.to_thread(build_opener(ProxyHandler({})).open, url))
    assert served == json.loads(cli("schema").stdout)
    Draft202012Validator.check_schema(served)


async def test_every_frame_of_a_match_fits_the_schema(venue):
    frames = await match_frames((await venue.node()).url)
    assert {"error", "snapshot", "update", "answer"} <= {as_json(frame)["t"] for _, frame in frames}
    for sender, frame in frames:
        assert faults(sender, as_json(frame)) == []


@pytest.mark.parametrize(
    "wrong",
    [
        {"t": "hello"},
        {"t": "hello", "version": "1"},
        {"t": "answer", "number": 1, "picks": [0], "pick": 0},
        {"t": "welcome"},
    ],
)
def test_the_schema_refuses_what_the_server_would(wrong):
    assert faults("client", wrong)


def test_the_samples_are_of_this_protocol():
    samples = [json.loads(line) for line in SAMPLES.read_text().splitlines()]
    assert len(samples) > 10
    for sample in samples:
        frame, sender = bytes.fromhex(sample["msgpack"]), sample["from"]
        assert as_json(frame) == sample["json"]
        assert faults(sender, sample["json"]) == []
        assert (decode_request if sender == "client" else decode_message)(frame) is not None
