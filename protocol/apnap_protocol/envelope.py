"""What all messages have in common."""

import re

from msgspec import Struct

VERSION = 1
"""It changes only when an old client would break. Clients ignore unknown messages and fields."""


def _snake_case(name: str) -> str:
    return re.sub(r"(?<!^)(?=[A-Z])", "_", name).lower()


class Tagged(Struct, tag_field="t", tag=_snake_case, omit_defaults=True):
    """A map whose `t` names its kind. A field that has its default is left out."""


class Request(Tagged, kw_only=True, forbid_unknown_fields=True):
    id: int = 0


class Message(Tagged, kw_only=True):
    re: int = 0
