"""Saying no to a request."""

import unicodedata

from apnap_protocol.messages import Code, Error
from apnap_protocol.requests import Answer, Request

# Control characters, and those that reorder the text around them.
_UNPRINTABLE = {"Cc", "Zl", "Zp"}
_REORDERING = set("\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069")


class Refused(Exception):
    """Raised before anything has changed."""

    def __init__(self, code: Code, text: str) -> None:
        super().__init__(text)
        self.code = code

    def reply_to(self, request: Request) -> Error:
        number = request.number if isinstance(request, Answer) else 0
        return Error(self.code, str(self), number, re=request.id)


def storage_away() -> Refused:
    return Refused(Code.UNAVAILABLE, "the server cannot reach its storage; try again shortly")


def one_line(text: str) -> str:
    """A user's text, fit to show on a line of a page or a terminal."""
    return "".join(
        " " if unicodedata.category(char) in _UNPRINTABLE or char in _REORDERING else char
        for char in text
    ).strip()


def filled(text: str, what: str) -> str:
    """As `one_line`, for text that must not be blank."""
    if not (line := one_line(text)):
        raise Refused(Code.MALFORMED, f"{what} cannot be empty")
    return line
