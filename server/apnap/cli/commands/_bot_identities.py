"""The tokens that `apnap bot` keeps from run to run, in files that only their owner can read."""

import contextlib
import hashlib
import itertools
import os
from collections.abc import Iterator
from pathlib import Path

import click
import msgspec
from filelock import FileLock, Timeout

from apnap_sdk.connection import socket_url

VERSION = 1


class _Stored(msgspec.Struct):
    version: int
    url: str = ""
    tokens: list[str] = []


class Keyring:
    """One bot's tokens at one address, newest first, since an address may serve other data later.

    `place` is how many other running processes had the same bot when this one started.
    """

    def __init__(self, path: Path, url: str, place: int) -> None:
        self._path, self._url, self.place = path, url, place
        try:
            stored = msgspec.json.decode(path.read_bytes(), type=_Stored)
        except FileNotFoundError:
            stored = _Stored(VERSION)
        except msgspec.DecodeError as error:
            advice = "mend it, or delete it for a new identity"
            raise click.ClickException(f"{path} is damaged ({error}): {advice}") from None
        if stored.version > VERSION:
            raise click.ClickException(f"{path} was written by a later version of Apnap")
        self.tokens = stored.tokens

    def keep(self, token: str) -> None:
        self.tokens = [token, *[old for old in self.tokens if old != token]]
        new = self._path.with_suffix(".new")
        with open(new, "wb", opener=lambda path, flags: os.open(path, flags, 0o600)) as file:
            file.write(msgspec.json.encode(_Stored(VERSION, self._url, self.tokens)))
            file.flush()
            os.fsync(file.fileno())
        new.replace(self._path)


@contextlib.contextmanager
def keyring(data_dir: Path, url: str, who: str) -> Iterator[Keyring]:
    """The first of this bot's that no running process holds, so two copies can play each other."""
    folder, url = data_dir / "bots", socket_url(url)
    folder.mkdir(parents=True, exist_ok=True)
    stem = hashlib.sha256(f"{url} {who}".encode(errors="replace")).hexdigest()[:16]
    for place in itertools.count():
        try:
            held = FileLock(folder / f"{stem}-{place}.lock").acquire(timeout=0)
        except Timeout:
            continue
        with held:
            yield Keyring(folder / f"{stem}-{place}.json", url, place)
        return
