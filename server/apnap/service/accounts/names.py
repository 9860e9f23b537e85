"""Which names an account may have, and which count as the same."""

import re
import unicodedata
from functools import cache

from confusable_homoglyphs.utils import load

from apnap.service.config import SERVER_BOTS
from apnap.service.refusals import Refused
from apnap.service.storage.players import ERASED
from apnap_protocol.messages import Code

SHORTEST, LONGEST = 2, 24
GUEST_MARK = " (guest)"
_LONGEST_FOR_A_GUEST = 40
_RESERVED = ("admin", "administrator", "apnap", "moderator", "server", "system", ERASED)
# Letters and marks that draw nothing: Hangul's fillers, the grapheme joiner, variation selectors.
_INVISIBLE = re.compile(
    "[\u034f\u115f\u1160\u17b4\u17b5\u180b-\u180f\u3164\ufe00-\ufe0f\uffa0\U000e0100-\U000e01ef]"
)


def is_player_id(text: str) -> bool:
    """Only then may a client's text become part of a key."""
    return re.fullmatch("[0-9a-f]{16}", text) is not None


def folded(name: str) -> str:
    """The same for each way to type a name: in any case, composed or not, with stray spaces."""
    return " ".join(unicodedata.normalize("NFKC", name).casefold().split())


@cache
def _prototypes() -> dict[int, str]:
    """From Unicode's confusables (UTS 39). The data links each character with its prototype both
    ways, so the prototype is the one with more links."""
    links = {
        text.strip("\u200e"): [other["c"].strip("\u200e") for other in others]
        for text, others in load("confusables.json").items()
    }
    return {
        ord(char): min(char, *others, key=lambda text: (-len(links[text]), -len(text), text))
        for char, others in links.items()
        if len(char) == 1
    }


def _look(name: str) -> str:
    name = _INVISIBLE.sub("", name)
    for _ in range(2):  # a change of case can bring out another likeness
        name = unicodedata.normalize("NFKD", name.translate(_prototypes()))
        name = name.translate(_prototypes()).casefold()
    kept = ""
    for char in name.replace("i", "l"):  # I passes for l, and is i in the other case
        kind = unicodedata.category(char)[0]
        if kind in "LN" or (kind == "M" and not kept[-1:].isascii()):
            kept += char
    return kept


def looks(name: str) -> list[str]:
    """Two names that share one of these could be taken for each other.

    They leave out case, spaces, punctuation, accents on Latin letters, and which of several
    alphabets a shape is from.
    """
    return sorted({_look(name), _look(folded(name))})


def as_guest(name: str) -> str:
    """For a guest whose name looks like an account's."""
    return name[: _LONGEST_FOR_A_GUEST - len(GUEST_MARK)] + GUEST_MARK


def account_name(text: str) -> str:
    """The name as it is kept. Raises `Refused`, with the cause, if no account may have it."""
    name = " ".join(unicodedata.normalize("NFKC", text).split())
    if not SHORTEST <= len(name) <= LONGEST:
        raise Refused(Code.MALFORMED, f"an account's name has {SHORTEST} to {LONGEST} characters")
    kinds = "".join("-" if char in " _-.'" else unicodedata.category(char)[0] for char in name)
    if not re.fullmatch("([LN]M{0,3}-*)+", kinds) or _INVISIBLE.search(name):
        rule = "starts with a letter or digit, and has only those, spaces and _ - . '"
        raise Refused(Code.MALFORMED, f"an account's name {rule}")
    look, reserved = _look(name), [*_RESERVED, *(f"{bot} bot" for bot in SERVER_BOTS)]
    if not look or is_player_id(folded(name)):
        raise Refused(Code.MALFORMED, f"{name} could not be told from an id: choose another name")
    if look in map(_look, reserved) or look.endswith(_look(GUEST_MARK)):
        raise Refused(Code.CONFLICT, f"the name {name} is reserved")
    return name
