"""From a face's rules text to its abilities: every word counts, or the card is refused."""

from __future__ import annotations

import importlib
import pkgutil
import re
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass, replace
from functools import cache, lru_cache
from typing import Any

from apnap.engine.model.abilities import Activated, Keyword, Spell, Static, Triggered
from apnap.engine.model.kinds import Ability
from apnap.engine.model.node import Node, changed, field_names, map_children, walk
from apnap.engine.model.terms import BATTLEFIELD
from apnap.oracle import grammar
from apnap.oracle.parsing.parser import Parse, TooAmbiguous
from apnap.oracle.parsing.words import joined, paragraphs, split_words, without_labels
from apnap.oracle.printed import Refusal
from apnap.oracle.resolving import pronouns
from apnap.oracle.resolving.abilities import resolved
from apnap.oracle.resolving.bindings import Binding
from apnap.oracle.resolving.discourse import Setting
from apnap.oracle.resolving.soundness import check
from apnap.oracle.written.entries import Entry, entries, key_of


@dataclass(frozen=True)
class Paragraph:
    """What was made of some words. `doubts` are the pronouns that had several candidates."""

    words: list[str]
    abilities: tuple[Ability, ...]
    doubts: list[Binding]
    setting: Setting
    category: str
    entry: Entry | None = None


_LOG: ContextVar[list[Paragraph] | None] = ContextVar("paragraphs", default=None)
# A quote with `~` is left out: there the name is the granting card's, not the holder's.
_QUOTED_ACTIVATION = re.compile(r'(?<!\S)["“]([^"“”~.:]+: [^"“”~]+)["”]')


@cache
def load_grammar() -> None:
    """Each module of `grammar` adds its rules as it is imported."""
    for module in pkgutil.walk_packages(grammar.__path__, grammar.__name__ + "."):
        importlib.import_module(module.name)


def read_paragraph(text: str, setting: Setting, category: str = "line") -> tuple[Ability, ...]:
    """The abilities in one paragraph, whose card's name is already `~`; or raises `Refusal`."""
    found = _read(text, setting, category)
    if isinstance(found, Refusal):
        raise Refusal(found.why, found.phrase, found.unit, found.key)
    return _accepted(found)


def _accepted(paragraph: Paragraph) -> tuple[Ability, ...]:
    if (log := _LOG.get()) is not None:
        log.append(paragraph)
    return paragraph.abilities


@contextmanager
def paragraphs_read() -> Iterator[list[Paragraph]]:
    """Collects the paragraphs that are read meanwhile."""
    log: list[Paragraph] = []
    token = _LOG.set(log)
    try:
        yield log
    finally:
        _LOG.reset(token)


@lru_cache(maxsize=8192)
def _read(text: str, setting: Setting, category: str) -> Paragraph | Refusal:
    load_grammar()
    words = split_words(without_labels(text))
    key = key_of(words, category, in_spell=setting.spell)
    try:
        if entry := entries().get(key):
            return Paragraph(
                words, _as_written(entry, text, setting, category), [], setting, category, entry
            )
        found = parsed(words, setting, category)
    except Refusal as refusal:
        return Refusal(refusal.why, refusal.phrase or text, text, key)
    return replace(found, abilities=_labelled(found.abilities, text))


def _as_written(entry: Entry, text: str, setting: Setting, category: str) -> tuple[Ability, ...]:
    """An entry is resolved and checked as parsed text is. Players see the printed words."""
    abilities: tuple[Ability, ...] = ()
    with paragraphs_read():  # a restatement is not the card's text
        if not isinstance(entry.says, str):
            words = split_words(without_labels(text))
            abilities = tuple([_finished(a, setting, words, []) for a in _abilities(entry.says())])
        elif category == "spell":
            abilities = read_spell(paragraphs(entry.says), setting)
        else:
            for line in paragraphs(entry.says):
                abilities += read_paragraph(line, setting, category)
    several = sum([isinstance(ability, Activated) for ability in abilities]) > 1
    return abilities if several else _labelled(abilities, text, anew=True)


