"""What each `key:value` of a search asks of a card (scryfall.com/docs/syntax)."""

import operator
import re
from collections import Counter
from collections.abc import Callable
from functools import cache, partial
from typing import Any

from apnap.cards.errors import QueryError
from apnap.cards.faces import COLORS, symbols
from apnap.cards.formats import FORMATS
from apnap.cards.names import loose
from apnap.cards.search.entries import Entry

Test = Callable[[Entry], object]
_COMPARE: dict[str, Callable[[Any, Any], bool]] = {
    "=": operator.eq,
    "!=": operator.ne,
    "<": operator.lt,
    "<=": operator.le,
    ">": operator.gt,
    ">=": operator.ge,
}
_COLOR_WORDS = {
    **{"white": "w", "blue": "u", "black": "b", "red": "r", "green": "g", "colorless": "c"},
    **{"azorius": "wu", "dimir": "ub", "rakdos": "br", "gruul": "rg", "selesnya": "gw"},
    **{"orzhov": "wb", "izzet": "ur", "golgari": "bg", "boros": "rw", "simic": "gu"},
    **{"bant": "gwu", "esper": "wub", "grixis": "ubr", "jund": "brg", "naya": "rgw"},
    **{"abzan": "wbg", "jeskai": "urw", "sultai": "bgu", "mardu": "rwb", "temur": "gur"},
    **{"colourless": "c", "multicolor": "m", "multicolour": "m"},
}
_PERMANENT = re.compile(r"[^\n]*(?:creature|land|artifact|enchantment|planeswalker|battle)")


def _comparison(sign: str, usual: str) -> Callable[[Any, Any], bool]:
    """A colon means the `usual` one."""
    return _COMPARE[usual if sign == ":" else sign]


def _remembered(test: Callable[[Any], object]) -> Callable[[Any], object]:
    """For a field that has few different values."""
    return cache(test)


def _layout(*layouts: str) -> Test:
    return lambda card: card.layout in layouts


KINDS: dict[str, Test] = {
    "commander": lambda card: card.commander,
    "companion": lambda card: "companion -" in card.text,
    "permanent": lambda card: _PERMANENT.match(card.types),
    "spell": lambda card: "land" not in card.types.partition("\n")[0].split(),
    "vanilla": lambda card: not card.text and "creature" in card.types,
    "dfc": _layout("transform", "modal_dfc", "meld"),
    "mdfc": _layout("modal_dfc"),
    **{name: _layout(name) for name in ("transform", "split", "adventure", "flip", "meld")},
}


def name_holds(value: str) -> Test:
    letters = loose(value)
    return lambda card: letters in card.names


def name_is(value: str) -> Test:
    whole = f"|{loose(value)}|"
    return lambda card: whole in card.names


def _type(value: str) -> Test:
    """From the start of a word, so that an ape is no Shapeshifter."""
    search = cache(re.compile(rf"(?<![a-z]){re.escape(value)}").search)
    return lambda card: search(card.types)


def _text(value: str) -> Test:
    if "~" in value:
        return lambda card: value in card.own_text
    return lambda card: value in card.text


def _full_text(value: str) -> Test:
    return _text(value) if "~" in value else lambda card: value in card.full_text


def _keyword(value: str) -> Test:
    """Those that the card has, and not those that it grants."""
    pattern = re.compile(rf"(?m)^(?:[a-z ]{{,20}}[,;] )*{re.escape(value)}(?![a-z])")
    return lambda card: value in card.text and pattern.search(card.text)


def _status(wanted: tuple[str, ...], value: str) -> Test:
    name = {"edh": "commander", "duel": "duel-commander"}.get(value, value)
    if name not in FORMATS:
        raise QueryError(f'no format is named "{value}": choose from {", ".join(FORMATS)}')
    if not FORMATS[name].card_pool:
        return lambda card: "legal" in wanted
    has = _remembered(lambda statuses: any(f" {name}:{status}" in statuses for status in wanted))
    return lambda card: has(card.statuses)


def _set(value: str) -> Test:
    code = value.upper()
    return lambda card: code in card.sets


def _kind(value: str) -> Test:
    if value not in KINDS:
        raise QueryError(f'"is:" takes {", ".join(KINDS)} or playable')
    return KINDS[value]


def _whole_number(value: str) -> int:
    if not re.fullmatch(r"-?[0-9]{1,9}", value):
        raise QueryError(f'"{value}" is not a whole number')
    return int(value)


def _mana_value(sign: str, value: str) -> Test:
    if value in ("even", "odd") and sign in (":", "="):
        return lambda card: card.mana_value % 2 == (value == "odd")
    compare, number = _comparison(sign, "="), _whole_number(value)
    return lambda card: compare(card.mana_value, number)


