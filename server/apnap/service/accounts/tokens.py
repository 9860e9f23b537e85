"""Tokens are random, and only their hashes are stored."""

import hashlib
import hmac
import re
import secrets


def new_token() -> str:
    return secrets.token_urlsafe(24)


def new_id() -> str:
    """A public name for a match or a node."""
    return secrets.token_hex(6)


def is_id(text: str) -> bool:
    """Only then may a client's text become part of a key."""
    return re.fullmatch("[0-9a-f]{12}", text) is not None


def hashed(token: str) -> str:
    return hashlib.sha256(token.encode()).hexdigest()


def same(given: str, expected: str) -> bool:
    return hmac.compare_digest(given.encode(), expected.encode())
