"""Choosing a card name (201.4).

The engine has no card reference. Its host checks a name that is written in, and the name itself
is the stored answer, so a game replays without the card data.
"""

from __future__ import annotations

from dataclasses import dataclass
from typing import Final

from apnap.engine.mechanics.instructions.choices import chosen, record_choice
from apnap.engine.model import ask
from apnap.engine.model.card import Face
from apnap.engine.model.context import Ctx
from apnap.engine.model.english import any_one, with_article
from apnap.engine.model.game import Game
from apnap.engine.model.kinds import Effect, Selector
from apnap.engine.model.node import Play
from apnap.engine.model.notes import Chosen
from apnap.engine.model.objects import Obj
from apnap.engine.model.terms import HAND, HIDDEN, NOBODY, SUPERTYPE_NAMES, TYPE_NAMES, names_in
from apnap_protocol.decisions import Decision, Kind, Option
from apnap_protocol.gist_verbs import GistVerb
from apnap_protocol.naming import NAME, spelling, within

NO_CARD_HERE: Final = "a card that is not in this game"


def type_words(face: Face) -> list[str]:
    """What the limits on a name are held against."""
    return names_in(face.supertypes, SUPERTYPE_NAMES) + names_in(face.types, TYPE_NAMES)


def _is_in_sight(game: Game, seat: int, obj: Obj) -> bool:
    if obj.zone == HAND and obj.owner == seat:
        return True
    concealed = obj.face_down or bool(obj.zone & HIDDEN)
    return not concealed or bool(game.seen.get(obj.id, 0) >> seat & 1)


def _names(objects: list[Obj], limits: tuple[str, ...]) -> list[str]:
    cards = {obj.card.name: obj.card for obj in objects}.values()
    faces = [face for card in cards for face in card.faces]  # 201.4b to 201.4f
    return sorted({face.name for face in faces if within(limits, type_words(face))})


def _suggestions(game: Game, seat: int, limits: tuple[str, ...]) -> tuple[list[str], list[str]]:
    """The names of the cards that the seat can see: the others', and its own."""
    cards = [
        obj
        for obj in game.objects.values()
        if not (obj.gone or obj.token) and obj.serial != NOBODY and obj.ability is None
    ]
    seen = [obj for obj in cards if _is_in_sight(game, seat, obj)]
    theirs = [obj for obj in seen if obj.owner != seat]
    return _names(theirs, limits), _names([obj for obj in seen if obj.owner == seat], limits)


@dataclass(frozen=True)
class ChooseName(Effect):
    """`limits` are types that the card must have or, after "non", must lack (201.4a).

    With `adds`, the names that were chosen for the source before stay chosen too.
    """

    limits: tuple[str, ...] = ()
    adds: bool = False

    def run(self, game: Game, ctx: Ctx) -> Play[None]:
        theirs, own = _suggestions(game, ctx.actor, self.limits)
        names = [*dict.fromkeys(theirs + own), NO_CARD_HERE]
        options = [Option(name) for name in names[:-1]] + [Option(NO_CARD_HERE.capitalize())]
        default = [0 if theirs else len(names) - 1]
        prompt = self.text().capitalize()
        decision = Decision(
            Kind.CHOOSE, ctx.actor, prompt, options, default, 1, 1, ctx.source, NAME
        )
        decision.limits = self.limits
        picks = yield from ask.ask(game, decision)
        name = spelling(picks) or names[picks[0]]
        earlier = chosen(game, ctx, Chosen.NAME) if self.adds else ""
        record_choice(game, ctx, Chosen.NAME, f"{earlier} // {name}" if earlier else name, name)

    def gist_verb(self) -> GistVerb:
        return GistVerb.CHOOSE_WORD

    def text(self) -> str:
        words = ["further"] if self.adds else []
        return f"choose {with_article(' '.join([*words, *self.limits, 'card name']))}"


@dataclass(frozen=True)
class NameOneOf(Effect):
    """The actor chooses the name of one of some cards that they have been shown."""

    what: Selector

    def run(self, game: Game, ctx: Ctx) -> Play[None]:
        cards = self.what.known(game, ctx)
        names = sorted({name for card in cards for name in card.chars.name.split(" // ")})
        if names:
            place = yield from ask.pick_word(game, ctx.actor, "Choose a name", names, ctx.source)
            record_choice(game, ctx, Chosen.NAME, names[place], names[place])

    def gist_verb(self) -> GistVerb:
        return GistVerb.CHOOSE_WORD

    def text(self) -> str:
        return f"choose the name of {any_one(self.what.text())}"
