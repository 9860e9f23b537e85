"""Holding a deck to its format's rules."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping

from apnap.cards.decks.commanders import commander_problems, identity_problems, is_companion
from apnap.cards.formats import FREEFORM, Format
from apnap.cards.records import Record

_OWN_LIMIT = re.compile(r"A deck can have (?:any number of|up to (\w+)|only (one)) cards? named")
_NUMBERS = ["one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"]
_HOW_TO_NAME_ONE = 'put it under a "Commander" heading, or write "Commander: NAME"'


def format_problems(
    rules: Format,
    main: Counter[str],
    sideboard: Counter[str],
    commanders: list[str],
    records: Mapping[str, Record],
) -> Iterator[str]:
    """`records` has the cards that are known; the others count towards the sizes alone."""
    yield from _size_problems(rules, main.total() + len(commanders), sideboard.total())
    leaders = [records[name] for name in commanders if name in records]
    if rules.commander:
        if not commanders:
            yield f"the deck has no commander: {_HOW_TO_NAME_ONE}"
        elif len(leaders) == len(commanders):
            yield from commander_problems(leaders)
            yield from identity_problems(leaders, [records[n] for n in main if n in records])
    elif commanders and rules is not FREEFORM:
        yield f"{rules.title} decks have no commander"
    played = main + Counter(commanders) + (Counter() if rules.commander else sideboard)
    for name, count in played.items():
        if name in records:
            yield from _card_problems(rules, records[name], count)
    for name in sideboard.keys() - played.keys():  # only a companion can come in (903.11)
        if name in records and is_companion(records[name]):
            yield from _card_problems(rules, records[name], 1)
    for card in leaders:
        if rules.commander and card.legalities.get(rules.name) == "restricted":
            yield f"{card.name} is banned as a commander in {rules.title}"


def _size_problems(rules: Format, size: int, sideboard: int) -> Iterator[str]:
    if size == 0:
        yield "the deck has no cards"
    elif size < rules.min_size or size > (rules.max_size or size):
        bound = "exactly" if rules.max_size else "at least"
        yield f"the deck has {size} cards, and {rules.title} needs {bound} {rules.min_size}"
    if rules.max_sideboard is not None and sideboard > rules.max_sideboard:
        yield f"the sideboard has {sideboard} cards, and {rules.title} allows {rules.max_sideboard}"


def _card_problems(rules: Format, card: Record, count: int) -> Iterator[str]:
    if nature := card.why_no_deck_card():
        yield f"{card.name} cannot be in a deck: it is {nature}"
        return
    status = card.legalities.get(rules.name) if rules.card_pool else "legal"
    limit = copy_limit(rules, card)
    if status is None:
        yield f"{card.name} is not listed for {rules.title} in the card data"
    elif status == "banned":
        yield f"{card.name} is banned in {rules.title}"
    elif status not in ("legal", "restricted"):
        yield f"{card.name} is not legal in {rules.title}"
    if status == "restricted" and count > 1:
        yield f"{card.name} is restricted to one copy in {rules.title}, and the deck has {count}"
    elif limit is not None and count > limit:
        yield f"the deck has {count} copies of {card.name}, and {rules.title} allows {limit}"


def copy_limit(rules: Format, card: Record) -> int | None:
    """Rules 100.2a and 113.6n."""
    front = card.printed.faces[0]
    if rules.copies is None or "Basic" in front.type_line.split():
        return None
    if own := _OWN_LIMIT.search(front.text):
        word = own[1] or own[2]
        return _NUMBERS.index(word) + 1 if word in _NUMBERS else None
    return rules.copies
