"""Reading a search: terms side by side must all hold, and `or`, `-` and brackets combine them."""

import re
from collections import deque
from functools import reduce
from operator import attrgetter

from apnap.cards.errors import QueryError
from apnap.cards.search import terms
from apnap.cards.search.entries import folded
from apnap.cards.search.terms import Test

MAX_TERMS, MAX_DEPTH = 40, 10
ORDERS = {
    "name": None,  # as they are filed
    **dict.fromkeys(("mv", "cmc"), attrgetter("mana_value")),
    "edhrec": attrgetter("rank"),
}
_TOKEN = re.compile(
    r"""(?P<mark>[()]|-(?=\S))
      | (?: (?P<exact>!) | (?P<key>[a-z]+)(?P<sign>!=|<=|>=|[:=<>]) )?
        (?: "(?P<quoted>[^"]*)"? | (?P<bare>[^\s()"]*) )""",
    re.VERBOSE,
)


def _both(first: Test, second: Test) -> Test:
    return lambda card: first(card) and second(card)


def _either(first: Test, second: Test) -> Test:
    return lambda card: first(card) or second(card)


def _not(test: Test) -> Test:
    return lambda card: not test(card)


class Query:
    """A search is read as it is typed, so an open quote or bracket closes at the end.

    With no `test`, every card passes. `words` are those that may spell a name. Raises `QueryError`.
    """

    def __init__(self, text: str, playable: Test) -> None:
        self.words: list[str] = []
        self.order = ""
        self._playable, self._terms = playable, 0
        self._tokens = deque(token for token in _TOKEN.finditer(folded(text)) if token[0])
        self.test = self._alternatives(0)
        if self._tokens:
            raise QueryError("a bracket is closed that was not opened")

    def _alternatives(self, depth: int) -> Test | None:
        if depth > MAX_DEPTH:
            raise QueryError(f"a search has at most {MAX_DEPTH} brackets inside one another")
        runs: list[list[Test]] = [[]]
        while self._tokens and self._tokens[0][0] != ")":
            if self._tokens[0][0] in ("or", "and"):
                self.words.append(self._tokens.popleft()[0])
                runs += [[]] if self.words[-1] == "or" else []
            elif test := self._one(depth):
                runs[-1].append(test)
        tests = [reduce(_both, run) for run in runs if run]
        return reduce(_either, tests) if tests else None

    def _one(self, depth: int) -> Test | None:
        token, negated = self._tokens.popleft(), False
        while token[0] == "-":
            if not self._tokens or self._tokens[0][0] == ")":
                return None
            token, negated = self._tokens.popleft(), not negated
        if token[0] == "(":
            test = self._alternatives(depth + 1)
            if self._tokens:
                self._tokens.popleft()
        else:
            test = self._test(token, negated)
            negated ^= token["key"] == "not"
        return _not(test) if test and negated else test

    def _test(self, token: re.Match[str], negated: bool) -> Test | None:
        self._terms += 1
        if self._terms > MAX_TERMS:
            raise QueryError(f"a search has at most {MAX_TERMS} terms")
        key, value = (
            "is" if token["key"] == "not" else token["key"],
            token["quoted"] or token["bare"],
        )
        if key and not value and not terms.is_key(key) and key != "order":
            key, value = None, key  # as in "Circle of Protection: Red"
        if not value:
            return None
        if key == "order":
            if value not in ORDERS:
                raise QueryError(f'"order:" takes {", ".join(ORDERS)}')
            self.order = value
            return None
        if key:
            playable = (key, value) == ("is", "playable")
            return self._playable if playable else terms.term(key, token["sign"], value)
        if not negated:
            self.words.append(value)
        return terms.name_is(value) if token["exact"] else terms.name_holds(value)
