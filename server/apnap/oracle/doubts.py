"""The pronouns of a card that had more than one candidate: the compiler's judgement calls."""

from __future__ import annotations

from dataclasses import dataclass

from apnap.engine.model.kinds import Selector
from apnap.engine.phrases.references import Recall
from apnap.oracle.compiler import compile_card
from apnap.oracle.parsing.words import joined
from apnap.oracle.printed import PrintedCard
from apnap.oracle.reading import paragraphs_read
from apnap.oracle.resolving.bindings import Binding
from apnap.oracle.resolving.pronouns import It, ThatPlayer


@dataclass(frozen=True)
class Doubt:
    """`text` is the paragraph, with `»` before the pronoun where its position is known."""

    text: str
    pronoun: str
    candidates: tuple[str, ...]
    chosen: int  # its place among the candidates


def doubts(printed: PrintedCard) -> list[Doubt]:
    """In the order of the text; or raises `Refusal`."""
    with paragraphs_read() as paragraphs:
        compile_card(printed)
    found = [_doubt(binding, read.words) for read in paragraphs for binding in read.doubts]
    return list(dict.fromkeys(found))


def _doubt(binding: Binding, words: list[str]) -> Doubt:
    pronoun, marked = binding.pronoun, words.copy()
    if isinstance(pronoun, (It, ThatPlayer)):
        marked[pronoun.at] = "»" + words[pronoun.at]
    labels = tuple([_label(meaning, phrase) for meaning, phrase in binding.candidates.items()])
    chosen = list(binding.candidates).index(binding.meaning)
    return Doubt(joined(marked), pronoun.text(), labels, chosen)


def _label(meaning: Selector, phrase: Selector) -> str:
    """The name that a thing is kept under tells apart two that are described alike."""
    return f"{phrase.text()} ({meaning.name})" if isinstance(meaning, Recall) else phrase.text()