def parsed(words: list[str], setting: Setting, category: str) -> Paragraph:
    """What the grammar alone makes of some words; or raises `Refusal`."""
    parse = Parse(words)
    try:
        with paragraphs_read():  # what a rule reads, such as a Clue's text, is not the card's
            readings = parse.whole(category)
    except TooAmbiguous:
        raise Refusal("too many readings") from None
    if not readings:
        raise Refusal("cannot read", _stuck_at(parse))
    meanings: list[Paragraph] = []
    refusal: Refusal | None = None
    for value, _, weight in readings:
        if weight > readings[0][2]:
            break  # a worse reading never stands in for a better one that is refused
        bindings: list[Binding] = []
        try:
            meaning = tuple([_finished(one, setting, words, bindings) for one in _abilities(value)])
        except Refusal as error:
            refusal = refusal or error
        else:
            if all(meaning != other.abilities for other in meanings):
                doubts = [binding for binding in bindings if len(binding.candidates) > 1]
                meanings.append(Paragraph(words, meaning, doubts, setting, category))
    if len(meanings) > 1:
        raise Refusal("two readings differ")
    if not meanings:
        raise refusal or Refusal("cannot read")
    return meanings[0]


def _abilities(value: Any) -> tuple[Ability, ...]:
    return value if isinstance(value, tuple) else (value,)


def _finished(
    ability: Ability, setting: Setting, words: list[str], bindings: list[Binding]
) -> Ability:
    result = resolved(ability, setting, words, bindings)
    nodes = walk(result)
    for node in nodes:
        if type(node).__module__ == pronouns.__name__:
            raise Refusal(f"cannot place {type(node).__name__}")
    check(nodes)
    return result


def _labelled(
    abilities: tuple[Ability, ...], text: str, *, anew: bool = False
) -> tuple[Ability, ...]:
    """Each ability keeps its printed line, to show to players; `anew`, even if it has a line."""
    found: list[Ability] = []
    for ability in abilities:
        if isinstance(ability, Keyword):
            line = text if len(abilities) == 1 else ability.text()
            ability = changed(ability, parts=_labelled(ability.parts, line, anew=anew))
        elif "printed" in field_names(ability) and (anew or not getattr(ability, "printed", "")):
            ability = _with_quote(changed(ability, printed=text), text)
        found.append(ability)
    return tuple(found)


def _with_quote(ability: Ability, text: str) -> Ability:
    """The one activated ability that a line grants is shown in the words that the line quotes."""
    quotes = _QUOTED_ACTIVATION.findall(text)
    inner = walk(ability, Keyword)[1:] if len(quotes) == 1 else []
    granted = [node for node in inner if isinstance(node, Activated) and not node.printed]
    if len(granted) != 1:
        return ability

    def label(node: Node) -> Node:
        if node is granted[0]:
            return changed(node, printed=quotes[0].removesuffix(","))
        return map_children(node, label)

    return map_children(ability, label)


def _stuck_at(parse: Parse) -> str:
    """From the first word that no rule could take, to the end of its clause."""
    words, at = parse.words, parse.farthest
    start = at
    if at >= len(words) or words[at] in ".,:":  # the words were known, but not their meaning
        start = min(at, len(words) - 1)
        while start > 0 and words[start - 1] not in ".,:•":
            start -= 1
    end = at + 1
    while end < len(words) and words[end - 1] not in ".,:" and words[end] not in ".,:":
        end += 1
    return joined(words[start:end]).rstrip(".,:")


def read_spell(lines: list[str], setting: Setting) -> tuple[Ability, ...]:
    """Rule 113.3a: what is not an ability that works off the battlefield is its instructions."""
    abilities: list[Ability] = []
    instructions: list[str] = []
    place = 0
    for line in lines:
        found = _read(line, setting, "line")
        if isinstance(found, Refusal) or any(map(_needs_battlefield, found.abilities)):
            place = place if instructions else len(abilities)
            instructions.append(line)
        else:
            abilities += _accepted(found)
    if instructions:
        try:
            spell = read_paragraph(_as_one(instructions), setting, "spell")
        except Refusal as refusal:
            raise _better(refusal, instructions, setting) from None
        abilities[place:place] = spell
    assert sum([isinstance(ability, Spell) for ability in abilities]) <= 1
    return tuple(abilities)


def _as_one(lines: list[str]) -> str:
    """A mode or a "when" reaches to the end of its paragraph, so that end is kept as a word."""
    reaches = re.compile(r'•|(?<!")\bWhen(ever)? ')
    closed = [f"{line} ¶" if reaches.search(line) else line for line in lines[:-1]]
    return "\n".join([*closed, lines[-1]])


def _better(refusal: Refusal, lines: list[str], setting: Setting) -> Refusal:
    """If a whole line was no instruction, why it is no ability says more."""
    for line in lines if refusal.why == "cannot read" else ():
        found = _read(line, setting, "line")
        if isinstance(found, Refusal) and line.startswith(refusal.phrase):
            return Refusal(found.why, found.phrase, refusal.unit, refusal.key)
    return refusal


def _needs_battlefield(ability: Ability) -> bool:
    return isinstance(ability, (Static, Triggered, Activated)) and ability.zone == BATTLEFIELD
