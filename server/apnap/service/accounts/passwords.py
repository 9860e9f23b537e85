"""Passwords, which are kept as Argon2 hashes, and recovery codes."""

import asyncio
import secrets
import unicodedata
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from typing import TypeVar

from argon2 import PasswordHasher
from argon2.exceptions import VerifyMismatchError

from apnap.service.accounts.names import folded
from apnap.service.accounts.tokens import hashed
from apnap.service.refusals import Refused
from apnap_protocol.messages import Code

T = TypeVar("T")
SHORTEST = 8
MAX_WAITING = 100
_CODE_LETTERS = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
_MISREAD = str.maketrans("OIL", "011")


def _typed(password: str) -> str:
    """Keyboards differ in how they compose an accented letter."""
    return unicodedata.normalize("NFKC", password)


def check_new(password: str, name: str) -> None:
    if len(_typed(password)) < SHORTEST:
        raise Refused(Code.MALFORMED, f"a password has at least {SHORTEST} characters")
    if folded(password) == folded(name):
        raise Refused(Code.MALFORMED, "the password cannot be the name")


def new_recovery_code() -> str:
    """100 random bits, too many to guess, so a quick hash is enough to keep it by."""
    return "-".join("".join(secrets.choice(_CODE_LETTERS) for _ in range(5)) for _ in range(4))


def recovery_hash(code: str) -> str:
    """The same however the code was copied down."""
    return hashed("".join(filter(str.isalnum, code)).upper().translate(_MISREAD))


class Hasher:
    """One hash at a time, off the event loop: each takes 64 MiB, and should take long."""

    def __init__(self) -> None:
        self._argon2 = PasswordHasher()
        self._thread = ThreadPoolExecutor(1, "passwords")
        self._waiting = 0

    async def hash(self, password: str) -> str:
        return await self._run(partial(self._argon2.hash, _typed(password)))

    async def verify(self, stored: str, password: str) -> bool:
        try:
            return await self._run(partial(self._argon2.verify, stored, _typed(password)))
        except VerifyMismatchError:
            return False

    async def _run(self, work: Callable[[], T]) -> T:
        if self._waiting >= MAX_WAITING:
            raise Refused(Code.UNAVAILABLE, "many are signing in just now; try again shortly")
        self._waiting += 1
        try:
            return await asyncio.get_running_loop().run_in_executor(self._thread, work)
        finally:
            self._waiting -= 1

    def close(self) -> None:
        self._thread.shutdown(wait=False, cancel_futures=True)
