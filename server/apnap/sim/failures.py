"""A failed game, saved with its cards so that it can be played again anywhere."""

from __future__ import annotations

from pathlib import Path
from typing import Final

import msgspec

from apnap.engine.model.game import Game
from apnap.engine.storage.checkpoints import dump_game, load_game
from apnap.engine.storage.nodes import StorageError
from apnap.sim.batch import Batch, Played

VERSION: Final = 1


class _Saved(msgspec.Struct):
    version: int
    game: bytes
    bots: list[str]
    error: str


def save_failure(batch: Batch, failed: Played, folder: Path) -> Path:
    _, game, bots = batch.set_up(failed.number)
    folder.mkdir(parents=True, exist_ok=True)
    path = folder / f"{batch.seed}-{failed.number}.game"
    path.write_bytes(msgspec.msgpack.encode(_Saved(VERSION, dump_game(game), bots, failed.error)))
    return path


def load_failure(path: Path) -> tuple[Game, list[str]]:
    """The game before its first shuffle, and the name of each seat's bot."""
    try:
        saved = msgspec.msgpack.decode(path.read_bytes(), type=_Saved)
    except msgspec.DecodeError as error:
        raise StorageError(f"{path} is not a game that `apnap simulate` saved") from error
    if saved.version > VERSION:
        raise StorageError(f"{path} was saved by a later version of Apnap")
    return load_game(saved.game), saved.bots
