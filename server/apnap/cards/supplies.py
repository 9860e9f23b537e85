"""What packs are dealt from: a set or a cube, less the cards that cannot be played."""

import re
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field
from pathlib import Path

from apnap.cards.boosters import Boosters
from apnap.cards.builtin.cube import CUBE, CUBE_NAME, CUBE_TITLE
from apnap.cards.cubes import MAX_CUBE, Cube
from apnap.cards.decks import deck_source
from apnap.cards.decks.checking import GET_CARDS, MAX_SUGGESTED, read_list
from apnap.cards.decks.lists import Section
from apnap.cards.errors import CardDataError, DeckError, UnknownCard, UnsupportedCard
from apnap.cards.library import Library
from apnap.cards.sources import is_json, read_boosters, read_card_data
from apnap.engine.mechanics.game.variants import Variant, needs

Product = Boosters | Cube
SET_CODE = re.compile(r"[A-Za-z\d_]{2,8}")


@dataclass
class Supply:
    """`library` has the product's cards. The rest is as in a `DeckReport`."""

    product: Product
    library: Library
    unknown: dict[str, list[str]] = field(default_factory=dict)
    unsupported: dict[str, str] = field(default_factory=dict)
    notes: list[str] = field(default_factory=list)

    def left_out(self) -> list[str]:
        """A sentence for each card that no pack will hold."""
        return _sentences(self.unknown, self.unsupported)


def _sentences(unknown: dict[str, list[str]], unsupported: dict[str, str]) -> list[str]:
    return [
        *(str(UnknownCard(*each)) for each in unknown.items()),
        *(str(UnsupportedCard(*each)) for each in unsupported.items()),
    ]


def supply_of(library: Library, source: str) -> Supply:
    """From the built-in cube's name, a set's code or the text of a cube. No file is ever opened."""
    word = source.strip()
    if word.lower() == CUBE_NAME:
        listed = "".join(f"{count} {card.name}\n" for count, card in CUBE)
        return _cube(library, listed, CUBE_TITLE)
    if not SET_CODE.fullmatch(word):
        return _cube(library, source, "Cube")
    if boosters := library.boosters().get(word.upper()):
        return _boosters(library, boosters)
    raise CardDataError(
        f"there are no boosters of a set {word.upper()}: "
        f"run `apnap cards fetch --set {word.upper()}`, or import its MTGJSON file"
    )


def load_supply(library: Library, argument: str) -> Supply:
    """As `supply_of`, from a name or a code, or from the file of a set or a cube."""
    path = Path(argument)
    if not path.is_file():
        if not SET_CODE.fullmatch(argument):
            raise CardDataError(f"{argument} is neither a file, a set's code nor {CUBE_NAME}")
        return supply_of(library, argument)
    if not is_json(path):
        return _cube(library, deck_source(path), path.stem)
    sets = read_boosters(path).sets
    if len(sets) != 1:
        advice = "import it, and give a set's code" if sets else "give an MTGJSON set file"
        raise CardDataError(f"{path} has the draft boosters of {len(sets)} sets: {advice}")
    (boosters,) = sets.values()
    if not all(map(library.find, boosters.names())):
        # The file's text may be old, so it serves only for the cards that the library lacks.
        records = {record.name: record for record in read_card_data(path)}
        known = [name for name in boosters.names() if library.find(name)]
        newer = [library.record(name) for name in known if not library.is_built_in(name)]
        library = Library((records | {record.name: record for record in newer}).values())
    return _boosters(library, boosters)


def _sift(
    library: Library, names: Iterable[str]
) -> tuple[dict[str, str], dict[str, list[str]], dict[str, str]]:
    """The full name of each playable card, then the unknown cards, then the unsupported."""
    playable: dict[str, str] = {}
    unknown: dict[str, list[str]] = {}
    unsupported: dict[str, str] = {}
    for name in names:
        if (found := library.find(name)) is None:
            unknown[name] = library.suggest(name) if len(unknown) < MAX_SUGGESTED else []
        elif nature := library.record(found).why_no_deck_card():
            unsupported[found] = f"it is {nature}"
        elif refusal := library.refusal(found):
            unsupported[found] = refusal.advice
        elif needs(library.card(found), Variant.DRAFT):
            unsupported[found] = "Apnap cannot use abilities that work during a draft yet"
        else:
            playable[name] = found
    return playable, unknown, unsupported


def _check_enough(library: Library, playable: int, total: int, faults: list[str]) -> None:
    if 2 * playable < total:
        hints = [] if library.has_card_data else [GET_CARDS]
        summary = f"only {playable} of its {total} cards can be played, and a draft needs half:"
        raise DeckError(summary, faults[:MAX_SUGGESTED] + hints)


def _boosters(library: Library, boosters: Boosters) -> Supply:
    names = boosters.names()
    playable, unknown, unsupported = _sift(library, names)
    _check_enough(library, len(playable), len(names), _sentences(unknown, unsupported))
    notes = []
    if boosters.elsewhere:
        notes.append(f"{boosters.elsewhere} printings from other sets are not in the set's file")
    return Supply(boosters.limited_to(playable), library, unknown, unsupported, notes)


def _cube(library: Library, text: str, title: str) -> Supply:
    listed = read_list(library, text, MAX_CUBE)
    if listed.problems:
        raise DeckError("the cube cannot be read:", listed.problems)
    counts = Counter[str]()
    for section in (Section.MAIN, Section.SIDEBOARD, Section.COMMANDER):
        counts += listed.counts(section)
    if not counts:
        raise DeckError("the cube has no cards")
    playable, unknown, unsupported = _sift(library, counts)
    cards = sorted(playable[name] for name in counts.elements() if name in playable)
    _check_enough(library, len(cards), counts.total(), _sentences(unknown, unsupported))
    size = counts.total() - sum(counts[name] for name in unknown)  # which may be headings
    notes = [note for note in listed.notes if not note.endswith("as the sideboard")]
    cube = Cube(listed.title or title, tuple(cards), size)
    return Supply(cube, library, unknown, unsupported, notes)
