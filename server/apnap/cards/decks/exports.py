"""Writing a deck out: as Arena and Magic Online read it, and as a link that holds it whole."""

import base64
import zlib
from collections import Counter
from collections.abc import Callable

import msgspec

from apnap.cards.decks.checking import MAX_TEXT, DeckReport
from apnap.cards.errors import DeckError
from apnap.cards.library import Library

LINK_VERSION = "1"
_MOST_BYTES = 8 * MAX_TEXT


def _lines(counts: Counter[str], spell: Callable[[str], str]) -> str:
    return "".join(f"{count} {spell(name)}\n" for name, count in counts.items())


def _spelling(library: Library, name: str, between: str, before_aftermath: str) -> str:
    """Both programs know a split card by its halves, and any other by its front."""
    if not library.find(name):
        return name
    printed = library.record(name).printed
    if printed.layout != "split":
        return printed.faces[0].name
    aftermath = printed.faces[-1].text.startswith("Aftermath")
    return (before_aftermath if aftermath else between).join(face.name for face in printed.faces)


def arena_text(library: Library, deck: DeckReport) -> str:
    """Arena has a companion under a heading of its own, and in the sideboard as well."""
    parts = {"Commander": Counter(deck.commanders), "Companion": Counter(deck.companions[:1])}
    parts |= {"Deck": deck.main, "Sideboard": deck.sideboard}
    return "\n".join(
        f"{heading}\n" + _lines(counts, lambda name: _spelling(library, name, " // ", " /// "))
        for heading, counts in parts.items()
        if counts
    )


def mtgo_text(library: Library, deck: DeckReport) -> str:
    """Magic Online keeps commanders where a sideboard would be, after a blank line."""
    parts = (deck.main, deck.sideboard, Counter(deck.commanders))
    return "\n".join(
        _lines(counts, lambda name: _spelling(library, name, "/", "/"))
        for counts in parts
        if counts
    )


def link_code(title: str, format_name: str, text: str) -> str:
    """No server stores a link's deck, so it lasts for good and opens on any of them."""
    packed = zlib.compress(msgspec.json.encode([title, format_name, text]), 9)
    return LINK_VERSION + base64.urlsafe_b64encode(packed).decode().rstrip("=")


def read_link(link: str) -> tuple[str, str, str]:
    """The title, format and text. `link` is the code, or any address that ends in it."""
    code = link.strip().rpartition("/")[2]
    if code[:1].isdecimal() and code[0] != LINK_VERSION:
        raise DeckError("this deck's link is from a later version of Apnap")
    try:
        unpacker = zlib.decompressobj()
        data = unpacker.decompress(base64.urlsafe_b64decode(code[1:] + "=="), _MOST_BYTES)
        if unpacker.eof:
            return msgspec.json.decode(data, type=tuple[str, str, str])
    except (ValueError, zlib.error, RecursionError):
        pass
    raise DeckError("this deck's link is damaged or cut short: ask for it again")
