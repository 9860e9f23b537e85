"""What can be wrong with card data, a card's name or a deck. Each message is fit for a player."""

from collections.abc import Sequence


class CardsError(Exception):
    pass


class CardDataError(CardsError):
    """Card data could not be read or downloaded."""


class QueryError(CardsError):
    """A search cannot be read."""


class UnknownCard(CardsError):
    def __init__(self, name: str, suggestions: Sequence[str] = ()) -> None:
        super().__init__(name, suggestions)
        self.name = name
        self.suggestions = list(suggestions)

    def __str__(self) -> str:
        quoted = " or ".join(f'"{name}"' for name in self.suggestions)
        return f'no card is named "{self.name}"' + (f" (did you mean {quoted}?)" if quoted else "")


class UnsupportedCard(CardsError):
    """The compiler refused the card. `phrase` is the text that stopped it, if any did.

    `reason` is for those who work on the compiler, and `advice` for players.
    """

    def __init__(self, name: str, reason: str, phrase: str = "", advice: str = "") -> None:
        super().__init__(name, reason, phrase, advice)
        self.name = name
        self.reason = reason
        self.phrase = phrase
        self.advice = advice or reason

    def __str__(self) -> str:
        return f"{self.name} is not supported: {self.advice}"


class CompilerCrash(UnsupportedCard):
    """No refusal, but a fault in the compiler. The card cannot be played until it is mended."""


class DeckError(CardsError):
    """A deck cannot be read or played. `problems` has a line for each fault."""

    def __init__(self, summary: str, problems: Sequence[str] = ()) -> None:
        super().__init__(summary, problems)
        self.summary = summary
        self.problems = list(problems)

    def __str__(self) -> str:
        return "\n  ".join([self.summary, *self.problems])
