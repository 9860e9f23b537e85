"""Small helpers for the English that nodes write."""

import re
from typing import Final

_NUMBERS: Final = ("zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine")
_ORDINALS: Final = ("first", "second", "third", "fourth", "fifth", "sixth", "seventh")


def listed(items: list[str], joiner: str = "and") -> str:
    if len(items) <= 2:
        return f" {joiner} ".join(items)
    return f"{', '.join(items[:-1])}, {joiner} {items[-1]}"


def sentence(text: str) -> str:
    ending = "" if text.endswith((".", '."')) else "."
    return text[:1].upper() + text[1:] + ending


def with_article(noun: str) -> str:
    if noun.startswith("other "):
        return "an" + noun
    return ("an " if noun[:1].lower() in "aeiou" else "a ") + noun


def possessive(owner: str) -> str:
    return {"you": "your", "they": "their", "them": "their", "it": "its"}.get(owner, owner + "'s")


def as_you(text: str) -> str:
    """The acting player is "they" until an instruction's subject is known to be "you"."""
    return re.sub(r"\b(they|their)\b", lambda word: "you" if word[0] == "they" else "your", text)


def any_one(group: str) -> str:
    """ "Each creature" as a trigger or a condition says it: "a creature"."""
    group = group.replace(" and each ", " or each ")
    return re.sub(r"\beach (\S+)", lambda found: with_article(found[1] + " ")[:-1], group)


def counted(amount: str, noun: str) -> str:
    if amount.startswith("(1 for "):
        return f"{with_article(noun)} {amount[3:-1]}"
    return with_article(noun) if amount == "1" else f"{spelt(amount)} {noun}s"


def spelt(amount: str) -> str:
    return _NUMBERS[int(amount)] if amount.isdigit() and int(amount) < len(_NUMBERS) else amount


def ordinal(place: int) -> str:
    return _ORDINALS[place - 1] if 0 < place <= len(_ORDINALS) else f"{place}th"


def compared(comparison: str, amount: str) -> str:
    """ "At least 4" as cards say it: "4 or greater"."""
    after = {"at least": "or greater", "at most": "or less"}.get(comparison)
    if after and not amount.startswith("("):
        return f"{amount} {after}"
    return amount if comparison == "exactly" else f"{comparison} {amount}"


def does(subject: str, verb: str) -> str:
    """The subject with its verb; "you" gives an imperative, as on cards."""
    if subject == "you":
        return as_you(verb)
    if subject == "they":
        return f"they {verb}"
    first, space, rest = verb.partition(" ")
    if first == "have":
        return f"{subject} has{space}{rest}"
    if first.endswith(("ch", "sh", "ss", "o")):
        first += "e"
    elif first.endswith("y") and first[-2] not in "aeiou":
        first = first[:-1] + "ie"
    return f"{subject} {first}s{space}{rest}"


def signed(amount: str) -> str:
    return amount if amount.startswith("-") else "+" + amount


def plural(noun: str) -> str:
    heads = "card|creature|permanent|land|artifact|enchantment|spell|token|planeswalker|player"
    last = rf"(?![,']| or | and | ({heads}|[A-Z]))"
    head = rf"(?<!-)\b({heads}|opponent|object|[A-Z][a-z]+(?<![sfy]))\b{last}"
    return re.sub(head, r"\1s", noun, count=1)
