"""Games that version 1 stored in the middle of a resolution open, and play on as they did then.

Release 802d88f wrote the samples from seeded random play. Each has a checkpoint, the inputs since,
and up to 40 later answers with the log that each gave. Cards' text was replaced by labels first.
"""

import lzma
import re

import msgspec
import pytest

from apnap.engine.model.casting import NOT_CAST
from apnap.engine.model.notes import Designation, Note, TurnNote
from apnap.engine.referee import resume
from apnap.engine.storage.checkpoints import dump_game, load_game
from apnap.engine.storage.migrations import v1_nodes
from tests.engine.storage.kept import FOLDER

SAMPLES = msgspec.msgpack.decode(lzma.decompress((FOLDER / "resolving-1.msgpack.xz").read_bytes()))


def story(log):
    """The lines, with losses of life added up: version 1 told one for each source of damage."""
    lines, lost = [], {}
    for line in log:
        if loss := re.fullmatch(r"(\$\d) loses (\d+) life \((-?\d+)\)", line):
            earlier, _ = lost.get(loss[1], (0, None))
            lost[loss[1]] = earlier + int(loss[2]), loss[3]
        else:
            lines.append(line)
    return lines, lost


@pytest.mark.parametrize("sample", SAMPLES, ids=range(len(SAMPLES)))
@pytest.mark.parametrize("stored_again", [False, True])
def test_it_plays_on_to_the_same_log(sample, stored_again):
    game = load_game(sample["game"])
    if stored_again:
        game = load_game(dump_game(game))
    referee = resume(game, sample["inputs"], log=True)
    assert referee.game.stack and not referee.at_priority()
    for picks, log in sample["then"]:
        referee.answer(picks)
        assert story([line.text for _, line in referee.take_log()]) == story(log)


def test_they_use_every_class_and_field_that_is_migrated():
    rows = [row for sample in SAMPLES for row in msgspec.msgpack.decode(sample["game"])["nodes"]]
    assert not v1_nodes._RESHAPED.keys() - {name for name, _ in rows}
    fields = {(name, field) for name, fields in rows for field in fields}
    assert not v1_nodes._TERMS.keys() - fields


def test_they_hold_every_kind_of_note():
    """Version 1 had five more `Note`s, which were gone before a player got priority."""
    kinds = {Designation: set(), Note: set(), TurnNote: set()}
    for game in [load_game(sample["game"]) for sample in SAMPLES]:
        holders = [game, *game.players, *game.objects.values()]
        for key in [*game.uses, *(key for holder in holders for key in holder.notes)]:
            kind = key[0] if isinstance(key, tuple) else key
            kinds[type(kind)].add(kind)
    assert [len(members) for members in kinds.values()] == [21, 23, 12]


def test_they_hold_every_fact_about_a_casting():
    objects = [obj for sample in SAMPLES for obj in load_game(sample["game"]).objects.values()]
    choices = ("way", "paid", "promised_to", "amounts")
    spent = ("mana", "mana_sources", "life", "convokers")
    for fact in (*choices, *spent, "origin", "caster", "card", "occasions"):
        assert any(getattr(obj.casting, fact) != getattr(NOT_CAST, fact) for obj in objects), fact
