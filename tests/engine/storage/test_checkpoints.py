"""Stored games open whole in every later release."""

import json

import msgspec
import pytest

from apnap.engine.referee import Referee
from apnap.engine.storage.checkpoints import dump_game, load_game
from apnap.engine.storage.nodes import VERSION, StorageError, load_node
from apnap.sim.local import step
from apnap_sdk import make_bot
from tests.engine.storage.kept import FOLDER, NODES, REQUIRED, node_fields, summary
from tests.support.table import board, choose


def sample(version):
    return msgspec.msgpack.decode((FOLDER / f"checkpoint-{version}.msgpack").read_bytes())


@pytest.mark.parametrize("version", range(1, VERSION + 1))
def test_a_checkpoint_of_each_version_opens_and_plays_to_the_end(version):
    kept = sample(version)
    game = load_game(kept["game"])
    assert summary(game) == kept["holds"]
    referee, bot = Referee(game), make_bot("random", 1)
    assert referee.decision.seat == kept["holds"]["turn"][2]
    while referee.decision is not None:
        step(referee, bot)
    assert referee.result.winner is not None


def test_a_creature_that_has_left_keeps_its_base_size():
    """Rules 208.4b and 608.2h."""
    referee = board(
        "A: {battlefield: [Ox, Banner]}",
        "Ox | Creature | 2/4 | Sacrifice this creature: You gain 1 life.",
        "Banner | Enchantment | Creatures you control get +1/+1.",
    )
    choose(referee, "Sacrifice")
    game = referee.checkpoint()[0]
    gone = load_game(dump_game(game)).objects[game.stack[-1].ctx.source].chars
    assert (gone.power, gone.toughness, gone.base_size()) == (3, 5, (2, 4))


def test_no_node_class_or_field_that_may_be_stored_has_changed():
    today = node_fields()
    for name, fields in json.loads(NODES.read_text()).items():
        assert fields.items() <= today[name].items(), name
        added = [default for field, default in today[name].items() if field not in fields]
        assert REQUIRED not in added, f"a new field of {name} needs a default"


def test_every_node_class_and_field_is_on_record():
    assert json.loads(NODES.read_text()) == node_fields(), "run `python -m tests.engine.storage`"


def test_a_later_version_is_named_as_such():
    state = msgspec.msgpack.decode(sample(VERSION)["game"]) | {"version": VERSION + 1}
    with pytest.raises(StorageError, match=f"version {VERSION + 1} is later"):
        load_game(msgspec.msgpack.encode(state))


def test_a_checkpoint_that_is_cut_short_is_called_damaged():
    with pytest.raises(StorageError, match="damaged"):
        load_game(sample(VERSION)["game"][:-20])


def test_stored_data_can_build_nothing_but_nodes():
    with pytest.raises(StorageError, match="no node called Path"):
        load_node(msgspec.msgpack.encode([["Path", {}]]))
