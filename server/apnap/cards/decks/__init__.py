"""Decks: reading lists as each program writes them, and checking them against a format."""

from collections.abc import Sequence
from pathlib import Path

from apnap.cards import builtin
from apnap.cards.decks.checking import MAX_TEXT, DeckReport, check_list
from apnap.cards.errors import DeckError
from apnap.cards.library import Library
from apnap.engine.turn.opening import Deck

__all__ = ["DeckReport", "check_deck", "deck_source", "load_deck", "load_decks"]


def check_deck(
    library: Library, text: str, format_name: str = "freeform", *, sideboarding: bool = True
) -> DeckReport:
    """Check a list's text, or a built-in deck by its name. No file is ever opened."""
    name = text.strip().lower()
    if name in builtin.DECKS:
        text = f"Name: {name}\n{builtin.deck_text(name)}"
    return check_list(library, text, format_name, sideboarding=sideboarding)


def deck_source(argument: str | Path) -> str:
    """What `check_deck` or a server takes for a DECK argument: a file's text or a built-in name."""
    path = Path(argument)
    if not path.is_file() and str(argument).lower() in builtin.DECKS:
        return str(argument).lower()
    try:
        with path.open(encoding="utf-8-sig") as file:
            return file.read(MAX_TEXT + 1)
    except FileNotFoundError:
        names = ", ".join(builtin.DECKS)
        raise DeckError(f"{argument} is neither a file nor a built-in deck ({names})") from None
    except UnicodeDecodeError:
        raise DeckError(f"{argument} is not UTF-8 text: save it again as UTF-8") from None
    except OSError as error:
        raise DeckError(f"{argument} cannot be read: {error.strerror}") from None


def load_deck(library: Library, argument: str | Path, format_name: str = "freeform") -> Deck:
    """The deck in a file, or the built-in one of that name. Raises `DeckError` with every fault."""
    return check_deck(library, deck_source(argument), format_name).deck(str(argument))


def load_decks(
    library: Library,
    arguments: Sequence[str | Path],
    format_name: str = "freeform",
    *,
    sideboarding: bool = True,
) -> list[Deck]:
    """As `load_deck`, but the `DeckError` has the faults of every deck."""
    decks, refusals = {}, []
    for argument in dict.fromkeys(arguments):
        try:
            text = deck_source(argument)
            report = check_deck(library, text, format_name, sideboarding=sideboarding)
            decks[argument] = report.deck(str(argument))
        except DeckError as error:
            refusals.append(error)
    if refusals:
        raise refusals[0] if len(refusals) == 1 else DeckError("\n".join(map(str, refusals)))
    return [decks[argument] for argument in arguments]
