"""Finding the commanders of a list that does not mark them."""

from collections.abc import Iterator, Mapping

from apnap.cards.decks.commanders import commander_problems, identity_problems, is_companion
from apnap.cards.decks.legality import copy_limit
from apnap.cards.decks.lists import DeckList, Entry, Section, blocks, move, size
from apnap.cards.formats import COMMANDER, FREEFORM, Format
from apnap.cards.names import loose
from apnap.cards.records import Record

Records = Mapping[str, Record]


def find_commanders(listed: DeckList, rules: Format, records: Records) -> None:
    """XMage, MTGO and Cockatrice keep them in the sideboard, and Moxfield on the first lines.

    In freeform, only a whole Commander deck with its commanders on top is taken for one.
    """
    main = listed.within(Section.MAIN)
    cards = [records[entry.name] for entry in main if entry.name in records]

    def merits(entries: list[Entry]) -> tuple[bool, bool, bool]:
        outside = [entry for entry in entries if entry.section is not Section.MAIN]
        whole = size(main + outside) == COMMANDER.min_size
        return whole, _can_lead(entries, records), _covers(entries, cards, records)

    if rules.commander:
        places = [*_in_sideboard(listed, records), *_on_top(main, cards, records)]
        places = [entries for entries in places if any(merits(entries)[:2])]
    elif rules is FREEFORM and _is_singleton(listed, records):
        places = [entries for entries in _on_top(main, cards, records) if all(merits(entries))]
    else:
        return
    if places:
        chosen = max(places, key=merits)
        names = " and ".join(entry.name for entry in chosen)
        where = "at the top" if chosen[0].section is Section.MAIN else "set apart from the deck"
        listed.notes.append(f"took {names}, {where}, to command it")
        move(chosen, Section.COMMANDER)


def _in_sideboard(listed: DeckList, records: Records) -> Iterator[list[Entry]]:
    if size(listed.within(Section.MAIN)) >= COMMANDER.min_size:
        return
    for last in blocks(listed.within(Section.SIDEBOARD))[-1:]:
        others = [e for e in last if e.name not in records or not is_companion(records[e.name])]
        yield from (entries for entries in (last, others) if 0 < size(entries) <= 2)


def _on_top(main: list[Entry], cards: list[Record], records: Records) -> Iterator[list[Entry]]:
    runs = blocks(main)
    if len(runs) > 1 and size(runs[0]) <= 2:
        yield runs[0]
        return
    names = [loose(entry.name) for entry in main]
    if names == sorted(names):
        # The alphabet put the first card there, so it commands only if no other card could.
        able = [entry for entry in main if _can_lead([entry], records)]
        if any(_covers([entry], cards, records) for entry in able[1:]):
            return
    yield from (top for top in (main[:2], main[:1]) if _can_lead(top, records))


def _can_lead(entries: list[Entry], records: Records) -> bool:
    if not entries or any(entry.count != 1 or entry.name not in records for entry in entries):
        return False
    return not any(commander_problems([records[entry.name] for entry in entries]))


def _covers(entries: list[Entry], cards: list[Record], records: Records) -> bool:
    leaders = [records[entry.name] for entry in entries if entry.name in records]
    return not any(identity_problems(leaders, cards))


def _is_singleton(listed: DeckList, records: Records) -> bool:
    return all(
        count <= (copy_limit(COMMANDER, records[name]) or count)
        for name, count in listed.counts(Section.MAIN).items()
        if name in records
    )
