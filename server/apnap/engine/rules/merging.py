"""Merged permanents (730). A melded one comes apart as they do (712.21).

The permanent stays the object that it was, and stands for its own card. Each other component is
the last record of its card, which the permanent notes.
"""

from __future__ import annotations

from dataclasses import dataclass, field

from apnap.engine.model import ask
from apnap.engine.model.card import Chars, Face
from apnap.engine.model.context import Ctx
from apnap.engine.model.copiable import LastFace, rules_text_of, take_face
from apnap.engine.model.game import Game
from apnap.engine.model.kinds import COPY_LAYER, Mod
from apnap.engine.model.node import Play, changed
from apnap.engine.model.notes import Designation, Note, without
from apnap.engine.model.objects import Obj
from apnap.engine.model.terms import BATTLEFIELD, COMMAND, EXILE, HAND, LIBRARY
from apnap_protocol.decisions import Option


@dataclass(frozen=True)
class Merged(Mod):
    """Rules 730.2a and 702.140e: `face` has been put on top or underneath, at the time `since`."""

    face: Face
    since: int
    on_top: bool = field(default=False, kw_only=True)
    last: LastFace = field(default_factory=LastFace, init=False, compare=False, repr=False)

    def layer(self) -> int:
        return COPY_LAYER

    def modify(self, game: Game, ctx: Ctx, obj: Obj, chars: Chars) -> None:
        if obj.face_down and obj.timestamp > self.since:
            return  # 730.2f: this component has been turned face down too
        own = [chars.face]
        take_face(obj, self.last.made_of(own) or self.last.keep(own, self._joined(chars.face)))

    def _joined(self, own: Face) -> Face:
        top, under = (self.face, own) if self.on_top else (own, self.face)
        abilities = top.abilities + rules_text_of(under)
        colors = 0 if "devoid" in under.chars().kit.keywords else top.colors  # 702.114a
        oracle = "\n".join([face.oracle or face.rules_text() for face in (top, under)]).strip()
        beneath = None if top.beneath is None else self._joined(top.beneath)
        return changed(top, abilities=abilities, colors=colors, oracle=oracle, beneath=beneath)

    def text(self) -> str:
        return f"has {self.face.name} {'on top of' if self.on_top else 'underneath'} it"


def add_component(game: Game, permanent: Obj, record: Obj) -> None:
    permanent.note(Note.MERGED)
    permanent.note((Note.MERGED, record.id), record.id)
    game.note(Note.MERGED)


def is_own_token(permanent: Obj) -> bool:
    """Whether the component that the permanent itself stands for is a token, whatever is on top."""
    return bool(permanent.notes.get(Note.OWN_TOKEN, int(permanent.token)))


def merge(game: Game, spell: Obj, permanent: Obj, *, on_top: bool) -> None:
    """Rule 730.2. Nothing enters the battlefield."""
    where = "on top of" if on_top else "under"
    game.log(
        "merge", f"{game.name_of(spell.id)} goes {where} {game.name_of(permanent.id)}", "730.2"
    )
    game.remove(spell)
    permanent.note(Note.OWN_TOKEN, int(is_own_token(permanent)))
    covered = on_top and permanent.face_down
    add_component(game, permanent, _cover(game, permanent, spell) if covered else spell)
    if on_top:
        permanent.token = spell.token  # 730.2d
    joined = Merged(spell.printed.face, game.new_id(), on_top=on_top)
    game.add_effect(spell.context(), (joined,), None, (permanent.id,))
    for key, effect in game.effects.items():
        if spell.id in effect.locked:  # 702.140f
            carried = game.effects[key] = effect.with_left(effect.left)
            carried.locked = (*effect.locked, permanent.id)
    game.cache.invalidate()


def _cover(game: Game, permanent: Obj, spell: Obj) -> Obj:
    """Rule 730.2e: now face up, it stands for the spell. Returns the hidden card's record."""
    hidden = _record(game, permanent, BATTLEFIELD, token=is_own_token(permanent))
    hidden.face_down, hidden.casting = True, permanent.casting
    hidden.set_printed(permanent.printed)
    if permanent.id in game.seen:
        game.seen[hidden.id] = game.seen.pop(permanent.id)
    permanent.card, permanent.serial, permanent.face_down = spell.card, spell.serial, False
    permanent.notes = without(permanent.notes, Designation.MANIFESTED)
    permanent.note(Note.OWN_TOKEN, int(spell.token))
    return hidden


def _record(game: Game, of: Obj, zone: int, *, token: bool) -> Obj:
    record = game.new_object(of.card, of.owner, zone)
    record.serial, record.token, record.gone = of.serial, token, True
    game.objects[record.id] = record
    return record


def come_apart(game: Game, permanent: Obj, to: int, position: int, mover: int) -> Play[list[Obj]]:
    """Rule 730.3: each component as it will be in its new zone, in the order of their arrival."""
    parts = [_record(game, permanent, to, token=is_own_token(permanent))]
    parts += [_record(game, part, to, token=part.token) for part in game.components(permanent)]
    seat = permanent.owner
    for part in (
        [part for part in parts if game.is_commander(part)] if to & (HAND | LIBRARY) else []
    ):
        prompt = f"Put {part.card.name} into the command zone instead?"
        if (yield from ask.confirm(game, seat, prompt, permanent.id)):
            part.zone = COMMAND  # 903.9c
    cards = [part for part in parts if part.zone == to and not part.token]
    if to == LIBRARY:  # 730.3a
        options, prompt = (
            [Option(card.card.name) for card in cards],
            "Order the cards, from the top down",
        )
        order = yield from ask.order(game, seat, prompt, options, "library", permanent.id)
        cards = [cards[place] for place in (order if position < 0 else order[::-1])]
    elif to == EXILE:  # 730.3b
        options, prompt = [Option(card.card.name) for card in cards], "Order the cards to exile"
        order = yield from ask.order(game, mover, prompt, options, "exile", permanent.id)
        cards = [cards[place] for place in order]
    tokens = [part for part in parts if part.token]
    homeward = [part for part in parts if part.zone != to]
    return (tokens + cards if permanent.token else cards + tokens) + homeward