def _size(field: str, sign: str, value: str) -> Test:
    """Against a number, or as in `pow>tou`."""
    compare, sizes = _comparison(sign, "="), operator.attrgetter(field)
    if _SHORT.get(value, value) in ("power", "toughness"):
        others = operator.attrgetter(_SHORT.get(value, value))
        return lambda card: any(map(compare, sizes(card), others(card)))
    number = _whole_number(value)
    fits = _remembered(lambda numbers: any(compare(each, number) for each in numbers))
    return lambda card: fits(sizes(card))


def _palette(usual: str, sign: str, value: str) -> Callable[[str], bool]:
    letters = _COLOR_WORDS.get(value, value).upper()
    if letters == "M":
        return lambda colors: (len(colors) > 1) != (sign == "!=")
    if letters in tuple("012345"):
        return lambda colors: _comparison(sign, "=")(len(colors), int(letters))
    if letters != "C" and letters.strip(COLORS):
        raise QueryError(f'"{value}" is not a color: use the letters w, u, b, r, g, c or m')
    wanted = set(letters) - {"C"}
    compare = _comparison(sign, usual if wanted else "=")
    return lambda colors: compare(set(colors), wanted)


def _color(sign: str, value: str) -> Test:
    one = _palette(">=", sign, value)
    fits = _remembered(lambda sides: any(map(one, sides)))
    return lambda card: fits(card.colors)


def _identity(sign: str, value: str) -> Test:
    fits = cache(_palette("<=", sign, value))
    return lambda card: fits(card.identity)


def _pips(cost: list[str]) -> Counter[frozenset[str]]:
    """Generic mana counts as so many ones, and {W/U} as {U/W}."""
    pips = Counter[frozenset[str]]()
    for symbol in cost:
        generic = symbol.isdecimal()
        pips[frozenset("1" if generic else symbol.split("/"))] += int(symbol) if generic else 1
    return pips


def _cost(sign: str, value: str) -> Test:
    symbol = r"\{([0-9A-Z/]{1,7})\}|([0-9]{1,7}+|[WUBRGCSX])"
    if not re.fullmatch(f"(?:{symbol})+", value.upper()):
        raise QueryError(f'"{value}" is not a mana cost, such as 2ww or {{g/u}}')
    wanted = _pips([braced or bare for braced, bare in re.findall(symbol, value.upper())])
    compare = _comparison(sign, ">=")
    fits = _remembered(lambda costs: any(compare(_pips(symbols(c)), wanted) for c in costs if c))
    return lambda card: fits(card.costs)


_MATCHED: dict[str, Callable[[str], Test]] = {
    "name": name_holds,
    "oracle": _text,
    "fulloracle": _full_text,
    "type": _type,
    "keyword": _keyword,
    "format": partial(_status, ("legal", "restricted")),
    "banned": partial(_status, ("banned",)),
    "restricted": partial(_status, ("restricted",)),
    "set": _set,
    "is": _kind,
}
_COMPARED: dict[str, Callable[[str, str], Test]] = {
    "color": _color,
    "identity": _identity,
    "manavalue": _mana_value,
    "mana": _cost,
    **{field: partial(_size, field) for field in ("power", "toughness", "loyalty")},
}
_SHORT = {
    **{"n": "name", "o": "oracle", "text": "oracle", "fo": "fulloracle", "t": "type"},
    **{"kw": "keyword", "f": "format", "legal": "format", "s": "set", "e": "set"},
    **{"edition": "set", "c": "color", "colour": "color", "id": "identity", "ci": "identity"},
    **{"mv": "manavalue", "cmc": "manavalue", "m": "mana", "pow": "power", "tou": "toughness"},
    "loy": "loyalty",
}


def is_key(key: str) -> bool:
    return key in _SHORT or key in _MATCHED or key in _COMPARED


def term(key: str, sign: str, value: str) -> Test:
    """`value` is `folded`. Raises `QueryError`."""
    meant = _SHORT.get(key, key)
    if meant in _COMPARED:
        return _COMPARED[meant](sign, value)
    if meant not in _MATCHED:
        keys = "t, o, c, id, mv, m, pow, tou, loy, kw, f, s, is and order"
        raise QueryError(f'cards cannot be searched by "{key}": the keys are {keys}')
    if sign not in (":", "="):
        raise QueryError(f'"{key}" takes a colon; put a minus before it for the opposite')
    if len(value) > 1 and value.startswith("/"):
        raise QueryError("a search takes no regular expressions")
    return _MATCHED[meant](value)
