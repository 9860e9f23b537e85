"""Players as others see them, and an account as its owner does."""

from enum import StrEnum

from msgspec import Struct


class Someone(Struct, frozen=True, omit_defaults=True):
    """Only an `account` has its name to itself. `muted` and `banned` are told to moderators."""

    player: str
    name: str
    account: bool = False
    bot: bool = False
    online: bool = False
    moderator: bool = False
    muted: bool = False
    banned: bool = False


class Device(Struct, frozen=True, omit_defaults=True):
    """A session: one token of an identity. Times are Unix seconds, or 0 if unknown."""

    id: str
    label: str = ""
    created: int = 0
    used: int = 0
    current: bool = False


class Point(Struct, frozen=True, array_like=True):
    """A rating after a match."""

    time: int
    rating: int


class Leader(Struct, frozen=True):
    who: Someone
    rating: int
    matches: int


class Tie(StrEnum):
    FRIEND = "friend"  # asks, or accepts if the other has asked
    UNFRIEND = "unfriend"  # also withdraws or declines a request
    MUTE = "mute"
    UNMUTE = "unmute"
    BLOCK = "block"
    UNBLOCK = "unblock"


class Sanction(StrEnum):
    MUTE = "mute"
    UNMUTE = "unmute"
    BAN = "ban"
    UNBAN = "unban"
