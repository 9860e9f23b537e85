"""A match that version 1 stored, with a miracle dealt first and Eldrazi Spawn in combat."""

from pathlib import Path

from msgspec.msgpack import decode

from apnap.engine.storage.checkpoints import fingerprint
from apnap.service.matches.orders import open_match
from apnap.service.matches.records import Stored

SAMPLE = Path(__file__).with_name("version_1_stops.msgpack")


def test_its_answers_lead_to_the_same_place_and_it_goes_on_under_cover():
    stored = decode(SAMPLE.read_bytes(), type=Stored)
    reached = stored.tail[-1].fingerprint
    fields = open_match(stored, 0).take_write().fields
    assert "diverged" not in fields
    stored.checkpoint, stored.tail = fields["checkpoint"], []
    playing = open_match(stored, 0).playing
    assert fingerprint(playing.referee.game) == reached and not playing.outdated
    assert all(player.full_control for player in playing.referee.game.players)
