"""Compiling a whole card, by its layout."""

from __future__ import annotations

from collections.abc import Callable

from apnap.engine.model.card import Card, Layout
from apnap.oracle.faces import colors_of, compile_face
from apnap.oracle.printed import PrintedCard, Refusal
from apnap.oracle.reading import load_grammar

Builder = Callable[[PrintedCard], Card]
_LAYOUTS: dict[str, Builder] = {}


def layout(*names: Layout) -> Callable[[Builder], Builder]:
    """Registers how cards of some Scryfall layouts are compiled."""

    def register(build: Builder) -> Builder:
        _LAYOUTS.update(dict.fromkeys(names, build))
        return build

    return register


@layout(Layout.NORMAL)
def face_by_face(printed: PrintedCard) -> Card:
    faces = tuple([compile_face(face) for face in printed.faces])
    return Card(printed.name, faces, Layout(printed.layout), colors_of(printed.identity))


def compile_card(printed: PrintedCard) -> Card:
    """The card exactly as written; or raises `Refusal`."""
    load_grammar()
    build = _LAYOUTS.get(printed.layout)
    if build is None:
        raise Refusal("this layout is not played", printed.layout)
    return build(printed)
