"""A failed game, saved with its cards so that it can be played again anywhere."""

from __future__ import annotations

from pathlib import Path
from typing import Final

import msgspec

from apnap.engine.model.game import Game
from apnap.engine.storage.checkpoints import load_game
from apnap.engine.storage.nodes import StorageError
from apnap.sim.batch import Batch
from apnap.sim.outcomes import Played

VERSION: Final = 1


class _Saved(msgspec.Struct):
    version: int
    game: bytes
    bots: list[str]
    error: str


def save_failure(batch: Batch, failed: Played, folder: Path, suffix: str = "") -> Path:
    bots = [batch.bots[n] for n in failed.seating.bots]
    saved = _Saved(VERSION, failed.failed_start, bots, failed.error)
    folder.mkdir(parents=True, exist_ok=True)
    path = folder / f"{batch.seed}-{failed.number}{suffix}.game"
    path.write_bytes(msgspec.msgpack.encode(saved))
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
